//! The key above a plot.

use super::canvas::{Anchor, Canvas, Rect};
use super::font::Font;
use super::palette::{Colour, INK, MUTED, PAPER, colour};
use crate::report::chart::Tone;

#[derive(Clone, Copy, Debug)]
pub enum Swatch {
    Solid(Colour),
    Hollow(Colour),
    Line(Colour),
    Dashed,
}

pub type Entry = (String, Swatch);

pub fn of_tones(tones: &[(String, Tone)]) -> Vec<Entry> {
    let entry = |(label, tone): &(String, Tone)| (label.clone(), Swatch::Solid(colour(*tone)));
    tones.iter().map(entry).collect()
}

/// Flows the entries over as many lines as they need.
pub fn draw(canvas: &mut Canvas, entries: &[Entry]) {
    const LINE: f64 = 20.0;
    const SWATCH: f64 = 22.0;
    let mut x = canvas.left;
    for (label, swatch) in entries.iter().filter(|(label, _)| !label.is_empty()) {
        let lines = Font::SMALL.wrap(label, canvas.room() - SWATCH, 4);
        let width = SWATCH + Font::SMALL.widest(&lines);
        if x > canvas.left && (lines.len() > 1 || x + width > canvas.right) {
            x = canvas.left;
            canvas.skip(LINE);
        }
        let y = canvas.y + LINE / 2.0;
        let square = Rect::around((x + 8.0, y), 16.0, 12.0);
        match *swatch {
            Swatch::Solid(colour) => canvas.fill(square, colour),
            Swatch::Hollow(colour) => hollow(canvas, square, colour),
            Swatch::Line(colour) => canvas.line((x, y), (x + 16.0, y), 2.5, colour),
            Swatch::Dashed => canvas.dashes((x, y), (x + 19.0, y), MUTED),
        }
        for (index, line) in lines.iter().enumerate() {
            canvas.skip(if index > 0 {
                Font::SMALL.line_height()
            } else {
                0.0
            });
            let at = (x + SWATCH, canvas.y + LINE / 2.0);
            canvas.text(line, at, Anchor::Start, Font::SMALL, INK);
        }
        x += width + 18.0;
    }
    if x > canvas.left {
        canvas.skip(LINE + 8.0);
    }
}

pub fn hollow(canvas: &mut Canvas, rect: Rect, colour: Colour) {
    canvas.fill(rect, colour);
    if rect.width() > 4.0 {
        canvas.fill(rect.inset(1.5), PAPER);
    }
}
