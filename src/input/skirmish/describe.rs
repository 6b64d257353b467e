//! Troops and weapons as `list` shows them.

use super::troop;
use crate::error::Result;
use crate::input::catalogue::{Catalogue, Item};
use crate::input::schema::TROOPS;
use crate::skirmish::Rulebook;
use crate::skirmish::keys::{self, Key, Kind};

type Row = Vec<(&'static str, String)>;

pub fn row(catalogue: &Catalogue, section: &str, item: &Item) -> Result<Row> {
    let rulebook = troop::rulebook(catalogue);
    let (mut row, mut special) = if section == TROOPS {
        let troop = troop::troop(&item.name, &item.fields, catalogue)?;
        cells(keys::TROOP, Some(&troop), rulebook)
    } else {
        let weapon = troop::weapon(item, catalogue)?;
        let own = cells(keys::WEAPON, Some(&weapon), rulebook);
        let fire = cells(keys::FIRE, weapon.fire.as_ref(), rulebook);
        ([fire.0, own.0].concat(), [own.1, fire.1].concat())
    };
    special.retain(|words| !words.is_empty());
    row.push(("special", special.join(", ")));
    Ok(row)
}

/// The keys that have a column each, and the words for those that share one.
fn cells<T: Default>(keys: &[Key<T>], item: Option<&T>, rulebook: Rulebook) -> (Row, Vec<String>) {
    let (mut row, mut special) = (Row::new(), Vec::new());
    for key in keys.iter().filter(|key| key.is_played(rulebook)) {
        let value = item.map(|item| key.show(item)).unwrap_or_default();
        match key.kind {
            Kind::Bonus(_) | Kind::Names(_) => row.push((key.name, value)),
            Kind::Distance(_) => row.push((key.label, value)),
            Kind::Count(..) | Kind::Flag(_) | Kind::Name(_) => special.push(value),
        }
    }
    (row, special)
}
