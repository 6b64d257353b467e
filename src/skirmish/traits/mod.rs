//! Homebrew special rules, as data. `docs/traits.md` says what each part means.

mod held;
mod idle;
mod situation;
mod source;
mod words;

use serde::{Deserialize, Serialize};

use super::amount::Amount;
use super::setup::MAX_BONUS;
use crate::distinct::distinct;
use crate::text::Title;
pub use held::{Held, Near};
pub use situation::{Part, Situation};
pub use words::{in_words, tag_title};

/// A named special rule, with its number filled in if it takes one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Trait {
    /// Without its number, and after the names of the traits that list it. One figure or one weapon
    /// counts a name once, and so do all the auras that reach a figure.
    pub name: String,
    /// As a file names it, such as `ward(5)`. One that another trait lists has that trait's label.
    pub label: String,
    /// The label for people, such as `Ward 5+`.
    #[serde(skip)]
    pub title: Title,
    /// None has the value 0, and none is there twice.
    pub effects: Vec<(Effect, i16)>,
    /// The dice behind its [`Effect::Damage`], or [`Amount::ONE`].
    pub damage: Amount,
    pub condition: Condition,
    pub aura: Option<Aura>,
}

/// The value of [`Effect::Damage`] for a damage of 0, since a value of 0 is no effect.
pub const NO_DAMAGE: i16 = -1;

impl Trait {
    pub fn title(&self) -> &str {
        self.title.or(&self.label)
    }

    /// Whether it gives a damage of 0.
    pub fn is_harmless(&self) -> bool {
        self.damage == Amount::ZERO
    }

    /// The same, for its owner and on no condition.
    pub fn is_always_harmless(&self) -> bool {
        self.is_harmless() && self.aura.is_none() && self.condition == Condition::default()
    }
}

/// What a file would list to give these traits.
pub fn labels<'a>(traits: impl IntoIterator<Item = &'a Trait>) -> Vec<&'a str> {
    distinct(traits.into_iter().map(|rule| &*rule.label))
}

/// The same for people.
pub fn titles<'a>(traits: impl IntoIterator<Item = &'a Trait>) -> Vec<&'a str> {
    distinct(traits.into_iter().map(Trait::title))
}

/// One thing that a trait can change. Its value is a number, and 0 is no effect.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Effect {
    Movement,
    Shooting,
    Save,
    Melee,
    Courage,
    Evasion,
    Piercing,
    /// [`Amount::twice_mean`] of the trait's `damage`, or [`NO_DAMAGE`].
    Damage,
    /// The rerolls are each a [`Reroll`].
    RerollHit,
    RerollSave,
    RerollMelee,
    /// The two kinds of critical hit, each with the natural die that it needs.
    NoSaveOn,
    ExtraHitOn,
    OverheatsOn,
    Invulnerable,
    Ward,
    RevivesOn,
    /// This and the other switches are 1.
    Tough,
    PicksTarget,
    Indirect,
    /// Takes no condition or aura, and nor does `Uses`.
    Scouts,
    Uses,
}

impl Effect {
    pub const COUNT: usize = Self::Uses as usize + 1;

    #[inline(always)]
    fn bit(self) -> u32 {
        1 << self as u32
    }

    /// Whether it is asked about only for a shooter.
    fn is_of_shots_alone(self) -> bool {
        use Effect::*;
        matches!(
            self,
            Shooting
                | Piercing
                | RerollHit
                | NoSaveOn
                | ExtraHitOn
                | OverheatsOn
                | PicksTarget
                | Indirect
                | Uses
        )
    }

    /// Whether a weapon gives it only to the attacks that are made with that weapon.
    pub fn is_of_attacks(self) -> bool {
        self.is_of_shots_alone() || matches!(self, Self::Damage | Self::Melee | Self::RerollMelee)
    }

    /// Whether it is added to a die.
    pub fn is_modifier(self) -> bool {
        self <= Self::Piercing
    }

    /// Whether, in a shot, it is the target's and not the shooter's.
    #[inline(always)]
    pub fn is_defensive(self) -> bool {
        use Effect::{Evasion, Invulnerable, RerollSave, Save, Ward};
        matches!(self, Save | Evasion | RerollSave | Invulnerable | Ward)
    }

    /// Of two values that do not add up, the one with more of this holds. A drawback is strongest
    /// at its worst, so that no further drawback can ease it.
    fn strength(self, value: i16) -> i16 {
        use Effect::*;
        match self {
            Damage if value == NO_DAMAGE => i16::MAX,
            NoSaveOn | ExtraHitOn | Invulnerable | Ward | RevivesOn | Uses => -value,
            _ => value.abs(),
        }
    }
}

/// Keeps a total of modifiers within what the rules' arithmetic allows for.
#[inline(always)]
pub fn bounded(total: i16) -> i8 {
    total.clamp((-MAX_BONUS).into(), MAX_BONUS.into()) as i8
}

/// Which dice are rolled again, once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reroll {
    None,
    Ones,
    /// In melee, where no die fails by itself, the better of two is kept.
    Failures,
}

impl Reroll {
    #[inline(always)]
    pub fn from_value(value: i16) -> Self {
        match value {
            0 => Self::None,
            1 => Self::Ones,
            _ => Self::Failures,
        }
    }
}

/// All that is given must hold. Distances are in inches.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Condition {
    pub when: Option<When>,
    pub within: Option<u8>,
    pub beyond: Option<u8>,
    /// A tag or a troop's name, as [`super::Troop::is`] takes it.
    pub against: Option<String>,
    pub friends: Option<Friends>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum When {
    Charging,
    Charged,
    Aimed,
    InCover,
    Wounded,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Friends {
    pub count: u16,
    pub within: u8,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Aura {
    pub radius: u8,
    pub affects_enemies: bool,
    /// A tag or a troop's name.
    pub only: Option<String>,
}
