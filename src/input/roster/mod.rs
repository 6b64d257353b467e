//! Rosters: troops and weapons kept in a spreadsheet, one to a row.

mod copy;
mod delimited;
mod heading;
mod ods;
mod rows;
mod sheet;
mod table;
mod workbook;
mod xlsx;

use std::sync::Arc;

pub use copy::{Roster, RosterSheet, to_xlsx};

use super::file::File;
use super::names::quoted;
use super::origin::Origin;
use crate::error::{Error, Result};
use crate::scenario::Rules;
use heading::Heading;
use sheet::Sheet;

const MAX_ROWS: usize = 10_000;
const MAX_COLUMNS: usize = 256;

/// How a web page or an XML file starts.
const MARKUP: [&str; 5] = ["<?xml", "<!doctype", "<html", "<table", "<office:"];

/// A roster file as cells of text. What they mean depends on the game.
#[derive(Debug)]
pub struct Book {
    file: Arc<File>,
    /// The visible ones.
    sheets: Vec<Sheet>,
    hidden_sheets: usize,
}

impl Book {
    pub fn read(file: &Arc<File>) -> Result<Self> {
        let all = match file.is_workbook() {
            true => workbook::read(file)?,
            false => read_text(file)?,
        };
        let hidden_sheets = all.iter().filter(|sheet| sheet.is_none()).count();
        let sheets = all.into_iter().flatten();
        Ok(Self {
            file: file.clone(),
            sheets: sheets
                .map(|sheet| delimited::unpacked(sheet, file))
                .collect::<Result<_>>()?,
            hidden_sheets,
        })
    }

    /// How many headings mean something in that game.
    pub fn columns_known_to(&self, rules: Rules) -> usize {
        let rows = self.sheets.iter().flat_map(|sheet| &sheet.rows);
        rows.filter_map(|row| Heading::likeliest(row, rules, ""))
            .map(|heading| heading.known())
            .sum()
    }

    fn title(&self, sheet: &Sheet) -> String {
        (sheet.name.as_deref()).map_or_else(|| self.file.stem(), str::to_owned)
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

fn read_text(file: &Arc<File>) -> Result<Vec<Option<Sheet>>> {
    let text = file.text()?;
    let start = text.trim_start().chars().take(10).collect::<String>();
    if !MARKUP
        .iter()
        .any(|tag| start.to_lowercase().starts_with(tag))
    {
        Ok(vec![Some(delimited::read(file, &text)?)])
    } else if text.contains("<office:spreadsheet") {
        ods::read(file, text.as_bytes())
    } else {
        let error = file.error("this is a web page or an XML file, which is not read as a roster");
        Err(error.help("open it in a spreadsheet, and save it as XLSX, ODS or CSV"))
    }
}

fn too_large(file: &File, sheet: Option<&str>) -> Error {
    let limit = format!("the limit is {MAX_ROWS} rows of {MAX_COLUMNS} columns");
    match sheet {
        Some(name) => file
            .error(format!(
                "the sheet {} is too large for a roster",
                quoted(name)
            ))
            .help(limit + "; delete any stray cell beyond them, or hide the sheet"),
        None => file.error("this is too large for a roster").help(limit),
    }
}
