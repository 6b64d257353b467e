//! Troops and weapons as `list` shows them.

use super::{rulebook, troop};
use crate::error::Result;
use crate::input::catalogue::{Catalogue, Item};
use crate::input::ruleset::TROOPS;
use crate::skirmish::{Fire, Rulebook, Troop, Weapon};

type Row = Vec<(&'static str, String)>;

pub fn row(catalogue: &Catalogue, section: &str, item: &Item) -> Result<Row> {
    let mut row = match section {
        TROOPS => troop_row(&troop::troop(&item.name, &item.fields, catalogue)?),
        _ => weapon_row(&troop::weapon(item)?),
    };
    if rulebook(catalogue) == Rulebook::Western {
        row.retain(|(heading, _)| *heading != "melee");
    }
    Ok(row)
}

fn troop_row(troop: &Troop) -> Row {
    let weapons: Vec<&str> = troop.weapons.iter().map(|weapon| &*weapon.name).collect();
    let lives = format!("{} lives", troop.lives);
    let special = [
        (troop.lives > 1, lives.as_str()),
        (
            troop.mount.is_some(),
            troop.mount.map_or("", |mount| mount.name()),
        ),
        (troop.hero, "hero"),
        (troop.psyker, "psyker"),
        (troop.fires_all, "fires all"),
    ];
    vec![
        ("movement", format!("{:+}", troop.attributes.movement)),
        ("shooting", format!("{:+}", troop.attributes.shooting)),
        ("save", format!("{:+}", troop.attributes.save)),
        ("melee", format!("{:+}", troop.melee)),
        ("weapons", weapons.join(" + ")),
        ("special", those(&special)),
    ]
}

fn weapon_row(weapon: &Weapon) -> Row {
    let fire = |show: fn(Fire) -> String| weapon.fire.map(show).unwrap_or_default();
    let is = |test: fn(Fire) -> bool| weapon.fire.is_some_and(test);
    let shots = fire(|fire| format!("{} shots", fire.shots));
    let special = [
        (weapon.heavy, "heavy"),
        (is(|fire| fire.shots > 1), shots.as_str()),
        (is(|fire| fire.fixed), "fixed"),
        (is(|fire| !fire.aims), "no aim"),
        (is(|fire| !fire.reloads), "no reload"),
        (is(|fire| fire.ignores_cover), "ignores cover"),
        (is(|fire| fire.blast_out_of_sight), "blast out of sight"),
    ];
    vec![
        (
            "range",
            fire(|fire| {
                fire.max_range
                    .map_or("any".into(), |range| format!("under {range}\""))
            }),
        ),
        ("-1 per", fire(|fire| format!("{}\"", fire.range_step))),
        (
            "blast",
            fire(|fire| {
                if fire.blast == 0 {
                    "none".into()
                } else {
                    format!("{}\"", fire.blast)
                }
            }),
        ),
        ("melee", format!("{:+}", weapon.melee)),
        ("special", those(&special)),
    ]
}

fn those(traits: &[(bool, &str)]) -> String {
    let held: Vec<&str> = traits
        .iter()
        .filter(|(holds, _)| *holds)
        .map(|(_, name)| *name)
        .collect();
    held.join(", ")
}
