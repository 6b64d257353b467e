//! The sentences of `price`.

use super::Pricing;
use super::check::{Check, Scored, are_even};
use super::fit::widest_margin;
use super::limits::{Limit, Remedy};
use super::plan::FEWEST_BATTLES;
use super::priced::Priced;
use super::swings::Part;
use super::trial::{Armies, Prices, Trial};
use crate::error::Error;
use crate::games::Conventions;
use crate::report::Unit;
use crate::report::format::{amount, count, counted, list, percent};
use crate::study::field::armies::describe;
use crate::study::lists::TOO_STRONG;
use crate::study::profiles::in_words;
use crate::study::sampling::Effort;
use crate::study::wording::about;

const OTHER_SCALE: &str = "The roster's own costs seem to be on another scale. To judge them on \
    theirs, give one that you trust as the --anchor.";

/// What to do comes first.
pub fn notes(pricing: &Pricing) -> Vec<String> {
    let remedies = pricing.check.iter().flat_map(|check| &check.remedies);
    let remedies = remedies.map(|each| remedy(pricing, each));
    let notes = [
        strongest_list(pricing),
        near_nothing(pricing),
        harmless(pricing),
        pricing.is_on_other_scale().then(|| OTHER_SCALE.to_owned()),
        raised(pricing),
        too_dear(pricing)
            .filter(|_| pricing.fit.plan.points.is_none())
            .map(|words| words + "."),
        Some(scale(pricing)),
    ];
    remedies.chain(notes.into_iter().flatten()).collect()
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

pub fn verdict(pricing: &Pricing) -> String {
    let Some((check, trial)) = pricing.check.as_ref().zip(pricing.trial.as_ref()) else {
        return "These prices are untested, so no priced roster was written.".to_owned();
    };
    let sentences = [
        factions(pricing, check),
        other_sizes(pricing, check),
        between_skilled(pricing, check),
        Some(unseen_armies(trial)),
    ];
    Vec::from_iter(sentences.into_iter().flatten()).join(" ")
}

/// The weakest faction and its score, and then the strongest and its.
fn extremes(pricing: &Pricing, lists: &[Scored]) -> Option<[String; 4]> {
    let order = |a: &&Scored, b: &&Scored| a.score.value.total_cmp(&b.score.value);
    let weakest = lists.iter().min_by(order)?;
    let strongest = lists.iter().max_by(order)?;
    Some([
        pricing.faction(weakest).to_owned(),
        percent(weakest.score.value),
        pricing.faction(strongest).to_owned(),
        percent(strongest.score.value),
    ])
}

fn factions(pricing: &Pricing, check: &Check) -> Option<String> {
    let lists = &check.usual().factions;
    let [weakest, low, strongest, high] = extremes(pricing, lists)?;
    let points = amount(check.usual().points);
    Some(match are_even(lists) {
        Some(true) => format!(
            "At these prices the factions are even: their best lists found for {points} points \
             score from {low} to {high}."
        ),
        None => format!(
            "At these prices the factions are close to even: their best lists found for {points} \
             points score from {low} for {weakest} to {high} for {strongest}."
        ),
        Some(false) => format!(
            "These prices do not make the factions even: their best lists found for {points} \
             points score from {low} for {weakest} to {high} for {strongest}."
        ),
    })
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
        format!("They are far from even at {sizes} points, which needs prices of its own.")
    })
}

fn between_skilled(pricing: &Pricing, check: &Check) -> Option<String> {
    let [weakest, low, strongest, high] = extremes(pricing, &check.skilled)?;
    Some(match are_even(&check.skilled) {
        Some(true) => format!("Between skilled players they are even, from {low} to {high}."),
        None => format!(
            "A short check between skilled players gives {low} to {high}, which does not show \
             them to be uneven."
        ),
        Some(false) => format!(
            "Between skilled players they are not even, from {low} for {weakest} to {high} for \
             {strongest}: --play skilled prices for such players."
        ),
    })
}

fn unseen_armies(trial: &Trial) -> String {
    let kinds = [Armies::Mixed, Armies::SingleTroop];
    let Some(test) = kinds
        .into_iter()
        .find_map(|armies| trial.usual(Prices::Fitted, armies))
    else {
        return "These prices buy no two equal armies of the usual size, so they are untested at it.".to_owned();
    };
    let kind = test.terms.armies.name();
    let points = amount(trial.points);
    let distance = Unit::Decimal(1).show(100.0 * test.distance().value);
    format!(
        "Unseen {kind} armies of about {points} points are on average {distance} percentage \
         points from an even fight."
    )
}

fn remedy(pricing: &Pricing, remedy: &Remedy) -> String {
    let in_words = |limit: &Limit| {
        let most = limit.most;
        let troop = &pricing.troops[limit.troop].name;
        match limit
            .option
            .map(|at| &pricing.options[limit.troop][at].name)
        {
            Some(option) => format!("{most} {troop} with {option}"),
            None => format!("{most} {troop}"),
        }
    };
    let limits = list(&Vec::from_iter(remedy.limits.iter().map(in_words)));
    let points = amount(remedy.points);
    let before = percent(remedy.before.value);
    let after = percent(remedy.after.score.value);
    if remedy.is_against_random {
        format!(
            "In armies of {points} points, allow at most {limits}. That takes the strongest list \
             found for their faction from {before} to {after} against random armies."
        )
    } else {
        format!(
            "In armies of {points} points, allow at most {limits}. That takes their faction from \
             {before} to {after} against the others."
        )
    }
}

/// A troop's options with their costs, and a mark on each that cannot be told from nothing.
pub fn options(options: &[&Priced]) -> String {
    let each = options.iter().map(|option| {
        let mark = if option.is_near_nothing() { "?" } else { "" };
        in_words([(&*option.name, Some(option.cost))].into_iter()) + mark
    });
    Vec::from_iter(each).join(", ")
}

fn near_nothing(pricing: &Pricing) -> Option<String> {
    let mut options = pricing.each_option();
    options
        .any(|(_, option)| option.is_near_nothing())
        .then(|| "The battles cannot tell the cost of an option marked ? from nothing.".to_owned())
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
    let dear = pricing
        .dearest_first()
        .into_iter()
        .filter(|troop| troop.cost > points);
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
    let (points, list) = pricing.strongest()?;
    let points = amount(points);
    let force = describe(&list.army, &pricing.entrants);
    let score = Unit::Percent.show_estimate(list.score);
    Some(format!(
        "The strongest list found scores {score} against random armies of {points} points: {force}."
    ))
}

pub fn too_few_battles(effort: Option<Effort>) -> Option<String> {
    let fewest = count(FEWEST_BATTLES);
    matches!(effort?, Effort::Battles(..FEWEST_BATTLES)).then(|| {
        format!("--battles counts for each troop, and a fit needs at least {fewest}, so that many are fought")
    })
}

fn effort(pricing: &Pricing) -> Option<String> {
    let margin = widest_margin(&pricing.fit.costs.troops);
    let is_short = matches!(pricing.fit.plan.effort, Effort::Precision(wanted) if margin > wanted);
    let margin = percent(margin);
    is_short.then(|| {
        format!("the fit stopped with its least certain cost known to {margin}, short of the --precision")
    })
}

pub fn out_of_reach(troop: &str, room: usize) -> Error {
    let figures = counted(room as u64, "figure");
    let message =
        format!("{troop} cannot be priced: no army of up to {figures} is a fair match for it");
    Error::input(message)
        .help("add a troop that is nearer to it in strength, or leave it out with --without")
}

pub fn method(pricing: &Pricing) -> Vec<String> {
    let matchups = counted(pricing.fit.matchups as u64, "match-up");
    let steepness = pricing.fit.forecast.worth.steepness(pricing.fit.points());
    let wins = percent(1.0 / (1.0 + libm::pow(1.1, -steepness)));
    let draws = percent(pricing.total().draw_rate());
    let naive = Conventions::of(pricing.rules).naive;
    let players = if pricing.is_skilled {
        "The rulebook prints no costs for its troops. These are measured on this table, between \
         skilled players. People play differently, and other terrain gives other prices."
    } else {
        "The rulebook prints no costs for its troops. These are measured on this table, with every \
         figure played by the same procedure. People play differently, and other terrain gives \
         other prices."
    };
    let tests = if pricing.unseen_layouts {
        "Every score here is of armies bought at the rounded costs, and fought with dice and on \
         layouts that the fit never saw."
    } else {
        "Every score here is of armies bought at the rounded costs, and fought with dice that the \
         fit never saw, though on the one layout there is."
    };
    vec![
        players.to_owned(),
        format!(
            "The costs come from {matchups}, between random legal armies and the best lists. They \
             keep random armies near even, the factions' best lists even, and the strongest lists \
             as weak as that allows. By the fit, 10% more points win {wins} of battles."
        ),
        depends(pricing),
        tests.to_owned(),
        format!(
            "A score is wins and half the draws, and {draws} of all battles were drawn. Its interval \
             does not cover lists that were not found: `balazos army` searches with real battles, \
             and may find more."
        ),
        format!(
            "A listed cost is too low or too high if it is more than 5% outside the fitted interval. \
             The naive price is {naive}, with free options. A counter scores clearly over 60% at \
             equal points, and 10 percentage points more than the two troops' other fights predict."
        ),
    ]
}
