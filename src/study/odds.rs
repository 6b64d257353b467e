//! `odds`: the exact chances of one attack, each way.

use serde::{Deserialize, Serialize};

use super::{Draft, Job, Study};
use crate::distinct::distinct;
use crate::error::{Error, Result};
use crate::games::Studied;
use crate::input::Entry;
use crate::report::Report;
use crate::scenario::{Scenario, with_game};
use crate::side::PerSide;
use crate::stats::Estimator;

/// The tables grow with the product of the two sides' entries.
const MOST_TROOPS: usize = 30;

#[derive(Serialize, Deserialize)]
pub struct Odds {}

impl Study for Odds {
    const COMMAND: &'static str = "odds";
    const ESTIMATOR: Option<Estimator> = None;
    type Input = Draft;
    /// The match, and its entries' names. The odds are exact, so there is nothing to estimate.
    type Findings = (Scenario, PerSide<Vec<String>>);

    fn find(&self, draft: &Draft, _: &Job) -> Result<Self::Findings> {
        let scenario = draft.resolve()?;
        let entries = draft.entries()?;
        if let Some((side, entries)) = entries.iter().find(|(_, all)| all.len() > MOST_TROOPS) {
            let message = format!(
                "side {} has {} troops, and odds takes {MOST_TROOPS} at most",
                side.number(),
                entries.len()
            );
            return Err(
                Error::input(message).help("ask about fewer; `balazos run` fights any force")
            );
        }
        let names = PerSide::from_fn(|side| entries[side].iter().map(Entry::label).collect());
        Ok((scenario, names))
    }

    fn report(&self, _: &Draft, (scenario, names): Self::Findings) -> Report {
        let [first, second] = names
            .0
            .each_ref()
            .map(|names| distinct(names.clone()).join(" + "));
        let title = format!("{first} against {second}");
        let context = format!("{}; exact odds on any table; ", scenario.rules.title());
        let mut report = Report::new(title, context);
        with_game!(&scenario.setup, game => game.describe_odds(&names, &mut report));
        report.notes = distinct(report.notes);
        report
    }
}
