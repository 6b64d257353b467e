//! The odds that a study is looking for.

use super::Results;
use crate::error::{Error, Result};
use crate::report::format::percent;
use crate::runner::Score;
use crate::side::Side;
use crate::stats::{Contrast, Estimate};
use crate::study::estimates::{lead, win_rate};
use crate::text::say;

/// A fair fight, or a win rate for one side.
#[derive(Clone, Copy, Debug)]
pub struct Goal {
    pub side: Side,
    /// Wins over all battles. `None` is a fair fight: as many wins as losses, whatever the draws.
    target: Option<f64>,
}

impl Goal {
    pub fn fair(side: Side) -> Self {
        Self { side, target: None }
    }

    pub fn new(side: Side, target: Option<f64>) -> Result<Self> {
        match target {
            Some(rate) if !(0.001..=0.999).contains(&rate) => {
                Err(Error::input(say!("match-bad-target", rate = percent(rate)))
                    .help(say!("match-bad-target-help")))
            }
            _ => Ok(Self { side, target }),
        }
    }

    pub fn target(self) -> Option<f64> {
        self.target
    }

    /// How far the side is above its goal, in log-odds, which do not saturate as rates do.
    pub fn gap(self, variant: usize, score: &Score) -> Contrast {
        match self.target {
            None => Contrast::win_to_loss(variant, score, self.side),
            Some(rate) => {
                Contrast::win_to_rest(variant, score, self.side) - libm::log(rate / (1.0 - rate))
            }
        }
    }

    /// What two changes add to the log-odds together, beyond what they add apart. The variants
    /// have neither, the first, the second and both, and must be linked.
    pub fn interaction(self, corners: [usize; 4], results: &Results) -> Contrast {
        let [neither, first, second, both] =
            corners.map(|variant| self.gap(variant, results.score(variant)));
        (both - first) - (second - neither)
    }

    /// How far the side's win rate is above its goal. `None` if no battle was decided, since
    /// nothing but draws is not a fair fight.
    pub fn miss(self, score: &Score) -> Option<Estimate> {
        (score.battles() > score.draws).then(|| match self.target {
            None => lead(score, self.side).map(|lead| lead / 2.0),
            Some(rate) => win_rate(score, self.side).map(|won| won - rate),
        })
    }

    /// The size of [`Goal::miss`], for ranking. Draws do not bring a fight nearer to fair.
    pub fn distance(self, score: &Score) -> f64 {
        self.distance_estimate(score).value
    }

    /// The same, with the least and the most that it could be.
    pub fn distance_estimate(self, score: &Score) -> Estimate {
        let mut judged = *score;
        if self.target.is_none() {
            judged.draws = 0;
        }
        self.miss(&judged)
            .map_or(Estimate::exact(1.0), Estimate::abs)
    }
}
