//! The keys of 6 Balazos and 60.000 Balazos. Those of troops and weapons come from the engine.

use std::sync::LazyLock;

use super::section::{Column, Holds, Section, TRAITS, TROOPS, WEAPONS};
use super::traits;
use crate::skirmish::keys::{self, Key, Kind};

/// The keys of `[table]` that a drawn map takes the place of.
pub const GENERATED_KEYS: [&str; 5] = ["width", "depth", "terrain", "layouts", "terrain_seed"];

pub const MOUNT: &str = "mount";

pub const FIXED_GEAR: [(&str, Column); 5] = [
    (MOUNT, Column::new("horse", &["caballo", "a caballo"])),
    (MOUNT, Column::new("bike", &["motocicleta", "moto"])),
    (
        MOUNT,
        Column::new("jump-pack", &["jumppack", "retropropulsor"]),
    ),
    ("hero", Column::new("hero", &["héroe"])),
    ("psyker", Column::new("psyker", &["psíquico"])),
];

pub const TACTICS: &str = "tactics";

/// Folded words that say, as a range or a type, that a weapon does not shoot.
#[rustfmt::skip]
pub const MELEE_WORDS: [&str; 14] = [
    "melee", "mele", "close-combat", "close", "combat", "hand-to-hand", "contact", "cc",
    "cuerpo-a-cuerpo", "cac", "c-a-c", "c-c", "combate", "contacto",
];

/// How a `piercing` starts that makes the target's save better, as in `save +1`.
pub const HELPS_SAVE: &str = "save +";

/// The keys of a weapon that each stand for a trait of it.
#[rustfmt::skip]
pub const WEAPON_TRAITS: [Column; 3] = [
    Column::of(Holds::Number, "piercing", &["ap", "fp", "armour piercing", "armor piercing", "penetración", "perforación"]),
    Column::of(Holds::Number, "damage", &["dmg", "daño"]),
    Column::of(Holds::Number, "to_hit", &["to hit modifier", "hit modifier", "modifier", "accuracy", "modificador", "precisión", "al impactar"]),
];

pub static SECTIONS: LazyLock<[Section; 3]> = LazyLock::new(|| {
    let weapons = columns(keys::FIRE)
        .chain(columns(keys::WEAPON))
        .chain(WEAPON_TRAITS);
    let troops = columns(keys::TROOP).chain([Column::new(TACTICS, &["táctica", "tácticas"])]);
    [
        Section {
            key: TROOPS,
            noun: "troop",
            columns: Vec::from_iter(troops).leak(),
            required: &["movement", "shooting", "save"],
        },
        Section {
            key: WEAPONS,
            noun: "weapon",
            columns: Vec::from_iter(weapons).leak(),
            required: &[],
        },
        Section {
            key: TRAITS,
            noun: "trait",
            columns: [&traits::EFFECTS[..], &traits::LIMITS, &traits::OTHERS]
                .concat()
                .leak(),
            required: &[],
        },
    ]
});

fn columns<T>(keys: &[Key<T>]) -> impl Iterator<Item = Column> {
    keys.iter().map(|key| {
        let holds = match key.kind {
            Kind::Bonus(_) | Kind::Count(..) | Kind::Dice(_) | Kind::Distance(_) => Holds::Number,
            Kind::Flag(_) => Holds::Flag,
            Kind::Name(_) => Holds::Name,
            Kind::Names(_) => match key.name {
                WEAPONS => Holds::Gear,
                TRAITS => Holds::Traits,
                _ => Holds::Words,
            },
        };
        Column::of(holds, key.name, key.aliases)
    })
}
