//! The names of a battle's figures.

use crate::replay::{self, Figure};
use crate::skirmish::keys::{self, Kind};
use crate::skirmish::setup::{Entry, Setup};
use crate::skirmish::traits::labels;
use crate::skirmish::troop::{Troop, Weapon};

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

/// Its numbers, then its gear and special rules.
fn profile(setup: &Setup, entry: &Entry) -> String {
    let troop = Troop {
        melee: entry.troop.melee_bonus(),
        ..entry.troop.clone()
    };
    let (mut numbers, mut gear) = (Vec::new(), Vec::new());
    for key in keys::TROOP
        .iter()
        .filter(|key| key.is_played(setup.rulebook))
    {
        let (label, value) = (key.in_replay.unwrap_or(key.label), key.show(&troop));
        match key.kind {
            _ if value.is_empty() => {}
            Kind::Bonus(_) | Kind::Distance(_) => numbers.push(format!("{label} {value}")),
            Kind::Count(..) | Kind::Dice(_) => numbers.push(value),
            Kind::Flag(_) => gear.push(label.to_owned()),
            Kind::Name(_) => gear.push(value),
            Kind::Names(_) if key.name == "weapons" => {
                gear.extend(troop.weapons.iter().map(weapon))
            }
            Kind::Names(_) => {}
        }
    }
    if gear.is_empty() {
        gear.push("unarmed".to_owned());
    }
    let mut parts = vec![numbers.join(", "), gear.join(", ")];
    parts.extend((!troop.traits.is_empty()).then(|| labels(&troop.traits).join(", ")));
    parts.join("; ")
}

fn weapon(weapon: &Weapon) -> String {
    match &labels(&weapon.traits)[..] {
        [] => weapon.name.clone(),
        traits => format!("{} [{}]", weapon.name, traits.join(", ")),
    }
}
