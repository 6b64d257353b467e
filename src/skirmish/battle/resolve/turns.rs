//! The course of a battle: initiative, the order within a turn, and the end.

use crate::dice::{Dice, Seed};
use crate::engine::{BattleId, Outcome};
use crate::side::{PerSide, Side};
use crate::skirmish::battle::vectors::vectorised;
use crate::skirmish::battle::{AllOut, Battle, Mode};
use crate::skirmish::event::{Ending, Event, Sink};
use crate::skirmish::setup::Initiative;

/// A battle's own streams of dice follow those of its two sides.
const INITIATIVE_STREAM: u64 = 2;
const ARRIVALS_STREAM: u64 = 3;
/// After so many turns with no attack, tactics give way even if figures are still moving.
const LONGEST_STANDOFF: u32 = 20;

impl<S: Sink, M: Mode> Battle<'_, S, M> {
    pub fn fight(&mut self, battle: BattleId) -> Outcome {
        let seed = battle.dice_seed();
        self.deploy(seed, battle.swaps_ends());
        let (acted_first, draw) = self.play_turns(seed);
        let state = self.field.state;
        let ((winner, ending), turns) = match state.won {
            Some((side, ending)) => ((Some(side), ending), state.turn),
            None => (self.time_up(draw), self.field.fixed.setup.max_turns),
        };
        let luck = (self.ledger.as_mut()).map_or(0, |ledger| ledger.close(winner));
        self.sink.record(Event::End { winner, ending });
        self.tend_the_wounded();
        Outcome {
            winner,
            acted_first,
            turns,
            activations: state.activations,
            survivors: PerSide::from_fn(|side| self.survivors(side)),
            luck,
        }
    }

    /// Plays to the end. Says who acted first, and why it stopped if nobody has won.
    fn play_turns(&mut self, seed: Seed) -> (Side, Ending) {
        vectorised!(self.field.fixed.layout.vectors(), _ => self.turns(seed))
    }

    #[inline(always)]
    fn turns(&mut self, seed: Seed) -> (Side, Ending) {
        let mut initiative = seed.child(INITIATIVE_STREAM).dice();
        let mut arrivals = seed.child(ARRIVALS_STREAM).dice();
        let first = self.roll_initiative(None, &mut initiative);
        let mut acting = first;
        // Whether each side has had a turn since anything last happened.
        let mut quiet = PerSide([false; 2]);
        while !self.stop.is_requested() {
            self.field.state.eventful = false;
            if !M::PLAIN {
                self.begin_turn(acting, &mut arrivals);
            }
            if !self.field.state.over() {
                self.play_turn(acting);
            }
            let state = self.field.state;
            if state.over() {
                break;
            }
            quiet = PerSide::from_fn(|side| !state.eventful & (quiet[side] | (side == acting)));
            if !M::PLAIN
                && self.field.fixed.has_tactics
                && self.note_standoff(quiet == PerSide([true; 2]))
            {
                quiet = PerSide([false; 2]);
            }
            if quiet == PerSide([true; 2]) || self.field.nobody_can_be_hurt() {
                return (first, Ending::Stalemate);
            }
            if state.turn >= self.field.fixed.setup.max_turns {
                break;
            }
            acting = self.roll_initiative(Some(acting), &mut initiative);
        }
        (first, Ending::TurnLimit)
    }

    /// Reinforcements, then revivals, then morale.
    #[inline(always)]
    fn begin_turn(&mut self, acting: Side, arrivals: &mut Dice) {
        if self.field.state.to_come != PerSide([0; 2]) {
            self.field.state.eventful = true;
            self.reinforce(acting, arrivals);
        }
        if self.field.state.may_revive != PerSide([0; 2]) {
            self.field.state.eventful = true;
            self.revive(acting);
        }
        if let Some(morale) = self.field.fixed.rules.morale
            && !self.field.state.over()
        {
            self.test_morale(acting, morale);
        }
    }

    /// Keeps tactics from stalling a battle. Says whether they have just given way.
    fn note_standoff(&mut self, all_quiet: bool) -> bool {
        let state = &mut self.field.state;
        let peace = state.turn - state.last_attack;
        let begins = !state.standoff && (all_quiet || peace >= LONGEST_STANDOFF);
        state.standoff = begins || (state.standoff && peace > 0);
        if begins {
            self.sink.record(Event::Standoff);
        }
        begins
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
        let chance = f32::from(7 + bonus - target) / 6.0;
        self.note_initiative(
            side,
            if rolling == Side::First {
                chance
            } else {
                1.0 - chance
            },
        );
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
        self.field.state.gap = self.field.positions.in_line(0).score();
        for place in 0..count {
            let rank = self.field.positions.in_line(place);
            let id = self.field.positions.ranked(rank).id;
            if self.field.is_standing(id) {
                self.field.note_clearance(rank.score());
                self.activate(id);
                if self.field.state.over() || self.is_stopped_midway() {
                    break;
                }
            }
        }
        if self.field.state.all_out == AllOut::Now {
            self.field.state.all_out = AllOut::Spent;
        }
    }
}
