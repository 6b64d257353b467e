//! Single shots, powers and charges, as tables.

use super::attack::{Attack, Shot};
use crate::games::Called;
use crate::report::{Cell, Column, Shown, Table, Unit};
use crate::side::PerSide;
use crate::skirmish::odds::{Band, Chance};
use crate::text::{Voice, localised, say};

const SHOTS: PerSide<&str> = PerSide(["first_shots", "second_shots"]);
const POWERS: PerSide<&str> = PerSide(["first_power", "second_power"]);

/// The keys for [`Melee::is_out`](crate::skirmish::odds::Melee::is_out).
pub const OUT: [&str; 2] = ["charger_out", "enemy_out"];

impl Attack<'_> {
    /// Who attacks whom, where a table's title cannot say it.
    pub fn troop_columns(&self) -> Vec<Column> {
        let columns = [
            Column::text("troop", say!("odds-troop")),
            Column::text("target", say!("odds-target")),
        ];
        columns.into_iter().filter(|_| self.is_mixed).collect()
    }

    pub fn troop_cells(&self) -> Vec<Cell> {
        let names = [self.own.called, self.target.called].into_iter();
        names.filter(|_| self.is_mixed).map(Called::cell).collect()
    }

    pub fn who(&self) -> String {
        say!(
            "odds-pair",
            troop = self.own.called.title,
            target = self.target.called.title
        )
    }

    /// Whose attacks a table holds.
    fn subject(&self) -> String {
        if self.is_mixed {
            say!("odds-side", side = self.side.number())
        } else {
            self.who()
        }
    }
}

/// `attacks` are all of one side's.
pub fn shots(attacks: &[Attack<'_>]) -> Table {
    let first = &attacks[0];
    let any = |test: fn(&Shot<'_>) -> bool| attacks.iter().flat_map(|its| &its.shots).any(test);
    let takes_several = any(|shot| shot.loss(false).most().max(shot.loss(true).most()) > 1);
    let overheats = any(|shot| shot.overheats.is_possible());

    let mut columns = first.troop_columns();
    columns.extend([
        Column::text("weapon", say!("odds-weapon")),
        Column::text("aimed", say!("odds-aimed")),
    ]);
    columns.extend(band_columns());
    columns.extend(chance_columns("hit", say!("odds-hits")));
    columns.extend(chance_columns("life", say!("odds-takes-a-life")));
    columns.extend(chance_columns("life_in_cover", say!("odds-in-cover")));
    if takes_several {
        columns.extend([
            Column::number("mean_lives", say!("odds-mean-lives"), Unit::Decimal(2)),
            Column::number(
                "mean_lives_in_cover",
                say!("odds-in-cover"),
                Unit::Decimal(2),
            ),
        ]);
    }
    if overheats {
        columns.extend(chance_columns("overheats", say!("odds-overheats")));
    }
    let mut table = Table::new(
        SHOTS[first.side],
        say!("odds-one-shot", who = first.subject()),
        columns,
    );
    for attack in attacks {
        for shot in &attack.shots {
            let chances = [shot.hits, shot.takes_a_life(false), shot.takes_a_life(true)];
            let mut row = attack.troop_cells();
            row.extend([
                Cell::tagged(shot.gun.name, shot.gun.title),
                shot.aimed.into(),
            ]);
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
    }
    // The volleys of mixed forces fill a terminal already.
    if first.is_mixed {
        table.shown(Shown::Page)
    } else {
        table
    }
}

/// `attacks` are all of one side's.
pub fn powers(attacks: &[Attack<'_>]) -> Table {
    let first = &attacks[0];
    let mut columns = first.troop_columns();
    columns.extend(band_columns());
    columns.extend(chance_columns("life", say!("odds-takes-a-life")));
    let title = say!("odds-one-power", who = first.subject());
    let mut table = Table::new(POWERS[first.side], title, columns);
    for attack in attacks.iter().filter(|its| its.own.entry.troop.psyker) {
        for (band, chance) in attack.pair.power(attack.side) {
            let mut row = attack.troop_cells();
            row.extend(band_cells(band));
            row.extend(chance_cells(chance));
            table.push(row);
        }
    }
    table
}

pub fn charges<'a>(attacks: impl Iterator<Item = &'a Attack<'a>>) -> Table {
    let charges = Vec::from_iter(attacks.filter_map(|attack| Some((attack, attack.charge()?))));
    let is_mixed = charges.iter().any(|(attack, _)| attack.is_mixed);
    let is_final = charges.iter().all(|(_, melee)| melee.loser_is_out);

    let mut columns = vec![Column::text("charger", say!("odds-charger"))];
    columns.extend(is_mixed.then(|| Column::text("target", say!("odds-target"))));
    columns.extend([
        Column::number("melee", say!("odds-melee"), Unit::Signed(0)),
        Column::number("enemy_melee", say!("odds-against"), Unit::Signed(0)),
    ]);
    columns.extend(chance_columns("wins", say!("odds-wins")));
    if !is_final {
        for (key, heading) in OUT
            .into_iter()
            .zip([say!("odds-is-put-out"), say!("odds-puts-out")])
        {
            columns.extend(chance_columns(key, heading));
        }
    }
    let title = say!("odds-one-charge", is_final);
    let mut table = Table::new("charges", title, columns).terminal_rows(usize::MAX);
    for (attack, melee) in charges {
        let mut row = vec![attack.own.called.cell()];
        row.extend(is_mixed.then(|| attack.target.called.cell()));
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
        Column::text("range", say!("odds-range")),
        Column::count("from_inches", "").shown(Shown::Csv),
        Column::count("under_inches", "").shown(Shown::Csv),
    ]
}

pub fn range(band: Band) -> String {
    match (band.from, band.under) {
        (0, None) => say!("odds-range-any"),
        (0, Some(under)) => say!("odds-range-under", under),
        (from, None) => say!("odds-range-from", from),
        (from, Some(under)) => say!("odds-range-between", from, under),
    }
}

/// CSV and JSON have it in English.
pub fn range_cell(band: Band) -> Cell {
    Cell::tagged(Voice::default().speak(|| range(band)), range(band))
}

fn band_cells(band: Band) -> [Cell; 3] {
    [range_cell(band), band.from.into(), band.under.into()]
}

fn chance_columns(key: &str, heading: String) -> [Column; 2] {
    [
        Column::number(key, heading, Unit::Percent),
        Column::text(format!("{key}_fraction"), ""),
    ]
}

/// Such as `5/18`, or a decimal where the fraction would be too long.
pub fn fraction(chance: Chance) -> String {
    match chance {
        Chance::Exact { .. } => chance.to_string(),
        Chance::Decimal(_) => localised(&chance.to_string()),
    }
}

fn chance_cells(chance: Chance) -> [Cell; 2] {
    [
        chance.value().into(),
        Cell::tagged(chance.to_string(), fraction(chance)),
    ]
}
