//! The public library.

mod question;
mod scenario;

pub use question::{Answer, Cancel, Question};
pub use scenario::{Odds, Rate, RunOptions, Scenario};
