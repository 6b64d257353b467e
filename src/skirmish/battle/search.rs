//! Moves that leave the route: getting round a corner, and falling back.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::Battle;
use super::crowd::Stand;
use super::movement::{Pace, Path, half_inches};
use crate::skirmish::event::{Event, Gait, Id, Sink};
use crate::skirmish::table::{Cell, NEIGHBOURS, step_length};

const UNSEEN: u32 = u32::MAX;
/// Divides evenly among any number of neighbours.
const ANY_SHARE: usize = 840;

/// Dijkstra's algorithm over the cells around one figure.
#[derive(Clone, Debug)]
pub(super) struct Search {
    /// For each cell, the least cost found and the cell before it.
    best: Vec<(u32, Cell)>,
    seen: Vec<Cell>,
    /// By cost, then in a random order.
    open: BinaryHeap<Reverse<(u32, u32, Cell)>>,
    mover: Id,
    budget: u32,
    shuffle: u64,
}

impl Search {
    pub fn new(area: usize) -> Self {
        Self {
            best: vec![(UNSEEN, Cell::default()); area],
            seen: Vec::with_capacity(area),
            // A cell is queued again only on a cheaper way in, and steps have four prices.
            open: BinaryHeap::with_capacity(4 * area),
            mover: 0,
            budget: 0,
            shuffle: 0,
        }
    }

    fn offer(&mut self, cell: Cell, cost: u32, before: Cell) {
        let best = &mut self.best[cell.offset()];
        if cost <= self.budget && cost < best.0 {
            if best.0 == UNSEEN {
                self.seen.push(cell);
            }
            *best = (cost, before);
            let place = crate::dice::mix(self.shuffle ^ cell.offset() as u64) as u32;
            self.open.push(Reverse((cost, place, cell)));
        }
    }

    /// Lays the way to a cell that the search has reached, and says how many steps it has.
    pub fn lay_path(&self, to: Cell, path: &mut Path) -> usize {
        let back = std::iter::successors(Some(to), |cell| Some(self.best[cell.offset()].1));
        let back = back.take_while(|cell| self.best[cell.offset()].0 > 0);
        let steps = back.clone().count();
        back.zip((1..=steps).rev())
            .for_each(|(cell, steps)| path.set(steps, cell));
        steps
    }
}

impl<S: Sink> Battle<'_, S> {
    /// Starts listing the cells within `inches` of a figure, for [`Self::next_stop`].
    pub(super) fn start_search(&mut self, id: Id, inches: u32) {
        let search = &mut self.search;
        search
            .seen
            .drain(..)
            .for_each(|cell| search.best[cell.offset()].0 = UNSEEN);
        search.open.clear();
        (search.mover, search.budget) = (id, half_inches(inches));
        search.shuffle = self.figures[id].dice.movement.bits();
        search.offer(self.crowd.cell(id), 0, Cell::default());
    }

    /// The next cheapest other cell in which the figure could stop, by a path clear of contact.
    pub(super) fn next_stop(&mut self) -> Option<Cell> {
        let id = self.search.mover;
        let (enemy, flies) = (!self.figures[id].side, self.figures[id].profile.flies);
        while let Some(Reverse((cost, _, cell))) = self.search.open.pop() {
            if cost > self.search.best[cell.offset()].0 {
                continue;
            }
            let clear = cost == 0 || !self.crowd.in_contact(cell, enemy);
            if clear || flies {
                for (next, price) in self.steps_from(cell, flies) {
                    self.search.offer(next, cost + price, cell);
                }
            }
            if clear && cost > 0 && self.can_land(cell) {
                return Some(cell);
            }
        }
        None
    }

    /// The neighbours that can be stepped or flown to, with their prices.
    fn steps_from(
        &self,
        cell: Cell,
        flies: bool,
    ) -> impl Iterator<Item = (Cell, u32)> + Clone + use<S> {
        let mut steps = self.layout.steps_from(cell);
        if flies {
            steps = NEIGHBOURS.map(|step| {
                let to = cell.pos() + step;
                self.layout
                    .map()
                    .contains(to)
                    .then(|| (self.layout.cell(to), step_length(step).into()))
            });
        }
        steps.into_iter().flatten()
    }

    /// For a figure whose stretch has no free cell: runs to the cheapest other cell with a clear
    /// shot at its quarry, or else steps aside.
    #[inline(never)]
    pub(super) fn get_round(&mut self, id: Id, quarry: &Stand<'_>, pace: Pace) {
        self.crowd.lift(id);
        self.start_search(id, pace.run);
        let mut found = self.next_stop();
        while found.is_some_and(|cell| {
            !quarry.view.link(cell).in_sight() || self.crowd.blocks(cell, quarry.cell)
        }) {
            found = self.next_stop();
        }
        self.crowd.put_back(id, self.figures[id].side);
        if let Some(cell) = found {
            self.travel_to(id, Gait::GetRound, cell);
        } else if let Some(cell) = self.random_neighbour(id, pace) {
            self.path.set(1, cell);
            self.travel(id, Gait::GetRound, 1);
        } else {
            self.sink.record(Event::Idle { figure: id });
        }
    }

    /// One that is free, out of contact and within its run.
    fn random_neighbour(&mut self, id: Id, pace: Pace) -> Option<Cell> {
        let (enemy, pick) = (
            !self.figures[id].side,
            self.figures[id].dice.movement.below(ANY_SHARE),
        );
        let steps = self.steps_from(self.crowd.cell(id), self.figures[id].profile.flies);
        let mut open = steps.filter(|&(cell, price)| {
            price <= half_inches(pace.run)
                && self.can_land(cell)
                && !self.crowd.in_contact(cell, enemy)
        });
        open.nth(pick.checked_rem(open.clone().count())?)
            .map(|(cell, _)| cell)
    }

    /// Moves to a cell of the last search.
    pub(super) fn travel_to(&mut self, id: Id, gait: Gait, cell: Cell) {
        let steps = self.search.lay_path(cell, &mut self.path);
        self.travel(id, gait, steps);
    }
}
