//! The page that plays a battle. The log is plain HTML; the script draws the board beside it.

use maud::{Markup, PreEscaped, html};
use serde::Serialize;

use super::{Playback, SHORTENED};
use crate::replay::{Board, Level, Mark};
use crate::report::format::printable;
use crate::report::html::page;
use crate::report::json;
use crate::side::Side;

/// What the script reads.
#[derive(Serialize)]
struct Data<'a> {
    board: &'a Board,
    figures: Vec<Counter>,
    /// The last line of deployment.
    start: usize,
    /// For each line.
    marks: Vec<&'a [Mark]>,
}

#[derive(Serialize)]
struct Counter {
    name: String,
    badge: String,
    side: usize,
}

impl Playback {
    /// `report` is the page to link back to.
    pub fn page(&self, report: Option<&str>) -> String {
        let body = html! {
            main {
                header {
                    @if let Some(report) = report { a #report href=(report) { "‹ Back to the report" } }
                    h1 { (printable(&self.title())) }
                    p.context {
                        strong { (printable(&self.result())) }
                        @if self.replay.is_shortened() { " " (SHORTENED) }
                    }
                }
                section #stage {
                    svg #board role="img" aria-label="The table, as it stands at the marked line of the log" {}
                    div #under {
                        output #place { "Tap a figure to name it." }
                        button #zoom { "Close up" }
                    }
                }
                (controls())
                ol #log tabindex="0" aria-label="Log" {
                    @for event in &self.replay.events {
                        li class=(class(event.level)) { (printable(&event.text)) }
                    }
                }
            }
            (self.key())
            p.context { (printable(&self.provenance())) }
            section #cast { @for side in Side::BOTH { (self.roster(side)) } }
            script #battle type="application/json" { (PreEscaped(self.data())) }
            script { (PreEscaped(concat!(include_str!("board.js"), include_str!("player.js")))) }
        };
        page(&self.title(), include_str!("replay.css"), body)
    }

    fn key(&self) -> Markup {
        html! {
            p #key {
                @for (side, name) in self.sides.iter() {
                    span { i class={ "disc side" (side as usize) } {} (printable(name)) }
                }
                @match &self.replay.board {
                    Board::Square { objectives, .. } => {
                        @if !objectives.exits.is_empty() { span { i.exit {} "exit" } }
                        @if !objectives.markers.is_empty() { span { i.reach {} "◆ marker, and the ground that counts for it" } }
                        @if objectives.target.is_some() { span { i.target {} "the target" } }
                        @for terrain in ["solid", "obstacle", "rough"] { span { i class=(terrain) {} (terrain) } }
                        span { i.blast {} "blast" }
                        span { i.flag {} "wounded, terrified, watching or out of ammunition" }
                        span { i.hit.power {} "psychic power" }
                    }
                    Board::Hex { pits, .. } => {
                        @if !pits.is_empty() { span { i.solid {} "pit" } }
                        span { "➤ facing" }
                        span { i.health {} "endurance left" }
                        span { "◆ on the floor" }
                    }
                }
                span { i.halo {} "acting" }
                span { i.trail {} "move" }
                span { i.hit {} "hit" }
                span { i.miss {} "miss" }
                span { "× out" }
            }
        }
    }

    fn roster(&self, side: Side) -> Markup {
        let figures = self.replay.figures.iter().enumerate();
        html! {
            div {
                h2 { (printable(&self.sides[side])) }
                ul {
                    @for (index, figure) in figures.filter(|(_, figure)| figure.side == side) {
                        li id={ "figure" (index) } {
                            b class={ "badge side" (side as usize) } { (printable(&figure.badge)) }
                            span { strong { (printable(&figure.name)) } " " em {} small { (printable(&figure.profile)) } }
                        }
                    }
                }
            }
        }
    }

    /// What the script needs, as JSON that cannot close its element.
    fn data(&self) -> String {
        let figures = self.replay.figures.iter().map(|figure| Counter {
            name: printable(&figure.name),
            badge: printable(&figure.badge),
            side: figure.side as usize,
        });
        let events = &self.replay.events;
        let data = json::value(Data {
            board: &self.replay.board,
            figures: figures.collect(),
            start: events
                .iter()
                .rposition(|event| event.turn == 0)
                .unwrap_or(0),
            marks: events.iter().map(|event| &event.marks[..]).collect(),
        });
        data.to_string().replace('<', "\\u003c")
    }
}

fn class(level: Level) -> &'static str {
    match level {
        Level::Turn => "turn",
        Level::Activation => "activation",
        Level::Roll => "roll",
    }
}

fn controls() -> Markup {
    let button =
        |id, title, face| html! { button id=(id) title=(title) aria-label=(title) { (face) } };
    html! {
        div #controls {
            (button("previous-turn", "Previous turn (Shift and left arrow)", "«"))
            (button("back", "Back one line (left arrow)", "‹"))
            button #play title="Play or pause (space)" { "Play" }
            (button("forward", "Forward one line (right arrow)", "›"))
            (button("next-turn", "Next turn (Shift and right arrow)", "»"))
            input #slider type="range" min="0" aria-label="Line of the log";
            select #speed aria-label="Speed" {
                option value="1200" { "slow" }
                option value="500" selected { "normal" }
                option value="120" { "fast" }
            }
        }
    }
}
