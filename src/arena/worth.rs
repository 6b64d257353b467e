//! What each weapon is expected to do to a fighter in its armour.
//!
//! A fighter's vigour is its endurance and a little more, since even a last point takes a blow.
//! A wound takes its damage from that, and then a share of the rest for what it disables. This
//! guides choices and weighs luck, and never decides a result. The amounts come from self-play.

use std::sync::Arc as Shared;

use super::body::{Cover, Flank, Limb, Location, Rerolls};
use super::gear::Weapon;
use super::hex::Arc;
use super::rules::{LostLimb, Rules};
use super::sheet::{Sheet, Stat};

/// How many locations a fighter weighs for a called shot.
const AIMS: usize = 3;
/// How many amounts of endurance a blow is rated for.
const LEVELS: usize = 32;
/// The endurance that a wound is taken to bleed.
const BLEEDING: f32 = 1.5;
/// The share of a fighter's strength that goes with a leg, and with each point of a good dodge.
const LEG: f32 = 0.7;
const DODGERS_LEG: f32 = 0.005;
/// The same for an arm, when its weapon needs both hands or can go to the other.
const ARM_OF_TWO: f32 = 0.6;
const ARM: f32 = 0.1;
/// The same for each free defence of a shield, which is given up with either arm.
const FREE_DEFENCE: f32 = 0.04;

pub fn vigour(endurance: f32) -> f32 {
    endurance + 6.0
}

/// What a blow takes, on average.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Harm {
    pub vigour: f32,
    /// The square of that, where the fighter survives.
    pub square: f32,
    /// The chance that it takes everything.
    pub fatal: f32,
}

impl Harm {
    fn add(&mut self, other: Self, chance: f32) {
        self.vigour += chance * other.vigour;
        self.square += chance * other.square;
        self.fatal += chance * other.fatal;
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Hit {
    pub ordinary: Harm,
    pub special: Harm,
}

impl Hit {
    /// A fifth of the successes are specials.
    pub fn mean(self) -> f32 {
        0.8 * self.ordinary.vigour + 0.2 * self.special.vigour
    }
}

/// One weapon against one fighter with so much endurance left.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Worth {
    /// On a rolled location.
    pub anywhere: Hit,
    /// The weakest rows of the location table, the weakest first, and no two on one limb.
    pub aims: [Option<(u8, Hit)>; AIMS],
}

impl Worth {
    /// On a rolled location, or on the row of a called shot if that is among its aims.
    pub fn on(&self, aim: Option<u8>) -> Option<&Hit> {
        let Some(aim) = aim else {
            return Some(&self.anywhere);
        };
        self.aims
            .iter()
            .flatten()
            .find(|(row, _)| *row == aim)
            .map(|(_, hit)| hit)
    }
}

/// A weapon, with the chance of each of its damage totals.
#[derive(Clone, Debug)]
pub struct Rated {
    pub weapon: Weapon,
    totals: Vec<(i16, f32)>,
}

impl Rated {
    pub fn new(weapon: &Weapon) -> Self {
        let totals = weapon.damage.iter().flat_map(|damage| damage.chances());
        Self {
            weapon: weapon.clone(),
            totals: totals
                .map(|(total, chance)| (total, chance as f32))
                .collect(),
        }
    }
}

/// A wound, whatever endurance it finds.
#[derive(Clone, Copy, Debug)]
pub struct Injury {
    loss: f32,
    /// The endurance that it will bleed.
    bleeding: f32,
    /// The share of the fighter's strength that it leaves.
    pub leaves: f32,
}

impl Injury {
    #[inline(always)]
    fn harm(self, left: f32) -> Harm {
        let fatal = f32::from(u8::from(self.loss >= left));
        let taken =
            vigour(left) - (1.0 - fatal) * self.leaves * vigour(left - self.loss - self.bleeding);
        Harm {
            vigour: taken,
            square: (1.0 - fatal) * taken * taken,
            fatal,
        }
    }
}

/// The shares of a fighter's strength that a wound on one row takes.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Toll {
    penalty: f32,
    maiming: f32,
}

impl Toll {
    fn new(sheet: &Sheet, location: &Location, rules: &Rules) -> Self {
        let held = sheet.in_hand();
        let main = held
            .iter()
            .map(|held| held.0)
            .find(|weapon| weapon.is_main());
        let skill = main.unwrap_or(sheet.natural(&rules.fists)[0]).skill;
        let penalty = |stat| f32::from(-location.penalties[stat]);
        let shield = held
            .iter()
            .map(|held| held.0.defences.min(4))
            .max()
            .unwrap_or(0);
        let arm = |flank: Flank| match held
            .iter()
            .find(|(weapon, hand)| *hand == flank || weapon.hands() == 2)
        {
            None => 0.0,
            Some((weapon, _)) if weapon.hands() == 2 => ARM_OF_TWO,
            Some((weapon, _)) if weapon.is_shield() => FREE_DEFENCE * f32::from(shield),
            Some(_) => ARM + FREE_DEFENCE * f32::from(shield),
        };
        // A penalty tells on its attacks nearly in proportion, and far less on its defences.
        let attacks = 0.8 * penalty(skill) / f32::from(sheet.stats[skill].max(20));
        Self {
            penalty: (attacks + 0.001 * (penalty(Stat::Parry) + penalty(Stat::Dodge))).min(0.5),
            maiming: match location.limb() {
                _ if rules.house.lost_limb == LostLimb::Out => 1.0,
                Some(Limb::Arm(flank)) => arm(flank),
                _ => LEG + DODGERS_LEG * f32::from(sheet.stats[Stat::Dodge].clamp(55, 95) - 55),
            },
        }
    }
}

/// A fighter's armour, and how each weapon of the bout fares against it.
#[derive(Clone, Debug, PartialEq)]
pub struct Suit {
    pub cover: Cover,
    /// Those of an attack from the front, which is the one that is rated.
    pub rerolls: Rerolls,
    /// The endurance between one level and the next.
    stride: i16,
    /// By row of the location table.
    tolls: Shared<[Toll]>,
    /// In the order of the bout's weapons.
    worths: Shared<[[Worth; LEVELS]]>,
}

impl Suit {
    pub fn new(sheet: &Sheet, cover: Cover, weapons: &[Rated], rules: &Rules) -> Self {
        let rows = rules.locations.rows().iter();
        let mut suit = Self {
            cover,
            rerolls: Rerolls::new(false, sheet.beast, Arc::Front),
            stride: (sheet.endurance - 1) / LEVELS as i16 + 1,
            tolls: rows
                .map(|location| Toll::new(sheet, location, rules))
                .collect(),
            worths: Shared::default(),
        };
        suit.worths = weapons
            .iter()
            .map(|rated| suit.rate(rated, rules))
            .collect();
        suit
    }

    fn level(&self, endurance: i16) -> usize {
        ((endurance - 1).max(0) / self.stride) as usize
    }

    fn endurance(&self, level: usize) -> f32 {
        (level as i32 + 1) as f32 * f32::from(self.stride)
    }

    /// For one of the bout's weapons, when the fighter has so much `endurance`.
    #[inline(always)]
    pub fn worth(&self, kind: usize, endurance: i16) -> &Worth {
        &self.worths[kind][self.level(endurance)]
    }

    pub fn injury(&self, row: usize, loss: i16, edged: bool, rules: &Rules) -> Injury {
        let (location, toll) = (&rules.locations.rows()[row], self.tolls[row]);
        let penalty = if loss > 0 { toll.penalty } else { 0.0 };
        let maiming = location.maims(loss).map_or(0.0, |_| toll.maiming);
        Injury {
            loss: loss.into(),
            bleeding: if edged && location.bleeds(loss) {
                BLEEDING
            } else {
                0.0
            },
            leaves: (1.0 - penalty) * (1.0 - maiming),
        }
    }

    /// What so much damage on a row may do, with its chance: the armour there may be partial.
    fn injuries(
        &self,
        row: usize,
        damage: i16,
        edged: bool,
        rules: &Rules,
    ) -> impl Iterator<Item = (Injury, f32)> {
        let location = &rules.locations.rows()[row];
        let protection = self.cover.on(location);
        let (cases, partial) = (
            protection.chances(rules.house.locations),
            protection.is_partial(),
        );
        cases
            .into_iter()
            .take(1 + usize::from(partial))
            .map(move |(absorbed, chance)| {
                (
                    self.injury(row, location.loss(damage, absorbed), edged, rules),
                    if partial { chance as f32 } else { 1.0 },
                )
            })
    }

    /// One of the cases that [`Self::worth`] is the exact mean of.
    pub fn harm(
        &self,
        row: usize,
        damage: i16,
        edged: bool,
        endurance: i16,
        rules: &Rules,
    ) -> Harm {
        let (mut harm, left) = (Harm::default(), self.endurance(self.level(endurance)));
        for (injury, chance) in self.injuries(row, damage, edged, rules) {
            harm.add(injury.harm(left), chance);
        }
        harm
    }

    /// The mean harm on a row, at each level.
    fn harms(
        &self,
        row: usize,
        totals: &[(i16, f32)],
        edged: bool,
        rules: &Rules,
    ) -> [Harm; LEVELS] {
        let mut harms = [Harm::default(); LEVELS];
        for &(total, rolled) in totals {
            for (injury, covered) in self.injuries(row, total, edged, rules) {
                for (level, harm) in harms.iter_mut().enumerate() {
                    harm.add(injury.harm(self.endurance(level)), rolled * covered);
                }
            }
        }
        harms
    }

    fn rate(&self, Rated { weapon, totals }: &Rated, rules: &Rules) -> [Worth; LEVELS] {
        let (rows, mut worths) = (rules.locations.rows(), [Worth::default(); LEVELS]);
        // The weakest row of each limb, and of the rest of the body.
        let mut weakest = [[(0, Hit::default()); 5]; LEVELS];
        let maximum = weapon
            .damaging_effect()
            .and(weapon.damage)
            .map(|damage| [(damage.maximum(), 1.0)]);
        let open = || {
            rows.iter()
                .enumerate()
                .filter(|(_, location)| self.rerolls.allows(location))
        };
        let whole: f64 = open().map(|(row, _)| rules.locations.chance(row)).sum();
        for (row, location) in open() {
            let ordinary = self.harms(row, totals, weapon.edged, rules);
            let special = maximum.map_or(ordinary, |totals| {
                self.harms(row, &totals, weapon.edged, rules)
            });
            let chance = (rules.locations.chance(row) / whole) as f32;
            let willing = rules.house.called_shots.allows(location.part());
            let region = location
                .limb()
                .map_or(4, |limb| limb.bit().ilog2() as usize);
            for level in 0..LEVELS {
                let hit = Hit {
                    ordinary: ordinary[level],
                    special: special[level],
                };
                worths[level].anywhere.ordinary.add(hit.ordinary, chance);
                worths[level].anywhere.special.add(hit.special, chance);
                if willing && hit.mean() > weakest[level][region].1.mean() {
                    weakest[level][region] = (row as u8, hit);
                }
            }
        }
        for (worth, weakest) in worths.iter_mut().zip(&mut weakest) {
            weakest.sort_by(|a, b| b.1.mean().total_cmp(&a.1.mean()));
            worth.aims =
                std::array::from_fn(|rank| Some(weakest[rank]).filter(|aim| aim.1.mean() > 0.0));
        }
        worths
    }
}
