//! Estimates and their 95% intervals, as pure functions of counts.

pub mod balance;
mod contrast;
mod estimate;
mod mean;
mod rate;
mod stopping;
mod tally;

pub use contrast::Contrast;
pub use estimate::{Estimate, Z95};
pub use mean::{mean, median, student};
pub use rate::{independent_difference, paired_difference, wilson};
pub use stopping::Checkpoints;
pub use tally::{Histogram, Joint, Score, Tally};

#[cfg(test)]
mod tests;
