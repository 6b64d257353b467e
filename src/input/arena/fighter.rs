//! A fighter's sheet from its keys, and the checks on its kit.

use super::words::{self, named};
use super::{gear, rules};
use crate::arena::{
    ArmourKind, Flank, MAX_NATURAL, MAX_SPARES, Named, Piece, Sheet, Stat, Stats, Tactics, Weapon,
};
use crate::error::{Mistakes, Result};
use crate::input::armies::{Offer, Replaces};
use crate::input::catalogue::{Catalogue, Gear};
use crate::input::force;
use crate::input::names::quoted;
use crate::input::schema::WEAPONS;
use crate::input::schema::arena::ARMOUR;
use crate::input::value::{Fields, Node};
use crate::text::say;

const HANDS: usize = 2;

pub fn sheet(name: &str, fields: &Fields, catalogue: &Catalogue) -> Result<Sheet> {
    let (usual, divisor) = rules::sheet_defaults(catalogue.root())?;
    let mut mistakes = Mistakes::default();
    let mut stats = Stats::default();
    for stat in Stat::all() {
        let given = fields.get(stat.name());
        let read = given.and_then(|node| mistakes.keep(node.without(&["%"]).int(stat.range())));
        stats[stat] = read.unwrap_or(usual);
    }
    let derived = ((stats[Stat::Constitution] + stats[Stat::Size]) / divisor).max(1);
    let mut sheet = Sheet {
        name: name.to_owned(),
        title: catalogue.own_title(name),
        stats,
        endurance: fields
            .some("endurance")
            .and_then(|node| mistakes.keep(node.int(1..=Sheet::MAX_ENDURANCE)))
            .unwrap_or(derived),
        tactics: Tactics {
            style: mistakes.keep_or_default(choice(fields, "style", words::STYLES)),
            approach: mistakes.keep_or_default(choice(fields, "approach", words::APPROACHES)),
            aim: mistakes.keep_or_default(choice(fields, "aim", words::AIMS)),
        },
        beast: mistakes
            .keep_or_default(fields.flag("beast"))
            .unwrap_or(false),
        weapons: Vec::new(),
        spare: Vec::new(),
        armour: Vec::new(),
    };
    if let Some(node) = fields.get(ARMOUR) {
        for (flank, gear) in mistakes.keep_or_default(pieces(node, catalogue)) {
            mistakes.keep(put_on(&mut sheet, gear, flank, node, catalogue));
        }
    }
    let armed = arm(&mut sheet, fields, catalogue);
    mistakes.and(armed).map(|()| sheet)
}

fn arm(sheet: &mut Sheet, fields: &Fields, catalogue: &Catalogue) -> Result<()> {
    if let Some(node) = fields.get("weapons") {
        sheet.weapons = weapons(node, catalogue)?;
        check_weapons(sheet, node)?;
    }
    if let Some(node) = fields.get("spare") {
        sheet.spare = weapons(node, catalogue)?;
        check_weapons(sheet, node)?;
    }
    match fields.get("with") {
        Some(node) => equip(sheet, node, &catalogue.listed_offers(fields), catalogue),
        None => Ok(()),
    }
}

fn choice<T: Named + Default>(fields: &Fields, key: &str, spanish: &[(&str, T)]) -> Result<T> {
    let given = fields.get(key).map(|node| named(node, spanish));
    Ok(given.transpose()?.unwrap_or_default())
}

fn weapons(node: &Node, catalogue: &Catalogue) -> Result<Vec<Weapon>> {
    let read = |gear: Gear| match gear.key {
        WEAPONS => gear::weapon(catalogue.weapon(gear.name)?),
        _ => Err(node
            .error(say!("input-not-weapon", name = quoted(gear.name)))
            .help(say!("input-goes-under", key = ARMOUR))),
    };
    force::gear(node, catalogue)?
        .into_iter()
        .map(read)
        .collect()
}

/// The gear that a list names, each with the flank that it asks for.
pub fn pieces<'a>(node: &Node, catalogue: &'a Catalogue) -> Result<Vec<(Option<Flank>, Gear<'a>)>> {
    let mut pieces = Vec::new();
    for phrase in node.words()? {
        let flanked = words::flank(&phrase).filter(|_| catalogue.gear(&phrase).is_none());
        let (flank, name) = flanked.map_or((None, phrase), |(flank, name)| (Some(flank), name));
        pieces.extend(
            force::gear(&node.holding(name), catalogue)?
                .into_iter()
                .map(|gear| (flank, gear)),
        );
    }
    Ok(pieces)
}

/// A piece for a limb goes on the right, unless it says otherwise or the right has one.
pub fn piece(
    gear: Gear,
    flank: Option<Flank>,
    worn: &[Piece],
    node: &Node,
    catalogue: &Catalogue,
) -> Result<Piece> {
    let name = quoted(gear.name);
    if gear.key != ARMOUR {
        let error = node.error(say!("input-not-armour", name));
        return Err(error.help(say!("input-not-armour-help")));
    }
    let armour = gear::armour(catalogue.item(ARMOUR, gear.name, &node.origin)?)?;
    let on_right = worn
        .iter()
        .any(|piece| piece.armour == armour && piece.flank == Some(Flank::Right));
    let flank = match (armour.kind, flank) {
        (ArmourKind::Limb, None) => Some(if on_right { Flank::Left } else { Flank::Right }),
        (ArmourKind::Limb, flank) | (_, flank @ None) => flank,
        (_, Some(_)) => return Err(node.error(say!("input-no-flank", name))),
    };
    Ok(Piece { armour, flank })
}

fn put_on(
    sheet: &mut Sheet,
    gear: Gear,
    flank: Option<Flank>,
    node: &Node,
    catalogue: &Catalogue,
) -> Result<()> {
    let piece = piece(gear, flank, &sheet.armour, node, catalogue)?;
    let is_helmet = |piece: &Piece| piece.armour.kind == ArmourKind::Helmet;
    if let Some(worn) = sheet
        .armour
        .iter()
        .find(|worn| **worn == piece || (is_helmet(worn) && is_helmet(&piece)))
    {
        let message = say!(
            "input-worn-twice",
            fighter = quoted(&sheet.name),
            piece = piece.title(),
            worn = worn.title()
        );
        return Err(node.error(message).help(say!("input-worn-twice-help")));
    }
    sheet.armour.push(piece);
    Ok(())
}

/// Gear after `with` is added, once the fighter has given up what its `offers` say that it replaces.
/// A helmet replaces the one worn. When the hands are full a sidearm goes to the belt, a weapon
/// replaces the fighter's own, and a shield or net replaces its like.
fn equip(sheet: &mut Sheet, node: &Node, offers: &[Offer], catalogue: &Catalogue) -> Result<()> {
    let mut taken = force::gear(node, catalogue)?;
    // The order in which they are written changes nothing: sidearms get what hands are left.
    taken.sort_by_cached_key(|gear| {
        let item = catalogue
            .find(WEAPONS, gear.name)
            .filter(|_| gear.key == WEAPONS);
        let is_sidearm =
            item.is_some_and(|item| matches!(item.fields.flag("sidearm"), Ok(Some(true))));
        let is_main =
            item.is_some_and(|item| gear::weapon(item).is_ok_and(|weapon| weapon.is_main()));
        (is_sidearm, !is_main, gear.name)
    });
    for offer in offers
        .iter()
        .filter(|offer| taken.iter().any(|gear| gear.name == offer.name))
    {
        if let Replaces::Gear(old) = &offer.replaces {
            give_up(sheet, old);
        }
    }
    let mut own = sheet.weapons.len();
    for gear in taken {
        let item = catalogue.item(gear.key, gear.name, &node.origin)?;
        if gear.key == ARMOUR {
            if gear::armour(item)?.kind == ArmourKind::Helmet {
                sheet
                    .armour
                    .retain(|piece| piece.armour.kind != ArmourKind::Helmet);
            }
            put_on(sheet, gear, None, node, catalogue)?;
            continue;
        }
        let weapon = gear::weapon(item)?;
        let overfull = |sheet: &Sheet| hands(sheet) + weapon.hands() > HANDS;
        if overfull(sheet) && item.fields.flag("sidearm")? == Some(true) {
            sheet.spare.push(weapon);
            continue;
        }
        let alike = |old: &Weapon| old.hands() > 0 && old.is_main() == weapon.is_main();
        while let Some(old) = sheet.weapons[..own]
            .iter()
            .position(alike)
            .filter(|_| overfull(sheet))
        {
            sheet.weapons.remove(old);
            own -= 1;
        }
        sheet.weapons.push(weapon);
    }
    check_weapons(sheet, node)
}

/// Takes away one weapon or piece of armour of that name, if the fighter has one.
fn give_up(sheet: &mut Sheet, name: &str) {
    let among = |weapons: &[Weapon]| weapons.iter().position(|weapon| weapon.name == name);
    if let Some(place) = among(&sheet.weapons) {
        sheet.weapons.remove(place);
    } else if let Some(place) = among(&sheet.spare) {
        sheet.spare.remove(place);
    } else if let Some(place) = sheet
        .armour
        .iter()
        .position(|piece| piece.armour.name == name)
    {
        sheet.armour.remove(place);
    }
}

fn hands(sheet: &Sheet) -> usize {
    sheet.weapons.iter().map(Weapon::hands).sum()
}

fn check_weapons(sheet: &Sheet, node: &Node) -> Result<()> {
    let held = sheet.weapons.iter().filter(|weapon| weapon.hands() > 0);
    let held: Vec<&str> = held.map(Weapon::title).collect();
    let fixed = sheet.spare.iter().find(|weapon| !weapon.is_loose());
    let name = || quoted(&sheet.name);
    let (problem, help) = if sheet.beast && (!held.is_empty() || !sheet.spare.is_empty()) {
        (
            say!("input-beast-armed", name = name()),
            say!("input-beast-armed-help"),
        )
    } else if hands(sheet) > HANDS {
        (
            say!(
                "input-too-few-hands",
                name = name(),
                hands = hands(sheet),
                held = held.join(", ")
            ),
            say!("input-too-few-hands-help"),
        )
    } else if sheet.weapons.len() - held.len() > MAX_NATURAL {
        (
            say!("input-too-many-natural", name = name(), limit = MAX_NATURAL),
            say!("input-keep-best"),
        )
    } else if sheet.spare.len() > MAX_SPARES {
        (
            say!("input-too-many-spares", name = name(), limit = MAX_SPARES),
            say!("input-keep-best"),
        )
    } else if let Some(weapon) = fixed {
        (
            say!("input-not-a-spare", name = name(), weapon = weapon.title()),
            say!("input-goes-under", key = WEAPONS),
        )
    } else {
        return Ok(());
    };
    Err(node.error(problem).help(help))
}
