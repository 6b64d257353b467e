//! Who wins, from a score. With [`Results`](super::variants::Results), which compares variants,
//! this is the only place where studies turn wins into estimates.

use crate::runner::{Score, Tally};
use crate::side::Side;
use crate::stats::{Estimate, paired_difference, wilson};

/// Wins over all battles.
pub fn win_rate(score: &Score, side: Side) -> Estimate {
    wilson(score.wins[side], score.battles())
}

/// Wins less losses, over all battles.
pub fn lead(score: &Score, side: Side) -> Estimate {
    paired_difference(score.wins[side], score.wins[!side], score.battles())
}

/// Wins and half the draws, over all battles: 50% when wins equal losses.
pub fn share_won(score: &Score, side: Side) -> Estimate {
    lead(score, side).map(|lead| (1.0 + lead) / 2.0)
}

/// How many turns battles last. A draw counts as all the turns allowed.
#[derive(Clone, Copy, Debug)]
pub struct Length {
    pub median: u32,
    pub p90: u32,
    pub longest: u32,
    /// Whether half of the battles had a winner, and so were really over by the median.
    pub half_end: bool,
    /// The same for nine in ten.
    pub most_end: bool,
}

impl Length {
    pub fn of(tally: &Tally) -> Self {
        let [median, p90, longest] = [50, 90, 100].map(|share| tally.turns.percentile(share));
        let decided = tally.battles() - tally.score.draws;
        let [half_end, most_end] = [50, 90].map(|share| 100 * decided >= share * tally.battles());
        Self {
            median,
            p90,
            longest,
            half_end,
            most_end,
        }
    }
}
