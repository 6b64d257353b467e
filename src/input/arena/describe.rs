//! Fighters, weapons and armour as rows for `list` and `check`.

use super::{fighter, gear};
use crate::arena::{Armour, Named, Part, Sheet, Stat, Weapon};
use crate::error::Result;
use crate::input::catalogue::{Catalogue, Item};
use crate::input::schema::{TROOPS, WEAPONS};
use crate::text::say;

type Row = Vec<(&'static str, String)>;

pub fn row(catalogue: &Catalogue, section: &str, item: &Item) -> Result<Row> {
    Ok(match section {
        TROOPS => sheet(&fighter::sheet(&item.name, &item.fields, catalogue)?),
        WEAPONS => weapon(&gear::weapon(item)?),
        _ => armour(&gear::armour(item)?),
    })
}

fn sheet(sheet: &Sheet) -> Row {
    let characteristics = Stat::all().filter(|stat| !stat.is_skill());
    let in_words = |stat: Stat| {
        let short = String::from_iter(stat.title().chars().take(3));
        format!("{} {}", short.to_uppercase(), sheet.stats[stat])
    };
    vec![
        (
            "Characteristics",
            Vec::from_iter(characteristics.map(in_words)).join(", "),
        ),
        ("Endurance", sheet.endurance.to_string()),
        ("Style", sheet.tactics.label()),
        ("Skills", sheet.skills().join(", ")),
        ("Kit", sheet.kit().join(", ")),
        ("Kit points", sheet.points().to_string()),
    ]
}

fn weapon(weapon: &Weapon) -> Row {
    let unless_0 = |number: u8| {
        if number == 0 {
            String::new()
        } else {
            number.to_string()
        }
    };
    let mut effects: Vec<String> = weapon
        .effects
        .iter()
        .map(|effect| say!("input-effect", effect = effect.name()))
        .collect();
    effects.extend(weapon.edged.then(|| say!("input-effect-bleed")));
    effects.extend(
        weapon
            .is_shield()
            .then(|| say!("input-effect-defence", count = weapon.defences)),
    );
    effects
        .extend((weapon.absorbs > 0).then(|| say!("input-effect-absorbs", count = weapon.absorbs)));
    vec![
        ("Skill", weapon.skill.label()),
        (
            "Damage",
            weapon
                .damage
                .map(|damage| damage.to_string())
                .unwrap_or_default(),
        ),
        ("Res", unless_0(weapon.durability)),
        ("Hands", weapon.hands().to_string()),
        ("Reach", weapon.reach.to_string()),
        ("Throw", unless_0(weapon.range)),
        ("Effects", effects.join(", ")),
    ]
}

fn armour(armour: &Armour) -> Row {
    let in_words = |part: &Part| say!("input-part", part = part.name());
    let always = armour.covers.iter().map(in_words);
    let partly = armour
        .partly_covers
        .iter()
        .map(|part| say!("input-part-partly", part = in_words(part)));
    vec![
        ("Kind", say!("input-armour-kind", kind = armour.kind.name())),
        ("Absorbs", armour.absorbs.to_string()),
        (
            "Covers",
            always.chain(partly).collect::<Vec<_>>().join(", "),
        ),
    ]
}
