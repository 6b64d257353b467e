//! Estimates and their 95% intervals, as pure functions of counts.

pub mod balance;
mod contrast;
mod estimate;
mod mean;
mod rate;
mod score;
mod stopping;
mod tally;

pub use contrast::{Contrast, FEWEST_TO_ADJUST};
pub use estimate::{Estimate, Estimator, Z95};
pub use mean::{mean, median, student};
pub use rate::{independent_difference, paired_difference, wilson};
pub use score::{Ending, Joint, Score};
pub use stopping::Checkpoints;
pub use tally::{Histogram, Tally};

#[cfg(test)]
mod tests;
