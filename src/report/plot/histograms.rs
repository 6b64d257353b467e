//! Distributions of whole numbers.

use super::axes::{Axes, Scale};
use super::canvas::{Canvas, Rect};
use super::palette::colour;
use crate::report::Unit;
use crate::report::chart::{Distribution, Histograms};
use crate::text::say;

const MOST_BARS: u32 = 50;
/// A thin tail of this share or less is gathered into the last bar, lest it squeeze the rest.
const TAIL: f64 = 0.002;

pub fn draw(canvas: &mut Canvas, plot: &Histograms) {
    canvas.panels(&plot.panels, |canvas, panel| {
        draw_panel(canvas, panel, &plot.y_label)
    });
}

struct Bins {
    /// How many values each holds.
    width: u32,
    shares: Vec<f64>,
    /// Whether the last holds everything beyond it too.
    open_ended: bool,
}

impl Bins {
    fn new(counts: &[(u32, u64)]) -> Self {
        let total = counts.iter().map(|&(_, times)| times).sum::<u64>().max(1) as f64;
        let greatest = counts.last().map_or(0, |&(value, _)| value);
        let mut beyond = 0.0;
        let bulk = counts.iter().rev().find(|&&(_, times)| {
            beyond += times as f64 / total;
            beyond > TAIL
        });
        let last = match bulk {
            Some(&(value, _)) if greatest > MOST_BARS / 2 => value.saturating_add(1).min(greatest),
            _ => greatest,
        };
        let width = last / MOST_BARS + 1;
        let mut shares = vec![0.0; (last / width + 1) as usize];
        for &(value, times) in counts {
            shares[(value.min(last) / width) as usize] += times as f64 / total;
        }
        Self {
            width,
            shares,
            open_ended: greatest / width > last / width,
        }
    }

    fn start(&self, bin: usize) -> f64 {
        bin as f64 * f64::from(self.width) - 0.5
    }
}

fn draw_panel(canvas: &mut Canvas, panel: &Distribution, y_title: &str) {
    let bins = Bins::new(&panel.counts);
    let end = bins.start(bins.shares.len());
    let mut x = Scale::padded(
        [0.0, (end - 0.5).max(1.0)],
        Unit::Whole,
        canvas.room() / 45.0,
    );
    (x.low, x.high) = (-0.5, end.max(1.5));
    x.ticks.retain(|(value, _)| (x.low..x.high).contains(value));

    let mut x_title = panel.x_label.clone();
    if bins.width > 1 {
        x_title = say!("plot-binned", axis = x_title, width = bins.width);
    }
    if bins.open_ended {
        let from = bins.start(bins.shares.len() - 1).ceil() as u64;
        x_title = say!("plot-open-ended", axis = x_title, from);
    }
    let axes = Axes {
        x,
        y: Scale::enclosing(bins.shares.iter().copied().chain([0.0]), Unit::Percent, 5.0),
        x_title: &x_title,
        y_title,
        vertical: &panel.references,
        height: 210.0,
    };
    let frame = axes.draw(canvas);
    for (bin, &share) in bins
        .shares
        .iter()
        .enumerate()
        .filter(|(_, share)| **share > 0.0)
    {
        let mut bar = Rect::between(
            frame.spot(bins.start(bin), 0.0),
            frame.spot(bins.start(bin + 1), share),
        );
        let gap = (bar.width() * 0.07).max(0.5);
        (bar.left, bar.right) = (bar.left + gap, bar.right - gap);
        canvas.fill(bar, colour(panel.tone));
    }
    frame.vertical_lines(canvas, &panel.references);
}
