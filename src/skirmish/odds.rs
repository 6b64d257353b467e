//! Exact chances, found by putting every face of the dice through the rules that a battle uses.

use std::fmt;
use std::ops::Mul;

use super::rolls::{self, FACES, Luck, Save, Test, ToHit};
use super::setup::HouseRules;
use super::table::d2_at;
use super::troop::{Fire, Troop};

/// No table has two cells this many inches apart.
const FARTHEST: u32 = 254;

/// So many of so many equally likely rolls. It is shown in its lowest terms.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chance {
    ways: u32,
    of: u32,
}

impl Chance {
    const CERTAIN: Self = Self { ways: 1, of: 1 };

    fn among<T>(rolls: impl Iterator<Item = T>, succeeds: impl Fn(T) -> bool) -> Self {
        rolls.fold(Self { ways: 0, of: 0 }, |so_far, roll| Self {
            ways: so_far.ways + u32::from(succeeds(roll)),
            of: so_far.of + 1,
        })
    }

    pub fn value(self) -> f64 {
        f64::from(self.ways) / f64::from(self.of)
    }
}

/// The chance of two independent rolls both succeeding.
impl Mul for Chance {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        Self {
            ways: self.ways * other.ways,
            of: self.of * other.of,
        }
    }
}

impl fmt::Display for Chance {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let divides = |n: &u32| self.ways.is_multiple_of(*n) && self.of.is_multiple_of(*n);
        let common = (1..=self.of).rfind(divides).unwrap_or(1);
        match self.of / common {
            1 => write!(f, "{}", self.ways / common),
            of => write!(f, "{}/{of}", self.ways / common),
        }
    }
}

/// The distances, in inches between base edges, over which a roll has one chance.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Band {
    pub from: u32,
    /// `None` if it has no end on any table.
    pub under: Option<u32>,
    pub chance: Chance,
}

/// The bands in which the test at a `d2` can be passed, nearest first.
fn bands(test: impl Fn(u16) -> Test) -> Vec<Band> {
    let chance_at = |inches| Chance::among(FACES, |die| test(d2_at(inches)).passes(die));
    let distances: Vec<u32> = (0..FARTHEST).collect();
    distances
        .chunk_by(|&near, &far| chance_at(near) == chance_at(far))
        .map(|run| Band {
            from: run[0],
            under: Some(run[0] + run.len() as u32).filter(|&end| end < FARTHEST),
            chance: chance_at(run[0]),
        })
        .filter(|band| band.chance.ways > 0)
        .collect()
}

/// The chance to hit, wherever a shot is possible.
pub fn to_hit(shooter: &Troop, fire: &Fire, aimed: bool, rules: &HouseRules) -> Vec<Band> {
    bands(|d2| ToHit::new(shooter.attributes.shooting, fire, aimed, d2, rules, |_| 0).test)
}

/// The chance that a hit takes a life, or puts a `player` character with only one out.
pub fn to_wound(
    target: &Troop,
    player: bool,
    fire: &Fire,
    cover: bool,
    rules: &HouseRules,
) -> Chance {
    let save = Save::new(
        target.attributes.save,
        cover && !fire.ignores_cover,
        rules,
        |_| 0,
    );
    let fails = |die| !save.test.passes(die);
    let puts_out = |die| matches!(Luck::from_die(die), Luck::Dead | Luck::GravelyWounded);
    let unlucky = if player && target.lives == 1 {
        Chance::among(FACES, puts_out)
    } else {
        Chance::CERTAIN
    };
    Chance::among(FACES, fails) * unlucky
}

/// The chance that the charger wins the melee.
pub fn charge(charger: &Troop, charged: &Troop) -> Chance {
    let pairs = FACES.flat_map(|first| FACES.map(move |second| (first, second)));
    Chance::among(pairs, |(first, second)| {
        rolls::charger_wins(
            (first, charger.melee_bonus()),
            (second, charged.melee_bonus()),
        )
    })
}

/// The chance that a psychic power takes a life, wherever it reaches.
pub fn power() -> Vec<Band> {
    bands(rolls::power)
}
