//! The wording that studies share.
//!
//! Here and in each study's own wording, a sentence is one whole template with named holes, so that
//! it can be translated. A hole takes a name, a number or a list of them, and never a clause.

use std::collections::HashSet;

use super::estimates::Length;
use super::sampling::Effort;
use super::variants::{Goal, MANY_DRAWS, Measured, Requested};
use crate::input::split_outside;
use crate::report::Unit;
use crate::report::format::{counted, list, percent};
use crate::scenario::Scenario;
use crate::side::Side;
use crate::stats::Estimate;

/// How every study of variants is to be read.
pub const PAIRED_METHOD: &str = "All variants are fought on the same dice and layouts, so the \
    differences between them are known more closely than their rates. Intervals are 95% and hold \
    on these layouts; those marked \"across layouts\" also allow for other generated terrain.";

/// How adjusted figures are to be read.
pub const ADJUSTED_METHOD: &str = "Figures are adjusted for luck: what each roll gave beyond its \
    exact chances is taken off the result, which leaves the odds as they are and narrows their \
    intervals. So a rate need not be just its wins over its battles, nor a difference just that of \
    two rates. A figure that would not gain by it is counted, as all are with --estimate counted.";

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

/// A PATH in a reader's words: `marine save` for `troops.marine.save`.
pub fn path_in_words(path: &str) -> String {
    match &path_keys(path)[..] {
        [side, which, rest @ ..] if side == "side" => format!("side {which}'s {}", rest.join(" ")),
        [mission, key] if mission == "mission" && key == "kind" => "the mission".to_owned(),
        [mission, key] if mission == "mission" => format!("the mission's {key}"),
        [traits, name, key] if traits == "traits" && key == "x" => format!("{name}'s number"),
        [table, rest @ ..] if table == "table" && rest == ["terrain"] => rest.join(" "),
        [section, rest @ ..]
            if ["troops", "weapons", "traits", "house rules"].contains(&&**section)
                && !rest.is_empty() =>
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
            [section, owner, key] if section != "side" && key == "traits" => {
                let names = split_outside(value.trim_matches(['[', ']']), ',').into_iter();
                let names = names.map(|name| name.trim().trim_matches(['"', '\'']));
                match Vec::from_iter(names.filter(|name| !["", "none"].contains(name))) {
                    names if names.is_empty() => format!("no traits on {owner}"),
                    names => format!("{} on {owner}", names.join(" + ")),
                }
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

/// `a fair fight`, or `65.0% wins for Marines`.
pub fn goal_in_words(goal: Goal, side: &str) -> String {
    match goal.target().map(percent) {
        None => "a fair fight".to_owned(),
        Some(rate) => format!("{rate} wins for {side}"),
    }
}

/// A sentence about a list of things, if there are any.
pub fn about<S: AsRef<str>>(
    things: impl IntoIterator<Item = S>,
    sentence: impl FnOnce(String) -> String,
) -> Option<String> {
    let things = Vec::from_iter(things);
    (!things.is_empty()).then(|| sentence(list(&things)))
}

/// The size of a change in a rate, in percentage points: `3.3 (2.6 to 4.0)`.
pub fn size_in_points(change: Estimate) -> String {
    Unit::Decimal(1).show_estimate(change.abs().map(|size| 100.0 * size))
}

/// How long battles last. `half` and `most` are the median and the 90th percentile, with their units.
pub fn length_note(
    length: Length,
    draw_rate: f64,
    scenario: &Scenario,
    [half, most]: [String; 2],
) -> String {
    let turn = scenario.rules.turn();
    let (draws, limit) = (percent(draw_rate), counted(length.longest.into(), turn));
    // A mission's last turn is its proper end, even in a draw.
    if length.most_end || scenario.mission().is_some() {
        format!("Half of all battles are over within {half}, and nine in ten within {most}.")
    } else if length.half_end {
        format!(
            "Half of all battles are over within {half}, but {draws} had no winner: they were cut \
             off after {limit}, or stalled before that."
        )
    } else {
        format!(
            "There is no telling how long a battle lasts, since {draws} had no winner: they were \
             cut off after {limit}, or stalled before that."
        )
    }
}

/// Names the variant with the most draws, if they are many.
pub fn draw_warning<'a>(
    named: impl IntoIterator<Item = (impl std::fmt::Display, &'a Scenario, &'a Measured)>,
) -> Option<String> {
    let rates = named
        .into_iter()
        .map(|(name, scenario, each)| (name, each.score.draw_rate(), scenario));
    let (name, rate, scenario) =
        rates.reduce(|most, next| if next.1 > most.1 { next } else { most })?;
    let draws = percent(rate);
    (rate > MANY_DRAWS).then(|| {
        if scenario.mission().is_some() {
            return format!(
                "{draws} of the battles are draws ({name}): the sides control as many markers as \
                 each other at the end. \"balazos replay --find draw\" shows one."
            );
        }
        format!(
            "{draws} of the battles are draws ({name}). Most likely the sides cannot reach or hurt \
             each other, or max_turns is too low: \"balazos replay --find draw\" shows one."
        )
    })
}

/// What would waste the battles of some variants. A warning that does not hold for them all names
/// the first that it does hold for.
pub fn scenario_warnings(variants: &[Requested]) -> Vec<String> {
    let each = Vec::from_iter(variants.iter().map(|one| one.scenario.warnings()));
    let (mut seen, mut warnings) = (HashSet::new(), Vec::new());
    for (Requested { words, .. }, own) in variants.iter().zip(&each) {
        for warning in own.iter().filter(|&warning| seen.insert(warning)) {
            warnings.push(match each.iter().all(|other| other.contains(warning)) {
                true => warning.clone(),
                false => format!("with {words}, {warning}"),
            });
        }
    }
    warnings
}

/// Says so when the precision asked for is finer than the layouts' own spread, given the headline
/// win rates or differences across layouts.
pub fn layout_warning(
    asked: Option<Effort>,
    across_layouts: impl IntoIterator<Item = Option<Estimate>>,
) -> Option<String> {
    let Effort::Precision(wanted) = asked? else {
        return None;
    };
    let margins = across_layouts.into_iter().flatten().map(Estimate::margin);
    let widest = margins.reduce(f64::max)?;
    let margin = Unit::Decimal(2).show(widest * 100.0);
    (widest > wanted).then(|| {
        format!(
            "that precision holds on these layouts only. Across layouts the margin is up to {margin} \
             points; to narrow it, add layouts, as in --set table.layouts=256."
        )
    })
}
