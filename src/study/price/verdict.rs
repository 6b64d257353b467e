//! The answer of `price`: the costs, whether they give fair fights, and what to do next.

use super::Pricing;
use super::check::{Check, Scored, are_even};
use super::priced::Priced;
use super::trial::{Armies, CLOSE, Prices, Test, Trial};
use crate::report::Unit;
use crate::report::format::amount;
use crate::study::field::in_full;
use crate::study::lists::TOO_STRONG;
use crate::text::{list, say};

/// The table has the costs after so many.
const MOST_NAMED: usize = 3;

/// `copy` is the name of the priced copy of the roster, if there is one.
pub fn write(pricing: &Pricing, copy: Option<&str>) -> String {
    let mut sentences = costs(pricing);
    match pricing.check.as_ref().zip(pricing.trial.as_ref()) {
        Some((check, trial)) => {
            sentences.push(factions(pricing, check).unwrap_or_else(|| random_armies(trial)));
            if depends_on_play(check) {
                sentences.extend(between_skilled(pricing, check));
            }
            sentences.extend(too_strong(check));
            sentences.push(next_step(check, copy));
        }
        None => sentences.push(say!("price-untested")),
    }
    sentences.join(" ")
}

/// The new costs, and then the listed ones that change most.
fn costs(pricing: &Pricing) -> Vec<String> {
    let troops = pricing.dearest_first();
    let is_new = |troop: &&Priced| {
        let is_judged = troop.listed.is_some() && !pricing.is_on_other_scale();
        !is_judged && !troop.fixed
    };
    let new = Vec::from_iter(troops.iter().copied().filter(is_new));
    let mut sentences = Vec::from_iter(range(&new));
    if !pricing.is_on_other_scale() {
        sentences.extend(changes(pricing, MOST_NAMED - sentences.len()));
    }
    if sentences.is_empty() {
        let judged = troops.iter().filter(|troop| troop.verdict().is_some());
        let count = judged.count();
        if count == 0 {
            sentences.extend(range(&troops));
        } else {
            sentences.push(say!("price-no-change", count, all = count == troops.len()));
        }
    }
    sentences
}

/// Each cost of a few troops, or else the two ends. They come dearest first.
fn range(troops: &[&Priced]) -> Option<String> {
    let (dearest, cheapest) = troops.first().zip(troops.last())?;
    let each = |troop: &&Priced| {
        say!(
            "price-troop-costs",
            troop = troop.title,
            cost = in_full(troop.cost)
        )
    };
    Some(if troops.len() <= MOST_NAMED {
        list(&Vec::from_iter(troops.iter().map(each))) + "."
    } else {
        say!(
            "price-range",
            cheapest = cheapest.title,
            low = in_full(cheapest.cost),
            dearest = dearest.title,
            high = in_full(dearest.cost),
        )
    })
}

/// The listed costs of troops and options that are clearly wrong, with the `most` worst by name.
fn changes(pricing: &Pricing, most: usize) -> Option<String> {
    let troops = pricing.troops.iter();
    let troops = troops.map(|troop| (troop.title.clone(), troop));
    let options = pricing.each_option().map(|(troop, option)| {
        let name = say!(
            "price-option-of",
            option = option.title,
            troop = troop.title
        );
        (name, option)
    });
    let mut wrong = Vec::from_iter(troops.chain(options));
    wrong.retain(|(_, priced)| priced.is_mispriced());
    wrong.sort_by(|a, b| b.1.error().total_cmp(&a.1.error()));
    let change = |(name, priced): &(String, &Priced)| {
        let listed = priced.listed?;
        // A cost that was kept, or that rounds to what it was, is told what it is worth.
        let new = if priced.cost == listed {
            pricing.fitted_unit().show(priced.fitted.value)
        } else {
            in_full(priced.cost)
        };
        Some(say!("price-change", name, old = in_full(listed), new))
    };
    let named = list(&Vec::from_iter(wrong.iter().take(most).filter_map(change)));
    match wrong.len() {
        0 => None,
        count if count <= most => Some(say!("price-change-these", changes = named)),
        count => Some(say!("price-change-many", count, changes = named)),
    }
}

/// The weakest faction and the strongest.
fn extremes(lists: &[Scored]) -> Option<(&Scored, &Scored)> {
    let order = |a: &&Scored, b: &&Scored| a.score.value.total_cmp(&b.score.value);
    lists.iter().min_by(order).zip(lists.iter().max_by(order))
}

fn whole_percent(share: f64) -> String {
    Unit::Percent.show_to(share, 0)
}

fn factions(pricing: &Pricing, check: &Check) -> Option<String> {
    let lists = &check.usual().factions;
    let (weakest, strongest) = extremes(lists)?;
    let [low, high] = [weakest, strongest].map(|list| whole_percent(list.score.value));
    let [weakest, strongest] = [weakest, strongest].map(|list| pricing.faction_title(list));
    let points = amount(check.usual().points);
    Some(match are_even(lists) {
        Some(true) => say!("price-factions-even", points, low, high),
        None => say!("price-factions-unsettled", points, low, high),
        Some(false) => say!(
            "price-factions-uneven",
            points,
            low,
            weakest,
            high,
            strongest
        ),
    })
}

/// Whether skilled players find the factions uneven, and the procedure does not.
pub fn depends_on_play(check: &Check) -> bool {
    are_even(&check.skilled) == Some(false) && are_even(&check.usual().factions) != Some(false)
}

pub fn between_skilled(pricing: &Pricing, check: &Check) -> Option<String> {
    let (weakest, strongest) = extremes(&check.skilled)?;
    let [low, high] = [weakest, strongest].map(|list| whole_percent(list.score.value));
    let [weakest, strongest] = [weakest, strongest].map(|list| pricing.faction_title(list));
    Some(match are_even(&check.skilled) {
        Some(true) => say!("price-skilled-even", low, high),
        None => say!("price-skilled-unsettled", low, high),
        Some(false) if depends_on_play(check) => {
            say!("price-depends-on-play", low, weakest, high, strongest)
        }
        Some(false) => say!("price-skilled-uneven", low, weakest, high, strongest),
    })
}

/// The test of the fitted costs at the usual size, on mixed armies if any could be bought.
pub fn usual_test(trial: &Trial) -> Option<&Test> {
    let mut kinds = [Armies::Mixed, Armies::SingleTroop].into_iter();
    kinds.find_map(|armies| trial.usual(Prices::Fitted, armies))
}

fn random_armies(trial: &Trial) -> String {
    let Some(test) = usual_test(trial) else {
        return say!("price-no-equal-armies");
    };
    let close = test.fought.len() as f64 * test.within(CLOSE).value;
    say!(
        "price-fair-fights",
        close = close.round() as u64,
        count = test.fought.len(),
        points = amount(trial.points),
    )
}

fn too_strong(check: &Check) -> Option<String> {
    let list = check.usual().strongest.as_ref()?;
    let score = whole_percent(list.score.value);
    (list.score.low > TOO_STRONG).then(|| say!("price-list-too-strong", score))
}

fn next_step(check: &Check, copy: Option<&str>) -> String {
    let limits = !check.remedies.is_empty();
    match copy {
        _ if depends_on_play(check) => say!("price-next-skilled"),
        Some(file) => say!("price-next-copy", file, limits),
        None => say!("price-next-include", limits),
    }
}
