//! The tables and JSON of `compare`.

use serde::Serialize;
use serde_json::Value;

use super::findings::{Comparison, Row};
use super::{SIDE, charts, wording};
use crate::report::Shown::{Csv, Page};
use crate::report::{Column, Report, Table, Unit, table_of};
use crate::study::tables::{baseline_and_rest, outcomes};
use crate::study::wording::PAIRED_METHOD;

/// A page lists every two of up to ten variants.
const PAGE_PAIRS: usize = 45;

#[derive(Serialize)]
struct Json<'a> {
    baseline: Value,
    variants: Value,
    pairs: &'a Table,
}

pub fn write(found: &Comparison) -> Report {
    let (baseline, odds) = (&found.rows[0].contender, found.rows[0].measured);
    let title = format!("{}: what each change does", baseline.scenario.name);
    let mut report = Report::new(title, baseline.scenario.context());
    report.battles = found.spent.battles;
    report.verdict = wording::verdict(found);
    report.notes = wording::notes(found);
    report.warnings = wording::warnings(found);
    report.method = vec![PAIRED_METHOD.to_owned(), wording::METHOD.to_owned()];
    let (variants, pairs) = (variants(found), pairs(found));
    let (first, rest) = baseline_and_rest(&variants);
    report.add_json(Json {
        baseline: first,
        variants: rest,
        pairs: &pairs,
    });
    report.tables = vec![variants, pairs];
    report.tables.retain(|table| !table.rows.is_empty());
    report.charts = vec![charts::bars(found), charts::shares(found)];
    report.add_headline("win_rate", &baseline.name, Unit::Percent, odds.wins);
    for (row, change) in found.changes() {
        let name = &row.contender.name;
        report.add_headline(format!("change:{name}"), name, Unit::Points, change.here);
    }
    report
}

fn variants(found: &Comparison) -> Table {
    let title = format!("The odds for {}", wording::side_name(found, SIDE));
    table_of! {
        "variants", title, for Row { contender, settings, measured, change } in &found.rows;
        Column::text("name", "Variant") => &contender.name,
        Column::text("settings", "Settings").shown(Page) => settings,
        Column::estimate("difference", "Change", Unit::Points) => change.map(|change| change.here),
        Column::estimate("across_layouts", "Across layouts", Unit::Points).shown(Page)
            => change.and_then(|change| change.across_layouts),
        Column::text("call", "Call") => change.map(wording::call),
        Column::estimate("win_rate", "Wins", Unit::Percent) => measured.wins,
        Column::number("variance_saved", "Saved by pairing", Unit::Percent).shown(Csv)
            => change.and_then(|change| change.variance_saved),
    }
    .beside(outcomes(found.rows.iter().map(|row| &row.measured), Csv))
}

fn pairs(found: &Comparison) -> Table {
    table_of! {
        "pairs", "The variants against each other", for &(from, to, change) in &found.pairs;
        Column::text("name", "Variant") => &found.rows[to].contender.name,
        Column::text("against", "Against") => &found.rows[from].contender.name,
        Column::estimate("difference", "Difference", Unit::Points) => change.here,
        Column::estimate("across_layouts", "Across layouts", Unit::Points) => change.across_layouts,
        Column::text("call", "Call") => wording::call(change),
    }
    .shown(Page.only_if(found.pairs.len() <= PAGE_PAIRS))
}
