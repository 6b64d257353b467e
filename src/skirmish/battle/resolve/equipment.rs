//! Recovering a dead comrade's heavy weapon.

use crate::skirmish::battle::figure::Revival;
use crate::skirmish::battle::{Battle, Mode, Status};
use crate::skirmish::event::{Event, Id, Sink};
use crate::skirmish::table::d2_at;

impl<S: Sink, M: Mode> Battle<'_, S, M> {
    pub(super) fn leaves_equipment(&self, id: Id) -> bool {
        let figure = &self.field.figures[id];
        self.field.fixed.far_future
            && figure.player
            && figure.state.status == Status::Dead
            && figure.state.revival != Revival::Due
            && figure.state.weapons_of.is_some()
            && figure.profile.troop.lives == 1
            && figure.profile.has_heavy_weapon()
    }

    /// At the end of a player character's activation.
    pub(super) fn recover_equipment(&mut self, id: Id) {
        let figure = &self.field.figures[id];
        let side = figure.side;
        if !self.field.state.equipment_dropped
            || !self.can_go_on(id)
            || figure.profile.troop.lives > 1
            || figure.profile.has_heavy_weapon()
        {
            return;
        }
        let distance = |dead: Id| self.field.d2(dead, id);
        let within_reach = |&dead: &Id| self.leaves_equipment(dead) && distance(dead) <= d2_at(1);
        let nearby = self.field.positions.ids(side).filter(within_reach);
        let Some(dead) = nearby.min_by_key(|&dead| distance(dead)) else {
            return;
        };
        self.stop_watching(id);
        let fired = self.field.figures[dead].state.fired;
        let weapons_of = self.field.figures[dead].state.weapons_of.take();
        let state = &mut self.field.figures[id].state;
        state.fired = fired;
        state.weapons_of = weapons_of;
        state.troubles.empty = false;
        self.field.equip(id);
        let profile = &self.field.figures[id].profile;
        self.field
            .positions
            .set_melee(id, side, profile.melee_bounds.least_defence());
        self.field.state.eventful = true;
        self.sink.record(Event::RecoverEquipment {
            figure: id,
            from: dead,
            attributes: profile.attributes,
        });
    }
}
