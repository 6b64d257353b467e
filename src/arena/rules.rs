//! The tables and house defaults that a bout is played by.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::body::{Location, Locations, Part};
use super::gear::{ArmourKind, Grip, Weapon};
use super::named::Named;
use super::roll::Rounding;
use super::sheet::{Stat, Style};
use crate::dice::Dice;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rules {
    pub house: HouseRules,
    pub costs: Costs,
    /// The table that `house.locations` names. Some row is on the chest or abdomen.
    pub locations: RollTable<Location>,
    pub criticals: RollTable<Vec<Mishap>>,
    pub fumbles: RollTable<Vec<Mishap>>,
    /// What anyone without claws or teeth falls back on.
    pub fists: Weapon,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HouseRules {
    pub action_points: u8,
    /// What is added to a D100 for the order of each round.
    pub order: Vec<Stat>,
    /// A fighter can defend against all six hexes, and not only the front three.
    pub defend_all_round: bool,
    pub rounding: Rounding,
    pub lost_limb: LostLimb,
    pub held: Held,
    /// The points that each of [`Style::FIXED`] gives to defence.
    pub keep_back: [u8; Style::FIXED.len()],
    pub locations: Locations,
    pub called_shots: CalledShots,
}

/// What a severed or crippled limb does to a fighter.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray, Serialize, Deserialize,
)]
#[strum(serialize_all = "kebab-case")]
pub enum LostLimb {
    /// An arm drops what it holds and is useless; a leg leaves the fighter prone for good.
    Useless,
    Out,
}

/// What a fighter in a hold or a net can still do.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray, Serialize, Deserialize,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Held {
    /// It attacks and parries at -20%, but neither moves nor dodges.
    Hampered,
    /// It can only struggle.
    Helpless,
}

/// Where fighters are willing to aim.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray, Serialize, Deserialize,
)]
#[strum(serialize_all = "kebab-case")]
pub enum CalledShots {
    Never,
    /// Anywhere but the groin, for the sake of their Reputation.
    Fair,
    Anywhere,
}

impl CalledShots {
    pub fn allows(self, part: Part) -> bool {
        self == Self::Anywhere || (self == Self::Fair && part != Part::Groin)
    }
}

/// What costs action points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Action {
    Turn,
    Step,
    Stand,
    PickUp,
    DonHelmet,
    DonLimb,
    DonBody,
    Attack,
    TwoHandedAttack,
    Parry,
    Dodge,
    BreakHold,
    PullOut,
    Draw,
    Climb,
}

impl Action {
    pub fn attack_with(weapon: &Weapon) -> Self {
        match weapon.grip {
            Grip::TwoHands => Self::TwoHandedAttack,
            _ => Self::Attack,
        }
    }

    pub fn don(kind: ArmourKind) -> Self {
        match kind {
            ArmourKind::Helmet => Self::DonHelmet,
            ArmourKind::Limb => Self::DonLimb,
            ArmourKind::Body => Self::DonBody,
        }
    }
}

/// The action points for each [`Action`]. None is 0, so every turn ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Costs(pub [u8; Action::COUNT]);

impl std::ops::Index<Action> for Costs {
    type Output = u8;

    fn index(&self, action: Action) -> &u8 {
        &self.0[action as usize]
    }
}

/// What a row of the critical table does to the target, or of the fumble table to the fumbler.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray, Serialize, Deserialize,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Mishap {
    IgnoreArmour,
    MaxDamage,
    DoubleDamage,
    HurtSelf,
    DropWeapon,
    BreakWeapon,
    LosePoints,
    Fall,
    Bleed,
    Out,
}

impl Mishap {
    /// Whether it changes a blow, and so means nothing on a fumble.
    pub fn needs_a_blow(self) -> bool {
        matches!(
            self,
            Self::IgnoreArmour | Self::MaxDamage | Self::DoubleDamage
        )
    }
}

/// Rows that share out the faces of one die.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RollTable<T> {
    rows: Vec<T>,
    /// The row for each face.
    faces: Vec<u8>,
}

impl<T> RollTable<T> {
    /// Takes the rows in order, each with the highest roll that gives it.
    pub fn new(rows: impl IntoIterator<Item = (u8, T)>) -> Self {
        let mut table = Self {
            rows: Vec::new(),
            faces: Vec::new(),
        };
        for (highest, row) in rows {
            table.faces.resize(highest.into(), table.rows.len() as u8);
            table.rows.push(row);
        }
        table
    }

    pub fn rows(&self) -> &[T] {
        &self.rows
    }

    pub fn die(&self) -> u8 {
        self.faces.len() as u8
    }

    /// The index of the row that `roll` gives.
    pub fn row_for(&self, roll: u8) -> usize {
        self.faces[usize::from(roll) - 1].into()
    }

    /// The roll, and its row.
    pub fn roll(&self, dice: &mut Dice) -> (u8, &T) {
        let roll = dice.roll(self.die());
        (roll, &self.rows[self.row_for(roll)])
    }

    /// The chance of the row with this index.
    pub fn chance(&self, row: usize) -> f64 {
        let from = |row: usize| self.faces.partition_point(|&face| usize::from(face) < row);
        (from(row + 1) - from(row)) as f64 / self.faces.len() as f64
    }
}
