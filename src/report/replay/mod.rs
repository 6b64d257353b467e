//! One battle, as text, as JSON and as a page that plays it.

mod page;

use serde::Serialize;

use super::format::printable;
use super::{Column, Report, Shown, Snippet, Table};
use crate::replay::{Board, Event, Level, Replay};
use crate::side::{PerSide, Side};
use crate::text::say;

/// A battle, with what it takes to say which one it is.
#[derive(Clone, Debug)]
pub struct Playback {
    pub name: String,
    pub context: String,
    pub sides: PerSide<String>,
    pub seed: u64,
    pub battle: u64,
    pub replay: Replay,
}

/// A side is its place in `sides`.
#[derive(Serialize)]
struct Json<'a> {
    battle: u64,
    winner: Option<usize>,
    turns: u32,
    activations: u32,
    acted_first: usize,
    survivors: [u32; 2],
    sides: &'a [String; 2],
    board: &'a Board,
    figures: Vec<FigureJson<'a>>,
    events: &'a [Event],
}

#[derive(Serialize)]
struct FigureJson<'a> {
    name: &'a str,
    side: usize,
    profile: &'a str,
}

impl Playback {
    pub fn into_report(self) -> Report {
        let Replay {
            outcome,
            board,
            figures,
            events,
            ..
        } = &self.replay;
        let mut report = Report::new(self.title(), self.provenance());
        report.verdict = self.result();
        if self.replay.is_shortened() {
            report.notes.push(say!("replay-shortened"));
        }
        let figures = figures.iter().map(|figure| FigureJson {
            name: &figure.name,
            side: figure.side as usize,
            profile: &figure.profile,
        });
        report.add_json(Json {
            battle: self.battle,
            winner: outcome.winner.map(|side| side as usize),
            turns: outcome.turns,
            activations: outcome.activations,
            acted_first: outcome.acted_first as usize,
            survivors: outcome.survivors.0,
            sides: &self.sides.0,
            board,
            figures: figures.collect(),
            events,
        });
        let mut add = |title, text| report.snippets.push(Snippet { title, text });
        add(say!("heading-figures"), self.cast());
        if let Board::Square { rows, objectives } = board {
            let key = say!("replay-map") + &objectives.key();
            add(key, ruled(&objectives.drawn_on(rows)));
        }
        add(say!("replay-log"), self.log());
        report.tables.push(self.events());
        report.page = Some(self.page(None));
        report
    }

    fn title(&self) -> String {
        say!(
            "replay-title",
            name = self.name,
            battle = self.battle.to_string()
        )
    }

    fn provenance(&self) -> String {
        say!(
            "replay-provenance",
            context = self.context,
            seed = self.seed.to_string()
        )
    }

    fn result(&self) -> String {
        let outcome = &self.replay.outcome;
        let length = match self.replay.board {
            Board::Square { .. } => say!("match-turns", count = outcome.turns),
            Board::Hex { .. } => say!("match-rounds", count = outcome.turns),
        };
        let how = self.replay.decided_by.as_ref();
        let Some(side) = outcome.winner else {
            return match how {
                Some(how) => say!("replay-draw-by", length, how),
                None => say!("replay-draw", length),
            };
        };
        let survivors = self.survivors(side);
        let side = &self.sides[side];
        match how {
            Some(how) => say!("replay-victory-by", side, length, survivors, how),
            None => say!("replay-victory", side, length, survivors),
        }
    }

    fn survivors(&self, side: Side) -> String {
        let absent = self.replay.never_arrived(side);
        let count = self.replay.outcome.survivors[side].saturating_sub(absent);
        let survivors = say!("replay-survivors", count);
        match (self.replay.escaped(side), absent) {
            (0, 0) => survivors,
            (0, _) => say!("replay-and-absent", survivors, absent),
            (escaped, 0) => say!("replay-and-escaped", survivors, escaped),
            (escaped, _) => say!("replay-and-both", survivors, escaped, absent),
        }
    }

    fn cast(&self) -> String {
        let mut lines = Vec::new();
        for side in Side::BOTH {
            lines.push(printable(&self.sides[side]));
            let figures = self
                .replay
                .figures
                .iter()
                .filter(|figure| figure.side == side);
            lines.extend(
                figures.map(|figure| printable(&format!("  {}: {}", figure.name, figure.profile))),
            );
        }
        lines.join("\n")
    }

    fn log(&self) -> String {
        let lines = self.replay.events.iter().map(|event| {
            let indent = match event.level {
                Level::Turn => "\n",
                Level::Activation => "  ",
                Level::Roll => "    ",
            };
            format!("{indent}{}\n", printable(&event.text))
        });
        lines.collect::<String>().trim_matches('\n').to_owned()
    }

    fn events(&self) -> Table {
        let columns = [
            Column::count("event", ""),
            Column::count("turn", ""),
            Column::text("type", ""),
            Column::text("text", ""),
        ];
        let mut table = Table::new("events", "", columns).shown(Shown::Csv);
        for (index, event) in self.replay.events.iter().enumerate() {
            let kind = event.facts.get("type").and_then(|kind| kind.as_str());
            table.push([
                index.into(),
                event.turn.into(),
                kind.into(),
                (&event.text).into(),
            ]);
        }
        table
    }
}

/// A map with its columns and rows numbered.
fn ruled(rows: &[String]) -> String {
    let width = rows.first().map_or(0, String::len);
    let ruler: String = (0..width).step_by(5).map(|x| format!("{x:<5}")).collect();
    let rows = rows
        .iter()
        .enumerate()
        .map(|(y, row)| format!("\n{y:>4} {row}"));
    format!("     {}{}", ruler.trim_end(), rows.collect::<String>())
}
