//! From fitted ratios to a price list: its scale, its rounding, and a verdict on existing costs.

use serde::{Deserialize, Serialize};

use super::Price;
use super::fit::Fit;
use crate::error::{Error, Result};
use crate::games::Conventions;
use crate::input::tidy_sum;
use crate::stats::balance::Costs;
use crate::stats::{Estimate, median};
use crate::study::field::armies::gap;
use crate::study::field::{Choice, Entrant, Field, harmless_note};

/// An existing cost is fair if it is within this factor of the fitted interval.
const TOLERANCE: f64 = 1.05;
/// A kept cost holds the newcomers to its order if it is within this of the fit, as a logarithm.
const NEAR_FIT: f64 = 0.15;

/// The troop whose cost sets the scale.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Anchor {
    pub troop: String,
    pub cost: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Fair,
    TooLow,
    TooHigh,
}

impl Verdict {
    pub fn name(self) -> &'static str {
        match self {
            Self::Fair => "fair",
            Self::TooLow => "too low",
            Self::TooHigh => "too high",
        }
    }
}

/// A troop, or one troop's option.
#[derive(Clone, Debug)]
pub struct Priced {
    pub name: String,
    pub printed: bool,
    /// What to pay: the fitted cost rounded, unless it was fixed.
    pub cost: f64,
    /// Whether `cost` is the anchor's, or one that was kept.
    pub fixed: bool,
    pub fitted: Estimate,
    /// The cost that it had before, if that is on this scale.
    pub listed: Option<f64>,
    /// For an option, the fitted cost of its troop; otherwise 0.
    base: f64,
}

impl Priced {
    /// The cost, with the fitted interval rounded outwards to hold it.
    pub fn rounded(&self) -> Estimate {
        if self.fixed {
            return Estimate::exact(self.cost);
        }
        Estimate {
            value: self.cost,
            low: to_step(self.fitted.low, f64::floor).min(self.cost),
            high: to_step(self.fitted.high, f64::ceil).max(self.cost),
        }
    }

    pub fn verdict(&self) -> Option<Verdict> {
        self.listed.map(|listed| self.judge(listed))
    }

    pub fn is_mispriced(&self) -> bool {
        self.verdict()
            .is_some_and(|verdict| verdict != Verdict::Fair)
    }

    /// An option is judged by the whole figure.
    fn judge(&self, cost: f64) -> Verdict {
        let (cost, fitted) = (
            self.base + cost,
            self.fitted.map(|fitted| self.base + fitted),
        );
        if cost * TOLERANCE < fitted.low {
            Verdict::TooLow
        } else if cost > fitted.high * TOLERANCE {
            Verdict::TooHigh
        } else {
            Verdict::Fair
        }
    }
}

/// What turns ratios into points.
pub struct Scale {
    /// The anchor's place and cost. Without one, the kept costs set the scale.
    pub anchor: Option<(usize, f64)>,
    /// For each troop, the cost that it must keep.
    fixed: Vec<Option<f64>>,
    /// Every (better, worse) pair of troops.
    pub rankings: Vec<(usize, usize)>,
    /// Each troop's options, which have a listed cost only if they must keep it.
    options: Vec<Vec<Choice>>,
}

impl Scale {
    pub fn new(options: &Price, field: &Field, harmless: &[Entrant]) -> Result<Self> {
        let kept = |troop: &Entrant| troop.listed.filter(|_| options.keep_costs);
        let mut fixed: Vec<_> = field.troops.iter().map(kept).collect();
        if let Some(free) = fixed.iter().position(|&cost| cost == Some(0.0)) {
            let name = &field.troops[free].name;
            return Err(
                Error::input(format!("{name} costs 0, so no army of it has an end"))
                    .help("clear its cost to have it priced, or leave it out with --without"),
            );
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
            let name = &field.troops[troop].name;
            return Err(Error::input(format!(
                "--anchor puts {name} at {cost}, but --keep-costs keeps it at {kept}"
            ))
            .help("leave out one of the two: the kept costs can set the scale by themselves"));
        }
        let kept = |option: &Choice| Choice {
            listed: option
                .listed
                .filter(|_| options.keep_costs && !option.is_guess),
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

    /// Ratios in points. Without an anchor the middle one of the kept costs is taken as right,
    /// so that a few wrong ones do not skew the newcomers.
    pub fn in_points(&self, ratios: &Costs) -> Costs {
        let (troop, cost) = self.anchor.unwrap_or_else(|| {
            let kept = (self.fixed.iter().zip(&ratios.troops))
                .filter_map(|(cost, ratio)| Some((*cost)? / ratio));
            let middle = median(&kept.collect::<Vec<_>>());
            (0, middle * ratios.troops[0])
        });
        ratios.refilled(
            ratios
                .values()
                .map(|ratio| ratio / ratios.troops[troop] * cost),
        )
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

    /// What to pay: the ranked costs rounded, unless they are fixed.
    pub fn to_pay(&self, ratios: &Costs) -> Costs {
        let fitted = self.ranked(ratios);
        let rounded =
            |(fitted, fixed): (&f64, &Option<f64>)| fixed.unwrap_or(to_step(*fitted, f64::round));
        let mut troops = Vec::from_iter(fitted.troops.iter().zip(&self.fixed).map(rounded));
        self.respect_fixed_costs(&mut troops, &fitted.troops);
        let options = |troop: usize| {
            let steps = steps_a_point(fitted.troops[troop]);
            // No drawback makes a figure free.
            let rounded = |cost: f64| {
                tidy_sum(((cost * steps).round() / steps).max(1.0 / steps - troops[troop]) + 0.0)
            };
            let options = fitted.options[troop].iter().zip(&self.options[troop]);
            options
                .map(|(&fitted, option)| option.listed.unwrap_or(rounded(fitted)))
                .collect()
        };
        Costs {
            options: (0..troops.len()).map(options).collect(),
            troops,
        }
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
    fn is_usual(&self, troops: &[Entrant]) -> bool {
        (self.anchor).is_none_or(|(anchor, cost)| {
            troops[anchor].shipped && troops[anchor].listed == Some(cost)
        })
    }

    pub fn price_list(&self, troops: &[Entrant], fit: &Fit) -> Vec<Priced> {
        let (costs, is_usual) = (self.to_pay(&fit.as_played), self.is_usual(troops));
        let priced = |(at, troop): (usize, &Entrant)| Priced {
            name: troop.name.clone(),
            printed: troop.printed,
            cost: costs.troops[at],
            fixed: self.fixed[at].is_some(),
            fitted: fit.costs.troops[at],
            listed: (troop.listed)
                .filter(|_| is_usual || !troop.shipped || troop.listed == self.fixed[at]),
            base: 0.0,
        };
        troops.iter().enumerate().map(priced).collect()
    }

    /// The options of each troop.
    pub fn option_list(&self, troops: &[Entrant], fit: &Fit) -> Vec<Vec<Priced>> {
        let (costs, is_usual) = (self.to_pay(&fit.as_played), self.is_usual(troops));
        let options = |(troop, entrant): (usize, &Entrant)| {
            let priced = |(at, option): (usize, &Choice)| {
                let (kept, fitted) = (self.options[troop][at].listed, fit.costs.options[troop][at]);
                Priced {
                    name: option.name.clone(),
                    printed: entrant.printed,
                    cost: costs.options[troop][at],
                    fixed: kept.is_some(),
                    fitted: fitted.clamp(option.bounds[0], option.bounds[1]),
                    listed: kept.or(option
                        .listed
                        .filter(|_| !option.is_guess && (is_usual || !entrant.shipped))),
                    base: fit.costs.troops[troop].value,
                }
            };
            entrant.options.iter().enumerate().map(priced).collect()
        };
        troops.iter().enumerate().map(options).collect()
    }
}

impl Anchor {
    fn place(&self, field: &Field, harmless: &[Entrant]) -> Result<(usize, f64)> {
        let name = &field.catalogue.troop(&self.troop)?.name;
        let place = field.position(name).ok_or_else(|| {
            let why = if harmless.iter().any(|troop| troop.name == *name) {
                harmless_note(&[name])
            } else {
                format!("{name} is not among the troops to be priced")
            };
            let other = &field.troops[0].name;
            Error::input(format!("{why}, so it cannot set the scale")).help(format!(
                "choose another anchor, such as --anchor \"{other}=20\""
            ))
        })?;
        Ok((place, self.cost))
    }
}

/// Whole points from 10 up, halves from 5, and two significant figures below that: rounding
/// never moves a cost by more than 5%. An option takes the steps of its troop.
fn steps_a_point(cost: f64) -> f64 {
    match cost {
        10.0.. => 1.0,
        5.0.. => 2.0,
        _ => 10f64.powi(1 - libm::log10(cost).floor() as i32),
    }
}

fn to_step(cost: f64, round: fn(f64) -> f64) -> f64 {
    round(cost * steps_a_point(cost)) / steps_a_point(cost)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cheap_troops_are_rounded_more_finely() {
        let costs = [123.4, 10.49, 9.8, 5.3, 4.26, 0.3149, 0.0456];
        let rounded = costs.map(|cost| to_step(cost, f64::round));
        assert_eq!(rounded, [123.0, 10.0, 10.0, 5.5, 4.3, 0.31, 0.046]);
    }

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
