//! The edits that can be made to a fighter of Ludi Gladiatorum.

use std::collections::HashSet;

use crate::arena::{Armour, ArmourKind, Flank, MAX_SPARES, Named, Piece, Sheet, Stat, Weapon};
use crate::error::Result;
use crate::games::menu::{Attribute, Gear, Keys, Menu, swap};
use crate::input::Catalogue;
use crate::report::Unit;
use crate::text::{list, say};

/// Constitution and size count through endurance, and intelligence not at all.
const CHARACTERISTICS: [Stat; 3] = [Stat::Strength, Stat::Dexterity, Stat::Agility];

/// `has_with` says whether some of its kit came after `with` in a force.
pub fn menu(catalogue: &Catalogue, sheet: &Sheet, has_with: bool) -> Result<Menu> {
    let mut swaps = Vec::new();
    for weapon in catalogue.arena_weapons()? {
        swaps.extend(arm(sheet, &weapon));
    }
    swaps.extend(double_up(sheet));
    swaps.extend(
        catalogue
            .arena_armour()?
            .iter()
            .filter_map(|armour| wear(sheet, armour)),
    );
    swaps.extend(give_up(sheet));
    let gear = swaps.into_iter().map(|(gear, edited)| Gear {
        keys: keys(sheet, &edited, has_with),
        points: Some(f64::from(edited.points()) - f64::from(sheet.points())),
        remark: remark(sheet, &edited).filter(|_| !gear.removes),
        words: gear
            .words
            .or_else(|| Some(catalogue.gear_title(&gear.name))),
        ..gear
    });
    Ok(Menu {
        attributes: attributes(sheet),
        gear: gear.collect(),
        caveat: say!("game-caveat-arena"),
    })
}

fn attributes(sheet: &Sheet) -> Vec<Attribute> {
    let percentage = |stat: Stat| Attribute {
        key: stat.name(),
        label: stat.title(),
        family: if stat.is_skill() {
            "skills"
        } else {
            "characteristics"
        },
        level: sheet.stats[stat].into(),
        step: 10,
        unit: Unit::Whole,
        usual: if stat.is_skill() { 30..=100 } else { 20..=100 },
        possible: (*stat.range().start()).into()..=(*stat.range().end()).into(),
        caps: Vec::new(),
    };
    let endurance = Attribute {
        key: "endurance",
        label: say!("arena-endurance"),
        family: "endurance",
        level: sheet.endurance.into(),
        step: 4,
        usual: 8..=40,
        possible: 1..=Sheet::MAX_ENDURANCE.into(),
        ..percentage(Stat::Constitution)
    };
    let mut skills: Vec<Stat> = sheet.skills_in_use().collect();
    skills.sort_by_key(|&skill| {
        skill == Stat::Brawl && main(sheet).is_some_and(|weapon| weapon.skill != skill)
    });
    let others = skills.into_iter().chain(CHARACTERISTICS).map(percentage);
    std::iter::once(endurance).chain(others).collect()
}

/// A piece of gear, and the fighter as it would be after the edit.
type Swap = (Gear, Sheet);

/// The weapon in its right hand.
fn main(sheet: &Sheet) -> Option<&Weapon> {
    sheet
        .weapons
        .iter()
        .find(|weapon| weapon.hands() > 0 && weapon.is_main())
}

/// What its left hand holds by itself.
fn off_hand(sheet: &Sheet) -> Option<&Weapon> {
    let left = sheet
        .in_hand()
        .into_iter()
        .find(|&(_, hand)| hand == Flank::Left);
    left.map(|(weapon, _)| weapon)
}

fn hold(sheet: &mut Sheet, hands: [Option<&Weapon>; 2]) {
    sheet.weapons.retain(|weapon| weapon.hands() == 0);
    sheet.weapons.extend(hands.into_iter().flatten().cloned());
}

/// A weapon in place of its own, or a shield or net in its left hand.
fn arm(sheet: &Sheet, weapon: &Weapon) -> Option<Swap> {
    let (right, left) = (main(sheet), off_hand(sheet));
    if sheet.beast || weapon.hands() == 0 || [right, left].contains(&Some(weapon)) {
        return None;
    }
    let fits = weapon.is_main() || weapon.hands() + right.map_or(0, Weapon::hands) <= 2;
    let slot = if weapon.is_main() {
        "weapon"
    } else {
        "left hand"
    };
    fits.then(|| {
        swap(&weapon.name, slot, sheet, |edited| {
            match weapon.is_main() {
                true => hold(edited, [Some(weapon), left.filter(|_| weapon.hands() == 1)]),
                false => hold(edited, [right, Some(weapon)]),
            }
            if let Some(old) = right.filter(|_| !weapon.is_shield()) {
                edited.stats[weapon.skill] = sheet.stats[weapon.skill].max(sheet.stats[old.skill]);
            }
        })
    })
}

/// Another of its own weapon, for the left hand or the belt.
fn double_up(sheet: &Sheet) -> Vec<Swap> {
    let mut swaps = Vec::new();
    let Some(weapon) = main(sheet) else {
        return swaps;
    };
    if weapon.hands() == 1 && off_hand(sheet) != Some(weapon) {
        let name = format!("second {}", weapon.name);
        let (mut gear, edited) = swap(&name, "left hand", sheet, |edited| {
            hold(edited, [Some(weapon); 2])
        });
        gear.words = Some(say!("game-second", weapon = weapon.title()));
        swaps.push((gear, edited));
    }
    if weapon.is_loose() && sheet.spare.len() < MAX_SPARES && !sheet.spare.contains(weapon) {
        swaps.push(swap_spare(weapon, sheet, |edited| {
            edited.spare.push(weapon.clone())
        }));
    }
    swaps
}

fn swap_spare(weapon: &Weapon, sheet: &Sheet, edit: impl FnOnce(&mut Sheet)) -> Swap {
    let (mut gear, edited) = swap(&format!("spare {}", weapon.name), "belt", sheet, edit);
    gear.words = Some(say!("arena-spare", weapon = weapon.title()));
    (gear, edited)
}

/// Whether `new` makes `old` pointless or impossible to wear.
fn replaces(new: &Piece, old: &Piece) -> bool {
    let helmets = [new, old]
        .iter()
        .all(|piece| piece.armour.kind == ArmourKind::Helmet);
    helmets
        || old
            .areas()
            .all(|(area, _)| new.areas().any(|(own, _)| own == area))
}

/// A piece for a limb goes on the barer side.
fn wear(sheet: &Sheet, armour: &Armour) -> Option<Swap> {
    let flanks = match armour.kind {
        ArmourKind::Limb => Flank::all().map(Some).collect(),
        _ => vec![None],
    };
    let overlap = |new: &Piece| {
        let worn = sheet.armour.iter().flat_map(Piece::areas);
        worn.filter(|(area, _)| new.areas().any(|(own, _)| own == *area))
            .count()
    };
    let pieces = flanks.into_iter().map(|flank| Piece {
        armour: armour.clone(),
        flank,
    });
    let piece = pieces
        .filter(|piece| !sheet.armour.contains(piece))
        .min_by_key(overlap)?;
    Some(swap_piece(&piece, sheet, |edited| {
        edited.armour.retain(|old| !replaces(&piece, old));
        edited.armour.push(piece.clone());
    }))
}

fn swap_piece(piece: &Piece, sheet: &Sheet, edit: impl FnOnce(&mut Sheet)) -> Swap {
    let part = piece.armour.covers.first().map_or("", |part| part.name());
    let slot = format!("{} {part}", piece.flank.map_or("", Flank::name));
    let (mut gear, edited) = swap(&piece.name(), &slot, sheet, edit);
    gear.words = Some(piece.title());
    (gear, edited)
}

/// Each thing that it has, taken away.
fn give_up(sheet: &Sheet) -> Vec<Swap> {
    let mut swaps = Vec::new();
    for (index, weapon) in sheet.weapons.iter().enumerate().rev() {
        let slot = if off_hand(sheet) == Some(weapon) {
            "left hand"
        } else {
            "weapon"
        };
        swaps.push(swap(&weapon.name, slot, sheet, |edited| {
            drop(edited.weapons.remove(index))
        }));
    }
    for (index, weapon) in sheet.spare.iter().enumerate() {
        swaps.push(swap_spare(weapon, sheet, |edited| {
            drop(edited.spare.remove(index))
        }));
    }
    for (index, piece) in sheet.armour.iter().enumerate() {
        swaps.push(swap_piece(piece, sheet, |edited| {
            drop(edited.armour.remove(index))
        }));
    }
    let mut seen = HashSet::new();
    swaps.retain(|(gear, _)| seen.insert(gear.name.clone()));
    swaps.iter_mut().for_each(|(gear, _)| gear.removes = true);
    swaps
}

/// What the new gear takes the place of.
fn remark(sheet: &Sheet, edited: &Sheet) -> Option<String> {
    let mut lost = sheet.kit();
    for kept in edited.kit() {
        if let Some(index) = lost.iter().position(|name| *name == kept) {
            lost.remove(index);
        }
    }
    (!lost.is_empty()).then(|| say!("game-swap-for", gear = list(&lost)))
}

/// The keys that turn `sheet` into `edited`. Gear after `with` is written into the three lists.
fn keys(sheet: &Sheet, edited: &Sheet, has_with: bool) -> Keys {
    let names = |weapons: &[Weapon]| weapons.iter().map(|weapon| weapon.name.clone()).collect();
    let lists = |sheet: &Sheet| -> [Vec<String>; 4] {
        [
            names(&sheet.weapons),
            names(&sheet.spare),
            sheet.armour.iter().map(Piece::name).collect(),
            Vec::new(),
        ]
    };
    let lists = ["weapons", "spare", "armour", "with"]
        .into_iter()
        .zip(lists(sheet))
        .zip(lists(edited));
    let changed = lists.filter(|((_, old), new)| has_with || old != new);
    let skills = Stat::all().filter(|&stat| edited.stats[stat] != sheet.stats[stat]);
    let skills = skills.map(|stat| (stat.name().to_owned(), edited.stats[stat].into()));
    changed
        .map(|((key, _), new)| (key.to_owned(), new.into()))
        .chain(skills)
        .collect()
}
