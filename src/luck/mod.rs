//! Taking the luck out of a battle's result.
//!
//! At each roll an engine knows the exact chances, so it can note `(what happened - what was
//! expected) x (how much that matters now)`. Each such note has a mean of zero whatever the second
//! factor is, as long as that was settled before the roll. Taking their sum off the result
//! therefore leaves its mean alone, and only the variance depends on how good the [`Weights`] are.
//!
//! Only addition, multiplication and division are used, which every processor rounds alike.

mod fit;
mod powers;

use serde::{Deserialize, Serialize};

use crate::side::{PerSide, Side};
pub use fit::{Fit, Record};
use powers::{exp2, log2};

/// A whole win, in the units of a battle's luck.
pub const ONE: i64 = 1 << 14;
/// How many kinds of roll an engine may tell apart. A pilot scales each kind by itself.
pub const KINDS: usize = 12;
/// A position's features are a constant and those below, of which the first two are for each side.
const FEATURES: usize = 6;
/// The logarithm of the share of its strength that it has left.
const LOG_LEFT: usize = 1;
/// The share that it has lost. With the logarithm, this lets first and last losses weigh differently.
const LOST: usize = 3;
const TIME_USED: usize = 5;

/// How much things matter.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Weights {
    /// With the features, these make the base-2 log-odds that the first side wins.
    pub features: [f32; FEATURES],
    pub kinds: [f32; KINDS],
}

/// The luck of one battle after another. Positive luck favours the first side.
#[derive(Clone, Debug)]
pub struct Ledger {
    weights: Weights,
    /// Each side's strength, in units of the engine's choosing.
    left: PerSide<u32>,
    /// What share of its strength at the start one such unit is.
    unit_share: PerSide<f32>,
    features: [f32; FEATURES],
    log_odds: f32,
    /// The first side's chance of winning from here, as far as strength and time can tell.
    value: f32,
    /// The last answer of [`Self::swing`] for each side, since most figures are alike.
    last_swing: PerSide<(u32, f32)>,
    sums: [f32; KINDS],
    /// What a pilot learns from.
    record: Option<Record>,
}

impl Ledger {
    pub fn new(weights: Weights) -> Self {
        Self {
            weights,
            left: PerSide([1; 2]),
            unit_share: PerSide([1.0; 2]),
            features: [0.0; FEATURES],
            log_odds: 0.0,
            value: 0.5,
            last_swing: PerSide::default(),
            sums: [0.0; KINDS],
            record: None,
        }
    }

    /// A ledger that also notes what a pilot learns from.
    pub fn recording(weights: Weights) -> Self {
        Self {
            record: Some(Record::default()),
            ..Self::new(weights)
        }
    }

    pub fn into_record(self) -> Option<Record> {
        self.record
    }

    /// Begins a battle between sides of these strengths, each under 2^24.
    pub fn open(&mut self, strengths: PerSide<u32>) {
        self.left = strengths;
        self.unit_share = PerSide::from_fn(|side| 1.0 / as_positive(strengths[side]));
        (self.features, self.sums) = ([1.0, 0.0, 0.0, 0.0, 0.0, 0.0], [0.0; KINDS]);
        self.revalue();
    }

    /// How much anything can still matter: the first side's chance of winning times its chance of not.
    #[inline(always)]
    pub fn doubt(&self) -> f32 {
        self.value * (1.0 - self.value)
    }

    #[inline(always)]
    pub fn left(&self, side: Side) -> u32 {
        self.left[side]
    }

    /// What the first side's chance would gain if a side lost so much strength.
    #[inline(always)]
    pub fn swing(&mut self, side: Side, loss: u32) -> f32 {
        if self.last_swing[side].0 != loss {
            self.last_swing[side] = (
                loss,
                self.value_with(side, self.left[side].saturating_sub(loss)) - self.value,
            );
        }
        self.last_swing[side].1
    }

    /// What that chance would be if a side had this strength.
    #[inline(always)]
    pub fn value_with(&self, side: Side, strength: u32) -> f32 {
        let [log_left, lost] = (self.features_with(side, strength))
            .map(|(index, new)| self.weights.features[index] * (new - self.features[index]));
        chance(self.log_odds + (log_left + lost))
    }

    /// The place and value of each feature that depends on a side's strength.
    #[inline(always)]
    fn features_with(&self, side: Side, strength: u32) -> [(usize, f32); 2] {
        let share = as_positive(strength) * self.unit_share[side];
        [
            (LOG_LEFT + side as usize, log2(share)),
            (LOST + side as usize, 1.0 - share),
        ]
    }

    #[inline(always)]
    pub fn set_left(&mut self, side: Side, strength: u32) {
        self.left[side] = strength;
        for (index, new) in self.features_with(side, strength) {
            self.features[index] = new;
        }
        self.revalue();
    }

    /// Called as each turn begins. `time_used` is from 0 to 1, and 0 if no clock decides the battle.
    #[inline(always)]
    pub fn begin_turn(&mut self, time_used: f32) {
        if time_used > 0.0 {
            self.features[TIME_USED] = time_used;
            self.revalue();
        }
        if let Some(record) = &mut self.record {
            record.note_state(self.features, dot(&self.weights.kinds, &self.sums));
        }
    }

    /// Notes a roll with two outcomes. `stake` is what the first side's chance gains if it `happened`
    /// rather than not, and must not depend on the roll; `chance` must be exact.
    #[inline(always)]
    pub fn note(&mut self, kind: usize, happened: bool, chance: f32, stake: f32) {
        self.add(kind, (f32::from(u8::from(happened)) - chance) * stake);
    }

    /// Notes any amount that had a mean of exactly zero, given all that went before.
    #[inline(always)]
    pub fn add(&mut self, kind: usize, amount: f32) {
        self.sums[kind] += amount;
    }

    /// Ends the battle, and gives its luck in [`ONE`]ths of a win.
    pub fn close(&mut self, winner: Option<Side>) -> i32 {
        let luck = dot(&self.weights.kinds, &self.sums);
        if let Some(record) = &mut self.record {
            record.note_result(self.sums, luck, winner);
        }
        (luck * ONE as f32).round() as i32
    }

    #[inline(always)]
    fn revalue(&mut self) {
        self.log_odds = dot(&self.weights.features, &self.features);
        self.value = chance(self.log_odds);
        self.last_swing = PerSide::default();
    }
}

/// A side with nothing left is given a little, so that its logarithm is a number.
#[inline(always)]
fn as_positive(strength: u32) -> f32 {
    strength as i32 as f32 + 1.0 / 1024.0
}

#[inline(always)]
fn chance(log_odds: f32) -> f32 {
    1.0 / (1.0 + exp2(-log_odds))
}

#[inline(always)]
fn dot<const N: usize>(a: &[f32; N], b: &[f32; N]) -> f32 {
    (1..N).fold(a[0] * b[0], |sum, n| sum + a[n] * b[n])
}
