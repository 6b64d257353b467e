//! When a battle is over, and who has won it.

use std::cmp::Ordering;

use crate::side::Side;
use crate::skirmish::battle::figure::Revival;
use crate::skirmish::battle::query::Goal;
use crate::skirmish::battle::{Battle, Mode, Status};
use crate::skirmish::event::{Ending, Event, Id, Sink};
use crate::skirmish::mission::Mission;

impl<S: Sink, M: Mode> Battle<'_, S, M> {
    /// A figure has left the table, or has failed to get up again.
    #[inline(always)]
    pub(super) fn note_loss(&mut self, id: Id) {
        let side = self.field.figures[id].side;
        if !M::PLAIN
            && (self.field.is_player(id) || self.field.fixed.setup.mission != Mission::Annihilate)
        {
            self.note_special_loss(id, side);
        }
        let (left, state) = (self.field.positions.count(side), &mut self.field.state);
        if left == 0 && state.to_come[side] == 0 {
            // This wins even if the same blast, or the same rout, has lost the mission.
            state.won.take_if(|won| matches!(*won, (winner, Ending::TargetOut | Ending::TooFewLeft) if winner == side));
            state.won.get_or_insert((!side, Ending::WipedOut));
        }
    }

    #[inline(never)]
    fn note_special_loss(&mut self, id: Id, side: Side) {
        self.field.state.equipment_dropped |= self.leaves_equipment(id);
        let escaping = self.field.is_escaping(id);
        let (fixed, figure, state) = (
            &self.field.fixed,
            &self.field.figures[id],
            &mut self.field.state,
        );
        let dead = figure.state.status == Status::Dead && figure.state.revival != Revival::Due;
        let left = self.field.positions.count(side) as u32 + state.to_come[side];
        if dead && fixed.rules.leader_ends_battle && fixed.leader == Some(id) {
            // Even if the same blast has won the battle.
            state.won = Some((!side, Ending::LeaderKilled));
        } else if fixed.mission_target == Some(id) {
            state.won.get_or_insert((!side, Ending::TargetOut));
        } else if escaping && state.escaped >= fixed.must_escape {
            state.won.get_or_insert((side, Ending::Escaped));
        } else if escaping && (left > 0 || state.escaped > 0) {
            let may_revive = if left > 0 { state.may_revive[side] } else { 0 };
            if state.escaped + left + may_revive < fixed.must_escape {
                state.won.get_or_insert((!side, Ending::TooFewLeft));
            }
        }
    }

    #[inline(never)]
    pub(super) fn escape(&mut self, id: Id) {
        self.sink.record(Event::Escape { figure: id });
        self.field.state.escaped += 1;
        self.take_off(id, Status::Escaped);
    }

    /// The result of a battle that has run out of turns, or would. Without a mission it is this `draw`.
    pub(super) fn time_up(&self, draw: Ending) -> (Option<Side>, Ending) {
        match self.field.fixed.setup.mission {
            Mission::Annihilate => (None, draw),
            Mission::Survive { side } => (Some(side), Ending::Survived),
            Mission::Escape { side, .. } | Mission::Assassinate { side, .. } => {
                (Some(!side), Ending::OutOfTime)
            }
            Mission::Hold { radius, .. } => {
                let control = |marker: &Goal<'_>| {
                    let [first, second] =
                        Side::BOTH.map(|side| self.field.around(marker.cell, radius, side));
                    first.cmp(&second) as i32
                };
                let winner = match self.field.goals().iter().map(control).sum::<i32>().cmp(&0) {
                    Ordering::Greater => Some(Side::First),
                    Ordering::Less => Some(Side::Second),
                    Ordering::Equal => None,
                };
                (winner, Ending::Markers)
            }
        }
    }

    /// Those standing, still to come, or escaped.
    pub(super) fn survivors(&self, side: Side) -> u32 {
        let field = &self.field;
        let escaping =
            matches!(field.fixed.setup.mission, Mission::Escape { side: its, .. } if its == side);
        field.positions.count(side) as u32
            + field.state.to_come[side]
            + u32::from(escaping) * field.state.escaped
    }
}
