//! The keys of troops and weapons, with the books' Spanish and the usual abbreviations.

use crate::input::ruleset::{Column, Section, TROOPS, WEAPONS};

pub const SECTIONS: [Section; 2] = [
    Section {
        key: TROOPS,
        noun: "troop",
        columns: &[
            Column::new("movement", &["move", "mov", "movimiento", "piernas"]),
            Column::new("shooting", &["shoot", "disparo", "gatillo"]),
            Column::new("save", &["salvación", "oraciones"]),
            MELEE,
            Column::new("lives", &["vidas"]),
            Column::new("weapons", &["weapon", "armas", "arma", "armamento"]),
            Column::new("mount", &["montura"]),
            Column::new("hero", &["héroe"]),
            Column::new("psyker", &["psíquico", "poderes psíquicos"]),
            Column::new("fires_all", &["dispara todo", "todas las armas"]),
            Column::new("heavy_version", &["versión pesada"]),
        ],
        required: &["movement", "shooting", "save"],
    },
    Section {
        key: WEAPONS,
        noun: "weapon",
        columns: &[
            Column::new("ranged", &["a distancia"]),
            Column::new("max_range", &["range", "alcance", "alcance máximo"]),
            Column::new("range_step", &["-1 per", "-1 por", "-1 por cada", "tramo"]),
            Column::new("blast", &["explosión", "área", "radio"]),
            Column::new("shots", &["disparos"]),
            Column::new(
                "ignores_cover",
                &["ignora cobertura", "ignora la cobertura"],
            ),
            Column::new("blast_out_of_sight", &["sin visión"]),
            Column::new("fixed", &["fija"]),
            Column::new("aims", &["apunta"]),
            Column::new("reloads", &["recarga"]),
            MELEE,
            Column::new("heavy", &["pesada"]),
        ],
        required: &[],
    },
];

const MELEE: Column = Column::new("melee", &["cuerpo a cuerpo", "combate", "carga"]);

pub const MOUNTS: [(&str, Column); 3] = [
    ("mount", Column::new("horse", &["caballo", "a caballo"])),
    ("mount", Column::new("bike", &["motocicleta", "moto"])),
    (
        "mount",
        Column::new("jump-pack", &["jumppack", "retropropulsor"]),
    ),
];
