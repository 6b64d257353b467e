//! The tables and JSON of `tune`.

use serde::Serialize;
use serde_json::Value;

use super::findings::{Row, Shortlist};
use super::{charts, wording};
use crate::report::Shown::{Csv, Details};
use crate::report::{Cell, Column, Report, Snippet, Table, Unit, table_of};
use crate::study::tables::{
    across_layouts_column, baseline_and_rest, odds_title, outcomes, wins_column,
};
use crate::text::say;

/// How many plans get their TOML in the terminal and on the page. The CSV has them all.
const SNIPPETS: usize = 2;

/// The keys of `--json`.
#[derive(Serialize)]
struct Summary {
    troop: String,
    side: usize,
    target: Option<f64>,
    tolerance: f64,
    reachable: bool,
    screened: usize,
    baseline: Value,
    shortlist: Value,
}

pub fn write(found: &Shortlist) -> Report {
    let Shortlist { question, rows, .. } = found;
    let scenario = &question.unchanged.scenario;
    let troop = question.subject.title();
    let title = say!(
        "tune-title",
        name = scenario.name,
        troop,
        goal = wording::goal(found)
    );
    let mut report = Report::new(title, scenario.context());
    report.battles = found.spent.battles;
    report.verdict = wording::verdict(found);
    report.notes = wording::notes(found);
    report.warnings = wording::warnings(found);
    report.method = wording::method(found);
    report.tables.push(plans(found));
    report.charts.push(charts::bars(found));
    if !found.is_on_target(&rows[0]) {
        let snippets = rows.iter().filter_map(|row| snippet(found, row));
        report.snippets = snippets.take(SNIPPETS).collect();
    }
    for row in rows {
        let id = format!("win_rate:{}", row.plan.id(&question.subject.menu));
        let name = wording::name(found, row);
        report.add_headline(id, name, Unit::Percent, row.measured.wins);
    }
    let (baseline, shortlist) = baseline_and_rest(&report.tables[0]);
    report.add_json(Summary {
        troop: question.subject.label(),
        side: question.goal.side.number(),
        target: question.goal.target(),
        tolerance: question.tolerance,
        reachable: rows.iter().any(|row| found.is_on_target(row)),
        screened: found.screened,
        baseline,
        shortlist,
    });
    report
}

fn snippet(found: &Shortlist, row: &Row) -> Option<Snippet> {
    let paste = row.paste.as_ref().filter(|_| found.is_on_target(row))?;
    Some(Snippet {
        title: paste.title.clone(),
        text: paste.text.clone(),
    })
}

fn plans(found: &Shortlist) -> Table {
    let name = |row: &Row| {
        let tag = found
            .question
            .subject
            .untranslated(|menu| row.plan.name(menu));
        Cell::tagged(tag, wording::name(found, row))
    };
    table_of! {
        "shortlist", odds_title(&wording::side_name(found)), for row in &found.rows;
        Column::text("name", say!("heading-change")) => name(row),
        Column::count("edits", say!("tune-edits")).shown(Details) => row.plan.size(),
        Column::text("call", say!("heading-verdict")) => wording::call(found, row),
        Column::text("on_target", "").shown(Csv) => found.is_on_target(row),
        wins_column() => row.measured.wins,
        across_layouts_column(Unit::Percent) => row.measured.across_layouts,
        Column::estimate("difference", "", Unit::Points).shown(Csv) => row.difference,
        Column::text("toml", "").shown(Csv) => row.paste.as_ref().map(|paste| &paste.text),
    }
    .beside(outcomes(found.rows.iter().map(|row| &row.measured), Csv))
}
