//! Whom a weapon must fire at. No player has a choice in it.

use std::cmp::Reverse;

use super::{Line, Placed};
use crate::skirmish::battle::action::{Aim, Route};
use crate::skirmish::battle::{Battlefield, Mode};
use crate::skirmish::event::{Id, Stance};
use crate::skirmish::table::{Cell, Pos, d2_at};
use crate::skirmish::traits::Effect;

fn in_arc(from: Cell, to: Cell, axis: Option<Pos>) -> bool {
    axis.is_none_or(|axis| (to.pos() - from.pos()).in_arc(axis))
}

impl<M: Mode> Battlefield<'_, M> {
    /// The first weapon from `first` on that has a shot.
    #[inline(never)]
    pub fn next_weapon(&mut self, id: Id, first: usize, stance: Stance) -> Option<Aim> {
        let guns = self.figures[id].profile.gun_count;
        (first..guns).find_map(|gun| self.aim(id, gun, stance, None))
    }

    /// The target of one weapon, within 45 degrees of any `axis`, if a shot is possible.
    #[inline(never)]
    pub fn aim(&mut self, id: Id, gun: usize, stance: Stance, axis: Option<Pos>) -> Option<Aim> {
        self.aim_for::<0>(id, gun, stance, axis)
    }

    /// See [`Positions::target`](crate::skirmish::battle::query::Positions::target) for `CALLER`.
    #[inline(always)]
    pub fn aim_for<const CALLER: u8>(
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
        if self.may_have_any(id, &[Effect::PicksTarget, Effect::Indirect]) {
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

    /// [`Self::aim_from`] for a figure whose traits let it pick another enemy, or one that it cannot see.
    #[inline(never)]
    fn pick_target(
        &self,
        id: Id,
        from: Cell,
        gun: usize,
        stance: Stance,
        axis: Option<Pos>,
    ) -> Option<Aim> {
        let limit = self.figures[id].profile.gun(gun).limits.of(stance);
        let mut best = None;
        for target in self.positions.standing(!self.figures[id].side) {
            let aim = Aim {
                gun,
                target,
                stance,
            };
            let to = self.positions.cell(target);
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
            let value = has(Effect::PicksTarget).then(|| self.value_of_loss(id, target));
            let order = (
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

    /// To a figure that may pick its target: first the one to be assassinated, then a leader whose
    /// death ends the battle, and then the strongest.
    fn value_of_loss(&self, id: Id, target: Id) -> (bool, bool, u32) {
        (
            self.wanted_target(id) == Some(target),
            Some(target) == self.fixed.leader && self.fixed.rules.leader_ends_battle,
            self.figures[target].profile.strength,
        )
    }

    /// Whether a shot with any weapon would be possible from a cell. The figure must be lifted.
    #[inline(never)]
    pub fn has_shot_from(&mut self, id: Id, from: Cell, stance: Stance) -> bool {
        (0..self.figures[id].profile.gun_count)
            .any(|gun| self.aim_from_cell(id, from, gun, stance).is_some())
    }

    /// Whether it would have an unaimed shot after moving to a cell.
    pub fn would_have_shot(&mut self, id: Id, cell: Cell) -> bool {
        let side = self.figures[id].side;
        self.positions.lift(id, side);
        let has_shot = self.has_shot_from(id, cell, Stance::Unaimed);
        self.positions.put_back(id, side);
        has_shot
    }

    /// To the cheapest cell from which the rule of the nearest enemy gives it a shot at `target`.
    /// `shuffle` orders those of equal cost.
    pub fn walk_to_a_shot_at(
        &mut self,
        id: Id,
        target: Id,
        inches: u8,
        shuffle: u64,
    ) -> Option<Route> {
        let Placed {
            cell: theirs, view, ..
        } = self.positions.placed(target);
        let figure = &self.figures[id];
        let side = figure.side;
        let guns = figure.profile.gun_count;
        let limit = figure.profile.walking_limit;
        let farthest = u32::from(limit.isqrt()) + u32::from(inches);
        if limit == 0 || self.d2(id, target) >= d2_at(farthest) {
            return None;
        }
        self.positions.lift(id, side);
        self.start_search(id, inches.into(), shuffle);
        let mut found = None;
        while found.is_none()
            && let Some(cell) = self.next_stop()
        {
            let has_shot = view.link(cell).in_sight()
                && theirs.d2(cell) < limit
                && (0..guns).any(|gun| {
                    let aim = self.aim_from_cell(id, cell, gun, Stance::Unaimed);
                    aim.is_some_and(|aim| aim.target == target)
                });
            found = has_shot.then_some(cell);
        }
        self.positions.put_back(id, side);
        Some(self.route_round(found?))
    }

    /// The shot that a loaded weapon would have from a cell. The figure must be lifted.
    #[inline(always)]
    fn aim_from_cell(&mut self, id: Id, from: Cell, gun: usize, stance: Stance) -> Option<Aim> {
        if self.is_spent(id, gun) {
            return None;
        }
        self.aim_from::<2>(id, from, gun, stance, None)
    }
}
