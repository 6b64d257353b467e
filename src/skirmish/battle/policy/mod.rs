//! The NPC procedure, which player characters follow too: what a figure chooses to do.
//!
//! It changes nothing but the battle's room to think in, and rolls only to settle a doubt.

mod advance;
mod charge;
mod doctrine;
mod targeting;
mod watch;

use super::query::Aim;
use super::{Battlefield, Mode};
use crate::skirmish::event::{Gait, Id, Stance};
pub use charge::NERVE;

/// What the movement dice allow, in inches.
#[derive(Clone, Copy, Debug, Default)]
pub struct Pace {
    pub walk: u32,
    pub run: u32,
    /// The die for charging at a disadvantage, which comes from the same draw.
    pub nerve: u8,
}

/// `steps` are along the battlefield's path, which was laid as the action was chosen.
#[derive(Clone, Copy, Debug)]
pub enum Action {
    Charge {
        target: Id,
        steps: usize,
        by_nerve: bool,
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
    /// With no `steps`, it chooses where to fall back once it has seen what the shot did.
    ShootAndWalk {
        aim: Aim,
        steps: Option<usize>,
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
        if self.is_player(id)
            && let Some(action) = self.choose_by_doctrine(id, pace)
        {
            action
        } else if let Some(charge) = self.choose_charge(id, pace) {
            charge
        } else if let Some(target) = self.choose_power(id) {
            Action::Power { target }
        } else if self.is_empty(id) {
            Action::Reload
        } else if let Some(aim) = self.choose_shot(id, Stance::Aimed) {
            Action::Shoot(aim)
        } else if self.holds_ground(id) {
            self.choose_watch(id)
        } else {
            self.advance(id, pace, true)
        }
    }

    /// A hero's extra charge or shot.
    pub fn choose_extra(&mut self, id: Id, pace: Pace) -> Action {
        (self.choose_charge(id, pace))
            .or_else(|| self.best_shot(id, Stance::Unaimed).map(Action::ShootOnce))
            .unwrap_or(Action::Idle)
    }

    #[inline(always)]
    fn is_empty(&self, id: Id) -> bool {
        self.is_player(id) && self.figures[id].troubles.empty
    }
}
