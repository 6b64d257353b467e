//! Rosters: troops and weapons kept in a spreadsheet, one to a row.

mod delimited;
mod heading;
mod ods;
mod rows;
mod workbook;

use std::path::Path;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::draft::Draft;
use super::file::{File, Shelf};
use super::origin::Origin;
use super::ruleset::TROOPS;
use crate::error::{Error, Result};
use crate::scenario::Rules;
use heading::Heading;

const MAX_ROWS: usize = 10_000;
const MAX_COLUMNS: usize = 256;

/// A roster file as cells of text. What they mean depends on the game.
#[derive(Debug)]
pub struct Book {
    file: Arc<File>,
    delimiter: Option<u8>,
    sheets: Vec<Sheet>,
}

#[derive(Debug)]
struct Sheet {
    /// Only a workbook's sheets have names.
    name: Option<Arc<str>>,
    hidden: bool,
    rows: Vec<Vec<String>>,
}

/// A roster as it was written, for making a copy with nothing lost.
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
    pub tables: Vec<TroopTable>,
}

/// Where a sheet has a table of troops.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct TroopTable {
    /// The row of its headings.
    pub header: usize,
    pub cost_column: Option<usize>,
    /// The row of each troop, and its name in the catalogue.
    pub troops: Vec<(usize, String)>,
}

impl Book {
    pub fn read(file: &Arc<File>) -> Result<Self> {
        let (delimiter, sheets) = if file.is_workbook() {
            (None, workbook::read(file)?)
        } else {
            let (delimiter, rows) = delimited::read(file)?;
            (
                Some(delimiter),
                vec![Sheet {
                    name: None,
                    hidden: false,
                    rows,
                }],
            )
        };
        Ok(Self {
            file: file.clone(),
            delimiter,
            sheets,
        })
    }

    /// How many headings mean something in that game.
    pub fn columns_known_to(&self, rules: Rules) -> usize {
        let rows = self.sheets.iter().flat_map(|sheet| &sheet.rows);
        rows.filter_map(|row| Heading::likeliest(row, rules, ""))
            .map(|heading| heading.known())
            .sum()
    }

    fn origin(&self, sheet: &Sheet, row: usize, column: Option<(usize, &str)>) -> Origin {
        Origin::Cell {
            file: self.file.clone(),
            sheet: sheet.name.clone(),
            row,
            column: column.map(|(index, heading)| (index, heading.into())),
        }
    }
}

fn too_large(file: &File) -> Error {
    file.error("this is too large for a roster").help(format!(
        "the limit is {MAX_ROWS} rows of {MAX_COLUMNS} columns"
    ))
}

impl Draft {
    /// The cells of a roster that this draft includes; `None` if the file is TOML.
    pub fn roster(&self, path: &Path) -> Result<Option<Roster>> {
        let file = File::open(path, &[Shelf::Rosters, Shelf::Scenarios])?;
        if file.is_toml() {
            return Ok(None);
        }
        let (book, catalogue) = (Book::read(&file)?, self.catalogue()?);
        let sheets = book.sheets.iter().map(|sheet| {
            let mut tables = book.tables(sheet, self.rules());
            tables.retain(|table| table.heading.section.key == TROOPS);
            let troop = |(row, name): (usize, String)| {
                Some((row, catalogue.find(TROOPS, &name)?.name.clone()))
            };
            let tables = tables.iter().map(|table| TroopTable {
                header: table.header,
                cost_column: table.heading.column("cost"),
                troops: table.names().filter_map(troop).collect(),
            });
            RosterSheet {
                name: sheet
                    .name
                    .as_deref()
                    .map_or_else(|| file.stem(), str::to_owned),
                rows: sheet.rows.clone(),
                tables: tables.collect(),
            }
        });
        Ok(Some(Roster {
            delimiter: book.delimiter,
            sheets: sheets.collect(),
        }))
    }
}
