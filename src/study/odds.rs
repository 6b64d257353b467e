//! `odds`: the exact chances of one attack, each way.

use serde::{Deserialize, Serialize};

use super::{Draft, Job, Study};
use crate::distinct::distinct;
use crate::error::{Error, Result};
use crate::games::Studied;
use crate::report::Report;
use crate::scenario::{Scenario, with_game};
use crate::side::{PerSide, Side};
use crate::stats::Estimator;

/// Its input is a scenario with one entry a side.
#[derive(Serialize, Deserialize)]
pub struct Odds {}

impl Study for Odds {
    const COMMAND: &'static str = "odds";
    const ESTIMATOR: Option<Estimator> = None;
    type Input = Draft;
    /// The match, and its two troops' names. The odds are exact, so there is nothing to estimate.
    type Findings = (Scenario, PerSide<String>);

    fn find(&self, draft: &Draft, _: &Job) -> Result<Self::Findings> {
        let scenario = draft.resolve()?;
        let entries = draft.entries()?;
        if let Some((side, _)) = entries.iter().find(|(_, entries)| entries.len() != 1) {
            let force = &scenario.sides[side].force;
            return Err(Error::input(format!("\"{force}\" is more than one troop"))
                .help("odds are for one troop against one; `balazos run` fights whole forces"));
        }
        let names = PerSide::from_fn(|side| entries[side][0].label());
        Ok((scenario, names))
    }

    fn report(&self, _: &Draft, (scenario, names): Self::Findings) -> Report {
        let title = format!("{} against {}", names[Side::First], names[Side::Second]);
        let context = format!("{}; exact odds on any table; ", scenario.rules.title());
        let mut report = Report::new(title, context);
        with_game!(&scenario.setup, game => game.describe_odds(&names, &mut report));
        report.notes = distinct(report.notes);
        report
    }
}
