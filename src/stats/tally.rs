//! Integer counts of outcomes.

use super::Score;
use crate::engine::{Merge, Outcome};
use crate::side::{PerSide, Side};

/// How often each whole number came up.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Histogram(std::collections::BTreeMap<u32, u64>);

impl Histogram {
    pub fn record(&mut self, value: u32) {
        *self.0.entry(value).or_default() += 1;
    }

    /// The values that came up, in order, each with its count.
    pub fn iter(&self) -> impl Iterator<Item = (u32, u64)> + '_ {
        self.0.iter().map(|(&value, &count)| (value, count))
    }

    pub fn count(&self) -> u64 {
        self.0.values().sum()
    }

    pub fn sum(&self) -> u64 {
        self.iter()
            .map(|(value, count)| u64::from(value) * count)
            .sum()
    }

    pub fn mean(&self) -> f64 {
        self.sum() as f64 / self.count().max(1) as f64
    }

    /// The least value that at least `percent` of the observations do not exceed.
    pub fn percentile(&self, percent: u64) -> u32 {
        let wanted = (self.count() * percent).div_ceil(100);
        let mut seen = 0;
        let reached = self.iter().find(|&(_, count)| {
            seen += count;
            seen >= wanted
        });
        reached.map_or(0, |(value, _)| value)
    }
}

impl Merge for Histogram {
    fn merge(&mut self, other: &Self) {
        for (value, count) in other.iter() {
            *self.0.entry(value).or_default() += count;
        }
    }
}

/// Everything that is counted for any game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub score: Score,
    /// By layout.
    pub layouts: Vec<Score>,
    /// By the side that acted first. That is itself luck, so these are only counted.
    pub acting_first: PerSide<Score>,
    pub turns: Histogram,
    pub activations: Histogram,
    pub survivors: PerSide<Histogram>,
}

impl Tally {
    pub fn new(layouts: usize) -> Self {
        Self {
            layouts: vec![Score::default(); layouts],
            ..Self::default()
        }
    }

    pub fn battles(&self) -> u64 {
        self.score.battles()
    }

    /// As if no ledger had been kept. Two variants can fight every battle alike, and still weigh
    /// their luck differently.
    pub fn counted(&self) -> Self {
        Self {
            score: self.score.counted(),
            layouts: self.layouts.iter().map(Score::counted).collect(),
            ..self.clone()
        }
    }

    pub fn record(&mut self, layout: usize, outcome: &Outcome) {
        self.score.record_with_luck(outcome);
        self.layouts[layout].record_with_luck(outcome);
        self.acting_first[outcome.acted_first].record(outcome.winner);
        self.turns.record(outcome.turns);
        self.activations.record(outcome.activations);
        for side in Side::BOTH {
            self.survivors[side].record(outcome.survivors[side]);
        }
    }
}

impl Merge for Tally {
    fn merge(&mut self, other: &Self) {
        self.score.merge(&other.score);
        self.layouts.merge(&other.layouts);
        self.turns.merge(&other.turns);
        self.activations.merge(&other.activations);
        self.acting_first.merge(&other.acting_first);
        self.survivors.merge(&other.survivors);
    }
}
