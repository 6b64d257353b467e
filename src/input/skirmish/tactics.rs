//! `tactics`, on a side, a troop or an entry.

use crate::error::Result;
use crate::input::names::fold;
use crate::input::schema::skirmish::TACTICS;
use crate::input::value::Fields;
use crate::skirmish::tactics::{Charge, Deploy, Move, Objective, Tactics};
use crate::text::say;

/// Each key, and its Spanish.
const KEYS: [(&str, &str); 4] = [
    ("charge", "carga"),
    ("move", "movimiento"),
    ("deploy", "despliegue"),
    ("objective", "objetivo"),
];

#[rustfmt::skip]
const CHARGES: [(&str, Charge); 5] = [
    ("procedure", Charge::Procedure), ("never", Charge::Never), ("advantage", Charge::Advantage), ("always", Charge::Always),
    ("all-out", Charge::AllOut),
];
#[rustfmt::skip]
const MOVES: [(&str, Move); 5] = [
    ("advance", Move::Advance), ("hold", Move::Hold), ("cover", Move::Cover), ("kite", Move::Kite), ("rush", Move::Rush),
];
#[rustfmt::skip]
const DEPLOYS: [(&str, Deploy); 8] = [
    ("random", Deploy::Random), ("front", Deploy::Front), ("back", Deploy::Back), ("together", Deploy::Together),
    ("spread", Deploy::Spread), ("cover", Deploy::Cover), ("behind", Deploy::Behind), ("line", Deploy::Line),
];
const OBJECTIVES: [(&str, Objective); 2] =
    [("play", Objective::Play), ("ignore", Objective::Ignore)];

/// The tactics of some `owners`, of which the later wins key by key.
pub fn read<'a>(owners: impl IntoIterator<Item = &'a Fields>) -> Result<Tactics> {
    let mut tactics = Tactics::default();
    for node in owners.into_iter().filter_map(|owner| owner.some(TACTICS)) {
        let fields = (node.table()).map_err(|_| node.expected(say!("input-wanted-tactics")))?;
        fields.only(&KEYS.map(|(key, _)| key))?;
        tactics = Tactics {
            charge: fields.choice("charge", &CHARGES)?.unwrap_or(tactics.charge),
            movement: fields.choice("move", &MOVES)?.unwrap_or(tactics.movement),
            deploy: fields.choice("deploy", &DEPLOYS)?.unwrap_or(tactics.deploy),
            objective: fields
                .choice("objective", &OBJECTIVES)?
                .unwrap_or(tactics.objective),
        };
    }
    Ok(tactics)
}

/// The key that a folded word names.
pub fn key(word: &str) -> Option<&'static str> {
    let named = KEYS
        .iter()
        .find(|(key, spanish)| [*key, *spanish].contains(&word));
    named.map(|(key, _)| *key)
}

/// The key and the value in a sheet's `charge: never`, `never charge` or `hold`. Its column may
/// give the key. A bare `cover` is a way of moving.
pub fn from_phrase(phrase: &str, column: Option<&str>) -> Option<(&'static str, &'static str)> {
    fn names<T>(options: &[(&'static str, T)]) -> Vec<&'static str> {
        options.iter().map(|(name, _)| *name).collect()
    }
    let folded = fold(&phrase.replace([':', '='], " "));
    let (wanted, word) = match folded.split('-').collect::<Vec<_>>()[..] {
        [word] => (column, word),
        ["all", "out"] => (column, "all-out"),
        [first, "all", "out"] => (Some(key(first)?), "all-out"),
        [first, second] => match key(first) {
            Some(key) => (Some(key), second),
            None => (Some(key(second)?), first),
        },
        _ => return None,
    };
    let values = [
        names(&CHARGES),
        names(&MOVES),
        names(&DEPLOYS),
        names(&OBJECTIVES),
    ];
    KEYS.iter().zip(values).find_map(|(&(key, _), values)| {
        let value = values.into_iter().find(|value| *value == word)?;
        wanted
            .is_none_or(|wanted| wanted == key)
            .then_some((key, value))
    })
}
