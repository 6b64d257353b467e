//! The profiles of some troops, their gear and their special rules.

use std::collections::HashSet;

use super::{Words, wording};
use crate::distinct::distinct;
use crate::error::Result;
use crate::input::{Catalogue, Descriptions, Explained, Item, TRAITS, TROOPS, fold};
use crate::report::Table;
use crate::scenario::Rules;
use crate::study::profiles::{self, Row, SHOWN_AS, section_title};
use crate::text::say;

/// Some troops and the gear that is printed with them.
pub struct Stock<'a> {
    pub catalogue: &'a Catalogue,
    pub troops: Vec<Item>,
    /// Weapons, armour, and traits that are options.
    pub gear: Vec<String>,
}

/// A stock as rows.
#[derive(Clone, Default)]
pub struct Profiles {
    pub troops: Vec<Row>,
    /// By section.
    pub gear: Vec<(&'static str, Vec<Row>)>,
    pub rules: Vec<Row>,
    /// Whether any rule is one that no battle plays.
    pub has_unplayed: bool,
}

impl Stock<'_> {
    /// Adds what the input's sheets say of it, and a battle does not need.
    pub fn gather(&self, words: &mut Words) -> Result<()> {
        for item in self.items() {
            let rules = self.catalogue.other_rules(item);
            if !rules.is_empty() {
                words.other_rules.insert(item.name.clone(), rules);
            }
        }
        let descriptions = Descriptions::read(self.catalogue)?;
        let played = self.played_rules().into_iter().map(|rule| rule.label);
        for rule in played.chain(self.unplayed_rules(words)) {
            if let Some(text) = descriptions.of(&rule) {
                words.descriptions.insert(rule, text.to_owned());
            }
        }
        Ok(())
    }

    pub fn profiles(&self, words: &Words) -> Result<Profiles> {
        let mut troops = profiles::rows(self.catalogue, TROOPS, &self.troops)?;
        let mut gear = profiles::gear(self.catalogue, |item| self.gear.contains(&item.name))?;
        let gear_rows = gear.iter_mut().flat_map(|(_, rows)| rows);
        for row in troops.iter_mut().chain(gear_rows) {
            join_rules(row, words);
        }
        let row = |rule: &str, label: String, title: String, meaning: String| {
            let description = words.descriptions.get(rule).cloned().unwrap_or_default();
            vec![
                ("rule", label),
                (SHOWN_AS, title),
                ("description", description),
                ("meaning", meaning),
            ]
        };
        let played = self.played_rules().into_iter();
        let mut rules = Vec::from_iter(
            played.map(|rule| row(&rule.label, rule.label.clone(), rule.title, rule.meaning)),
        );
        let unplayed = self.unplayed_rules(words);
        for rule in &unplayed {
            let marked = wording::marked(rule);
            rules.push(row(rule, marked.clone(), marked, say!("print-not-played")));
        }
        rules.sort_by_key(|row| fold(&row[1].1));
        Ok(Profiles {
            troops,
            gear,
            rules,
            has_unplayed: !unplayed.is_empty(),
        })
    }

    fn items(&self) -> impl Iterator<Item = &Item> {
        let gear = self.catalogue.listed_gear();
        (self.troops.iter()).chain(gear.filter(|item| self.gear.contains(&item.name)))
    }

    /// Each rule once, whoever has it.
    fn played_rules(&self) -> Vec<Explained> {
        let own = self.catalogue.traits_in_words(&self.troops);
        let of_gear = (self.gear.iter()).flat_map(|name| self.catalogue.traits_of_option(name));
        let mut rules = Vec::from_iter(own.into_iter().chain(of_gear));
        let mut seen = HashSet::new();
        rules.retain(|rule| seen.insert((rule.label.clone(), rule.meaning.clone())));
        rules
    }

    fn unplayed_rules(&self, words: &Words) -> Vec<String> {
        let each = (self.items()).filter_map(|item| words.other_rules.get(&item.name));
        distinct(each.flatten().cloned())
    }
}

impl Profiles {
    /// Adds the rows of another stock that it lacks.
    pub fn extend(&mut self, other: Self) {
        let join =
            |rows: &mut Vec<Row>, more: Vec<Row>| *rows = distinct(rows.drain(..).chain(more));
        join(&mut self.troops, other.troops);
        join(&mut self.rules, other.rules);
        for (section, more) in other.gear {
            match self.gear.iter_mut().find(|(own, _)| *own == section) {
                Some((_, rows)) => join(rows, more),
                None => self.gear.push((section, more)),
            }
        }
        self.has_unplayed |= other.has_unplayed;
    }

    pub fn drop_costs_of_gear(&mut self) {
        for (_, rows) in &mut self.gear {
            profiles::without(rows, "cost");
        }
    }

    /// The troops come first.
    pub fn tables(&self, rules: Rules) -> Vec<Table> {
        let mut tables = vec![profiles::table(
            rules,
            TROOPS,
            section_title(TROOPS),
            &self.troops,
        )];
        for (section, rows) in &self.gear {
            tables.push(profiles::table(
                rules,
                section,
                section_title(section),
                rows,
            ));
        }
        tables.push(profiles::table(
            rules,
            TRAITS,
            section_title(TRAITS),
            &self.rules,
        ));
        tables
    }
}

/// Paper is narrow, so all of an item's rules share a column, with those that no battle plays.
fn join_rules(row: &mut Row, words: &Words) {
    let is_rules = |(heading, _): &(&str, String)| ["special", "traits", "tags"].contains(heading);
    let Some(at) = row.iter().position(is_rules) else {
        return;
    };
    let cells = Vec::from_iter(row.extract_if(.., |cell| is_rules(cell)));
    let played = cells.iter().flat_map(|(_, text)| text.split(" + "));
    let played = played.filter(|rule| !rule.is_empty()).map(str::to_owned);
    let others = words.other_rules.get(&row[0].1).into_iter().flatten();
    let rules = distinct(played.chain(others.map(|rule| wording::marked(rule))));
    row.insert(at, ("rules", rules.join(", ")));
}
