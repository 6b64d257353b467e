//! The course of a battle: initiative, the order within a turn, and the end. Where it has got to
//! is all in the state, so it can go on from a snapshot.

use crate::engine::{BattleId, Outcome};
use crate::side::{PerSide, Side};
use crate::skirmish::battle::action::Action;
use crate::skirmish::battle::mode::MANY;
use crate::skirmish::battle::state::{AllOut, Moment};
use crate::skirmish::battle::vectors::vectorised;
use crate::skirmish::battle::{Battle, Mode};
use crate::skirmish::event::{Ending, Event, Sink};
use crate::skirmish::setup::Initiative;

/// After so many turns with no attack, everybody follows the procedure even if figures are still moving.
const LONGEST_STANDOFF: u32 = 20;

impl<S: Sink, M: Mode> Battle<'_, S, M> {
    pub fn fight(&mut self, battle: BattleId) -> Outcome {
        self.reset(battle.dice_seed(), battle.swaps_ends());
        self.open_ledger();
        self.deploy();
        self.play_to_the_end()
    }

    /// Goes on from a `moment` that the battlefield has been restored to. If a figure is to act
    /// there, it takes the `chosen` action, or else its player's. Luck is counted from there.
    pub fn play_on(&mut self, moment: Moment, chosen: Option<Action>) -> Outcome {
        self.reopen_ledger();
        match moment {
            Moment::Start(_) if self.field.state.turn == 0 => self.deploy(),
            Moment::Start(id) => {
                let entry_end = self.bring_on(id);
                self.reinforce(entry_end);
                self.rally();
                self.line_up();
            }
            Moment::AllOut => self.line_up(),
            Moment::Act(decision) => {
                let action = chosen.unwrap_or_else(|| self.players.act(&mut self.field, decision));
                self.finish_activation(decision, Some(action));
            }
        }
        self.play_to_the_end()
    }

    fn play_to_the_end(&mut self) -> Outcome {
        let draw = self.play_turns();
        let ((winner, ending), turns) = match self.field.state.won {
            Some((side, ending)) => ((Some(side), ending), self.field.state.turn),
            None => (self.time_up(draw), self.field.fixed.setup.max_turns),
        };
        let luck = (self.ledger.as_mut()).map_or(0, |ledger| ledger.close(winner));
        self.sink.record(Event::End { winner, ending });
        self.tend_the_wounded();
        Outcome {
            winner,
            acted_first: self.field.state.acted_first,
            turns,
            activations: self.field.state.activations,
            survivors: PerSide::from_fn(|side| self.survivors(side)),
            luck,
        }
    }

    /// Says why it stopped, which matters only if nobody has won.
    #[inline(never)]
    fn play_turns(&mut self) -> Ending {
        vectorised!(self.field.fixed.layout.vectors(), _ => self.turns())
    }

    #[inline(always)]
    fn turns(&mut self) -> Ending {
        while !self.field.stop.is_requested() {
            if self.field.state.turn > 0 {
                self.call_the_line();
                if let Some(ending) = self.end_turn() {
                    return ending;
                }
            }
            self.roll_initiative();
            self.field.state.eventful = false;
            if !M::PLAIN {
                if self.field.state.to_come != PerSide([0; 2]) {
                    self.field.state.eventful = true;
                    self.reinforce(0);
                }
                self.rally();
            }
            self.line_up();
        }
        Ending::TurnLimit
    }

    /// Starts the next turn, with nobody in line for it yet.
    #[inline(always)]
    fn roll_initiative(&mut self) {
        let last = Some(self.field.state.acting).filter(|_| self.field.state.turn > 0);
        let (rolling, bonus, target) = match (self.field.fixed.initiative, last) {
            (Initiative::Written, _) => {
                let players = self.field.player_side().unwrap_or(Side::First);
                (players, u8::from(last == Some(!players)), 4)
            }
            (Initiative::Fair, None) => (Side::First, 0, 4),
            (Initiative::Fair, Some(last)) => (!last, 0, 3),
        };
        let die = self.field.state.initiative_dice.d6();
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
        let state = &mut self.field.state;
        state.turn += 1;
        state.acting = side;
        state.in_line = 0;
        state.called = 0;
        if last.is_none() {
            state.acted_first = side;
        }
        self.sink.record(Event::Turn {
            side,
            die,
            bonus,
            target,
            rolling,
        });
    }

    /// After the reinforcements come revivals, and then morale.
    #[inline(always)]
    fn rally(&mut self) {
        let acting = self.field.state.acting;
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

    /// Offers the all-out charge, and puts this turn's figures in order.
    #[inline(always)]
    fn line_up(&mut self) {
        if !M::PLAIN && self.field.state.over() {
            return;
        }
        let acting = self.field.state.acting;
        let players_turn = Some(acting) == self.field.player_side();
        if players_turn {
            self.offer_all_out_charge();
        }
        self.field.state.in_line = if self.field.has_allies() {
            self.field
                .positions
                .line_up_together(|id| self.field.figures[id].player == players_turn)
        } else {
            self.field.positions.line_up(acting);
            self.field.positions.count(acting)
        };
        self.field.state.gap = self.field.positions.in_line(0).score();
    }

    #[inline(never)]
    fn offer_all_out_charge(&mut self) {
        if self.field.fixed.far_future
            && self.field.state.all_out == AllOut::Unused
            && let Some(leader) = self.field.fixed.leader
            && self.players.declares_all_out(&mut self.field, leader)
        {
            self.field.state.all_out = AllOut::Now;
            self.field.state.eventful = true;
            self.sink.record(Event::AllOutCharge);
        }
    }

    /// Activates those in line who have not been called yet.
    #[inline(always)]
    fn call_the_line(&mut self) {
        if self.field.state.over() {
            return;
        }
        for place in self.field.state.called..self.field.state.in_line {
            let rank = self.field.positions.in_line(place);
            let id = self.field.positions.ranked(rank).id;
            if self.field.is_standing(id) {
                self.field.state.called = place + 1;
                self.field.note_clearance(rank.score());
                self.activate(id);
                if self.field.state.over() || self.is_stopped_midway() {
                    break;
                }
            }
        }
    }

    /// Says why the battle stops here, if it does.
    #[inline(always)]
    fn end_turn(&mut self) -> Option<Ending> {
        let state = &mut self.field.state;
        if state.over() {
            return Some(Ending::WipedOut);
        }
        if !M::PLAIN && state.all_out == AllOut::Now {
            state.all_out = AllOut::Spent;
        }
        state.quiet =
            PerSide::from_fn(|side| !state.eventful & (state.quiet[side] | (side == state.acting)));
        if !M::PLAIN && self.field.fixed.may_stand_off {
            self.note_standoff();
        }
        if self.field.state.quiet == PerSide([true; 2]) || self.field.nobody_can_be_hurt() {
            Some(Ending::Stalemate)
        } else if self.field.state.turn >= self.last_turn {
            Some(Ending::TurnLimit)
        } else {
            None
        }
    }

    /// Keeps tactics and careful players from stalling a battle.
    fn note_standoff(&mut self) {
        let state = &mut self.field.state;
        let peace = state.turn - state.last_attack;
        let all_quiet = state.quiet == PerSide([true; 2]);
        let begins = !state.standoff && (all_quiet || peace >= LONGEST_STANDOFF);
        state.standoff = begins || (state.standoff && peace > 0);
        if begins {
            state.quiet = PerSide([false; 2]);
            self.sink.record(Event::Standoff);
        }
    }

    /// Only in a large battle is a turn too long to wait for.
    #[inline(always)]
    pub(super) fn is_stopped_midway(&self) -> bool {
        M::ROOM == MANY && self.field.stop.is_requested()
    }
}
