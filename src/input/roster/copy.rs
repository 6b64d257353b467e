//! A roster with new costs, and nothing else changed.

use std::collections::HashMap;
use std::sync::Arc;

use super::book::Book;
use super::cells::{CellSheet, Cells};
use super::option_costs;
use super::patch::{RosterCopy, guarded};
use super::sheet::Sheet;
use super::table::RosterTable;
use crate::error::Result;
use crate::input::catalogue::Catalogue;
use crate::input::file::File;
use crate::input::schema::{OPTIONS, TROOPS};

const COST: &str = "cost";

/// A roster's file, which may hold much that is private. No study saves it.
#[derive(Clone, Debug)]
pub struct Roster {
    file: Arc<File>,
    catalogue: Catalogue,
}

/// What a troop and some of its options are to cost.
pub struct NewCosts {
    pub troop: f64,
    pub options: Vec<(String, f64)>,
}

impl Roster {
    /// A file that the `catalogue` was read from; `None` if it is TOML.
    pub fn read(file: &Arc<File>, catalogue: &Catalogue) -> Result<Option<Self>> {
        Ok((!file.is_toml()).then(|| Self::new(file, catalogue)))
    }

    pub(super) fn new(file: &Arc<File>, catalogue: &Catalogue) -> Self {
        Self {
            file: file.clone(),
            catalogue: catalogue.clone(),
        }
    }

    /// `costs` are by the troop's name in the catalogue.
    pub fn priced(&self, costs: &HashMap<&str, NewCosts>) -> Result<RosterCopy> {
        let mut cells = Cells::read(&self.file)?;
        self.put_costs(&mut cells, costs)?;
        // The copy may be opened by somebody other than whoever wrote the roster.
        if cells.delimiter.is_some() {
            for cell in cells.sheets[0].rows.iter_mut().flatten() {
                *cell = guarded(cell);
            }
        }
        cells.written_over(&self.file)
    }

    /// Changes the `cells` that this roster was written from.
    pub fn put_costs(&self, cells: &mut Cells, costs: &HashMap<&str, NewCosts>) -> Result<()> {
        let book = Book::read(&self.file)?;
        for (index, (sheet, copy)) in book.sheets.iter().zip(&mut cells.sheets).enumerate() {
            let tables = book.tables(sheet, self.catalogue.rules());
            for table in tables.iter().filter(|it| it.heading.section.key == TROOPS) {
                self.put_in_table(table, index, copy, costs)?;
            }
        }
        Ok(())
    }

    /// A table that lacks a column for some new cells gets one after the last in use.
    fn put_in_table(
        &self,
        table: &RosterTable,
        sheet: usize,
        copy: &mut CellSheet,
        costs: &HashMap<&str, NewCosts>,
    ) -> Result<()> {
        let mark = decimal_mark(table.sheet);
        let add_column = |copy: &mut CellSheet, heading: &str| -> Result<usize> {
            let rows = table.header..table.body.end;
            let column = table.book.free_column(sheet, copy, &rows)?;
            copy.set(table.header, column, heading.to_owned());
            Ok(column)
        };
        let priced = Vec::from_iter(table.shown_rows().filter_map(|row| {
            let troop = table.listed(row, &self.catalogue)?;
            Some((row, costs.get(&*troop.name)?))
        }));
        let cost_column = match table.heading.column(COST) {
            Some(column) => column,
            None if priced.is_empty() => return Ok(()),
            None => add_column(copy, COST)?,
        };
        let mut options_columns = table.columns(OPTIONS);
        if options_columns.is_empty() && priced.iter().any(|(_, new)| !new.options.is_empty()) {
            options_columns.push(add_column(copy, OPTIONS)?);
        }
        for (row, new) in priced {
            let cell = |column: usize| table.sheet.rows[row].get(column).map_or("", String::as_str);
            if cell(cost_column).trim().replace(mark, ".").parse() != Ok(new.troop) {
                copy.overwrite(row, cost_column, new.troop.to_string().replace('.', mark));
            }
            let old = Vec::from_iter(options_columns.iter().map(|&column| cell(column)));
            let writer = option_costs::Writer {
                catalogue: &self.catalogue,
                origin: table.origin(row, *options_columns.first().unwrap_or(&cost_column)),
                mark,
            };
            for (&column, text) in options_columns.iter().zip(writer.cells(&old, &new.options)) {
                if text != cell(column) {
                    copy.overwrite(row, column, text);
                }
            }
        }
        Ok(())
    }
}

impl NewCosts {
    /// Whether they are those of a troop already. One that is gone needs none.
    pub fn are_met(&self, catalogue: &Catalogue, troop: &str) -> bool {
        catalogue.find(TROOPS, troop).is_none_or(|troop| {
            let offers = catalogue.offers(troop);
            let has =
                |(name, cost): &(String, f64)| catalogue.cost_among(&offers, name) == Some(*cost);
            troop.cost == Some(self.troop) && self.options.iter().all(has)
        })
    }
}

/// That of the numbers in a text file. If it has none, semicolons stand for a country of commas.
fn decimal_mark(sheet: &Sheet) -> &'static str {
    let is_number = |part: &str| !part.is_empty() && part.bytes().all(|b| b.is_ascii_digit());
    let has = |mark| {
        let cells = sheet.rows.iter().flatten();
        let mut halves = cells.filter_map(|cell| cell.trim().split_once(mark));
        // Three digits may be thousands.
        halves.any(|(whole, part)| is_number(whole) && is_number(part) && part.len() < 3)
    };
    match sheet.delimiter {
        Some(_) if has(',') => ",",
        Some(b';') if !has('.') => ",",
        _ => ".",
    }
}
