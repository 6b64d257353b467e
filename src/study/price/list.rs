//! From fitted ratios to a price list: its scale, its rounding, and a verdict on existing costs.

use serde::{Deserialize, Serialize};

use super::Price;
use super::fit::Fit;
use crate::error::{Error, Result};
use crate::games::Conventions;
use crate::stats::{Estimate, median};
use crate::study::field::{Entrant, Field, harmless_note};

/// An existing cost is fair if it is within this factor of the fitted interval.
const TOLERANCE: f64 = 1.05;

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

    fn judge(&self, cost: f64) -> Verdict {
        if cost * TOLERANCE < self.fitted.low {
            Verdict::TooLow
        } else if cost > self.fitted.high * TOLERANCE {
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
        Ok(Self {
            anchor,
            fixed,
            rankings: field.rankings(),
        })
    }

    /// Ratios in points. Without an anchor the middle one of the kept costs is taken as right,
    /// so that a few wrong ones do not skew the newcomers.
    pub fn in_points(&self, ratios: &[f64]) -> Vec<f64> {
        let (troop, cost) = self.anchor.unwrap_or_else(|| {
            let kept =
                (self.fixed.iter().zip(ratios)).filter_map(|(cost, ratio)| Some((*cost)? / ratio));
            let middle = median(&kept.collect::<Vec<_>>());
            (0, middle * ratios[0])
        });
        ratios
            .iter()
            .map(|ratio| ratio / ratios[troop] * cost)
            .collect()
    }

    /// The same, with no troop below one that it matches in every attribute. A player could
    /// always use it as the lesser troop, even where the procedure makes poor use of it.
    pub fn ranked(&self, ratios: &[f64]) -> Vec<f64> {
        let mut raised = ratios.to_vec();
        for &(better, worse) in &self.rankings {
            raised[better] = raised[better].max(ratios[worse]);
        }
        self.in_points(&raised)
    }

    pub fn price_list(&self, troops: &[Entrant], fit: &Fit) -> Vec<Priced> {
        let usual_scale = self.anchor.is_none_or(|(anchor, cost)| {
            troops[anchor].shipped && troops[anchor].listed == Some(cost)
        });
        let priced = |((troop, &fitted), fixed): ((&Entrant, &Estimate), &Option<f64>)| Priced {
            name: troop.name.clone(),
            printed: troop.printed,
            cost: fixed.unwrap_or(to_step(fitted.value, f64::round)),
            fixed: fixed.is_some(),
            fitted,
            listed: (troop.listed)
                .filter(|_| usual_scale || !troop.shipped || troop.listed == *fixed),
        };
        let mut list: Vec<_> =
            (troops.iter().zip(&fit.costs).zip(&self.fixed).map(priced)).collect();
        self.respect_fixed_costs(&mut list);
        list
    }

    /// A fixed cost may be a little off the fit. Unless it is wrong, newcomers keep their order
    /// with it, and its twin costs just the same.
    fn respect_fixed_costs(&self, list: &mut [Priced]) {
        let binds = |troop: &Priced| troop.fixed && troop.judge(troop.cost) == Verdict::Fair;
        for &(better, worse) in &self.rankings {
            if list[better].cost < list[worse].cost {
                if binds(&list[worse]) && !list[better].fixed {
                    list[better].cost = list[worse].cost;
                } else if binds(&list[better]) && !list[worse].fixed {
                    list[worse].cost = list[better].cost;
                }
            }
        }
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
/// never moves a cost by more than 5%.
fn to_step(cost: f64, round: fn(f64) -> f64) -> f64 {
    let steps_a_point = match cost {
        10.0.. => 1.0,
        5.0.. => 2.0,
        _ => 10f64.powi(1 - cost.log10().floor() as i32),
    };
    round(cost * steps_a_point) / steps_a_point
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
        };
        assert_eq!(
            scale.in_points(&[1.0, 2.0, 3.0, 4.0]),
            [10.0, 20.0, 30.0, 40.0]
        );
    }

    #[test]
    fn a_better_troop_is_raised_to_a_worse_one_that_plays_better() {
        let scale = Scale {
            anchor: Some((0, 20.0)),
            fixed: vec![Some(20.0), None, None],
            rankings: vec![(1, 2)],
        };
        assert_eq!(scale.ranked(&[2.0, 2.5, 3.0]), [20.0, 30.0, 30.0]);
    }
}
