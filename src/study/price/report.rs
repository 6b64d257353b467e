//! The tables of `price`.

use super::check::{Check, Scored};
use super::plan::{SIZES, USUAL};
use super::priced::{Priced, Verdict};
use super::trial::{CLOSE, Test, Trial, score};
use super::{Pricing, charts, copy, json, wording};
use crate::input::Roster;
use crate::report::format::amount;
use crate::report::{Brief, Column, Report, Shown, Table, Unit, table_of};
use crate::study::field::Entrant;
use crate::study::field::armies::{describe, describe_both};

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
    for troop in pricing.troops.iter().filter(|troop| !troop.is_held) {
        report.add_headline(
            format!("cost:{}", troop.name),
            format!("Cost of {}", troop.name),
            unit,
            troop.fitted,
        );
    }
    report.battles = pricing.total().battles();
    report.add_json(json::write(pricing));
    report.tables.push(prices(pricing));
    if pricing.each_option().next().is_some() {
        add_options(report, pricing);
    }
    if let Some(check) = &pricing.check {
        let factions = factions(pricing, check);
        let limits = limits(pricing, check);
        let lists = strongest_lists(pricing, check);
        report
            .json
            .insert("factions".to_owned(), factions.to_json());
        report.json.insert("limits".to_owned(), limits.to_json());
        report
            .json
            .insert("strongest_lists".to_owned(), lists.to_json());
        report.tables.extend([factions, limits, lists]);
    }
    let swings = swings(pricing);
    report.json.insert("depends".to_owned(), swings.to_json());
    report.tables.push(swings);
    if let Some(trial) = &pricing.trial {
        report.tables.extend([
            tests(trial, &pricing.entrants),
            counters(pricing, trial),
            test_armies(trial, &pricing.entrants),
            trial.round_robin.table("duels", &pricing.names_on_trial()),
        ]);
    }
    report.tables.retain(|table| !table.rows.is_empty());
}

fn prices(pricing: &Pricing) -> Table {
    let troops = pricing.dearest_first();
    let any_listed = troops.iter().any(|troop| troop.listed.is_some());
    let any_unplayed = troops.iter().any(|troop| !troop.unplayed.is_empty());
    let any_verdict = any_listed || !pricing.harmless.is_empty();
    let costs = troops
        .iter()
        .flat_map(|troop| [Some(troop.cost), troop.listed]);
    let unit = Unit::exact(costs.flatten());
    let priced = troops
        .into_iter()
        .map(|troop| (&troop.name, troop.printed, troop.listed, Some(troop)));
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
        Column::text("priced_without", "Priced without").shown(Shown::Terminal.only_if(any_unplayed))
            => priced.map(|troop| troop.unplayed.join(", ")),
    }
    .terminal_rows(usize::MAX)
}

/// A line for each troop, and a row of the CSV file for each of its options.
fn add_options(report: &mut Report, pricing: &Pricing) {
    let troops = pricing.as_written().into_iter();
    let by_troop = table_of! {
        "options-by-troop", "What its options add to a figure's cost", for (troop, options) in troops.filter(|(_, options)| !options.is_empty());
        Column::text("troop", "Troop") => &troop.name,
        Column::text("options", "Options") => wording::options(&options),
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
        Column::text("priced_without", "Priced without").shown(Shown::Csv) => option.unplayed.join(", "),
        Column::text("near_nothing", "Cannot be told from nothing") => option.is_near_nothing(),
    };
    for (troop, option) in pricing.each_option() {
        let id = format!("cost:{}:{}", troop.name, option.name);
        let name = format!("Cost of {} for {}", option.name, troop.name);
        report.add_headline(id, name, pricing.fitted_unit(), option.fitted);
    }
    report.json.insert("options".to_owned(), options.to_json());
    report.tables.extend([
        by_troop.terminal_rows(usize::MAX),
        options.shown(Shown::Page),
    ]);
}

fn factions(pricing: &Pricing, check: &Check) -> Table {
    let score = |lists: &[Scored], list: &Scored| {
        let own = lists.iter().find(|own| own.faction == list.faction);
        own.map(|own| own.score)
    };
    let at_size = |key: &str, size: usize| {
        let heading = format!("{} points", amount(check.sizes[size].points));
        Column::estimate(key, heading, Unit::Percent)
    };
    let skilled = Shown::Terminal.only_if(!check.skilled.is_empty());
    table_of! {
        "factions", "Each faction's best list against the others'", for list in &check.usual().factions;
        Column::text("faction", "Faction") => pricing.faction(list),
        at_size("score", USUAL) => list.score,
        at_size("half_size", 0).brief(Brief::Value) => score(&check.sizes[0].factions, list),
        at_size("twice_size", 2).brief(Brief::Value) => score(&check.sizes[2].factions, list),
        Column::estimate("skilled", "Skilled players", Unit::Percent).shown(skilled)
            => score(&check.skilled, list),
        Column::text("force", "Force").shown(Shown::Page) => describe(&list.army, &pricing.entrants),
    }
}

/// A row for each limit that is proposed.
fn limits(pricing: &Pricing, check: &Check) -> Table {
    let remedies = check.remedies.iter();
    let rows = remedies.flat_map(|remedy| remedy.limits.iter().map(move |limit| (remedy, limit)));
    table_of! {
        "limits", "Limits that do what no cost can", for (remedy, limit) in rows;
        Column::number("points", "Points", Unit::fitting(check.sizes[0].points)) => remedy.points,
        Column::text("troop", "Troop") => &pricing.troops[limit.troop].name,
        Column::text("option", "Option")
            => limit.option.map(|option| &pricing.options[limit.troop][option].name),
        Column::count("max", "Max") => limit.most,
        Column::text("against", "Against") => if remedy.is_against_random { "random" } else { "best" },
        Column::estimate("score", "With the limits", Unit::Percent) => remedy.after.score,
        Column::estimate("without", "Without them", Unit::Percent) => remedy.before,
        Column::text("force", "The best list left") => describe(&remedy.after.army, &pricing.entrants),
    }
    .shown(Shown::Page)
}

fn strongest_lists(pricing: &Pricing, check: &Check) -> Table {
    let sizes = check.sizes.iter();
    let rows = sizes.filter_map(|size| Some((size.points, size.strongest.as_ref()?)));
    table_of! {
        "strongest-lists", "The strongest lists found, against random armies", for (points, list) in rows;
        Column::number("points", "Points", Unit::fitting(check.sizes[0].points)) => points,
        Column::estimate("score", "Score", Unit::Percent) => list.score,
        Column::text("force", "Force") => describe(&list.army, &pricing.entrants),
    }
    .shown(Shown::Page)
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
        Column::text("armies", "Armies") => test.terms.armies.name(),
        Column::number("points", "Points", Unit::fitting(trial.points * SIZES[0]))
            => test.terms.points,
        Column::text("prices", "Prices") => test.terms.prices.name(),
        Column::count("matchups", "Match-ups") => test.fought.len(),
        Column::estimate("distance", "Off 50% by", Unit::Percent) => test.distance(),
        Column::estimate("within_40_60", "Within 40-60%", Unit::Percent).brief(Brief::Value)
            => test.within(CLOSE),
        Column::number("worst_score", "Worst", Unit::Percent) => test.worst_score().value,
        Column::text("worst_army", "Its army").shown(Shown::Page) => army,
        Column::text("worst_enemy", "Its enemy").shown(Shown::Page) => enemy,
    }
    .shown(Shown::Page)
}

fn test_armies(trial: &Trial, troops: &[Entrant]) -> Table {
    let rows = trial.tests.iter().flat_map(|Test { terms, fought, .. }| {
        fought
            .iter()
            .map(move |one| (terms, one, describe_both(&one.armies, troops)))
    });
    table_of! {
        "test-armies", "Every army on trial", for (terms, one, [army, enemy]) in rows;
        Column::text("armies", "Armies") => terms.armies.name(),
        Column::number("points", "Points", Unit::fitting(trial.points * SIZES[0]))
            => terms.points,
        Column::text("prices", "Prices") => terms.prices.name(),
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
    .shown(Shown::Page)
}

/// A harmless troop has no price.
pub fn verdict(priced: Option<&Priced>) -> Option<&'static str> {
    priced.map_or(Some("harmless"), |troop| troop.verdict().map(Verdict::name))
}
