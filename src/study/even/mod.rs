//! `even`: how many make a fair fight, or the fight I want?

mod charts;
mod findings;
mod report;
mod wording;

use serde::{Deserialize, Serialize};

use super::break_even::{Curve, OpenCount, TriedCounts};
use super::play::{Suited, TroopTactics};
use super::sampling::Effort;
use super::subject::Place;
use super::variants::{Goal, Stages, Variants};
use super::{Draft, Job, Study};
use crate::error::{Error, Result};
use crate::input::Override;
use crate::report::Report;
use crate::scenario::Play;
use crate::side::Side;
use crate::text::say;
use findings::{Confirmed, FairCount};

/// The side that has the goal.
const SIDE: Side = Side::First;
/// The default counted battles of the counts that are published, all together.
const USUAL_TOTAL: u64 = 240_000;
/// The same, when the goal is out of reach and only the nearest count is shown.
const OUT_OF_REACH_TOTAL: u64 = 40_000;
/// The screening stage and size of the scan around a crossing.
const SCAN: u64 = 1;
const SCAN_BATTLES: u64 = 8_192;
/// A win rate this near the goal is as good as on it.
const NEAR_ENOUGH: f64 = 0.025;
/// A crossing this near to halfway between two counts could prove nearer to either.
const TOSS_UP: f64 = 0.25;
/// How often the published counts are moved along, if the goal proves to lie beyond them.
const MOST_MOVES: usize = 3;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Even {
    /// The first side's wins over all battles. `None` asks for a fair fight.
    pub target: Option<f64>,
    /// Whose count to find, in a match with no `?`.
    pub troop: Option<String>,
    pub side: Option<u8>,
    pub tactics: Option<TroopTactics>,
}

impl Study for Even {
    const COMMAND: &'static str = "even";
    type Input = Draft;
    type Findings = (FairCount, Option<Suited>);

    fn check(&self) -> Result<()> {
        Goal::new(SIDE, self.target)?;
        Place::check_side(self.side)
    }

    fn find(&self, draft: &Draft, job: &Job) -> Result<Self::Findings> {
        let goal = Goal::new(SIDE, self.target)?;
        let mut open = OpenCount::new(draft, self.open_count(draft)?)?;
        job.journal.warn(open.at(1)?.warnings());
        // One battle from each end is enough to show a draw that the rules make certain.
        let two_battles = open.is_futile()?.then_some(Effort::Battles(2));
        let job = &Job {
            effort: two_battles.or(job.effort),
            ..*job
        };
        let mut suited = None;
        let as_skilled = experts_as_skilled(&open)?;
        let is_expert = !as_skilled.is_empty();
        if self.tactics == Some(TroopTactics::Best) {
            // Tactics show only in a close fight, so they are sought where the procedure makes one.
            let mut rough = Stages::new(job);
            let quick = open.with(&as_skilled)?;
            let close = quick.draft_at(quick.survey(&mut rough, goal)?.closest())?;
            job.runner.end_part(rough.spent().battles);
            let (found, settings) = Suited::to_match(&close, open.place.side, job)?;
            open = OpenCount::new(&draft.with(&settings)?, open.place)?;
            suited = Some(found.after(rough.spent().battles));
        }
        let mut stages = Stages::new(job);
        stages.plan(3, USUAL_TOTAL / 3)?;

        let quick = open.with(&as_skilled)?;
        let curve = quick.survey(&mut stages, goal)?;
        let mut centres = scan(&mut stages, &quick, goal, &curve)?;
        let mut usual = USUAL_TOTAL;
        if centres.is_empty() {
            centres.push(curve.closest() as f64);
            let is_far = |(_, score)| goal.distance(score) > 4.0 * NEAR_ENOUGH;
            if curve.scores().all(is_far) {
                usual = OUT_OF_REACH_TOTAL;
            }
        }
        let mut confirmed = confirm(&mut stages, &open, goal, &centres, usual)?;
        let most_moves = if is_expert { 1 } else { MOST_MOVES };
        // An expert may reach a goal that the skilled play of the survey did not.
        let is_in_reach = is_expert || !curve.crossings().is_empty();
        for _ in 0..most_moves {
            let moved = confirmed.better_centres(&centres, is_in_reach);
            let same_counts = |(a, b): (&f64, &f64)| a.round() == b.round();
            if moved.iter().zip(&centres).all(same_counts) || stages.interrupted() {
                break;
            }
            centres = moved;
            confirmed = confirm(&mut stages, &open, goal, &centres, usual)?;
        }
        Ok((confirmed.conclude(&curve, stages.spent())?, suited))
    }

    fn report(&self, _: &Draft, (found, suited): Self::Findings) -> Report {
        Suited::amend(suited, report::write(&found))
    }
}

impl Even {
    /// The entry marked `?`, or the one named, or else the most numerous of the opposition.
    fn open_count(&self, draft: &Draft) -> Result<Place> {
        let mut marked = Place::all(draft)?;
        marked.retain(|place| place.entry.count.is_none());
        let is_named = self.troop.is_some() || self.side.is_some();
        if marked.len() + usize::from(is_named) > 1 {
            return Err(Error::input(say!("even-two-counts")).help(say!("even-two-counts-help")));
        }
        if marked.is_empty() {
            let opposition = !draft.resolve()?.player_side().unwrap_or(Side::First);
            marked = Place::find(draft, self.troop.as_deref(), self.side, opposition)?;
        }
        Ok(marked.swap_remove(0))
    }
}

/// The settings for the search. An expert has time only for the counts that are published.
fn experts_as_skilled(open: &OpenCount) -> Result<Vec<Override>> {
    let play = open.at(1)?.setup.play();
    let experts = Side::BOTH
        .into_iter()
        .filter(|&side| play[side] == Play::Expert);
    Ok(Vec::from_iter(
        experts.map(|side| Override::play(side, Play::Skilled)),
    ))
}

/// Where each crossing lies, from a closer look at its neighbours.
fn scan(stages: &mut Stages, open: &OpenCount, goal: Goal, curve: &Curve) -> Result<Vec<f64>> {
    let mut variants = Variants::default();
    let mut windows = Vec::new();
    for crossing in curve.crossings() {
        let stride = (crossing / 30.0).max(1.0);
        let counts =
            [-1.5, -0.5, 0.5, 1.5].map(|steps| (crossing + steps * stride).round() as usize);
        let window = TriedCounts::new(&mut variants, open, counts)?;
        variants.link(&window.variants());
        windows.push((crossing, window));
    }
    if windows.is_empty() {
        return Ok(Vec::new());
    }
    let results = stages.screen(&variants, SCAN, SCAN_BATTLES)?;
    let centre = |(rough, window): &(f64, TriedCounts)| {
        let crossing = window.break_even(&results, goal);
        crossing.map_or(*rough, |at| at.value())
    };
    Ok(windows.iter().map(centre).collect())
}

/// Measures the count nearest to each centre and its two neighbours. Where two counts are about as
/// near, both get their neighbours.
fn confirm(
    stages: &mut Stages,
    open: &OpenCount,
    goal: Goal,
    centres: &[f64],
    usual: u64,
) -> Result<Confirmed> {
    let mut variants = Variants::default();
    let mut windows = Vec::new();
    for &centre in centres {
        let nearest = |count: f64| (count.round() as usize).clamp(1, open.most);
        let counts = nearest(centre - TOSS_UP) - 1..=nearest(centre + TOSS_UP) + 1;
        let window = TriedCounts::new(&mut variants, open, counts)?;
        variants.link(&window.variants());
        windows.push(window);
    }
    let results = stages.measure_wins(&variants, usual / variants.count(), SIDE)?;
    Ok(Confirmed {
        open: open.clone(),
        goal,
        windows,
        results,
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::runner::Runner;
    use crate::stats::Estimator;

    #[test]
    fn counts_far_from_a_goal_move_towards_it_only_if_it_is_in_reach() {
        let text = "table = { width = 12, depth = 16, terrain = 'open' }\n\
                    side = [{ force = '5 marine' }, { force = '? marine' }]";
        let draft = Draft::from_text("test", text).unwrap();
        let job = Job {
            seed: 1,
            effort: Some(Effort::Battles(256)),
            estimator: Estimator::Counted,
            runner: &Runner::new(None),
            writes_pages: false,
            journal: &Default::default(),
        };
        let open = OpenCount::new(&draft, Place::all(&draft).unwrap().remove(1)).unwrap();
        // By symmetry the fair count is 5, which is too far off to be read from those around 2.
        let centres = [2.0];
        let mut stages = Stages::new(&job);
        let confirmed = confirm(&mut stages, &open, Goal::fair(SIDE), &centres, 0).unwrap();
        assert_eq!(confirmed.better_centres(&centres, true), [4.0]);
        assert_eq!(confirmed.better_centres(&centres, false), centres);
    }
}
