//! A table's terrain, shaded by where figures fall.

use super::canvas::{Canvas, Rect, Shape};
use super::font::Font;
use super::legend::{self, Swatch};
use super::palette::{Colour, MUTED, WASH, colour, mix};
use crate::replay::Place;
use crate::report::chart::{Battlefield, Tone};
use crate::side::Side;
use crate::text::say;

const SOLID: Colour = Colour::new(0x3e4c59, 0x8b96a1);
const ROUGH: Colour = Colour::new(0x5d864a, 0x7fae69);
const GOAL: Colour = Colour::new(0x0b8a5c, 0x35c48d);
const SHADES: f64 = 6.0;

/// The characters of a drawn map.
mod symbol {
    pub const SOLID: char = '#';
    pub const OBSTACLE: char = 'o';
    pub const ROUGH: char = '~';
}

pub fn draw(canvas: &mut Canvas, plot: &Battlefield) {
    let symbols = plot.rows.concat();
    let key = [
        (symbol::SOLID, say!("map-solid"), Swatch::Solid(SOLID)),
        (
            symbol::OBSTACLE,
            say!("map-obstacle"),
            Swatch::Hollow(MUTED),
        ),
        (symbol::ROUGH, say!("map-rough"), Swatch::Line(ROUGH)),
    ];
    let present = key
        .into_iter()
        .filter(|(terrain, ..)| symbols.contains(*terrain));
    let mut key = Vec::from_iter(present.map(|(_, name, swatch)| (name, swatch)));
    if !plot.objectives.exits.is_empty() {
        key.push((say!("map-exit"), Swatch::Solid(GOAL)));
    }
    if !plot.objectives.markers.is_empty() {
        key.push((say!("map-marker"), Swatch::Solid(GOAL)));
        key.push((say!("map-near-marker"), Swatch::Line(GOAL)));
    }
    legend::draw(canvas, &key);
    canvas.panels(&Side::BOTH, |canvas, &side| draw_side(canvas, plot, side));
}

fn draw_side(canvas: &mut Canvas, plot: &Battlefield, side: Side) {
    let (font, hue) = (Font::BODY.bold(), colour(Tone::Side(side)));
    canvas.paragraph(&font.shorten(&plot.sides[side], canvas.room()), font, hue);
    canvas.skip(4.0);
    let columns = plot.rows.first().map_or(0, String::len).max(1);
    let size = (canvas.room() / columns as f64)
        .min(520.0 / plot.rows.len() as f64)
        .min(28.0);
    let (left, top) = (canvas.left, canvas.y);
    let span = |row: usize, column: usize, cells: usize| {
        Rect::sized(
            (left + column as f64 * size, top + row as f64 * size),
            cells as f64 * size,
            size,
        )
    };
    canvas.fill(
        Rect::sized(
            (left, top),
            columns as f64 * size,
            plot.rows.len() as f64 * size,
        ),
        WASH,
    );
    canvas.skip(plot.rows.len() as f64 * size);

    let falls: Vec<_> = plot.falls.iter().map(|cell| cell[side]).collect();
    let darkest = darkest(&falls);
    for (row, symbols) in plot.rows.iter().enumerate() {
        let terrain: Vec<_> = symbols.chars().collect();
        let fill = |(column, terrain): (usize, &char)| match *terrain {
            symbol::SOLID => SOLID,
            _ => {
                let share = *falls.get(row * columns + column).unwrap_or(&0) as f64 / darkest;
                mix(WASH, hue, (share.min(1.0) * SHADES).round() / SHADES)
            }
        };
        let fills: Vec<_> = terrain.iter().enumerate().map(fill).collect();
        // One shape for each run of a colour keeps the SVG small.
        for (column, cells, &fill) in runs(&fills).filter(|&(.., &fill)| fill != WASH) {
            canvas.fill(span(row, column, cells), fill);
        }
        for (column, cells, terrain) in runs(&terrain) {
            let rect = span(row, column, cells);
            match *terrain {
                symbol::OBSTACLE => canvas.add(Shape::Outline(rect.inset(size * 0.12)), MUTED),
                symbol::ROUGH => {
                    let (y, inset) = (rect.centre().1, size * 0.2);
                    canvas.line((rect.left + inset, y), (rect.right - inset, y), 1.0, ROUGH);
                }
                _ => {}
            }
        }
    }
    draw_objectives(canvas, plot, |[x, y]| span(y as usize, x as usize, 1));
}

fn draw_objectives(canvas: &mut Canvas, plot: &Battlefield, cell: impl Fn(Place) -> Rect) {
    let objectives = &plot.objectives;
    for &at in objectives.exits.iter().chain(&objectives.markers) {
        canvas.fill(cell(at).inset(cell(at).width() * 0.12), GOAL);
    }
    let (width, depth) = (
        plot.rows.first().map_or(0, String::len) as i16,
        plot.rows.len() as i16,
    );
    for &marker in &objectives.markers {
        let counts = |at| objectives.counts_for(marker, at);
        let cells = (0..depth).flat_map(|y| (0..width).map(move |x| [x, y]));
        for [x, y] in cells.filter(|&at| counts(at)) {
            let Rect {
                left,
                top,
                right,
                bottom,
            } = cell([x, y]);
            let edges = [
                ([x - 1, y], (left, top), (left, bottom)),
                ([x + 1, y], (right, top), (right, bottom)),
                ([x, y - 1], (left, top), (right, top)),
                ([x, y + 1], (left, bottom), (right, bottom)),
            ];
            for (_, from, to) in edges.into_iter().filter(|&(beyond, ..)| !counts(beyond)) {
                canvas.line(from, to, 1.5, GOAL);
            }
        }
    }
}

/// The count that gets the full colour. It passes over the top few, lest they wash out the rest.
fn darkest(falls: &[u64]) -> f64 {
    let mut counts: Vec<_> = falls.iter().copied().filter(|&count| count > 0).collect();
    counts.sort_unstable();
    counts
        .get(counts.len() * 97 / 100)
        .map_or(1.0, |&count| count as f64)
}

/// Each run of equal items, as its start, its length and the item.
fn runs<T: PartialEq>(items: &[T]) -> impl Iterator<Item = (usize, usize, &T)> {
    items.chunk_by(|a, b| a == b).scan(0, |start, run| {
        *start += run.len();
        Some((*start - run.len(), run.len(), &run[0]))
    })
}
