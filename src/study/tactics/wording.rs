//! The sentences of `tactics`.

use super::SIDE;
use super::findings::{BestPlay, Odds, Row};
use crate::report::Unit;
use crate::report::format::percent;
use crate::side::Side;
use crate::study::play::BattlePlan;
use crate::study::variants::MANY_DRAWS;

pub const METHOD: [&str; 3] = [
    "Tactics were searched troop by troop, and kept only where they clearly gained \
     half a point. The figures are from other dice and all the layouts. Intervals are 95% and hold on \
     these layouts and for these tactics.",
    "Best play comes of adding each side's best reply in turn, until neither gains a point. A piece of \
     advice is worth what its side would lose without it, in wins and half the draws. Pieces help each \
     other, so their worths need not add up. One that proved to lose was left out.",
    "For the strongest play, each side chooses between skilled play and the plans that the search found. \
     No tactics are sought against a skilled enemy.",
];

pub fn label(found: &BestPlay, row: Row) -> String {
    let names = &found.players.names;
    match row {
        Row::Procedure if has_tactics(found) => "tactics as written".to_owned(),
        Row::Procedure => "the procedure".to_owned(),
        Row::BestTactics(side) => format!("best tactics of {}", names[side]),
        Row::BothBestTactics => "best tactics of both".to_owned(),
        Row::Skilled(side) => format!("{} skilled", names[side]),
        Row::BothSkilled => "both skilled".to_owned(),
        Row::Strongest => "the strongest play found".to_owned(),
    }
}

/// What a piece of advice is for: a reply, both sides' best tactics, or the strongest play.
pub fn enemies(found: &BestPlay) -> [&'static str; 3] {
    let written = if has_tactics(found) {
        "the scenario"
    } else {
        "the procedure"
    };
    [written, "best play", "the strongest play"]
}

fn has_tactics(found: &BestPlay) -> bool {
    found.players.choices.0.iter().any(|side| side.has_tactics)
}

pub fn verdict(found: &BestPlay) -> String {
    let side = &found.players.names[SIDE];
    let before = percent(found.procedure.wins.value);
    let after = Unit::Percent.show_estimate(found.strongest.wins);
    if Side::BOTH
        .iter()
        .all(|&side| is_unchanged(&found.strongest, side))
    {
        let procedure = procedure(found, &before);
        return format!(
            "{procedure} The search found no play that clearly gains either side a point."
        );
    }
    let [first, second] = Side::BOTH.map(|side| advice(found, &found.strongest, side));
    let procedure = procedure(found, &before);
    format!(
        "With the strongest play that was found, there are {after} wins for {side}. {procedure} {first} {second}"
    )
}

fn procedure(found: &BestPlay, wins: &str) -> String {
    let side = &found.players.names[SIDE];
    if has_tactics(found) {
        format!("The procedure, with its tactics as written, gives {wins} wins for {side}.")
    } else {
        format!("The procedure gives {wins} wins for {side}.")
    }
}

fn is_unchanged(odds: &Odds, side: Side) -> bool {
    odds.play[side].0.iter().all(|(_, plan)| plan.is_empty())
}

/// `Cultists: never charge.`
fn advice(found: &BestPlay, odds: &Odds, side: Side) -> String {
    let (name, choices) = (&found.players.names[side], &found.players.choices[side]);
    let strategy = &odds.play[side];
    if !strategy.is_mixed() {
        return format!("{name}: {}.", choices.describe(strategy.usual()));
    }
    let part = |(share, plan): &(f64, BattlePlan)| {
        let (share, advice) = (Unit::Percent.show_to(*share, 0), choices.describe(plan));
        format!("{name}, in {share} of battles: {advice}.")
    };
    Vec::from_iter(strategy.0.iter().map(part)).join(" ")
}

pub fn notes(found: &BestPlay) -> Vec<String> {
    let mut notes = Side::BOTH
        .map(|side| against_procedure(found, side))
        .to_vec();
    let has_advice = Side::BOTH
        .iter()
        .any(|&side| !is_unchanged(&found.both, side));
    if found.needs_skill() && has_advice {
        let side = &found.players.names[SIDE];
        let wins = percent(found.both.wins.value);
        let [first, second] = Side::BOTH.map(|side| advice(found, &found.both, side));
        notes.push(format!(
            "If both sides keep to fixed tactics, the best give {wins} wins for {side}. {first} {second}"
        ));
    }
    let mut strategies = found.both.play.0.iter().chain(&found.strongest.play.0);
    if strategies.any(|strategy| strategy.is_mixed()) {
        notes.push(
            "Where no one pair of plans is safe, the advice is a mix: choose in secret, and at random."
                .to_owned(),
        );
    }
    notes.push(
        "This is the best that was found, and not perfect play. A good player may do better."
            .to_owned(),
    );
    notes
}

fn against_procedure(found: &BestPlay, side: Side) -> String {
    let names = &found.players.names;
    let own = &names[side];
    let enemy = &names[!side];
    let first = &names[SIDE];
    let reply = &found.replies[side];
    let tactics = if is_unchanged(reply, side) {
        format!("If {enemy} will not adapt, no tactics were found that clearly gain for {own}.")
    } else {
        let advice = found.players.choices[side].describe(reply.play[side].usual());
        let wins = percent(reply.wins.value);
        format!(
            "If {enemy} will not adapt, the best tactics for {own} are: {advice}. That gives {wins} wins for {first}."
        )
    };
    let Some(skilled) = &found.skilled else {
        return tactics;
    };
    let wins = percent(skilled.alone[side].wins.value);
    format!("{tactics} Skilled play by {own} gives {wins} wins for {first}.")
}

pub fn warnings(found: &BestPlay) -> Vec<String> {
    let unsettled = (!found.is_settled).then(|| {
        "the sides were still finding better replies to each other when the search ended, so the odds with \
         the best tactics may be further off than their interval says."
            .to_owned()
    });
    let draws = found
        .rows()
        .into_iter()
        .map(|(_, odds)| odds.draws)
        .fold(0.0, f64::max);
    let drawn = (draws > MANY_DRAWS).then(|| {
        let draws = percent(draws);
        format!("up to {draws} of the battles are draws. The search counts a draw as half a win, so a side may be playing for one.")
    });
    unsettled.into_iter().chain(drawn).collect()
}
