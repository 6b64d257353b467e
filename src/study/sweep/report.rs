//! The tables and JSON of `sweep`.

use super::findings::{Row, SweptOdds, fairest};
use super::{SIDE, Setting, charts, wording};
use crate::report::Shown::{Csv, Details, Page};
use crate::report::{Cell, Column, Lead, Report, Table, Unit, table_of};
use crate::study::tables::{across_layouts_column, odds_title, outcomes, wins_column};
use crate::text::{list, say};

/// A page lists up to this many points of a heat map.
const PAGE_POINTS: usize = 60;

pub fn write(found: &SweptOdds) -> Report {
    let name = &found.rows[0].point.scenario.name;
    let settings = list(&Vec::from_iter(
        found.settings.iter().map(|each| &each.name),
    ));
    let title = say!("sweep-title", name, settings);
    let mut report = Report::new(title, wording::context(found));
    report.battles = found.spent.battles;
    report.verdict = wording::verdict(found);
    report.lead = Lead::Chart;
    report.notes = wording::notes(found);
    report.warnings = wording::warnings(found);
    report.method.push(say!("match-method-paired"));
    let points = points(found);
    report.add_rows("points", &points);
    if let [across, down] = &found.settings[..] {
        let shown = Page.only_if(found.rows.len() <= PAGE_POINTS);
        report.tables = vec![fairest_points(found, across, down), points.shown(shown)];
        report.charts.push(charts::heat_map(found, across, down));
    } else {
        report.tables.push(points);
        report.charts.push(charts::curve(found, &found.settings[0]));
    }
    for row in &found.rows {
        let (at, wins) = (&row.point.name, row.measured.wins);
        report.add_headline(format!("win_rate:{at}"), at, Unit::Percent, wins);
    }
    report
}

fn points(found: &SweptOdds) -> Table {
    let title = odds_title(&wording::side_name(found, SIDE));
    let settings = found.settings.iter().zip(["", "_2"]).enumerate();
    let settings = settings.map(|(place, (setting, suffix))| {
        table_of! {
            "sweep", &title, for row in &found.rows;
            Column::text(format!("path{suffix}"), "").shown(Csv) => &setting.path,
            value_column(&format!("value{suffix}"), setting)
                => value_cell(&row.values[place], setting),
        }
    });
    let odds = table_of! {
        "", "", for Row { measured, step, .. } in &found.rows;
        wins_column() => measured.wins,
        across_layouts_column(Unit::Percent) => measured.across_layouts,
        Column::estimate("step", say!("sweep-step"), Unit::Points).shown(Details) => *step,
    };
    let rest = outcomes(found.rows.iter().map(|row| &row.measured), Details);
    let settings = settings.reduce(Table::beside).expect("a checked sweep");
    settings.beside(odds).beside(rest)
}

/// For each line of the heat map, the point that is nearest to a fair fight.
fn fairest_points(found: &SweptOdds, across: &Setting, down: &Setting) -> Table {
    let side = wording::side_name(found, SIDE);
    let title = say!("sweep-fairest", setting = down.name, side);
    let rows = || found.lines().filter_map(fairest);
    table_of! {
        "fairest", title, for Row { values, measured, .. } in rows();
        value_column("value_2", down) => value_cell(&values[1], down),
        value_column("value", across) => value_cell(&values[0], across),
        wins_column() => measured.wins,
    }
    .beside(outcomes(rows().map(|row| &row.measured), Csv))
}

fn value_column(key: &str, setting: &Setting) -> Column {
    match setting.numbers() {
        Some(_) => Column::count(key, &setting.name),
        None => Column::text(key, &setting.name),
    }
}

fn value_cell(value: &str, setting: &Setting) -> Cell {
    let number = setting.numbers().and_then(|_| value.parse().ok());
    number.map_or(value.into(), Cell::Whole)
}
