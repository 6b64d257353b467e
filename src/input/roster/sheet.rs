//! A sheet as cells of text, and the grid on which each kind of workbook builds one.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::Arc;

use crate::error::{Error, Result};
use crate::input::file::File;
use crate::input::names::quoted;
use crate::text::say;

pub const MAX_ROWS: usize = 10_000;
pub const MAX_COLUMNS: usize = 256;

/// The most cells on all visible sheets, counting the empty ones among the full.
const MAX_CELLS: usize = 2_000_000;

/// Excel's errors that end in neither `!` nor `?`, in English and Spanish.
const BARE_ERRORS: [&str; 3] = ["#N/A", "#N/D", "#GETTING_DATA"];

#[derive(Debug, Default)]
pub struct Sheet {
    /// Only a workbook's sheets have names.
    pub name: Option<Arc<str>>,
    /// What the rows were split at, if they were text.
    pub delimiter: Option<u8>,
    pub rows: Vec<Vec<String>>,
    pub hidden_rows: Vec<Range<usize>>,
    pub hidden_columns: Vec<Range<usize>>,
    /// By row and column.
    pub flaws: HashMap<(usize, usize), Flaw>,
}

/// Why a cell cannot be a name or a value. It does no harm in a column that is ignored.
#[derive(Clone, Copy, Debug)]
pub enum Flaw {
    Date,
    Error,
    Uncalculated,
}

impl Flaw {
    /// What is wrong with a cell that shows `text`, and the remedy.
    pub fn explain(self, text: &str) -> (String, String) {
        match self {
            Self::Date => (say!("input-cell-date", text), say!("input-cell-date-help")),
            Self::Error => (
                say!("input-cell-error", text),
                say!("input-cell-error-help"),
            ),
            Self::Uncalculated => (
                say!("input-cell-uncalculated"),
                say!("input-cell-uncalculated-help"),
            ),
        }
    }
}

impl Sheet {
    pub fn flaw(&self, row: usize, column: usize) -> Option<Flaw> {
        let spelt = || is_error(self.rows.get(row)?.get(column)?.trim()).then_some(Flaw::Error);
        self.flaws.get(&(row, column)).copied().or_else(spelt)
    }

    pub fn hides_row(&self, row: usize) -> bool {
        self.hidden_rows.iter().any(|rows| rows.contains(&row))
    }

    /// How many hidden rows have anything in them.
    pub fn filled_hidden_rows(&self) -> usize {
        let is_filled = |row: &usize| self.rows[*row].iter().any(|cell| !cell.is_empty());
        let hidden = (0..self.rows.len()).filter(|&row| self.hides_row(row));
        hidden.filter(is_filled).count()
    }

    pub fn hides_column(&self, column: usize) -> bool {
        (self.hidden_columns.iter()).any(|columns| columns.contains(&column))
    }
}

/// An error as CSV keeps it: `#REF!`, `#¿NOMBRE?`, LibreOffice's `Err:502`.
fn is_error(text: &str) -> bool {
    let shouted = text.starts_with('#')
        && text.ends_with(['!', '?'])
        && !text.contains(|c: char| c.is_lowercase() || c == ' ');
    let numbered = text.strip_prefix("Err:").map(str::parse::<u16>);
    shouted || BARE_ERRORS.contains(&text) || matches!(numbered, Some(Ok(_)))
}

/// Cells merged into one.
pub struct Merged {
    pub rows: Range<usize>,
    pub columns: Range<usize>,
}

/// The sheet being read.
pub struct Grid<'a> {
    pub file: &'a File,
    pub sheet: Sheet,
    pub merged: Vec<Merged>,
    /// On this sheet and those before it.
    cells: usize,
}

impl<'a> Grid<'a> {
    pub fn new(file: &'a File) -> Self {
        Self {
            file,
            sheet: Sheet::default(),
            merged: Vec::new(),
            cells: 0,
        }
    }

    pub fn put(&mut self, row: usize, column: usize, cell: &SheetCell) -> Result<()> {
        if cell.is_empty() {
            return Ok(());
        }
        if row >= MAX_ROWS || column >= MAX_COLUMNS {
            return Err(too_large(self.file, self.sheet.name.as_deref()));
        }
        let rows = &mut self.sheet.rows;
        let more_rows = (row + 1).saturating_sub(rows.len());
        rows.resize(rows.len() + more_rows, Vec::new());
        let cells = &mut rows[row];
        let more_cells = (column + 1).saturating_sub(cells.len());
        cells.resize(cells.len() + more_cells, String::new());
        cells[column] = cell.text.replace("\r\n", "\n").replace('\u{a0}', " ");
        (self.sheet.flaws).extend(cell.flaw.map(|flaw| ((row, column), flaw)));
        // A file can store a long text once for many cells, so each copy counts towards the limit.
        self.spend(1 + more_rows + more_cells + cell.text.len() / 32)
    }

    fn spend(&mut self, cells: usize) -> Result<()> {
        self.cells += cells;
        if self.cells > MAX_CELLS {
            return Err(too_large(self.file, self.sheet.name.as_deref()));
        }
        Ok(())
    }

    pub fn finish(&mut self) -> Result<Sheet> {
        for area in std::mem::take(&mut self.merged) {
            self.spread(&area)?;
        }
        Ok(std::mem::take(&mut self.sheet))
    }

    /// Copies a merged cell down its rows. A number is also copied across its columns, unless it
    /// starts the row; text is merged across only to make room.
    fn spread(&mut self, Merged { rows, columns }: &Merged) -> Result<()> {
        let Some(top) = self.sheet.rows.get(rows.start) else {
            return Ok(());
        };
        let cell = SheetCell {
            text: top.get(columns.start).cloned().unwrap_or_default(),
            flaw: self.sheet.flaws.get(&(rows.start, columns.start)).copied(),
        };
        let across = cell.text.trim_end_matches('%').parse::<f64>().is_ok()
            && top[..columns.start].iter().any(|text| !text.is_empty());
        for row in rows.start..rows.end.min(self.sheet.rows.len()) {
            self.spend(1)?;
            for column in columns.start..columns.end.min(MAX_COLUMNS) {
                // What a merge covers is kept in the file, though nobody can see it.
                if let Some(covered) = self.sheet.rows[row].get_mut(column) {
                    covered.clear();
                    self.sheet.flaws.remove(&(row, column));
                }
                if across || column == columns.start {
                    self.put(row, column, &cell)?;
                }
            }
        }
        Ok(())
    }
}

#[derive(Default)]
pub struct SheetCell {
    pub text: String,
    pub flaw: Option<Flaw>,
}

impl SheetCell {
    pub fn text(text: impl Into<String>) -> Self {
        Self {
            text: text.into(),
            flaw: None,
        }
    }

    pub fn flawed(text: impl Into<String>, flaw: Flaw) -> Self {
        Self {
            text: text.into(),
            flaw: Some(flaw),
        }
    }

    pub fn uncalculated() -> Self {
        Self::flawed(say!("input-uncalculated"), Flaw::Uncalculated)
    }

    pub fn number(number: f64) -> Self {
        // Rounded, because a formula may give 2.9999999999999996 and show 3.
        let text = ((number * 1e9).round() / 1e9).to_string();
        // A fourth decimal says that 1.125 is not thousands.
        let decimals = text.split_once('.').map(|(_, decimals)| decimals.len());
        Self::text(if decimals == Some(3) {
            text + "0"
        } else {
            text
        })
    }

    /// What shows as 65% is stored as 0.65.
    pub fn percentage(fraction: f64) -> Self {
        Self::text(Self::number(fraction * 100.0).text + "%")
    }

    pub fn is_empty(&self) -> bool {
        self.text.trim().is_empty()
    }
}

pub fn too_large(file: &File, sheet: Option<&str>) -> Error {
    match sheet {
        Some(name) => file
            .error(say!("input-sheet-too-large", name = quoted(name)))
            .help(say!(
                "input-sheet-too-large-help",
                rows = MAX_ROWS,
                columns = MAX_COLUMNS
            )),
        None => file.error(say!("input-roster-too-large")).help(say!(
            "input-roster-too-large-help",
            rows = MAX_ROWS,
            columns = MAX_COLUMNS
        )),
    }
}
