//! Studies.

pub mod sampling;
