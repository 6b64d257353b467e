//! What screening has seen of the odds against numbers, and where to look next.

use std::collections::BTreeMap;

use crate::runner::Score;
use crate::stats::Contrast;
use crate::study::variants::Goal;

/// A crossing is pinned down once the counts on either side of it are within this ratio.
const NARROW: f64 = 1.25;
/// Narrowing looks this far, as a ratio, to either side of a crossing.
const STRADDLE: f64 = 1.06;
/// A count is surely off the goal when it misses by this many margins: about 3 standard errors.
const SURELY: f64 = 1.5;

/// The scores seen so far at counts from 1 to `most`.
#[derive(Clone, Debug)]
pub struct Curve {
    goal: Goal,
    /// Whether more figures are expected to help the goal's side.
    rises: bool,
    most: usize,
    seen: BTreeMap<usize, Score>,
}

/// A count with a decided battle.
struct Point {
    count: usize,
    gap: Contrast,
    surely_off: bool,
}

impl Point {
    fn is_above(&self) -> bool {
        self.gap.value() > 0.0
    }
}

/// Where the odds pass through the goal, between two counts that were seen.
struct Crossing {
    between: (usize, usize),
    at: f64,
}

impl Curve {
    pub fn new(goal: Goal, rises: bool, most: usize) -> Self {
        Self {
            goal,
            rises,
            most,
            seen: BTreeMap::new(),
        }
    }

    pub fn record(&mut self, count: usize, score: Score) {
        self.seen.insert(count, score);
    }

    pub fn scores(&self) -> impl Iterator<Item = (usize, &Score)> {
        self.seen.iter().map(|(&count, score)| (count, score))
    }

    /// Counts over the whole range, each about a third above the last.
    pub fn survey(&self) -> Vec<usize> {
        let next = |&count: &usize| {
            (count < self.most).then(|| (count + (count / 3).max(1)).min(self.most))
        };
        std::iter::successors(Some(1), next).collect()
    }

    /// Counts around a guess.
    pub fn around(&self, guess: f64) -> Vec<usize> {
        self.unseen([guess / NARROW, guess, guess * NARROW].map(f64::round))
    }

    /// The counts to screen next: none once every crossing is pinned down or the range is spent.
    pub fn wanted(&self) -> Vec<usize> {
        let crossings = self.find_crossings();
        if crossings.is_empty() {
            return self.unseen(self.farther());
        }
        let wide = crossings.iter().filter(|crossing| {
            let (a, b) = crossing.between;
            b as f64 > a as f64 * NARROW
        });
        self.unseen(wide.flat_map(|c| [(c.at / STRADDLE).floor(), (c.at * STRADDLE).ceil()]))
    }

    /// About where the odds pass through the goal, from the lowest count up.
    pub fn crossings(&self) -> Vec<f64> {
        let crossings = self.find_crossings();
        crossings.iter().map(|crossing| crossing.at).collect()
    }

    /// The count that came nearest to the goal. Among shut-outs, it is the most hopeful.
    pub fn closest(&self) -> usize {
        let mut counts: Vec<_> = self.seen.iter().collect();
        if self.needs_more() == Some(true) {
            counts.reverse();
        }
        let distance = |score| self.goal.distance(score);
        let closest = counts
            .into_iter()
            .min_by(|a, b| distance(a.1).total_cmp(&distance(b.1)));
        closest.map_or(1, |(&count, _)| count)
    }

    /// With no crossing in sight, whether one would lie at larger counts or at smaller. `None` if
    /// no battle was decided.
    pub fn needs_more(&self) -> Option<bool> {
        Some(self.points().last()?.is_above() != self.rises)
    }

    fn farther(&self) -> Vec<f64> {
        let ends = (self.seen.keys().next(), self.seen.keys().next_back());
        match (self.needs_more(), ends) {
            (Some(true), (_, Some(&highest))) => vec![(highest as f64 * 1.6).ceil()],
            (Some(false), (Some(&lowest), _)) => vec![(lowest as f64 / 1.6).floor()],
            _ => Vec::new(),
        }
    }

    fn unseen(&self, counts: impl IntoIterator<Item = f64>) -> Vec<usize> {
        let within = |count: f64| (count as usize).clamp(1, self.most);
        let mut counts: Vec<_> = counts.into_iter().map(within).collect();
        counts.retain(|count| !self.seen.contains_key(count));
        counts.dedup();
        counts
    }

    fn points(&self) -> Vec<Point> {
        let point = |(&count, score): (&usize, &Score)| {
            let miss = self.goal.miss(score)?;
            Some(Point {
                count,
                gap: self.goal.gap(count, score),
                surely_off: miss.value.abs() > SURELY * miss.margin(),
            })
        };
        self.seen.iter().filter_map(point).collect()
    }

    /// Noise can make the odds wobble about the goal, so changes of side count as one crossing
    /// unless a count between them is surely off.
    fn find_crossings(&self) -> Vec<Crossing> {
        let (mut crossings, mut wobble) = (Vec::new(), Vec::new());
        let mut settle = |wobble: &mut Vec<Crossing>| {
            let middle = wobble.len() / 2;
            crossings.extend(wobble.drain(..).nth(middle));
        };
        for [a, b] in self.points().array_windows() {
            if a.is_above() != b.is_above() {
                wobble.push(Crossing {
                    between: (a.count, b.count),
                    at: Contrast::crossing((a.count, &a.gap), (b.count, &b.gap)).value(),
                });
            }
            if b.surely_off {
                settle(&mut wobble);
            }
        }
        settle(&mut wobble);
        crossings
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::side::Side;

    /// Searches a curve of win rates without noise, from a survey or from a guess.
    fn search(guess: Option<f64>, win_rate: impl Fn(f64) -> f64) -> Curve {
        let mut curve = Curve::new(Goal::fair(Side::First), false, 300);
        let mut wanted = guess.map_or_else(|| curve.survey(), |guess| curve.around(guess));
        while !wanted.is_empty() {
            for count in wanted {
                let wins = (win_rate(count as f64) * 4000.0).round() as u64;
                curve.record(count, Score::new([wins, 4000 - wins], 0));
            }
            wanted = curve.wanted();
        }
        curve
    }

    #[test]
    fn a_crossing_is_found_from_any_guess() {
        for truth in [1.4, 7.5, 21.3, 260.0] {
            for guess in [None, Some(1.0), Some(20.0), Some(300.0)] {
                let curve = search(guess, |count| 1.0 / (1.0 + (count / truth).powi(3)));
                let [found] = curve.crossings()[..] else {
                    panic!("{curve:?}");
                };
                assert!((found / truth - 1.0).abs() < 0.01, "{found} for {truth}");
            }
        }
    }

    #[test]
    fn a_crowd_that_gets_in_its_own_way_crosses_twice() {
        let dip = |count: f64| 0.3 + 0.1 * libm::log(count / 30.0).powi(2).min(6.0);
        let found: Vec<_> = search(None, dip).crossings();
        let found: Vec<_> = found.into_iter().map(f64::round).collect();
        assert_eq!(found, [7.0, 123.0]);
    }

    #[test]
    fn a_wobble_within_noise_is_one_crossing() {
        let curve = search(None, |count| match count as usize {
            ..4 => 0.7,
            4 | 6 => 0.495,
            5 => 0.505,
            _ => 0.3,
        });
        assert_eq!(curve.crossings().len(), 1);
    }

    #[test]
    fn a_shut_out_has_no_crossing_and_points_to_the_hopeful_end() {
        for (win_rate, closest) in [(1.0, 300), (0.0, 1)] {
            let curve = search(Some(20.0), |_| win_rate);
            assert!(curve.crossings().is_empty());
            assert_eq!(curve.closest(), closest);
        }
    }
}
