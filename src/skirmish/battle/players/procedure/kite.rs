//! Shooting and then walking: away from a charge, or in 6 Balazos into shelter.

use crate::skirmish::battle::action::{Action, Pace, Route};
use crate::skirmish::battle::query::{Placed, Rank};
use crate::skirmish::battle::{Battlefield, Mode};
use crate::skirmish::event::{Id, Stance};
use crate::skirmish::tactics::Charge;

impl<'a, M: Mode> Battlefield<'a, M> {
    /// An unaimed shot, if it has a reason to walk afterwards.
    pub(super) fn shoot_before_walking(&mut self, id: Id, pace: Pace) -> Option<Action> {
        if self.fixed.far_future {
            self.threat(id)?;
        }
        let aim = self.choose_among_weapons(id, Stance::Unaimed)?;
        if !self.fixed.far_future {
            self.take_shelter(id, pace)?;
        }
        Some(Action::Shoot(aim))
    }

    /// It chooses where to go once it has seen what the shot did.
    pub(super) fn walk_after_shooting(&mut self, id: Id, pace: Pace) -> Option<Action> {
        let route = if self.fixed.far_future {
            self.fall_back(id, pace)
        } else {
            self.take_shelter(id, pace)
        };
        route.map(Action::walk)
    }

    /// The nearest enemy that could charge the figure. One that goes by the advantage in its own
    /// charges minds only those who have it.
    fn threat(&mut self, id: Id) -> Option<Placed<'a>> {
        let side = self.figures[id].side;
        let cell = self.positions.cell(id);
        let minds_all = self.tactics(id).charge != Charge::Advantage;
        let mut rank = Rank::START;
        loop {
            // Nobody is stronger than the greatest bonus, so this goes through them all by distance.
            rank = (self.positions).next_opponent(!side, cell, u16::MAX.into(), i8::MAX, rank)?;
            let enemy = self.positions.ranked(rank);
            if (minds_all || self.has_advantage(enemy.id, enemy.cell, id))
                && self.threatens(enemy.id, id)
            {
                return Some(enemy);
            }
        }
    }

    /// A walk as far from the threat as it can get, to shelter if there is any.
    fn fall_back(&mut self, id: Id, pace: Pace) -> Option<Route> {
        let threat = self.threat(id).or_else(|| self.nearest_enemy(id))?;
        let present = threat.cell.d2(self.positions.cell(id));
        self.start_random_search(id, u32::from(pace.walk));
        let farthest = std::iter::from_fn(|| self.next_stop())
            .filter(|&cell| threat.cell.d2(cell) > present)
            .max_by_key(|&cell| (threat.view.link(cell).sheltered(), threat.cell.d2(cell)))?;
        Some(self.route_round(farthest))
    }

    /// From the open, a walk to the cheapest sheltered cell.
    fn take_shelter(&mut self, id: Id, pace: Pace) -> Option<Route> {
        let quarry = self.quarry(id).or_else(|| self.nearest_enemy(id))?;
        let sheltered = |&cell: &_| quarry.view.link(cell).sheltered();
        if sheltered(&self.positions.cell(id)) {
            return None;
        }
        self.start_random_search(id, u32::from(pace.walk));
        let shelter = std::iter::from_fn(|| self.next_stop()).find(sheltered)?;
        Some(self.route_round(shelter))
    }
}
