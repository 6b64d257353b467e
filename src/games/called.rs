//! The two names of a troop or a weapon.

use crate::input::{Catalogue, Entry};
use crate::report::Cell;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Called {
    /// As a force is typed, for ids, CSV and JSON.
    pub name: String,
    /// For people.
    pub title: String,
}

impl Called {
    /// The entry's troop, with its gear.
    pub fn of(entry: &Entry, catalogue: &Catalogue) -> Self {
        Self {
            name: entry.label(),
            title: catalogue.kit_title(entry.kind(), &entry.gear),
        }
    }

    pub(super) fn cell(&self) -> Cell {
        Cell::tagged(&self.name, &self.title)
    }
}
