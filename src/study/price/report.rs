//! The tables and JSON of `price`.

use serde_json::{Value, json};

use super::list::{Priced, Verdict};
use super::plan::SIZES;
use super::trial::{CLOSE, Test, Trial, score};
use super::{Pricing, charts, copy, wording};
use crate::input::{Roster, tidy_sum};
use crate::report::{Brief, Column, Report, Shown, Table, Unit, table_of};
use crate::stats::Estimate;
use crate::study::field::Entrant;
use crate::study::field::armies::{describe, describe_both};
use crate::study::profiles::in_words;

pub fn write(pricing: &Pricing, roster: Option<&Roster>) -> Report {
    let mut report = Report::new("What each troop should cost", &pricing.context);
    report.verdict = wording::verdict(pricing);
    report.notes = wording::notes(pricing);
    report.warnings = wording::warnings(pricing);
    report.method = wording::method(pricing);
    report.charts = charts::all(pricing);
    add_tables(&mut report, pricing);
    if pricing.trial.is_some() {
        copy::add(&mut report, pricing, roster);
    }
    report
}

fn add_tables(report: &mut Report, pricing: &Pricing) {
    let unit = pricing.fitted_unit();
    for troop in &pricing.troops {
        report.add_headline(
            format!("cost:{}", troop.name),
            format!("Cost of {}", troop.name),
            unit,
            troop.fitted,
        );
    }
    report.tables.push(prices(pricing));
    let priced = pricing
        .troops
        .iter()
        .map(|each| troop_json(&each.name, each.printed, each.listed, Some(each)));
    let harmless = pricing
        .harmless
        .iter()
        .map(|each| troop_json(&each.name, each.printed, each.listed, None));
    let troops: Value = priced.chain(harmless).collect();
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
    if pricing.each_option().next().is_some() {
        add_options(report, pricing);
    }
    let swings = swings(pricing);
    let strongest = pricing.fit.exploit.as_ref().map(|exploit| {
        json!({
            "force": describe(&exploit.army, &pricing.entrants),
            "points": number(tidy_sum(exploit.army.points(&pricing.costs))),
            "score": estimate_json(exploit.score),
            "before_refits": estimate_json(exploit.first_score),
            "refits": exploit.refits,
        })
    });
    report.add_json(json!({ "depends": swings.to_json(), "strongest_list": strongest }));
    report.tables.push(swings);

    let (Some(trial), names) = (&pricing.trial, pricing.names()) else {
        return;
    };
    report.tables.extend([
        tests(trial, &pricing.entrants),
        counters(pricing, trial),
        test_armies(trial, &pricing.entrants),
        trial.round_robin.table("duels", &names),
    ]);
    report.tables.retain(|table| !table.rows.is_empty());
    let tests = Value::from_iter(
        trial
            .tests
            .iter()
            .map(|test| test_json(test, &pricing.entrants)),
    );
    let counter = |(troop, enemy): (usize, usize)| {
        let score = estimate_json(trial.round_robin.duels.score(troop, enemy));
        json!({ "troop": names[troop], "beats": names[enemy], "score": score })
    };
    let counters: Vec<_> = pricing.counters().into_iter().map(counter).collect();
    report.add_json(json!({ "tests": tests, "counters": counters }));
}

fn prices(pricing: &Pricing) -> Table {
    let any_listed = pricing.troops.iter().any(|troop| troop.listed.is_some());
    let any_verdict = any_listed || !pricing.harmless.is_empty();
    let costs = pricing
        .troops
        .iter()
        .flat_map(|troop| [Some(troop.cost), troop.listed]);
    let unit = Unit::exact(costs.flatten());
    let priced = pricing.dearest_first().into_iter();
    let priced = priced.map(|troop| (&troop.name, troop.printed, troop.listed, Some(troop)));
    let harmless = pricing.harmless.iter();
    let rows = priced.chain(harmless.map(|troop| (&troop.name, troop.printed, troop.listed, None)));
    table_of! {
        "prices", "", for (name, printed, listed, priced) in rows;
        Column::text("troop", "Troop") => name,
        Column::text("printed", "Printed").shown(Shown::Csv) => printed,
        Column::number("cost", "Cost", unit) => priced.map(|troop| troop.cost),
        Column::estimate("fitted_cost", "Fitted", pricing.fitted_unit())
            => priced.map(|troop| troop.fitted),
        Column::number("listed_cost", "Listed", unit).shown(Shown::Terminal.only_if(any_listed))
            => listed,
        Column::text("verdict", "Verdict").shown(Shown::Terminal.only_if(any_verdict))
            => verdict(priced),
    }
    .terminal_rows(usize::MAX)
}

/// A line for each troop, and a row of the CSV file for each of its options.
fn add_options(report: &mut Report, pricing: &Pricing) {
    let troops = pricing.troops.iter().zip(&pricing.options);
    let by_troop = table_of! {
        "options-by-troop", "What its options add to a figure's cost", for (troop, options) in troops.filter(|(_, options)| !options.is_empty());
        Column::text("troop", "Troop") => &troop.name,
        Column::text("options", "Options") => in_words(options.iter().map(|option| (&*option.name, Some(option.cost)))),
    };
    let unit = Unit::exact(
        pricing
            .each_option()
            .flat_map(|(_, option)| [Some(option.cost), option.listed])
            .flatten(),
    );
    let options = table_of! {
        "options", "Each option", for (troop, option) in pricing.each_option();
        Column::text("troop", "Troop") => &troop.name,
        Column::text("option", "Option") => &option.name,
        Column::number("cost", "Cost", unit) => option.cost,
        Column::estimate("fitted_cost", "Fitted", pricing.fitted_unit()) => option.fitted,
        Column::number("listed_cost", "Listed", unit) => option.listed,
        Column::text("verdict", "Verdict") => verdict(Some(option)),
    };
    for (troop, option) in pricing.each_option() {
        let (id, name) = (
            format!("cost:{}:{}", troop.name, option.name),
            format!("Cost of {} for {}", option.name, troop.name),
        );
        report.add_headline(id, name, pricing.fitted_unit(), option.fitted);
    }
    report.add_json(json!({ "options": options.to_json() }));
    report.tables.extend([
        by_troop.terminal_rows(usize::MAX),
        options.shown(Shown::Page),
    ]);
}

fn swings(pricing: &Pricing) -> Table {
    let rows = (pricing.troops.iter().zip(&pricing.fit.swings))
        .filter_map(|(troop, swings)| Some((troop, (*swings)?)));
    let unit = pricing.fitted_unit();
    table_of! {
        "depends", "What each cost depends on", for (troop, [low, high]) in rows;
        Column::text("troop", "Troop") => &troop.name,
        Column::number("fitted_cost", "Fitted", unit) => troop.fitted.value,
        Column::number("lowest", "Lowest", unit) => low.cost,
        Column::text("lowest_when", "When") => wording::part(pricing, low.part),
        Column::number("highest", "Highest", unit) => high.cost,
        Column::text("highest_when", "When") => wording::part(pricing, high.part),
    }
    .shown(Shown::Page)
}

fn tests(trial: &Trial, troops: &[Entrant]) -> Table {
    let rows = trial
        .tests
        .iter()
        .map(|test| (test, describe_both(&test.worst.armies, troops)));
    table_of! {
        "tests", "The prices on trial, at equal points", for (test, [army, enemy]) in rows;
        Column::text("armies", "Armies") => test.setting.armies.name(),
        Column::number("points", "Points", Unit::fitting(trial.points * SIZES[0]))
            => test.setting.points,
        Column::text("prices", "Prices") => test.setting.prices.name(),
        Column::count("matchups", "Match-ups") => test.fought.len(),
        Column::estimate("distance", "Off 50% by", Unit::Percent) => test.distance(),
        Column::estimate("within_40_60", "Within 40-60%", Unit::Percent).brief(Brief::Value)
            => test.within(CLOSE),
        Column::number("worst_score", "Worst", Unit::Percent) => test.worst_score().value,
        Column::text("worst_army", "Its army").shown(Shown::Page) => army,
        Column::text("worst_enemy", "Its enemy").shown(Shown::Page) => enemy,
    }
}

fn test_armies(trial: &Trial, troops: &[Entrant]) -> Table {
    let rows = trial.tests.iter().flat_map(
        |Test {
             setting, fought, ..
         }| {
            fought
                .iter()
                .map(move |one| (setting, one, describe_both(&one.armies, troops)))
        },
    );
    table_of! {
        "test-armies", "Every army on trial", for (setting, one, [army, enemy]) in rows;
        Column::text("armies", "Armies") => setting.armies.name(),
        Column::number("points", "Points", Unit::fitting(trial.points * SIZES[0]))
            => setting.points,
        Column::text("prices", "Prices") => setting.prices.name(),
        Column::text("army", "Army") => army,
        Column::text("enemy", "Enemy") => enemy,
        Column::count("battles", "Battles") => one.score.battles(),
        Column::count("draws", "Draws") => one.score.draws,
        Column::estimate("score", "Score", Unit::Percent) => score(one),
    }
    .shown(Shown::Csv)
}

fn counters(pricing: &Pricing, trial: &Trial) -> Table {
    let round_robin = &trial.round_robin;
    let rows = pricing.counters().into_iter().map(|(troop, enemy)| {
        let armies = describe_both(&round_robin.armies(troop, enemy), &pricing.entrants);
        (armies, round_robin.duels.score(troop, enemy))
    });
    table_of! {
        "counters", "Counters that no price can fix", for ([army, enemy], score) in rows;
        Column::text("army", "Army") => army,
        Column::text("enemy", "Beats") => enemy,
        Column::estimate("score", "Score", Unit::Percent) => score,
    }
    .terminal_rows(5)
}

/// A harmless troop has no price.
fn troop_json(name: &str, printed: bool, listed: Option<f64>, priced: Option<&Priced>) -> Value {
    let rounded = priced.map(Priced::rounded);
    json!({
        "name": name,
        "cost": rounded.map(|cost| number(cost.value)),
        "ci_low": rounded.map(|cost| number(cost.low)),
        "ci_high": rounded.map(|cost| number(cost.high)),
        "fitted": priced.map(|troop| estimate_json(troop.fitted)),
        "listed_cost": listed.map(number),
        "verdict": verdict(priced),
        "printed": printed,
        "harmless": priced.is_none(),
    })
}

fn verdict(priced: Option<&Priced>) -> Option<&'static str> {
    priced.map_or(Some("harmless"), |troop| troop.verdict().map(Verdict::name))
}

fn test_json(test: &Test, troops: &[Entrant]) -> Value {
    let [army, enemy] = describe_both(&test.worst.armies, troops);
    json!({
        "armies": test.setting.armies.name(),
        "points": number(test.setting.points),
        "prices": test.setting.prices.name(),
        "matchups": test.fought.len(),
        "distance": estimate_json(test.distance()),
        "within_40_60": estimate_json(test.within(CLOSE)),
        "worst": { "army": army, "enemy": enemy, "score": estimate_json(test.worst_score()) },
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
