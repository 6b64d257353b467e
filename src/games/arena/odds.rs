//! The odds of one attack in the arena, as tables.

use crate::arena::odds::{Odds, Situation};
use crate::arena::{Named, Setup, Sheet, Stat, Weapon, house_notice};
use crate::distinct::distinct;
use crate::games::Called;
use crate::report::format::percent;
use crate::report::{Cell, Column, Report, Shown, Table, Unit};
use crate::side::{PerSide, Side};
use crate::stats::Estimate;
use crate::text::{Voice, say};

const FILES: PerSide<&str> = PerSide(["first_attacks", "second_attacks"]);

/// `names` are those of each side's entries.
pub fn describe(game: &Setup, names: &PerSide<Vec<Called>>, report: &mut Report) {
    report.context += &format!("; {}", house_notice());
    let fighters = PerSide::from_fn(|side| {
        let entries = game.sides[side].iter().zip(&names[side]);
        let present = entries.filter(|(entry, _)| entry.count > 0);
        distinct(present.map(|(entry, name)| (name, &entry.sheet)))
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
    report.method.push(say!("odds-arena-assumes"));
    if game.entries().any(|(_, entry)| entry.count > 1) {
        report.notes.insert(0, say!("odds-one-at-a-time"));
    }
    report.json.insert("attacks".to_owned(), attacks.into());
    report.verdict = verdicts.join(" ");
}

/// One side's fighter attacking the other's.
struct Attacker<'a> {
    game: &'a Setup,
    names: PerSide<&'a Called>,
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
            Column::count("side", "").shown(Shown::Csv),
            Column::text("weapon", say!("odds-weapon")),
            Column::text("attack", say!("odds-attack")),
            Column::text("defence", say!("odds-defence")),
            Column::number("skill", say!("odds-skill"), Unit::Whole),
            chance("hit", say!("odds-hits")),
            chance("special", say!("odds-special")),
            chance("critical", say!("odds-critical")).shown(Shown::Page),
            chance("wound", say!("odds-wounds")).shown(Shown::Page),
            Column::number("mean_damage", say!("odds-damage"), Unit::Decimal(2)),
            chance("maim", say!("odds-maims")),
            chance("out", say!("odds-puts-out")),
        ];
        if self.is_mixed {
            let title = say!("odds-side-attacks", side = self.side.number());
            let who = [
                Column::text("troop", say!("odds-troop")),
                Column::text("target", say!("odds-target")),
            ];
            let table = Table::new(FILES[self.side], title, who.into_iter().chain(columns));
            return table.terminal_rows(usize::MAX);
        }
        let title = say!(
            "odds-one-attack",
            troop = self.names[self.side].title,
            target = self.names[!self.side].title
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
                Cell::tagged(&situation.weapon.name, situation.weapon.title()),
                Cell::tagged(
                    Voice::default().speak(|| manner(&situation)),
                    manner(&situation),
                ),
                match situation.defence {
                    Some(defence) => Cell::tagged(defence.name(), defence.label()),
                    None => Cell::tagged("none", say!("odds-no-defence")),
                },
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
            let who = [self.side, !self.side].map(|side| self.names[side].cell());
            let who = who.into_iter().filter(|_| self.is_mixed);
            table.push(who.chain(words).chain(numbers.map(Into::into)));
        }
    }

    fn add_headline(&self, odds: Odds, report: &mut Report) {
        let mut id = format!("hit:{}", self.side.number());
        let mut name = say!("odds-headline-hit", side = self.side.number());
        if self.is_mixed {
            let [own, target] = [self.side, !self.side].map(|side| self.names[side]);
            id += &format!(":{}:{}", own.name, target.name);
            name += &format!(
                ", {}",
                say!("odds-pair", troop = own.title, target = target.title)
            );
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
        say!(
            "odds-blow",
            troop = self.names[self.side].title,
            weapon = situation.weapon.title(),
            parry = situation.defence == Some(Stat::Parry),
            target = self.names[!self.side].title,
            hit = percent(odds.hit),
            damage = Unit::Decimal(2).show(odds.damage),
            endurance = situation.target.endurance,
        )
    }

    /// What the tables leave out.
    fn notes(&self) -> Vec<String> {
        let name = &self.names[self.side].title;
        let note = |weapon: &Weapon| match weapon {
            _ if weapon.is_shield() => Some(say!(
                "odds-shield",
                weapon = weapon.title(),
                count = weapon.defences
            )),
            Weapon { damage: None, .. } => Some(say!("odds-harmless", weapon = weapon.title())),
            Weapon { reach: 2.., .. } => Some(say!(
                "odds-reach",
                weapon = weapon.title(),
                hexes = weapon.reach
            )),
            _ => None,
        };
        let mut notes: Vec<String> = self.weapons().into_iter().filter_map(note).collect();
        let held = self.sheet(self.side).in_hand();
        if let [(first, _), (second, _)] = held[..]
            && first.is_main()
            && !second.is_shield()
        {
            notes.push(say!("odds-two-weapons", name));
        }
        notes
    }
}

/// CSV and JSON have it in English.
fn manner(situation: &Situation<'_>) -> String {
    match situation.aim {
        Some(row) => say!(
            "odds-aimed-at",
            location = situation.rules.locations.rows()[row].label()
        ),
        None if situation.thrown => say!("odds-thrown"),
        None if situation.from_behind => say!("odds-from-behind"),
        None => say!("odds-plain"),
    }
}
