//! The keys of fighters, weapons and armour, with the book's Spanish and its abbreviations.

use super::section::Holds::{Flag, Gear, Number, Words};
use super::section::{Column, Section, TROOPS, WEAPONS};

pub const ARMOUR: &str = "armour";

pub const SECTIONS: [Section; 3] = [
    FIGHTERS,
    Section {
        key: WEAPONS,
        noun: "weapon",
        columns: &[
            Column::of(Words, "skill", &["skills", "comp", "comp.", "competencia"]),
            Column::new("damage", &["daño"]),
            Column::of(Number, "durability", &["res"]),
            Column::of(Number, "range", &["alcance"]),
            Column::of(Number, "reach", &["alcance empuñada"]),
            Column::of(Words, "effects", &["special", "especial", "efectos"]),
            Column::of(Number, "defences", &["defenses", "defensas"]),
            Column::new("grip", &["agarre"]),
            Column::of(Flag, "sidearm", &["secundaria"]),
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
            Column::of(Words, "covers", &["cubre"]),
            Column::of(Words, "partly_covers", &["cubre en parte"]),
        ],
        required: &["absorbs", "covers"],
    },
];

const ABSORBS: Column = Column::of(Number, "absorbs", &["absorción", "absorbe"]);

pub const FIGHTERS: Section = Section {
    key: TROOPS,
    noun: "fighter",
    columns: &[
        Column::of(Number, "strength", &["str", "fue", "fuerza"]),
        Column::of(Number, "constitution", &["con", "constitución"]),
        Column::of(Number, "size", &["siz", "tam", "tamaño"]),
        Column::of(Number, "dexterity", &["dex", "des", "destreza"]),
        Column::of(Number, "agility", &["agi", "agilidad"]),
        Column::of(Number, "intelligence", &["int", "inteligencia"]),
        Column::of(Number, "brawl", &["csa", "pelea", "combate sin armas"]),
        Column::of(Number, "blade", &["af", "armas de filo", "filo"]),
        Column::of(
            Number,
            "blunt",
            &["ac", "armas contundentes", "contundentes"],
        ),
        Column::of(Number, "polearm", &["aa", "armas de asta", "asta"]),
        Column::of(
            Number,
            "two_handed",
            &["a2m", "armas a 2 manos", "dos manos"],
        ),
        Column::of(Number, "throw", &["arr", "arrojar"]),
        Column::of(Number, "parry", &["det", "detener", "detención", "parada"]),
        Column::of(Number, "dodge", &["esq", "esquiva", "esquivar"]),
        Column::of(Number, "endurance", &["resistencia"]),
        Column::new("style", &["estilo"]),
        Column::new("approach", &["avance"]),
        Column::new("aim", &["apuntar"]),
        Column::of(Flag, "beast", &["bestia"]),
        Column::of(Gear, "weapons", &["weapon", "armas", "arma", "armamento"]),
        Column::of(Gear, "spare", &["spares", "repuesto", "reserva"]),
        Column::of(Gear, ARMOUR, &["armor", "armadura", "protección"]),
    ],
    required: &["weapons"],
};
