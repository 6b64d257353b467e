//! Draws charts. Each kind lays itself out on a [`Canvas`], measuring its text so that nothing
//! overlaps or is clipped; the canvas is then written as SVG or painted as PNG.

mod axes;
mod bars;
mod battlefield;
mod canvas;
mod curves;
mod font;
mod heat_map;
mod histograms;
mod legend;
mod palette;
mod png;
mod scatter;
mod shares;
mod svg;
#[cfg(test)]
mod tests;

use super::chart::{Chart, Plot};
use crate::text::say;
pub use canvas::Canvas;
use canvas::Shape;
use font::Font;
pub use heat_map::{painted_values, shows_values};
use palette::{INK, MUTED};

/// The width of a chart in a forum post or a desktop page, in CSS pixels.
pub const WIDE: f64 = 800.0;
/// The width of a chart on a phone.
pub const NARROW: f64 = 380.0;
const MARGIN: f64 = 24.0;
const BARE_MARGIN: f64 = 4.0;

/// A chart that stands alone, with its title, its caption and the lines of `footer`.
pub fn captioned(chart: &Chart, footer: &[String]) -> Canvas {
    let mut canvas = Canvas::new(WIDE, MARGIN);
    canvas.paragraph(&chart.title, Font::TITLE, INK);
    canvas.skip(4.0);
    canvas.paragraph(&chart.caption, Font::BODY, MUTED);
    canvas.skip(14.0);
    draw(&mut canvas, &chart.plot);
    canvas.skip(16.0);
    for line in footer {
        canvas.paragraph(line, Font::FINE, MUTED);
    }
    canvas
}

/// Points from a PNG to its SVG, if it has letters that only a browser can set.
pub fn note_undrawn_letters(canvas: &mut Canvas, svg: &str) {
    let mut shapes = canvas.shapes.iter();
    if shapes
        .any(|(shape, _)| matches!(shape, Shape::Label(label) if !label.font.can_set(&label.text)))
    {
        let note = say!("plot-undrawn-letters", svg);
        canvas.skip(6.0);
        canvas.paragraph(&note, Font::SMALL.bold(), INK);
    }
}

/// The plot alone, for a page that sets the title and caption itself.
pub fn bare(plot: &Plot, width: f64) -> Canvas {
    let mut canvas = Canvas::new(width, BARE_MARGIN);
    draw(&mut canvas, plot);
    canvas
}

fn draw(canvas: &mut Canvas, plot: &Plot) {
    match plot {
        Plot::Shares(plot) => shares::draw(canvas, plot),
        Plot::Histograms(plot) => histograms::draw(canvas, plot),
        Plot::Bars(plot) => bars::draw(canvas, plot),
        Plot::Curves(plot) => curves::draw(canvas, plot),
        Plot::HeatMap(plot) => heat_map::draw(canvas, plot),
        Plot::Scatter(plot) => scatter::draw(canvas, plot),
        Plot::Battlefield(plot) => battlefield::draw(canvas, plot),
    }
}
