//! What is worked out once for a scenario and shared by all its bouts.

use super::gear::Weapon;
use super::hex::Hex;
use super::setup::Setup;
use super::worth::{Rated, Suit};
use crate::distinct::distinct;
use crate::side::PerSide;

#[derive(Clone, Debug)]
pub struct Ground {
    /// Each kind of weapon that can come into play.
    pub(super) weapons: Vec<Rated>,
    /// One for each fighter.
    pub(super) suits: Vec<Suit>,
    /// The hexes on which each side may start, at each end.
    pub(super) zones: PerSide<PerSide<Vec<Hex>>>,
}

impl Ground {
    pub fn new(setup: &Setup) -> Self {
        let sheets = setup.entries().map(|(_, entry)| &entry.sheet);
        let carried = sheets.flat_map(|sheet| sheet.weapons.iter().chain(&sheet.spare));
        let lying = setup.table.weapons.iter().map(|(_, weapon)| weapon);
        let weapons = distinct(carried.chain(lying).chain([&setup.rules.fists]));
        let weapons: Vec<Rated> = weapons.into_iter().map(Rated::new).collect();
        let suits = setup.entries().flat_map(|(_, entry)| {
            let suit = Suit::new(&entry.sheet, entry.sheet.cover(), &weapons, &setup.rules);
            std::iter::repeat_n(suit, entry.count)
        });
        let zones = |side| PerSide::from_fn(|end| setup.zone(end, setup.unplaced(side)));
        Self {
            suits: suits.collect(),
            weapons,
            zones: PerSide::from_fn(zones),
        }
    }

    /// The index of one of the scenario's weapons.
    pub(super) fn kind(&self, weapon: &Weapon) -> usize {
        let kind = self
            .weapons
            .iter()
            .position(|known| known.weapon == *weapon);
        kind.expect("every weapon of the scenario is rated")
    }
}
