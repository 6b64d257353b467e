//! What each die means. Battles roll these, and `odds` enumerates them.

use std::sync::LazyLock;

use serde::Serialize;

use super::setup::HouseRules;
use super::table::d2_at;
use super::traits::{Effect, NO_DAMAGE, Reroll};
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

/// The value of each effect in one shot: the target's if it is defensive, and else the shooter's.
pub trait ShotEffects: Fn(Effect) -> i16 + Copy {}

impl<F: Fn(Effect) -> i16 + Copy> ShotEffects for F {}

/// One die that succeeds on so much or more: always if that is 1, and never if it is 7.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Test {
    needs: u8,
    reroll: Reroll,
}

impl Default for Test {
    fn default() -> Self {
        Self::threshold(0)
    }
}

impl Test {
    #[inline(always)]
    pub fn new(needs: i32, reroll: Reroll) -> Self {
        let needs = needs.clamp(1, 7) as u8;
        Self { needs, reroll }
    }

    /// The roll for a ward or a revival, given the value of that effect.
    #[inline(always)]
    pub fn threshold(value: i16) -> Self {
        Self::new(if value == 0 { 7 } else { value.into() }, Reroll::None)
    }

    #[inline(always)]
    pub fn passes(self, die: u8) -> bool {
        die >= self.needs
    }

    #[inline(always)]
    pub fn without_reroll(self) -> Self {
        Self {
            reroll: Reroll::None,
            ..self
        }
    }

    /// How many faces, counting up from 1, are rolled again.
    #[inline(always)]
    fn rerolled_faces(self) -> u8 {
        match self.reroll {
            Reroll::None => 0,
            Reroll::Ones => 1,
            Reroll::Failures => self.needs - 1,
        }
    }

    /// Rolls it, with the worse of two dice if the figure is `hampered`.
    #[inline(always)]
    pub fn roll(self, dice: &mut Dice, hampered: bool) -> Roll {
        Rolling {
            hampered,
            twice: false,
            reroll: self.rerolled_faces(),
        }
        .roll(dice)
    }

    /// In 36ths, the chance that the die which stands is `least` or more, for one from 1 to 7.
    #[inline(always)]
    pub fn ways_from(self, least: u8) -> u8 {
        let rerolled = self.rerolled_faces();
        6 * (7 - least.max(rerolled + 1)) + rerolled * (7 - least)
    }

    /// The chance that [`Self::roll`] passes.
    #[inline(always)]
    pub fn chance(self, hampered: bool) -> f32 {
        if hampered {
            Rolling {
                hampered,
                twice: false,
                reroll: self.rerolled_faces(),
            }
            .at_least(self.needs)
        } else {
            f32::from(self.ways()) * (1.0 / 36.0)
        }
    }

    /// In 36ths, the chance of passing.
    #[inline(always)]
    pub fn ways(self) -> u8 {
        self.ways_from(self.needs)
    }
}

/// All that bears on a roll to hit.
#[derive(Clone, Copy, Debug, Default, Serialize)]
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
    pub fn new(
        shooting: i8,
        fire: &Fire,
        aimed: bool,
        d2: u16,
        rules: &HouseRules,
        effects: impl ShotEffects,
    ) -> Self {
        let aim = if aimed && fire.aims {
            rules.aim_bonus
        } else {
            0
        };
        // A square root is exactly rounded on every processor, and quicker than `isqrt`.
        let range = (f32::from(d2).sqrt() as u8).saturating_sub(1) / fire.range_step.max(1);
        let traits = i32::from(effects(Effect::Shooting)) - i32::from(effects(Effect::Evasion));
        let needs = i32::from(rules.hit_target - shooting - aim) + i32::from(range) - traits;
        let needs = needs.min(7 - i32::from(rules.six_always_hits));
        let needs = if d2 < fire.range_limit() { needs } else { 7 };
        let test = Test::new(needs, Reroll::from_value(effects(Effect::RerollHit)));
        Self {
            shooting,
            aim,
            range,
            test,
        }
    }
}

/// With so much `bonus` from traits, the least `d2` at which no shot is possible: out of range, or
/// a 6 would miss.
pub fn shot_limit(shooting: i8, bonus: i16, fire: &Fire, aimed: bool, rules: &HouseRules) -> u16 {
    let effects = |effect| if effect == Effect::Shooting { bonus } else { 0 };
    let to_hit = |inches| ToHit::new(shooting, fire, aimed, d2_at(inches), rules, effects);
    let mut steps = (0..=u8::MAX).step_by(fire.range_step.into()).map(u32::from);
    match steps.find(|&inches| !to_hit(inches).test.passes(6)) {
        Some(0) => 0,
        beyond => beyond.map_or(u16::MAX, d2_at).min(fire.range_limit()),
    }
}

/// What the natural die of a shot does, besides hitting or missing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Natural {
    /// These two are for the target alone, and only if it is hit.
    pub no_save: bool,
    pub extra_hit: bool,
    pub overheats: bool,
}

impl Natural {
    #[inline(always)]
    pub fn new(die: u8, effects: impl ShotEffects) -> Self {
        let reaches = |effect| Test::threshold(effects(effect)).passes(die);
        Self {
            no_save: reaches(Effect::NoSaveOn),
            extra_hit: reaches(Effect::ExtraHitOn),
            overheats: i16::from(die) <= effects(Effect::OverheatsOn),
        }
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
    #[inline(always)]
    pub fn new(save: i8, cover: bool, rules: &HouseRules, effects: impl ShotEffects) -> Self {
        let traits = i32::from(effects(Effect::Save)) - i32::from(effects(Effect::Piercing));
        let needs =
            i32::from(rules.save_target - save - i8::from(cover) * rules.cover_bonus) - traits;
        // A natural 1 always fails.
        let needs = needs
            .min(Test::threshold(effects(Effect::Invulnerable)).needs.into())
            .max(2);
        let test = Test::new(needs, Reroll::from_value(effects(Effect::RerollSave)));
        Self { save, cover, test }
    }
}

/// What the procedure takes one life to be worth: whole numbers for every chance in a shot.
pub const ONE_LIFE: i64 = 36 * 36 * 2 * 6;

/// The lives, in [`ONE_LIFE`]s, that a shot takes on average from a figure with so many `lives`.
/// Criticals count only if it `is_target`. Damage counts at its mean, up to the lives that are left.
pub fn expected_loss(
    hit: Test,
    save: Test,
    lives: u8,
    is_target: bool,
    effects: impl ShotEffects,
) -> i64 {
    let critical = |effect| {
        if is_target {
            Test::threshold(effects(effect)).needs.max(hit.needs)
        } else {
            7
        }
    };
    let (no_save, extra_hit) = (critical(Effect::NoSaveOn), critical(Effect::ExtraHitOn));
    let hits_from =
        |least: u8| i64::from(hit.ways_from(least) + hit.ways_from(least.max(extra_hit)));
    let failed = hits_from(hit.needs) * i64::from(36 - save.ways())
        + hits_from(no_save) * i64::from(save.ways());
    let unwarded = i64::from(Test::threshold(effects(Effect::Ward)).needs - 1);
    let twice_mean = match effects(Effect::Damage) {
        NO_DAMAGE => 0,
        twice_mean => twice_mean.max(2),
    };
    let damage = i64::from(twice_mean) * unwarded;
    failed * damage.min(2 * 6 * i64::from(lives))
}

/// A walk in inches.
#[inline(always)]
pub fn walk(die: u8, pace: i8) -> u8 {
    (i32::from(die) + i32::from(pace)).max(0) as u8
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
    let needs = if in_range {
        POWER_TARGET - power_bonus(d2)
    } else {
        7
    };
    Test::new(needs.into(), Reroll::None)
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

/// How a die is rolled.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rolling {
    /// The worse of two dice is kept.
    pub hampered: bool,
    /// The roll is made twice, and the better kept.
    pub twice: bool,
    /// If it then comes to this or less, all that is done once more.
    pub reroll: u8,
}

impl Rolling {
    /// `reroll` is the value of [`Effect::RerollMelee`].
    #[inline(always)]
    pub fn in_melee(reroll: i16, hampered: bool, all_out: bool) -> Self {
        let reroll = Reroll::from_value(reroll);
        Self {
            hampered,
            twice: all_out || reroll == Reroll::Failures,
            reroll: (reroll == Reroll::Ones).into(),
        }
    }

    #[inline(always)]
    pub fn roll(self, dice: &mut Dice) -> Roll {
        let mut once = || Roll::modified(dice.d6(), dice, self.hampered, self.twice);
        let first = once();
        if self.reroll == 0 || first.die > self.reroll {
            return first;
        }
        Roll {
            rerolled: Some(first.die),
            ..once()
        }
    }

    /// The chance that the die which stands is `least` or more, for one from 1 to 7.
    fn at_least(self, least: u8) -> f32 {
        let once = |least: u8| {
            let one = f32::from(7 - least) / 6.0;
            let kept = if self.hampered { one * one } else { one };
            if self.twice {
                kept * (2.0 - kept)
            } else {
                kept
            }
        };
        once(least.max(self.reroll + 1)) + (1.0 - once(self.reroll + 1)) * once(least)
    }
}

/// The chance that the charger wins a melee. Each fighter is how it rolls and its bonus.
#[inline(always)]
pub fn charger_chance(charger: (Rolling, i8), charged: (Rolling, i8)) -> f32 {
    /// For plain dice, by the charger's lead from -5 to 5.
    static PLAIN: LazyLock<[f32; 11]> = LazyLock::new(|| {
        let plain = Rolling::default();
        std::array::from_fn(|lead| count_charger_chance((plain, lead as i8), (plain, 5)))
    });
    if [charger.0, charged.0] == [Rolling::default(); 2] {
        let lead = i16::from(charger.1) - i16::from(charged.1);
        PLAIN[(lead.clamp(-5, 5) + 5) as usize]
    } else {
        count_charger_chance(charger, charged)
    }
}

fn count_charger_chance(charger: (Rolling, i8), charged: (Rolling, i8)) -> f32 {
    let faces = |rolling: Rolling| {
        let at_least: [f32; 7] = std::array::from_fn(|face| rolling.at_least(face as u8 + 1));
        FACES.map(move |die| {
            (
                die,
                at_least[usize::from(die) - 1] - at_least[usize::from(die)],
            )
        })
    };
    let their_faces = faces(charged.0);
    let mut chance = 0.0;
    for (own, first) in faces(charger.0) {
        for (theirs, second) in their_faces.clone() {
            if charger_wins((own, charger.1), (theirs, charged.1)) {
                chance += first * second;
            }
        }
    }
    chance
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
    /// The die that a trait had rolled again.
    pub rerolled: Option<u8>,
}

impl Roll {
    #[inline]
    pub fn plain(die: u8) -> Self {
        Self {
            die,
            dice: [die; 4],
            hampered: false,
            twice: false,
            rerolled: None,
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
            rerolled: None,
        }
    }

    /// The dice that were really rolled.
    pub fn rolled(&self) -> impl Iterator<Item = u8> + use<> {
        let used = [true, self.hampered, self.twice, self.hampered && self.twice];
        let dice = self.dice.into_iter().zip(used);
        (self.rerolled.into_iter()).chain(dice.filter_map(|(die, used)| used.then_some(die)))
    }
}

impl Serialize for Roll {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serde_json::json!({ "die": self.die, "rolled": self.rolled().collect::<Vec<_>>() })
            .serialize(serializer)
    }
}
