//! Fans battles across the cores and adds up their outcomes.
//!
//! Work goes one layout at a time, so that only one layout's tables are in memory and every
//! thread and variant reads the same ones.

mod pilots;
mod schedule;
#[cfg_attr(not(feature = "threads"), path = "single.rs")]
mod threads;

use std::num::NonZeroUsize;
use std::ops::Range;
use std::sync::atomic::{AtomicI32, AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::dice::Seed;
use crate::engine::{BattleId, Game, Merge, Outcome, Stop};
use crate::error::{Error, Result};
use crate::stats::Ending;
pub use crate::stats::{Histogram, Joint, Score, Tally};
pub use pilots::{Pilots, pooled_pilot};
use schedule::{Share, Step, passes, rounds};

/// A long run comes back to every layout this often, so that an interrupted one is still spread
/// over them all. It also bounds the memory that paired outcomes take.
const PASS: u64 = 1 << 21;
/// The most outcomes, of all variants together, that one pass keeps for pairing: 48 MB.
const PAIRED_OUTCOMES: u64 = 12_000_000;
/// The most battles that a thread takes at once.
const CHUNK: usize = 256;
/// Variants on different tables each fight this many battles before any fights more, so that an
/// interrupted study has something to say of them all.
const FIRST_LOOK: usize = 2048;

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

/// Some battles to fight.
#[derive(Clone)]
pub struct Batch<'a> {
    pub seed: Seed,
    pub battles: Range<u64>,
    /// With none, no ledger of luck is kept.
    pub pilots: Option<&'a Pilots>,
    /// Rough work keeps to the first few, since setting one up takes as long as hundreds of battles.
    pub most_layouts: usize,
}

impl Batch<'_> {
    /// Counted, and on all layouts.
    pub fn new(seed: Seed, battles: Range<u64>) -> Self {
        Self {
            seed,
            battles,
            pilots: None,
            most_layouts: usize::MAX,
        }
    }
}

/// Several variants fought on the same battles.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Paired {
    /// One for each variant.
    pub tallies: Vec<Tally>,
    /// One for each pair that was asked for.
    pub joints: Vec<Joint>,
}

impl Merge for Paired {
    fn merge(&mut self, other: &Self) {
        self.tallies.merge(&other.tallies);
        self.joints.merge(&other.joints);
    }
}

/// A pool of threads, with a progress display and a way to stop it.
///
/// Once stopped, every method returns promptly with what was finished.
pub struct Runner {
    pool: threads::Pool,
    progress: Arc<dyn Progress>,
    stop: Arc<Stop>,
    /// The battles of a study's finished parts.
    earlier: AtomicU64,
}

impl Runner {
    /// `None` uses every core.
    pub fn new(threads: Option<NonZeroUsize>) -> Result<Self> {
        Ok(Self {
            pool: threads::pool(threads)?,
            progress: Arc::new(()),
            stop: Arc::default(),
            earlier: AtomicU64::new(0),
        })
    }

    pub fn with_progress(self, progress: Arc<dyn Progress>) -> Self {
        Self { progress, ..self }
    }

    /// A request to `stop` interrupts the work.
    pub fn with_stop(self, stop: Arc<Stop>) -> Self {
        Self { stop, ..self }
    }

    pub fn threads(&self) -> usize {
        self.pool.current_num_threads()
    }

    pub fn interrupted(&self) -> bool {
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

    /// Fights one scenario, with the game's own counts.
    pub fn run<G: Game>(&self, game: &G, batch: &Batch) -> (Tally, G::Detail) {
        self.progress.size(game.size());
        let total = Mutex::new((Tally::new(game.layouts()), game.empty_detail()));
        self.spread(
            batch.battles.clone(),
            game.layouts().min(batch.most_layouts),
            1,
            |layout| game.ground(layout),
            |layout, ground, _, chunk| {
                let mut detail = game.empty_detail();
                let outcomes = self.fight((0, game), ground, batch, chunk, Some(&mut detail));
                if self.interrupted() {
                    return;
                }
                let (tally, all) = &mut *lock(&total);
                outcomes
                    .iter()
                    .for_each(|(_, outcome)| tally.record(layout, outcome));
                all.merge(&detail);
                self.progress.score(&tally.score);
            },
        );
        into_inner(total)
    }

    /// Fights every variant on the same battles, and cross-tabulates the `pairs` of them.
    pub fn paired<G: Game>(&self, games: &[&G], batch: &Batch, pairs: &[(usize, usize)]) -> Paired {
        let tallies: Vec<_> = games
            .iter()
            .map(|game| Mutex::new(Tally::new(game.layouts())))
            .collect();
        let mut joints = vec![Joint::default(); pairs.len()];
        let groups = by_ground(games);
        let largest = games.iter().map(|game| game.size()).max();
        self.progress.size(largest.unwrap_or(0));
        let pass_size = (PAIRED_OUTCOMES / games.len().max(1) as u64).clamp(1, PASS);
        for pass in passes(batch.battles.clone(), pass_size).take_while(|_| !self.interrupted()) {
            let row = || {
                pass.clone()
                    .map(|_| AtomicI32::new(Ending::UNFOUGHT.0))
                    .collect::<Vec<_>>()
            };
            let results: Vec<_> = games.iter().map(|_| row()).collect();
            let layouts: Vec<usize> = (groups.iter())
                .map(|group| games[group[0]].layouts().min(batch.most_layouts))
                .collect();
            self.work_through(
                rounds(&pass, &layouts, FIRST_LOOK),
                |table| groups[table].len(),
                |step| games[groups[step.table][0]].ground(step.layout()),
                |step, ground, job, chunk| {
                    let variant = groups[step.table][job];
                    let outcomes =
                        self.fight((variant, games[variant]), ground, batch, chunk, None);
                    let mut tally = lock(&tallies[variant]);
                    for (index, outcome) in &outcomes {
                        tally.record(step.layout(), outcome);
                        let Ending(result) = Ending::of(outcome);
                        results[variant][(index - pass.start) as usize].store(result, Relaxed);
                    }
                },
            );
            for (joint, &(a, b)) in joints.iter_mut().zip(pairs) {
                for (a, b) in results[a].iter().zip(&results[b]) {
                    joint.record(Ending(a.load(Relaxed)), Ending(b.load(Relaxed)));
                }
            }
        }
        Paired {
            tallies: tallies.into_iter().map(into_inner).collect(),
            joints,
        }
    }

    /// Calls `work(layout, ground, job, indices)` until each of `jobs` jobs has seen every index
    /// of `samples` once. An index falls on the layout that [`BattleId::layout`] gives it.
    pub fn spread<P: Send + Sync>(
        &self,
        samples: Range<u64>,
        layouts: usize,
        jobs: usize,
        ground: impl Fn(usize) -> P + Sync,
        work: impl Fn(usize, &P, usize, &mut dyn Iterator<Item = u64>) + Sync,
    ) {
        let layouts = [layouts];
        self.work_through(
            passes(samples, PASS).flat_map(|pass| rounds(&pass, &layouts, FIRST_LOOK)),
            |_| jobs,
            |step| ground(step.layout()),
            |step, ground, job, indices| work(step.layout(), ground, job, indices),
        );
    }

    /// Takes the steps in turn, each on all threads, with as many `jobs` as its table has.
    fn work_through<P: Send + Sync>(
        &self,
        steps: impl Iterator<Item = Step> + Send,
        jobs: impl Fn(usize) -> usize + Sync,
        ground: impl Fn(&Step) -> P + Sync,
        work: impl Fn(&Step, &P, usize, &mut dyn Iterator<Item = u64>) + Sync,
    ) {
        let take = |(ground, step): (P, Step)| {
            let (share, jobs) = (&step.share, jobs(step.table));
            // Many chunks a thread, so that none waits long for the last.
            let size = (share.len() * jobs)
                .div_ceil(16 * self.threads())
                .min(CHUNK);
            threads::for_each(share.len().div_ceil(size) * jobs, |unit| {
                self.in_slices(&share.chunk(unit / jobs, size), |indices| {
                    work(&step, &ground, unit % jobs, indices)
                })
            });
        };
        self.pool.install(|| {
            let mut steps = steps
                .take_while(|_| !self.interrupted())
                .map(|step| (ground(&step), step));
            // One thread starts the next ground while the others fight, so that none waits for it.
            let mut next = steps.next();
            while let Some(current) = next {
                next = threads::join(|| take(current), || steps.next()).1;
            }
        });
    }

    /// Gives `work` the battles of a chunk, a short time's worth at a call.
    fn in_slices(&self, chunk: &Share, work: impl Fn(&mut dyn Iterator<Item = u64>)) {
        let mut indices = chunk.indices().peekable();
        while indices.peek().is_some() && !self.interrupted() {
            let (is_due, mut taken) = (threads::timer(), 0);
            work(&mut std::iter::from_fn(|| {
                let go_on = taken == 0 || !(is_due() || self.interrupted());
                indices.next_if(|_| go_on).inspect(|_| taken += 1)
            }));
            self.progress.advance(taken);
        }
    }

    /// Fights some battles, and gives the index and outcome of each that was finished.
    fn fight<G: Game>(
        &self,
        (variant, game): (usize, &G),
        ground: &G::Ground,
        &Batch { seed, pilots, .. }: &Batch,
        chunk: &mut dyn Iterator<Item = u64>,
        detail: Option<&mut G::Detail>,
    ) -> Vec<(u64, Outcome)> {
        let mut ledger = pilots.map(|pilots| pilots.ledger(variant, game, ground, &self.stop));
        let (mut indices, mut outcomes) = (Vec::with_capacity(CHUNK), Vec::with_capacity(CHUNK));
        let mut battles = chunk
            .inspect(|&index| indices.push(index))
            .map(|index| BattleId { seed, index });
        game.fight(
            ground,
            &mut battles,
            detail,
            ledger.as_mut(),
            &self.stop,
            &mut |outcome| outcomes.push(outcome),
        );
        indices.into_iter().zip(outcomes).collect()
    }
}

/// The variants that can share their ground, as lists of indices.
fn by_ground<G: Game>(games: &[&G]) -> Vec<Vec<usize>> {
    let mut groups: Vec<Vec<usize>> = Vec::new();
    for (variant, game) in games.iter().enumerate() {
        match groups
            .iter_mut()
            .find(|group| game.same_ground(games[group[0]]))
        {
            Some(group) => group.push(variant),
            None => groups.push(vec![variant]),
        }
    }
    groups
}

// A worker's panic reaches the caller through rayon, so poisoning has nothing to add.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

fn into_inner<T>(mutex: Mutex<T>) -> T {
    mutex.into_inner().unwrap_or_else(PoisonError::into_inner)
}
