//! The questions that are asked of many figures at once, in vector instructions.
//!
//! All are exact integer arithmetic, so every processor gives the same answers.

use fearless_simd::{i16x16, i32x8, mask32x8, prelude::*, u32x8};

use super::{ABSENT, Crowd, LANES, ROOM, Stand};
use crate::side::Side;
use crate::skirmish::battle::vectors::vectorised;
use crate::skirmish::event::Id;
use crate::skirmish::table::{Cell, Link, Pos, under};

const LOT_BITS: u32 = ROOM.ilog2();
const DEMOTED: i32 = 1 << (LOT_BITS + u16::BITS);

/// A figure's place in a choice: first choices before demoted ones, then by score, then by lot.
/// The least comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rank(i32);

impl Rank {
    /// Comes before every figure.
    pub const START: Self = Self(-1);

    #[inline(always)]
    pub fn demoted(self) -> bool {
        self.0 >= DEMOTED
    }

    #[inline(always)]
    pub fn score(self) -> u16 {
        (self.0 >> LOT_BITS) as u16
    }
}

/// Finds the least of some ranks that comes after a given one.
struct Next<S: Simd> {
    floor: i32,
    /// Less the floor, so that those beneath it wrap round to the top.
    least: u32x8<S>,
}

impl<S: Simd> Next<S> {
    #[inline(always)]
    fn after(simd: S, rank: Rank) -> Self {
        Self {
            floor: rank.0 + 1,
            least: u32x8::splat(simd, u32::MAX),
        }
    }

    #[inline(always)]
    fn offer(&mut self, ranks: i32x8<S>) {
        self.least = self.least.min((ranks - self.floor).cast_unsigned());
    }

    #[inline(always)]
    fn found(self) -> Option<Rank> {
        let least = self.least.reduce_min();
        (least < 2 * DEMOTED as u32).then(|| Rank(least as i32 + self.floor))
    }
}

/// What one weapon can be fired at.
#[derive(Clone, Copy, Debug)]
pub struct Sights {
    /// The least `d2` at which no shot is possible.
    pub limit: u16,
    pub minds_cover: bool,
    /// Keeps to those within 45 degrees of this direction.
    pub arc: Option<Pos>,
}

/// The same x and y for every lane.
#[inline(always)]
fn pairs<S: Simd>(simd: S, [x, y]: [i16; 2]) -> i16x16<S> {
    let (low, high) = if cfg!(target_endian = "little") {
        (x, y)
    } else {
        (y, x)
    };
    u32x8::splat(simd, u32::from(low as u16) | u32::from(high as u16) << 16).bitcast()
}

#[inline(always)]
fn d2<S: Simd>(offsets: i16x16<S>) -> i32x8<S> {
    offsets.pairwise_dot_product(offsets)
}

/// [`Pos::dot`] and [`Pos::cross`], the second without its sign, of each lane with `line`.
#[inline(always)]
fn along_and_off<S: Simd>(offsets: i16x16<S>, line: Pos) -> (i32x8<S>, i32x8<S>) {
    let (along, across) = (
        pairs(offsets.simd, line.into()),
        pairs(offsets.simd, [-line.y, line.x]),
    );
    (
        offsets.pairwise_dot_product(along),
        offsets.pairwise_dot_product(across).abs(),
    )
}

/// Visits the first figure of each vector. It is a plain loop that runs at least once, because
/// the compiler would spend longer preparing to unroll it than most battles spend in it.
macro_rules! for_lanes {
    ($first:ident in $ids:expr => $body:block) => {
        let (mut $first, end) = ($ids.start, $ids.end);
        loop {
            $body
            $first += LANES;
            if $first >= end {
                break;
            }
        }
    };
}

impl<'a> Crowd<'a> {
    #[inline(always)]
    pub fn ranked(&self, rank: Rank) -> Stand<'a> {
        self.stand(self.by_lot[rank.0 as usize].into())
    }

    /// The offsets from `origin` of eight figures.
    #[inline(always)]
    fn offsets<S: Simd>(&self, first: Id, origin: i16x16<S>) -> i16x16<S> {
        i16x16::from_slice(origin.simd, self.positions.lanes(first).as_flattened()) - origin
    }

    /// The ranks of eight figures. Only those that stand for `side` and are not `ruled_out` have one.
    #[inline(always)]
    fn rank<S: Simd>(
        &self,
        side: Side,
        first: Id,
        scores: i32x8<S>,
        demoted: mask32x8<S>,
        ruled_out: mask32x8<S>,
    ) -> i32x8<S> {
        let lots = i32x8::load_array_ref(scores.simd, self.present[side].lanes(first));
        (scores << LOT_BITS | lots | demoted.to_vector() & DEMOTED | ruled_out.to_vector()) & ABSENT
    }

    #[inline(always)]
    fn blocked<S: Simd>(&self, simd: S, from: Pos, to: Pos) -> bool {
        let (line, origin) = (to - from, pairs(simd, from.into()));
        let half_span = i32::from(line.x.abs() + line.y.abs() + 1) >> 1;
        let mut found = mask32x8::splat(simd, false);
        for_lanes!(first in 0..self.ids[Side::Second].end => {
            let (along, off) = along_and_off(self.offsets(first, origin), line);
            found |= off.simd_lt(half_span) & along.simd_gt(0) & along.simd_lt(line.dot(line));
        });
        found.any_true()
    }

    /// Whether a figure of either side stands in a cell that the line crosses.
    pub fn blocks(&self, from: Cell, to: Cell) -> bool {
        vectorised!(self.vectors, simd => self.blocked(simd, from.pos(), to.pos()))
    }

    /// Among the figures of `side` with a clear shot from `from`, the nearest in the open, or
    /// else the nearest.
    #[inline(always)]
    pub fn target(&mut self, side: Side, from: Cell, sights: Sights) -> Option<Id> {
        vectorised!(self.vectors, simd => {
            let mut best = self.rank_targets(simd, side, from, sights)?;
            // Only the best need be looked at for figures in the way, until one has none.
            while self.blocked(simd, from.pos(), self.ranked(best).cell.pos()) {
                let mut next = Next::after(simd, best);
                for_lanes!(first in self.ids(side) => {
                    next.offer(i32x8::load_array_ref(simd, self.ranks.lanes(first)));
                });
                best = next.found()?;
            }
            Some(self.ranked(best).id)
        })
    }

    /// Ranks those in range and in sight, and gives the best.
    #[inline(always)]
    fn rank_targets<S: Simd>(
        &mut self,
        simd: S,
        side: Side,
        from: Cell,
        sights: Sights,
    ) -> Option<Rank> {
        let origin = pairs(simd, from.pos().into());
        // A link can be read from either end. Using the tables of the smaller side, whichever is
        // shooting, keeps the fewest in the cache.
        let own_view =
            (self.ids[side].len() > self.ids[!side].len()).then(|| self.layout.view(from));
        let covered = if own_view.is_some() {
            Link::CELL_COVERED
        } else {
            Link::ANCHOR_COVERED
        };
        let covered = i32::from(covered) * i32::from(sights.minds_cover);
        let mut best = Next::after(simd, Rank::START);
        for_lanes!(first in self.ids(side) => {
            let links = match own_view {
                Some(view) => gather(simd, self.cells.lanes(first), |&cell| view.link(cell).0),
                None => gather(simd, self.views.lanes(first), |view| view.link(from).0),
            };
            let offsets = self.offsets(first, origin);
            let mut ruled_out = d2(offsets).simd_gt(i32::from(sights.limit) - 1) | (links & i32::from(Link::HIDDEN)).simd_gt(0);
            if let Some(axis) = sights.arc {
                let (along, off) = along_and_off(offsets, axis);
                ruled_out |= off.simd_gt(along);
            }
            let ranks = self.rank(side, first, d2(offsets), (links & covered).simd_gt(0), ruled_out);
            ranks.store_array(self.ranks.lanes_mut(first));
            best.offer(ranks);
        });
        best.found()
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
            let (origin, mut next) = (pairs(simd, from.pos().into()), Next::after(simd, tried));
            for_lanes!(first in self.ids(side) => {
                let d2 = d2(self.offsets(first, origin));
                let stronger = i32x8::load_array_ref(simd, self.melee.lanes(first)).simd_gt(i32::from(melee));
                next.offer(self.rank(side, first, d2, stronger, d2.simd_gt(i32::from(limit) - 1)));
            });
            next.found()
        })
    }

    /// The figure of `side` with the cheapest route from `from`, scored by the tables' cost of it.
    #[inline(always)]
    pub fn cheapest(&self, side: Side, from: Cell) -> Option<Rank> {
        vectorised!(self.vectors, simd => {
            let (none, mut best) = (mask32x8::splat(simd, false), Next::after(simd, Rank::START));
            for_lanes!(first in self.ids(side) => {
                let costs = gather(simd, self.views.lanes(first), |view| view.cost(from, self.layout));
                best.offer(self.rank(side, first, costs, none, none));
            });
            best.found()
        })
    }

    /// Calls `visit` for each figure among `ids` at less than `limit` from `centre`.
    #[inline(always)]
    pub fn each_within(
        &self,
        ids: std::ops::Range<Id>,
        centre: Cell,
        limit: u32,
        mut visit: impl FnMut(Stand<'a>),
    ) {
        vectorised!(self.vectors, simd => {
            let origin = pairs(simd, centre.pos().into());
            for start in ids.clone().step_by(64) {
                let (count, mut within) = ((ids.end - start).min(64), 0);
                for_lanes!(lane in 0..count => {
                    within |= d2(self.offsets(start + lane, origin)).simd_lt(limit as i32).to_bitmask() << lane;
                });
                within &= u64::MAX >> (64 - count);
                while within != 0 {
                    visit(self.stand(start + within.trailing_zeros() as usize));
                    within &= within - 1;
                }
            }
        });
    }

    #[inline(always)]
    pub fn in_contact(&self, cell: Cell, with: Side) -> bool {
        let mut touches = false;
        self.each_within(self.ids(with), cell, under(1).into(), |stand| {
            touches |= stand.view.link(cell).in_sight()
        });
        touches
    }

    /// Puts a side's standing figures in order for [`Self::in_line`], scored by their `d2` to the
    /// nearest enemy.
    #[inline(always)]
    pub fn line_up(&mut self, side: Side) {
        vectorised!(self.vectors, simd => {
            let none = mask32x8::splat(simd, false);
            for_lanes!(first in self.ids(side) => {
                let mut nearest = i32x8::splat(simd, u16::MAX.into());
                for &enemy in &self.positions.0[self.ids(!side)] {
                    nearest = nearest.min(d2(self.offsets(first, pairs(simd, enemy))));
                }
                self.rank(side, first, nearest, none, none).store_array(self.ranks.lanes_mut(first));
            });
            // Counting each rank's betters sorts them without a branch. The absent land past the end.
            for_lanes!(first in self.ids(side) => {
                let (own, mut places) = (i32x8::load_array_ref(simd, self.ranks.lanes(first)), i32x8::splat(simd, 0));
                for &other in &self.ranks.0[self.ids(side)] {
                    places -= own.simd_gt(other).to_vector();
                }
                for (place, rank) in places.to_array().into_iter().zip(own.to_array()) {
                    self.order[place as usize] = Rank(rank);
                }
            });
        });
    }

    #[inline(always)]
    pub fn in_line(&self, place: usize) -> Rank {
        self.order[place]
    }

    /// Lines up the figures of both sides that are `wanted`, and says how many they are.
    #[cold]
    pub fn line_up_together(&mut self, wanted: impl Fn(Id) -> bool) -> usize {
        let mut count = 0;
        for side in Side::BOTH {
            self.line_up(side);
            for id in self
                .ids(side)
                .filter(|&id| self.ranks[id] != ABSENT && wanted(id))
            {
                // Out of the way of the other side's order.
                self.order[ROOM - 1 - count] = Rank(self.ranks[id]);
                count += 1;
            }
        }
        self.order.0.copy_within(ROOM - count..ROOM, 0);
        self.order.0[..count].sort_unstable();
        count
    }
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
