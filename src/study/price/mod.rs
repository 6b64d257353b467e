//! `price`: what each troop should cost, and how well those costs hold.

mod charts;
mod copy;
mod exploits;
mod findings;
mod fit;
mod list;
mod plan;
mod report;
mod swings;
mod trial;
mod wording;

use serde::{Deserialize, Serialize};

use super::field::armies::PriceList;
use super::field::{Field, Selection, check_points};
use super::play::{Suited, TroopTactics};
use super::sampling::Effort;
use super::{Job, Study};
use crate::dice::Seed;
use crate::error::Result;
use crate::input::{Draft, Roster};
use crate::report::Report;
use findings::Pricing;
use fit::Fit;
use list::Scale;
use plan::Plan;
use trial::Trial;

pub use copy::PRICED;
pub use list::Anchor;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Price {
    pub anchor: Option<Anchor>,
    pub keep_costs: bool,
    /// Whether options are priced too.
    pub gear: bool,
    /// The usual size of an army.
    pub points: Option<f64>,
    pub tactics: Option<TroopTactics>,
    pub troops: Selection,
    /// The file to make a priced copy of.
    #[serde(skip)]
    pub roster: Option<Roster>,
}

impl Study for Price {
    const COMMAND: &'static str = "price";
    type Input = Draft;
    type Findings = (Pricing, Option<Suited>);

    fn check(&self) -> Result<()> {
        check_points(
            "the cost of the anchor",
            self.anchor.as_ref().map(|anchor| anchor.cost),
        )?;
        check_points("--points", self.points)
    }

    fn find(&self, draft: &Draft, job: &Job) -> Result<Self::Findings> {
        let mut field = Field::read(draft, &self.troops, job)?;
        let [screen_seed, fit_seed, trial_seed] = [0, 1, 2].map(|n| Seed::new(job.seed).child(n));
        job.journal.warn(wording::too_few_battles(job.effort));
        let harmless = field.remove(&field.harmless(job, screen_seed)?)?;
        if self.gear {
            field.offer_options_to_price(job)?;
        }
        let scale = Scale::new(self, &field, &harmless)?;
        let suit = || self.suit(&mut field, &scale, draft, job);
        let suited = (self.tactics == Some(TroopTactics::Best))
            .then(suit)
            .transpose()?;
        let plan = Plan::new(&field, job, self.points);
        let fit = Fit::run(&field, &scale, plan, job, fit_seed)?;
        let costs = scale.to_pay(&fit.as_played);
        // Only an interruption stops the trial, and the prices are worth reporting without it.
        let trial = Trial::run(&field, &costs, fit.plan, job, trial_seed).ok();
        let pricing = Pricing {
            context: field.context(),
            rules: field.rules,
            troops: scale.price_list(&field.troops, &fit),
            options: scale.option_list(&field.troops, &fit),
            limits: field.limits(|_| true),
            entrants: field.troops,
            costs,
            scale,
            harmless,
            fit,
            trial,
        };
        Ok((pricing, suited))
    }

    fn report(&self, _: &Draft, (pricing, suited): Self::Findings) -> Report {
        Suited::amend(suited, report::write(&pricing, self.roster.as_ref()))
    }
}

impl Price {
    /// Tactics show only in a close fight, so they are sought at rough costs under the procedure.
    fn suit(&self, field: &mut Field, scale: &Scale, draft: &Draft, job: &Job) -> Result<Suited> {
        let brief = &Job {
            effort: Some(Effort::Battles(plan::FEWEST_BATTLES)),
            ..*job
        };
        let few = field.on_few_layouts();
        let plan = Plan::new(&few, brief, self.points);
        let (costs, rough) = Fit::rough(&few, scale, plan, brief, Seed::new(job.seed).child(3))?;
        job.runner.end_part(rough.battles());
        let (costs, limits) = (&costs, &field.limits(|_| true));
        let points = plan.points(field, costs);
        let duel = |troops| PriceList { costs, limits }.duel(troops, points);
        Ok(Suited::to_field(field, draft, job, duel)?.after(rough.battles()))
    }
}
