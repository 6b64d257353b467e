//! What `price` found.

use super::fit::Fit;
use super::list::{Priced, Scale};
use super::trial::Trial;
use crate::engine::Merge;
use crate::report::Unit;
use crate::runner::Score;
use crate::scenario::Rules;
use crate::stats::median;
use crate::study::field::Entrant;
use crate::study::field::armies::{PriceList, gap};

/// Listed costs that are mostly off by more than this, as a logarithm, are on another scale.
const OTHER_SCALE: f64 = 0.5;

pub struct Pricing {
    pub context: String,
    pub rules: Rules,
    pub scale: Scale,
    pub troops: Vec<Priced>,
    pub harmless: Vec<Entrant>,
    /// The most figures that an army could have.
    pub room: usize,
    pub fit: Fit,
    /// `None` if the study was interrupted.
    pub trial: Option<Trial>,
}

impl Pricing {
    pub fn names(&self) -> Vec<&str> {
        self.troops.iter().map(|troop| &*troop.name).collect()
    }

    pub fn dearest_first(&self) -> Vec<&Priced> {
        let mut troops: Vec<_> = self.troops.iter().collect();
        troops.sort_by(|a, b| b.fitted.value.total_cmp(&a.fitted.value));
        troops
    }

    /// Enough decimals for the cheapest troop.
    pub fn fitted_unit(&self) -> Unit {
        let cheapest = self
            .troops
            .iter()
            .map(|troop| troop.fitted.value)
            .fold(1.0, f64::min);
        Unit::fitting(cheapest)
    }

    pub fn total(&self) -> Score {
        let mut total = self.fit.total;
        self.trial
            .iter()
            .for_each(|trial| total.merge(&trial.total));
        total
    }

    pub fn is_on_other_scale(&self) -> bool {
        let own = self.troops.iter().filter(|troop| !troop.printed);
        let ratios = Vec::from_iter(own.filter_map(|each| Some(each.listed? / each.fitted.value)));
        ratios.len() > 2 && gap(median(&ratios), 1.0) > OTHER_SCALE
    }

    /// Each troop that plays clearly worse than one that it matches in everything, and that one.
    pub fn raised(&self) -> impl Iterator<Item = [&String; 2]> {
        let played = &self.fit.as_played;
        let margin = |troop: usize| self.troops[troop].fitted.margin() + 0.02 * played[troop];
        (self.scale.rankings.iter())
            .filter(move |&&(a, b)| played[a] + margin(a) < played[b] - margin(b))
            .map(|&(better, worse)| [better, worse].map(|at| &self.troops[at].name))
    }

    /// The troops that no army that fits the table could meet on equal points.
    pub fn out_of_reach(&self) -> impl Iterator<Item = &Priced> {
        let reach = (1.1 * self.room as f64).ln();
        self.troops.iter().filter(move |troop| {
            let mut others = self.troops.iter().filter(|other| other.name != troop.name);
            others.all(|other| gap(other.fitted.value, troop.fitted.value) > reach)
        })
    }

    /// The (winner, loser) pairs that no price can even out, among those that met on equal points.
    pub fn counters(&self) -> Vec<(usize, usize)> {
        let Some(Trial { round_robin, .. }) = &self.trial else {
            return Vec::new();
        };
        let costs: Vec<_> = self.troops.iter().map(|troop| troop.cost).collect();
        let price_list = PriceList {
            costs: &costs,
            room: self.room,
        };
        let mut counters = round_robin.duels.counters(&round_robin.ratings);
        counters.retain(|&(troop, enemy)| price_list.equal(&round_robin.armies(troop, enemy)));
        counters
    }
}
