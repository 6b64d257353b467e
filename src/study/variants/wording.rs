//! What the reports of all the studies of variants have in common.

use serde_json::{Value, json};

use super::Results;
use crate::report::{Cell, Column, Shown, Table, Unit};
use crate::scenario::Scenario;
use crate::side::Side;
use crate::stats::Estimate;
use crate::study::replay::side_names;

/// How every study of variants is to be read.
pub const PAIRED_METHOD: &str = "All variants are fought on the same dice and layouts, so the \
    differences between them are known more closely than their rates. Intervals are 95% and hold \
    on these layouts; those marked \"across layouts\" also allow for other generated terrain.";

/// The name of a side, unless the variants disagree on it.
pub fn common_name<'a>(side: Side, variants: impl IntoIterator<Item = &'a Scenario>) -> String {
    let mut names = variants
        .into_iter()
        .map(|variant| side_names(variant)[side].clone());
    match names.next() {
        Some(first) if names.all(|name| name == first) => first,
        _ => format!("side {}", side.number()),
    }
}

/// An estimate as keys of `--json`, named as a table would name them.
pub fn estimate_json(key: &str, estimate: Option<Estimate>) -> Value {
    json!({
        key: estimate.map(|estimate| estimate.value),
        format!("{key}_ci_low"): estimate.map(|estimate| estimate.low),
        format!("{key}_ci_high"): estimate.map(|estimate| estimate.high),
    })
}

/// The JSON of a table's first row, which is the unchanged match, and of its other rows.
pub fn baseline_and_rest(table: &Table) -> (Value, Value) {
    let mut rows = table.to_json();
    let baseline = rows.as_array_mut().map(|rows| rows.remove(0));
    (baseline.into(), rows)
}

/// The columns that end a table with a row for each variant. `length` is how widely the length of
/// battles is shown.
pub fn outcome_columns(length: Shown) -> [Column; 5] {
    [
        Column::number("loss_rate", "Losses", Unit::Percent),
        Column::number("draw_rate", "Draws", Unit::Percent),
        Column::count("median_turns", "Usual turns").shown(length),
        Column::count("p90_turns", "9 in 10 within").shown(length),
        Column::count("battles", "Battles").shown(Shown::Csv),
    ]
}

/// The cells of [`outcome_columns`], from the point of view of `side`.
pub fn outcome_cells(results: &Results, variant: usize, side: Side) -> [Cell; 5] {
    let tally = results.tally(variant);
    [
        results.win_rate(variant, !side).value.into(),
        results.draw_rate(variant).into(),
        tally.turns.percentile(50).into(),
        tally.turns.percentile(90).into(),
        tally.battles().into(),
    ]
}
