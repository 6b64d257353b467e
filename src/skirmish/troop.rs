//! Troops, weapons and mounts.

use serde::{Deserialize, Serialize};

use super::amount::Amount;
use super::keys;
use super::setup::Rulebook;
use super::table::d2_at;
use super::traits::Trait;
use crate::error::Warning;
use crate::text::{Title, message, say};

/// Weapons add at most this much to melee in all.
pub const MOST_WEAPON_MELEE: i8 = 2;

/// A figure's profile, with everything it carries.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Troop {
    pub name: String,
    #[serde(skip)]
    pub title: Title,
    pub attributes: Attributes,
    /// The troop's own bonus, before weapons.
    pub melee: i8,
    pub lives: u8,
    pub weapons: Vec<Weapon>,
    pub mount: Option<Mount>,
    pub hero: bool,
    pub psyker: bool,
    /// Fires every weapon in one action, as a dreadnought does.
    pub fires_all: bool,
    /// What it becomes on recovering a heavy weapon.
    pub heavy_version: Option<Attributes>,
    pub traits: Vec<Trait>,
    /// What traits can name it by, besides its name.
    pub tags: Vec<String>,
    /// A warning for each rule that was written for it or its weapons, and is not played.
    pub unplayed: Vec<Warning>,
}

impl Default for Troop {
    fn default() -> Self {
        Self {
            name: String::new(),
            title: Title::default(),
            attributes: Attributes::default(),
            melee: 0,
            lives: 1,
            weapons: Vec::new(),
            mount: None,
            hero: false,
            psyker: false,
            fires_all: false,
            heavy_version: None,
            traits: Vec::new(),
            tags: Vec::new(),
            unplayed: Vec::new(),
        }
    }
}

impl Troop {
    pub fn title(&self) -> &str {
        self.title.or(&self.name)
    }

    /// What it adds to its die in melee.
    pub fn melee_bonus(&self) -> i8 {
        self.melee_bonus_with(&self.weapons)
    }

    /// The same with other weapons in place of its own.
    pub fn melee_bonus_with(&self, weapons: &[Weapon]) -> i8 {
        let weapons: i32 = weapons.iter().map(|weapon| i32::from(weapon.melee)).sum();
        self.melee + weapons.clamp(-i32::from(MOST_WEAPON_MELEE), MOST_WEAPON_MELEE.into()) as i8
    }

    /// It carries a weapon that cannot be moved.
    pub fn is_fixed(&self) -> bool {
        let mut guns = self.weapons.iter().filter_map(|weapon| weapon.fire);
        guns.any(|fire| fire.fixed)
    }

    /// Every shot of its own has a damage of 0.
    pub fn has_only_harmless_shots(&self) -> bool {
        let mut guns = self.weapons.iter().filter(|weapon| weapon.fire.is_some());
        guns.all(Weapon::is_harmless) || self.traits.iter().any(Trait::is_always_harmless)
    }

    /// A rough measure of what its loss is worth, from its profile alone, so that changing a cost
    /// changes no battle.
    pub fn strength(&self) -> u32 {
        let above = |bonus: i8, floor: i8| (bonus - floor).max(1) as u32;
        let shots = self.weapons.iter().filter_map(|weapon| weapon.fire);
        let shots = shots.map(|fire| fire.shots.twice_mean() as u32);
        let shots = if self.fires_all {
            shots.sum()
        } else {
            shots.max().unwrap_or(0)
        };
        let attack = above(self.attributes.shooting, -1) * shots * 3
            + 2 * above(self.melee_bonus(), -2)
            + 12 * u32::from(self.psyker);
        let defence = (u32::from(self.lives) + 1) * above(self.attributes.save, -3);
        let rules = self
            .all_traits()
            .map(|rule| if rule.aura.is_some() { 3 } else { 1 });
        attack * defence * (8 + rules.sum::<u32>().min(8) + 4 * u32::from(self.hero)) / 8
    }

    /// Whether it has that tag, or is that troop.
    pub fn is(&self, tag: &str) -> bool {
        self.name == tag || self.tags.iter().any(|own| own == tag)
    }

    /// Its own traits and its weapons'.
    pub fn all_traits(&self) -> impl Iterator<Item = &Trait> {
        let weapons = self.weapons.iter().flat_map(|weapon| &weapon.traits);
        self.traits.iter().chain(weapons)
    }

    pub fn has_heavy_weapon(&self) -> bool {
        self.weapons.iter().any(|weapon| weapon.heavy)
    }
}

/// Piernas, Gatillo and Oraciones.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attributes {
    pub movement: i8,
    pub shooting: i8,
    pub save: i8,
}

impl Rulebook {
    /// What it calls Movement, Shooting and Save.
    pub fn attribute_names(self) -> [String; 3] {
        std::array::from_fn(|at| keys::TROOP[at].title(self))
    }
}

impl Attributes {
    /// By the names that the book gives them.
    pub fn in_words(self, rulebook: Rulebook) -> String {
        say!(
            "rules-attributes",
            western = rulebook == Rulebook::Western,
            movement = format!("{:+}", self.movement),
            shooting = format!("{:+}", self.shooting),
            save = format!("{:+}", self.save),
        )
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mount {
    Horse,
    Bike,
    JumpPack,
}

impl Mount {
    pub const ALL: [Self; 3] = [Self::Horse, Self::Bike, Self::JumpPack];

    pub fn name(self) -> &'static str {
        match self {
            Self::Horse => "horse",
            Self::Bike => "bike",
            Self::JumpPack => "jump-pack",
        }
    }

    pub fn title(self) -> String {
        message(&format!("rules-mount-{}", self.name()), &[])
    }

    /// What replaces Movement.
    pub fn pace(self) -> i8 {
        match self {
            Self::Horse => 6,
            Self::Bike | Self::JumpPack => 8,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Weapon {
    pub name: String,
    #[serde(skip)]
    pub title: Title,
    /// `None` for a weapon that is only for melee.
    pub fire: Option<Fire>,
    pub melee: i8,
    pub heavy: bool,
    /// Their effects on attacks are for those made with it, and any others are its bearer's.
    pub traits: Vec<Trait>,
}

impl Weapon {
    pub fn title(&self) -> &str {
        self.title.or(&self.name)
    }

    /// Whether its traits count in its bearer's melees.
    pub fn is_for_melee(&self) -> bool {
        self.melee != 0 || (self.fire.is_none() && !self.is_harmless())
    }

    /// Whether its damage is always 0.
    pub fn is_harmless(&self) -> bool {
        self.traits.iter().any(Trait::is_always_harmless)
    }
}

/// How a ranged weapon shoots. Distances are in inches.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fire {
    /// It shoots only under this distance.
    pub max_range: Option<u8>,
    /// -1 to hit for each whole step of this length; at least 1.
    pub range_step: u8,
    /// 0 is no blast.
    pub blast: u8,
    /// Those after the first stay within 45 degrees of it.
    pub shots: Amount,
    pub ignores_cover: bool,
    /// The blast also reaches figures out of the shooter's sight.
    pub blast_out_of_sight: bool,
    /// The bearer never moves or charges.
    pub fixed: bool,
    /// Aiming gives its bonus.
    pub aims: bool,
    /// A player character can run out of ammunition with it.
    pub reloads: bool,
}

impl Default for Fire {
    fn default() -> Self {
        Self {
            max_range: None,
            range_step: 25,
            blast: 0,
            shots: Amount::ONE,
            ignores_cover: false,
            blast_out_of_sight: false,
            fixed: false,
            aims: true,
            reloads: true,
        }
    }
}

impl Fire {
    /// The least squared distance that is out of range.
    pub fn range_limit(&self) -> u16 {
        self.max_range
            .map_or(u16::MAX, |inches| d2_at(inches.into()))
    }
}
