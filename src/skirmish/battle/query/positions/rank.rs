//! Every choice among figures is the least of some integers, which vectors find without a branch.

use fearless_simd::{i32x8, prelude::*, u32x8};

use crate::skirmish::battle::mode::MANY;
use crate::skirmish::table::Link;

const LOT_BITS: u32 = MANY.ilog2();
/// The rank of a figure that cannot be chosen.
pub(super) const ABSENT: i32 = -1;
/// No figure that can be chosen has this rank or more.
const RULED_OUT: u32 = 4 * Rank::DEMOTED as u32;

/// A figure's place in a choice: first choices before demoted ones, then by score, then by lot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rank(pub(super) i32);

impl Rank {
    /// Comes before every figure.
    pub const START: Self = Self(-1);
    pub(super) const DEMOTED: i32 = 1 << (LOT_BITS + u16::BITS);

    #[inline(always)]
    pub fn demoted(self) -> bool {
        self.0 >= Self::DEMOTED
    }

    /// What it would be if it were not demoted.
    #[inline(always)]
    pub fn promoted(self) -> Self {
        Self(self.0 % Self::DEMOTED)
    }

    #[inline(always)]
    pub(super) fn lot(self) -> usize {
        self.0 as usize % MANY
    }

    #[inline(always)]
    pub fn score(self) -> u16 {
        (self.0 >> LOT_BITS) as u16
    }
}

#[inline(always)]
pub(super) fn ranks<S: Simd>(scores: i32x8<S>, lots: i32x8<S>) -> i32x8<S> {
    scores << LOT_BITS | lots
}

/// Turns a link's cover into a demotion, and lack of sight into being ruled out.
#[inline(always)]
pub(super) fn demotion<S: Simd>(links: i32x8<S>) -> i32x8<S> {
    const SHIFT: u32 = RULED_OUT.ilog2() - Link::HIDDEN.ilog2();
    const { assert!((Link::CELL_COVERED as i32) << SHIFT == Rank::DEMOTED) };
    const { assert!((Link::ANCHOR_COVERED as i32) << SHIFT == 2 * Rank::DEMOTED) };
    links << SHIFT
}

/// Finds the least of some ranks that comes after a given one.
pub(super) struct Next<S: Simd> {
    floor: i32,
    /// Less the floor, so that those beneath it wrap round to the top.
    least: u32x8<S>,
}

impl<S: Simd> Next<S> {
    #[inline(always)]
    pub fn after(simd: S, rank: Rank) -> Self {
        Self {
            floor: rank.0 + 1,
            least: u32x8::splat(simd, u32::MAX),
        }
    }

    #[inline(always)]
    pub fn offer(&mut self, ranks: i32x8<S>) {
        self.least = self.least.min((ranks - self.floor).cast_unsigned());
    }

    #[inline(always)]
    pub fn found(self) -> Option<Rank> {
        let least = self.least.reduce_min();
        (least < RULED_OUT - self.floor as u32).then(|| Rank(least as i32 + self.floor))
    }
}
