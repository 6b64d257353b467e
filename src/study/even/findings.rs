//! What `even` found.

use std::collections::BTreeMap;

use super::{NEAR_ENOUGH, SIDE};
use crate::error::Result;
use crate::runner::Score;
use crate::scenario::Scenario;
use crate::stats::Estimate;
use crate::study::break_even::{Curve, OpenCount, TriedCounts, as_count};
use crate::study::estimates::win_rate;
use crate::study::subject::Place;
use crate::study::variants::{Goal, Measured, Results, Spent};
use crate::study::wording::common_name;

/// A centre that must move an unknown way moves by this share of itself.
const BLIND_STEP: f64 = 0.12;

pub struct FairCount {
    /// The entry whose count was open, and the most of it that there is room for.
    pub place: Place,
    pub most: usize,
    pub goal: Goal,
    /// The name of the side that has the goal.
    pub side: String,
    pub answer: Answer,
    /// The count that meets the goal or comes nearest, and the match at that count.
    pub count: usize,
    pub scenario: Scenario,
    /// Every count that was fought on fresh dice, and those of them around `count`.
    pub counts: BTreeMap<usize, Measured>,
    pub neighbours: Vec<usize>,
    /// The counts at which the goal is met or passed through. Empty if it is out of reach.
    pub crossings: Vec<usize>,
    /// Where it is met between whole counts: on these layouts, and on any.
    pub break_even: Option<Estimate>,
    pub across_layouts: Option<Estimate>,
    /// Each count of the rough search, with its win rate.
    pub search: Vec<(usize, Estimate, Score)>,
    pub spent: Spent,
}

#[derive(Clone, Copy)]
pub enum Answer {
    Found,
    /// There were too few battles to tell how near the nearest count is.
    Unsure,
    /// One count is clearly too few, and the next too many.
    BetweenCounts,
    AllDraws,
    TooManyDraws,
    /// More figures than there is room for.
    NeedsMore,
    /// Fewer than one.
    NeedsFewer,
}

impl FairCount {
    pub fn is_reached(&self) -> bool {
        !self.crossings.is_empty()
    }

    pub fn nearest(&self) -> &Measured {
        &self.counts[&self.count]
    }
}

/// The counts around each crossing, as fought on fresh dice.
pub struct Confirmed {
    pub open: OpenCount,
    pub goal: Goal,
    /// Neighbouring counts around each crossing, or around the nearest miss if there is none.
    pub windows: Vec<TriedCounts>,
    pub results: Results,
}

impl Confirmed {
    /// Moves each centre whose window clearly misses a goal that lies just beyond it. If the goal
    /// `is_in_reach`, they move even where the battles cannot say how far.
    pub fn better_centres(&self, centres: &[f64], is_in_reach: bool) -> Vec<f64> {
        let Self { results, goal, .. } = self;
        let better = |(window, &centre): (&TriedCounts, &f64)| {
            let (_, closest) = window.closest(results, *goal);
            let miss = goal.miss(results.score(closest));
            let Some(miss) = miss.filter(|miss| !miss.contains(0.0)) else {
                return centre;
            };
            if window.bracket(results, *goal) {
                return centre;
            }
            let step = (centre * BLIND_STEP).max(2.0);
            let needs_more = (miss.value < 0.0) == (self.open.place.side == goal.side);
            let beyond = match window.break_even(results, *goal) {
                Some(at) => at.value(),
                None if !is_in_reach => return centre,
                None if needs_more => centre + step,
                None => centre - step,
            };
            beyond.round().clamp(1.0, self.open.most as f64)
        };
        self.windows.iter().zip(centres).map(better).collect()
    }

    /// Whether a count, by its variant, gives the odds that were asked for.
    fn is_near(&self, variant: usize) -> bool {
        self.goal.distance(self.results.score(variant)) <= NEAR_ENOUGH
    }

    /// The windows in which the goal is met or passed through.
    fn answers(&self) -> impl Iterator<Item = &TriedCounts> {
        let Self { results, goal, .. } = self;
        self.windows.iter().filter(|window| {
            let (_, closest) = window.closest(results, *goal);
            let within_noise = goal
                .miss(results.score(closest))
                .is_some_and(|miss| miss.contains(0.0));
            window.bracket(results, *goal) || self.is_near(closest) || within_noise
        })
    }

    pub fn conclude(&self, curve: &Curve, spent: Spent) -> Result<FairCount> {
        let (results, goal) = (&self.results, self.goal);
        let reached = self.answers().next();
        let window = reached.unwrap_or(&self.windows[0]);
        let measure = |(count, variant)| (count, results.measured(variant, goal));
        let (count, nearest) = measure(window.closest(results, goal));
        let all_miss = window
            .counts()
            .map(measure)
            .all(|(_, each)| each.distance.low > NEAR_ENOUGH);
        let answer = match curve.needs_more() {
            _ if nearest.distance.high <= NEAR_ENOUGH => Answer::Found,
            _ if !all_miss || (reached.is_none() && !curve.crossings().is_empty()) => {
                Answer::Unsure
            }
            _ if reached.is_some() => Answer::BetweenCounts,
            None => Answer::AllDraws,
            _ if goal.target().is_some() && nearest.score.draw_rate() > 0.25 => {
                Answer::TooManyDraws
            }
            Some(true) => Answer::NeedsMore,
            Some(false) => Answer::NeedsFewer,
        };
        let break_even = reached.and_then(|window| window.break_even(results, goal));
        let rough = |(count, score): (usize, &Score)| (count, win_rate(score, SIDE), *score);
        let crossing = |window: &TriedCounts| window.closest(results, goal).0;
        Ok(FairCount {
            place: self.open.place.clone(),
            most: self.open.most,
            goal,
            side: common_name(SIDE, [&self.open.at(1)?, &self.open.at(2)?]),
            scenario: self.open.at(count)?,
            answer,
            count,
            counts: self
                .windows
                .iter()
                .flat_map(TriedCounts::counts)
                .map(measure)
                .collect(),
            neighbours: window.counts().map(|(count, _)| count).collect(),
            crossings: self.answers().map(crossing).collect(),
            break_even: break_even.as_ref().map(|at| as_count(results.estimate(at))),
            across_layouts: break_even.and_then(|at| results.across_layouts(&at).map(as_count)),
            search: curve.scores().map(rough).collect(),
            spent,
        })
    }
}
