//! The tactics that are worth trying for an entry.

use crate::games::Tactic;
use crate::side::Side;
use crate::skirmish::{Entry, Mission, Rulebook, Setup};

const CHARGES: &[&str] = &["procedure", "never", "advantage", "always"];
const MOVES: &[&str] = &["advance", "hold", "cover", "kite"];
const MOVES_TO_CHARGE: &[&str] = &["rush"];
const DEPLOYS: &[&str] = &["random", "front", "back", "cover"];
const FORMATIONS: &[&str] = &["together", "spread", "line", "behind"];
const OBJECTIVES: &[&str] = &["play", "ignore"];

pub fn offered(setup: &Setup, side: Side, entry: &Entry) -> Vec<Tactic> {
    let (moves, deploys) = (!entry.troop.is_fixed(), entry.at.is_empty());
    let charges = moves && setup.rulebook == Rulebook::FarFuture;
    let has_friends = setup.sides[side].figures() > 1;
    let has_mission = setup.mission != Mission::Annihilate;
    let lists = [
        (charges, "tactics.charge", CHARGES),
        (moves, "tactics.move", MOVES),
        (charges, "tactics.move", MOVES_TO_CHARGE),
        (deploys, "tactics.deploy", DEPLOYS),
        (deploys && has_friends, "tactics.deploy", FORMATIONS),
        (has_mission, "tactics.objective", OBJECTIVES),
    ];
    let apt = lists.into_iter().filter(|&(applies, ..)| applies);
    let each = |(_, key, values): (_, _, &'static [_])| {
        (values.iter()).map(move |&value| Tactic { key, value })
    };
    apt.flat_map(each).collect()
}

/// Figures that arrive on one roll cannot be parted.
pub fn leading_entry(setup: &Setup, side: Side) -> Option<usize> {
    let (own_side, leader) = setup.figures().nth(setup.leader()?)?;
    let can_part = leader.count == 1 || leader.arrives.is_none();
    let mut entries = setup.sides[side].entries.iter();
    (entries.position(|entry| std::ptr::eq(entry, leader))).filter(|_| own_side == side && can_part)
}
