//! The odds of a shot, a charge and a power, as tables.

mod notes;
mod volley;

use serde_json::json;

use crate::report::format::percent;
use crate::report::{Cell, Column, Report, Shown, Table, Unit};
use crate::side::{PerSide, Side};
use crate::skirmish::odds::{Band, Chance, Melee, Pair, Spread};
use crate::skirmish::{Fire, Rulebook, Setup, Troop};
use crate::stats::Estimate;
use volley::Volley;

const FILES: PerSide<[&str; 2]> = PerSide([
    ["first_shots", "first_power"],
    ["second_shots", "second_power"],
]);

/// The keys and headings for [`Melee::is_out`].
const OUT: [(&str, &str); 2] = [("charger_out", "is put out"), ("enemy_out", "puts out")];

pub fn describe(game: &Setup, names: &PerSide<String>, report: &mut Report) {
    report.context += &match game.player_side() {
        Some(side) => format!("{} as a player character", names[side]),
        None => "both NPCs".to_owned(),
    };
    if game.has_traits() {
        report.context += "; homebrew: traits";
    }
    let pair = Pair::new(game);
    let attacks = Side::BOTH.map(|side| Attack::new(game, &pair, names, side));
    let mut sides = Vec::new();
    for attack in &attacks {
        let (shots, power) = (attack.shot_table(), attack.power_table());
        report.tables.extend([shots.clone(), power.clone()]);
        let charge = attack.charge().map(|melee| {
            let wins = melee.charger_wins;
            let mut charge = json!({ "wins": wins.value(), "wins_fraction": wins.to_string() });
            for ((key, _), out) in OUT
                .into_iter()
                .zip(melee.is_out)
                .filter(|_| !melee.loser_is_out)
            {
                charge[key] = out.value().into();
                charge[format!("{key}_fraction")] = out.to_string().into();
            }
            charge
        });
        sides.push(json!({
            "name": attack.name(),
            "shots": shots.to_json(),
            "charge": charge,
            "power": power.to_json(),
            "volleys": volley::describe(&attack.volleys, attack.side, report),
        }));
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
    pair: &'a Pair<'a>,
    names: &'a PerSide<String>,
    side: Side,
    shots: Vec<Shot<'a>>,
    /// Each way in which all its figures can fire, the deadliest first. A lone figure has none.
    volleys: Vec<Volley>,
}

/// One weapon in one band of range.
struct Shot<'a> {
    weapon: &'a str,
    fire: &'a Fire,
    aimed: bool,
    band: Band,
    hits: Chance,
    overheats: Chance,
    /// In the open and then in cover, the lives lost by a target with 1 left, with 2, and so on.
    losses: [Vec<Spread>; 2],
}

impl Shot<'_> {
    /// What an unwounded target loses.
    fn loss(&self, cover: bool) -> &Spread {
        self.losses[usize::from(cover)]
            .last()
            .expect("a troop has a life")
    }

    fn takes_a_life(&self, cover: bool) -> Chance {
        self.loss(cover).at_least(1)
    }
}

impl<'a> Attack<'a> {
    fn new(game: &'a Setup, pair: &'a Pair<'a>, names: &'a PerSide<String>, side: Side) -> Self {
        let mut attack = Self {
            game,
            pair,
            names,
            side,
            shots: Vec::new(),
            volleys: Vec::new(),
        };
        attack.shots = attack.find_shots();
        attack.volleys = attack
            .shots
            .iter()
            .filter_map(|shot| attack.volley(shot))
            .collect();
        attack.volleys.sort_by(|a, b| b.mean().total_cmp(&a.mean()));
        attack
    }

    fn figures(&self, side: Side) -> usize {
        self.game.sides[side].entries[0].count
    }

    fn troop(&self, side: Side) -> &'a Troop {
        &self.game.sides[side].entries[0].troop
    }

    fn name(&self) -> &str {
        &self.names[self.side]
    }

    fn target_name(&self) -> &str {
        &self.names[!self.side]
    }

    /// Each with its place among the ranged weapons. Two of one weapon are listed once.
    fn guns(&self) -> Vec<(usize, &'a str, &'a Fire)> {
        let mut guns: Vec<(usize, &str, &Fire)> = Vec::new();
        let weapons = self.troop(self.side).weapons.iter();
        let ranged = weapons.filter_map(|weapon| Some((&*weapon.name, weapon.fire.as_ref()?)));
        for (gun, (name, fire)) in ranged.enumerate() {
            if guns.iter().all(|&(_, other, _)| other != name) {
                guns.push((gun, name, fire));
            }
        }
        guns
    }

    fn find_shots(&self) -> Vec<Shot<'a>> {
        let (mut shots, lives) = (Vec::new(), self.troop(!self.side).lives);
        for (gun, weapon, fire) in self.guns() {
            for aimed in [true, false]
                .into_iter()
                .filter(|&aimed| fire.aims || !aimed)
            {
                let bands = self.pair.shots(self.side, gun, fire, aimed).into_iter();
                shots.extend(bands.map(|(band, rolls)| Shot {
                    weapon,
                    fire,
                    aimed,
                    band,
                    hits: rolls[0].hits(),
                    overheats: rolls[0].overheats(),
                    losses: rolls.map(|rolls| rolls.losses(lives)),
                }));
            }
        }
        shots
    }

    fn volley(&self, shot: &Shot) -> Option<Volley> {
        let own = Some(self.figures(self.side)).filter(|&own| own > 1)?;
        // A troop named with no number stands for as many as there are shots.
        let targets = Some(self.figures(!self.side)).filter(|&enemies| enemies > 1);
        Some(Volley {
            force: format!("{own} {}", self.name()),
            weapon: shot.weapon.to_owned(),
            aimed: shot.aimed,
            range: range(shot.band),
            kills: volley::kills(own, shot.fire.shots, &shot.losses, targets)?,
        })
    }

    /// The chance of its likeliest shot at a target in the open.
    fn best_shot(&self) -> Option<Chance> {
        let chances = self.shots.iter().map(|shot| shot.takes_a_life(false));
        chances.max_by(|a, b| a.value().total_cmp(&b.value()))
    }

    fn charge(&self) -> Option<Melee> {
        let fixed = self.troop(self.side).is_fixed();
        (self.game.rulebook == Rulebook::FarFuture && !fixed).then(|| self.pair.charge(self.side))
    }

    fn shot_table(&self) -> Table {
        let mut columns = vec![
            Column::text("weapon", "weapon"),
            Column::text("aimed", "aimed"),
        ];
        columns.extend(band_columns());
        columns.extend(chance_columns("hit", "hits"));
        columns.extend(chance_columns("life", "takes a life"));
        columns.extend(chance_columns("life_in_cover", "in cover"));
        let takes_several = |shot: &Shot| shot.loss(false).most().max(shot.loss(true).most()) > 1;
        let takes_several = self.shots.iter().any(takes_several);
        if takes_several {
            columns.push(Column::number("mean_lives", "mean lives", Unit::Decimal(2)));
            columns.push(Column::number(
                "mean_lives_in_cover",
                "in cover",
                Unit::Decimal(2),
            ));
        }
        let overheats = self.shots.iter().any(|shot| shot.overheats.is_possible());
        if overheats {
            columns.extend(chance_columns("overheats", "overheats"));
        }
        let title = format!("One shot: {} at {}", self.name(), self.target_name());
        let mut table = Table::new(FILES[self.side][0], title, columns);
        for shot in &self.shots {
            let chances = [shot.hits, shot.takes_a_life(false), shot.takes_a_life(true)];
            let mut row = vec![shot.weapon.into(), shot.aimed.into()];
            row.extend(band_cells(shot.band));
            row.extend(chances.into_iter().flat_map(chance_cells));
            if takes_several {
                row.extend([false, true].map(|cover| Cell::from(shot.loss(cover).mean())));
            }
            if overheats {
                row.extend(chance_cells(shot.overheats));
            }
            table.push(row);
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
            for (band, chance) in self.pair.power(self.side) {
                table.push(band_cells(band).into_iter().chain(chance_cells(chance)));
            }
        }
        table
    }

    fn add_headlines(&self, report: &mut Report) {
        let number = self.side.number();
        for (id, what, chance) in [
            ("shot", "best shot", self.best_shot()),
            (
                "charge",
                "charge",
                self.charge().map(|melee| melee.charger_wins),
            ),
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
            .map(|melee| format!(", and a charge wins {}", shown(melee.charger_wins)));
        let volley = self
            .volleys
            .first()
            .map(|best| format!(" {}", best.verdict()));
        format!(
            "{shot}{}.{}",
            charge.unwrap_or_default(),
            volley.unwrap_or_default()
        )
    }
}

fn charge_table(attacks: &[Attack<'_>]) -> Table {
    let columns = [
        Column::text("charger", "charger"),
        Column::number("melee", "melee", Unit::Signed(0)),
        Column::number("enemy_melee", "against", Unit::Signed(0)),
    ];
    let mut columns = Vec::from_iter(columns.into_iter().chain(chance_columns("wins", "wins")));
    let charges = attacks
        .iter()
        .filter_map(|attack| Some((attack.name(), attack.charge()?)));
    let is_final = charges.clone().all(|(_, melee)| melee.loser_is_out);
    let title = if is_final {
        "One charge: the loser is out"
    } else {
        columns.extend(
            OUT.into_iter()
                .flat_map(|(key, heading)| chance_columns(key, heading)),
        );
        "One charge: a tough or warded loser may stay"
    };
    let mut table = Table::new("charges", title, columns);
    for (name, melee) in charges {
        let mut row = vec![name.into()];
        row.extend(melee.bonuses.map(|bonus| Cell::from(f64::from(bonus))));
        row.extend(chance_cells(melee.charger_wins));
        if !is_final {
            row.extend(melee.is_out.into_iter().flat_map(chance_cells));
        }
        table.push(row);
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
