//! Means, with Student's interval, and the median.

use statrs::distribution::{ContinuousCDF, StudentsT};

use super::{Estimate, Z95};

/// From this many degrees of freedom on, Student's quantile is the normal one to four figures.
const NORMAL_ENOUGH: u64 = 10_000;

/// The mean of a histogram of `(value, times seen)`. With fewer than two observations the spread
/// is unknown, and the interval is the value alone.
pub fn mean(histogram: impl IntoIterator<Item = (u32, u64)>) -> Estimate {
    let weighted: Vec<_> = histogram
        .into_iter()
        .map(|(value, times)| (f64::from(value), times))
        .collect();
    weighted_mean(&weighted).unwrap_or_else(|| {
        let only = weighted.iter().find(|&&(_, times)| times > 0);
        Estimate::exact(only.map_or(0.0, |&(value, _)| value))
    })
}

/// The mean of a few independent samples, such as one rate for each layout. `None` with fewer
/// than two.
pub fn student(samples: impl IntoIterator<Item = f64>) -> Option<Estimate> {
    let weighted: Vec<_> = samples.into_iter().map(|value| (value, 1)).collect();
    weighted_mean(&weighted)
}

fn weighted_mean(samples: &[(f64, u64)]) -> Option<Estimate> {
    let count: u64 = samples.iter().map(|&(_, times)| times).sum();
    let quantile = t95(count.checked_sub(1)?)?;
    let total = |of: &dyn Fn(f64) -> f64| -> f64 {
        samples
            .iter()
            .map(|&(value, times)| of(value) * times as f64)
            .sum()
    };
    let n = count as f64;
    let mean = total(&|value| value) / n;
    let variance = total(&|value| (value - mean) * (value - mean)) / (n - 1.0);
    Some(Estimate::within(mean, quantile * (variance / n).sqrt()))
}

/// Student's quantile that leaves 2.5% in each tail. `None` with no degree of freedom.
fn t95(freedom: u64) -> Option<f64> {
    if freedom >= NORMAL_ENOUGH {
        return Some(Z95);
    }
    let distribution = StudentsT::new(0.0, 1.0, freedom as f64).ok()?;
    Some(distribution.inverse_cdf(0.975))
}

/// The middle value, or the higher of the two in the middle. There must be one.
pub fn median(values: &[f64]) -> f64 {
    let mut sorted = values.to_vec();
    sorted.sort_by(f64::total_cmp);
    sorted[sorted.len() / 2]
}
