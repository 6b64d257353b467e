//! From ratios to points: the scale, the costs that are kept, and the order that costs must be in.

use serde::{Deserialize, Serialize};

use super::{Price, rounding};
use crate::error::{Error, Result};
use crate::games::Conventions;
use crate::stats::balance::{Costs, Kit};
use crate::stats::median;
use crate::study::field::armies::{Limits, gap};
use crate::study::field::{Choice, Entrant, Field, in_full};
use crate::text::say;

/// A kept cost holds the newcomers to its order if it is within this of the fit, as a logarithm.
const NEAR_FIT: f64 = 0.15;

/// The troop whose cost sets the scale.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Anchor {
    pub troop: String,
    pub cost: f64,
}

/// What turns ratios into points.
pub struct Scale {
    /// The anchor's place and cost. Without one, the kept costs set the scale.
    pub anchor: Option<(usize, f64)>,
    /// For each troop, the cost that it must keep.
    pub fixed: Vec<Option<f64>>,
    /// Every (better, worse) pair of troops.
    pub rankings: Vec<(usize, usize)>,
    /// Each troop's options, which have a listed cost only if they must keep it.
    pub options: Vec<Vec<Choice>>,
}

impl Scale {
    pub fn new(options: &Price, field: &Field, harmless: &[Entrant]) -> Result<Self> {
        let kept = |troop: &Entrant| troop.listed.filter(|_| options.keep_costs);
        let mut fixed: Vec<_> = field.troops.iter().map(kept).collect();
        if let Some(free) = fixed.iter().position(|&cost| cost == Some(0.0)) {
            let error = Error::input(say!("price-free-troop", troop = field.troops[free].title));
            return Err(error.help(say!("price-free-troop-help")));
        }
        let usual = Anchor {
            troop: Conventions::of(field.rules).anchor.to_owned(),
            cost: Conventions::ANCHOR_COST,
        };
        let unscaled = fixed.iter().all(Option::is_none);
        let anchor = (options.anchor.as_ref().or(unscaled.then_some(&usual)))
            .map(|anchor| anchor.place(field, harmless))
            .transpose()?;
        if let Some((troop, cost)) = anchor
            && let Some(kept) = fixed[troop].replace(cost).filter(|&kept| kept != cost)
        {
            let message = say!(
                "price-anchor-and-kept",
                troop = field.troops[troop].title,
                cost = in_full(cost),
                kept = in_full(kept)
            );
            return Err(Error::input(message).help(say!("price-anchor-and-kept-help")));
        }
        let kept = |option: &Choice| Choice {
            listed: option.listed.filter(|_| options.keep_costs),
            ..option.clone()
        };
        Ok(Self {
            options: field
                .troops
                .iter()
                .map(|troop| troop.options.iter().map(kept).collect())
                .collect(),
            anchor,
            fixed,
            rankings: field.rankings(),
        })
    }

    /// What turns these ratios into points. Without an anchor the middle one of the kept costs is
    /// taken as right, so that a few wrong ones do not skew the newcomers.
    pub fn factor(&self, ratios: &Costs) -> f64 {
        if let Some((troop, cost)) = self.anchor {
            return cost / ratios.troops[troop];
        }
        let kept = self.fixed.iter().zip(&ratios.troops);
        median(&Vec::from_iter(
            kept.filter_map(|(cost, ratio)| Some((*cost)? / ratio)),
        ))
    }

    pub fn in_points(&self, ratios: &Costs) -> Costs {
        let mut costs = ratios.scaled(self.factor(ratios));
        if let Some((troop, cost)) = self.anchor {
            costs.troops[troop] = cost;
        }
        costs
    }

    /// The same, with no troop or option below one that it matches in everything, and no upgrade
    /// below nothing. A player could always use it as the lesser, even where the procedure makes
    /// poor use of it.
    pub fn ranked(&self, ratios: &Costs) -> Costs {
        let mut raised = ratios.clone();
        for &(better, worse) in &self.rankings {
            raised.troops[better] = raised.troops[better].max(ratios.troops[worse]);
        }
        for (costs, options) in raised.options.iter_mut().zip(&self.options) {
            let bounded =
                |(cost, option): (&f64, &Choice)| cost.clamp(option.bounds[0], option.bounds[1]);
            let bounded = Vec::from_iter(costs.iter().zip(options).map(bounded));
            for (at, option) in options.iter().enumerate() {
                let lesser = option.outranks.iter().map(|&other| bounded[other]);
                costs[at] = lesser.fold(bounded[at], f64::max);
            }
        }
        self.in_points(&raised)
    }

    /// Each pair of figures of which [`Self::ranked`] keeps the first from costing less.
    pub fn order(&self) -> impl Iterator<Item = [Kit; 2]> {
        let troops = self.rankings.iter();
        let mut pairs = Vec::from_iter(troops.map(|&(a, b)| [a, b].map(Kit::bare)));
        for (troop, options) in self.options.iter().enumerate() {
            let bare = Kit::bare(troop);
            for (at, option) in options.iter().enumerate() {
                let kit = bare.with(at);
                pairs.extend((option.bounds[0] == 0.0).then_some([kit, bare]));
                pairs.extend((option.bounds[1] == 0.0).then_some([bare, kit]));
                pairs.extend(option.outranks.iter().map(|&other| [kit, bare.with(other)]));
            }
        }
        pairs.into_iter()
    }

    /// What to pay: the `rounded` costs, unless they are fixed.
    pub fn to_pay(&self, mut rounded: Costs, fitted: &Costs, limits: &Limits) -> Costs {
        for (cost, fixed) in rounded.troops.iter_mut().zip(&self.fixed) {
            *cost = fixed.unwrap_or(*cost);
        }
        self.respect_fixed_costs(&mut rounded.troops, &fitted.troops);
        rounding::curb_refunds(&mut rounded, limits);
        let options = self.options.iter().flatten();
        for (cost, option) in rounded.options.iter_mut().flatten().zip(options) {
            *cost = option.listed.unwrap_or(*cost);
        }
        rounded
    }

    /// A fixed cost may be a little off the fit. Unless it is wrong, newcomers keep their order
    /// with it, and its twin costs just the same.
    fn respect_fixed_costs(&self, costs: &mut [f64], fitted: &[f64]) {
        let binds = |troop: usize| {
            self.fixed[troop].is_some_and(|cost| gap(cost, fitted[troop]) <= NEAR_FIT)
        };
        for &(better, worse) in &self.rankings {
            if costs[better] < costs[worse] {
                if binds(worse) && self.fixed[better].is_none() {
                    costs[better] = costs[worse];
                } else if binds(better) && self.fixed[worse].is_none() {
                    costs[worse] = costs[better];
                }
            }
        }
    }

    /// Whether the shipped costs are on this scale.
    pub fn is_usual(&self, troops: &[Entrant]) -> bool {
        (self.anchor).is_none_or(|(anchor, cost)| {
            troops[anchor].shipped && troops[anchor].listed == Some(cost)
        })
    }
}

impl Anchor {
    fn place(&self, field: &Field, harmless: &[Entrant]) -> Result<(usize, f64)> {
        let item = field.catalogue.troop(&self.troop)?;
        let place = field.position(&item.name).ok_or_else(|| {
            let message = if harmless.iter().any(|troop| troop.name == item.name) {
                say!("price-anchor-harmless", troop = item.title())
            } else {
                say!("price-anchor-absent", troop = item.title())
            };
            Error::input(message).help(say!("price-anchor-help", troop = field.troops[0].name))
        })?;
        Ok((place, self.cost))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_wrong_kept_cost_does_not_skew_the_scale() {
        let scale = Scale {
            anchor: None,
            fixed: vec![Some(10.0), Some(20.0), Some(300.0), None],
            rankings: Vec::new(),
            options: vec![Vec::new(); 4],
        };
        assert_eq!(
            scale
                .in_points(&Costs::bare(vec![1.0, 2.0, 3.0, 4.0]))
                .troops,
            [10.0, 20.0, 30.0, 40.0]
        );
    }

    #[test]
    fn a_better_troop_is_raised_to_a_worse_one_that_plays_better() {
        let scale = Scale {
            anchor: Some((0, 20.0)),
            fixed: vec![Some(20.0), None, None],
            rankings: vec![(1, 2)],
            options: vec![Vec::new(); 3],
        };
        assert_eq!(
            scale.ranked(&Costs::bare(vec![2.0, 2.5, 3.0])).troops,
            [20.0, 30.0, 30.0]
        );
    }
}
