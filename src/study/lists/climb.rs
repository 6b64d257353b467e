//! One faction's search: the lists tried so far, and which to try next.

use std::collections::HashMap;

use crate::dice::Dice;
use crate::distinct::distinct;
use crate::engine::Merge;
use crate::runner::Score;
use crate::side::Side;
use crate::stats::Estimate;
use crate::stats::balance::Army;
use crate::study::estimates::share_won;
use crate::study::field::armies::Builder;

/// How many of the best lists are changed most.
const LEADERS: usize = 4;
/// A change is given up after so many have led to lists that were tried before.
const TRIES: usize = 20;

pub struct Climb<'a> {
    builder: Builder<'a>,
    tried: Vec<Tried>,
    places: HashMap<Army, usize>,
}

struct Tried {
    army: Army,
    score: Score,
    share: Estimate,
}

impl<'a> Climb<'a> {
    pub fn new(builder: Builder<'a>) -> Self {
        Self {
            builder,
            tried: Vec::new(),
            places: HashMap::new(),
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
                changed.filter(|army| !self.places.contains_key(army) && !lists.contains(army))
            };
            let found = (0..TRIES).find_map(change);
            lists.extend(found);
        }
        let again = self.ranked(1.0).into_iter().take(count - lists.len());
        lists.extend(again.cloned());
        lists
    }

    pub fn record(&mut self, army: &Army, score: &Score) {
        let place = *self.places.entry(army.clone()).or_insert(self.tried.len());
        if place == self.tried.len() {
            self.tried.push(Tried {
                army: army.clone(),
                score: Score::default(),
                share: Estimate::exact(0.0),
            });
        }
        let tried = &mut self.tried[place];
        tried.score.merge(score);
        tried.share = share_won(&tried.score, Side::First);
    }

    /// So many of the `best`, and then the best with each troop and without it.
    pub fn finalists(&self, best: usize) -> impl Iterator<Item = (Army, Score)> {
        let ranked = self.ranked(-1.0);
        let lists = ranked
            .iter()
            .take(best)
            .copied()
            .chain(self.best_by_troop(&ranked));
        (distinct(lists).into_iter())
            .map(|army| (army.clone(), self.tried[self.places[army]].score))
    }

    /// Best first, after adding so many standard errors to each score.
    fn ranked(&self, errors: f64) -> Vec<&Army> {
        let value = |tried: &Tried| tried.share.value + errors * tried.share.margin() / 2.0;
        let mut ranked = Vec::from_iter(&self.tried);
        ranked.sort_by(|a, b| value(b).total_cmp(&value(a)));
        ranked.into_iter().map(|tried| &tried.army).collect()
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
