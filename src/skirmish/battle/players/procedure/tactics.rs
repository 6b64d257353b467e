//! Ways of moving other than the procedure's.

use crate::skirmish::battle::action::{Action, Pace};
use crate::skirmish::battle::query::{Placed, half_inches};
use crate::skirmish::battle::{Battlefield, Mode};
use crate::skirmish::event::{Gait, Id, Stance};
use crate::skirmish::table::{Cell, Pos};
use crate::skirmish::tactics::{Move, Tactics};

/// How many places in cover a figure tries before it gives up for the turn.
const PLACES_TRIED: usize = 4;

impl<M: Mode> Battlefield<'_, M> {
    #[inline(always)]
    pub(super) fn tactics(&self, id: Id) -> Tactics {
        if M::PLAIN || self.state.standoff {
            Tactics::default()
        } else {
            self.figures[id].tactics
        }
    }

    pub(super) fn choose_by_tactics(&mut self, id: Id, pace: Pace) -> Option<Action> {
        let tactic = self.tactics(id).movement;
        if matches!(tactic, Move::Advance | Move::Hold) {
            return None;
        }
        self.charge_if_any(id, pace).or_else(|| match tactic {
            Move::Kite => self.shoot_before_walking(id, pace),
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
            let walks = cost <= half_inches(u32::from(pace.walk))
                && self.has_shot_from(id, cell, Stance::Unaimed);
            let (gait, inches) = if walks {
                (Gait::Walk, pace.walk)
            } else {
                (Gait::Run, pace.run)
            };
            let route = self.route_to(id, cell, inches)?;
            Some(Action::Move { gait, route })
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
        let (from, target) = (own.cell.pos(), enemy.cell.pos());
        // Each is its cost, row and column in one number, so that the least is the best.
        let mut best = [u32::MAX; PLACES_TRIED];
        let mut dearest = half_inches(inches);
        // Rows go outwards from its own, since each place found cuts how far is worth looking.
        for step in 0.. {
            let (y, reach) = (
                from.y
                    + if step % 2 == 0 {
                        step / 2
                    } else {
                        -(step + 1) / 2
                    },
                (dearest / 2) as i16,
            );
            if (y - from.y).abs() > reach {
                break;
            }
            let across = limit.checked_sub(y.abs_diff(target.y).saturating_pow(2));
            let Some(range) = across
                .filter(|_| (0..layout.map().depth()).contains(&y))
                .map(|d2| d2.isqrt() as i16)
            else {
                continue;
            };
            let last = (from.x + reach)
                .min(target.x + range)
                .min(layout.map().width() - 1);
            for x in (from.x - reach).max(target.x - range).max(0)..=last {
                let cell = layout.cell(Pos::new(x, y));
                let link = enemy.view.link(cell);
                if !(link.cell_covered() & link.in_sight()) {
                    continue;
                }
                let cost = u32::from(own.view.cost(cell, layout));
                if cost <= dearest && enemy.cell.d2(cell) < limit && self.can_land(cell) {
                    let mut place = cost << 16 | (y as u32) << 8 | x as u32;
                    for kept in &mut best {
                        (*kept, place) = (place.min(*kept), place.max(*kept));
                    }
                    dearest = dearest.min(best[PLACES_TRIED - 1] >> 16);
                }
            }
        }
        let cell =
            |place: u32| layout.cell(Pos::new((place as u8).into(), ((place >> 8) as u8).into()));
        best.map(|place| (place != u32::MAX).then(|| (place >> 16, cell(place))))
    }
}
