//! The tables and JSON of `value`.

use serde::Serialize;
use serde_json::{Map, Value};

use super::bargains::Offer;
use super::findings::{Valuation, Worth};
use super::wording::{measure, unit};
use super::{charts, wording};
use crate::report::Shown::{Csv, Details, Page, Terminal};
use crate::report::{Brief, Cell, Column, Report, Table, Unit, table_of};
use crate::study::tables::{across_layouts_column, estimate_json};
use crate::text::say;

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
    let scenario = &findings.scenario;
    let title = say!(
        "value-title",
        name = scenario.name,
        troop = findings.subject.title()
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
        say!("value-win-rate"),
        Unit::Percent,
        findings.baseline.wins,
    );
    let mut key = "difference";
    if let Ok(enemy) = &findings.enemy {
        key = "shift";
        let name = say!("value-break-even");
        report.add_headline("break_even", name, Unit::Decimal(2), enemy.break_even);
    }
    for Worth {
        change, headline, ..
    } in findings.ranked()
    {
        if let Some(worth) = *headline {
            let id = format!("{key}:{}", change.id);
            report.add_headline(id, &change.label, unit(findings), worth);
        }
    }
}

fn add_tables(findings: &Valuation, report: &mut Report) {
    let troop = findings.subject.title();
    let enemy = findings.enemy.as_ref().ok();
    let curves = curves(findings);
    let offers = offers(findings);
    let pairs = interactions(findings);
    report.add_json(Json {
        troop: &findings.subject.label(),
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

    let title = say!("value-steps", troop);
    let steps = findings
        .worths
        .iter()
        .filter(|worth| worth.change.is_single() && worth.change.gear().is_none());
    let steps = worths(findings, "attributes", &title, steps);
    let title = say!("value-gear", troop);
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
        "curves", "", for (_, (attribute, level)) in rows();
        Column::text("attribute", "") => attribute.key,
        Column::count("level", "") => Cell::Whole(level),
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
    let heading = match &findings.enemy {
        Ok(enemy) => say!("value-worth-in", enemy = enemy.title),
        Err(_) => say!("value-worth"),
    };
    table_of! {
        file, title, for worth in rows;
        Column::text("name", say!("heading-change"))
            => Cell::tagged(&worth.change.name, &worth.change.label),
        Column::estimate("shift", heading, unit(findings)).shown(Terminal.only_if(has_enemy))
            => worth.shift,
        Column::estimate("difference", say!("match-wins-change"), Unit::Points) => worth.difference,
        across_layouts_column(unit(findings)).shown(Details.only_if(has_layouts))
            => worth.headline_across_layouts,
        Column::estimate("break_even", say!("value-break-even"), Unit::Decimal(1))
            .shown(Details.only_if(has_enemy)) => worth.break_even,
        Column::estimate("win_rate", "", Unit::Percent).shown(Csv)
            => worth.measured.map(|measured| measured.wins),
        Column::estimate("points", say!("heading-points"), Unit::Signed(1))
            .brief(Brief::Value).shown(Terminal.only_if(findings.has_points())) => worth.points,
        Column::text("remarks", "") => wording::remarks(worth),
        Column::text("within_noise", "").shown(Csv) => worth.is_within_noise(),
        Column::text("capped", "").shown(Csv) => worth.is_capped(),
        Column::number("draw_rate", say!("heading-draws"), Unit::Percent).shown(Details)
            => worth.measured.map(|measured| measured.score.draw_rate()),
        Column::count("battles", "").shown(Csv)
            => worth.measured.map(|measured| measured.score.battles()),
    }
}

fn interactions(findings: &Valuation) -> Table {
    let step = |label: &String| {
        let mut changes = findings.worths.iter().map(|worth| &worth.change);
        let change = changes.find(|change| change.label == *label)?;
        Some(Cell::tagged(&change.name, label))
    };
    table_of! {
        "interactions", say!("value-pairs"), for pair in &findings.interactions;
        Column::text("first", say!("value-first")) => step(findings.pair(pair)[0]),
        Column::text("second", say!("value-second")) => step(findings.pair(pair)[1]),
        Column::estimate("log_odds", say!("value-beyond-sum"), Unit::Signed(2))
            => pair.log_odds,
        Column::estimate("across_layouts", "", Unit::Signed(2)).shown(Csv)
            => pair.across_layouts,
        Column::text("within_noise", say!("value-noise-heading")) => pair.log_odds.contains(0.0),
    }
    .shown(Details)
}

fn offers(findings: &Valuation) -> Table {
    let offers = findings
        .going_rate
        .iter()
        .flat_map(|going_rate| &going_rate.offers);
    let name = |offer: &Offer| {
        let tag = findings.subject.untranslated(|menu| {
            let gear = menu.gear.iter().find(|gear| gear.id() == offer.id);
            gear.map(Offer::label_of).unwrap_or_default()
        });
        Cell::tagged(tag, &offer.label)
    };
    table_of! {
        "bargains", say!("value-offers"), for offer in offers;
        Column::text("name", say!("value-gear-heading")) => name(offer),
        Column::number("printed_points", say!("value-printed"), Unit::Signed(0)) => offer.printed,
        Column::estimate("fair_points", say!("value-fair-points"), Unit::Signed(1)) => offer.fair,
        Column::estimate("worth", measure(findings), unit(findings)) => offer.worth,
        Column::text("deal", say!("heading-verdict")) => wording::deal_cell(offer.deal()),
    }
    .shown(Page)
}
