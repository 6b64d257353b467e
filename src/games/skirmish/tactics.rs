//! The tactics that are worth trying for an entry.

use crate::games::Tactic;
use crate::side::Side;
use crate::skirmish::{Entry, Mission, Rulebook, Setup};

const CHARGES: &[(&str, &str)] = &[
    ("procedure", "charge as the procedure does"),
    ("never", "never charge"),
    ("advantage", "never charge at a disadvantage"),
    ("always", "always charge"),
];
const MOVES: &[(&str, &str)] = &[
    ("advance", "advance"),
    ("hold", "hold your ground"),
    ("cover", "get into cover"),
    ("kite", "shoot and fall back"),
];
const MOVES_TO_CHARGE: &[(&str, &str)] = &[("rush", "run in to charge")];
const DEPLOYS: &[(&str, &str)] = &[
    ("random", "deploy anywhere"),
    ("front", "deploy at the front"),
    ("back", "deploy at the back"),
    ("cover", "deploy in cover"),
];
const FORMATIONS: &[(&str, &str)] = &[
    ("together", "deploy close together"),
    ("spread", "deploy spread out"),
    ("line", "deploy in a line"),
    ("behind", "deploy behind a friend"),
];
const OBJECTIVES: &[(&str, &str)] = &[
    ("play", "play for the mission"),
    ("ignore", "ignore the mission"),
];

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
        (values.iter()).map(move |&(value, advice)| Tactic { key, value, advice })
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
