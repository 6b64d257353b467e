//! The one way to fight battles. A study lists some [`Series`] of them, the schedule cuts those
//! into [`Order`]s, and [`Workers`] carry each out and hand back what was [`Done`].
//!
//! Results are added up as integers, so neither the cut nor who does what, and when, changes them.

mod layouts;
mod order;
mod paired;
mod pilots;
mod queues;
mod remote;
mod schedule;
mod threads;
mod worker;

use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::engine::Stop;
use crate::error::{Error, Result};
pub use crate::stats::{Histogram, Joint, Score, Tally};
pub use layouts::{FEWEST_SEARCHED, searched_layouts};
pub use order::{Done, Order, Task};
pub use paired::{Batch, Paired};
pub use remote::{Link, Remote};
pub use schedule::Series;
use threads::Threads;
pub use worker::Worker;

pub type Orders<'a> = &'a mut (dyn Iterator<Item = Order> + Send);
pub type Receive<'a> = &'a mut (dyn FnMut(&Order, Done) + Send);

/// Whoever carries orders out, each by way of a [`Worker`].
pub trait Workers: Send + Sync {
    /// How many orders they can carry out at once.
    fn count(&self) -> usize;

    /// Gives `receive` the result of every order, in any order, and then returns.
    fn carry_out(&self, orders: Orders<'_>, stop: &Stop, receive: Receive<'_>);

    /// Passes on to `stop` a request that has come by way of the workers.
    fn listen(&self, _stop: &Stop) {}
}

/// Watches the work go by.
pub trait Progress: Send + Sync {
    /// The study now expects to fight this many battles in all, those done included.
    fn expect(&self, battles: u64);
    /// The battles about to be fought have up to this many figures.
    fn size(&self, _figures: usize) {}
    fn advance(&self, battles: u64);
    /// How the batch in hand stands, if it is of one scenario.
    fn score(&self, _score: &Score) {}
    /// Before any battle: `done` of `total` variants have been set up.
    fn prepare(&self, _done: usize, _total: usize) {}
}

/// No progress display.
impl Progress for () {
    fn expect(&self, _: u64) {}
    fn advance(&self, _: u64) {}
}

/// Some workers, with a progress display and a way to stop them.
///
/// Once stopped, every method returns promptly with what was finished.
pub struct Runner {
    workers: Box<dyn Workers>,
    progress: Arc<dyn Progress>,
    stop: Arc<Stop>,
    /// The battles of a study's finished parts.
    earlier: AtomicU64,
}

impl Runner {
    /// So many threads. `None` uses every core.
    pub fn new(threads: Option<NonZeroUsize>) -> Self {
        Self::of(Threads::new(threads))
    }

    pub fn of(workers: impl Workers + 'static) -> Self {
        Self {
            workers: Box::new(workers),
            progress: Arc::new(()),
            stop: Arc::default(),
            earlier: AtomicU64::new(0),
        }
    }

    /// Another runner with so many threads, which stops when this one does.
    #[cfg(feature = "cli")]
    pub fn beside(&self, threads: Option<NonZeroUsize>) -> Self {
        Self::new(threads).with_stop(self.stop.clone())
    }

    pub fn with_progress(self, progress: Arc<dyn Progress>) -> Self {
        Self { progress, ..self }
    }

    /// A request to `stop` interrupts the work.
    pub fn with_stop(self, stop: Arc<Stop>) -> Self {
        Self { stop, ..self }
    }

    pub fn threads(&self) -> usize {
        self.workers.count()
    }

    pub fn interrupted(&self) -> bool {
        self.workers.listen(&self.stop);
        self.stop.is_requested()
    }

    /// An error once it is interrupted, for work that has nothing partial to give.
    pub fn carry_on(&self) -> Result<()> {
        (!self.interrupted())
            .then_some(())
            .ok_or_else(Error::interrupted)
    }

    pub fn stop(&self) -> &Stop {
        &self.stop
    }

    /// Tells the progress display how many battles the whole study will take.
    pub fn expect(&self, battles: u64) {
        self.progress
            .expect(battles.saturating_add(self.earlier.load(Relaxed)));
    }

    /// Ends a part of a study that took so many battles. The next part expects only its own.
    pub fn end_part(&self, battles: u64) {
        self.earlier.fetch_add(battles, Relaxed);
    }

    /// Tells the progress display that `done` of `total` variants have been set up. Fails if
    /// interrupted.
    pub fn prepare(&self, done: usize, total: usize) -> Result<()> {
        self.progress.prepare(done, total);
        self.carry_on()
    }

    /// Fights every series, and gives `receive` each order with its result, in no set order.
    pub fn fight(&self, series: &[Series], receive: impl FnMut(&Order, Done) + Send) {
        self.fight_amended(series, |_| {}, receive);
    }

    /// The same, after `amend` has finished each order. The battles that it takes out count as done.
    pub fn fight_amended(
        &self,
        series: &[Series],
        amend: impl Fn(&mut Order) + Sync,
        mut receive: impl FnMut(&Order, Done) + Send,
    ) {
        let largest = series.iter().map(|one| one.setup.size()).max();
        self.progress.size(largest.unwrap_or(0));
        let amended = |mut order: Order| {
            let planned = order.battles.len();
            amend(&mut order);
            self.advance((planned - order.battles.len()) as u64);
            (!order.battles.is_empty()).then_some(order)
        };
        let mut orders = schedule::orders(series, self.threads())
            .take_while(|_| !self.interrupted())
            .filter_map(amended);
        self.workers
            .carry_out(&mut orders, &self.stop, &mut |order, done| {
                let battles = done.battles();
                receive(order, done);
                self.advance(battles);
            });
    }

    fn advance(&self, battles: u64) {
        if battles > 0 {
            self.progress.advance(battles);
        }
    }
}

// A thread's panic reaches the caller when it is joined, so poisoning has nothing to add.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
