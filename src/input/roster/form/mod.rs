//! Rosters as an editor needs them: read in spite of their mistakes, with each row laid out as a
//! form, and changed by key, whatever their headings' language and order.

mod change;
mod entries;
mod fields;
mod mentions;
mod played;
mod rows;
mod view;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::book::Book;
use super::copy::Roster;
use super::table::RosterTable;
use crate::error::{Error, Mistakes, Result};
use crate::input::catalogue::Catalogue;
use crate::input::file::File;
use crate::input::layer;
use crate::input::parsed::Source;
use crate::scenario::Rules;
pub use change::Change;
pub use mentions::Renaming;
pub use view::View;

/// A row of a roster. Both count from 0, and only visible sheets count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Spot {
    pub sheet: usize,
    pub row: usize,
}

/// One roster, among the files that are played with it.
pub struct OpenRoster {
    book: Book,
    /// Of all the files. It has their items that have mistakes too.
    catalogue: Catalogue,
    mistakes: Option<Error>,
    /// On how this roster was read.
    notes: Vec<String>,
}

/// Some files laid in their order, as far as they can be.
struct Laid {
    catalogue: Catalogue,
    mistakes: Mistakes,
    /// Those of each file.
    notes: Vec<Vec<String>>,
}

fn lay(rules: Rules, files: &[Arc<File>]) -> Result<Laid> {
    let mut root = layer::defaults(rules)?;
    let mut notes = vec![Vec::new(); files.len()];
    let mut mistakes = Mistakes::default();
    for (file, notes) in files.iter().zip(&mut notes) {
        let source = Source::parse(file);
        let laid = source.and_then(|it| it.lay_over(&mut root, rules, notes, &mut mistakes));
        mistakes.keep(laid);
    }
    let mut later = Mistakes::default();
    let catalogue = Catalogue::despite(&mut later, rules, &root)?;
    catalogue.check(&mut later);
    mistakes.add_later(later);
    Ok(Laid {
        catalogue,
        mistakes,
        notes,
    })
}

pub fn catalogue_despite_mistakes(rules: Rules, files: &[Arc<File>]) -> Result<Catalogue> {
    lay(rules, files).map(|laid| laid.catalogue)
}

impl OpenRoster {
    /// `own` is one of the `files`.
    pub fn read(rules: Rules, files: &[Arc<File>], own: &Arc<File>) -> Result<Self> {
        let laid = lay(rules, files)?;
        let mut notes = files.iter().zip(laid.notes);
        let notes = notes.find(|(file, _)| Arc::ptr_eq(file, own));
        Ok(Self {
            book: Book::read(own)?,
            catalogue: laid.catalogue,
            mistakes: laid.mistakes.or(()).err(),
            notes: notes.map(|(_, notes)| notes).unwrap_or_default(),
        })
    }

    pub fn roster(&self) -> Roster {
        Roster::new(&self.book.file, &self.catalogue)
    }

    /// Each table, after the number of its sheet.
    fn tables(&self) -> Vec<(usize, RosterTable<'_>)> {
        let mut tables = Vec::new();
        for (index, sheet) in self.book.sheets.iter().enumerate() {
            let own = self.book.tables(sheet, self.catalogue.rules());
            tables.extend(own.into_iter().map(|table| (index, table)));
        }
        tables
    }

    /// The one that has this row under its headings.
    fn table_at(&self, spot: Spot) -> Option<RosterTable<'_>> {
        let mut tables = self.tables().into_iter();
        let found = tables.find(|(sheet, it)| *sheet == spot.sheet && it.body.contains(&spot.row));
        found.map(|(_, table)| table)
    }
}

impl RosterTable<'_> {
    /// Several columns may give a list.
    pub(super) fn columns(&self, key: &str) -> Vec<usize> {
        let all = 0..self.heading.keys.len();
        all.filter(|&column| self.key(column) == Some(key))
            .collect()
    }
}
