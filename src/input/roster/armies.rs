//! What a sheet says of armies besides a troop's own cells: a block of limits by tag, and troops of
//! different factions that have one name.

use std::collections::{HashMap, HashSet};

use super::heading::{Heading, NAME, heads_names};
use super::table::RosterTable;
use crate::input::armies::LIMITS;
use crate::input::armies::factions::{FACTION, qualified, written};
use crate::input::catalogue::{Catalogue, Item};
use crate::input::names::fold;
use crate::input::origin::Origin;
use crate::input::schema::{ARMY_COLUMNS, Section, TROOPS};
use crate::input::value::Fields;
use crate::scenario::Rules;

/// Folded headings of the tags that a block limits.
#[rustfmt::skip]
const TAG_WORDS: [&str; 10] = ["tag", "tags", "keyword", "slot", "role", "etiqueta", "etiquetas", "palabra-clave", "hueco", "rol"];

static TAG_LIMITS: Section = Section {
    key: LIMITS,
    noun: "limit",
    columns: &[ARMY_COLUMNS[1], ARMY_COLUMNS[2]],
    required: &[],
};

/// Reads plain headings such as Tag, Min and Max as those of a block of limits.
pub fn limits_heading(words: &[String], rules: Rules) -> Option<Heading> {
    let tags = words.iter().position(|word| TAG_WORDS.contains(&&**word))?;
    let key = |(column, word): (usize, &String)| {
        let bound = TAG_LIMITS
            .column(word)
            .filter(|key| ["min", "max"].contains(key));
        bound.or((column == tags).then_some(NAME))
    };
    let keys = Vec::from_iter(words.iter().enumerate().map(key));
    let is_limits =
        keys.iter().flatten().count() > 1 && !words.iter().any(|word| heads_names(word, rules));
    is_limits.then_some(Heading {
        section: &TAG_LIMITS,
        keys,
    })
}

/// The folded names that troops of more than one faction have.
pub fn shared_names(tables: &[RosterTable]) -> HashSet<String> {
    let mut factions = HashMap::<String, HashSet<String>>::new();
    for table in tables {
        for row in table.shown_rows() {
            if let Some(name) = table.qualified_name(row) {
                factions
                    .entry(fold(&table.name(row)))
                    .or_default()
                    .insert(fold(&name));
            }
        }
    }
    factions.retain(|_, qualified| qualified.len() > 1);
    factions.into_keys().collect()
}

impl RosterTable<'_> {
    /// What the troop in a row goes by if another faction has one of its name.
    pub fn qualified_name(&self, row: usize) -> Option<String> {
        let column = self
            .heading
            .column(FACTION)
            .filter(|_| self.heading.section.key == TROOPS)?;
        let factions = written(&Fields::from_iter(self.node(row, column)));
        Some(qualified(factions.first()?, &self.name(row)))
    }

    /// The item that a row was read as.
    pub fn listed<'a>(&self, row: usize, catalogue: &'a Catalogue) -> Option<&'a Item> {
        let find = |name: String| catalogue.find(self.heading.section.key, &name);
        let is_its_own =
            |item: &&Item| matches!(item.origin, Origin::Cell { row: own, .. } if own == row);
        let namesake = self.qualified_name(row).and_then(find).filter(is_its_own);
        namesake.or_else(|| find(self.name(row)))
    }
}
