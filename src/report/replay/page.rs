//! The page that plays a battle. The log is plain HTML; the script draws the board beside it.

use maud::{Markup, PreEscaped, html};
use serde::Serialize;

use super::Playback;
use crate::replay::{Board, Level, Mark};
use crate::report::format::printable;
use crate::report::html::page;
use crate::report::json;
use crate::side::Side;
use crate::text::say;

/// What the script reads.
#[derive(Serialize)]
struct Data<'a> {
    board: &'a Board,
    figures: Vec<Counter>,
    /// The last line of deployment.
    start: usize,
    /// For each line.
    marks: Vec<&'a [Mark]>,
    words: Words,
}

/// What the script writes.
#[derive(Serialize)]
struct Words {
    play: String,
    pause: String,
    close_up: String,
    whole_table: String,
    miss: String,
    at: String,
    to_come: String,
    out: String,
    escaped: String,
    fled: String,
}

impl Words {
    fn new() -> Self {
        Self {
            play: say!("replay-play"),
            pause: say!("replay-pause"),
            close_up: say!("replay-close-up"),
            whole_table: say!("replay-whole-table"),
            miss: say!("replay-miss"),
            at: say!("replay-at"),
            to_come: say!("replay-to-come"),
            out: say!("replay-out"),
            escaped: say!("replay-escaped"),
            fled: say!("replay-fled"),
        }
    }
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
                    @if let Some(report) = report { a #report href=(report) { "‹ " (say!("report-back")) } }
                    h1 { (printable(&self.title())) }
                    p.context {
                        strong { (printable(&self.result())) }
                        @if self.replay.is_shortened() { " " (say!("replay-shortened")) }
                    }
                }
                section #stage {
                    svg #board role="img" aria-label=(say!("replay-board")) {}
                    div #under {
                        output #place { (say!("replay-tap")) }
                        button #zoom { (say!("replay-close-up")) }
                    }
                }
                (controls())
                ol #log tabindex="0" aria-label=(say!("replay-log")) {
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
                        @if !objectives.exits.is_empty() { span { i.exit {} (say!("map-exit")) } }
                        @if !objectives.markers.is_empty() { span { i.reach {} "◆ " (say!("replay-marker")) } }
                        @if objectives.target.is_some() { span { i.target {} (say!("narrate-role-target")) } }
                        span { i.solid {} (say!("map-solid")) }
                        span { i.obstacle {} (say!("map-obstacle")) }
                        span { i.rough {} (say!("map-rough")) }
                        span { i.blast {} (say!("replay-blast")) }
                        span { i.flag {} (say!("replay-flag")) }
                        span { i.hit.power {} (say!("replay-power")) }
                    }
                    Board::Hex { pits, .. } => {
                        @if !pits.is_empty() { span { i.pit {} (say!("map-pit")) } }
                        span { "➤ " (say!("replay-facing")) }
                        span { i.health {} (say!("replay-endurance")) }
                        span { "◆ " (say!("replay-floor")) }
                    }
                }
                span { i.halo {} (say!("replay-acting")) }
                span { i.trail {} (say!("replay-move")) }
                span { i.hit {} (say!("replay-hit")) }
                span { i.miss {} (say!("replay-miss")) }
                span { "× " (say!("replay-out")) }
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
            words: Words::new(),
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
    let button = |id, title: String, face| html! { button id=(id) title=(title) aria-label=(title) { (face) } };
    html! {
        div #controls {
            (button("previous-turn", say!("replay-previous-turn"), "«"))
            (button("back", say!("replay-back"), "‹"))
            button #play title=(say!("replay-play-or-pause")) { (say!("replay-play")) }
            (button("forward", say!("replay-forward"), "›"))
            (button("next-turn", say!("replay-next-turn"), "»"))
            input #slider type="range" min="0" aria-label=(say!("replay-line"));
            select #speed aria-label=(say!("replay-speed")) {
                option value="1200" { (say!("replay-slow")) }
                option value="500" selected { (say!("replay-normal")) }
                option value="120" { (say!("replay-fast")) }
            }
        }
    }
}
