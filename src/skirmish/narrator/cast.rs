//! The names of a battle's figures.

use std::collections::{HashMap, HashSet};

use crate::replay::Figure;
use crate::skirmish::setup::{Entry, Setup};

fn label(entry: &Entry) -> &str {
    entry.name.as_deref().unwrap_or(&entry.troop.name)
}

/// Figures that would share a name are numbered, across both sides.
pub fn figures(setup: &Setup) -> Vec<Figure> {
    let mut namesakes: HashMap<&str, usize> = HashMap::new();
    setup
        .figures()
        .for_each(|(_, entry)| *namesakes.entry(label(entry)).or_default() += 1);
    let mut taken: HashSet<String> = namesakes.keys().map(|&label| label.to_owned()).collect();
    let mut numbers: HashMap<&str, usize> = HashMap::new();
    let leader = setup.leader();
    let mut figures = Vec::new();
    for (side, entry) in setup.figures() {
        let label = label(entry);
        let initials = label
            .split([' ', '-'])
            .filter_map(|word| word.chars().next());
        let (name, badge) = if namesakes[label] == 1 {
            (
                label.to_owned(),
                initials.take(2).flat_map(char::to_uppercase).collect(),
            )
        } else {
            let number = numbers.entry(label).or_default();
            while {
                *number += 1;
                !taken.insert(format!("{label} {number}"))
            } {}
            (
                format!("{label} {number}"),
                initials
                    .take(1)
                    .flat_map(char::to_uppercase)
                    .chain(number.to_string().chars())
                    .collect(),
            )
        };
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
