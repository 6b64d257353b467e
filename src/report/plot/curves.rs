//! Lines with their bands.

use super::axes::{Axes, Frame, Scale};
use super::canvas::{Canvas, Shape};
use super::legend::{self, Swatch};
use super::palette::{MUTED, colour};
use crate::report::Unit;
use crate::report::chart::{Curve, Curves};

pub fn draw(canvas: &mut Canvas, plot: &Curves) {
    let named = plot.curves.iter().filter(|_| plot.curves.len() > 1);
    let mut key: Vec<_> = named
        .map(|curve| (curve.label.clone(), Swatch::Line(colour(curve.tone))))
        .collect();
    key.extend(
        plot.horizontal
            .iter()
            .map(|line| (line.label.clone(), Swatch::Dashed)),
    );
    legend::draw(canvas, &key);

    let axes = Axes {
        x: x_scale(plot, canvas.room() / 60.0),
        y: y_scale(plot),
        x_title: &plot.x.label,
        y_title: &plot.y.label,
        vertical: &plot.vertical,
        height: (canvas.room() * 0.45).max(240.0).round(),
    };
    let frame = axes.draw(canvas);
    for line in &plot.horizontal {
        let (_, y) = frame.spot(0.0, line.at);
        canvas.dashes((frame.area.left, y), (frame.area.right, y), MUTED);
    }
    frame.vertical_lines(canvas, &plot.vertical);
    for curve in &plot.curves {
        draw_curve(canvas, &frame, curve);
    }
}

fn x_scale(plot: &Curves, steps: f64) -> Scale {
    if !plot.categories.is_empty() {
        return Scale::categories(&plot.categories);
    }
    let points = plot.curves.iter().flat_map(|curve| &curve.points);
    let xs: Vec<_> = points
        .map(|&(x, _)| x)
        .chain(plot.vertical.iter().map(|line| line.at))
        .collect();
    let mut scale = Scale::padded(xs.iter().copied(), plot.x.unit, steps);
    if plot.x.unit.scale() == 1.0 && xs.iter().all(|x| x.fract() == 0.0) {
        let span = scale.high - scale.low;
        scale = Scale::padded(xs, plot.x.unit, steps.min(span.floor()));
    }
    scale
}

fn y_scale(plot: &Curves) -> Scale {
    let points = plot.curves.iter().flat_map(|curve| &curve.points);
    let ends = points.flat_map(|(_, y)| [y.low, y.value, y.high]);
    let values = ends.chain(plot.horizontal.iter().map(|line| line.at));
    match plot.y.unit {
        Unit::Percent => Scale::enclosing(values.map(|rate| rate.max(0.0)), Unit::Percent, 7.0),
        unit => Scale::enclosing(values, unit, 7.0),
    }
}

fn draw_curve(canvas: &mut Canvas, frame: &Frame, curve: &Curve) {
    let colour = colour(curve.tone);
    let roomy = frame.area.width() / curve.points.len() as f64 > 12.0;
    for stretch in curve.points.split(|(_, y)| !y.value.is_finite()) {
        match stretch {
            [] => continue,
            [(x, y)] => frame.whisker(canvas, *x, (y.low, y.high), colour),
            _ => {
                let upper = stretch.iter().map(|&(x, y)| frame.spot(x, y.high));
                let lower = stretch.iter().rev().map(|&(x, y)| frame.spot(x, y.low));
                canvas.add(Shape::Band(upper.chain(lower).collect()), colour);
            }
        }
        let spots: Vec<_> = stretch
            .iter()
            .map(|&(x, y)| frame.spot(x, y.value))
            .collect();
        for pair in spots.windows(2) {
            canvas.line(pair[0], pair[1], 2.0, colour);
        }
        for &spot in &spots {
            canvas.dot(
                spot,
                if roomy || spots.len() == 1 { 3.5 } else { 1.0 },
                colour,
            );
        }
    }
}
