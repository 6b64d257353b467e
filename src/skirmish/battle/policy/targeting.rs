//! Who is attacked from afar, and with what.

use crate::skirmish::battle::query::Aim;
use crate::skirmish::battle::{Battlefield, Mode};
use crate::skirmish::event::{Id, Stance};
use crate::skirmish::rolls::power;
use crate::skirmish::table::{Cell, Pos};

impl<M: Mode> Battlefield<'_, M> {
    /// The shot with which a shooting action begins.
    #[inline(always)]
    pub fn choose_shot(&mut self, id: Id, stance: Stance) -> Option<Aim> {
        let profile = &self.figures[id].profile;
        if profile.guns.len() > 1 && profile.troop.fires_all {
            self.next_weapon(id, 0, stance)
        } else {
            self.best_shot(id, stance)
        }
    }

    /// The first weapon from `first` on that has a shot.
    #[inline(never)]
    pub fn next_weapon(&mut self, id: Id, first: usize, stance: Stance) -> Option<Aim> {
        let guns = self.figures[id].profile.guns.len();
        (first..guns).find_map(|gun| self.aim(id, gun, stance, None))
    }

    /// The weapon of highest worth among those with a possible shot, the first on a tie.
    #[inline(always)]
    pub fn best_shot(&mut self, id: Id, stance: Stance) -> Option<Aim> {
        match self.figures[id].profile.guns.len() {
            1 => self.aim(id, 0, stance, None),
            _ => self.weigh_weapons(id, stance).map(|(aim, _)| aim),
        }
    }

    /// The target of one weapon, within 45 degrees of any `axis`, if a shot is possible.
    #[inline(always)]
    pub fn aim(&mut self, id: Id, gun: usize, stance: Stance, axis: Option<Pos>) -> Option<Aim> {
        let (figure, from) = (&self.figures[id], self.positions.cell(id));
        let weapon = &figure.profile.guns[gun];
        let (limit, minds_cover) = (weapon.limits.of(stance), !weapon.fire.ignores_cover);
        if !self.enemy_may_be_under(limit) || self.is_empty(id) {
            return None;
        }
        let in_arc = |to: Cell| axis.is_none_or(|axis| (to.pos() - from.pos()).in_arc(axis));
        let target = (self.positions).target(!figure.side, from, limit, minds_cover, in_arc)?;
        Some(Aim {
            gun,
            target,
            stance,
        })
    }

    /// The best shot, with its worth.
    #[inline(never)]
    fn weigh_weapons(&mut self, id: Id, stance: Stance) -> Option<(Aim, i32)> {
        let mut best: Option<(Aim, i32)> = None;
        for gun in 0..self.figures[id].profile.guns.len() {
            if let Some(aim) = self.aim(id, gun, stance, None) {
                let worth = self.worth(id, aim);
                if best.is_none_or(|(_, most)| worth > most) {
                    best = Some((aim, worth));
                }
            }
        }
        best
    }

    /// The enemy lives, less friendly ones, that the action is expected to take, in 36ths.
    fn worth(&mut self, id: Id, aim: Aim) -> i32 {
        let count = self.gather_blast(id, aim);
        let lives = self.victims.all()[..count].iter().map(|&victim| {
            let target = victim.into();
            let save = self.save(id, Aim { target, ..aim }, self.positions.cell(target));
            let is_friend = self.figures[target].side == self.figures[id].side;
            i32::from(6 - save.test.faces()) * if is_friend { -1 } else { 1 }
        });
        let hit = self.to_hit(id, aim, self.positions.cell(aim.target)).test;
        i32::from(hit.faces()) * lives.sum::<i32>() * i32::from(self.fire(id, aim.gun).shots)
    }

    /// The nearest enemy, if the figure is a psyker and its power is its best attack.
    #[inline(always)]
    pub fn choose_power(&mut self, id: Id) -> Option<Id> {
        if self.figures[id].profile.troop.psyker && self.fixed.far_future {
            self.target_of_power(id)
        } else {
            None
        }
    }

    #[inline(never)]
    fn target_of_power(&mut self, id: Id) -> Option<Id> {
        let (target, profile) = (self.nearest_enemy(id)?.id, &self.figures[id].profile);
        let closes_in = profile.guns.is_empty()
            && profile.melee >= self.figures[target].profile.melee
            && !self.holds_ground(id);
        // In 36ths, as a weapon's worth is.
        let worth = 6 * i32::from(power(self.d2(id, target)).faces());
        let is_best = worth > 0
            && !closes_in
            && (self.weigh_weapons(id, Stance::Aimed)).is_none_or(|(_, shot)| shot <= worth);
        is_best.then_some(target)
    }
}
