//! From a roster's rows to the layer that a TOML file of the same troops would give.

use std::collections::HashMap;

use super::book::Book;
use super::heading::{Heading, heads_names, plain};
use super::sheet::Sheet;
use super::table::RosterTable;
use super::weapons;
use crate::error::{Diagnostic, Error, Mistakes, Result};
use crate::input::index::NameIndex;
use crate::input::names::{fold, quoted};
use crate::input::schema::schema;
use crate::input::value::{Fields, Node};
use crate::scenario::Rules;
use crate::text::{counted, list};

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
        notes: &mut Vec<String>,
        mistakes: &mut Mistakes,
    ) -> Result<Fields> {
        let mut layer = Fields::default();
        let mut first_seen = HashMap::new();
        self.refuse_doubtful(rules)?;
        notes.extend(self.left_out());
        let shared = super::armies::shared_names(&self.all_tables(rules));
        for sheet in &self.sheets {
            let tables = self.tables(sheet, rules);
            if let (Some(name), [], [_, ..]) = (&sheet.name, &tables[..], &sheet.rows[..]) {
                notes.push(format!(
                    "{}: the sheet {} has no row of headings, and is ignored.",
                    self.file.name(),
                    quoted(name)
                ));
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
                        let on_sheet = other.as_ref().map(|name| format!("sheet {name}, "));
                        let message = format!(
                            "there are two {}s called {}; the other is in {}row {}",
                            section.noun,
                            quoted(&item.key),
                            on_sheet.unwrap_or_default(),
                            row + 1
                        );
                        mistakes.add(item.error(message).help("rename or remove one"));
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
            let sheets = counted(self.hidden_sheets as u64, "hidden sheet");
            notes.push(format!("{file}: {sheets} left unread."));
        }
        let hidden: usize = self.sheets.iter().map(Sheet::filled_hidden_rows).sum();
        if hidden > 0 {
            notes.push(format!(
                "{file}: {} left out; to have a row read, unhide it or clear the filter.",
                counted(hidden as u64, "hidden or filtered row")
            ));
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
        let error = self.origin(table.sheet, table.header, None).error(format!(
            "these headings are too few to tell troops from {gear}: {}",
            does_not_know(rules, &table.unknown_headings())
        ));
        Err(error.help(format!(
            "{}; if these are {gear}, write {gear} over their names",
            troop_headings(rules)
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
            [] => format!("it was read for {}", rules.title()),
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
            ([_, ..], _) => "there are no troops under the headings".to_owned(),
            (_, []) => "no row of headings was found".to_owned(),
            _ => format!(
                "no row of headings was found: {}",
                does_not_know(rules, &unknown)
            ),
        };
        (self.file.error(problem)).help(format!(
            "{}; `balazos new roster.xlsx` writes a roster to start from",
            troop_headings(rules)
        ))
    }
}

fn does_not_know(rules: Rules, headings: &[String]) -> String {
    let headings: Vec<_> = headings
        .iter()
        .take(MAX_QUOTED)
        .map(|text| quoted(text))
        .collect();
    format!(
        "{}, the game that was tried, does not know {}",
        rules.title(),
        list(&headings)
    )
}

fn troop_headings(rules: Rules) -> String {
    let columns = schema(rules).troops().all_columns();
    let keys: Vec<_> = columns.map(|column| column.key).collect();
    format!(
        "troops have a column called name (or Nombre) and any of {}; --rules chooses another game",
        keys.join(", ")
    )
}
