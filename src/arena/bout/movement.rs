//! Turning, stepping, standing up, dodging aside and being pushed.

use super::floor::Tile;
use super::{Bout, Id};
use crate::arena::event::{Cause, Event, Gait, Sink};
use crate::arena::gear::Damage;
use crate::arena::hex::{Arc, Direction, Directions, Hex};
use crate::arena::rules::Action;

impl<S: Sink> Bout<'_, S> {
    /// Turns one hex side toward `hex`.
    pub(super) fn turn_toward(&mut self, id: Id, hex: Hex) -> bool {
        if !self.spend(id, Action::Turn) {
            return false;
        }
        let (facing, offset) = (self.scene[id].facing, hex - self.scene[id].at);
        let sides =
            Directions::ALL.filter(|side| side == facing.turned(1) || side == facing.turned(5));
        let side = sides
            .best(|side| side.alignment(offset))
            .pick(self.tie_breaks(id));
        self.scene[id].facing = side.unwrap_or(facing);
        self.tell(Event::Turn { fighter: id });
        true
    }

    /// Moves to a free neighbouring hex, with the same facing.
    pub(super) fn step(&mut self, id: Id, to: Hex, gait: Gait) {
        self.relocate(id, to);
        self.tell(Event::Step { fighter: id, gait });
        self.break_holds(id);
    }

    /// Walks at most `most` hexes of the planned route, and says whether it moved at all.
    pub(super) fn walk(&mut self, id: Id, most: usize, gait: Gait) -> bool {
        let mut walked = 0;
        while walked < most.min(self.route.steps.len()) && self.spend(id, Action::Step) {
            self.step(id, self.route.steps[walked], gait);
            walked += 1;
        }
        walked > 0
    }

    pub(super) fn stand(&mut self, id: Id) -> bool {
        let stands = !self.scene[id].is_lame() && self.spend(id, Action::Stand);
        if stands {
            self.scene[id].prone = false;
            self.tell(Event::Stand { fighter: id });
        }
        stands
    }

    /// The free neighbouring hex whose distance from `enemy` scores best, of those that keep it
    /// in front.
    fn best_step(&mut self, id: Id, enemy: Id, score: impl Fn(&Self, i16) -> i16) -> Option<Hex> {
        let (at, facing, enemy) = (
            self.scene[id].at,
            self.scene[id].facing,
            self.scene[enemy].at,
        );
        let steps = self.floor.free_steps(at).best(|side| {
            let to = at.step(side);
            10_000 * i32::from(facing.arc(enemy - to) == Arc::Front)
                + i32::from(score(self, to.distance(enemy)))
        });
        steps.pick(self.tie_breaks(id)).map(|side| at.step(side))
    }

    pub(super) fn hex_away_from(&mut self, id: Id, enemy: Id) -> Option<Hex> {
        self.best_step(id, enemy, |_, distance| distance)
    }

    /// A successful dodge moves one hex, unless the fighter is down, in a pit or hemmed in.
    pub(super) fn dodge_aside(&mut self, id: Id, attacker: Id) {
        let score = |bout: &Self, distance| {
            bout.footing(id, attacker, distance, bout.scene[attacker].budget.points)
        };
        if self.can_walk(id)
            && let Some(to) = self.best_step(id, attacker, score)
        {
            self.step(id, to, Gait::Dodge);
        }
    }

    pub(super) fn can_walk(&self, id: Id) -> bool {
        !self.scene[id].prone && self.scene[id].held.is_none() && !self.is_in_pit(id)
    }

    pub(super) fn is_in_pit(&self, id: Id) -> bool {
        self.floor.tile(self.scene[id].at) == Tile::Pit
    }

    pub(super) fn climb_out(&mut self, id: Id, enemy: Id) -> bool {
        let to = self
            .hex_away_from(id, enemy)
            .filter(|_| self.spend(id, Action::Climb));
        to.map(|to| self.step(id, to, Gait::Climb)).is_some()
    }

    /// Effect 5.
    pub(super) fn knock_down(&mut self, id: Id) {
        if !self.scene[id].prone {
            self.scene[id].prone = true;
            self.tell(Event::KnockDown { fighter: id });
        }
        self.let_go(id);
    }

    /// Effect 2: knocked down and thrown D3 hexes, into a pit if the attacker can manage it.
    pub(super) fn push(&mut self, attacker: Id, id: Id) {
        let die = self.harm(attacker).roll(3);
        let (from, away) = (
            self.scene[id].at,
            self.scene[id].at - self.scene[attacker].at,
        );
        let sides = Directions::ALL
            .filter(|side| side.alignment(away) > 0)
            .best(|side| {
                let into_pit = self.floor.tile(self.flight(from, side, die)) == Tile::Pit;
                1000 * i32::from(into_pit) + side.alignment(away)
            });
        let side = sides.pick(self.tie_breaks(attacker)).unwrap_or_default();
        let to = self.flight(from, side, die);
        self.relocate(id, to);
        self.scene[id].prone = true;
        self.scene[id].hurt_by = Some(attacker);
        self.tell(Event::Push {
            fighter: id,
            die,
            moved: from.distance(to) as u8,
        });
        self.break_holds(id);
        if to != from && self.is_in_pit(id) {
            let rolled = Damage::d6s(self.setup.table.pit_depth / 2).roll(self.harm(attacker));
            self.scene[id].endurance -= rolled.total();
            self.tell(Event::Pit {
                fighter: id,
                rolled,
            });
            self.check_endurance(id, Cause::Pit);
        }
    }

    /// Where a thrown fighter lands: short of the wall and of others, and in the first pit.
    fn flight(&self, from: Hex, side: Direction, hexes: u8) -> Hex {
        let mut at = from;
        for _ in 0..hexes {
            if self.floor.tile(at) == Tile::Pit || !self.floor.has_room(at.step(side)) {
                break;
            }
            at = at.step(side);
        }
        at
    }

    pub(super) fn relocate(&mut self, id: Id, to: Hex) {
        self.floor.set_occupied(self.scene[id].at, false);
        self.floor.set_occupied(to, true);
        self.scene[id].at = to;
    }
}
