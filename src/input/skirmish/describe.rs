//! Troops, weapons and traits as `list` shows them.

use super::expansion::takes_number;
use super::troop;
use crate::distinct::distinct;
use crate::error::Result;
use crate::input::catalogue::{Catalogue, Item};
use crate::input::schema::skirmish::TACTICS;
use crate::input::schema::{TRAITS, TROOPS};
use crate::input::value::Node;
use crate::skirmish::Rulebook;
use crate::skirmish::keys::{self, Key, Kind};
use crate::skirmish::traits::{Trait, in_words, labels, tag_title};
use crate::text::say;

type Row = Vec<(&'static str, String)>;

pub fn row(catalogue: &Catalogue, section: &str, item: &Item) -> Result<Row> {
    if section == TRAITS {
        return trait_row(catalogue, item);
    }
    let rulebook = troop::rulebook(catalogue);
    let (mut row, mut special) = if section == TROOPS {
        let troop = troop::troop(&item.name, &item.fields, catalogue)?;
        cells(keys::TROOP, Some(&troop), rulebook)
    } else {
        let weapon = troop::weapon(item, catalogue, &mut Vec::new())?;
        let own = cells(keys::WEAPON, Some(&weapon), rulebook);
        let fire = cells(keys::FIRE, weapon.fire.as_ref(), rulebook);
        ([fire.0, own.0].concat(), [own.1, fire.1].concat())
    };
    special.retain(|words| !words.is_empty());
    row.push(("special", special.join(", ")));
    let tactics = item.fields.some(TACTICS).map(Node::table).transpose()?;
    let tactics = tactics.into_iter().flat_map(|tactics| tactics.iter());
    let tactics = tactics.map(|node| Ok(format!("{} {}", node.key, node.text()?)));
    row.push((TACTICS, tactics.collect::<Result<Vec<_>>>()?.join(", ")));
    Ok(row)
}

fn trait_row(catalogue: &Catalogue, item: &Item) -> Result<Row> {
    let given = catalogue.example(item)?;
    let number = match item.fields.some("x") {
        Some(default) => default.text()?,
        None if takes_number(&item.fields) => {
            say!(
                "input-number-needed",
                example = labels(&given.traits).concat()
            )
        }
        None => String::new(),
    };
    let aliases = item.fields.get("aliases").map(Node::words).transpose()?;
    Ok(vec![
        ("number", number),
        ("meaning", catalogue.trait_meaning(item)?),
        ("also called", aliases.unwrap_or_default().join(", ")),
    ])
}

impl Catalogue {
    /// What a trait does with its usual number, in sentences.
    pub fn trait_meaning(&self, item: &Item) -> Result<String> {
        let given = self.example(item)?;
        let mut words = vec![in_words(&given.traits)];
        words.extend(
            given
                .tags
                .iter()
                .map(|tag| say!("rules-tagged", tag = tag_title(tag))),
        );
        Ok(words.join(" ").trim().to_owned())
    }

    /// Each trait of these troops and their weapons.
    pub fn traits_in_words<'a>(
        &self,
        troops: impl IntoIterator<Item = &'a Item>,
    ) -> Vec<Explained> {
        if self.section(TRAITS).is_empty() {
            return Vec::new();
        }
        let mut rows = Vec::new();
        for item in troops {
            let troop = troop::troop(&item.name, &item.fields, self).unwrap_or_default();
            rows.extend(explained(&item.name, item.title(), &troop.traits));
            for weapon in &troop.weapons {
                rows.extend(explained(&weapon.name, weapon.title(), &weapon.traits));
            }
        }
        distinct(rows)
    }

    /// An option that is a trait, or those that it has as a weapon.
    pub fn traits_of_option(&self, option: &str) -> Vec<Explained> {
        if self.section(TRAITS).is_empty() {
            return Vec::new();
        }
        let traits = self.skirmish_weapon(option).map(|weapon| weapon.traits);
        let traits = traits.or_else(|_| self.skirmish_traits(option));
        explained(
            option,
            &self.gear_title(option),
            &traits.unwrap_or_default(),
        )
    }
}

/// A trait of a troop or a weapon, and what it does.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Explained {
    pub owner: String,
    pub owner_title: String,
    pub label: String,
    pub title: String,
    pub meaning: String,
}

fn explained(owner: &str, owner_title: &str, traits: &[Trait]) -> Vec<Explained> {
    let each = |rule: &Trait| Explained {
        owner: owner.to_owned(),
        owner_title: owner_title.to_owned(),
        label: rule.label.clone(),
        title: rule.title().to_owned(),
        meaning: in_words(traits.iter().filter(|part| part.label == rule.label)),
    };
    distinct(traits.iter().map(each))
}

/// The keys that have a column each, and the words for those that share one.
fn cells<T: Default>(keys: &[Key<T>], item: Option<&T>, rulebook: Rulebook) -> (Row, Vec<String>) {
    let (mut row, mut special) = (Row::new(), Vec::new());
    for key in keys.iter().filter(|key| key.is_played(rulebook)) {
        let value = item.map(|item| key.show(item)).unwrap_or_default();
        match key.kind {
            Kind::Bonus(_) | Kind::Names(_) => row.push((key.name, value)),
            Kind::Distance(_) => row.push((key.column, value)),
            Kind::Count(..) | Kind::Dice(_) | Kind::Flag(_) | Kind::Name(_) => special.push(value),
        }
    }
    (row, special)
}
