//! The workers that a runner has unless it is given others: threads, which share their layouts.

use std::num::NonZeroUsize;
use std::sync::Mutex;

use super::{Orders, Receive, Worker, Workers, lock};
use crate::engine::Stop;

pub struct Threads {
    count: usize,
    /// With one thread, or if the system refuses more, the caller does all the work.
    #[cfg(feature = "threads")]
    pool: Option<rayon::ThreadPool>,
    worker: Worker,
}

impl Threads {
    /// `None` uses every core. A build with no threads has only the caller's.
    pub fn new(count: Option<NonZeroUsize>) -> Self {
        let count = if cfg!(feature = "threads") {
            count.or_else(|| std::thread::available_parallelism().ok())
        } else {
            None
        };
        let count = count.map_or(1, NonZeroUsize::get);
        Self {
            count,
            #[cfg(feature = "threads")]
            pool: (count > 1)
                .then(|| {
                    rayon::ThreadPoolBuilder::new()
                        .num_threads(count)
                        .build()
                        .ok()
                })
                .flatten(),
            worker: Worker::default(),
        }
    }
}

impl Workers for Threads {
    fn count(&self) -> usize {
        self.count
    }

    fn carry_out(&self, orders: Orders<'_>, stop: &Stop, receive: Receive<'_>) {
        let orders = Mutex::new(orders);
        let receive = Mutex::new(receive);
        let next = || lock(&orders).next();
        let work = || {
            while let Some(order) = next() {
                let done = self.worker.carry_out(&order, stop);
                lock(&receive)(&order, done);
            }
        };
        #[cfg(feature = "threads")]
        if let Some(pool) = &self.pool {
            let voice = crate::text::Voice::current();
            pool.broadcast(|_| voice.speak(work));
            return;
        }
        work();
    }
}
