//! Scales, ticks, and the frame of a plot with two axes.

use super::canvas::{Anchor, Canvas, Label, Rect, Spot};
use super::font::Font;
use super::palette::{Colour, GREY, GRID, INK, MUTED};
use crate::report::Unit;
use crate::report::chart::Reference;

/// A range of values, and the ticks to mark on it.
#[derive(Clone, Debug)]
pub struct Scale {
    pub low: f64,
    pub high: f64,
    pub ticks: Vec<(f64, String)>,
}

impl Scale {
    /// Round ticks that enclose `values`, about `steps` of them.
    pub fn enclosing(values: impl IntoIterator<Item = f64>, unit: Unit, steps: f64) -> Self {
        let (low, high) = extent(values, unit);
        let (step, _) = round_step(high - low, unit, steps);
        let slack = step * 1e-6;
        let (first, last) = (
            ((low + slack) / step).floor(),
            ((high - slack) / step).ceil(),
        );
        Self::spanning(first * step, last * step, unit, step)
    }

    /// `values` and a little more, with about `steps` round ticks within that.
    pub fn padded(values: impl IntoIterator<Item = f64>, unit: Unit, steps: f64) -> Self {
        let (low, high) = extent(values, unit);
        let (pad, (step, _)) = ((high - low) * 0.04, round_step(high - low, unit, steps));
        Self::spanning(low - pad, high + pad, unit, step)
    }

    fn spanning(low: f64, high: f64, unit: Unit, step: f64) -> Self {
        let (_, decimals) = round_step(step, unit, 1.0);
        let (first, last) = (
            (low / step - 1e-6).ceil() as i64,
            (high / step + 1e-6).floor() as i64,
        );
        let values = (first..=last).map(|steps| steps as f64 * step);
        let ticks = values
            .map(|value| (value, unit.show_to(value, decimals)))
            .collect();
        Self { low, high, ticks }
    }

    /// Names at 0, 1, 2 and so on.
    pub fn categories(names: &[String]) -> Self {
        let ticks = names
            .iter()
            .enumerate()
            .map(|(index, name)| (index as f64, name.clone()));
        Self {
            low: -0.5,
            high: names.len() as f64 - 0.5,
            ticks: ticks.collect(),
        }
    }

    /// Where `value` lies between `from` and `to`. What is off the scale stops at its end.
    pub fn place(&self, value: f64, from: f64, to: f64) -> f64 {
        let share = (value - self.low) / (self.high - self.low);
        from + (to - from)
            * if share.is_nan() {
                0.0
            } else {
                share.clamp(0.0, 1.0)
            }
    }
}

/// The least and greatest finite value, never the same.
fn extent(values: impl IntoIterator<Item = f64>, unit: Unit) -> (f64, f64) {
    let finite = values.into_iter().filter(|value| value.abs() < 1e12);
    let ends = finite
        .map(|value| (value, value))
        .reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)));
    let (low, high) = ends.unwrap_or_default();
    if high - low > 1e-9 * high.abs().max(1.0) {
        return (low, high);
    }
    let one = 1.0 / unit.scale();
    match unit {
        Unit::Percent => ((low - one).max(0.0), (high + one).min(high.max(1.0))),
        _ => (low - one, high + one),
    }
}

/// The least of 1, 2, 5, 10... that covers `span` in `steps`, and the decimals that it needs.
fn round_step(span: f64, unit: Unit, steps: f64) -> (f64, usize) {
    let least = span * unit.scale() / steps.max(1.0) * (1.0 - 1e-9);
    let finest = if unit == Unit::Whole { 0 } else { -9 };
    let ladder = (finest..=13).flat_map(|power: i32| {
        [1.0, 2.0, 5.0].map(|digit| (digit * 10_f64.powi(power), (-power).max(0) as usize))
    });
    let (step, decimals) = ladder
        .into_iter()
        .find(|&(step, _)| step >= least)
        .unwrap_or((least, 0));
    (step / unit.scale(), decimals)
}

/// Labels centred under their places, as the next block. Where they would collide, names are
/// turned to hang, and numbers are thinned out.
pub fn labels_below(canvas: &mut Canvas, labels: &[(f64, String)], colour: Colour) {
    let font = Font::SMALL;
    let pitch = match labels {
        [first, second, ..] => second.0 - first.0,
        _ => canvas.room() / 2.0,
    };
    let widest = font.widest(labels.iter().map(|(_, text)| text));
    let longest_word = font.widest(labels.iter().flat_map(|(_, text)| text.split(' ')));
    let are_names = labels
        .iter()
        .any(|(_, text)| text.contains(char::is_alphabetic))
        || widest > 90.0;
    let every = |width: f64| (width / pitch).ceil().max(1.0) as usize;
    let top = canvas.y + 6.0;

    if are_names && (longest_word + 6.0 > pitch || widest > 2.0 * pitch) {
        let length = widest.min(300.0);
        for (x, text) in labels.iter().step_by(every(font.size + 1.0)) {
            canvas.text(
                &font.shorten(text, length),
                (*x, top),
                Anchor::Hanging,
                font,
                colour,
            );
        }
        canvas.y = top + length;
        return;
    }
    let (step, room) = if are_names {
        (1, pitch - 6.0)
    } else {
        (every(widest + 10.0), widest)
    };
    let mut bottom = top;
    for (x, text) in labels.iter().step_by(step) {
        let lines = font.wrap(text, room, 3);
        canvas.y = top;
        canvas.block(
            &lines,
            within(canvas, *x, font.widest(&lines)),
            Anchor::Middle,
            font,
            colour,
        );
        bottom = bottom.max(canvas.y);
    }
    canvas.y = bottom;
}

/// The name of a horizontal axis, as the next block.
pub fn title_below(canvas: &mut Canvas, title: &str, centre: f64) {
    let lines = Font::BODY.wrap(title, canvas.room(), 3);
    let x = within(canvas, centre, Font::BODY.widest(&lines));
    canvas.skip(4.0);
    canvas.block(&lines, x, Anchor::Middle, Font::BODY, INK);
}

/// The centre nearest to `x` that keeps something of this width on the canvas.
fn within(canvas: &Canvas, x: f64, width: f64) -> f64 {
    x.min(canvas.right - width / 2.0)
        .max(canvas.left + width / 2.0)
}

/// Leaves room, as the next block, for the labels of vertical references, and writes them there.
pub fn reference_labels(canvas: &mut Canvas, references: &[Reference], place: impl Fn(f64) -> f64) {
    let (font, mut taken) = (Font::SMALL, Vec::<Rect>::new());
    let mut bottom = canvas.y;
    for reference in references
        .iter()
        .filter(|reference| !reference.label.is_empty())
    {
        let text = font.shorten(&reference.label, canvas.room());
        let (at, width) = (place(reference.at), font.width(&text));
        // A label leans away from a line that is close by.
        let crowds = |other: &Reference| {
            let gap = place(other.at) - at;
            (gap != 0.0 && gap.abs() < width + 8.0).then_some(gap.signum())
        };
        let lean: f64 = references.iter().filter_map(crowds).sum();
        let x = within(
            canvas,
            at - lean.clamp(-1.0, 1.0) * (width / 2.0 - 3.0),
            width,
        );
        let mut label = Label::new(text, (x, canvas.y + font.size / 2.0), Anchor::Middle, font);
        while taken
            .iter()
            .any(|other| other.overlaps(label.bounds().inset(-3.0)))
        {
            label.at.1 += font.line_height();
        }
        taken.push(label.bounds());
        bottom = bottom.max(label.bounds().bottom + 5.0);
        canvas.label(label, MUTED);
    }
    canvas.y = bottom;
}

/// What a plot with two axes asks for.
pub struct Axes<'a> {
    pub x: Scale,
    pub y: Scale,
    pub x_title: &'a str,
    pub y_title: &'a str,
    pub vertical: &'a [Reference],
    pub height: f64,
}

/// The area that data is drawn in.
pub struct Frame {
    pub area: Rect,
    pub x: Scale,
    pub y: Scale,
}

impl Axes<'_> {
    /// Draws the grid and the labels as the next block.
    pub fn draw(self, canvas: &mut Canvas) -> Frame {
        let Self { x, y, .. } = self;
        canvas.paragraph(self.y_title, Font::BODY, INK);
        canvas.skip(8.0);
        let left = canvas.left + Font::SMALL.widest(y.ticks.iter().map(|(_, text)| text)) + 8.0;
        let right = canvas.right - 6.0;
        reference_labels(canvas, self.vertical, |value| x.place(value, left, right));
        canvas.skip(6.0);
        let area = Rect::between((left, canvas.y), (right, canvas.y + self.height));
        for (value, text) in &y.ticks {
            let level = y.place(*value, area.bottom, area.top);
            let colour = if *value == 0.0 { GREY } else { GRID };
            canvas.line((left, level), (right, level), 1.0, colour);
            canvas.text(text, (left - 8.0, level), Anchor::End, Font::SMALL, MUTED);
        }
        canvas.line((left, area.bottom), (right, area.bottom), 1.0, GREY);
        let place = |(value, text): &(f64, String)| (x.place(*value, left, right), text.clone());
        let ticks: Vec<_> = x.ticks.iter().map(place).collect();
        for &(x, _) in &ticks {
            canvas.line((x, area.bottom), (x, area.bottom + 4.0), 1.0, GREY);
        }
        canvas.y = area.bottom + 1.0;
        labels_below(canvas, &ticks, MUTED);
        title_below(canvas, self.x_title, area.centre().0);
        Frame { area, x, y }
    }
}

impl Frame {
    pub fn spot(&self, x: f64, y: f64) -> Spot {
        let Rect {
            left,
            top,
            right,
            bottom,
        } = self.area;
        (self.x.place(x, left, right), self.y.place(y, bottom, top))
    }

    pub fn vertical_lines(&self, canvas: &mut Canvas, references: &[Reference]) {
        for reference in references {
            let (x, _) = self.spot(reference.at, 0.0);
            canvas.dashes((x, self.area.top - 6.0), (x, self.area.bottom), INK);
        }
    }

    /// An error bar from `low` to `high`.
    pub fn whisker(&self, canvas: &mut Canvas, x: f64, (low, high): (f64, f64), colour: Colour) {
        let (low, high) = (self.spot(x, low), self.spot(x, high));
        if low.1 - high.1 > 4.0 {
            canvas.line(low, high, 1.5, colour);
        }
    }
}
