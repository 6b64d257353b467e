//! The engine against what is known independently of it.

mod audit;
mod charging;
mod doctrines;
mod invariants;
mod missions;
mod moving;
mod player;
mod random;
mod shooting;
mod tactics;
mod traits;
mod trial;
mod turns;
mod umpire;
