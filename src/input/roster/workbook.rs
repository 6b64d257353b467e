//! XLSX and ODS.

use std::io::{Cursor, Read};
use std::ops::Range;

use calamine::{Data, Ods, Reader, SheetType, SheetVisible, Xlsx};
use zip::ZipArchive;

use super::{MAX_COLUMNS, MAX_ROWS, Sheet, ods, too_large};
use crate::error::{Error, Result};
use crate::input::file::File;

/// A few kilobytes of zip can unpack to gigabytes.
const MAX_UNPACKED: u64 = 64 << 20;
/// The most cells on all sheets, counting the empty ones among the full.
pub const MAX_CELLS: usize = 2_000_000;

/// Cells merged down a column, whose one value holds for each of their rows.
pub struct Merged {
    pub column: usize,
    pub rows: Range<usize>,
}

pub fn read(file: &File) -> Result<Vec<Sheet>> {
    if !file.bytes().starts_with(b"PK") {
        let error = file.error("this spreadsheet has a password, or is in the old XLS format");
        return Err(error.help("save it as XLSX, ODS or CSV, without a password"));
    }
    let mut grid = Grid {
        file,
        rows: Vec::new(),
        cells: 0,
    };
    match unpack(file)? {
        Some(content) => read_ods(&mut grid, &content),
        None => read_xlsx(&mut grid),
    }
}

pub fn unreadable(file: &File) -> Error {
    file.error("this spreadsheet cannot be read: it is damaged, has a password, or is some other kind of file")
        .help("save it again as XLSX, ODS or CSV")
}

/// Tests every part of the archive, and returns the one that holds the sheets if it is ODS.
fn unpack(file: &File) -> Result<Option<Vec<u8>>> {
    let mut archive = ZipArchive::new(Cursor::new(file.bytes())).map_err(|_| unreadable(file))?;
    let (mut content, mut left) = (None, MAX_UNPACKED);
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(|_| unreadable(file))?;
        let (is_content, mut bytes) = (part.name_raw() == b"content.xml", Vec::new());
        let size = part
            .take(left + 1)
            .read_to_end(&mut bytes)
            .map_err(|_| unreadable(file))?;
        left = left.checked_sub(size as u64).ok_or_else(|| {
            file.error(format!(
                "unpacked, this is over the limit of {} MB",
                MAX_UNPACKED >> 20
            ))
        })?;
        if is_content {
            content = Some(bytes);
        }
    }
    Ok(content)
}

fn read_xlsx(grid: &mut Grid) -> Result<Vec<Sheet>> {
    let file = grid.file;
    let mut book = Xlsx::new(Cursor::new(file.bytes())).map_err(|_| unreadable(file))?;
    let mut listed = book.sheets_metadata().to_vec();
    listed.retain(|sheet| sheet.typ == SheetType::WorkSheet);
    let sheets = listed.iter().map(|sheet| {
        let merged = book
            .merge_cells_by_sheet_name(&sheet.name)
            .map_err(|_| unreadable(file))?;
        let merged = merged.iter().map(|area| Merged {
            column: area.start.1 as usize,
            rows: area.start.0 as usize..area.end.0 as usize + 1,
        });
        // Cell by cell, so that one stray cell far away does not cost the whole rectangle.
        let mut cells = book
            .worksheet_cells_reader(&sheet.name)
            .map_err(|_| unreadable(file))?;
        while let Some(cell) = cells
            .next_cell_with_formula_metadata()
            .map_err(|_| unreadable(file))?
        {
            let text = match cell.value.into() {
                // A script saves formulas without their results, which must not pass for blanks.
                Data::Empty if cell.formula.is_some() => "(a formula never calculated)".to_owned(),
                data => text(&data),
            };
            grid.put(cell.pos.0 as usize, cell.pos.1 as usize, text)?;
        }
        grid.finish(sheet, merged)
    });
    sheets.collect()
}

fn read_ods(grid: &mut Grid, content: &[u8]) -> Result<Vec<Sheet>> {
    let file = grid.file;
    let merged = ods::survey(content, file)?;
    let mut book = Ods::new(Cursor::new(file.bytes())).map_err(|_| unreadable(file))?;
    let listed = book.sheets_metadata().to_vec();
    let sheets = listed.iter().zip(merged).map(|(sheet, merged)| {
        let range = book
            .worksheet_range(&sheet.name)
            .map_err(|_| unreadable(file))?;
        let (top, left) = range.start().unwrap_or_default();
        for (row, column, data) in range.used_cells() {
            grid.put(top as usize + row, left as usize + column, text(data))?;
        }
        grid.finish(sheet, merged)
    });
    sheets.collect()
}

/// The sheet being read.
struct Grid<'a> {
    file: &'a File,
    rows: Vec<Vec<String>>,
    /// On this sheet and those before it.
    cells: usize,
}

impl Grid<'_> {
    fn put(&mut self, row: usize, column: usize, text: String) -> Result<()> {
        if text.trim().is_empty() {
            return Ok(());
        }
        if row >= MAX_ROWS || column >= MAX_COLUMNS || self.cells > MAX_CELLS {
            return Err(too_large(self.file));
        }
        let more_rows = (row + 1).saturating_sub(self.rows.len());
        self.rows.resize(self.rows.len() + more_rows, Vec::new());
        let cells = &mut self.rows[row];
        let more_cells = (column + 1).saturating_sub(cells.len());
        cells.resize(cells.len() + more_cells, String::new());
        // A long text may be shared by many cells, and weighs on each.
        self.cells += 1 + more_rows + more_cells + text.len() / 32;
        cells[column] = text;
        Ok(())
    }

    fn finish(
        &mut self,
        sheet: &calamine::Sheet,
        merged: impl IntoIterator<Item = Merged>,
    ) -> Result<Sheet> {
        for Merged { column, rows } in merged {
            let top = self.rows.get(rows.start).and_then(|row| row.get(column));
            if let Some(text) = top.filter(|text| !text.is_empty()).cloned() {
                for row in rows.start + 1..rows.end.min(self.rows.len()) {
                    self.put(row, column, text.clone())?;
                }
            }
        }
        Ok(Sheet {
            name: Some(sheet.name.as_str().into()),
            hidden: sheet.visible != SheetVisible::Visible,
            rows: std::mem::take(&mut self.rows),
        })
    }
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
