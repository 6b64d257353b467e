//! Charges and melee.

use crate::skirmish::battle::{Battle, Figure, Mode, Status};
use crate::skirmish::event::{Event, Gait, Id, Sink};
use crate::skirmish::rolls::{Roll, charger_wins};

impl<S: Sink, M: Mode> Battle<'_, S, M> {
    /// `nerve` is the die that let it charge at a disadvantage.
    #[inline(always)]
    pub(super) fn charge(&mut self, id: Id, target: Id, steps: usize, nerve: Option<u8>) {
        if let Some(die) = nerve {
            self.sink.record(Event::Nerve {
                figure: id,
                target,
                die,
                charges: true,
            });
        }
        self.explain_charge(id, target);
        if self.travel(id, Gait::Charge, steps) && self.field.is_standing(target) {
            self.melee(id, target);
        }
    }

    #[inline(always)]
    fn roll_melee(&mut self, id: Id) -> Roll {
        let (player, twice) = (self.field.is_player(id), self.field.all_out(id));
        let Figure { troubles, dice, .. } = &mut self.field.figures[id];
        let hampered = player && troubles.arm_wound | troubles.leg_wound | troubles.terrified;
        Roll::modified(dice.attack.d6(), &mut dice.attack, hampered, twice)
    }

    /// The loser is out, whatever its saves, luck and lives.
    #[inline(always)]
    fn melee(&mut self, id: Id, target: Id) {
        let rolls = [self.roll_melee(id), self.roll_melee(target)];
        let bonuses = [id, target].map(|id| self.field.figures[id].profile.melee);
        let won = charger_wins((rolls[0].die, bonuses[0]), (rolls[1].die, bonuses[1]));
        self.sink.record(Event::Melee {
            figure: id,
            target,
            rolls,
            bonuses,
            won,
        });
        let (winner, loser) = std::hint::select_unpredictable(won, (id, target), (target, id));
        self.put_out(loser, winner, Status::Dead);
    }
}
