//! A roster as bare cells, right or wrong, which can be edited and written as a new workbook.

use std::sync::Arc;

use rust_xlsxwriter::{Format, Workbook, XlsxError};
use serde::{Deserialize, Serialize};

use super::book::Book;
use super::sheet::{MAX_COLUMNS, Sheet};
use crate::error::{Error, Result};
use crate::input::file::File;

/// The longest name that Excel allows a sheet.
const MAX_TITLE: usize = 31;

/// The visible sheets of a roster.
#[derive(Debug, Serialize, Deserialize)]
pub struct Cells {
    /// What the cells of a text file were split at.
    pub delimiter: Option<u8>,
    pub sheets: Vec<CellSheet>,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct CellSheet {
    name: String,
    pub rows: Vec<Vec<String>>,
    /// What was hidden stays so, which keeps it out of reports.
    hidden_rows: Vec<u32>,
    hidden_columns: Vec<u16>,
}

impl Cells {
    pub fn read(file: &Arc<File>) -> Result<Self> {
        let book = Book::read(file)?;
        let copy = |sheet: &Sheet| CellSheet {
            name: book.title(sheet),
            rows: sheet.rows.clone(),
            hidden_rows: (0..sheet.rows.len() as u32)
                .filter(|&row| sheet.hides_row(row as usize))
                .collect(),
            hidden_columns: (0..MAX_COLUMNS as u16)
                .filter(|&column| sheet.hides_column(column.into()))
                .collect(),
        };
        Ok(Self {
            delimiter: match book.sheets.as_slice() {
                [only] if only.name.is_none() => only.delimiter,
                _ => None,
            },
            sheets: book.sheets.iter().map(copy).collect(),
        })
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

impl CellSheet {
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
            hidden_rows: Vec::new(),
            hidden_columns: Vec::new(),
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
