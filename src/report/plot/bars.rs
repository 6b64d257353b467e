//! Ranked bars with error bars.

use super::axes::{self, Scale};
use super::canvas::{Anchor, Canvas, Rect};
use super::font::Font;
use super::legend::{self, Swatch};
use super::palette::{GREY, GRID, INK, MUTED, colour};
use crate::report::Unit;
use crate::report::chart::{Bar, Bars};
use crate::text::say;

/// More would make a picture too tall to read; the CSV file has them all.
const MOST_BARS: usize = 120;
const MOST_LINES_BESIDE: usize = 3;
const MOST_LINES: usize = 10;
const THICKNESS: f64 = 16.0;
const FONT: Font = Font::SMALL;

/// A bar's text, fitted to its columns.
struct Row<'a> {
    bar: &'a Bar,
    /// Its label is one of these two.
    above: Vec<String>,
    beside: Vec<String>,
    value: Vec<String>,
}

impl<'a> Row<'a> {
    /// If any label is too long to stand beside its bar, each has the whole width above it.
    fn all(bars: &'a [Bar], unit: Unit, room: f64) -> Vec<Self> {
        let beside = |bar: &Bar| FONT.wrap(&bar.label, room * 0.36, usize::MAX);
        let all_fit = bars
            .iter()
            .all(|bar| beside(bar).len() <= MOST_LINES_BESIDE);
        let row = |bar: &'a Bar| {
            let value = format!("{} {}", unit.show(bar.estimate.value), bar.note);
            let mut row = Self {
                bar,
                above: Vec::new(),
                beside: Vec::new(),
                value: FONT.wrap(&value, room * 0.22, MOST_LINES),
            };
            if all_fit {
                row.beside = beside(bar);
            } else {
                row.above = FONT.wrap(&bar.label, room, MOST_LINES);
            }
            row
        };
        bars.iter().map(row).collect()
    }

    /// Without a label above it.
    fn bar_height(&self) -> f64 {
        self.beside.len().max(self.value.len()).max(1) as f64 * FONT.line_height() + 8.0
    }
}

pub fn draw(canvas: &mut Canvas, plot: &Bars) {
    let bars = &plot.bars[..plot.bars.len().min(MOST_BARS)];
    let mut key = legend::of_tones(&plot.legend);
    if bars.iter().any(|bar| bar.within_noise) {
        key.push((say!("plot-within-noise"), Swatch::Hollow(MUTED)));
    }
    legend::draw(canvas, &key);

    let rows = Row::all(bars, plot.axis.unit, canvas.room());
    let left = canvas.left + FONT.widest(rows.iter().flat_map(|row| &row.beside)) + 12.0;
    let right = canvas.right - FONT.widest(rows.iter().flat_map(|row| &row.value)) - 12.0;
    let ends = bars
        .iter()
        .flat_map(|bar| [bar.estimate.low, bar.estimate.value, bar.estimate.high]);
    let values = ends
        .chain(plot.references.iter().map(|line| line.at))
        .chain([0.0]);
    let scale = Scale::enclosing(values, plot.axis.unit, (right - left) / 55.0);
    let place = |value| scale.place(value, left, right);

    axes::reference_labels(canvas, &plot.references, place);
    let ticks: Vec<_> = scale
        .ticks
        .iter()
        .map(|(value, text)| (place(*value), text.clone()))
        .collect();
    for row in &rows {
        canvas.block(&row.above, canvas.left, Anchor::Start, FONT, INK);
        let top = canvas.y;
        let bottom = top + row.bar_height();
        for &(x, _) in &ticks {
            canvas.line((x, top), (x, bottom), 1.0, GRID);
        }
        canvas.line((place(0.0), top), (place(0.0), bottom), 1.0, GREY);
        let y = top.midpoint(bottom);
        let ink = if row.bar.within_noise { MUTED } else { INK };
        canvas.lines(&row.beside, (left - 12.0, y), Anchor::End, FONT, INK);
        canvas.lines(&row.value, (right + 12.0, y), Anchor::Start, FONT, ink);
        draw_bar(canvas, row.bar, y, place);
        for line in &plot.references {
            canvas.dashes((place(line.at), top), (place(line.at), bottom), INK);
        }
        canvas.y = bottom;
    }
    axes::labels_below(canvas, &ticks, MUTED);
    axes::title_below(canvas, &plot.axis.label, left.midpoint(right));
    if bars.len() < plot.bars.len() {
        let omitted = say!(
            "plot-first-bars",
            shown = MOST_BARS,
            count = plot.bars.len()
        );
        canvas.paragraph(&omitted, FONT, MUTED);
    }
}

fn draw_bar(canvas: &mut Canvas, bar: &Bar, y: f64, place: impl Fn(f64) -> f64) {
    if bar.estimate.value.is_nan() {
        return;
    }
    let half = THICKNESS / 2.0;
    let body = Rect::between(
        (place(0.0), y - half),
        (place(bar.estimate.value), y + half),
    );
    if bar.within_noise {
        legend::hollow(canvas, body, colour(bar.tone));
    } else {
        canvas.fill(body, colour(bar.tone));
    }
    if bar.estimate.low < bar.estimate.high {
        let (low, high) = (place(bar.estimate.low), place(bar.estimate.high));
        canvas.line((low, y), (high, y), 1.5, INK);
        for x in [low, high] {
            canvas.line((x, y - 4.0), (x, y + 4.0), 1.0, INK);
        }
    }
}
