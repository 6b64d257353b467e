//! Hit locations, and the armour on them.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::gear::Piece;
use super::hex::Arc;
use super::named::Named;
use super::sheet::Stats;
use crate::text::message;

/// What a piece of armour can cover.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray, Serialize, Deserialize,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Part {
    Head,
    Face,
    Neck,
    UpperArm,
    Forearm,
    Hand,
    Chest,
    Abdomen,
    Groin,
    Thigh,
    Shin,
    Foot,
}

/// The right or left of the body. As an index, it is also that hand.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray, Serialize, Deserialize,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Flank {
    Right,
    Left,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limb {
    Arm(Flank),
    Leg(Flank),
}

/// `name` is such as `head` or `right-forearm`.
fn location_in_words(name: &str) -> String {
    let part = name
        .trim_start_matches("right-")
        .trim_start_matches("left-");
    let right = name.starts_with("right-");
    message(&format!("arena-location-{part}"), &[("right", &right)])
}

impl Limb {
    /// Such as `right arm`, in any language.
    pub fn name(self) -> String {
        match self {
            Self::Arm(flank) => format!("{} arm", flank.name()),
            Self::Leg(flank) => format!("{} leg", flank.name()),
        }
    }

    pub fn label(self) -> String {
        location_in_words(&self.name().replace(' ', "-"))
    }

    /// Its bit in a set of limbs.
    pub fn bit(self) -> u8 {
        match self {
            Self::Arm(flank) => 1 << flank as u8,
            Self::Leg(flank) => 4 << flank as u8,
        }
    }
}

/// A part on one flank. Parts that are not on a limb count as the right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Area {
    pub part: Part,
    flank: Flank,
}

impl Area {
    pub fn new(part: Part, flank: Flank) -> Self {
        let area = Self { part, flank };
        match area.limb() {
            Some(_) => area,
            None => Self {
                part,
                flank: Flank::Right,
            },
        }
    }

    fn limb(self) -> Option<Limb> {
        match self.part {
            Part::UpperArm | Part::Forearm | Part::Hand => Some(Limb::Arm(self.flank)),
            Part::Thigh | Part::Shin | Part::Foot => Some(Limb::Leg(self.flank)),
            _ => None,
        }
    }
}

/// A row of either location table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Location {
    pub name: String,
    /// One area on the D100 table, and two on the D10 table.
    pub areas: Vec<Area>,
    /// Applied after armour.
    pub multiplier: u8,
    /// Added to the fighter's rolls for each hit that does damage here; none is positive.
    pub penalties: Stats,
}

/// A limb that takes this much in one hit is severed or crippled.
pub const MAIMING_DAMAGE: i16 = 8;

impl Location {
    pub fn part(&self) -> Part {
        self.areas[0].part
    }

    pub fn limb(&self) -> Option<Limb> {
        self.areas[0].limb()
    }

    /// The endurance that a blow here takes.
    pub fn loss(&self, damage: i16, absorbed: u8) -> i16 {
        (damage - i16::from(absorbed))
            .max(0)
            .saturating_mul(self.multiplier.into())
    }

    /// The limb that a `loss` here severs or cripples.
    pub fn maims(&self, loss: i16) -> Option<Limb> {
        self.limb().filter(|_| loss >= MAIMING_DAMAGE)
    }

    /// Whether an edge or point that takes `loss` here opens a bleeding wound.
    pub fn bleeds(&self, loss: i16) -> bool {
        (self.part() == Part::Neck && loss > 0) || self.maims(loss).is_some()
    }

    /// Its name in a sentence.
    pub fn label(&self) -> String {
        location_in_words(&self.name)
    }
}

/// The locations that an attack cannot reach, and rolls again.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rerolls {
    /// 30 or less: the head and arms.
    high: bool,
    /// 80 or more: the groin and legs.
    low: bool,
    /// A [`Limb::bit`] for each that is no longer there.
    severed: u8,
}

impl Rerolls {
    /// For an attack that comes from `arc` of its target.
    pub fn new(attacker_prone: bool, target_is_beast: bool, arc: Arc) -> Self {
        Self {
            high: attacker_prone || (target_is_beast && arc == Arc::Rear),
            low: target_is_beast && arc == Arc::Front,
            severed: 0,
        }
    }

    pub fn and_severed(self, severed: u8) -> Self {
        Self { severed, ..self }
    }

    pub fn allows(self, location: &Location) -> bool {
        match location.part() {
            Part::Chest | Part::Abdomen => true,
            _ if location
                .limb()
                .is_some_and(|limb| self.severed & limb.bit() != 0) =>
            {
                false
            }
            Part::Groin | Part::Thigh | Part::Shin | Part::Foot => !self.low,
            _ => !self.high,
        }
    }
}

/// Which location table is rolled on.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray, Serialize, Deserialize,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Locations {
    #[default]
    Detailed,
    Simple,
}

impl Locations {
    /// The die that decides whether partial armour counts, and the least roll on which it does.
    pub fn partial_cover(self) -> (u8, u8) {
        match self {
            Self::Detailed => (3, 3),
            Self::Simple => (10, 6),
        }
    }

    /// The table's rows, by name, with the areas that each stands for.
    pub fn rows(self) -> Vec<(String, Vec<Area>)> {
        use Part::{Abdomen, Chest, Face, Forearm, Head, Shin, Thigh, UpperArm};
        let regions = match self {
            Self::Detailed => Part::all().map(|part| (part.name(), vec![part])).collect(),
            Self::Simple => vec![
                ("head", vec![Head, Face]),
                ("torso", vec![Chest, Abdomen]),
                ("arm", vec![UpperArm, Forearm]),
                ("leg", vec![Thigh, Shin]),
            ],
        };
        let mut rows = Vec::new();
        for (name, parts) in regions {
            let areas = |flank| parts.iter().map(|&part| Area::new(part, flank)).collect();
            if Area::new(parts[0], Flank::Right).limb().is_some() {
                rows.extend(Flank::all().map(|f| (format!("{}-{name}", f.name()), areas(f))));
            } else {
                rows.push((name.to_owned(), areas(Flank::Right)));
            }
        }
        rows
    }
}

/// What the armour on a location absorbs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Protection {
    pub always: u8,
    /// When the roll for partial cover succeeds; never less than `always`.
    pub at_best: u8,
}

impl Protection {
    pub fn is_partial(self) -> bool {
        self.at_best > self.always
    }

    /// What is absorbed, with its chance.
    pub fn chances(self, locations: Locations) -> [(u8, f64); 2] {
        let (faces, least) = locations.partial_cover();
        let lucky = f64::from(faces - least + 1) / f64::from(faces);
        [(self.always, 1.0 - lucky), (self.at_best, lucky)]
    }
}

/// The armour on every area. Where two pieces meet, the better counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cover([[Protection; 2]; Part::COUNT]);

impl Cover {
    pub fn add(&mut self, area: Area, absorbs: u8, always: bool) {
        let protection = &mut self.0[area.part as usize][area.flank as usize];
        protection.at_best = protection.at_best.max(absorbs);
        if always {
            protection.always = protection.always.max(absorbs);
        }
    }

    /// This cover with `piece` put on.
    pub fn with(mut self, piece: &Piece) -> Self {
        for (area, always) in piece.areas() {
            self.add(area, piece.armour.absorbs, always);
        }
        self
    }

    /// A location of several areas is sure only of what covers them all.
    pub fn on(&self, location: &Location) -> Protection {
        let areas = location.areas.iter();
        let areas = areas.map(|area| self.0[area.part as usize][area.flank as usize]);
        let whole = areas.reduce(|a, b| Protection {
            always: a.always.min(b.always),
            at_best: a.at_best.max(b.at_best),
        });
        whole.unwrap_or_default()
    }
}
