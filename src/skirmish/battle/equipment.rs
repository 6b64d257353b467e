//! Recovering a dead comrade's heavy weapon.

use super::{Battle, Figure, Profile, Status};
use crate::skirmish::event::{Event, Id, Sink};
use crate::skirmish::table::under;
use crate::skirmish::troop::MOST_WEAPON_MELEE;

/// The lowest melee bonus that a figure could come to have.
pub(super) fn least_melee(figure: &Figure<'_>) -> i8 {
    if figure.player {
        figure.profile.troop.melee - MOST_WEAPON_MELEE
    } else {
        figure.profile.melee
    }
}

impl<S: Sink> Battle<'_, S> {
    pub(super) fn leaves_equipment(&self, id: Id) -> bool {
        let figure = &self.figures[id];
        self.far_future()
            && figure.player
            && figure.status == Status::Dead
            && figure.profile.troop.lives == 1
            && figure.profile.has_heavy_weapon()
    }

    /// At the end of a player character's activation.
    pub(super) fn recover_equipment(&mut self, id: Id) {
        let figure = &self.figures[id];
        let troop = figure.profile.troop;
        if !self.state.equipment_dropped || self.state.over || figure.status != Status::Standing {
            return;
        }
        if troop.lives > 1 || figure.profile.has_heavy_weapon() {
            return;
        }
        let distance = |dead: Id| self.crowd.cell(dead).d2(self.crowd.cell(id));
        let within_reach = |&dead: &Id| self.leaves_equipment(dead) && distance(dead) <= under(1);
        let Some(dead) = self
            .crowd
            .ids(figure.side)
            .filter(within_reach)
            .min_by_key(|&dead| distance(dead))
        else {
            return;
        };
        let attributes = troop.heavy_version.unwrap_or(figure.profile.attributes);
        let weapons = std::mem::take(&mut self.figures[dead].profile.weapons);
        self.stop_watching(id);
        self.figures[id].profile = Profile::new(troop, attributes, weapons, &self.rules);
        self.figures[id].troubles.empty = false;
        self.crowd.set_melee(id, self.figures[id].profile.melee);
        self.state.eventful = true;
        self.sink.record(Event::RecoverEquipment {
            figure: id,
            from: dead,
            attributes,
        });
    }
}
