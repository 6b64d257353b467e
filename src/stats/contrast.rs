//! Figures worked out from several variants that were fought on the same dice.

use std::collections::BTreeMap;
use std::ops::{Mul, Sub};

use super::{Estimate, student};
use crate::side::Side;
use crate::stats::{Joint, Score};

/// The place of draws in a [`Joint`] table, after the two sides' wins.
const DRAW: usize = 2;
/// Added to both counts of an odds, which keeps a shut-out finite.
const HALF_A_BATTLE: f64 = 0.5;

/// A smooth function of some variants' results, with its slopes, from which the delta method
/// gives its interval. Errors that the variants share cancel, as they do in the battles.
#[derive(Clone, Debug, PartialEq)]
pub struct Contrast {
    value: f64,
    /// For each variant, the slope against its share of each outcome.
    slopes: BTreeMap<usize, [f64; 3]>,
}

impl Contrast {
    fn of(variant: usize, value: f64, slopes: [f64; 3]) -> Self {
        Self {
            value,
            slopes: BTreeMap::from([(variant, slopes)]),
        }
    }

    /// The share of all battles that `side` won.
    pub fn win_rate(variant: usize, score: &Score, side: Side) -> Self {
        let mut slopes = [0.0; 3];
        slopes[side as usize] = 1.0;
        Self::of(variant, shares(score)[side as usize], slopes)
    }

    /// The log-odds of a win for `side` against a loss.
    pub fn win_to_loss(variant: usize, score: &Score, side: Side) -> Self {
        Self::log_odds(variant, score, side, &[!side as usize])
    }

    /// The log-odds of a win for `side` against a loss or a draw.
    pub fn win_to_rest(variant: usize, score: &Score, side: Side) -> Self {
        Self::log_odds(variant, score, side, &[!side as usize, DRAW])
    }

    fn log_odds(variant: usize, score: &Score, side: Side, against: &[usize]) -> Self {
        let counts = counts(score);
        let wins = counts[side as usize] + HALF_A_BATTLE;
        let others = against.iter().map(|&outcome| counts[outcome]).sum::<f64>() + HALF_A_BATTLE;
        let battles = score.battles() as f64;
        let mut slopes = [0.0; 3];
        slopes[side as usize] = battles / wins;
        for &outcome in against {
            slopes[outcome] = -battles / others;
        }
        Self::of(variant, (wins / others).ln(), slopes)
    }

    /// The count at which a straight line through two gaps, drawn against the logarithm of the
    /// count, reaches zero. Strength goes as a power of numbers, so log-odds are nearly straight
    /// on that scale.
    pub fn crossing((a, at_a): (usize, &Self), (b, at_b): (usize, &Self)) -> Self {
        let (span, fall) = ((b as f64 / a as f64).ln(), at_a.value - at_b.value);
        let value = a as f64 * (span * at_a.value / fall).exp();
        let scale = value * span / (fall * fall);
        let slopes = at_b.clone() * (scale * at_a.value) - at_a.clone() * (scale * at_b.value);
        Self { value, ..slopes }
    }

    pub fn value(&self) -> f64 {
        self.value
    }

    /// Its interval on the layouts that were played. `joint(a, b)` is asked for every two of its
    /// variants, and for each with itself.
    pub fn estimate(&self, joint: impl Fn(usize, usize) -> Joint) -> Estimate {
        let mut variance = 0.0;
        for (&a, slopes_a) in &self.slopes {
            for (&b, slopes_b) in &self.slopes {
                variance += covariance(&joint(a, b), slopes_a, slopes_b);
            }
            variance += unseen_variance(&joint(a, a), slopes_a);
        }
        Estimate::normal(self.value, variance)
    }

    /// Its interval over all the layouts that the generator could make, from each variant's score
    /// on each layout. `None` unless the variants have the same number of layouts, and several.
    pub fn across_layouts<'a>(&self, layouts: impl Fn(usize) -> &'a [Score]) -> Option<Estimate> {
        let count = layouts(*self.slopes.keys().next()?).len();
        if self.slopes.keys().any(|&v| layouts(v).len() != count) {
            return None;
        }
        let on_layout = |layout: usize| -> Option<f64> {
            let term = |(&variant, slopes): (&usize, &[f64; 3])| {
                let score = &layouts(variant)[layout];
                (score.battles() > 0).then(|| dot(slopes, &shares(score)))
            };
            self.slopes.iter().map(term).sum()
        };
        let spread = student((0..count).filter_map(on_layout))?;
        Some(Estimate::within(self.value, spread.margin()))
    }
}

impl Sub for Contrast {
    type Output = Self;

    fn sub(mut self, other: Self) -> Self {
        self.value -= other.value;
        for (variant, theirs) in other.slopes {
            let mine = self.slopes.entry(variant).or_default();
            *mine = std::array::from_fn(|outcome| mine[outcome] - theirs[outcome]);
        }
        self
    }
}

impl Sub<f64> for Contrast {
    type Output = Self;

    fn sub(mut self, constant: f64) -> Self {
        self.value -= constant;
        self
    }
}

impl Mul<f64> for Contrast {
    type Output = Self;

    fn mul(mut self, factor: f64) -> Self {
        self.value *= factor;
        for slope in self.slopes.values_mut().flatten() {
            *slope *= factor;
        }
        self
    }
}

fn counts(score: &Score) -> [f64; 3] {
    let [first, second] = score.wins.0;
    [first, second, score.draws].map(|count| count as f64)
}

fn shares(score: &Score) -> [f64; 3] {
    counts(score).map(|count| count / score.battles().max(1) as f64)
}

fn dot(a: &[f64; 3], b: &[f64; 3]) -> f64 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

/// The covariance of two means over the same battles, each battle scoring by its outcome.
fn covariance(joint: &Joint, rows: &[f64; 3], columns: &[f64; 3]) -> f64 {
    let battles = joint.counts.as_flattened().iter().sum::<u64>().max(1) as f64;
    let (mut row_mean, mut column_mean, mut product_mean) = (0.0, 0.0, 0.0);
    for (counts, row) in joint.counts.iter().zip(rows) {
        for (&count, column) in counts.iter().zip(columns) {
            let share = count as f64 / battles;
            row_mean += share * row;
            column_mean += share * column;
            product_mean += share * row * column;
        }
    }
    (product_mean - row_mean * column_mean) / battles
}

/// An outcome that never came up shows no spread, though it may well come up next time. It counts
/// as half a battle, so that a shut-out is not taken for a certainty.
fn unseen_variance(own: &Joint, slopes: &[f64; 3]) -> f64 {
    let battles = own.counts.as_flattened().iter().sum::<u64>().max(1) as f64;
    let unseen = (0..3).filter(|&outcome| own.counts[outcome][outcome] == 0);
    unseen
        .map(|outcome| HALF_A_BATTLE * (slopes[outcome] / battles).powi(2))
        .sum()
}
