//! What `price` found.

use super::fit::Fit;
use super::list::{Priced, Scale};
use super::trial::Trial;
use crate::engine::Merge;
use crate::report::Unit;
use crate::runner::Score;
use crate::scenario::Rules;
use crate::study::field::Entrant;
use crate::study::field::armies::PriceList;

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
