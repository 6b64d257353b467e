//! The one way to fight variants of a scenario: on paired dice and shared layouts.

mod fairest;
mod goal;
mod results;
mod stages;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;
use std::sync::Arc;

use super::Job;
use super::wording::scenario_warnings;
use crate::error::{Error, Result};
use crate::input::{Draft, Override};
use crate::scenario::{Pace, Scenario, Setup};
use crate::stats::Checkpoints;
use crate::text::say;
pub use fairest::Fairest;
pub use goal::Goal;
pub use results::{Difference, MANY_DRAWS, Measured, Results};
pub use stages::{Spent, Stages};

/// A variant that the user asked for, as settings.
pub struct Requested {
    pub name: String,
    /// What a sentence calls it.
    pub words: String,
    pub scenario: Scenario,
    pub variant: usize,
}

/// Scenarios to be fought on the same battles. Each is known by the number that [`Variants::add`]
/// gives it.
#[derive(Default)]
pub struct Variants {
    scenarios: Vec<Scenario>,
    /// What to call each if the study is interrupted.
    names: Vec<String>,
    /// The pairs to cross-tabulate, the lower number first.
    pairs: BTreeSet<(usize, usize)>,
}

impl Variants {
    /// One that plays just like an earlier one gets that one's number, and is fought once.
    pub fn add(&mut self, name: &str, scenario: Scenario) -> usize {
        let same = |other: &Scenario| other.setup == scenario.setup;
        self.scenarios.iter().position(same).unwrap_or_else(|| {
            self.scenarios.push(scenario);
            self.names.push(name.to_owned());
            self.scenarios.len() - 1
        })
    }

    /// Adds `draft` after each list of overrides, given with its name and words, and warns of what
    /// would waste their battles.
    pub fn add_requested(
        &mut self,
        draft: &Draft,
        job: &Job,
        requests: impl ExactSizeIterator<Item = (String, String, Result<Vec<Override>>)>,
    ) -> Result<Vec<Requested>> {
        let (total, mut added) = (requests.len(), Vec::new());
        for (name, words, overrides) in requests {
            job.runner.prepare(added.len(), total)?;
            let scenario = match overrides {
                Ok(none) if none.is_empty() => draft.resolve()?,
                some => (some.and_then(|overrides| draft.with(&overrides)?.resolve()))
                    .map_err(|error| error.context(say!("match-in-variant", name)))?,
            };
            let variant = self.add(&words, scenario.clone());
            added.push(Requested {
                name,
                words,
                scenario,
                variant,
            });
        }
        job.journal.warn(scenario_warnings(&added));
        Ok(added)
    }

    /// Makes it possible to compare these variants with each other, battle by battle.
    pub fn link(&mut self, group: &[usize]) {
        for &a in group {
            let later = group.iter().filter(|&&b| a < b);
            self.pairs.extend(later.map(|&b| (a, b)));
        }
    }

    pub fn count(&self) -> u64 {
        self.scenarios.len() as u64
    }

    /// At least `battles`, so as to play every layout equally from both ends.
    pub fn whole_rounds(&self, battles: u64) -> u64 {
        Checkpoints::new(self.layouts()).whole_rounds(battles)
    }

    pub fn pace(&self) -> Pace {
        Pace::of(self.scenarios.iter().map(|scenario| &scenario.setup))
    }

    /// The default battles of each variant, if the procedure would have `usual`. They are in whole
    /// rounds, unless an expert plays, for whom one round may be too long.
    pub fn usual_battles(&self, usual: u64) -> u64 {
        let pace = self.pace();
        if pace.has_expert {
            pace.battles(usual)
        } else {
            self.whole_rounds(pace.battles(usual))
        }
    }

    /// What the runner needs of each. They must be of one engine.
    fn setups(&self) -> Result<Vec<Arc<Setup>>> {
        let setups = self.scenarios.iter().map(|scenario| &scenario.setup);
        let arenas = setups.clone().filter_map(Setup::arena).count();
        if arenas > 0 && arenas < self.scenarios.len() {
            return Err(
                Error::input(say!("match-mixed-games")).help(say!("match-mixed-games-help"))
            );
        }
        Ok(setups.cloned().map(Arc::new).collect())
    }

    fn layouts(&self) -> usize {
        let layouts = self.scenarios.iter().map(Scenario::layouts);
        layouts.max().unwrap_or(1)
    }

    /// How many figures an average variant has, which is about what its battles cost.
    fn mean_figures(&self) -> u64 {
        let sides = self.scenarios.iter().flat_map(|variant| &variant.sides.0);
        sides.map(|side| side.figures as u64).sum::<u64>() / self.count().max(1)
    }
}
