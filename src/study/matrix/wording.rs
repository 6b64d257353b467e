//! The sentences of `matrix`.

use super::findings::{BALANCED, Kind, TroopUse};
use super::{Standings, Terms};
use crate::report::Unit;
use crate::report::format::{amount, count, counted, list, percent};
use crate::stats::Estimate;
use crate::stats::balance::Duels;
use crate::study::field::harmless_note;
use crate::study::wording::about;

/// A smaller share of the Nash mix is not worth a mention.
const LEAST_SHARE: f64 = 0.005;

/// A share with a wider margin is not worth quoting.
const KNOWN_SHARE: f64 = 0.1;

pub fn method(standings: &Standings) -> Vec<String> {
    let noun = standings.round_robin.noun;
    let armies = match standings.kind {
        Kind::Troops { .. } => {
            " Armies have one troop each, so a troop that fails here may still earn its place in a mixed army."
        }
        Kind::Lists(_) => "",
        Kind::Factions { .. } => {
            " Each faction fields the list that a search found best against the strongest lists of all \
             of them, as `balazos army` does, and on other dice than these. A list made for one enemy \
             may do better, and the intervals do not cover lists that the search missed. A list is good \
             unless it is clearly over 2 percentage points behind its faction's best."
        }
    };
    vec![
        format!(
            "A score is a {noun}'s wins and half its draws, over all battles. Every finding rests on the \
             wider of its two 95% intervals: on these layouts, and across layouts."
        ),
        "Ratings are Bradley-Terry log-odds that average 0: a lead of 1 predicts a score of 73%. A \
         residual is how far a pairing is from that prediction."
            .to_owned(),
        format!(
            "The Nash mix is how often to pick each {noun} if both players pick one in secret. A {noun} is \
             dominated if another beats it, and does no worse beyond noise against every enemy.{armies}"
        ),
    ]
}

fn balance(standings: &Standings) -> String {
    let mut scores = Vec::from_iter(
        (standings.names.iter().zip(0..)).map(|(name, at)| (name, standings.mean_score(at).value)),
    );
    scores.sort_by(|a, b| b.1.total_cmp(&a.1));
    let [(best, most), (worst, least)] =
        [0, scores.len() - 1].map(|at| (scores[at].0, percent(scores[at].1)));
    let [low, high] = [0.5 - BALANCED, 0.5 + BALANCED].map(|end| Unit::Percent.show_to(end, 0));
    let range = format!(
        "With the best lists found, scores against the others run from {most} for {best} to {least} for {worst}"
    );
    match standings.is_balanced() {
        Some(true) => format!("The factions are balanced. {range}, all within {low} to {high}."),
        Some(false) => {
            format!("The factions are not balanced. {range}; {low} to {high} would be fair.")
        }
        None => format!(
            "These battles do not settle whether the factions are balanced. {range}; {low} to {high} would be fair."
        ),
    }
}

fn troop_uses(standings: &Standings, uses: &[TroopUse]) -> Vec<String> {
    let troops = |holds: fn(&TroopUse) -> bool| {
        let named = |each: &TroopUse| {
            format!(
                "{} ({})",
                standings.troops[each.troop].name, standings.names[each.faction]
            )
        };
        Vec::from_iter(uses.iter().filter(|each| holds(each)).map(named))
    };
    let unused = about(troops(TroopUse::is_in_no_good_list), |troops| {
        format!("No good list that was found takes {troops}.")
    });
    let needed = about(troops(TroopUse::is_in_every_good_list), |troops| {
        format!("Every good list that was found takes {troops}.")
    });
    vec![
        unused
            .unwrap_or_else(|| "No troop was shown to be out of place in a good list.".to_owned()),
        needed.unwrap_or_else(|| "No troop was shown to be needed for a good list.".to_owned()),
    ]
}

pub fn verdict(standings: &Standings, names: &[&str]) -> String {
    if let Kind::Factions { .. } = standings.kind {
        return balance(standings);
    }
    let (duels, noun) = (&standings.round_robin.duels, standings.round_robin.noun);
    let others = |troop| (0..names.len()).filter(move |&other| other != troop);
    if Duels::pairs(names.len()).all(|(a, b)| !duels.beats(a, b) && !duels.beats(b, a)) {
        return "Every pairing is too close to call.".to_owned();
    }
    let only = |holds: &dyn Fn(usize, usize) -> bool| {
        let troop = (0..names.len()).find(|&troop| others(troop).all(|enemy| holds(troop, enemy)));
        troop.map(|troop| names[troop])
    };
    let best = match only(&|troop, enemy| duels.beats(troop, enemy)) {
        Some(troop) => format!("{troop} beats every other {noun}."),
        None => {
            format!(
                "No {noun} clearly beats all the others. {}",
                safest_mix(&standings.nash, names)
            )
        }
    };
    match only(&|troop, enemy| duels.beats(enemy, troop)) {
        Some(troop) => format!("{best} {troop} loses to every other {noun}."),
        None => best,
    }
}

/// Gives shares only if all are known closely, and names only troops that are sure of a place.
fn safest_mix(nash: &[Estimate], names: &[&str]) -> String {
    let mut mix: Vec<_> = nash.iter().zip(names).collect();
    mix.sort_by(|a, b| b.0.value.total_cmp(&a.0.value));
    if nash.iter().all(|share| share.margin() <= KNOWN_SHARE) {
        mix.retain(|(share, _)| share.value >= LEAST_SHARE);
        let part = |(share, name): &(&Estimate, _)| {
            format!("{} {name}", Unit::Percent.show_to(share.value, 0))
        };
        let shares = list(&Vec::from_iter(mix.iter().map(part)));
        return format!("The safest mix is about {shares}.");
    }
    let sure = mix.iter().filter(|(share, _)| share.low >= LEAST_SHARE);
    let some = about(sure.map(|(_, name)| name), |troops| {
        format!("The safest mix includes {troops}, but these battles do not settle the shares.")
    });
    some.unwrap_or_else(|| "These battles do not settle which mix is safest.".to_owned())
}

pub fn notes(standings: &Standings, names: &[&str]) -> Vec<String> {
    let round_robin = &standings.round_robin;
    let mut notes = Vec::new();
    match &standings.kind {
        Kind::Troops { harmless, unpriced } => {
            notes.extend((!harmless.is_empty()).then(|| harmless_note(harmless) + "."));
            notes.extend(about(unpriced, |troops| {
                format!(
                    "This is at equal numbers, because there is no cost for {troops}; \"balazos price\" \
                     writes a copy of the roster with costs."
                )
            }));
        }
        Kind::Lists(_) => {}
        Kind::Factions { uses, .. } => notes = troop_uses(standings, uses),
    }
    if standings.cycles.is_empty() && names.len() > 2 {
        notes.push(format!(
            "No cycle was found of {}s in which each clearly beats the next.",
            round_robin.noun
        ));
    }
    let residual = |&(a, b): &(usize, usize)| round_robin.residual(a, b);
    let upset = (Duels::pairs(names.len()).flat_map(|(a, b)| [(a, b), (b, a)]))
        .filter(|pair| residual(pair).low > 0.02)
        .max_by(|x, y| residual(x).value.total_cmp(&residual(y).value));
    notes.extend(upset.map(|(troop, enemy)| {
        let score = percent(round_robin.duels.score(troop, enemy).value);
        let forecast = percent(round_robin.ratings.expected(troop, enemy));
        let (troop, enemy) = (names[troop], names[enemy]);
        format!("The ratings miss most on {troop} against {enemy}: it scores {score}, where they predict {forecast}.")
    }));
    let fought = round_robin.pairings.iter().map(|each| each.score.battles());
    let (fewest, most) = fought.fold((u64::MAX, 0), |(low, high), n| (n.min(low), n.max(high)));
    let (least, battles) = (count(fewest), counted(most, "battle"));
    let draws = percent(round_robin.total().draw_rate());
    notes.push(match fewest == most {
        true => format!("Each pairing fought {battles}, and {draws} of all battles were drawn."),
        false => format!(
            "Each pairing fought from {least} to {battles}, and {draws} of all battles were drawn."
        ),
    });
    notes
}

pub fn terms(standings: &Standings) -> String {
    match standings.terms {
        Some(Terms::Points { points, .. }) => {
            format!("at equal points (about {} a side)", amount(points))
        }
        Some(Terms::Numbers(figures)) => format!("at equal numbers ({figures} a side)"),
        None => "as the lists stand".to_owned(),
    }
}

pub fn unequal(pairings: usize, room: usize) -> Option<String> {
    let some = counted(pairings as u64, "pairing");
    (pairings > 0).then(|| {
        format!(
            "in {some} the armies are more than 5% apart in points, because an army is made of \
             whole figures and holds at most {room} here; pairings.csv has the numbers"
        )
    })
}
