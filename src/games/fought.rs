//! What a game's part of the report of `run` is made from.

use crate::engine::{Merge, total};
use crate::input::{Catalogue, Entry};
use crate::report::{Cell, Column, Shown};
use crate::runner::Tally;
use crate::scenario::Scenario;
use crate::side::{PerSide, Side};
use crate::stats::{Estimate, wilson};
use crate::text::say;

/// A run's counts, and what to call the things counted.
pub struct Fought {
    pub scenario: Scenario,
    pub tally: Tally,
    pub names: PerSide<String>,
    pub entries: PerSide<Vec<Entry>>,
    pub catalogue: Catalogue,
}

impl Fought {
    pub(super) fn troop_cell(&self, entry: &Entry) -> Cell {
        Cell::tagged(entry.called(), self.catalogue.entry_title(entry))
    }

    /// A row for a table of [`side_columns`].
    pub(super) fn side_row(&self, side: Side, cells: impl IntoIterator<Item = Cell>) -> Vec<Cell> {
        let own = [side.number().into(), (&self.names[side]).into()];
        own.into_iter().chain(cells).collect()
    }

    /// The share of all battles that `count` of them make.
    pub fn share(&self, count: u64) -> Estimate {
        wilson(count, self.tally.battles())
    }

    /// The share of `figures` figures that something befell, `count` times in all.
    ///
    /// The figures of one battle share their luck, so the interval takes each battle as a single
    /// trial, which errs on the wide side.
    pub fn share_of_figures(&self, count: u64, figures: usize) -> Estimate {
        let figures = figures.max(1) as u64;
        Estimate {
            value: count as f64 / (figures * self.tally.battles()) as f64,
            low: self.share(count / figures).low,
            high: self.share(count.div_ceil(figures)).high,
        }
    }

    /// Each entry that has figures, with its figures' counts added up.
    pub(super) fn by_entry<T: Merge + Default>(&self, figures: &[T]) -> Vec<(&Entry, T)> {
        let mut figures = figures.iter();
        let entries = self.entries.0.iter().flatten();
        (entries.filter(|entry| entry.figures() > 0))
            .map(|entry| (entry, total(figures.by_ref().take(entry.figures()))))
            .collect()
    }
}

/// The columns that say which side a row is about, and then `others`.
pub(super) fn side_columns(others: impl IntoIterator<Item = Column>) -> Vec<Column> {
    let side = [
        Column::count("side", say!("heading-side")).shown(Shown::Csv),
        Column::text("name", say!("heading-side")),
    ];
    side.into_iter().chain(others).collect()
}
