//! Ways in for the benchmarks, the fuzz targets, the web page and the fit of skilled play. None of this is covered by the
//! promise of a stable API.

pub mod fuzz;
pub mod page;
pub mod self_play;

/// The catalogues, for tests that name a message by its id.
pub mod text {
    pub use crate::text::{Argument, message, says};
}

#[cfg(feature = "cli")]
pub use crate::bench::workloads;
