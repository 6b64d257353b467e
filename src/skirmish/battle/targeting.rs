//! Who is shot at, and with which weapon.

use super::Battle;
use super::movement::Stretch;
use crate::side::Side;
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
    /// Among the enemies at less than `limit` with a clear shot from `from`, the nearest in the
    /// open, or else the nearest. `arc` keeps to those within 45 degrees of a direction.
    #[inline]
    fn pick_target(
        &mut self,
        enemy: Side,
        from: Cell,
        limit: u16,
        minds_cover: bool,
        arc: Option<Pos>,
    ) -> Option<Id> {
        let mut best = self
            .shortlist
            .best_of(self.crowd.standing(enemy).iter().map(|stand| {
                let (rank, link) = (stand.rank_from(from), stand.view.link(from));
                let in_arc = arc.is_none_or(|axis| (stand.cell.pos() - from.pos()).in_arc(axis));
                (
                    rank.demoted_if(minds_cover & link.anchor_covered()),
                    (rank.score() < limit) & link.in_sight() & in_arc,
                )
            }))?;
        while self.crowd.blocks(from, self.crowd.cell(best.id())) {
            best = self.shortlist.after(best)?;
        }
        Some(best.id())
    }

    /// The target of one weapon, if a shot with it is possible.
    #[inline]
    pub(super) fn aim(
        &mut self,
        id: Id,
        gun: usize,
        stance: Stance,
        arc: Option<Pos>,
    ) -> Option<Aim> {
        let figure = &self.figures[id];
        let weapon = figure.profile.gun(gun);
        let limit = weapon.to_hit(stance).limit();
        if self.state.clearance >= limit || figure.troubles.empty {
            return None;
        }
        let target = self.pick_target(
            !figure.side,
            self.crowd.cell(id),
            limit,
            !weapon.fire.ignores_cover,
            arc,
        )?;
        Some(Aim { gun, target })
    }

    /// The weapon of highest worth among those with a possible shot, the first on a tie.
    #[inline]
    pub(super) fn best_shot(&mut self, id: Id, stance: Stance) -> Option<Aim> {
        match self.figures[id].profile.gun_count {
            1 => self.aim(id, 0, stance, None),
            _ => self.weigh_weapons(id, stance).map(|(aim, _)| aim),
        }
    }

    /// The best shot, with its worth.
    #[inline(never)]
    pub(super) fn weigh_weapons(&mut self, id: Id, stance: Stance) -> Option<(Aim, i32)> {
        let mut best: Option<(Aim, i32)> = None;
        for gun in 0..self.figures[id].profile.gun_count {
            if let Some(aim) = self.aim(id, gun, stance, None) {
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
            .to_hit(stance)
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
    #[inline]
    pub(super) fn gather_blast(&mut self, id: Id, target: Id, fire: &Fire) -> usize {
        self.victims[0] = target;
        let mut count = 1;
        if fire.blast > 0 {
            let (shooter, centre, radius) = (
                self.crowd.stand(id),
                self.crowd.cell(target),
                under(fire.blast.into()),
            );
            for stand in Side::BOTH
                .into_iter()
                .flat_map(|side| self.crowd.standing(side))
            {
                if (stand.cell.d2(centre) <= radius) & (stand.id() != target)
                    && stand.id() != id
                    && stand.cell.d2(shooter.cell) < fire.range_limit()
                    && (fire.blast_out_of_sight || shooter.view.link(stand.cell).in_sight())
                {
                    self.victims[count] = stand.id();
                    count += 1;
                }
            }
        }
        count
    }

    /// Whether a lifted figure would have an unaimed shot from `cell`.
    fn could_fire_from(&mut self, id: Id, cell: Cell) -> bool {
        let figure = &self.figures[id];
        self.pick_target(
            !figure.side,
            cell,
            figure.profile.limit(Stance::Unaimed),
            false,
            None,
        )
        .is_some()
    }

    /// How many steps of its walk a lifted figure takes before it fires: to the farthest free
    /// cell with a shot that is sheltered, or else the farthest.
    #[inline]
    pub(super) fn firing_step(&mut self, id: Id, stretch: &Stretch) -> Option<usize> {
        if self.figures[id].profile.limit(Stance::Unaimed) == 0 {
            return None;
        }
        stretch
            .walking_stops()
            .find(|&steps| self.could_fire_from(id, stretch.cell(steps)))
    }
}
