//! The engine against what is known independently of it.

pub mod audit;
mod charging;
mod doctrines;
mod invariants;
mod missions;
mod moving;
mod player;
pub mod random;
mod shooting;
mod skilled;
mod tactics;
mod traits;
pub mod trial;
mod turns;
pub mod umpire;
