//! Deployment, revivals, morale, the order of a turn, and the end.

use serde_json::json;

use super::{Audit, id, pos, small};
use crate::side::Side;
use crate::skirmish::Play;
use crate::skirmish::event::{Ending, Id, Stance};
use crate::skirmish::table::{NEIGHBOURS, Pos};
use crate::skirmish::tests::umpire::{Doing, State};
use crate::skirmish::traits::Effect;

/// Tactics give way after so many turns without an attack, at the latest.
const LONGEST_STANDOFF: u32 = 20;

impl Audit<'_, '_> {
    pub(super) fn battle(&mut self) {
        self.deploy();
        while !self.is_over()
            && let Some(turn) = self.take("turn")
        {
            self.turn += 1;
            let acting = Side::BOTH[id(&turn["side"])];
            while self.take("reinforcements").is_some() {
                self.deploy();
            }
            self.revive(acting);
            if !self.is_over() {
                self.test_morale(acting);
            }
            self.all_out = self.take("all_out_charge").is_some();
            self.activate_all(acting);
            if !self.is_over() {
                self.note_standoff();
            }
        }
        self.end();
    }

    fn deploy(&mut self) {
        while let Some(event) = self.take("deploy") {
            let (id, at) = (id(&event["figure"]), pos(&event["at"]));
            assert!(self.umpire.may_start_at(id, at));
            let before = std::mem::replace(&mut self.umpire.pieces[id].state, State::Standing(at));
            assert_eq!(before, State::ToCome);
        }
    }

    fn of_turn(&self, acting: Side) -> Vec<Id> {
        let all = 0..self.umpire.pieces.len();
        all.filter(|&id| self.umpire.acts_with(id) == acting)
            .collect()
    }

    fn revive(&mut self, acting: Side) {
        let mut risen: Vec<(Id, Pos)> = Vec::new();
        for id in self.of_turn(acting) {
            let State::Out { at: fell, .. } = self.umpire.pieces[id].state else {
                continue;
            };
            let role = self.umpire.role(id, fell, Doing::Nothing, None);
            if std::mem::replace(&mut self.umpire.pieces[id].had_revival, true)
                || !self.umpire.has(role, Effect::RevivesOn)
            {
                continue;
            }
            let (roll, umpire) = (self.expect("revival", id), &self.umpire);
            let passes = umpire.passes(role, Effect::RevivesOn, small(&roll["die"]));
            let is_free =
                |at: Pos| umpire.free_for(id, at) && risen.iter().all(|&(_, taken)| taken != at);
            let mut room = Vec::from_iter(NEIGHBOURS.map(|step| fell + step));
            room.retain(|&at| is_free(at) && umpire.map.step_cost(fell, at).is_some());
            let room = if is_free(fell) { vec![fell] } else { room };
            assert_eq!(roll["passes"], passes);
            if passes && !room.is_empty() {
                assert!(room.contains(&pos(&roll["at"])));
                risen.push((id, pos(&roll["at"])));
            } else {
                assert!(roll["at"].is_null());
            }
        }
        for (id, at) in risen {
            let piece = &mut self.umpire.pieces[id];
            (piece.state, piece.lives) = (State::Standing(at), 1);
        }
    }

    fn test_morale(&mut self, acting: Side) {
        let Some(morale) = self.umpire.setup.house_rules.morale else {
            return;
        };
        let mut fleeing = Vec::new();
        for id in self.of_turn(acting) {
            let (umpire, piece) = (&self.umpire, &self.umpire.pieces[id]);
            let entered = umpire.count(piece.side, |state| state != State::ToCome);
            let lost = umpire.count(piece.side, |state| {
                matches!(state, State::Out { .. } | State::Fled)
            });
            if umpire.stands(id) && !piece.player && 2 * lost >= entered {
                let courage = umpire.modifier(umpire.alone(id), Effect::Courage);
                let roll = self.expect("morale", id);
                let flees = i32::from(small(&roll["die"])) + courage < morale.into();
                assert_eq!(roll["flees"], flees);
                fleeing.extend(flees.then_some(id));
            }
        }
        for id in fleeing {
            self.umpire.pieces[id].state = State::Fled;
        }
    }

    /// Each acts once, nearest to an enemy first.
    fn activate_all(&mut self, acting: Side) {
        let umpire = &self.umpire;
        let nearest = |id: Id| umpire.enemies(id).map(|(_, at)| at.d2(umpire.at(id))).min();
        let due = self
            .of_turn(acting)
            .into_iter()
            .filter(|&id| umpire.stands(id));
        let mut waiting = Vec::from_iter(due.map(|id| (nearest(id), id)));
        while let Some(&(least, _)) = waiting.iter().min()
            && !self.is_over()
        {
            let id = id(&self.take("activate").expect("some have yet to act")["figure"]);
            assert!(waiting.contains(&(least, id)), "out of order");
            self.activate(id);
            let umpire = &self.umpire;
            // A battle can end with a figure in the middle of its move.
            assert!(self.is_over() || umpire.standing().all(|(id, at)| umpire.free_for(id, at)));
            waiting.retain(|&(_, other)| other != id && umpire.stands(other));
        }
    }

    fn note_standoff(&mut self) {
        let (peace, begins) = (
            self.turn - self.last_attack,
            self.take("standoff").is_some(),
        );
        assert!(!begins || (peace > 0 && !self.standoff));
        self.standoff = begins || (self.standoff && peace > 0);
        let setup = self.umpire.setup;
        let might_wait = setup.figures().any(|(side, entry)| {
            setup.play(side, entry) != Play::Procedure
                || setup.orders(side, entry) != Default::default()
        });
        assert!(self.standoff || peace < LONGEST_STANDOFF || !might_wait);
    }

    fn end(&mut self) {
        let ending = &self.take("end").expect("the battle is over")["ending"];
        let (umpire, outcome, last_turn) =
            (&self.umpire, self.log.outcome, self.umpire.setup.max_turns);
        let mut results = Vec::from_iter(
            umpire
                .wins()
                .into_iter()
                .map(|(side, how)| (Some(side), how)),
        );
        assert_eq!(
            outcome.turns,
            if self.is_over() { self.turn } else { last_turn }
        );
        assert!(self.turn <= last_turn);
        if !self.is_over() {
            let is_stuck = || {
                !umpire.standing().any(|(id, at)| {
                    umpire.can_fire(id, Stance::Aimed, at) || umpire.pieces[id].empty
                })
            };
            assert!(self.turn == last_turn || is_stuck(), "it is no stalemate");
            results.extend(umpire.time_up());
            if results.is_empty() {
                results.extend(is_stuck().then_some((None, Ending::Stalemate)));
                results.extend((self.turn == last_turn).then_some((None, Ending::TurnLimit)));
            }
        }
        assert!(
            (results.iter())
                .any(|(winner, how)| *winner == outcome.winner && json!(how) == *ending),
            "{:?} by {ending} is none of {results:?}",
            outcome.winner
        );
        for side in Side::BOTH {
            assert_eq!(
                outcome.survivors[side] as usize,
                umpire.left(side) + umpire.escaped(side)
            );
        }
        for id in 0..self.umpire.pieces.len() {
            if matches!(self.umpire.pieces[id].state, State::Out { dead: false, .. }) {
                self.expect("survival", id);
            }
        }
        assert!(self.peek().is_null());
    }
}
