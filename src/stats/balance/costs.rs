//! Costs such that `logit(first side's score) = steepness · ln(its points / the other's)`.

use super::logistic::{Gradient, Problem, WonLost};
use crate::dice::Seed;
use crate::side::PerSide;
use crate::stats::Score;

/// A prior so weak that it only matters for a troop of which the battles say nothing.
const RIDGE: f64 = 1e-3;

/// Some troops, by their place in the roster, each with its number of figures.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Army(pub Vec<(usize, usize)>);

impl Army {
    pub fn of(troop: usize, figures: usize) -> Self {
        Self(vec![(troop, figures)])
    }

    pub fn points(&self, costs: &[f64]) -> f64 {
        let spent = |&(troop, count): &(usize, usize)| count as f64 * costs[troop];
        self.0.iter().map(spent).sum()
    }

    pub fn figures(&self) -> usize {
        self.0.iter().map(|&(_, count)| count).sum()
    }
}

/// Two armies, and how their battles went.
#[derive(Clone, Debug)]
pub struct Fought {
    pub armies: PerSide<Army>,
    pub score: Score,
}

/// Only the ratios of the costs mean anything: the caller sets the scale.
#[derive(Clone, Debug)]
pub struct CostModel {
    pub costs: Vec<f64>,
    /// The log-odds of winning gained for each unit of the log of the ratio of points.
    pub steepness: f64,
}

impl CostModel {
    /// The model that best explains `fought`, searched for from this one.
    pub fn fit(&self, fought: &[Fought]) -> Self {
        self.fit_weighted(fought, &vec![1.0; fought.len()])
    }

    /// The fit to one resample of whole match-ups. Resampling battles would miss the larger
    /// error: no list of costs is right for every army, so the fit depends on which were drawn.
    pub fn refit_resampled(&self, fought: &[Fought], seed: Seed) -> Self {
        let (mut dice, mut weights) = (seed.dice(), vec![0.0; fought.len()]);
        for _ in fought {
            weights[dice.below(fought.len())] += 1.0;
        }
        self.fit_weighted(fought, &weights)
    }

    fn fit_weighted(&self, fought: &[Fought], weights: &[f64]) -> Self {
        // A draw says nothing of which army is worth more, so it only takes weight away.
        let record = |(fought, weight): (&Fought, &f64)| {
            let each = weight / fought.score.battles().max(1) as f64;
            // Outside these bounds, the likelihood of a shut-out would have no peak.
            let decided = (fought.score.battles() - fought.score.draws) as f64;
            let [won, lost, _] = fought.score.adjusted_counts();
            WonLost {
                won: won.clamp(0.0, decided) * each,
                lost: lost.clamp(0.0, decided) * each,
            }
        };
        // Fitting logarithms keeps the costs and the steepness positive.
        let start = self.costs.iter().chain([&self.steepness]).map(|x| x.ln());
        let logs = Problem {
            records: &fought.iter().zip(weights).map(record).collect::<Vec<_>>(),
            log_odds: |index: usize, logs: &[f64], gradient: &mut Gradient| {
                log_odds(&fought[index].armies, logs, gradient)
            },
            start: &start.collect::<Vec<_>>(),
            ridge: RIDGE,
        }
        .solve();
        let troops = self.costs.len();
        Self {
            costs: logs[..troops].iter().map(|log| log.exp()).collect(),
            steepness: logs[troops].exp(),
        }
    }
}

/// `logs` holds the logarithm of each cost, then that of the steepness.
fn log_odds(armies: &PerSide<Army>, logs: &[f64], gradient: &mut Gradient) -> f64 {
    let last = logs.len() - 1;
    let mut log_odds = 0.0;
    for (army, sign) in armies.0.iter().zip([1.0, -1.0]) {
        let (first, steepness) = (gradient.len(), sign * logs[last].exp());
        let spent = |&(troop, count): &(usize, usize)| (troop, count as f64 * logs[troop].exp());
        gradient.extend(army.0.iter().map(spent));
        let points: f64 = gradient[first..].iter().map(|(_, spent)| spent).sum();
        for (_, spent) in &mut gradient[first..] {
            *spent *= steepness / points;
        }
        log_odds += steepness * points.ln();
    }
    gradient.push((last, log_odds));
    log_odds
}
