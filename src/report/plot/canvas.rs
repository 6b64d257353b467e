//! A list of shapes that grows down the page, in CSS pixels.

use super::font::Font;
use super::palette::Colour;

pub type Spot = (f64, f64);

pub const BAND_OPACITY: f64 = 0.2;
pub const OUTLINE_WIDTH: f64 = 0.7;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rect {
    pub left: f64,
    pub top: f64,
    pub right: f64,
    pub bottom: f64,
}

impl Rect {
    pub fn between(a: Spot, b: Spot) -> Self {
        Self {
            left: a.0.min(b.0),
            top: a.1.min(b.1),
            right: a.0.max(b.0),
            bottom: a.1.max(b.1),
        }
    }

    pub fn sized((left, top): Spot, width: f64, height: f64) -> Self {
        Self::between((left, top), (left + width, top + height))
    }

    pub fn around((x, y): Spot, width: f64, height: f64) -> Self {
        Self::sized((x - width / 2.0, y - height / 2.0), width, height)
    }

    pub fn width(self) -> f64 {
        self.right - self.left
    }

    pub fn height(self) -> f64 {
        self.bottom - self.top
    }

    pub fn centre(self) -> Spot {
        (
            self.left.midpoint(self.right),
            self.top.midpoint(self.bottom),
        )
    }

    /// Smaller by `margin` all round, or larger if it is negative.
    pub fn inset(self, margin: f64) -> Self {
        let shrunk = |length: f64| (length - 2.0 * margin).max(0.0);
        Self::around(self.centre(), shrunk(self.width()), shrunk(self.height()))
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.left < other.right
            && other.left < self.right
            && self.top < other.bottom
            && other.top < self.bottom
    }

    pub fn contains(self, other: Self) -> bool {
        self.left <= other.left
            && other.right <= self.right
            && self.top <= other.top
            && other.bottom <= self.bottom
    }
}

/// Which part of a line of text lies at its spot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Anchor {
    Start,
    Middle,
    End,
    /// Its end, with the line turned to read upwards.
    Hanging,
}

#[derive(Clone, Debug)]
pub struct Label {
    /// Already fitted by [`Font::shorten`] or [`Font::wrap`] if it is a user's.
    pub text: String,
    /// On the middle of the line's height.
    pub at: Spot,
    pub anchor: Anchor,
    pub font: Font,
}

impl Label {
    pub fn new(text: impl Into<String>, at: Spot, anchor: Anchor, font: Font) -> Self {
        Self {
            text: text.into(),
            at,
            anchor,
            font,
        }
    }

    pub fn bounds(&self) -> Rect {
        let ((x, y), length, height) = (self.at, self.font.width(&self.text), self.font.size);
        match self.anchor {
            Anchor::Start => Rect::around((x + length / 2.0, y), length, height),
            Anchor::Middle => Rect::around((x, y), length, height),
            Anchor::End => Rect::around((x - length / 2.0, y), length, height),
            Anchor::Hanging => Rect::around((x, y + length / 2.0), height, length),
        }
    }
}

#[derive(Clone, Debug)]
pub enum Shape {
    Fill(Rect),
    Outline(Rect),
    Line {
        from: Spot,
        to: Spot,
        width: f64,
    },
    /// A translucent polygon.
    Band(Vec<Spot>),
    Dot {
        at: Spot,
        radius: f64,
    },
    Label(Label),
}

#[derive(Clone, Debug)]
pub struct Canvas {
    /// Where the next block starts.
    pub y: f64,
    pub left: f64,
    pub right: f64,
    pub shapes: Vec<(Shape, Colour)>,
    width: f64,
    margin: f64,
}

impl Canvas {
    pub fn new(width: f64, margin: f64) -> Self {
        Self {
            y: margin,
            left: margin,
            right: width - margin,
            shapes: Vec::new(),
            width,
            margin,
        }
    }

    /// With its margins.
    pub fn size(&self) -> (f64, f64) {
        (self.width, (self.y + self.margin).ceil())
    }

    /// Between its margins.
    pub fn room(&self) -> f64 {
        self.right - self.left
    }

    pub fn skip(&mut self, height: f64) {
        self.y += height;
    }

    pub fn add(&mut self, shape: Shape, colour: Colour) {
        self.shapes.push((shape, colour));
    }

    pub fn fill(&mut self, rect: Rect, colour: Colour) {
        self.add(Shape::Fill(rect), colour);
    }

    pub fn line(&mut self, from: Spot, to: Spot, width: f64, colour: Colour) {
        self.add(Shape::Line { from, to, width }, colour);
    }

    pub fn dashes(&mut self, from: Spot, to: Spot, colour: Colour) {
        let (across, down) = (to.0 - from.0, to.1 - from.1);
        let dashes = ((across * across + down * down).sqrt() / 10.0).ceil();
        let along = |steps: f64| {
            (
                from.0 + across * steps / dashes,
                from.1 + down * steps / dashes,
            )
        };
        for dash in (0..dashes as u32).map(f64::from) {
            self.line(along(dash), along(dash + 0.6), 1.0, colour);
        }
    }

    pub fn dot(&mut self, at: Spot, radius: f64, colour: Colour) {
        self.add(Shape::Dot { at, radius }, colour);
    }

    pub fn label(&mut self, label: Label, colour: Colour) {
        if !label.text.is_empty() {
            self.add(Shape::Label(label), colour);
        }
    }

    pub fn text(&mut self, text: &str, at: Spot, anchor: Anchor, font: Font, colour: Colour) {
        self.label(Label::new(text, at, anchor, font), colour);
    }

    /// Lines that are together centred on the height of `at`.
    pub fn lines(
        &mut self,
        lines: &[String],
        at: Spot,
        anchor: Anchor,
        font: Font,
        colour: Colour,
    ) {
        let first = at.1 - font.line_height() * (lines.len() as f64 - 1.0) / 2.0;
        for (index, line) in lines.iter().enumerate() {
            let y = first + index as f64 * font.line_height();
            self.text(line, (at.0, y), anchor, font, colour);
        }
    }

    /// Wrapped text as the next block, anchored at `x`.
    pub fn block(&mut self, lines: &[String], x: f64, anchor: Anchor, font: Font, colour: Colour) {
        let height = lines.len() as f64 * font.line_height();
        self.lines(lines, (x, self.y + height / 2.0), anchor, font, colour);
        self.skip(height);
    }

    pub fn paragraph(&mut self, text: &str, font: Font, colour: Colour) {
        let lines = font.wrap(text, self.room(), 6);
        self.block(&lines, self.left, Anchor::Start, font, colour);
    }

    /// Draws panels two abreast where there is room, and otherwise one under another.
    pub fn panels<T>(&mut self, panels: &[T], mut draw: impl FnMut(&mut Self, &T)) {
        const GUTTER: f64 = 28.0;
        let (left, right) = (self.left, self.right);
        let abreast = if self.room() > 600.0 {
            panels.len().clamp(1, 2)
        } else {
            1
        };
        let pitch = (self.room() + GUTTER) / abreast as f64;
        for (index, row) in panels.chunks(abreast).enumerate() {
            let top = self.y + if index > 0 { GUTTER / 2.0 } else { 0.0 };
            let mut bottom = top;
            for (column, panel) in row.iter().enumerate() {
                self.left = left + pitch * column as f64;
                (self.right, self.y) = (self.left + pitch - GUTTER, top);
                draw(self, panel);
                bottom = bottom.max(self.y);
            }
            self.y = bottom;
        }
        (self.left, self.right) = (left, right);
    }
}
