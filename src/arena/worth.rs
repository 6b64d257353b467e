//! What each weapon is expected to do to a suit of armour, for the fighters' procedure.
//!
//! Worth is measured in points of endurance. It guides choices and never decides a result.

use super::body::{Cover, Location};
use super::gear::Weapon;
use super::rules::Rules;

/// What a lost limb is taken to be worth, beyond its damage.
const MAIMING: f64 = 6.0;
/// The same for a bleeding wound.
const BLEEDING: f64 = 2.0;
/// The same for a wound that brings a penalty.
const PENALTY: f64 = 0.5;
/// How many locations a fighter weighs for a called shot.
const AIMS: usize = 3;
/// The rows of the longer location table.
const ROWS: usize = 18;

/// The worth of a hit.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Hit {
    pub ordinary: f32,
    pub special: f32,
}

/// One weapon against one suit.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Worth {
    /// On a rolled location.
    pub anywhere: Hit,
    /// The weakest rows of the location table, the weakest first.
    pub aims: [Option<(u8, Hit)>; AIMS],
    pub rows: [Hit; ROWS],
}

impl Worth {
    /// On the row of a called shot, or else on a rolled one.
    pub fn on(&self, aim: Option<u8>) -> Hit {
        aim.map_or(self.anywhere, |row| self.rows[usize::from(row)])
    }
}

/// A fighter's armour, and how each weapon of the bout fares against it.
#[derive(Clone, Debug, PartialEq)]
pub struct Suit {
    pub cover: Cover,
    /// In the order of the bout's weapons.
    pub worths: Vec<Worth>,
}

/// A weapon, with the chance of each of its damage totals.
#[derive(Clone, Debug)]
pub struct Rated {
    pub weapon: Weapon,
    pub totals: Vec<(i16, f64)>,
}

impl Rated {
    pub fn new(weapon: &Weapon) -> Self {
        let totals = weapon.damage.iter().flat_map(|damage| damage.chances());
        Self {
            weapon: weapon.clone(),
            totals: totals.collect(),
        }
    }

    fn hit(&self, location: &Location, cover: &Cover, rules: &Rules) -> Hit {
        let armour = cover.on(location).chances(rules.house.locations);
        let worth = |damage: i16| -> f64 {
            let each = armour.iter().map(|&(absorbed, chance)| {
                chance * wound(location, location.loss(damage, absorbed), self.weapon.edged)
            });
            each.sum()
        };
        let ordinary = self
            .totals
            .iter()
            .map(|&(total, chance)| chance * worth(total))
            .sum();
        let special = match self.weapon.damage {
            Some(damage) if self.weapon.damaging_effect().is_some() => worth(damage.maximum()),
            _ => ordinary,
        };
        Hit {
            ordinary: ordinary as f32,
            special: special as f32,
        }
    }

    fn worth(&self, cover: &Cover, rules: &Rules) -> Worth {
        let mut worth = Worth::default();
        for (row, location) in rules.locations.rows().iter().enumerate() {
            let hit = self.hit(location, cover, rules);
            let chance = rules.locations.chance(row) as f32;
            worth.rows[row] = hit;
            worth.anywhere.ordinary += chance * hit.ordinary;
            worth.anywhere.special += chance * hit.special;
            let willing = rules.house.called_shots.allows(location.part());
            let worse =
                |aim: &Option<(u8, Hit)>| aim.map_or(0.0, |aim| aim.1.ordinary) < hit.ordinary;
            if let Some(rank) = worth.aims.iter().position(worse).filter(|_| willing) {
                worth.aims[rank..].rotate_right(1);
                worth.aims[rank] = Some((row as u8, hit));
            }
        }
        worth
    }
}

fn wound(location: &Location, loss: i16, edged: bool) -> f64 {
    let extras = [
        (location.maims(loss).is_some(), MAIMING),
        (edged && location.bleeds(loss), BLEEDING),
        (loss > 0 && location.penalises(), PENALTY),
    ];
    let extras = extras.iter().filter(|extra| extra.0).map(|extra| extra.1);
    f64::from(loss) + extras.sum::<f64>()
}

impl Suit {
    pub fn new(cover: Cover, weapons: &[Rated], rules: &Rules) -> Self {
        let mut suit = Self {
            cover,
            worths: Vec::new(),
        };
        suit.change(cover, weapons, rules);
        suit
    }

    /// Rates the weapons again, in place.
    pub fn change(&mut self, cover: Cover, weapons: &[Rated], rules: &Rules) {
        self.cover = cover;
        self.worths.clear();
        self.worths
            .extend(weapons.iter().map(|rated| rated.worth(&cover, rules)));
    }
}
