//! How work is shared out, in a build that has threads and a clock.

use std::num::NonZeroUsize;
use std::time::{Duration, Instant};

use rayon::prelude::*;
pub use rayon::{ThreadPool as Pool, join};

use crate::error::{Error, Result};

pub fn pool(threads: Option<NonZeroUsize>) -> Result<Pool> {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads.map_or(0, NonZeroUsize::get));
    pool.build().map_err(|error| {
        Error::fault(format!("cannot start the threads: {error}"))
            .help("ask for fewer with --threads")
    })
}

pub fn for_each(units: usize, work: impl Fn(usize) + Send + Sync) {
    (0..units).into_par_iter().with_max_len(1).for_each(work);
}

/// Says when a thread should hand in what it has fought, which is all that an interruption loses.
pub fn timer() -> impl Fn() -> bool {
    let start = Instant::now();
    move || start.elapsed() >= Duration::from_millis(50)
}
