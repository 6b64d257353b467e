//! The tables and JSON of `even`.

use serde::Serialize;
use serde_json::{Map, Value};

use super::findings::FairCount;
use super::{charts, wording};
use crate::report::{Column, Report, Shown, Table, Unit, table_of};
use crate::study::tables::{estimate_json, outcomes};
use crate::study::wording::PAIRED_METHOD;

/// These follow the keys of the nearest count's row.
#[derive(Serialize)]
struct Json<'a> {
    count: Option<usize>,
    nearest_count: usize,
    reachable: bool,
    crossings: &'a [usize],
    troop: &'a str,
    side: usize,
    target: Option<f64>,
    #[serde(flatten)]
    break_even: Map<String, Value>,
    #[serde(flatten)]
    across_layouts: Map<String, Value>,
    counts: Value,
}

pub fn write(found: &FairCount) -> Report {
    let troops = found.place.plural();
    let opponent = &found.scenario.sides[!found.place.side].force;
    let title = format!("How many {troops} to face {opponent}");
    let mut report = Report::new(title, found.scenario.context());
    report.battles = found.spent.battles;
    report.verdict = wording::verdict(found);
    report.notes = wording::notes(found);
    report.warnings = wording::warnings(found);
    report.method = vec![wording::METHOD.to_owned(), PAIRED_METHOD.to_owned()];
    report.tables = vec![counts(found), search(found)];
    report.charts.push(charts::curve(found));
    if let Some(count) = found.break_even {
        report.add_headline("break_even", "break-even count", Unit::Decimal(2), count);
    }
    for (count, measured) in &found.counts {
        let (id, name) = (format!("win_rate:{count}"), format!("wins at {count}"));
        report.add_headline(id, name, Unit::Percent, measured.wins);
    }

    let rows = report.tables[0].to_json();
    report.add_json(rows[found.counts.range(..found.count).count()].clone());
    report.add_json(Json {
        count: found.is_reached().then_some(found.count),
        nearest_count: found.count,
        reachable: found.is_reached(),
        crossings: &found.crossings,
        troop: &found.place.label(),
        side: found.place.side.number(),
        target: found.goal.target(),
        break_even: estimate_json("break_even", found.break_even),
        across_layouts: estimate_json("break_even_across_layouts", found.across_layouts),
        counts: rows,
    });
    report
}

fn counts(found: &FairCount) -> Table {
    table_of! {
        "counts", format!("The odds for {}", found.side), for (&count, measured) in &found.counts;
        Column::count("count", found.place.plural()) => count,
        Column::estimate("win_rate", "Wins", Unit::Percent) => measured.wins,
        Column::estimate("across_layouts", "Across layouts", Unit::Percent).shown(Shown::Page)
            => measured.across_layouts,
    }
    .beside(outcomes(found.counts.values(), Shown::Page))
}

fn search(found: &FairCount) -> Table {
    table_of! {
        "search", "The rough search", for &(count, wins, score) in &found.search;
        Column::count("count", found.place.plural()) => count,
        Column::estimate("win_rate", "Wins", Unit::Percent) => wins,
        Column::number("draw_rate", "Draws", Unit::Percent) => score.draw_rate(),
        Column::count("battles", "Battles") => score.battles(),
    }
    .shown(Shown::Csv)
}
