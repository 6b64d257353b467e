//! What `sweep` found.

use super::Setting;
use crate::stats::Estimate;
use crate::study::variants::{Measured, Requested, Spent};

pub struct SweptOdds {
    pub settings: Vec<Setting>,
    /// The first setting changes fastest.
    pub rows: Vec<Row>,
    /// No battle went differently at any value.
    pub is_flat: bool,
    pub spent: Spent,
}

pub struct Row {
    pub point: Requested,
    /// One for each setting.
    pub values: Vec<String>,
    pub measured: Measured,
    /// The change in win rate from the first setting's previous value.
    pub step: Option<Estimate>,
}

impl SweptOdds {
    /// The rows at each value of the second setting.
    pub fn lines(&self) -> impl Iterator<Item = &[Row]> {
        self.rows.chunks(self.settings[0].values.len())
    }

    /// The values between which the favourite clearly changes, along a single range of numbers.
    pub fn flips(&self) -> Vec<[&String; 2]> {
        let is_range = matches!(&self.settings[..], [only] if only.numbers().is_some());
        let clear = Vec::from_iter(self.rows.iter().filter_map(|row| {
            let lead = row.measured.miss.filter(|lead| !lead.contains(0.0))?;
            Some((&row.values[0], lead.value))
        }));
        let flips = clear
            .array_windows()
            .filter(|[a, b]| is_range && a.1 * b.1 < 0.0);
        flips.map(|[a, b]| [a.0, b.0]).collect()
    }

    /// How many other points could be as near to a fair fight as `fairest`.
    pub fn rivals(&self, fairest: &Row) -> usize {
        let others = self
            .rows
            .iter()
            .filter(|row| row.point.variant != fairest.point.variant);
        let reach = fairest.measured.distance.high;
        others
            .filter(|row| row.measured.distance.low <= reach)
            .count()
    }
}

/// `None` if no battle was decided.
pub fn fairest(rows: &[Row]) -> Option<&Row> {
    let distance = |row: &Row| row.measured.distance.value;
    let decided = rows.iter().filter(|row| row.measured.miss.is_some());
    decided.min_by(|a, b| distance(a).total_cmp(&distance(b)))
}
