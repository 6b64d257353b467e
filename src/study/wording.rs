//! The wording that studies share.

use std::collections::HashSet;

use super::estimates::Length;
use super::sampling::Effort;
use super::variants::{Fairest, Goal, MANY_DRAWS, Measured, Requested};
use crate::input::split_outside;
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

/// A PATH in a reader's words: `marine save` for `troops.marine.save`.
pub fn path_in_words(path: &str) -> String {
    match &path_keys(path)[..] {
        ["side", side, rest @ ..] => say!("match-path-side", side, key = keys_in_words(rest)),
        ["mission", "kind"] => say!("match-path-mission"),
        ["mission", key] => say!("match-path-mission-key", key = key_in_words(key)),
        ["traits", name, "x"] => say!("match-path-trait", name),
        ["table", "terrain"] => key_in_words("terrain"),
        ["troops" | "weapons" | "traits", owner, rest @ ..] if !rest.is_empty() => {
            say!("match-path-of", owner, key = keys_in_words(rest))
        }
        ["house_rules", rest @ ..] if !rest.is_empty() => keys_in_words(rest),
        keys => keys_in_words(keys),
    }
}

/// Keys that each belong to the one before.
fn keys_in_words(keys: &[&str]) -> String {
    let words = keys.iter().map(|key| key_in_words(key));
    let whole = words.reduce(|owner, key| say!("match-path-of", owner, key));
    whole.unwrap_or_default()
}

/// Keys that the catalogue does not name stay as they were typed.
fn key_in_words(key: &str) -> String {
    say!("match-key", key, words = key.replace('_', " "))
}

/// Some `PATH=VALUE`s likewise: `20 cultist on side 2 and marine save set to 4`.
pub fn settings_in_words<S: AsRef<str>>(settings: &[S]) -> String {
    let in_words = |setting: &S| {
        let setting = setting.as_ref();
        let path = split_outside(setting, '=')[0];
        let value = setting.get(path.len() + 1..)?.trim();
        Some(match path_keys(path)[..] {
            ["side", side, troop, "count"] => {
                say!("match-setting-count", count = value, troop, side)
            }
            [section, owner, "traits"] if section != "side" => traits_in_words(owner, value),
            _ => say!("match-setting", path = path_in_words(path), value),
        })
    };
    list(&settings.iter().filter_map(in_words).collect::<Vec<_>>())
}

fn traits_in_words(owner: &str, value: &str) -> String {
    let items = split_outside(value.trim_matches(['[', ']']), ',');
    let mut names = Vec::from_iter(items.into_iter().map(unquoted));
    names.retain(|name| !["", "none"].contains(name));
    if names.is_empty() {
        say!("match-setting-no-traits", owner)
    } else {
        say!("match-setting-traits", traits = names.join(" + "), owner)
    }
}

fn path_keys(path: &str) -> Vec<&str> {
    split_outside(path, '.').into_iter().map(unquoted).collect()
}

fn unquoted(text: &str) -> &str {
    text.trim().trim_matches(['"', '\''])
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
