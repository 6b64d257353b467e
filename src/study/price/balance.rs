//! From a forecast to costs: first those that suit random armies, and then, by turns, the best
//! lists at the costs and the costs that answer those lists.

use super::plan::USUAL;
use super::pool::{Pool, army_of};
use super::rivals::Rivals;
use super::scale::Scale;
use super::search::mean_profile;
use crate::dice::Dice;
use crate::side::PerSide;
use crate::stats::balance::{Army, Basket, Compromise, Costs, Forecast, Fought, Goal, Kit};
use crate::study::field::armies::PriceList;

/// The weight of each kind of goal, where that of all random armies is 1: that the best lists are
/// no bargains, that the factions are even, and that no troop costs less than a lesser one.
const NO_BARGAINS: f64 = 2.0;
const EVEN_FACTIONS: f64 = 12.0;
const ORDER: f64 = 100.0;
/// The same for one option: that its troop is even with it and without it.
const EVEN_OPTION: f64 = 0.03;
/// What the factions' balance counts for in armies of another size than the usual.
const OTHER_SIZE: f64 = 0.2;
/// How firmly all troops together are held near what random armies show, and all options. Without
/// it, the cost of a lone leader or of a rare option would swing widely to move a faction by a hair.
const FIRMNESS: f64 = 24.0;
/// A roster with fewer troops, or fewer options, holds each no more firmly than with so many.
const FEWEST_SHARING: [usize; 2] = [10, 24];
/// How firmly a troop and an option are held near their worth, while random armies alone are heard.
const LOOSE: [f64; 2] = [0.002, 0.002];
/// So many random match-ups stand for them all, once the costs that suit them are known.
const SAMPLE: usize = 800;

/// What a forecast asks of the costs.
pub struct Balance<'a> {
    pool: &'a Pool,
    forecast: &'a Forecast,
    /// The costs that make random armies most nearly even.
    pub plain: Costs,
    /// Those that do not depend on the best lists.
    standing: Vec<Goal>,
}

impl<'a> Balance<'a> {
    pub fn new(pool: &'a Pool, scale: &Scale, forecast: &'a Forecast, random: &[Fought]) -> Self {
        let worth = forecast.worth.costs();
        let mut goals = even_options(pool, forecast, &worth);
        let options = goals.len();
        goals.extend(even_armies(pool, forecast, random, &worth));
        let loose = Compromise {
            goals: &goals,
            near: &worth,
            firmness: LOOSE,
            held: &pool.held,
        };
        let plain = loose.solve(&worth);
        // From here on it only matters how much worse other costs would suit these armies.
        goals.truncate(options + SAMPLE);
        let weight = 1.0 / (goals.len() - options) as f64;
        goals[options..]
            .iter_mut()
            .for_each(|goal| goal.weight = weight);
        for goal in &mut goals {
            let [first, second] = goal.baskets.each_ref().map(|basket| basket.points(&plain));
            goal.log_ratio = libm::log(first.max(f64::EPSILON) / second.max(f64::EPSILON));
        }
        goals.extend(scale.order().map(|kits| Goal {
            baskets: kits.map(|kit| Basket::of(&Army(vec![(kit, 1)]))),
            log_ratio: 0.0,
            steepness: 4.0,
            weight: ORDER,
            is_floor: true,
        }));
        Self {
            pool,
            forecast,
            plain,
            standing: goals,
        }
    }

    /// The costs that best answer the lists that the `rivals` remember.
    pub fn solve(&self, rivals: &[Rivals], start: &Costs) -> Costs {
        self.with_compromise(rivals, |compromise| compromise.solve(start))
    }

    pub fn with_compromise<T>(&self, rivals: &[Rivals], answer: impl FnOnce(Compromise) -> T) -> T {
        let factions = self.pool.own.factions.len();
        let mut goals = self.standing.clone();
        for (at, size) in rivals.iter().enumerate() {
            let each = 1.0 / factions as f64;
            goals.extend(size.no_bargains(self.forecast, each * NO_BARGAINS / rivals.len() as f64));
            goals.extend(size.even_factions(
                self.forecast,
                factions,
                each * EVEN_FACTIONS * matters(at),
            ));
        }
        let troops = self.pool.priced().count().max(FEWEST_SHARING[0]);
        let options = self
            .plain
            .options
            .iter()
            .flatten()
            .count()
            .max(FEWEST_SHARING[1]);
        answer(Compromise {
            goals: &goals,
            near: &self.plain,
            firmness: [troops, options].map(|count| FIRMNESS / count as f64),
            held: &self.pool.held,
        })
    }

    /// Searches for the best lists at the `costs` of each size, and adds them to what it remembers.
    pub fn search(&self, rivals: &mut [Rivals], costs: &Costs, changes: usize, dice: &mut Dice) {
        let limits = &self.pool.own;
        for size in rivals {
            size.remember(size.search(PriceList { costs, limits }, self.forecast, changes, dice));
        }
    }
}

/// What the factions' balance counts for at the size in this place.
pub fn matters(size: usize) -> f64 {
    if size == USUAL { 1.0 } else { OTHER_SIZE }
}

/// That the armies of each random match-up cost in proportion to how they do against all comers.
/// Who counters whom is left out, since no cost can answer it, and it would only add noise.
fn even_armies(pool: &Pool, forecast: &Forecast, random: &[Fought], worth: &Costs) -> Vec<Goal> {
    let is_in_play = |armies: &&PerSide<Army>| {
        let mut entries = armies.0.iter().flat_map(|army| &army.0);
        entries.all(|(kit, _)| pool.is_in_play(kit.troop))
    };
    let matchups = Vec::from_iter(random.iter().map(|one| &one.armies).filter(is_in_play));
    let all_comers = mean_profile(forecast, matchups.iter().flat_map(|armies| &armies.0));
    let goal = |armies: &&PerSide<Army>| {
        let lead = |army| forecast.lead(&forecast.profile(army), &all_comers);
        let [first, second] = armies.0.each_ref();
        Goal {
            baskets: [first, second].map(Basket::of),
            log_ratio: lead(first) - lead(second),
            steepness: forecast
                .worth
                .steepness(first.points(worth).max(f64::EPSILON)),
            weight: 1.0 / matchups.len() as f64,
            is_floor: false,
        }
    };
    matchups.iter().map(goal).collect()
}

/// That an army of one troop with one option is even with an army of the plain troop.
fn even_options(pool: &Pool, forecast: &Forecast, worth: &Costs) -> Vec<Goal> {
    let points = forecast.worth.usual();
    let goal = |kit: Kit| {
        let armies =
            [kit, Kit::bare(kit.troop)].map(|kit| army_of(kit, worth, points, pool.own.room));
        let [with, without] = armies.each_ref().map(|army| forecast.profile(army));
        Goal {
            baskets: armies.each_ref().map(Basket::of),
            log_ratio: forecast.lead(&with, &without),
            steepness: forecast.worth.steepness(points),
            weight: EVEN_OPTION,
            is_floor: false,
        }
    };
    let kits = pool
        .priced()
        .flat_map(|troop| pool.lone_kits(troop, worth, points));
    kits.map(goal).collect()
}
