//! The keys of troops and weapons, with the books' Spanish and the usual abbreviations.

use crate::input::ruleset::Holds::{Flag, Gear, Name, Number};
use crate::input::ruleset::{Column, Section, TROOPS, WEAPONS};

pub const SECTIONS: [Section; 2] = [
    Section {
        key: TROOPS,
        noun: "troop",
        columns: &[
            Column::of(
                Number,
                "movement",
                &["move", "mov", "movimiento", "piernas"],
            ),
            Column::of(Number, "shooting", &["shoot", "disparo", "gatillo"]),
            Column::of(Number, "save", &["salvación", "oraciones"]),
            MELEE,
            Column::of(Number, "lives", &["vidas"]),
            Column::of(Gear, "weapons", &["weapon", "armas", "arma", "armamento"]),
            Column::of(Name, "mount", &["montura"]),
            Column::of(Flag, "hero", &["héroe"]),
            Column::of(Flag, "psyker", &["psíquico", "poderes psíquicos"]),
            Column::of(Flag, "fires_all", &["dispara todo", "todas las armas"]),
            Column::of(Name, "heavy_version", &["versión pesada"]),
        ],
        required: &["movement", "shooting", "save"],
    },
    Section {
        key: WEAPONS,
        noun: "weapon",
        columns: &[
            Column::of(Flag, "ranged", &["a distancia"]),
            Column::of(Number, "max_range", &["range", "alcance", "alcance máximo"]),
            Column::of(
                Number,
                "range_step",
                &["-1 per", "-1 por", "-1 por cada", "tramo"],
            ),
            Column::of(Number, "blast", &["explosión", "área", "radio"]),
            Column::of(Number, "shots", &["disparos"]),
            Column::of(
                Flag,
                "ignores_cover",
                &["ignora cobertura", "ignora la cobertura"],
            ),
            Column::of(Flag, "blast_out_of_sight", &["sin visión"]),
            Column::of(Flag, "fixed", &["fija"]),
            Column::of(Flag, "aims", &["apunta"]),
            Column::of(Flag, "reloads", &["recarga"]),
            MELEE,
            Column::of(Flag, "heavy", &["pesada"]),
        ],
        required: &[],
    },
];

const MELEE: Column = Column::of(Number, "melee", &["cuerpo a cuerpo", "combate", "carga"]);

pub const MOUNTS: [(&str, Column); 3] = [
    ("mount", Column::new("horse", &["caballo", "a caballo"])),
    ("mount", Column::new("bike", &["motocicleta", "moto"])),
    (
        "mount",
        Column::new("jump-pack", &["jumppack", "retropropulsor"]),
    ),
];
