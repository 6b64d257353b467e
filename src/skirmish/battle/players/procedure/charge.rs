//! Whom to charge.

use crate::side::Side;
use crate::skirmish::battle::action::{Action, Nerve, Pace, Route};
use crate::skirmish::battle::query::Rank;
use crate::skirmish::battle::{Battlefield, Mode};
use crate::skirmish::event::Id;
use crate::skirmish::mission::Mission;
use crate::skirmish::table::d2_at;
use crate::skirmish::tactics::Charge;

/// A figure with a ranged weapon charges at a disadvantage on this roll or less.
pub const NERVE: u8 = 2;

impl<M: Mode> Battlefield<'_, M> {
    /// The nearest enemy in reach over which it has the advantage, or else, if it must charge or
    /// has the nerve, the nearest in reach.
    #[inline(always)]
    pub(super) fn choose_charge(&mut self, id: Id, pace: Pace) -> Option<Action> {
        if !self.enemy_may_be_under(self.figures[id].profile.charge_limit) {
            return None;
        }
        let tactic = self.tactics(id).charge;
        let must = self.is_unarmed(id) || self.all_out(id) || tactic == Charge::Always;
        let rolls_for_nerve = matches!(tactic, Charge::Procedure | Charge::AllOut);
        let bold = must | (rolls_for_nerve & (pace.nerve <= NERVE));
        let willing = bold | ((tactic != Charge::Never) & self.may_have_advantage(id));
        // A charge ends under 1" from the enemy.
        let limit = d2_at(u32::from(pace.charge) + 1);
        if !(willing && self.enemy_may_be_under(limit) && self.may_charge(id)) {
            return None;
        }
        let inches = u32::from(pace.charge);
        let without_advantage = Nerve::needed_if(!must);
        if let Some(target) = self.wanted_target(id)
            && let Some(charge) =
                self.charge_at(id, target, inches, bold.then_some(without_advantage))
        {
            return Some(charge);
        }

        // Those over which no trait could give it the advantage are demoted.
        let best_attack = self.figures[id].profile.melee_bounds.best_attack();
        let enemy = !self.figures[id].side;
        let from = self.positions.cell(id);
        let mut rank = Rank::START;
        let mut nearest: Option<(Rank, Id, Route)> = None;
        while let Some(next) =
            (self.positions).next_opponent_for::<1>(enemy, from, limit.into(), best_attack, rank)
        {
            rank = next;
            if rank.demoted() && (!bold || nearest.is_some_and(|(its, ..)| its < rank.promoted())) {
                break;
            }
            let opponent = self.positions.ranked(rank);
            let Some(route) = self.reach(id, opponent, inches) else {
                continue;
            };
            let target = opponent.id;
            if rank.demoted() {
                nearest = Some((rank, target, route));
                break;
            }
            if M::PLAIN || self.has_advantage(id, route.to, target) {
                return Some(Action::Charge {
                    target,
                    route,
                    nerve: Nerve::NotNeeded,
                });
            }
            nearest.get_or_insert((rank, target, route));
        }
        let (_, target, route) = nearest.filter(|_| bold)?;
        Some(Action::Charge {
            target,
            route,
            nerve: without_advantage,
        })
    }

    /// A charge at one enemy, if it is in reach. `otherwise` is what it takes to charge without the
    /// advantage, if the figure will.
    #[inline(never)]
    fn charge_at(
        &mut self,
        id: Id,
        target: Id,
        inches: u32,
        otherwise: Option<Nerve>,
    ) -> Option<Action> {
        let route = self.reach(id, self.positions.placed(target), inches)?;
        let nerve = if self.has_advantage(id, route.to, target) {
            Nerve::NotNeeded
        } else {
            otherwise?
        };
        Some(Action::Charge {
            target,
            route,
            nerve,
        })
    }

    #[inline(always)]
    fn may_charge(&self, id: Id) -> bool {
        let leads = self.is_player(id) && Some(id) == self.fixed.leader;
        let stays_behind =
            (leads || self.is_hunted(id)) && !self.is_unarmed(id) && !self.all_out(id);
        !stays_behind
    }

    /// Once at least half the player characters could reach contact with an average run, unless
    /// their mission has other work for them.
    pub(super) fn chooses_all_out_charge(&mut self, side: Side) -> bool {
        let mut players = 0;
        let mut ready = 0;
        for id in self.positions.ids(side) {
            if !self.is_player(id) || !self.is_standing(id) {
                continue;
            }
            let has_place_to_be =
                self.is_escaping(id) || matches!(self.fixed.setup.mission, Mission::Hold { .. });
            if self.is_hunted(id) || (has_place_to_be && self.plays_mission(id)) {
                return false;
            }
            players += 1;
            let mut enemies = self.positions.ids(!side);
            ready += usize::from(
                self.figures[id].tactics.charge == Charge::AllOut
                    && enemies.any(|enemy| self.threatens(id, enemy)),
            );
        }
        ready > 0 && 2 * ready >= players
    }
}
