//! What a trait's condition can ask about, apart from who is near.

use super::{Condition, When};
use crate::skirmish::troop::Troop;

/// The part that a figure plays in a roll.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    /// `gun` counts among its ranged weapons.
    Shooter {
        gun: usize,
        aimed: bool,
    },
    Target {
        aimed: bool,
    },
    /// In a melee, or moving into one.
    Charger,
    Charged,
    Other,
}

#[derive(Clone, Copy, Debug)]
pub struct Situation<'a> {
    pub part: Part,
    pub wounded: bool,
    pub in_cover: bool,
    /// To the other figure of a shot.
    pub d2: Option<u16>,
    pub other: Option<&'a Troop>,
}

/// A bit for each thing that may be true of a situation. The low eight say which gun is fired.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Facts(u16);

const ALWAYS: u16 = 1 << 8;
const IN_A_SHOT: u16 = 1 << 9;
const _: () = assert!(crate::skirmish::setup::MAX_WEAPONS <= 8);

const fn bit(when: When) -> u16 {
    1 << (10 + when as u16)
}

#[inline(always)]
fn if_so(holds: bool, bit: u16) -> u16 {
    u16::from(holds) * bit
}

impl Facts {
    pub const ALWAYS: Self = Self(ALWAYS);

    #[inline(always)]
    pub fn of(situation: &Situation<'_>) -> Self {
        Self(
            Self::of_part(situation.part).0
                | if_so(situation.d2.is_some(), IN_A_SHOT)
                | if_so(situation.in_cover, bit(When::InCover))
                | if_so(situation.wounded, bit(When::Wounded)),
        )
    }

    /// Those that follow from the part alone, without any range.
    #[inline(always)]
    pub fn of_part(part: Part) -> Self {
        let bits = match part {
            Part::Shooter { gun, aimed } => 1 << gun | if_so(aimed, bit(When::Aimed)),
            Part::Target { aimed } => if_so(aimed, bit(When::Aimed)),
            Part::Charger => bit(When::Charging),
            Part::Charged => bit(When::Charged),
            Part::Other => 0,
        };
        Self(ALWAYS | bits)
    }

    /// With all that [`Self::of`] could add.
    pub fn and_any_circumstance(self) -> Self {
        Self(self.0 | IN_A_SHOT | bit(When::InCover) | bit(When::Wounded))
    }

    /// The occasions on which a weapon's traits count: its shots, and melees if it is for those.
    pub fn of_weapon(gun: Option<usize>, melee: bool) -> Self {
        Self(gun.map_or(0, |gun| 1 << gun) | if_so(melee, bit(When::Charging) | bit(When::Charged)))
    }

    pub fn needed_by(condition: &Condition) -> Self {
        let has_range = condition.within.or(condition.beyond).is_some();
        Self(condition.when.map_or(0, bit) | if_so(has_range, IN_A_SHOT))
    }

    #[inline(always)]
    pub fn meets(self, any: Self) -> bool {
        self.0 & any.0 != 0
    }

    #[inline(always)]
    pub fn include(self, all: Self) -> bool {
        self.0 & all.0 == all.0
    }
}
