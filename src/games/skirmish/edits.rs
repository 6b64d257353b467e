//! The edits that can be made to a troop of 6 Balazos or 60.000 Balazos.

use std::ops::RangeInclusive;

use crate::error::Result;
use crate::games::menu::{Attribute, Cap, Gear, Keys, Menu};
use crate::input::{Catalogue, Value};
use crate::report::Unit;
use crate::skirmish::{HouseRules, MAX_BONUS, MAX_WEAPONS, Mount, Rulebook, Setup, Troop, Weapon};

const BOOK: RangeInclusive<i32> = 0..=4;
const LOWEST: i32 = -HIGHEST;
const HIGHEST: i32 = MAX_BONUS as i32;
/// A dreadnought's.
const MOST_PRINTED_LIVES: i32 = 5;

pub fn menu(catalogue: &Catalogue, setup: &Setup, troop: &Troop) -> Result<Menu> {
    let armoury = catalogue.weapons().iter();
    let armoury = armoury.map(|item| catalogue.skirmish_weapon(&item.name));
    let far_future = setup.rulebook == Rulebook::FarFuture;

    let mut swaps = Vec::new();
    for weapon in armoury {
        swaps.extend(arm(troop, &weapon?));
    }
    swaps.extend(disarm(troop));
    swaps.extend(mounts(troop, far_future));
    if far_future {
        swaps.extend(special_rules(troop));
    }
    let gear = swaps.into_iter().map(|(gear, edited)| Gear {
        keys: keys(troop, &edited),
        ..gear
    });
    Ok(Menu {
        attributes: attributes(troop, &setup.house_rules, far_future),
        gear: gear.collect(),
        caveat: "Gear is valued as the NPC procedure uses it, and a good player may get more from \
                 it. A ranged weapon replaces the troop's own, and a heavy one brings the troop's \
                 heavy profile with it.",
    })
}

fn attributes(troop: &Troop, rules: &HouseRules, has_melee: bool) -> Vec<Attribute> {
    let bonus = |key, label, level: i8, caps| Attribute {
        key,
        label,
        family: "attributes",
        level: level.into(),
        step: 1,
        unit: Unit::Signed(0),
        usual: BOOK,
        possible: LOWEST..=HIGHEST,
        caps,
    };
    let own = troop.attributes;
    let mut attributes = vec![
        bonus("movement", "Movement", own.movement, movement_caps(troop)),
        bonus(
            "shooting",
            "Shooting",
            own.shooting,
            shooting_caps(troop, rules),
        ),
        bonus("save", "Save", own.save, save_caps(rules)),
    ];
    if has_melee {
        attributes.push(bonus("melee", "Melee", troop.melee, Vec::new()));
    }
    attributes.push(Attribute {
        family: "lives",
        level: troop.lives.into(),
        unit: Unit::Whole,
        usual: 1..=MOST_PRINTED_LIVES,
        possible: 1..=u8::MAX.into(),
        ..bonus("lives", "Lives", 0, Vec::new())
    });
    attributes
}

fn cap(levels: RangeInclusive<i32>, reason: &'static str) -> Cap {
    Cap { levels, reason }
}

fn movement_caps(troop: &Troop) -> Vec<Cap> {
    if troop.is_fixed() {
        vec![cap(LOWEST..=HIGHEST, "it never moves")]
    } else if troop.mount.is_some() {
        vec![cap(LOWEST..=HIGHEST, "its mount sets the pace")]
    } else {
        Vec::new()
    }
}

fn shooting_caps(troop: &Troop, rules: &HouseRules) -> Vec<Cap> {
    if troop.weapons.iter().all(|weapon| weapon.fire.is_none()) {
        return vec![cap(LOWEST..=HIGHEST, "it has no gun")];
    }
    let hits_on_a_six = i32::from(rules.hit_target) - 6;
    let never = hits_on_a_six - i32::from(rules.aim_bonus.max(0)) - 1;
    vec![cap(LOWEST..=never, "it can never hit")]
}

fn save_caps(rules: &HouseRules) -> Vec<Cap> {
    let (target, cover) = (i32::from(rules.save_target), i32::from(rules.cover_bonus));
    let (saves_on_a_two, saves_on_a_six) = (target - 2, target - 6);
    vec![
        cap(saves_on_a_two + 1..=HIGHEST, "a 1 always fails"),
        cap(saves_on_a_two - cover + 1..=HIGHEST, "no gain in cover"),
        cap(LOWEST..=saves_on_a_six - 2, "no loss in the open"),
    ]
}

/// A piece of gear, and the troop as it would be after the edit.
type Swap = (Gear, Troop);

fn swap(name: &str, slot: &str, removes: bool, troop: &Troop, edit: impl Fn(&mut Troop)) -> Swap {
    let gear = Gear {
        name: name.to_owned(),
        removes,
        slot: slot.to_owned(),
        ..Gear::default()
    };
    let mut edited = troop.clone();
    edit(&mut edited);
    (gear, edited)
}

fn slot(weapon: &Weapon) -> &'static str {
    match weapon.fire {
        Some(_) => "ranged weapon",
        None => "melee weapon",
    }
}

fn arm(troop: &Troop, weapon: &Weapon) -> Option<Swap> {
    if troop.weapons.iter().any(|own| own.name == weapon.name) {
        return None;
    }
    let (mut gear, mut armed) = swap(&weapon.name, slot(weapon), false, troop, |troop| {
        let carried = troop.weapons.len();
        if weapon.fire.is_some() {
            troop.weapons.retain(|own| own.fire.is_none());
        }
        // One that fires all its weapons gets as many as it gives up.
        let given_up = carried - troop.weapons.len();
        let copies = if troop.fires_all { given_up.max(1) } else { 1 };
        troop.weapons.extend(vec![weapon.clone(); copies]);
    });
    match (
        troop.has_heavy_weapon(),
        armed.has_heavy_weapon(),
        troop.heavy_version,
    ) {
        (false, true, Some(heavy)) => {
            armed.attributes = heavy;
            gear.remark = Some("heavy profile".to_owned());
        }
        (false, true, None) => gear.remark = Some("it has no heavy profile".to_owned()),
        (true, false, _) => gear.remark = Some("keeps its heavy profile".to_owned()),
        _ => {}
    }
    if weapon.fire.is_none() && armed.melee_bonus() - troop.melee_bonus() < weapon.melee {
        gear.cap = Some("weapons add at most +2");
    }
    (armed.weapons.len() <= MAX_WEAPONS).then_some((gear, armed))
}

fn disarm(troop: &Troop) -> Vec<Swap> {
    let mut kinds: Vec<&Weapon> = Vec::new();
    for weapon in &troop.weapons {
        if !kinds.contains(&weapon) {
            kinds.push(weapon);
        }
    }
    let without = |weapon: &Weapon| {
        swap(&weapon.name, slot(weapon), true, troop, |troop| {
            troop.weapons.retain(|own| own != weapon);
        })
    };
    kinds.into_iter().map(without).collect()
}

fn mounts(troop: &Troop, far_future: bool) -> impl Iterator<Item = Swap> {
    let printed = move |&mount: &Mount| far_future || mount == Mount::Horse;
    Mount::ALL.into_iter().filter(printed).map(|mount| {
        let removes = troop.mount == Some(mount);
        let (mut gear, edited) = swap(mount.name(), "mount", removes, troop, |troop| {
            troop.mount = (!removes).then_some(mount);
        });
        gear.cap = troop.is_fixed().then_some("it never moves");
        (gear, edited)
    })
}

fn special_rules(troop: &Troop) -> Vec<Swap> {
    let toggle = |name, has, edit: fn(&mut Troop)| swap(name, name, has, troop, edit);
    let mut rules = vec![
        toggle("hero", troop.hero, |troop| troop.hero ^= true),
        toggle("psyker", troop.psyker, |troop| troop.psyker ^= true),
    ];
    if troop
        .weapons
        .iter()
        .filter_map(|weapon| weapon.fire)
        .count()
        > 1
    {
        rules.push(toggle("fires_all", troop.fires_all, |troop| {
            troop.fires_all ^= true
        }));
    }
    rules
}

/// The keys that turn `troop` into `edited`.
fn keys(troop: &Troop, edited: &Troop) -> Keys {
    let mut keys = Keys::new();
    let mut set = |key: &str, needed: bool, value: Value| {
        if needed {
            keys.push((key.to_owned(), value));
        }
    };
    let (old, new) = (troop.attributes, edited.attributes);
    for (key, old, new) in [
        ("movement", old.movement, new.movement),
        ("shooting", old.shooting, new.shooting),
        ("save", old.save, new.save),
    ] {
        set(key, old != new, i64::from(new).into());
    }
    let weapons: Vec<_> = edited.weapons.iter().map(|w| w.name.clone()).collect();
    set("weapons", troop.weapons != edited.weapons, weapons.into());
    set(
        "mount",
        troop.mount != edited.mount,
        edited.mount.map_or("none", Mount::name).into(),
    );
    for (key, old, new) in [
        ("hero", troop.hero, edited.hero),
        ("psyker", troop.psyker, edited.psyker),
        ("fires_all", troop.fires_all, edited.fires_all),
    ] {
        set(key, old != new, new.into());
    }
    keys
}
