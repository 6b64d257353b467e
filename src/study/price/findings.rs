//! What `price` found.

use super::fit::Fit;
use super::list::{Priced, Scale};
use super::swings::Swing;
use super::trial::Trial;
use crate::engine::Merge;
use crate::report::Unit;
use crate::runner::Score;
use crate::scenario::Rules;
use crate::stats::balance::Costs;
use crate::stats::median;
use crate::study::field::Entrant;
use crate::study::field::armies::{Limits, PriceList, gap};

/// Listed costs that are mostly off by more than this, as a logarithm, are on another scale.
const OTHER_SCALE: f64 = 0.5;
/// A cost that moves by less than this, as a logarithm, is steady.
const CLEAR_SWING: f64 = 0.03;

pub struct Pricing {
    pub context: String,
    pub rules: Rules,
    pub scale: Scale,
    pub troops: Vec<Priced>,
    /// Those of each troop.
    pub options: Vec<Vec<Priced>>,
    /// The same troops and options, and what to pay for them, as armies know them.
    pub entrants: Vec<Entrant>,
    pub costs: Costs,
    pub limits: Limits,
    pub harmless: Vec<Entrant>,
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

    /// Each troop with each of its options.
    pub fn each_option(&self) -> impl Iterator<Item = (&Priced, &Priced)> + Clone {
        let troops = self.troops.iter().zip(&self.options);
        troops.flat_map(|(troop, options)| options.iter().map(move |option| (troop, option)))
    }

    /// The troop whose cost moves most with the pool or the size of army, if any moves clearly.
    pub fn widest_swing(&self) -> Option<(&Priced, Swing)> {
        let troops = self.troops.iter().zip(&self.fit.swings);
        let swings = troops
            .flat_map(|(troop, swings)| swings.iter().flatten().map(move |&swing| (troop, swing)));
        let size = |(troop, swing): &(&Priced, Swing)| gap(swing.cost, troop.fitted.value);
        // A part of the match-ups has up to twice the noise of the whole.
        let is_clear = |each: &(&Priced, Swing)| {
            size(each) > CLEAR_SWING + 2.0 * each.0.fitted.margin() / each.0.fitted.value
        };
        swings
            .filter(is_clear)
            .max_by(|a, b| size(a).total_cmp(&size(b)))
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
        let played = &self.fit.as_played.troops;
        let margin = |troop: usize| self.troops[troop].fitted.margin() + 0.02 * played[troop];
        (self.scale.rankings.iter())
            .filter(move |&&(a, b)| played[a] + margin(a) < played[b] - margin(b))
            .map(|&(better, worse)| [better, worse].map(|at| &self.troops[at].name))
    }

    /// The troops that no army that fits the table could meet on equal points.
    pub fn out_of_reach(&self) -> impl Iterator<Item = &Priced> {
        let reach = libm::log(1.1 * self.limits.room as f64);
        self.troops.iter().filter(move |troop| {
            let mut others = self.troops.iter().filter(|other| other.name != troop.name);
            others.all(|other| gap(other.fitted.value, troop.fitted.value) > reach)
        })
    }

    /// The (winner, loser) pairs that no price can even out, among those that met in legal numbers on equal points.
    pub fn counters(&self) -> Vec<(usize, usize)> {
        let Some(Trial { round_robin, .. }) = &self.trial else {
            return Vec::new();
        };
        let price_list = PriceList {
            costs: &self.costs,
            limits: &self.limits,
        };
        let mut counters = round_robin.duels.counters(&round_robin.ratings);
        counters.retain(|&(troop, enemy)| price_list.is_fair(&round_robin.armies(troop, enemy)));
        counters
    }
}
