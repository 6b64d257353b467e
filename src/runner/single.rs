//! What stands in for `threads.rs` in a build with no threads and no clock.

use crate::error::Result;

pub struct Pool;

impl Pool {
    pub fn current_num_threads(&self) -> usize {
        1
    }

    pub fn install(&self, work: impl FnOnce()) {
        work();
    }
}

pub fn pool(_threads: Option<std::num::NonZeroUsize>) -> Result<Pool> {
    Ok(Pool)
}

pub fn join<A, B>(a: impl FnOnce() -> A, b: impl FnOnce() -> B) -> (A, B) {
    (a(), b())
}

pub fn for_each(units: usize, work: impl Fn(usize)) {
    (0..units).for_each(work);
}

/// Battles are handed in only at the end of their chunk.
pub fn timer() -> impl Fn() -> bool {
    || false
}
