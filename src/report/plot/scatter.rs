//! Labelled points, and a line through them.

use super::axes::{Axes, Frame, Scale};
use super::canvas::{Anchor, Canvas, Label, Rect, Spot};
use super::font::Font;
use super::legend::{self, Swatch};
use super::palette::{GREY, INK, MUTED, colour};
use crate::report::chart::{Line, Point, Scatter};

const RADIUS: f64 = 4.0;
const FONT: Font = Font::regular(11.0);

pub fn draw(canvas: &mut Canvas, plot: &Scatter) {
    let mut key = legend::of_tones(&plot.legend);
    key.extend(
        plot.line
            .iter()
            .map(|line| (line.label.clone(), Swatch::Dashed)),
    );
    legend::draw(canvas, &key);

    let is_finite = |point: &&Point| point.x.is_finite() && point.y.value.is_finite();
    let points: Vec<_> = plot.points.iter().filter(is_finite).collect();
    let ys = points
        .iter()
        .flat_map(|point| [point.y.low, point.y.value, point.y.high]);
    let axes = Axes {
        x: Scale::padded(
            points.iter().map(|point| point.x),
            plot.x.unit,
            canvas.room() / 60.0,
        ),
        y: Scale::padded(ys, plot.y.unit, 8.0),
        x_title: &plot.x.label,
        y_title: &plot.y.label,
        vertical: &[],
        height: (canvas.room() * 0.6).max(380.0).round(),
    };
    let frame = axes.draw(canvas);
    if let Some(line) = &plot.line {
        draw_line(canvas, &frame, line);
    }
    let spots: Vec<_> = points
        .iter()
        .map(|point| frame.spot(point.x, point.y.value))
        .collect();
    let mut taken: Vec<_> = spots
        .iter()
        .map(|&spot| Rect::around(spot, 2.0 * RADIUS, 2.0 * RADIUS))
        .collect();
    let mut labels = Vec::new();
    for (point, &spot) in points.iter().zip(&spots) {
        frame.whisker(
            canvas,
            point.x,
            (point.y.low, point.y.high),
            colour(point.tone),
        );
        if let Some(label) = place_label(&point.label, spot, frame.area, &taken) {
            // A leader says whose label it is, where that is not plain.
            if (label.at.1 - spot.1).abs() > FONT.size / 2.0 {
                canvas.line(spot, label.at, 1.0, GREY);
                taken.push(Rect::between(spot, label.at));
            }
            taken.push(label.bounds());
            labels.push(label);
        }
    }
    for (point, &spot) in points.iter().zip(&spots) {
        canvas.dot(spot, RADIUS, colour(point.tone));
    }
    labels
        .into_iter()
        .for_each(|label| canvas.label(label, INK));
}

/// The part of the line that lies within the frame.
fn draw_line(canvas: &mut Canvas, frame: &Frame, line: &Line) {
    let y_at = |x: f64| line.intercept + line.slope * x;
    let x_at = |y: f64| (y - line.intercept) / line.slope;
    let (a, b) = (x_at(frame.y.low), x_at(frame.y.high));
    let (from, to) = (frame.x.low.max(a.min(b)), frame.x.high.min(a.max(b)));
    if from < to && y_at(from).is_finite() {
        canvas.dashes(
            frame.spot(from, y_at(from)),
            frame.spot(to, y_at(to)),
            MUTED,
        );
    }
}

/// The nearest free place beside a point, if there is one.
fn place_label(text: &str, (x, y): Spot, area: Rect, taken: &[Rect]) -> Option<Label> {
    let text = FONT.shorten(text, area.width() * 0.7);
    let rises = [0.0, -1.0, 1.0, -2.0, 2.0, -3.0, 3.0, -4.0, 4.0, -5.0, 5.0];
    let places = rises.into_iter().flat_map(|lines: f64| {
        let (away, y) = (
            RADIUS + 4.0 + 5.0 * lines.abs(),
            y + lines * (FONT.size + 2.0),
        );
        [((x + away, y), Anchor::Start), ((x - away, y), Anchor::End)]
    });
    let is_free = |label: &Label| {
        let bounds = label.bounds();
        area.contains(bounds) && !taken.iter().any(|other| other.overlaps(bounds.inset(-0.5)))
    };
    let mut labels = places.map(|(at, anchor)| Label::new(&text, at, anchor, FONT));
    labels.find(is_free).filter(|_| !text.is_empty())
}
