//! Bars that add up to 100%.

use super::canvas::{Anchor, Canvas, Rect};
use super::font::Font;
use super::legend;
use super::palette::{INK, MUTED, colour, ink_on};
use crate::report::chart::Shares;
use crate::report::format::percent;

pub fn draw(canvas: &mut Canvas, plot: &Shares) {
    legend::draw(canvas, &legend::of_tones(&plot.parts));
    let middle = canvas.left.midpoint(canvas.right);
    for (index, (label, shares)) in plot.bars.iter().enumerate() {
        // The first bar is the headline, and the others break it down.
        let (height, font) = match index {
            0 => (44.0, Font::regular(16.0).bold()),
            _ => (26.0, Font::SMALL.bold()),
        };
        canvas.skip(if index > 0 { 12.0 } else { 0.0 });
        canvas.paragraph(label, Font::BODY, INK);
        canvas.skip(3.0);
        let mut x = canvas.left;
        for (&share, (_, tone)) in shares
            .iter()
            .zip(&plot.parts)
            .filter(|(share, _)| **share > 0.0)
        {
            let width = (share * canvas.room()).min(canvas.right - x);
            let part = Rect::sized((x, canvas.y), width, height);
            canvas.fill(part, colour(*tone));
            let text = percent(share);
            let fits = |font: &Font| font.width(&text) + 6.0 < width;
            if let Some(font) = [font, Font::FINE].into_iter().find(fits) {
                canvas.text(
                    &text,
                    part.centre(),
                    Anchor::Middle,
                    font,
                    ink_on(colour(*tone)),
                );
            }
            x += width;
        }
        canvas.skip(height);
        canvas.line((middle, canvas.y), (middle, canvas.y + 5.0), 1.0, MUTED);
    }
    canvas.skip(6.0);
    canvas.block(
        &["50%".to_owned()],
        middle,
        Anchor::Middle,
        Font::SMALL,
        MUTED,
    );
}
