//! Fits any smooth model of the log-odds of winning, by damped Gauss-Newton steps.

pub const MOST_STEPS: usize = 200;
/// A step shorter than this ends the fit. Parameters are logarithms, so it is a relative error.
const SETTLED: f64 = 1e-6;
/// No parameter moves further in one step, which keeps a poor start from overflowing.
const LONGEST_STEP: f64 = 1.0;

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
    /// The prior's mean, where the search starts.
    pub start: &'a [f64],
    /// For each parameter, one over the prior's variance.
    pub ridges: &'a [f64],
}

impl<F: Fn(usize, &[f64], &mut Gradient) -> f64> Problem<'_, F> {
    /// The most likely parameters, or as near to them as so many steps come.
    pub fn solve(&self, most_steps: usize) -> Vec<f64> {
        let mut at = self.evaluate(self.start.to_vec());
        for _ in 0..most_steps {
            let step = solve_symmetric(&at.curvature, &at.descent);
            let longest = step.iter().fold(0.0, |most, x| x.abs().max(most));
            let mut scale = (LONGEST_STEP / longest).min(1.0);
            at = loop {
                if scale * longest < SETTLED {
                    return at.parameters;
                }
                let moved = at.parameters.iter().zip(&step).map(|(x, d)| x + scale * d);
                let next = self.evaluate(moved.collect());
                if next.loss < at.loss {
                    break next;
                }
                scale /= 2.0;
            };
        }
        at.parameters
    }

    fn evaluate(&self, parameters: Vec<f64>) -> Point {
        let size = parameters.len();
        let (mut loss, mut descent) = (0.0, vec![0.0; size]);
        let mut curvature = vec![vec![0.0; size]; size];
        for (i, (value, mean)) in parameters.iter().zip(self.start).enumerate() {
            loss += self.ridges[i] * (value - mean).powi(2) / 2.0;
            descent[i] = self.ridges[i] * (mean - value);
            curvature[i][i] = self.ridges[i];
        }
        let mut gradient = Gradient::new();
        for (index, &WonLost { won, lost }) in self.records.iter().enumerate() {
            let weight = won + lost;
            if weight == 0.0 {
                continue;
            }
            gradient.clear();
            let log_odds = (self.log_odds)(index, &parameters, &mut gradient);
            let chance = logistic(log_odds);
            loss += weight * softplus(log_odds) - won * log_odds;
            for &(i, slope) in &gradient {
                descent[i] += (won - weight * chance) * slope;
                for &(j, other) in &gradient {
                    curvature[i][j] += weight * chance * (1.0 - chance) * slope * other;
                }
            }
        }
        Point {
            parameters,
            loss,
            descent,
            curvature,
        }
    }
}

/// The loss at some parameters, with its negative gradient and Fisher information.
struct Point {
    parameters: Vec<f64>,
    loss: f64,
    descent: Vec<f64>,
    curvature: Vec<Vec<f64>>,
}

/// Solves `matrix · x = right` for a positive definite matrix, which needs no pivoting.
fn solve_symmetric(matrix: &[Vec<f64>], right: &[f64]) -> Vec<f64> {
    let (mut rows, mut x) = (matrix.to_vec(), right.to_vec());
    for k in 0..x.len() {
        let (above, below) = rows.split_at_mut(k + 1);
        let pivot = &above[k];
        for (offset, row) in below.iter_mut().enumerate() {
            let factor = row[k] / pivot[k];
            let cells = row[k..].iter_mut().zip(&pivot[k..]);
            cells.for_each(|(cell, pivot)| *cell -= factor * pivot);
            x[k + 1 + offset] -= factor * x[k];
        }
    }
    for k in (0..x.len()).rev() {
        let known: f64 = (k + 1..x.len()).map(|j| rows[k][j] * x[j]).sum();
        x[k] = (x[k] - known) / rows[k][k];
    }
    x
}
