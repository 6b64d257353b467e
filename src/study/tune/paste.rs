//! A plan as TOML for the user's own file.

use super::Question;
use super::plan::Tuned;
use crate::error::{Error, Result};
use crate::input::Override;

pub struct Paste {
    /// Where it goes.
    pub how: String,
    pub text: String,
}

/// The troop's own table if changing that gives the very match that was fought, and otherwise the
/// whole side: the troop may be on both sides, or others may be based on it.
pub fn toml(question: &Question, tuned: &Tuned) -> Result<Paste> {
    match question.subject.troop() {
        Some(troop) if same_through_troop(question, tuned, troop) => Ok(troop_table(tuned, troop)),
        _ => whole_side(question, tuned),
    }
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

fn troop_table(tuned: &Tuned, troop: &str) -> Paste {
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
    Paste {
        how: "paste into the scenario, or copy to the troop's row of your roster".to_owned(),
        text: format!("[troops.{name}]\n{}", lines.collect::<String>()),
    }
}

fn whole_side(question: &Question, tuned: &Tuned) -> Result<Paste> {
    let unreadable = || Error::fault("the tuned scenario could not be written as TOML");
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
    Ok(Paste {
        how: format!("paste into the scenario in place of side {}", place + 1),
        text: format!("[[side]]\n{}", lines.collect::<String>()),
    })
}
