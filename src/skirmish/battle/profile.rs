//! A troop with its weapons, in the form that the rules ask about.

use super::shortcuts::ShotLimits;
use crate::side::Side;
use crate::skirmish::event::Stance;
use crate::skirmish::setup::Setup;
use crate::skirmish::traits::Held;
use crate::skirmish::troop::{Attributes, Fire, Mount, Troop, Weapon};

/// A ranged weapon in one figure's hands.
#[derive(Clone, Copy, Debug)]
pub struct Gun<'a> {
    pub name: &'a str,
    pub fire: &'a Fire,
    pub limits: ShotLimits,
}

#[derive(Clone, Debug)]
pub struct Profile<'a> {
    pub troop: &'a Troop,
    pub attributes: Attributes,
    pub weapons: &'a [Weapon],
    pub guns: Vec<Gun<'a>>,
    pub traits: Held<'a>,
    pub pace: i8,
    pub melee: i8,
    pub flies: bool,
    /// It carries a weapon that cannot be moved.
    pub fixed: bool,
    /// The least `d2` at which none of its weapons has an unaimed shot.
    pub walking_limit: u16,
    /// See [`Troop::strength`].
    pub strength: u32,
}

impl<'a> Profile<'a> {
    pub fn new(
        setup: &'a Setup,
        side: Side,
        troop: &'a Troop,
        attributes: Attributes,
        weapons: &'a [Weapon],
    ) -> Self {
        let traits = Held::new(setup, side, troop, weapons);
        let gun = |weapon: &'a Weapon| {
            weapon.fire.as_ref().map(|fire| Gun {
                name: &weapon.name,
                fire,
                limits: ShotLimits::new(setup, attributes.shooting, &traits, fire),
            })
        };
        let guns: Vec<_> = weapons.iter().filter_map(gun).collect();
        let unaimed = guns.iter().map(|gun| gun.limits.of(Stance::Unaimed));
        Self {
            troop,
            attributes,
            weapons,
            pace: troop.mount.map_or(attributes.movement, Mount::pace),
            melee: troop.melee_bonus_with(weapons),
            flies: troop.mount == Some(Mount::JumpPack),
            fixed: guns.iter().any(|gun| gun.fire.fixed),
            strength: troop.strength(),
            walking_limit: unaimed.max().unwrap_or(0),
            guns,
            traits,
        }
    }

    pub fn has_heavy_weapon(&self) -> bool {
        self.weapons.iter().any(|weapon| weapon.heavy)
    }
}
