//! Which lists the factions bring when each knows what the others may bring.
//!
//! Lists counter each other, so a faction may have no one best list. Good players then vary their
//! lists, and a faction is as strong as its mix is against the others' mixes.

use std::collections::BTreeMap;

use super::{Found, GOOD, Search};
use crate::engine::Merge;
use crate::error::Result;
use crate::runner::Score;
use crate::side::PerSide;

/// A list that scores this much less than another is brought e times less often. It is about the
/// error of a score here, so that a mix does not follow the dice.
const SOFTNESS: f64 = 0.01;
/// How many times the mixes answer each other.
const ANSWERS: usize = 2_000;
/// About how many lists stand for the mixes of all a faction's enemies, and at most how many for one.
const ALL_RIVALS: usize = 8;
const MOST_RIVALS: usize = 4;

/// The one list that stands for a faction's mix.
pub struct Fielded {
    pub list: Found,
    /// How much more the faction scores when all bring their mixes than when all bring these lists.
    pub gain_by_mixing: f64,
}

/// Lists that have each fought those of the other factions.
#[derive(Default)]
pub struct Contest {
    lists: Vec<Found>,
    /// The places of two lists, and the first's score in all their battles so far.
    pairs: Vec<([usize; 2], Score)>,
}

impl Contest {
    pub fn lists(&self) -> &[Found] {
        &self.lists
    }

    /// Adds those of the `lists` that are new, and shares so many more `battles` among all pairs.
    /// The first call must bring a list of every faction.
    pub fn enter(&mut self, search: &mut Search, lists: &[Found], battles: u64) -> Result<()> {
        for list in lists {
            if self.lists.iter().any(|other| other.is_same_list(list)) {
                continue;
            }
            let new = self.lists.len();
            let enemies = (0..new).filter(|&old| self.lists[old].faction != list.faction);
            let pairs = enemies.map(|old| ([new, old], Score::default()));
            self.pairs.extend(pairs);
            self.lists.push(list.clone());
        }
        let armies =
            |(pair, _): &([usize; 2], _)| PerSide(pair.map(|at| self.lists[at].army.clone()));
        let matchups = Vec::from_iter(self.pairs.iter().map(armies));
        let each = (battles / matchups.len() as u64).max(1);
        let seed = search.fresh_seed();
        let results = search.field.fight(search.job, &matchups, seed, each)?;
        for ((_, score), result) in self.pairs.iter_mut().zip(results) {
            score.merge(&result.total());
            search.total.merge(&result.total());
        }
        Ok(())
    }

    fn table(&self) -> Table {
        let count = self.lists.len();
        let mut scores = vec![vec![0.5; count]; count];
        for &([first, second], score) in &self.pairs {
            scores[first][second] = score.adjusted_share();
            scores[second][first] = 1.0 - score.adjusted_share();
        }
        let mut factions = BTreeMap::<usize, Vec<usize>>::new();
        for (at, list) in self.lists.iter().enumerate() {
            factions.entry(list.faction).or_default().push(at);
        }
        Table {
            factions: factions.into_values().collect(),
            scores,
        }
    }

    /// A few lists of each faction, repeated in proportion to how often it brings them.
    pub fn rivals(&self) -> Vec<Found> {
        let table = self.table();
        let (mix, factions) = (table.mix(), &table.factions);
        let each = (ALL_RIVALS / (factions.len() - 1)).clamp(1, MOST_RIVALS);
        let mut taken = vec![0.0; mix.len()];
        let mut rivals = Vec::new();
        for own in factions.iter().cycle().take(each * factions.len()) {
            let next = greatest(own, |at| mix[at] * each as f64 - taken[at]);
            taken[next] += 1.0;
            rivals.push(self.lists[next].clone());
        }
        rivals
    }

    /// One good list of each faction, with which the factions score most nearly as their mixes do.
    pub fn fielded(&self) -> Vec<Fielded> {
        let table = self.table();
        let mix = table.mix();
        let chosen = table.typical(&mix);
        let gains = table.gains_by_mixing(&mix, &chosen);
        let fielded = |(&at, gain_by_mixing): (&usize, f64)| Fielded {
            list: self.lists[at].clone(),
            gain_by_mixing,
        };
        chosen.iter().zip(gains).map(fielded).collect()
    }
}

/// Lists are known by their places.
struct Table {
    /// The lists of each faction.
    factions: Vec<Vec<usize>>,
    /// Of each list against each. Within a faction they are not used.
    scores: Vec<Vec<f64>>,
}

impl Table {
    /// A list's mean score against the other factions, who bring each list as often as in `mix`.
    fn score(&self, list: usize, mix: &[f64]) -> f64 {
        let enemies = self.factions.iter().filter(|own| !own.contains(&list));
        let each = enemies.flatten().map(|&at| mix[at] * self.scores[list][at]);
        each.sum::<f64>() / (self.factions.len() - 1) as f64
    }

    /// How often each list is brought: the mean of all its faction's answers to the others' mixes.
    fn mix(&self) -> Vec<f64> {
        let mut mix = vec![0.0; self.scores.len()];
        for answer in 1..=ANSWERS {
            for own in &self.factions {
                let liking = |&list: &usize| libm::exp(self.score(list, &mix) / SOFTNESS);
                let likings = Vec::from_iter(own.iter().map(liking));
                let all: f64 = likings.iter().sum();
                for (&list, liking) in own.iter().zip(likings) {
                    mix[list] += (liking / all - mix[list]) / answer as f64;
                }
            }
        }
        mix
    }

    /// For each faction, its score in the `mix` less that when only the `chosen` lists meet.
    fn gains_by_mixing(&self, mix: &[f64], chosen: &[usize]) -> Vec<f64> {
        let only = Vec::from_iter((0..mix.len()).map(|at| f64::from(chosen.contains(&at))));
        let gain = |(own, &chosen): (&Vec<usize>, &usize)| {
            let each = own.iter().map(|&list| mix[list] * self.score(list, mix));
            each.sum::<f64>() - self.score(chosen, &only)
        };
        self.factions.iter().zip(chosen).map(gain).collect()
    }

    /// It starts from the lists that are brought most, and changes one at a time.
    fn typical(&self, mix: &[f64]) -> Vec<usize> {
        let misfit = |chosen: &[usize]| {
            let gains = self.gains_by_mixing(mix, chosen);
            gains.iter().map(|gain| gain * gain).sum::<f64>()
        };
        let most_brought = |own: &Vec<usize>| greatest(own, |list| mix[list]);
        let mut chosen = Vec::from_iter(self.factions.iter().map(most_brought));
        let mut changes = Vec::new();
        for (faction, own) in self.factions.iter().enumerate() {
            let least = self.score(chosen[faction], mix) - GOOD;
            let good = own.iter().filter(|&&list| self.score(list, mix) >= least);
            changes.extend(good.map(|&list| (faction, list)));
        }
        loop {
            let changed = changes.iter().map(|&(faction, list)| {
                let mut changed = chosen.clone();
                changed[faction] = list;
                changed
            });
            match changed.min_by(|a, b| misfit(a).total_cmp(&misfit(b))) {
                Some(nearer) if misfit(&nearer) < misfit(&chosen) => chosen = nearer,
                _ => return chosen,
            }
        }
    }
}

fn greatest(lists: &[usize], measure: impl Fn(usize) -> f64) -> usize {
    let order = |a: &usize, b: &usize| measure(*a).total_cmp(&measure(*b));
    let greatest = lists.iter().copied().max_by(order);
    greatest.expect("every faction has entered a list")
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Of two factions, from the scores of the first's lists against the second's.
    fn table<const N: usize>(rows: &[[f64; N]]) -> Table {
        let count = rows.len() + N;
        let mut scores = vec![vec![0.5; count]; count];
        for (own, row) in rows.iter().enumerate() {
            for (enemy, score) in (rows.len()..).zip(row) {
                scores[own][enemy] = *score;
                scores[enemy][own] = 1.0 - score;
            }
        }
        let factions = vec![(0..rows.len()).collect(), (rows.len()..count).collect()];
        Table { factions, scores }
    }

    #[test]
    fn a_list_is_not_chosen_to_beat_one_that_no_one_would_bring() {
        // The first row has the better mean, but the second column is always the better reply.
        let table = table(&[[0.9, 0.4], [0.6, 0.54]]);
        assert_eq!(table.typical(&table.mix()), [1, 3]);
    }

    #[test]
    fn lists_that_counter_each_other_are_mixed_as_the_exact_solution_says() {
        // The rows are indifferent when 0.8 q + 0.3 (1 - q) = 0.2 q + 0.5 (1 - q), so q = 1/4.
        // Likewise the first row is brought 3/8 of the time.
        let mix = table(&[[0.8, 0.3], [0.2, 0.5]]).mix();
        for (found, exact) in mix.iter().zip([0.375, 0.625, 0.25, 0.75]) {
            assert!((found - exact).abs() < 0.03, "{mix:?}");
        }
    }

    #[test]
    fn of_equally_good_lists_those_meet_that_score_as_the_mixes_do() {
        let table = table(&[[0.7, 0.3], [0.3, 0.7], [0.495, 0.495]]);
        assert_eq!(table.typical(&table.mix())[0], 2);
    }

    #[test]
    fn where_no_two_lists_score_as_the_mixes_do_the_gap_is_known() {
        let table = table(&[[0.7, 0.3], [0.3, 0.7]]);
        let gains = table.gains_by_mixing(&table.mix(), &[0, 2]);
        for (gain, exact) in gains.iter().zip([-0.2, 0.2]) {
            assert!((gain - exact).abs() < 0.01, "{gains:?}");
        }
    }
}
