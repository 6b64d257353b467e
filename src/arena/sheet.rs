//! A fighter's sheet: characteristics, skills and kit.

use std::ops::{Index, IndexMut, RangeInclusive};

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::body::{Area, Cover, Flank, Part};
use super::gear::{Piece, Weapon};
use super::named::Named;
use crate::text::{Title, message, say};

/// The most weapons at a belt.
pub const MAX_SPARES: usize = 4;

/// A characteristic or a skill: anything that is tested on a D100.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray, Serialize, Deserialize,
)]
#[strum(serialize_all = "snake_case")]
pub enum Stat {
    Strength,
    Constitution,
    Size,
    Dexterity,
    Agility,
    Intelligence,
    Brawl,
    Blade,
    Blunt,
    Polearm,
    TwoHanded,
    Throw,
    Parry,
    Dodge,
}

impl Stat {
    pub fn is_skill(self) -> bool {
        self as u8 >= Self::Brawl as u8
    }

    /// What a sheet may give it.
    pub fn range(self) -> RangeInclusive<i16> {
        if self.is_skill() { 0..=200 } else { 1..=100 }
    }

    /// Its name at the head of a row.
    pub fn title(self) -> String {
        message(
            &format!("arena-stat-{}", self.name().replace('_', "-")),
            &[],
        )
    }

    /// Its name in a sentence.
    pub fn label(self) -> String {
        self.title().to_lowercase()
    }
}

/// A percentage for each [`Stat`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stats([i16; Stat::COUNT]);

impl Index<Stat> for Stats {
    type Output = i16;

    fn index(&self, stat: Stat) -> &i16 {
        &self.0[stat as usize]
    }
}

impl IndexMut<Stat> for Stats {
    fn index_mut(&mut self, stat: Stat) -> &mut i16 {
        &mut self.0[stat as usize]
    }
}

impl Stats {
    pub fn add(&mut self, other: &Self) {
        for (mine, theirs) in self.0.iter_mut().zip(other.0) {
            *mine = mine.saturating_add(theirs);
        }
    }
}

/// How many action points a fighter gives to defence.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray, Serialize, Deserialize,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Style {
    Aggressive,
    Balanced,
    Defensive,
    /// As many as cost its enemy more than they cost it.
    #[default]
    Adaptive,
}

impl Style {
    /// Those that give a fixed number, which a house rule sets.
    pub const FIXED: [Self; 3] = [Self::Aggressive, Self::Balanced, Self::Defensive];
}

/// How a fighter comes to the first blows.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray, Serialize, Deserialize,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Approach {
    /// It keeps beyond its enemies' charge until it can strike well.
    #[default]
    Wary,
    Rush,
}

/// When a fighter calls its shots.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray, Serialize, Deserialize,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Aim {
    /// When that is expected to do more harm.
    #[default]
    Adaptive,
    Never,
    Always,
}

/// The choices that a player may make for a fighter.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tactics {
    pub style: Style,
    pub approach: Approach,
    pub aim: Aim,
}

impl Tactics {
    /// Its style, and whatever else is not as usual.
    pub fn label(self) -> String {
        let style = message(&format!("arena-style-{}", self.style.name()), &[]);
        let approach = (self.approach == Approach::Rush).then(|| say!("arena-rushes"));
        let aim = match self.aim {
            Aim::Adaptive => None,
            Aim::Never => Some(say!("arena-never-aims")),
            Aim::Always => Some(say!("arena-always-aims")),
        };
        Vec::from_iter([style].into_iter().chain(approach).chain(aim)).join(", ")
    }
}

/// A fighter's profile, with everything it carries.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sheet {
    pub name: String,
    #[serde(skip)]
    pub title: Title,
    pub stats: Stats,
    /// Resistencia, at least 1.
    pub endurance: i16,
    pub tactics: Tactics,
    /// It has no hands, and is hit on the beasts' locations.
    pub beast: bool,
    /// Two hands' worth at most, the right hand's first, and any natural weapons.
    pub weapons: Vec<Weapon>,
    /// Carried at the belt until a hand is free.
    pub spare: Vec<Weapon>,
    pub armour: Vec<Piece>,
}

impl Sheet {
    pub const MAX_ENDURANCE: i16 = 1000;

    pub fn title(&self) -> &str {
        self.title.or(&self.name)
    }

    /// The sum of its equipment's printed points.
    pub fn points(&self) -> u32 {
        let weapons = self.weapons.iter().chain(&self.spare);
        let armour = self.armour.iter().map(|piece| piece.armour.points);
        let points = weapons.map(|weapon| weapon.points).chain(armour);
        points.map(u32::from).sum()
    }

    /// Its armour, with any weapon that guards the hand that wears it.
    pub fn cover(&self) -> Cover {
        let mut cover = self.armour.iter().fold(Cover::default(), Cover::with);
        for (weapon, hand) in self.in_hand() {
            cover.add(Area::new(Part::Hand, hand), weapon.absorbs, true);
        }
        cover
    }

    /// The weapons that it holds, each with its hand. A shield or a net takes the left if it can.
    pub fn in_hand(&self) -> Vec<(&Weapon, Flank)> {
        let mut held: Vec<_> = self
            .weapons
            .iter()
            .filter(|weapon| weapon.hands() > 0)
            .collect();
        held.sort_by_key(|weapon| !weapon.is_main());
        match held[..] {
            [only] if !only.is_main() => vec![(only, Flank::Left)],
            _ => held.into_iter().zip(Flank::all()).collect(),
        }
    }

    /// The skill that it strikes with. A net is swung or cast, whichever it does better.
    pub fn skill_with(&self, weapon: &Weapon) -> Stat {
        let is_cast = weapon.made_for_throwing && weapon.range <= weapon.reach;
        if is_cast && self.stats[Stat::Throw] > self.stats[weapon.skill] {
            Stat::Throw
        } else {
            weapon.skill
        }
    }

    /// Its claws and teeth, or else `fists`.
    pub fn natural<'a>(&'a self, fists: &'a Weapon) -> Vec<&'a Weapon> {
        let own: Vec<_> = self
            .weapons
            .iter()
            .filter(|weapon| weapon.hands() == 0)
            .collect();
        if own.is_empty() { vec![fists] } else { own }
    }

    /// Its weapons, spares and armour, as people call them.
    pub fn kit(&self) -> Vec<String> {
        let weapons = self.weapons.iter().map(|weapon| weapon.title().to_owned());
        let spare = self
            .spare
            .iter()
            .map(|spare| say!("arena-spare", weapon = spare.title()));
        let armour = self.armour.iter().map(Piece::title);
        weapons.chain(spare).chain(armour).collect()
    }

    /// The skills that its kit calls on.
    pub fn skills_in_use(&self) -> impl Iterator<Item = Stat> + '_ {
        let weapons = || self.weapons.iter().chain(&self.spare);
        Stat::all().filter(move |&stat| match stat {
            Stat::Brawl | Stat::Dodge => true,
            Stat::Parry => !self.beast,
            Stat::Throw => {
                weapons().any(|weapon| weapon.made_for_throwing) && !self.spare.is_empty()
            }
            _ => weapons().any(|weapon| weapon.skill == stat),
        })
    }

    /// Those skills in words, such as `blade 65`.
    pub fn skills(&self) -> Vec<String> {
        let skills = self.skills_in_use();
        skills
            .map(|skill| format!("{} {}", skill.label(), self.stats[skill]))
            .collect()
    }

    /// Its endurance, tactics, skills and kit, in a line.
    pub fn profile(&self) -> String {
        let kit = match self.kit() {
            kit if kit.is_empty() => say!("arena-unarmed"),
            kit => kit.join(", "),
        };
        say!(
            "arena-profile",
            endurance = self.endurance,
            tactics = self.tactics.label(),
            skills = self.skills().join(", "),
            kit,
        )
    }
}
