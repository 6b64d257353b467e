//! `tactics`: does the verdict survive good play?

mod charts;
mod equilibrium;
mod findings;
mod report;
mod wording;

use serde::{Deserialize, Serialize};

use super::play::{BattlePlan, Choices, Contest, Mix, Opponent, ReplySearch, USUAL_BATTLES};
use super::replay::{Replay, Wanted};
use super::variants::Variants;
use super::{Draft, Job, Study};
use crate::error::Result;
use crate::report::Report;
use crate::side::{PerSide, Side};
use equilibrium::Strategy;
use findings::{BestPlay, Entered};

/// The side whose odds are given.
const SIDE: Side = Side::First;
/// For the progress display: about how many figures' worth of battles are always still to come.
const USUAL_FIGURES: u64 = 16;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tactics {}

/// A match, and what each side can choose in it.
pub struct Players {
    draft: Draft,
    names: PerSide<String>,
    choices: PerSide<Choices>,
}

impl Players {
    /// The plans of `side` against the other's strategy.
    fn contest(&self, side: Side, against: &Strategy) -> Result<Contest<'_>> {
        let enemy = &self.choices[!side];
        let opponent = |(share, plan): &(f64, BattlePlan)| {
            Ok(Opponent {
                share: *share,
                name: format!("{}: {}", self.names[!side], enemy.describe(plan)),
                draft: self.draft.with(&enemy.settings(plan))?,
            })
        };
        Ok(Contest {
            choices: &self.choices[side],
            name: self.names[side].clone(),
            opponents: against.0.iter().map(opponent).collect::<Result<_>>()?,
        })
    }

    /// Adds every match that the two strategies can come to.
    fn enter(&self, variants: &mut Variants, play: &PerSide<Strategy>) -> Result<Mix> {
        let (contest, mut all) = (self.contest(SIDE, &play[!SIDE])?, Vec::new());
        for (share, plan) in &play[SIDE].0 {
            let Mix(matches) = contest.enter(variants, plan)?;
            all.extend(
                matches
                    .iter()
                    .map(|&(theirs, variant)| (share * theirs, variant)),
            );
        }
        Ok(Mix(all))
    }
}

impl Study for Tactics {
    const COMMAND: &'static str = "tactics";
    type Input = Draft;
    type Findings = BestPlay;

    fn find(&self, draft: &Draft, job: &Job) -> Result<BestPlay> {
        let scenario = draft.resolve()?;
        job.journal.warn(scenario.warnings());
        let [first, second] = Side::BOTH.map(|side| Choices::new(draft, side, true));
        let players = Players {
            draft: draft.clone(),
            names: scenario.names(),
            choices: PerSide([first?, second?]),
        };
        let mut search = ReplySearch::new(job, scenario.clone(), USUAL_BATTLES);
        search.stages.plan(USUAL_FIGURES, USUAL_BATTLES)?;

        let written = PerSide::from_fn(|_| Strategy::pure(BattlePlan::default()));
        let mut replies = PerSide::<BattlePlan>::default();
        for side in Side::BOTH {
            let contest = players.contest(side, &written[!side])?;
            replies[side] = search.best_reply(&contest, &BattlePlan::default())?;
        }
        let (best, is_settled) = equilibrium::find(&players, &mut search, &replies)?;

        let mut variants = Variants::default();
        let before = players.enter(&mut variants, &written)?;
        let mut enter = |play| Entered::new(&players, play, &before, &mut variants);
        let [first, second] = Side::BOTH.map(|side| {
            let mut play = written.clone();
            play[side] = Strategy::pure(replies[side].clone());
            enter(play)
        });
        let entered = [enter(written)?, first?, second?, enter(best)?];
        let results = search.stages.measure_wins(&variants, USUAL_BATTLES, SIDE)?;
        let [procedure, first, second, both] = entered.map(|one| one.measured(&before, &results));

        let spent = search.stages.spent();
        job.runner.end_part(spent.battles);
        let usual = both
            .play
            .iter()
            .flat_map(|(side, own)| players.choices[side].settings(own.usual()));
        let played = draft.with(&Vec::from_iter(usual))?;
        // Only an interruption stops the replay, and the figures are worth reporting without it.
        let replay = job
            .writes_pages
            .then(|| Replay::Find(Wanted::Typical).find(&played, job).ok());
        Ok(BestPlay {
            context: scenario.context_with(variants.scenarios()),
            name: scenario.name,
            players,
            procedure,
            replies: PerSide([first, second]),
            both,
            is_settled,
            replay: replay.flatten(),
            spent,
        })
    }

    fn report(&self, _: &Draft, findings: BestPlay) -> Report {
        report::write(findings)
    }
}
