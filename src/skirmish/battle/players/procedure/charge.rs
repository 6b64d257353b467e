//! Whom to charge.

use crate::side::Side;
use crate::skirmish::battle::action::{Action, Nerve, Pace};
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
        if self.advantage_varies(id) || self.wanted_target(id).is_some() {
            return self.weigh_charges(id, u32::from(pace.charge), bold, must);
        }
        let figure = &self.figures[id];
        let (enemy, from) = (!figure.side, self.positions.cell(id));
        // With traits it is by now known to have the advantage over every enemy, or over none.
        let melee = match (
            !M::PLAIN && self.fixed.has_traits,
            self.may_have_advantage(id),
        ) {
            (false, _) => figure.profile.melee,
            (true, true) => i8::MAX,
            (true, false) => i8::MIN,
        };
        let mut rank = Rank::START;
        loop {
            rank = (self
                .positions
                .next_opponent_for::<1>(enemy, from, limit.into(), melee, rank))
            .filter(|rank| bold || !rank.demoted())?;
            let opponent = self.positions.ranked(rank);
            if let Some(route) = self.reach(id, opponent, u32::from(pace.charge)) {
                return Some(Action::Charge {
                    target: opponent.id,
                    route,
                    nerve: Nerve::needed_if(rank.demoted() && !must),
                });
            }
        }
    }

    /// The same when the advantage depends on where the melee is fought, or one enemy comes first.
    #[inline(never)]
    fn weigh_charges(&mut self, id: Id, inches: u32, bold: bool, must: bool) -> Option<Action> {
        let (enemy, from) = (!self.figures[id].side, self.positions.cell(id));
        let (wanted, limit) = (self.wanted_target(id), d2_at(inches + 1));
        let (mut first, mut rank, mut nearest) = (wanted, Rank::START, None);
        while let Some(target) = first.take().or_else(|| {
            rank = (self.positions).next_opponent(enemy, from, limit.into(), i8::MAX, rank)?;
            Some(self.positions.ranked(rank).id)
        }) {
            if let Some(route) = self.reach(id, self.positions.placed(target), inches) {
                if self.has_advantage(id, route.to, target) {
                    return Some(Action::Charge {
                        target,
                        route,
                        nerve: Nerve::NotNeeded,
                    });
                }
                nearest = nearest.or(Some(target));
                if bold && Some(target) == wanted {
                    break;
                }
            }
        }
        let target = nearest.filter(|_| bold)?;
        let route = self.reach(id, self.positions.placed(target), inches)?;
        Some(Action::Charge {
            target,
            route,
            nerve: Nerve::needed_if(!must),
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
