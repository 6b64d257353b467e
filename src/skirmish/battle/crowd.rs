//! Where everybody stands.

use std::ops::Range;

use super::lanes::Lanes;
use super::ranking::{Rank, Tag};
use crate::side::{PerSide, Side};
use crate::skirmish::event::Id;
use crate::skirmish::table::{Cell, Layout, View, under};

/// A figure on the table, with what its enemies ask about it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Stand<'a> {
    pub view: View<'a>,
    pub cell: Cell,
    pub tag: Tag,
}

impl Stand<'_> {
    #[inline]
    pub fn id(&self) -> Id {
        self.tag.id()
    }

    /// Its rank by distance from `cell`.
    #[inline]
    pub fn rank_from(&self, cell: Cell) -> Rank {
        Rank::new(self.cell.d2(cell), self.tag)
    }

    /// Whether a figure in `cell` would be in contact with it.
    #[inline]
    pub fn touches(&self, cell: Cell) -> bool {
        self.cell.d2(cell) < under(1) && self.view.link(cell).in_sight()
    }
}

#[derive(Clone, Debug)]
pub struct Crowd<'a> {
    layout: &'a Layout,
    ids: PerSide<Range<Id>>,
    /// Those standing, in no order and with no gaps.
    standing: PerSide<Vec<Stand<'a>>>,
    /// Each standing figure's index in `standing`.
    index: Vec<u16>,
    /// Each figure's cell, or where it fell.
    cells: Vec<Cell>,
    /// Whose figure holds each cell.
    holders: Vec<Option<Side>>,
    lanes: Lanes,
}

impl<'a> Crowd<'a> {
    pub fn new(layout: &'a Layout, figures: PerSide<usize>) -> Self {
        let (first, all) = (
            figures[Side::First],
            figures[Side::First] + figures[Side::Second],
        );
        Self {
            layout,
            ids: PerSide([0..first, first..all]),
            standing: PerSide(figures.0.map(Vec::with_capacity)),
            index: vec![0; all],
            cells: vec![Cell::default(); all],
            holders: vec![None; layout.map().area()],
            lanes: Lanes::new(all, layout.vectors()),
        }
    }

    pub fn clear(&mut self) {
        for stand in self.standing.0.iter_mut().flat_map(|side| side.drain(..)) {
            self.holders[stand.cell.offset()] = None;
            self.lanes.take(stand.id());
        }
    }

    #[inline]
    fn side(&self, id: Id) -> Side {
        if id < self.ids[Side::Second].start {
            Side::First
        } else {
            Side::Second
        }
    }

    #[inline]
    pub fn ids(&self, side: Side) -> Range<Id> {
        self.ids[side].clone()
    }

    #[inline]
    pub fn standing(&self, side: Side) -> &[Stand<'a>] {
        &self.standing[side]
    }

    /// `id` must be standing.
    #[inline]
    pub fn stand(&self, id: Id) -> Stand<'a> {
        self.standing[self.side(id)][usize::from(self.index[id])]
    }

    #[inline]
    pub fn cell(&self, id: Id) -> Cell {
        self.cells[id]
    }

    #[inline]
    pub fn holder(&self, cell: Cell) -> Option<Side> {
        self.holders[cell.offset()]
    }

    #[inline]
    pub fn is_free(&self, cell: Cell) -> bool {
        self.holder(cell).is_none()
    }

    #[inline]
    pub fn in_contact(&self, cell: Cell, with: Side) -> bool {
        self.standing[with].iter().any(|stand| stand.touches(cell))
    }

    #[inline]
    pub fn nearest(&self, side: Side, from: Cell) -> Option<Rank> {
        self.standing[side]
            .iter()
            .map(|stand| stand.rank_from(from))
            .min()
    }

    /// Whether a figure of either side stands in a cell that the line crosses.
    #[inline]
    pub fn blocks(&self, from: Cell, to: Cell) -> bool {
        self.lanes.blocked(from.pos(), to.pos())
    }

    /// A side's standing figures, each ranked by its distance to the nearest enemy.
    #[inline]
    pub fn by_nearest_enemy(&mut self, side: Side) -> impl Iterator<Item = Rank> {
        self.lanes.measure(
            self.ids[side].clone(),
            self.standing[!side].iter().map(|enemy| enemy.cell.pos()),
        );
        self.standing[side]
            .iter()
            .map(|stand| Rank::new(self.lanes.nearest(stand.id()), stand.tag))
    }

    #[inline]
    pub fn enter(&mut self, tag: Tag, cell: Cell) {
        let (id, side) = (tag.id(), self.side(tag.id()));
        self.index[id] = self.standing[side].len() as u16;
        self.standing[side].push(Stand {
            view: self.layout.view(cell),
            cell,
            tag,
        });
        self.cells[id] = cell;
        self.put_down(id);
    }

    /// Picks a figure up to move it. Until it is put down it neither holds its cell nor blocks.
    #[inline]
    pub fn lift(&mut self, id: Id) {
        self.holders[self.cells[id].offset()] = None;
        self.lanes.take(id);
    }

    /// Carries a lifted figure to `cell`, which may be one that it is only passing through.
    #[inline]
    pub fn carry(&mut self, id: Id, cell: Cell) {
        let side = self.side(id);
        let stand = &mut self.standing[side][usize::from(self.index[id])];
        (stand.cell, stand.view) = (cell, self.layout.view(cell));
        self.cells[id] = cell;
    }

    #[inline]
    pub fn put_down(&mut self, id: Id) {
        debug_assert!(
            self.is_free(self.cells[id]) && self.layout.map().passable(self.cells[id].pos())
        );
        self.holders[self.cells[id].offset()] = Some(self.side(id));
        self.lanes.put(id, self.cells[id].pos());
    }

    /// Takes a figure off the table, lifted or not.
    #[inline]
    pub fn remove(&mut self, id: Id) {
        if self.lanes.holds(id) {
            self.lift(id);
        }
        let (side, index) = (self.side(id), self.index[id]);
        if let Some(last) = self.standing[side].last() {
            self.index[last.id()] = index;
        }
        self.standing[side].swap_remove(index.into());
    }
}
