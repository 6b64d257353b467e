//! From a roster's rows to the layer that a TOML file of the same troops would give.

use std::collections::HashMap;

use super::book::Book;
use super::heading::{Heading, heads_names, plain};
use super::sheet::Sheet;
use super::table::RosterTable;
use super::weapons;
use crate::error::{Diagnostic, Error, Mistakes, Result, Warning};
use crate::input::index::NameIndex;
use crate::input::names::{fold, quoted};
use crate::input::schema::schema;
use crate::input::value::{Fields, Node};
use crate::scenario::Rules;
use crate::text::{list, say};

/// The most unknown headings that an error repeats.
const MAX_QUOTED: usize = 12;

impl Book {
    pub(super) fn tables<'a>(&'a self, sheet: &'a Sheet, rules: Rules) -> Vec<RosterTable<'a>> {
        let title = self.title(sheet);
        let mut tables: Vec<RosterTable> = Vec::new();
        for (header, row) in sheet.rows.iter().enumerate() {
            if let Some(heading) = Heading::find(row, rules, &title) {
                if let Some(above) = tables.last_mut() {
                    above.body.end = header;
                }
                tables.push(RosterTable {
                    book: self,
                    sheet,
                    header,
                    heading,
                    body: header + 1..sheet.rows.len(),
                });
            }
        }
        tables
    }

    /// Its troops and gear, to lay over `root`.
    pub fn layer(
        &self,
        rules: Rules,
        root: &Fields,
        notes: &mut Vec<Warning>,
        mistakes: &mut Mistakes,
    ) -> Result<Fields> {
        let mut layer = Fields::default();
        let mut first_seen = HashMap::new();
        self.refuse_doubtful(rules)?;
        notes.extend(self.left_out().into_iter().map(Warning::from));
        let shared = super::armies::shared_names(&self.all_tables(rules));
        for sheet in &self.sheets {
            let tables = self.tables(sheet, rules);
            if let (Some(name), [], [_, ..]) = (&sheet.name, &tables[..], &sheet.rows[..]) {
                notes.push(
                    say!(
                        "input-sheet-ignored",
                        file = self.file.name(),
                        sheet = quoted(name)
                    )
                    .into(),
                );
            }
            for table in tables {
                let section = table.heading.section;
                let known = NameIndex::of(root, section.key);
                let mut items: Vec<Node> = layer
                    .table(section.key)?
                    .iter()
                    .flat_map(|items| items.iter())
                    .cloned()
                    .collect();
                table.check_headings(notes, mistakes);
                for row in table.shown_rows() {
                    let Some(item) = table.item(row, &known, rules, notes, mistakes) else {
                        continue;
                    };
                    let namesake = table
                        .qualified_name(row)
                        .filter(|_| shared.contains(&fold(&item.key)));
                    let item = item.renamed(namesake.as_deref().unwrap_or(&item.key));
                    let key = (section.key, fold(&item.key));
                    if let Some((other, row)) = first_seen.insert(key, (&sheet.name, row)) {
                        let noun = section.noun;
                        let name = quoted(&item.key);
                        let row = (row + 1).to_string();
                        let message = match other {
                            Some(sheet) => say!("input-two-rows-on-sheets", noun, name, sheet, row),
                            None => say!("input-two-rows", noun, name, row),
                        };
                        mistakes.add(item.error(message).help(say!("input-two-rows-help")));
                        continue;
                    }
                    items.push(item);
                }
                if let Some(origin) = items.first().map(|first| first.origin.clone()) {
                    layer.set(Node::new(section.key, Fields::from_iter(items), &origin));
                }
            }
        }
        if layer.is_empty() && mistakes.is_empty() {
            return Err(self
                .left_out()
                .into_iter()
                .fold(self.empty(rules), Error::note));
        }
        weapons::keep_signs_apart(&mut layer, notes);
        Ok(layer)
    }

    /// Notes on what is hidden. They may reach a report, and so say nothing of what it holds.
    fn left_out(&self) -> Vec<String> {
        let file = self.file.name();
        let mut notes = Vec::new();
        if self.hidden_sheets > 0 {
            notes.push(say!(
                "input-hidden-sheets",
                file,
                count = self.hidden_sheets
            ));
        }
        let hidden: usize = self.sheets.iter().map(Sheet::filled_hidden_rows).sum();
        if hidden > 0 {
            notes.push(say!("input-hidden-rows", file, count = hidden));
        }
        notes
    }

    fn all_tables(&self, rules: Rules) -> Vec<RosterTable<'_>> {
        let sheets = self.sheets.iter();
        sheets.flat_map(|sheet| self.tables(sheet, rules)).collect()
    }

    /// Troops under another game's headings must not pass for weapons because they have a Range.
    fn refuse_doubtful(&self, rules: Rules) -> Result<()> {
        let tables = self.all_tables(rules);
        let Some(table) = tables
            .first()
            .filter(|_| tables.iter().all(RosterTable::is_doubtful))
        else {
            return Ok(());
        };
        let gear = table.heading.section.key;
        let error = self.origin(table.sheet, table.header, None).error(say!(
            "input-headings-doubtful",
            gear,
            unknown = does_not_know(rules, &table.unknown_headings())
        ));
        Err(error.help(say!(
            "input-headings-doubtful-help",
            headings = troop_headings(rules),
            gear
        )))
    }

    /// `error`, and if it is about this file, how the file was understood where that may be why.
    pub fn explain(&self, error: Error, rules: Rules) -> Error {
        let file = self.file.shown();
        let error = self.left_out().into_iter().fold(error, Error::note);
        let mut files = error.diagnostics().iter().filter_map(Diagnostic::file);
        if !files.any(|other| other == file) {
            return error;
        }
        let tables = self.all_tables(rules);
        let unknown: Vec<_> = tables
            .iter()
            .flat_map(RosterTable::unknown_headings)
            .collect();
        let reading = match &unknown[..] {
            [] if rules == Rules::default() => return error,
            [] => say!("input-read-for", game = rules.title()),
            unknown => does_not_know(rules, unknown),
        };
        error.note(format!("{file}: {reading}"))
    }

    fn empty(&self, rules: Rules) -> Error {
        let rows = self.sheets.iter().flat_map(|sheet| &sheet.rows);
        let filled = |row: &Vec<String>| {
            row.iter()
                .filter(|cell| !cell.trim().is_empty())
                .cloned()
                .collect()
        };
        let rows: Vec<Vec<String>> = rows.map(filled).collect();
        let is_name = |cell: &String| heads_names(&plain(cell), rules);
        let named = rows.iter().find(|row| row.iter().any(is_name));
        let mut unknown =
            (named.or(rows.iter().find(|row| row.len() > 1)).cloned()).unwrap_or_default();
        let troops = schema(rules).troops();
        unknown.retain(|cell| !is_name(cell) && troops.column(&plain(cell)).is_none());
        let problem = match (&self.all_tables(rules)[..], &unknown[..]) {
            ([_, ..], _) => say!("input-no-troops"),
            (_, []) => say!("input-no-headings"),
            _ => say!(
                "input-no-headings-because",
                unknown = does_not_know(rules, &unknown)
            ),
        };
        (self.file.error(problem)).help(say!(
            "input-no-headings-help",
            headings = troop_headings(rules)
        ))
    }
}

fn does_not_know(rules: Rules, headings: &[String]) -> String {
    let headings: Vec<_> = headings
        .iter()
        .take(MAX_QUOTED)
        .map(|text| quoted(text))
        .collect();
    say!(
        "input-headings-unknown",
        game = rules.title(),
        headings = list(&headings)
    )
}

fn troop_headings(rules: Rules) -> String {
    let columns = schema(rules).troops().all_columns();
    let keys: Vec<_> = columns.map(|column| column.key).collect();
    say!("input-troop-headings", keys = keys.join(", "))
}
