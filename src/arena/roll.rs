//! D100 tests, plain and opposed.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::named::Named;
use super::sheet::Stat;
use crate::text::message;

/// 99 and 100 fumble whatever the skill.
const HIGHEST_SUCCESS: i16 = 98;
/// The chance of that.
pub const FUMBLE: f32 = (100 - HIGHEST_SUCCESS) as f32 / 100.0;

/// A circumstance that is worth 20% either way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Modifier {
    FromBehind,
    CalledShot,
    /// The extra action of a fighter with two weapons.
    ExtraAction,
    Prone,
    Impaled,
    Held,
}

impl Modifier {
    pub fn amount(self) -> i16 {
        if self == Self::FromBehind { 20 } else { -20 }
    }

    pub fn label(self) -> String {
        message(&format!("arena-modifier-{}", self.name()), &[])
    }
}

/// A skill or characteristic with everything that modifies it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Test {
    pub stat: Stat,
    /// As on the sheet.
    pub base: i16,
    /// The sum of the penalties for wounds.
    pub wounds: i16,
    /// Disarming halves the skill, before the modifiers.
    pub halved: bool,
    /// A bit for each [`Modifier`].
    modifiers: u8,
    /// The number to roll at or under.
    skill: i16,
}

impl Test {
    pub fn new(stat: Stat, base: i16, wounds: i16) -> Self {
        Self {
            stat,
            base,
            wounds,
            halved: false,
            modifiers: 0,
            skill: base + wounds,
        }
    }

    pub fn with(mut self, modifier: Modifier, applies: bool) -> Self {
        self.modifiers |= u8::from(applies) << modifier as u8;
        self.skill += i16::from(applies) * modifier.amount();
        self
    }

    pub fn halve(mut self) -> Self {
        let own = self.base + self.wounds;
        self.skill -= own - own / 2;
        self.halved = true;
        self
    }

    pub fn skill(self) -> i16 {
        self.skill
    }

    pub fn has(self, modifier: Modifier) -> bool {
        self.modifiers >> modifier as u8 & 1 == 1
    }

    pub fn modifiers(self) -> impl Iterator<Item = Modifier> {
        Modifier::all().filter(move |&modifier| self.has(modifier))
    }

    /// The chance that it succeeds.
    pub fn chance(self) -> f32 {
        f32::from(self.skill.clamp(0, HIGHEST_SUCCESS)) / 100.0
    }

    /// The chance that it beats a `defence`, which is 0 for none, with this grade or a better.
    pub fn chance_of(self, grade: Grade, defence: i16, rounding: Rounding) -> f32 {
        let highest = match grade {
            Grade::Critical => rounding.divide(self.skill, 10),
            Grade::Special => rounding.divide(self.skill, 5),
            _ => self.skill,
        };
        chance_up_to(highest.min(HIGHEST_SUCCESS), self.skill, defence)
    }

    pub fn rolled(self, die: u8) -> Roll {
        Roll { test: self, die }
    }
}

/// How well a roll went, from worst to best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Grade {
    Fumble,
    Failure,
    Success,
    Special,
    Critical,
}

/// How a fifth and a tenth of a skill become whole numbers.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray, Serialize, Deserialize,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Rounding {
    Down,
    Nearest,
    Up,
}

impl Rounding {
    fn divide(self, skill: i16, by: i16) -> i16 {
        (skill + [0, by / 2, by - 1][self as usize]) / by
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Roll {
    pub test: Test,
    pub die: u8,
}

impl Roll {
    pub fn grade(self, rounding: Rounding) -> Grade {
        let (die, skill) = (i16::from(self.die), self.test.skill);
        if self.fumbles() {
            Grade::Fumble
        } else if die > skill {
            Grade::Failure
        } else if die > rounding.divide(skill, 5) {
            Grade::Success
        } else if die > rounding.divide(skill, 10) {
            Grade::Special
        } else {
            Grade::Critical
        }
    }

    pub fn fumbles(self) -> bool {
        i16::from(self.die) > HIGHEST_SUCCESS
    }

    pub fn succeeds(self) -> bool {
        i16::from(self.die) <= self.test.skill.min(HIGHEST_SUCCESS)
    }

    /// How far under its skill it fell.
    pub fn margin(self) -> i16 {
        self.test.skill - i16::from(self.die)
    }

    /// The opposed test: the larger margin wins, and the defender wins ties.
    pub fn beats(self, defence: Option<Self>) -> bool {
        let stopped =
            defence.is_some_and(|roll| roll.succeeds() & (roll.margin() >= self.margin()));
        self.succeeds() & !stopped
    }
}

/// The chance that `skill` beats `defence`, in closed form for the fighters' procedure. No
/// defence is a defence of 0.
pub fn chance_to_win(skill: i16, defence: i16) -> f32 {
    chance_up_to(skill.min(HIGHEST_SUCCESS), skill, defence)
}

/// The chance that it does so with a special or a critical.
pub fn chance_of_special(skill: i16, defence: i16) -> f32 {
    chance_up_to(skill / 5, skill, defence)
}

/// The chance that a D100 with this `lead` beats another, a tie counting as half.
pub fn chance_to_go_first(lead: i16) -> f32 {
    let overlap = f32::from((100 - lead.abs()).max(0));
    let upset = overlap * overlap / 20_000.0;
    if lead < 0 { upset } else { 1.0 - upset }
}

/// The chance of winning with a die of at most `highest`.
fn chance_up_to(highest: i16, skill: i16, defence: i16) -> f32 {
    let highest = i32::from(highest).max(0);
    let successes = i32::from(defence.clamp(0, HIGHEST_SUCCESS));
    // A die of n is stopped by `lead + n` of the defender's faces, up to all that succeed.
    let lead = i32::from(defence - skill);
    let twice_stops_up_to = |last: i32| {
        let rising = last.clamp(0, successes);
        rising * (rising + 1) + 2 * (last - rising).max(0) * successes
    };
    let twice_stops = twice_stops_up_to(lead + highest) - twice_stops_up_to(lead);
    (200 * highest - twice_stops) as f32 * (1.0 / 20_000.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn roll(skill: i16, die: u8) -> Roll {
        Test::new(Stat::Blade, skill, 0).rolled(die)
    }

    #[test]
    fn thresholds_round_down_and_99_always_fumbles() {
        use Grade::{Critical, Failure, Fumble, Special, Success};
        let grades =
            [5, 6, 11, 12, 59, 60, 98, 99, 100].map(|die| roll(59, die).grade(Rounding::Down));
        let expected = [
            Critical, Special, Special, Success, Success, Failure, Failure, Fumble, Fumble,
        ];
        assert_eq!(grades, expected);
        assert_eq!(roll(59, 12).grade(Rounding::Nearest), Special);
        assert_eq!(roll(51, 6).grade(Rounding::Nearest), Special);
        assert_eq!(roll(51, 6).grade(Rounding::Up), Critical);
        assert_eq!(roll(120, 98).grade(Rounding::Down), Success);
        assert_eq!(roll(120, 99).grade(Rounding::Down), Fumble);
    }

    #[test]
    fn the_larger_margin_wins_and_the_defender_takes_ties() {
        assert!(roll(60, 29).beats(Some(roll(40, 10))));
        assert!(!roll(60, 30).beats(Some(roll(40, 10))));
        assert!(roll(60, 60).beats(Some(roll(40, 41))));
        assert!(!roll(60, 61).beats(None));
        assert!(roll(60, 60).beats(Some(roll(120, 99))));
    }

    #[test]
    fn disarming_halves_the_wounded_skill_before_other_modifiers() {
        let test = Test::new(Stat::Blade, 70, -5).with(Modifier::FromBehind, true);
        assert_eq!(test.halve().skill(), 32 + 20);
    }

    #[test]
    fn the_chance_to_go_first_equals_a_count_of_all_pairs_of_dice() {
        for lead in [-150, -100, -99, -30, 0, 1, 45, 99, 100] {
            let pairs = (1..=100).flat_map(|a| (1..=100).map(move |b| i16::signum(a + lead - b)));
            let share = pairs.map(|sign| f32::from(1 + sign)).sum::<f32>() / 20_000.0;
            assert!((chance_to_go_first(lead) - share).abs() < 1e-6);
        }
    }

    #[test]
    fn the_closed_form_equals_a_count_of_all_pairs_of_dice() {
        let skills = [-20, 0, 1, 7, 35, 60, 61, 98, 99, 100, 120];
        for (skill, defence) in skills.iter().flat_map(|&a| skills.map(|d| (a, d))) {
            let share = |least, rounding| {
                let pairs = (1..=100).flat_map(|a| (1..=100).map(move |d| (a, d)));
                let wins = pairs.filter(|&(a, d)| {
                    roll(skill, a).grade(rounding) >= least
                        && roll(skill, a).beats(Some(roll(defence, d)))
                });
                wins.count() as f32 / 10_000.0
            };
            let down = |least| share(least, Rounding::Down);
            assert!((chance_to_win(skill, defence) - down(Grade::Success)).abs() < 1e-6);
            assert!((chance_of_special(skill, defence) - down(Grade::Special)).abs() < 1e-6);
            for rounding in Rounding::all() {
                for grade in [Grade::Success, Grade::Special, Grade::Critical] {
                    let chance = roll(skill, 1).test.chance_of(grade, defence, rounding);
                    assert!((chance - share(grade, rounding)).abs() < 1e-6);
                }
            }
        }
    }
}
