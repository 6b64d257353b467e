//! The sentences of `price`.

use super::Pricing;
use super::fit::{FEWEST_BATTLES, widest_margin};
use super::list::{Priced, Verdict};
use super::trial::{Armies, Prices, Trial};
use crate::games::Conventions;
use crate::report::format::{amount, count, counted, percent};
use crate::report::{Report, Unit};
use crate::stats::median;
use crate::study::field::armies::{describe, gap};
use crate::study::field::harmless_note;
use crate::study::sampling::Effort;
use crate::study::wording::about;

/// Listed costs that are mostly off by more than this, as a logarithm, are on another scale.
const OTHER_SCALE: f64 = 0.5;

pub fn add(report: &mut Report, pricing: &Pricing) {
    report.verdict = verdict(pricing);
    let notes = [
        Some(scale(pricing)),
        harmless(pricing),
        mispriced(pricing, Verdict::TooLow),
        mispriced(pricing, Verdict::TooHigh),
        other_scale(pricing),
        raised(pricing),
        pricing
            .trial
            .as_ref()
            .and_then(|trial| exploit(pricing, trial)),
        pricing.trial.as_ref().map(|_| counters(pricing)),
        Some(draws(pricing)),
    ];
    report.notes.extend(notes.into_iter().flatten());
    let draws = pricing
        .trial
        .as_ref()
        .and_then(|trial| trial.round_robin.draw_warning(&pricing.names()));
    let warnings = [
        effort(pricing),
        unsettled(pricing),
        out_of_reach(pricing),
        crowded(pricing),
        draws,
    ];
    report.warnings.extend(warnings.into_iter().flatten());
    report.method = method(pricing);
}

fn verdict(pricing: &Pricing) -> String {
    let Some(trial) = &pricing.trial else {
        return "These prices are untested, so no priced roster was written.".to_owned();
    };
    let kinds = [Armies::Mixed, Armies::SingleTroop];
    let Some(test) = kinds
        .into_iter()
        .find_map(|armies| trial.usual(Prices::Fitted, armies))
    else {
        return "These prices buy no two equal armies of the usual size, so they are untested at it.".to_owned();
    };
    let off = |distance: f64| Unit::Decimal(1).show(100.0 * distance);
    let (kind, points) = (test.setting.armies.name(), amount(trial.points));
    let distance = off(test.distance().value);
    let mut verdict = format!(
        "At these prices, unseen {kind} armies of about {points} points are on average {distance} \
         percentage points from an even fight."
    );
    if let Some(naive) = trial.usual(Prices::Naive, test.setting.armies) {
        let (sum, distance) = (
            Conventions::of(pricing.rules).naive,
            off(naive.distance().value),
        );
        verdict += &format!(" At the naive price ({sum}) they are {distance}.");
    }
    verdict
}

fn scale(pricing: &Pricing) -> String {
    match pricing.scale.anchor {
        Some((troop, cost)) => format!(
            "The scale is set by {} = {cost}.",
            pricing.troops[troop].name
        ),
        None => "Listed costs were kept, and set the scale for the others.".to_owned(),
    }
}

fn draws(pricing: &Pricing) -> String {
    let share = percent(pricing.total().draw_rate());
    format!("Of all battles, {share} were drawn.")
}

fn harmless(pricing: &Pricing) -> Option<String> {
    let names = pricing.harmless.iter().map(|troop| &*troop.name);
    about(names, |names| {
        format!(
            "No price: {}. A troop needs a weapon, the skill to hit with it, and a way into range.",
            harmless_note(&[names])
        )
    })
}

fn mispriced(pricing: &Pricing, verdict: Verdict) -> Option<String> {
    let wrong = pricing
        .troops
        .iter()
        .filter(|troop| troop.verdict() == Some(verdict));
    let describe = |troop: &Priced| {
        let worth = pricing.fitted_unit().show(troop.fitted.value);
        Some(format!("{} ({}, worth {worth})", troop.name, troop.listed?))
    };
    about(wrong.filter_map(describe), |troops| match verdict {
        Verdict::TooLow => format!("Listed too low: {troops}."),
        _ => format!("Listed too high: {troops}."),
    })
}

fn other_scale(pricing: &Pricing) -> Option<String> {
    let own = pricing.troops.iter().filter(|troop| !troop.printed);
    let ratios: Vec<_> = own
        .filter_map(|troop| Some(troop.listed? / troop.fitted.value))
        .collect();
    (ratios.len() > 2 && gap(median(&ratios), 1.0) > OTHER_SCALE).then(|| {
        "The roster's own costs seem to be on another scale. To judge them on theirs, give one \
         that you trust as the --anchor."
            .to_owned()
    })
}

/// The troops that play clearly worse than one that they match in every attribute.
fn raised(pricing: &Pricing) -> Option<String> {
    let (troops, played) = (&pricing.troops, &pricing.fit.as_played);
    let margin = |troop: usize| troops[troop].fitted.margin() + 0.02 * played[troop];
    let wasted = (pricing.scale.rankings.iter())
        .filter(|&&(better, worse)| played[better] + margin(better) < played[worse] - margin(worse))
        .map(|&(better, worse)| {
            format!("{} to that of {}", troops[better].name, troops[worse].name)
        });
    about(wasted, |pairs| {
        format!(
            "A troop never costs less than one that it matches in everything, even if the procedure \
             plays it worse. That raised the cost of {pairs}."
        )
    })
}

fn exploit(pricing: &Pricing, trial: &Trial) -> Option<String> {
    let fitted = trial
        .tests
        .iter()
        .filter(|test| test.setting.prices == Prices::Fitted);
    let (armies, score) = fitted
        .map(|test| (&test.worst.armies, test.worst_score()))
        .max_by(|a, b| a.1.value.total_cmp(&b.1.value))?;
    let [army, enemy] = describe(armies, &pricing.names());
    if score.contains(0.5) {
        return Some(
            "The worst match-up of each test was too close to call when it was fought again."
                .to_owned(),
        );
    }
    let score = Unit::Percent.show_estimate(score);
    Some(format!(
        "The worst exploit found: {army} scores {score} against {enemy}."
    ))
}

fn counters(pricing: &Pricing) -> String {
    let names = pricing.names();
    match pricing.counters().first() {
        None => "No troop was found to be a hard counter to another.".to_owned(),
        Some(&(troop, enemy)) => format!(
            "No price can fix a counter such as {} over {}: evening it out would upset the two \
             troops' other fights. It takes a change of profile, or a limit on army lists.",
            names[troop], names[enemy]
        ),
    }
}

pub fn too_few_battles(effort: Option<Effort>) -> Option<String> {
    match effort? {
        Effort::Battles(battles) if battles < FEWEST_BATTLES => Some(format!(
            "--battles counts for each troop, and a fit needs at least {}, so that many are fought",
            count(FEWEST_BATTLES)
        )),
        _ => None,
    }
}

fn effort(pricing: &Pricing) -> Option<String> {
    let widest = widest_margin(&pricing.fit.costs);
    match pricing.fit.plan.effort {
        Effort::Precision(wanted) if pricing.fit.margin > wanted => Some(format!(
            "the fit stopped with its least certain cost known to {}, short of the --precision",
            percent(pricing.fit.margin)
        )),
        Effort::Precision(wanted) if widest > wanted => Some(format!(
            "that precision holds on these layouts only. Across layouts the margin is up to {}; to \
             narrow it, add layouts, as in --set table.layouts=256.",
            percent(widest)
        )),
        _ => None,
    }
}

fn unsettled(pricing: &Pricing) -> Option<String> {
    let unsettled = pricing.fit.unsettled.iter();
    about(unsettled.map(|&at| &pricing.troops[at].name), |troops| {
        format!("the cost of {troops} was still moving when the fit ended: try more --battles")
    })
}

/// The troops that no army that fits the table could meet on equal points.
fn out_of_reach(pricing: &Pricing) -> Option<String> {
    let reach = 1.1 * pricing.room as f64;
    let alone = |troop: &&Priced| {
        let mut others = pricing
            .troops
            .iter()
            .filter(|other| other.name != troop.name);
        others.all(|other| gap(other.fitted.value, troop.fitted.value) > reach.ln())
    };
    let figures = counted(pricing.room as u64, "figure");
    let names = pricing.troops.iter().filter(alone).map(|troop| &troop.name);
    about(names, |troops| {
        format!(
            "no army of up to {figures} makes a fair fight with {troops}, so its cost is only a \
             rough guess; add a troop nearer to it in strength"
        )
    })
}

fn crowded(pricing: &Pricing) -> Option<String> {
    let points = pricing.trial.as_ref()?.points;
    let short = |troop: &&Priced| troop.cost * (pricing.room as f64) < points;
    let (figures, budget) = (counted(pricing.room as u64, "figure"), amount(points));
    let names = pricing.troops.iter().filter(short).map(|troop| &troop.name);
    about(names, |troops| {
        format!(
            "an army holds at most {figures} here, too few to spend {budget} points on {troops}, \
             so some armies were smaller"
        )
    })
}

fn method(pricing: &Pricing) -> Vec<String> {
    let fit = &pricing.fit;
    let trial = match &pricing.trial {
        Some(trial) if trial.unseen_layouts => {
            "The trial buys armies at the rounded costs, and fights them with dice and on layouts \
             that the fit never saw."
        }
        _ => {
            "The trial buys armies at the rounded costs, and fights them with dice that the fit \
             never saw, though on the one layout there is."
        }
    };
    vec![
        "The rulebook prints no costs for its troops. These are measured, with every figure played \
         by the same procedure, on this table. People play differently, and other terrain gives \
         other prices."
            .to_owned(),
        format!(
            "The costs are fitted to {} between random armies near balance. By that fit, 10% more \
             points win {} of battles. Each 95% interval covers the choice of armies, the dice and \
             the choice of layouts.",
            counted(fit.matchups as u64, "match-up"),
            percent(1.0 / (1.0 + 1.1_f64.powf(-fit.steepness))),
        ),
        format!(
            "{trial} A score is wins and half the draws. The worst match-up of each test was fought \
             again on fresh dice."
        ),
        "A listed cost is too low or too high if it is more than 5% outside the fitted interval. A \
         counter scores clearly over 60% at equal points, and 10 percentage points more than the \
         two troops' other fights predict."
            .to_owned(),
    ]
}
