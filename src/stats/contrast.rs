//! Figures worked out from one or more variants that were fought on the same dice.

use std::array::from_fn;
use std::collections::BTreeMap;
use std::ops::Sub;

use super::score::{DRAW, LUCK, Measures};
use super::{Estimate, Joint, Score, student};
use crate::side::Side;

/// Added to both counts of an odds, which keeps a shut-out finite.
const HALF_A_BATTLE: f64 = 0.5;
/// A figure that rests on fewer battles of some kind is counted, since the spread of the adjusted
/// values is then too roughly known. It is held against counts that say nothing of the luck: going
/// by others would leave in the luck of just those runs that had bad luck, or good.
pub const FEWEST_TO_ADJUST: f64 = 20.0;

/// A smooth function of some variants' results, with its slopes, from which the delta method
/// gives its interval. Errors that the variants share cancel, as they do in the battles.
#[derive(Clone, Debug, PartialEq)]
pub struct Contrast {
    /// Without the luck of each variant that is the better known for it.
    best: Tangent,
    counted: Tangent,
}

#[derive(Clone, Debug, PartialEq)]
struct Tangent {
    value: f64,
    /// For each variant, the slope against the mean of each measure.
    slopes: BTreeMap<usize, Measures>,
}

impl Contrast {
    /// The share of all battles that `side` won.
    pub fn win_rate(variant: usize, score: &Score, side: Side) -> Self {
        let battles = score.battles().max(1) as f64;
        let rate = |wins, _| (wins / battles, [1.0, 0.0]);
        Self::of(variant, score, side, &[!side as usize, DRAW], rate)
    }

    /// The wins of `side` less its losses, over all battles.
    pub fn lead(variant: usize, score: &Score, side: Side) -> Self {
        let battles = score.battles().max(1) as f64;
        let lead = |wins, losses| ((wins - losses) / battles, [1.0, -1.0]);
        Self::of(variant, score, side, &[!side as usize], lead)
    }

    /// The log-odds of a win for `side` against a loss.
    pub fn win_to_loss(variant: usize, score: &Score, side: Side) -> Self {
        Self::log_odds(variant, score, side, &[!side as usize])
    }

    /// The log-odds of a win for `side` against a loss or a draw.
    pub fn win_to_rest(variant: usize, score: &Score, side: Side) -> Self {
        Self::log_odds(variant, score, side, &[!side as usize, DRAW])
    }

    fn log_odds(variant: usize, score: &Score, side: Side, against: &[usize]) -> Self {
        let battles = score.battles() as f64;
        Self::of(variant, score, side, against, |wins, others| {
            let (wins, others) = (wins + HALF_A_BATTLE, others + HALF_A_BATTLE);
            (
                libm::log(wins / others),
                [battles / wins, -battles / others],
            )
        })
    }

    /// `figure` is given how many battles `side` won, and how many had one of the results
    /// `against`. It gives its value, and its slope against the share of each.
    fn of(
        variant: usize,
        score: &Score,
        side: Side,
        against: &[usize],
        figure: impl Fn(f64, f64) -> (f64, [f64; 2]),
    ) -> Self {
        let split = |counts: &[f64]| {
            let others = against.iter().map(|&result| counts[result]);
            (counts[side as usize], others.sum::<f64>())
        };
        let tangent = |(wins, others), is_adjusted: bool| {
            let (value, [for_wins, for_others]) = figure(wins, others);
            let mut slopes = Measures::default();
            slopes[side as usize] = for_wins;
            against
                .iter()
                .for_each(|&result| slopes[result] = for_others);
            if is_adjusted {
                slopes[LUCK] = slopes[Side::Second as usize] - slopes[Side::First as usize];
            }
            Tangent {
                value,
                slopes: BTreeMap::from([(variant, slopes)]),
            }
        };
        let counted = tangent(split(&score.totals()), false);
        let (wins, others) = split(&score.adjusted_counts());
        let (enough_wins, enough_others) = split(&score.counts_apart_from_luck());
        let is_enough =
            enough_wins.min(enough_others) >= FEWEST_TO_ADJUST && wins.min(others) > 0.0;
        let best = match score.has_luck() && is_enough {
            true => tangent((wins, others), true),
            false => counted.clone(),
        };
        Self { best, counted }.narrowest(|_, _| Joint::of(score))
    }

    /// The count at which a straight line through two gaps, drawn against the logarithm of the
    /// count, reaches zero. Strength goes as a power of numbers, so log-odds are nearly straight
    /// on that scale.
    pub fn crossing((a, at_a): (usize, &Self), (b, at_b): (usize, &Self)) -> Self {
        at_a.combined(at_b, |at_a, at_b| {
            let (span, fall) = (libm::log(b as f64 / a as f64), at_a.value - at_b.value);
            let value = a as f64 * libm::exp(span * at_a.value / fall);
            let scale = value * span / (fall * fall);
            Tangent::chained(
                value,
                [(at_b, scale * at_a.value), (at_a, -scale * at_b.value)],
            )
        })
    }

    /// The sum of some figures, each times its weight.
    pub fn weighted(terms: impl IntoIterator<Item = (f64, Self)>) -> Self {
        let zero = || Tangent {
            value: 0.0,
            slopes: BTreeMap::new(),
        };
        let nothing = Self {
            best: zero(),
            counted: zero(),
        };
        terms.into_iter().fold(nothing, |sum, (weight, term)| {
            sum.combined(&term, |a, b| {
                Tangent::chained(a.value + weight * b.value, [(a, 1.0), (b, weight)])
            })
        })
    }

    fn combined(&self, other: &Self, combine: impl Fn(&Tangent, &Tangent) -> Tangent) -> Self {
        Self {
            best: combine(&self.best, &other.best),
            counted: combine(&self.counted, &other.counted),
        }
    }

    pub fn value(&self) -> f64 {
        self.best.value
    }

    pub fn is_adjusted(&self) -> bool {
        self.best.slopes.values().any(|slopes| slopes[LUCK] != 0.0)
    }

    /// With every variant's luck left in.
    pub fn counted(self) -> Self {
        Self {
            best: self.counted.clone(),
            ..self
        }
    }

    /// Counted, unless the adjusted figure is the better known. It is not where variants fought
    /// nearly every battle alike, and weighed their luck differently.
    pub fn narrowest(self, joint: impl Fn(usize, usize) -> Joint) -> Self {
        if !self.is_adjusted() {
            return self;
        }
        // Counting must win at the adjusted slopes too, or a wild count could win by being flat.
        let mut with_luck = self.best.clone();
        with_luck
            .slopes
            .values_mut()
            .for_each(|slopes| slopes[LUCK] = 0.0);
        let adjusted = self.best.variance(&joint);
        let is_no_wider = |other: &Tangent| other.variance(&joint) <= adjusted;
        match is_no_wider(&with_luck) && is_no_wider(&self.counted) {
            true => self.counted(),
            false => self,
        }
    }

    /// Its interval on the layouts that were played. `joint(a, b)` is asked for every two of its
    /// variants, and for each with itself.
    pub fn estimate(&self, joint: impl Fn(usize, usize) -> Joint) -> Estimate {
        Estimate::normal(self.value(), self.best.variance(joint))
    }

    /// Its interval over all the layouts that the generator could make, from each variant's score
    /// on each layout. `None` unless the variants have the same number of layouts, and several.
    pub fn across_layouts<'a>(&self, layouts: impl Fn(usize) -> &'a [Score]) -> Option<Estimate> {
        let slopes = &self.best.slopes;
        let count = layouts(*slopes.keys().next()?).len();
        if slopes.keys().any(|&v| layouts(v).len() != count) {
            return None;
        }
        let on_layout = |layout: usize| -> Option<f64> {
            let term = |(&variant, slopes): (&usize, &Measures)| {
                let score = &layouts(variant)[layout];
                let means = score.totals().map(|total| total / score.battles() as f64);
                let terms = slopes.iter().zip(means).map(|(slope, mean)| slope * mean);
                (score.battles() > 0).then(|| terms.sum::<f64>())
            };
            slopes.iter().map(term).sum()
        };
        let spread = student((0..count).filter_map(on_layout))?;
        Some(Estimate::within(self.value(), spread.margin()))
    }
}

impl Sub for Contrast {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.combined(&other, |a, b| {
            Tangent::chained(a.value - b.value, [(a, 1.0), (b, -1.0)])
        })
    }
}

impl Sub<f64> for Contrast {
    type Output = Self;

    fn sub(mut self, constant: f64) -> Self {
        self.best.value -= constant;
        self.counted.value -= constant;
        self
    }
}

impl Tangent {
    /// A function of two others, given with its slope against each.
    fn chained(value: f64, parts: [(&Self, f64); 2]) -> Self {
        let mut slopes = BTreeMap::<usize, Measures>::new();
        for (part, factor) in parts {
            for (&variant, theirs) in &part.slopes {
                let mine = slopes.entry(variant).or_default();
                *mine = from_fn(|measure| mine[measure] + factor * theirs[measure]);
            }
        }
        Self { value, slopes }
    }

    /// A result that never came up shows no spread, though it may well come up next time. It counts
    /// as half a battle, so that a shut-out is not taken for a certainty. So does one upset that no
    /// luck accounts for, in the variant where it would matter most.
    fn variance(&self, joint: impl Fn(usize, usize) -> Joint) -> f64 {
        let (mut variance, mut upset) = (0.0, 0.0_f64);
        for (&a, slopes_a) in &self.slopes {
            for (&b, slopes_b) in &self.slopes {
                variance += joint(a, b).covariance(slopes_a, slopes_b);
            }
            let own = joint(a, a);
            let battles = own.battles().max(1) as f64;
            let half_a_battle =
                |measure: usize| HALF_A_BATTLE * (slopes_a[measure] / battles).powi(2);
            let unseen = (0..LUCK).filter(|&wanted| own.count(|result, _| result == wanted) == 0);
            variance += unseen.map(half_a_battle).sum::<f64>();
            upset = upset.max(half_a_battle(LUCK));
        }
        variance + upset
    }
}
