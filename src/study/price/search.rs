//! Searches a faction's lists by the forecast, which takes no battles.

use crate::dice::Dice;
use crate::distinct::distinct;
use crate::stats::balance::{Army, Forecast, Profile};
use crate::study::field::armies::Builder;

/// How many new lists a search tries as places to start from, for each change that a climb tries.
const NEW_STARTS: f64 = 0.2;

pub struct ListSearch<'a> {
    pub builder: Builder<'a>,
    pub forecast: &'a Forecast,
    pub enemy: &'a Profile,
    /// How many changes each climb tries.
    pub changes: usize,
}

/// A list, and its forecast log-odds against the enemy.
#[derive(Clone, Debug)]
pub struct Rated {
    pub army: Army,
    pub log_odds: f64,
}

impl ListSearch<'_> {
    /// Lists that small changes no longer improve, best first. They are climbed to from the best of
    /// those `known`, and from new ones. There are none if the points buy no legal list.
    pub fn peaks<'k>(&self, known: impl Iterator<Item = &'k Army>, dice: &mut Dice) -> Vec<Rated> {
        let known = self.ranked(known.filter_map(|army| self.rebought(army, dice)));
        let count = (self.changes as f64 * NEW_STARTS) as usize + 2;
        let new = self.ranked((0..count).filter_map(|number| self.new_list(number, dice)));
        let any = (!new.is_empty()).then(|| new[dice.below(new.len())].clone());
        let starts = known.into_iter().take(1).chain(new.into_iter().take(1));
        let peaks = starts.chain(any).map(|start| self.climb(start, dice).army);
        self.ranked(distinct(peaks).into_iter())
    }

    /// Which entry gives way, or gains, is left to chance.
    fn rebought(&self, army: &Army, dice: &mut Dice) -> Option<Army> {
        let (kept, _) = army.0[dice.below(army.0.len())];
        self.builder.around(army.clone(), kept, dice)
    }

    /// By turns a mixed list, and as many as possible of one kit.
    fn new_list(&self, number: usize, dice: &mut Dice) -> Option<Army> {
        let Builder {
            prices,
            faction,
            points,
        } = self.builder;
        if number.is_multiple_of(2) {
            return self.builder.random(dice);
        }
        let troop = faction.troops[dice.below(faction.troops.len())];
        let kit = prices.kit(troop, points, dice);
        self.builder
            .around(Army(vec![(kit, self.builder.most(kit))]), kit, dice)
    }

    fn climb(&self, mut best: Rated, dice: &mut Dice) -> Rated {
        for _ in 0..self.changes {
            let changed = self.builder.changed(&best.army, dice);
            let changed = changed.map(|army| self.rated(army));
            if let Some(better) = changed.filter(|list| list.log_odds > best.log_odds) {
                best = better;
            }
        }
        best
    }

    fn ranked(&self, lists: impl Iterator<Item = Army>) -> Vec<Rated> {
        let mut lists = Vec::from_iter(lists.map(|army| self.rated(army)));
        lists.sort_by(|a, b| b.log_odds.total_cmp(&a.log_odds));
        lists
    }

    fn rated(&self, army: Army) -> Rated {
        let profile = self.forecast.profile(&army);
        Rated {
            log_odds: self.forecast.log_odds(&profile, self.enemy),
            army,
        }
    }
}

/// The enemy that stands for all of these. There must be one.
pub fn mean_profile<'a>(
    forecast: &Forecast,
    armies: impl IntoIterator<Item = &'a Army>,
) -> Profile {
    let profiles = armies.into_iter().map(|army| forecast.profile(army));
    Profile::mean(&Vec::from_iter(profiles))
}
