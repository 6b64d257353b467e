//! Integer counts of outcomes.

use crate::engine::{Merge, Outcome};
use crate::side::{PerSide, Side};

/// Wins and draws.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    pub wins: PerSide<u64>,
    pub draws: u64,
}

impl Score {
    pub fn battles(&self) -> u64 {
        self.wins[Side::First] + self.wins[Side::Second] + self.draws
    }

    pub fn draw_rate(&self) -> f64 {
        self.draws as f64 / self.battles().max(1) as f64
    }

    pub fn record(&mut self, winner: Option<Side>) {
        match winner {
            Some(side) => self.wins[side] += 1,
            None => self.draws += 1,
        }
    }
}

impl Merge for Score {
    fn merge(&mut self, other: &Self) {
        self.wins.merge(&other.wins);
        self.draws += other.draws;
    }
}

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
    /// By the side that acted first.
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

    pub fn record(&mut self, layout: usize, outcome: &Outcome) {
        self.score.record(outcome.winner);
        self.layouts[layout].record(outcome.winner);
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

/// How two variants fared on the same battles: `counts[a][b]`, where each index is 0 for a win
/// of the first side, 1 for a win of the second and 2 for a draw.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Joint {
    pub counts: [[u64; 3]; 3],
}

impl Merge for Joint {
    fn merge(&mut self, other: &Self) {
        self.counts
            .as_flattened_mut()
            .merge(other.counts.as_flattened());
    }
}
