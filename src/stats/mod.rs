//! Estimates and their 95% intervals, as pure functions of counts.

pub mod balance;
mod contrast;
mod estimate;
mod mean;
mod rate;
mod stopping;

pub use contrast::Contrast;
pub use estimate::{Estimate, Z95};
pub use mean::{mean, median, student};
pub use rate::{independent_difference, paired_difference, wilson};
pub use stopping::Checkpoints;

#[cfg(test)]
mod tests;
