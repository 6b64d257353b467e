//! What the reports of all the studies of variants have in common.

use serde_json::{Value, json};

use super::Results;
use crate::input::split_outside;
use crate::report::format::{counted, list, percent};
use crate::report::{Cell, Column, Shown, Table, Unit};
use crate::runner::Tally;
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
        .map(|variant| variant.names()[side].clone());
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

/// A PATH in a reader's words: `marine save` for `troops.marine.save`.
pub fn path_in_words(path: &str) -> String {
    match &path_keys(path)[..] {
        [side, which, rest @ ..] if side == "side" => format!("side {which}'s {}", rest.join(" ")),
        [table, rest @ ..] if table == "table" && rest == ["terrain"] => rest.join(" "),
        [section, rest @ ..]
            if ["troops", "weapons", "house rules"].contains(&&**section) && !rest.is_empty() =>
        {
            rest.join(" ")
        }
        keys => keys.join(" "),
    }
}

/// Some `PATH=VALUE`s likewise: `20 cultist on side 2 and marine save set to 4`.
pub fn settings_in_words<S: AsRef<str>>(settings: &[S]) -> String {
    let in_words = |setting: &S| {
        let setting = setting.as_ref();
        let path = split_outside(setting, '=')[0];
        let value = setting.get(path.len() + 1..)?.trim();
        Some(match &path_keys(path)[..] {
            [side, which, troop, key] if side == "side" && key == "count" => {
                format!("{value} {troop} on side {which}")
            }
            _ => format!("{} set to {value}", path_in_words(path)),
        })
    };
    list(&settings.iter().filter_map(in_words).collect::<Vec<_>>())
}

fn path_keys(path: &str) -> Vec<String> {
    let key = |key: &str| key.trim().trim_matches(['"', '\'']).replace('_', " ");
    split_outside(path, '.').into_iter().map(key).collect()
}

/// How many turns `share` percent of battles are over within. `None` if fewer than that had a
/// winner: a draw is counted as lasting all the turns allowed, but it was not over by then.
pub fn over_within(tally: &Tally, share: u64) -> Option<u32> {
    let decided = tally.battles() - tally.score.draws;
    (100 * decided >= share * tally.battles()).then(|| tally.turns.percentile(share))
}

/// How long battles last. `length` words the time that a percentage of them are over within.
pub fn length_note(tally: &Tally, turn: &str, length: impl Fn(u64) -> String) -> String {
    let undecided = format!(
        "{} had no winner: they were cut off after {}, or stalled before that",
        percent(tally.score.draw_rate()),
        counted(tally.turns.percentile(100).into(), turn)
    );
    match [50, 90].map(|share| over_within(tally, share).map(|_| length(share))) {
        [Some(half), Some(most)] => {
            format!("Half of all battles are over within {half}, and nine in ten within {most}.")
        }
        [Some(half), None] => {
            format!("Half of all battles are over within {half}, but {undecided}.")
        }
        _ => format!("There is no telling how long a battle lasts, since {undecided}."),
    }
}
