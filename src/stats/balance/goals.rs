//! The costs that come nearest to many goals at once.

use super::forecast::summed;
use super::logistic::{Gradient, Problem, WonLost};
use super::worth::HELD;
use super::{Army, Costs};

/// However many refunds a basket holds, it costs this share of its figures.
const LEAST_SHARE: f64 = 0.02;
const STEPS: usize = 12;

/// So many of each troop, and of each troop's options. The numbers need not be whole.
#[derive(Clone, Debug)]
pub struct Basket(Vec<((usize, Option<usize>), f64)>);

impl Basket {
    pub fn of(army: &Army) -> Self {
        Self::mix([(army, 1.0)])
    }

    /// So much of each army.
    pub fn mix<'a>(armies: impl IntoIterator<Item = (&'a Army, f64)>) -> Self {
        let mut items = Vec::new();
        for (army, amount) in armies {
            for &(kit, count) in &army.0 {
                let options = kit.taken().map(Some).chain([None]);
                items.extend(options.map(|option| ((kit.troop, option), amount * count as f64)));
            }
        }
        Self(summed(items))
    }

    pub fn points(&self, costs: &Costs) -> f64 {
        let spent = |&((troop, option), count): &((usize, Option<usize>), f64)| {
            count * option.map_or(costs.troops[troop], |option| costs.options[troop][option])
        };
        self.0.iter().map(spent).sum()
    }
}

/// One basket should cost so many times as much as another. If it costs less, it is a bargain, and
/// wins more than it should.
#[derive(Clone, Debug)]
pub struct Goal {
    pub baskets: [Basket; 2],
    /// The logarithm of the fair ratio of the first basket's points to the second's.
    pub log_ratio: f64,
    /// The log-odds that the first gains for each unit by which it falls short of that.
    pub steepness: f64,
    pub weight: f64,
    /// Whether the first basket may as well cost more.
    pub is_floor: bool,
}

/// What is wanted of the costs.
pub struct Compromise<'a> {
    pub goals: &'a [Goal],
    /// Each cost is drawn to its own in these, as firmly as the goals of this weight and of
    /// steepness 1 would draw it: the first for a troop, and the second for an option.
    pub near: &'a Costs,
    pub firmness: [f64; 2],
    /// The troops that must cost just that.
    pub held: &'a [bool],
}

impl Compromise<'_> {
    /// The costs of the least [`Self::loss`], searched for from `start`.
    pub fn solve(&self, start: &Costs) -> Costs {
        let found = self.with_problem(|problem| problem.solve(&parameters(start), STEPS));
        let mut costs = self.near.refilled(found);
        for (at, troop) in costs.troops.iter_mut().enumerate() {
            *troop = if self.held[at] {
                self.near.troops[at]
            } else {
                libm::exp(*troop)
            };
            let shares = costs.options[at].iter_mut();
            shares.for_each(|share| *share *= *troop);
        }
        costs
    }

    /// It grows with the square of each goal's log-odds while they are small, and then only in
    /// proportion, so that a goal that cannot be met does not outweigh all the others.
    pub fn loss(&self, costs: &Costs) -> f64 {
        self.with_problem(|problem| problem.loss(&parameters(costs)))
    }

    fn with_problem<T>(&self, answer: impl FnOnce(&Problem<LogOdds>) -> T) -> T {
        let even = |goal: &Goal| WonLost {
            won: goal.weight / 2.0,
            lost: goal.weight / 2.0,
        };
        let prior = parameters(self.near);
        // An even record has a quarter of its weight as its curvature.
        let [troop, option] = self.firmness.map(|firmness| firmness / 4.0);
        let ridge = |&is_held: &bool| if is_held { HELD } else { troop };
        let mut ridges = Vec::from_iter(self.held.iter().map(ridge));
        ridges.resize(prior.len(), option);
        let places = self.near.refilled(0..);
        answer(&Problem {
            records: &Vec::from_iter(self.goals.iter().map(even)),
            log_odds: &|index, parameters, gradient| {
                self.goals[index].log_odds(&places, parameters, gradient)
            },
            prior: &prior,
            ridges: &ridges,
        })
    }
}

type LogOdds<'a> = &'a dyn Fn(usize, &[f64], &mut Gradient) -> f64;

/// The logarithm of each troop's cost, and each option's cost as a share of its troop's.
fn parameters(costs: &Costs) -> Vec<f64> {
    let troops = costs.troops.iter().zip(&costs.options);
    let shares = troops.flat_map(|(troop, options)| options.iter().map(move |cost| cost / troop));
    let logs = costs.troops.iter().copied().map(libm::log);
    logs.chain(shares).collect()
}

impl Goal {
    /// Those that the first basket wins at equal points.
    fn log_odds(&self, places: &Costs<usize>, parameters: &[f64], gradient: &mut Gradient) -> f64 {
        let mut shortfall = self.log_ratio;
        for (basket, sign) in self.baskets.iter().zip([-1.0, 1.0]) {
            let first = gradient.len();
            let mut bare = 0.0;
            let mut points = 0.0;
            let mut cost = 0.0;
            for &((troop, option), count) in &basket.0 {
                // A troop comes just before its options.
                if option.is_none() {
                    cost = libm::exp(parameters[troop]);
                }
                let figures = count * cost;
                let mut spent = figures;
                match option.map(|option| places.options[troop][option]) {
                    Some(place) => {
                        gradient.push((place, figures));
                        spent *= parameters[place];
                    }
                    None => bare += figures,
                }
                gradient.push((troop, spent));
                points += spent;
            }
            let points = points.max(LEAST_SHARE * bare);
            for (_, slope) in &mut gradient[first..] {
                *slope *= sign * self.steepness / points;
            }
            shortfall += sign * libm::log(points);
        }
        if self.is_floor && shortfall < 0.0 {
            gradient.clear();
            return 0.0;
        }
        self.steepness * shortfall
    }
}
