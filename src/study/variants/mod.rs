//! The one way to fight variants of a scenario: on paired dice and shared layouts.

mod goal;
mod results;
mod stages;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;

use crate::error::{Error, Result};
use crate::input::{Draft, Override};
use crate::scenario::Scenario;
pub use goal::Goal;
pub use results::{Difference, MANY_DRAWS, Measured, Results};
pub use stages::{Spent, Stages};

/// `draft` after a user's `overrides`. An error says which `variant` it is in.
pub fn changed(draft: &Draft, overrides: Result<Vec<Override>>, variant: &str) -> Result<Scenario> {
    overrides
        .and_then(|overrides| draft.with(&overrides)?.resolve())
        .map_err(|error| Error::input(format!("in {variant}: {error}")))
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
