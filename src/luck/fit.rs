//! Fitting [`Weights`] to a pilot: some battles on dice of their own.

use std::array::from_fn;

use serde::{Deserialize, Serialize};

use super::{FEATURES, KINDS, Weights, chance, dot};
use crate::linear;
use crate::side::Side;

/// No more of one battle's turns than this are learnt from.
const MOST_STATES: usize = 12;
const NEWTON_STEPS: usize = 6;
/// In base-2 log-odds. A longer step can overshoot, and never come back.
const LONGEST_STEP: f32 = 2.0;
/// How firmly each weight is held to the game's usual one: about the variance that is left in an
/// adjusted result, over the variance of that weight from one match to another.
const FEATURE_FIRMNESS: [f32; FEATURES] = [0.1, 1.0, 1.0, 0.2, 0.2, 0.03];
const KIND_FIRMNESS: f32 = 1.0;
/// Equations are solved about as closely as `f32` can hold the answer.
const TOLERANCE: f64 = 1e-6;

/// What the battles of a pilot went through.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Record {
    /// Each with the first side's score less the luck that came after it. Until its battle is
    /// over, with the luck that came before it.
    states: Vec<([f32; FEATURES], f32)>,
    /// How many of the states belong to battles that are over.
    finished: usize,
    /// Each battle's sums, and the first side's score.
    battles: Vec<([f32; KINDS], f32)>,
}

impl Record {
    /// The finished battles of all the `parts`, in order.
    pub fn joined(parts: impl IntoIterator<Item = Self>) -> Self {
        let mut all = Self::default();
        for part in parts {
            all.states.extend(&part.states[..part.finished]);
            all.battles.extend(part.battles);
        }
        all.finished = all.states.len();
        all
    }

    #[inline(never)]
    pub(super) fn note_state(&mut self, features: [f32; FEATURES], luck: f32) {
        let own = &self.states[self.finished..];
        if own.len() < MOST_STATES && own.last().is_none_or(|last| last.0 != features) {
            self.states.push((features, luck));
        }
    }

    pub(super) fn note_result(&mut self, sums: [f32; KINDS], luck: f32, winner: Option<Side>) {
        let score = winner.map_or(0.5, |side| f32::from(u8::from(side == Side::First)));
        self.battles.push((sums, score));
        for (_, before) in &mut self.states[self.finished..] {
            *before += score - luck;
        }
        self.finished = self.states.len();
    }
}

/// Learns in two halves: first what a position is worth, and then, with that, how to scale each
/// kind of roll. With few battles it stays close to the `usual` weights.
pub struct Fit {
    usual: Weights,
    features: [f32; FEATURES],
    /// The states of both halves, and the battles of the latest.
    record: Record,
    battles: usize,
}

impl Fit {
    pub fn new(usual: Weights) -> Self {
        Self {
            usual,
            features: usual.features,
            record: Record::default(),
            battles: 0,
        }
    }

    /// The weights with which to record the next half.
    pub fn weights(&self) -> Weights {
        Weights {
            features: self.features,
            ..self.usual
        }
    }

    pub fn learn(&mut self, half: Record) {
        self.battles += half.battles.len();
        self.record.states.extend(half.states);
        self.record.battles = half.battles;
        self.features = fit_features(self.usual.features, &self.record.states, self.battles);
    }

    /// The weights that it has learnt. It forgets the battles behind them.
    pub fn finish(&mut self) -> Weights {
        Weights {
            features: self.features,
            kinds: fit_kinds(self.usual.kinds, &std::mem::take(&mut self.record)),
        }
    }
}

/// A logistic regression of the scores on the states that led to them.
fn fit_features(
    usual: [f32; FEATURES],
    states: &[([f32; FEATURES], f32)],
    battles: usize,
) -> [f32; FEATURES] {
    // The states of one battle share its result, so together they count as about two.
    let weight = 2.0 * battles as f32 / states.len().max(1) as f32;
    (0..NEWTON_STEPS).fold(usual, |now, _| {
        let mut system = System::held(FEATURE_FIRMNESS, from_fn(|n| usual[n] - now[n]));
        for (state, score) in states {
            let value = chance(dot(&now, state));
            // Where the result is all but certain, a score's noise says nothing of the weights.
            let doubt = value * (1.0 - value);
            let trust = weight * (20.0 * doubt).min(1.0);
            system.observe(
                state,
                trust * std::f32::consts::LN_2 * doubt.max(0.05),
                trust * (score - value),
            );
        }
        let step = system.solve();
        let longest = step
            .iter()
            .fold(LONGEST_STEP, |longest, part| part.abs().max(longest));
        from_fn(|n| now[n] + step[n] * (LONGEST_STEP / longest))
    })
}

/// A linear regression of the results on each kind's sum.
fn fit_kinds(usual: [f32; KINDS], record: &Record) -> [f32; KINDS] {
    let left = |(sums, score): &([f32; KINDS], f32)| score - dot(&usual, sums);
    let mean = record.battles.iter().map(left).sum::<f32>() / record.battles.len().max(1) as f32;
    let mut system = System::held([KIND_FIRMNESS; KINDS], [0.0; KINDS]);
    (record.battles.iter()).for_each(|battle| system.observe(&battle.0, 1.0, left(battle) - mean));
    let step = system.solve();
    from_fn(|n| usual[n] + step[n])
}

/// The normal equations of a ridge regression.
struct System<const N: usize> {
    matrix: [[f32; N]; N],
    target: [f32; N],
}

impl<const N: usize> System<N> {
    /// Its solution, before any observation, is `towards`.
    fn held(firmness: [f32; N], towards: [f32; N]) -> Self {
        Self {
            matrix: from_fn(|row| {
                from_fn(|column| if row == column { firmness[row] } else { 0.0 })
            }),
            target: from_fn(|n| firmness[n] * towards[n]),
        }
    }

    fn observe(&mut self, x: &[f32; N], weight: f32, miss: f32) {
        for row in 0..N {
            self.matrix[row] =
                from_fn(|column| self.matrix[row][column] + weight * x[row] * x[column]);
            self.target[row] += miss * x[row];
        }
    }

    fn solve(self) -> [f32; N] {
        let matrix = self.matrix.map(|row| row.map(f64::from));
        let times = |x: &[f64]| Vec::from_iter(matrix.iter().map(|row| linear::dot(row, x)));
        let diagonal: [f64; N] = from_fn(|n| matrix[n][n]);
        let solution = linear::solve(times, &diagonal, &self.target.map(f64::from), TOLERANCE);
        let solution: [f32; N] = from_fn(|n| solution[n] as f32);
        if solution.iter().all(|x| x.is_finite()) {
            solution
        } else {
            [0.0; N]
        }
    }
}
