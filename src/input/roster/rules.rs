//! A sheet's columns of traits, tags, tactics and the making of armies.
//!
//! A sheet made for another game has such columns too, and may have anything in them. So they do
//! not decide what a table or a row is, and no cell in them stops it from being read.

use crate::input::mention::{joined_parts, phrases, without_remarks};
use crate::input::names::quoted;
use crate::input::schema::skirmish::{TACTICS, WEAPON_TRAITS};
use crate::input::schema::{ARMY_COLUMNS, Column, Holds, OPTIONS, Section, TRAITS};
use crate::input::skirmish::tactics;
use crate::input::value::{Fields, Node};
use crate::scenario::Rules;
use crate::skirmish::keys::{self, InWestern};

/// Folded headings of a column of traits, or of the names in a table that defines them.
const TRAIT_WORDS: &str = "trait traits rule rules special special-rule special-rules ability abilities \
    rasgo rasgos regla reglas especial regla-especial reglas-especiales habilidad habilidades";

pub fn says_traits(word: &str) -> bool {
    TRAIT_WORDS.split(' ').any(|other| other == word)
}

/// Whether `key` is one of these columns in a table of troops or weapons.
pub fn is_loose(key: &str, section: &Section) -> bool {
    let is_rule = is_list(key) || WEAPON_TRAITS.iter().any(|column| column.key == key);
    is_of_armies(key) || (is_rule && section.key != TRAITS && section.column(TRAITS).is_some())
}

pub fn is_of_armies(key: &str) -> bool {
    ARMY_COLUMNS.iter().any(|column| column.key == key)
}

/// Whether several columns may give `key`, and are then read together.
pub fn is_list(key: &str) -> bool {
    [TRAITS, "tags", TACTICS, OPTIONS].contains(&key)
}

/// The key of a folded heading that only a sheet may use.
pub fn column(word: &str, section: &Section) -> Option<&'static str> {
    let traits = section.column(TRAITS)?;
    if says_traits(word) {
        Some(traits)
    } else {
        tactic(word).and(section.column(TACTICS))
    }
}

/// The one tactic that a folded heading names: `deploy`, `tactics.move`, `tactica-carga`.
fn tactic(word: &str) -> Option<&'static str> {
    match word.split_once(['.', '-']) {
        Some((TACTICS | "tactic" | "tactica" | "tacticas", key)) => tactics::key(key),
        _ => tactics::key(word),
    }
}

/// Adds a cell under a folded `heading` to its row's keys.
pub fn add(fields: &mut Fields, cell: &Node, heading: &str, notes: &mut Vec<String>) {
    let text = cell.text().unwrap_or_default();
    match fields.get(&cell.key) {
        _ if &*cell.key == TACTICS => add_tactics(fields, cell, heading, notes),
        Some(first) if is_list(&cell.key) => {
            fields.set(first.holding(format!("{}\n{text}", first.text().unwrap_or_default())));
        }
        Some(_) => {}
        None => fields.set(cell.clone()),
    }
}

fn add_tactics(fields: &mut Fields, cell: &Node, heading: &str, notes: &mut Vec<String>) {
    let text = cell
        .unless_none()
        .and_then(|cell| cell.text().ok())
        .unwrap_or_default();
    let read = |phrase: &String| tactics::from_phrase(phrase, tactic(heading));
    let Some(pairs) = phrases(&text).iter().map(read).collect::<Option<Vec<_>>>() else {
        return notes.push(cell.origin.note(format!(
            "the tactics {} are not played; write them like \"charge never, move hold, deploy back\".",
            quoted(&text)
        )));
    };
    for (key, value) in pairs {
        fields.merge(&cell.holding(Fields::from_iter([Node::new(key, value, &cell.origin)])));
    }
}

/// Takes words such as `Héroe` or `Ignores cover` from among the traits, and sets those keys.
pub fn move_switches(fields: &mut Fields, section: &Section, rules: Rules) {
    let Some(cell) = fields
        .get(TRAITS)
        .filter(|_| is_loose(TRAITS, section))
        .cloned()
    else {
        return;
    };
    let is_refused = |key: &str| {
        let mut all = keys::TROOP.iter().filter(|_| rules == Rules::SixBalazos);
        all.any(|other| other.name == key && matches!(other.in_western, InWestern::Refused(_)))
    };
    let switch = |phrase: &String| {
        let key = section.column(&without_remarks(phrase).0)?;
        let is_switch = |column: &&Column| matches!(column, Column { holds: Holds::Flag, key: own, .. } if *own == key);
        (section.columns.iter().find(is_switch)).and((!is_refused(key)).then_some(key))
    };
    let (mut kept, mut switches) = (Vec::new(), Vec::new());
    for phrase in phrases(&cell.text().unwrap_or_default()) {
        let (found, others): (Vec<_>, Vec<_>) = joined_parts(&phrase)
            .into_iter()
            .partition(|part| switch(part).is_some());
        switches.extend(found.iter().filter_map(switch));
        kept.extend(if found.is_empty() {
            vec![phrase]
        } else {
            others
        });
    }
    if !switches.is_empty() {
        (switches.into_iter()).for_each(|key| fields.set(Node::new(key, true, &cell.origin)));
        fields.remove(TRAITS);
        if !kept.is_empty() {
            fields.set(cell.holding(kept.join(", ")));
        }
    }
}
