//! The tables and JSON of `compare`.

use serde::Serialize;
use serde_json::Value;

use super::findings::{Comparison, Row};
use super::{BASELINE, SIDE, charts, wording};
use crate::report::Shown::{Csv, Details};
use crate::report::{Cell, Column, Report, Table, Unit, table_of};
use crate::study::tables::{
    across_layouts_column, baseline_and_rest, odds_title, outcomes, wins_column,
};
use crate::text::say;

/// A page lists every two of up to ten variants.
const PAGE_PAIRS: usize = 45;

#[derive(Serialize)]
struct Json<'a> {
    baseline: Value,
    variants: Value,
    pairs: &'a Table,
}

pub fn write(found: &Comparison) -> Report {
    let baseline = &found.rows[0];
    let scenario = &baseline.contender.scenario;
    let title = say!("compare-title", name = scenario.name);
    let mut report = Report::new(title, scenario.context());
    report.battles = found.spent.battles;
    report.verdict = wording::verdict(found);
    report.notes = wording::notes(found);
    report.warnings = wording::warnings(found);
    report.method = wording::method(found);
    let variants = variants(found);
    let pairs = pairs(found);
    let (first, rest) = baseline_and_rest(&variants);
    report.add_json(Json {
        baseline: first,
        variants: rest,
        pairs: &pairs,
    });
    report.tables = vec![variants, pairs];
    report.tables.retain(|table| !table.rows.is_empty());
    report.charts = vec![charts::bars(found), charts::shares(found)];
    report.add_headline(
        "win_rate",
        wording::label(baseline),
        Unit::Percent,
        baseline.measured.wins,
    );
    for (row, change) in found.changes() {
        let name = &row.contender.name;
        report.add_headline(format!("change:{name}"), name, Unit::Points, change.here);
    }
    report
}

fn variants(found: &Comparison) -> Table {
    let title = odds_title(&wording::side_name(found, SIDE));
    let name = |row: &Row| match row.change {
        Some(_) => Cell::from(wording::label(row)),
        None => Cell::tagged(BASELINE, wording::label(row)),
    };
    table_of! {
        "variants", title, for row @ Row { settings, measured, change, .. } in &found.rows;
        Column::text("name", say!("compare-variant")) => name(row),
        Column::text("settings", say!("match-settings")).shown(Details) => settings,
        Column::estimate("difference", say!("match-wins-change"), Unit::Points)
            => change.map(|change| change.here),
        across_layouts_column(Unit::Points) => change.and_then(|change| change.across_layouts),
        Column::text("call", say!("heading-verdict")) => change.map(wording::call),
        wins_column() => measured.wins,
        Column::number("variance_saved", "", Unit::Percent).shown(Csv)
            => change.and_then(|change| change.variance_saved),
    }
    .beside(outcomes(found.rows.iter().map(|row| &row.measured), Csv))
}

fn pairs(found: &Comparison) -> Table {
    table_of! {
        "pairs", say!("compare-pairs"), for &(from, to, change) in &found.pairs;
        Column::text("name", say!("compare-variant")) => &found.rows[to].contender.name,
        Column::text("against", say!("heading-against")) => &found.rows[from].contender.name,
        Column::estimate("difference", say!("match-wins-change"), Unit::Points) => change.here,
        Column::estimate("across_layouts", say!("match-across-layouts"), Unit::Points)
            => change.across_layouts,
        Column::text("call", say!("heading-verdict")) => wording::call(change),
    }
    .shown(Details.only_if(found.pairs.len() <= PAGE_PAIRS))
}
