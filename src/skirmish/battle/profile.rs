//! A troop with its weapons, in the form that the rules ask about.

use super::shortcuts::{MeleeBounds, NearShots, ShotLimits};
use crate::side::Side;
use crate::skirmish::amount::Amount;
use crate::skirmish::event::Stance;
use crate::skirmish::setup::{MAX_WEAPONS, Rulebook, Setup};
use crate::skirmish::table::d2_at;
use crate::skirmish::traits::{Effect, Held};
use crate::skirmish::troop::{Attributes, Fire, Mount, Troop, Weapon};

/// A figure that cannot charge stops short of contact, at this `d2` at best.
const CLOSEST: u16 = 4;

/// A ranged weapon in one figure's hands.
#[derive(Clone, Copy, Debug, Default)]
pub struct Gun<'a> {
    pub name: &'a str,
    pub fire: Fire,
    pub limits: ShotLimits,
    pub near: NearShots,
    /// The least `d2` from its target that its blast does not reach; 0 if it has none.
    pub blast_limit: u32,
    /// A shooting action that begins with it may have more shots.
    pub several: bool,
}

#[derive(Clone, Debug)]
pub struct Profile<'a> {
    pub troop: &'a Troop,
    pub attributes: Attributes,
    pub weapons: &'a [Weapon],
    /// Past `gun_count` they can hit nothing.
    guns: [Gun<'a>; MAX_WEAPONS],
    pub gun_count: usize,
    pub traits: Held<'a>,
    pub lives: u8,
    pub pace: i8,
    pub melee: i8,
    pub melee_bounds: MeleeBounds,
    /// How much further forwards its zone reaches.
    pub scouts: i16,
    /// These two are false in 6 Balazos.
    pub hero: bool,
    pub psyker: bool,
    pub flies: bool,
    /// It carries a weapon that cannot be moved.
    pub fixed: bool,
    /// The least `d2` at which none of its weapons has an unaimed shot.
    pub walking_limit: u16,
    /// The least `d2` that it can never charge across.
    pub charge_limit: u16,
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
        let (mut guns, mut gun_count) = ([Gun::default(); MAX_WEAPONS], 0);
        for (name, fire) in weapons
            .iter()
            .filter_map(|weapon| Some((&*weapon.name, weapon.fire?)))
        {
            guns[gun_count] = Gun {
                name,
                fire,
                limits: ShotLimits::new(setup, attributes.shooting, &traits, gun_count, &fire),
                near: NearShots::new(setup, attributes.shooting, &traits, &fire),
                blast_limit: if fire.blast > 0 {
                    u32::from(d2_at(fire.blast.into())) + 1
                } else {
                    0
                },
                several: fire.shots != Amount::ONE || troop.fires_all,
            };
            gun_count += 1;
        }
        let far_future = setup.rulebook == Rulebook::FarFuture;
        let pace = troop.mount.map_or(attributes.movement, Mount::pace);
        let melee = troop.melee_bonus_with(weapons);
        let fixed = guns.iter().any(|gun| gun.fire.fixed);
        Self {
            troop,
            attributes,
            weapons,
            guns,
            gun_count,
            lives: troop.lives,
            pace,
            melee,
            melee_bounds: MeleeBounds::new(melee, &traits),
            scouts: traits.constant(Effect::Scouts).unwrap_or(0),
            hero: troop.hero && far_future,
            psyker: troop.psyker && far_future,
            flies: troop.mount == Some(Mount::JumpPack),
            fixed,
            walking_limit: guns
                .iter()
                .fold(0, |limit, gun| gun.limits.of(Stance::Unaimed).max(limit)),
            charge_limit: if far_future && !fixed {
                super::shortcuts::charge_limit(pace, &traits)
            } else {
                0
            },
            strength: troop.strength(),
            traits,
        }
    }

    #[inline(always)]
    pub fn gun(&self, index: usize) -> &Gun<'a> {
        &self.guns[index % MAX_WEAPONS]
    }

    pub fn guns(&self) -> &[Gun<'a>] {
        &self.guns[..self.gun_count]
    }

    /// Whether it has a shot at any distance.
    pub fn can_hit(&self) -> bool {
        let stances = [Stance::Aimed, Stance::Unaimed];
        (self.guns().iter()).any(|gun| {
            stances
                .iter()
                .any(|&stance| gun.limits.of(stance) > CLOSEST)
        })
    }

    pub fn has_heavy_weapon(&self) -> bool {
        self.weapons.iter().any(|weapon| weapon.heavy)
    }
}
