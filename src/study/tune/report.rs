//! The tables and JSON of `tune`.

use serde::Serialize;
use serde_json::Value;

use super::findings::{Row, Shortlist};
use super::{charts, wording};
use crate::report::Shown::{Csv, Page};
use crate::report::{Column, Report, Snippet, Table, Unit, table_of};
use crate::study::tables::{baseline_and_rest, outcomes};
use crate::study::wording::{PAIRED_METHOD, goal_in_words};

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
    let (scenario, troop) = (&question.unchanged.scenario, question.subject.label());
    let goal = goal_in_words(question.goal, &wording::side_name(found));
    let title = format!("{}: tuning the {troop} for {goal}", scenario.name);
    let mut report = Report::new(title, scenario.context());
    report.battles = found.spent.battles;
    report.verdict = wording::verdict(found);
    report.notes = wording::notes(found);
    report.warnings = wording::warnings(found);
    let method = [
        wording::METHOD,
        &question.subject.menu.caveat,
        PAIRED_METHOD,
    ];
    report.method = method.map(str::to_owned).into();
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
        troop: troop.to_string(),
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
        title: format!("{}: {}", wording::name(found, row), paste.how),
        text: paste.text.clone(),
    })
}

fn plans(found: &Shortlist) -> Table {
    table_of! {
        "shortlist", format!("The odds for {}", wording::side_name(found)), for row in &found.rows;
        Column::text("name", "Change") => wording::name(found, row),
        Column::count("edits", "Edits") => row.plan.size(),
        Column::text("call", "Call") => wording::call(found, row),
        Column::text("on_target", "On target").shown(Csv) => found.is_on_target(row),
        Column::estimate("win_rate", "Wins", Unit::Percent) => row.measured.wins,
        Column::estimate("across_layouts", "Across layouts", Unit::Percent).shown(Page)
            => row.measured.across_layouts,
        Column::estimate("difference", "Difference", Unit::Points).shown(Csv) => row.difference,
        Column::text("toml", "TOML").shown(Csv) => row.paste.as_ref().map(|paste| &paste.text),
    }
    .beside(outcomes(found.rows.iter().map(|row| &row.measured), Csv))
}
