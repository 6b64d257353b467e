//! The odds of one attack in the arena, as tables.

use crate::arena::odds::{Odds, Situation};
use crate::arena::{HOUSE_NOTICE, Named, Setup, Sheet, Stat, Weapon};
use crate::distinct::distinct;
use crate::report::format::{counted, percent};
use crate::report::{Column, Report, Shown, Table, Unit};
use crate::side::{PerSide, Side};
use crate::stats::Estimate;

const FILES: PerSide<&str> = PerSide(["first_attacks", "second_attacks"]);

/// `names` are those of each side's entries.
pub fn describe(game: &Setup, names: &PerSide<Vec<String>>, report: &mut Report) {
    report.context += HOUSE_NOTICE;
    let fighters = PerSide::from_fn(|side| {
        let entries = game.sides[side].iter().zip(&names[side]);
        let present = entries.filter(|(entry, _)| entry.count > 0);
        distinct(present.map(|(entry, name)| (name.as_str(), &entry.sheet)))
    });
    let is_mixed = fighters.0.iter().any(|fighters| fighters.len() > 1);
    let mut attacks = Vec::new();
    let mut verdicts = Vec::new();
    for side in Side::BOTH {
        let mut attackers = Vec::new();
        for &own in &fighters[side] {
            for &target in &fighters[!side] {
                let pair = PerSide::from_fn(|of| if of == side { own } else { target });
                attackers.push(Attacker {
                    game,
                    names: PerSide(pair.0.map(|(name, _)| name)),
                    sheets: PerSide(pair.0.map(|(_, sheet)| sheet)),
                    side,
                    is_mixed,
                });
            }
        }
        let mut table = attackers[0].empty_table();
        for attacker in &attackers {
            attacker.add_rows(&mut table);
            if let Some((situation, odds)) = attacker.usual() {
                attacker.add_headline(odds, report);
                verdicts.push(attacker.verdict(&situation, odds));
            }
            report.notes.extend(attacker.notes());
        }
        attacks.extend(table.to_json().as_array().into_iter().flatten().cloned());
        report.tables.push(table);
    }
    report.notes.push(
        "Both fighters are unhurt and on their feet. Every figure is for one attack made, whether \
         it hits or not; specials include criticals."
            .to_owned(),
    );
    if game.entries().any(|(_, entry)| entry.count > 1) {
        report.notes.push("Fighters attack one at a time, so these are the odds of one against one, whatever the numbers.".to_owned());
    }
    report.json.insert("attacks".to_owned(), attacks.into());
    report.verdict = verdicts.join(" ");
}

/// One side's fighter attacking the other's.
struct Attacker<'a> {
    game: &'a Setup,
    names: PerSide<&'a str>,
    sheets: PerSide<&'a Sheet>,
    side: Side,
    /// One of the teams has several kinds of fighter.
    is_mixed: bool,
}

impl<'a> Attacker<'a> {
    fn sheet(&self, side: Side) -> &'a Sheet {
        self.sheets[side]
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

    fn empty_table(&self) -> Table {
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
        if self.is_mixed {
            let title = format!("One attack: side {}", self.side.number());
            let who = ["troop", "target"].map(|key| Column::text(key, key));
            let table = Table::new(FILES[self.side], title, who.into_iter().chain(columns));
            return table.terminal_rows(usize::MAX);
        }
        let title = format!(
            "One attack: {} on {}",
            self.names[self.side], self.names[!self.side]
        );
        Table::new(FILES[self.side], title, columns)
    }

    fn add_rows(&self, table: &mut Table) {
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
            let who = [self.side, !self.side].map(|side| self.names[side].into());
            let who = who.into_iter().filter(|_| self.is_mixed);
            table.push(who.chain(words).chain(numbers.map(Into::into)));
        }
    }

    fn add_headline(&self, odds: Odds, report: &mut Report) {
        let mut id = format!("hit:{}", self.side.number());
        let mut name = format!("side {}: hit", self.side.number());
        if self.is_mixed {
            let [own, target] = [self.side, !self.side].map(|side| self.names[side]);
            id += &format!(":{own}:{target}");
            name += &format!(", {own} on {target}");
        }
        report.add_headline(id, name, Unit::Percent, Estimate::exact(odds.hit));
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
        let defence = situation.defence.unwrap_or(Stat::Dodge).name();
        let defence = if self.is_mixed {
            format!("the {}'s {defence}", self.names[!self.side])
        } else {
            format!("a {defence}")
        };
        format!(
            "The {} with {} beats {defence} {} of the time, for {} of {} endurance an attack.",
            self.names[self.side],
            situation.weapon.name,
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
