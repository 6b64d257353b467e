//! Reasons to distrust a study of variants.

use super::Results;
use crate::report::Unit;
use crate::report::format::percent;
use crate::runner::Score;
use crate::scenario::Scenario;
use crate::side::Side;
use crate::stats::{Estimate, wilson};
use crate::study::sampling::Effort;

/// More draws than this are worth a warning.
pub const MANY_DRAWS: f64 = 0.05;
/// A fight is lopsided when the weaker side wins under one in this many of the decided battles.
const LOPSIDED: u64 = 10;

/// Whether one side wins so often that win rates hide what a change is worth.
pub fn is_lopsided(score: &Score) -> bool {
    let [first, second] = Side::BOTH.map(|side| score.wins[side]);
    let (weaker, decided) = (first.min(second), first + second);
    // A handful of battles can all go one way in a close fight.
    weaker * LOPSIDED < decided && wilson(weaker, decided).high < 0.25
}

/// What would waste the battles of some named variants. A warning that does not hold for them all
/// names the first that it does hold for.
pub fn scenario_warnings<'a>(
    named: impl IntoIterator<Item = (&'a str, &'a Scenario)>,
) -> Vec<String> {
    let each: Vec<_> = named
        .into_iter()
        .map(|(name, scenario)| (name, scenario.warnings()))
        .collect();
    let (mut seen, mut warnings) = (Vec::new(), Vec::new());
    for (name, own) in &each {
        for warning in own {
            if !seen.contains(&warning) {
                seen.push(warning);
                warnings.push(
                    match each.iter().all(|(_, other)| other.contains(warning)) {
                        true => warning.clone(),
                        false => format!("with {name}, {warning}"),
                    },
                );
            }
        }
    }
    warnings
}

/// Names the variant with the most draws, if they are many.
pub fn draw_warning<S: AsRef<str>>(
    results: &Results,
    named: impl IntoIterator<Item = (S, usize)>,
) -> Option<String> {
    let rates = named
        .into_iter()
        .map(|(name, v)| (name, results.draw_rate(v)));
    let (name, rate) = rates.reduce(|most, next| if next.1 > most.1 { next } else { most })?;
    (rate > MANY_DRAWS).then(|| {
        format!(
            "{} of the battles are draws ({}). Most likely the sides cannot reach or hurt each \
             other, or max_turns is too low: \"balazos replay --find draw\" shows one.",
            percent(rate),
            name.as_ref()
        )
    })
}

/// Says so when the precision asked for is finer than the layouts' own spread, given the headline
/// win rates or differences across layouts.
pub fn layout_warning(
    effort: Effort,
    across_layouts: impl IntoIterator<Item = Option<Estimate>>,
) -> Option<String> {
    let Effort::Precision(wanted) = effort else {
        return None;
    };
    let margins = across_layouts.into_iter().flatten().map(Estimate::margin);
    let widest = margins.reduce(f64::max)?;
    (widest > wanted).then(|| {
        format!(
            "that precision holds on these layouts only. Across layouts the margin is up to {} \
             points; to narrow it, add layouts, as in --set table.layouts=256.",
            Unit::Decimal(2).show(widest * 100.0)
        )
    })
}
