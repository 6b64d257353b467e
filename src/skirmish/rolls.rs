//! What each die means. Battles roll these, and `odds` enumerates them.

use serde::Serialize;

use super::setup::HouseRules;
use super::table::d2_at;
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

/// One die that succeeds on so much or more: always if that is 1, and never if it is 7.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Test {
    needs: u8,
}

impl Test {
    #[inline(always)]
    fn needing(needs: i32) -> Self {
        let needs = needs.clamp(1, 7) as u8;
        Self { needs }
    }

    #[inline(always)]
    pub fn passes(self, die: u8) -> bool {
        die >= self.needs
    }

    /// How many faces pass.
    #[inline(always)]
    pub fn faces(self) -> u8 {
        7 - self.needs
    }
}

/// All that bears on a roll to hit.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct ToHit {
    pub shooting: i8,
    #[serde(skip)]
    pub aim: i8,
    /// What the range takes off.
    #[serde(skip)]
    pub range: u8,
    #[serde(skip)]
    pub test: Test,
}

impl ToHit {
    #[inline(always)]
    pub fn new(shooting: i8, fire: &Fire, aimed: bool, d2: u16, rules: &HouseRules) -> Self {
        let aim = if aimed && fire.aims {
            rules.aim_bonus
        } else {
            0
        };
        // A square root is exactly rounded on every processor, and quicker than `isqrt`.
        let range = (f32::from(d2).sqrt() as u8).saturating_sub(1) / fire.range_step.max(1);
        let needs = i32::from(rules.hit_target - shooting - aim) + i32::from(range);
        Self {
            shooting,
            aim,
            range,
            test: Test::needing(if d2 < fire.range_limit() { needs } else { 7 }),
        }
    }
}

/// The least `d2` at which no shot is possible: out of range, or a 6 would miss.
pub fn shot_limit(shooting: i8, fire: &Fire, aimed: bool, rules: &HouseRules) -> u16 {
    let is_possible = |inches| {
        ToHit::new(shooting, fire, aimed, d2_at(inches), rules)
            .test
            .passes(6)
    };
    let mut steps = (0..=u8::MAX).step_by(fire.range_step.into()).map(u32::from);
    match steps.find(|&inches| !is_possible(inches)) {
        Some(0) => 0,
        beyond => beyond.map_or(u16::MAX, d2_at).min(fire.range_limit()),
    }
}

/// All that bears on a save.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Save {
    pub save: i8,
    pub cover: bool,
    #[serde(skip)]
    pub test: Test,
}

impl Save {
    /// `covered` is what the table says, before the weapon has its say.
    #[inline(always)]
    pub fn new(save: i8, fire: &Fire, covered: bool, rules: &HouseRules) -> Self {
        let cover = covered & !fire.ignores_cover;
        let needs = rules.save_target - save - i8::from(cover) * rules.cover_bonus;
        // A natural 1 always fails.
        let test = Test::needing(needs.max(2).into());
        Self { save, cover, test }
    }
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
    u8::from(d2 < d2_at(POWER_CLOSE.into()))
}

/// The roll for a psychic power.
pub fn power(d2: u16) -> Test {
    let in_range = d2 < d2_at(POWER_RANGE.into());
    Test::needing(
        if in_range {
            POWER_TARGET - power_bonus(d2)
        } else {
            7
        }
        .into(),
    )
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
