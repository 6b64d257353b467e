//! The cells around a figure, for moves that leave its route.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::half_inches;
use crate::skirmish::battle::action::{Route, Way};
use crate::skirmish::battle::{Battlefield, Mode};
use crate::skirmish::event::Id;
use crate::skirmish::table::{Cell, NEIGHBOURS, step_length};

/// More half inches than any run has.
const UNSEEN: u8 = u8::MAX;

/// Dijkstra's algorithm over the cells around one figure.
#[derive(Clone, Debug)]
pub struct CellSearch {
    /// For each cell, the least cost found, and which of [`NEIGHBOURS`] is the step into it.
    best: Vec<(u8, u8)>,
    offered: Vec<Cell>,
    open: BinaryHeap<Reverse<Offer>>,
    /// The last cell given. Most searches end there, so its neighbours wait until more are wanted.
    last: Option<(Cell, u32)>,
    mover: Id,
    budget: u32,
    shuffle: u64,
}

/// Orders cells by cost and then at random. It is one integer, which a heap sorts without branching.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Offer(u64);

impl Offer {
    const NUMBER_BITS: u32 = 24;
    const COST_SHIFT: u32 = Self::NUMBER_BITS + u32::BITS;

    /// `number` is the cell's place among those offered.
    fn new(cost: u8, lot: u32, number: usize) -> Self {
        let order = u64::from(cost) << Self::COST_SHIFT | u64::from(lot) << Self::NUMBER_BITS;
        Self(order | number as u64)
    }

    fn cost(self) -> u32 {
        (self.0 >> Self::COST_SHIFT) as u32
    }

    fn number(self) -> usize {
        (self.0 % (1 << Self::NUMBER_BITS)) as usize
    }
}

impl CellSearch {
    pub fn new(area: usize) -> Self {
        Self {
            best: vec![(UNSEEN, 0); area],
            offered: Vec::new(),
            open: BinaryHeap::new(),
            last: None,
            mover: 0,
            budget: 0,
            shuffle: 0,
        }
    }

    #[inline(always)]
    fn offer(&mut self, cell: Cell, cost: u32, step: usize) {
        let best = &mut self.best[cell.offset()];
        if cost <= self.budget && cost < best.0.into() {
            *best = (cost as u8, step as u8);
            let lot = crate::dice::mix(self.shuffle ^ cell.offset() as u64) as u32;
            let offer = Offer::new(cost as u8, lot, self.offered.len());
            self.open.push(Reverse(offer));
            self.offered.push(cell);
        }
    }
}

impl<M: Mode> Battlefield<'_, M> {
    /// Starts listing the cells within `inches` of a figure, for [`Self::next_stop`]. `shuffle`
    /// orders those of equal cost.
    pub fn start_search(&mut self, id: Id, inches: u32, shuffle: u64) {
        let search = &mut self.search;
        search
            .offered
            .drain(..)
            .for_each(|cell| search.best[cell.offset()].0 = UNSEEN);
        search.open.clear();
        search.last = None;
        search.mover = id;
        search.budget = half_inches(inches);
        search.shuffle = shuffle;
        search.offer(self.positions.cell(id), 0, 0);
    }

    /// The next cheapest other cell in which the figure could stop, by a path clear of contact.
    pub fn next_stop(&mut self) -> Option<Cell> {
        let id = self.search.mover;
        let (enemy, flies) = (!self.figures[id].side, self.figures[id].profile.flies);
        loop {
            if let Some((cell, cost)) = self.search.last.take() {
                for (step, way) in self.steps_from(cell, flies).into_iter().enumerate() {
                    if let Some((next, price)) = way {
                        self.search.offer(next, cost + price, step);
                    }
                }
            }
            let Reverse(offer) = self.search.open.pop()?;
            let (cost, cell) = (offer.cost(), self.search.offered[offer.number()]);
            if cost > self.search.best[cell.offset()].0.into() {
                continue;
            }
            let clear = cost == 0 || !self.positions.in_contact(cell, enemy);
            self.search.last = (clear || flies).then_some((cell, cost));
            if clear && cost > 0 && self.can_land(cell) {
                return Some(cell);
            }
        }
    }

    /// The neighbours that can be stepped or flown to, with their prices.
    #[inline(always)]
    pub fn steps_from(&self, cell: Cell, flies: bool) -> [Option<(Cell, u32)>; NEIGHBOURS.len()] {
        let layout = self.fixed.layout;
        if !flies {
            return layout.steps_from(cell);
        }
        NEIGHBOURS.map(|step| {
            let to = Some(cell.pos() + step).filter(|&to| layout.map().contains(to))?;
            Some((layout.cell(to), step_length(step).into()))
        })
    }

    /// To a cell that the last search reached.
    pub fn route_round(&self, to: Cell) -> Route {
        let way = Way::Round(self.search.shuffle);
        Route { to, way }
    }

    /// Lays the path that a search with this `shuffle` finds to a cell, and says how many steps it has.
    pub(super) fn lay_path_round(&mut self, id: Id, to: Cell, shuffle: u64) -> usize {
        self.start_search(id, u32::from(UNSEEN / 2), shuffle);
        while self.next_stop().is_some_and(|cell| cell != to) {}
        let (best, layout) = (&self.search.best, self.fixed.layout);
        let before = |cell: &Cell| {
            let (cost, step) = best[cell.offset()];
            (cost > 0).then(|| layout.cell(cell.pos() - NEIGHBOURS[usize::from(step)]))
        };
        let back = std::iter::successors(Some(to), before);
        let steps = back.clone().count() - 1;
        (back.zip((1..=steps).rev())).for_each(|(cell, steps)| self.path.set(steps, cell));
        steps
    }
}
