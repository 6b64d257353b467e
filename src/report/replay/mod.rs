//! One battle, as text, as JSON and as a page that plays it.

mod page;

use serde::Serialize;

use super::format::{counted, printable};
use super::{Column, Report, Shown, Snippet, Table};
use crate::replay::{Board, Event, Level, Replay};
use crate::side::{PerSide, Side};

const SHORTENED: &str = "The battle is too long to tell whole, so the log skips to its end.";

/// A battle, with what it takes to say which one it is.
#[derive(Clone, Debug)]
pub struct Playback {
    pub name: String,
    pub context: String,
    pub sides: PerSide<String>,
    /// What the game calls a turn.
    pub turn: &'static str,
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
            report.notes.push(SHORTENED.to_owned());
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
        let mut add = |title: &str, text| {
            report.snippets.push(Snippet {
                title: title.to_owned(),
                text,
            })
        };
        add("Figures", self.cast());
        if let Board::Square { rows, objectives } = board {
            add(
                &format!(
                    "Table: [x, y] from the top left; # solid, o obstacle, ~ rough{}",
                    objectives.key()
                ),
                ruled(&objectives.drawn_on(rows)),
            );
        }
        add("Log", self.log());
        report.tables.push(self.events());
        report.page = Some(self.page(None));
        report
    }

    fn title(&self) -> String {
        format!("{}: battle {}", self.name, self.battle)
    }

    fn provenance(&self) -> String {
        format!("{}; seed {}", self.context, self.seed)
    }

    fn result(&self) -> String {
        let outcome = &self.replay.outcome;
        let length = counted(outcome.turns.into(), self.turn);
        let how = self
            .replay
            .decided_by
            .as_ref()
            .map(|how| format!(": {how}"));
        match outcome.winner {
            Some(side) => {
                let absent = self.replay.never_arrived(side);
                let present = outcome.survivors[side].saturating_sub(absent);
                let mut survivors = counted(present.into(), "survivor");
                match (self.replay.escaped(side), absent) {
                    (0, 0) => {}
                    (0, _) => survivors += &format!(" on the table and {absent} who never arrived"),
                    (escaped, 0) => survivors += &format!(" ({escaped} off the table)"),
                    (escaped, _) => {
                        survivors +=
                            &format!(" ({escaped} off the table) and {absent} who never arrived")
                    }
                }
                let (name, how) = (&self.sides[side], how.unwrap_or_default());
                format!("Victory for {name} in {length}, with {survivors}{how}.")
            }
            None => match how {
                Some(how) => format!("A draw after {length}{how}."),
                None => format!("A draw, counted as {length}."),
            },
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
            Column::count("event", "Event"),
            Column::count("turn", "Turn"),
            Column::text("type", "Type"),
            Column::text("text", "Text"),
        ];
        let mut table = Table::new("events", "Events", columns).shown(Shown::Csv);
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
