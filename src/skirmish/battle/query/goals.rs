//! Places to make for other than the nearest enemy: exits, markers, cover, a mission's target.

use super::routes::{flight_cost, half_inches};
use crate::side::Side;
use crate::skirmish::battle::{Battlefield, Mode};
use crate::skirmish::event::Id;
use crate::skirmish::mission::Mission;
use crate::skirmish::table::{Cell, FAR, Layout, NO_ROUTE, View, d2_at};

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

    /// Lays the path along the route to a goal, which must have one, for as far as so many inches
    /// pay and short of any contact. Gives the steps to the last cell at which it could stop, and
    /// whether that is all that the inches allow.
    pub fn head_for(&mut self, id: Id, goal: Goal<'_>, inches: u32) -> (usize, bool) {
        let (figure, mut cell) = (&self.figures[id], self.positions.cell(id));
        let (enemy, flies) = (!figure.side, figure.profile.flies);
        let mut flight = self.flight(cell, goal.cell);
        let (mut steps, mut stop, mut spent) = (0, 0, 0);
        while cell != goal.cell {
            (cell, spent) = flight.next().filter(|_| flies).unwrap_or_else(|| {
                let (next, price) = self.fixed.layout.follow(cell, goal.view.link(cell));
                (next, spent + price)
            });
            if spent > half_inches(inches) {
                break;
            }
            let contact = self.enemy_may_be_under(d2_at(inches + 2))
                && self.positions.in_contact(cell, enemy);
            if contact && !flies {
                return (stop, false);
            }
            steps += 1;
            self.path.set(steps, cell);
            if !contact && (self.can_land(cell) || self.is_exit_for(id, cell)) {
                stop = steps;
            }
        }
        (stop, stop == steps)
    }
}
