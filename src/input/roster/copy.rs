//! A roster with new costs, and nothing else changed.

use std::collections::HashMap;
use std::sync::Arc;

use super::book::Book;
use super::cells::Cells;
use super::option_costs;
use super::patch::{self, Content, Edits, SheetEdits};
use super::sheet::Sheet;
use super::table::RosterTable;
use crate::error::Result;
use crate::input::catalogue::Catalogue;
use crate::input::file::File;
use crate::input::schema::{OPTIONS, TROOPS};

const COST: &str = "cost";

/// A roster's file, which may hold much that is private. No study saves it.
#[derive(Clone, Debug)]
pub struct Roster {
    file: Arc<File>,
    catalogue: Catalogue,
}

/// What a troop and some of its options are to cost.
pub struct NewCosts {
    pub troop: f64,
    pub options: Vec<(String, f64)>,
}

pub enum RosterCopy {
    /// Of CSV or TSV.
    Text {
        rows: Vec<Vec<String>>,
        delimiter: u8,
        /// Whether it starts with Excel's `sep=` line.
        declares_delimiter: bool,
    },
    Workbook {
        bytes: Vec<u8>,
        extension: &'static str,
        /// False if it has only the values of the visible sheets.
        is_whole: bool,
    },
}

impl Roster {
    /// A file that the `catalogue` was read from; `None` if it is TOML.
    pub fn read(file: &Arc<File>, catalogue: &Catalogue) -> Result<Option<Self>> {
        Ok((!file.is_toml()).then(|| Self {
            file: file.clone(),
            catalogue: catalogue.clone(),
        }))
    }

    /// `costs` are by the troop's name in the catalogue.
    pub fn priced(&self, costs: &HashMap<&str, NewCosts>) -> Result<RosterCopy> {
        let book = Book::read(&self.file)?;
        let mut cells = Cells::read(&self.file)?;
        let mut sheets = HashMap::new();
        for (sheet, copy) in book.sheets.iter().zip(&mut cells.sheets) {
            let mark = decimal_mark(sheet);
            let edits = self.edits(&book, sheet, costs, mark);
            for (&row, new) in &edits {
                let row = &mut copy.rows[row];
                for (&column, content) in new {
                    row.resize(row.len().max(column + 1), String::new());
                    row[column] = match content {
                        Content::Number(number) => number.to_string().replace('.', mark),
                        Content::Text(text) => text.clone(),
                    };
                }
            }
            if !edits.is_empty() {
                sheets.insert(book.title(sheet), edits);
            }
        }
        if let Some(delimiter) = cells.delimiter {
            let start = self
                .file
                .text()?
                .trim_start_matches(['"', ' '])
                .to_lowercase();
            return Ok(RosterCopy::Text {
                rows: cells.sheets.swap_remove(0).rows,
                delimiter,
                declares_delimiter: start.starts_with("sep="),
            });
        }
        Ok(match self.patched(&book, sheets, &cells) {
            Some(bytes) => RosterCopy::Workbook {
                bytes,
                extension: patch::extension(&self.file),
                is_whole: true,
            },
            None => RosterCopy::Workbook {
                bytes: cells.to_xlsx()?,
                extension: "xlsx",
                is_whole: false,
            },
        })
    }

    /// The workbook with these edits, if it then reads as the `wanted` cells. It does not if, say,
    /// one merged cell gave two troops their cost.
    fn patched(
        &self,
        book: &Book,
        sheets: HashMap<String, SheetEdits>,
        wanted: &Cells,
    ) -> Option<Vec<u8>> {
        if sheets.is_empty() {
            return Some(self.file.bytes().to_vec());
        }
        let tables_of = |sheet| {
            (
                book.title(sheet),
                book.tables(sheet, self.catalogue.rules()),
            )
        };
        let tables: HashMap<_, _> = book.sheets.iter().map(tables_of).collect();
        let is_read = |sheet: &str, row, column| {
            let mut own = tables.get(sheet).into_iter().flatten();
            own.any(|table| table.reads(row, column))
        };
        let edits = Edits {
            sheets,
            is_read: &is_read,
        };
        let bytes = patch::patched(&self.file, &edits)?;
        let copy = Book::read(&File::from_bytes(&self.file.name(), bytes.clone())).ok()?;
        let is_right = |(sheet, wanted): (&Sheet, &[Vec<String>])| {
            let title = copy.title(sheet);
            wanted.iter().enumerate().all(|(row, cells)| {
                let edited = edits.sheets.get(&title).and_then(|rows| rows.get(&row));
                cells.iter().enumerate().all(|(column, text)| {
                    let is_edited = edited.is_some_and(|cells| cells.contains_key(&column));
                    let found = sheet.rows.get(row).and_then(|cells| cells.get(column));
                    is_same(found.map_or("", String::as_str), text)
                        || !(is_edited || is_read(&title, row, column))
                })
            })
        };
        let wanted = wanted.sheets.iter().map(|sheet| &sheet.rows[..]);
        copy.sheets
            .iter()
            .zip(wanted)
            .all(is_right)
            .then_some(bytes)
    }

    /// A table that lacks a column for some new cells gets one after the last in use.
    fn edits(
        &self,
        book: &Book,
        sheet: &Sheet,
        costs: &HashMap<&str, NewCosts>,
        mark: &str,
    ) -> SheetEdits {
        let mut edits = SheetEdits::new();
        let mut put = |row: usize, column: usize, content| {
            edits.entry(row).or_default().insert(column, content);
        };
        let width = sheet.rows.iter().map(Vec::len).max().unwrap_or(0);
        let tables = book.tables(sheet, self.catalogue.rules());
        for table in tables.iter().filter(|it| it.heading.section.key == TROOPS) {
            let cost_column = table.heading.column(COST).unwrap_or(width);
            let options_columns = options_columns(table, width.max(cost_column + 1));
            for row in table.body.clone().filter(|&row| !sheet.hides_row(row)) {
                let troop = table.listed(row, &self.catalogue);
                let Some(new) = troop.and_then(|troop| costs.get(&*troop.name)) else {
                    continue;
                };
                let cell = |column: usize| sheet.rows[row].get(column).map_or("", String::as_str);
                let mut change = |column, heading: &str, content| {
                    if table.key(column).is_none() {
                        put(table.header, column, Content::Text(heading.to_owned()));
                    }
                    put(row, column, content);
                };
                if cell(cost_column).trim().replace(mark, ".").parse() != Ok(new.troop) {
                    change(cost_column, COST, Content::Number(new.troop));
                }
                let old = Vec::from_iter(options_columns.iter().map(|&column| cell(column)));
                let writer = option_costs::Writer {
                    catalogue: &self.catalogue,
                    origin: table.origin(row, options_columns[0]),
                    mark,
                };
                let texts = writer.cells(&old, &new.options);
                for (&column, text) in options_columns.iter().zip(texts) {
                    if text != cell(column) {
                        change(column, OPTIONS, Content::Text(text));
                    }
                }
            }
        }
        edits
    }
}

/// Never empty: a table that has none gets the `spare` one.
fn options_columns(table: &RosterTable, spare: usize) -> Vec<usize> {
    let all = 0..table.heading.keys.len();
    let own = Vec::from_iter(all.filter(|&column| table.key(column) == Some(OPTIONS)));
    if own.is_empty() { vec![spare] } else { own }
}

/// That of the numbers in a text file. If it has none, semicolons stand for a country of commas.
fn decimal_mark(sheet: &Sheet) -> &'static str {
    let is_number = |part: &str| !part.is_empty() && part.bytes().all(|b| b.is_ascii_digit());
    let has = |mark| {
        let cells = sheet.rows.iter().flatten();
        let mut halves = cells.filter_map(|cell| cell.trim().split_once(mark));
        // Three digits may be thousands.
        halves.any(|(whole, part)| is_number(whole) && is_number(part) && part.len() < 3)
    };
    match sheet.delimiter {
        Some(_) if has(',') => ",",
        Some(b';') if !has('.') => ",",
        _ => ".",
    }
}

fn is_same(a: &str, b: &str) -> bool {
    let number = |text: &str| text.parse::<f64>().ok();
    a.trim() == b.trim() || (number(a).is_some() && number(a) == number(b))
}
