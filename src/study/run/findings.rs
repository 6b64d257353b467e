//! What `run` found.

use crate::games::Fought;
use crate::report::{Playback, Report};
use crate::runner::Score;
use crate::side::{PerSide, Side};
use crate::stats::{Contrast, Estimate, independent_difference, mean, student};
use crate::study::Job;
use crate::study::estimates::{Length, lead, share_won, win_rate};
use crate::study::sampling::Effort;

/// Adds a game's own counts, such as shots or wounds, to the report.
pub type GameDetail = Box<dyn Fn(&Fought, &mut Report)>;

pub struct Outcome {
    pub fought: Fought,
    pub asked: Option<Effort>,
    pub sides: PerSide<SideOutcome>,
    pub draws: Rate,
    pub ahead: Side,
    pub balance: Balance,
    /// The lead is clear on these layouts, but not across layouts.
    pub depends_on_layouts: bool,
    /// Each layout that was played, with its score and the first side's win rate.
    pub layouts: Vec<(usize, Score, Estimate)>,
    pub length: Length,
    pub mean_turns: Estimate,
    /// A typical win for each side, if it won any and pages are wanted.
    pub typical: [Option<Playback>; 2],
    pub cause_of_draws: String,
    pub game_detail: GameDetail,
}

pub struct SideOutcome {
    /// As counted.
    pub wins: Rate,
    /// With the luck taken out, if that was asked for.
    pub adjusted: Option<Rate>,
    pub survivors: Estimate,
    /// The share of battles in which it acts first.
    pub starts: Estimate,
    /// Its win rate in those, and in the others. A side is set against itself because the share won
    /// by whoever started would only echo which side is stronger and starts more often.
    pub when_first: Option<Estimate>,
    pub when_second: Option<Estimate>,
    pub gain: Option<Estimate>,
}

/// How often battles end one way.
#[derive(Clone, Copy)]
pub struct Rate {
    pub count: u64,
    pub here: Estimate,
    /// Over all terrain of this kind. `None` on a single layout.
    pub across_layouts: Option<Estimate>,
}

#[derive(Clone, Copy)]
pub enum Balance {
    AllDraws,
    MostlyDraws,
    Even,
    TooClose,
    Slight,
    Uncertain,
    Clear,
    Heavy,
    Walkover,
}

impl Outcome {
    pub fn new(
        fought: Fought,
        job: &Job,
        typical: [Option<Playback>; 2],
        cause_of_draws: String,
        game_detail: GameDetail,
    ) -> Self {
        let (tally, score) = (&fought.tally, &fought.tally.score);
        let [first, second] = score.wins.0;
        let ahead = if lead(score, Side::First).value >= 0.0 {
            Side::First
        } else {
            Side::Second
        };
        let draws = Rate::new(&fought, fought.share(score.draws), |score| score.draws);
        // A grade is earned by the low end of the interval.
        let (lead, share) = (lead(score, ahead), share_won(score, ahead));
        let balance = match (share.low, share.high) {
            _ if first + second == 0 => Balance::AllDraws,
            _ if draws.here.low > 0.5 => Balance::MostlyDraws,
            _ if lead.low > -0.05 && lead.high < 0.05 => Balance::Even,
            _ if lead.contains(0.0) => Balance::TooClose,
            (0.95.., _) => Balance::Walkover,
            (0.75.., _) => Balance::Heavy,
            (0.6.., _) => Balance::Clear,
            (_, ..0.62) => Balance::Slight,
            _ => Balance::Uncertain,
        };
        let anywhere = Contrast::lead(0, score, ahead).across_layouts(|_| &tally.layouts);
        let played = tally
            .layouts
            .iter()
            .enumerate()
            .filter(|(_, score)| score.battles() > 0);
        Self {
            asked: job.effort,
            sides: PerSide::from_fn(|side| SideOutcome::new(&fought, side, job.adjusts())),
            draws,
            ahead,
            balance,
            depends_on_layouts: !lead.contains(0.0)
                && anywhere.is_some_and(|lead| lead.contains(0.0)),
            layouts: Vec::from_iter(
                played.map(|(at, score)| (at, *score, win_rate(&score.counted(), Side::First))),
            ),
            length: Length::of(tally),
            mean_turns: mean(tally.turns.iter()),
            typical,
            cause_of_draws,
            game_detail,
            fought,
        }
    }
}

impl SideOutcome {
    /// The win rate that the answer goes by.
    pub fn headline(&self) -> Rate {
        self.adjusted.unwrap_or(self.wins)
    }

    fn new(fought: &Fought, side: Side, adjusts: bool) -> Self {
        let (tally, figures) = (&fought.tally, fought.scenario.sides[side].figures);
        let [when_first, when_second] = [side, !side].map(|starter| {
            let score = &tally.acting_first[starter];
            (score.battles() > 0).then(|| win_rate(score, side))
        });
        let wins = Rate::new(fought, win_rate(&tally.score.counted(), side), |score| {
            score.wins[side]
        });
        let adjusted = || {
            let anywhere =
                Contrast::win_rate(0, &tally.score, side).across_layouts(|_| &tally.layouts);
            Rate::of(wins.count, win_rate(&tally.score, side), anywhere)
        };
        Self {
            wins,
            adjusted: adjusts.then(adjusted),
            survivors: mean(tally.survivors[side].iter()).clamp(0.0, figures as f64),
            starts: fought.share(tally.acting_first[side].battles()),
            when_first,
            when_second,
            gain: when_first
                .zip(when_second)
                .map(|(a, b)| independent_difference(a, b)),
        }
    }
}

impl Rate {
    fn new(fought: &Fought, here: Estimate, of: impl Fn(&Score) -> u64) -> Self {
        let played = fought
            .tally
            .layouts
            .iter()
            .filter(|score| score.battles() > 0);
        let anywhere = student(played.map(|score| of(score) as f64 / score.battles() as f64));
        Self::of(of(&fought.tally.score), here, anywhere)
    }

    fn of(count: u64, here: Estimate, anywhere: Option<Estimate>) -> Self {
        // Layouts that happen to agree, as in a rout, cannot make it surer than the battles do.
        let widened = |rate: Estimate| {
            let (low, high) = (rate.low.min(here.low), rate.high.max(here.high));
            Estimate { low, high, ..rate }.clamp(0.0, 1.0)
        };
        Self {
            count,
            here,
            across_layouts: anywhere.map(widened),
        }
    }
}
