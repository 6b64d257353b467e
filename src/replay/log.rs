//! Collects a battle's lines, in memory that does not grow with the battle.

use std::collections::BTreeMap;

use serde_json::Map;

use super::{Event, Level, Mark};
use crate::text::say;

/// The `type` of the line that stands for those left out.
pub const SHORTENED: &str = "shortened";
const MOST_LINES: usize = 50_000;
/// Of text and marks together, since names may be long.
const MOST_BYTES: usize = 5_000_000;

/// The start of a battle and its end, with one line in place of whatever did not fit between.
///
/// While it [is full](Self::is_full), a narrator need not put events into words.
#[derive(Debug, Default)]
pub struct Log {
    events: Vec<Event>,
    bytes: usize,
    gap: Gap,
    at_the_end: bool,
}

/// The lines that were left out.
#[derive(Debug, Default)]
struct Gap {
    lines: u64,
    turn: u32,
    /// The latest mark of each kind for each figure, in an order in which they can be drawn.
    marks: BTreeMap<(u8, usize), Mark>,
}

impl Log {
    pub fn is_full(&self) -> bool {
        !self.at_the_end && (self.events.len() >= MOST_LINES || self.bytes >= MOST_BYTES)
    }

    pub fn push(&mut self, event: Event) {
        self.bytes += weight(&event);
        self.events.push(event);
    }

    /// Counts a line, and remembers what it changes about a figure.
    pub fn leave_out(&mut self, turn: u32, marks: Vec<Mark>) {
        self.gap.lines += 1;
        self.gap.turn = turn;
        for mut mark in marks {
            let key = match &mut mark {
                Mark::Enter { figure, .. } => (0, *figure),
                Mark::Revive { figure, .. } => {
                    // Its last move and its fall no longer say where it is.
                    self.gap.marks.remove(&(2, *figure));
                    self.gap.marks.remove(&(4, *figure));
                    (1, *figure)
                }
                Mark::Move { figure, path } if !path.is_empty() => {
                    path.drain(..path.len() - 1);
                    (2, *figure)
                }
                Mark::Status { figure, .. } => (3, *figure),
                Mark::Out { figure } | Mark::Escape { figure } | Mark::Flee { figure } => {
                    (4, *figure)
                }
                _ => continue,
            };
            self.gap.marks.insert(key, mark);
        }
    }

    /// Removes the last line so that it can be told again, and gives its marks.
    pub fn take_back(&mut self) -> Vec<Mark> {
        if self.gap.lines > 0 {
            self.gap.lines -= 1;
            return Vec::new();
        }
        self.events.pop().map_or_else(Vec::new, |event| {
            self.bytes -= weight(&event);
            event.marks
        })
    }

    /// Makes room for the lines that close the battle.
    pub fn reach_the_end(&mut self) {
        self.at_the_end = true;
        let Gap { lines, turn, marks } = std::mem::take(&mut self.gap);
        if lines > 0 {
            self.events.push(Event {
                turn,
                level: Level::Turn,
                facts: Map::from_iter([
                    ("type".to_owned(), SHORTENED.into()),
                    ("lines".to_owned(), lines.into()),
                ]),
                text: say!("replay-gap", lines),
                marks: marks.into_values().collect(),
            });
        }
    }

    pub fn into_events(mut self) -> Vec<Event> {
        self.reach_the_end();
        self.events
    }
}

fn weight(event: &Event) -> usize {
    event.text.len() + serde_json::to_vec(&event.marks).map_or(0, |json| json.len())
}
