//! What `compare` found.

use std::cmp::Ordering;

use crate::study::variants::{Difference, Measured, Requested, Spent};

pub struct Comparison {
    /// The baseline, then the variants in the order given.
    pub rows: Vec<Row>,
    /// Every two variants by their rows, and the change from the first to the second.
    pub pairs: Vec<(usize, usize, Difference)>,
    pub spent: Spent,
}

pub struct Row {
    pub contender: Requested,
    /// As the user wrote them.
    pub settings: String,
    pub measured: Measured,
    /// From the baseline, which itself has none.
    pub change: Option<Difference>,
}

impl Comparison {
    /// The variants, each with its change from the baseline.
    pub fn changes(&self) -> impl Iterator<Item = (&Row, Difference)> {
        self.rows.iter().filter_map(|row| Some((row, row.change?)))
    }
}

impl Row {
    /// `Greater` if the first side is clearly the favourite, and `Less` if the second is.
    pub fn favourite(&self) -> Ordering {
        let lead = self.measured.miss.filter(|lead| !lead.contains(0.0));
        lead.map_or(Ordering::Equal, |lead| lead.value.total_cmp(&0.0))
    }
}
