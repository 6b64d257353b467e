//! The NPC procedure, with the tactics and the missions that bend it.
//!
//! It rolls only to settle a doubt, as the book says, with the figure's movement dice.

mod advance;
mod charge;
mod deploy;
mod kite;
mod mission;
mod tactics;
mod weapons;

use super::Player;
use crate::side::Side;
use crate::skirmish::battle::action::{Action, Aim, Decision, Pace, Stage};
use crate::skirmish::battle::{Battlefield, Mode};
use crate::skirmish::event::{Id, Stance};
use crate::skirmish::mission::Mission;
use crate::skirmish::rolls::walk;
use crate::skirmish::table::Cell;
use crate::skirmish::tactics::Move;
use crate::skirmish::traits::Part;
pub use charge::NERVE;

pub struct Procedure;

impl Procedure {
    /// [`Player::act`] for another player that wants its advice, and no copy of its code.
    #[inline(never)]
    pub fn act_out_of_line<M: Mode>(field: &mut Battlefield<'_, M>, decision: Decision) -> Action {
        Self.act(field, decision)
    }
}

impl<'a, M: Mode> Player<'a, M> for Procedure {
    #[inline(always)]
    fn start(&mut self, field: &mut Battlefield<'a, M>, id: Id, late: bool) -> Cell {
        field.choose_start(id, late)
    }

    fn declares_all_out(&mut self, field: &mut Battlefield<'a, M>, side: Side) -> bool {
        field.chooses_all_out_charge(side)
    }

    #[inline(always)]
    fn act(&mut self, field: &mut Battlefield<'a, M>, decision: Decision) -> Action {
        let Decision {
            figure: id,
            pace,
            stage,
        } = decision;
        let rest = match stage {
            Stage::Main => return field.choose(id, pace),
            Stage::AfterWalk => field
                .choose_among_weapons(id, Stance::Unaimed)
                .map(Action::Shoot),
            Stage::AfterShot => field.walk_after_shooting(id, pace),
            Stage::Extra => field.choose_extra(id, pace),
        };
        rest.unwrap_or(Action::Idle)
    }
}

impl<M: Mode> Battlefield<'_, M> {
    /// The first action that applies.
    #[inline(always)]
    fn choose(&mut self, id: Id, pace: Pace) -> Action {
        if !M::PLAIN
            && self.figures[id].departs_from_procedure
            && let Some(action) = self.choose_first(id, pace)
        {
            action
        } else if let Some(charge) = self.choose_charge(id, pace) {
            charge
        } else if let Some(attack) = self.choose_attack_from_afar(
            id,
            #[inline(always)]
            |field, id, stance| field.choose_shot(id, stance),
        ) {
            attack
        } else if self.stays_put(id) {
            self.choose_to_stay(id, pace)
        } else {
            self.advance(id, pace, true)
        }
    }

    /// An action that the all-out charge, a mission or a tactic puts before the whole procedure.
    #[inline(never)]
    fn choose_first(&mut self, id: Id, pace: Pace) -> Option<Action> {
        if self.figures[id].profile.fixed {
            return None;
        }
        if self.all_out(id) {
            return (self.charge_if_any(id, pace)).or_else(|| Some(self.close_in(id, pace, false)));
        }
        if self.fixed.setup.mission != Mission::Annihilate
            && let Some(action) = self.choose_for_mission(id, pace)
        {
            return Some(action);
        }
        self.choose_by_tactics(id, pace)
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

    /// Whether its mission or its tactics keep it from advancing.
    #[inline(always)]
    fn stays_put(&self, id: Id) -> bool {
        !M::PLAIN
            && self.figures[id].departs_from_procedure
            && (self.waits_for_mission(id) || self.tactics(id).movement == Move::Hold)
    }

    /// Under the procedure only a player character watches.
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
            Some(nearest) if self.is_player(id) && self.may_watch(id) => {
                Action::Watch { target: nearest.id }
            }
            _ => Action::Idle,
        }
    }

    /// A hero's extra charge or shot. One that is escaping only shoots.
    #[inline(never)]
    fn choose_extra(&mut self, id: Id, pace: Pace) -> Option<Action> {
        let runs = self.is_escaping(id) && self.plays_mission(id);
        if !runs && let Some(charge) = self.charge_if_any(id, pace) {
            return Some(charge);
        }
        self.best_shot(id, Stance::Unaimed).map(Action::Shoot)
    }

    /// Starts a search in which cells of equal cost come in a random order.
    fn start_random_search(&mut self, id: Id, inches: u32) {
        let shuffle = self.figures[id].state.dice.movement.bits();
        self.start_search(id, inches, shuffle);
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
