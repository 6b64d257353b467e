//! Routes, and how far along one a figure gets.

use super::{Goal, Placed};
use crate::skirmish::battle::action::{Route, Way};
use crate::skirmish::battle::{Battlefield, Mode};
use crate::skirmish::event::Id;
use crate::skirmish::setup::MAX_BONUS;
use crate::skirmish::table::{
    CONTACT_COST, Cell, FAR, Layout, NEIGHBOURS, Pos, Terrain, View, Waypoint, d2_at, step_length,
};
use crate::skirmish::traits::Part;

/// More steps than any run has.
const MAX_STEPS: usize = 64;
const _: () = assert!(2 * (6 + MAX_BONUS as usize) < MAX_STEPS);

pub fn half_inches(inches: u32) -> u32 {
    2 * inches
}

/// The cell that a figure starts from, and those that it enters.
#[derive(Clone, Debug)]
pub struct Path([Waypoint; MAX_STEPS]);

impl Path {
    pub fn new() -> Self {
        Self([Waypoint::default(); MAX_STEPS])
    }

    /// The cell after so many steps, from 1.
    #[inline(always)]
    pub fn after(&self, steps: usize) -> Cell {
        self.0[steps % MAX_STEPS].cell()
    }

    #[inline(always)]
    pub fn set(&mut self, steps: usize, cell: Cell) {
        self.0[steps % MAX_STEPS] = Waypoint::new(cell, 0);
    }

    /// The cells entered after `taken` steps, up to `steps` in all.
    #[inline(always)]
    pub fn between(&self, taken: usize, steps: usize) -> &[Waypoint] {
        self.0.get(taken + 1..=steps).unwrap_or_default()
    }

    /// Follows a route for as long as so many half inches pay, or until `stops` at a cell, which is
    /// asked only of those that are close to its end. Gives the steps taken, and whether it stopped.
    #[inline(always)]
    fn follow(
        &mut self,
        layout: &Layout,
        from: Cell,
        to: View<'_>,
        budget: u32,
        stops: impl Fn(Cell) -> bool,
    ) -> (usize, bool) {
        let (mut at, mut steps) = (Waypoint::new(from, budget), 0);
        for place in &mut self.0 {
            *place = at;
            at = layout.pay_and_follow(at, to.link(at.cell()), true);
            if at.is_overspent() {
                break;
            }
            steps += 1;
        }
        at = self.0[steps % MAX_STEPS];
        // From the first close cell on, all are close.
        while to.link(at.cell()).close() {
            if steps > 0 && stops(at.cell()) {
                return (steps, true);
            }
            at = layout.pay_and_follow(at, to.link(at.cell()), false);
            if at.is_overspent() {
                break;
            }
            steps += 1;
            self.0[steps % MAX_STEPS] = at;
        }
        (steps, false)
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
        let cheapest = if figure.profile.flies {
            None
        } else {
            self.positions.cheapest(!figure.side, from)
        };
        let quarry = match cheapest {
            Some(rank) if rank.score() < FAR.into() => self.positions.ranked(rank).id,
            _ => self.quarry_beyond_the_tables(id)?,
        };
        Some(self.positions.placed(quarry))
    }

    #[inline(never)]
    fn quarry_beyond_the_tables(&self, id: Id) -> Option<Id> {
        let from = self.positions.cell(id);
        let cost = |&Placed { cell, view, .. }: &Placed<'a>| {
            self.route_cost(id, from, Goal { cell, view })
        };
        let (_, quarry) = self.positions.least(!self.figures[id].side, cost)?;
        Some(quarry.id)
    }

    /// Lays the path along as much of the route to its quarry as so many inches pay for, short of
    /// contact, and says how many steps that has. A jump pack's is not cut by contact.
    #[inline(always)]
    pub fn stretch(&mut self, id: Id, quarry: Placed<'_>, inches: u32) -> usize {
        let (figure, from) = (&self.figures[id], self.positions.cell(id));
        if figure.profile.flies {
            return self.lay_flight(from, quarry.cell, half_inches(inches));
        }
        let (enemy, positions) = (!figure.side, &self.positions);
        positions.fetch_route(from, &quarry, enemy);
        // No enemy has a cheaper route than the quarry, so only the end of it can meet one.
        let meets = |cell| positions.in_contact_for::<1>(cell, enemy) || cell == quarry.cell;
        let (steps, met) = (self.path).follow(
            self.fixed.layout,
            from,
            quarry.view,
            half_inches(inches),
            meets,
        );
        steps - usize::from(met)
    }

    /// So many steps of the path, from 1, which was laid towards `goal`.
    #[inline(always)]
    pub fn route_towards(&self, goal: Cell, steps: usize) -> Route {
        Route {
            to: self.path.after(steps),
            way: Way::Towards(goal),
        }
    }

    /// The route of a figure that stays where it is.
    #[inline(always)]
    pub fn no_route(&self, id: Id) -> Route {
        Route {
            to: self.positions.cell(id),
            way: Way::Step,
        }
    }

    /// Lays the path along a route, and says how many steps it has.
    pub fn lay_path(&mut self, id: Id, Route { to, way }: Route) -> usize {
        let from = self.positions.cell(id);
        let goal = match way {
            _ if to == from => return 0,
            Way::Round(shuffle) => return self.lay_path_round(id, to, shuffle),
            Way::Step => {
                self.path.set(1, to);
                return 1;
            }
            Way::Towards(goal) => goal,
        };
        let mut flight = (self.figures[id].profile.flies).then(|| self.flight(from, goal));
        let view = self.positions.view(goal);
        let mut cell = from;
        let mut steps = 0;
        while cell != to {
            (cell, _) = match flight.as_mut().and_then(Iterator::next) {
                Some(next) => next,
                None => self.fixed.layout.follow(cell, view.link(cell)),
            };
            steps += 1;
            self.path.set(steps, cell);
        }
        steps
    }

    /// Whether a figure could end its stretch in this cell of it.
    #[inline(always)]
    pub fn can_stop(&self, id: Id, cell: Cell) -> bool {
        self.positions.is_free(cell)
            && (!self.figures[id].profile.flies || self.can_land_clear(id, cell))
    }

    #[inline(never)]
    fn can_land_clear(&self, id: Id, cell: Cell) -> bool {
        self.can_land(cell) && !self.positions.in_contact(cell, !self.figures[id].side)
    }

    #[inline(never)]
    fn lay_flight(&mut self, from: Cell, to: Cell, budget: u32) -> usize {
        let flight = self
            .flight(from, to)
            .take_while(|&(_, spent)| spent <= budget);
        (flight.zip(1..))
            .map(|((cell, _), steps)| self.path.set(steps, cell))
            .count()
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

    /// Whether a run on dice that total 7 would bring a figure into contact with `enemy`.
    pub fn threatens(&mut self, id: Id, enemy: Id) -> bool {
        let run = self.average_run(id, Part::Charger);
        !self.figures[id].profile.fixed
            && self.is_standing(enemy)
            && self.d2(id, enemy) < d2_at(run + 1)
            && self.reach(id, self.positions.placed(enemy), run).is_some()
    }

    /// The route, if there is one, by which a run of so many inches brings a figure into contact
    /// with `enemy`.
    #[inline(always)]
    pub fn reach(&mut self, id: Id, enemy: Placed<'_>, run: u32) -> Option<Route> {
        let (figure, from, run) = (&self.figures[id], self.positions.cell(id), half_inches(run));
        let (enemies, layout) = (!figure.side, self.fixed.layout);
        self.positions.fetch_route(from, &enemy, enemies);
        if enemy.touches(from) {
            return Some(self.no_route(id));
        }
        if figure.profile.flies {
            return self.flying_reach(from, enemy.id, run);
        }
        if u32::from(enemy.view.cost(from, layout)) > run + u32::from(CONTACT_COST) {
            return None;
        }
        let (steps, arrives) = self
            .path
            .follow(layout, from, enemy.view, run, |cell| enemy.touches(cell));
        let is_open = |step: &Waypoint| !self.positions.is_held_by(step.cell(), enemies);
        (arrives
            && self.positions.is_free(self.path.after(steps))
            && self.path.between(0, steps).iter().all(is_open))
        .then(|| self.route_towards(enemy.cell, steps))
    }

    /// A jump pack takes the cheapest free cell in contact. `run` is in half inches.
    #[inline(never)]
    fn flying_reach(&self, from: Cell, enemy: Id, run: u32) -> Option<Route> {
        let (enemy, layout) = (self.positions.placed(enemy), self.fixed.layout);
        let around = NEIGHBOURS.into_iter().map(|step| enemy.cell.pos() + step);
        let landing = around
            .filter(|&at| layout.map().contains(at))
            .map(|at| layout.cell(at))
            .filter(|&to| flight_cost(from, to) <= run && self.can_land(to) && enemy.touches(to))
            .min_by_key(|&to| flight_cost(from, to))?;
        Some(Route {
            to: landing,
            way: Way::Towards(landing),
        })
    }
}
