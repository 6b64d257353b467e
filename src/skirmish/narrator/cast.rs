//! The names of a battle's figures.

use crate::replay::{self, Figure};
use crate::skirmish::keys::{self, Kind};
use crate::skirmish::setup::{Entry, Setup};
use crate::skirmish::traits::titles;
use crate::skirmish::troop::{Troop, Weapon};
use crate::text::say;

/// What a scenario calls each figure, whatever the language.
pub fn names(setup: &Setup) -> Vec<String> {
    let labels = setup
        .figures()
        .map(|(_, entry)| entry.name.as_deref().unwrap_or(&entry.troop.name));
    let names = replay::names(&Vec::from_iter(labels)).into_iter();
    names.map(|(name, _)| name).collect()
}

pub fn figures(setup: &Setup) -> Vec<Figure> {
    let labels = setup
        .figures()
        .map(|(_, entry)| entry.name.as_deref().unwrap_or(entry.troop.title()));
    let labels = Vec::from_iter(labels);
    let leader = setup.leader();
    let mut figures = Vec::new();
    for ((side, entry), (name, badge)) in setup.figures().zip(replay::names(&labels)) {
        let mut profile = profile(setup, entry);
        if leader == Some(figures.len()) {
            profile += &format!("; {}", say!("narrate-role-leader"));
        } else if entry.ally {
            profile += &format!("; {}", say!("narrate-role-ally"));
        }
        figures.push(Figure {
            name,
            side,
            badge,
            profile,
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
        let value = key.show(&troop);
        match key.kind {
            _ if value.is_empty() => {}
            Kind::Bonus(_) | Kind::Distance(_) => {
                numbers.push(format!("{} {value}", key.title(setup.rulebook)))
            }
            Kind::Count(..) | Kind::Dice(_) => numbers.push(value),
            Kind::Flag(_) | Kind::Name(_) => gear.push(value),
            Kind::Names(_) if key.name == "weapons" => {
                gear.extend(troop.weapons.iter().map(weapon))
            }
            Kind::Names(_) => {}
        }
    }
    if gear.is_empty() {
        gear.push(say!("narrate-unarmed"));
    }
    let mut parts = vec![numbers.join(", "), gear.join(", ")];
    parts.extend((!troop.traits.is_empty()).then(|| titles(&troop.traits).join(", ")));
    parts.join("; ")
}

fn weapon(weapon: &Weapon) -> String {
    match &titles(&weapon.traits)[..] {
        [] => weapon.title().to_owned(),
        traits => format!("{} [{}]", weapon.title(), traits.join(", ")),
    }
}
