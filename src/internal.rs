//! Ways in for the benchmarks, the fuzz targets and the web page. None of this is covered by the
//! promise of a stable API.

pub mod fuzz;
pub mod page;

#[cfg(feature = "cli")]
pub use crate::bench::workloads;
