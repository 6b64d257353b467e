//! Whom to charge.

use super::{Action, Pace};
use crate::skirmish::battle::query::Rank;
use crate::skirmish::battle::{Battlefield, Mode};
use crate::skirmish::event::Id;
use crate::skirmish::table::d2_at;

/// A figure with a ranged weapon charges at a disadvantage on this roll or less.
pub const NERVE: u8 = 2;

impl<M: Mode> Battlefield<'_, M> {
    /// The nearest enemy in reach over which it has the advantage, or else, if it must charge or
    /// has the nerve, the nearest in reach.
    #[inline(always)]
    pub fn choose_charge(&mut self, id: Id, pace: Pace) -> Option<Action> {
        let figure = &self.figures[id];
        let must = figure.profile.guns.is_empty() || self.all_out(id);
        let bold = must | (pace.nerve <= NERVE);
        // A charge ends under 1" from the enemy.
        let limit = d2_at(pace.run + 1);
        let hopeful = self.enemy_may_be_under(limit) & (bold | self.may_have_advantage(id));
        if !(hopeful & self.fixed.far_future) || !self.may_charge(id) {
            return None;
        }
        let (enemy, melee, from) = (!figure.side, figure.profile.melee, self.positions.cell(id));
        let mut rank = Rank::START;
        loop {
            rank = (self
                .positions
                .next_opponent(enemy, from, limit, melee, rank))
            .filter(|rank| bold || !rank.demoted())?;
            let opponent = self.positions.ranked(rank);
            if let Some(steps) = self.reach(id, &opponent, pace.run) {
                return Some(Action::Charge {
                    target: opponent.id,
                    steps,
                    by_nerve: rank.demoted() && !must,
                });
            }
        }
    }

    #[inline(always)]
    fn may_charge(&self, id: Id) -> bool {
        let profile = &self.figures[id].profile;
        let leads = self.is_player(id) && Some(id) == self.fixed.leader;
        let stays_behind = leads && !profile.guns.is_empty() && !self.all_out(id);
        !profile.fixed && !stays_behind && !self.holds_ground(id)
    }
}
