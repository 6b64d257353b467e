//! The figures of `price`, as tables and JSON.

use serde_json::{Value, json};

use super::Pricing;
use super::fit::SIZES;
use super::list::{Priced, Verdict};
use super::trial::{CLOSE, Test, Trial};
use crate::report::{Brief, Cell, Column, Report, Shown, Table, Unit};
use crate::stats::Estimate;
use crate::study::field::armies::describe;
use crate::study::field::{Entrant, share_won};

const HARMLESS: &str = "harmless";

pub fn add(report: &mut Report, pricing: &Pricing) {
    let unit = pricing.fitted_unit();
    for troop in &pricing.troops {
        report.add_headline(format!("Cost of {}", troop.name), unit, troop.fitted);
    }
    report.tables.push(prices(pricing));
    let troops = pricing.troops.iter().map(troop_json);
    let troops: Vec<_> = troops
        .chain(pricing.harmless.iter().map(harmless_json))
        .collect();
    let anchor = pricing
        .scale
        .anchor
        .map(|(troop, cost)| json!({ "name": pricing.troops[troop].name, "cost": number(cost) }));
    report.battles = pricing.total().battles();
    report.add_json(json!({
        "battles": report.battles,
        "draws": pricing.total().draws,
        "anchor": anchor,
        "troops": troops,
    }));

    let (Some(trial), names) = (&pricing.trial, pricing.names()) else {
        return;
    };
    report.tables.extend(
        [
            tests(trial, &names),
            counters(pricing, trial),
            test_armies(trial, &names),
            trial.round_robin.table("duels", &names),
        ]
        .into_iter()
        .filter(|table| !table.rows.is_empty()),
    );
    let tests: Vec<_> = trial
        .tests
        .iter()
        .map(|test| test_json(test, &names))
        .collect();
    let counter = |(troop, enemy): (usize, usize)| {
        let score = estimate_json(trial.round_robin.duels.score(troop, enemy));
        json!({ "troop": names[troop], "beats": names[enemy], "score": score })
    };
    let counters: Vec<_> = pricing.counters().into_iter().map(counter).collect();
    report.add_json(json!({ "tests": tests, "counters": counters }));
}

fn prices(pricing: &Pricing) -> Table {
    let any_listed = pricing.troops.iter().any(|troop| troop.listed.is_some());
    let shown_if = |useful| if useful { Shown::Terminal } else { Shown::Csv };
    let costs = pricing
        .troops
        .iter()
        .flat_map(|troop| [Some(troop.cost), troop.listed]);
    let unit = Unit::Decimal(costs.flatten().map(decimals).max().unwrap_or(0));
    let columns = [
        Column::text("troop", "Troop"),
        Column::text("printed", "Printed").shown(Shown::Csv),
        Column::number("cost", "Cost", unit),
        Column::estimate("fitted_cost", "Fitted", pricing.fitted_unit()),
        Column::number("listed_cost", "Listed", unit).shown(shown_if(any_listed)),
        Column::text("verdict", "Verdict")
            .shown(shown_if(any_listed || !pricing.harmless.is_empty())),
    ];
    let mut table = Table::new("prices", "", columns);
    table.terminal_rows = usize::MAX;
    for troop in pricing.dearest_first() {
        table.push([
            (&troop.name).into(),
            troop.printed.into(),
            troop.cost.into(),
            troop.fitted.into(),
            troop.listed.into(),
            troop.verdict().map(Verdict::name).into(),
        ]);
    }
    for troop in &pricing.harmless {
        let (name, printed, listed) = (
            (&troop.name).into(),
            troop.printed.into(),
            troop.listed.into(),
        );
        table.push([
            name,
            printed,
            Cell::Empty,
            Cell::Empty,
            listed,
            HARMLESS.into(),
        ]);
    }
    table
}

/// How many decimals it takes to write `cost`, up to six.
fn decimals(cost: f64) -> u8 {
    let text = cost.to_string();
    text.split_once('.')
        .map_or(0, |(_, digits)| digits.len().min(6) as u8)
}

fn tests(trial: &Trial, names: &[&str]) -> Table {
    let columns = [
        Column::text("armies", "Armies"),
        Column::number("points", "Points", Unit::fitting(trial.points * SIZES[0])),
        Column::text("prices", "Prices"),
        Column::count("matchups", "Match-ups"),
        Column::estimate("distance", "Off 50% by", Unit::Percent),
        Column::estimate("within_40_60", "Within 40-60%", Unit::Percent).brief(Brief::Value),
        Column::number("worst_score", "Worst", Unit::Percent),
        Column::text("worst_army", "Its army").shown(Shown::Page),
        Column::text("worst_enemy", "Its enemy").shown(Shown::Page),
    ];
    let mut table = Table::new("tests", "The prices on trial, at equal points", columns);
    for test in &trial.tests {
        let [army, enemy] = test
            .worst
            .armies
            .0
            .each_ref()
            .map(|army| describe(army, names));
        table.push([
            test.setting.armies.name().into(),
            test.setting.points.into(),
            test.setting.prices.name().into(),
            test.fought.len().into(),
            test.distance().into(),
            test.within(CLOSE).into(),
            share_won(test.worst.score).value.into(),
            army.into(),
            enemy.into(),
        ]);
    }
    table
}

fn test_armies(trial: &Trial, names: &[&str]) -> Table {
    let columns = [
        Column::text("armies", "Armies"),
        Column::number("points", "Points", Unit::fitting(trial.points * SIZES[0])),
        Column::text("prices", "Prices"),
        Column::text("army", "Army"),
        Column::text("enemy", "Enemy"),
        Column::count("battles", "Battles"),
        Column::count("draws", "Draws"),
        Column::estimate("score", "Score", Unit::Percent),
    ];
    let mut table = Table::new("test-armies", "Every army on trial", columns).shown(Shown::Csv);
    for Test {
        setting, fought, ..
    } in &trial.tests
    {
        for one in fought {
            let [army, enemy] = one.armies.0.each_ref().map(|army| describe(army, names));
            table.push([
                setting.armies.name().into(),
                setting.points.into(),
                setting.prices.name().into(),
                army.into(),
                enemy.into(),
                one.score.battles().into(),
                one.score.draws.into(),
                share_won(one.score).into(),
            ]);
        }
    }
    table
}

fn counters(pricing: &Pricing, trial: &Trial) -> Table {
    let columns = [
        Column::text("army", "Army"),
        Column::text("enemy", "Beats"),
        Column::estimate("score", "Score", Unit::Percent),
    ];
    let mut table = Table::new("counters", "Counters that no price can fix", columns);
    table.terminal_rows = 5;
    let names = pricing.names();
    for (troop, enemy) in pricing.counters() {
        let armies = trial.round_robin.armies(troop, enemy).0;
        let [army, beaten] = armies.map(|army| describe(&army, &names));
        let score = trial.round_robin.duels.score(troop, enemy);
        table.push([army.into(), beaten.into(), score.into()]);
    }
    table
}

fn troop_json(troop: &Priced) -> Value {
    let rounded = troop.rounded();
    json!({
        "name": troop.name,
        "cost": number(rounded.value),
        "ci_low": number(rounded.low),
        "ci_high": number(rounded.high),
        "fitted": estimate_json(troop.fitted),
        "listed_cost": troop.listed.map(number),
        "verdict": troop.verdict().map(Verdict::name),
        "printed": troop.printed,
        "harmless": false,
    })
}

fn harmless_json(troop: &Entrant) -> Value {
    json!({
        "name": troop.name,
        "cost": null,
        "ci_low": null,
        "ci_high": null,
        "fitted": null,
        "listed_cost": troop.listed.map(number),
        "verdict": HARMLESS,
        "printed": troop.printed,
        "harmless": true,
    })
}

fn test_json(test: &Test, names: &[&str]) -> Value {
    let [army, enemy] = test
        .worst
        .armies
        .0
        .each_ref()
        .map(|army| describe(army, names));
    json!({
        "armies": test.setting.armies.name(),
        "points": number(test.setting.points),
        "prices": test.setting.prices.name(),
        "matchups": test.fought.len(),
        "distance": estimate_json(test.distance()),
        "within_40_60": estimate_json(test.within(CLOSE)),
        "worst": { "army": army, "enemy": enemy, "score": estimate_json(share_won(test.worst.score)) },
    })
}

fn estimate_json(estimate: Estimate) -> Value {
    json!({ "value": estimate.value, "ci_low": estimate.low, "ci_high": estimate.high })
}

/// `20` and not `20.0`, so that whole costs can be read as integers.
fn number(cost: f64) -> Value {
    if cost.fract() == 0.0 {
        json!(cost as u64)
    } else {
        json!(cost)
    }
}
