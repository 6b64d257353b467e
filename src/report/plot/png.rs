//! Paints a canvas as a PNG, in its light colours.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fmt::Display;

use plotters::coord::Shift;
use plotters::prelude::*;

use super::canvas::{Anchor, BAND_OPACITY, Canvas, Label, OUTLINE_WIDTH, Rect, Shape, Spot};
use super::font::Font;
use super::palette::{Colour, PAPER};
use crate::error::{Error, Result};
use crate::text::say;

/// Sharp on dense screens, and smooth on the others.
const SCALE: f64 = 2.0;
/// Few shades at the edges of letters leave the palette to the chart, and the file small.
const LETTER_SHADES: f64 = 5.0;

struct Painter<B: DrawingBackend> {
    area: DrawingArea<B, Shift>,
}

impl<B: DrawingBackend> Painter<B> {
    fn pixel(&self, (x, y): Spot) -> (i32, i32) {
        ((x * SCALE).round() as i32, (y * SCALE).round() as i32)
    }

    fn paint(&self, canvas: &Canvas) -> Result<()> {
        self.area.fill(&light(PAPER)).map_err(failed)?;
        for (shape, colour) in &canvas.shapes {
            let colour = light(*colour);
            let length = |length: f64| (length * SCALE).round() as u32;
            match *shape {
                Shape::Fill(rect) => self.fill(rect, colour),
                Shape::Outline(Rect {
                    left,
                    top,
                    right,
                    bottom,
                }) => {
                    let corners = [
                        (left, top),
                        (right, top),
                        (right, bottom),
                        (left, bottom),
                        (left, top),
                    ];
                    let style = colour.stroke_width(length(OUTLINE_WIDTH));
                    self.area.draw(&PathElement::new(
                        corners.map(|spot| self.pixel(spot)),
                        style,
                    ))
                }
                Shape::Line { from, to, width } => {
                    let ends = [self.pixel(from), self.pixel(to)];
                    self.area
                        .draw(&PathElement::new(ends, colour.stroke_width(length(width))))
                }
                Shape::Band(ref outline) => {
                    let outline: Vec<_> = outline.iter().map(|&spot| self.pixel(spot)).collect();
                    self.area
                        .draw(&Polygon::new(outline, colour.mix(BAND_OPACITY)))
                }
                Shape::Dot { at, radius } => self.area.draw(&Circle::new(
                    self.pixel(at),
                    length(radius),
                    colour.filled(),
                )),
                Shape::Label(ref label) => Ok(self.write(label, colour)?),
            }
            .map_err(failed)?;
        }
        self.area.present().map_err(failed)
    }

    fn fill(&self, rect: Rect, colour: RGBColor) -> DrawResult<(), B> {
        let corners = [(rect.left, rect.top), (rect.right, rect.bottom)];
        let corners = corners.map(|corner| self.pixel(corner));
        self.area.draw(&Rectangle::new(corners, colour.filled()))
    }

    /// plotters' own rasteriser drops the side bearings of glyphs, which spaces letters unevenly.
    fn write(&self, label: &Label, colour: RGBColor) -> Result<()> {
        let (bounds, drop) = (label.bounds(), label.font.baseline());
        let (left, base) = self.pixel(match label.anchor {
            Anchor::Hanging => (label.at.0 + drop, bounds.bottom),
            _ => (bounds.left, label.at.1 + drop),
        });
        let font = Font {
            size: label.font.size * SCALE,
            ..label.font
        };
        let mut result = Ok(());
        font.rasterise(&label.text, |x, y, coverage| {
            let opacity = (f64::from(coverage).min(1.0) * LETTER_SHADES).round() / LETTER_SHADES;
            let at = match label.anchor {
                Anchor::Hanging => (left + y, base - x),
                _ => (left + x, base + y),
            };
            if opacity > 0.0 && result.is_ok() {
                result = self.area.draw_pixel(at, &colour.mix(opacity));
            }
        });
        result.map_err(failed)
    }
}

fn light(colour: Colour) -> RGBColor {
    let [red, green, blue] = colour.light.0;
    RGBColor(red, green, blue)
}

impl Canvas {
    pub fn png(&self) -> Result<Vec<u8>> {
        let (width, height) = self.size();
        let [width, height] = [width, height].map(|length| (length * SCALE) as u32);
        let mut rgb = vec![0; 3 * width as usize * height as usize];
        let area = BitMapBackend::with_buffer(&mut rgb, (width, height)).into_drawing_area();
        Painter { area }.paint(self)?;

        let (palette, indices) = index_colours(rgb.as_chunks().0);
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, width, height);
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_palette(palette.concat());
        encoder.set_filter(png::FilterType::Up);
        encoder.set_compression(png::Compression::Default);
        let mut writer = encoder.write_header().map_err(failed)?;
        writer.write_image_data(&indices).map_err(failed)?;
        writer.finish().map_err(failed)?;
        Ok(file)
    }
}

/// The 256 commonest colours, and for each pixel the nearest of them.
fn index_colours(pixels: &[[u8; 3]]) -> (Vec<[u8; 3]>, Vec<u8>) {
    let runs: Vec<_> = pixels
        .chunk_by(|a, b| a == b)
        .map(|run| (run[0], run.len()))
        .collect();
    let mut uses = BTreeMap::new();
    for &(colour, length) in &runs {
        *uses.entry(colour).or_insert(0) += length;
    }
    let mut palette: Vec<_> = uses.keys().copied().collect();
    palette.sort_by_key(|colour| Reverse(uses[colour]));
    palette.truncate(256);

    let distance = |a: &[u8; 3], b: &[u8; 3]| -> u32 {
        a.iter()
            .zip(b)
            .map(|(a, b)| u32::from(a.abs_diff(*b)).pow(2))
            .sum()
    };
    let nearest =
        |colour| (0..palette.len()).min_by_key(|&index| distance(&palette[index], colour));
    let index: BTreeMap<_, _> = uses
        .keys()
        .map(|colour| (colour, nearest(colour).unwrap_or(0) as u8))
        .collect();
    let mut indices = Vec::with_capacity(pixels.len());
    for (colour, length) in &runs {
        indices.resize(indices.len() + length, index[colour]);
    }
    (palette, indices)
}

fn failed(error: impl Display) -> Error {
    Error::fault(say!("report-cannot-draw", error = error.to_string()))
}
