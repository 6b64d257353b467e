//! Initiative, and the order within a turn.

use super::vectors::vectorised;
use super::{ARRIVALS_STREAM, AllOut, Battle, INITIATIVE_STREAM, Status};
use crate::dice::{Dice, Seed};
use crate::side::{PerSide, Side};
use crate::skirmish::event::{Ending, Event, Id, Sink};
use crate::skirmish::setup::Initiative;

impl<S: Sink> Battle<'_, S> {
    /// Plays to the end. Says who acted first, and how it ended.
    pub(super) fn play_turns(&mut self, seed: Seed) -> (Side, Ending) {
        vectorised!(self.layout.vectors(), _ => self.turns(seed))
    }

    #[inline(always)]
    fn turns(&mut self, seed: Seed) -> (Side, Ending) {
        let (mut initiative, mut arrivals) = (
            seed.child(INITIATIVE_STREAM).dice(),
            seed.child(ARRIVALS_STREAM).dice(),
        );
        let first = self.roll_initiative(None, &mut initiative);
        if self.stop.is_requested() {
            return (first, Ending::TurnLimit);
        }
        let mut acting = first;
        // Whether each side has had a turn since anything last happened.
        let mut quiet = PerSide([false; 2]);
        loop {
            self.state.eventful = false;
            if self.state.to_come != PerSide([0; 2]) {
                self.state.eventful = true;
                self.reinforce(acting, &mut arrivals);
            }
            self.play_turn(acting);
            if self.state.over {
                return (
                    first,
                    if self.state.leader_killed {
                        Ending::LeaderKilled
                    } else {
                        Ending::WipedOut
                    },
                );
            }
            quiet =
                PerSide::from_fn(|side| !self.state.eventful & (quiet[side] | (side == acting)));
            if quiet == PerSide([true; 2]) || self.nobody_can_be_hurt() {
                return (first, Ending::Stalemate);
            }
            if self.state.turn >= self.setup.max_turns || self.stop.is_requested() {
                return (first, Ending::TurnLimit);
            }
            acting = self.roll_initiative(Some(acting), &mut initiative);
        }
    }

    fn nobody_can_be_hurt(&self) -> bool {
        let is_out = |&id: &Id| !self.is_standing(id) && self.figures[id].status != Status::ToCome;
        (self.dangerous.as_ref()).is_some_and(|dangerous| dangerous.iter().all(is_out))
    }

    /// Starts the next turn, and says whose it is.
    #[inline(always)]
    fn roll_initiative(&mut self, last: Option<Side>, dice: &mut Dice) -> Side {
        let default = if self.player_side.is_some() {
            Initiative::Written
        } else {
            Initiative::Fair
        };
        let (rolling, bonus, target) = match (self.rules.initiative.unwrap_or(default), last) {
            (Initiative::Written, _) => {
                let players = self.player_side.unwrap_or(Side::First);
                (players, u8::from(last == Some(!players)), 4)
            }
            (Initiative::Fair, None) => (Side::First, 0, 4),
            (Initiative::Fair, Some(last)) => (!last, 0, 3),
        };
        let die = dice.d6();
        let side = if die + bonus >= target {
            rolling
        } else {
            !rolling
        };
        self.state.turn += 1;
        self.sink.record(Event::Turn {
            side,
            die,
            bonus,
            target,
            rolling,
        });
        side
    }

    /// In whose turn a figure acts: allies act with the enemy, as all NPCs do.
    pub(super) fn acts_with(&self, id: Id) -> Side {
        let figure = &self.figures[id];
        if Some(figure.side) == self.player_side && !figure.player {
            !figure.side
        } else {
            figure.side
        }
    }

    #[inline(always)]
    fn play_turn(&mut self, acting: Side) {
        if Some(acting) == self.player_side {
            self.consider_all_out_charge(acting);
        }
        let count = if self.has_allies {
            let players_turn = Some(acting) == self.player_side;
            self.crowd
                .line_up_together(|id| self.figures[id].player == players_turn)
        } else {
            self.crowd.line_up(acting);
            self.crowd.count(acting)
        };
        for place in 0..count {
            let rank = self.crowd.in_line(place);
            let id = self.crowd.ranked(rank).id;
            if self.is_standing(id) {
                // In a side's own turn its enemies can fall but not move, unless allies mix the two.
                self.state.clearance = if self.has_allies { 0 } else { rank.score() };
                self.activate(id);
                if self.state.over | self.stop.is_requested() {
                    break;
                }
            }
        }
        if self.state.all_out == AllOut::Now {
            self.state.all_out = AllOut::Spent;
        }
    }
}
