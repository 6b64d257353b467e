//! The tables of `price`.

use super::check::{Check, Scored};
use super::plan::{SIZES, USUAL};
use super::priced::{Priced, Verdict};
use super::swings::Part;
use super::trial::{CLOSE, Terms, Test, Trial, score};
use super::{Pricing, charts, copy, json, verdict, wording};
use crate::input::Roster;
use crate::report::format::amount;
use crate::report::{Brief, Cell, Column, Report, Shown, Table, Unit, table_of};
use crate::side::PerSide;
use crate::stats::balance::Army;
use crate::study::field::Entrant;
use crate::study::field::armies::force_cell;
use crate::text::say;

pub fn write(pricing: &Pricing, roster: Option<&Roster>) -> Report {
    let mut report = Report::new(say!("price-title"), &pricing.context);
    report.warnings = wording::warnings(pricing);
    let is_tested = pricing.trial.is_some();
    let copy = is_tested
        .then(|| copy::add(&mut report, pricing, roster))
        .flatten();
    report.verdict = verdict::write(pricing, copy.as_deref());
    report.notes = wording::notes(pricing, copy.is_some());
    report.method = wording::method(pricing);
    report.charts = charts::all(pricing);
    add_tables(&mut report, pricing);
    report
}

fn add_tables(report: &mut Report, pricing: &Pricing) {
    let unit = pricing.fitted_unit();
    for troop in pricing.troops.iter().filter(|troop| !troop.is_held) {
        report.add_headline(
            format!("cost:{}", troop.name),
            say!("price-headline", name = troop.title),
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
        .map(|troop| (troop.cell(), troop.printed, troop.listed, Some(troop)));
    let harmless = pricing.harmless.iter();
    let rows =
        priced.chain(harmless.map(|troop| (troop.cell(), troop.printed, troop.listed, None)));
    table_of! {
        "prices", "", for (name, printed, listed, priced) in rows;
        Column::text("troop", say!("heading-troop")) => name,
        Column::text("printed", say!("price-printed")).shown(Shown::Csv) => printed,
        Column::number("cost", say!("price-cost"), unit) => priced.map(|troop| troop.cost),
        Column::estimate("fitted_cost", say!("price-fitted"), pricing.fitted_unit()).shown(Shown::Details)
            => priced.map(|troop| troop.fitted),
        Column::number("listed_cost", say!("price-listed"), unit).shown(Shown::Terminal.only_if(any_listed))
            => listed,
        Column::text("verdict", say!("price-listed-is")).shown(Shown::Terminal.only_if(any_verdict))
            => verdict_cell(priced),
        Column::text("priced_without", say!("price-priced-without")).shown(Shown::Terminal.only_if(any_unplayed)).tucked()
            => priced.map(|troop| troop.unplayed.join(", ")),
    }
    .terminal_rows(usize::MAX)
}

/// A line for each troop, and a row of the CSV file for each of its options.
fn add_options(report: &mut Report, pricing: &Pricing) {
    let troops = pricing.as_written().into_iter();
    let by_troop = table_of! {
        "options-by-troop", say!("price-options-title"), for (troop, options) in troops.filter(|(_, options)| !options.is_empty());
        Column::text("troop", say!("heading-troop")) => troop.cell(),
        Column::text("options", say!("heading-options")) => wording::options(&options),
    };
    let unit = Unit::exact(
        pricing
            .each_option()
            .flat_map(|(_, option)| [Some(option.cost), option.listed])
            .flatten(),
    );
    let options = table_of! {
        "options", say!("price-each-option"), for (troop, option) in pricing.each_option();
        Column::text("troop", say!("heading-troop")) => troop.cell(),
        Column::text("option", say!("price-option")) => option.cell(),
        Column::number("cost", say!("price-cost"), unit) => option.cost,
        Column::estimate("fitted_cost", say!("price-fitted"), pricing.fitted_unit()) => option.fitted,
        Column::number("listed_cost", say!("price-listed"), unit) => option.listed,
        Column::text("verdict", say!("price-listed-is")) => verdict_cell(Some(option)),
        Column::text("priced_without", say!("price-priced-without")).shown(Shown::Csv) => option.unplayed.join(", "),
        Column::text("near_nothing", say!("price-may-be-nothing")) => option.is_near_nothing(),
    };
    for (troop, option) in pricing.each_option() {
        let id = format!("cost:{}:{}", troop.name, option.name);
        let name = say!(
            "price-option-of",
            option = option.title,
            troop = troop.title
        );
        let name = say!("price-headline", name);
        report.add_headline(id, name, pricing.fitted_unit(), option.fitted);
    }
    report.json.insert("options".to_owned(), options.to_json());
    report.tables.extend([
        by_troop.terminal_rows(usize::MAX),
        options.shown(Shown::Details),
    ]);
}

fn factions(pricing: &Pricing, check: &Check) -> Table {
    let score = |lists: &[Scored], list: &Scored| {
        let own = lists.iter().find(|own| own.faction == list.faction);
        own.map(|own| own.score)
    };
    let at_size = |key: &str, size: usize| {
        let heading = say!("price-at-points", points = amount(check.sizes[size].points));
        Column::estimate(key, heading, Unit::Percent)
    };
    let skilled = Shown::Terminal.only_if(!check.skilled.is_empty());
    table_of! {
        "factions", say!("price-factions-title"), for list in &check.usual().factions;
        Column::text("faction", say!("field-faction")) => Cell::tagged(pricing.faction(list), pricing.faction_title(list)),
        at_size("score", USUAL).brief(Brief::Value) => list.score,
        at_size("half_size", 0).brief(Brief::Value) => score(&check.sizes[0].factions, list),
        at_size("twice_size", 2).brief(Brief::Value) => score(&check.sizes[2].factions, list),
        Column::estimate("skilled", say!("price-skilled-players"), Unit::Percent).brief(Brief::Value).shown(skilled)
            => score(&check.skilled, list),
        Column::text("force", say!("field-force")).shown(Shown::Page) => force_cell(&list.army, &pricing.entrants),
    }
}

/// A row for each limit that is proposed.
fn limits(pricing: &Pricing, check: &Check) -> Table {
    let remedies = check.remedies.iter();
    let rows = remedies.flat_map(|remedy| remedy.limits.iter().map(move |limit| (remedy, limit)));
    table_of! {
        "limits", say!("price-limits-title"), for (remedy, limit) in rows;
        Column::number("points", say!("heading-points"), Unit::fitting(check.sizes[0].points)) => remedy.points,
        Column::text("troop", say!("heading-troop")) => pricing.troops[limit.troop].cell(),
        Column::text("option", say!("price-option"))
            => limit.option.map(|option| pricing.options[limit.troop][option].cell()),
        Column::count("max", say!("price-max")) => limit.most,
        Column::text("against", say!("heading-against")) => against_cell(remedy.is_against_random),
        Column::estimate("score", say!("price-with-limits"), Unit::Percent) => remedy.after.score,
        Column::estimate("without", say!("price-without-limits"), Unit::Percent) => remedy.before,
        Column::text("force", say!("price-best-list-left")) => force_cell(&remedy.after.army, &pricing.entrants),
    }
    .shown(Shown::Page)
}

fn strongest_lists(pricing: &Pricing, check: &Check) -> Table {
    let sizes = check.sizes.iter();
    let rows = sizes.filter_map(|size| Some((size.points, size.strongest.as_ref()?)));
    table_of! {
        "strongest-lists", say!("price-strongest-title"), for (points, list) in rows;
        Column::number("points", say!("heading-points"), Unit::fitting(check.sizes[0].points)) => points,
        Column::estimate("score", say!("field-score"), Unit::Percent) => list.score,
        Column::text("force", say!("field-force")) => force_cell(&list.army, &pricing.entrants),
    }
    .shown(Shown::Page)
}

fn swings(pricing: &Pricing) -> Table {
    let rows = (pricing.troops.iter().zip(&pricing.fit.swings))
        .filter_map(|(troop, swings)| Some((troop, (*swings)?)));
    let unit = pricing.fitted_unit();
    table_of! {
        "depends", say!("price-depends-title"), for (troop, [low, high]) in rows;
        Column::text("troop", say!("heading-troop")) => troop.cell(),
        Column::number("fitted_cost", say!("price-fitted"), unit) => troop.fitted.value,
        Column::number("lowest", say!("price-lowest"), unit) => low.cost,
        Column::text("lowest_when", say!("price-when")) => part_cell(pricing, low.part),
        Column::number("highest", say!("price-highest"), unit) => high.cost,
        Column::text("highest_when", say!("price-when")) => part_cell(pricing, high.part),
    }
    .shown(Shown::Details)
}

fn tests(trial: &Trial, troops: &[Entrant]) -> Table {
    let rows = trial
        .tests
        .iter()
        .map(|test| (test, both(&test.worst.armies, troops)));
    table_of! {
        "tests", say!("price-tests-title"), for (test, [army, enemy]) in rows;
        Column::text("armies", say!("price-armies")) => armies_cell(test.terms),
        Column::number("points", say!("heading-points"), Unit::fitting(trial.points * SIZES[0]))
            => test.terms.points,
        Column::text("prices", say!("price-prices")) => prices_cell(test.terms),
        Column::count("matchups", say!("price-matchups")) => test.fought.len(),
        Column::estimate("distance", say!("price-distance"), Unit::Percent) => test.distance(),
        Column::estimate("within_40_60", say!("price-within"), Unit::Percent).brief(Brief::Value)
            => test.within(CLOSE),
        Column::number("worst_score", say!("price-worst"), Unit::Percent) => test.worst_score().value,
        Column::text("worst_army", say!("price-worst-army")).shown(Shown::Page) => army,
        Column::text("worst_enemy", say!("price-worst-enemy")).shown(Shown::Page) => enemy,
    }
    .shown(Shown::Details)
}

fn test_armies(trial: &Trial, troops: &[Entrant]) -> Table {
    let rows = trial.tests.iter().flat_map(|Test { terms, fought, .. }| {
        fought
            .iter()
            .map(move |one| (terms, one, both(&one.armies, troops)))
    });
    table_of! {
        "test-armies", say!("price-test-armies-title"), for (terms, one, [army, enemy]) in rows;
        Column::text("armies", say!("price-armies")) => armies_cell(*terms),
        Column::number("points", say!("heading-points"), Unit::fitting(trial.points * SIZES[0]))
            => terms.points,
        Column::text("prices", say!("price-prices")) => prices_cell(*terms),
        Column::text("army", say!("price-army")) => army,
        Column::text("enemy", say!("heading-enemy")) => enemy,
        Column::count("battles", say!("heading-battles")) => one.score.battles(),
        Column::count("draws", say!("heading-draws")) => one.score.draws,
        Column::estimate("score", say!("field-score"), Unit::Percent) => score(one),
    }
    .shown(Shown::Csv)
}

fn counters(pricing: &Pricing, trial: &Trial) -> Table {
    let round_robin = &trial.round_robin;
    let rows = pricing.counters().into_iter().map(|(troop, enemy)| {
        let armies = both(&round_robin.armies(troop, enemy), &pricing.entrants);
        (armies, round_robin.duels.score(troop, enemy))
    });
    table_of! {
        "counters", say!("price-counters-title"), for ([army, enemy], score) in rows;
        Column::text("army", say!("price-army")) => army,
        Column::text("enemy", say!("price-beats")) => enemy,
        Column::estimate("score", say!("field-score"), Unit::Percent) => score,
    }
    .shown(Shown::Page)
}

fn both(armies: &PerSide<Army>, troops: &[Entrant]) -> [Cell; 2] {
    armies.0.each_ref().map(|army| force_cell(army, troops))
}

fn armies_cell(terms: Terms) -> Cell {
    let armies = terms.armies.name();
    Cell::tagged(armies, say!("price-armies-kind", armies))
}

fn prices_cell(terms: Terms) -> Cell {
    let prices = terms.prices.name();
    Cell::tagged(prices, say!("price-prices-kind", prices))
}

fn against_cell(is_random: bool) -> Cell {
    if is_random {
        Cell::tagged("random", say!("price-against-random"))
    } else {
        Cell::tagged("best", say!("price-against-best"))
    }
}

fn part_cell(pricing: &Pricing, part: Part) -> Cell {
    let tag = match part {
        Part::Without(troop) => format!("without {}", pricing.troops[troop].name),
        Part::SmallArmies => "in armies of half the size".to_owned(),
        Part::LargeArmies => "in armies of twice the size".to_owned(),
    };
    Cell::tagged(tag, wording::part(pricing, part))
}

fn verdict_cell(priced: Option<&Priced>) -> Option<Cell> {
    let selector = priced.map_or(Some("harmless"), |each| {
        each.verdict().map(Verdict::selector)
    })?;
    let words = say!("price-verdict", verdict = selector);
    Some(Cell::tagged(verdict_tag(priced)?, words))
}

/// A harmless troop has no price.
pub fn verdict_tag(priced: Option<&Priced>) -> Option<&'static str> {
    priced.map_or(Some("harmless"), |troop| troop.verdict().map(Verdict::name))
}
