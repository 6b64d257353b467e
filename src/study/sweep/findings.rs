//! What `sweep` found.

use super::Setting;
use crate::stats::Estimate;
use crate::study::variants::{Fairest, Measured, Requested, Spent};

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

    /// The rows with the fewest wins and the most.
    pub fn ends(&self) -> [&Row; 2] {
        let mut rows = Vec::from_iter(&self.rows);
        rows.sort_by(|a, b| a.measured.wins.value.total_cmp(&b.measured.wins.value));
        [rows[0], rows[rows.len() - 1]]
    }

    /// Whether their intervals are apart.
    pub fn ends_differ(&self) -> bool {
        let [worst, best] = self.ends().map(|row| row.measured.wins);
        worst.high < best.low
    }
}

pub fn variants(rows: &[Row]) -> Vec<(&Requested, &Measured)> {
    rows.iter().map(|row| (&row.point, &row.measured)).collect()
}

/// `None` if no battle was decided.
pub fn fairest(rows: &[Row]) -> Option<&Row> {
    Some(&rows[Fairest::among(&variants(rows))?.place])
}
