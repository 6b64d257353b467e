//! The remarks and method of `matrix`.

use super::calls::Call;
use super::findings::{Kind, TroopUse};
use super::{Standings, Terms, verdict};
use crate::report::format::{amount, percent};
use crate::report::{Cell, Unit};
use crate::stats::Estimate;
use crate::stats::balance::Duels;
use crate::study::field::harmless_note;
use crate::study::wording::about;
use crate::text::{list, say};

/// So many are named in a remark, and the rest are left to the table.
const MOST_NAMED: usize = 6;
/// A smaller share of the Nash mix is not worth a mention.
const LEAST_SHARE: f64 = 0.005;
/// A share with a wider margin is not worth quoting.
const KNOWN_SHARE: f64 = 0.1;

pub fn title(standings: &Standings) -> String {
    match standings.terms {
        Some(Terms::Points { points, .. }) => say!("matrix-title-points", points = amount(points)),
        Some(Terms::Numbers(figures)) => say!("matrix-title-numbers", figures),
        None => say!("matrix-title-lists"),
    }
}

pub fn call(call: Call) -> Cell {
    match call {
        Call::Strong => Cell::tagged("strong", say!("matrix-call-strong")),
        Call::Weak => Cell::tagged("weak", say!("matrix-call-weak")),
        Call::Balanced => Cell::tagged("balanced", say!("matrix-call-balanced")),
        Call::DependsOnPlay => Cell::tagged("depends on play", say!("matrix-call-depends")),
        Call::Unsettled => Cell::tagged("too close to call", say!("matrix-call-unsettled")),
        Call::RulesLeftOut => Cell::tagged("no verdict", say!("matrix-call-none")),
    }
}

pub fn notes(standings: &Standings) -> Vec<String> {
    let mut notes = Vec::from_iter(left_out(standings));
    notes.extend(depending_on_play(standings));
    match &standings.kind {
        Kind::Troops { harmless, unpriced } => {
            notes.extend((!harmless.is_empty()).then(|| harmless_note(harmless) + "."));
            notes.extend(about(unpriced, |troops| say!("matrix-unpriced", troops)));
        }
        Kind::Lists(_) => {}
        Kind::Factions { uses, .. } => notes.extend(troop_uses(standings, uses)),
    }
    notes.extend(counter(standings));
    notes
}

/// Those that lack a rule, each with the rules that it lacks.
fn left_out(standings: &Standings) -> Option<String> {
    let each = standings.titles.iter().zip(&standings.left_out);
    let lacking = each.filter(|(_, rules)| !rules.is_empty());
    let mut named =
        Vec::from_iter(lacking.map(|(name, rules)| format!("{name} ({})", rules.join(", "))));
    if named.len() > MOST_NAMED {
        let count = named.split_off(MOST_NAMED).len();
        named.push(say!("matrix-more", count));
    }
    about(named, |names| say!("matrix-measured-without", names))
}

fn depending_on_play(standings: &Standings) -> Option<String> {
    let changing = standings.by_score().into_iter();
    let changing = changing.filter(|&at| standings.call(at) == Call::DependsOnPlay);
    let each = changing.take(MOST_NAMED);
    let each = Vec::from_iter(each.map(|at| verdict::both_scores(standings, at)));
    (!each.is_empty()).then(|| each.join(" "))
}

fn troop_uses(standings: &Standings, uses: &[TroopUse]) -> Vec<String> {
    let troops = |holds: fn(&TroopUse) -> bool| {
        let named = |each: &TroopUse| {
            let troop = &standings.troops[each.troop].title;
            format!("{troop} ({})", standings.titles[each.faction])
        };
        Vec::from_iter(uses.iter().filter(|each| holds(each)).map(named))
    };
    let needed = about(troops(TroopUse::is_in_every_good_list), |troops| {
        say!("matrix-in-every-list", troops)
    });
    let unused = about(troops(TroopUse::is_in_no_good_list), |troops| {
        say!("matrix-in-no-list", troops)
    });
    needed.into_iter().chain(unused).collect()
}

/// The pairing that goes most clearly better than the ratings predict.
fn counter(standings: &Standings) -> Option<String> {
    let round_robin = &standings.round_robin;
    let residual = |&(a, b): &(usize, usize)| round_robin.residual(a, b);
    let (own, enemy) = Duels::pairs(standings.names.len())
        .flat_map(|(a, b)| [(a, b), (b, a)])
        .filter(|pair| residual(pair).low > 0.02)
        .max_by(|x, y| residual(x).value.total_cmp(&residual(y).value))?;
    Some(say!(
        "matrix-counter",
        name = standings.titles[own],
        enemy = standings.titles[enemy],
        score = percent(round_robin.duels.score(own, enemy).value),
        forecast = percent(round_robin.ratings.expected(own, enemy)),
    ))
}

pub fn method(standings: &Standings) -> Vec<String> {
    let noun = standings.round_robin.noun;
    let armies = match standings.kind {
        Kind::Troops { .. } => Some(say!("matrix-method-troops")),
        Kind::Lists(_) => None,
        Kind::Factions { .. } => Some(say!("matrix-method-factions")),
    };
    let has_no_cycle = standings.cycles.is_empty() && standings.names.len() > 2;
    let method = [
        Some(say!("matrix-method-score")),
        armies,
        Some(fought(standings)),
        standings.skilled.as_ref().map(|skilled| {
            let total = skilled.round_robin.total();
            let draws = percent(total.draw_rate());
            say!("matrix-method-skilled", count = total.battles(), draws)
        }),
        Some(say!("matrix-method-ratings")),
        Some(say!("matrix-method-nash", noun)),
        safest_mix(standings),
        has_no_cycle.then(|| say!("matrix-no-cycle")),
    ];
    method.into_iter().flatten().collect()
}

fn fought(standings: &Standings) -> String {
    let round_robin = &standings.round_robin;
    let fought = round_robin.pairings.iter().map(|each| each.score.battles());
    let fewest = fought.clone().min().unwrap_or_default();
    let most = fought.max().unwrap_or_default();
    let draws = percent(round_robin.total().draw_rate());
    if fewest == most {
        say!("matrix-fought", count = most, draws)
    } else {
        say!("matrix-fought-range", fewest, most, draws)
    }
}

/// Gives shares only if all are known closely, and names only those that are sure of a place.
/// `None` if the mix depends on play, or on rules that are not played.
fn safest_mix(standings: &Standings) -> Option<String> {
    let holds = |at| standings.is_whole(at) && !standings.depends_on_play(at);
    if !(0..standings.names.len()).all(holds) {
        return None;
    }
    let nash = &standings.nash;
    let mut mix = Vec::from_iter(nash.iter().zip(&standings.titles));
    mix.sort_by(|a, b| b.0.value.total_cmp(&a.0.value));
    if nash.iter().all(|share| share.margin() <= KNOWN_SHARE) {
        mix.retain(|(share, _)| share.value >= LEAST_SHARE);
        let part = |(share, name): &(&Estimate, _)| {
            format!("{} {name}", Unit::Percent.show_to(share.value, 0))
        };
        let shares = list(&Vec::from_iter(mix.iter().map(part)));
        return Some(say!("matrix-mix", shares));
    }
    let sure = mix.iter().filter(|(share, _)| share.low >= LEAST_SHARE);
    about(sure.map(|(_, name)| name), |names| {
        say!("matrix-mix-includes", names)
    })
}

pub fn unequal(count: usize) -> Option<String> {
    (count > 0).then(|| say!("matrix-unequal", count))
}
