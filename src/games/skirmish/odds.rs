//! The odds of a shot, a charge and a power, as tables.

use serde_json::json;

use super::volley::{self, Volley};
use crate::distinct::distinct;
use crate::report::format::{list, percent};
use crate::report::{Cell, Column, Report, Shown, Table, Unit};
use crate::side::{PerSide, Side};
use crate::skirmish::odds::{self, Band, Chance};
use crate::skirmish::{Amount, Fire, Rulebook, Setup, Troop};
use crate::stats::Estimate;

const FILES: PerSide<[&str; 2]> = PerSide([
    ["first_shots", "first_power"],
    ["second_shots", "second_power"],
]);

pub fn describe(game: &Setup, names: &PerSide<String>, report: &mut Report) {
    report.context += &match game.player_side() {
        Some(side) => format!("{} as a player character", names[side]),
        None => "both NPCs".to_owned(),
    };
    let attacks = Side::BOTH.map(|side| Attack { game, names, side });
    let mut sides = Vec::new();
    for attack in &attacks {
        let (shots, power) = (attack.shot_table(), attack.power_table());
        report.tables.extend([shots.clone(), power.clone()]);
        let charge = attack
            .charge()
            .map(|wins| json!({ "wins": wins.value(), "wins_fraction": wins.to_string() }));
        sides.push(json!({
            "name": attack.name(),
            "shots": shots.to_json(),
            "charge": charge,
            "power": power.to_json(), "volleys": volley::describe(&attack.volleys(), attack.side, report), }));

        attack.add_headlines(report);
        report.notes.extend(attack.notes());
    }
    report.tables.push(charge_table(&attacks));
    report.tables.retain(|table| !table.rows.is_empty());
    report.add_json(json!({ "sides": sides }));
    report.verdict = attacks.map(|attack| attack.verdict()).join(" ");
}

/// One side's troop attacking the other's.
struct Attack<'a> {
    game: &'a Setup,
    names: &'a PerSide<String>,
    side: Side,
}

/// One weapon in one band of range.
struct Shot<'a> {
    weapon: &'a str,
    fire: &'a Fire,
    aimed: bool,
    hit: Band,
    /// In the open, then in cover.
    life: [Chance; 2],
}

impl<'a> Attack<'a> {
    fn troop(&self, side: Side) -> &'a Troop {
        &self.game.sides[side].entries[0].troop
    }

    fn name(&self) -> &str {
        &self.names[self.side]
    }

    fn target_name(&self) -> &str {
        &self.names[!self.side]
    }

    /// Two of one weapon are listed once.
    fn guns(&self) -> Vec<(&'a str, &'a Fire)> {
        let weapons = self.troop(self.side).weapons.iter();
        distinct(weapons.filter_map(|weapon| Some((&*weapon.name, weapon.fire.as_ref()?))))
    }

    fn shots(&self) -> Vec<Shot<'a>> {
        let (shooter, target) = (self.troop(self.side), self.troop(!self.side));
        let (rules, lucky) = (&self.game.house_rules, self.game.sides[!self.side].player);
        let mut shots = Vec::new();
        for (weapon, fire) in self.guns() {
            let wounds =
                [false, true].map(|cover| odds::to_wound(target, lucky, fire, cover, rules));
            for aimed in [true, false]
                .into_iter()
                .filter(|&aimed| fire.aims || !aimed)
            {
                let bands = odds::to_hit(shooter, fire, aimed, rules);
                shots.extend(bands.into_iter().map(|hit| Shot {
                    weapon,
                    fire,
                    aimed,
                    hit,
                    life: wounds.map(|wound| hit.chance * wound),
                }));
            }
        }
        shots
    }

    /// Each way in which all its figures can fire, the deadliest first. A lone figure has none.
    fn volleys(&self) -> Vec<Volley> {
        let [own, enemies] =
            [self.side, !self.side].map(|side| self.game.sides[side].entries[0].count);
        let (rules, lucky) = (&self.game.house_rules, self.game.sides[!self.side].player);
        let target = self.troop(!self.side);
        let on_last_life = Troop {
            lives: 1,
            ..target.clone()
        };
        let volley = |shot: Shot| {
            let kills = [false, true].map(|cover| {
                let [life, last] = [target, &on_last_life].map(|target| {
                    (shot.hit.chance * odds::to_wound(target, lucky, shot.fire, cover, rules))
                        .value()
                });
                let shots = own * usize::from(shot.fire.shots.plus);
                // A troop named with no number stands for as many as there are shots.
                let most = if enemies > 1 { enemies } else { shots };
                volley::kills(shots, life, last, target.lives.into(), most)
            });
            Volley {
                force: format!("{own} {}", self.name()),
                weapon: shot.weapon.to_owned(),
                aimed: shot.aimed,
                range: range(shot.hit),
                kills,
            }
        };
        let mut volleys: Vec<_> = self
            .shots()
            .into_iter()
            .filter(|_| own > 1)
            .map(volley)
            .collect();
        volleys.sort_by(|a, b| b.mean().total_cmp(&a.mean()));
        volleys
    }

    /// The chance of its likeliest shot at a target in the open.
    fn best_shot(&self) -> Option<Chance> {
        let chances = self.shots().into_iter().map(|shot| shot.life[0]);
        chances.max_by(|a, b| a.value().total_cmp(&b.value()))
    }

    fn charge(&self) -> Option<Chance> {
        let fixed = self.troop(self.side).is_fixed();
        (self.game.rulebook == Rulebook::FarFuture && !fixed)
            .then(|| odds::charge(self.troop(self.side), self.troop(!self.side)))
    }

    fn shot_table(&self) -> Table {
        let columns = [
            Column::text("weapon", "weapon"),
            Column::text("aimed", "aimed"),
        ]
        .into_iter()
        .chain(band_columns())
        .chain(chance_columns("hit", "hits"))
        .chain(chance_columns("life", "takes a life"))
        .chain(chance_columns("life_in_cover", "in cover"));
        let title = format!("One shot: {} at {}", self.name(), self.target_name());
        let mut table = Table::new(FILES[self.side][0], title, columns);
        for shot in self.shots() {
            let chances = [shot.hit.chance, shot.life[0], shot.life[1]];
            table.push(
                [shot.weapon.into(), shot.aimed.into()]
                    .into_iter()
                    .chain(band_cells(shot.hit))
                    .chain(chances.into_iter().flat_map(chance_cells)),
            );
        }
        table
    }

    fn power_table(&self) -> Table {
        let columns = band_columns()
            .into_iter()
            .chain(chance_columns("life", "takes a life"));
        let title = format!(
            "One psychic power: {} at {}",
            self.name(),
            self.target_name()
        );
        let mut table = Table::new(FILES[self.side][1], title, columns);
        if self.troop(self.side).psyker {
            for band in odds::power() {
                table.push(
                    band_cells(band)
                        .into_iter()
                        .chain(chance_cells(band.chance)),
                );
            }
        }
        table
    }

    fn add_headlines(&self, report: &mut Report) {
        let number = self.side.number();
        for (id, what, chance) in [
            ("shot", "best shot", self.best_shot()),
            ("charge", "charge", self.charge()),
        ] {
            if let Some(chance) = chance {
                let exact = Estimate::exact(chance.value());
                report.add_headline(
                    format!("{id}:{number}"),
                    format!("side {number}: {what}"),
                    Unit::Percent,
                    exact,
                );
            }
        }
    }

    fn verdict(&self) -> String {
        let shown = |chance: Chance| format!("{chance} ({})", percent(chance.value()));
        let name = self.name();
        let shot = match self.best_shot() {
            Some(chance) => format!(
                "For {name}, the best shot takes a life {} of the time",
                shown(chance)
            ),
            None => format!("For {name}, no shot is possible"),
        };
        let charge = self
            .charge()
            .map(|chance| format!(", and a charge wins {}", shown(chance)));
        let volley = self
            .volleys()
            .first()
            .map(|best| format!(" {}", best.verdict()));
        format!(
            "{shot}{}.{}",
            charge.unwrap_or_default(),
            volley.unwrap_or_default()
        )
    }

    /// What the tables leave out.
    fn notes(&self) -> Vec<String> {
        let (troop, name) = (self.troop(self.side), self.name());
        let mut notes: Vec<String> = self.guns().into_iter().filter_map(weapon_note).collect();
        if self.game.sides[self.side].entries[0].count > 1 {
            notes.push(format!("{name}: all but the volley is for one figure."));
        }
        if troop.lives > 1 {
            notes.push(format!("{name}: {} lives.", troop.lives));
        }
        if troop.fires_all {
            notes.push(format!("{name}: fires all its weapons in one action."));
        }
        if troop.hero {
            notes.push(format!(
                "{name}: a hero, with one more charge or unaimed shot after its action."
            ));
        }
        if self.game.sides[self.side].player {
            notes.push(match troop.lives {
                1 => format!(
                    "{name}: a shot counts as taking its life only if the luck roll puts it out."
                ),
                _ => format!("{name}: rolls for luck before it loses its last life to a shot."),
            });
        }
        notes
    }
}

fn weapon_note((weapon, fire): (&str, &Fire)) -> Option<String> {
    let traits = [
        (fire.shots != Amount::ONE).then(|| format!("{} shots an action", fire.shots)),
        (fire.blast > 0).then(|| format!("a hit also reaches others within {}\"", fire.blast)),
        fire.ignores_cover.then(|| "cover is ignored".to_owned()),
        fire.fixed
            .then(|| "its bearer never moves or charges".to_owned()),
    ];
    let traits: Vec<String> = traits.into_iter().flatten().collect();
    (!traits.is_empty()).then(|| format!("{weapon}: {}.", list(&traits)))
}

fn charge_table(attacks: &[Attack<'_>]) -> Table {
    let columns = [
        Column::text("charger", "charger"),
        Column::number("melee", "melee", Unit::Signed(0)),
        Column::number("enemy_melee", "against", Unit::Signed(0)),
    ];
    let columns = columns.into_iter().chain(chance_columns("wins", "wins"));
    let mut table = Table::new("charges", "One charge: the loser is out", columns);
    for attack in attacks {
        let bonus = |side| f64::from(attack.troop(side).melee_bonus()).into();
        if let Some(wins) = attack.charge() {
            let fighters = [
                attack.name().into(),
                bonus(attack.side),
                bonus(!attack.side),
            ];
            table.push(fighters.into_iter().chain(chance_cells(wins)));
        }
    }
    table
}

fn band_columns() -> [Column; 3] {
    [
        Column::text("range", "range"),
        Column::count("from_inches", "from").shown(Shown::Csv),
        Column::count("under_inches", "under").shown(Shown::Csv),
    ]
}

fn range(band: Band) -> String {
    match (band.from, band.under) {
        (0, None) => "any".to_owned(),
        (0, Some(under)) => format!("under {under}\""),
        (from, None) => format!("{from}\" or more"),
        (from, Some(under)) => format!("{from}\" to under {under}\""),
    }
}

fn band_cells(band: Band) -> [Cell; 3] {
    [range(band).into(), band.from.into(), band.under.into()]
}

fn chance_columns(key: &str, heading: &str) -> [Column; 2] {
    [
        Column::number(key, heading, Unit::Percent),
        Column::text(format!("{key}_fraction"), ""),
    ]
}

fn chance_cells(chance: Chance) -> [Cell; 2] {
    [chance.value().into(), chance.to_string().into()]
}
