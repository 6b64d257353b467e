//! Routes, and how far along one a figure gets.

use super::{Goal, Placed};
use crate::skirmish::battle::{Battlefield, Mode};
use crate::skirmish::event::Id;
use crate::skirmish::setup::MAX_BONUS;
use crate::skirmish::table::{
    CONTACT_COST, Cell, FAR, Layout, NEIGHBOURS, Pos, Terrain, View, step_length,
};

/// More steps than any run has, and few enough for a bit each.
pub const MAX_STEPS: usize = 64;
const _: () = assert!(2 * (6 + MAX_BONUS as usize) < MAX_STEPS);

pub fn half_inches(inches: u32) -> u32 {
    2 * inches
}

/// The cells that a figure enters, in order.
#[derive(Clone, Debug)]
pub struct Path([Cell; MAX_STEPS]);

impl Path {
    pub fn new() -> Self {
        Self([Cell::default(); MAX_STEPS])
    }

    /// The cell after so many steps, from 1.
    #[inline]
    pub fn after(&self, steps: usize) -> Cell {
        self.0[steps % MAX_STEPS]
    }

    #[inline]
    pub fn set(&mut self, steps: usize, cell: Cell) {
        self.0[steps % MAX_STEPS] = cell;
    }

    /// The cells entered after `taken` steps, up to `steps` in all.
    #[inline]
    pub fn between(&self, taken: usize, steps: usize) -> &[Cell] {
        &self.0[taken + 1..=steps]
    }
}

/// The part of the route to its quarry that a figure can pay for. Its cells are in the battle's
/// path, and bit n of a mask is the nth cell back from the farthest.
#[derive(Clone, Copy, Debug, Default)]
pub struct Stretch {
    pub steps: usize,
    sheltered: u64,
    /// Where it could not stop even if the cell were free.
    barred: u64,
}

impl Stretch {
    #[inline(always)]
    fn push(&mut self, sheltered: bool) {
        self.steps += 1;
        self.sheltered = self.sheltered << 1 | u64::from(sheltered);
    }

    #[inline(always)]
    fn without_last(self) -> Self {
        Self {
            steps: self.steps - 1,
            sheltered: self.sheltered >> 1,
            barred: self.barred >> 1,
        }
    }

    /// The steps to each place to stop: the sheltered ones past step `past`, farthest first, and
    /// then the others likewise.
    #[inline(always)]
    pub fn stops_from(self, past: usize) -> impl Iterator<Item = usize> {
        let last = |count: usize| (1 << count) - 1;
        let stops = last(self.steps) & !self.barred;
        let mut preferred = stops & self.sheltered & last(self.steps - past);
        let mut others = stops & !preferred;
        std::iter::from_fn(move || {
            (preferred, others) =
                std::hint::select_unpredictable(preferred == 0, (others, 0), (preferred, others));
            let back = std::num::NonZeroU64::new(preferred)?.trailing_zeros();
            preferred &= preferred - 1;
            Some(self.steps - back as usize)
        })
    }
}

/// Goes along a route for as long as it can pay.
struct Walker {
    cell: Cell,
    /// In half inches.
    left: u32,
    stretch: Stretch,
}

impl Walker {
    fn new(cell: Cell, left: u32) -> Self {
        Self {
            cell,
            left,
            stretch: Stretch::default(),
        }
    }

    /// Says whether it has only paused, in a cell that is close to the route's end. It is out of
    /// line so that the loop has the registers to itself.
    #[inline(never)]
    fn walk(&mut self, layout: &Layout, to: View<'_>, path: &mut Path) -> bool {
        let mut link = to.link(self.cell);
        let (mut cell, mut left, mut stretch) = (self.cell, self.left, self.stretch);
        let paused = loop {
            let (next, price) = layout.follow(cell, link);
            let Some(rest) = left.checked_sub(price) else {
                break false;
            };
            (cell, left, link) = (next, rest, to.link(next));
            stretch.push(link.sheltered());
            path.set(stretch.steps, cell);
            if link.close() {
                break true;
            }
        };
        *self = Self {
            cell,
            left,
            stretch,
        };
        paused
    }
}

/// The cost of a jump pack's route, for which every cell is open.
pub fn flight_cost(from: Cell, to: Cell) -> u32 {
    let offset = to.pos() - from.pos();
    let (x, y) = (offset.x.unsigned_abs(), offset.y.unsigned_abs());
    u32::from(2 * x.max(y) + x.min(y))
}

impl<'a, M: Mode> Battlefield<'a, M> {
    /// The enemy with the cheapest route, unless the figure cannot move or there is none.
    #[inline(always)]
    pub fn quarry(&self, id: Id) -> Option<Placed<'a>> {
        let (figure, from) = (&self.figures[id], self.positions.cell(id));
        if figure.profile.fixed {
            return None;
        }
        if !figure.profile.flies {
            let cheapest = self.positions.cheapest(!figure.side, from)?;
            if cheapest.score() < FAR.into() {
                return Some(self.positions.ranked(cheapest));
            }
        }
        self.quarry_beyond_the_tables(id)
    }

    #[inline(never)]
    fn quarry_beyond_the_tables(&self, id: Id) -> Option<Placed<'a>> {
        let from = self.positions.cell(id);
        let cost = |&Placed { cell, view, .. }: &Placed<'a>| {
            self.route_cost(id, from, Goal { cell, view })
        };
        let (_, quarry) = self.positions.least(!self.figures[id].side, cost)?;
        Some(quarry)
    }

    /// Lays the path along the stretch that so many inches pay for.
    #[inline(always)]
    pub fn stretch(&mut self, id: Id, quarry: &Placed<'_>, inches: u32) -> Stretch {
        let (figure, budget) = (&self.figures[id], half_inches(inches));
        if figure.profile.flies {
            return self.flying_stretch(id, *quarry, budget);
        }
        let (enemy, mut at) = (!figure.side, Walker::new(self.positions.cell(id), budget));
        self.positions.fetch_route(at.cell, quarry, enemy);
        // No enemy has a cheaper route than the quarry, so only the end of it can meet one.
        while at.walk(self.fixed.layout, quarry.view, &mut self.path) {
            if quarry.touches(at.cell) || self.positions.in_contact(at.cell, enemy) {
                return at.stretch.without_last();
            }
        }
        at.stretch
    }

    /// A jump pack's stretch is not cut, but it cannot stop on a solid or in contact.
    #[inline(never)]
    fn flying_stretch(&mut self, id: Id, quarry: Placed<'_>, budget: u32) -> Stretch {
        let mut stretch = Stretch::default();
        let flight = self.flight(self.positions.cell(id), quarry.cell);
        for (cell, _) in flight.take_while(|&(_, spent)| spent <= budget) {
            let barred =
                !self.can_land(cell) || self.positions.in_contact(cell, !self.figures[id].side);
            stretch.push(quarry.view.link(cell).sheltered());
            stretch.barred = stretch.barred << 1 | u64::from(barred);
            self.path.set(stretch.steps, cell);
        }
        stretch
    }

    /// The cells of a jump pack's route, each with the cost so far.
    pub fn flight(&self, from: Cell, to: Cell) -> impl Iterator<Item = (Cell, u32)> + use<'a, M> {
        let (layout, mut at, mut spent) = (self.fixed.layout, from.pos(), 0);
        std::iter::from_fn(move || {
            let left = to.pos() - at;
            let step = Pos::new(left.x.signum(), left.y.signum());
            (at, spent) = (at + step, spent + u32::from(step_length(step)));
            (step != Pos::default()).then(|| (layout.cell(at), spent))
        })
    }

    pub fn can_land(&self, cell: Cell) -> bool {
        self.positions.is_free(cell) && self.fixed.layout.terrain(cell) != Terrain::Solid
    }

    /// If a run of so many inches brings a figure into contact with `enemy`, lays the path there
    /// and says how many steps it has.
    #[inline(always)]
    pub fn reach(&mut self, id: Id, enemy: &Placed<'_>, run: u32) -> Option<usize> {
        let (figure, run) = (&self.figures[id], half_inches(run));
        let (mut cell, mut steps, mut spent) = (self.positions.cell(id), 0, 0);
        // All the reads start before any is waited for.
        let (mut link, cost) = (
            enemy.view.link(cell),
            enemy.view.cost(cell, self.fixed.layout),
        );
        self.positions.fetch_route(cell, enemy, !figure.side);
        if enemy.touches(cell) {
            return Some(0);
        }
        if figure.profile.flies {
            return self.flying_reach(id, enemy, run);
        }
        if u32::from(cost) > run + u32::from(CONTACT_COST) {
            return None;
        }
        loop {
            let price;
            (cell, price) = self.fixed.layout.follow(cell, link);
            spent += price;
            if spent > run || self.positions.holder(cell) == Some(!figure.side) {
                return None;
            }
            steps += 1;
            self.path.set(steps, cell);
            link = enemy.view.link(cell);
            if link.close() && enemy.touches(cell) {
                return self.positions.is_free(cell).then_some(steps);
            }
        }
    }

    /// A jump pack takes the cheapest free cell in contact. `run` is in half inches.
    #[inline(never)]
    fn flying_reach(&mut self, id: Id, enemy: &Placed<'_>, run: u32) -> Option<usize> {
        let from = self.positions.cell(id);
        let around = NEIGHBOURS.into_iter().map(|step| enemy.cell.pos() + step);
        let landing = around
            .filter(|&at| self.fixed.layout.map().contains(at))
            .map(|at| self.fixed.layout.cell(at))
            .filter(|&to| flight_cost(from, to) <= run && self.can_land(to) && enemy.touches(to))
            .min_by_key(|&to| flight_cost(from, to))?;
        let cells = self.flight(from, landing).zip(1..);
        Some(
            cells
                .map(|((cell, _), steps)| self.path.set(steps, cell))
                .count(),
        )
    }
}
