//! One figure: what it is, and what has become of it.

use crate::dice::{Dice, Seed};
use crate::side::Side;
use crate::skirmish::event::Stance;
use crate::skirmish::rolls::ToHit;
use crate::skirmish::setup::{Entry, HouseRules, MAX_WEAPONS};
use crate::skirmish::table::Pos;
use crate::skirmish::troop::{Attributes, Fire, Mount, Troop, Weapon};

/// A ranged weapon in one figure's hands.
#[derive(Clone, Copy, Debug)]
pub struct Gun<'a> {
    pub name: &'a str,
    pub fire: &'a Fire,
    aimed: ToHit,
    unaimed: ToHit,
}

impl Gun<'_> {
    /// Fills the places of a profile that have no gun. It can hit nothing.
    const NONE: Self = Self {
        name: "",
        fire: &Fire {
            max_range: Some(0),
            range_step: 1,
            blast: 0,
            shots: 1,
            ignores_cover: false,
            blast_out_of_sight: false,
            fixed: false,
            aims: false,
            reloads: false,
        },
        aimed: ToHit::NEVER,
        unaimed: ToHit::NEVER,
    };

    #[inline]
    pub fn odds(&self, stance: Stance) -> &ToHit {
        if stance == Stance::Aimed {
            &self.aimed
        } else {
            &self.unaimed
        }
    }
}

/// A troop with its weapons, in the form that the rules ask about.
#[derive(Clone, Copy, Debug)]
pub struct Profile<'a> {
    pub troop: &'a Troop,
    pub attributes: Attributes,
    pub weapons: &'a [Weapon],
    pub pace: i8,
    pub melee: i8,
    pub hero: bool,
    pub psyker: bool,
    pub fires_all: bool,
    pub flies: bool,
    /// It carries a weapon that cannot be moved.
    pub fixed: bool,
    /// The least `d2` at which none of its weapons has an unaimed shot.
    pub walking_limit: u16,
    /// The ranged weapons come first, in their order.
    guns: [Gun<'a>; MAX_WEAPONS],
    pub gun_count: usize,
}

impl<'a> Profile<'a> {
    pub fn new(
        troop: &'a Troop,
        attributes: Attributes,
        weapons: &'a [Weapon],
        rules: &HouseRules,
    ) -> Self {
        let ranged = weapons.iter().filter_map(|weapon| {
            let fire = weapon.fire.as_ref()?;
            let to_hit = |aimed| ToHit::new(attributes.shooting, fire, aimed, rules);
            Some(Gun {
                name: &weapon.name,
                fire,
                aimed: to_hit(true),
                unaimed: to_hit(false),
            })
        });
        let mut guns = [Gun::NONE; MAX_WEAPONS];
        let gun_count = guns
            .iter_mut()
            .zip(ranged)
            .map(|(place, gun)| *place = gun)
            .count();
        Self {
            troop,
            attributes,
            weapons,
            pace: troop.mount.map_or(attributes.movement, Mount::pace),
            melee: troop.melee_bonus_with(weapons),
            hero: troop.hero,
            psyker: troop.psyker,
            fires_all: troop.fires_all,
            flies: troop.mount == Some(Mount::JumpPack),
            fixed: guns.iter().any(|gun| gun.fire.fixed),
            walking_limit: guns
                .iter()
                .fold(0, |limit, gun| gun.unaimed.limit().max(limit)),
            gun_count,
            guns,
        }
    }

    #[inline]
    pub fn gun(&self, index: usize) -> &Gun<'a> {
        &self.guns[index % MAX_WEAPONS]
    }

    /// A walk in inches.
    #[inline]
    pub fn walk(&self, die: u8) -> u8 {
        (die as i8 + self.pace).max(0) as u8
    }

    /// A run on dice that total 7.
    pub fn average_run(&self) -> u8 {
        self.walk(3) + self.walk(4)
    }

    pub fn has_heavy_weapon(&self) -> bool {
        self.weapons.iter().any(|weapon| weapon.heavy)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// Waiting to arrive.
    ToCome,
    Standing,
    GravelyWounded,
    Dead,
}

/// What can be wrong with a player character.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Troubles {
    pub empty: bool,
    pub arm_wound: bool,
    pub leg_wound: bool,
    pub terrified: bool,
}

/// One stream for each kind of roll, so that a figure's nth shot has the same die in two variants
/// even if it has moved more often in one.
#[derive(Clone, Debug)]
pub struct Streams {
    /// Deployment and movement.
    pub movement: Dice,
    /// Shots, powers and melee.
    pub attack: Dice,
    /// Saves and luck.
    pub defence: Dice,
}

impl Streams {
    #[inline]
    pub fn new(seed: Seed) -> Self {
        Self {
            movement: seed.dice(),
            attack: seed.stream(1),
            defence: seed.stream(2),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Figure<'a> {
    pub side: Side,
    pub entry: &'a Entry,
    /// Its place within its side, which names its dice.
    pub slot: usize,
    /// Where the scenario puts it, if it does.
    pub at: Option<Pos>,
    /// A player character, as opposed to an NPC.
    pub player: bool,
    pub status: Status,
    pub lives: u8,
    pub troubles: Troubles,
    /// The axis of the arc that it watches.
    pub watching: Option<Pos>,
    pub dice: Streams,
    pub profile: Profile<'a>,
}
