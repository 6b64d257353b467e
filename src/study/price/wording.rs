//! The sentences of `price`.

use super::Pricing;
use super::fit::widest_margin;
use super::list::{Priced, Verdict};
use super::plan::FEWEST_BATTLES;
use super::swings::Part;
use super::trial::{Armies, Prices};
use crate::games::Conventions;
use crate::report::Unit;
use crate::report::format::{amount, count, counted, percent};
use crate::study::field::armies::{describe, describe_both};
use crate::study::sampling::Effort;
use crate::study::wording::about;

const OTHER_SCALE: &str = "The roster's own costs seem to be on another scale. To judge them on \
    theirs, give one that you trust as the --anchor.";

pub fn notes(pricing: &Pricing) -> Vec<String> {
    let draws = percent(pricing.total().draw_rate());
    let notes = [
        Some(scale(pricing)),
        harmless(pricing),
        mispriced(pricing, Verdict::TooLow),
        mispriced(pricing, Verdict::TooHigh),
        pricing.is_on_other_scale().then(|| OTHER_SCALE.to_owned()),
        raised(pricing),
        Some(depends(pricing)),
        too_dear(pricing)
            .filter(|_| pricing.fit.plan.points.is_none())
            .map(|words| words + "."),
        strongest_list(pricing),
        exploit(pricing),
        pricing.trial.as_ref().map(|_| counters(pricing)),
        Some(format!("Of all battles, {draws} were drawn.")),
    ];
    notes.into_iter().flatten().collect()
}

pub fn warnings(pricing: &Pricing) -> Vec<String> {
    let round_robin = pricing.trial.as_ref().map(|trial| &trial.round_robin);
    let warnings = [
        effort(pricing),
        unsettled(pricing),
        out_of_reach(pricing),
        crowded(pricing),
        too_dear(pricing).filter(|_| pricing.fit.plan.points.is_some()),
        round_robin.and_then(|duels| duels.draw_warning(&pricing.entrants)),
    ];
    warnings.into_iter().flatten().collect()
}

pub fn verdict(pricing: &Pricing) -> String {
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
    let has_options = pricing.each_option().next().is_some();
    let points = if has_options {
        format!("{points} points, with random options,")
    } else {
        format!("{points} points")
    };
    let mut verdict = format!(
        "At these prices, unseen {kind} armies of about {points} are on average {distance} \
         percentage points from an even fight."
    );
    if let Some(naive) = trial.usual(Prices::Naive, test.setting.armies) {
        let (sum, distance) = (
            Conventions::of(pricing.rules).naive,
            off(naive.distance().value),
        );
        verdict += &match has_options {
            true => format!(" At the naive price ({sum}, and free options) they are {distance}."),
            false => format!(" At the naive price ({sum}) they are {distance}."),
        };
    }
    verdict
}

fn scale(pricing: &Pricing) -> String {
    let anchor = pricing.scale.anchor;
    match anchor.map(|(troop, cost)| (&pricing.troops[troop].name, cost)) {
        Some((troop, cost)) => format!("The scale is set by {troop} = {cost}."),
        None => "Listed costs were kept, and set the scale for the others.".to_owned(),
    }
}

fn harmless(pricing: &Pricing) -> Option<String> {
    about(pricing.harmless.iter().map(|troop| &troop.name), |troops| {
        format!(
            "No price: {troops} can never hurt anyone, or never beat a lone figure in a trial. A \
             troop needs a weapon, the skill to hit with it, and a way into range."
        )
    })
}

fn mispriced(pricing: &Pricing, verdict: Verdict) -> Option<String> {
    let wrong = pricing
        .troops
        .iter()
        .filter(|troop| troop.verdict() == Some(verdict));
    let options = pricing
        .each_option()
        .filter(|(_, option)| option.verdict() == Some(verdict));
    let options = Some(options.count() as u64).filter(|&count| count > 0);
    let options = options.map(|count| format!("{} (see options.csv)", counted(count, "option")));
    let describe = |troop: &Priced| {
        let worth = pricing.fitted_unit().show(troop.fitted.value);
        Some(format!("{} ({}, worth {worth})", troop.name, troop.listed?))
    };
    about(
        wrong.filter_map(describe).chain(options),
        |troops| match verdict {
            Verdict::TooLow => format!("Listed too low: {troops}."),
            _ => format!("Listed too high: {troops}."),
        },
    )
}

fn raised(pricing: &Pricing) -> Option<String> {
    let wasted = pricing
        .raised()
        .map(|[better, worse]| format!("{better} to that of {worse}"));
    about(wasted, |pairs| {
        format!(
            "A troop never costs less than one that it matches in everything, even if the procedure \
             plays it worse. That raised the cost of {pairs}."
        )
    })
}

pub fn part(pricing: &Pricing, part: Part) -> String {
    match part {
        Part::Without(troop) => format!("without {}", pricing.troops[troop].name),
        Part::SmallArmies => "in armies of half the size".to_owned(),
        Part::LargeArmies => "in armies of twice the size".to_owned(),
    }
}

fn depends(pricing: &Pricing) -> String {
    let what = "A cost holds among these troops, on this table and near this size of army, and its \
        interval covers no change to those.";
    let Some((troop, swing)) = pricing.widest_swing() else {
        return what.to_owned();
    };
    let [usual, other] =
        [troop.fitted.value, swing.cost].map(|cost| pricing.fitted_unit().show(cost));
    let (troop, part) = (&troop.name, part(pricing, swing.part));
    format!("{what} The least steady is that of {troop}: {usual}, but {other} {part}.")
}

fn too_dear(pricing: &Pricing) -> Option<String> {
    let points = pricing.trial.as_ref()?.points;
    let dear = pricing.troops.iter().filter(|troop| troop.cost > points);
    about(
        dear.map(|troop| format!("{} ({})", troop.name, troop.cost)),
        |troops| {
            format!(
                "An army of {} points has no room for {troops}, which only larger armies have priced",
                amount(points)
            )
        },
    )
}

fn strongest_list(pricing: &Pricing) -> Option<String> {
    let exploit = pricing.fit.exploit.as_ref()?;
    let (force, points) = (
        describe(&exploit.army, &pricing.entrants),
        amount(exploit.points),
    );
    let score = Unit::Percent.show_estimate(exploit.score);
    let found = format!(
        "The strongest list found for {points} points scores {score} against random armies: {force}."
    );
    let (refits, before) = (
        counted(exploit.refits as u64, "refit"),
        percent(exploit.first_score.value),
    );
    Some(match exploit.refits {
        0 => found,
        _ => format!("{found} Before {refits} with such lists, the strongest scored {before}."),
    })
}

fn exploit(pricing: &Pricing) -> Option<String> {
    let test = pricing.trial.as_ref()?.worst_exploit()?;
    let score = test.worst_score();
    let [army, enemy] = describe_both(&test.worst.armies, &pricing.entrants);
    if score.contains(0.5) {
        return Some(
            "The worst match-up of each test was too close to call when it was fought again."
                .to_owned(),
        );
    }
    let score = Unit::Percent.show_estimate(score);
    Some(format!(
        "The worst match-up found: {army} scores {score} against {enemy}."
    ))
}

fn counters(pricing: &Pricing) -> String {
    let Some(&(troop, enemy)) = pricing.counters().first() else {
        return "No troop was found to be a hard counter to another.".to_owned();
    };
    let [troop, enemy] = [troop, enemy].map(|at| &pricing.troops[at].name);
    format!(
        "No price can fix a counter such as {troop} over {enemy}: evening it out would upset the \
         two troops' other fights. It takes a change of profile, or a limit on army lists."
    )
}

pub fn too_few_battles(effort: Option<Effort>) -> Option<String> {
    let fewest = count(FEWEST_BATTLES);
    matches!(effort?, Effort::Battles(..FEWEST_BATTLES)).then(|| {
        format!("--battles counts for each troop, and a fit needs at least {fewest}, so that many are fought")
    })
}

fn effort(pricing: &Pricing) -> Option<String> {
    let margins = [pricing.fit.margin, widest_margin(&pricing.fit.costs.troops)];
    let [here, anywhere] = margins.map(percent);
    match pricing.fit.plan.effort {
        Effort::Precision(wanted) if margins[0] > wanted => Some(format!(
            "the fit stopped with its least certain cost known to {here}, short of the --precision"
        )),
        Effort::Precision(wanted) if margins[1] > wanted => Some(format!(
            "that precision holds on these layouts only. Across layouts the margin is up to \
             {anywhere}; to narrow it, add layouts, as in --set table.layouts=256."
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

fn out_of_reach(pricing: &Pricing) -> Option<String> {
    let figures = counted(pricing.limits.room as u64, "figure");
    let names = pricing.out_of_reach().map(|troop| &troop.name);
    about(names, |troops| {
        format!(
            "no army of up to {figures} makes a fair fight with {troops}, so its cost is only a \
             rough guess; add a troop nearer to it in strength"
        )
    })
}

fn crowded(pricing: &Pricing) -> Option<String> {
    let points = pricing.trial.as_ref()?.points;
    let short = |troop: &&Priced| troop.cost * (pricing.limits.room as f64) < points;
    let (figures, budget) = (
        counted(pricing.limits.room as u64, "figure"),
        amount(points),
    );
    let names = pricing.troops.iter().filter(short).map(|troop| &troop.name);
    about(names, |troops| {
        format!(
            "an army holds at most {figures} here, too few to spend {budget} points on {troops}, \
             so some armies were smaller"
        )
    })
}

pub fn method(pricing: &Pricing) -> Vec<String> {
    let matchups = counted(pricing.fit.matchups as u64, "match-up");
    let wins = percent(pricing.fit.score_with(1.1));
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
    let standard = match pricing.fit.has_standard {
        true => {
            " In half of them one army is of built-in troops alone, which keeps the costs steady."
        }
        false => "",
    };
    vec![
        "The rulebook prints no costs for its troops. These are measured, with every figure played \
         by the same procedure, on this table. People play differently, and other terrain gives \
         other prices."
            .to_owned(),
        format!(
            "The costs are fitted to {matchups} between random legal armies near balance.{standard} By that fit, \
             10% more points win {wins} of battles. Each 95% interval covers the choice of armies, \
             the dice and the choice of layouts."
        ),
        format!(
            "{trial} A score is wins and half the draws. The worst match-up of each test was fought \
             again on fresh dice."
        ),
        "A short search then looks for the strongest lists, as `balazos army` does. While one scores \
         over 60% against random armies, such lists are added to the fit, for as long as that \
         weakens the strongest. A longer search may find more."
            .to_owned(),
        "A listed cost is too low or too high if it is more than 5% outside the fitted interval. A \
         counter scores clearly over 60% at equal points, and 10 percentage points more than the \
         two troops' other fights predict."
            .to_owned(),
    ]
}
