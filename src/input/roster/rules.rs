//! A sheet's columns of traits, tags, tactics and the making of armies.
//!
//! A sheet made for another game has such columns too, and may have anything in them. So they do
//! not decide what a table or a row is, and no cell in them stops it from being read.

use crate::error::Warning;
use crate::input::mention::{joined_parts, phrases, without_remarks};
use crate::input::names::quoted;
use crate::input::schema::skirmish::{TACTICS, WEAPON_TRAITS};
use crate::input::schema::{ARMY_COLUMNS, Column, Holds, OPTIONS, Section, TRAITS, WEAPONS};
use crate::input::skirmish::tactics;
use crate::input::value::{Fields, Node};
use crate::scenario::Rules;
use crate::skirmish::keys::{self, InWestern};
use crate::text::say;

/// Folded headings of a column of traits, or of the names in a table that defines them.
const TRAIT_WORDS: &str = "trait traits rule rules special special-rule special-rules ability abilities \
    rasgo rasgos regla reglas especial regla-especial reglas-especiales habilidad habilidades";

/// Folded headings that only a sheet may use for a key of a troop or a weapon.
#[rustfmt::skip]
const SHORT: [(&str, &str); 9] = [
    ("movement", "m mv mvt moves"),
    ("shooting", "sh sht disp punteria"),
    ("save", "sv sav saves salv"),
    ("lives", "w wounds hp hit-points health life heridas her vida pv puntos-de-vida"),
    ("melee", "cc cac c/c close-combat"),
    ("max_range", "rng alc"),
    ("shots", "rof rate-of-fire cadencia"),
    ("damage", "d dam"),
    ("piercing", "pen"),
];

/// Words beside "weapon" that head one of several columns of a troop's weapons.
const WEAPON_SLOTS: &str = "1 2 3 4 ranged melee primary secondary main \
    a distancia cuerpo de fuego principal secundaria";

pub fn says_traits(word: &str) -> bool {
    TRAIT_WORDS.split(' ').any(|other| other == word)
}

/// Whether `key` is one of these columns in a table of troops or weapons.
pub fn is_loose(key: &str, section: &Section) -> bool {
    let is_rule =
        (is_list(key) && key != WEAPONS) || WEAPON_TRAITS.iter().any(|column| column.key == key);
    is_of_armies(key) || (is_rule && section.key != TRAITS && section.column(TRAITS).is_some())
}

pub fn is_of_armies(key: &str) -> bool {
    ARMY_COLUMNS.iter().any(|column| column.key == key)
}

/// Whether several columns may give `key`, and are then read together.
pub fn is_list(key: &str) -> bool {
    [WEAPONS, TRAITS, "tags", TACTICS, OPTIONS].contains(&key)
}

/// The key of a folded heading that only a sheet may use.
pub fn column(word: &str, section: &Section) -> Option<&'static str> {
    let traits = section.column(TRAITS)?;
    if says_traits(word) {
        Some(traits)
    } else if heads_weapons(word) {
        section.column(WEAPONS)
    } else {
        tactic(word).and(section.column(TACTICS))
    }
}

/// The key that a folded heading such as `sv` stands for, in a game that has traits.
pub fn short(word: &str, section: &Section) -> Option<&'static str> {
    section.column(TRAITS).filter(|_| section.key != TRAITS)?;
    let (key, _) = SHORT
        .iter()
        .find(|(_, words)| words.split(' ').any(|other| other == word))?;
    section.column(key)
}

/// `weapon-2`, `melee-weapon` or `arma-principal`.
fn heads_weapons(heading: &str) -> bool {
    let is_slot = |word: &&str| WEAPON_SLOTS.split(' ').any(|slot| slot == *word);
    let rest = Vec::from_iter(heading.split('-').filter(|word| !is_slot(word)));
    matches!(rest[..], ["weapon" | "weapons" | "arma" | "armas"])
}

/// The one tactic that a folded heading names: `deploy`, `tactics.move`, `tactica-carga`.
fn tactic(word: &str) -> Option<&'static str> {
    match word.split_once(['.', '-']) {
        Some((TACTICS | "tactic" | "tactica" | "tacticas", key)) => tactics::key(key),
        _ => tactics::key(word),
    }
}

/// Adds a cell under a folded `heading` to its row's keys.
pub fn add(fields: &mut Fields, cell: &Node, heading: &str, notes: &mut Vec<Warning>) {
    let text = cell.text().unwrap_or_default();
    match fields.get(&cell.key) {
        _ if &*cell.key == TACTICS => add_tactics(fields, cell, heading, notes),
        Some(_) if is_list(&cell.key) && cell.unless_none().is_none() => {}
        Some(first) if is_list(&cell.key) && first.unless_none().is_none() => {
            fields.set(cell.clone())
        }
        Some(first) if is_list(&cell.key) => {
            fields.set(first.holding(format!("{}\n{text}", first.text().unwrap_or_default())));
        }
        Some(_) => {}
        None => fields.set(cell.clone()),
    }
}

fn add_tactics(fields: &mut Fields, cell: &Node, heading: &str, notes: &mut Vec<Warning>) {
    let text = cell
        .unless_none()
        .and_then(|cell| cell.text().ok())
        .unwrap_or_default();
    for phrase in phrases(&text) {
        let Some((key, value)) = tactics::from_phrase(&phrase, tactic(heading)) else {
            notes.push(
                cell.origin
                    .remark(say!("input-tactics-unplayed", tactics = quoted(&phrase))),
            );
            continue;
        };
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
        all.any(|other| other.name == key && other.in_western == InWestern::Refused)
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
