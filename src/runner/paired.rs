//! The same battles of one match, or of several variants of it.

use std::ops::Range;
use std::sync::Arc;

use super::schedule::{PASS, passes};
use super::{Runner, Series, Task};
use crate::dice::Seed;
use crate::engine::{Merge, Outcome};
use crate::luck::Weights;
use crate::scenario::{Detail, Setup};
use crate::stats::{Ending, Joint, Tally};

/// The most outcomes, of all variants together, that one pass keeps for pairing: 48 MB.
const PAIRED_OUTCOMES: u64 = 12_000_000;

/// Some battles for each variant to fight.
#[derive(Clone)]
pub struct Batch<'a> {
    pub seed: Seed,
    pub battles: Range<u64>,
    /// One for each variant. With none, no ledger of luck is kept.
    pub weights: Option<&'a [Weights]>,
    /// A search keeps to the first so many.
    pub most_layouts: usize,
    /// Whether a later stage is likely to fight on its layouts again.
    pub keeps_layouts: bool,
}

impl Batch<'_> {
    /// Counted, on all layouts, and with no stage after it.
    pub fn new(seed: Seed, battles: Range<u64>) -> Self {
        Self {
            seed,
            battles,
            weights: None,
            most_layouts: usize::MAX,
            keeps_layouts: false,
        }
    }

    fn series(&self, variant: usize, setup: &Arc<Setup>, battles: Range<u64>) -> Series {
        Series {
            layouts: setup.layouts().min(self.most_layouts),
            keeps_layouts: self.keeps_layouts,
            weights: self.weights.map(|weights| weights[variant]),
            ..Series::new(setup.clone(), self.seed, battles)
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

impl Runner {
    /// Fights one match, with the game's own counts. `watch` hears each battle's index and outcome,
    /// in no set order.
    pub fn run(
        &self,
        setup: &Arc<Setup>,
        batch: &Batch,
        mut watch: impl FnMut(u64, Outcome) + Send,
    ) -> (Tally, Detail) {
        let series = Series {
            task: Task::Detail,
            ..batch.series(0, setup, batch.battles.clone())
        };
        let mut tally = Tally::new(setup.layouts());
        let mut detail = setup.empty_detail();
        self.fight(&[series], |order, done| {
            for (&index, outcome) in order.battles.iter().zip(done.outcomes) {
                tally.record(order.layout, &outcome);
                watch(index, outcome);
            }
            if let Some(more) = &done.detail {
                detail.merge(more);
            }
            self.progress.score(&tally.score);
        });
        (tally, detail)
    }

    /// Fights every variant on the same battles, and cross-tabulates the `pairs` of them.
    pub fn paired(
        &self,
        variants: &[Arc<Setup>],
        batch: &Batch,
        pairs: &[(usize, usize)],
    ) -> Paired {
        let mut tallies = Vec::from_iter(variants.iter().map(|setup| Tally::new(setup.layouts())));
        let mut joints = vec![Joint::default(); pairs.len()];
        let pass_size = (PAIRED_OUTCOMES / variants.len().max(1) as u64).clamp(1, PASS);
        for pass in passes(batch.battles.clone(), pass_size).take_while(|_| !self.interrupted()) {
            let series = variants.iter().enumerate();
            let series = series.map(|(variant, setup)| batch.series(variant, setup, pass.clone()));
            let unfought = vec![Ending::UNFOUGHT; (pass.end - pass.start) as usize];
            let mut endings = vec![unfought; variants.len()];
            self.fight(&Vec::from_iter(series), |order, done| {
                for (index, outcome) in order.battles.iter().zip(&done.outcomes) {
                    tallies[order.series].record(order.layout, outcome);
                    endings[order.series][(index - pass.start) as usize] = Ending::of(outcome);
                }
            });
            for (joint, &(a, b)) in joints.iter_mut().zip(pairs) {
                for (&a, &b) in endings[a].iter().zip(&endings[b]) {
                    joint.record(a, b);
                }
            }
        }
        Paired { tallies, joints }
    }
}
