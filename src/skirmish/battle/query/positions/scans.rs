//! The questions that are asked of many figures at once, in vector instructions.
//!
//! All are exact integer arithmetic, so every processor gives the same answers.

use std::ops::Range;

use fearless_simd::{i16x16, i32x8, prelude::*, u32x8};

use super::rank::{Next, Rank, demotion, ranks};
use super::{LANES, Mode, Placed, Positions, for_lanes};
use crate::side::Side;
use crate::skirmish::battle::vectors::vectorised;
use crate::skirmish::event::Id;
use crate::skirmish::table::{Cell, Link, d2_at};

/// The same x and y in every lane.
#[inline(always)]
pub(super) fn pairs<S: Simd>(simd: S, pair: u32) -> i16x16<S> {
    u32x8::splat(simd, pair).bitcast()
}

#[inline(always)]
pub(super) fn d2<S: Simd>(offsets: i16x16<S>) -> i32x8<S> {
    offsets.pairwise_dot_product(offsets)
}

/// A quarter turn, so that a dot product with it is the cross product, but for the sign.
#[inline(always)]
fn across<S: Simd>(line: i16x16<S>) -> i16x16<S> {
    let pair: u32x8<S> = line.bitcast();
    let negated: u32x8<S> = (-line).bitcast();
    (pair << 16 | negated >> 16).bitcast()
}

/// A byte from the tables for each of eight figures.
#[inline(always)]
fn gather<S: Simd, T>(simd: S, keys: &[T; LANES], read: impl Fn(&T) -> u8) -> i32x8<S> {
    i32x8::from_fn(
        simd,
        #[inline(always)]
        |lane| read(&keys[lane]).into(),
    )
}

impl<'a, M: Mode> Positions<'a, M> {
    /// The offsets from `origin` of eight figures.
    #[inline(always)]
    pub(super) fn offsets<S: Simd>(&self, first: Id, origin: i16x16<S>) -> i16x16<S> {
        let positions = u32x8::load_array_ref(origin.simd, self.pairs.lanes(first));
        positions.bitcast::<i16x16<S>>() - origin
    }

    /// The lots of eight figures, or `ABSENT` for those that do not stand for `side`.
    #[inline(always)]
    pub(super) fn lots<S: Simd>(&self, simd: S, side: Side, first: Id) -> i32x8<S> {
        i32x8::load_array_ref(simd, self.present[side].lanes(first))
    }

    #[inline(always)]
    fn blocked<S: Simd>(&self, origin: i16x16<S>, to: Cell) -> bool {
        let line = pairs(origin.simd, to.pair()) - origin;
        let (length, twice_across) = (d2(line), across(line + line));
        let span = line.abs().pairwise_dot_product(i16x16::splat(line.simd, 1));
        let mut found = i32x8::splat(line.simd, 0);
        for_lanes!(first in self.everybody() => {
            let offsets = self.offsets(first, origin);
            let along = offsets.pairwise_dot_product(line);
            let twice_off = offsets.pairwise_dot_product(twice_across).abs();
            // All three are negative for a crossed cell.
            found |= (twice_off - span) & -along & (along - length);
        });
        found.simd_lt(0).any_true()
    }

    /// Whether a figure of either side stands in a cell that the line crosses.
    pub fn blocks(&self, from: Cell, to: Cell) -> bool {
        vectorised!(self.vectors, simd => self.blocked(pairs(simd, from.pair()), to))
    }

    /// Ranks the figures of `side` in sight of `from` at less than `limit`: by distance, and those
    /// in the open first if it `minds_cover`. Gives the best, for [`Self::first_clear`].
    #[inline(always)]
    pub fn rank_targets(
        &mut self,
        side: Side,
        from: Cell,
        limit: u16,
        minds_cover: bool,
    ) -> Option<Rank> {
        vectorised!(self.vectors, simd => self.rank_in_sight(simd, side, from, limit, minds_cover))
    }

    /// From `best` on, the first of the ranked figures that is `wanted` and has nobody in the way.
    #[inline(always)]
    pub fn first_clear(
        &self,
        side: Side,
        from: Cell,
        mut best: Rank,
        wanted: impl Fn(Id, Cell) -> bool,
    ) -> Option<Id> {
        vectorised!(self.vectors, simd => loop {
            let Placed { id, cell, .. } = self.ranked(best);
            if wanted(id, cell) && !self.blocked(pairs(simd, from.pair()), cell) {
                return Some(id);
            }
            best = self.next_ranked(simd, side, best)?;
        })
    }

    #[inline(always)]
    fn rank_in_sight<S: Simd>(
        &mut self,
        simd: S,
        side: Side,
        from: Cell,
        limit: u16,
        minds_cover: bool,
    ) -> Option<Rank> {
        // A link can be read from either end. Using the tables of the smaller side, whichever is
        // shooting, keeps the fewest in the cache.
        let own_view = (self.smaller != side).then(|| self.view(from));
        let covered = if own_view.is_some() {
            Link::CELL_COVERED
        } else {
            Link::ANCHOR_COVERED
        };
        let wanted = i32::from(Link::HIDDEN | if minds_cover { covered } else { 0 });
        let (origin, limit) = (pairs(simd, from.pair()), i32::from(limit));
        let mut best = Next::after(simd, Rank::START);
        for_lanes!(first in self.ids(side) => {
            let links = match own_view {
                Some(view) => gather(simd, self.cells.lanes(first), |&cell| view.link(cell).0),
                None => gather(simd, self.views[side].lanes(first), |view| view.link(from).0),
            };
            let d2 = d2(self.offsets(first, origin));
            let ranks = ranks(d2, self.lots(simd, side, first))
                | demotion(links & wanted)
                | d2.simd_gt(limit - 1).to_vector();
            ranks.store_array(self.ranks.lanes_mut(first));
            best.offer(ranks);
        });
        best.found()
    }

    #[inline(always)]
    fn next_ranked<S: Simd>(&self, simd: S, side: Side, tried: Rank) -> Option<Rank> {
        let mut next = Next::after(simd, tried);
        for_lanes!(first in self.ids(side) => {
            next.offer(i32x8::load_array_ref(simd, self.ranks.lanes(first)));
        });
        next.found()
    }

    /// The next figure of `side` after `tried` at less than `limit` from `from`, nearest first.
    /// Those with a melee bonus over `melee` are demoted.
    #[inline(always)]
    pub fn next_opponent(
        &self,
        side: Side,
        from: Cell,
        limit: u16,
        melee: i8,
        tried: Rank,
    ) -> Option<Rank> {
        vectorised!(self.vectors, simd => {
            let (origin, mut next) = (pairs(simd, from.pair()), Next::after(simd, tried));
            for_lanes!(first in self.ids(side) => {
                let d2 = d2(self.offsets(first, origin));
                let stronger = i32x8::load_array_ref(simd, self.melee.lanes(first)).simd_gt(i32::from(melee));
                next.offer(
                    ranks(d2, self.lots(simd, side, first))
                        | stronger.to_vector() & Rank::DEMOTED
                        | d2.simd_gt(i32::from(limit) - 1).to_vector(),
                );
            });
            next.found()
        })
    }

    /// The figure of `side` with the cheapest route from `from`, scored by the tables' cost of it.
    #[inline(always)]
    pub fn cheapest(&self, side: Side, from: Cell) -> Option<Rank> {
        vectorised!(self.vectors, simd => {
            let mut best = Next::after(simd, Rank::START);
            for_lanes!(first in self.ids(side) => {
                let costs = gather(simd, self.views[side].lanes(first), |view| view.cost(from, self.layout));
                best.offer(ranks(costs, self.lots(simd, side, first)));
            });
            best.found()
        })
    }

    /// Calls `visit` for each figure among `ids` at less than `limit` from `centre`.
    #[inline(always)]
    pub fn each_within(
        &self,
        ids: Range<Id>,
        centre: Cell,
        limit: u32,
        mut visit: impl FnMut(Placed<'a>),
    ) {
        let mut first = ids.start;
        while first < ids.end {
            let count = (ids.end - first).min(64);
            let mut within = self.within(first, count, centre, limit);
            while within != 0 {
                visit(self.placed(first + within.trailing_zeros() as usize));
                within &= within - 1;
            }
            first += count;
        }
    }

    /// A bit for each of up to 64 figures.
    #[inline(always)]
    fn within(&self, first: Id, count: usize, centre: Cell, limit: u32) -> u64 {
        vectorised!(self.vectors, simd => {
            let (origin, mut within) = (pairs(simd, centre.pair()), 0);
            for_lanes!(lane in 0..count => {
                within |= d2(self.offsets(first + lane, origin)).simd_lt(limit as i32).to_bitmask() << lane;
            });
            within & u64::MAX >> (64 - count)
        })
    }

    #[inline(always)]
    pub fn in_contact(&self, cell: Cell, with: Side) -> bool {
        let mut touches = false;
        self.each_within(self.ids(with), cell, d2_at(1).into(), |placed| {
            touches |= placed.view.link(cell).in_sight()
        });
        touches
    }
}
