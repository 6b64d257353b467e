//! Writes edited cells into the file that they came from, and leaves the rest of it as it is:
//! formulas, formats, comments, pictures and hidden sheets, or quotes, line ends and encoding.

mod archive;
mod ods;
mod text;
mod xlsx;
mod xml;

#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::Serialize;

use super::book::Book;
use super::cells::Cells;
use super::formula::{Address, Stored, Value, Values};
use super::sheet::{Flaw, SheetCell};
use crate::error::Result;
use crate::input::file::File;
pub use text::{guarded, unguarded};

/// A roster's file, with some cells changed.
pub struct RosterCopy {
    pub bytes: Vec<u8>,
    /// The one that a spreadsheet expects of it.
    pub extension: &'static str,
    pub loss: Option<Loss>,
}

/// What a copy could not keep of its original.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Loss {
    /// It has only the values of the visible sheets.
    Workbook,
    /// It was written afresh, in UTF-8.
    Encoding,
}

/// A formula on a visible sheet.
#[derive(Debug, Serialize)]
pub struct Formula {
    pub sheet: usize,
    pub row: usize,
    pub column: usize,
    text: String,
    /// `None` until a spreadsheet has calculated it.
    result: Option<String>,
}

#[derive(Clone, Debug, PartialEq)]
enum Content {
    Blank,
    Number(f64),
    /// The number before the sign.
    Percentage(f64),
    Text(String),
    /// The cell keeps its formula, with this result.
    Result(Value),
}

/// The new cells of a sheet, by row and then column, both from 0.
type SheetEdits = BTreeMap<usize, RowEdits>;
type RowEdits = BTreeMap<usize, Content>;

impl Content {
    /// A number only if that reads back as the same, which `1.250` and `007` do not.
    fn typed(text: &str) -> Self {
        let number = |text: &str| {
            let digits = text.strip_prefix('+').unwrap_or(text);
            let is_same = |number: &f64| number.is_finite() && number.to_string() == digits;
            digits.parse().ok().filter(is_same)
        };
        let trimmed = text.trim();
        let percentage = trimmed.strip_suffix('%').and_then(number);
        match number(trimmed) {
            Some(number) => Self::Number(number),
            None if trimmed.is_empty() => Self::Blank,
            None => percentage.map_or_else(|| Self::Text(legible(text)), Self::Percentage),
        }
    }

    fn value(&self) -> Value {
        match self {
            Self::Blank => Value::Blank,
            Self::Number(number) => Value::Number(*number),
            Self::Percentage(number) => Value::Number(number / 100.0),
            Self::Text(text) => Value::Text(text.clone()),
            Self::Result(value) => value.clone(),
        }
    }
}

impl Cells {
    /// As a file of their own: text if they were text, or else XLSX.
    pub fn written(&self) -> Result<RosterCopy> {
        Ok(match (self.delimiter, &self.sheets[..]) {
            (Some(delimiter), [sheet]) => text::afresh(&sheet.rows, delimiter),
            _ => RosterCopy {
                bytes: self.to_xlsx()?,
                extension: "xlsx",
                loss: None,
            },
        })
    }

    /// The file that they were read from, with each cell that differs changed. If none does, the
    /// bytes are the same.
    pub fn written_over(&self, original: &Arc<File>) -> Result<RosterCopy> {
        let old = Self::read(original)?;
        match (old.delimiter, &self.sheets[..]) {
            (Some(delimiter), [sheet]) => Ok(text::patched(
                original,
                &old.sheets[0].rows,
                &sheet.rows,
                delimiter,
            )),
            _ => self.written_over_workbook(original, &old),
        }
    }

    fn written_over_workbook(&self, original: &File, old: &Self) -> Result<RosterCopy> {
        let archive = archive::Archive::open(original)?;
        let stored = archive.stored();
        let whole = |bytes| RosterCopy {
            bytes,
            extension: archive.extension(),
            loss: None,
        };
        let mut edits = self.edits(old, &stored);
        if edits.is_empty() {
            return Ok(whole(original.bytes().to_vec()));
        }
        let values = edits.iter().map(|(&cell, new)| (cell, new.value()));
        let results = stored.results_after(&values.collect());
        for (&cell, result) in &results {
            edits.insert(cell, Content::Result(result.clone()));
        }
        let is_locked = |cell: &Address| stored.locked.iter().any(|area| area.contains(*cell));
        // A number in a cell that is formatted as a date reads back as one, so it is then tried as text.
        let attempts = if edits.keys().any(is_locked) { 0 } else { 2 };
        for _ in 0..attempts {
            let Some(bytes) = archive.patched(&edits, &stored) else {
                break;
            };
            let Ok(found) = Self::read(&File::from_bytes(&original.name(), bytes.clone())) else {
                break;
            };
            let mut misread = self.differences(&found, &stored, is_same);
            misread.retain(|cell, _| !results.contains_key(cell));
            if misread.is_empty() {
                return Ok(whole(bytes));
            }
            for (cell, text) in misread {
                let as_text = |content: &mut Content| *content = Content::Text(legible(text));
                edits.entry(cell).and_modify(as_text);
            }
        }
        Ok(RosterCopy {
            bytes: self.with_results(&results, &stored).to_xlsx()?,
            extension: "xlsx",
            loss: Some(Loss::Workbook),
        })
    }

    fn edits(&self, old: &Self, stored: &Stored) -> BTreeMap<Address, Content> {
        let mut changed = self.differences(old, stored, |new, old| new == old);
        for sheet in &self.sheets {
            for &(row, column) in &sheet.overwritten {
                let cell = address(stored, &sheet.name, row, column);
                let formula = cell.filter(|cell| stored.formulas.contains_key(cell));
                changed.extend(formula.map(|cell| (cell, sheet.cell(row, column))));
            }
        }
        let typed = |(cell, text)| (cell, Content::typed(text));
        changed.into_iter().map(typed).collect()
    }

    /// Its own text of each cell that is not `alike` in the `other`.
    fn differences(
        &self,
        other: &Self,
        stored: &Stored,
        alike: fn(&str, &str) -> bool,
    ) -> BTreeMap<Address, &str> {
        let mut differences = BTreeMap::new();
        for (own, other) in self.sheets.iter().zip(&other.sheets) {
            for row in 0..own.rows.len().max(other.rows.len()) {
                for column in 0..own.width(row).max(other.width(row)) {
                    let text = own.cell(row, column);
                    if !alike(text, other.cell(row, column)) {
                        let cell = address(stored, &own.name, row, column);
                        differences.extend(cell.map(|cell| (cell, text)));
                    }
                }
            }
        }
        differences
    }

    fn with_results(&self, results: &Values, stored: &Stored) -> Self {
        let mut cells = self.clone();
        for (cell, result) in results {
            let mut sheets = cells.sheets.iter_mut();
            if let Some(sheet) = sheets.find(|sheet| sheet.name == stored.sheets[cell.sheet]) {
                sheet.set(cell.row, cell.column, shown(result));
            }
        }
        cells
    }
}

impl Book {
    pub fn formulas(&self) -> Result<Vec<Formula>> {
        if self.sheets.iter().all(|sheet| sheet.name.is_none()) {
            return Ok(Vec::new());
        }
        let stored = archive::Archive::open(&self.file)?.stored();
        let formula = |(cell, text): (&Address, &String)| {
            let name = Some(stored.sheets[cell.sheet].as_str());
            let mut sheets = self.sheets.iter().enumerate();
            let (index, sheet) = sheets.find(|(_, sheet)| sheet.name.as_deref() == name)?;
            let is_stale = matches!(sheet.flaw(cell.row, cell.column), Some(Flaw::Uncalculated));
            let result = sheet
                .rows
                .get(cell.row)
                .and_then(|row| row.get(cell.column));
            Some(Formula {
                sheet: index,
                row: cell.row,
                column: cell.column,
                text: format!("={text}"),
                result: (!is_stale).then(|| result.cloned().unwrap_or_default()),
            })
        };
        Ok(stored.formulas.iter().filter_map(formula).collect())
    }
}

fn address(stored: &Stored, sheet: &str, row: usize, column: usize) -> Option<Address> {
    let sheet = stored.sheets.iter().position(|name| name == sheet)?;
    Some(Address { sheet, row, column })
}

fn shown(result: &Value) -> String {
    match result {
        Value::Blank => String::new(),
        Value::Number(number) => SheetCell::number(*number).text,
        Value::Text(text) => text.clone(),
        Value::Bool(switch) => switch.to_string(),
        Value::Unknown => "#N/A".to_owned(),
    }
}

/// With plain spaces, and without the control characters that XML cannot hold.
fn legible(text: &str) -> String {
    let is_illegal = |c: char| {
        (c.is_control() && !matches!(c, '\n' | '\t')) || matches!(c, '\u{fffe}' | '\u{ffff}')
    };
    text.replace(is_illegal, "").replace('\u{a0}', " ")
}

/// Whether a cell that was written reads back as it was meant.
fn is_same(meant: &str, found: &str) -> bool {
    let [meant, found] = [meant, found].map(|text| unguarded(legible(text).trim()));
    let number = |text: &str| text.trim_end_matches('%').parse::<f64>().ok();
    let is_same_number = number(&meant).is_some()
        && number(&meant) == number(&found)
        && meant.ends_with('%') == found.ends_with('%');
    meant == found || is_same_number
}
