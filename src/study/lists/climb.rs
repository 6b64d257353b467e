//! One faction's search: the lists tried so far, and which to try next.

use crate::dice::Dice;
use crate::distinct::distinct;
use crate::engine::Merge;
use crate::runner::Score;
use crate::side::Side;
use crate::stats::Estimate;
use crate::stats::balance::Army;
use crate::study::estimates::share_won;
use crate::study::field::armies::Builder;
use crate::study::race::Race;

/// How many of the best lists are changed most.
const LEADERS: usize = 4;
/// A change is given up after so many have led to lists that were tried before.
const TRIES: usize = 20;

pub struct Climb<'a> {
    builder: Builder<'a>,
    race: Race<Army, Tried>,
}

struct Tried {
    score: Score,
    share: Estimate,
}

impl<'a> Climb<'a> {
    pub fn new(builder: Builder<'a>) -> Self {
        Self {
            builder,
            race: Race::default(),
        }
    }

    /// Changes to good lists, and for the rest, more battles for those that may be the best.
    pub fn next_lists(&self, count: usize, dice: &mut Dice) -> Vec<Army> {
        let (ranked, mut lists) = (self.ranked(-1.0), Vec::new());
        if ranked.is_empty() {
            return lists;
        }
        let parents = [
            ranked[..LEADERS.min(ranked.len())].to_vec(),
            self.best_by_troop(&ranked),
        ];
        for number in 0..count * 2 / 3 {
            let parents = &parents[usize::from(number % 3 == 2)];
            let change = |_| {
                let changed = self
                    .builder
                    .changed(parents[dice.below(parents.len())], dice);
                changed.filter(|army| self.race.result(army).is_none() && !lists.contains(army))
            };
            let found = (0..TRIES).find_map(change);
            lists.extend(found);
        }
        let again = self.ranked(1.0).into_iter().take(count - lists.len());
        lists.extend(again.cloned());
        lists
    }

    pub fn record(&mut self, army: &Army, score: &Score) {
        let earlier = self.race.result(army).map(|tried| tried.score);
        let mut total = earlier.unwrap_or_default();
        total.merge(score);
        let tried = Tried {
            score: total,
            share: share_won(&total, Side::First),
        };
        self.race.enter(army.clone(), tried);
    }

    /// So many of the `best`, and then the best with each troop and without it.
    pub fn finalists(&self, best: usize) -> impl Iterator<Item = (Army, Score)> {
        let ranked = self.ranked(-1.0);
        let lists = ranked
            .iter()
            .take(best)
            .copied()
            .chain(self.best_by_troop(&ranked));
        let with_score = |army: &Army| Some((army.clone(), self.race.result(army)?.score));
        distinct(lists).into_iter().filter_map(with_score)
    }

    /// Best first, after adding so many standard errors to each score.
    fn ranked(&self, errors: f64) -> Vec<&Army> {
        self.race
            .best_first(|_, tried| tried.share.value + errors * tried.share.margin() / 2.0)
    }

    /// Keeping these in the running keeps the search wide, and shows which troops a good list needs.
    fn best_by_troop<'b>(&self, ranked: &[&'b Army]) -> Vec<&'b Army> {
        let wanted =
            (self.builder.faction.troops.iter()).flat_map(|&troop| [(troop, true), (troop, false)]);
        let best =
            |(troop, has): (usize, bool)| ranked.iter().find(|army| (army.count(troop) > 0) == has);
        distinct(wanted.filter_map(best).copied())
    }
}
