//! A roster as bare cells, right or wrong, which can be edited and written again.

use std::collections::BTreeSet;
use std::ops::Range;
use std::sync::Arc;

use rust_xlsxwriter::{Format, Workbook, XlsxError};
use serde::{Deserialize, Serialize};

use super::book::Book;
use super::sheet::{MAX_COLUMNS, Sheet, too_large};
use crate::error::{Error, Result};
use crate::input::file::File;
use crate::scenario::Rules;

/// The longest name that Excel allows a sheet.
const MAX_TITLE: usize = 31;

/// The visible sheets of a roster.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Cells {
    /// What the cells of a text file were split at.
    pub delimiter: Option<u8>,
    pub sheets: Vec<CellSheet>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct CellSheet {
    pub name: String,
    pub rows: Vec<Vec<String>>,
    /// What was hidden stays so, which keeps it out of reports.
    hidden_rows: Vec<u32>,
    hidden_columns: Vec<u16>,
    /// By row and column, cells that lose any formula, though their text be the result that it had.
    #[serde(default)]
    pub overwritten: BTreeSet<(usize, usize)>,
}

impl Cells {
    pub fn read(file: &Arc<File>) -> Result<Self> {
        Book::read(file).map(|book| Self::of(&book))
    }

    pub fn of(book: &Book) -> Self {
        let copy = |sheet: &Sheet| CellSheet {
            name: book.title(sheet),
            rows: sheet.rows.clone(),
            hidden_rows: (0..sheet.rows.len() as u32)
                .filter(|&row| sheet.hides_row(row as usize))
                .collect(),
            hidden_columns: (0..MAX_COLUMNS as u16)
                .filter(|&column| sheet.hides_column(column.into()))
                .collect(),
            overwritten: BTreeSet::new(),
        };
        Self {
            delimiter: match book.sheets.as_slice() {
                [only] if only.name.is_none() => only.delimiter,
                _ => None,
            },
            sheets: book.sheets.iter().map(copy).collect(),
        }
    }

    /// Without what is hidden, unless that game reads it.
    pub fn to_share(file: &Arc<File>, rules: Rules) -> Result<Self> {
        let book = Book::read(file)?;
        let mut cells = Self::of(&book);
        for (sheet, copy) in book.sheets.iter().zip(&mut cells.sheets) {
            let tables = book.tables(sheet, rules);
            for (row, texts) in copy.rows.iter_mut().enumerate() {
                let table = tables.iter().rfind(|table| table.header <= row);
                let is_header = table.is_some_and(|table| table.header == row);
                for (column, text) in texts.iter_mut().enumerate() {
                    let is_read = table.is_some_and(|table| table.key(column).is_some());
                    if (sheet.hides_row(row) && !is_header)
                        || (sheet.hides_column(column) && !is_read)
                    {
                        text.clear();
                    }
                }
            }
        }
        Ok(cells)
    }

    pub(super) fn sheet(&mut self, index: usize) -> Result<&mut CellSheet> {
        let sheet = self.sheets.get_mut(index);
        sheet.ok_or_else(|| Error::fault(format!("there is no sheet {index}")))
    }

    /// With that name for its first sheet.
    pub fn titled(mut self, name: &str) -> Self {
        if let Some(first) = self.sheets.first_mut() {
            first.name = name.to_owned();
        }
        self
    }

    /// As a workbook, which opens the same in every country.
    pub fn to_xlsx(&self) -> Result<Vec<u8>> {
        let mut workbook = Workbook::new();
        let mut taken = Vec::new();
        (self.sheets.iter())
            .try_for_each(|sheet| sheet.add_to(&mut workbook, free_title(&sheet.name, &mut taken)))
            .and_then(|()| workbook.save_to_buffer())
            .map_err(|error| Error::fault(format!("cannot make a workbook: {error}")))
    }
}

impl Book {
    /// The first column that is shown, after all that these `rows` of a sheet use.
    pub(super) fn free_column(
        &self,
        sheet: usize,
        cells: &CellSheet,
        rows: &Range<usize>,
    ) -> Result<usize> {
        let formulas = self.formulas()?.into_iter();
        let formulas = formulas.filter(|it| it.sheet == sheet && rows.contains(&it.row));
        let widths = rows.clone().map(|row| cells.width(row));
        let used = widths.chain(formulas.map(|it| it.column + 1)).max();
        (used.unwrap_or(0)..MAX_COLUMNS)
            .find(|&column| !self.sheets[sheet].hides_column(column))
            .ok_or_else(|| too_large(&self.file, None))
    }
}

/// A row up to its last cell that has anything in it.
pub fn filled(row: &[String]) -> &[String] {
    let last = row.iter().rposition(|cell| !cell.trim().is_empty());
    &row[..last.map_or(0, |last| last + 1)]
}

impl CellSheet {
    pub fn cell(&self, row: usize, column: usize) -> &str {
        let cell = self.rows.get(row).and_then(|cells| cells.get(column));
        cell.map_or("", String::as_str)
    }

    /// Up to the last cell that has anything in it.
    pub fn width(&self, row: usize) -> usize {
        self.rows.get(row).map_or(0, |cells| filled(cells).len())
    }

    pub fn height(&self) -> usize {
        let last = (0..self.rows.len()).rfind(|&row| self.width(row) > 0);
        last.map_or(0, |last| last + 1)
    }

    pub fn set(&mut self, row: usize, column: usize, text: String) {
        if text != self.cell(row, column) {
            self.rows.resize(self.rows.len().max(row + 1), Vec::new());
            let cells = &mut self.rows[row];
            cells.resize(cells.len().max(column + 1), String::new());
            cells[column] = text;
        }
    }

    /// As [`Self::set`], and the cell has no formula afterwards.
    pub fn overwrite(&mut self, row: usize, column: usize, text: String) {
        self.set(row, column, text);
        self.overwritten.insert((row, column));
    }

    pub fn insert_rows(&mut self, before: usize, count: usize) {
        let before = before.min(self.rows.len());
        self.rows.splice(before..before, vec![Vec::new(); count]);
    }

    fn add_to(&self, workbook: &mut Workbook, name: String) -> std::result::Result<(), XlsxError> {
        let sheet = workbook.add_worksheet().set_name(name)?;
        for (row, cells) in (0..).zip(&self.rows) {
            for (column, text) in (0..).zip(cells) {
                // As a number, `1.250` or `007` would come back as other text.
                let same = |number: &f64| number.is_finite() && number.to_string() == *text;
                match text.parse().ok().filter(same) {
                    Some(number) => sheet.write(row, column, number)?,
                    None => sheet.write(row, column, text)?,
                };
            }
        }
        sheet.set_row_format(0, &Format::new().set_bold())?;
        sheet.set_freeze_panes(1, 1)?.autofit();
        for &row in &self.hidden_rows {
            sheet.set_row_hidden(row)?;
        }
        for &column in &self.hidden_columns {
            sheet.set_column_hidden(column)?;
        }
        Ok(())
    }
}

/// A name that Excel allows, as near to `wanted` as may be. `taken` has those before it, in lower case.
fn free_title(wanted: &str, taken: &mut Vec<String>) -> String {
    let allowed = wanted.replace(['[', ']', ':', '*', '?', '/', '\\'], " ");
    let numbered = |number: usize| {
        let suffix = if number == 1 {
            String::new()
        } else {
            format!(" {number}")
        };
        let mut title = allowed.clone();
        while title.encode_utf16().count() + suffix.len() > MAX_TITLE {
            title.pop();
        }
        title.trim_matches([' ', '\'']).to_owned() + &suffix
    };
    // Excel keeps "History" for itself.
    let is_free = |title: &String| {
        let title = title.to_lowercase();
        !["", "history"].contains(&&*title) && !taken.contains(&title)
    };
    let title = (1..).map(numbered).find(is_free).unwrap_or_default();
    taken.push(title.to_lowercase());
    title
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_sheets_get_distinct_names_in_a_workbook() {
        let long = "A supplement with a very long name, part";
        let names = [
            &format!("{long} 1"),
            &format!("{long} 2"),
            "a/b",
            "A:B",
            "'",
            "History",
        ];
        let sheet = |name: &str| CellSheet {
            name: name.to_owned(),
            rows: vec![vec!["x".to_owned()]],
            ..CellSheet::default()
        };
        let cells = Cells {
            delimiter: None,
            sheets: names.map(sheet).into(),
        };
        let file = File::from_bytes("copy.xlsx", cells.to_xlsx().unwrap());
        let copy = Cells::read(&file).unwrap().sheets;
        assert_eq!(copy.len(), names.len());
        assert_eq!(copy[1].name, "A supplement with a very long 2");
    }
}
