//! Bradley-Terry ratings: one number a troop, whose differences are log-odds of winning.

use super::Duels;
use super::logistic::{Gradient, MOST_STEPS, Problem, WonLost, logistic};

/// A normal prior with a standard deviation of 10 in log-odds, set against one observation for
/// each pairing. It leaves ordinary ratings alone and keeps those of shut-outs finite.
const RIDGE: f64 = 0.01;

/// Ratings average 0. A lead of 1 predicts a score of 73%.
#[derive(Clone, Debug)]
pub struct Ratings(pub Vec<f64>);

impl Ratings {
    pub fn fit(duels: &Duels) -> Self {
        let pairs: Vec<_> = Duels::pairs(duels.troops()).collect();
        let record = |&(a, b): &(usize, usize)| WonLost {
            won: duels.score(a, b).value,
            lost: duels.score(b, a).value,
        };
        let problem = Problem {
            records: &pairs.iter().map(record).collect::<Vec<_>>(),
            log_odds: |index: usize, ratings: &[f64], gradient: &mut Gradient| {
                let (a, b) = pairs[index];
                gradient.extend([(a, 1.0), (b, -1.0)]);
                ratings[a] - ratings[b]
            },
            prior: &vec![0.0; duels.troops()],
            ridges: &vec![RIDGE; duels.troops()],
        };
        Self(problem.solve(problem.prior, MOST_STEPS))
    }

    /// The score of `a` against `b` that the ratings predict.
    pub fn expected(&self, a: usize, b: usize) -> f64 {
        logistic(self.0[a] - self.0[b])
    }
}
