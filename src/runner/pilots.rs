//! The weights with which a study takes the luck out of its battles.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::{Runner, Series, Task};
use crate::dice::Seed;
use crate::engine::Game;
use crate::luck::{Fit, Record, Weights};
use crate::scenario::{Setup, with_game};

/// One battle in this many is the most that a pilot can repay.
const SHARE: u64 = 24;
/// The most battles in each half of a pilot, times their figures.
const MOST_WORK: u64 = 25_000;
/// Fewer battles than this in each half would learn nothing.
const FEWEST: u64 = 12;
/// The fewest battles of each match that takes part in a pilot, in each half.
const FEWEST_OF_A_MATCH: u64 = 4;
/// So many pilots are fought together, which bounds the memory that their records take.
const AT_ONCE: usize = 32;
/// The branch of a seed that pilots use. No run reaches a battle of this index.
const BRANCH: u64 = u64::MAX - 1;

/// Some battles on layout 0, from which one or more matches get their weights. Its size depends on
/// nothing but those matches and their battles.
struct Pilot<'a> {
    matches: &'a [Arc<Setup>],
    each_half: u64,
    fit: Fit,
}

impl<'a> Pilot<'a> {
    /// For `matches`, each of which is to fight so many `battles`.
    fn new(matches: &'a [Arc<Setup>], battles: u64) -> Self {
        fn usual<G: Game>(_: &G) -> Weights {
            G::USUAL_WEIGHTS
        }
        let figures = matches.iter().map(|setup| setup.size()).sum::<usize>() / matches.len();
        let repaid = battles.saturating_mul(matches.len() as u64) / SHARE / 2;
        Self {
            matches,
            each_half: repaid.min(MOST_WORK / figures.max(25) as u64),
            fit: Fit::new(with_game!(&*matches[0], game => usual(game))),
        }
    }

    /// The battles of one half, shared among an even sample of its matches.
    fn half(&self, seed: Seed) -> Vec<Series> {
        if self.each_half < FEWEST {
            return Vec::new();
        }
        let count = self.matches.len() as u64;
        let sampled = count.min(self.each_half / FEWEST_OF_A_MATCH);
        let each = self.each_half / sampled;
        let series = |n: u64| {
            let setup = &self.matches[(n * count / sampled) as usize];
            Series {
                layouts: 1,
                weights: Some(self.fit.weights()),
                task: Task::Pilot,
                ..Series::new(setup.clone(), seed, n * each..(n + 1) * each)
            }
        };
        (0..sampled).map(series).collect()
    }
}

impl Runner {
    /// Weights for each of some `matches` of one game, each of which is to fight so many `battles`.
    /// Each has a pilot of its own if those can repay one, and otherwise they all share one.
    ///
    /// All pilots have the same dice, so that like variants get like weights and stay paired.
    pub fn pilots(&self, matches: &[Arc<Setup>], seed: Seed, battles: u64) -> Vec<Weights> {
        let has_own = battles / SHARE / 2 >= FEWEST;
        let sharing = if has_own { 1 } else { matches.len().max(1) };
        let pilots = matches
            .chunks(sharing)
            .map(|some| Pilot::new(some, battles));
        let mut pilots = Vec::from_iter(pilots);
        let total = pilots.len();
        let mut weights = Vec::new();
        for (number, pilots) in pilots.chunks_mut(AT_ONCE).enumerate() {
            for half in 0..2 {
                self.fight_half(pilots, seed.child(BRANCH).child(half));
            }
            if total > AT_ONCE && !self.interrupted() {
                self.progress
                    .prepare(number * AT_ONCE + pilots.len(), total);
            }
            for pilot in pilots {
                weights.extend(std::iter::repeat_n(pilot.fit.finish(), pilot.matches.len()));
            }
        }
        weights
    }

    fn fight_half(&self, pilots: &mut [Pilot], seed: Seed) {
        let halves = pilots.iter().map(|pilot| pilot.half(seed)).enumerate();
        let (owners, series): (Vec<usize>, Vec<Series>) = halves
            .flat_map(|(pilot, half)| half.into_iter().map(move |series| (pilot, series)))
            .unzip();
        // A fit's last bits depend on the order of its battles.
        let mut parts = vec![BTreeMap::new(); pilots.len()];
        self.fight(&series, |order, done| {
            parts[owners[order.series]].extend(done.record.map(|part| (order.battles[0], part)));
        });
        for (pilot, parts) in pilots.iter_mut().zip(parts) {
            if !parts.is_empty() {
                pilot.fit.learn(Record::joined(parts.into_values()));
            }
        }
    }
}
