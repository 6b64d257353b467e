//! Where everybody stands.

mod order;
mod rank;
mod scans;
mod spot;
mod standing;
#[cfg(test)]
mod tests;

use std::cell::Cell as Slot;
use std::ops::Range;

use fearless_simd::Level;

use crate::dice::Dice;
use crate::side::{PerSide, Side};
use crate::skirmish::battle::mode::{Column, Mode};
use crate::skirmish::event::Id;
use crate::skirmish::table::{Cell, Layout, Link, MAX_CELLS, View, d2_at};
pub use rank::Rank;
pub use spot::Spot;
use standing::{NOWHERE, Standing};

/// An index modulo this needs no bounds check.
const CELL_ROOM: usize = MAX_CELLS.next_power_of_two();
/// A view's links are all fetched if they fill few cache lines, or have an enemy to read them for
/// every so many.
const FEW_LINES: usize = 32;
const LINES_AN_ENEMY: usize = 3;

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
        self.cell.d2(cell) < d2_at(1) && self.view.link(cell).in_sight()
    }
}

pub struct Positions<'a, M: Mode> {
    layout: &'a Layout,
    vectors: Level,
    ids: PerSide<Range<Id>>,
    /// The side with fewer figures.
    smaller: Side,
    standing: PerSide<Standing<'a, M>>,
    /// Each figure's cell, or where it fell, and the view from there.
    cells: Column<M, Cell>,
    views: Column<M, View<'a>>,
    /// Each standing figure's place among its side's.
    places: Column<M, u16>,
    /// The figures in a random order, drawn for each battle, which settles every tie.
    by_lot: Column<M, u16>,
    lots: Column<M, u16>,
    /// Room for the scans to work in.
    ranks: Column<M, i32>,
    /// A turn's figures, in the order in which they act.
    order: Column<M, Rank>,
    /// Room to gather a turn that both sides share.
    together: Vec<Rank>,
    /// For each cell, 0 if it is free, or else the number of the side whose figure holds it.
    holders: Box<[u8; CELL_ROOM]>,
    /// Each cell's view, once somebody has stood in it.
    known_views: Vec<Slot<Option<View<'a>>>>,
}

impl<'a, M: Mode> Positions<'a, M> {
    pub fn new(layout: &'a Layout, figures: PerSide<usize>) -> Self {
        let PerSide([first, second]) = figures;
        let is_fetched = |side| {
            figures[side] <= figures[!side]
                && View::lines(layout) <= FEW_LINES.max(LINES_AN_ENEMY * figures[!side])
        };
        Self {
            layout,
            vectors: layout.vectors(),
            ids: PerSide([0..first, first..first + second]),
            smaller: if first <= second {
                Side::First
            } else {
                Side::Second
            },
            standing: PerSide::from_fn(|side| Standing::new(is_fetched(side))),
            cells: Column::new(Cell::default()),
            views: Column::new(View::BLANK),
            places: Column::new(0),
            by_lot: Column::new(0),
            lots: Column::new(0),
            ranks: Column::new(0),
            order: Column::new(Rank::START),
            together: Vec::new(),
            holders: Box::new([0; CELL_ROOM]),
            known_views: vec![Slot::new(None); layout.map().area()],
        }
    }

    /// Takes everybody off the table.
    #[inline(always)]
    pub fn clear(&mut self) {
        for side in &mut self.standing.0 {
            while let Some(last) = side.count.checked_sub(1) {
                self.holders[usize::from(side.offsets[last]) % CELL_ROOM] = 0;
                side.remove(last);
            }
        }
    }

    #[inline(always)]
    pub fn draw_lots(&mut self, dice: &mut Dice) {
        let everybody = self.everybody();
        dice.shuffled(&mut self.by_lot.all_mut()[everybody.clone()]);
        for (lot, &id) in self.by_lot.all()[everybody].iter().enumerate() {
            self.lots[id.into()] = lot as u16;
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
        self.standing[side].count
    }

    #[inline(always)]
    pub fn count_all(&self) -> usize {
        self.count(Side::First) + self.count(Side::Second)
    }

    /// A side's standing figures, in no particular order.
    #[inline(always)]
    pub fn standing(&self, side: Side) -> impl Iterator<Item = Id> {
        let side = &self.standing[side];
        side.ids.all()[..side.count].iter().map(|&id| id.into())
    }

    #[inline(always)]
    pub fn placed(&self, id: Id) -> Placed<'a> {
        Placed {
            id,
            cell: self.cells[id],
            view: self.views[id],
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

    /// Whether a figure of `side` in the cell `to` is in sight of `from`, and whether it has cover.
    /// Both are read at the smaller side's end, whose tables are in the cache.
    #[inline(always)]
    pub fn sight_and_cover(&self, from: Cell, to: Cell, side: Side) -> (bool, bool) {
        let (anchor, cell, covered) = if side == self.smaller {
            (to, from, Link::ANCHOR_COVERED)
        } else {
            (from, to, Link::CELL_COVERED)
        };
        let link = self.view(anchor).link(cell);
        (link.in_sight(), link.0 & covered != 0)
    }

    /// Starts fetching the route from `from` to a figure of `side`, unless it is on its way.
    #[inline(always)]
    pub fn fetch_route(&self, from: Cell, to: &Placed<'_>, side: Side) {
        if !self.standing[side].is_fetched {
            to.view.fetch_ahead(from, to.cell, self.layout);
        }
    }

    #[inline(always)]
    pub fn cell(&self, id: Id) -> Cell {
        self.cells[id]
    }

    /// Where a standing figure comes in [`Self::standing`].
    #[inline(always)]
    pub fn place(&self, id: Id) -> usize {
        self.places[id].into()
    }

    /// The lower wins a tie.
    pub fn lot(&self, id: Id) -> u16 {
        self.lots[id]
    }

    #[inline(always)]
    pub fn is_held_by(&self, cell: Cell, side: Side) -> bool {
        self.holders[cell.offset() % CELL_ROOM] == side.number() as u8
    }

    #[inline(always)]
    pub fn is_free(&self, cell: Cell) -> bool {
        self.holders[cell.offset() % CELL_ROOM] == 0
    }

    /// The standing figure of `side` with the least score, among those that have one.
    pub fn least<T: Ord>(
        &self,
        side: Side,
        score: impl Fn(&Placed<'a>) -> Option<T>,
    ) -> Option<(T, Placed<'a>)> {
        let scored = self
            .standing(side)
            .filter_map(|id| Some((score(&self.placed(id))?, self.lots[id], id)));
        let (score, _, id) = scored.min()?;
        Some((score, self.placed(id)))
    }

    #[inline(never)]
    pub fn nearest(&self, side: Side, from: Cell) -> Option<Placed<'a>> {
        // Nobody is stronger than the greatest bonus, so none is demoted.
        let nearest = self.next_opponent(side, from, u16::MAX.into(), i8::MAX, Rank::START)?;
        Some(self.ranked(nearest))
    }

    #[inline(always)]
    pub fn enter(&mut self, id: Id, side: Side, cell: Cell, melee: i8) {
        self.places[id] = self.standing[side].add(id, self.lots[id], melee) as u16;
        self.put_down(id, side, cell);
    }

    pub fn set_melee(&mut self, id: Id, side: Side, melee: i8) {
        self.standing[side].melee[self.places[id].into()] = melee.into();
    }

    /// Picks a figure up. Until it is put down it neither holds its cell nor blocks a line.
    #[inline(always)]
    pub fn lift(&mut self, id: Id, side: Side) {
        self.holders[self.cells[id].offset() % CELL_ROOM] = 0;
        self.standing[side].pairs[self.places[id].into()] = NOWHERE;
    }

    /// Carries a lifted figure to `cell`, which may be one that it is only passing through.
    #[inline(always)]
    pub fn carry(&mut self, id: Id, side: Side, cell: Cell) {
        let (view, place) = (self.view(cell), self.places[id].into());
        (self.cells[id], self.views[id]) = (cell, view);
        let standing = &mut self.standing[side];
        (standing.offsets[place], standing.views[place]) = (cell.offset() as u16, view);
    }

    /// Puts a lifted figure back where it was.
    #[inline(always)]
    pub fn put_back(&mut self, id: Id, side: Side) {
        let cell = self.cells[id];
        debug_assert!(self.is_free(cell) && self.layout.map().passable(cell.pos()));
        self.standing[side].pairs[self.places[id].into()] = cell.pair();
        self.holders[cell.offset() % CELL_ROOM] = side.number() as u8;
    }

    #[inline(always)]
    pub fn put_down(&mut self, id: Id, side: Side, cell: Cell) {
        self.carry(id, side, cell);
        self.put_back(id, side);
        if self.standing[side].is_fetched {
            self.views[id].fetch_links(self.layout);
        }
    }

    /// Takes a figure off the table, lifted or not.
    #[inline(always)]
    pub fn remove(&mut self, id: Id, side: Side) {
        let (standing, place) = (&mut self.standing[side], self.places[id]);
        if M::PLAIN || standing.pairs[place.into()] != NOWHERE {
            self.holders[self.cells[id].offset() % CELL_ROOM] = 0;
        }
        let moved = standing.remove(place.into());
        self.places[moved] = place;
    }
}
