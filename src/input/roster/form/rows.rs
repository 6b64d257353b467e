//! Finds the row of an item, or makes room for a new one.

use std::ops::Range;

use super::fields::{Group, Kind};
use super::{OpenRoster, Spot};
use crate::error::Result;
use crate::input::roster::cells::Cells;
use crate::input::roster::heading::NAME;
use crate::input::roster::sheet::{MAX_ROWS, too_large};
use crate::input::roster::table::RosterTable;
use crate::input::schema::TRAITS;
use crate::text::message;

/// The columns of a new block of traits. It takes one of an effect to tell what the block is.
const FIRST_OF_TRAITS: [&str; 5] = ["movement", "shooting", "save", "when", "aura"];

/// Where the cells of one item go.
pub struct Row {
    pub at: Spot,
    pub kind: Kind,
    pub header: usize,
    /// The rows of its table, with the headings.
    pub rows: Range<usize>,
    pub keys: Vec<Option<&'static str>>,
}

impl OpenRoster {
    pub(super) fn row(&self, table: &RosterTable, at: Spot) -> Row {
        Row {
            at,
            kind: self.kind(table),
            header: table.header,
            rows: table.header..table.body.end,
            keys: table.heading.keys.clone(),
        }
    }

    /// An empty row after the last item of its kind, or else under new headings at a sheet's foot.
    pub(super) fn room(&self, cells: &mut Cells, kind: Kind) -> Result<Row> {
        let tables = self.tables();
        let own = tables
            .iter()
            .rfind(|(_, it)| it.heading.section.key == kind.section.key);
        if let Some((sheet, table)) = own {
            let is_item = |row: &usize| table.listed(*row, &self.catalogue).is_some();
            let next = table.body.clone().rfind(is_item).unwrap_or(table.header) + 1;
            let mut row = self.row(
                table,
                Spot {
                    sheet: *sheet,
                    row: next,
                },
            );
            if cells.delimiter.is_some() {
                cells.sheet(*sheet)?.insert_rows(next, 1);
                row.rows.end += 1;
                return Ok(row);
            }
            if let Some(free) = self.free_row(*sheet, table, next)? {
                row.at.row = free;
                return Ok(row);
            }
        }
        let sheet = own.or(tables.first()).map_or(0, |(sheet, _)| *sheet);
        let used = self
            .book
            .formulas()?
            .into_iter()
            .filter(|it| it.sheet == sheet);
        let used = used
            .map(|it| it.row + 1)
            .fold(cells.sheet(sheet)?.height(), usize::max);
        let shown = &self.book.sheets[sheet];
        let header = (used + usize::from(used > 0)..MAX_ROWS)
            .find(|&row| !shown.hides_row(row) && !shown.hides_row(row + 1))
            .ok_or_else(|| too_large(&self.book.file, None))?;
        let (headings, keys) = match own {
            Some((_, table)) => (table.headings().to_vec(), table.heading.keys.clone()),
            None => first_headings(kind).into_iter().unzip(),
        };
        for (column, heading) in headings.into_iter().enumerate() {
            cells.sheet(sheet)?.set(header, column, heading);
        }
        Ok(Row {
            at: Spot {
                sheet,
                row: header + 1,
            },
            kind,
            header,
            rows: header..header + 1,
            keys,
        })
    }

    /// The first from `next` on with nothing typed in it. A template's has formulas ready.
    fn free_row(&self, sheet: usize, table: &RosterTable, next: usize) -> Result<Option<usize>> {
        let formulas = self.book.formulas()?;
        let rows = &table.sheet.rows;
        let end = if table.body.end < rows.len() {
            table.body.end
        } else {
            MAX_ROWS
        };
        let is_free = |&row: &usize| {
            let is_formula = |column| {
                let mut all = formulas.iter();
                all.any(|it| (it.sheet, it.row, it.column) == (sheet, row, column))
            };
            let mut cells = rows.get(row).into_iter().flatten().enumerate();
            cells.all(|(column, text)| text.is_empty() || is_formula(column))
                && !is_formula(table.name_column())
                && !table.sheet.hides_row(row)
        };
        Ok((next..end).find(is_free))
    }
}

fn first_headings(kind: Kind) -> Vec<(String, Option<&'static str>)> {
    let fields = kind.fields().into_iter();
    let keys: Vec<_> = if kind.section.key == TRAITS {
        FIRST_OF_TRAITS.into()
    } else {
        let main = fields
            .filter(|field| matches!(field.group, Group::Base | Group::Profile | Group::Fire));
        main.map(|field| field.key).collect()
    };
    let names = (
        message(&format!("form-names-{}", kind.tag()), &[]),
        Some(NAME),
    );
    let others = keys.into_iter().map(|key| (kind.heading(key), Some(key)));
    std::iter::once(names).chain(others).collect()
}
