//! The house rule under which a side at half strength may flee.

use crate::side::Side;
use crate::skirmish::battle::{Battle, Mode, Status};
use crate::skirmish::event::{Event, Sink};
use crate::skirmish::rolls::Test;
use crate::skirmish::traits::{Effect, Part, Reroll};

impl<S: Sink, M: Mode> Battle<'_, S, M> {
    /// All roll at the same moment. Figures still to come, or escaped, are no losses.
    #[inline(never)]
    pub(super) fn test_morale(&mut self, acting: Side, morale: i8) {
        for side in Side::BOTH {
            let (ids, to_come) = (
                self.field.positions.ids(side),
                self.field.state.to_come[side],
            );
            if 2 * (self.survivors(side) - to_come) > ids.len() as u32 - to_come {
                continue;
            }
            for id in ids {
                if !self.field.is_standing(id)
                    || self.field.is_player(id)
                    || self.field.acts_with(id) != acting
                {
                    continue;
                }
                let occasion = self.field.alone(id, Part::Other);
                let courage = self.field.effect(occasion, Effect::Courage);
                let test = Test::new(i32::from(morale) - i32::from(courage), Reroll::None);
                self.field.state.eventful |= !test.passes(1);
                let die = self.field.figures[id].state.dice.defence.d6();
                let flees = !test.passes(die);
                self.note_risk(
                    id,
                    self.field.figures[id].state.lives,
                    flees,
                    1.0 - test.chance(false),
                );
                self.cite(occasion, &[Effect::Courage]);
                self.sink.record(Event::Morale {
                    figure: id,
                    die,
                    flees,
                });
                self.field
                    .falling
                    .extend(flees.then_some((id, Status::Fled)));
            }
        }
        while let Some((id, status)) = self.field.falling.pop() {
            self.take_off(id, status);
        }
    }
}
