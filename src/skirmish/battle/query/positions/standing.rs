//! One side's standing figures, packed together.
//!
//! Each fact is an array, so that a question about eight figures is a few vector instructions, and
//! none is spent on the fallen.

use super::rank::ABSENT;
use crate::skirmish::battle::mode::{Column, Mode};
use crate::skirmish::event::Id;
use crate::skirmish::table::View;

/// Where a figure that is off the table stands: beyond every range, and on no line.
pub const NOWHERE: u32 = 1000 << 16 | 1000;

/// Visits the first place of each vector of a [`Standing`]. It is a plain loop that runs at least
/// once, because the compiler would spend longer preparing to unroll it than most battles spend in it.
macro_rules! for_lanes {
    ($first:ident in $standing:expr => $body:block) => {
        let (mut $first, end) = (0, $standing.count % M::ROOM);
        loop {
            $body
            $first += $crate::skirmish::battle::mode::LANES;
            if $first >= end {
                break;
            }
        }
    };
}

pub(super) use for_lanes;

/// Past `count`, the pairs are [`NOWHERE`] and the lots [`ABSENT`].
pub struct Standing<'a, M: Mode> {
    pub count: usize,
    /// Whether a figure's links are all fetched whenever it moves. That does not pay for the larger side.
    pub is_fetched: bool,
    pub ids: Column<M, u16>,
    /// Each cell's x and y, and its place in reading order.
    pub pairs: Column<M, u32>,
    pub offsets: Column<M, u16>,
    pub views: Column<M, View<'a>>,
    pub melee: Column<M, i32>,
    pub lots: Column<M, i32>,
}

impl<M: Mode> Standing<'_, M> {
    pub fn new(is_fetched: bool) -> Self {
        Self {
            count: 0,
            is_fetched,
            ids: Column::new(0),
            pairs: Column::new(NOWHERE),
            offsets: Column::new(0),
            views: Column::new(View::BLANK),
            melee: Column::new(0),
            lots: Column::new(ABSENT),
        }
    }

    /// Gives the new figure's place.
    #[inline(always)]
    pub fn add(&mut self, id: Id, lot: u16, melee: i8) -> usize {
        let place = self.count;
        self.add_at(place, id, lot, melee);
        place
    }

    #[inline(always)]
    pub fn add_at(&mut self, place: usize, id: Id, lot: u16, melee: i8) {
        self.count += 1;
        self.ids[place] = id as u16;
        self.lots[place] = lot.into();
        self.melee[place] = melee.into();
    }

    /// Fills a place with the last figure, and says who that is.
    #[inline(always)]
    pub fn remove(&mut self, place: usize) -> Id {
        self.count -= 1;
        let last = self.count;
        self.ids[place] = self.ids[last];
        self.offsets[place] = self.offsets[last];
        self.melee[place] = self.melee[last];
        self.pairs[place] = self.pairs[last];
        self.lots[place] = self.lots[last];
        self.views[place] = self.views[last];
        // Vectors read the views past the end too, which should not cost a cache miss.
        (self.pairs[last], self.lots[last], self.views[last]) = (NOWHERE, ABSENT, View::BLANK);
        self.ids[place].into()
    }
}
