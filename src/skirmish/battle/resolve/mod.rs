//! Carrying out what the players choose, with dice. Each file is one topic of the rules.

mod activation;
mod deployment;
mod equipment;
mod explain;
mod luck;
mod melee;
mod morale;
mod movement;
mod revival;
mod shooting;
mod turns;
mod victory;
mod wounds;

pub use luck::{USUAL_WEIGHTS, weigh_lives};
