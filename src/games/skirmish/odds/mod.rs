//! The odds of a shot, a charge, a power and a volley, for each troop against each of the enemy's.

mod attack;
mod kills;
mod notes;
mod tables;
mod volley;

use serde::Serialize;
use serde_json::{Map, Value};

use crate::report::format::percent;
use crate::report::{Report, Table, Unit, json};
use crate::side::{PerSide, Side};
use crate::skirmish::Setup;
use crate::skirmish::odds::{Chance, Melee};
use crate::stats::Estimate;
use attack::{Attack, Squad};

#[derive(Serialize)]
struct SideJson {
    name: String,
    shots: Table,
    /// Of one troop against one.
    charge: Option<Map<String, Value>>,
    power: Table,
    volleys: Value,
    /// In place of `charge`, if there are more troops.
    #[serde(skip_serializing_if = "Option::is_none")]
    charges: Option<Table>,
}

/// `names` are those of each side's entries.
pub fn describe(game: &Setup, names: &PerSide<Vec<String>>, report: &mut Report) {
    let squads = PerSide::from_fn(|side| Squad::all(game, side, &names[side]));
    let name = |side: Side| Vec::from_iter(squads[side].iter().map(|squad| squad.name)).join(" + ");
    report.context += &match game.player_side() {
        Some(side) => format!("{} as a player character", name(side)),
        None => "both NPCs".to_owned(),
    };
    if game.has_traits() {
        report.context += "; homebrew: traits";
    }
    let attacks = PerSide::from_fn(|side| Attack::all(game, &squads, side));
    let mut sides = Vec::new();
    let mut verdicts = Vec::new();
    for (side, attacks) in attacks.iter() {
        let shots = tables::shots(attacks);
        let power = tables::powers(attacks);
        report.tables.extend([shots.clone(), power.clone()]);
        let mut json = SideJson {
            name: name(side),
            shots,
            charge: None,
            power,
            volleys: volley::describe(attacks, report),
            charges: None,
        };
        match &attacks[..] {
            [only] => {
                json.charge = only.charge().map(charge_json);
                verdicts.push(verdict(only));
            }
            _ => {
                json.charges = Some(tables::charges(attacks.iter()));
                verdicts.push(volley::deadliest(attacks));
            }
        }
        sides.push(json);
        for attack in attacks {
            add_headlines(attack, report);
            report.notes.extend(attack.notes());
        }
    }
    let charges = tables::charges(attacks.0.iter().flatten());
    report.tables.push(charges);
    report.tables.retain(|table| !table.rows.is_empty());
    report.json.insert("sides".to_owned(), json::value(sides));
    report.verdict = verdicts.join(" ");
}

fn charge_json(melee: Melee) -> Map<String, Value> {
    let mut charge = Map::new();
    let mut add = |key: &str, chance: Chance| {
        charge.insert(key.to_owned(), chance.value().into());
        charge.insert(format!("{key}_fraction"), chance.to_string().into());
    };
    add("wins", melee.charger_wins);
    if !melee.loser_is_out {
        for ((key, _), out) in tables::OUT.into_iter().zip(melee.is_out) {
            add(key, out);
        }
    }
    charge
}

fn add_headlines(attack: &Attack<'_>, report: &mut Report) {
    let number = attack.side.number();
    let charge = attack.charge().map(|melee| melee.charger_wins);
    for (id, what, chance) in [
        ("shot", "best shot", attack.best_shot()),
        ("charge", "charge", charge),
    ] {
        let Some(chance) = chance else { continue };
        let mut id = format!("{id}:{number}");
        let mut name = format!("side {number}: {what}");
        if attack.is_mixed {
            id += &format!(":{}:{}", attack.own.name, attack.target.name);
            name += &format!(", {} at {}", attack.own.name, attack.target.name);
        }
        report.add_headline(id, name, Unit::Percent, Estimate::exact(chance.value()));
    }
}

fn verdict(attack: &Attack<'_>) -> String {
    let shown = |chance: Chance| format!("{chance} ({})", percent(chance.value()));
    let name = attack.own.name;
    let mut verdict = match attack.best_shot() {
        Some(chance) => format!(
            "For {name}, the best shot takes a life {} of the time",
            shown(chance)
        ),
        None => format!("For {name}, no shot is possible"),
    };
    if let Some(melee) = attack.charge() {
        verdict += &format!(", and a charge wins {}", shown(melee.charger_wins));
    }
    match volley::verdict(attack) {
        Some(volley) => format!("{verdict}. {volley}"),
        None => format!("{verdict}."),
    }
}
