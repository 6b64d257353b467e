//! Very many match-ups of a few battles each. Spread over every layout, they would spend much of
//! their time on being set up.

use super::Field;
use crate::dice::Seed;
use crate::engine::Merge;
use crate::error::Result;
use crate::runner::{Score, Series};
use crate::scenario::with_game;
use crate::side::PerSide;
use crate::stats::balance::Army;
use crate::study::Job;
use crate::study::sampling::Effort;

/// Match-ups whose numbers differ by a multiple of this are fought on the same layouts.
pub const LAYOUT_SETS: usize = 8;
/// How many layouts that is: two from each seat.
const VISITS: usize = 4;

impl Field {
    /// Fights each match-up at least so many `battles`, from both seats and both ends. Fails if
    /// interrupted.
    pub fn fight_briefly(
        &self,
        job: &Job,
        matchups: &[PerSide<Army>],
        seed: Seed,
        battles: u64,
    ) -> Result<Vec<Score>> {
        let both_seats = |armies: &PerSide<Army>| {
            let mut reversed = armies.clone();
            reversed.0.reverse();
            [armies.clone(), reversed]
        };
        let seated = Vec::from_iter(matchups.iter().flat_map(both_seats));
        let setups = with_game!(&self.mirrors[0], table => self.setups(table, &seated))?;
        let weights = job.pilots(&setups, seed, Effort::Battles(battles / 2));
        let each_visit = battles.div_ceil(VISITS as u64).next_multiple_of(2);
        let series = |number: usize| {
            let matchup = number / VISITS;
            let visit = number % VISITS;
            let seat = 2 * matchup + visit % 2;
            let battles = 0..each_visit * self.layouts as u64;
            Series {
                layouts: self.layouts,
                only_layout: Some((matchup + visit * LAYOUT_SETS) % self.layouts),
                weights: weights.as_ref().map(|weights| weights[seat]),
                ..Series::new(setups[seat].clone(), seed.child(number as u64), battles)
            }
        };
        let series = Vec::from_iter((0..VISITS * matchups.len()).map(series));
        let mut scores = vec![Score::default(); matchups.len()];
        job.runner.fight(&series, |order, done| {
            let mut score = Score::default();
            for outcome in &done.outcomes {
                score.record_with_luck(outcome);
            }
            if order.series % 2 == 1 {
                score = score.reversed();
            }
            scores[order.series / VISITS].merge(&score);
        });
        job.runner.carry_on()?;
        Ok(scores)
    }
}
