//! A Monte Carlo balance simulator for tabletop skirmish games.
#![allow(dead_code, unused_imports)]

mod arena;
mod cli;
mod dice;
mod engine;
mod error;
mod input;
mod replay;
mod report;
mod runner;
mod scenario;
mod side;
mod skirmish;
mod stats;
mod study;
