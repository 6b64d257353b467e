//! The tables and JSON of `value`.

use serde::Serialize;
use serde_json::{Map, Value};

use super::findings::{Valuation, Worth};
use super::wording::{measure, unit};
use super::{charts, wording};
use crate::report::Shown::{Csv, Page, Terminal};
use crate::report::{Brief, Cell, Column, Report, Table, Unit, table_of};
use crate::study::tables::estimate_json;

/// A terminal lists this many pieces of gear.
const TERMINAL_GEAR: usize = 18;

#[derive(Serialize)]
struct Json<'a> {
    troop: &'a str,
    side: usize,
    enemy: Option<&'a str>,
    ranked_by: &'static str,
    #[serde(flatten)]
    win_rate: Map<String, Value>,
    #[serde(flatten)]
    break_even: Map<String, Value>,
    changes: Table,
    curves: &'a Table,
    interactions: &'a Table,
    bargains: &'a Table,
}

pub fn write(findings: &Valuation) -> Report {
    let (scenario, troop) = (&findings.scenario, findings.subject.label());
    let title = format!(
        "{}: what each change to the {troop} is worth",
        scenario.name
    );
    let mut report = Report::new(title, scenario.context());
    report.battles = findings.spent.battles;
    report.verdict = wording::verdict(findings);
    report.notes = wording::notes(findings);
    report.warnings = wording::warnings(findings);
    report.method = wording::method(findings);
    report.charts = charts::ranking(findings);
    if let Some(going_rate) = &findings.going_rate {
        report.charts.push(charts::deals(findings, going_rate));
        report.charts.push(charts::bargains(findings, going_rate));
    }
    report.charts.extend(charts::curves(findings));
    report.charts.extend(charts::interactions(findings));
    add_tables(findings, &mut report);
    add_headlines(findings, &mut report);
    report
}

fn add_headlines(findings: &Valuation, report: &mut Report) {
    report.add_headline(
        "win_rate",
        "win rate",
        Unit::Percent,
        findings.baseline.wins,
    );
    let (mut key, mut words) = ("difference", "win rate");
    if let Ok(enemy) = &findings.enemy {
        (key, words) = ("shift", "break-even");
        report.add_headline("break_even", words, Unit::Decimal(2), enemy.break_even);
    }
    for Worth {
        change, headline, ..
    } in findings.ranked()
    {
        if let Some(worth) = *headline {
            let (id, name) = (
                format!("{key}:{}", change.id),
                format!("{}: {words}", change.label),
            );
            report.add_headline(id, name, unit(findings), worth);
        }
    }
}

fn add_tables(findings: &Valuation, report: &mut Report) {
    let (troop, enemy) = (findings.subject.label(), findings.enemy.as_ref().ok());
    let (curves, offers, pairs) = (curves(findings), offers(findings), interactions(findings));
    report.add_json(Json {
        troop: &troop,
        side: findings.subject.side().number(),
        enemy: enemy.map(|enemy| &*enemy.name),
        ranked_by: enemy.map_or("difference", |_| "shift"),
        win_rate: estimate_json("win_rate", Some(findings.baseline.wins)),
        break_even: estimate_json("break_even", enemy.map(|enemy| enemy.break_even)),
        changes: worths(findings, "", "", findings.ranked()),
        curves: &curves,
        interactions: &pairs,
        bargains: &offers,
    });

    let unit = enemy.map_or(String::new(), |enemy| {
        format!("; worth is in {}", enemy.plural)
    });
    let title = format!("One step of each attribute, for every {troop}{unit}");
    let steps = findings
        .worths
        .iter()
        .filter(|worth| worth.change.is_single() && worth.change.gear().is_none());
    let steps = worths(findings, "attributes", &title, steps);
    let title = format!("Gear and special rules, for every {troop}{unit}");
    let gear = worths(findings, "gear", &title, findings.steps_and_gear().1);
    report.tables = vec![
        steps,
        gear.terminal_rows(TERMINAL_GEAR),
        offers,
        pairs,
        curves,
    ];
    report.tables.retain(|table| !table.rows.is_empty());
}

fn curves(findings: &Valuation) -> Table {
    let rows = || {
        findings
            .worths
            .iter()
            .filter_map(|worth| Some((worth, findings.level(worth)?)))
    };
    table_of! {
        "curves", "Each attribute's curve", for (_, (attribute, level)) in rows();
        Column::text("attribute", "Attribute") => attribute.key,
        Column::count("level", "Level") => Cell::Whole(level),
    }
    .beside(worths(findings, "", "", rows().map(|(worth, _)| worth)))
    .shown(Csv)
}

fn worths<'a>(
    findings: &Valuation,
    file: &'static str,
    title: &str,
    rows: impl IntoIterator<Item = &'a Worth>,
) -> Table {
    let has_enemy = findings.enemy.is_ok();
    let has_layouts = findings
        .worths
        .iter()
        .any(|worth| worth.headline_across_layouts.is_some());
    table_of! {
        file, title, for worth in rows;
        Column::text("name", "Change") => &worth.change.label,
        Column::estimate("shift", "Worth", unit(findings)).shown(Terminal.only_if(has_enemy))
            => worth.shift,
        Column::estimate("difference", "Win rate", Unit::Points) => worth.difference,
        Column::estimate("across_layouts", "Worth across layouts", unit(findings))
            .shown(Page.only_if(has_layouts)) => worth.headline_across_layouts,
        Column::estimate("break_even", "Break-even", Unit::Decimal(1))
            .shown(Page.only_if(has_enemy)) => worth.break_even,
        Column::estimate("win_rate", "Wins", Unit::Percent).shown(Csv)
            => worth.measured.map(|measured| measured.wins),
        Column::estimate("points", "Points", Unit::Signed(1))
            .brief(Brief::Value).shown(Terminal.only_if(findings.has_points())) => worth.points,
        Column::text("remarks", "") => wording::remarks(worth),
        Column::text("within_noise", "Within noise").shown(Csv) => worth.is_within_noise(),
        Column::text("capped", "Capped").shown(Csv) => worth.is_capped(),
        Column::number("draw_rate", "Draws", Unit::Percent).shown(Page)
            => worth.measured.map(|measured| measured.score.draw_rate()),
        Column::count("battles", "Battles").shown(Csv)
            => worth.measured.map(|measured| measured.score.battles()),
    }
}

fn interactions(findings: &Valuation) -> Table {
    table_of! {
        "interactions", "Two steps together", for pair in &findings.interactions;
        Column::text("first", "First") => findings.pair(pair)[0],
        Column::text("second", "Second") => findings.pair(pair)[1],
        Column::estimate("log_odds", "Beyond their sum (log-odds)", Unit::Signed(2))
            => pair.log_odds,
        Column::estimate("across_layouts", "Across layouts", Unit::Signed(2)).shown(Csv)
            => pair.across_layouts,
        Column::text("within_noise", "Within noise") => pair.log_odds.contains(0.0),
    }
    .shown(Page)
}

fn offers(findings: &Valuation) -> Table {
    let offers = findings
        .going_rate
        .iter()
        .flat_map(|going_rate| &going_rate.offers);
    table_of! {
        "bargains", "Worth against printed points", for offer in offers;
        Column::text("name", "Gear") => offer.label(),
        Column::number("printed_points", "Printed points", Unit::Signed(0)) => offer.printed,
        Column::estimate("fair_points", "Worth in points", Unit::Signed(1)) => offer.fair,
        Column::estimate("worth", measure(findings), unit(findings)) => offer.worth,
        Column::text("deal", "Deal") => offer.deal().word(),
    }
    .shown(Page)
}
