//! Places to make for other than the nearest enemy: exits, markers, cover, a mission's target.

use super::routes::{flight_cost, half_inches};
use crate::side::Side;
use crate::skirmish::battle::action::{Route, Way};
use crate::skirmish::battle::{Battlefield, Mode};
use crate::skirmish::event::Id;
use crate::skirmish::mission::Mission;
use crate::skirmish::table::{Cell, FAR, Layout, NO_ROUTE, View, d2_at};
use crate::skirmish::tactics::Objective;
use crate::skirmish::traits::Part;

/// In half inches, how much farther a figure goes for a marker with one friend fewer to spare.
const CROWDING: u32 = 16;
/// In inches, the farthest ahead of a runner that its enemies make for.
const LONGEST_LEAD: u32 = 40;

#[derive(Clone, Copy, Debug)]
pub struct Goal<'a> {
    pub cell: Cell,
    pub view: View<'a>,
}

impl<'a> Goal<'a> {
    pub fn new(layout: &'a Layout, cell: Cell) -> Self {
        let view = layout.view(cell);
        Self { cell, view }
    }
}

impl<'a, M: Mode> Battlefield<'a, M> {
    /// The mission's exits or markers.
    pub fn goals(&self) -> &[Goal<'a>] {
        &self.fixed.goals[usize::from(self.state.swapped)]
    }

    /// Whether its side has to escape.
    #[inline(always)]
    pub fn is_escaping(&self, id: Id) -> bool {
        !M::PLAIN
            && matches!(self.fixed.setup.mission, Mission::Escape { side, .. } if side == self.figures[id].side)
    }

    #[inline(always)]
    pub fn plays_mission(&self, id: Id) -> bool {
        self.figures[id].tactics.objective == Objective::Play
    }

    /// The figure that its side must assassinate, while that stands.
    #[inline(always)]
    pub fn wanted_target(&self, id: Id) -> Option<Id> {
        self.fixed.mission_target.filter(|&target| {
            !M::PLAIN
                && self.figures[target].side != self.figures[id].side
                && self.is_standing(target)
                && self.plays_mission(id)
        })
    }

    pub fn nearest_exit(&self, id: Id, from: Cell) -> Option<Goal<'a>> {
        // Of exits that cost the same, the nearest as the crow flies is straight ahead.
        let cost = |exit: &Goal<'a>| {
            Some((
                (self.route_cost(id, from, *exit)?, exit.cell.d2(from)),
                *exit,
            ))
        };
        let cheapest = self
            .goals()
            .iter()
            .filter_map(cost)
            .min_by_key(|&(cost, _)| cost);
        cheapest.map(|(_, exit)| exit)
    }

    /// Where an escaping figure will be after two average runs.
    pub fn ahead_of_runner(&self, runner: Id) -> Option<Cell> {
        let lead = (2 * self.average_run(runner, Part::Other)).min(LONGEST_LEAD);
        let exit = self.nearest_exit(runner, self.positions.cell(runner))?;
        let (route, _) = self.head_for(runner, exit, lead);
        Some(route?.to)
    }

    /// The cheapest marker to get to, counting against each the friends nearer to it that are not
    /// needed there.
    pub fn best_marker(&self, id: Id, from: Cell, radius: u8) -> Option<(u32, Goal<'a>)> {
        let side = self.figures[id].side;
        let weigh = |marker: &Goal<'a>| {
            let order = |id: Id, cell: Cell| (cell.d2(marker.cell), self.positions.lot(id));
            let nearer = self
                .positions
                .standing(side)
                .filter(|&friend| order(friend, self.positions.cell(friend)) < order(id, from))
                .count();
            let spare = nearer.saturating_sub(self.around(marker.cell, radius, !side)) as u32;
            let cost = self.route_cost(id, from, *marker)?;
            Some((cost + CROWDING * spare, cost, *marker))
        };
        let (_, cost, marker) = self
            .goals()
            .iter()
            .filter_map(weigh)
            .min_by_key(|&(weight, ..)| weight)?;
        Some((cost, marker))
    }

    #[inline(always)]
    pub fn is_exit_for(&self, id: Id, cell: Cell) -> bool {
        self.is_escaping(id)
            && self
                .goals()
                .binary_search_by_key(&cell, |goal| goal.cell)
                .is_ok()
    }

    /// How many of a side's standing figures are `radius` inches or less from a marker.
    pub fn around(&self, marker: Cell, radius: u8, side: Side) -> usize {
        let is_near = |&id: &Id| self.positions.cell(id).d2(marker) <= d2_at(radius.into());
        self.positions.standing(side).filter(is_near).count()
    }

    /// In half inches, what it would cost a figure to go from `from` to a goal, if it can.
    pub fn route_cost(&self, id: Id, mut from: Cell, goal: Goal<'_>) -> Option<u32> {
        if self.figures[id].profile.flies {
            return Some(flight_cost(from, goal.cell));
        }
        // Follows a long route until the tables know what the rest of it costs.
        let (layout, mut spent) = (self.fixed.layout, 0);
        loop {
            match goal.view.cost(from, layout) {
                NO_ROUTE => return None,
                FAR => {
                    let (next, price) = layout.follow(from, goal.view.link(from));
                    (from, spent) = (next, spent + price);
                }
                rest => return Some(spent + u32::from(rest)),
            }
        }
    }

    /// Along the route to another cell, if it could stop there, so many inches pay for all of it, and
    /// it is clear of contact.
    #[inline(always)]
    pub fn route_to(&self, id: Id, cell: Cell, inches: u8) -> Option<Route> {
        if !self.can_land(cell) && !self.is_exit_for(id, cell) {
            return None;
        }
        let goal = Goal {
            cell,
            view: self.positions.view(cell),
        };
        let from = self.positions.cell(id);
        let cost = self.route_cost(id, from, goal)?;
        if cost == 0 || cost > half_inches(inches.into()) {
            return None;
        }
        // No step is shorter than the half inches that it costs.
        if !self.enemy_may_be_under(d2_at(cost.div_ceil(2) + 1)) {
            return Some(Route {
                to: cell,
                way: Way::Towards(cell),
            });
        }
        let (route, _) = self.head_for(id, goal, inches.into());
        route.filter(|route| route.to == cell)
    }

    /// Follows the route to a goal, which must have one, for as far as so many inches pay and short
    /// of any contact. Gives the move to the last cell at which it could stop, if there is any, and
    /// whether that is all that the inches allow.
    pub fn head_for(&self, id: Id, goal: Goal<'_>, inches: u32) -> (Option<Route>, bool) {
        let (figure, mut cell) = (&self.figures[id], self.positions.cell(id));
        let (enemy, flies) = (!figure.side, figure.profile.flies);
        let mut flight = flies.then(|| self.flight(cell, goal.cell));
        let may_meet = self.enemy_may_be_under(d2_at(inches + 2));
        let way = Way::Towards(goal.cell);
        let mut stop = None;
        let mut is_at_stop = true;
        let mut spent = 0;
        while cell != goal.cell {
            (cell, spent) = flight.as_mut().and_then(Iterator::next).unwrap_or_else(|| {
                let (next, price) = self.fixed.layout.follow(cell, goal.view.link(cell));
                (next, spent + price)
            });
            if spent > half_inches(inches) {
                break;
            }
            let contact = may_meet && self.positions.in_contact(cell, enemy);
            if contact && !flies {
                return (stop, false);
            }
            is_at_stop = !contact && (self.can_land(cell) || self.is_exit_for(id, cell));
            if is_at_stop {
                stop = Some(Route { to: cell, way });
            }
        }
        (stop, is_at_stop)
    }
}
