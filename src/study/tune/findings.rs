//! What `tune` found.

use super::Question;
use super::paste::Paste;
use super::plan::EditSet;
use crate::stats::Estimate;
use crate::study::variants::{Measured, Spent};

pub struct Shortlist {
    pub question: Question,
    /// The unchanged match, and then the plans from the best down.
    pub rows: Vec<Row>,
    /// How many plans they were picked from.
    pub screened: usize,
    pub spent: Spent,
}

/// A plan as it did on fresh dice.
pub struct Row {
    pub plan: EditSet,
    pub measured: Measured,
    /// In win rate, from the unchanged match.
    pub difference: Estimate,
    pub paste: Option<Paste>,
}

impl Shortlist {
    pub fn is_on_target(&self, row: &Row) -> bool {
        row.measured.distance.value <= self.question.tolerance
    }

    /// Whether its interval reaches across the edge of the tolerance.
    pub fn is_borderline(&self, row: &Row) -> bool {
        row.measured.distance.contains(self.question.tolerance)
    }

    /// Whether its margin is wider than the tolerance.
    pub fn is_rough(&self, row: &Row) -> bool {
        row.measured.wins.margin() > self.question.tolerance
    }
}
