//! Ways of moving other than the procedure's.

use super::{Action, Pace};
use crate::skirmish::battle::query::{Goal, Placed, half_inches};
use crate::skirmish::battle::{Battlefield, Mode};
use crate::skirmish::event::{Gait, Id, Stance};
use crate::skirmish::table::{Cell, Pos};
use crate::skirmish::tactics::{Move, Tactics};

/// How many places in cover a figure tries before it gives up for the turn.
const PLACES_TRIED: usize = 4;

impl<M: Mode> Battlefield<'_, M> {
    #[inline(always)]
    pub fn tactics(&self, id: Id) -> Tactics {
        if M::PLAIN || self.state.standoff {
            Tactics::default()
        } else {
            self.figures[id].entry.tactics
        }
    }

    pub(super) fn choose_by_tactics(&mut self, id: Id, pace: Pace) -> Option<Action> {
        let tactic = self.tactics(id).movement;
        if matches!(tactic, Move::Advance | Move::Hold) || self.holds_ground(id) {
            return None;
        }
        self.charge_if_any(id, pace).or_else(|| match tactic {
            Move::Kite => self.shoot_and_walk(id, pace),
            Move::Cover if !self.is_empty(id) => self.take_cover(id, pace),
            Move::Rush if !self.waits_for_mission(id) => Some(self.close_in(id, pace, false))
                .filter(|action| {
                    matches!(
                        action,
                        Action::Move {
                            gait: Gait::Run,
                            ..
                        }
                    )
                }),
            _ => None,
        })
    }

    /// Moves to the cheapest cell that has cover from the nearest enemy and an aimed shot, unless
    /// it is in one. It gives up a shot for that only if a walk will do.
    fn take_cover(&mut self, id: Id, pace: Pace) -> Option<Action> {
        let (enemy, from) = (self.nearest_enemy(id)?, self.positions.cell(id));
        let has_shot = self.choose_among_weapons(id, Stance::Aimed).is_some();
        if has_shot && enemy.view.link(from).sheltered() {
            return None;
        }
        let inches = if has_shot {
            u32::from(pace.walk)
        } else {
            u32::from(pace.run)
        };
        let side = self.figures[id].side;
        let places = self.places_in_cover(id, &enemy, inches);
        self.positions.lift(id, side);
        let action = places.into_iter().flatten().find_map(|(cost, cell)| {
            if !self.has_shot_from(id, cell, Stance::Aimed) {
                return None;
            }
            let goal = Goal::new(self.fixed.layout, cell);
            let walks = cost <= half_inches(u32::from(pace.walk))
                && self.has_shot_from(id, cell, Stance::Unaimed);
            let (steps, _) = self.head_for(
                id,
                goal,
                if walks {
                    u32::from(pace.walk)
                } else {
                    u32::from(pace.run)
                },
            );
            let gait = Gait::Run;
            (steps > 0 && self.path.after(steps) == cell).then_some(if walks {
                Action::WalkAndShoot { steps }
            } else {
                Action::Move { gait, steps }
            })
        });
        self.positions.put_back(id, side);
        action
    }

    /// The cheapest few free cells within so many inches that are in an enemy's sight and in cover
    /// from it. The cost of the way back, which one table has for them all, stands for the way there.
    fn places_in_cover(
        &self,
        id: Id,
        enemy: &Placed<'_>,
        inches: u32,
    ) -> [Option<(u32, Cell)>; PLACES_TRIED] {
        let (layout, own) = (self.fixed.layout, self.positions.placed(id));
        let guns = self.figures[id].profile.guns().iter();
        let limit = guns
            .map(|gun| gun.limits.of(Stance::Aimed))
            .max()
            .unwrap_or(0);
        // Along one axis, the cells within its reach and within so far of the enemy.
        let around = |own: i16, enemy: i16, d2: u16, size: i16| {
            let (reach, range) = (inches as i16, d2.isqrt() as i16);
            (own - reach).max(enemy - range).max(0)..size.min((own + reach).min(enemy + range) + 1)
        };
        let (from, target) = (own.cell.pos(), enemy.cell.pos());
        let mut best = [None; PLACES_TRIED];
        for y in around(from.y, target.y, limit, layout.map().depth()) {
            let across = limit - y.abs_diff(target.y).pow(2);
            for x in around(from.x, target.x, across, layout.map().width()) {
                let cell = layout.cell(Pos::new(x, y));
                let link = enemy.view.link(cell);
                if !(link.cell_covered() && link.in_sight()) {
                    continue;
                }
                let cost = u32::from(own.view.cost(cell, layout));
                if cost <= half_inches(inches)
                    && enemy.cell.d2(cell) < limit
                    && self.can_land(cell)
                    && let Some(place) = best
                        .iter()
                        .position(|other| other.is_none_or(|(other, _)| cost < other))
                {
                    best[place..].rotate_right(1);
                    best[place] = Some((cost, cell));
                }
            }
        }
        best
    }
}
