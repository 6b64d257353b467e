//! The tables and JSON of `even`.

use serde::Serialize;
use serde_json::{Map, Value};

use super::findings::FairCount;
use super::{charts, wording};
use crate::report::{Column, Report, Shown, Table, Unit, table_of};
use crate::study::tables::{
    across_layouts_column, estimate_json, odds_title, outcomes, wins_column,
};
use crate::text::say;

/// These follow the keys of the nearest count's row.
#[derive(Serialize)]
struct Json<'a> {
    count: Option<usize>,
    nearest_count: usize,
    reachable: bool,
    crossings: &'a [usize],
    troop: &'a str,
    side: usize,
    /// The place of the counted entry in its side, from 1.
    entry: usize,
    /// What `--set` takes to give it the count.
    setting: Option<String>,
    target: Option<f64>,
    #[serde(flatten)]
    break_even: Map<String, Value>,
    #[serde(flatten)]
    across_layouts: Map<String, Value>,
    counts: Value,
}

pub fn write(found: &FairCount) -> Report {
    let troop = &found.place.title;
    let opponent = &found.scenario.sides[!found.place.side].force_title;
    let title = say!("even-title", troop, opponent);
    let mut report = Report::new(title, found.scenario.context());
    report.battles = found.spent.battles;
    report.verdict = wording::verdict(found);
    report.notes = wording::notes(found);
    report.warnings = wording::warnings(found);
    report.method = wording::method(found);
    report.tables = vec![counts(found), search(found)];
    report.charts.push(charts::curve(found));
    if let Some(count) = found.break_even {
        report.add_headline(
            "break_even",
            say!("even-break-even"),
            Unit::Decimal(2),
            count,
        );
    }
    for (count, measured) in &found.counts {
        let name = say!("even-wins-at", count);
        report.add_headline(
            format!("win_rate:{count}"),
            name,
            Unit::Percent,
            measured.wins,
        );
    }

    let rows = report.tables[0].to_json();
    report.add_json(rows[found.counts.range(..found.count).count()].clone());
    let setting = found.place.entry.set("count", found.count as i64);
    report.add_json(Json {
        count: found.is_reached().then_some(found.count),
        nearest_count: found.count,
        reachable: found.is_reached(),
        crossings: &found.crossings,
        troop: &found.place.label(),
        side: found.place.side.number(),
        entry: found.place.entry.index + 1,
        setting: found.is_reached().then(|| setting.to_string()),
        target: found.goal.target(),
        break_even: estimate_json("break_even", found.break_even),
        across_layouts: estimate_json("break_even_across_layouts", found.across_layouts),
        counts: rows,
    });
    report
}

fn counts(found: &FairCount) -> Table {
    table_of! {
        "counts", odds_title(&found.side), for (&count, measured) in &found.counts;
        Column::count("count", &found.place.title) => count,
        wins_column() => measured.wins,
        across_layouts_column(Unit::Percent) => measured.across_layouts,
    }
    .beside(outcomes(found.counts.values(), Shown::Details))
}

fn search(found: &FairCount) -> Table {
    table_of! {
        "search", "", for &(count, wins, score) in &found.search;
        Column::count("count", "") => count,
        Column::estimate("win_rate", "", Unit::Percent) => wins,
        Column::number("draw_rate", "", Unit::Percent) => score.draw_rate(),
        Column::count("battles", "") => score.battles(),
    }
    .shown(Shown::Csv)
}
