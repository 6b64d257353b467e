//! Charges and melee.

use crate::skirmish::battle::action::Route;
use crate::skirmish::battle::query::Occasion;
use crate::skirmish::battle::{Battle, Mode, Status};
use crate::skirmish::event::{Event, Gait, Id, Sink};
use crate::skirmish::rolls::{Rolling, charger_wins};
use crate::skirmish::traits::{Effect, NO_DAMAGE};

impl<S: Sink, M: Mode> Battle<'_, S, M> {
    /// `nerve` is the die that let it charge at a disadvantage.
    #[inline(always)]
    pub(super) fn charge(&mut self, id: Id, target: Id, route: Route, nerve: Option<u8>) {
        if let Some(die) = nerve {
            self.sink.record(Event::Nerve {
                figure: id,
                target,
                die,
                charges: true,
            });
        }
        self.explain_charge(id, target);
        if self.travel(id, Gait::Charge, route) && self.field.is_standing(target) {
            self.melee(id, target);
        }
    }

    #[inline(always)]
    fn rolling(&mut self, occasion: Occasion) -> (Rolling, i8) {
        self.cite(occasion, &[Effect::Melee, Effect::RerollMelee]);
        self.field.fighter(occasion)
    }

    /// The loser is out, whatever its saves, luck and lives, unless it is tough or warded, or the
    /// winner's damage is 0.
    #[inline(always)]
    fn melee(&mut self, id: Id, target: Id) {
        self.note_attack();
        let [own, theirs] = self
            .field
            .in_melee(id, self.field.positions.cell(id), target);
        let ways = [self.rolling(own), self.rolling(theirs)];
        let rolls = [
            ways[0]
                .0
                .roll(&mut self.field.figures[id].state.dice.attack),
            ways[1]
                .0
                .roll(&mut self.field.figures[target].state.dice.attack),
        ];
        let bonuses = [ways[0].1, ways[1].1];
        let won = charger_wins((rolls[0].die, bonuses[0]), (rolls[1].die, bonuses[1]));
        self.note_melee([id, target], ways, won);
        self.sink.record(Event::Melee {
            figure: id,
            target,
            rolls,
            bonuses,
            won,
        });
        let (winner, loser) = std::hint::select_unpredictable(won, (id, target), (target, id));
        if self
            .field
            .may_have_any(loser, &[Effect::Tough, Effect::Ward])
            || self.field.may_have(winner, Effect::Damage)
        {
            self.withstand_melee(if won { [own, theirs] } else { [theirs, own] });
        } else {
            self.put_out(loser, winner, Status::Dead);
        }
    }

    #[inline(never)]
    fn withstand_melee(&mut self, [winner, loser]: [Occasion; 2]) {
        let is_harmless = self.field.effect(winner, Effect::Damage) == NO_DAMAGE;
        let is_out = if is_harmless || self.field.effect(loser, Effect::Tough) > 0 {
            let points = self.roll_damage(winner, loser.id);
            let points = self.ward_off(loser, points, 1);
            if points > 0 {
                self.cite(loser, &[Effect::Tough]);
            }
            self.lose_lives(loser.id, points)
        } else {
            self.ward_off(loser, 1, self.field.figures[loser.id].state.lives) > 0
        };
        if is_out {
            self.put_out(loser.id, winner.id, Status::Dead);
        }
    }
}
