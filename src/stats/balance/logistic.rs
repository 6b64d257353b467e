//! Fits any smooth model of the log-odds of winning, by damped Gauss-Newton steps.
//!
//! A model may have thousands of parameters, of which a match-up touches few. So each step is found
//! by conjugate gradients, and no matrix is ever formed.

use crate::linear;

pub const MOST_STEPS: usize = 200;
/// A step shorter than this ends the fit. Parameters are logarithms, so it is a relative error.
const SETTLED: f64 = 1e-6;
/// No parameter moves further in one step, which keeps a poor start from overflowing.
const LONGEST_STEP: f64 = 1.0;
/// A step is worked out until this share of the gradient is left.
/// The next step makes up the rest.
const STEP_TOLERANCE: f64 = 3e-3;

/// How much a match-up was won and lost. The two need not be whole, or add up to 1.
#[derive(Clone, Copy, Debug)]
pub struct WonLost {
    pub won: f64,
    pub lost: f64,
}

/// The derivatives of one match-up's log-odds, as (parameter, slope). Repeats add up.
pub type Gradient = Vec<(usize, f64)>;

pub fn logistic(log_odds: f64) -> f64 {
    1.0 / (1.0 + libm::exp(-log_odds))
}

/// `ln(1 + e^x)` without overflow.
fn softplus(x: f64) -> f64 {
    x.max(0.0) + libm::log1p(libm::exp(-x.abs()))
}

/// A likelihood to maximise, with a normal prior that keeps every parameter finite.
pub struct Problem<'a, F> {
    pub records: &'a [WonLost],
    /// `(match-up, parameters, gradient to fill)` gives the match-up's log-odds.
    pub log_odds: F,
    /// The prior's mean.
    pub prior: &'a [f64],
    /// For each parameter, one over the prior's variance.
    pub ridges: &'a [f64],
}

impl<F: Fn(usize, &[f64], &mut Gradient) -> f64> Problem<'_, F> {
    /// The most likely parameters, or as near to them as so many steps come from `start`.
    pub fn solve(&self, start: &[f64], most_steps: usize) -> Vec<f64> {
        let mut parameters = start.to_vec();
        for _ in 0..most_steps {
            let here = self.linearised(&parameters);
            let step = here.step(self.ridges);
            let longest = step.iter().fold(0.0, |most, x| x.abs().max(most));
            let mut scale = (LONGEST_STEP / longest).min(1.0);
            parameters = loop {
                if scale * longest < SETTLED {
                    return parameters;
                }
                let moved = parameters.iter().zip(&step).map(|(x, d)| x + scale * d);
                let moved = Vec::from_iter(moved);
                if self.loss(&moved) < here.loss {
                    break moved;
                }
                scale /= 2.0;
            };
        }
        parameters
    }

    /// The negative logarithm of the likelihood and the prior.
    pub fn loss(&self, parameters: &[f64]) -> f64 {
        self.visit(parameters, |_, _, _| {})
    }

    /// Gives the loss, and shows `each` record that has weight, with its log-odds and their gradient.
    fn visit(&self, parameters: &[f64], mut each: impl FnMut(WonLost, f64, &Gradient)) -> f64 {
        let offsets = parameters.iter().zip(self.prior).map(|(x, mean)| x - mean);
        let penalties = offsets.zip(self.ridges).map(|(x, ridge)| ridge * x * x);
        let mut loss = penalties.sum::<f64>() / 2.0;
        let mut gradient = Gradient::new();
        for (index, &record) in self.records.iter().enumerate() {
            let weight = record.won + record.lost;
            if weight > 0.0 {
                gradient.clear();
                let log_odds = (self.log_odds)(index, parameters, &mut gradient);
                loss += weight * softplus(log_odds) - record.won * log_odds;
                each(record, log_odds, &gradient);
            }
        }
        loss
    }

    fn linearised(&self, parameters: &[f64]) -> Linearised {
        let pulls = self.prior.iter().zip(parameters).map(|(mean, x)| mean - x);
        let mut descent = Vec::from_iter(pulls.zip(self.ridges).map(|(x, ridge)| ridge * x));
        let mut slopes = Vec::new();
        let mut ends = vec![0];
        let loss = self.visit(parameters, |record, log_odds, gradient| {
            let weight = record.won + record.lost;
            let chance = logistic(log_odds);
            let root = (weight * chance * (1.0 - chance)).sqrt();
            for &(place, slope) in gradient {
                descent[place] += (record.won - weight * chance) * slope;
                slopes.push((place as u32, (root * slope) as f32));
            }
            ends.push(slopes.len());
        });
        Linearised {
            loss,
            descent,
            slopes,
            ends,
        }
    }
}

/// The loss near some parameters.
struct Linearised {
    loss: f64,
    /// Its negative gradient.
    descent: Vec<f64>,
    /// Each record's gradient, times the root of its information. There may be millions, so they
    /// are kept small.
    slopes: Vec<(u32, f32)>,
    /// Where each record begins in `slopes`, and where the last one ends.
    ends: Vec<usize>,
}

impl Linearised {
    /// The Fisher information times `vector`.
    fn curvature_along(&self, vector: &[f64], ridges: &[f64]) -> Vec<f64> {
        let mut product = Vec::from_iter(vector.iter().zip(ridges).map(|(x, ridge)| x * ridge));
        for ends in self.ends.windows(2) {
            let slopes = &self.slopes[ends[0]..ends[1]];
            let along = sparse_dot(slopes, vector);
            for &(place, slope) in slopes {
                product[place as usize] += along * f64::from(slope);
            }
        }
        product
    }

    /// The step to the least of the loss.
    fn step(&self, ridges: &[f64]) -> Vec<f64> {
        let mut diagonal = ridges.to_vec();
        for &(place, slope) in &self.slopes {
            diagonal[place as usize] += f64::from(slope * slope);
        }
        let times = |vector: &[f64]| self.curvature_along(vector, ridges);
        linear::solve(times, &diagonal, &self.descent, STEP_TOLERANCE)
    }
}

/// Four terms are added up at a time, so that most additions need not wait for the one before.
fn sparse_dot(slopes: &[(u32, f32)], vector: &[f64]) -> f64 {
    let term = |(place, slope): (u32, f32)| vector[place as usize] * f64::from(slope);
    let (fours, rest) = slopes.as_chunks::<4>();
    let sums = fours.iter().map(|four| four.map(term).iter().sum::<f64>());
    sums.chain(rest.iter().copied().map(term)).sum()
}
