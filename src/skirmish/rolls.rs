//! What each die means. Battles roll these, and `odds` enumerates them.

use serde::Serialize;

use super::setup::HouseRules;
use super::table::under;
use super::troop::Fire;
use crate::dice::Dice;

pub const FACES: std::ops::RangeInclusive<u8> = 1..=6;
/// A psychic power reaches under this many inches...
pub const POWER_RANGE: u8 = 25;
/// ...and gains +1 under this many.
pub const POWER_CLOSE: u8 = 10;
pub const POWER_TARGET: u8 = 6;
/// A gravely wounded player character survives the battle on this roll or more.
pub const RECOVERY_TARGET: u8 = 4;

/// One weapon in one figure's hands. For each face of the die it holds the least `d2` at which
/// that face no longer hits, which makes a shot a single comparison.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ToHit([u16; 6]);

impl ToHit {
    pub const NEVER: Self = Self([0; 6]);

    pub fn new(shooting: i8, fire: &Fire, aimed: bool, rules: &HouseRules) -> Self {
        let bonus = i32::from(shooting) + i32::from(aim_bonus(fire, aimed, rules));
        Self([1, 2, 3, 4, 5, 6].map(|die| {
            let spare = u32::try_from(die + bonus - i32::from(rules.hit_target));
            spare.map_or(0, |spare| {
                under((spare + 1) * u32::from(fire.range_step)).min(fire.range_limit())
            })
        }))
    }

    #[inline]
    pub fn hits(&self, die: u8, d2: u16) -> bool {
        d2 < self.0[usize::from(die) - 1]
    }

    /// The least `d2` at which no shot is possible: out of range, or a 6 would miss.
    #[inline]
    pub fn limit(&self) -> u16 {
        self.0[5]
    }

    /// How many faces hit.
    pub fn chances(&self, d2: u16) -> u8 {
        FACES.filter(|&die| self.hits(die, d2)).count() as u8
    }
}

/// The -1 for each whole step of range, which [`ToHit`] has built in.
pub fn range_penalty(d2: u16, range_step: u8) -> u16 {
    d2.isqrt().saturating_sub(1) / u16::from(range_step)
}

pub fn aim_bonus(fire: &Fire, aimed: bool, rules: &HouseRules) -> i8 {
    if aimed && fire.aims {
        rules.aim_bonus
    } else {
        0
    }
}

#[inline]
pub fn saves(die: u8, save: i8, cover: bool, rules: &HouseRules) -> bool {
    (die != 1) & (die as i8 + save + i8::from(cover) * rules.cover_bonus >= rules.save_target)
}

/// How many faces fail a save.
pub fn failed_saves(save: i8, cover: bool, rules: &HouseRules) -> u8 {
    FACES.filter(|&die| !saves(die, save, cover, rules)).count() as u8
}

/// Each fighter is its die and its melee bonus.
pub fn charger_wins(charger: (u8, i8), charged: (u8, i8)) -> bool {
    match (charger.0, charged.0) {
        (6, 1) => true,
        (1, 6) => false,
        _ => charger.0 as i8 + charger.1 >= charged.0 as i8 + charged.1,
    }
}

pub fn power_bonus(d2: u16) -> u8 {
    u8::from(d2 < under(POWER_CLOSE.into()))
}

pub fn power_works(die: u8, d2: u16) -> bool {
    d2 < under(POWER_RANGE.into()) && die + power_bonus(d2) >= POWER_TARGET
}

/// How many faces make a power work.
pub fn power_chances(d2: u16) -> u8 {
    FACES.filter(|&die| power_works(die, d2)).count() as u8
}

/// Potra: what a shot that would kill a player character does instead.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Luck {
    Dead,
    GravelyWounded,
    ArmWound,
    LegWound,
    Terrified,
    Scratch,
}

impl Luck {
    pub fn from_die(die: u8) -> Self {
        [
            Self::Dead,
            Self::GravelyWounded,
            Self::ArmWound,
            Self::LegWound,
            Self::Terrified,
            Self::Scratch,
        ][usize::from(die) - 1]
    }
}

/// A die, with the others that a wound or the all-out charge had rolled beside it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Roll {
    /// The die that counts.
    pub die: u8,
    pub dice: [u8; 4],
    /// The worse of two dice was kept.
    pub hampered: bool,
    /// The roll was made twice, and the better kept.
    pub twice: bool,
}

impl Roll {
    #[inline]
    pub fn plain(die: u8) -> Self {
        Self {
            die,
            dice: [die; 4],
            hampered: false,
            twice: false,
        }
    }

    /// `first`, and whatever further dice it takes from `more`.
    #[inline]
    pub fn modified(first: u8, more: &mut Dice, hampered: bool, twice: bool) -> Self {
        if !hampered && !twice {
            return Self::plain(first);
        }
        let [second, third, fourth] = more.d6s();
        let attempt = |one: u8, other: u8| if hampered { one.min(other) } else { one };
        let die = attempt(first, second).max(if twice { attempt(third, fourth) } else { 0 });
        Self {
            die,
            dice: [first, second, third, fourth],
            hampered,
            twice,
        }
    }

    /// The dice that were really rolled.
    pub fn rolled(&self) -> impl Iterator<Item = u8> + use<> {
        let used = [true, self.hampered, self.twice, self.hampered && self.twice];
        self.dice
            .into_iter()
            .zip(used)
            .filter_map(|(die, used)| used.then_some(die))
    }
}

impl Serialize for Roll {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serde_json::json!({ "die": self.die, "rolled": self.rolled().collect::<Vec<_>>() })
            .serialize(serializer)
    }
}
