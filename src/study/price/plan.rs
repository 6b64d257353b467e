//! How much `price` fights.

use crate::stats::balance::Costs;
use crate::study::Job;
use crate::study::field::Field;
use crate::study::sampling::{Effort, USUAL_GAIN};

/// Counted battles for each troop. Where battles are adjusted, this and the lengths of match-ups
/// below are divided by [`Plan::gain`].
const USUAL_BATTLES: u64 = 200_000;
/// The same with `--gear`, where a troop has an extra turn for so many of its options.
const USUAL_WITH_GEAR: u64 = 72_000;
const OPTIONS_A_TURN: usize = 6;
pub const FEWEST_BATTLES: u64 = 6_144;
/// Most of a match-up's error is in which armies met, so many short ones beat a few long ones.
const SHORTEST_MATCHUP: u64 = 128;
const USUAL_MATCHUPS: u64 = 1000;
/// The armies' sizes, as multiples of the usual one.
pub const SIZES: [f64; 3] = [0.5, 1.0, 2.0];
pub const FINE_ROUNDS: u64 = 3;
const FINE_SPREAD: f64 = 0.25;

#[derive(Clone, Copy, Debug)]
pub struct Plan {
    /// For each of the [`turns`], in the fine rounds.
    pub battles: u64,
    pub effort: Effort,
    /// How many counted battles each of them is taken to be worth.
    pub gain: u64,
    /// The size of army that was asked for.
    pub points: Option<f64>,
    pub fine: Round,
}

#[derive(Clone, Copy, Debug)]
pub struct Round {
    /// For each of the [`turns`].
    pub matchups: u64,
    pub battles: u64,
    /// How unequal the armies may be, as a logarithm. Without any, the steepness could not be told.
    pub spread: f64,
}

impl Plan {
    pub fn new(field: &Field, job: &Job, points: Option<f64>) -> Self {
        let gain = if job.adjusts() { USUAL_GAIN } else { 1 };
        let usual = if field.has_options() {
            USUAL_WITH_GEAR
        } else {
            USUAL_BATTLES
        };
        let effort = job.effort.unwrap_or(Effort::Battles(usual / gain));
        let battles = match effort {
            Effort::Battles(battles) => battles.max(FEWEST_BATTLES),
            Effort::Precision(_) => 2 * FEWEST_BATTLES,
        };
        let each = field.whole_rounds((battles / USUAL_MATCHUPS).max(SHORTEST_MATCHUP / gain));
        let matchups = (battles / each).max(FEWEST_BATTLES / SHORTEST_MATCHUP);
        let fine = Round {
            matchups: matchups.div_ceil(FINE_ROUNDS),
            battles: each,
            spread: FINE_SPREAD,
        };
        Self {
            battles: FINE_ROUNDS * fine.matchups * each,
            effort,
            gain,
            points,
            fine,
        }
    }

    /// The size of the middle armies at these costs.
    pub fn points(self, field: &Field, costs: &Costs) -> f64 {
        self.points.unwrap_or_else(|| field.usual_points(costs))
    }

    /// Those of all the fine rounds.
    pub fn all_battles(self, field: &Field) -> u64 {
        self.battles * turns(field).len() as u64
    }
}

/// The troops in the order in which they take their turn to be in an army.
pub fn turns(field: &Field) -> Vec<usize> {
    let troops = field.troops.iter().enumerate();
    let turns =
        troops.flat_map(|(at, troop)| vec![at; 1 + troop.options.len().div_ceil(OPTIONS_A_TURN)]);
    turns.collect()
}
