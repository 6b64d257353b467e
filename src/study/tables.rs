//! How studies lay out their tables and JSON.

use serde_json::{Map, Value};

use super::variants::Measured;
use crate::report::{Column, Shown, Table, Unit, table_of};
use crate::stats::Estimate;

/// The columns that end a table with a row for each variant. `length` is how widely the length of
/// battles is shown.
pub fn outcomes<'a>(rows: impl IntoIterator<Item = &'a Measured>, length: Shown) -> Table {
    table_of! {
        "", "", for row in rows;
        Column::number("loss_rate", "Losses", Unit::Percent) => row.losses.value,
        Column::number("draw_rate", "Draws", Unit::Percent) => row.score.draw_rate(),
        Column::count("median_turns", "Usual turns").shown(length) => row.length.median,
        Column::count("p90_turns", "9 in 10 within").shown(length) => row.length.p90,
        Column::count("battles", "Battles").shown(Shown::Csv) => row.score.battles(),
    }
}

/// An estimate as keys of `--json`, named as a table would name them.
pub fn estimate_json(key: &str, estimate: Option<Estimate>) -> Map<String, Value> {
    let parts = [
        ("", estimate.map(|estimate| estimate.value)),
        ("_ci_low", estimate.map(|estimate| estimate.low)),
        ("_ci_high", estimate.map(|estimate| estimate.high)),
    ];
    Map::from_iter(parts.map(|(suffix, part)| (format!("{key}{suffix}"), part.into())))
}

/// The JSON of a table's first row, which is the unchanged match, and of its other rows.
pub fn baseline_and_rest(table: &Table) -> (Value, Value) {
    let mut rows = table.to_json();
    let baseline = rows.as_array_mut().map(|rows| rows.remove(0));
    (baseline.into(), rows)
}
