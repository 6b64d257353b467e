//! Routes, and moving along them.

use super::Battle;
use super::crowd::Stand;

use crate::side::Side;
use crate::skirmish::event::{Event, Gait, Id, Sink};
use crate::skirmish::rolls::Roll;
use crate::skirmish::setup::MAX_BONUS;
use crate::skirmish::table::{Cell, FAR, NO_ROUTE, Pos, Terrain, step_length};

/// More steps than any run has, and few enough for a bit each.
pub(super) const MAX_STEPS: usize = 64;
const _: () = assert!(2 * (6 + MAX_BONUS as usize) < MAX_STEPS);

/// What the movement dice allow, in inches.
#[derive(Clone, Copy, Debug)]
pub(super) struct Pace {
    pub walk: u8,
    pub run: u8,
    /// The die for charging at a disadvantage, which comes from the same draw.
    pub nerve: u8,
}

pub(super) fn half_inches(inches: u8) -> u32 {
    2 * u32::from(inches)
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

/// The part of the route to its quarry that a figure's run can pay for. Its cells are in the
/// battle's path, and bit n of a mask is the cell after n steps.
#[derive(Clone, Copy, Debug)]
pub(super) struct Stretch {
    steps: usize,
    walking_steps: usize,
    sheltered: u64,
    /// Where it could stop, but for other figures.
    stops: u64,
}

/// The cells after 1 to `steps` steps.
#[inline]
fn first(steps: usize) -> u64 {
    (2 << steps) - 2
}

/// The steps of `preferred`, farthest first, and then those of `others`.
#[inline]
fn farthest_first(mut preferred: u64, mut others: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        (preferred, others) =
            std::hint::select_unpredictable(preferred == 0, (others, 0), (preferred, others));
        let steps = preferred.checked_ilog2()?;
        preferred ^= 1 << steps;
        Some(steps as usize)
    })
}

impl Stretch {
    /// Those within a walk, the sheltered ones first.
    #[inline]
    pub fn walking_stops(&self) -> impl Iterator<Item = usize> + use<> {
        let stops = self.stops & first(self.walking_steps);
        farthest_first(stops & self.sheltered, stops & !self.sheltered)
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
        Pace { walk, run, nerve }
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

    #[inline(always)]
    pub(super) fn stretch(&mut self, id: Id, quarry: &Stand<'_>, pace: Pace) -> Stretch {
        if self.figures[id].profile.flies {
            return self.flying_stretch(id, quarry, pace);
        }
        let (enemy, walk, run) = (
            !self.figures[id].side,
            half_inches(pace.walk),
            half_inches(pace.run),
        );
        let (mut steps, mut walking_steps, mut sheltered, mut spent) = (0, 0, 0_u64, 0);
        let mut cell = self.crowd.cell(id);
        let mut link = quarry.view.link(cell);
        quarry.view.fetch_ahead(cell, quarry.cell, self.layout);
        loop {
            let price;
            (cell, price) = self.layout.follow(cell, link);
            spent += price;
            if spent > run {
                break;
            }
            link = quarry.view.link(cell);
            // No enemy has a cheaper route than the quarry, so only the end of it can meet one.
            if link.close() && (quarry.touches(cell) || self.crowd.in_contact(cell, enemy)) {
                break;
            }
            steps += 1;
            self.path.set(steps, cell);
            walking_steps += usize::from(spent <= walk);
            sheltered |= u64::from(link.sheltered()) << steps;
        }
        Stretch {
            steps,
            walking_steps,
            sheltered,
            stops: first(steps),
        }
    }

    /// A jump pack's stretch is not cut, but it cannot stop on a solid or in contact.
    #[inline(never)]
    fn flying_stretch(&mut self, id: Id, quarry: &Stand<'_>, pace: Pace) -> Stretch {
        let mut stretch = Stretch {
            steps: 0,
            walking_steps: 0,
            sheltered: 0,
            stops: 0,
        };
        for (cell, spent) in self
            .flight(self.crowd.cell(id), quarry.cell)
            .take_while(|&(_, spent)| spent <= half_inches(pace.run))
        {
            let stop = self.can_land(cell) && !self.crowd.in_contact(cell, !self.figures[id].side);
            stretch.steps += 1;
            self.path.set(stretch.steps, cell);
            stretch.walking_steps += usize::from(spent <= half_inches(pace.walk));
            stretch.sheltered |= u64::from(quarry.view.link(cell).sheltered()) << stretch.steps;
            stretch.stops |= u64::from(stop) << stretch.steps;
        }
        stretch
    }

    /// The steps to the farthest free sheltered cell past half way, or else the farthest free cell.
    #[inline(always)]
    pub(super) fn running_stop(&self, stretch: &Stretch) -> Option<usize> {
        let sheltered = stretch.stops & stretch.sheltered & !first(stretch.steps / 2);
        farthest_first(sheltered, stretch.stops & !sheltered)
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
