//! Who is shot at, and with which weapon.

use super::Battle;
use super::crowd::{Sights, Stand};
use super::movement::Pace;
use crate::skirmish::event::{Id, Sink, Stance};
use crate::skirmish::rolls::failed_saves;
use crate::skirmish::table::{Cell, Pos, under};
use crate::skirmish::troop::Fire;

/// A weapon and what it is pointed at.
#[derive(Clone, Copy, Debug)]
pub(super) struct Aim {
    pub gun: usize,
    pub target: Id,
}

impl<S: Sink> Battle<'_, S> {
    /// What a figure's weapon can be fired at, unless no shot is possible.
    #[inline(always)]
    fn sights(&self, id: Id, gun: usize, stance: Stance) -> Option<Sights> {
        let figure = &self.figures[id];
        let weapon = figure.profile.gun(gun);
        let (limit, minds_cover) = (weapon.odds(stance).limit(), !weapon.fire.ignores_cover);
        (self.state.clearance < limit && !figure.troubles.empty)
            .then_some(Sights { limit, minds_cover })
    }

    /// The target of one weapon, if a shot with it is possible.
    #[inline(always)]
    pub(super) fn aim(&mut self, id: Id, gun: usize, stance: Stance) -> Option<Aim> {
        let sights = self.sights(id, gun, stance)?;
        let target = self
            .crowd
            .target(!self.figures[id].side, self.crowd.cell(id), sights)?;
        Some(Aim { gun, target })
    }

    /// The same, within 45 degrees of `axis`.
    pub(super) fn aim_in_arc(
        &mut self,
        id: Id,
        gun: usize,
        stance: Stance,
        axis: Pos,
    ) -> Option<Aim> {
        let sights = self.sights(id, gun, stance)?;
        let target =
            self.crowd
                .target_in_arc(!self.figures[id].side, self.crowd.cell(id), sights, axis)?;
        Some(Aim { gun, target })
    }

    /// The weapon of highest worth among those with a possible shot, the first on a tie.
    #[inline(always)]
    pub(super) fn best_shot(&mut self, id: Id, stance: Stance) -> Option<Aim> {
        match self.figures[id].profile.gun_count {
            0 | 1 => self.aim(id, 0, stance),
            _ => self.weigh_weapons(id, stance).map(|(aim, _)| aim),
        }
    }

    /// The best shot, with its worth.
    #[inline(never)]
    pub(super) fn weigh_weapons(&mut self, id: Id, stance: Stance) -> Option<(Aim, i32)> {
        let mut best: Option<(Aim, i32)> = None;
        for gun in 0..self.figures[id].profile.gun_count {
            if let Some(aim) = self.aim(id, gun, stance) {
                let worth = self.worth(id, aim, stance);
                if best.is_none_or(|(_, most)| worth > most) {
                    best = Some((aim, worth));
                }
            }
        }
        best
    }

    /// The enemy lives, less friendly ones, that the action is expected to take, in 36ths.
    fn worth(&mut self, id: Id, aim: Aim, stance: Stance) -> i32 {
        let gun = *self.figures[id].profile.gun(aim.gun);
        let (side, from) = (self.figures[id].side, self.crowd.cell(id));
        let victims = self.gather_blast(id, aim.target, gun.fire);
        let lives = self.victims[..victims].iter().map(|&victim| {
            let fails = i32::from(self.failed_saves(
                victim,
                self.has_cover(id, self.crowd.cell(victim), gun.fire),
            ));
            if self.figures[victim].side == side {
                -fails
            } else {
                fails
            }
        });
        let chances = gun
            .odds(stance)
            .chances(from.d2(self.crowd.cell(aim.target)));
        i32::from(chances) * lives.sum::<i32>() * i32::from(gun.fire.shots)
    }

    pub(super) fn failed_saves(&self, id: Id, cover: bool) -> u8 {
        failed_saves(self.figures[id].profile.attributes.save, cover, &self.rules)
    }

    /// Whether a figure in `cell` has cover from this shooter and weapon.
    #[inline]
    pub(super) fn has_cover(&self, shooter: Id, cell: Cell, fire: &Fire) -> bool {
        !fire.ignores_cover & self.crowd.stand(shooter).view.link(cell).cell_covered()
    }

    /// Lists in `victims` the target, then everybody else that a hit on it would reach, and says
    /// how many that makes.
    #[inline(always)]
    pub(super) fn gather_blast(&mut self, id: Id, target: Id, fire: &Fire) -> usize {
        self.victims[0] = target;
        let mut count = 1;
        if fire.blast > 0 {
            let (shooter, centre, radius) = (
                self.crowd.stand(id),
                self.crowd.cell(target),
                under(fire.blast.into()),
            );
            self.crowd.each_within(
                self.crowd.everybody(),
                centre,
                u32::from(radius) + 1,
                |stand| {
                    if stand.id != target
                        && stand.id != id
                        && stand.cell.d2(shooter.cell) < fire.range_limit()
                        && (fire.blast_out_of_sight || shooter.view.link(stand.cell).in_sight())
                    {
                        self.victims[count] = stand.id;
                        count += 1;
                    }
                },
            );
        }
        count
    }

    /// How many steps of its walk a figure takes before it fires: to the farthest free cell with
    /// an unaimed shot that is sheltered, or else the farthest.
    #[inline(always)]
    pub(super) fn firing_step(&mut self, id: Id, quarry: &Stand<'_>, pace: Pace) -> Option<usize> {
        match self.figures[id].profile.walking_limit {
            0 => None,
            limit => self.first_stop_with_a_shot(id, quarry, pace.walk, limit),
        }
    }

    #[inline(never)]
    fn first_stop_with_a_shot(
        &mut self,
        id: Id,
        quarry: &Stand<'_>,
        walk: u32,
        limit: u16,
    ) -> Option<usize> {
        let (side, stretch) = (self.figures[id].side, self.stretch(id, quarry, walk));
        let sights = Sights {
            limit,
            minds_cover: false,
        };
        self.crowd.lift(id);
        let steps = stretch.stops_from(0).find(|&steps| {
            let cell = self.path.after(steps);
            self.crowd.is_free(cell) && self.crowd.target(!side, cell, sights).is_some()
        });
        self.crowd.put_back(id, side);
        steps
    }
}
