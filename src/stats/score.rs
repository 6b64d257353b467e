//! Who won and with how much luck, as integer sums: of one match, and of two on the same dice.

use std::array::from_fn;

use crate::engine::{Merge, Outcome, merge_fields};
use crate::luck::ONE;
use crate::side::{PerSide, Side};

/// The place of draws among a battle's measures, after the two sides' wins.
pub(super) const DRAW: usize = 2;
/// The place of its luck, which is the last.
pub(super) const LUCK: usize = 3;

/// A number for each measure of a battle: a win for either side, a draw, and luck.
pub(super) type Measures = [f64; LUCK + 1];

/// Wins and draws, and the luck that went into them if a ledger was kept.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    pub wins: PerSide<u64>,
    pub draws: u64,
    /// Summed over the first side's wins, the second's and the draws.
    luck: [i64; 3],
    luck_squared: i128,
}

merge_fields!(Score: wins, draws, luck, luck_squared);

impl Score {
    pub fn new(wins: [u64; 2], draws: u64) -> Self {
        Self {
            wins: PerSide(wins),
            draws,
            ..Self::default()
        }
    }

    pub fn battles(&self) -> u64 {
        self.wins[Side::First] + self.wins[Side::Second] + self.draws
    }

    pub fn draw_rate(&self) -> f64 {
        self.draws as f64 / self.battles().max(1) as f64
    }

    /// The first side's wins without their luck, and half the draws, over all battles. It has no
    /// bias however few they are, and so may be below 0 or above 1.
    pub fn adjusted_share(&self) -> f64 {
        let [wins, _, draws] = self.adjusted_counts();
        (wins + draws / 2.0) / self.battles().max(1) as f64
    }

    pub fn record(&mut self, winner: Option<Side>) {
        match winner {
            Some(side) => self.wins[side] += 1,
            None => self.draws += 1,
        }
    }

    pub fn record_with_luck(&mut self, outcome: &Outcome) {
        self.record(outcome.winner);
        let luck = i64::from(outcome.luck);
        self.luck[place(outcome.winner)] += luck;
        self.luck_squared += i128::from(luck * luck);
    }

    /// As if no ledger had been kept.
    pub fn counted(&self) -> Self {
        Self::new(self.wins.0, self.draws)
    }

    /// The same battles, with the sides listed the other way round.
    pub fn reversed(mut self) -> Self {
        self.wins.0.reverse();
        self.luck.swap(0, 1);
        self.luck = self.luck.map(|luck| -luck);
        self
    }

    pub(super) fn has_luck(&self) -> bool {
        self.luck_squared > 0
    }

    /// The total of each measure, with luck in wins.
    pub(super) fn totals(&self) -> Measures {
        let [first, second] = self.wins.0;
        let luck = self.luck.iter().sum::<i64>() as f64 / ONE as f64;
        [first as f64, second as f64, self.draws as f64, luck]
    }

    /// Each side's wins without their luck, and the draws. A few battles can give a side less than
    /// none.
    pub(super) fn adjusted_counts(&self) -> [f64; 3] {
        let [first, second, draws, luck] = self.totals();
        [first - luck, second + luck, draws]
    }

    /// Each result's count, less as much of the luck as went with it in these battles. What is left
    /// says nothing of whether the luck was good or bad.
    pub(super) fn counts_apart_from_luck(&self) -> [f64; 3] {
        let (totals, squared) = (self.totals(), self.luck_squared.max(1) as f64);
        let slope = |result: usize| self.luck[result] as f64 * ONE as f64 / squared;
        from_fn(|result| totals[result] - slope(result) * totals[LUCK])
    }
}

fn place(winner: Option<Side>) -> usize {
    winner.map_or(DRAW, |side| side as usize)
}

/// One battle's winner and luck in four bytes, since millions are kept for pairing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ending(pub i32);

impl Ending {
    /// Marks a battle that an interruption left out.
    pub const UNFOUGHT: Self = Self(3);

    pub fn of(outcome: &Outcome) -> Self {
        Self(outcome.luck << 2 | place(outcome.winner) as i32)
    }

    fn parts(self) -> (usize, i128) {
        ((self.0 & 3) as usize, (self.0 >> 2).into())
    }
}

/// How two variants fared on the same battles: each of the one's measures times each of the
/// other's, summed. For two results, that is how many battles had them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Joint([[i128; LUCK + 1]; LUCK + 1]);

impl Joint {
    /// A variant against itself.
    pub fn of(score: &Score) -> Self {
        let mut sums = Self::default().0;
        let [first, second] = score.wins.0;
        for (result, count) in [first, second, score.draws].into_iter().enumerate() {
            sums[result][result] = count.into();
            sums[result][LUCK] = score.luck[result].into();
            sums[LUCK][result] = score.luck[result].into();
        }
        sums[LUCK][LUCK] = score.luck_squared;
        Self(sums)
    }

    /// Passes over a battle that either did not fight.
    pub fn record(&mut self, a: Ending, b: Ending) {
        if a != Ending::UNFOUGHT && b != Ending::UNFOUGHT {
            let ((row, luck_a), (column, luck_b)) = (a.parts(), b.parts());
            self.0[row][column] += 1;
            self.0[row][LUCK] += luck_b;
            self.0[LUCK][column] += luck_a;
            self.0[LUCK][LUCK] += luck_a * luck_b;
        }
    }

    /// With the two variants the other way round.
    pub fn transposed(&self) -> Self {
        Self(from_fn(|row| from_fn(|column| self.0[column][row])))
    }

    pub fn battles(&self) -> u64 {
        self.count(|_, _| true)
    }

    /// The battles that `side` won only in the second variant, and only in the first.
    pub fn gained_and_lost(&self, side: Side) -> (u64, u64) {
        let win = side as usize;
        (
            self.count(|a, b| a != win && b == win),
            self.count(|a, b| a == win && b != win),
        )
    }

    /// The battles whose two results are `wanted`.
    pub(super) fn count(&self, wanted: impl Fn(usize, usize) -> bool) -> u64 {
        let cells = (0..LUCK).flat_map(|row| (0..LUCK).map(move |column| (row, column)));
        let cells = cells.filter(|&(row, column)| wanted(row, column));
        cells.map(|(row, column)| self.0[row][column] as u64).sum()
    }

    /// The covariance of two means over these battles, each a weighted sum of one variant's measures.
    pub(super) fn covariance(&self, rows: &Measures, columns: &Measures) -> f64 {
        let in_wins = |mut weights: Measures| {
            weights[LUCK] /= ONE as f64;
            weights
        };
        let battles = self.battles().max(1) as f64;
        let (mut row_mean, mut column_mean, mut product_mean) = (0.0, 0.0, 0.0);
        for (i, row) in in_wins(*rows).into_iter().enumerate() {
            for (j, column) in in_wins(*columns).into_iter().enumerate() {
                let mean = self.0[i][j] as f64 / battles;
                // Each battle has just one result, so summing over the results counts it once.
                row_mean += if j == LUCK { 0.0 } else { mean * row };
                column_mean += if i == LUCK { 0.0 } else { mean * column };
                product_mean += mean * row * column;
            }
        }
        (product_mean - row_mean * column_mean) / battles
    }
}

impl Merge for Joint {
    fn merge(&mut self, other: &Self) {
        self.0.as_flattened_mut().merge(other.0.as_flattened());
    }
}
