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
const THICKNESS: f64 = 16.0;
const FONT: Font = Font::SMALL;

/// A bar's text, fitted to its columns.
struct Row<'a> {
    bar: &'a Bar,
    label: Vec<String>,
    value: Vec<String>,
}

impl<'a> Row<'a> {
    fn new(bar: &'a Bar, unit: Unit, room: f64) -> Self {
        let value = format!("{} {}", unit.show(bar.estimate.value), bar.note);
        Self {
            bar,
            label: FONT.wrap(&bar.label, room * 0.36, 3),
            value: FONT.wrap(&value, room * 0.22, 3),
        }
    }

    fn height(&self) -> f64 {
        self.label.len().max(self.value.len()).max(1) as f64 * FONT.line_height() + 8.0
    }
}

pub fn draw(canvas: &mut Canvas, plot: &Bars) {
    let bars = &plot.bars[..plot.bars.len().min(MOST_BARS)];
    let mut key = legend::of_tones(&plot.legend);
    if bars.iter().any(|bar| bar.within_noise) {
        key.push((say!("plot-within-noise"), Swatch::Hollow(MUTED)));
    }
    legend::draw(canvas, &key);

    let rows: Vec<_> = bars
        .iter()
        .map(|bar| Row::new(bar, plot.axis.unit, canvas.room()))
        .collect();
    let left = canvas.left + FONT.widest(rows.iter().flat_map(|row| &row.label)) + 12.0;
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
    let (top, bottom) = (
        canvas.y,
        canvas.y + rows.iter().map(Row::height).sum::<f64>(),
    );
    let ticks: Vec<_> = scale
        .ticks
        .iter()
        .map(|(value, text)| (place(*value), text.clone()))
        .collect();
    for &(x, _) in &ticks {
        canvas.line((x, top), (x, bottom), 1.0, GRID);
    }
    canvas.line((place(0.0), top), (place(0.0), bottom), 1.0, GREY);
    for row in &rows {
        let y = canvas.y + row.height() / 2.0;
        let ink = if row.bar.within_noise { MUTED } else { INK };
        canvas.lines(&row.label, (left - 12.0, y), Anchor::End, FONT, INK);
        canvas.lines(&row.value, (right + 12.0, y), Anchor::Start, FONT, ink);
        draw_bar(canvas, row.bar, y, place);
        canvas.skip(row.height());
    }
    for line in &plot.references {
        canvas.dashes((place(line.at), top), (place(line.at), bottom), INK);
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
