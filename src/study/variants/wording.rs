//! What the reports of all the studies of variants have in common.

use serde_json::{Value, json};

use super::Results;
use crate::report::{Cell, Column, Shown, Unit};
use crate::scenario::Scenario;
use crate::side::Side;
use crate::stats::Estimate;

/// How every study of variants is to be read.
pub const PAIRED_METHOD: &str = "All variants are fought on the same dice and layouts, so the \
    differences between them are known more closely than their rates. Intervals are 95% and hold \
    on these layouts; those marked \"across layouts\" also allow for other generated terrain.";

/// The name of a side, unless the variants disagree on it.
pub fn common_name<'a>(side: Side, variants: impl IntoIterator<Item = &'a Scenario>) -> String {
    let mut names = variants
        .into_iter()
        .map(|variant| &variant.sides[side].name);
    match names.next() {
        Some(first) if names.all(|name| name == first) => first.clone(),
        _ => format!("side {}", side as usize + 1),
    }
}

/// An estimate that is not its object's main one, or `null`.
pub fn estimate_json(estimate: impl Into<Option<Estimate>>) -> Value {
    estimate.into().map_or(Value::Null, |estimate| {
        json!({ "value": estimate.value, "ci_low": estimate.low, "ci_high": estimate.high })
    })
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

/// `keys`, followed by the same figures as [`outcome_cells`].
pub fn with_outcome(mut keys: Value, results: &Results, variant: usize, side: Side) -> Value {
    let tally = results.tally(variant);
    keys["loss_rate"] = results.win_rate(variant, !side).value.into();
    keys["draw_rate"] = results.draw_rate(variant).into();
    keys["median_turns"] = tally.turns.percentile(50).into();
    keys["p90_turns"] = tally.turns.percentile(90).into();
    keys["battles"] = tally.battles().into();
    keys
}

/// `keys`, followed by the win rate of `side` with its intervals, and the rest of the outcome.
pub fn with_win_rate(mut keys: Value, results: &Results, variant: usize, side: Side) -> Value {
    let rate = results.win_rate(variant, side);
    keys["win_rate"] = rate.value.into();
    keys["ci_low"] = rate.low.into();
    keys["ci_high"] = rate.high.into();
    keys["across_layouts"] = estimate_json(results.win_rate_across_layouts(variant, side));
    with_outcome(keys, results, variant, side)
}
