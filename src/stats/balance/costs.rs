//! Costs such that `logit(first side's score) = steepness · ln(its points / the other's)`.

use super::logistic::{Gradient, MOST_STEPS, Problem, WonLost};
use super::{Army, Costs};
use crate::dice::Seed;
use crate::side::PerSide;
use crate::stats::Score;

/// A prior so weak that it only matters for a troop of which the battles say nothing.
const RIDGE: f64 = 1e-3;
/// An option is seen in far fewer match-ups. Its prior counts for about a fifth of one.
const OPTION_RIDGE: f64 = 0.2;
/// However many drawbacks a figure takes, it is worth this share of its troop.
const LEAST_WORTH: f64 = 0.02;

/// Two armies, and how their battles went.
#[derive(Clone, Debug)]
pub struct Fought {
    pub armies: PerSide<Army>,
    pub score: Score,
    /// How many ordinary match-ups it counts for in a fit.
    pub weight: f64,
}

impl Fought {
    pub fn new(armies: PerSide<Army>, score: Score) -> Self {
        Self {
            armies,
            score,
            weight: 1.0,
        }
    }
}

/// Only the ratios of the costs mean anything: the caller sets the scale.
#[derive(Clone, Debug)]
pub struct CostModel {
    pub costs: Costs,
    /// The log-odds of winning gained for each unit of the log of the ratio of points.
    pub steepness: f64,
}

impl CostModel {
    /// The model that best explains `fought`, searched for from this one.
    pub fn fit(&self, fought: &[Fought]) -> Self {
        self.fit_weighted(fought, &vec![1.0; fought.len()], MOST_STEPS)
    }

    /// The fit to one resample of whole match-ups. Resampling battles would miss the larger
    /// error: no list of costs is right for every army, so the fit depends on which were drawn.
    pub fn refit_resampled(&self, fought: &[Fought], seed: Seed) -> Self {
        let (mut dice, mut weights) = (seed.dice(), vec![0.0; fought.len()]);
        for _ in fought {
            weights[dice.below(fought.len())] += 1.0;
        }
        self.refit(fought, &weights)
    }

    /// The fit to match-ups like those that this model was fitted to, with other `weights`. Options
    /// make a step slow, and from so near, the first one goes nearly all the way.
    pub fn refit(&self, fought: &[Fought], weights: &[f64]) -> Self {
        let is_bare = self.costs.options.iter().all(Vec::is_empty);
        self.fit_weighted(fought, weights, if is_bare { MOST_STEPS } else { 1 })
    }

    fn fit_weighted(&self, fought: &[Fought], weights: &[f64], steps: usize) -> Self {
        // A draw says nothing of which army is worth more, so it only takes weight away.
        let record = |(fought, weight): (&Fought, &f64)| {
            let each = weight * fought.weight / fought.score.battles().max(1) as f64;
            // Outside these bounds, the likelihood of a shut-out would have no peak.
            let decided = (fought.score.battles() - fought.score.draws) as f64;
            let [won, lost, _] = fought.score.adjusted_counts();
            WonLost {
                won: won.clamp(0.0, decided) * each,
                lost: lost.clamp(0.0, decided) * each,
            }
        };
        // Fitting logarithms keeps the costs and the steepness positive. An option's is that of the
        // factor by which it multiplies its troop's cost.
        let Costs { troops, options } = &self.costs;
        let factors = (troops.iter().zip(options))
            .flat_map(|(troop, options)| options.iter().map(move |option| 1.0 + option / troop));
        let start = troops
            .iter()
            .copied()
            .chain(factors)
            .chain([self.steepness]);
        let start = Vec::from_iter(start.map(libm::log));
        let mut ridges = vec![RIDGE; start.len()];
        ridges[troops.len()..start.len() - 1].fill(OPTION_RIDGE);
        let places = self.costs.refilled(0..);
        let logs = Problem {
            records: &fought.iter().zip(weights).map(record).collect::<Vec<_>>(),
            log_odds: |index: usize, logs: &[f64], gradient: &mut Gradient| {
                log_odds(&fought[index].armies, &places, logs, gradient)
            },
            start: &start,
            ridges: &ridges,
        }
        .solve(steps);
        let mut costs = self.costs.refilled(logs.iter().copied().map(libm::exp));
        for (troop, factors) in costs.troops.iter().zip(&mut costs.options) {
            factors
                .iter_mut()
                .for_each(|factor| *factor = troop * (*factor - 1.0));
        }
        Self {
            costs,
            steepness: libm::exp(logs[logs.len() - 1]),
        }
    }
}

/// `places` says where `logs` has each troop and option. The last is that of the steepness.
fn log_odds(
    armies: &PerSide<Army>,
    places: &Costs<usize>,
    logs: &[f64],
    gradient: &mut Gradient,
) -> f64 {
    let last = logs.len() - 1;
    let mut log_odds = 0.0;
    for (army, sign) in armies.0.iter().zip([1.0, -1.0]) {
        let (first, steepness, mut points) = (gradient.len(), sign * libm::exp(logs[last]), 0.0);
        for &(kit, count) in &army.0 {
            let bare = count as f64 * libm::exp(logs[kit.troop]);
            let mut spent = bare;
            for place in kit.taken().map(|option| places.options[kit.troop][option]) {
                let with_it = bare * libm::exp(logs[place]);
                gradient.push((place, with_it));
                spent += with_it - bare;
            }
            let spent = spent.max(LEAST_WORTH * bare);
            gradient.push((kit.troop, spent));
            points += spent;
        }
        for (_, spent) in &mut gradient[first..] {
            *spent *= steepness / points;
        }
        log_odds += steepness * libm::log(points);
    }
    gradient.push((last, log_odds));
    log_odds
}
