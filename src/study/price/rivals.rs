//! The factions' best lists at one size of army, and what they ask of the costs.

use std::collections::VecDeque;

use super::search::{ListSearch, Rated, mean_profile};
use crate::dice::Dice;
use crate::distinct::distinct;
use crate::side::PerSide;
use crate::stats::balance::{Army, Basket, Forecast, Goal, Profile};
use crate::study::field::armies::{Builder, PriceList};

/// The costs answer the lists of this many searches together. Answering only the last would send
/// them round in circles.
pub const REMEMBERED: usize = 48;
/// So many more searches are taken to have found nothing, so that the first do not move costs far.
const DAMPING: f64 = 2.0;
/// How many remembered lists a search may start from.
const STARTS: usize = 16;
const RANDOM_ARMIES: usize = 240;
/// The log-odds against random armies up to which a list is no cause for a change: a score of 55%.
const TOLERATED: f64 = 0.2;
/// Limits may leave a faction unable to spend this share of the points. No cost can mend that.
const SPENT: f64 = 0.8;
/// Of the match-ups between good lists, the share that are between factions' best, and the share in
/// which a list is changed a little first.
const BETWEEN_BEST: [usize; 2] = [2, 5];
const CHANGED: [usize; 2] = [1, 3];

/// What one search found for one faction.
#[derive(Clone, Debug)]
pub struct Best {
    pub faction: usize,
    pub against_random: List,
    pub against_best: List,
    /// Other lists that no small change improves.
    pub others: Vec<Army>,
}

impl Best {
    pub fn lists(&self) -> [&Army; 2] {
        [&self.against_random.army, &self.against_best.army]
    }
}

#[derive(Clone, Debug)]
pub struct List {
    pub army: Army,
    /// At the costs at which it was found.
    pub points: f64,
}

#[derive(Clone)]
pub struct Rivals {
    pub points: f64,
    pub random: Vec<Army>,
    /// What those spent on average.
    random_points: f64,
    /// The latest last.
    searches: VecDeque<Vec<Best>>,
}

impl Rivals {
    pub fn new(points: f64) -> Self {
        Self {
            points,
            random: Vec::new(),
            random_points: points,
            searches: VecDeque::new(),
        }
    }

    /// Buys new random armies, as `army --against random` does.
    pub fn redraw(&mut self, prices: PriceList, dice: &mut Dice) {
        let armies = (0..RANDOM_ARMIES).map(|_| prices.random(None, self.points, dice));
        self.random = armies.collect();
        self.random_points = self.random_basket().points(prices.costs);
    }

    /// The best lists of each faction that has any, at these prices.
    pub fn search(
        &self,
        prices: PriceList,
        forecast: &Forecast,
        changes: usize,
        dice: &mut Dice,
    ) -> Vec<Best> {
        let random = mean_profile(forecast, &self.random);
        let factions = 0..prices.limits.factions.len();
        let best = |faction: usize| {
            // As in `matrix --by faction`, a faction's score is against the others, so its list is too.
            let others = self.found().filter(|best| best.faction != faction);
            let rivals = Vec::from_iter(others.flat_map(Best::lists));
            let strongest = (!rivals.is_empty()).then(|| mean_profile(forecast, rivals));
            let mut peaks = |enemy: &Profile| {
                let search = ListSearch {
                    builder: self.builder(prices, faction),
                    forecast,
                    enemy,
                    changes,
                };
                search.peaks(self.lists_of(faction), dice)
            };
            let list = |rated: &Rated| List {
                army: rated.army.clone(),
                points: rated.army.points(prices.costs),
            };
            let against_random = peaks(&random);
            let against_best = match &strongest {
                Some(enemy) => peaks(enemy),
                None => against_random.clone(),
            };
            let others = against_random.iter().skip(1);
            let others = others.chain(against_best.iter().skip(1));
            Some(Best {
                faction,
                against_random: list(against_random.first()?),
                against_best: list(against_best.first()?),
                others: others.map(|rated| rated.army.clone()).collect(),
            })
        };
        factions.filter_map(best).collect()
    }

    pub fn remember(&mut self, search: Vec<Best>) {
        if self.searches.len() == REMEMBERED {
            self.searches.pop_front();
        }
        self.searches.push_back(search);
    }

    pub fn builder<'a>(&self, prices: PriceList<'a>, faction: usize) -> Builder<'a> {
        Builder {
            prices,
            faction: &prices.limits.factions[faction],
            points: self.points,
        }
    }

    /// A few of the best lists that are remembered, the latest first.
    pub fn lists_of(&self, faction: usize) -> impl Iterator<Item = &Army> {
        let own = self
            .found()
            .rev()
            .filter(move |best| best.faction == faction);
        distinct(own.flat_map(Best::lists)).into_iter().take(STARTS)
    }

    fn found(&self) -> impl DoubleEndedIterator<Item = &Best> {
        self.searches.iter().flatten()
    }

    fn random_basket(&self) -> Basket {
        let share = 1.0 / self.random.len() as f64;
        Basket::mix(self.random.iter().map(|army| (army, share)))
    }

    /// That no list beats random armies by much. The goals of one faction have `weight` in all.
    pub fn no_bargains(&self, forecast: &Forecast, weight: f64) -> Vec<Goal> {
        let enemy = mean_profile(forecast, &self.random);
        let random = self.random_basket();
        let steepness = forecast.worth.steepness(self.points);
        let goal = |best: &Best| {
            let List { army, points } = &best.against_random;
            let lead = forecast.lead(&forecast.profile(army), &enemy);
            Goal {
                baskets: [Basket::of(army), random.clone()],
                log_ratio: lead + libm::log(points / self.random_points) - TOLERATED / steepness,
                steepness,
                weight: weight / (self.searches.len() as f64 + DAMPING),
                is_floor: true,
            }
        };
        self.found().map(goal).collect()
    }

    /// That each faction's best lists are even with the others'. Each goal has this `weight`.
    pub fn even_factions(&self, forecast: &Forecast, factions: usize, weight: f64) -> Vec<Goal> {
        let lists = |faction| {
            let own = self.found().filter(|best| best.faction == faction);
            let lists = own.map(|best| &best.against_best);
            Vec::from_iter(lists.filter(|list| list.points >= SPENT * self.points))
        };
        let mut lists = Vec::from_iter((0..factions).map(lists));
        lists.retain(|lists| !lists.is_empty());
        if lists.len() < 2 {
            return Vec::new();
        }
        let profile = |lists: &Vec<&List>| mean_profile(forecast, lists.iter().map(|l| &l.army));
        let profiles = Vec::from_iter(lists.iter().map(profile));
        // Each list counts as 1 at the costs at which it was found.
        let basket = |factions: &[usize]| {
            let own = factions.iter().map(|&faction| &lists[faction]);
            Basket::mix(own.flat_map(|own| {
                let share = 1.0 / (own.len() * factions.len()) as f64;
                own.iter()
                    .map(move |list| (&list.army, share / list.points))
            }))
        };
        let goal = |own: usize| {
            let others = Vec::from_iter((0..lists.len()).filter(|&other| other != own));
            let lead = |&other: &usize| forecast.lead(&profiles[own], &profiles[other]);
            Goal {
                baskets: [basket(&[own]), basket(&others)],
                log_ratio: others.iter().map(lead).sum::<f64>() / others.len() as f64,
                steepness: forecast.worth.steepness(self.points),
                weight,
                is_floor: false,
            }
        };
        (0..lists.len()).map(goal).collect()
    }

    /// A match-up that puts the forecast to the test where it matters: a good list against a
    /// random army, or against another faction's.
    pub fn matchup(&self, prices: PriceList, dice: &mut Dice) -> Option<PerSide<Army>> {
        let found = Vec::from_iter(self.found());
        let best = *any(&found, dice)?;
        let enemies = Vec::from_iter(found.iter().filter(|other| other.faction != best.faction));
        let happens = |[times, out_of]: [usize; 2], dice: &mut Dice| dice.below(out_of) < times;
        let near = |best: &Best, list: &List, dice: &mut Dice| {
            let other = any(&best.others, dice).filter(|_| happens(CHANGED, dice));
            let army = other.unwrap_or(&list.army);
            let changed = happens(CHANGED, dice)
                .then(|| self.builder(prices, best.faction).changed(army, dice));
            changed.flatten().unwrap_or_else(|| army.clone())
        };
        let mut armies = match any(&enemies, dice).filter(|_| happens(BETWEEN_BEST, dice)) {
            Some(enemy) => [best, enemy].map(|best| near(best, &best.against_best, dice)),
            None => [
                near(best, &best.against_random, dice),
                any(&self.random, dice)?.clone(),
            ],
        };
        armies.rotate_left(dice.below(2));
        Some(PerSide(armies))
    }
}

fn any<'a, T>(items: &'a [T], dice: &mut Dice) -> Option<&'a T> {
    (!items.is_empty()).then(|| &items[dice.below(items.len())])
}
