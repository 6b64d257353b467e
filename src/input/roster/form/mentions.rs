//! When a troop, a weapon or a trait is renamed, whatever mentions it follows.

use std::ops::Range;

use toml::de::{DeTable, DeValue};

use super::OpenRoster;
use super::fields::BASED_ON;
use crate::input::armies::LIMITS;
use crate::input::catalogue::Catalogue;
use crate::input::names::fold;
use crate::input::roster::cells::Cells;
use crate::input::roster::heading::NAME;
use crate::input::schema::arena::ARMOUR;
use crate::input::schema::{OPTIONS, TRAITS, TROOPS, WEAPONS};

/// Keys whose values may name a troop, and those whose values may name gear or a trait.
#[rustfmt::skip]
const OF_TROOPS: [&str; 7] = ["force", "troop", "target", "heavy_version", "max", "against", "only"];
#[rustfmt::skip]
const OF_GEAR: [&str; 9] = ["force", "with", WEAPONS, "spare", ARMOUR, TRAITS, OPTIONS, "replaces", "gear"];
/// The most words and marks in a name that is looked for.
const LONGEST_NAME: usize = 24;

pub struct Renaming<'a> {
    /// As it was before.
    catalogue: &'a Catalogue,
    section: &'static str,
    old: &'a str,
    new: String,
}

impl OpenRoster {
    /// The names that are gone once a change that moved no row has made this roster the one `after`.
    pub fn renamings(&self, after: &Self) -> Vec<Renaming<'_>> {
        let mut renamings = Vec::new();
        for ((_, old_table), (_, new_table)) in self.tables().iter().zip(&after.tables()) {
            let section = old_table.heading.section.key;
            if old_table.body != new_table.body || section != new_table.heading.section.key {
                continue;
            }
            for row in old_table.shown_rows() {
                let old = old_table.listed(row, &self.catalogue);
                let Some((old, new)) = old.zip(new_table.listed(row, &after.catalogue)) else {
                    continue;
                };
                // What mentions an item that had the new name already could never be told apart again.
                let namesake = self.catalogue.find(section, &new.name);
                if after.catalogue.find(section, &old.name).is_none()
                    && namesake.is_none_or(|namesake| namesake.name == old.name)
                {
                    renamings.push(Renaming {
                        catalogue: &self.catalogue,
                        section,
                        old: &old.name,
                        new: new.name.clone(),
                    });
                }
            }
        }
        renamings
    }

    /// Changes the `cells` that this roster was written from.
    pub fn follow(&self, renaming: &Renaming, cells: &mut Cells) {
        for (sheet, table) in self.tables() {
            let owner = table.heading.section.key;
            let may_mention = |column: &usize| match table.key(*column) {
                Some(NAME) => owner == LIMITS && renaming.section == TROOPS,
                key => key.is_some_and(|key| renaming.may_be_under(owner, key)),
            };
            for column in (0..table.heading.keys.len()).filter(may_mention) {
                for row in table.body.clone() {
                    let text = table.cell(row, column);
                    let renamed = renaming.in_text(&text);
                    if let Some(sheet) = cells.sheets.get_mut(sheet).filter(|_| renamed != text) {
                        sheet.overwrite(row, column, renamed);
                    }
                }
            }
        }
    }
}

impl Renaming<'_> {
    /// Whether a `key` of an item of the section `owner` may mention it.
    fn may_be_under(&self, owner: &str, key: &str) -> bool {
        match key {
            BASED_ON => owner == self.section,
            _ if self.section == TROOPS => OF_TROOPS.contains(&key),
            _ => OF_GEAR.contains(&key),
        }
    }

    fn is_meant_by(&self, word: &str) -> bool {
        let item = self.catalogue.find(self.section, word);
        item.is_some_and(|item| item.name == self.old)
    }

    /// The longest name wins, so that renaming Guard leaves Guard captain alone.
    fn in_text(&self, text: &str) -> String {
        let start_of_name = String::from_iter(fold(self.old).chars().take(2));
        if !fold(text).contains(&start_of_name) {
            return text.to_owned();
        }
        let is_name = |word: &str| {
            let mut sections = self.catalogue.sections();
            sections.any(|section| self.catalogue.find(section, word).is_some())
        };
        let pieces = pieces(text);
        let mut renamed = String::new();
        let mut copied = 0;
        let mut next = 0;
        while let Some(first) = pieces.get(next) {
            let following = pieces[next..].iter().take(LONGEST_NAME);
            let mut spans = following.map(|last| first.start..last.end);
            let length = spans.rposition(|span| is_name(&text[span]));
            let last = next + length.unwrap_or(0);
            let span = first.start..pieces[last].end;
            if self.is_meant_by(&text[span.clone()]) {
                renamed += &text[copied..span.start];
                renamed += &self.new;
                copied = span.end;
            }
            next = last + 1;
        }
        renamed + &text[copied..]
    }

    /// A scenario, a campaign or a file of troops. All else of its text stays as it is.
    pub fn in_toml(&self, text: &str) -> String {
        let mut text = self.with_changes(text, Part::Values);
        // A key may be written many times, and the parser tells of the first alone.
        for _ in 0..text.lines().count() {
            let renamed = self.with_changes(&text, Part::Keys);
            if renamed == text {
                break;
            }
            text = renamed;
        }
        text
    }

    fn with_changes(&self, text: &str, part: Part) -> String {
        let (root, _) = DeTable::parse_recoverable(text);
        let mut changes = Vec::new();
        self.find_in_table(root.get_ref(), &mut Vec::new(), part, &mut changes);
        changes.sort_by_key(|(span, _)| std::cmp::Reverse(span.start));
        let mut text = text.to_owned();
        for (span, new) in changes {
            text.replace_range(span, &toml::Value::from(new).to_string());
        }
        text
    }

    fn find_in_table<'t>(
        &self,
        table: &'t DeTable,
        path: &mut Vec<&'t str>,
        part: Part,
        changes: &mut Vec<(Range<usize>, String)>,
    ) {
        let has_names_for_keys = match path[..] {
            [LIMITS] => self.section == TROOPS,
            [.., OPTIONS] => self.section != TROOPS,
            [.., section] => section == self.section,
            [] => false,
        };
        for (key, value) in table {
            if part == Part::Keys && has_names_for_keys {
                let renamed = self.in_key(key.get_ref());
                changes.extend(renamed.map(|renamed| (key.span(), renamed)));
            }
            path.push(key.get_ref());
            self.find_in_value(value.get_ref(), value.span(), path, part, changes);
            path.pop();
        }
    }

    /// A key is a name, or a trait's with its number.
    fn in_key(&self, key: &str) -> Option<String> {
        let (name, number) = key.split_at(key.rfind('(').unwrap_or(key.len()));
        if self.is_meant_by(key) {
            Some(self.new.clone())
        } else {
            (self.section == TRAITS && self.is_meant_by(name))
                .then(|| format!("{}{number}", self.new))
        }
    }

    fn find_in_value<'t>(
        &self,
        value: &'t DeValue,
        span: Range<usize>,
        path: &mut Vec<&'t str>,
        part: Part,
        changes: &mut Vec<(Range<usize>, String)>,
    ) {
        let may_mention = match path[..] {
            ["armies", _] => true,
            [.., owner, _, BASED_ON] => self.may_be_under(owner, BASED_ON),
            [.., key] => self.may_be_under("", key),
            [] => false,
        };
        match value {
            DeValue::Table(table) => self.find_in_table(table, path, part, changes),
            DeValue::Array(items) => {
                for item in items.iter() {
                    self.find_in_value(item.get_ref(), item.span(), path, part, changes);
                }
            }
            DeValue::String(text) if part == Part::Values && may_mention => {
                let renamed = self.in_text(text);
                changes.extend((renamed != *text).then_some((span, renamed)));
            }
            _ => {}
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Part {
    Keys,
    Values,
}

/// Each run of letters, each run of digits and each mark, but for those that only part words.
fn pieces(text: &str) -> Vec<Range<usize>> {
    let mut pieces: Vec<Range<usize>> = Vec::new();
    let mut previous = ' ';
    for (at, c) in text.char_indices() {
        let goes_on = (c.is_alphabetic() && previous.is_alphabetic())
            || (c.is_numeric() && previous.is_numeric());
        let end = at + c.len_utf8();
        match pieces.last_mut() {
            Some(last) if goes_on => last.end = end,
            _ if fold(&text[at..end]).is_empty() => {}
            _ => pieces.push(at..end),
        }
        previous = c;
    }
    pieces
}
