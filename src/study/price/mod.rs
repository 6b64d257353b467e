//! `price`: what each troop should cost, and how well those costs hold.
//!
//! [`fit`] fights random armies from the [`pool`], and fits a forecast of any match-up to them. With
//! no battles, [`balance`] then searches for the best lists by that forecast and moves the costs to
//! answer them, by turns. Those lists are fought in the next round, which corrects the forecast
//! where it matters. The [`check`] and the [`trial`] put the rounded costs to real battles.

mod balance;
mod charts;
mod check;
mod copy;
mod findings;
mod fit;
mod json;
mod limits;
mod plan;
mod pool;
mod priced;
mod proposal;
mod report;
mod rivals;
mod rough;
mod rounding;
mod scale;
mod search;
mod setting;
mod swings;
mod trial;
mod verdict;
mod wording;

use serde::{Deserialize, Serialize};

use super::field::armies::PriceList;
use super::field::{Field, Selection, are_points, check_points, in_full};
use super::play::{Suited, TroopTactics};
use super::{Job, Study, Unplayed};
use crate::dice::Seed;
use crate::error::{Error, Result};
use crate::input::{Draft, Roster};
use crate::report::Report;
use crate::text::say;
use check::Check;
use findings::Pricing;
use fit::Fit;
use plan::Plan;
use pool::Pool;
use priced::Priced;
use rough::Rough;
use scale::Scale;
use setting::Setting;
use trial::Trial;

pub use copy::PRICED;
pub use scale::Anchor;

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
    #[serde(default)]
    pub unplayed: Unplayed,
    /// The file to make a priced copy of.
    #[serde(skip)]
    pub roster: Option<Roster>,
}

impl Study for Price {
    const COMMAND: &'static str = "price";
    type Input = Draft;
    type Findings = (Pricing, Option<Suited>);

    fn check(&self) -> Result<()> {
        if let Some(Anchor { cost, .. }) = self.anchor
            && !are_points(cost)
        {
            let error = Error::input(say!("price-bad-anchor", cost = in_full(cost)));
            return Err(error.help(say!("field-bad-points-help")));
        }
        check_points(self.points)
    }

    fn find(&self, draft: &Draft, job: &Job) -> Result<Self::Findings> {
        let mut field = Field::read(draft, &self.troops, job)?;
        let [screen_seed, fit_seed, trial_seed, check_seed] =
            [0, 1, 2, 4].map(|n| Seed::new(job.seed).child(n));
        job.journal.warn(wording::too_few_battles(job.effort));
        let mut harmless = field.harmless(job, screen_seed)?;
        harmless.retain(|&troop| !field.has_aura(troop));
        let harmless = field.remove(&harmless)?;
        if self.gear {
            field.offer_options_to_price(job)?;
        }
        let scale = Scale::new(self, &field, &harmless)?;
        let pool = Pool::new(&field)?;
        let suit = || self.suit(&mut field, &pool, &scale, draft, job);
        let suited = (self.tactics == Some(TroopTactics::Best))
            .then(suit)
            .transpose()?;
        let setting = self.setting(&field, &pool, &scale, job);
        let plan = setting.plan;
        let later = Check::battles(plan, pool.own.factions.len()) + Trial::battles(&pool, plan);
        let fit = Fit::run(setting, later, fit_seed)?;

        let unseen = field.on_unseen_layouts();
        let on_trial = Setting {
            field: unseen.as_ref().unwrap_or(&field),
            ..setting
        };
        // Only an interruption stops these, and the prices are worth reporting without them.
        let check = Check::run(on_trial, &fit, check_seed).ok();
        let trial = Trial::run(on_trial, &fit, trial_seed).ok();
        let pricing = Pricing {
            context: field.context(),
            rules: field.rules,
            troops: Priced::troops(setting, &fit, &self.unplayed),
            options: Priced::options(setting, &fit, &self.unplayed),
            is_skilled: field.is_skilled(),
            unseen_layouts: unseen.is_some(),
            limits: pool.own,
            entrants: field.troops,
            scale,
            harmless,
            fit,
            check,
            trial,
        };
        Ok((pricing, suited))
    }

    fn report(&self, _: &Draft, (pricing, suited): Self::Findings) -> Report {
        Suited::amend(suited, report::write(&pricing, self.roster.as_ref()))
    }
}

impl Price {
    fn setting<'a>(
        &self,
        field: &'a Field,
        pool: &'a Pool,
        scale: &'a Scale,
        job: &'a Job,
    ) -> Setting<'a> {
        Setting {
            field,
            pool,
            scale,
            plan: Plan::new(field, pool, job, self.points),
            job,
        }
    }

    /// Tactics show only in a close fight, so they are sought at rough costs under the procedure.
    fn suit(
        &self,
        field: &mut Field,
        pool: &Pool,
        scale: &Scale,
        draft: &Draft,
        job: &Job,
    ) -> Result<Suited> {
        let setting = self.setting(field, pool, scale, job);
        let rough = Rough::run(setting, Seed::new(job.seed).child(3))?;
        job.runner.end_part(rough.total.battles());
        let costs = &rough.worth.costs();
        let limits = &pool.own;
        let points = setting.plan.points(field, costs);
        let duel = |troops| PriceList { costs, limits }.duel(troops, points);
        Ok(Suited::to_field(field, draft, job, duel)?.after(rough.total.battles()))
    }
}
