//! How studies lay out their tables and JSON.

use serde_json::{Map, Value};

use super::variants::Measured;
use crate::report::{Column, Shown, Table, Unit, table_of};
use crate::stats::Estimate;
use crate::text::say;

/// The title of a table of the results of `side`.
pub fn odds_title(side: &str) -> String {
    say!("match-odds-for", side)
}

pub fn wins_column() -> Column {
    Column::estimate("win_rate", say!("heading-wins"), Unit::Percent)
}

/// The estimate before it, over all the layouts that the generator could make.
pub fn across_layouts_column(unit: Unit) -> Column {
    Column::estimate("across_layouts", say!("match-across-layouts"), unit).shown(Shown::Details)
}

/// The columns that end a table with a row for each variant. `length` is how widely the length of
/// battles is shown.
pub fn outcomes<'a>(rows: impl IntoIterator<Item = &'a Measured>, length: Shown) -> Table {
    table_of! {
        "", "", for row in rows;
        Column::number("loss_rate", say!("match-losses"), Unit::Percent) => row.losses.value,
        Column::number("draw_rate", say!("heading-draws"), Unit::Percent) => row.score.draw_rate(),
        Column::count("median_turns", say!("match-usual-turns")).shown(length) => row.length.median,
        Column::count("p90_turns", say!("match-most-turns")).shown(length) => row.length.p90,
        Column::count("battles", say!("heading-battles")).shown(Shown::Csv) => row.score.battles(),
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
