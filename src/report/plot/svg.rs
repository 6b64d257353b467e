//! Writes a canvas as SVG, which takes its dark colours on a dark screen.

use maud::{Markup, html};

use super::canvas::{Anchor, BAND_OPACITY, Canvas, Label, OUTLINE_WIDTH, Rect, Shape, Spot};
use super::font::FAMILY;
use super::palette::{Colour, PAPER};

/// Smoothed edges would leave a seam between two cells that touch.
const STYLE: &str = ".plot rect{shape-rendering:crispEdges}\
    @media screen and (prefers-color-scheme:dark){\
    .plot .filled{fill:var(--dark)}.plot .stroked{stroke:var(--dark)}}";

impl Canvas {
    pub fn svg(&self) -> String {
        let (width, height) = self.size();
        let paper = [(Shape::Fill(Rect::sized((0.0, 0.0), width, height)), PAPER)];
        let runs = self
            .shapes
            .chunk_by(|a, b| a.1 == b.1 && is_stroked(&a.0) == is_stroked(&b.0));
        let svg = html! {
            svg.plot width=(width) height=(height) viewBox={ "0 0 " (width) " " (height) } font-family=(FAMILY) xmlns="http://www.w3.org/2000/svg" {
                style { (STYLE) }
                (group(&paper))
                @for run in runs { (group(run)) }
            }
        };
        svg.into_string()
    }
}

fn is_stroked(shape: &Shape) -> bool {
    matches!(shape, Shape::Outline(_) | Shape::Line { .. })
}

/// Some shapes that are painted alike.
fn group(shapes: &[(Shape, Colour)]) -> Markup {
    let (first, Colour { light, dark }) = &shapes[0];
    let shapes = html! { @for (shape, _) in shapes { (element(shape)) } };
    html! {
        @if is_stroked(first) {
            g.stroked fill="none" stroke=(light) style={ "--dark:" (dark) } { (shapes) }
        } @else {
            g.filled fill=(light) style={ "--dark:" (dark) } { (shapes) }
        }
    }
}

fn element(shape: &Shape) -> Markup {
    match *shape {
        Shape::Fill(rect) => rectangle(rect, None),
        Shape::Outline(rect) => rectangle(rect, Some(OUTLINE_WIDTH)),
        Shape::Line { from, to, width } => {
            html! { path d=(path(&[from, to])) stroke-width=(width) {} }
        }
        Shape::Band(ref outline) => html! { path d=(path(outline)) opacity=(BAND_OPACITY) {} },
        Shape::Dot { at, radius } => {
            html! { circle cx=(round(at.0)) cy=(round(at.1)) r=(radius) {} }
        }
        Shape::Label(ref label) => text(label),
    }
}

fn rectangle(rect: Rect, stroke: Option<f64>) -> Markup {
    let [left, top, right, bottom] = [rect.left, rect.top, rect.right, rect.bottom].map(round);
    html! { rect x=(left) y=(top) width=(right - left) height=(bottom - top) stroke-width=[stroke] {} }
}

fn path(spots: &[Spot]) -> String {
    let spots = spots
        .iter()
        .map(|&(x, y)| format!("{},{}", round(x), round(y)));
    format!("M{}", Vec::from_iter(spots).join(" "))
}

fn text(label: &Label) -> Markup {
    let (x, y) = label.at;
    let drop = label.font.baseline();
    let (anchor, at) = match label.anchor {
        Anchor::Start => (None, [x, y + drop]),
        Anchor::Middle => (Some("middle"), [x, y + drop]),
        Anchor::End => (Some("end"), [x, y + drop]),
        Anchor::Hanging => (Some("end"), [x + drop, y]),
    };
    let [x, y] = at.map(round);
    let turn = (label.anchor == Anchor::Hanging).then(|| format!("rotate(-90 {x} {y})"));
    let weight = label.font.bold.then_some("bold");
    html! {
        text x=(x) y=(y) font-size=(label.font.size) font-weight=[weight] text-anchor=[anchor] transform=[turn] { (label.text) }
    }
}

/// To a quarter of a pixel, which is short to write and exact to subtract.
fn round(length: f64) -> f64 {
    f64::from((length * 4.0).round() as i32) / 4.0
}
