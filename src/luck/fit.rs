//! Fitting [`Weights`] to a pilot: some battles on dice of their own.

use std::array::from_fn;

use super::{FEATURES, KINDS, Ledger, Weights, chance, dot};
use crate::side::Side;

/// No more of one battle's turns than this are learnt from.
const MOST_STATES: usize = 24;
const NEWTON_STEPS: usize = 5;
/// How firmly each feature's weight is held to the game's usual one, against a battle's evidence.
const FEATURE_FIRMNESS: [f32; FEATURES] = [0.1, 1.0, 1.0, 0.03];
/// The same for the kinds of roll, in battles.
const KIND_FIRMNESS: f32 = 12.0;

/// What the battles of a pilot went through.
#[derive(Clone, Debug, Default)]
pub(super) struct Record {
    /// Each with the number of its battle.
    states: Vec<([f32; FEATURES], usize)>,
    of_this_battle: usize,
    /// Each battle's sums, and the first side's score.
    battles: Vec<([f32; KINDS], f32)>,
}

impl Record {
    #[inline(never)]
    pub fn note_state(&mut self, features: [f32; FEATURES]) {
        if self.of_this_battle < MOST_STATES
            && (self.of_this_battle == 0
                || self.states.last().is_some_and(|last| last.0 != features))
        {
            self.states.push((features, self.battles.len()));
            self.of_this_battle += 1;
        }
    }

    pub fn note_result(&mut self, sums: [f32; KINDS], winner: Option<Side>) {
        self.battles.push((
            sums,
            winner.map_or(0.5, |side| f32::from(u8::from(side == Side::First))),
        ));
        self.of_this_battle = 0;
    }
}

/// Learns in two halves: first what a position is worth, and then, with that, how to scale each
/// kind of roll. With few battles it stays close to the weights that it started from.
///
/// `fight(half, ledger)` fights the battles of half 0 or 1, and keeps their luck in the ledger.
pub fn fit(usual: Weights, mut fight: impl FnMut(u64, &mut Ledger)) -> Weights {
    let mut record = |half, weights| {
        let mut ledger = Ledger {
            record: Some(Record::default()),
            ..Ledger::new(weights)
        };
        fight(half, &mut ledger);
        ledger.record.unwrap_or_default()
    };
    let features = fit_features(usual.features, &record(0, usual));
    let kinds = fit_kinds(usual.kinds, &record(1, Weights { features, ..usual }));
    Weights { features, kinds }
}

/// A logistic regression of the results on the states that led to them.
fn fit_features(usual: [f32; FEATURES], record: &Record) -> [f32; FEATURES] {
    // The states of one battle share its result, so together they count as about two.
    let weight = 2.0 * record.battles.len() as f32 / record.states.len().max(1) as f32;
    (0..NEWTON_STEPS).fold(usual, |now, _| {
        let mut system = System::held(FEATURE_FIRMNESS, from_fn(|n| usual[n] - now[n]));
        for (state, battle) in &record.states {
            let value = chance(dot(&now, state));
            let score = record
                .battles
                .get(*battle)
                .map_or(value, |(_, score)| *score);
            // The floor keeps a step from overshooting where the result is all but certain.
            let slope = std::f32::consts::LN_2 * (value * (1.0 - value)).max(0.01);
            system.observe(state, weight * slope, weight * (score - value));
        }
        let step = system.solve();
        from_fn(|n| now[n] + step[n])
    })
}

/// A linear regression of the results on each kind's sum.
fn fit_kinds(usual: [f32; KINDS], record: &Record) -> [f32; KINDS] {
    let battles = record.battles.len().max(1) as f32;
    let left = |(sums, score): &([f32; KINDS], f32)| score - dot(&usual, sums);
    let mean = record.battles.iter().map(left).sum::<f32>() / battles;
    let squares = |n: usize| {
        record
            .battles
            .iter()
            .map(|(sums, _)| sums[n] * sums[n])
            .sum::<f32>()
    };
    // The constant holds a kind of roll that the pilot hardly met to its usual weight.
    let firmness = from_fn(|n| KIND_FIRMNESS * squares(n) / battles + 0.02);
    let mut system = System::held(firmness, [0.0; KINDS]);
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

    /// Gauss-Jordan elimination, which a positive definite matrix needs no pivoting for.
    fn solve(mut self) -> [f32; N] {
        for pivot in 0..N {
            for row in (0..N).filter(|&row| row != pivot) {
                let factor = self.matrix[row][pivot] / self.matrix[pivot][pivot];
                self.matrix[row] =
                    from_fn(|n| self.matrix[row][n] - factor * self.matrix[pivot][n]);
                self.target[row] -= factor * self.target[pivot];
            }
        }
        let solution: [f32; N] = from_fn(|n| self.target[n] / self.matrix[n][n]);
        if solution.iter().all(|x| x.is_finite()) {
            solution
        } else {
            [0.0; N]
        }
    }
}
