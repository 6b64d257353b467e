//! The questions that are asked of many figures at once, in vector instructions.
//!
//! All are exact integer arithmetic, so every processor gives the same answers.

use fearless_simd::{i16x16, i32x8, prelude::*, u32x8};

use super::rank::{Next, Rank, demotion, ranks};
use super::standing::{Standing, for_lanes};
use super::{Mode, Positions};
use crate::side::Side;
use crate::skirmish::battle::mode::{Column, LANES};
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

impl<M: Mode> Standing<'_, M> {
    /// Where eight figures stand.
    #[inline(always)]
    pub(super) fn at<S: Simd>(&self, simd: S, first: usize) -> i16x16<S> {
        u32x8::load_array_ref(simd, self.pairs.lanes(first)).bitcast()
    }

    #[inline(always)]
    fn each_within<S: Simd>(&self, origin: i16x16<S>, limit: u32, mut visit: impl FnMut(Id)) {
        for_lanes!(first in self => {
            let mut within = self.within(origin, first, limit);
            while within != 0 {
                visit(self.ids[first + within.trailing_zeros() as usize].into());
                within &= within - 1;
            }
        });
    }

    /// A bit for each of eight figures that is at less than `limit`.
    #[inline(always)]
    fn within<S: Simd>(&self, origin: i16x16<S>, first: usize, limit: u32) -> u64 {
        (d2(origin - self.at(origin.simd, first)) - limit as i32)
            .simd_lt(0)
            .to_bitmask()
    }

    #[inline(always)]
    pub(super) fn lots<S: Simd>(&self, simd: S, first: usize) -> i32x8<S> {
        i32x8::load_array_ref(simd, self.lots.lanes(first))
    }
}

impl<'a, M: Mode> Positions<'a, M> {
    #[inline(always)]
    fn blocked<S: Simd>(&self, origin: i16x16<S>, to: Cell) -> bool {
        let simd = origin.simd;
        let line = pairs(simd, to.pair()) - origin;
        let (length, twice_across) = (d2(line), across(line + line));
        let span = line.abs().pairwise_dot_product(i16x16::splat(simd, 1));
        let mut found = i32x8::splat(simd, 0);
        for side in &self.standing.0 {
            for_lanes!(first in side => {
                let back = origin - side.at(simd, first);
                let behind = back.pairwise_dot_product(line);
                let twice_off = back.pairwise_dot_product(twice_across).abs();
                // Only for a crossed cell are the first two negative and the last over 0.
                found |= (twice_off - span) & behind & (behind + length).simd_gt(0).to_vector();
            });
        }
        found.simd_lt(0).any_true()
    }

    /// Whether a figure of either side stands in a cell that the line crosses.
    pub fn blocks(&self, from: Cell, to: Cell) -> bool {
        vectorised!(self.vectors, simd => self.blocked(pairs(simd, from.pair()), to))
    }

    /// Among the figures of `side` with a clear shot from `from` at less than `limit`, the nearest
    /// in the open if it `minds_cover`, or else the nearest. Each `CALLER` gets a copy of its own,
    /// which is what lets the hot loop's be inlined.
    #[inline(always)]
    pub fn target<const CALLER: u8>(
        &mut self,
        side: Side,
        from: Cell,
        limit: u16,
        minds_cover: bool,
    ) -> Option<Rank> {
        vectorised!(self.vectors, simd => {
            let best = self.rank_in_sight(simd, side, from, limit, minds_cover)?;
            self.first_clear(simd, side, from, best)
        })
    }

    /// The next best to one that [`Self::target`] has just given.
    #[inline(never)]
    pub fn next_target(&self, side: Side, from: Cell, tried: Rank) -> Option<Rank> {
        vectorised!(self.vectors, simd => self.first_clear(simd, side, from, self.next_ranked(simd, side, tried)?))
    }

    /// Only the best need be looked at for figures in the way, until one has none.
    #[inline(always)]
    fn first_clear<S: Simd>(
        &self,
        simd: S,
        side: Side,
        from: Cell,
        mut best: Rank,
    ) -> Option<Rank> {
        while self.blocked(pairs(simd, from.pair()), self.ranked(best).cell) {
            best = self.next_ranked(simd, side, best)?;
        }
        Some(best)
    }

    /// Ranks those in range and in sight, and gives the best.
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
        let (origin, side) = (pairs(simd, from.pair()), &self.standing[side]);
        let mut best = Next::after(simd, Rank::START);
        for_lanes!(first in side => {
            let links = match own_view {
                Some(view) => gather(simd, side.offsets.lanes(first), |&offset| view.link_at(offset).0),
                None => gather(simd, side.views.lanes(first), |view| view.link(from).0),
            };
            let d2 = d2(origin - side.at(simd, first));
            let ranks = ranks(d2, side.lots(simd, first))
                | demotion(links & wanted)
                | d2.simd_gt(i32::from(limit) - 1).to_vector();
            ranks.store_array(self.ranks.lanes_mut(first));
            best.offer(ranks);
        });
        best.found()
    }

    #[inline(always)]
    fn next_ranked<S: Simd>(&self, simd: S, side: Side, tried: Rank) -> Option<Rank> {
        let mut next = Next::after(simd, tried);
        for_lanes!(first in self.standing[side] => {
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
        limit: u32,
        melee: i8,
        tried: Rank,
    ) -> Option<Rank> {
        self.next_opponent_for::<0>(side, from, limit, melee, tried)
    }

    /// See [`Self::target`] for `CALLER`.
    #[inline(always)]
    pub fn next_opponent_for<const CALLER: u8>(
        &self,
        side: Side,
        from: Cell,
        limit: u32,
        melee: i8,
        tried: Rank,
    ) -> Option<Rank> {
        vectorised!(self.vectors, simd => {
            let (origin, side) = (pairs(simd, from.pair()), &self.standing[side]);
            let mut next = Next::after(simd, tried);
            for_lanes!(first in side => {
                let d2 = d2(origin - side.at(simd, first));
                let stronger = i32x8::load_array_ref(simd, side.melee.lanes(first)).simd_gt(i32::from(melee));
                next.offer(
                    ranks(d2, side.lots(simd, first))
                        | stronger.to_vector() & Rank::DEMOTED
                        | d2.simd_gt(limit as i32 - 1).to_vector(),
                );
            });
            next.found()
        })
    }

    /// The figure of `side` with the cheapest route from `from`, scored by the tables' cost of it.
    #[inline(always)]
    pub fn cheapest(&self, side: Side, from: Cell) -> Option<Rank> {
        vectorised!(self.vectors, simd => {
            let (side, mut best) = (&self.standing[side], Next::after(simd, Rank::START));
            for_lanes!(first in side => {
                let costs = gather(simd, side.views.lanes(first), |view| view.cost(from, self.layout));
                best.offer(ranks(costs, side.lots(simd, first)));
            });
            best.found()
        })
    }

    /// Lists after the first of `found` each other figure, of either side, at less than `limit`
    /// from one, and says where the list ends.
    #[inline(always)]
    pub fn list_near(&self, id: Id, limit: u32, found: &mut Column<M, u16>) -> usize {
        vectorised!(self.vectors, simd => {
            let mut end = 1;
            for side in &self.standing.0 {
                side.each_within(pairs(simd, self.cells[id].pair()), limit, #[inline(always)] |other| {
                    found[end] = other as u16;
                    end += usize::from(other != id);
                });
            }
            end
        })
    }

    /// How many figures of `side`, lifted ones apart, are at less than `limit` from `centre`.
    #[inline(always)]
    pub fn count_within(&self, side: Side, centre: Cell, limit: u32) -> u32 {
        vectorised!(self.vectors, simd => {
            let (origin, side, mut count) = (pairs(simd, centre.pair()), &self.standing[side], 0);
            for_lanes!(first in side => {
                count += side.within(origin, first, limit).count_ones();
            });
            count
        })
    }

    pub fn is_lifted(&self, id: Id, side: Side) -> bool {
        self.standing[side].pairs[self.places[id].into()] == super::NOWHERE
    }

    #[inline(always)]
    pub fn in_contact(&self, cell: Cell, with: Side) -> bool {
        self.in_contact_for::<0>(cell, with)
    }

    /// See [`Self::target`] for `CALLER`.
    #[inline(always)]
    pub fn in_contact_for<const CALLER: u8>(&self, cell: Cell, with: Side) -> bool {
        vectorised!(self.vectors, simd => {
            let mut touches = false;
            let visit = |id: Id| touches |= self.views[id].link(cell).in_sight();
            self.standing[with].each_within(pairs(simd, cell.pair()), d2_at(1).into(), visit);
            touches
        })
    }
}
