//! The part of a draft that a study needs. A report is made to be sent, so it holds no other.

use std::collections::HashSet;
use std::ops::Range;

use toml::{Table, Value};

use super::armies::{ARMIES, LIMITS, factions};
use super::catalogue::{Catalogue, Item};
use super::draft::Draft;
use super::names::{fold, same_but_for_plurals};
use super::schema::{OPTIONS, TRAITS, TROOPS};
use crate::error::{Error, Result};
use crate::text::say;

/// What is kept of a built-in troop that takes no part. Its cost may set the scale of points.
const OF_ABSENT_TROOP: [&str; 2] = ["cost", "aliases"];

/// Some of a draft's troops, gear, traits and lists, with all that they need in turn.
#[derive(Clone)]
pub struct Excerpt {
    catalogue: Catalogue,
    /// The whole draft.
    input: Table,
    /// By section, or [`ARMIES`], and name.
    kept: HashSet<(&'static str, String)>,
    /// The most [`tokens`] in any name.
    longest_name: usize,
}

impl Excerpt {
    /// What the draft's sides need, if it has any.
    pub fn of(draft: &Draft) -> Result<Self> {
        let catalogue = draft.catalogue()?;
        let lists = catalogue.list_names();
        let items = catalogue
            .sections()
            .flat_map(|key| catalogue.spellings(key));
        let names = items.chain(lists.iter().map(String::as_str));
        let mut excerpt = Self {
            longest_name: names.map(|name| tokens(name).len()).max().unwrap_or(0),
            input: draft.to_table()?,
            kept: HashSet::new(),
            catalogue,
        };
        if let Some(sides) = excerpt.input.get("side").cloned() {
            excerpt.add_named_in(&sides);
        }
        excerpt.add_troops_of(draft);
        let floor = excerpt
            .input
            .get("table")
            .and_then(|table| table.get("floor"));
        if let Some(floor) = floor.cloned() {
            excerpt.add_named_in(&floor);
        }
        Ok(excerpt)
    }

    /// Adds the troop, gear, trait or list of this name.
    pub fn add(&mut self, name: &str) {
        for section in self.sections() {
            self.add_to(section, name);
        }
    }

    /// Adds a troop, and the options that a list may give it.
    pub fn add_with_options(&mut self, troop: &Item) {
        self.add_to(TROOPS, &troop.name);
        for offer in self.catalogue.offers(troop) {
            self.scan_text(&offer.name, &self.gear_sections());
        }
    }

    /// Adds those on a draft's sides, if it has any.
    pub(super) fn add_troops_of(&mut self, draft: &Draft) {
        let sides = draft.entries().into_iter().flat_map(|sides| sides.0);
        for troop in sides.flatten().filter_map(|entry| entry.troop) {
            self.add_to(TROOPS, &troop);
        }
    }

    /// Adds whatever is named anywhere in the texts of `value`, such as forces or settings.
    pub fn add_named_in(&mut self, value: &Value) {
        self.scan(value, false, &self.sections());
    }

    pub fn has(&self, name: &str) -> bool {
        let sections = self.sections();
        (sections.into_iter()).any(|section| self.kept.contains(&(section, name.to_owned())))
    }

    /// A file that plays what was added just as the draft does. It has all the game's own gear and
    /// traits too, which a figure may have without naming them.
    pub fn into_table(mut self) -> Table {
        let catalogue = self.catalogue.clone();
        for section in catalogue.sections().filter(|&section| section != TROOPS) {
            for item in catalogue.section(section) {
                if item.printed {
                    self.add_to(section, &item.name);
                }
            }
        }
        let sections = self.sections();
        let is_kept = |section, name: &str| self.kept.contains(&(section, name.to_owned()));
        for section in sections {
            let Some(Value::Table(items)) = self.input.get_mut(section) else {
                continue;
            };
            items.retain(|name, item| {
                let is_printed = catalogue.find(section, name).is_some_and(|it| it.printed);
                if let (false, Value::Table(keys)) = (is_kept(section, name), item) {
                    keys.retain(|key, _| OF_ABSENT_TROOP.contains(&key));
                }
                is_printed || is_kept(section, name)
            });
        }
        if let Some(Value::Table(costs)) = self.input.get_mut(OPTIONS) {
            costs.retain(|option, _| {
                catalogue.gear(option).is_none_or(|gear| {
                    catalogue.find(gear.key, gear.name).is_none() || is_kept(gear.key, gear.name)
                })
            });
        }
        if let Some(Value::Table(limits)) = self.input.get_mut(LIMITS) {
            limits.retain(|word, _| {
                let mut bearers = bearers(&catalogue, word).peekable();
                bearers.peek().is_none() || bearers.any(|(key, item)| is_kept(key, &item.name))
            });
        }
        self.input.retain(|key, value| match key {
            "description" => false,
            ARMIES | LIMITS | OPTIONS => !value.as_table().is_some_and(Table::is_empty),
            _ => true,
        });
        self.input
    }

    fn sections(&self) -> Vec<&'static str> {
        self.catalogue.sections().chain([ARMIES]).collect()
    }

    /// With the traits.
    fn gear_sections(&self) -> Vec<&'static str> {
        let all = self.catalogue.sections();
        all.filter(|&section| section != TROOPS).collect()
    }

    fn find(&self, section: &str, word: &str) -> Option<String> {
        match section {
            ARMIES => Some(self.catalogue.named_list(word)?.key.to_string()),
            _ => Some(self.catalogue.find(section, word)?.name.clone()),
        }
    }

    fn add_to(&mut self, section: &'static str, word: &str) {
        let Some(name) = self.find(section, word) else {
            return;
        };
        if !self.kept.insert((section, name.clone())) {
            return;
        }
        let written = self.input.get(section).and_then(|items| items.get(&name));
        let Some(mut written) = written.cloned() else {
            return;
        };
        let Some(keys) = written.as_table_mut().filter(|_| section != ARMIES) else {
            let entries = self.catalogue.entries_of(&name).unwrap_or_default();
            for troop in entries.into_iter().filter_map(|entry| entry.troop) {
                self.add_to(TROOPS, &troop);
            }
            return self.add_named_in(&written);
        };
        if let Some(Value::String(base)) = keys.remove("based_on") {
            self.add_to(section, &base);
        }
        if let Some(Value::String(max)) = keys.remove("max") {
            self.add_measure(&name, &max);
        }
        keys.remove("aliases");
        keys.remove("faction");
        // A rule against a troop needs only its name.
        let sections = match section {
            TRAITS => vec![TRAITS],
            _ => self.gear_sections(),
        };
        self.scan(&written, false, &sections);
    }

    /// Adds what a troop's `max` is counted against, as in `1 per 10 Boy`.
    fn add_measure(&mut self, troop: &str, max: &str) {
        let catalogue = self.catalogue.clone();
        let own = catalogue.find(TROOPS, troop);
        let factions = own.map(|troop| factions::written(&troop.fields));
        for token in tokens(max) {
            let word = max[token.start..].trim_end_matches([')', ' ']);
            let word = word.split([',', ';', '(']).next().unwrap_or_default();
            let namesake = (factions.iter().flatten())
                .find_map(|faction| Some((TROOPS, catalogue.namesake(faction, word)?)));
            if let Some((section, item)) = namesake.or_else(|| bearers(&catalogue, word).next()) {
                return self.add_to(section, &item.name);
            }
        }
    }

    fn scan(&mut self, value: &Value, keys_are_names: bool, sections: &[&'static str]) {
        match value {
            Value::String(text) => self.scan_text(text, sections),
            Value::Array(items) => {
                for item in items {
                    self.scan(item, keys_are_names, sections);
                }
            }
            Value::Table(table) => {
                for (key, value) in table {
                    if keys_are_names {
                        self.scan_text(key, sections);
                    }
                    self.scan(value, keys_are_names || key == OPTIONS, sections);
                }
            }
            _ => {}
        }
    }

    /// Names are looked up as the readers do, so any spelling counts. The `titan` in `titan-hunter`
    /// does not, if that is a name of the same section.
    fn scan_text(&mut self, text: &str, sections: &[&'static str]) {
        let tokens = tokens(text);
        for &section in sections {
            let mut covered = 0;
            for (at, first) in tokens.iter().enumerate() {
                let lasts = tokens[at..].iter().take(self.longest_name);
                let longest = (lasts.rev().filter(|last| last.end > covered)).find_map(|last| {
                    Some((last.end, self.find(section, &text[first.start..last.end])?))
                });
                if let Some((end, name)) = longest {
                    covered = end;
                    self.add_to(section, &name);
                }
            }
        }
    }
}

impl Draft {
    /// [`Draft::to_toml`], parsed.
    pub fn to_table(&self) -> Result<Table> {
        let table = self.to_toml()?.parse::<Table>();
        table.map_err(|error| Error::fault(say!("input-cannot-record", error = error.to_string())))
    }
}

/// The troop of this name, and the troops and traits with this tag, each with its section.
fn bearers<'a>(
    catalogue: &'a Catalogue,
    word: &'a str,
) -> impl Iterator<Item = (&'static str, &'a Item)> {
    let is_tagged = move |item: &&Item| {
        let tags = item.fields.get("tags").and_then(|tags| tags.words().ok());
        (tags.iter().flatten()).any(|tag| same_but_for_plurals(&fold(word), &fold(tag)))
    };
    let tagged = [TROOPS, TRAITS].into_iter().flat_map(move |section| {
        let items = catalogue.section(section).iter().filter(is_tagged);
        items.map(move |item| (section, item))
    });
    let named = catalogue.find(TROOPS, word).map(|troop| (TROOPS, troop));
    named.into_iter().chain(tagged)
}

/// Where a text has each run of letters, each run of digits and each other sign. A name starts at
/// one of these, and ends at one.
fn tokens(text: &str) -> Vec<Range<usize>> {
    let is_gap = |c: char| c.is_whitespace() || matches!(c, '-' | '_' | '\u{2010}'..='\u{2015}');
    let goes_on = |last: char, c: char| {
        (last.is_alphabetic() && c.is_alphabetic()) || (last.is_numeric() && c.is_numeric())
    };
    let mut tokens: Vec<Range<usize>> = Vec::new();
    let mut last = ' ';
    for (at, c) in text.char_indices() {
        let end = at + c.len_utf8();
        match tokens.last_mut() {
            Some(token) if goes_on(last, c) => token.end = end,
            _ if is_gap(c) => {}
            _ => tokens.push(at..end),
        }
        last = c;
    }
    tokens
}
