//! The kinds of figure in a battle: one for each entry, and more as figures change weapons or advance.

use std::rc::Rc;

use super::{Battlefield, Mode, Profile};
use crate::side::Side;
use crate::skirmish::event::Id;
use crate::skirmish::setup::Setup;
use crate::skirmish::troop::{Attributes, Troop, Weapon};

/// Each kind's profile, by its number.
#[derive(Clone, Default)]
pub struct Kinds<'a>(Vec<Rc<Profile<'a>>>);

impl<'a> Kinds<'a> {
    /// The number and the profile of a troop of the scenario, with these attributes and weapons.
    pub fn find(
        &mut self,
        setup: &'a Setup,
        side: Side,
        troop: &'a Troop,
        attributes: Attributes,
        weapons: &'a [Weapon],
    ) -> (usize, Rc<Profile<'a>>) {
        let known = self.0.iter().position(|profile| {
            std::ptr::eq(profile.troop, troop)
                && profile.attributes == attributes
                && std::ptr::eq(profile.weapons, weapons)
        });
        let number = known.unwrap_or_else(|| {
            let profile = Profile::new(setup, side, troop, attributes, weapons);
            self.0.push(Rc::new(profile));
            self.0.len() - 1
        });
        (number, self.0[number].clone())
    }
}

impl<M: Mode> Battlefield<'_, M> {
    /// Gives a figure the profile that goes with the weapons that it now carries.
    #[cold]
    pub fn equip(&mut self, id: Id) {
        let figure = &self.figures[id];
        let troop = &figure.entry.troop;
        let owner = figure.state.weapons_of.map_or(id, Id::from);
        let attributes = match troop.heavy_version {
            Some(heavy) if owner != id => heavy,
            _ => figure.issued,
        };
        let weapons = &self.figures[owner].entry.troop.weapons;
        let found = (self.kinds).find(self.fixed.setup, figure.side, troop, attributes, weapons);
        let figure = &mut self.figures[id];
        (figure.kind, figure.profile) = found;
    }
}
