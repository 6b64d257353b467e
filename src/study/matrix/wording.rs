//! The sentences of `matrix`.

use super::calls::Call;
use super::findings::{Kind, TroopUse};
use super::{Standings, Terms};
use crate::report::format::{amount, count, counted, list, percent};
use crate::stats::balance::Duels;
use crate::study::field::harmless_note;
use crate::study::wording::about;

/// So many are given a sentence each, and the rest are left to the table.
pub const MOST_NAMED: usize = 6;

const SKILLED: &str = "Each pairing was fought by the procedure, and again with both sides skilled. \
    A faction then fields the best list of a smaller search, which starts from the procedure's. \
    Weak, strong and balanced are said only where the two agree. The ratings, the Nash mix, the \
    cycles and the plots are of the procedure.";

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
    let mut method = vec![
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
    ];
    method.extend(standings.skilled.as_ref().map(|_| SKILLED.to_owned()));
    method
}

pub fn call(call: Call) -> &'static str {
    match call {
        Call::Strong => "strong",
        Call::Weak => "weak",
        Call::Balanced => "balanced",
        Call::DependsOnPlay => "depends on play",
        Call::Unsettled => "too close to call",
        Call::RulesLeftOut => "no verdict",
    }
}

/// One for each that lacks a rule.
fn left_out(standings: &Standings) -> Vec<String> {
    let each = standings.names.iter().zip(&standings.left_out);
    let mut notes = Vec::from_iter(each.filter(|(_, rules)| !rules.is_empty()).map(
        |(name, rules)| {
            let rules = list(rules);
            format!("No verdict is passed on {name}, which was measured without {rules}.")
        },
    ));
    if notes.len() > MOST_NAMED {
        let more = notes.len() - MOST_NAMED;
        notes.truncate(MOST_NAMED);
        notes.push(format!(
            "The same holds for {more} more, which the table marks."
        ));
    }
    notes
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
    notes.extend(left_out(standings));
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
    notes.push(if fewest == most {
        format!("Each pairing fought {battles}, and {draws} of all battles were drawn.")
    } else {
        format!(
            "Each pairing fought from {least} to {battles}, and {draws} of all battles were drawn."
        )
    });
    notes.extend(standings.skilled.as_ref().map(|skilled| {
        let total = skilled.round_robin.total();
        let battles = counted(total.battles(), "battle");
        let draws = percent(total.draw_rate());
        format!(
            "With both sides skilled they fought {battles} more in all, and {draws} were drawn."
        )
    }));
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

pub fn unequal(pairings: usize) -> Option<String> {
    let some = counted(pairings as u64, "pairing");
    (pairings > 0).then(|| {
        format!(
            "in {some} the armies are more than 5% apart in points, because an army is made of \
             whole figures; pairings.csv has the numbers"
        )
    })
}
