//! Measures, fits and rasterises text, in the embedded DejaVu Sans.

use std::sync::LazyLock;

use ab_glyph::{Font as _, FontRef, GlyphId, point};

use crate::report::format::{printable, wrap};

/// Verdana has much the same widths, for a reader of SVG who lacks DejaVu.
pub const FAMILY: &str = "DejaVu Sans,Verdana,sans-serif";
/// No label is this long, and fitting one that was would be slow.
const MOST_CHARACTERS: usize = 2000;

static FACES: LazyLock<[FontRef<'static>; 2]> = LazyLock::new(|| {
    [dejavu::sans::regular(), dejavu::sans::bold()]
        .map(|data| FontRef::try_from_slice(data).expect("the embedded font is valid"))
});

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Font {
    /// The em, in pixels.
    pub size: f64,
    pub bold: bool,
}

impl Font {
    pub const TITLE: Self = Self::regular(19.0).bold();
    pub const BODY: Self = Self::regular(13.0);
    pub const SMALL: Self = Self::regular(12.0);
    pub const FINE: Self = Self::regular(10.5);

    pub const fn regular(size: f64) -> Self {
        Self { size, bold: false }
    }

    pub const fn bold(self) -> Self {
        Self { bold: true, ..self }
    }

    pub fn line_height(self) -> f64 {
        (self.size * 1.35).round()
    }

    /// How far the baseline lies below the middle of a line.
    pub fn baseline(self) -> f64 {
        self.size * 0.36
    }

    pub fn width(self, text: &str) -> f64 {
        self.glyphs(text).last().map_or(0.0, |(_, _, end)| end)
    }

    pub fn widest<S: AsRef<str>>(self, texts: impl IntoIterator<Item = S>) -> f64 {
        let widths = texts
            .into_iter()
            .map(|text| self.width(&clean(text.as_ref())));
        widths.fold(0.0, f64::max)
    }

    /// `text` on one line, less its end if it is too wide. What is kept is never joined to a later
    /// part, which could spell another name.
    pub fn shorten(self, text: &str, width: f64) -> String {
        let text = clean(text);
        if self.width(&text) <= width {
            return text;
        }
        let mut kept = self.start_within(&text, width - self.width("…")).to_owned();
        kept.push('…');
        while self.width(&kept) > width && kept.pop().is_some() {}
        kept
    }

    /// `text` on at most `most` lines. A word too wide for one goes on in the next.
    pub fn wrap(self, text: &str, width: f64, most: usize) -> Vec<String> {
        let mut lines = Vec::new();
        for line in wrap(&clean(text), |line| self.width(line) <= width) {
            let mut rest = line.as_str();
            while !rest.is_empty() {
                let mut start = self.start_within(rest, width);
                if start.len() < rest.len() {
                    start = start.rfind('-').map_or(start, |hyphen| &start[..=hyphen]);
                }
                if start.is_empty() {
                    break;
                }
                lines.push(start.to_owned());
                rest = &rest[start.len()..];
            }
        }
        if lines.len() > most {
            let rest = lines.split_off(most - 1);
            lines.push(self.shorten(&rest.join(" "), width));
        }
        lines
    }

    /// As much of the start of `text` as fits.
    fn start_within(self, text: &str, width: f64) -> &str {
        let mut letters = text.char_indices().zip(self.glyphs(text));
        let beyond = letters.find(|&(_, (.., end))| end > width);
        beyond.map_or(text, |((at, _), _)| &text[..at])
    }

    /// Whether it has every letter, and none is of a script that is written from right to left.
    pub fn can_set(self, text: &str) -> bool {
        text.chars().all(|letter| {
            let right_to_left = matches!(letter, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}');
            !right_to_left && self.face().glyph_id(letter) != GlyphId(0)
        })
    }

    /// Gives the coverage of each pixel of `text`, counted from the start of its baseline.
    pub fn rasterise(self, text: &str, mut cover: impl FnMut(i32, i32, f32)) {
        let face = self.face();
        let height = (f64::from(face.height_unscaled()) * self.per_unit()) as f32;
        for (id, start, _) in self.glyphs(text) {
            let glyph = id.with_scale_and_position(height, point(start as f32, 0.0));
            if let Some(outline) = face.outline_glyph(glyph) {
                let corner = outline.px_bounds().min;
                let (left, top) = (corner.x as i32, corner.y as i32);
                outline.draw(|x, y, coverage| cover(left + x as i32, top + y as i32, coverage));
            }
        }
    }

    /// Each glyph, with where it starts and ends.
    fn glyphs(self, text: &str) -> impl Iterator<Item = (GlyphId, f64, f64)> {
        let (face, per_unit) = (self.face(), self.per_unit());
        let (mut pen, mut previous) = (0.0, None);
        text.chars().map(move |letter| {
            let id = face.glyph_id(letter);
            let kern = previous.map_or(0.0, |previous| face.kern_unscaled(previous, id));
            let start = pen + f64::from(kern) * per_unit;
            // A browser finds what DejaVu lacks in another font, where it is about an em wide.
            let advance = match id {
                GlyphId(0) => self.size * 1.1,
                _ => f64::from(face.h_advance_unscaled(id)) * per_unit,
            };
            (pen, previous) = (start + advance, Some(id));
            (id, start, pen)
        })
    }

    fn face(self) -> &'static FontRef<'static> {
        &FACES[usize::from(self.bold)]
    }

    fn per_unit(self) -> f64 {
        self.size / f64::from(self.face().units_per_em().unwrap_or(2048.0))
    }
}

fn clean(text: &str) -> String {
    printable(&text.chars().take(MOST_CHARACTERS).collect::<String>())
}
