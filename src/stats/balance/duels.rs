//! Every troop's score against every other, and what follows from their intervals.

use statrs::distribution::{ContinuousCDF, Normal};

use super::{Ratings, uniform};
use crate::dice::Seed;
use crate::stats::{Estimate, Z95, independent_difference};

/// A counter scores at least this much more than 50%, and than the ratings predict.
const COUNTER_MARGIN: f64 = 0.1;
/// A dominator may trail by noise, but by no more than this: a rough table hides any gap.
const FORGIVEN: f64 = 0.03;

/// A square table of scores: wins and half the draws, over all battles.
#[derive(Clone, Debug)]
pub struct Duels(Vec<Vec<Estimate>>);

impl Duels {
    /// Every pairing once, in the order in which [`Duels::new`] takes their scores.
    pub fn pairs(troops: usize) -> impl Iterator<Item = (usize, usize)> {
        (0..troops).flat_map(move |a| (a + 1..troops).map(move |b| (a, b)))
    }

    pub fn new(troops: usize, scores: impl IntoIterator<Item = Estimate>) -> Self {
        let mut table = vec![vec![Estimate::exact(0.5); troops]; troops];
        for ((a, b), score) in Self::pairs(troops).zip(scores) {
            table[a][b] = score;
            table[b][a] = score.map(|score| 1.0 - score);
        }
        Self(table)
    }

    pub fn troops(&self) -> usize {
        self.0.len()
    }

    pub fn score(&self, troop: usize, enemy: usize) -> Estimate {
        self.0[troop][enemy]
    }

    /// Whether the whole interval is above 50%.
    pub fn beats(&self, troop: usize, enemy: usize) -> bool {
        self.score(troop, enemy).low > 0.5
    }

    /// Circles in which each troop beats the next and the last beats the first, the most
    /// decisive first. Each is the shortest circle through one of its wins.
    pub fn cycles(&self) -> Vec<Vec<usize>> {
        let mut cycles = Vec::new();
        for start in 0..self.troops() {
            let before = self.chains_from(start);
            for last in (0..self.troops()).filter(|&last| self.beats(last, start)) {
                let chain = std::iter::successors(Some(last), |&troop| before[troop]);
                let mut cycle: Vec<_> = chain.collect();
                if cycle.len() > 1 {
                    cycle.reverse();
                    let lowest = (0..cycle.len()).min_by_key(|&place| cycle[place]);
                    cycle.rotate_left(lowest.unwrap_or(0));
                    cycles.push(cycle);
                }
            }
        }
        cycles.sort();
        cycles.dedup();
        let weakest = |cycle: &[usize]| self.narrowest_win(cycle).value;
        cycles.sort_by(|a, b| weakest(b).total_cmp(&weakest(a)));
        cycles
    }

    /// The lowest of the scores round a cycle.
    pub fn narrowest_win(&self, cycle: &[usize]) -> Estimate {
        let wins = cycle.iter().zip(cycle.iter().cycle().skip(1));
        wins.map(|(&troop, &next)| self.score(troop, next))
            .min_by(|a, b| a.value.total_cmp(&b.value))
            .unwrap_or(Estimate::exact(0.5))
    }

    /// For each troop, the one before it on a shortest chain of wins from `start`.
    fn chains_from(&self, start: usize) -> Vec<Option<usize>> {
        let mut before = vec![None; self.troops()];
        let mut queue = std::collections::VecDeque::from([start]);
        while let Some(troop) = queue.pop_front() {
            for (next, link) in before.iter_mut().enumerate() {
                if next != start && link.is_none() && self.beats(troop, next) {
                    *link = Some(troop);
                    queue.push_back(next);
                }
            }
        }
        before
    }

    /// The troops that beat `troop` and do no worse than it, beyond noise, against any enemy.
    pub fn dominators(&self, troop: usize) -> Vec<usize> {
        let no_worse = |rival, enemy| {
            let lead = independent_difference(self.score(rival, enemy), self.score(troop, enemy));
            lead.high >= 0.0 && lead.value >= -FORGIVEN
        };
        (0..self.troops())
            .filter(|&rival| self.beats(rival, troop))
            .filter(|&rival| (0..self.troops()).all(|enemy| no_worse(rival, enemy)))
            .collect()
    }

    /// The (winner, loser) pairs that are lopsided beyond what the two troops' strength against
    /// everyone explains, the most surprising first. A change of price shifts a troop's rating,
    /// so it could even out one of these only by upsetting its other pairings.
    pub fn counters(&self, ratings: &Ratings) -> Vec<(usize, usize)> {
        let fair = |(a, b): (usize, usize)| ratings.expected(a, b).max(0.5);
        let mut counters: Vec<_> = Self::pairs(self.troops())
            .flat_map(|(a, b)| [(a, b), (b, a)])
            .filter(|&(a, b)| self.score(a, b).low > fair((a, b)) + COUNTER_MARGIN)
            .collect();
        let surprise = |(a, b): (usize, usize)| self.score(a, b).value - fair((a, b));
        counters.sort_by(|&x, &y| surprise(y).total_cmp(&surprise(x)));
        counters
    }

    /// The table as another run might have found it: each score drawn from within its error.
    pub fn resampled(&self, seed: Seed) -> Self {
        let (mut dice, normal) = (seed.dice(), Normal::standard());
        let scores = Self::pairs(self.troops()).map(|(a, b)| {
            let Estimate { value, low, high } = self.score(a, b);
            let error = (high - low) / 2.0 / Z95;
            Estimate::exact(
                (value + error * normal.inverse_cdf(uniform(&mut dice))).clamp(0.0, 1.0),
            )
        });
        Self::new(self.troops(), scores)
    }
}
