//! What a figure can be asked, and what it can answer. An action says all that it needs, so it can
//! be kept, compared, and carried out in any copy of the battle.

use crate::skirmish::event::{Gait, Id, Stance};
use crate::skirmish::table::Cell;

/// What the movement dice allow, in inches.
#[derive(Clone, Copy, Debug, Default)]
pub struct Pace {
    pub walk: u8,
    pub run: u8,
    pub charge: u8,
    /// The procedure's die for charging at a disadvantage, which comes from the same draw.
    pub nerve: u8,
}

/// A figure is to act.
#[derive(Clone, Copy, Debug)]
pub struct Decision {
    pub figure: Id,
    pub pace: Pace,
    pub stage: Stage,
}

/// How far its activation has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Main,
    /// It has walked, and may fire unaimed.
    AfterWalk,
    /// It has fired unaimed, and may walk.
    AfterShot,
    /// A hero's extra charge, or one unaimed shot whatever the weapon.
    Extra,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Charge {
        target: Id,
        route: Route,
        nerve: Nerve,
    },
    Power {
        target: Id,
    },
    Reload,
    Shoot(Aim),
    Move {
        gait: Gait,
        route: Route,
    },
    /// Centres its arc on `target`.
    Watch {
        target: Id,
    },
    /// It does nothing, but might have with other dice.
    Wait,
    /// It does nothing.
    Idle,
}

impl Action {
    pub fn walk(route: Route) -> Self {
        let gait = Gait::Walk;
        Self::Move { gait, route }
    }

    pub fn run(route: Route) -> Self {
        let gait = Gait::Run;
        Self::Move { gait, route }
    }

    /// The enemy that it attacks.
    pub fn target(self) -> Option<Id> {
        match self {
            Self::Charge { target, .. }
            | Self::Power { target }
            | Self::Shoot(Aim { target, .. }) => Some(target),
            _ => None,
        }
    }
}

/// Whether a charge rests on the roll for nerve.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(usize)]
pub enum Nerve {
    NotNeeded,
    Needed,
}

impl Nerve {
    #[inline(always)]
    pub fn needed_if(needed: bool) -> Self {
        if needed {
            Self::Needed
        } else {
            Self::NotNeeded
        }
    }
}

/// A weapon, what it is pointed at, and how.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Aim {
    pub gun: usize,
    pub target: Id,
    pub stance: Stance,
}

/// A move from where the figure stands. The cells on the way matter only to watchers, exits and
/// replays, so they are worked out from `way` when one of those asks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Route {
    /// Its own cell, if it does not move.
    pub to: Cell,
    pub way: Way,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    /// Along the layout's route to a cell, or a jump pack's flight to it.
    Towards(Cell),
    /// By a cheapest path clear of contact, with ties settled by this number.
    Round(u64),
    /// Straight into a neighbouring cell.
    Step,
}
