//! The stages of one study: their seeds, their size and the one progress display.

use std::sync::Arc;

use super::{Results, Variants};
use crate::dice::Seed;
use crate::error::{Error, Result};
use crate::runner::{Batch, searched_layouts};
use crate::scenario::Setup;
use crate::side::Side;
use crate::stats::Checkpoints;
use crate::study::Job;
use crate::study::sampling::{Effort, PAIRED_GAIN, Sampling, USUAL_GAIN};
use crate::text::say;

/// The branch of the seed tree that screening uses. No run reaches a battle of this index.
const SCREENING: u64 = u64::MAX - 1;
/// The figures of the battle that default sizes are chosen for.
const USUAL_FIGURES: u64 = 25;
/// Larger forces get fewer battles by default, by at most this factor.
const MOST_THINNING: u64 = 10;
/// A rough look never has fewer battles than this, unless the study asks for fewer itself.
const FEWEST_SCREENED: u64 = 512;
/// Slower play thins a rough look to no fewer than this.
const FEWEST_SKILLED: u64 = 192;
/// The most battles in one study.
const MOST_BATTLES: u64 = 100_000_000_000;

/// The battles that a study fought, and the effort that the user asked for.
#[derive(Clone, Copy, Debug)]
pub struct Spent {
    pub battles: u64,
    pub asked: Option<Effort>,
}

/// Fights the batches of one study.
///
/// Whatever guides a choice is [screened](Stages::screen), and whatever is published is
/// [measured](Stages::measure) on other dice, so no figure is flattered by having been picked.
pub struct Stages<'a> {
    job: &'a Job<'a>,
    fought: u64,
    /// The battles that later stages are expected to take.
    reserved: u64,
}

impl<'a> Stages<'a> {
    pub fn new(job: &'a Job<'a>) -> Self {
        Self {
            job,
            fought: 0,
            reserved: 0,
        }
    }

    /// The user's effort, or else the worth of `usual` counted battles, thinned for large forces and slower play.
    pub fn effort(&self, variants: &Variants, usual: u64) -> Effort {
        self.job.effort.unwrap_or_else(|| {
            let figures = variants.mean_figures();
            let figures = figures.clamp(USUAL_FIGURES, USUAL_FIGURES * MOST_THINNING);
            let battles = self.job.battles_worth(usual, USUAL_GAIN) * USUAL_FIGURES / figures;
            Effort::Battles(variants.usual_battles(battles))
        })
    }

    /// Before screening: makes room for the measurement to come, of about so many `variants` with
    /// `usual` battles each.
    pub fn plan(&mut self, variants: u64, usual: u64) -> Result<()> {
        let usual = Effort::Battles(self.job.battles_worth(usual, USUAL_GAIN));
        let each = self.job.expected(self.job.effort.unwrap_or(usual));
        self.reserved = variants.saturating_mul(each);
        check_size(variants, each)
    }

    /// The worth of `usual` counted battles for a rough look, or fewer if the user asked for fewer.
    fn screening_battles(&self, variants: &Variants, usual: u64) -> u64 {
        // So few battles have little or no pilot, and gain less.
        let usual = self.job.battles_worth(usual, PAIRED_GAIN);
        let thinned = variants.pace().battles(usual);
        let usual = thinned.max(FEWEST_SKILLED).min(usual);
        let asked = self.job.effort.map_or(usual, Effort::battles);
        asked.max(FEWEST_SCREENED).min(usual)
    }

    /// A rough look, on dice that no measurement uses. Each `stage` has its own.
    pub fn screen(&mut self, variants: &Variants, stage: u64, battles: u64) -> Result<Results> {
        let battles = self.screening_battles(variants, battles);
        self.screen_on(variants, stage, battles, usize::MAX)
    }

    /// [`Stages::screen`] for a search of many short rounds, which need only come near.
    pub fn search(&mut self, variants: &Variants, stage: u64, battles: u64) -> Result<Results> {
        let battles = self.screening_battles(variants, battles);
        self.search_with(variants, stage, battles)
    }

    /// [`Stages::search`] with just so many battles, rounded up.
    pub fn search_with(
        &mut self,
        variants: &Variants,
        stage: u64,
        battles: u64,
    ) -> Result<Results> {
        let layouts = variants
            .scenarios
            .iter()
            .map(|one| searched_layouts(&one.setup, battles));
        self.screen_on(variants, stage, battles, layouts.max().unwrap_or(1))
    }

    fn screen_on(
        &mut self,
        variants: &Variants,
        stage: u64,
        battles: u64,
        most_layouts: usize,
    ) -> Result<Results> {
        let battles = Checkpoints::new(variants.layouts().min(most_layouts)).whole_rounds(battles);
        let done = self.fought + battles * variants.count();
        let reserved = match self.job.effort {
            Some(_) => self.reserved,
            None => variants.pace().battles(self.reserved),
        };
        self.job.runner.expect(done.saturating_add(reserved));
        let seed = Seed::new(self.job.seed).child(SCREENING).child(stage);
        let setups = variants.setups()?;
        let weights = self.job.pilots(&setups, seed, Effort::Battles(battles));
        let batch = Batch {
            seed,
            battles: 0..battles,
            weights: weights.as_deref(),
            most_layouts,
            keeps_layouts: true,
        };
        let results = self.fight(variants, &setups, &batch);
        self.keep(variants, &results);
        if self.interrupted() {
            return Err(Error::interrupted());
        }
        Ok(results)
    }

    /// The figures to publish, on the very battles that `run` would fight with this seed.
    /// `margin` gives the widest interval that a precision is to hold for.
    pub fn measure(
        &mut self,
        variants: &Variants,
        effort: Effort,
        margin: impl Fn(&Results) -> f64,
    ) -> Result<Results> {
        check_size(variants.count(), self.job.expected(effort))?;
        let sampling = Sampling {
            effort,
            layouts: variants.layouts(),
            variants: variants.count(),
            other_battles: self.fought,
        };
        let job = self.job;
        let seed = Seed::new(job.seed);
        let setups = variants.setups()?;
        let weights = job.pilots(&setups, seed, effort);
        let batch = |battles| Batch {
            weights: weights.as_deref(),
            keeps_layouts: effort.is_open_ended(),
            ..Batch::new(seed, battles)
        };
        let fight = |battles| Ok(self.fight(variants, &setups, &batch(battles)));
        let results = sampling.run(job, fight, margin)?;
        self.keep(variants, &results);
        if !results.has_battles() {
            return Err(Error::interrupted());
        }
        Ok(results)
    }

    /// [`Stages::measure`] with `usual` battles by default, and a precision on the wins of `side`.
    pub fn measure_wins(&mut self, variants: &Variants, usual: u64, side: Side) -> Result<Results> {
        let effort = self.effort(variants, usual);
        self.measure(variants, effort, |results| results.widest_rate(side))
    }

    /// What has been fought so far.
    pub fn spent(&self) -> Spent {
        Spent {
            battles: self.fought,
            asked: self.job.effort,
        }
    }

    pub fn interrupted(&self) -> bool {
        self.job.runner.interrupted()
    }

    fn keep(&self, variants: &Variants, results: &Results) {
        let scores = results.tallies().iter().map(|tally| tally.score);
        if let Some(first) = variants.scenarios.first() {
            self.job
                .journal
                .keep(&first.context(), variants.names.iter().cloned().zip(scores));
        }
    }

    fn fight(&mut self, variants: &Variants, setups: &[Arc<Setup>], batch: &Batch) -> Results {
        let pairs: Vec<_> = variants.pairs.iter().copied().collect();
        let paired = self.job.runner.paired(setups, batch, &pairs);
        let tallies = paired.tallies.iter();
        self.fought += tallies.map(|tally| tally.battles()).sum::<u64>();
        Results::new(paired, pairs)
    }
}

fn check_size(variants: u64, each: u64) -> Result<()> {
    if variants.saturating_mul(each) <= MOST_BATTLES {
        return Ok(());
    }
    let message = say!("match-too-large", variants, each, limit = MOST_BATTLES);
    Err(Error::input(message).help(say!("match-too-large-help")))
}
