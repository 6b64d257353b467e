//! Single shots, powers and charges, as tables.

use super::attack::{Attack, Shot};
use crate::report::{Cell, Column, Shown, Table, Unit};
use crate::side::PerSide;
use crate::skirmish::odds::{Band, Chance};

const SHOTS: PerSide<&str> = PerSide(["first_shots", "second_shots"]);
const POWERS: PerSide<&str> = PerSide(["first_power", "second_power"]);

/// The keys and headings for [`Melee::is_out`](crate::skirmish::odds::Melee::is_out).
pub const OUT: [(&str, &str); 2] = [("charger_out", "is put out"), ("enemy_out", "puts out")];

impl Attack<'_> {
    /// Who attacks whom, where a table's title cannot say it.
    pub fn troop_columns(&self) -> Vec<Column> {
        let keys = ["troop", "target"].into_iter().filter(|_| self.is_mixed);
        keys.map(|key| Column::text(key, key)).collect()
    }

    pub fn troop_cells(&self) -> Vec<Cell> {
        let names = [self.own.name, self.target.name].into_iter();
        names.filter(|_| self.is_mixed).map(Cell::from).collect()
    }

    fn title(&self, what: &str) -> String {
        if self.is_mixed {
            format!("{what}: side {}", self.side.number())
        } else {
            format!("{what}: {} at {}", self.own.name, self.target.name)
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
    columns.extend(["weapon", "aimed"].map(|key| Column::text(key, key)));
    columns.extend(band_columns());
    columns.extend(chance_columns("hit", "hits"));
    columns.extend(chance_columns("life", "takes a life"));
    columns.extend(chance_columns("life_in_cover", "in cover"));
    if takes_several {
        columns.extend([
            Column::number("mean_lives", "mean lives", Unit::Decimal(2)),
            Column::number("mean_lives_in_cover", "in cover", Unit::Decimal(2)),
        ]);
    }
    if overheats {
        columns.extend(chance_columns("overheats", "overheats"));
    }
    let mut table = Table::new(SHOTS[first.side], first.title("One shot"), columns);
    for attack in attacks {
        for shot in &attack.shots {
            let chances = [shot.hits, shot.takes_a_life(false), shot.takes_a_life(true)];
            let mut row = attack.troop_cells();
            row.extend([shot.gun.name.into(), shot.aimed.into()]);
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
    columns.extend(chance_columns("life", "takes a life"));
    let title = first.title("One psychic power");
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

    let mut columns = vec![Column::text("charger", "charger")];
    columns.extend(is_mixed.then(|| Column::text("target", "target")));
    columns.extend([
        Column::number("melee", "melee", Unit::Signed(0)),
        Column::number("enemy_melee", "against", Unit::Signed(0)),
    ]);
    columns.extend(chance_columns("wins", "wins"));
    let title = if is_final {
        "One charge: the loser is out"
    } else {
        for (key, heading) in OUT {
            columns.extend(chance_columns(key, heading));
        }
        "One charge: the loser may stay"
    };
    let mut table = Table::new("charges", title, columns).terminal_rows(usize::MAX);
    for (attack, melee) in charges {
        let mut row = vec![attack.own.name.into()];
        row.extend(is_mixed.then(|| attack.target.name.into()));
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

pub fn range(band: Band) -> String {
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
