//! The edits that can be made to a troop of 6 Balazos or 60.000 Balazos.

use std::ops::RangeInclusive;

use crate::distinct::distinct;
use crate::error::Result;
use crate::games::menu::{self, Attribute, Cap, Gear, Keys, Menu};
use crate::input::{Catalogue, Value};
use crate::report::Unit;
use crate::side::Side;
use crate::skirmish::keys::{self, Key, Kind};
use crate::skirmish::traits::{Effect, Held};
use crate::skirmish::{HouseRules, MAX_BONUS, MAX_WEAPONS, Mount, Rulebook, Setup, Troop, Weapon};
use crate::text::say;

const BOOK: RangeInclusive<i32> = 0..=4;
const LOWEST: i32 = -HIGHEST;
const HIGHEST: i32 = MAX_BONUS as i32;
/// Up to a dreadnought's lives.
const USUAL_COUNTS: RangeInclusive<i32> = 1..=5;

pub fn menu(catalogue: &Catalogue, setup: &Setup, side: Side, troop: &Troop) -> Result<Menu> {
    let far_future = setup.rulebook == Rulebook::FarFuture;

    let mut swaps = Vec::new();
    for item in catalogue.weapons() {
        swaps.extend(arm(troop, &catalogue.skirmish_weapon(&item.name)?));
    }
    swaps.extend(disarm(troop));
    swaps.extend(mounts(troop, far_future));
    if far_future {
        swaps.extend(special_rules(troop));
    }
    let gear = swaps.into_iter().map(|(gear, edited)| Gear {
        keys: changes(troop, &edited),
        words: gear
            .words
            .or_else(|| Some(catalogue.gear_title(&gear.name))),
        ..gear
    });
    Ok(Menu {
        attributes: attributes(troop, setup, side),
        gear: gear.collect(),
        caveat: say!("game-caveat-skirmish"),
    })
}

/// The least and the most that traits could add to a roll of a troop: its own `effect`, less the
/// `opposed` one of any other figure.
fn trait_bounds(
    setup: &Setup,
    side: Side,
    troop: &Troop,
    effect: Effect,
    opposed: Effect,
) -> [i32; 2] {
    let bounds = |side, troop: &Troop, effect| {
        Held::new(setup, side, troop, &troop.weapons)
            .bounds(effect)
            .map(i32::from)
    };
    let others = setup
        .entries()
        .map(|(side, entry)| bounds(side, &entry.troop, opposed));
    let [least, most] = others.fold([0, 0], |all, one| [all[0].min(one[0]), all[1].max(one[1])]);
    let own = bounds(side, troop, effect);
    [own[0] - most, own[1] - least]
}

fn attributes(troop: &Troop, setup: &Setup, side: Side) -> Vec<Attribute> {
    let traits = |effect, opposed| trait_bounds(setup, side, troop, effect, opposed);
    let attribute = |key: &Key<Troop>| {
        let (family, unit, usual, possible) = match key.kind {
            Kind::Bonus(_) => ("attributes", Unit::Signed(0), BOOK, LOWEST..=HIGHEST),
            Kind::Count(_, most) => (key.name, Unit::Whole, USUAL_COUNTS, 1..=most.into()),
            _ => return None,
        };
        let caps = match key.name {
            "movement" => movement_caps(troop),
            "shooting" => shooting_caps(
                troop,
                &setup.house_rules,
                traits(Effect::Shooting, Effect::Evasion)[1],
            ),
            "save" => save_caps(&setup.house_rules, traits(Effect::Save, Effect::Piercing)),
            _ => Vec::new(),
        };
        Some(Attribute {
            key: key.name,
            label: key.title(setup.rulebook),
            family,
            level: key.level(troop)?,
            step: 1,
            unit,
            usual,
            possible,
            caps,
        })
    };
    let played = keys::TROOP
        .iter()
        .filter(|key| key.is_played(setup.rulebook));
    played.filter_map(attribute).collect()
}

fn cap(levels: RangeInclusive<i32>, reason: String) -> Cap {
    Cap { levels, reason }
}

fn movement_caps(troop: &Troop) -> Vec<Cap> {
    if troop.is_fixed() {
        vec![cap(LOWEST..=HIGHEST, say!("game-cap-fixed"))]
    } else if troop.mount.is_some() {
        vec![cap(LOWEST..=HIGHEST, say!("game-cap-mount"))]
    } else {
        Vec::new()
    }
}

fn shooting_caps(troop: &Troop, rules: &HouseRules, most_from_traits: i32) -> Vec<Cap> {
    if troop.weapons.iter().all(|weapon| weapon.fire.is_none()) {
        return vec![cap(LOWEST..=HIGHEST, say!("game-cap-no-gun"))];
    }
    let hits_on_a_six = i32::from(rules.hit_target) - 6;
    let never = hits_on_a_six - i32::from(rules.aim_bonus.max(0)) - most_from_traits - 1;
    let reason = if rules.six_always_hits {
        say!("game-cap-six-hits")
    } else {
        say!("game-cap-never-hits")
    };
    vec![cap(LOWEST..=never, reason)]
}

/// Each holds in every situation, so it allows for the least or the most that traits add.
fn save_caps(rules: &HouseRules, [least, most]: [i32; 2]) -> Vec<Cap> {
    let (target, cover) = (i32::from(rules.save_target), i32::from(rules.cover_bonus));
    let (saves_on_a_two, saves_on_a_six) = (target - 2 - least, target - 6 - most);
    vec![
        cap(saves_on_a_two + 1..=HIGHEST, say!("game-cap-one-fails")),
        cap(saves_on_a_two - cover + 1..=HIGHEST, say!("game-cap-cover")),
        cap(LOWEST..=saves_on_a_six - 2, say!("game-cap-open")),
    ]
}

/// A piece of gear, and the troop as it would be after the edit.
type Swap = (Gear, Troop);

fn swap(name: &str, slot: &str, removes: bool, troop: &Troop, edit: impl Fn(&mut Troop)) -> Swap {
    let (gear, edited) = menu::swap(name, slot, troop, edit);
    (Gear { removes, ..gear }, edited)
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
            gear.remark = Some(say!("game-heavy-gained"));
        }
        (false, true, None) => gear.remark = Some(say!("game-heavy-lacking")),
        (true, false, _) => gear.remark = Some(say!("game-heavy-kept")),
        _ => {}
    }
    if weapon.fire.is_none() && armed.melee_bonus() - troop.melee_bonus() < weapon.melee {
        gear.cap = Some(say!("game-cap-melee"));
    }
    (armed.weapons.len() <= MAX_WEAPONS).then_some((gear, armed))
}

fn disarm(troop: &Troop) -> Vec<Swap> {
    let without = |weapon: &Weapon| {
        swap(&weapon.name, slot(weapon), true, troop, |troop| {
            troop.weapons.retain(|own| own != weapon);
        })
    };
    distinct(&troop.weapons).into_iter().map(without).collect()
}

fn mounts(troop: &Troop, far_future: bool) -> impl Iterator<Item = Swap> {
    let printed = move |&mount: &Mount| far_future || mount == Mount::Horse;
    Mount::ALL.into_iter().filter(printed).map(|mount| {
        let removes = troop.mount == Some(mount);
        let (mut gear, edited) = swap(mount.name(), "mount", removes, troop, |troop| {
            troop.mount = (!removes).then_some(mount);
        });
        gear.cap = troop.is_fixed().then(|| say!("game-cap-fixed"));
        (gear, edited)
    })
}

fn special_rules(troop: &Troop) -> impl Iterator<Item = Swap> {
    keys::TROOP.iter().filter_map(move |key| match &key.kind {
        Kind::Flag(field) if (key.matters)(troop) => {
            let has = (field.get)(troop);
            let (mut gear, edited) = swap(key.name, key.name, has, troop, |troop| {
                (field.set)(troop, !has)
            });
            gear.words = Some(key.word());
            Some((gear, edited))
        }
        _ => None,
    })
}

/// The keys that turn `troop` into `edited`.
fn changes(troop: &Troop, edited: &Troop) -> Keys {
    let value = |key: &Key<Troop>, troop: &Troop| -> Value {
        match &key.kind {
            Kind::Bonus(field) => (field.get)(troop).into(),
            Kind::Count(field, _) => (field.get)(troop).into(),
            Kind::Flag(field) => (field.get)(troop).into(),
            Kind::Dice(field) => (field.get)(troop).to_string().into(),
            Kind::Distance(show) => show(troop).into(),
            Kind::Name(name) => name(troop).unwrap_or("none").into(),
            Kind::Names(names) => names(troop).into(),
        }
    };
    let changed = keys::TROOP
        .iter()
        .filter(|key| value(key, troop).to_string() != value(key, edited).to_string());
    changed
        .map(|key| (key.name.to_owned(), value(key, edited)))
        .collect()
}
