//! The keys of fighters, weapons and armour, with the book's Spanish and its abbreviations.

use crate::input::ruleset::{Column, Section, TROOPS, WEAPONS};

pub const ARMOUR: &str = "armour";

pub const SECTIONS: [Section; 3] = [
    FIGHTERS,
    Section {
        key: WEAPONS,
        noun: "weapon",
        columns: &[
            Column::new("skill", &["skills", "comp", "comp.", "competencia"]),
            Column::new("damage", &["daño"]),
            Column::new("durability", &["res"]),
            Column::new("range", &["alcance"]),
            Column::new("reach", &["alcance empuñada"]),
            Column::new("effects", &["special", "especial", "efectos"]),
            Column::new("defences", &["defenses", "defensas"]),
            Column::new("grip", &["agarre"]),
            Column::new("sidearm", &["secundaria"]),
            ABSORBS,
        ],
        required: &["skill", "damage"],
    },
    Section {
        key: ARMOUR,
        noun: "armour piece",
        columns: &[
            Column::new("kind", &["tipo"]),
            ABSORBS,
            Column::new("covers", &["cubre"]),
            Column::new("partly_covers", &["cubre en parte"]),
        ],
        required: &["absorbs", "covers"],
    },
];

const ABSORBS: Column = Column::new("absorbs", &["absorción", "absorbe"]);

pub const FIGHTERS: Section = Section {
    key: TROOPS,
    noun: "fighter",
    columns: &[
        Column::new("strength", &["str", "fue", "fuerza"]),
        Column::new("constitution", &["con", "constitución"]),
        Column::new("size", &["siz", "tam", "tamaño"]),
        Column::new("dexterity", &["dex", "des", "destreza"]),
        Column::new("agility", &["agi", "agilidad"]),
        Column::new("intelligence", &["int", "inteligencia"]),
        Column::new("brawl", &["csa", "pelea", "combate sin armas"]),
        Column::new("blade", &["af", "armas de filo", "filo"]),
        Column::new("blunt", &["ac", "armas contundentes", "contundentes"]),
        Column::new("polearm", &["aa", "armas de asta", "asta"]),
        Column::new("two_handed", &["a2m", "armas a 2 manos", "dos manos"]),
        Column::new("throw", &["arr", "arrojar"]),
        Column::new("parry", &["det", "detener", "detención", "parada"]),
        Column::new("dodge", &["esq", "esquiva", "esquivar"]),
        Column::new("endurance", &["resistencia"]),
        Column::new("style", &["estilo"]),
        Column::new("beast", &["bestia"]),
        Column::new("weapons", &["weapon", "armas", "arma", "armamento"]),
        Column::new("spare", &["spares", "repuesto", "reserva"]),
        Column::new(ARMOUR, &["armor", "armadura", "protección"]),
    ],
    required: &["weapons"],
};
