//! Routes, and moving along them.

use super::Battle;
use super::crowd::Stand;
use super::ranking::Rank;
use crate::skirmish::event::{Event, Gait, Id, Sink};
use crate::skirmish::rolls::Roll;
use crate::skirmish::setup::MAX_BONUS;
use crate::skirmish::table::{Cell, Link, Pos, Terrain, step_length};

/// More steps than any run has, and few enough for a bit each.
pub(super) const MAX_STEPS: usize = 64;
const _: () = assert!(2 * (6 + MAX_BONUS as usize) < MAX_STEPS);

/// From a cell in contact with a figure, the route to it costs at most this many half inches:
/// two straight steps through rough ground, round a corner.
pub(super) const CONTACT_COST: u16 = 8;

/// What the movement dice allow, in inches.
#[derive(Clone, Copy, Debug)]
pub(super) struct Pace {
    pub walk: u8,
    pub run: u8,
    /// The die for charging at a disadvantage, which comes from the same draw.
    pub nerve: u8,
}

pub(super) fn half_inches(inches: u8) -> u16 {
    2 * u16::from(inches)
}

/// The cells that a figure enters, in order.
#[derive(Clone, Debug)]
pub(super) struct Path {
    cells: [Cell; MAX_STEPS],
    len: usize,
}

impl Path {
    #[inline]
    pub fn new() -> Self {
        Self {
            cells: [Cell::default(); MAX_STEPS],
            len: 0,
        }
    }

    #[inline]
    pub fn push(&mut self, cell: Cell) {
        self.cells[self.len] = cell;
        self.len += 1;
    }

    #[inline]
    pub fn cells(&self) -> &[Cell] {
        &self.cells[..self.len]
    }

    pub fn reverse(&mut self) {
        self.cells[..self.len].reverse();
    }
}

/// The part of the route to its quarry that a figure's run can pay for. In the masks, bit n is
/// the cell after n steps.
#[derive(Clone, Debug)]
pub(super) struct Stretch {
    path: Path,
    walkable: u64,
    free: u64,
    sheltered: u64,
}

impl Stretch {
    #[inline]
    fn push(&mut self, cell: Cell, walkable: bool, free: bool, sheltered: bool) {
        self.path.push(cell);
        self.walkable |= u64::from(walkable) << self.path.len;
        self.free |= u64::from(free) << self.path.len;
        self.sheltered |= u64::from(sheltered) << self.path.len;
    }

    #[inline]
    pub fn path(&self, steps: usize) -> &[Cell] {
        &self.path.cells[..steps]
    }

    #[inline]
    pub fn cell(&self, steps: usize) -> Cell {
        self.path.cells[steps - 1]
    }

    /// The free cells within a walk: the sheltered ones first, and the farthest first.
    #[inline]
    pub fn walking_stops(&self) -> impl Iterator<Item = usize> + use<> {
        let stops = self.walkable & self.free;
        let mut left =
            u128::from(stops & self.sheltered) << 64 | u128::from(stops & !self.sheltered);
        std::iter::from_fn(move || {
            let bit = left.checked_ilog2()?;
            left ^= 1 << bit;
            Some(bit as usize % 64)
        })
    }

    /// The farthest free sheltered cell past half way, or else the farthest free cell.
    #[inline]
    pub fn running_stop(&self) -> Option<usize> {
        let sheltered = self.free & self.sheltered & (u64::MAX << (self.path.len / 2 + 1));
        let stops = std::hint::select_unpredictable(sheltered != 0, sheltered, self.free);
        stops.checked_ilog2().map(|steps| steps as usize)
    }
}

/// The cost of a jump pack's route, for which every cell is open.
pub(super) fn flight_cost(from: Cell, to: Cell) -> u16 {
    let offset = to.pos() - from.pos();
    let (x, y) = (offset.x.unsigned_abs(), offset.y.unsigned_abs());
    2 * x.max(y) + x.min(y)
}

impl<'a, S: Sink> Battle<'a, S> {
    #[inline]
    pub(super) fn roll_movement(&mut self, id: Id) -> Pace {
        let twice = self.all_out(id);
        let figure = &mut self.figures[id];
        let [first, second, nerve] = figure.dice.movement.d6s();
        let mut rolls = [first, second].map(Roll::plain);
        if figure.troubles.leg_wound || twice {
            rolls = rolls.map(|roll| {
                let [a, b, c] = figure.dice.movement.d6s();
                Roll::new([roll.die, a, b, c], figure.troubles.leg_wound, twice)
            });
        }
        let walk = figure.profile.walk(rolls[0].die);
        let run = walk + figure.profile.walk(rolls[1].die);
        self.sink.record(Event::MoveDice {
            figure: id,
            rolls,
            bonus: figure.profile.pace,
            walk,
            run,
        });
        Pace { walk, run, nerve }
    }

    /// The enemy with the cheapest route, unless the figure cannot move or there is none.
    #[inline]
    pub(super) fn quarry(&self, id: Id) -> Option<Stand<'a>> {
        let (figure, from) = (&self.figures[id], self.crowd.cell(id));
        let enemies = self.crowd.standing(!figure.side).iter();
        let best = if figure.profile.fixed {
            return None;
        } else if figure.profile.flies {
            enemies
                .map(|enemy| Rank::new(flight_cost(from, enemy.cell), enemy.tag))
                .min()?
        } else {
            let best = enemies
                .clone()
                .map(|enemy| Rank::new(enemy.view.link(from).cost(), enemy.tag))
                .min()?;
            match best.score() {
                Link::NO_ROUTE => return None,
                Link::FAR => enemies
                    .map(|enemy| Rank::new(self.long_route_cost(from, enemy), enemy.tag))
                    .min()?,
                _ => best,
            }
        };
        Some(self.crowd.stand(best.id()))
    }

    /// Follows a route until the tables know what the rest of it costs.
    #[cold]
    fn long_route_cost(&self, mut from: Cell, to: &Stand<'_>) -> u16 {
        let mut spent = 0_u16;
        loop {
            let link = to.view.link(from);
            match link.cost() {
                Link::NO_ROUTE => return u16::MAX,
                Link::FAR => {
                    let (next, price) = self.layout.follow(from, link);
                    (from, spent) = (next, spent.saturating_add(price));
                }
                rest => return spent.saturating_add(rest),
            }
        }
    }

    #[inline]
    pub(super) fn stretch(&self, id: Id, quarry: &Stand<'_>, pace: Pace) -> Stretch {
        let (enemy, walk, run) = (
            !self.figures[id].side,
            half_inches(pace.walk),
            half_inches(pace.run),
        );
        let mut stretch = Stretch {
            path: Path::new(),
            walkable: 0,
            free: 0,
            sheltered: 0,
        };
        let (mut cell, mut spent) = (self.crowd.cell(id), 0);
        if self.figures[id].profile.flies {
            for (cell, spent) in self
                .flight(cell, quarry.cell)
                .take_while(|&(_, spent)| spent <= run)
            {
                let free = self.can_land(cell) && !self.crowd.in_contact(cell, enemy);
                stretch.push(
                    cell,
                    spent <= walk,
                    free,
                    quarry.view.link(cell).sheltered(),
                );
            }
            return stretch;
        }
        let mut link = quarry.view.link(cell);
        loop {
            let price;
            (cell, price) = self.layout.follow(cell, link);
            spent += price;
            link = quarry.view.link(cell);
            // No enemy has a cheaper route than the quarry, so only the end of it can meet one.
            if spent > run || (link.cost() <= CONTACT_COST && self.crowd.in_contact(cell, enemy)) {
                return stretch;
            }
            stretch.push(
                cell,
                spent <= walk,
                self.crowd.is_free(cell),
                link.sheltered(),
            );
        }
    }

    /// The cells of a jump pack's route, each with the cost so far.
    pub(super) fn flight(&self, from: Cell, to: Cell) -> impl Iterator<Item = (Cell, u16)> {
        let (mut at, mut spent) = (from.pos(), 0);
        std::iter::from_fn(move || {
            let left = to.pos() - at;
            let step = Pos::new(left.x.signum(), left.y.signum());
            (at, spent) = (at + step, spent + u16::from(step_length(step)));
            (step != Pos::default()).then(|| (self.layout.cell(at), spent))
        })
    }

    pub(super) fn can_land(&self, cell: Cell) -> bool {
        self.crowd.is_free(cell) && self.layout.terrain(cell) != Terrain::Solid
    }

    /// Moves a lifted figure and puts it down. Says whether it may go on with its activation,
    /// which a watcher's shot can prevent.
    #[inline]
    pub(super) fn travel(&mut self, id: Id, gait: Gait, path: &[Cell]) -> bool {
        self.state.clearance = 0;
        if self.state.watchers > 0 && Some(self.figures[id].side) != self.player_side {
            return self.travel_under_watch(id, gait, path);
        }
        self.carry_along(id, gait, path);
        self.crowd.put_down(id);
        true
    }

    #[inline]
    pub(super) fn carry_along(&mut self, id: Id, gait: Gait, path: &[Cell]) {
        if let Some(&end) = path.last() {
            self.crowd.carry(id, end);
            self.sink.record(Event::Move {
                figure: id,
                gait,
                path,
            });
        }
    }
}
