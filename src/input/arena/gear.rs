//! Weapons and armour, from their keys.

use super::words::{self, each, named};
use crate::arena::{Armour, ArmourKind, Grip, Part, Stat, Weapon};
use crate::error::Result;
use crate::input::catalogue::{Catalogue, Item};
use crate::input::names::{fold, quoted};
use crate::input::schema::arena::ARMOUR;
use crate::input::value::{Fields, Node};
use crate::text::say;

/// How far a one-handed weapon is thrown when the table gives it no range.
const USUAL_RANGE: u8 = 3;
const MAX_RANGE: u8 = 40;
const MAX_REACH: u8 = 4;
const MAX_DEFENCES: u8 = 10;
const MAX_POINTS: u16 = 1000;
/// Effect 6, which marks an edge or a point.
const BLEED: [&str; 3] = ["bleed", "6", "desangro"];
/// Effect 7, which marks a shield.
const DEFENCE: [&str; 3] = ["defence", "7", "defensa"];

impl Catalogue {
    pub fn arena_weapons(&self) -> Result<Vec<Weapon>> {
        self.weapons().iter().map(weapon).collect()
    }

    pub fn arena_armour(&self) -> Result<Vec<Armour>> {
        self.section(ARMOUR).iter().map(armour).collect()
    }
}

/// The key's value, unless it is absent, `none` or a dash.
fn given<'a>(fields: &'a Fields, key: &str) -> Option<&'a Node> {
    fields.some(key).filter(|node| !words::is_dash(node))
}

fn number(fields: &Fields, key: &str, most: u8) -> Result<Option<u8>> {
    given(fields, key)
        .map(|node| node.int(0..=most))
        .transpose()
}

fn points(fields: &Fields) -> Result<u16> {
    given(fields, "cost").map_or(Ok(0), |node| node.int(0..=MAX_POINTS))
}

pub fn weapon(item: &Item) -> Result<Weapon> {
    let fields = &item.fields;
    let skills = each(fields, "skill", words::stat)?;
    let skill = striking_skill(&skills, fields.need("skill")?)?;
    let durability = number(fields, "durability", 100)?.unwrap_or(0);
    let grip = match given(fields, "grip") {
        Some(node) => named(node, &[])?,
        None if skill == Stat::TwoHanded => Grip::TwoHands,
        None if skill == Stat::Brawl && durability == 0 => Grip::Natural,
        None => Grip::OneHand,
    };
    let is_any = |node: &Node, names: [&str; 3]| {
        node.text()
            .is_ok_and(|word| names.contains(&fold(&word).as_str()))
    };
    let marks = each(fields, "effects", |node| Ok(node.clone()))?;
    let effects = marks
        .iter()
        .filter(|node| !is_any(node, BLEED) && !is_any(node, DEFENCE));
    let is_shield = marks.iter().any(|node| is_any(node, DEFENCE));
    // The book writes an extra hex of reach in the range column.
    let long = given(fields, "range")
        .is_some_and(|node| node.text().is_ok_and(|text| fold(&text) == "1c"));
    let range = if long {
        None
    } else {
        number(fields, "range", MAX_RANGE)?
    };
    let weapon = Weapon {
        name: item.name.clone(),
        title: item.title.clone(),
        skill,
        damage: given(fields, "damage").map(words::damage).transpose()?,
        durability,
        grip,
        reach: fields
            .int("reach", 1..=MAX_REACH)?
            .unwrap_or(1 + u8::from(long)),
        range: range.unwrap_or(if grip == Grip::OneHand {
            USUAL_RANGE
        } else {
            0
        }),
        made_for_throwing: skills.contains(&Stat::Throw),
        effects: effects
            .map(|node| named(node, words::EFFECTS))
            .collect::<Result<_>>()?,
        edged: marks.iter().any(|node| is_any(node, BLEED)),
        defences: number(fields, "defences", MAX_DEFENCES)?.unwrap_or(is_shield.into()),
        absorbs: number(fields, "absorbs", 100)?.unwrap_or(0),
        points: points(fields)?,
    };
    fields.flag("sidearm")?;
    check(&weapon, item).map(|()| weapon)
}

/// The one skill beside throw and parry, which the table also lists for some weapons.
fn striking_skill(skills: &[Stat], node: &Node) -> Result<Stat> {
    let mut own = skills
        .iter()
        .filter(|skill| !matches!(skill, Stat::Throw | Stat::Parry));
    match (own.next(), own.next()) {
        (Some(&skill), None) if skill.is_skill() && skill != Stat::Dodge => Ok(skill),
        _ => Err(node.expected(say!("input-wanted-skill"))),
    }
}

fn check(weapon: &Weapon, item: &Item) -> Result<()> {
    let name = || quoted(&item.name);
    let problem = match weapon.grip {
        Grip::Natural if weapon.durability > 0 => say!("input-natural-durability", name = name()),
        Grip::Natural if weapon.damage.is_none() => say!("input-natural-damage", name = name()),
        _ if weapon.is_shield() && weapon.durability == 0 => {
            say!("input-shield-durability", name = name())
        }
        _ => return Ok(()),
    };
    Err(item.origin.error(problem))
}

pub fn armour(item: &Item) -> Result<Armour> {
    let fields = &item.fields;
    let parts = |key| each(fields, key, |node| named(node, words::PARTS));
    let covers = parts("covers")?;
    let kind = match (given(fields, "kind"), covers.first()) {
        (Some(node), _) => named(node, words::KINDS)?,
        (None, Some(Part::Head | Part::Face)) => ArmourKind::Helmet,
        (None, None | Some(Part::Neck | Part::Chest | Part::Abdomen | Part::Groin)) => {
            ArmourKind::Body
        }
        (None, Some(_)) => ArmourKind::Limb,
    };
    Ok(Armour {
        name: item.name.clone(),
        title: item.title.clone(),
        kind,
        absorbs: fields.need("absorbs")?.int(0..=100)?,
        covers,
        partly_covers: parts("partly_covers")?,
        points: points(fields)?,
    })
}
