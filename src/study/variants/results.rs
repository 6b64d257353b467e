//! What a set of variants did, as estimates.

use super::Goal;
use crate::engine::Merge;
use crate::runner::{Joint, Paired, Score, Tally};
use crate::side::Side;
use crate::stats::{
    Contrast, Estimate, FEWEST_TO_ADJUST, independent_difference, paired_difference, wilson,
};
use crate::study::estimates::{self, Length};

/// More draws than this are worth a warning.
pub const MANY_DRAWS: f64 = 0.05;

/// A fight is lopsided when the weaker side wins under one in this many of the decided battles.
const LOPSIDED: u64 = 10;

/// How one variant went for the side that has a [`Goal`].
#[derive(Clone, Copy, Debug)]
pub struct Measured {
    pub score: Score,
    pub wins: Estimate,
    pub losses: Estimate,
    /// Its wins over all the layouts that the generator could make. `None` on a single layout.
    pub across_layouts: Option<Estimate>,
    /// See [`Goal::miss`] and [`Goal::distance_estimate`].
    pub miss: Option<Estimate>,
    pub distance: Estimate,
    /// One side wins so often that win rates hide what a change is worth.
    pub is_lopsided: bool,
    pub length: Length,
}

/// The change in a side's win rate from one variant to another.
#[derive(Clone, Copy, Debug)]
pub struct Difference {
    pub here: Estimate,
    pub across_layouts: Option<Estimate>,
    /// See [`Results::variance_saved`].
    pub variance_saved: Option<f64>,
    /// The two fought every battle alike.
    pub no_effect: bool,
}

impl Difference {
    pub fn is_clear(self) -> bool {
        !self.here.contains(0.0)
    }

    pub fn holds_on_other_layouts(self) -> bool {
        self.across_layouts
            .is_none_or(|spread| !spread.contains(0.0))
    }
}

/// The outcomes of [`Variants`](super::Variants), by their numbers. Only variants that were
/// linked can be compared.
pub struct Results {
    paired: Paired,
    /// In order, one for each joint table.
    pairs: Vec<(usize, usize)>,
}

impl Results {
    pub(super) fn new(paired: Paired, pairs: Vec<(usize, usize)>) -> Self {
        Self { paired, pairs }
    }

    pub fn tallies(&self) -> &[Tally] {
        &self.paired.tallies
    }

    pub fn tally(&self, variant: usize) -> &Tally {
        &self.paired.tallies[variant]
    }

    pub fn score(&self, variant: usize) -> &Score {
        &self.tally(variant).score
    }

    pub fn win_rate(&self, variant: usize, side: Side) -> Estimate {
        estimates::win_rate(self.score(variant), side)
    }

    pub fn measured(&self, variant: usize, goal: Goal) -> Measured {
        let score = *self.score(variant);
        let [first, second] = score.wins.0;
        let (weaker, decided) = (first.min(second), first + second);
        Measured {
            score,
            wins: self.win_rate(variant, goal.side),
            losses: self.win_rate(variant, !goal.side),
            across_layouts: self.win_rate_across_layouts(variant, goal.side),
            miss: goal.miss(&score),
            distance: goal.distance_estimate(&score),
            // A handful of battles can all go one way in a close fight.
            is_lopsided: weaker * LOPSIDED < decided && wilson(weaker, decided).high < 0.25,
            length: Length::of(self.tally(variant)),
        }
    }

    pub fn compared(&self, from: usize, to: usize, side: Side) -> Difference {
        Difference {
            here: self.difference(from, to, side),
            across_layouts: self.difference_across_layouts(from, to, side),
            variance_saved: self.variance_saved(from, to, side),
            no_effect: self.tally(from).counted() == self.tally(to).counted(),
        }
    }

    /// The margin of the least well known win rate of `side`.
    pub fn widest_rate(&self, side: Side) -> f64 {
        let variants = 0..self.tallies().len();
        let margins = variants.map(|variant| self.win_rate(variant, side).margin());
        margins.fold(0.0, f64::max)
    }

    pub fn win_rate_across_layouts(&self, variant: usize, side: Side) -> Option<Estimate> {
        let rate = Contrast::win_rate(variant, self.score(variant), side);
        Some(self.across_layouts(&rate)?.clamp(0.0, 1.0))
    }

    /// The change in the win rate of `side`, from one variant to another.
    pub fn difference(&self, from: usize, to: usize, side: Side) -> Estimate {
        if from == to {
            return Estimate::exact(0.0);
        }
        let change = self.change(from, to, side);
        if change.is_adjusted() {
            return self.estimate(&change).clamp(-1.0, 1.0);
        }
        let joint = self.joint(from, to);
        let (gained, lost) = joint.gained_and_lost(side);
        paired_difference(gained, lost, joint.battles())
    }

    /// The same change, adjusted only if enough battles changed hands, and no interruption left
    /// either variant with battles that the other lacks.
    fn change(&self, from: usize, to: usize, side: Side) -> Contrast {
        let rate = |variant| Contrast::win_rate(variant, self.score(variant), side);
        let (change, joint) = (rate(to) - rate(from), self.joint(from, to));
        let (gained, lost) = joint.gained_and_lost(side);
        // Gains and losses together, with the net gain adjusted.
        let changed = 2.0 * gained.min(lost) as f64 + change.value().abs() * joint.battles() as f64;
        let is_whole = [from, to]
            .iter()
            .all(|&each| self.score(each).battles() == joint.battles());
        match is_whole && changed >= FEWEST_TO_ADJUST {
            true => change.narrowest(|a, b| self.joint(a, b)),
            false => change.counted(),
        }
    }

    /// The share of that change's variance that pairing takes away, against fighting the two
    /// variants on separate dice. `None` if neither has any.
    pub fn variance_saved(&self, from: usize, to: usize, side: Side) -> Option<f64> {
        let [before, after] = [from, to].map(|v| Contrast::win_rate(v, self.score(v), side));
        let variance = |contrast: &Contrast| self.estimate(contrast).margin().powi(2);
        let apart = variance(&before) + variance(&after);
        (apart > 0.0).then(|| 1.0 - variance(&(after - before)) / apart)
    }

    /// The change in win rate, over all the layouts that the generator could make. `None` if
    /// neither variant has several.
    pub fn difference_across_layouts(
        &self,
        from: usize,
        to: usize,
        side: Side,
    ) -> Option<Estimate> {
        let change = self
            .across_layouts(&self.change(from, to, side))
            .or_else(|| {
                // The two have different numbers of layouts, so these cannot be matched up.
                let spreads = [to, from].map(|variant| self.win_rate_across_layouts(variant, side));
                spreads.iter().any(Option::is_some).then(|| {
                    independent_difference(
                        spreads[0].unwrap_or_else(|| self.win_rate(to, side)),
                        spreads[1].unwrap_or_else(|| self.win_rate(from, side)),
                    )
                })
            });
        change.map(|change| change.clamp(-1.0, 1.0))
    }

    pub fn estimate(&self, contrast: &Contrast) -> Estimate {
        let joint = |a, b| self.joint(a, b);
        contrast.clone().narrowest(joint).estimate(joint)
    }

    /// A few layouts can agree by luck, so this is never narrower than the dice alone make it.
    pub fn across_layouts(&self, contrast: &Contrast) -> Option<Estimate> {
        let contrast = &contrast.clone().narrowest(|a, b| self.joint(a, b));
        let spread = contrast.across_layouts(|variant| &self.tally(variant).layouts)?;
        let margin = spread.margin().max(self.estimate(contrast).margin());
        Some(Estimate::within(spread.value, margin))
    }

    /// Whether every variant, and every linked pair, has a battle to show.
    pub(super) fn has_battles(&self) -> bool {
        let fought = |joint: &Joint| *joint != Joint::default();
        self.tallies().iter().all(|tally| tally.battles() > 0)
            && self.paired.joints.iter().all(fought)
    }

    fn joint(&self, a: usize, b: usize) -> Joint {
        if a == b {
            Joint::of(self.score(a))
        } else if a > b {
            self.joint(b, a).transposed()
        } else {
            let place = self.pairs.binary_search(&(a, b));
            self.paired.joints[place.expect("the study linked the variants it compares")]
        }
    }
}

impl Merge for Results {
    fn merge(&mut self, other: &Self) {
        self.paired.merge(&other.paired);
    }
}
