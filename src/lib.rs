//! A Monte Carlo balance simulator for the tabletop games 6 Balazos, 60.000 Balazos and Ludi
//! Gladiatorum.
//!
//! The studies and reports belong to the `balazos` command. The library is the small part that a
//! program needs: load a [`Scenario`], run it, and read the [`Odds`].
//!
//! ```
//! use balazos::{RunOptions, Scenario, Side};
//!
//! let scenario = Scenario::from_forces("5 marines", "20 cultists")?.with("table.terrain=open")?;
//! let mut options = RunOptions::default();
//! options.battles = Some(2_000);
//!
//! let wins = scenario.run(&options)?.wins(Side::First);
//! println!("the marines win {:.1}% of battles", 100.0 * wins.value);
//!
//! let outnumbered = scenario.with("side.2.cultist.count=40")?.run(&options)?;
//! assert!(outnumbered.wins(Side::First).ci_high < wins.ci_low);
//! # Ok::<(), balazos::Error>(())
//! ```

mod arena;
mod bench;
mod cli;
mod dice;
mod engine;
mod error;
mod facade;
mod games;
mod input;
#[doc(hidden)]
pub mod internal;
mod replay;
mod report;
mod runner;
mod scenario;
mod side;
mod skirmish;
mod stats;
mod study;

#[doc(hidden)]
pub use cli::main as cli_main;
pub use error::{Error, ErrorKind, Result};
pub use facade::{Odds, Rate, RunOptions, Scenario};
pub use side::Side;
