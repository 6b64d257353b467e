//! Which weapon to fire, and when a psychic power is better.

use crate::skirmish::battle::action::Aim;
use crate::skirmish::battle::{Battlefield, Mode};
use crate::skirmish::event::{Id, Stance};
use crate::skirmish::rolls::power;

impl<M: Mode> Battlefield<'_, M> {
    /// The shot with which a shooting action begins.
    #[inline(always)]
    pub(super) fn choose_shot(&mut self, id: Id, stance: Stance) -> Option<Aim> {
        if self.figures[id].profile.gun_count > 1 {
            return self.choose_among_weapons(id, stance);
        }
        self.aim_for::<1>(id, 0, stance, None)
    }

    /// [`Self::choose_shot`] for the rarer occasions, which would only make the hot loop longer.
    #[inline(never)]
    pub(super) fn choose_among_weapons(&mut self, id: Id, stance: Stance) -> Option<Aim> {
        if self.figures[id].profile.troop.fires_all {
            self.next_weapon(id, 0, stance)
        } else {
            self.best_shot(id, stance)
        }
    }

    /// The weapon of highest worth among those with a possible shot, the first on a tie.
    pub(super) fn best_shot(&mut self, id: Id, stance: Stance) -> Option<Aim> {
        match self.figures[id].profile.gun_count {
            1 => self.aim(id, 0, stance, None),
            _ => self.weigh_weapons(id, stance).map(|(aim, _)| aim),
        }
    }

    /// The best shot, with its worth.
    #[inline(never)]
    fn weigh_weapons(&mut self, id: Id, stance: Stance) -> Option<(Aim, i64)> {
        let mut best: Option<(Aim, i64)> = None;
        for gun in 0..self.figures[id].profile.gun_count {
            if let Some(aim) = self.aim(id, gun, stance, None) {
                let worth = self.worth(id, aim);
                if best.is_none_or(|(_, most)| worth > most) {
                    best = Some((aim, worth));
                }
            }
        }
        best
    }

    /// The enemy lives, less friendly ones, that the action is expected to take, in halves of
    /// [`ONE_LIFE`](crate::skirmish::rolls::ONE_LIFE).
    fn worth(&mut self, id: Id, aim: Aim) -> i64 {
        let shots = self.fire(id, aim.gun).shots.twice_mean();
        self.worth_of_shot(id, aim, |_, _| 1) * i64::from(shots)
    }

    /// The nearest enemy, if the figure is a psyker and its power is its best attack.
    #[inline(always)]
    pub(super) fn choose_power(&mut self, id: Id) -> Option<Id> {
        if self.figures[id].profile.psyker {
            self.target_of_power(id)
        } else {
            None
        }
    }

    #[inline(never)]
    fn target_of_power(&mut self, id: Id) -> Option<Id> {
        let nearest = self.nearest_enemy(id)?.id;
        let reaches = |&target: &Id| power(self.d2(id, target)).passes(6);
        let target = self.wanted_target(id).filter(reaches).unwrap_or(nearest);
        let closes_in = self.is_unarmed(id)
            && self.has_advantage(id, self.positions.cell(id), target)
            && !self.stays_put(id);
        let worth = 2 * self.loss_to_power(id, target);
        let is_best = worth > 0
            && !closes_in
            && (self.weigh_weapons(id, Stance::Aimed)).is_none_or(|(_, shot)| shot <= worth);
        is_best.then_some(target)
    }
}
