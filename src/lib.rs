//! A Monte Carlo balance simulator for tabletop skirmish games.
#![allow(dead_code, unused_imports)]

mod arena;
mod bench;
mod cli;
mod dice;
mod engine;
mod error;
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
