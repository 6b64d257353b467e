//! The sentences of `tactics`.

use super::SIDE;
use super::findings::{BestPlay, Odds};
use crate::report::Unit;
use crate::report::format::percent;
use crate::side::Side;
use crate::study::play::BattlePlan;
use crate::study::variants::MANY_DRAWS;

pub const METHOD: [&str; 2] = [
    "Tactics were searched troop by troop, on a few layouts, and kept only where they clearly gained \
     half a point. The figures are from other dice and all the layouts. Intervals are 95% and hold on \
     these layouts and for these tactics.",
    "Best play comes of adding each side's best reply in turn, until neither gains a point. A piece of \
     advice is worth what its side would lose without it, in wins and half the draws. Pieces help each \
     other, so their worths need not add up.",
];

/// What each of [`BestPlay::all`] is called.
pub fn labels(found: &BestPlay) -> [String; 4] {
    let [first, second] =
        (found.players.names.0.each_ref()).map(|name| format!("best reply of {name}"));
    let written = if has_tactics(found) {
        "as written"
    } else {
        "the procedure"
    };
    [
        written.to_owned(),
        first,
        second,
        "both at their best".to_owned(),
    ]
}

/// What a piece of advice was found against: for the replies, and for best play.
pub fn enemies(found: &BestPlay) -> [&'static str; 2] {
    [
        if has_tactics(found) {
            "the scenario"
        } else {
            "the procedure"
        },
        "best play",
    ]
}

fn has_tactics(found: &BestPlay) -> bool {
    found.players.choices.0.iter().any(|side| side.has_tactics)
}

pub fn verdict(found: &BestPlay) -> String {
    let side = &found.players.names[SIDE];
    let (before, after) = (
        percent(found.procedure.wins.value),
        Unit::Percent.show_estimate(found.both.wins),
    );
    let mut sentences = vec![match has_tactics(found) {
        true => format!("The match as written gives {before} wins for {side}."),
        false => format!("The procedure gives {before} wins for {side}."),
    }];
    if Side::BOTH
        .iter()
        .all(|&side| is_unchanged(&found.both, side))
    {
        sentences
            .push("The search found no tactics that clearly gain either side a point.".to_owned());
    } else {
        sentences.push(format!("When both sides play their best, it is {after}."));
        sentences.extend(Side::BOTH.map(|side| advice(found, &found.both, side)));
    }
    sentences.join(" ")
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
    let (names, mut notes) = (&found.players.names, Vec::new());
    for (side, odds) in found.replies.iter() {
        let (own, enemy, first) = (&names[side], &names[!side], &names[SIDE]);
        let (advice, wins) = (
            found.players.choices[side].describe(odds.play[side].usual()),
            percent(odds.wins.value),
        );
        notes.push(match is_unchanged(odds, side) {
            true => format!("If {enemy} will not adapt, nothing was found that clearly gains for {own}."),
            false => format!("If {enemy} will not adapt, the best for {own} is: {advice}. That gives {wins} wins for {first}."),
        });
    }
    if found.both.play.0.iter().any(|strategy| strategy.is_mixed()) {
        notes.push(
            "No one pair of plans is safe, so best play is a mix: choose in secret, and at random."
                .to_owned(),
        );
    }
    notes.push(
        "This is the best that a search found among the tactics on offer, and not perfect play. A good player may do better."
            .to_owned(),
    );
    notes
}

pub fn warnings(found: &BestPlay) -> Vec<String> {
    let unsettled = (!found.is_settled).then(|| {
        "the sides were still finding better replies to each other when the search ended, so the odds of \
         best play may be further off than their interval says."
            .to_owned()
    });
    let draws = found
        .all()
        .map(|(_, odds)| odds.draws)
        .into_iter()
        .fold(0.0, f64::max);
    let drawn = (draws > MANY_DRAWS).then(|| {
        let draws = percent(draws);
        format!("up to {draws} of the battles are draws. The search counts a draw as half a win, so a side may be playing for one.")
    });
    unsettled.into_iter().chain(drawn).collect()
}
