//! The NPC procedure, which player characters follow too: what a figure chooses to do.
//!
//! It changes nothing on the table, and rolls only to settle a doubt.

mod advance;
mod charge;
mod deploy;
mod doctrine;
mod mission;
mod tactics;
mod targeting;
mod watch;

use super::query::Aim;
use super::{Battlefield, Mode};
use crate::skirmish::event::{Gait, Id, Stance};
use crate::skirmish::mission::Mission;
use crate::skirmish::rolls::walk;
use crate::skirmish::tactics::Move;
use crate::skirmish::traits::Part;
pub use charge::NERVE;

/// What the movement dice allow, in inches.
#[derive(Clone, Copy, Debug, Default)]
pub struct Pace {
    pub walk: u8,
    pub run: u8,
    pub charge: u8,
    /// The die for charging at a disadvantage, which comes from the same draw.
    pub nerve: u8,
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
    fn needed_if(needed: bool) -> Self {
        if needed {
            Self::Needed
        } else {
            Self::NotNeeded
        }
    }
}

/// `steps` are along the battlefield's path, which was laid as the action was chosen.
#[derive(Clone, Copy, Debug)]
pub enum Action {
    Charge {
        target: Id,
        steps: usize,
        nerve: Nerve,
    },
    Power {
        target: Id,
    },
    Reload,
    Shoot(Aim),
    /// A hero's extra shot, which is one only, whatever the weapon.
    ShootOnce(Aim),
    WalkAndShoot {
        steps: usize,
    },
    /// It chooses where to fall back once it has seen what the shot did.
    ShootAndFallBack(Aim),
    ShootAndWalk {
        aim: Aim,
        steps: usize,
    },
    Move {
        gait: Gait,
        steps: usize,
    },
    Watch {
        target: Id,
    },
    /// It does nothing, but might have with other dice.
    Wait,
    /// There is nothing that it could do.
    Idle,
}

impl<M: Mode> Battlefield<'_, M> {
    /// The first action that applies.
    #[inline(always)]
    pub fn choose(&mut self, id: Id, pace: Pace) -> Action {
        if !M::PLAIN
            && self.figures[id].departs_from_procedure
            && let Some(action) = self.choose_first(id, pace)
        {
            action
        } else if let Some(charge) = self.choose_charge(id, pace) {
            charge
        } else if let Some(attack) = self.choose_attack_from_afar(id, Self::choose_shot) {
            attack
        } else if self.stays_put(id) {
            self.choose_to_stay(id, pace)
        } else {
            self.advance(id, pace, true)
        }
    }

    /// An action that a mission, a doctrine or a tactic puts before the whole procedure.
    #[inline(never)]
    fn choose_first(&mut self, id: Id, pace: Pace) -> Option<Action> {
        if self.figures[id].profile.fixed {
            return None;
        }
        let has_mission = self.fixed.setup.mission != Mission::Annihilate;
        (has_mission
            .then(|| self.choose_for_mission(id, pace))
            .flatten())
        .or_else(|| self.choose_by_doctrine(id, pace))
        .or_else(|| self.choose_by_tactics(id, pace))
    }

    /// A power, reloading or an aimed shot.
    #[inline(always)]
    fn choose_attack_from_afar(
        &mut self,
        id: Id,
        choose_shot: impl FnOnce(&mut Self, Id, Stance) -> Option<Aim>,
    ) -> Option<Action> {
        if let Some(target) = self.choose_power(id) {
            Some(Action::Power { target })
        } else if self.is_empty(id) {
            Some(Action::Reload)
        } else {
            choose_shot(self, id, Stance::Aimed).map(Action::Shoot)
        }
    }

    /// Whether its doctrine, its mission or its tactics keep it from advancing.
    #[inline(always)]
    fn stays_put(&self, id: Id) -> bool {
        !M::PLAIN
            && self.figures[id].departs_from_procedure
            && (self.holds_ground(id)
                || self.waits_for_mission(id)
                || self.tactics(id).movement == Move::Hold)
    }

    /// Only a player character can watch.
    #[inline(never)]
    fn choose_to_stay(&mut self, id: Id, pace: Pace) -> Action {
        let longest = 2 * walk(6, self.pace(id, Part::Charger));
        let luckiest = Pace {
            charge: longest,
            nerve: 1,
            ..pace
        };
        self.state.eventful |= self.charge_if_any(id, luckiest).is_some();
        match self.nearest_enemy(id) {
            Some(nearest) if self.is_player(id) && !self.is_unarmed(id) => {
                Action::Watch { target: nearest.id }
            }
            _ => Action::Idle,
        }
    }

    /// A hero's extra charge or shot. One that is escaping only shoots.
    pub fn choose_extra(&mut self, id: Id, pace: Pace) -> Action {
        let runs = self.is_escaping(id) && self.plays_mission(id);
        ((!runs).then(|| self.charge_if_any(id, pace)).flatten())
            .or_else(|| self.best_shot(id, Stance::Unaimed).map(Action::ShootOnce))
            .unwrap_or(Action::Idle)
    }
}

/// The steps of the procedure for every caller but [`Battlefield::choose`]. Each is long, and only
/// the hot loop is worth a copy of its own.
impl<M: Mode> Battlefield<'_, M> {
    #[inline(never)]
    pub fn charge_if_any(&mut self, id: Id, pace: Pace) -> Option<Action> {
        self.choose_charge(id, pace)
    }

    #[inline(never)]
    fn attack_from_afar_if_any(&mut self, id: Id) -> Option<Action> {
        self.choose_attack_from_afar(id, Self::choose_among_weapons)
    }

    fn attack_if_any(&mut self, id: Id, pace: Pace) -> Option<Action> {
        (self.charge_if_any(id, pace)).or_else(|| self.attack_from_afar_if_any(id))
    }

    #[inline(never)]
    fn close_in(&mut self, id: Id, pace: Pace, may_shoot: bool) -> Action {
        self.advance(id, pace, may_shoot)
    }
}
