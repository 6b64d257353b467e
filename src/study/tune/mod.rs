//! `tune`: which small change to my troop hits the target?

mod charts;
mod findings;
mod paste;
mod plan;
mod report;
mod screen;
mod wording;

use serde::{Deserialize, Serialize};

use super::subject::{Place, Subject};
use super::variants::{Goal, Stages, Variants};
use super::{Draft, Job, Study};
use crate::error::{Error, Result};
use crate::report::Report;
use crate::side::Side;
use crate::text::say;
use findings::{Row, Shortlist};
use plan::{EditSet, Tuned};
use screen::SHORTLIST;

/// The default counted battles of each plan on the shortlist.
const USUAL_BATTLES: u64 = 50_000;
const MOST_CHANGES: usize = 8;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tune {
    pub troop: Option<String>,
    /// The troop's side, if it is on both.
    pub side: Option<u8>,
    /// The wins of the troop's side over all battles. `None` asks for a fair fight.
    pub target: Option<f64>,
    /// How far from the target a win rate may be.
    pub tolerance: f64,
    pub max_changes: usize,
    /// What may change. Empty allows everything.
    pub only: Vec<String>,
    /// The traits to try giving it, or `all`. Empty is a few, if the match has any.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub traits: Vec<String>,
}

/// The question, checked.
pub struct Question {
    subject: Subject,
    unchanged: Tuned,
    goal: Goal,
    tolerance: f64,
    most_changes: usize,
}

impl Question {
    fn add(&self, variants: &mut Variants, tuned: &Tuned) -> usize {
        variants.add(&tuned.plan.name(&self.subject.menu), tuned.scenario.clone())
    }

    /// Orders plans: those on target by weight, then the rest, and within each the nearest first.
    fn standing(&self, plan: &EditSet, distance: f64) -> impl Ord + use<> {
        let is_miss = distance > self.tolerance;
        // The bits of a float that is not negative are in the order of its size.
        (
            is_miss,
            (!is_miss).then(|| plan.weight()),
            distance.to_bits(),
        )
    }
}

impl Study for Tune {
    const COMMAND: &'static str = "tune";
    type Input = Draft;
    type Findings = Shortlist;

    fn check(&self) -> Result<()> {
        if !(1..=MOST_CHANGES).contains(&self.max_changes) {
            return Err(Error::input(say!("tune-bad-changes", most = MOST_CHANGES)));
        }
        if !(0.000_01..=0.25).contains(&self.tolerance) {
            return Err(Error::input(say!("tune-bad-tolerance")));
        }
        Goal::new(Side::First, self.target)?;
        Place::check_side(self.side)
    }

    fn find(&self, draft: &Draft, job: &Job) -> Result<Shortlist> {
        let question = self.question(draft)?;
        let moves = plan::moves(&question.subject.menu, &self.only)?;
        job.journal.warn(question.unchanged.scenario.warnings());
        let mut stages = Stages::new(job);
        stages.plan(SHORTLIST as u64 + 1, USUAL_BATTLES)?;
        let screened = screen::screen(&question, &moves, &mut stages)?;

        let mut variants = Variants::default();
        let plans = [vec![question.unchanged.clone()], screened.shortlist].concat();
        let numbers = Vec::from_iter(plans.iter().map(|plan| question.add(&mut variants, plan)));
        variants.link(&numbers);
        let results = stages.measure_wins(&variants, USUAL_BATTLES, question.goal.side)?;
        let mut rows = Vec::new();
        for (tuned, &variant) in plans.iter().zip(&numbers) {
            let paste = (tuned.plan.size() > 0).then(|| paste::toml(&question, tuned));
            rows.push(Row {
                plan: tuned.plan.clone(),
                measured: results.measured(variant, question.goal),
                difference: results.difference(numbers[0], variant, question.goal.side),
                paste: paste.transpose()?,
            });
        }
        rows[1..].sort_by_key(|row| question.standing(&row.plan, row.measured.distance.value));
        Ok(Shortlist {
            question,
            rows,
            screened: screened.tried,
            spent: stages.spent(),
        })
    }

    fn report(&self, _: &Draft, findings: Self::Findings) -> Report {
        report::write(&findings)
    }
}

impl Tune {
    fn question(&self, draft: &Draft) -> Result<Question> {
        let scenario = draft.resolve()?;
        scenario.setup.refuse_expert()?;
        let subject = Subject::find(
            draft,
            &scenario,
            self.troop.as_deref(),
            self.side,
            &self.traits,
        )?;
        Ok(Question {
            goal: Goal::new(subject.side(), self.target)?,
            subject,
            unchanged: Tuned {
                plan: EditSet::default(),
                draft: draft.clone(),
                scenario,
                keys: Vec::new(),
            },
            tolerance: self.tolerance,
            most_changes: self.max_changes,
        })
    }
}
