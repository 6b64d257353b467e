//! Seeded dice.
//!
//! A battle's dice depend only on its seed and index. Each figure has its own streams, so that
//! two variants of a scenario stay on the same dice for as long as they can.

use rand::Rng;
use rand_pcg::Pcg64Mcg;
use serde::{Deserialize, Serialize};

/// The SplitMix64 step: a bijection that sends neighbouring numbers far apart.
pub const fn mix(value: u64) -> u64 {
    let z = value.wrapping_add(0x9E37_79B9_7F4A_7C15);
    let z = (z ^ (z >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    let z = (z ^ (z >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
    z ^ (z >> 31)
}

/// A node in a tree of seeds: the run's seed, a battle within it, a figure within that.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seed(u64);

impl Seed {
    /// The root for a seed that a user gave.
    pub const fn new(seed: u64) -> Self {
        Self(mix(seed))
    }

    /// An independent seed. Hashing keeps neighbouring seeds from sharing battles.
    pub const fn child(self, index: u64) -> Self {
        Self(mix(self.0 ^ index.wrapping_mul(0xD6E8_FEB8_6659_FD93)))
    }

    /// One of a few streams from this seed; [`Self::dice`] is stream 0. It is cheaper than a child
    /// for each, and the seed is a hash already.
    #[inline]
    pub fn stream(self, number: u64) -> Dice {
        Self(self.0 ^ mix(number) ^ mix(0)).dice()
    }

    #[inline]
    pub fn dice(self) -> Dice {
        let low = self.0.rotate_left(32).wrapping_mul(0xD6E8_FEB8_6659_FD93);
        Dice(Pcg64Mcg::new(u128::from(self.0) << 64 | u128::from(low)))
    }
}

/// A stream of dice.
///
/// Raw output is mapped to faces here, because `rand` may change its own range sampling.
#[derive(Clone, Debug)]
pub struct Dice(Pcg64Mcg);

impl Dice {
    /// A number in `0..bound`, with a bias of at most `bound / 2^64`.
    pub fn below(&mut self, bound: usize) -> usize {
        take(&mut self.0.next_u64(), bound as u64) as usize
    }

    /// One die, from 1 to `faces`.
    pub fn roll(&mut self, faces: u8) -> u8 {
        self.below(faces.into()) as u8 + 1
    }

    pub fn d6(&mut self) -> u8 {
        self.roll(6)
    }

    /// Several D6 from one draw. Eight leave a bias of under one in 10^13.
    pub fn d6s<const N: usize>(&mut self) -> [u8; N] {
        const { assert!(N <= 8) };
        let mut draw = self.0.next_u64();
        std::array::from_fn(|_| take(&mut draw, 6) as u8 + 1)
    }

    /// Fills `order` with the numbers below its length, at most 2,048, in a random order.
    #[inline(always)]
    pub fn shuffled(&mut self, order: &mut [u16]) {
        let mut draw = 0;
        for last in 0..order.len() {
            // Four to a draw leave a bias of one in a million at the very most.
            if last % 4 == 0 {
                draw = self.0.next_u64();
            }
            let place = (take(&mut draw, last as u64 + 1) as usize).min(last);
            order[last] = order[place];
            order[place] = last as u16;
        }
    }

    /// 64 random bits.
    pub fn bits(&mut self) -> u64 {
        self.0.next_u64()
    }
}

/// Takes the leading base-`bound` digit off a binary fraction.
fn take(fraction: &mut u64, bound: u64) -> u64 {
    let product = u128::from(*fraction) * u128::from(bound);
    *fraction = product as u64;
    (product >> 64) as u64
}

#[cfg(test)]
mod tests {
    use statrs::distribution::{ChiSquared, ContinuousCDF};

    use super::*;

    /// Fails for one fair source in 10,000.
    #[track_caller]
    fn assert_fair(pair: impl Fn(u64) -> [u8; 2]) {
        const EACH: u32 = 2000;
        let mut counts = [0.0; 36];
        for [a, b] in (0..36 * u64::from(EACH)).map(pair) {
            counts[usize::from(6 * (a - 1) + b - 1)] += 1.0;
        }
        let each = f64::from(EACH);
        let misfit = counts.iter().map(|n| (n - each).powi(2) / each).sum();
        let chance = ChiSquared::new(35.0).unwrap().sf(misfit);
        assert!(chance > 1e-4, "{counts:?}");
    }

    #[test]
    fn mix_is_splitmix64() {
        assert_eq!(mix(0), 0xE220_A839_7B1D_CDAF);
    }

    /// If this fails, every seeded result has changed: raise `ENGINE_VERSION`.
    #[test]
    fn a_seed_gives_the_dice_that_it_always_has() {
        let battle = Seed::new(1).child(42);
        let mut dice = battle.dice();
        assert_eq!(dice.d6s::<8>(), [3, 4, 4, 3, 1, 2, 3, 5]);
        assert_eq!([dice.d6(), dice.roll(100), dice.roll(20)], [1, 2, 17]);
        assert_eq!(battle.stream(1).d6s::<8>(), [2, 1, 4, 1, 5, 4, 6, 2]);
    }

    #[test]
    fn dice_are_fair_and_independent() {
        let battle = |index| Seed::new(1).child(index);
        assert_fair(|n| battle(n).dice().d6s());
        assert_fair(|n| {
            let [first, .., last] = battle(n).dice().d6s::<8>();
            [first, last]
        });
        assert_fair(|n| {
            let mut dice = battle(n).dice();
            [dice.d6(), dice.d6()]
        });
    }

    #[test]
    fn neighbouring_seeds_battles_and_streams_share_no_dice() {
        let battle = |seed, index| Seed::new(seed).child(index);
        assert_fair(|n| [2 * n, 2 * n + 1].map(|index| battle(1, index).dice().d6()));
        assert_fair(|n| [battle(1, n), battle(2, n)].map(|seed| seed.dice().d6()));
        assert_fair(|n| [battle(1, n + 1), battle(2, n)].map(|seed| seed.dice().d6()));
        for streams in [[0, 1], [1, 2], [0, 2]] {
            assert_fair(|n| streams.map(|stream| battle(1, n).stream(stream).d6()));
        }
    }
}
