//! An evolution strategy: the logarithms of the weights climb a slope that is measured by trying
//! random changes and their opposites on the same dice.

use balazos::internal::self_play::{Style, TASKS};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;
use rayon::prelude::*;

/// How many changes are tried for each step.
const TRIALS: u64 = 224;
/// The size of each change, and of a step, in the logarithm of a weight.
const SPREAD: f64 = 0.35;
const STEP: f64 = 0.1;
/// The share of the mean square of a weight's slope that each step keeps.
const MEMORY: f64 = 0.9;
/// No weight goes outside these, however little the battles say of it.
const LEAST: f64 = 0.001;
const MOST: f64 = 30.0;

/// A style as numbers that can be changed freely.
#[derive(Clone)]
pub struct Weights {
    /// The group and the name of each.
    names: Vec<(String, String)>,
    logs: Vec<f64>,
}

impl Weights {
    pub fn from_table(groups: &toml::Table) -> Self {
        let mut names = Vec::new();
        let mut logs = Vec::new();
        for (group, table) in groups {
            for (name, value) in table.as_table().into_iter().flatten() {
                names.push((group.clone(), name.clone()));
                logs.push(libm::log(
                    value.as_float().expect("a weight has a decimal point"),
                ));
            }
        }
        Self { names, logs }
    }

    /// To three figures.
    pub fn to_table(&self) -> toml::Table {
        let mut groups = toml::Table::new();
        for ((group, name), &log) in self.names.iter().zip(&self.logs) {
            let rounded: f64 = format!("{:.2e}", libm::exp(log))
                .parse()
                .expect("it is a number");
            if let Some(table) = groups
                .entry(group)
                .or_insert(toml::Table::new().into())
                .as_table_mut()
            {
                table.insert(name.clone(), rounded.into());
            }
        }
        groups
    }

    pub fn style(&self) -> Style {
        self.to_table()
            .try_into()
            .expect("the file has every weight of a style, and no other")
    }

    pub fn fingerprint(&self) -> u64 {
        self.logs.iter().sum::<f64>().to_bits()
    }

    fn moved(&self, change: &[f64], times: f64) -> Self {
        let moved = |(log, change): (&f64, &f64)| {
            (log + times * change).clamp(libm::log(LEAST), libm::log(MOST))
        };
        Self {
            names: self.names.clone(),
            logs: self.logs.iter().zip(change).map(moved).collect(),
        }
    }
}

pub struct Climb {
    /// Where it started, and where each step has taken it.
    trail: Vec<Weights>,
    steps: u64,
    /// For each weight, a running mean of the square of its slope.
    squares: Vec<f64>,
    rng: Pcg64Mcg,
}

impl Climb {
    pub fn new(start: Weights, steps: u64, seed: u64) -> Self {
        Self {
            squares: vec![0.0; start.logs.len()],
            trail: vec![start],
            steps,
            rng: Pcg64Mcg::seed_from_u64(seed),
        }
    }

    pub fn present(&self) -> &Weights {
        &self.trail[self.trail.len() - 1]
    }

    pub fn is_done(&self) -> bool {
        self.trail.len() as u64 > self.steps
    }

    /// `trial` draws some battles, and gives the side's task in them and a way to score a style on them.
    pub fn step<F: Fn(&Style) -> f64>(
        &mut self,
        trial: impl Fn(&mut Pcg64Mcg) -> (Option<&'static str>, F) + Sync,
    ) {
        let seeds = Vec::from_iter((0..TRIALS).map(|_| self.rng.random::<u64>()));
        let present = self.present();
        let try_change = |seed: u64| {
            let mut rng = Pcg64Mcg::seed_from_u64(seed);
            let (task, score) = trial(&mut rng);
            let sign = |(group, _): &(String, String)| {
                let is_in_play = Some(&**group) == task || !TASKS.contains(&&**group);
                f64::from(u8::from(is_in_play)) * if rng.random() { 1.0 } else { -1.0 }
            };
            let change = Vec::from_iter(present.names.iter().map(sign));
            let [with, against] =
                [SPREAD, -SPREAD].map(|times| score(&present.moved(&change, times).style()));
            (change, with - against)
        };
        let tried: Vec<_> = seeds.into_par_iter().map(try_change).collect();
        let kept = MEMORY.min(1.0 - 1.0 / self.trail.len() as f64);
        let mut direction = Vec::new();
        for (weight, square) in self.squares.iter_mut().enumerate() {
            let slope: f64 = tried
                .iter()
                .map(|(change, gain)| change[weight] * gain)
                .sum();
            *square = kept * *square + (1.0 - kept) * slope * slope;
            direction.push(slope / square.sqrt().max(f64::MIN_POSITIVE));
        }
        self.trail.push(self.present().moved(&direction, STEP));
    }

    /// The mean of the last third of the way, which has less noise than its end.
    pub fn result(&self) -> Weights {
        let last = &self.trail[2 * self.trail.len() / 3..];
        let mean = |weight: usize| {
            last.iter().map(|each| each.logs[weight]).sum::<f64>() / last.len() as f64
        };
        Weights {
            names: self.present().names.clone(),
            logs: (0..self.squares.len()).map(mean).collect(),
        }
    }
}
