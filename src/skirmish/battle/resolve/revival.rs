//! Getting up again.

use crate::side::Side;
use crate::skirmish::battle::figure::Revival;
use crate::skirmish::battle::{Battle, Mode};
use crate::skirmish::event::{Event, Id, Sink};
use crate::skirmish::rolls::Test;
use crate::skirmish::table::Cell;
use crate::skirmish::traits::{Effect, Part};

impl<S: Sink, M: Mode> Battle<'_, S, M> {
    /// All roll at the same moment, so one that gets up is no help to another until its next turn.
    #[inline(never)]
    pub(super) fn revive(&mut self, acting: Side) {
        let mut risen = Vec::new();
        for id in self.field.positions.everybody() {
            if self.field.figures[id].state.revival != Revival::Due
                || self.field.acts_with(id) != acting
            {
                continue;
            }
            self.field.figures[id].state.revival = Revival::Spent;
            let occasion = self.field.alone(id, Part::Other);
            let test = Test::threshold(self.field.effect(occasion, Effect::RevivesOn));
            if test.passes(6) {
                let die = self.field.figures[id].state.dice.defence.d6();
                let passes = test.passes(die);
                self.note_risk(id, 1, !passes, 1.0 - test.chance(false));
                let at = self.room_to_stand(id, &risen).filter(|_| passes);
                self.cite(occasion, &[Effect::RevivesOn]);
                self.sink.record(Event::Revival {
                    figure: id,
                    die,
                    passes,
                    at,
                });
                risen.push((id, at));
            } else {
                risen.push((id, None));
            }
        }
        // Those who stay down may lose the battle, so they are counted once the others are up.
        risen.sort_by_key(|(_, at)| at.is_none());
        for &(id, _) in &risen {
            self.field.state.may_revive[self.field.figures[id].side] -= 1;
        }
        for (id, at) in risen {
            let Some(cell) = at else {
                self.note_loss(id);
                continue;
            };
            self.set_lives(id, 1);
            self.stand(id, cell);
        }
    }

    /// The cell where it fell, or else the nearest free one next to that.
    fn room_to_stand(&self, id: Id, risen: &[(Id, Option<Cell>)]) -> Option<Cell> {
        let fell = self.field.positions.cell(id);
        let around = self.field.steps_from(fell, false).into_iter().flatten();
        let is_taken = |cell| risen.iter().any(|&(_, at)| at == Some(cell));
        (std::iter::once(fell).chain(around.map(|(cell, _)| cell)))
            .find(|&cell| self.field.can_land(cell) && !is_taken(cell))
    }
}
