//! The sentences of `tactics`.

use super::SIDE;
use super::findings::{BestPlay, Enemy, Odds, Row};
use crate::report::Unit;
use crate::report::format::percent;
use crate::side::Side;
use crate::study::variants::MANY_DRAWS;
use crate::text::say;

/// How many pieces of a side's plan the verdict has room for.
const MOST_PIECES: usize = 2;

pub fn label(found: &BestPlay, row: Row) -> String {
    let names = &found.players.names;
    match row {
        Row::Procedure if found.has_tactics() => say!("tactics-row-written"),
        Row::Procedure => say!("tactics-row-procedure"),
        Row::BestTactics(side) => say!("tactics-row-best", side = names[side]),
        Row::BothBestTactics => say!("tactics-row-both-best"),
        Row::Skilled(side) => say!("tactics-row-skilled", side = names[side]),
        Row::BothSkilled => say!("tactics-row-both-skilled"),
        Row::Strongest => say!("tactics-row-strongest"),
    }
}

pub fn enemy(enemy: Enemy) -> String {
    match enemy {
        Enemy::Procedure => say!("tactics-row-procedure"),
        Enemy::AsWritten => say!("tactics-enemy-written"),
        Enemy::BestTactics => say!("tactics-enemy-fixed"),
        Enemy::Strongest => say!("tactics-enemy-strongest"),
    }
}

/// What good play does to the odds, and then the orders that a player can give at the table.
pub fn verdict(found: &BestPlay) -> String {
    let side = &found.players.names[SIDE];
    let written = found.has_tactics();
    let [before, fixed, after] =
        [&found.procedure, &found.both, &found.strongest].map(|odds| percent(odds.wins.value));
    if Side::BOTH
        .iter()
        .all(|&side| is_unchanged(&found.strongest, side))
    {
        return say!("tactics-unchanged", written, wins = before, side);
    }
    let mut sentences = vec![say!("tactics-verdict", side, after, before, written)];
    if found.needs_skill() {
        sentences.push(say!("tactics-needs-skill", wins = fixed));
    }
    sentences.extend(Side::BOTH.map(|side| orders(found, side)));
    sentences.join(" ")
}

fn is_unchanged(odds: &Odds, side: Side) -> bool {
    odds.play[side].0.iter().all(|(_, plan)| plan.is_empty())
}

/// The most valuable pieces of the side's usual plan, when both keep to fixed tactics.
fn orders(found: &BestPlay, side: Side) -> String {
    let strategy = &found.both.play[side];
    let usual = strategy.usual();
    let own = found
        .both
        .advice
        .iter()
        .filter(|advice| advice.side == side);
    let mut best = Vec::from_iter(own.map(|advice| advice.piece));
    best.retain(|piece| usual.pieces().contains(piece));
    best.truncate(MOST_PIECES);
    let short = usual.without(|piece| !best.contains(&piece));
    let plan = found.players.choices[side].describe(&short);
    let side = &found.players.names[side];
    if strategy.is_mixed() {
        say!("tactics-orders-usual", side, plan)
    } else if short == *usual {
        say!("tactics-orders", side, plan)
    } else {
        say!("tactics-orders-first", side, plan)
    }
}

pub fn notes(found: &BestPlay) -> Vec<String> {
    let mut notes = Vec::new();
    let strongest = &found.strongest.play;
    let is_all_skilled = strongest.0.iter().all(|own| own.usual().is_skilled());
    if found.needs_skill() && !is_all_skilled {
        let [first, second] = &found.players.names.0;
        let [first_plan, second_plan] =
            Side::BOTH.map(|side| found.players.choices[side].describe(strongest[side].usual()));
        notes.push(say!(
            "tactics-strongest",
            first,
            first_plan,
            second,
            second_plan
        ));
    }
    let mut strategies = found.both.play.0.iter().chain(&strongest.0);
    if strategies.any(|strategy| strategy.is_mixed()) {
        notes.push(say!("tactics-mixed"));
    }
    notes.extend(Side::BOTH.map(|side| reply(found, side)));
    notes.push(say!("tactics-not-perfect"));
    notes
}

/// What `side` should do against an enemy that does not adapt.
fn reply(found: &BestPlay, side: Side) -> String {
    let names = &found.players.names;
    let own = &names[side];
    let enemy = &names[!side];
    let reply = &found.replies[side];
    if is_unchanged(reply, side) {
        return say!("tactics-no-reply", enemy, own);
    }
    let plan = found.players.choices[side].describe(reply.play[side].usual());
    let wins = percent(reply.wins.value);
    say!("tactics-reply", enemy, own, plan, wins, side = names[SIDE])
}

pub fn warnings(found: &BestPlay) -> Vec<String> {
    let unsettled = (!found.is_settled).then(|| say!("tactics-unsettled"));
    let rates = found.rows().into_iter().map(|(_, odds)| odds.draws);
    let most = rates.fold(0.0, f64::max);
    let drawn = (most > MANY_DRAWS).then(|| say!("tactics-draws", draws = percent(most)));
    unsettled.into_iter().chain(drawn).collect()
}

pub fn method(found: &BestPlay) -> Vec<String> {
    let mut method = Vec::new();
    for [side, share, plan] in mixes(found, &found.both) {
        method.push(say!("tactics-method-mix", side, share, plan));
    }
    if found.needs_skill() {
        for [side, share, plan] in mixes(found, &found.strongest) {
            method.push(say!("tactics-method-strongest-mix", side, share, plan));
        }
    }
    method.extend([say!("tactics-method-search"), say!("tactics-method-both")]);
    if found.skilled.is_some() {
        method.push(say!("tactics-method-strongest"));
    }
    method
}

/// The side, share and advice of each plan that is one of several.
fn mixes(found: &BestPlay, odds: &Odds) -> Vec<[String; 3]> {
    let mut all = Vec::new();
    for (side, strategy) in odds.play.iter().filter(|(_, own)| own.is_mixed()) {
        for (share, plan) in &strategy.0 {
            all.push([
                found.players.names[side].clone(),
                Unit::Percent.show_to(*share, 0),
                found.players.choices[side].describe(plan),
            ]);
        }
    }
    all
}
