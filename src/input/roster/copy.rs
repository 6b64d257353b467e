//! A roster's cells on their way out again, for the priced copy.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::book::Book;
use super::heading::{Heading, NAME};
use super::sheet::Sheet;
use super::table::RosterTable;
use crate::error::Result;
use crate::input::catalogue::Catalogue;
use crate::input::file::File;
use crate::input::schema::{OPTIONS, TROOPS};

/// A roster as it was written, without what is hidden and plays no part.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Roster {
    /// `None` for a workbook.
    pub delimiter: Option<u8>,
    pub sheets: Vec<RosterSheet>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct RosterSheet {
    pub name: String,
    pub rows: Vec<Vec<String>>,
    /// The row of its first headings, whether of troops or of gear.
    pub first_header: Option<usize>,
    pub tables: Vec<TroopTable>,
}

/// Where a sheet has a table of troops.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct TroopTable {
    /// The row of its headings.
    pub header: usize,
    pub cost_column: Option<usize>,
    #[serde(default)]
    pub options_columns: Vec<usize>,
    /// The row of each troop, and its name in the catalogue.
    pub troops: Vec<(usize, String)>,
}

impl Roster {
    /// The cells of a file that the `catalogue` was read from; `None` if the file is TOML.
    pub fn read(file: &Arc<File>, catalogue: &Catalogue) -> Result<Option<Self>> {
        if file.is_toml() {
            return Ok(None);
        }
        let book = Book::read(file)?;
        let sheets = book.sheets.iter();
        Ok(Some(Self {
            delimiter: sheets.clone().find_map(|sheet| sheet.delimiter),
            sheets: sheets.map(|sheet| copy(&book, sheet, catalogue)).collect(),
        }))
    }
}

fn copy(book: &Book, sheet: &Sheet, catalogue: &Catalogue) -> RosterSheet {
    let tables = book.tables(sheet, catalogue.rules());
    let mut rows = sheet.rows.clone();
    for (row, cells) in rows.iter_mut().enumerate() {
        let table = tables.iter().rfind(|table| table.header <= row);
        let table = table.filter(|table| {
            let name = table.name(row);
            row == table.header || catalogue.find(table.heading.section.key, &name).is_some()
        });
        let hides_row = sheet.hides_row(row);
        for (column, cell) in cells.iter_mut().enumerate() {
            let is_read = table.is_some_and(|table| table.key(column).is_some());
            if !is_read && (hides_row || sheet.hides_column(column)) {
                cell.clear();
            }
        }
    }
    for RosterTable {
        header, heading, ..
    } in &tables
    {
        // The copy has another title, so the headings alone must say that these are not troops.
        let untitled = Heading::find(&rows[*header], catalogue.rules(), "");
        let by_title = untitled.is_none_or(|other| other.section.key != heading.section.key);
        if let Some(names) = heading.column(NAME).filter(|_| by_title) {
            rows[*header][names] = heading.section.key.to_owned();
        }
    }
    let of_troops = |table: &&RosterTable| table.heading.section.key == TROOPS;
    let troops = tables.iter().filter(of_troops).map(|table| {
        let troop = |row| Some((row, catalogue.find(TROOPS, &table.name(row))?.name.clone()));
        TroopTable {
            header: table.header,
            cost_column: table.heading.column("cost"),
            options_columns: (0..table.heading.keys.len())
                .filter(|&column| table.key(column) == Some(OPTIONS))
                .collect(),
            troops: table.body.clone().filter_map(troop).collect(),
        }
    });
    RosterSheet {
        name: book.title(sheet),
        rows,
        first_header: tables.first().map(|table| table.header),
        tables: troops.collect(),
    }
}
