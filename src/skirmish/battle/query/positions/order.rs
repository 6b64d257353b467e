//! The order of a turn: nearest to an enemy first.

use fearless_simd::{i32x8, prelude::*};

use super::rank::{Rank, ranks};
use super::scans::{d2, pairs};
use super::standing::for_lanes;
use super::{Mode, Positions};
use crate::side::Side;
use crate::skirmish::battle::vectors::vectorised;
use crate::skirmish::event::Id;

/// Sorts after every rank.
const LAST: i32 = i32::MAX;

impl<M: Mode> Positions<'_, M> {
    /// Puts a side's standing figures in order for [`Self::in_line`], scored by their `d2` to the
    /// nearest enemy.
    #[inline(always)]
    pub fn line_up(&mut self, side: Side) {
        vectorised!(self.vectors, simd => {
            let (own, enemies) = (&self.standing[side], &self.standing[!side]);
            for_lanes!(first in own => {
                let at = own.at(simd, first);
                let mut nearest = i32x8::splat(simd, u16::MAX.into());
                // Two at a time: the one past the end is nowhere.
                for both in &enemies.pairs.all().as_chunks::<2>().0[..(enemies.count % M::ROOM).div_ceil(2)] {
                    nearest = nearest.min(d2(at - pairs(simd, both[0])).min(d2(at - pairs(simd, both[1]))));
                }
                (ranks(nearest, own.lots(simd, first)) & LAST).store_array(self.ranks.lanes_mut(first));
            });
            // Counting each rank's betters sorts them without a branch. The absent land past the end.
            for_lanes!(first in own => {
                let these = i32x8::load_array_ref(simd, self.ranks.lanes(first));
                let mut places = i32x8::splat(simd, 0);
                for_lanes!(others in own => {
                    for &other in self.ranks.lanes(others) {
                        places -= these.simd_gt(other).to_vector();
                    }
                });
                for (place, &rank) in places.to_array().into_iter().zip(self.ranks.lanes(first)) {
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
        self.together.clear();
        for side in Side::BOTH {
            self.line_up(side);
            let ranks = self.order.all()[..self.standing[side].count].iter();
            (self.together).extend(ranks.filter(|rank| wanted(self.by_lot[rank.lot()].into())));
        }
        self.together.sort_unstable();
        self.order.all_mut()[..self.together.len()].copy_from_slice(&self.together);
        self.together.len()
    }
}
