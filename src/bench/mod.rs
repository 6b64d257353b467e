//! Measures this machine.
//!
//! Times vary with whatever else a machine is doing, so every figure comes from several short
//! rounds, and what is compared is timed side by side within each round.

mod report;
pub mod workloads;

use std::hint::black_box;
use std::num::NonZeroUsize;
use std::sync::Arc;
use std::time::{Duration, Instant};

use rand::RngExt;
use rand_pcg::Pcg64Mcg;

use crate::dice::Seed;
use crate::engine::{BattleId, Game};
use crate::error::Result;
use crate::luck::Ledger;
use crate::runner::{Batch, Runner, Score};
use crate::scenario::{Scenario, Setup};
use crate::side::Side;
use crate::stats::{Z95, median};
use crate::study::estimates::win_rate;
use crate::study::sampling::{Effort, USUAL_GAIN};

/// About as many dice as the benchmark battle rolls.
const FLOOR_DICE: usize = 300;
/// The margin of a win rate whose time is given.
const PRECISION: f64 = 0.001;
const ROUNDS: usize = 32;
const ROUND: Duration = Duration::from_millis(30);
const SCALING_ROUNDS: usize = 5;
/// Long enough on one thread for a run's start-up to be lost in it.
const SCALING_ROUND: Duration = Duration::from_millis(600);

/// The dice floor: the least that any simulator of the benchmark battle could do.
pub fn dice_floor(rng: &mut Pcg64Mcg) -> u32 {
    (0..FLOOR_DICE).map(|_| rng.random_range(1..=6_u32)).sum()
}

/// One thread's speed. Times are in seconds.
#[derive(Clone, Copy, Debug)]
pub struct Speed {
    pub adjusted: ToPrecision,
    pub counted: ToPrecision,
    pub floor: f64,
    pub battle: f64,
    /// A battle's cost in dice floors.
    pub floors: f64,
    /// In an average battle.
    pub activations: f64,
    /// For all the layouts.
    pub set_up: f64,
    pub layouts: usize,
}

/// What it takes to know the first side's win rate to within [`PRECISION`], set-up included.
#[derive(Clone, Copy, Debug, serde::Serialize)]
pub struct ToPrecision {
    pub seconds: f64,
    pub battles: u64,
}

impl ToPrecision {
    /// Foretold from the margin of a `score`, and the times of a `battle` and the `set_up`.
    fn new(score: &Score, battle: f64, set_up: f64) -> Self {
        let excess = win_rate(score, Side::First).margin() / PRECISION;
        // Even a certain result takes this many for its interval to shrink so far.
        let fewest = Z95 * Z95 / PRECISION;
        let battles = (score.battles() as f64 * excess * excess)
            .max(fewest)
            .ceil();
        Self {
            battles: battles as u64,
            seconds: set_up + battles * battle,
        }
    }
}

/// A whole run's speed on some threads, set-up included.
#[derive(Clone, Copy, Debug, serde::Serialize)]
pub struct Scaling {
    pub threads: usize,
    pub battles_per_second: f64,
    pub speedup: f64,
}

pub struct Bench<'a> {
    pub scenario: &'a Scenario,
    pub seed: Seed,
    /// Its threads are the most to try, and its interruption stops the measuring.
    pub runner: &'a Runner,
}

impl Bench<'_> {
    pub fn speed(&self) -> Result<Speed> {
        match &self.scenario.setup {
            Setup::Skirmish(game) => self.speed_of(game),
            Setup::Arena(game) => self.speed_of(game),
        }
    }

    fn setup(&self) -> [Arc<Setup>; 1] {
        [Arc::new(self.scenario.setup.clone())]
    }

    /// The ledger that a run to [`PRECISION`] would keep, and the seconds that its pilot takes.
    fn pilot(&self) -> (Ledger, f64) {
        let runner = self.runner.beside(NonZeroUsize::new(1));
        let battles = Effort::Precision(PRECISION).battles() / USUAL_GAIN;
        let start = Instant::now();
        let weights = runner.pilots(&self.setup(), self.seed, battles);
        (Ledger::new(weights[0]), start.elapsed().as_secs_f64())
    }

    fn speed_of(&self, game: &impl Game) -> Result<Speed> {
        let mut rng = Pcg64Mcg::new(1);
        let (mut set_ups, mut floors, mut battles) = (Vec::new(), Vec::new(), Vec::new());
        let (mut fought, mut activations) = (0, 0);
        let mut score = Score::default();
        let mut adjusted_battles = Vec::new();
        let (mut ledger, pilot_time) = self.pilot();
        let (layouts, stop) = (game.layouts(), self.runner.stop());
        for round in 0..ROUNDS {
            self.runner.carry_on()?;
            let start = Instant::now();
            let ground = game.ground(round % layouts);
            game.finish_ground(&ground);
            set_ups.push(start.elapsed().as_secs_f64());

            floors.push(time_each(ROUND / 3, |times| {
                times.for_each(|_| _ = black_box(dice_floor(&mut rng)))
            }));
            let id = |n: u64| BattleId {
                seed: self.seed,
                index: (round as u64) << 32 | n,
            };
            battles.push(time_each(ROUND, |times| {
                game.fight(
                    &ground,
                    &mut times.map(id),
                    None,
                    None,
                    stop,
                    &mut |outcome| {
                        fought += 1;
                        activations += u64::from(outcome.activations);
                    },
                );
            }));

            adjusted_battles.push(time_each(ROUND, |times| {
                // Other battles than the last, whose branches the processor has just seen.
                let mut ids = times.map(|n| id(1 << 31 | n));
                let mut record = |outcome| score.record_with_luck(&outcome);
                game.fight(
                    &ground,
                    &mut ids,
                    None,
                    Some(&mut ledger),
                    stop,
                    &mut record,
                );
            }));
        }
        let set_up = median(&set_ups) * layouts as f64;
        Ok(Speed {
            adjusted: ToPrecision::new(&score, median(&adjusted_battles), set_up + pilot_time),
            counted: ToPrecision::new(&score.counted(), median(&battles), set_up),
            floors: median(
                &battles
                    .iter()
                    .zip(&floors)
                    .map(|(battle, floor)| battle / floor)
                    .collect::<Vec<_>>(),
            ),
            floor: median(&floors),
            battle: median(&battles),
            activations: activations as f64 / f64::from(fought),
            set_up,
            layouts,
        })
    }

    /// For 1, 2, 4 and so on threads, up to all of them.
    pub fn scaling(&self, speed: &Speed) -> Result<Vec<Scaling>> {
        let most = self.runner.threads();
        let counts = std::iter::successors(Some(1), |&threads| {
            (threads < most).then(|| most.min(2 * threads))
        });
        let runners =
            Vec::from_iter(counts.map(|threads| self.runner.beside(NonZeroUsize::new(threads))));
        let seconds = SCALING_ROUND.as_secs_f64() * (most as f64 / 4.0).max(1.0);
        let battles = ((seconds / speed.battle) as u64).max(most as u64);
        let mut rates = vec![Vec::new(); runners.len()];
        for _ in 0..SCALING_ROUNDS {
            for (runner, rates) in runners.iter().zip(&mut rates) {
                self.runner.carry_on()?;
                let start = Instant::now();
                runner.paired(&self.setup(), &Batch::new(self.seed, 0..battles), &[]);
                rates.push(battles as f64 / start.elapsed().as_secs_f64());
            }
        }
        self.runner.carry_on()?;
        let scaling = runners.iter().zip(&rates).map(|(runner, own)| Scaling {
            threads: runner.threads(),
            battles_per_second: median(own),
            speedup: median(
                &own.iter()
                    .zip(&rates[0])
                    .map(|(own, single)| own / single)
                    .collect::<Vec<_>>(),
            ),
        });
        Ok(scaling.collect())
    }
}

/// Gives `work` numbers to do until about `budget` has passed, and says how many seconds each took.
fn time_each(budget: Duration, work: impl FnOnce(&mut dyn Iterator<Item = u64>)) -> f64 {
    let (start, mut done) = (Instant::now(), 0_u64);
    // The clock is read ever more rarely, so that reading it costs nothing.
    let mut next_look = 1;
    work(&mut std::iter::from_fn(|| {
        if done == next_look {
            if start.elapsed() > budget {
                return None;
            }
            next_look += done / 8 + 1;
        }
        done += 1;
        Some(done - 1)
    }));
    start.elapsed().as_secs_f64() / done as f64
}
