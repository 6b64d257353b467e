//! Moves that leave the route: getting round a corner, and falling back.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::Battle;
use super::crowd::Stand;
use super::movement::{Pace, Path, half_inches};
use crate::skirmish::event::{Event, Gait, Id, Sink};
use crate::skirmish::table::{Cell, NEIGHBOURS, step_length};

const UNSEEN: u16 = u16::MAX;

/// Dijkstra's algorithm over the cells around one figure.
#[derive(Clone, Debug)]
pub(super) struct Search {
    /// For each cell, the least cost found and the cell before it.
    best: Vec<(u16, Cell)>,
    seen: Vec<Cell>,
    /// By cost, then in a random order.
    open: BinaryHeap<Reverse<(u16, u32, Cell)>>,
    mover: Id,
    budget: u16,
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

    fn offer(&mut self, cell: Cell, cost: u16, before: Cell) {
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

    /// The way to a cell that the search has reached.
    pub fn path_to(&self, mut cell: Cell) -> Path {
        let mut path = Path::new();
        while let (1.., before) = self.best[cell.offset()] {
            path.push(cell);
            cell = before;
        }
        path.reverse();
        path
    }
}

impl<S: Sink> Battle<'_, S> {
    /// Starts listing the cells within `inches` of a figure, for [`Self::next_stop`].
    pub(super) fn start_search(&mut self, id: Id, inches: u8) {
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
    fn steps_from(&self, cell: Cell, flies: bool) -> impl Iterator<Item = (Cell, u16)> + use<S> {
        let (layout, from) = (self.layout, cell.pos());
        let steps = NEIGHBOURS.map(|step| {
            let price = if flies {
                layout
                    .map()
                    .contains(from + step)
                    .then(|| step_length(step))
            } else {
                layout.map().step_cost(from, from + step)
            };
            price.map(|price| (layout.cell(from + step), price.into()))
        });
        steps.into_iter().flatten()
    }

    /// For a lifted figure whose stretch has no free cell: runs to the cheapest other cell with a
    /// clear shot at its quarry, or else steps aside.
    #[inline(never)]
    pub(super) fn get_round(&mut self, id: Id, quarry: &Stand<'_>, pace: Pace) {
        self.start_search(id, pace.run);
        while let Some(cell) = self.next_stop() {
            if quarry.view.link(cell).in_sight() && !self.crowd.blocks(cell, quarry.cell) {
                self.travel(id, Gait::GetRound, self.search.path_to(cell).cells());
                return;
            }
        }
        let mut aside = Path::new();
        for (cell, price) in self.steps_from(self.crowd.cell(id), self.figures[id].profile.flies) {
            if price <= half_inches(pace.run)
                && self.can_land(cell)
                && !self.crowd.in_contact(cell, !self.figures[id].side)
            {
                aside.push(cell);
            }
        }
        if aside.cells().is_empty() {
            self.crowd.put_down(id);
            self.sink.record(Event::Idle { figure: id });
        } else {
            let choice = self.figures[id].dice.movement.below(aside.cells().len());
            self.travel(id, Gait::GetRound, &aside.cells()[choice..=choice]);
        }
    }
}
