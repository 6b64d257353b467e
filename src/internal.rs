//! Ways in for the benchmarks and fuzz targets. None of this is covered by the promise of a stable API.

pub mod fuzz;

#[cfg(feature = "cli")]
pub use crate::bench::workloads;
