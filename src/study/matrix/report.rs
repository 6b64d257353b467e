//! The tables and JSON of `matrix`.

use serde_json::{Value, json};

use super::{Standings, Terms, charts, wording};
use crate::report::{Column, Report, Shown, Table, Unit, table_of};
use crate::stats::balance::Duels;
use crate::study::wording::layout_warning;

pub const RATING: Unit = Unit::Signed(2);

pub fn write(standings: &Standings) -> Report {
    let round_robin = &standings.round_robin;
    let names = &Vec::from_iter(standings.troops.iter().map(|troop| &*troop.name));
    let title = format!("Who beats whom at {}", wording::terms(&standings.terms));
    let mut report = Report::new(title, &standings.context);
    report.battles = round_robin.total().battles();
    report.verdict = wording::verdict(standings, names);
    report.notes = wording::notes(standings, names);
    let spreads = round_robin.pairings.iter().map(|each| each.across_layouts);
    report.warnings = Vec::from_iter(layout_warning(standings.asked, spreads));
    report.warnings.extend(round_robin.draw_warning(names));
    report.method = wording::METHOD.map(str::to_owned).into();
    let pairings = round_robin.table("pairings", names);
    report.tables = vec![ladder(standings, names), cycles(standings, names), pairings];
    report.tables.retain(|table| !table.rows.is_empty());
    report.charts = charts::all(standings, names);
    for (name, &rating) in names.iter().zip(&standings.ratings) {
        let id = format!("rating:{name}");
        report.add_headline(id, format!("Rating of {name}"), RATING, rating);
    }
    report.add_json(to_json(standings, names));
    report
}

fn named<'a>(troops: &[usize], names: &[&'a str]) -> Vec<&'a str> {
    troops.iter().map(|&troop| names[troop]).collect()
}

fn ladder(standings: &Standings, names: &[&str]) -> Table {
    let duels = &standings.round_robin.duels;
    let order = standings.round_robin.ladder();
    let count = |holds: &dyn Fn(usize) -> bool| order.iter().filter(|&&at| holds(at)).count();
    let best = |among: Vec<usize>| Some(names[*order.iter().find(|at| among.contains(at))?]);
    table_of! {
        "ratings", "", for &troop in &order;
        Column::text("troop", "Troop") => names[troop],
        Column::estimate("rating", "Rating", RATING) => standings.ratings[troop],
        Column::count("beats", "Beats") => count(&|enemy| duels.beats(troop, enemy)),
        Column::count("loses_to", "Loses to") => count(&|enemy| duels.beats(enemy, troop)),
        Column::estimate("nash_share", "Nash mix", Unit::Percent) => standings.nash[troop],
        Column::text("best_dominator", "Dominated by") => best(duels.dominators(troop)),
        Column::count("dominators", "Troops that dominate it").shown(Shown::Csv)
            => duels.dominators(troop).len(),
    }
}

fn cycles(standings: &Standings, names: &[&str]) -> Table {
    table_of! {
        "cycles", "Cycles", for cycle in &standings.cycles;
        Column::text("cycle", "Each beats the next")
            => format!("{} > {}", named(cycle, names).join(" > "), names[cycle[0]]),
        Column::estimate("narrowest_win", "Narrowest win", Unit::Percent)
            => standings.round_robin.duels.narrowest_win(cycle),
    }
    .terminal_rows(3)
}

fn to_json(standings: &Standings, names: &[&str]) -> Value {
    let round_robin = &standings.round_robin;
    let troop = |troop: usize| {
        let rating = standings.ratings[troop];
        json!({
            "name": names[troop],
            "rating": rating.value,
            "ci_low": rating.low,
            "ci_high": rating.high,
            "nash_share": standings.nash[troop].value,
            "dominated_by": named(&round_robin.duels.dominators(troop), names),
        })
    };
    let pairings = Duels::pairs(names.len()).zip(&round_robin.pairings);
    let pairings = pairings.map(|((troop, enemy), pairing)| {
        let score = pairing.share;
        json!({
            "troop": names[troop],
            "enemy": names[enemy],
            "figures": pairing.armies.0.each_ref().map(|army| army.figures()),
            "wins": pairing.score.wins.0,
            "draws": pairing.score.draws,
            "score": score.value,
            "ci_low": score.low,
            "ci_high": score.high,
            "residual": round_robin.residual(troop, enemy).value,
        })
    });
    let (equal, size) = match standings.terms {
        Terms::Points { points, .. } => ("points", json!(points)),
        Terms::Numbers(figures) => ("numbers", json!(figures)),
    };
    json!({
        "battles": round_robin.total().battles(),
        "draws": round_robin.total().draws,
        "equal": equal,
        "size": size,
        "troops": (0..names.len()).map(troop).collect::<Vec<_>>(),
        "pairings": pairings.collect::<Vec<_>>(),
        "cycles": standings.cycles.iter().map(|cycle| named(cycle, names)).collect::<Vec<_>>(),
    })
}
