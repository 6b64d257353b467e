//! Troops and weapons, from their keys.

use super::far_future_only;
use crate::error::Result;
use crate::input::catalogue::{Catalogue, Item};
use crate::input::force;
use crate::input::names::{fold, quoted};
use crate::input::read::INCHES;
use crate::input::ruleset::{TROOPS, WEAPONS};
use crate::input::value::{Node, Table};
use crate::scenario::Rules;
use crate::skirmish::{
    Attributes, Fire, HouseRules, MAX_BONUS, MAX_WEAPONS, MOST_WEAPON_MELEE, Mount, Troop, Weapon,
};

const MAX_LIVES: u8 = 100;
const MAX_BLAST: u8 = 24;
const MAX_SHOTS: u8 = 20;

const DEFAULT_RANGE_STEP: u8 = 25;
const UNLIMITED: [&str; 5] = ["any", "unlimited", "cualquiera", "ilimitado", "∞"];

/// What a troop carries unless told otherwise.
const DEFAULT_WEAPON: &str = "gun";
/// The keys that only a ranged weapon has a use for.
const FIRE_KEYS: [&str; 9] = [
    "max_range",
    "range_step",
    "blast",
    "shots",
    "ignores_cover",
    "blast_out_of_sight",
    "fixed",
    "aims",
    "reloads",
];

impl Catalogue {
    #[cfg(test)]
    pub fn skirmish_troop(&self, word: &str) -> Result<Troop> {
        let item = self.troop(word)?;
        troop(&item.name, &item.fields, self)
    }

    pub fn skirmish_weapon(&self, word: &str) -> Result<Weapon> {
        weapon(self.weapon(word)?)
    }

    /// A note on an item that is not played quite as it is written.
    pub fn remark(&self, section: &str, item: &Item) -> Option<String> {
        match section {
            _ if self.rules() != Rules::SixtyThousandBalazos => None,
            TROOPS => capped_troop(&troop(&item.name, &item.fields, self).ok()?),
            _ => capped_melee(&item.name, &[weapon(item).ok()?]),
        }
    }

    /// The troop whose profile this one has when it bears a heavy weapon.
    pub fn heavy_version(&self, word: &str) -> Option<&Item> {
        let name = self
            .find(TROOPS, word)?
            .fields
            .some("heavy_version")?
            .text()
            .ok()?;
        self.find(TROOPS, &name)
    }
}

pub fn troop(name: &str, fields: &Table, catalogue: &Catalogue) -> Result<Troop> {
    let special = |key, what| match fields.get(key) {
        Some(node) if node.flag()? => far_future_only(what, node, catalogue).map(|()| true),
        _ => Ok(false),
    };
    let heavy_version =
        |node: &Node| attributes(&catalogue.item(TROOPS, &node.text()?, &node.origin)?.fields);
    let mut troop = Troop {
        name: name.to_owned(),
        attributes: attributes(fields)?,
        melee: bonus(fields, "melee")?,
        lives: fields.int("lives", 1..=MAX_LIVES)?.unwrap_or(1),
        weapons: vec![catalogue.skirmish_weapon(DEFAULT_WEAPON)?],
        mount: None,
        hero: special("hero", "heroes")?,
        psyker: special("psyker", "psykers")?,
        fires_all: fields.flag("fires_all")?.unwrap_or(false),
        heavy_version: fields
            .some("heavy_version")
            .map(heavy_version)
            .transpose()?,
    };
    if let Some(node) = fields.get("weapons") {
        troop.weapons.clear();
        equip(&mut troop, node, catalogue)?;
    }
    if let Some(node) = fields.get("mount") {
        let named = node
            .unless_none()
            .map(|node| mount(&node.text()?, node, catalogue));
        troop.mount = named.transpose()?;
    }
    if let Some(with) = fields.get("with") {
        equip(&mut troop, with, catalogue)?;
    }
    Ok(troop)
}

/// Ranged weapons among the gear replace the troop's own; the rest is added.
fn equip(troop: &mut Troop, gear: &Node, catalogue: &Catalogue) -> Result<()> {
    let (weapons, mounts): (Vec<_>, Vec<_>) = force::gear(gear, catalogue)?
        .into_iter()
        .partition(|gear| gear.key == WEAPONS);
    let weapons = weapons
        .iter()
        .map(|gear| catalogue.skirmish_weapon(gear.name))
        .collect::<Result<Vec<_>>>()?;
    if weapons.iter().any(|weapon| weapon.fire.is_some()) {
        troop.weapons.retain(|weapon| weapon.fire.is_none());
    }
    troop.weapons.extend(weapons);
    if troop.weapons.len() > MAX_WEAPONS {
        return Err(gear.error(format!(
            "a figure has {} weapons; the limit is {MAX_WEAPONS}",
            troop.weapons.len()
        )));
    }
    match mounts[..] {
        [] => {}
        [one] if &*gear.key == "weapons" => {
            return Err(gear
                .error(format!("{} is not a weapon", quoted(one.name)))
                .help("it goes under mount"));
        }
        [one] => troop.mount = Some(mount(one.name, gear, catalogue)?),
        _ => return Err(gear.error("a figure has one mount at most")),
    }
    Ok(())
}

fn mount(word: &str, node: &Node, catalogue: &Catalogue) -> Result<Mount> {
    let name = catalogue.gear(word).map_or(word, |gear| gear.name);
    let Some(mount) = Mount::ALL.into_iter().find(|mount| mount.name() == name) else {
        return Err(node.unknown(
            "mount",
            word,
            &[&Mount::ALL.map(Mount::name)[..], &["none"]].concat(),
        ));
    };
    if mount != Mount::Horse {
        far_future_only(mount.name(), node, catalogue)?;
    }
    Ok(mount)
}

fn attributes(fields: &Table) -> Result<Attributes> {
    Ok(Attributes {
        movement: bonus(fields, "movement")?,
        shooting: bonus(fields, "shooting")?,
        save: bonus(fields, "save")?,
    })
}

fn bonus(fields: &Table, key: &str) -> Result<i8> {
    let Some(node) = fields.get(key) else {
        return Ok(0);
    };
    (node.int(-MAX_BONUS..=MAX_BONUS)).map_err(|error| match as_bonus(node) {
        Some(remedy) => error.help(remedy),
        None => error,
    })
}

/// The remedy for a bonus that is written as other games write their profiles.
fn as_bonus(node: &Node) -> Option<String> {
    let text = node.text().ok()?;
    if &*node.key == "movement" {
        let inches = node.without(&INCHES).int(0..=u8::MAX).ok()?;
        return Some(format!(
            "movement is not a distance but a bonus, +0 to +4 by the book: a walk is a die plus movement, so {inches}\" is about {:+}",
            i16::from(inches) - 4
        ));
    }
    let roll: i8 = text.strip_suffix('+')?.trim().parse().ok()?;
    let bonus = HouseRules::default().save_target.checked_sub(roll)?;
    Some(format!(
        "{text} is a bonus of {bonus:+} here, where a die plus the bonus must reach 7 and higher is better"
    ))
}

pub fn capped_troop(troop: &Troop) -> Option<String> {
    capped_melee(&format!("{}'s weapons", troop.name), &troop.weapons)
}

/// A note if `weapons` give more melee than is played.
fn capped_melee(bearer: &str, weapons: &[Weapon]) -> Option<String> {
    let sum: i32 = weapons.iter().map(|weapon| i32::from(weapon.melee)).sum();
    let most = i32::from(MOST_WEAPON_MELEE);
    (sum.abs() > most).then(|| {
        format!(
            "The melee {sum:+} of {bearer} is played as {:+}, the most that weapons add in all; a troop's own melee has no such limit.",
            sum.clamp(-most, most)
        )
    })
}

pub fn weapon(item: &Item) -> Result<Weapon> {
    let fields = &item.fields;
    let inches = |key, least, most| {
        fields
            .some(key)
            .map(|node| node.without(&INCHES).int(least..=most))
            .transpose()
    };
    let max_range = match fields.text("max_range")? {
        Some(word) if UNLIMITED.contains(&fold(&word).as_str()) => None,
        _ => inches("max_range", 0, u8::MAX)?,
    };
    let fire = Fire {
        max_range,
        range_step: match fields.get("range_step") {
            Some(_) => inches("range_step", 1, u8::MAX)?.unwrap_or(u8::MAX),
            None => DEFAULT_RANGE_STEP,
        },
        blast: inches("blast", 0, MAX_BLAST)?.unwrap_or(0),
        shots: fields.int("shots", 1..=MAX_SHOTS)?.unwrap_or(1),
        ignores_cover: fields.flag("ignores_cover")?.unwrap_or(false),
        blast_out_of_sight: fields.flag("blast_out_of_sight")?.unwrap_or(false),
        fixed: fields.flag("fixed")?.unwrap_or(false),
        aims: fields.flag("aims")?.unwrap_or(true),
        reloads: fields.flag("reloads")?.unwrap_or(true),
    };
    // A "no" in a column that a sheet's guns need does not make a gun of its sword.
    let mut said = FIRE_KEYS.iter().filter_map(|key| fields.some(key));
    let shoots = said.any(|node| !matches!(node.flag(), Ok(false))) || !fields.has("melee");
    let ranged = fields.flag("ranged")?.unwrap_or(shoots) && max_range != Some(0);
    Ok(Weapon {
        name: item.name.clone(),
        fire: ranged.then_some(fire),
        melee: bonus(fields, "melee")?,
        heavy: fields.flag("heavy")?.unwrap_or(false),
    })
}
