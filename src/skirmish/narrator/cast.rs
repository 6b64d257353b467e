//! The names of a battle's figures.

use crate::replay::{self, Figure};
use crate::skirmish::setup::{Entry, Setup};

fn label(entry: &Entry) -> &str {
    entry.name.as_deref().unwrap_or(&entry.troop.name)
}

pub fn figures(setup: &Setup) -> Vec<Figure> {
    let labels: Vec<&str> = setup.figures().map(|(_, entry)| label(entry)).collect();
    let leader = setup.leader();
    let mut figures = Vec::new();
    for ((side, entry), (name, badge)) in setup.figures().zip(replay::names(&labels)) {
        let role = match (leader == Some(figures.len()), entry.ally) {
            (true, _) => "; leader",
            (_, true) => "; ally",
            _ => "",
        };
        figures.push(Figure {
            name,
            side,
            badge,
            profile: format!("{}{role}", profile(setup, entry)),
        });
    }
    figures
}

fn profile(setup: &Setup, entry: &Entry) -> String {
    let troop = &entry.troop;
    let mut numbers = troop.attributes.to_string();
    if setup.rulebook == crate::skirmish::Rulebook::FarFuture {
        numbers += &format!(", melee {:+}", troop.melee_bonus());
    }
    if troop.lives > 1 {
        numbers += &format!(", {} lives", troop.lives);
    }
    let rules = [
        (troop.hero, "hero"),
        (troop.psyker, "psyker"),
        (troop.fires_all, "fires all its weapons"),
    ];
    let gear: Vec<&str> = (troop.weapons.iter().map(|weapon| weapon.name.as_str()))
        .chain(troop.mount.map(|mount| mount.name()))
        .chain(
            rules
                .into_iter()
                .filter_map(|(has, rule)| has.then_some(rule)),
        )
        .collect();
    format!(
        "{numbers}; {}",
        if gear.is_empty() {
            "unarmed".to_owned()
        } else {
            gear.join(", ")
        }
    )
}
