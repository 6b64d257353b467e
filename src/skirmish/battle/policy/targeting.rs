//! Who is attacked from afar, and with what.

use std::cmp::Reverse;

use crate::skirmish::battle::query::{Aim, Line, Placed};
use crate::skirmish::battle::{Battlefield, Mode};
use crate::skirmish::event::{Id, Stance};
use crate::skirmish::rolls::{ONE_LIFE, Test, power};
use crate::skirmish::table::{Cell, Pos};
use crate::skirmish::traits::Effect;

fn in_arc(from: Cell, to: Cell, axis: Option<Pos>) -> bool {
    axis.is_none_or(|axis| (to.pos() - from.pos()).in_arc(axis))
}

impl<M: Mode> Battlefield<'_, M> {
    /// The shot with which a shooting action begins.
    #[inline(always)]
    pub fn choose_shot(&mut self, id: Id, stance: Stance) -> Option<Aim> {
        if self.figures[id].profile.gun_count > 1 {
            return self.choose_among_weapons(id, stance);
        }
        self.aim_for::<1>(id, 0, stance, None)
    }

    /// [`Self::choose_shot`] for the rarer occasions, which would only make the hot loop longer.
    #[inline(never)]
    pub fn choose_among_weapons(&mut self, id: Id, stance: Stance) -> Option<Aim> {
        if self.figures[id].profile.troop.fires_all {
            self.next_weapon(id, 0, stance)
        } else {
            self.best_shot(id, stance)
        }
    }

    /// The first weapon from `first` on that has a shot.
    #[inline(never)]
    pub fn next_weapon(&mut self, id: Id, first: usize, stance: Stance) -> Option<Aim> {
        let guns = self.figures[id].profile.gun_count;
        (first..guns).find_map(|gun| self.aim(id, gun, stance, None))
    }

    /// The weapon of highest worth among those with a possible shot, the first on a tie.
    pub fn best_shot(&mut self, id: Id, stance: Stance) -> Option<Aim> {
        match self.figures[id].profile.gun_count {
            1 => self.aim(id, 0, stance, None),
            _ => self.weigh_weapons(id, stance).map(|(aim, _)| aim),
        }
    }

    /// The target of one weapon, within 45 degrees of any `axis`, if a shot is possible.
    #[inline(never)]
    pub fn aim(&mut self, id: Id, gun: usize, stance: Stance, axis: Option<Pos>) -> Option<Aim> {
        self.aim_for::<0>(id, gun, stance, axis)
    }

    /// See [`Positions::target`](crate::skirmish::battle::query::Positions::target) for `CALLER`.
    #[inline(always)]
    fn aim_for<const CALLER: u8>(
        &mut self,
        id: Id,
        gun: usize,
        stance: Stance,
        axis: Option<Pos>,
    ) -> Option<Aim> {
        let limit = self.figures[id].profile.gun(gun).limits.of(stance);
        if !self.enemy_may_be_under(limit) || self.cannot_fire(id, gun) {
            return None;
        }
        self.aim_from::<CALLER>(id, self.positions.cell(id), gun, stance, axis)
    }

    #[inline(always)]
    fn aim_from<const CALLER: u8>(
        &mut self,
        id: Id,
        from: Cell,
        gun: usize,
        stance: Stance,
        axis: Option<Pos>,
    ) -> Option<Aim> {
        if self.may_have_any(id, &[Effect::PicksTarget, Effect::Indirect])
            || self.wanted_target(id).is_some()
        {
            return self.pick_target(id, from, gun, stance, axis);
        }
        let (enemy, minds_cover) = (!self.figures[id].side, !self.fire(id, gun).ignores_cover);
        let [limit, sure] = self.shot_limits(id, gun, stance, from, 0);
        if !M::PLAIN && limit == 0 {
            return None;
        }
        let mut rank = self
            .positions
            .target::<CALLER>(enemy, from, limit, minds_cover)?;
        loop {
            let Placed {
                id: target,
                cell: to,
                ..
            } = self.positions.ranked(rank);
            let aim = Aim {
                gun,
                target,
                stance,
            };
            let varies = !M::PLAIN && sure < limit && from.d2(to) >= sure;
            if in_arc(from, to, axis)
                && (!varies
                    || self.could_hit(Line {
                        shooter: id,
                        from,
                        aim,
                        to,
                    }))
            {
                return Some(aim);
            }
            rank = self.positions.next_target(enemy, from, rank)?;
        }
    }

    #[inline(always)]
    pub fn could_hit(&self, line: Line) -> bool {
        self.to_hit(line).test.passes(6)
    }

    /// [`Self::aim_from`] for a figure that may not want the nearest enemy, or need to see it.
    #[inline(never)]
    fn pick_target(
        &self,
        id: Id,
        from: Cell,
        gun: usize,
        stance: Stance,
        axis: Option<Pos>,
    ) -> Option<Aim> {
        let (wanted, limit) = (
            self.wanted_target(id),
            self.figures[id].profile.gun(gun).limits.of(stance),
        );
        let mut best = None;
        for target in self.positions.standing(!self.figures[id].side) {
            let (aim, to) = (
                Aim {
                    gun,
                    target,
                    stance,
                },
                self.positions.cell(target),
            );
            if from.d2(to) >= limit || !in_arc(from, to, axis) {
                continue;
            }
            let line = Line {
                shooter: id,
                from,
                aim,
                to,
            };
            let has = |effect| self.shot_effects(line)(effect) > 0;
            let seen = self.positions.view(from).link(to).in_sight();
            if !seen && !has(Effect::Indirect) {
                continue;
            }
            let value = if has(Effect::PicksTarget) {
                self.value_of_loss(target)
            } else {
                0
            };
            let order = (
                Some(target) != wanted,
                Reverse(value),
                self.has_cover(line),
                from.d2(to),
                self.positions.lot(target),
            );
            if best.is_none_or(|(least, _)| order < least)
                && self.could_hit(line)
                && (has(Effect::Indirect) || !self.positions.blocks(from, to))
            {
                best = Some((order, aim));
            }
        }
        best.map(|(_, aim)| aim)
    }

    /// A leader's death ends the battle, so nobody is worth more.
    fn value_of_loss(&self, id: Id) -> u32 {
        if Some(id) == self.fixed.leader && self.fixed.rules.leader_ends_battle {
            u32::MAX
        } else {
            self.figures[id].profile.strength
        }
    }

    /// Whether a shot with any weapon would be possible from a cell. The figure must be lifted.
    #[inline(never)]
    pub fn has_shot_from(&mut self, id: Id, from: Cell, stance: Stance) -> bool {
        (0..self.figures[id].profile.gun_count).any(|gun| {
            !self.is_spent(id, gun) && self.aim_from::<2>(id, from, gun, stance, None).is_some()
        })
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
    /// [`ONE_LIFE`].
    fn worth(&mut self, id: Id, aim: Aim) -> i64 {
        let (count, line) = (self.gather_blast(id, aim), self.line(id, aim));
        let to_hit = self.to_hit(line);
        let lives = self.victims.all()[..count].iter().map(|&victim| {
            let target = victim.into();
            let loss = self.expected_loss(
                self.line(id, Aim { target, ..aim }),
                to_hit,
                target == aim.target,
            );
            let is_friend = self.figures[target].side == self.figures[id].side;
            if is_friend { -loss } else { loss }
        });
        let safe_from = self.shot_effects(line)(Effect::OverheatsOn) as u8 + 1;
        let own_life = i64::from(36 - to_hit.test.ways_from(safe_from)) * ONE_LIFE / 36;
        (lives.sum::<i64>() - own_life) * i64::from(self.fire(id, aim.gun).shots.twice_mean())
    }

    /// The nearest enemy, if the figure is a psyker and its power is its best attack.
    #[inline(always)]
    pub fn choose_power(&mut self, id: Id) -> Option<Id> {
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
        let ward = Test::threshold(self.effect(self.against(target, id), Effect::Ward));
        let ways = i64::from(power(self.d2(id, target)).ways()) * i64::from(36 - ward.ways());
        let worth = 2 * ONE_LIFE * ways / (36 * 36);
        let is_best = worth > 0
            && !closes_in
            && (self.weigh_weapons(id, Stance::Aimed)).is_none_or(|(_, shot)| shot <= worth);
        is_best.then_some(target)
    }
}
