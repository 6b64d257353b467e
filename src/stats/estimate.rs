//! A number and how far it can be trusted.

use std::ops::Neg;

use serde::{Deserialize, Serialize};

/// The normal quantile that leaves 2.5% in each tail.
pub const Z95: f64 = 1.959_963_984_540_054;

/// How battles become a win rate.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Estimator {
    /// Wins over battles
    Counted,
    /// With the luck of the dice taken out: the same odds from fewer battles
    Adjusted,
}

/// A value with its 95% interval.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Estimate {
    pub value: f64,
    pub low: f64,
    pub high: f64,
}

impl Estimate {
    /// A value that is known without error.
    pub const fn exact(value: f64) -> Self {
        Self::within(value, 0.0)
    }

    pub const fn within(value: f64, margin: f64) -> Self {
        Self {
            value,
            low: value - margin,
            high: value + margin,
        }
    }

    /// For an estimator that is about normal.
    pub fn normal(value: f64, variance: f64) -> Self {
        Self::within(value, Z95 * variance.max(0.0).sqrt())
    }

    /// The distance to the farther end of the interval: the honest figure after a `±`, since the
    /// interval of a rate near 0 or 1 lies all to one side.
    pub fn margin(self) -> f64 {
        (self.value - self.low).max(self.high - self.value)
    }

    pub fn contains(self, value: f64) -> bool {
        (self.low..=self.high).contains(&value)
    }

    /// The same estimate on another scale. `scale` must only rise, or only fall.
    pub fn map(self, scale: impl Fn(f64) -> f64) -> Self {
        let (a, b) = (scale(self.low), scale(self.high));
        Self {
            value: scale(self.value),
            low: a.min(b),
            high: a.max(b),
        }
    }

    /// How far it is from zero, on either side.
    pub fn abs(self) -> Self {
        let ends = self.map(f64::abs);
        Self {
            low: if self.contains(0.0) { 0.0 } else { ends.low },
            ..ends
        }
    }

    /// Cuts the interval to what the quantity can be.
    pub fn clamp(self, least: f64, most: f64) -> Self {
        self.map(|value| value.clamp(least, most))
    }
}

impl Neg for Estimate {
    type Output = Self;

    fn neg(self) -> Self {
        // Subtracting keeps a zero from turning into -0.
        self.map(|value| 0.0 - value)
    }
}
