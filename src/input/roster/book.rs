//! A roster file, in whatever format, as sheets of text.

use std::sync::Arc;

use super::heading::Heading;
use super::sheet::Sheet;
use super::{delimited, ods, workbook, xlsx};
use crate::error::Result;
use crate::input::file::File;
use crate::input::origin::Origin;
use crate::scenario::Rules;
use crate::text::say;

/// How a web page or an XML file starts.
const MARKUP: [&str; 5] = ["<?xml", "<!doctype", "<html", "<table", "<office:"];

/// A roster file as cells of text. What they mean depends on the game.
#[derive(Debug)]
pub struct Book {
    pub(super) file: Arc<File>,
    /// The visible ones.
    pub(super) sheets: Vec<Sheet>,
    pub(super) hidden_sheets: usize,
}

impl Book {
    pub fn read(file: &Arc<File>) -> Result<Self> {
        let all = match file.is_workbook() {
            true => read_workbook(file)?,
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

    pub(super) fn title(&self, sheet: &Sheet) -> String {
        (sheet.name.as_deref()).map_or_else(|| self.file.stem(), str::to_owned)
    }

    pub(super) fn origin(
        &self,
        sheet: &Sheet,
        row: usize,
        column: Option<(usize, &str)>,
    ) -> Origin {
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
        let error = file.error(say!("form-file-markup"));
        Err(error.help(say!("form-file-markup-help")))
    }
}

/// Each sheet, or `None` for a hidden one, which is not even read.
fn read_workbook(file: &File) -> Result<Vec<Option<Sheet>>> {
    if !file.bytes().starts_with(b"PK") {
        let error = file.error(say!("form-file-locked"));
        return Err(error.help(say!("form-file-locked-help")));
    }
    let parts = workbook::unpack(file)?;
    match parts.get("content.xml") {
        Some(content) => ods::read(file, content),
        None => xlsx::read(file, &parts),
    }
}
