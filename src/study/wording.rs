//! The wording that studies share.

use std::collections::HashSet;

use super::estimates::Length;
use super::sampling::Effort;
use super::variants::{Fairest, Goal, MANY_DRAWS, Measured, Requested};
use crate::report::Unit;
use crate::report::format::percent;
use crate::scenario::{Play, Scenario};
use crate::side::Side;
use crate::stats::Estimate;
use crate::text::{list, say};

/// The name of a side, unless the variants disagree on it.
pub fn common_name<'a>(side: Side, variants: impl IntoIterator<Item = &'a Scenario>) -> String {
    let mut names = variants
        .into_iter()
        .map(|variant| variant.names()[side].clone());
    match names.next() {
        Some(first) if names.all(|name| name == first) => first,
        _ => say!("match-side", number = side.number()),
    }
}

/// `a fair fight`, or `65.0% wins for Marines`.
pub fn goal_in_words(goal: Goal, side: &str) -> String {
    match goal.target().map(percent) {
        None => say!("match-goal-fair"),
        Some(rate) => say!("match-goal-target", rate, side),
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

/// Which of some variants to play for a fair fight. Their wins are those of `side`.
pub fn fairest_choice(variants: &[(&Requested, &Measured)], side: &str) -> String {
    let Some(Fairest { place, rivals }) = Fairest::among(variants) else {
        return say!("match-all-draws");
    };
    let (requested, measured) = variants[place];
    let choice = &requested.words;
    let wins = percent(measured.wins.value);
    match rivals {
        0 => say!("match-fairest", choice, wins, side),
        _ => say!("match-fairest-unsure", choice, wins, side, rivals),
    }
}

/// Says so if both sides follow the procedure, in a game that can be played better.
pub fn play_note(scenario: &Scenario) -> Option<String> {
    let setup = &scenario.setup;
    (setup.has_levels() && setup.play().0 == [Play::Procedure; 2])
        .then(|| say!("match-try-skilled"))
}

/// `12 turns`, or the arena's `12 rounds`.
pub fn turns(count: u32, scenario: &Scenario) -> String {
    match scenario.setup.arena() {
        Some(_) => say!("match-rounds", count),
        None => say!("match-turns", count),
    }
}

/// How long battles last.
pub fn length_note(length: Length, draw_rate: f64, scenario: &Scenario) -> String {
    let [half, most, limit] =
        [length.median, length.p90, length.longest].map(|count| turns(count, scenario));
    let draws = percent(draw_rate);
    // A mission's last turn is its proper end, even in a draw.
    if length.most_end || scenario.mission().is_some() {
        say!("match-length", half, most)
    } else if length.half_end {
        say!("match-length-some-cut", half, draws, limit)
    } else {
        say!("match-length-unknown", draws, limit)
    }
}

/// Names the variant with the most draws, if they are many.
pub fn draw_warning<'a>(
    named: impl IntoIterator<Item = (impl AsRef<str>, &'a Scenario, &'a Measured)>,
) -> Option<String> {
    let rates = named
        .into_iter()
        .map(|(name, scenario, each)| (name, each.score.draw_rate(), scenario));
    let (name, rate, scenario) =
        rates.reduce(|most, next| if next.1 > most.1 { next } else { most })?;
    let name = name.as_ref();
    let draws = percent(rate);
    (rate > MANY_DRAWS).then(|| match scenario.mission() {
        Some(_) => say!("match-draws-mission", draws, name),
        None => say!("match-draws", draws, name),
    })
}

/// What would waste the battles of some variants. A warning that does not hold for them all names
/// the first that it does hold for.
pub fn scenario_warnings(variants: &[Requested]) -> Vec<String> {
    let each = Vec::from_iter(variants.iter().map(|one| one.scenario.warnings()));
    let mut seen = HashSet::new();
    let mut warnings = Vec::new();
    for (variant, own) in variants.iter().zip(&each) {
        for warning in own.iter().filter(|&warning| seen.insert(warning)) {
            warnings.push(if each.iter().all(|other| other.contains(warning)) {
                warning.clone()
            } else {
                say!("match-warning-with", variant = variant.words, warning)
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
    (widest > wanted).then(|| say!("match-few-layouts", margin))
}
