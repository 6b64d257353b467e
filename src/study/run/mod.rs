//! `run`: who wins, how often, how fast and at what cost.

mod charts;
mod findings;
mod json;
mod report;
mod wording;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::estimates::win_rate;
use super::replay::{self, Examples};
use super::sampling::{Effort, Sampling};
use super::{Job, Study, profiles};
use crate::dice::Seed;
use crate::error::{Error, Result};
use crate::games::{Fought, Studied};
use crate::input::Draft;
use crate::report::{Report, Shown};
use crate::runner::Batch;
use crate::scenario::{Scenario, with_game};
use crate::side::Side;
use crate::stats::Estimator;
use findings::Outcome;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Run {}

impl Study for Run {
    const COMMAND: &'static str = "run";
    const ESTIMATOR: Option<Estimator> = Some(Estimator::Counted);
    type Input = Draft;
    type Findings = Outcome;

    fn find(&self, draft: &Draft, job: &Job) -> Result<Outcome> {
        let scenario = draft.resolve()?;
        with_game!(&scenario.setup, game => run(game, &scenario, draft, job))
    }

    fn report(&self, _: &Draft, findings: Outcome) -> Report {
        report::write(findings)
    }
}

fn run<G: Studied + Clone + 'static>(
    game: &G,
    scenario: &Scenario,
    draft: &Draft,
    job: &Job,
) -> Result<Outcome> {
    job.journal.warn(scenario.warnings());
    let effort = job.effort.unwrap_or(Effort::Battles(scenario.battles));
    let seed = Seed::new(job.seed);
    let setup = [Arc::new(scenario.setup.clone())];
    let weights = job.pilots(&setup, seed, effort);
    let batch = |battles| Batch {
        weights: weights.as_deref(),
        keeps_layouts: effort.is_open_ended(),
        ..Batch::new(seed, battles)
    };
    let mut examples = Examples::default();
    let mut watch = |battle, outcome| examples.keep(battle, outcome);
    let (tally, detail) = Sampling::new(effort, game.layouts()).run(
        job,
        |battles| Ok(job.runner.run(&setup[0], &batch(battles), &mut watch)),
        |(tally, _)| win_rate(&tally.score, Side::First).margin(),
    )?;
    if tally.battles() == 0 {
        return Err(Error::interrupted());
    }
    let detail = G::detail(detail).expect("a run counts for its own game");
    let fought = Fought {
        scenario: scenario.clone(),
        tally,
        names: scenario.names(),
        entries: draft.entries()?,
        catalogue: draft.catalogue()?,
    };
    let typical = Side::BOTH.map(|winner| {
        let battle = examples
            .typical(Some(winner))
            .filter(|_| job.writes_pages)?;
        replay::playback(scenario, job, battle)
    });
    let (cause_of_draws, game) = (game.cause_of_draws(&detail, &fought), game.clone());
    let profiles = profiles::fought(&draft.catalogue()?, fought.entries.0.iter().flatten())?;
    let own = move |fought: &Fought, report: &mut Report| {
        game.describe_run(&detail, fought, report);
        report.tables.extend(
            profiles
                .iter()
                .map(|table| table.clone().shown(Shown::Page)),
        );
    };
    Ok(Outcome::new(
        fought,
        job,
        typical,
        cause_of_draws,
        Box::new(own),
    ))
}
