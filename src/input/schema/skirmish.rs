//! The keys of 6 Balazos and 60.000 Balazos. Those of troops and weapons come from the engine.

use std::sync::LazyLock;

use super::section::{Column, Holds, Section, TROOPS, WEAPONS};
use crate::skirmish::keys::{self, Key, Kind};

/// The keys of `[table]` that a drawn map takes the place of.
pub const GENERATED_KEYS: [&str; 5] = ["width", "depth", "terrain", "layouts", "terrain_seed"];

pub const MOUNTS: [Column; 3] = [
    Column::new("horse", &["caballo", "a caballo"]),
    Column::new("bike", &["motocicleta", "moto"]),
    Column::new("jump-pack", &["jumppack", "retropropulsor"]),
];

pub static SECTIONS: LazyLock<[Section; 2]> = LazyLock::new(|| {
    let weapons = columns(keys::FIRE).chain(columns(keys::WEAPON));
    [
        Section {
            key: TROOPS,
            noun: "troop",
            columns: Vec::from_iter(columns(keys::TROOP)).leak(),
            required: &["movement", "shooting", "save"],
        },
        Section {
            key: WEAPONS,
            noun: "weapon",
            columns: Vec::from_iter(weapons).leak(),
            required: &[],
        },
    ]
});

fn columns<T>(keys: &[Key<T>]) -> impl Iterator<Item = Column> {
    keys.iter().map(|key| {
        let holds = match key.kind {
            Kind::Bonus(_) | Kind::Count(..) | Kind::Distance(_) => Holds::Number,
            Kind::Flag(_) => Holds::Flag,
            Kind::Name(_) => Holds::Name,
            Kind::Names(_) => Holds::Gear,
        };
        Column::of(holds, key.name, key.aliases)
    })
}
