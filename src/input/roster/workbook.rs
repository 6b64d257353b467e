//! XLSX, ODS and the older XLS.

use std::io::Cursor;

use calamine::{Data, DataRef, Reader, SheetType, SheetVisible, Sheets};

use super::{MAX_COLUMNS, MAX_ROWS, Sheet, too_large};
use crate::error::{Error, Result};
use crate::input::file::File;

type Workbook<'a> = Sheets<Cursor<&'a [u8]>>;

pub fn read(file: &File) -> Result<Vec<Sheet>> {
    let mut workbook = calamine::open_workbook_auto_from_rs(Cursor::new(file.bytes()))
        .map_err(|_| unreadable(file))?;
    let mut listed = workbook.sheets_metadata().to_vec();
    listed.retain(|sheet| sheet.typ == SheetType::WorkSheet);
    let sheets = listed.into_iter().map(|sheet| {
        Ok(Sheet {
            rows: rows(&mut workbook, &sheet.name, file)?,
            hidden: sheet.visible != SheetVisible::Visible,
            name: Some(sheet.name.into()),
        })
    });
    sheets.collect()
}

fn unreadable(file: &File) -> Error {
    file.error("this spreadsheet cannot be read: it is damaged, has a password, or is some other kind of file")
        .help("save it again as XLSX, ODS or CSV")
}

fn rows(workbook: &mut Workbook, sheet: &str, file: &File) -> Result<Vec<Vec<String>>> {
    let mut rows: Vec<Vec<String>> = Vec::new();
    let mut put = |row: usize, column: usize, data: &Data| {
        let text = text(data);
        if text.trim().is_empty() {
            return Ok(());
        }
        if row >= MAX_ROWS || column >= MAX_COLUMNS {
            return Err(too_large(file));
        }
        rows.resize(rows.len().max(row + 1), Vec::new());
        let cells = &mut rows[row];
        cells.resize(cells.len().max(column + 1), String::new());
        cells[column] = text;
        Ok(())
    };
    if let Sheets::Xlsx(xlsx) = workbook {
        // Cell by cell, so that one stray cell far away does not cost the whole rectangle.
        let mut cells = xlsx
            .worksheet_cells_reader(sheet)
            .map_err(|_| unreadable(file))?;
        while let Some(cell) = cells.next_cell().map_err(|_| unreadable(file))? {
            let (row, column) = cell.get_position();
            put(
                row as usize,
                column as usize,
                &cell.get_value().clone().into(),
            )?;
        }
    } else {
        let range = workbook
            .worksheet_range(sheet)
            .map_err(|_| unreadable(file))?;
        let (top, left) = range.start().unwrap_or_default();
        for (row, column, data) in range.used_cells() {
            put(top as usize + row, left as usize + column, data)?;
        }
    }
    Ok(rows)
}

fn text(data: &Data) -> String {
    match data {
        Data::Float(number) => {
            // Rounded, because a formula may give 2.9999999999999996 and show 3.
            let text = ((number * 1e9).round() / 1e9).to_string();
            // A fourth decimal says that 1.125 is not thousands.
            let three_decimals = text
                .split_once('.')
                .is_some_and(|(_, decimals)| decimals.len() == 3);
            if three_decimals { text + "0" } else { text }
        }
        // A spreadsheet makes a date of 1/2, and its serial number must not pass for a cost.
        Data::DateTime(_) => "(a date)".to_owned(),
        Data::String(text) => text.replace("\r\n", "\n").replace('\u{a0}', " "),
        other => other.to_string(),
    }
}
