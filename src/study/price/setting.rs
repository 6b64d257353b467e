//! What every stage of `price` works with.

use super::plan::Plan;
use super::pool::Pool;
use super::scale::Scale;
use crate::dice::Seed;
use crate::error::Result;
use crate::side::PerSide;
use crate::stats::balance::{Army, Fought, Worth};
use crate::study::Job;
use crate::study::field::Field;

/// A fit to lopsided fights overshoots, so it is let take only so many steps from the last.
const STEPS: usize = 2;

#[derive(Clone, Copy)]
pub struct Setting<'a> {
    pub field: &'a Field,
    pub pool: &'a Pool,
    pub scale: &'a Scale,
    pub plan: Plan,
    pub job: &'a Job<'a>,
}

impl Setting<'_> {
    /// Fights each match-up so many `battles`.
    pub fn fight(
        self,
        matchups: Vec<PerSide<Army>>,
        seed: Seed,
        battles: u64,
    ) -> Result<Vec<Fought>> {
        let scores = self
            .field
            .fight_briefly(self.job, &matchups, seed, battles)?;
        let fought = matchups.into_iter().zip(scores);
        Ok(Vec::from_iter(
            fought.map(|(armies, score)| Fought::new(armies, score)),
        ))
    }

    /// The figures' worth by these match-ups, in points.
    pub fn refit(self, worth: &Worth, fought: &[Fought]) -> Worth {
        self.in_points(worth.fit(fought, STEPS))
    }

    pub fn in_points(self, mut worth: Worth) -> Worth {
        let ratios = worth.costs();
        let usual = self.plan.points(self.field, &self.scale.in_points(&ratios));
        worth.rescale(self.scale.factor(&ratios), usual);
        worth
    }
}
