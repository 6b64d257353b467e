//! Volleys, as tables and sentences.

use serde_json::Value;

use super::attack::{Attack, Volley};
use super::tables::{range, range_cell};
use crate::report::format::percent;
use crate::report::{Cell, Column, Report, Shown, Table, Unit};
use crate::side::PerSide;
use crate::text::say;

const BEST: PerSide<&str> = PerSide(["first_volley", "second_volley"]);
const ALL: PerSide<&str> = PerSide(["first_volleys", "second_volleys"]);
/// A volley with more possible results than this lists only those with a chance of [`LIKELY`].
const FEW: usize = 21;
const LIKELY: f64 = 0.000_5;

impl Attack<'_> {
    fn force(&self) -> String {
        format!("{} {}", self.own.figures, self.own.called.title)
    }
}

pub fn verdict(attack: &Attack<'_>) -> Option<String> {
    let best = attack.volleys.first()?;
    Some(say!(
        "odds-best-volley",
        force = attack.force(),
        mean = Unit::Decimal(2).show(best.mean(false)),
        any = percent(best.at_least(1, false)),
    ))
}

/// The verdict on one side's attacks, where a force is mixed.
pub fn deadliest(attacks: &[Attack<'_>]) -> String {
    let side = attacks[0].side.number();
    let means = attacks
        .iter()
        .filter_map(|attack| Some((attack, attack.volleys.first()?.mean(false))));
    match means.max_by(|a, b| a.1.total_cmp(&b.1)) {
        Some((attack, mean)) => say!(
            "odds-deadliest",
            side,
            force = attack.force(),
            target = attack.target.called.title,
            mean = Unit::Decimal(2).show(mean),
        ),
        None => say!("odds-no-volley", side),
    }
}

/// Adds a table of the best volley of each of one side's attacks and a file of them all, and gives
/// them all as JSON.
pub fn describe(attacks: &[Attack<'_>], report: &mut Report) -> Value {
    let first = &attacks[0];
    let mut all = spreads(first, ALL[first.side], String::new()).shown(Shown::Csv);
    for attack in attacks {
        for volley in &attack.volleys {
            add_spread(&mut all, attack, volley, 0.0);
        }
    }
    let json = all.to_json();
    if !all.rows.is_empty() {
        let best = if first.is_mixed {
            means(attacks)
        } else {
            best_spread(first)
        };
        report.tables.extend([best, all]);
        report.notes.push(say!("odds-volley-leaves-out"));
        report.method.push(say!("odds-volley-assumes"));
        if !first.is_mixed && first.target.figures == 1 {
            report.method.push(say!("odds-any-number"));
        }
    }
    json
}

fn best_spread(attack: &Attack<'_>) -> Table {
    let best = &attack.volleys[0];
    let title = say!(
        "odds-one-volley",
        force = attack.force(),
        weapon = best.weapon.title,
        aimed = best.aimed,
        range = range(best.band)
    );
    let least = if best.kills[0].len() > FEW {
        LIKELY
    } else {
        0.0
    };
    let mut table = spreads(attack, BEST[attack.side], title);
    add_spread(&mut table, attack, best, least);
    table
}

/// An empty table with a row for each number of kills.
fn spreads(attack: &Attack<'_>, file: &'static str, title: String) -> Table {
    let chance = |key, heading| Column::number(key, heading, Unit::Percent);
    let mut columns = attack.troop_columns();
    columns.extend(manner_columns().map(|column| column.shown(Shown::Csv)));
    columns.extend([
        Column::count("kills", say!("odds-kills")),
        chance("chance", say!("odds-exactly")),
        chance("at_least", say!("odds-or-more")),
        chance("chance_in_cover", say!("odds-in-cover")),
        chance("at_least_in_cover", say!("odds-or-more")),
    ]);
    Table::new(file, title, columns).terminal_rows(usize::MAX)
}

/// Leaves out the numbers of kills whose chance is under `least`.
fn add_spread(table: &mut Table, attack: &Attack<'_>, volley: &Volley, least: f64) {
    let [open, cover] = &volley.kills;
    for kills in (0..open.len()).filter(|&kills| open[kills].max(cover[kills]) >= least) {
        let mut row = attack.troop_cells();
        row.extend(manner_cells(volley));
        row.extend([
            kills.into(),
            open[kills].into(),
            volley.at_least(kills, false).into(),
            cover[kills].into(),
            volley.at_least(kills, true).into(),
        ]);
        table.push(row);
    }
}

/// The best volley of each attack, in a row.
fn means(attacks: &[Attack<'_>]) -> Table {
    let side = attacks[0].side;
    let mut columns = vec![Column::count("figures", say!("odds-figures"))];
    columns.extend(attacks[0].troop_columns());
    columns.extend(manner_columns());
    columns.extend([
        Column::number("mean_kills", say!("odds-mean-kills"), Unit::Decimal(2)),
        Column::number(
            "mean_kills_in_cover",
            say!("odds-in-cover"),
            Unit::Decimal(2),
        ),
        Column::number("at_least_one", say!("odds-one-or-more"), Unit::Percent),
    ]);
    let title = say!("odds-best-volleys", side = side.number());
    let mut table = Table::new(BEST[side], title, columns).terminal_rows(usize::MAX);
    for attack in attacks {
        if let Some(best) = attack.volleys.first() {
            let mut row = vec![attack.own.figures.into()];
            row.extend(attack.troop_cells());
            row.extend(manner_cells(best));
            row.extend(
                [best.mean(false), best.mean(true), best.at_least(1, false)].map(Cell::from),
            );
            table.push(row);
        }
    }
    table
}

fn manner_columns() -> [Column; 3] {
    [
        Column::text("weapon", say!("odds-weapon")),
        Column::text("aimed", say!("odds-aimed")),
        Column::text("range", say!("odds-range")),
    ]
}

fn manner_cells(volley: &Volley) -> [Cell; 3] {
    [
        volley.weapon.cell(),
        volley.aimed.into(),
        range_cell(volley.band),
    ]
}
