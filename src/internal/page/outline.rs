//! A match laid out for the page's pickers.

use serde::Serialize;

use super::data::Command;
use crate::error::Result;
use crate::input::Entry;

/// Every `setting` of a MATCH with its flags, as `study.toml` has them, each side's `entries`, and
/// the `slowdown` of a battle by its sides' play.
pub fn outline(command: Command) -> Result<Outline> {
    let draft = command.draft()?;
    let entry = |entry: Entry| {
        let mut keys = entry.own.iter().map(|node| &*node.key);
        OutlineEntry {
            plain: keys.all(|key| ["troop", "count", "points", "with"].contains(&key)),
            troop: entry.kind().to_owned(),
            count: entry.figures(),
            gear: entry.gear,
        }
    };
    let pace = draft.resolve().map(|scenario| scenario.setup.pace());
    Ok(Outline {
        settings: draft.to_table()?,
        entries: (draft.entries()?.0).map(|side| side.into_iter().map(entry).collect()),
        slowdown: pace.unwrap_or_default().slowdown(),
    })
}

#[derive(Serialize)]
pub struct Outline {
    settings: toml::Table,
    entries: [Vec<OutlineEntry>; 2],
    slowdown: u64,
}

#[derive(Serialize)]
struct OutlineEntry {
    troop: String,
    count: usize,
    gear: Vec<String>,
    /// Whether a force could say all of it.
    plain: bool,
}
