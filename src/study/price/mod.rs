//! `price`: what each troop should cost, and how well those costs hold.

mod charts;
mod copy;
mod findings;
mod fit;
mod list;
mod tables;
mod trial;

use serde::{Deserialize, Serialize};

use super::field::armies::Market;
use super::field::check_points;
use super::field::{Entrant, Field, Selection};
use super::{Job, Study};
use crate::dice::Seed;
use crate::engine::Merge;
use crate::error::Result;
use crate::input::{Draft, Roster};
use crate::report::{Report, Unit};
use crate::runner::Score;
use crate::scenario::Rules;
use fit::{Fit, Plan};
pub use list::Anchor;
use list::{Priced, Scale};
use trial::Trial;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Price {
    pub anchor: Option<Anchor>,
    pub keep_costs: bool,
    /// The usual size of an army.
    pub points: Option<f64>,
    pub troops: Selection,
    /// Every cell of the roster, kept with the study so that `rerun` can copy it too.
    pub roster: Option<Roster>,
}

/// Everything that the report is made from.
struct Pricing {
    rules: Rules,
    scale: Scale,
    troops: Vec<Priced>,
    harmless: Vec<Entrant>,
    /// The most figures that an army could have.
    room: usize,
    fit: Fit,
    /// `None` if the study was interrupted.
    trial: Option<Trial>,
}

impl Pricing {
    fn names(&self) -> Vec<&str> {
        self.troops.iter().map(|troop| &*troop.name).collect()
    }

    fn dearest_first(&self) -> Vec<&Priced> {
        let mut troops: Vec<_> = self.troops.iter().collect();
        troops.sort_by(|a, b| b.fitted.value.total_cmp(&a.fitted.value));
        troops
    }

    /// Enough decimals for the cheapest troop.
    fn fitted_unit(&self) -> Unit {
        let cheapest = self
            .troops
            .iter()
            .map(|troop| troop.fitted.value)
            .fold(1.0, f64::min);
        Unit::fitting(cheapest)
    }

    fn total(&self) -> Score {
        let mut total = self.fit.total;
        self.trial
            .iter()
            .for_each(|trial| total.merge(&trial.total));
        total
    }

    /// The (winner, loser) pairs that no price can even out, among those that met on equal points.
    fn counters(&self) -> Vec<(usize, usize)> {
        let Some(Trial { round_robin, .. }) = &self.trial else {
            return Vec::new();
        };
        let costs: Vec<_> = self.troops.iter().map(|troop| troop.cost).collect();
        let market = Market {
            costs: &costs,
            room: self.room,
        };
        let mut counters = round_robin.duels.counters(&round_robin.ratings);
        counters.retain(|&(troop, enemy)| market.equal(&round_robin.armies(troop, enemy)));
        counters
    }
}

impl Study for Price {
    const COMMAND: &'static str = "price";
    type Input = Draft;

    fn check(&self) -> Result<()> {
        check_points(
            "the cost of the anchor",
            self.anchor.as_ref().map(|anchor| anchor.cost),
        )?;
        check_points("--points", self.points)
    }

    fn run(&self, draft: &Draft, job: &Job) -> Result<Report> {
        let mut field = Field::read(draft, &self.troops, job)?;
        let [screen_seed, fit_seed, trial_seed] = [0, 1, 2].map(|n| Seed::new(job.seed).child(n));
        job.journal.warn(findings::too_few_battles(job.effort));
        let harmless = field.remove(&field.harmless(job, screen_seed)?)?;
        let scale = Scale::new(self, &field, &harmless)?;
        let plan = Plan::new(&field, job.effort, self.points);
        let fit = Fit::run(&field, &scale, plan, job, fit_seed)?;
        let troops = scale.price_list(&field.troops, &fit);
        let costs: Vec<_> = troops.iter().map(|troop| troop.cost).collect();
        // Only an interruption stops the trial, and the prices are worth reporting without it.
        let trial = Trial::run(&field, &costs, fit.plan, job, trial_seed).ok();
        let pricing = Pricing {
            rules: field.rules,
            scale,
            troops,
            harmless,
            room: field.room,
            fit,
            trial,
        };

        let mut report = Report::new("What each troop should cost", field.context);

        tables::add(&mut report, &pricing);
        findings::add(&mut report, &pricing);
        charts::add(&mut report, &pricing);
        if pricing.trial.is_some() {
            copy::add(&mut report, &pricing, self.roster.as_ref())?;
        }
        Ok(report)
    }
}
