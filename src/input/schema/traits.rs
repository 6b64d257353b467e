//! The keys of a trait's definition.

use super::section::Holds::{Flag, Number, Traits, Words};
use super::section::{Column, TRAITS};
use crate::input::value::Fields;

#[rustfmt::skip]
pub const EFFECTS: [Column; 21] = [
    Column::of(Number, "movement", &["move", "mov", "movimiento", "piernas"]),
    Column::of(Number, "shooting", &["shoot", "to hit", "disparo", "gatillo"]),
    Column::of(Number, "save", &["salvación", "oraciones"]),
    Column::of(Number, "melee", &["cuerpo a cuerpo", "combate"]),
    Column::of(Number, "courage", &["coraje"]),
    Column::of(Number, "evasion", &[]),
    Column::of(Number, "piercing", &["ap", "fp", "penetración", "perforación"]),
    Column::of(Number, "damage", &["daño"]),
    Column::new("reroll_hit", &["repite impactar", "repite disparo"]),
    Column::new("reroll_save", &["repite salvación"]),
    Column::new("reroll_melee", &["repite melee", "repite combate"]),
    Column::new("critical", &["crítico"]),
    Column::of(Number, "overheats_on", &["overheats", "sobrecalienta", "sobrecalienta con"]),
    Column::of(Number, "invulnerable", &[]),
    Column::of(Number, "ward", &["protección"]),
    Column::of(Number, "revives_on", &["revives", "reanimación", "se levanta con"]),
    Column::of(Flag, "tough", &["duro"]),
    Column::of(Flag, "picks_target", &["elige objetivo"]),
    Column::of(Flag, "indirect", &["indirecto"]),
    Column::of(Number, "scouts", &["infiltrar"]),
    Column::of(Number, "uses", &["usos"]),
];

/// The condition and the aura.
pub const LIMITS: [Column; 9] = [
    Column::new("when", &["cuando"]),
    Column::of(Number, "within", &["a menos de"]),
    Column::of(Number, "beyond", &["desde"]),
    Column::new("against", &["contra"]),
    Column::of(Number, "friends", &["amigos"]),
    Column::of(Number, "friends_within", &["amigos a"]),
    Column::of(Number, "aura", &[]),
    Column::new("affects", &["afecta", "afecta a"]),
    Column::new("only", &["solo"]),
];

pub const OTHERS: [Column; 4] = [
    Column::of(Number, "critical_on", &["crítico con"]),
    Column::of(Number, "x", &["default", "por defecto"]),
    Column::of(Traits, TRAITS, &["rasgos", "incluye"]),
    Column::of(Words, "tags", &["etiquetas"]),
];

/// Whether these keys say what a trait does, and not only what it costs or when it applies.
pub fn defines(fields: &Fields) -> bool {
    let keys = EFFECTS.iter().map(|column| column.key);
    keys.chain([TRAITS, "based_on"]).any(|key| fields.has(key))
}
