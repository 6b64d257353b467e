//! Eight cells, and what vectors can ask about them all at once.

use fearless_simd::{f32x8, i16x16, i32x8, prelude::*, u32x8};

use super::matchup::{ByPlace, COVERED, DISTANCES, HIDDEN, OPEN};
use crate::skirmish::battle::mode::LANES;
use crate::skirmish::table::{Cell, Layout, Link, View};

/// Up to eight cells. Lanes past the last repeat the first, so that they need no mask.
#[derive(Clone, Copy, Debug)]
pub struct Lanes {
    count: usize,
    cells: [Cell; LANES],
    pairs: [u32; LANES],
}

impl Lanes {
    #[inline(always)]
    pub fn new(first: Cell) -> Self {
        Self {
            count: 1,
            cells: [first; LANES],
            pairs: [first.pair(); LANES],
        }
    }

    #[inline(always)]
    pub fn count(&self) -> usize {
        self.count
    }

    #[inline(always)]
    pub fn is_full(&self) -> bool {
        self.count == LANES
    }

    /// There must be room.
    #[inline(always)]
    pub fn push(&mut self, cell: Cell) {
        self.cells[self.count % LANES] = cell;
        self.pairs[self.count % LANES] = cell.pair();
        self.count += 1;
    }

    #[inline(always)]
    pub fn cell(&self, lane: usize) -> Cell {
        self.cells[lane % LANES]
    }

    #[inline(always)]
    pub fn d2<S: Simd>(&self, simd: S, to: Cell) -> i32x8<S> {
        self.d2_to_pair(simd, to.pair())
    }

    #[inline(always)]
    fn d2_to_pair<S: Simd>(&self, simd: S, pair: u32) -> i32x8<S> {
        let own: i16x16<S> = u32x8::load_array_ref(simd, &self.pairs).bitcast();
        let offsets = own - u32x8::splat(simd, pair).bitcast::<i16x16<S>>();
        offsets.pairwise_dot_product(offsets)
    }

    /// Calls `visit` with the `d2` from these cells to each of `others`.
    #[inline(always)]
    pub fn each_d2<S: Simd>(&self, simd: S, others: &Self, mut visit: impl FnMut(i32x8<S>)) {
        for &pair in &others.pairs[..others.count.min(LANES)] {
            visit(self.d2_to_pair(simd, pair));
        }
    }

    #[inline(always)]
    pub fn links<S: Simd>(&self, simd: S, view: View<'_>) -> i32x8<S> {
        let mut links = [0; LANES];
        for (link, &cell) in links.iter_mut().zip(&self.cells) {
            *link = view.link(cell).0.into();
        }
        i32x8::load_array(simd, links)
    }

    /// In half inches, of the routes to a view's anchor.
    #[inline(always)]
    pub fn costs<S: Simd>(&self, simd: S, view: View<'_>, layout: &Layout) -> f32x8<S> {
        let mut costs = [0; LANES];
        for (cost, &cell) in costs.iter_mut().zip(&self.cells) {
            *cost = view.cost(cell, layout).into();
        }
        i32x8::load_array(simd, costs).to_float()
    }
}

/// [`exposure`](super::matchup::exposure) for eight links.
#[inline(always)]
pub fn exposures<S: Simd>(links: i32x8<S>, covered: u8) -> i32x8<S> {
    const { assert!(OPEN == 0 && COVERED == 1 && HIDDEN == 2) };
    let cover = links >> covered.ilog2() & 1;
    cover.max(links >> (Link::HIDDEN.ilog2() - 1) & 2)
}

/// The rule of the nearest target, as numbers of which the least is shot at.
#[inline(always)]
pub fn target_keys<S: Simd>(exposures: i32x8<S>, d2: i32x8<S>) -> i32x8<S> {
    exposures << u16::BITS | d2
}

#[inline(always)]
pub fn read<S: Simd>(table: &ByPlace, exposures: i32x8<S>, distances: i32x8<S>) -> f32x8<S> {
    let indices = (exposures << DISTANCES.ilog2() | distances).to_array();
    let mut lives = [0.0; LANES];
    for (lives, index) in lives.iter_mut().zip(indices) {
        *lives = table.at_index(index as usize);
    }
    f32x8::load_array(exposures.simd, lives)
}
