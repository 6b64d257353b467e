//! `run`: who wins, how often, how fast and at what cost.

mod initiative;
mod length;
mod outcome;

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::replay::{self, Examples, Watched};
use super::sampling::{Effort, Sampling};
use super::{Job, Study};
use crate::dice::Seed;
use crate::error::{Error, Result};
use crate::games::{Fought, Studied};
use crate::input::Draft;
use crate::report::{Example, Report};
use crate::scenario::{Scenario, with_game};
use crate::side::Side;
use crate::stats::wilson;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Run {}

impl Study for Run {
    const COMMAND: &'static str = "run";
    type Input = Draft;

    fn run(&self, draft: &Draft, job: &Job) -> Result<Report> {
        let scenario = draft.resolve()?;
        with_game!(&scenario.setup, game => run(game, &scenario, draft, job))
    }
}

fn run<G: Studied>(game: &G, scenario: &Scenario, draft: &Draft, job: &Job) -> Result<Report> {
    job.journal.warn(scenario.warnings());
    let effort = job.effort.unwrap_or(Effort::Battles(scenario.battles));
    let (tally, (detail, examples)) = Sampling::new(effort, game.layouts()).run(
        job.runner,
        |battles| Ok(job.runner.run(&Watched(game), Seed::new(job.seed), battles)),
        |(tally, _)| wilson(tally.score.wins[Side::First], tally.battles()).margin(),
    )?;
    if tally.battles() == 0 {
        return Err(Error::interrupted());
    }
    let fought = Fought {
        scenario,
        tally,
        names: scenario.names(),
        entries: draft.entries()?,
    };

    let mut report = Report::new(&scenario.name, scenario.context());
    report.battles = fought.tally.battles();

    report.add_json(json!({ "name": scenario.name, "rules": scenario.rules.key() }));
    outcome::describe(&fought, effort, &mut report);
    outcome::warn_of_draws(
        &fought,
        || game.cause_of_draws(&detail, &fought),
        &mut report,
    );
    length::describe(&fought, scenario.rules.turn(), &mut report);
    initiative::describe(&fought, &mut report);
    game.describe_run(&detail, &fought, &mut report);
    if job.writes_pages && !job.runner.interrupted() {
        report.examples = typical_battles(&fought, &examples, job);
    }
    Ok(report)
}

/// A page for a typical win of each side that won any.
fn typical_battles(fought: &Fought, examples: &Examples, job: &Job) -> Vec<Example> {
    let page = |(winner, result, file): (Side, &str, &'static str)| {
        let battle = examples.typical(Some(winner))?;
        let playback = replay::playback(fought.scenario, job, battle)?;
        Some(Example {
            file,
            title: format!("Watch a typical {result} for {}", fought.names[Side::First]),
            playback,
        })
    };
    [
        (Side::First, "win", "typical-win"),
        (Side::Second, "loss", "typical-loss"),
    ]
    .into_iter()
    .filter_map(page)
    .collect()
}
