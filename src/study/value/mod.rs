//! `value`: what is one point of each attribute, and each piece of gear, worth?

mod bargains;
mod changes;
mod charts;
mod design;
mod findings;
mod report;
mod wording;

use serde::{Deserialize, Serialize};

use super::break_even::OpenCount;
use super::subject::{Place, Subject};
use super::variants::{Goal, Results, Stages};
use super::{Draft, Job, Study};
use crate::error::Result;
use crate::report::Report;
use design::Design;
use findings::Valuation;

/// The default counted battles of the whole study, shared among its variants.
const USUAL_TOTAL: u64 = 4_000_000;
/// The same for a fight of a few figures, whose battles are quicker.
const SMALL_FIGHT_TOTAL: u64 = 8_000_000;
const MOST_EACH: u64 = 200_000;
/// With fewer enemies than this, one more changes the odds too much to measure small changes by.
const FEWEST_ENEMIES: f64 = 2.5;
/// A break-even on flat odds may never be pinned down, so a precision holds for break-evens only
/// up to this many times the battles that it takes for a win rate.
const PATIENCE: u64 = 8;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Value {
    pub troop: Option<String>,
    /// The troop's side, if it is on both.
    pub side: Option<u8>,
    /// The enemy whose numbers measure worth.
    pub enemy: Option<String>,
    /// The traits to try giving it, or `all`. Empty is a few, if the match has any.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub traits: Vec<String>,
}

/// The enemy in whose numbers worth is measured, if it can be.
type Yardstick = std::result::Result<RoughBreakEven, NoEnemyCount>;

pub struct RoughBreakEven {
    open: OpenCount,
    count: f64,
    crosses_again: bool,
}

/// Why worth cannot be measured as a number of enemies.
#[derive(Clone, Copy)]
pub enum NoEnemyCount {
    TooFew,
    FixedCount,
    NoBreakEven,
    /// The search found a break-even, and the battles that were to measure it could not.
    TooFewBattles,
}

impl Study for Value {
    const COMMAND: &'static str = "value";
    type Input = Draft;
    type Findings = Valuation;

    fn check(&self) -> Result<()> {
        Place::check_side(self.side)
    }

    fn find(&self, draft: &Draft, job: &Job) -> Result<Valuation> {
        let scenario = draft.resolve()?;
        scenario.setup.refuse_expert()?;
        let subject = Subject::find(
            draft,
            &scenario,
            self.troop.as_deref(),
            self.side,
            &self.traits,
        )?;
        job.journal.warn(scenario.warnings());
        let changes = changes::list(draft, &subject);
        let mut stages = Stages::new(job);
        let about = 3 * changes.len() as u64;
        stages.plan(about, USUAL_TOTAL / about)?;

        let yardstick = self.yardstick(draft, &subject, &mut stages)?;
        let design = Design::new(draft, &subject, &changes, yardstick, &mut stages)?;
        let total = match design.yardstick {
            Err(NoEnemyCount::TooFew) => SMALL_FIGHT_TOTAL,
            _ => USUAL_TOTAL,
        };
        let usual = (total / design.variants.count()).min(MOST_EACH);
        let effort = stages.effort(&design.variants, usual);
        let results = stages.measure(&design.variants, effort, |results| {
            margin(&design, results, job.expected(effort))
        })?;

        Valuation::new(draft, subject, changes, design, &results, stages.spent())
    }

    fn report(&self, _: &Draft, findings: Self::Findings) -> Report {
        report::write(&findings)
    }
}

impl Value {
    fn yardstick(
        &self,
        draft: &Draft,
        subject: &Subject,
        stages: &mut Stages,
    ) -> Result<Yardstick> {
        let side = !subject.side();
        let mut enemies = Place::find(draft, self.enemy.as_deref(), Some(side as u8 + 1), side)?;
        let open = match OpenCount::new(draft, enemies.swap_remove(0)) {
            Ok(open) => open,
            Err(error) if self.enemy.is_some() => return Err(error),
            Err(_) => return Ok(Err(NoEnemyCount::FixedCount)),
        };
        let curve = open.survey(stages, Goal::fair(subject.side()))?;
        Ok(match curve.crossings()[..] {
            [count, ref later @ ..] if count >= FEWEST_ENEMIES => Ok(RoughBreakEven {
                open,
                count,
                crosses_again: !later.is_empty(),
            }),
            [] if curve.needs_more() != Some(false) => Err(NoEnemyCount::NoBreakEven),
            _ => Err(NoEnemyCount::TooFew),
        })
    }
}

/// What a precision holds for: each change in win rate, and each shift as a share of the larger
/// of the two break-evens.
fn margin(design: &Design, results: &Results, expected: u64) -> f64 {
    let is_patient = results.score(design.baseline.variant).battles() < expected * PATIENCE;
    let mut widest = 0.0_f64;
    for version in design.versions.iter().flatten() {
        widest = widest.max(
            results
                .difference(design.baseline.variant, version.variant, design.goal.side)
                .margin(),
        );
        let break_evens = design
            .break_even(&design.baseline, results)
            .zip(design.break_even(version, results));
        if let Some((before, after)) = break_evens.filter(|_| is_patient) {
            let larger = before.value().max(after.value());
            widest = widest.max(results.estimate(&(after - before)).margin() / larger);
        }
    }
    widest
}
