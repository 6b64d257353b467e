//! The rows of the weapons and armour tables.

use std::fmt;

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::body::{Area, Flank, Part};
use super::named::Named;
use super::sheet::Stat;
use crate::dice::Dice;
use crate::text::{Title, say};

/// A damage roll such as `D6+2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Damage {
    /// From 1 to [`Damage::MAX_DICE`].
    pub dice: u8,
    pub faces: u8,
    pub bonus: i8,
}

/// A damage roll as it fell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rolled {
    pub damage: Damage,
    /// The first `damage.dice` are used.
    pub faces: [u8; Damage::MAX_DICE as usize],
}

impl Damage {
    pub const MAX_DICE: u8 = 8;

    /// So many D6.
    pub const fn d6s(dice: u8) -> Self {
        Self {
            dice,
            faces: 6,
            bonus: 0,
        }
    }

    pub fn roll(self, dice: &mut Dice) -> Rolled {
        let mut faces = [0; Self::MAX_DICE as usize];
        faces[..self.dice.into()].fill_with(|| dice.roll(self.faces));
        Rolled {
            damage: self,
            faces,
        }
    }

    pub fn maximum(self) -> i16 {
        self.with_bonus(i16::from(self.dice) * i16::from(self.faces))
    }

    /// Twice the mean, which is a whole number.
    pub fn double_mean(self) -> i16 {
        i16::from(self.dice) * (i16::from(self.faces) + 1) + 2 * i16::from(self.bonus)
    }

    /// Every total with its chance.
    pub fn chances(self) -> impl Iterator<Item = (i16, f64)> {
        let faces = usize::from(self.faces);
        let mut sums = vec![1.0];
        for _ in 0..self.dice {
            let mut next = vec![0.0; sums.len() + faces - 1];
            for (sum, chance) in sums.iter().enumerate() {
                for total in &mut next[sum..sum + faces] {
                    *total += chance / faces as f64;
                }
            }
            sums = next;
        }
        let totals = (i16::from(self.dice)..).map(move |sum| self.with_bonus(sum));
        totals.zip(sums)
    }

    fn with_bonus(self, sum: i16) -> i16 {
        (sum + i16::from(self.bonus)).max(0)
    }
}

impl Rolled {
    pub fn total(self) -> i16 {
        let sum = self.faces.iter().copied().map(i16::from).sum();
        self.damage.with_bonus(sum)
    }
}

impl fmt::Display for Damage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.dice > 1 {
            write!(f, "{}", self.dice)?;
        }
        write!(f, "D{}", self.faces)?;
        if self.bonus != 0 {
            write!(f, "{:+}", self.bonus)?;
        }
        Ok(())
    }
}

/// Effects 1 to 5 of the book, one of which a special applies.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray, Serialize, Deserialize,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Effect {
    Impale,
    Push,
    Hold,
    Strangle,
    KnockDown,
}

impl Effect {
    /// Impaling and pushing do the weapon's maximum damage, and the others none.
    pub fn does_damage(self) -> bool {
        matches!(self, Self::Impale | Self::Push)
    }
}

/// How a weapon is carried.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray, Serialize, Deserialize,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Grip {
    /// Fists, claws and teeth.
    Natural,
    /// Strapped on, as a cestus is: never dropped or thrown.
    Worn,
    OneHand,
    TwoHands,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Weapon {
    pub name: String,
    #[serde(skip)]
    pub title: Title,
    pub skill: Stat,
    /// `None`, as for the net, works only on a special.
    pub damage: Option<Damage>,
    /// Res. 0 neither parries nor breaks.
    pub durability: u8,
    pub grip: Grip,
    /// How far it strikes while held, in hexes.
    pub reach: u8,
    /// How far it can be thrown; 0 if it cannot.
    pub range: u8,
    /// The table lists ARR among its skills.
    pub made_for_throwing: bool,
    pub effects: Vec<Effect>,
    /// Effect 6: it has an edge or a point.
    pub edged: bool,
    /// Effect 7: a shield's free defences each round.
    pub defences: u8,
    /// What it absorbs on the hand that wears it.
    pub absorbs: u8,
    pub points: u16,
}

impl Weapon {
    pub fn title(&self) -> &str {
        self.title.or(&self.name)
    }

    pub fn hands(&self) -> usize {
        match self.grip {
            Grip::Natural => 0,
            Grip::Worn | Grip::OneHand => 1,
            Grip::TwoHands => 2,
        }
    }

    pub fn is_shield(&self) -> bool {
        self.defences > 0
    }

    /// Whether a fighter with this in hand counts as armed.
    pub fn is_main(&self) -> bool {
        self.damage.is_some() && !self.is_shield()
    }

    pub fn double_mean(&self) -> i16 {
        self.damage.map_or(0, Damage::double_mean)
    }

    /// The effect that does maximum damage on a special. A push, which leaves the weapon in
    /// hand, is preferred.
    pub fn damaging_effect(&self) -> Option<Effect> {
        let usable = |effect: &Effect| self.damage.is_some() && self.effects.contains(effect);
        [Effect::Push, Effect::Impale].into_iter().find(usable)
    }

    /// Whether it can be dropped, thrown or knocked away.
    pub fn is_loose(&self) -> bool {
        matches!(self.grip, Grip::OneHand | Grip::TwoHands)
    }

    /// What a successful parry takes off a weapon with `durability` left.
    pub fn wear(damage: i16, durability: u8) -> u8 {
        ((damage - 1).max(0) / i16::from(durability)).min(durability.into()) as u8
    }
}

/// The three costs of putting armour on.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray, Serialize, Deserialize,
)]
#[strum(serialize_all = "kebab-case")]
pub enum ArmourKind {
    Helmet,
    /// Bought for one arm or leg.
    Limb,
    Body,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Armour {
    pub name: String,
    #[serde(skip)]
    pub title: Title,
    pub kind: ArmourKind,
    pub absorbs: u8,
    pub covers: Vec<Part>,
    /// Covered one time in three.
    pub partly_covers: Vec<Part>,
    pub points: u16,
}

impl Armour {
    pub fn title(&self) -> &str {
        self.title.or(&self.name)
    }
}

/// A piece of armour as it is worn.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Piece {
    pub armour: Armour,
    /// Given for [`ArmourKind::Limb`] only.
    pub flank: Option<Flank>,
}

impl Piece {
    /// Such as `left-manica`.
    pub fn name(&self) -> String {
        match self.flank {
            Some(flank) => format!("{}-{}", flank.name(), self.armour.name),
            None => self.armour.name.clone(),
        }
    }

    /// Its name for people.
    pub fn title(&self) -> String {
        let armour = self.armour.title();
        match self.flank {
            Some(flank) => say!("arena-piece", armour, right = flank == Flank::Right),
            None => armour.to_owned(),
        }
    }

    /// The areas that it covers, each with whether it always does.
    pub fn areas(&self) -> impl Iterator<Item = (Area, bool)> + '_ {
        let always = self.armour.covers.iter().map(|&part| (part, true));
        let partly = self.armour.partly_covers.iter().map(|&part| (part, false));
        always.chain(partly).flat_map(move |(part, always)| {
            let flanks = Flank::all().filter(|&flank| self.flank.is_none_or(|own| own == flank));
            flanks.map(move |flank| (Area::new(part, flank), always))
        })
    }
}
