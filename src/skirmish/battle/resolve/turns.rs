//! The course of a battle: initiative, the order within a turn, and the end.

use crate::dice::{Dice, Seed};
use crate::engine::{BattleId, Outcome};
use crate::side::{PerSide, Side};
use crate::skirmish::battle::vectors::vectorised;
use crate::skirmish::battle::{AllOut, Battle, Mode};
use crate::skirmish::event::{Ending, Event, Id, Sink};
use crate::skirmish::setup::Initiative;

/// A battle's own streams of dice follow those of its two sides.
const INITIATIVE_STREAM: u64 = 2;
const ARRIVALS_STREAM: u64 = 3;

impl<S: Sink, M: Mode> Battle<'_, S, M> {
    pub fn fight(&mut self, battle: BattleId) -> Outcome {
        let seed = battle.dice_seed();
        self.deploy(seed, battle.swaps_ends());
        let (acted_first, ending) = self.play_turns(seed);
        let (field, state) = (&self.field, self.field.state);
        let survivors =
            PerSide::from_fn(|side| field.positions.count(side) as u32 + state.to_come[side]);
        let winner = match ending {
            Ending::LeaderKilled => field.player_side().map(|side| !side),
            Ending::WipedOut => Side::BOTH.into_iter().find(|&side| survivors[side] > 0),
            Ending::Stalemate | Ending::TurnLimit => None,
        };
        let turns = winner.map_or(field.fixed.setup.max_turns, |_| state.turn);
        self.sink.record(Event::End { winner, ending });
        self.tend_the_wounded();
        Outcome {
            winner,
            acted_first,
            turns,
            activations: state.activations,
            survivors,
        }
    }

    /// Plays to the end. Says who acted first, and how it ended.
    fn play_turns(&mut self, seed: Seed) -> (Side, Ending) {
        vectorised!(self.field.fixed.layout.vectors(), _ => self.turns(seed))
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
            self.field.state.eventful = false;
            if !M::PLAIN && self.field.state.to_come != PerSide([0; 2]) {
                self.field.state.eventful = true;
                self.reinforce(acting, &mut arrivals);
            }
            self.play_turn(acting);
            if self.field.state.over {
                return (
                    first,
                    if self.field.state.leader_killed {
                        Ending::LeaderKilled
                    } else {
                        Ending::WipedOut
                    },
                );
            }
            quiet = PerSide::from_fn(|side| {
                !self.field.state.eventful & (quiet[side] | (side == acting))
            });
            if quiet == PerSide([true; 2]) || self.field.nobody_can_be_hurt() {
                return (first, Ending::Stalemate);
            }
            if self.field.state.turn >= self.field.fixed.setup.max_turns || self.stop.is_requested()
            {
                return (first, Ending::TurnLimit);
            }
            acting = self.roll_initiative(Some(acting), &mut initiative);
        }
    }

    /// Starts the next turn, and says whose it is.
    #[inline(always)]
    fn roll_initiative(&mut self, last: Option<Side>, dice: &mut Dice) -> Side {
        let (rolling, bonus, target) = match (self.field.fixed.initiative, last) {
            (Initiative::Written, _) => {
                let players = self.field.player_side().unwrap_or(Side::First);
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
        self.field.state.turn += 1;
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
        let figure = &self.field.figures[id];
        if Some(figure.side) == self.field.player_side() && !figure.player {
            !figure.side
        } else {
            figure.side
        }
    }

    #[inline(always)]
    fn play_turn(&mut self, acting: Side) {
        let players_turn = Some(acting) == self.field.player_side();
        if players_turn && self.field.chooses_all_out_charge(acting) {
            (self.field.state.all_out, self.field.state.eventful) = (AllOut::Now, true);
            self.sink.record(Event::AllOutCharge);
        }
        let count = if self.field.has_allies() {
            self.field
                .positions
                .line_up_together(|id| self.field.figures[id].player == players_turn)
        } else {
            self.field.positions.line_up(acting);
            self.field.positions.count(acting)
        };
        for place in 0..count {
            let rank = self.field.positions.in_line(place);
            let id = self.field.positions.ranked(rank).id;
            if self.field.is_standing(id) {
                self.field.note_clearance(rank.score());
                self.activate(id);
                if self.field.state.over | self.stop.is_requested() {
                    break;
                }
            }
        }
        if self.field.state.all_out == AllOut::Now {
            self.field.state.all_out = AllOut::Spent;
        }
    }
}
