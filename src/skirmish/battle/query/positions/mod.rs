//! Where everybody stands.
//!
//! Each fact is an array by figure, so that a question about eight figures is a few vector
//! instructions.

mod order;
mod rank;
mod scans;
#[cfg(test)]
mod tests;

use std::cell::Cell as Slot;
use std::ops::Range;

use fearless_simd::Level;

use crate::dice::Dice;
use crate::side::{PerSide, Side};
use crate::skirmish::battle::mode::{Column, LANES, Mode};
use crate::skirmish::event::Id;
use crate::skirmish::table::{Cell, Layout, View, d2_at};
use rank::ABSENT;
pub use rank::Rank;

/// Where a figure that is off the table stands: beyond every range, and on no line.
const NOWHERE: u32 = 1000 << 16 | 1000;
/// A view is fetched whole if it fills few cache lines, or has an enemy to read it for every so many.
const FEW_LINES: usize = 64;
const LINES_AN_ENEMY: usize = 6;

/// Visits the first figure of each vector. It is a plain loop that runs at least once, because
/// the compiler would spend longer preparing to unroll it than most battles spend in it.
macro_rules! for_lanes {
    ($first:ident in $ids:expr => $body:block) => {
        let (mut $first, end) = ($ids.start, $ids.end);
        loop {
            $body
            $first += super::LANES;
            if $first >= end {
                break;
            }
        }
    };
}

use for_lanes;

/// A figure on the table.
#[derive(Clone, Copy, Debug)]
pub struct Placed<'a> {
    pub id: Id,
    pub cell: Cell,
    pub view: View<'a>,
}

impl Placed<'_> {
    /// Whether a figure in `cell` would be in contact with it.
    #[inline(always)]
    pub fn touches(&self, cell: Cell) -> bool {
        (self.cell.d2(cell) < d2_at(1)) & self.view.link(cell).in_sight()
    }
}

pub struct Positions<'a, M: Mode> {
    layout: &'a Layout,
    vectors: Level,
    ids: PerSide<Range<Id>>,
    /// The side with fewer figures.
    smaller: Side,
    /// Whose views are fetched whole whenever they move. It does not pay for the larger side.
    fetched: PerSide<bool>,
    standing: PerSide<usize>,
    /// Each figure's cell, or where it fell.
    cells: Column<M, Cell>,
    /// Its x and y, or [`NOWHERE`].
    pairs: Column<M, u32>,
    /// Blank for all but the side's standing figures. Vectors read their neighbours too, which
    /// should not cost a cache miss.
    views: PerSide<Column<M, View<'a>>>,
    melee: Column<M, i32>,
    /// The figures in a random order, drawn for each battle, which settles every tie.
    by_lot: Column<M, u16>,
    lots: Column<M, u16>,
    /// The lots of each side's standing figures.
    present: PerSide<Column<M, i32>>,
    /// Room for the queries to work in.
    ranks: Column<M, i32>,
    /// A turn's figures, in the order in which they act.
    order: Column<M, Rank>,
    /// Room to gather a turn that both sides share.
    together: Vec<Rank>,
    /// Whose figure holds each cell.
    holders: Vec<Option<Side>>,
    /// Each cell's view, once somebody has stood in it.
    known_views: Vec<Slot<Option<View<'a>>>>,
}

impl<'a, M: Mode> Positions<'a, M> {
    pub fn new(layout: &'a Layout, figures: PerSide<usize>) -> Self {
        let (first, all) = (
            figures[Side::First],
            figures[Side::First] + figures[Side::Second],
        );
        Self {
            layout,
            vectors: layout.vectors(),
            ids: PerSide([0..first, first..all]),
            smaller: if 2 * first <= all {
                Side::First
            } else {
                Side::Second
            },
            fetched: PerSide::from_fn(|side| {
                figures[side] <= figures[!side]
                    && View::lines(layout) <= FEW_LINES.max(LINES_AN_ENEMY * figures[!side])
            }),
            standing: PerSide([0; 2]),
            cells: Column::new(Cell::default()),
            pairs: Column::new(NOWHERE),
            views: PerSide::from_fn(|_| Column::new(View::BLANK)),
            melee: Column::new(0),
            by_lot: Column::new(0),
            lots: Column::new(0),
            present: PerSide::from_fn(|_| Column::new(ABSENT)),
            ranks: Column::new(0),
            order: Column::new(Rank::START),
            together: Vec::new(),
            holders: vec![None; layout.map().area()],
            known_views: vec![Slot::new(None); layout.map().area()],
        }
    }

    /// Clears the table and draws new lots.
    #[inline]
    pub fn reset(&mut self, dice: &mut Dice) {
        self.standing = PerSide([0; 2]);
        for id in self.everybody() {
            self.holders[self.cells[id].offset()] = None;
            self.pairs[id] = NOWHERE;
            self.present.0.iter_mut().for_each(|lots| lots[id] = ABSENT);
            let lot = dice.below(id + 1);
            self.by_lot[id] = self.by_lot[lot];
            self.by_lot[lot] = id as u16;
        }
        for lot in self.everybody() {
            self.lots[self.by_lot[lot].into()] = lot as u16;
        }
    }

    #[inline(always)]
    pub fn ids(&self, side: Side) -> Range<Id> {
        self.ids[side].clone()
    }

    #[inline(always)]
    pub fn everybody(&self) -> Range<Id> {
        0..self.ids[Side::Second].end
    }

    /// How many of a side are standing.
    #[inline(always)]
    pub fn count(&self, side: Side) -> usize {
        self.standing[side]
    }

    #[inline(always)]
    pub fn placed(&self, id: Id) -> Placed<'a> {
        Placed {
            id,
            cell: self.cells[id],
            view: self.views.0[usize::from(id >= self.ids[Side::Second].start)][id],
        }
    }

    #[inline(always)]
    pub fn ranked(&self, rank: Rank) -> Placed<'a> {
        self.placed(self.by_lot[rank.lot()].into())
    }

    #[inline(always)]
    pub fn view(&self, cell: Cell) -> View<'a> {
        match self.known_views[cell.offset()].get() {
            Some(view) => view,
            None => self.look_up_view(cell),
        }
    }

    #[cold]
    #[inline(never)]
    fn look_up_view(&self, cell: Cell) -> View<'a> {
        let view = self.layout.view(cell);
        self.known_views[cell.offset()].set(Some(view));
        view
    }

    /// Starts fetching the route from `from` to a figure of `side`, unless it is on its way.
    #[inline(always)]
    pub fn fetch_route(&self, from: Cell, to: &Placed<'_>, side: Side) {
        if !self.fetched[side] {
            to.view.fetch_ahead(from, to.cell, self.layout);
        }
    }

    #[inline(always)]
    pub fn cell(&self, id: Id) -> Cell {
        self.cells[id]
    }

    /// The lower wins a tie.
    pub fn lot(&self, id: Id) -> u16 {
        self.lots[id]
    }

    #[inline(always)]
    pub fn holder(&self, cell: Cell) -> Option<Side> {
        self.holders[cell.offset()]
    }

    #[inline(always)]
    pub fn is_free(&self, cell: Cell) -> bool {
        self.holder(cell).is_none()
    }

    /// The standing figure of `side` with the least score, among those that have one.
    pub fn least<T: Ord>(
        &self,
        side: Side,
        score: impl Fn(&Placed<'a>) -> Option<T>,
    ) -> Option<(T, Placed<'a>)> {
        let standing = self
            .ids(side)
            .filter(|&id| self.present[side][id] != ABSENT);
        let (score, _, id) = standing
            .filter_map(|id| Some((score(&self.placed(id))?, self.lots[id], id)))
            .min()?;
        Some((score, self.placed(id)))
    }

    #[inline(never)]
    pub fn nearest(&self, side: Side, from: Cell) -> Option<Placed<'a>> {
        self.least(side, |placed| Some(placed.cell.d2(from)))
            .map(|(_, placed)| placed)
    }

    #[inline(always)]
    pub fn enter(&mut self, id: Id, side: Side, cell: Cell, melee: i8) {
        self.standing[side] += 1;
        self.present[side][id] = self.lots[id].into();
        self.set_melee(id, melee);
        self.put_down(id, side, cell);
    }

    #[inline(always)]
    pub fn set_melee(&mut self, id: Id, melee: i8) {
        self.melee[id] = melee.into();
    }

    /// Picks a figure up. Until it is put down it neither holds its cell nor blocks a line.
    #[inline(always)]
    pub fn lift(&mut self, id: Id) {
        self.holders[self.cells[id].offset()] = None;
        self.pairs[id] = NOWHERE;
    }

    /// Carries a lifted figure to `cell`, which may be one that it is only passing through.
    #[inline(always)]
    pub fn carry(&mut self, id: Id, side: Side, cell: Cell) {
        (self.cells[id], self.views[side][id]) = (cell, self.view(cell));
    }

    /// Puts a lifted figure back where it was.
    #[inline(always)]
    pub fn put_back(&mut self, id: Id, side: Side) {
        let cell = self.cells[id];
        debug_assert!(self.is_free(cell) && self.layout.map().passable(cell.pos()));
        self.pairs[id] = cell.pair();
        self.holders[cell.offset()] = Some(side);
    }

    #[inline(always)]
    pub fn put_down(&mut self, id: Id, side: Side, cell: Cell) {
        self.carry(id, side, cell);
        self.put_back(id, side);
        if self.fetched[side] {
            self.views[side][id].fetch_all(self.layout);
        }
    }

    /// Takes a figure off the table, lifted or not.
    #[inline(always)]
    pub fn remove(&mut self, id: Id, side: Side) {
        if self.pairs[id] != NOWHERE {
            self.lift(id);
        }
        self.standing[side] -= 1;
        self.present[side][id] = ABSENT;
        self.views[side][id] = View::BLANK;
    }
}
