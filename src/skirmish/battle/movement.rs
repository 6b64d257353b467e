//! Routes, and moving along them.

use super::Battle;
use super::crowd::Stand;
use crate::side::Side;
use crate::skirmish::event::{Event, Gait, Id, Sink};
use crate::skirmish::rolls::Roll;
use crate::skirmish::setup::MAX_BONUS;
use crate::skirmish::table::{Cell, FAR, Layout, NO_ROUTE, Pos, Terrain, View, step_length};

/// More steps than any run has, and few enough for a bit each.
pub(super) const MAX_STEPS: usize = 64;
const _: () = assert!(2 * (6 + MAX_BONUS as usize) < MAX_STEPS);

/// What the movement dice allow, in inches.
#[derive(Clone, Copy, Debug)]
pub(super) struct Pace {
    pub walk: u32,
    pub run: u32,
    /// The die for charging at a disadvantage, which comes from the same draw.
    pub nerve: u8,
}

pub(super) fn half_inches(inches: u32) -> u32 {
    2 * inches
}

/// The cells that a figure enters, in order.
#[derive(Clone, Debug)]
pub(super) struct Path([Cell; MAX_STEPS]);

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
pub(super) struct Stretch {
    steps: usize,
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
pub(super) fn flight_cost(from: Cell, to: Cell) -> u32 {
    let offset = to.pos() - from.pos();
    let (x, y) = (offset.x.unsigned_abs(), offset.y.unsigned_abs());
    u32::from(2 * x.max(y) + x.min(y))
}

impl<'a, S: Sink> Battle<'a, S> {
    #[inline(always)]
    pub(super) fn roll_movement(&mut self, id: Id) -> Pace {
        let [first, second, nerve] = self.figures[id].dice.movement.d6s();
        if self.figures[id].player {
            self.player_pace(id, [first, second], nerve)
        } else {
            self.pace(id, [Roll::plain(first), Roll::plain(second)], nerve)
        }
    }

    #[inline(always)]
    fn pace(&mut self, id: Id, rolls: [Roll; 2], nerve: u8) -> Pace {
        let profile = &self.figures[id].profile;
        let walk = profile.walk(rolls[0].die);
        let run = walk + profile.walk(rolls[1].die);
        self.sink.record(Event::MoveDice {
            figure: id,
            rolls,
            bonus: profile.pace,
            walk,
            run,
        });
        Pace {
            walk: walk.into(),
            run: run.into(),
            nerve,
        }
    }

    /// What a leg wound and the all-out charge make of a player character's dice.
    #[inline(never)]
    fn player_pace(&mut self, id: Id, dice: [u8; 2], nerve: u8) -> Pace {
        let twice = self.all_out(id);
        let figure = &mut self.figures[id];
        let rolls = dice.map(|die| {
            Roll::modified(
                die,
                &mut figure.dice.movement,
                figure.troubles.leg_wound,
                twice,
            )
        });
        self.pace(id, rolls, nerve)
    }

    /// The enemy with the cheapest route, unless the figure cannot move or there is none.
    #[inline(always)]
    pub(super) fn quarry(&self, id: Id) -> Option<Stand<'a>> {
        let (figure, from) = (&self.figures[id], self.crowd.cell(id));
        if figure.profile.fixed {
            return None;
        }
        if figure.profile.flies {
            return self.cheapest_by(!figure.side, &|enemy| flight_cost(from, enemy.cell));
        }
        let cheapest = self.crowd.cheapest(!figure.side, from)?;
        match cheapest.score() as u8 {
            NO_ROUTE => None,
            FAR => self.cheapest_by(!figure.side, &|enemy| self.long_route_cost(from, enemy)),
            _ => Some(self.crowd.ranked(cheapest)),
        }
    }

    #[inline(never)]
    fn cheapest_by(&self, side: Side, cost: &dyn Fn(&Stand<'a>) -> u32) -> Option<Stand<'a>> {
        self.crowd
            .least(side, |enemy| Some(cost(enemy)))
            .map(|(_, enemy)| enemy)
    }

    /// Follows a route until the tables know what the rest of it costs.
    #[cold]
    fn long_route_cost(&self, mut from: Cell, to: &Stand<'_>) -> u32 {
        let mut spent = 0;
        loop {
            match to.view.cost(from, self.layout) {
                NO_ROUTE => return u32::MAX,
                FAR => {
                    let (next, price) = self.layout.follow(from, to.view.link(from));
                    (from, spent) = (next, spent + price);
                }
                rest => return spent + u32::from(rest),
            }
        }
    }

    /// Lays the path along the stretch that so many inches pay for.
    #[inline(always)]
    pub(super) fn stretch(&mut self, id: Id, quarry: &Stand<'_>, inches: u32) -> Stretch {
        let (figure, budget) = (&self.figures[id], half_inches(inches));
        if figure.profile.flies {
            return self.flying_stretch(id, *quarry, budget);
        }
        let (enemy, mut at) = (!figure.side, Walker::new(self.crowd.cell(id), budget));
        self.crowd.fetch_route(at.cell, quarry, enemy);
        // No enemy has a cheaper route than the quarry, so only the end of it can meet one.
        while at.walk(self.layout, quarry.view, &mut self.path) {
            if quarry.touches(at.cell) || self.crowd.in_contact(at.cell, enemy) {
                return at.stretch.without_last();
            }
        }
        at.stretch
    }

    /// A jump pack's stretch is not cut, but it cannot stop on a solid or in contact.
    #[inline(never)]
    fn flying_stretch(&mut self, id: Id, quarry: Stand<'_>, budget: u32) -> Stretch {
        let mut stretch = Stretch::default();
        let flight = self.flight(self.crowd.cell(id), quarry.cell);
        for (cell, _) in flight.take_while(|&(_, spent)| spent <= budget) {
            let barred =
                !self.can_land(cell) || self.crowd.in_contact(cell, !self.figures[id].side);
            stretch.push(quarry.view.link(cell).sheltered());
            stretch.barred = stretch.barred << 1 | u64::from(barred);
            self.path.set(stretch.steps, cell);
        }
        stretch
    }

    /// The steps to the farthest free sheltered cell past half way, or else the farthest free cell.
    #[inline(always)]
    pub(super) fn running_stop(&mut self, id: Id, quarry: &Stand<'_>, pace: Pace) -> Option<usize> {
        let stretch = self.stretch(id, quarry, pace.run);
        stretch
            .stops_from(stretch.steps / 2)
            .find(|&steps| self.crowd.is_free(self.path.after(steps)))
    }

    /// The cells of a jump pack's route, each with the cost so far.
    pub(super) fn flight(
        &self,
        from: Cell,
        to: Cell,
    ) -> impl Iterator<Item = (Cell, u32)> + use<'a, S> {
        let (layout, mut at, mut spent) = (self.layout, from.pos(), 0);
        std::iter::from_fn(move || {
            let left = to.pos() - at;
            let step = Pos::new(left.x.signum(), left.y.signum());
            (at, spent) = (at + step, spent + u32::from(step_length(step)));
            (step != Pos::default()).then(|| (layout.cell(at), spent))
        })
    }

    pub(super) fn can_land(&self, cell: Cell) -> bool {
        self.crowd.is_free(cell) && self.layout.terrain(cell) != Terrain::Solid
    }

    /// Takes so many steps of the path. Says whether the figure may go on with its activation,
    /// which a watcher's shot can prevent.
    #[inline(always)]
    pub(super) fn travel(&mut self, id: Id, gait: Gait, steps: usize) -> bool {
        if steps == 0 {
            return true;
        }
        self.state.clearance = 0;
        if self.state.watchers > 0 && Some(self.figures[id].side) != self.player_side {
            return self.travel_under_watch(id, gait, steps);
        }
        self.crowd.lift(id);
        self.crowd
            .put_down(id, self.figures[id].side, self.path.after(steps));
        self.sink.record(Event::Move {
            figure: id,
            gait,
            path: self.path.between(0, steps),
        });
        true
    }
}
