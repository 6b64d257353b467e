//! The sentences of `matrix`.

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

pub const METHOD: [&str; 3] = [
    "A score is a troop's wins and half its draws, over all battles. Every finding rests on the \
     wider of its two 95% intervals: on these layouts, and across layouts.",
    "Ratings are Bradley-Terry log-odds that average 0: a lead of 1 predicts a score of 73%. A \
     residual is how far a pairing is from that prediction.",
    "The Nash mix is how often to pick each troop if both players pick one in secret. A troop is \
     dominated if another beats it, and does no worse beyond noise against every enemy. Armies \
     have one troop each, so a troop that fails here may still earn its place in a mixed army.",
];

pub fn verdict(standings: &Standings, names: &[&str]) -> String {
    let duels = &standings.round_robin.duels;
    let others = |troop| (0..names.len()).filter(move |&other| other != troop);
    if Duels::pairs(names.len()).all(|(a, b)| !duels.beats(a, b) && !duels.beats(b, a)) {
        return "Every pairing is too close to call.".to_owned();
    }
    let only = |holds: &dyn Fn(usize, usize) -> bool| {
        let troop = (0..names.len()).find(|&troop| others(troop).all(|enemy| holds(troop, enemy)));
        troop.map(|troop| names[troop])
    };
    let best = match only(&|troop, enemy| duels.beats(troop, enemy)) {
        Some(troop) => format!("{troop} beats every other troop."),
        None => {
            "No troop clearly beats all the others. ".to_owned()
                + &safest_mix(&standings.nash, names)
        }
    };
    match only(&|troop, enemy| duels.beats(enemy, troop)) {
        Some(troop) => format!("{best} {troop} loses to every other troop."),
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
    some.unwrap_or_else(|| "These battles do not settle which mix of troops is safest.".to_owned())
}

pub fn notes(standings: &Standings, names: &[&str]) -> Vec<String> {
    let round_robin = &standings.round_robin;
    let mut notes = Vec::new();
    if !standings.harmless.is_empty() {
        notes.push(harmless_note(&standings.harmless) + ".");
    }
    notes.extend(about(&standings.unpriced, |troops| {
        format!(
            "This is at equal numbers, because there is no cost for {troops}; \"balazos price\" \
             writes a copy of the roster with costs."
        )
    }));
    if standings.cycles.is_empty() {
        notes.push("No cycle was found of troops in which each clearly beats the next.".to_owned());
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

pub fn terms(terms: &Terms) -> String {
    match *terms {
        Terms::Points { points, .. } => format!("equal points (about {} a side)", amount(points)),
        Terms::Numbers(figures) => format!("equal numbers ({figures} a side)"),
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
