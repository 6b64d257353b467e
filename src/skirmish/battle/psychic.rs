//! Psychic powers.

use super::Battle;
use crate::skirmish::event::{Event, Id, Sink, Stance};
use crate::skirmish::rolls::{power_chances, power_works};

impl<S: Sink> Battle<'_, S> {
    /// Uses its power on the nearest enemy, if it has one and that is its best attack.
    #[inline]
    pub(super) fn use_power(&mut self, id: Id) -> bool {
        self.figures[id].profile.psyker && self.far_future() && self.psyker_acts(id)
    }

    #[inline(never)]
    fn psyker_acts(&mut self, id: Id) -> bool {
        let figure = &self.figures[id];
        let Some(nearest) = self.crowd.nearest(!figure.side, self.crowd.cell(id)) else {
            return false;
        };
        let (target, d2) = (nearest.id, nearest.cell.d2(self.crowd.cell(id)));
        let closes_in = figure.profile.gun_count == 0
            && figure.profile.melee >= self.figures[target].profile.melee
            && !self.holds_ground(id);
        // In 36ths, as a weapon's worth is.
        let chance = 6 * i32::from(power_chances(d2));
        if chance == 0
            || closes_in
            || self
                .weigh_weapons(id, Stance::Aimed)
                .is_some_and(|(_, worth)| worth > chance)
        {
            return false;
        }
        self.state.eventful = true;
        let die = self.figures[id].dice.attack.d6();
        let hit = power_works(die, d2);
        self.sink.record(Event::Power {
            figure: id,
            target,
            die,
            hit,
        });
        if hit {
            self.lose_life(target, id);
        }
        true
    }
}
