//! The odds of a shot, a charge, a power and a volley, for each troop against each of the enemy's.

mod attack;
mod kills;
mod notes;
mod tables;
mod volley;

use serde::Serialize;
use serde_json::{Map, Value};

use crate::games::Called;
use crate::report::format::percent;
use crate::report::{Report, Table, Unit, json};
use crate::side::{PerSide, Side};
use crate::skirmish::Setup;
use crate::skirmish::odds::{Chance, Melee};
use crate::stats::Estimate;
use crate::text::say;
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
pub fn describe(game: &Setup, names: &PerSide<Vec<Called>>, report: &mut Report) {
    let squads = PerSide::from_fn(|side| Squad::all(game, side, &names[side]));
    let joined = |side: Side, name: fn(&Called) -> &str| {
        Vec::from_iter(squads[side].iter().map(|squad| name(squad.called))).join(" + ")
    };
    let mut assumed = vec![match game.player_side() {
        Some(side) => say!(
            "odds-as-player",
            name = joined(side, |called| &called.title)
        ),
        None => say!("odds-both-npcs"),
    }];
    assumed.extend(game.has_traits().then(|| say!("odds-homebrew")));
    report.context += &format!("; {}", assumed.join("; "));
    let attacks = PerSide::from_fn(|side| Attack::all(game, &squads, side));
    let mut sides = Vec::new();
    let mut verdicts = Vec::new();
    for (side, attacks) in attacks.iter() {
        let shots = tables::shots(attacks);
        let power = tables::powers(attacks);
        report.tables.extend([shots.clone(), power.clone()]);
        let mut json = SideJson {
            name: joined(side, |called| &called.name),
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
                report.notes.extend(volley::verdict(only));
            }
            _ => {
                json.charges = Some(tables::charges(attacks.iter()));
                verdicts.push(volley::deadliest(attacks));
            }
        }
        sides.push(json);
        for attack in attacks {
            add_headlines(attack, report);
            report.notes.extend(attack.cautions());
            report.method.extend(attack.assumptions());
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
        for (key, out) in tables::OUT.into_iter().zip(melee.is_out) {
            add(key, out);
        }
    }
    charge
}

fn add_headlines(attack: &Attack<'_>, report: &mut Report) {
    let number = attack.side.number();
    let charge = attack.charge().map(|melee| melee.charger_wins);
    for (id, mut name, chance) in [
        (
            "shot",
            say!("odds-headline-shot", side = number),
            attack.best_shot(),
        ),
        (
            "charge",
            say!("odds-headline-charge", side = number),
            charge,
        ),
    ] {
        let Some(chance) = chance else { continue };
        let mut id = format!("{id}:{number}");
        if attack.is_mixed {
            id += &format!(":{}:{}", attack.own.called.name, attack.target.called.name);
            name += &format!(", {}", attack.who());
        }
        report.add_headline(id, name, Unit::Percent, Estimate::exact(chance.value()));
    }
}

fn verdict(attack: &Attack<'_>) -> String {
    let shown =
        |chance: Chance| format!("{} ({})", tables::fraction(chance), percent(chance.value()));
    let name = &attack.own.called.title;
    let charge = attack.charge().map(|melee| shown(melee.charger_wins));
    match (attack.best_shot().map(shown), charge) {
        (Some(shot), Some(charge)) => say!("odds-shot-and-charge", name, shot, charge),
        (Some(shot), None) => say!("odds-shot", name, shot),
        (None, Some(charge)) => say!("odds-only-charge", name, charge),
        (None, None) => say!("odds-no-shot", name),
    }
}
