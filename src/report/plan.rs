//! A table or an arena as it is set up, drawn for paper. It reads in black and white.

use maud::{Markup, html};

use super::format::printable;
use crate::replay::Place;
use crate::side::{PerSide, Side};
use crate::text::say;

/// The width of a square or a hex, in the units of the drawing.
const SIZE: f64 = 10.0;
/// The distance between rows of hexes, as a share of their width.
const HEX_ROW: f64 = 0.866;
/// The inches between the lines of the grid.
const GRID: usize = 6;

pub struct Plan {
    /// Whether a place is a hex's `[q, r]`, and not a square's `[x, y]` in inches.
    pub hexes: bool,
    /// Every square or hex.
    pub spots: Vec<Spot>,
    pub tokens: Vec<Token>,
    pub sides: PerSide<String>,
    pub caption: String,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Spot {
    pub at: Place,
    pub ground: Ground,
    /// The side that deploys here.
    pub zone: Option<Side>,
    pub goal: Option<Goal>,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Ground {
    #[default]
    Open,
    Rough,
    Obstacle,
    Solid,
    Pit,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Goal {
    Exit,
    Marker,
    NearMarker,
}

/// A figure of a side, or some other thing, that starts in a fixed place.
pub struct Token {
    pub at: Place,
    pub side: Option<Side>,
    pub number: usize,
}

impl Plan {
    pub(super) fn figure(&self) -> Markup {
        let centres = Vec::from_iter(self.spots.iter().map(|spot| self.centre(spot.at)));
        let extent = |axis: usize| {
            let all = || centres.iter().map(move |centre| centre[axis]);
            let low = all().fold(f64::MAX, f64::min) - SIZE / 2.0;
            (low, all().fold(f64::MIN, f64::max) + SIZE / 2.0 - low)
        };
        let (left, width) = extent(0);
        let (top, height) = extent(1);
        // Text is the same size on paper, whatever the size of the table.
        let font = (width / 55.0).max(height / 38.0);
        let margin = 2.0 * font;
        let view = [
            left - margin,
            top - margin,
            width + 2.0 * margin,
            height + 1.5 * margin,
        ];
        html! {
            figure.plan {
                svg viewBox=(view.map(|n| format!("{n:.1}")).join(" ")) font-size=(format!("{font:.1}")) role="img" aria-label=(self.caption) {
                    @for spot in &self.spots { (self.spot(spot)) }
                    @if !self.hexes { (grid(width, height, font)) }
                    @for side in Side::BOTH { (self.zone_name(side)) }
                    @for token in &self.tokens { (self.token(token)) }
                }
                figcaption { (self.key()) (self.caption) }
            }
        }
    }

    fn centre(&self, at: Place) -> [f64; 2] {
        let [x, y] = at.map(f64::from);
        if self.hexes {
            [
                (x + y / 2.0) * SIZE,
                (y * HEX_ROW * SIZE * 100.0).round() / 100.0,
            ]
        } else {
            [(x + 0.5) * SIZE, (y + 0.5) * SIZE]
        }
    }

    fn spot(&self, spot: &Spot) -> Markup {
        let [x, y] = self.centre(spot.at);
        let shape = |class: &str, outline: &str| html! { path class=(class) d={ "M" (x) " " (y) (outline) } {} };
        let whole = |class: &str| {
            let square = "m-5-5h10v10h-10z";
            let hex = "m0-5.77l5 2.88v5.78l-5 2.88l-5-2.88v-5.78z";
            shape(class, if self.hexes { hex } else { square })
        };
        html! {
            @if let Some(side) = spot.zone { (whole(&format!("zone side-{}", side.number()))) }
            @if spot.goal == Some(Goal::NearMarker) { (whole("near")) }
            @match spot.ground {
                Ground::Open => {}
                Ground::Solid | Ground::Pit => { (whole("solid")) }
                Ground::Obstacle => { (shape("obstacle", "m-3.5-3.5h7v7h-7z")) }
                Ground::Rough => { (shape("rough", "m-4 0q2-3 4 0t4 0")) }
            }
            @match spot.goal {
                Some(Goal::Exit) => { (shape("goal", "m-3.5 0l3.5-4l3.5 4l-3.5 4z")) }
                Some(Goal::Marker) => { circle.goal cx=(x) cy=(y) r="4.5" {} }
                _ => {}
            }
            @if self.hexes { (whole("grid")) }
        }
    }

    /// The side's name, in the middle of its zone.
    fn zone_name(&self, side: Side) -> Markup {
        let zone = self.spots.iter().filter(|spot| spot.zone == Some(side));
        let centres = Vec::from_iter(zone.map(|spot| self.centre(spot.at)));
        let mean = |axis: usize| {
            let sum: f64 = centres.iter().map(|centre| centre[axis]).sum();
            format!("{:.1}", sum / centres.len() as f64)
        };
        html! {
            @if !centres.is_empty() {
                text.name x=(mean(0)) y=(mean(1)) { (printable(&self.sides[side])) }
            }
        }
    }

    fn token(&self, token: &Token) -> Markup {
        let [x, y] = self.centre(token.at);
        let side = token.side.map_or(0, Side::number);
        html! {
            circle class={ "token side-" (side) } cx=(x) cy=(y) r="5" {}
            text.number x=(x) y=(y) { (token.number) }
        }
    }

    /// A sample of each thing that the plan has.
    fn key(&self) -> Markup {
        let has_ground = |ground| self.spots.iter().any(|spot| spot.ground == ground);
        let mut samples = Vec::new();
        for side in Side::BOTH {
            let zone = Some(side);
            if self.spots.iter().any(|spot| spot.zone == zone) {
                let name = say!("map-zone", side = self.sides[side]);
                samples.push((
                    Spot {
                        zone,
                        ..Spot::default()
                    },
                    name,
                ));
            }
        }
        for (ground, name) in [
            (Ground::Solid, say!("map-solid")),
            (Ground::Pit, say!("map-pit")),
            (Ground::Obstacle, say!("map-obstacle")),
            (Ground::Rough, say!("map-rough")),
        ] {
            if has_ground(ground) {
                samples.push((
                    Spot {
                        ground,
                        ..Spot::default()
                    },
                    name,
                ));
            }
        }
        for (goal, name) in [
            (Some(Goal::Exit), say!("map-exit")),
            (Some(Goal::Marker), say!("map-marker")),
            (Some(Goal::NearMarker), say!("map-near-marker")),
        ] {
            if self.spots.iter().any(|spot| spot.goal == goal) {
                samples.push((
                    Spot {
                        goal,
                        ..Spot::default()
                    },
                    name,
                ));
            }
        }
        let [x, y] = self.centre([0, 0]).map(|centre| centre - 6.0);
        html! {
            @for (spot, name) in &samples {
                span { svg viewBox={ (x) " " (y) " 12 12" } { (self.spot(spot)) } (printable(name)) }
            }
        }
    }
}

/// The table's edge, and lines across it that are numbered in inches.
fn grid(width: f64, height: f64, font: f64) -> Markup {
    let lines = |length: f64| {
        let inches = (0..=(length / SIZE) as usize).step_by(GRID);
        inches.map(|inches| (inches, inches as f64 * SIZE))
    };
    let outside = format!("{:.1}", -font);
    html! {
        @for (inches, x) in lines(width) {
            path.grid d={ "M" (x) " 0v" (height) } {}
            text x=(x) y=(outside) { (inches) }
        }
        @for (inches, y) in lines(height) {
            path.grid d={ "M0 " (y) "h" (width) } {}
            text x=(outside) y=(y) { (inches) }
        }
        rect.edge width=(width) height=(height) {}
    }
}
