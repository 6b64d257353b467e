//! How much `price` fights.

use super::pool::Pool;
use crate::stats::balance::Costs;
use crate::study::Job;
use crate::study::field::{Field, LAYOUT_SETS};
use crate::study::sampling::{Effort, USUAL_GAIN};

/// For each troop that is priced, and again for so many of its options.
const USUAL_BATTLES: u64 = 20_000;
const OPTIONS_A_TROOP: f64 = 6.0;
pub const FEWEST_BATTLES: u64 = 6_144;
/// Most of a match-up's error is in which armies met, so many short ones beat a few long ones.
const SHORTEST_MATCHUP: u64 = 32;
/// Of all troops together. It bounds the memory and the time of a fit.
pub const MOST_MATCHUPS: usize = 60_000;
/// How far a match-up is from any forecast is as much doubt as this many counted battles leave.
const MISFIT_BATTLES: f64 = 150.0;
const LEAST_CARE: f64 = 0.25;
const MOST_CARE: f64 = 4.0;
/// The armies' sizes, as multiples of the usual one.
pub const SIZES: [f64; 3] = [0.5, 1.0, 2.0];
/// The place of the usual one among them.
pub const USUAL: usize = 1;
pub const ROUNDS: u64 = 6;

#[derive(Clone, Copy, Debug)]
pub struct Plan {
    pub effort: Effort,
    /// The match-ups of one round, and the battles of each.
    pub matchups: usize,
    pub battles: u64,
    /// How many counted battles each of them is taken to be worth.
    pub gain: u64,
    /// The effort as a share of the usual, by which the searches and the checks grow and shrink.
    care: f64,
    /// How many times fewer battles are usual, since they are slow. A search fights none.
    thinning: f64,
    /// The size of army that was asked for.
    pub points: Option<f64>,
}

impl Plan {
    pub fn new(field: &Field, pool: &Pool, job: &Job, points: Option<f64>) -> Self {
        let gain = if job.adjusts() { USUAL_GAIN } else { 1 };
        let usual = USUAL_BATTLES * USUAL_GAIN / gain;
        let effort = job
            .effort
            .unwrap_or(Effort::Battles(usual / field.thinning()));
        let for_each = match effort {
            Effort::Battles(battles) => battles.max(FEWEST_BATTLES),
            Effort::Precision(_) => 2 * FEWEST_BATTLES,
        };
        let troops: f64 = pool.priced().map(|troop| attention(field, troop)).sum();
        let all = for_each as f64 * troops;
        let shortest = SHORTEST_MATCHUP * USUAL_GAIN / gain;
        let battles =
            shortest * (2.0 * all / (MOST_MATCHUPS as u64 * shortest) as f64).ceil() as u64;
        Self {
            effort,
            matchups: ((all / (ROUNDS * battles) as f64).ceil() as usize)
                .next_multiple_of(LAYOUT_SETS),
            battles,
            gain,
            care: (for_each as f64 / usual as f64).clamp(LEAST_CARE, MOST_CARE),
            thinning: field.thinning() as f64,
            points,
        }
    }

    /// The size of the middle armies at these costs.
    pub fn points(self, field: &Field, costs: &Costs) -> f64 {
        self.points.unwrap_or_else(|| field.usual_points(costs))
    }

    /// Those of one round.
    pub fn round_battles(self) -> u64 {
        self.matchups as u64 * self.battles
    }

    /// How many counted battles a match-up tells as much as.
    pub fn information(self) -> f64 {
        1.0 / (1.0 / (self.battles * self.gain) as f64 + 1.0 / MISFIT_BATTLES)
    }

    /// So many changes to a list at the `usual` effort, and more or fewer at another.
    pub fn searched(self, usual: usize) -> usize {
        (usual as f64 * (self.care * self.thinning).min(MOST_CARE)).ceil() as usize
    }

    /// The same for battles, or match-ups.
    pub fn scaled(self, usual: usize) -> usize {
        (usual as f64 * self.care).ceil() as usize
    }
}

/// How many troops without options a troop is as much work as.
pub fn attention(field: &Field, troop: usize) -> f64 {
    1.0 + field.troops[troop].options.len() as f64 / OPTIONS_A_TROOP
}
