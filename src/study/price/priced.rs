//! A line of the price list, and the verdict on the cost that it had.

use super::fit::Fit;
use super::rounding::{is_near_nothing, to_step};
use super::setting::Setting;
use crate::report::Cell;
use crate::stats::Estimate;
use crate::study::Unplayed;
use crate::study::field::armies::gap;
use crate::study::field::{Choice, Entrant};

/// An existing cost is fair if it is within this factor of the fitted interval.
const TOLERANCE: f64 = 1.05;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Fair,
    TooLow,
    TooHigh,
}

impl Verdict {
    /// What chooses its words in a message.
    pub fn selector(self) -> &'static str {
        match self {
            Self::Fair => "fair",
            Self::TooLow => "low",
            Self::TooHigh => "high",
        }
    }

    /// As JSON and CSV have it.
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
    pub title: String,
    /// Its place among the troops, or its troop's options, as they were written.
    pub written: usize,
    pub printed: bool,
    /// Whether it is a built-in troop that was only a standard for the others.
    pub is_held: bool,
    /// What to pay: the fitted cost rounded, unless it was fixed.
    pub cost: f64,
    /// Whether `cost` is the anchor's, or one that was kept.
    pub fixed: bool,
    pub fitted: Estimate,
    /// The cost that it had before, if that is on this scale.
    pub listed: Option<f64>,
    /// Its special rules that no battle plays, as they were written.
    pub unplayed: Vec<String>,
    /// For an option, the fitted cost of its troop; otherwise 0.
    base: f64,
}

impl Priced {
    pub fn troops(setting: Setting, fit: &Fit, unplayed: &Unplayed) -> Vec<Self> {
        let Setting {
            field, pool, scale, ..
        } = setting;
        let is_usual = scale.is_usual(&field.troops);
        let priced = |(at, troop): (usize, &Entrant)| Self {
            name: troop.name.clone(),
            title: troop.title.clone(),
            written: troop.written,
            printed: troop.printed,
            is_held: pool.held[at],
            cost: fit.to_pay.troops[at],
            fixed: scale.fixed[at].is_some(),
            fitted: fit.costs.troops[at],
            listed: troop
                .listed
                .filter(|_| is_usual || !troop.shipped || troop.listed == scale.fixed[at]),
            unplayed: unplayed.of([&*troop.name]),
            base: 0.0,
        };
        field.troops.iter().enumerate().map(priced).collect()
    }

    /// Those of each troop.
    pub fn options(setting: Setting, fit: &Fit, unplayed: &Unplayed) -> Vec<Vec<Self>> {
        let Setting { field, scale, .. } = setting;
        let is_usual = scale.is_usual(&field.troops);
        let options = |(troop, entrant): (usize, &Entrant)| {
            let priced = |(at, option): (usize, &Choice)| {
                let kept = scale.options[troop][at].listed;
                let [least, most] = option.bounds;
                Self {
                    name: option.name.clone(),
                    title: option.title.clone(),
                    written: option.written,
                    printed: entrant.printed,
                    is_held: false,
                    cost: fit.to_pay.options[troop][at],
                    fixed: kept.is_some(),
                    fitted: fit.costs.options[troop][at].clamp(least, most),
                    listed: kept.or(option.listed.filter(|_| is_usual || !entrant.shipped)),
                    unplayed: unplayed.of([&*option.name]),
                    base: fit.costs.troops[troop].value,
                }
            };
            entrant.options.iter().enumerate().map(priced).collect()
        };
        field.troops.iter().enumerate().map(options).collect()
    }

    /// The cost, with the fitted interval rounded outwards to hold it.
    pub fn rounded(&self) -> Estimate {
        if self.fixed || self.is_held {
            return Estimate::exact(self.cost);
        }
        Estimate {
            value: self.cost,
            low: to_step(self.fitted.low, f64::floor).min(self.cost),
            high: to_step(self.fitted.high, f64::ceil).max(self.cost),
        }
    }

    /// Whether it is an option whose cost the battles cannot tell from nothing.
    pub fn is_near_nothing(&self) -> bool {
        self.base > 0.0 && is_near_nothing(self.fitted, self.base)
    }

    /// There is none on a cost that also pays for rules that were not played.
    pub fn verdict(&self) -> Option<Verdict> {
        let is_measured = self.unplayed.is_empty() && !self.is_held;
        let listed = self.listed.filter(|_| is_measured);
        listed.map(|listed| self.judge(listed))
    }

    pub fn is_mispriced(&self) -> bool {
        self.verdict()
            .is_some_and(|verdict| verdict != Verdict::Fair)
    }

    /// How far the whole figure's listed cost is from its fitted one, as a logarithm.
    pub fn error(&self) -> f64 {
        let whole = |cost: f64| (self.base + cost).max(f64::EPSILON);
        let listed = self.listed.unwrap_or(self.fitted.value);
        gap(whole(listed), whole(self.fitted.value))
    }

    pub fn cell(&self) -> Cell {
        Cell::tagged(&self.name, &self.title)
    }

    /// An option is judged by the whole figure.
    fn judge(&self, cost: f64) -> Verdict {
        let cost = self.base + cost;
        let fitted = self.fitted.map(|fitted| self.base + fitted);
        if cost * TOLERANCE < fitted.low {
            Verdict::TooLow
        } else if cost > fitted.high * TOLERANCE {
            Verdict::TooHigh
        } else {
            Verdict::Fair
        }
    }
}
