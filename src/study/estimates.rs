//! Who wins, from a score. With [`Results`](super::variants::Results), which compares variants,
//! this is the only place where studies turn wins into estimates.

use crate::engine::total;
use crate::runner::{Joint, Score, Tally};
use crate::side::Side;
use crate::stats::{Contrast, Estimate, paired_difference, wilson};

/// Wins over all battles. Like the others, it is adjusted if the score has luck and gains by it.
pub fn win_rate(score: &Score, side: Side) -> Estimate {
    let adjusted = adjusted(&Contrast::win_rate(0, score, side), score);
    adjusted.map_or_else(
        || wilson(score.wins[side], score.battles()),
        |rate| rate.clamp(0.0, 1.0),
    )
}

/// Wins less losses, over all battles.
pub fn lead(score: &Score, side: Side) -> Estimate {
    let counted = || paired_difference(score.wins[side], score.wins[!side], score.battles());
    let adjusted = adjusted(&Contrast::lead(0, score, side), score);
    adjusted.map_or_else(counted, |lead| lead.clamp(-1.0, 1.0))
}

fn adjusted(figure: &Contrast, score: &Score) -> Option<Estimate> {
    figure
        .is_adjusted()
        .then(|| figure.estimate(|_, _| Joint::of(score)))
}

/// Wins and half the draws, over all battles: 50% when wins equal losses.
pub fn share_won(score: &Score, side: Side) -> Estimate {
    as_share(lead(score, side))
}

/// The same over all the layouts that the generator could make. `None` on a single layout.
pub fn share_won_across_layouts(layouts: &[Score], side: Side) -> Option<Estimate> {
    let lead = Contrast::lead(0, &total(layouts), side).across_layouts(|_| layouts)?;
    Some(as_share(lead).clamp(0.0, 1.0))
}

fn as_share(lead: Estimate) -> Estimate {
    lead.map(|lead| (1.0 + lead) / 2.0)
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
