//! What a sheet says of a weapon in ways of its own: whether it shoots, and the sign of its AP.

use super::heading::plain;
use super::table::RosterTable;
use crate::error::{Result, Warning, WarningKind};
use crate::input::names::{fold, quoted};
use crate::input::schema::skirmish::{HELPS_SAVE, MELEE_WORDS};
use crate::input::schema::{TRAITS, WEAPONS};
use crate::input::value::{Fields, Node};
use crate::skirmish::keys;
use crate::text::say;

const TYPE_HEADINGS: [&str; 7] = [
    "type",
    "tipo",
    "weapon-type",
    "tipo-de-arma",
    "kind",
    "class",
    "clase",
];
const ARMOUR_WORDS: [&str; 5] = ["armour", "armor", "shield", "armadura", "escudo"];
/// Types that say that a weapon shoots, and no more.
const RANGED_WORDS: [&str; 9] = [
    "ranged",
    "shooting",
    "missile",
    "gun",
    "firearm",
    "distancia",
    "disparo",
    "proyectil",
    "fuego",
];
/// Other games' types of gun, whose rules are not played.
const GUN_WORDS: [&str; 8] = [
    "pistol",
    "rifle",
    "rapid-fire",
    "assault",
    "grenade",
    "pistola",
    "asalto",
    "granada",
];

impl RosterTable<'_> {
    pub(super) fn lists_skirmish_weapons(&self) -> bool {
        let section = self.heading.section;
        section.key == WEAPONS && section.column(TRAITS).is_some()
    }

    pub(super) fn type_column(&self) -> Option<usize> {
        let is_type = |heading: &String| TYPE_HEADINGS.contains(&&*plain(heading));
        let column = self.headings().iter().position(is_type);
        column.filter(|_| self.lists_skirmish_weapons())
    }

    /// Gives the `fields` of a row what its Type says, and refuses a `new` weapon that could as well
    /// be a sword as a gun.
    pub(super) fn settle_shooting(
        &self,
        row: usize,
        fields: &mut Fields,
        is_new: bool,
        notes: &mut Vec<Warning>,
    ) -> Result<()> {
        if let Some(column) = self.type_column() {
            let kind = self.cell(row, column);
            let origin = self.origin(row, column);
            if let Some(shoots) = shoots(&kind).filter(|_| !fields.has("ranged")) {
                fields.set(Node::new("ranged", shoots, &origin));
            }
            if !kind.is_empty() && !is_plain_type(&kind) {
                let kind = quoted(&kind);
                let sentence = say!("input-type-unplayed", kind);
                let item = format!("{} ({kind})", self.name(row));
                notes.push(origin.warn(Warning::of(WarningKind::UnplayedType, sentence, item)));
            }
        }
        if !is_new || says_whether_it_shoots(fields) {
            return Ok(());
        }
        // The heading over the names, as in `Melee weapons`, speaks for the rows that say nothing.
        let origin = self.origin(row, self.name_column());
        let Some(shoots) = shoots(&self.name(self.header)) else {
            let name = quoted(&self.name(row));
            let error = origin.error(say!("input-may-shoot", name));
            return Err(error.help(say!("input-may-shoot-help")));
        };
        fields.set(Node::new("ranged", shoots, &origin));
        Ok(())
    }
}

fn has_word(text: &str, words: &[&str]) -> bool {
    let spaced = text.replace(|c: char| !c.is_alphanumeric(), " ");
    let folded = format!("-{}-", fold(&spaced));
    words
        .iter()
        .any(|word| folded.contains(&format!("-{word}-")))
}

/// Whether gear of this type shoots, if the type says.
fn shoots(kind: &str) -> Option<bool> {
    if has_word(kind, &RANGED_WORDS) || has_word(kind, &GUN_WORDS) {
        Some(true)
    } else if has_word(kind, &MELEE_WORDS) || has_word(kind, &ARMOUR_WORDS) {
        Some(false)
    } else {
        None
    }
}

fn is_plain_type(kind: &str) -> bool {
    shoots(kind).is_some() && !has_word(kind, &GUN_WORDS) && !kind.contains(char::is_numeric)
}

fn says_whether_it_shoots(fields: &Fields) -> bool {
    // A sheet has the columns of guns for its swords too, with a 0 or a "no" in them.
    let is_set = |key| {
        fields
            .some(key)
            .is_some_and(|node| !matches!(node.flag(), Ok(false)))
    };
    fields.has("ranged")
        || fields.has("melee")
        || fields.some("max_range").is_some()
        || keys::FIRE.iter().any(|key| is_set(key.name))
        || is_set("to_hit")
}

/// Games print AP either as how much it pierces, or as what it adds to the save. A roster with a
/// negative one does the latter, so there a positive one helps the save.
pub fn keep_signs_apart(layer: &mut Fields, notes: &mut Vec<Warning>) {
    let Some(section) = layer.get(WEAPONS).cloned() else {
        return;
    };
    let weapons = section.table().cloned().unwrap_or_default();
    let ap = |weapon: &Node| {
        let cell = weapon.table().ok()?.get("piercing")?;
        Some((cell.clone(), cell.int(i8::MIN..=i8::MAX).ok()?))
    };
    if !weapons.iter().filter_map(ap).any(|(_, ap)| ap < 0) {
        let has_plus = |cell: &Node| cell.text().is_ok_and(|text| text.starts_with('+'));
        if let Some((cell, _)) = weapons
            .iter()
            .filter_map(ap)
            .find(|(cell, ap)| *ap > 0 && has_plus(cell))
        {
            notes.push(cell.origin.remark(say!("input-plus-pierces")));
        }
        return;
    }
    let signed = |weapon: &Node| {
        let Some((cell, ap)) = ap(weapon).filter(|(_, ap)| *ap > 0) else {
            return weapon.clone();
        };
        notes.push(cell.origin.remark(say!("input-plus-helps-save", ap)));
        let mut fields = weapon.table().cloned().unwrap_or_default();
        fields.set(cell.holding(format!("{HELPS_SAVE}{ap}")));
        weapon.holding(fields)
    };
    layer.set(section.holding(Fields::from_iter(weapons.iter().map(signed))));
}
