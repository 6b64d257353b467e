//! The odds of one attack in the arena, as tables.

use serde_json::json;

use crate::arena::odds::{Odds, Situation};
use crate::arena::{HOUSE_NOTICE, Named, Setup, Sheet, Stat, Weapon};
use crate::distinct::distinct;
use crate::report::format::{counted, percent};
use crate::report::{Column, Report, Shown, Table, Unit};
use crate::side::{PerSide, Side};
use crate::stats::Estimate;

const FILES: PerSide<&str> = PerSide(["first_attacks", "second_attacks"]);

pub fn describe(game: &Setup, names: &PerSide<String>, report: &mut Report) {
    report.context += HOUSE_NOTICE;
    let attackers = Side::BOTH.map(|side| Attacker { game, names, side });
    let (mut attacks, mut verdicts) = (Vec::new(), Vec::new());
    for attacker in &attackers {
        let table = attacker.table();
        attacks.extend(table.to_json().as_array().into_iter().flatten().cloned());
        report.tables.push(table);
        if let Some((situation, odds)) = attacker.usual() {
            let name = format!("side {}: hit", attacker.side.number());
            let id = format!("hit:{}", attacker.side.number());
            report.add_headline(id, name, Unit::Percent, Estimate::exact(odds.hit));
            verdicts.push(attacker.verdict(&situation, odds));
        }
        report.notes.extend(attacker.notes());
    }
    report.notes.push(
        "Both fighters are unhurt and on their feet. Every figure is for one attack made, whether \
         it hits or not; specials include criticals."
            .to_owned(),
    );
    if game.entries().any(|(_, entry)| entry.count > 1) {
        report.notes.push("Fighters attack one at a time, so these are the odds of one against one, whatever the numbers.".to_owned());
    }
    report.add_json(json!({ "attacks": attacks }));
    report.verdict = verdicts.join(" ");
}

/// One side's fighter attacking the other's.
struct Attacker<'a> {
    game: &'a Setup,
    names: &'a PerSide<String>,
    side: Side,
}

impl<'a> Attacker<'a> {
    fn sheet(&self, side: Side) -> &'a Sheet {
        &self.game.sides[side][0].sheet
    }

    /// What it holds, its spares, and its claws or fists if it has a use for them; each once.
    fn weapons(&self) -> Vec<&'a Weapon> {
        let sheet = self.sheet(self.side);
        let held = sheet.in_hand().into_iter().map(|(weapon, _)| weapon);
        let brawls = held.clone().map(Weapon::hands).sum::<usize>() < 2
            || !held.clone().any(Weapon::is_main);
        let natural = sheet.natural(&self.game.rules.fists);
        let natural = natural.into_iter().filter(|_| brawls);
        distinct(held.chain(natural).chain(&sheet.spare))
    }

    /// The defences that its target has the means for.
    fn defences(&self) -> impl Iterator<Item = Stat> + use<> {
        let held = self.sheet(!self.side).in_hand();
        let parries = held.iter().any(|(weapon, _)| weapon.durability > 0);
        parries
            .then_some(Stat::Parry)
            .into_iter()
            .chain([Stat::Dodge])
    }

    fn plain(&self, weapon: &'a Weapon) -> Situation<'a> {
        Situation {
            rules: &self.game.rules,
            attacker: self.sheet(self.side),
            weapon,
            thrown: false,
            target: self.sheet(!self.side),
            defence: None,
            from_behind: false,
            aim: None,
        }
    }

    /// Each way to attack with `weapon`, against each defence that can meet it.
    fn situations(&self, weapon: &'a Weapon) -> Vec<Situation<'a>> {
        let plain = self.plain(weapon);
        let mut attacks = vec![plain];
        if weapon.is_main() {
            attacks.extend(plain.best_aim().map(|row| Situation {
                aim: Some(row),
                ..plain
            }));
            let throws = weapon.made_for_throwing && weapon.range > 0;
            attacks.extend(throws.then_some(Situation {
                thrown: true,
                ..plain
            }));
            attacks.push(Situation {
                from_behind: true,
                ..plain
            });
        }
        let against = |attack: Situation<'a>| {
            let seen = !attack.from_behind || self.game.rules.house.defend_all_round;
            let defences = self.defences().filter(move |_| seen).map(Some);
            defences
                .chain([None])
                .map(move |defence| Situation { defence, ..attack })
        };
        attacks.into_iter().flat_map(against).collect()
    }

    fn table(&self) -> Table {
        let chance = |key, heading| Column::number(key, heading, Unit::Percent);
        let columns = [
            Column::count("side", "side").shown(Shown::Csv),
            Column::text("weapon", "weapon"),
            Column::text("attack", "attack"),
            Column::text("defence", "defence"),
            Column::number("skill", "skill", Unit::Whole),
            chance("hit", "hits"),
            chance("special", "special"),
            chance("critical", "critical").shown(Shown::Page),
            chance("wound", "wounds").shown(Shown::Page),
            Column::number("mean_damage", "damage", Unit::Decimal(2)),
            chance("maim", "maims"),
            chance("out", "puts out"),
        ];
        let title = format!(
            "One attack: {} on {}",
            self.names[self.side], self.names[!self.side]
        );
        let mut table = Table::new(FILES[self.side], title, columns);
        for situation in self
            .weapons()
            .into_iter()
            .flat_map(|weapon| self.situations(weapon))
        {
            let odds = situation.odds();
            let words = [
                self.side.number().into(),
                (&situation.weapon.name).into(),
                manner(&situation).into(),
                situation.defence.map_or("none", Stat::name).into(),
            ];
            let numbers = [
                odds.skill.into(),
                odds.hit,
                odds.special,
                odds.critical,
                odds.wound,
                odds.damage,
                odds.maim,
                odds.out,
            ];
            table.push(words.into_iter().chain(numbers.map(Into::into)));
        }
        table
    }

    /// A plain blow with its most harmful weapon, against the target's better defence.
    fn usual(&self) -> Option<(Situation<'a>, Odds)> {
        let stats = &self.sheet(!self.side).stats;
        let defence = self.defences().max_by_key(|&defence| stats[defence]);
        let blows = self.weapons().into_iter().rev().map(|weapon| {
            let situation = Situation {
                defence,
                ..self.plain(weapon)
            };
            (situation, situation.odds())
        });
        blows.max_by(|a, b| a.1.damage.total_cmp(&b.1.damage))
    }

    fn verdict(&self, situation: &Situation<'_>, odds: Odds) -> String {
        format!(
            "The {} with {} beats a {} {} of the time, for {} of {} endurance an attack.",
            self.names[self.side],
            situation.weapon.name,
            situation.defence.unwrap_or(Stat::Dodge).name(),
            percent(odds.hit),
            Unit::Decimal(2).show(odds.damage),
            situation.target.endurance,
        )
    }

    /// What the tables leave out.
    fn notes(&self) -> Vec<String> {
        let name = &self.names[self.side];
        let note = |weapon: &Weapon| match weapon {
            _ if weapon.is_shield() => Some(format!(
                "The {} gives a free parry or dodge {} a round.",
                weapon.name,
                counted(weapon.defences.into(), "time")
            )),
            Weapon { damage: None, .. } => Some(format!(
                "The {} does no damage, and works only on a special.",
                weapon.name
            )),
            Weapon { reach: 2.., .. } => Some(format!(
                "The {} strikes from up to {} hexes.",
                weapon.name, weapon.reach
            )),
            _ => None,
        };
        let mut notes: Vec<String> = self.weapons().into_iter().filter_map(note).collect();
        let held = self.sheet(self.side).in_hand();
        if let [(first, _), (second, _)] = held[..]
            && first.is_main()
            && !second.is_shield()
        {
            notes.push(format!(
                "The {name} has two weapons, and so an extra attack or parry each round at -20%."
            ));
        }
        notes
    }
}

fn manner(situation: &Situation<'_>) -> String {
    match situation.aim {
        Some(row) => format!("at the {}", situation.rules.locations.rows()[row].label()),
        None if situation.thrown => "thrown".to_owned(),
        None if situation.from_behind => "from behind".to_owned(),
        None => "plain".to_owned(),
    }
}
