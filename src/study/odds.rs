//! `odds`: the exact chances of one attack, each way.

use serde::{Deserialize, Serialize};

use super::{Draft, Job, Study};
use crate::distinct::distinct;
use crate::error::{Error, Result};
use crate::games::{Called, Studied};
use crate::report::{Lead, Report};
use crate::scenario::{Scenario, with_game};
use crate::side::PerSide;
use crate::stats::Estimator;
use crate::text::say;

/// The tables grow with the product of the two sides' entries.
const MOST_TROOPS: usize = 30;

#[derive(Serialize, Deserialize)]
pub struct Odds {}

impl Study for Odds {
    const COMMAND: &'static str = "odds";
    const ESTIMATOR: Option<Estimator> = None;
    type Input = Draft;
    /// The match, and its entries' names. The odds are exact, so there is nothing to estimate.
    type Findings = (Scenario, PerSide<Vec<Called>>);

    fn find(&self, draft: &Draft, _: &Job) -> Result<Self::Findings> {
        let scenario = draft.resolve()?;
        let entries = draft.entries()?;
        if let Some((side, entries)) = entries.iter().find(|(_, all)| all.len() > MOST_TROOPS) {
            let message = say!(
                "odds-too-many",
                side = side.number(),
                count = entries.len(),
                most = MOST_TROOPS
            );
            return Err(Error::input(message).help(say!("odds-too-many-help")));
        }
        let catalogue = draft.catalogue()?;
        let called = |entry| Called::of(entry, &catalogue);
        let names = PerSide::from_fn(|side| entries[side].iter().map(called).collect());
        Ok((scenario, names))
    }

    fn report(&self, _: &Draft, (scenario, names): Self::Findings) -> Report {
        let [first, second] = names
            .0
            .each_ref()
            .map(|names| distinct(names.iter().map(|called| called.title.as_str())).join(" + "));
        let title = say!("odds-title", first, second);
        let context = say!("odds-context", game = scenario.rules.title());
        let mut report = Report::new(title, context);
        with_game!(&scenario.setup, game => game.describe_odds(&names, &mut report));
        report.lead = Lead::AllTables;
        report.notes = distinct(report.notes);
        report.method = distinct(report.method);
        report
    }
}
