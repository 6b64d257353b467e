//! `run`: who wins, how often, how fast and at what cost.

mod arena;
mod initiative;
mod length;
mod outcome;
mod skirmish;

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::replay::{self, Examples, Watched};
use super::sampling::{Effort, Sampling};
use super::{Job, Study};
use crate::dice::Seed;
use crate::engine::Game;
use crate::error::{Error, Result};
use crate::input::{Draft, Entry};
use crate::report::{Example, Report};
use crate::runner::Tally;
use crate::scenario::{Scenario, Setup};
use crate::side::{PerSide, Side};
use crate::stats::{Estimate, wilson};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Run {}

impl Study for Run {
    const COMMAND: &'static str = "run";
    type Input = Draft;

    fn run(&self, draft: &Draft, job: &Job) -> Result<Report> {
        let scenario = draft.resolve()?;
        match &scenario.setup {
            Setup::Skirmish(game) => run(game, &scenario, draft, job),
            Setup::Arena(game) => run(game, &scenario, draft, job),
        }
    }
}

/// What a game adds to the report of `run`.
trait Described: Game {
    /// Adds its own tables, charts, notes and JSON, after those that every game has.
    fn describe(&self, detail: &Self::Detail, fought: &Fought, report: &mut Report);

    /// Why so many battles were drawn, and what to do about it, as the end of a warning.
    fn cause_of_draws(&self, detail: &Self::Detail, fought: &Fought) -> String;
}

/// A run's counts, and what to call the things counted.
struct Fought<'a> {
    scenario: &'a Scenario,
    tally: Tally,
    /// The sides' names, told apart if they are the same.
    names: PerSide<String>,
    /// Each side's entries, such as `marine-heavy with flamer`.
    entries: PerSide<Vec<String>>,
}

impl Fought<'_> {
    /// The share of all battles that `count` of them make.
    fn share(&self, count: u64) -> Estimate {
        wilson(count, self.tally.battles())
    }

    /// The share of `figures` figures that something befell, `count` times in all.
    ///
    /// The figures of one battle share their luck, so the interval takes each battle as a single
    /// trial, which errs on the wide side.
    fn share_of_figures(&self, count: u64, figures: usize) -> Estimate {
        let figures = figures.max(1) as u64;
        Estimate {
            value: count as f64 / (figures * self.tally.battles()) as f64,
            low: self.share(count / figures).low,
            high: self.share(count.div_ceil(figures)).high,
        }
    }
}

fn run<G: Described>(game: &G, scenario: &Scenario, draft: &Draft, job: &Job) -> Result<Report> {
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
    let entries = draft
        .entries()?
        .0
        .map(|entries| entries.iter().map(Entry::called).collect());
    let fought = Fought {
        scenario,
        tally,
        names: replay::side_names(scenario),
        entries: PerSide(entries),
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
    length::describe(&fought, replay::turn(scenario), &mut report);
    initiative::describe(&fought, &mut report);
    game.describe(&detail, &fought, &mut report);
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
