//! XLSX. calamine reads the cells; what is hidden or still to be calculated comes from the XML.

use std::collections::HashSet;
use std::io::Cursor;

use calamine::{Data, Reader, SheetType, SheetVisible, Xlsx, XlsxError};
use quick_xml::events::{BytesStart, Event};

use super::sheet::MAX_ROWS;
use super::sheet::{Flaw, Grid, Merged, Sheet, SheetCell};
use super::workbook::{Parts, attribute, count, unreadable};
use crate::error::Result;
use crate::input::file::File;

type Workbook<'a> = Xlsx<Cursor<&'a [u8]>>;

pub const WORKBOOK: &str = "xl/workbook.xml";

pub fn read(file: &File, parts: &Parts) -> Result<Vec<Option<Sheet>>> {
    let damaged = |_| unreadable(file);
    let mut book = Xlsx::new(Cursor::new(file.bytes())).map_err(damaged)?;
    let mut listed = book.sheets_metadata().to_vec();
    listed.retain(|sheet| sheet.typ == SheetType::WorkSheet);
    // A script stores 0 for each formula, and asks whoever opens the file to calculate it. A priced
    // copy asks too, with a `calcId` of 0, but its results are real.
    let by_script = tags(parts, WORKBOOK)
        .any(|tag| is_on(&tag, "fullCalcOnLoad") && count(&tag, "calcId") != Some(0));
    let mut grid = Grid::new(file);
    let sheets = listed.iter().map(|calamine::Sheet { name, visible, .. }| {
        if *visible != SheetVisible::Visible {
            return Ok(None);
        }
        grid.sheet.name = Some(name.as_str().into());
        find_hidden(&mut grid.sheet, parts, name);
        let merged = book.merge_cells_by_sheet_name(name).map_err(damaged)?;
        grid.merged.extend(merged.iter().map(|area| Merged {
            rows: area.start.0 as usize..area.end.0 as usize + 1,
            columns: area.start.1 as usize..area.end.1 as usize + 1,
        }));
        let percentages = percentages(&mut book, name).map_err(damaged)?;
        // SheetCell by cell, so that one stray cell far away does not cost the whole rectangle.
        let mut cells = book.worksheet_cells_reader(name).map_err(damaged)?;
        while let Some(found) = cells.next_cell_with_formula_metadata().map_err(damaged)? {
            let is_formula = found.formula.is_some();
            let cell = match found.value.into() {
                Data::Empty if is_formula => SheetCell::uncalculated(),
                Data::Float(0.0) | Data::Bool(false) if is_formula && by_script => {
                    SheetCell::uncalculated()
                }
                Data::Float(number) if percentages.contains(&found.pos) => {
                    SheetCell::percentage(number)
                }
                data => cell(data),
            };
            grid.put(found.pos.0 as usize, found.pos.1 as usize, &cell)?;
        }
        grid.finish().map(Some)
    });
    sheets.collect()
}

fn cell(data: Data) -> SheetCell {
    match data {
        Data::Float(number) => SheetCell::number(number),
        Data::DateTime(when) => {
            let (year, month, day, hour, minute, ..) = when.to_ymd_hms_milli();
            let text = match when.as_f64() < 1.0 || when.is_duration() {
                true => format!("{hour:02}:{minute:02}"),
                false => format!("{year}-{month:02}-{day:02}"),
            };
            SheetCell::flawed(text, Flaw::Date)
        }
        Data::DateTimeIso(text) | Data::DurationIso(text) => SheetCell::flawed(text, Flaw::Date),
        Data::Error(error) => SheetCell::flawed(error.to_string(), Flaw::Error),
        other => SheetCell::text(other.to_string()),
    }
}

/// The cells whose format shows them a hundred times larger.
fn percentages(
    book: &mut Workbook,
    sheet: &str,
) -> std::result::Result<HashSet<(u32, u32)>, XlsxError> {
    // In quotes or after a backslash, the sign is only a label.
    let scales = |code: &str| {
        let mut unquoted = code.split('"').step_by(2);
        unquoted.any(|part| part.replace("\\%", "").contains('%'))
    };
    let (mut cells, mut found) = (book.worksheet_cells_reader(sheet)?, HashSet::new());
    while let Some((row, column, style)) = cells.next_style_id()? {
        let format = cells.styles()[style].number_format.as_ref();
        if format.is_some_and(|format| scales(&format.format_code)) {
            found.insert((row, column));
        }
    }
    Ok(found)
}

fn find_hidden(sheet: &mut Sheet, parts: &Parts, name: &str) {
    let mut row = 0;
    for tag in tags(parts, &path_of(parts, name).unwrap_or_default()) {
        match tag.local_name().as_ref() {
            "col" if is_on(&tag, "hidden") => {
                let [first, last] = ["min", "max"].map(|key| count(&tag, key).unwrap_or(0));
                sheet.hidden_columns.push(first.saturating_sub(1)..last);
            }
            "row" => {
                row = count(&tag, "r").unwrap_or(row + 1).clamp(1, MAX_ROWS + 1);
                if row <= MAX_ROWS && is_on(&tag, "hidden") {
                    sheet.hidden_rows.push(row - 1..row);
                }
            }
            _ => {}
        }
    }
}

/// The part that holds a sheet.
pub fn path_of(parts: &Parts, sheet: &str) -> Option<String> {
    let look_up = |part, (key, value), wanted| {
        let with_key =
            tags(parts, part).filter(|tag| attribute(tag, key).as_deref() == Some(value));
        with_key.filter_map(|tag| attribute(&tag, wanted)).next()
    };
    let id = look_up(WORKBOOK, ("name", sheet), "id")?;
    let target = look_up("xl/_rels/workbook.xml.rels", ("Id", &id), "Target")?.to_lowercase();
    let absolute = target.strip_prefix('/').map(str::to_owned);
    Some(absolute.unwrap_or_else(|| format!("xl/{target}")))
}

/// The opening tags of a part, as far as it can be read.
fn tags<'a>(parts: &'a Parts, path: &str) -> impl Iterator<Item = BytesStart<'a>> + use<'a> {
    let mut reader = quick_xml::Reader::from_reader(parts.get(path).map_or(&[][..], Vec::as_slice));
    std::iter::from_fn(move || {
        loop {
            match reader.read_event().ok()? {
                Event::Start(tag) | Event::Empty(tag) => return Some(tag),
                Event::Eof => return None,
                _ => {}
            }
        }
    })
}

fn is_on(tag: &BytesStart, key: &str) -> bool {
    matches!(attribute(tag, key).as_deref(), Some("1" | "true"))
}
