//! The statistics of a whole roster: costs from mixed armies, and who beats whom in duels.

mod army;
mod duels;
mod forecast;
mod goals;
mod logistic;
mod nash;
mod ratings;
#[cfg(test)]
mod tests;
mod worth;
#[cfg(test)]
mod worth_tests;

pub use army::{Army, Costs, Kit};
pub use duels::Duels;
pub use forecast::{Forecast, Profile};
pub use goals::{Basket, Compromise, Goal};
pub use nash::{nash_mix, safest_mix};
pub use ratings::Ratings;
pub use worth::{Fought, Worth};

use super::Estimate;
use crate::dice::Dice;

/// How many times a bootstrap refits. With 199, the 5th and the 195th values bound 95%.
const REPLICATES: u64 = 199;
/// The fewest refits from which a 95% interval can be read.
const FEWEST_REPLICATES: u64 = 39;

/// The numbers of a bootstrap's refits, which are as few as will do once it is `interrupted`.
pub fn replicates(interrupted: impl Fn() -> bool) -> impl Iterator<Item = u64> {
    (0..REPLICATES).take_while(move |&n| n < FEWEST_REPLICATES || !interrupted())
}

/// Each of `values` with the middle 95% of its `replicates`, widened if need be to hold it.
pub fn percentile_intervals(values: &[f64], replicates: &[Vec<f64>]) -> Vec<Estimate> {
    let tail = ((replicates.len() + 1) / 40).max(1);
    let interval = |(index, &value): (usize, &f64)| {
        let mut sorted: Vec<f64> = replicates.iter().map(|values| values[index]).collect();
        sorted.sort_by(f64::total_cmp);
        Estimate {
            value,
            low: sorted[tail - 1].min(value),
            high: sorted[sorted.len() - tail].max(value),
        }
    };
    values.iter().enumerate().map(interval).collect()
}

/// A number between 0 and 1, and never either.
pub fn uniform(dice: &mut Dice) -> f64 {
    const STEPS: usize = 1 << 30;
    (dice.below(STEPS) as f64 + 0.5) / STEPS as f64
}
