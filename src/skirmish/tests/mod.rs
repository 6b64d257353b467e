//! The engine against what is known independently of it.

mod audit;
mod charging;
mod doctrines;
mod moving;
mod player;
mod random;
mod shooting;
mod trial;
mod turns;
mod umpire;
