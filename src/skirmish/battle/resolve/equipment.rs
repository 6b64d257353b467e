//! Recovering a dead comrade's heavy weapon.

use std::rc::Rc;

use crate::skirmish::battle::figure::Revival;
use crate::skirmish::battle::{Battle, Mode, Profile, Status};
use crate::skirmish::event::{Event, Id, Sink};
use crate::skirmish::table::d2_at;

impl<S: Sink, M: Mode> Battle<'_, S, M> {
    pub(super) fn leaves_equipment(&self, id: Id) -> bool {
        let figure = &self.field.figures[id];
        self.field.fixed.far_future
            && figure.player
            && figure.status == Status::Dead
            && figure.revival != Revival::Due
            && figure.profile.troop.lives == 1
            && figure.profile.has_heavy_weapon()
    }

    /// At the end of a player character's activation.
    pub(super) fn recover_equipment(&mut self, id: Id) {
        let figure = &self.field.figures[id];
        let troop = figure.profile.troop;
        if !self.field.state.equipment_dropped
            || self.field.state.over()
            || figure.status != Status::Standing
        {
            return;
        }
        if troop.lives > 1 || figure.profile.has_heavy_weapon() {
            return;
        }
        let distance = |dead: Id| self.field.d2(dead, id);
        let within_reach = |&dead: &Id| self.leaves_equipment(dead) && distance(dead) <= d2_at(1);
        let Some(dead) = self
            .field
            .positions
            .ids(figure.side)
            .filter(within_reach)
            .min_by_key(|&dead| distance(dead))
        else {
            return;
        };
        let attributes = troop.heavy_version.unwrap_or(figure.profile.attributes);
        let weapons =
            std::mem::take(&mut Rc::make_mut(&mut self.field.figures[dead].profile).weapons);
        let profile = Profile::new(
            self.field.fixed.setup,
            self.field.figures[id].side,
            troop,
            attributes,
            weapons,
        );
        self.stop_watching(id);
        self.field.figures[id].fired = self.field.figures[dead].fired;
        self.field.figures[id].profile = Rc::new(profile);
        self.field.figures[id].troubles.empty = false;
        self.field.positions.set_melee(
            id,
            self.field.figures[id].side,
            self.field.figures[id].profile.melee,
        );
        self.field.state.eventful = true;
        self.sink.record(Event::RecoverEquipment {
            figure: id,
            from: dead,
            attributes,
        });
    }
}
