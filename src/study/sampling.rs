//! How many battles to fight: a given number, or as many as a precision takes.

use std::ops::Range;

use super::Job;
use crate::engine::Merge;
use crate::error::Result;
pub use crate::scenario::MOST_BATTLES;
use crate::stats::{Checkpoints, Z95};

/// An adjusted battle tells about as much of a win rate as this many counted ones. It is more in a
/// plain fight, and less in a mission or with a player side.
pub const USUAL_GAIN: u64 = 5;
/// The same for a difference, from which pairing has taken some of the luck already.
pub const PAIRED_GAIN: u64 = 4;

/// What `--battles` or `--precision` asked for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Effort {
    Battles(u64),
    /// The 95% margin of the study's headline number, as a fraction.
    Precision(f64),
}

impl Effort {
    /// Whether it may take several looks, each on the same layouts.
    pub fn is_open_ended(self) -> bool {
        matches!(self, Self::Precision(_))
    }

    /// The counted battles that this takes for a rate near 50%, the hardest to pin down.
    pub fn battles(self) -> u64 {
        match self {
            Self::Battles(battles) => battles,
            Self::Precision(margin) => (Z95 * Z95 / (4.0 * margin * margin)).ceil() as u64,
        }
    }
}

/// One stage of a study, fought until its effort is spent.
#[derive(Clone, Copy, Debug)]
pub struct Sampling {
    pub effort: Effort,
    pub layouts: usize,
    /// The battles that one index stands for: 1, or the number of variants.
    pub variants: u64,
    /// The battles of the study's other stages, done or to come, for the progress display.
    pub other_battles: u64,
}

impl Sampling {
    /// A study of one scenario, in one stage.
    pub fn new(effort: Effort, layouts: usize) -> Self {
        Self {
            effort,
            layouts,
            variants: 1,
            other_battles: 0,
        }
    }

    /// Calls `fight` on consecutive ranges of battles from 0, and adds up what it returns.
    ///
    /// A precision is checked only at fixed checkpoints and only against `margin`, so stopping
    /// does not favour any result. It also ends at [`MOST_BATTLES`] or an interruption.
    pub fn run<T: Merge>(
        self,
        job: &Job,
        mut fight: impl FnMut(Range<u64>) -> Result<T>,
        margin: impl Fn(&T) -> f64,
    ) -> Result<T> {
        let (runner, expected) = (job.runner, job.expected(self.effort));
        let expect = |battles: u64| {
            let own = battles.saturating_mul(self.variants);
            runner.expect(own.saturating_add(self.other_battles));
        };
        expect(expected);
        let wanted = match self.effort {
            Effort::Battles(battles) => return fight(0..battles),
            Effort::Precision(wanted) => wanted,
        };
        let checkpoints = Checkpoints::new(self.layouts);
        let most = checkpoints.whole_rounds(MOST_BATTLES);
        let mut fought = checkpoints.first();
        let mut total = fight(0..fought)?;
        while margin(&total) > wanted && fought < most && !runner.interrupted() {
            let forecast = checkpoints
                .forecast(fought, margin(&total), wanted)
                .min(most);
            expect(forecast);
            let next = checkpoints.next(fought, forecast);
            total.merge(&fight(fought..next)?);
            fought = next;
        }
        expect(fought);
        Ok(total)
    }
}

impl<A: Merge, B: Merge> Merge for (A, B) {
    fn merge(&mut self, other: &Self) {
        self.0.merge(&other.0);
        self.1.merge(&other.1);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dice::Seed;
    use crate::runner::{Runner, Score};
    use crate::side::Side;
    use crate::stats::{Estimate, Estimator, wilson};

    fn rate(score: &Score) -> Estimate {
        wilson(score.wins[Side::First], score.battles())
    }

    /// Tosses a coin that comes up `percent` times in 100 until its rate is known to `precision`.
    fn toss(runner: &Runner, seed: u64, percent: usize, precision: f64) -> Score {
        let mut dice = Seed::new(seed).dice();
        let fight = |battles: Range<u64>| {
            let mut score = Score::default();
            battles.for_each(|_| score.record((dice.below(100) < percent).then_some(Side::First)));
            Ok(score)
        };
        let job = Job {
            seed,
            effort: None,
            estimator: Estimator::Counted,
            runner,
            writes_pages: false,
            journal: &Default::default(),
        };
        Sampling::new(Effort::Precision(precision), 32)
            .run(&job, fight, |score| rate(score).margin())
            .unwrap()
    }

    #[test]
    fn stopping_on_width_keeps_the_coverage() {
        let runner = Runner::new(None);
        for (percent, precision) in [(50, 0.01), (3, 0.004)] {
            let scores = (0..1000).map(|seed| toss(&runner, seed, percent, precision));
            let covered = scores
                .inspect(|score| assert!(rate(score).margin() <= precision))
                .inspect(|score| assert!(score.battles().is_multiple_of(64)))
                .filter(|score| rate(score).contains(percent as f64 / 100.0))
                .count();
            println!("{covered} of 1000 intervals hold {percent}%");
            assert!((930..=970).contains(&covered));
        }
    }

    #[test]
    fn a_certain_result_is_fought_until_its_interval_is_narrow() {
        let runner = Runner::new(None);
        for percent in [0, 100] {
            let battles = toss(&runner, 1, percent, 0.0001).battles();
            // Wilson's interval reaches 3.84 / n from a certainty.
            assert!((38_400..100_000).contains(&battles), "{battles}");
        }
    }
}
