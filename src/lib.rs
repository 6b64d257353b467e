//! A Monte Carlo balance simulator for the tabletop games 6 Balazos, 60.000 Balazos and Ludi
//! Gladiatorum.
//!
//! A [`Question`] runs any study of the `balazos` command on files in memory, and gives back its
//! text, JSON and report. For the odds of one match as numbers, load a [`Scenario`], run it, and
//! read the [`Odds`]:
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
//!
//! # Features
//!
//! All are on by default. With none, the library uses no thread, clock or file, as WebAssembly
//! needs, and gives the same numbers.
//!
//! | feature | adds |
//! |---|---|
//! | `threads` | battles on every core |
//! | `disk` | files for [`Scenario`] to open and include, besides the built-in ones |
//! | `cli` | the `balazos` program, and both of the above |

// Whatever only the program uses is left to the linker, rather than marked item by item.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

mod arena;
#[cfg(feature = "cli")]
mod bench;
#[cfg(feature = "cli")]
mod cli;
mod command;
mod dice;
mod distinct;
mod engine;
mod error;
mod facade;
mod games;
mod input;
#[doc(hidden)]
pub mod internal;
mod linear;
mod luck;
mod replay;
mod report;
mod runner;
mod scenario;
mod side;
mod skirmish;
mod stats;
mod study;
mod text;

#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::main as cli_main;
pub use error::{Error, ErrorKind, Result};
pub use facade::{Answer, Cancel, Odds, Question, Rate, RunOptions, Scenario};
pub use side::Side;
pub use text::Language;
