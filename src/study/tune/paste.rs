//! A plan as TOML for the user's own file.

use super::Question;
use super::plan::Tuned;
use crate::error::{Error, Result};
use crate::input::Override;
use crate::text::say;

pub struct Paste {
    /// What it changes, and where it goes.
    pub title: String,
    pub text: String,
}

/// The troop's own table if changing that gives the very match that was fought, and otherwise the
/// whole side: the troop may be on both sides, or others may be based on it.
pub fn toml(question: &Question, tuned: &Tuned) -> Result<Paste> {
    let changes = tuned.plan.name(&question.subject.menu);
    Ok(match question.subject.troop() {
        Some(troop) if same_through_troop(question, tuned, troop) => Paste {
            title: say!("tune-paste-troop", changes),
            text: troop_table(tuned, troop),
        },
        _ => Paste {
            title: say!(
                "tune-paste-side",
                changes,
                side = question.subject.side().number()
            ),
            text: whole_side(question, tuned)?,
        },
    })
}

fn same_through_troop(question: &Question, tuned: &Tuned, troop: &str) -> bool {
    let keys = tuned.keys.iter();
    let overrides = keys.map(|(key, value)| Override::new(["troops", troop, key], value.clone()));
    let changed = question
        .unchanged
        .draft
        .with(&overrides.collect::<Vec<_>>());
    let scenario = changed.and_then(|draft| draft.resolve());
    scenario.is_ok_and(|scenario| scenario.setup == tuned.scenario.setup)
}

fn troop_table(tuned: &Tuned, troop: &str) -> String {
    let is_bare = troop
        .chars()
        .all(|c| c.is_ascii_alphanumeric() || "-_".contains(c));
    let name = if is_bare {
        troop.to_owned()
    } else {
        toml::Value::from(troop).to_string()
    };
    let lines = tuned
        .keys
        .iter()
        .map(|(key, value)| format!("{key} = {value}\n"));
    format!("[troops.{name}]\n{}", lines.collect::<String>())
}

fn whole_side(question: &Question, tuned: &Tuned) -> Result<String> {
    let unreadable = || Error::fault(say!("tune-unwritable"));
    let file: toml::Table = tuned.draft.to_toml()?.parse().map_err(|_| unreadable())?;
    let place = question.subject.side() as usize;
    let side = file
        .get("side")
        .and_then(|sides| sides.get(place)?.as_table());
    let lines = side
        .ok_or_else(unreadable)?
        .iter()
        .map(|(key, value)| match value.as_array() {
            Some(items) => {
                let items: String = items.iter().map(|item| format!("  {item},\n")).collect();
                format!("{key} = [\n{items}]\n")
            }
            None => format!("{key} = {value}\n"),
        });
    Ok(format!("[[side]]\n{}", lines.collect::<String>()))
}
