//! The engine against what is known independently of it.

mod audit;
mod random;
mod umpire;
