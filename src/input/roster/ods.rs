//! What calamine does not tell of an ODS file: how large it will be once its repeated rows and
//! columns are spelt out, and which cells are merged.

use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};

use super::workbook::{MAX_CELLS, Merged, unreadable};
use super::{MAX_COLUMNS, MAX_ROWS, too_large};
use crate::error::Result;
use crate::input::file::File;

/// The merged cells of each sheet, unless the sheets are too large to load.
pub fn survey(content: &[u8], file: &File) -> Result<Vec<Vec<Merged>>> {
    let mut reader = Reader::from_reader(content);
    let mut survey = Survey::default();
    loop {
        match reader.read_event().map_err(|_| unreadable(file))? {
            Event::Start(tag) | Event::Empty(tag) => survey.enter(&tag),
            Event::Eof => return Ok(survey.merged),
            _ => {}
        }
        let (rows, columns) = survey.extent;
        if rows > MAX_ROWS
            || columns > MAX_COLUMNS
            || survey.earlier_cells + rows * columns > MAX_CELLS
        {
            return Err(too_large(file));
        }
    }
}

#[derive(Default)]
struct Survey {
    merged: Vec<Vec<Merged>>,
    earlier_cells: usize,
    /// The rows and columns of this sheet, up to its last cell that holds anything.
    extent: (usize, usize),
    /// The first row that this row element stands for, and the one after its last.
    rows: (usize, usize),
    column: usize,
}

impl Survey {
    fn enter(&mut self, tag: &BytesStart) {
        match tag.name().as_ref() {
            "table:table" => {
                self.merged.push(Vec::new());
                self.earlier_cells += self.extent.0 * self.extent.1;
                (self.extent, self.rows) = ((0, 0), (0, 0));
            }
            "table:table-row" => {
                let first = self.rows.1;
                self.rows = (
                    first,
                    first.saturating_add(number(tag, "table:number-rows-repeated")),
                );
                self.column = 0;
            }
            "table:table-cell" | "table:covered-table-cell" => self.cell(tag),
            _ => {}
        }
    }

    fn cell(&mut self, tag: &BytesStart) {
        let columns = self.column
            ..self
                .column
                .saturating_add(number(tag, "table:number-columns-repeated"));
        self.column = columns.end;
        let mut keys = tag.attributes().flatten().map(|attribute| attribute.key.0);
        if keys.any(|key| key.starts_with("office:") || key == "table:formula") {
            self.extent = (self.rows.1, self.extent.1.max(columns.end));
            let span = number(tag, "table:number-rows-spanned");
            if let Some(merged) = self.merged.last_mut().filter(|_| span > 1) {
                let rows = self.rows.0..self.rows.0.saturating_add(span);
                merged.push(Merged {
                    column: columns.start,
                    rows,
                });
            }
        }
    }
}

/// An attribute that is 1 unless given.
fn number(tag: &BytesStart, key: &str) -> usize {
    let attribute = tag.try_get_attribute(key).ok().flatten();
    attribute.map_or(1, |attribute| {
        attribute.value.trim().parse().unwrap_or(usize::MAX)
    })
}
