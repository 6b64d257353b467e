//! `tactics`: does the verdict survive good play?

mod charts;
mod equilibrium;
mod findings;
mod report;
mod wording;

use serde::{Deserialize, Serialize};

use super::play::{BattlePlan, Choices, Contest, Mix, Opponent, ReplySearch, USUAL_BATTLES};
use super::replay::{Replay, Wanted};
use super::variants::{Stages, Variants};
use super::{Draft, Job, Study};
use crate::error::Result;
use crate::report::Report;
use crate::side::{PerSide, Side};
use equilibrium::Strategy;
use findings::{BestPlay, Entered, Odds, Skilled};

/// The side whose odds are given.
const SIDE: Side = Side::First;
/// For the progress display: about how many figures' worth of battles are always still to come.
const USUAL_FIGURES: u64 = 16;
/// The few figures of skilled play are given this many times the wait of one of the procedure.
const SKILLED_WAIT: u64 = 3;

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

    /// The match in which each side plays its usual plan.
    fn usual_match(&self, play: &PerSide<Strategy>) -> Result<Draft> {
        let settings = play
            .iter()
            .flat_map(|(side, own)| self.choices[side].settings(own.usual()));
        self.draft.with(&Vec::from_iter(settings))
    }

    /// The figures to publish. The search judges on few battles and layouts, so advice can prove to
    /// lose here. It is then left out, and what is left is measured again.
    fn measure<const N: usize>(
        &self,
        plays: [PerSide<Strategy>; N],
        stages: &mut Stages,
        usual: u64,
    ) -> Result<[Odds; N]> {
        let mut all = self.measure_once(plays, stages, usual)?;
        for odds in &mut all {
            while let Some(shorter) = odds.without_losing_advice() {
                [*odds] = self.measure_once([shorter], stages, usual)?;
            }
        }
        Ok(all)
    }

    fn measure_once<const N: usize>(
        &self,
        plays: [PerSide<Strategy>; N],
        stages: &mut Stages,
        usual: u64,
    ) -> Result<[Odds; N]> {
        let mut variants = Variants::default();
        let before = self.enter(&mut variants, &by_the_procedure())?;
        let enter = |play| Entered::new(self, play, &before, &mut variants);
        let entered = plays.into_iter().map(enter).collect::<Result<Vec<_>>>()?;
        let results = stages.measure_wins(&variants, usual, SIDE)?;
        Ok(std::array::from_fn(|at| {
            entered[at].measured(&before, &results)
        }))
    }
}

fn by_the_procedure() -> PerSide<Strategy> {
    PerSide::from_fn(|_| Strategy::pure(BattlePlan::default()))
}

/// One side with a `plan`, against the procedure.
fn alone(side: Side, plan: BattlePlan) -> PerSide<Strategy> {
    let mut play = by_the_procedure();
    play[side] = Strategy::pure(plan);
    play
}

impl Study for Tactics {
    const COMMAND: &'static str = "tactics";
    type Input = Draft;
    type Findings = BestPlay;

    fn find(&self, draft: &Draft, job: &Job) -> Result<BestPlay> {
        let scenario = draft.resolve()?;
        scenario.setup.refuse_expert()?;
        job.journal.warn(scenario.warnings());
        let [first, second] = Side::BOTH.map(|side| Choices::new(draft, side, true));
        let players = Players {
            draft: draft.clone(),
            names: scenario.names(),
            choices: PerSide([first?, second?]),
        };
        let written = by_the_procedure();
        let baseline = players.usual_match(&written)?.resolve()?;
        let mut search = ReplySearch::new(job, baseline.clone(), USUAL_BATTLES);
        search.stages.plan(USUAL_FIGURES, USUAL_BATTLES)?;

        let mut replies = PerSide::<BattlePlan>::default();
        for side in Side::BOTH {
            let contest = players.contest(side, &written[!side])?;
            replies[side] = search.best_reply(&contest, &BattlePlan::default())?;
        }
        let found = equilibrium::find(&players, &mut search, &replies)?;
        let is_settled = found.is_settled;
        let [first, second] = Side::BOTH.map(|side| alone(side, replies[side].clone()));
        let plays = [written, first, second, found.tactics.clone()];
        let [procedure, first, second, both] =
            players.measure(plays, &mut search.stages, USUAL_BATTLES)?;
        let replies = PerSide([first, second]);

        let mut strongest = both.clone();
        let mut skilled = None;
        if scenario.setup.has_levels() {
            let mut best = found.with_skilled(&players, &mut search)?;
            let all_skilled = PerSide::from_fn(|_| Strategy::pure(BattlePlan::skilled()));
            let needs_skill = best.0.iter().any(Strategy::has_skilled);
            if !needs_skill {
                // The best tactics are the strongest play, and have been measured.
                best = all_skilled.clone();
            }
            let [first, second] = Side::BOTH.map(|side| alone(side, BattlePlan::skilled()));
            let plays = [first, second, all_skilled, best];
            let [first, second, both, best] =
                players.measure(plays, &mut search.stages, SKILLED_WAIT * USUAL_BATTLES)?;
            if needs_skill {
                strongest = best;
            }
            let alone = PerSide([first, second]);
            skilled = Some(Skilled { alone, both });
        }

        let spent = search.stages.spent();
        job.runner.end_part(spent.battles);
        let played = players.usual_match(&strongest.play)?;
        // Only an interruption stops the replay, and the figures are worth reporting without it.
        let replay = job
            .writes_pages
            .then(|| Replay::Find(Wanted::Typical).find(&played, job).ok());
        let others = [&both, &strongest].into_iter().chain(&replies.0);
        let others = others.chain(skilled.iter().map(|skilled| &skilled.both));
        let others = others.map(|odds| players.usual_match(&odds.play)?.resolve());
        let context = baseline.context_with(&others.collect::<Result<Vec<_>>>()?);
        Ok(BestPlay {
            context,
            name: scenario.name,
            players,
            procedure,
            replies,
            both,
            skilled,
            strongest,
            is_settled,
            replay: replay.flatten(),
            spent,
        })
    }

    fn report(&self, _: &Draft, findings: BestPlay) -> Report {
        report::write(findings)
    }
}
