//! What `price` found.

use super::check::{Check, Scored};
use super::fit::Fit;
use super::priced::Priced;
use super::scale::Scale;
use super::swings::Swing;
use super::trial::Trial;
use crate::engine::Merge;
use crate::report::Unit;
use crate::runner::Score;
use crate::scenario::Rules;
use crate::stats::median;
use crate::study::field::Entrant;
use crate::study::field::armies::{Limits, PriceList, gap};
use crate::study::lists::NO_FACTION;
use crate::text::say;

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
    /// The same troops and options, as armies know them.
    pub entrants: Vec<Entrant>,
    /// The factions of the troops that were priced, and their lists' limits.
    pub limits: Limits,
    /// Whether the fit, the check and the trial were between skilled players.
    pub is_skilled: bool,
    /// Whether the check and the trial had layouts of their own.
    pub unseen_layouts: bool,
    pub harmless: Vec<Entrant>,
    pub fit: Fit,
    /// These two are `None` if the study was interrupted.
    pub check: Option<Check>,
    pub trial: Option<Trial>,
}

impl Pricing {
    pub fn names_on_trial(&self) -> Vec<&str> {
        let troops = self.trial.iter().flat_map(|trial| &trial.troops);
        troops.map(|&troop| &*self.troops[troop].name).collect()
    }

    pub fn titles_on_trial(&self) -> Vec<String> {
        let troops = self.trial.iter().flat_map(|trial| &trial.troops);
        Vec::from_iter(troops.map(|&troop| self.troops[troop].title.clone()))
    }

    /// The troops that were priced, without those that were only a standard.
    pub fn dearest_first(&self) -> Vec<&Priced> {
        let mut troops = Vec::from_iter(self.troops.iter().filter(|troop| !troop.is_held));
        troops.sort_by(|a, b| b.fitted.value.total_cmp(&a.fitted.value));
        troops
    }

    /// Each troop with its options, all in the order in which they were written.
    pub fn as_written(&self) -> Vec<(&Priced, Vec<&Priced>)> {
        let mut troops = Vec::new();
        for (troop, options) in self.troops.iter().zip(&self.options) {
            let mut options = Vec::from_iter(options);
            options.sort_by_key(|option| option.written);
            troops.push((troop, options));
        }
        troops.sort_by_key(|(troop, _)| troop.written);
        troops
    }

    /// Each troop with each of its options.
    pub fn each_option(&self) -> impl Iterator<Item = (&Priced, &Priced)> {
        let troops = self.as_written().into_iter();
        troops.flat_map(|(troop, options)| options.into_iter().map(move |option| (troop, option)))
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
        let check = self.check.iter().map(|check| &check.total);
        let trial = self.trial.iter().map(|trial| &trial.total);
        check.chain(trial).for_each(|more| total.merge(more));
        total
    }

    pub fn faction(&self, list: &Scored) -> &str {
        let faction = &self.limits.factions[list.faction];
        faction.name.as_deref().unwrap_or(NO_FACTION)
    }

    pub fn faction_title(&self, list: &Scored) -> String {
        let name = self.limits.factions[list.faction].name.clone();
        name.unwrap_or_else(|| say!("field-no-faction"))
    }

    /// The strongest list of any size, and that size.
    pub fn strongest(&self) -> Option<(f64, &Scored)> {
        let sizes = self.check.iter().flat_map(|check| &check.sizes);
        let lists = sizes.filter_map(|size| Some((size.points, size.strongest.as_ref()?)));
        lists.max_by(|a, b| a.1.score.value.total_cmp(&b.1.score.value))
    }

    /// Never where the scale was set by one of the roster's own costs.
    pub fn is_on_other_scale(&self) -> bool {
        if let Some((anchor, cost)) = self.scale.anchor
            && !self.troops[anchor].printed
            && self.troops[anchor].listed == Some(cost)
        {
            return false;
        }
        let own = self.troops.iter().filter(|troop| !troop.printed);
        let ratios = Vec::from_iter(own.filter_map(|each| Some(each.listed? / each.fitted.value)));
        ratios.len() > 2 && gap(median(&ratios), 1.0) > OTHER_SCALE
    }

    /// Each troop that plays clearly worse than one that it matches in everything, and that one.
    pub fn raised(&self) -> impl Iterator<Item = [&String; 2]> {
        let played = &self.fit.plain.troops;
        let margin = |troop: usize| self.troops[troop].fitted.margin() + 0.02 * played[troop];
        (self.scale.rankings.iter())
            .filter(move |&&(a, b)| played[a] + margin(a) < played[b] - margin(b))
            .map(|&(better, worse)| [better, worse].map(|at| &self.troops[at].title))
    }

    /// The (winner, loser) pairs that no price can even out, among those that met in legal numbers on equal points.
    /// They are places among the troops on trial.
    pub fn counters(&self) -> Vec<(usize, usize)> {
        let Some(Trial { round_robin, .. }) = &self.trial else {
            return Vec::new();
        };
        let price_list = PriceList {
            costs: &self.fit.to_pay,
            limits: &self.limits,
        };
        let mut counters = round_robin.duels.counters(&round_robin.ratings);
        counters.retain(|&(troop, enemy)| price_list.is_fair(&round_robin.armies(troop, enemy)));
        counters
    }
}
