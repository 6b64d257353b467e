//! Measures this machine.
//!
//! Times vary with whatever else a machine is doing, so every figure comes from several short
//! rounds, and what is compared is timed side by side within each round.

mod report;
pub mod workloads;

use std::hint::black_box;
use std::num::NonZeroUsize;
use std::time::{Duration, Instant};

use rand::RngExt;
use rand_pcg::Pcg64Mcg;

use crate::dice::Seed;
use crate::engine::{BattleId, Game};
use crate::error::Result;
use crate::runner::Runner;
use crate::scenario::{Scenario, Setup};
use crate::stats::median;

/// About as many dice as the benchmark battle rolls.
const FLOOR_DICE: usize = 300;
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

/// A whole run's speed on some threads, set-up included.
#[derive(Clone, Copy, Debug)]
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

    fn speed_of(&self, game: &impl Game) -> Result<Speed> {
        let mut rng = Pcg64Mcg::new(1);
        let (mut set_ups, mut floors, mut battles) = (Vec::new(), Vec::new(), Vec::new());
        let (mut fought, mut activations) = (0, 0);
        let layouts = game.layouts();
        for round in 0..ROUNDS {
            self.runner.carry_on()?;
            let start = Instant::now();
            let ground = game.ground(round % layouts);
            game.finish_ground(&ground);
            set_ups.push(start.elapsed().as_secs_f64());

            floors.push(time_each(ROUND / 3, |times| {
                times.for_each(|_| _ = black_box(dice_floor(&mut rng)))
            }));
            battles.push(time_each(ROUND, |times| {
                let index = |n: u64| (round as u64) << 32 | n;
                let mut ids = times.map(|n| BattleId {
                    seed: self.seed,
                    index: index(n),
                });
                game.fight(
                    &ground,
                    &mut ids,
                    None,
                    None,
                    self.runner.stop(),
                    &mut |outcome| {
                        fought += 1;
                        activations += u64::from(outcome.activations);
                    },
                );
            }));
        }
        Ok(Speed {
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
            set_up: median(&set_ups) * layouts as f64,
            layouts,
        })
    }

    /// For 1, 2, 4 and so on threads, up to all of them.
    pub fn scaling(&self, speed: &Speed) -> Result<Vec<Scaling>> {
        let most = self.runner.threads();
        let counts = std::iter::successors(Some(1), |&threads| {
            (threads < most).then(|| most.min(2 * threads))
        });
        let runners = counts
            .map(|threads| Runner::new(NonZeroUsize::new(threads)))
            .collect::<Result<Vec<_>>>()?;
        let seconds = SCALING_ROUND.as_secs_f64() * (most as f64 / 4.0).max(1.0);
        let battles = ((seconds / speed.battle) as u64).max(most as u64);
        let mut rates = vec![Vec::new(); runners.len()];
        for _ in 0..SCALING_ROUNDS {
            for (runner, rates) in runners.iter().zip(&mut rates) {
                self.runner.carry_on()?;
                let start = Instant::now();
                Scenario::paired(runner, &[self.scenario], self.seed, 0..battles, &[])?;
                rates.push(battles as f64 / start.elapsed().as_secs_f64());
            }
        }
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
