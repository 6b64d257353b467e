//! Each match-up is fought from both seats, since a mission's markers, a drawn map or written
//! initiative can favour the side that is listed first.

use std::ops::Range;

use crate::dice::Seed;
use crate::side::PerSide;
use crate::stats::Score;
use crate::stats::balance::Army;

/// Half of a match-up's battles, and who is listed first in them.
pub struct Seating {
    pub seed: Seed,
    pub battles: Range<u64>,
    is_reversed: bool,
}

impl Seating {
    /// The two halves of an even number of `battles`. In an odd number of rounds they differ in
    /// their layouts or ends, so a lot decides which half is reversed.
    pub fn both(seed: Seed, battles: u64) -> [Self; 2] {
        let lot = seed.child(u64::MAX).dice().below(2) as u64;
        [0, 1].map(|half| Self {
            seed,
            battles: half * battles / 2..(half + 1) * battles / 2,
            is_reversed: half == lot,
        })
    }

    /// The armies as the sides of these battles.
    pub fn seat(&self, armies: &PerSide<Army>) -> PerSide<Army> {
        let mut sides = armies.clone();
        if self.is_reversed {
            sides.0.reverse();
        }
        sides
    }

    /// The sides' score as that of the match-up's armies.
    pub fn by_army(&self, score: Score) -> Score {
        if self.is_reversed {
            score.reversed()
        } else {
            score
        }
    }
}
