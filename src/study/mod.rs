//! The questions that can be asked of a scenario, one module each, and the frame they share.
//!
//! In a study's folder, `mod.rs` has its options and fights its battles, and `findings.rs` has what
//! they showed, as types. From those alone, `wording.rs` writes the sentences, `charts.rs` draws
//! the charts, and `report.rs` makes the tables and JSON and puts the report together.

pub mod army;
mod break_even;
pub mod campaign;
pub mod compare;
mod draft;
pub mod estimates;
pub mod even;
pub mod field;
mod journal;
mod lists;
pub mod matrix;
pub mod migration;
pub mod odds;
pub mod play;
pub mod price;
pub mod print;
pub mod profiles;
mod race;
pub mod replay;
pub mod rerun;
pub mod run;
pub mod sampling;
mod setting_words;
mod subject;
pub mod sweep;
mod tables;
pub mod tactics;
#[cfg(test)]
mod tests;
pub mod tune;
mod unplayed;
pub mod value;
mod variants;
mod wording;

use std::sync::Arc;

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::dice::Seed;
use crate::error::{ErrorKind, Result};
pub use crate::input::Draft;
use crate::input::File;
use crate::luck::Weights;
use crate::report::{Record, Report};
use crate::runner::Runner;
use crate::scenario::Setup;
use crate::stats::Estimator;
use crate::text::say;
pub use journal::Journal;
use sampling::Effort;
pub use unplayed::Unplayed;

/// A question. Its fields are its own options, which `study.toml` keeps under
/// `[study.options]`, so they hold no local paths.
pub trait Study: Serialize + DeserializeOwned {
    const COMMAND: &'static str;
    /// How it estimates unless it is told. `None` if it offers no choice.
    const ESTIMATOR: Option<Estimator> = Some(Estimator::Adjusted);
    type Input: Input;
    /// All that the report is made from.
    type Findings;

    /// Refuses options that no input could make sense of, whether flags or a file gave them.
    fn check(&self) -> Result<()> {
        Ok(())
    }

    /// Fights and estimates, on options that have passed the check. Once the runner is interrupted,
    /// it answers from what was finished, or gives `Error::interrupted()` if it cannot.
    fn find(&self, input: &Self::Input, job: &Job) -> Result<Self::Findings>;

    /// Puts the findings into words, tables, charts and JSON.
    fn report(&self, input: &Self::Input, findings: Self::Findings) -> Report;

    /// Checks it and answers it. If it is interrupted, the caller marks the report as partial.
    fn answer(&self, input: &Self::Input, job: &Job) -> Result<Report> {
        self.check()?;
        let mut report = match self.find(input, job) {
            Err(error) if error.kind() == ErrorKind::Interrupted => {
                job.journal.unfinished(&input.name()).ok_or(error)?
            }
            findings => self.report(input, findings?),
        };
        report.warnings.splice(0..0, job.journal.warnings());
        if job.adjusts() {
            report.method.push(say!("match-method-adjusted"));
        }
        Ok(report)
    }
}

/// What a study is asked about, which `study.toml` keeps above its `[study]` table.
pub trait Input: Sized {
    /// What the report folder is named after.
    fn name(&self) -> String;

    /// Everything that the result of the study with this `record` depends on, and nothing else,
    /// since a report is made to be sent. The record too is made to name nothing that is left out.
    fn to_toml(&self, record: &mut Record) -> Result<String>;

    /// Reads a `study.toml`, passing over its `[study]` table.
    fn from_toml(file: &Arc<File>) -> Result<Self>;

    /// The same, after the `PATH=VALUE` of each `--set`.
    fn changed(&self, settings: &[String]) -> Result<Self>;

    /// What the user should know about how it was read. Shown before the study starts.
    fn notes(&self) -> Vec<String>;
}

/// What every study is given besides its input.
#[derive(Clone, Copy)]
pub struct Job<'a> {
    pub seed: u64,
    /// `None` leaves it to the study.
    pub effort: Option<Effort>,
    pub estimator: Estimator,
    pub runner: &'a Runner,
    /// Whether a report folder is wanted. What only its pages show is otherwise not made.
    pub writes_pages: bool,
    pub journal: &'a Journal<'a>,
}

impl Job<'_> {
    fn adjusts(&self) -> bool {
        self.estimator == Estimator::Adjusted
    }

    /// The battles that do the work of so many `counted` ones, if adjusting has this `gain`.
    fn battles_worth(&self, counted: u64, gain: u64) -> u64 {
        if self.adjusts() {
            counted.div_ceil(gain)
        } else {
            counted
        }
    }

    /// About how many battles an effort will take.
    fn expected(&self, effort: Effort) -> u64 {
        match effort {
            Effort::Battles(battles) => battles,
            Effort::Precision(_) => self.battles_worth(effort.battles(), sampling::USUAL_GAIN),
        }
    }

    /// Weights for each of some matches. `None` if luck is left in.
    fn pilots(&self, matches: &[Arc<Setup>], seed: Seed, effort: Effort) -> Option<Vec<Weights>> {
        self.adjusts()
            .then(|| self.runner.pilots(matches, seed, self.expected(effort)))
    }
}
