//! `replay`: one battle of a run, die by die.

mod examples;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::sampling::Effort;
use super::{Job, Study};
use crate::dice::Seed;
use crate::engine::{BattleId, Merge};
use crate::error::{Error, Result};
use crate::input::Draft;
use crate::report::{Playback, Report};
use crate::runner::{Batch, Score, Tally};
use crate::scenario::Scenario;
use crate::side::Side;
use crate::stats::Estimator;
use crate::text::say;
pub use examples::Examples;

/// A search looks at this many battles first, and at four times as many each time it fails.
const FIRST_LOOK: u64 = 2048;
/// Slower play has a shorter first look, but none shorter than this.
const SHORTEST_LOOK: u64 = 16;

/// Which battle to tell.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Replay {
    Battle(u64),
    Find(Wanted),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "snake_case")]
pub enum Wanted {
    /// A typical win for the first side
    Win,
    /// A typical loss for the first side
    Loss,
    /// A typical draw
    Draw,
    /// A typical battle with the commonest result
    Typical,
}

impl Wanted {
    fn winner(self, score: &Score) -> Option<Side> {
        match self {
            Self::Win => Some(Side::First),
            Self::Loss => Some(Side::Second),
            Self::Draw => None,
            Self::Typical => {
                let times =
                    |winner: &Option<Side>| winner.map_or(score.draws, |side| score.wins[side]);
                [None, Some(Side::Second), Some(Side::First)]
                    .into_iter()
                    .max_by_key(times)?
            }
        }
    }
}

impl Study for Replay {
    const COMMAND: &'static str = "replay";
    const ESTIMATOR: Option<Estimator> = None;
    type Input = Draft;
    type Findings = Playback;

    fn find(&self, draft: &Draft, job: &Job) -> Result<Playback> {
        let scenario = draft.resolve()?;
        job.journal.warn(scenario.warnings());
        job.runner.expect(1);
        let battle = match *self {
            Self::Battle(battle) => battle,
            Self::Find(wanted) => find(&scenario, wanted, job)?,
        };
        playback(&scenario, job, battle).ok_or_else(Error::interrupted)
    }

    fn report(&self, _: &Draft, playback: Playback) -> Report {
        playback.into_report()
    }
}

/// Battle number `battle` of the job's run. `None` if the job is interrupted.
pub fn playback(scenario: &Scenario, job: &Job, battle: u64) -> Option<Playback> {
    let id = BattleId {
        seed: Seed::new(job.seed),
        index: battle,
    };
    Some(Playback {
        name: scenario.name.clone(),
        context: scenario.context(),
        sides: scenario.names(),
        seed: job.seed,
        battle,
        replay: scenario.replay(id, job.runner.stop())?,
    })
}

/// Searches as many battles as a run would fight.
fn find(scenario: &Scenario, wanted: Wanted, job: &Job) -> Result<u64> {
    let limit = job.effort.map_or(scenario.battles, Effort::battles);
    let setup = Arc::new(scenario.setup.clone());
    let mut tally = Tally::new(scenario.layouts());
    let mut examples = Examples::default();
    let thinned = FIRST_LOOK / scenario.setup.pace().slowdown();
    let first_look = thinned.max(SHORTEST_LOOK);
    while tally.battles() < limit {
        let battles = tally.battles()..limit.min(first_look.max(4 * tally.battles()));
        job.runner.expect(battles.end);
        let batch = Batch::new(Seed::new(job.seed), battles);
        let watch = |battle, outcome| examples.keep(battle, outcome);
        let (more, _) = job.runner.run(&setup, &batch, watch);
        if job.runner.interrupted() {
            return Err(Error::interrupted());
        }
        tally.merge(&more);
        if let Some(battle) = examples.typical(wanted.winner(&tally.score)) {
            return Ok(battle);
        }
    }
    let names = scenario.names();
    let message = match wanted.winner(&tally.score) {
        Some(side) => say!("replay-no-win", count = limit, side = names[side]),
        None => say!("replay-no-draw", count = limit),
    };
    Err(Error::fault(message).help(say!("replay-search-further")))
}
