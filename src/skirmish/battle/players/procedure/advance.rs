//! Closing on the enemy.

use crate::skirmish::battle::action::{Action, Pace, Route, Way};
use crate::skirmish::battle::query::{Placed, half_inches};
use crate::skirmish::battle::{Battlefield, Mode};
use crate::skirmish::event::{Gait, Id, Stance};
use crate::skirmish::table::{Cell, Waypoint};

/// Divides evenly among any number of neighbours.
const ANY_SHARE: usize = 840;

impl<M: Mode> Battlefield<'_, M> {
    /// Walks and shoots if it `may_shoot` and can; otherwise runs, or gets round.
    #[inline(always)]
    pub(super) fn advance(&mut self, id: Id, pace: Pace, may_shoot: bool) -> Action {
        let Some(quarry) = self.quarry(id) else {
            return Action::Idle;
        };
        if may_shoot
            && self.figures[id].profile.walking_limit > 0
            && let Some(steps) = self.firing_stop(id, quarry.id, pace.walk)
        {
            Action::walk(self.route_towards(quarry.cell, steps))
        } else if let Some(steps) = self.running_stop(id, quarry, pace.run.into()) {
            Action::run(self.route_towards(quarry.cell, steps))
        } else {
            let gait = Gait::GetRound;
            (self.get_round(id, quarry.id, pace.run.into()))
                .map_or(Action::Wait, |route| Action::Move { gait, route })
        }
    }

    /// The steps to the farthest free cell with an unaimed shot that is sheltered, or else to the
    /// farthest.
    #[inline(never)]
    fn firing_stop(&mut self, id: Id, quarry: Id, walk: u8) -> Option<usize> {
        let (side, quarry) = (self.figures[id].side, self.positions.placed(quarry));
        if !self.may_shoot_after_walking(id, walk) {
            return None;
        }
        let stretch = self.stretch(id, quarry, walk.into());
        self.positions.lift(id, side);
        let mut found = None;
        for steps in (1..stretch + 1).rev() {
            let cell = self.path.after(steps);
            let sheltered = quarry.view.link(cell).sheltered();
            if (sheltered || found.is_none())
                && self.can_stop(id, cell)
                && self.has_shot_from(id, cell, Stance::Unaimed)
            {
                found = Some(steps);
                if sheltered {
                    break;
                }
            }
        }
        self.positions.put_back(id, side);
        found
    }

    /// The steps to the farthest free sheltered cell past half way, or else the farthest free cell.
    #[inline(always)]
    fn running_stop(&mut self, id: Id, quarry: Placed<'_>, run: u32) -> Option<usize> {
        let stretch = self.stretch(id, quarry, run);
        let is_sheltered_stop = |step: &Waypoint| {
            quarry.view.link(step.cell()).sheltered() && self.can_stop(id, step.cell())
        };
        match self
            .path
            .between(stretch / 2, stretch)
            .iter()
            .rposition(is_sheltered_stop)
        {
            Some(past_half) => Some(stretch / 2 + 1 + past_half),
            None => (1..stretch + 1).rfind(|&steps| self.can_stop(id, self.path.after(steps))),
        }
    }

    /// With no free cell ahead: the way to the cheapest other cell with a clear shot at its
    /// quarry, or else one step aside.
    #[inline(never)]
    fn get_round(&mut self, id: Id, quarry: Id, run: u32) -> Option<Route> {
        let (side, quarry) = (self.figures[id].side, self.positions.placed(quarry));
        self.positions.lift(id, side);
        self.start_random_search(id, run);
        let mut found = self.next_stop();
        while found.is_some_and(|cell| {
            !quarry.view.link(cell).in_sight() || self.positions.blocks(cell, quarry.cell)
        }) {
            found = self.next_stop();
        }
        self.positions.put_back(id, side);
        if let Some(cell) = found {
            return Some(self.route_round(cell));
        }
        let to = self.random_neighbour(id, run)?;
        Some(Route { to, way: Way::Step })
    }

    /// One that is free, out of contact and within its run.
    fn random_neighbour(&mut self, id: Id, run: u32) -> Option<Cell> {
        let pick = self.figures[id].state.dice.movement.below(ANY_SHARE);
        let figure = &self.figures[id];
        let steps = self.steps_from(self.positions.cell(id), figure.profile.flies);
        let mut open = steps.into_iter().flatten().filter(|&(cell, price)| {
            price <= half_inches(run)
                && self.can_land(cell)
                && !self.positions.in_contact(cell, !figure.side)
        });
        let (cell, _) = open.nth(pick.checked_rem(open.clone().count())?)?;
        Some(cell)
    }
}
