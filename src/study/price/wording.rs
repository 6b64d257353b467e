//! The remarks, warnings and method of `price`.

use super::check::{Check, Scored};
use super::fit::widest_margin;
use super::limits::{Limit, Remedy};
use super::plan::FEWEST_BATTLES;
use super::priced::Priced;
use super::swings::Part;
use super::trial::Trial;
use super::{Pricing, verdict};
use crate::error::Error;
use crate::games::Conventions;
use crate::report::Unit;
use crate::report::format::{amount, percent};
use crate::study::field::armies::in_words;
use crate::study::field::in_full;
use crate::study::lists::TOO_STRONG;
use crate::study::profiles::priced;
use crate::study::sampling::Effort;
use crate::study::wording::about;
use crate::text::{list, say};

/// What to do comes first.
pub fn notes(pricing: &Pricing, has_copy: bool) -> Vec<String> {
    let check = pricing.check.as_ref();
    let is_said = check.is_some_and(verdict::depends_on_play);
    let skilled = check.filter(|_| !is_said);
    let notes = [
        check.and_then(|check| remedies(pricing, check)),
        pricing
            .is_on_other_scale()
            .then(|| say!("price-other-scale")),
        harmless(pricing),
        (has_copy && changes_built_ins(pricing)).then(|| say!("price-built-ins-too")),
        check.and_then(|check| other_sizes(pricing, check)),
        skilled.and_then(|check| verdict::between_skilled(pricing, check)),
        near_nothing(pricing),
        Some(scale(pricing)),
        strongest_list(pricing),
        too_dear(pricing).filter(|_| pricing.fit.plan.points.is_none()),
        raised(pricing),
    ];
    notes.into_iter().flatten().collect()
}

pub fn warnings(pricing: &Pricing) -> Vec<String> {
    let round_robin = pricing.trial.as_ref().map(|trial| &trial.round_robin);
    let warnings = [
        effort(pricing),
        too_dear(pricing).filter(|_| pricing.fit.plan.points.is_some()),
        round_robin.and_then(|duels| duels.draw_warning(&pricing.entrants)),
    ];
    warnings.into_iter().flatten().collect()
}

fn changes_built_ins(pricing: &Pricing) -> bool {
    let mut printed = pricing.troops.iter().filter(|troop| troop.printed);
    printed.any(|troop| troop.listed.is_none() || troop.is_mispriced())
}

/// Names the sizes at which some faction is clearly outside 40% to 60%.
fn other_sizes(pricing: &Pricing, check: &Check) -> Option<String> {
    let is_far = |list: &Scored| list.score.low > TOO_STRONG || list.score.high < 1.0 - TOO_STRONG;
    let others = check
        .sizes
        .iter()
        .filter(|size| size.points != pricing.fit.points());
    let uneven = others.filter(|size| size.factions.iter().any(is_far));
    about(uneven.map(|size| amount(size.points)), |sizes| {
        say!("price-other-sizes", sizes)
    })
}

fn remedies(pricing: &Pricing, check: &Check) -> Option<String> {
    let each = Vec::from_iter(check.remedies.iter().map(|each| remedy(pricing, each)));
    (!each.is_empty()).then(|| each.join(" "))
}

fn remedy(pricing: &Pricing, remedy: &Remedy) -> String {
    let in_words = |limit: &Limit| {
        let troop = &pricing.troops[limit.troop].title;
        let figures = match limit.option {
            Some(at) => {
                let gear = &pricing.options[limit.troop][at].title;
                say!("rules-troop-with", troop, gear)
            }
            None => troop.clone(),
        };
        format!("{} {figures}", limit.most)
    };
    say!(
        "price-remedy",
        limits = list(&Vec::from_iter(remedy.limits.iter().map(in_words))),
        points = amount(remedy.points),
        before = percent(remedy.before.value),
        after = percent(remedy.after.score.value),
        random = remedy.is_against_random,
    )
}

/// A troop's options with their costs, and a mark on each that cannot be told from nothing.
pub fn options(options: &[&Priced]) -> String {
    let each = options.iter().map(|option| {
        let mark = if option.is_near_nothing() { "?" } else { "" };
        priced(&option.name, &option.title, Some(option.cost)) + mark
    });
    Vec::from_iter(each).join(", ")
}

fn near_nothing(pricing: &Pricing) -> Option<String> {
    let mut options = pricing.each_option();
    options
        .any(|(_, option)| option.is_near_nothing())
        .then(|| say!("price-near-nothing"))
}

fn scale(pricing: &Pricing) -> String {
    match pricing.scale.anchor {
        Some((troop, cost)) => {
            // Beside several factions, a built-in troop is in none of the armies that are evened out.
            let factions = &pricing.limits.factions;
            let is_apart = factions.len() > 1
                && pricing.troops[troop].printed
                && !factions.iter().any(|one| one.troops.contains(&troop));
            let (troop, cost) = (&pricing.troops[troop].title, in_full(cost));
            if is_apart {
                say!("price-scale-built-in", troop, cost)
            } else {
                say!("price-scale-anchor", troop, cost)
            }
        }
        None => say!("price-scale-kept"),
    }
}

fn harmless(pricing: &Pricing) -> Option<String> {
    let count = pricing.harmless.len();
    let titles = pricing.harmless.iter().map(|troop| &troop.title);
    about(titles, |troops| say!("price-harmless", troops, count))
}

fn raised(pricing: &Pricing) -> Option<String> {
    let pairs = pricing.raised();
    let pairs = pairs.map(|[better, worse]| say!("price-raised-pair", better, worse));
    about(pairs, |pairs| say!("price-raised", pairs))
}

pub fn part(pricing: &Pricing, part: Part) -> String {
    match part {
        Part::Without(troop) => say!("price-part-without", troop = pricing.troops[troop].title),
        Part::SmallArmies => say!("price-part-small"),
        Part::LargeArmies => say!("price-part-large"),
    }
}

fn least_steady(pricing: &Pricing) -> Option<String> {
    let (troop, swing) = pricing.widest_swing()?;
    let [usual, other] =
        [troop.fitted.value, swing.cost].map(|cost| pricing.fitted_unit().show(cost));
    let when = part(pricing, swing.part);
    Some(say!(
        "price-least-steady",
        troop = troop.title,
        usual,
        other,
        when
    ))
}

fn too_dear(pricing: &Pricing) -> Option<String> {
    let points = pricing.trial.as_ref()?.points;
    let dear = pricing.dearest_first().into_iter();
    let dear = dear.filter(|troop| troop.cost > points);
    let named = dear.map(|troop| format!("{} ({})", troop.title, in_full(troop.cost)));
    about(named, |troops| {
        say!("price-too-dear", points = amount(points), troops)
    })
}

fn strongest_list(pricing: &Pricing) -> Option<String> {
    let (points, list) = pricing.strongest()?;
    Some(say!(
        "price-strongest-list",
        score = Unit::Percent.show_estimate(list.score),
        points = amount(points),
        force = in_words(&list.army, &pricing.entrants),
    ))
}

pub fn too_few_battles(effort: Option<Effort>) -> Option<String> {
    matches!(effort?, Effort::Battles(..FEWEST_BATTLES))
        .then(|| say!("price-too-few-battles", fewest = FEWEST_BATTLES))
}

fn effort(pricing: &Pricing) -> Option<String> {
    let margin = widest_margin(&pricing.fit.costs.troops);
    let is_short = matches!(pricing.fit.plan.effort, Effort::Precision(wanted) if margin > wanted);
    is_short.then(|| say!("price-short-of-precision", margin = percent(margin)))
}

pub fn out_of_reach(troop: &str, room: usize) -> Error {
    Error::input(say!("price-out-of-reach", troop, room)).help(say!("price-out-of-reach-help"))
}

fn unseen_armies(trial: &Trial) -> Option<String> {
    let test = verdict::usual_test(trial)?;
    Some(say!(
        "price-unseen-armies",
        armies = test.terms.armies.name(),
        points = amount(trial.points),
        distance = Unit::Decimal(1).show(100.0 * test.distance().value),
    ))
}

pub fn method(pricing: &Pricing) -> Vec<String> {
    let steepness = pricing.fit.forecast.worth.steepness(pricing.fit.points());
    let wins = percent(1.0 / (1.0 + libm::pow(1.1, -steepness)));
    let naive = Conventions::of(pricing.rules).naive;
    let method = [
        Some(say!("price-method-players", skilled = pricing.is_skilled)),
        Some(say!("price-method-fit", count = pricing.fit.matchups, wins)),
        Some(say!("price-method-holds")),
        least_steady(pricing),
        Some(say!("price-method-tests", unseen = pricing.unseen_layouts)),
        pricing.trial.as_ref().and_then(unseen_armies),
        Some(say!(
            "price-method-score",
            draws = percent(pricing.total().draw_rate())
        )),
        Some(say!("price-method-terms", naive)),
    ];
    method.into_iter().flatten().collect()
}
