//! A grid of diverging colours, with the line where they change over.

use super::canvas::{Anchor, Canvas, Rect, Spot};
use super::font::Font;
use super::palette::{Colour, INK, diverging, ink_on};
use super::{BARE_MARGIN, WIDE, axes};
use crate::report::Unit;
use crate::report::chart::{HeatCell, HeatMap};

const FONT: Font = Font::SMALL;
const LABEL_GAP: f64 = 8.0;

/// Where the cells lie, and how their values turn into colours.
struct Grid<'a> {
    plot: &'a HeatMap,
    corner: Spot,
    width: f64,
    height: f64,
    /// How far from the centre a value has the strongest colour.
    reach: f64,
}

pub fn draw(canvas: &mut Canvas, plot: &HeatMap) {
    canvas.paragraph(&plot.y_label, Font::BODY, INK);
    canvas.skip(6.0);
    let grid = Grid::new(canvas, plot);
    let (columns, rows) = extent(plot);
    let (left, width) = (grid.corner.0, grid.width);
    let label_width = label_width(canvas, plot);

    let every = ((FONT.size + 2.0) / grid.height).ceil() as usize;
    for (row, name) in plot.rows.iter().enumerate().step_by(every) {
        let at = (left - LABEL_GAP, grid.cell(row, 0).centre().1);
        canvas.lines(
            &FONT.wrap(name, label_width, grid.lines()),
            at,
            Anchor::End,
            FONT,
            INK,
        );
    }
    grid.draw(canvas);
    canvas.skip(rows * grid.height);
    let place = |(column, name): (usize, &String)| (grid.cell(0, column).centre().0, name.clone());
    let names: Vec<_> = plot.columns.iter().enumerate().map(place).collect();
    axes::labels_below(canvas, &names, INK);
    axes::title_below(canvas, &plot.x_label, left + columns * width / 2.0);
    canvas.skip(16.0);
    grid.draw_key(canvas, left + columns * width / 2.0);
}

/// Whether it has room at this width for its rows' whole names, and for values that a phone can show.
pub fn shows_values(plot: &HeatMap, width: f64) -> bool {
    let canvas = Canvas::new(width, BARE_MARGIN);
    let grid = Grid::new(&canvas, plot);
    let room = label_width(&canvas, plot);
    let is_whole = |name: &String| FONT.wrap(name, room, usize::MAX).len() <= grid.lines();
    plot.rows.iter().all(is_whole) && grid.font().is_some_and(|font| font.size >= Font::FINE.size)
}

/// Each cell's text and CSS colours, row by row.
pub fn painted_values(plot: &HeatMap) -> Vec<Vec<Option<(String, String)>>> {
    let grid = Grid::new(&Canvas::new(WIDE, BARE_MARGIN), plot);
    let painted = |cell: HeatCell| {
        let paper = grid.colour(cell.value);
        let ink = ink_on(paper);
        let style = format!(
            "--cell:{};--text:{};--dark-cell:{};--dark-text:{}",
            paper.light, ink.light, paper.dark, ink.dark
        );
        (grid.text(cell), style)
    };
    let row = |row| {
        (0..plot.columns.len())
            .map(|column| grid.at(row, column).map(painted))
            .collect()
    };
    (0..plot.rows.len()).map(row).collect()
}

/// Columns and rows.
fn extent(plot: &HeatMap) -> (f64, f64) {
    (
        plot.columns.len().max(1) as f64,
        plot.rows.len().max(1) as f64,
    )
}

fn label_width(canvas: &Canvas, plot: &HeatMap) -> f64 {
    FONT.widest(&plot.rows).min(canvas.room() * 0.3)
}

/// A win rate always gets the whole scale, so that a slight edge looks slight.
fn reach(plot: &HeatMap) -> f64 {
    if plot.scale.unit == Unit::Percent {
        return plot.centre.max(1.0 - plot.centre);
    }
    let cells = plot.cells.iter().flatten().flatten();
    let distances = cells.map(|cell| (cell.value - plot.centre).abs());
    let farthest = distances
        .filter(|distance| distance.is_finite())
        .fold(0.0, f64::max);
    if farthest > 0.0 {
        farthest
    } else {
        1.0 / plot.scale.unit.scale()
    }
}

impl<'a> Grid<'a> {
    fn new(canvas: &Canvas, plot: &'a HeatMap) -> Self {
        let (columns, rows) = extent(plot);
        let left = canvas.left + label_width(canvas, plot) + LABEL_GAP;
        let width = ((canvas.right - left) / columns).min(140.0);
        Self {
            plot,
            corner: (left, canvas.y),
            width,
            height: (520.0 / rows)
                .min(width)
                .clamp((900.0 / rows).min(18.0), 44.0),
            reach: reach(plot),
        }
    }

    /// How many lines a row's name may take.
    fn lines(&self) -> usize {
        (self.height / FONT.line_height()).max(1.0) as usize
    }

    /// The largest in which every value fits its cell.
    fn font(&self) -> Option<Font> {
        let fits = |font: &Font| {
            let cells = self
                .places()
                .filter_map(|(row, column)| self.at(row, column));
            let widest = font.widest(cells.map(|cell| self.text(cell)));
            widest + 2.0 <= self.width && font.size + 2.0 <= self.height
        };
        [FONT, Font::FINE, Font::regular(9.0)]
            .into_iter()
            .find(fits)
    }

    fn cell(&self, row: usize, column: usize) -> Rect {
        let (left, top) = self.corner;
        let corner = (
            left + column as f64 * self.width,
            top + row as f64 * self.height,
        );
        Rect::sized(corner, self.width, self.height)
    }

    fn at(&self, row: usize, column: usize) -> Option<HeatCell> {
        let cell = *self.plot.cells.get(row)?.get(column)?;
        cell.filter(|cell| !cell.value.is_nan())
    }

    fn colour(&self, value: f64) -> Colour {
        diverging((value - self.plot.centre) / self.reach)
    }

    fn places(&self) -> impl Iterator<Item = (usize, usize)> + use<> {
        let columns = self.plot.columns.len();
        (0..self.plot.rows.len()).flat_map(move |row| (0..columns).map(move |column| (row, column)))
    }

    fn text(&self, cell: HeatCell) -> String {
        let text = match self.plot.scale.unit {
            Unit::Percent => Unit::Percent.show_to(cell.value, 0).replace('%', ""),
            unit => unit.show(cell.value),
        };
        if cell.within_noise {
            format!("({text})")
        } else {
            text
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let filled = |(row, column)| Some((self.cell(row, column), self.at(row, column)?));
        let cells: Vec<_> = self.places().filter_map(filled).collect();
        let gap = if self.width.min(self.height) > 10.0 {
            0.5
        } else {
            0.0
        };
        for &(rect, cell) in &cells {
            canvas.fill(rect.inset(gap), self.colour(cell.value));
        }
        if self.plot.contour {
            let segments: Vec<_> = self
                .places()
                .flat_map(|place| self.contour(place))
                .collect();
            for [from, to] in segments {
                canvas.line(from, to, 2.0, INK);
                canvas.dot(to, 1.0, INK);
            }
        }
        let Some(font) = self.font() else {
            return;
        };
        for &(rect, cell) in &cells {
            let (text, colour) = (self.text(cell), self.colour(cell.value));
            // The contour passes behind the values that it would strike out.
            if self.plot.contour && (cell.value - self.plot.centre).abs() < self.reach / 4.0 {
                canvas.fill(
                    Rect::around(rect.centre(), font.width(&text) + 1.0, font.size),
                    colour,
                );
            }
            canvas.text(&text, rect.centre(), Anchor::Middle, font, ink_on(colour));
        }
    }

    /// Marching squares, on the square between the centres of four cells.
    fn contour(&self, (row, column): (usize, usize)) -> Vec<[Spot; 2]> {
        let corner = |(down, across)| {
            let (row, column) = (row + down, column + across);
            Some((
                self.cell(row, column).centre(),
                self.at(row, column)?.value - self.plot.centre,
            ))
        };
        let round = [(0, 0), (0, 1), (1, 1), (1, 0), (0, 0)];
        let Some(corners) = round.map(corner).into_iter().collect::<Option<Vec<_>>>() else {
            return Vec::new();
        };
        let crossing = |edge: &[(Spot, f64)]| {
            let ((a, from), (b, to)) = (edge[0], edge[1]);
            let share = from / (from - to);
            ((from < 0.0) != (to < 0.0) && share.is_finite())
                .then_some((a.0 + (b.0 - a.0) * share, a.1 + (b.1 - a.1) * share))
        };
        let crossings: Vec<_> = corners.windows(2).filter_map(crossing).collect();
        crossings.as_chunks().0.to_vec()
    }

    fn draw_key(&self, canvas: &mut Canvas, centre: f64) {
        const STEPS: u32 = 41;
        const STEP: f64 = 6.0;
        let (plot, length) = (self.plot, f64::from(STEPS) * STEP);
        let left = (centre - length / 2.0).clamp(canvas.left + 20.0, canvas.right - length - 20.0);
        let (mut low, mut high) = (plot.centre - self.reach, plot.centre + self.reach);
        if plot.scale.unit == Unit::Percent {
            (low, high) = (low.max(0.0), high.min(1.0));
        }
        for step in (0..STEPS).map(f64::from) {
            let value = low + (high - low) * step / f64::from(STEPS - 1);
            canvas.fill(
                Rect::sized((left + step * STEP, canvas.y), STEP, 10.0),
                self.colour(value),
            );
        }
        if plot.contour {
            let x = left + length * (plot.centre - low) / (high - low);
            canvas.line((x, canvas.y - 2.0), (x, canvas.y + 12.0), 2.0, INK);
        }
        canvas.skip(10.0);
        let tick = |share: f64| {
            (
                left + length * share,
                plot.scale.unit.show(low + (high - low) * share),
            )
        };
        axes::labels_below(canvas, &[0.0, 0.5, 1.0].map(tick), INK);
        axes::title_below(canvas, &plot.scale.label, left + length / 2.0);
    }
}
