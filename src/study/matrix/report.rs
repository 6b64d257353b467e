//! The tables and JSON of `matrix`.

use serde_json::{Value, json};

use super::findings::{Kind, TroopUse};
use super::{Standings, Terms, charts, wording};
use crate::report::{Column, Report, Shown, Table, Unit, table_of};
use crate::stats::balance::Duels;
use crate::study::wording::layout_warning;

pub const RATING: Unit = Unit::Signed(2);

pub fn write(standings: &Standings) -> Report {
    let round_robin = &standings.round_robin;
    let names = &Vec::from_iter(standings.names.iter().map(String::as_str));
    let title = format!("Who beats whom {}", wording::terms(standings));
    let mut report = Report::new(title, &standings.context);
    report.battles = round_robin.total().battles();
    report.verdict = wording::verdict(standings, names);
    report.notes = wording::notes(standings, names);
    let spreads = round_robin.pairings.iter().map(|each| each.across_layouts);
    report.warnings = Vec::from_iter(layout_warning(standings.asked, spreads));
    report
        .warnings
        .extend(round_robin.draw_warning(&standings.troops));
    report.method = wording::method(standings);
    let pairings = round_robin.table("pairings", names);
    report.tables = vec![
        ladder(standings, names),
        lists(standings),
        cycles(standings, names),
        pairings,
    ];
    report.tables.retain(|table| !table.rows.is_empty());
    report.charts = charts::all(standings, names);
    for (name, &rating) in names.iter().zip(&standings.ratings) {
        let id = format!("rating:{name}");
        report.add_headline(id, format!("Rating of {name}"), RATING, rating);
    }
    report.add_json(to_json(standings, names));
    if let Kind::Factions { uses, battles, .. } = &standings.kind {
        let uses = troop_uses(standings, uses);
        report.battles += battles;
        report.add_json(json!({ "balanced": standings.is_balanced(), "troops": uses.to_json(), "search_battles": battles }));
        report.tables.push(uses);
    }
    report
}

fn named<'a>(troops: &[usize], names: &[&'a str]) -> Vec<&'a str> {
    troops.iter().map(|&troop| names[troop]).collect()
}

fn ladder(standings: &Standings, names: &[&str]) -> Table {
    let duels = &standings.round_robin.duels;
    let noun = standings.round_robin.noun;
    let order = standings.round_robin.ladder();
    let count = |holds: &dyn Fn(usize) -> bool| order.iter().filter(|&&at| holds(at)).count();
    let best = |among: Vec<usize>| Some(names[*order.iter().find(|at| among.contains(at))?]);
    table_of! {
        "ratings", "", for &troop in &order;
        Column::text(noun, standings.round_robin.heading()) => names[troop],
        Column::estimate("rating", "Rating", RATING) => standings.ratings[troop],
        Column::count("beats", "Beats") => count(&|enemy| duels.beats(troop, enemy)),
        Column::count("loses_to", "Loses to") => count(&|enemy| duels.beats(enemy, troop)),
        Column::estimate("nash_share", "Nash mix", Unit::Percent) => standings.nash[troop],
        Column::text("best_dominator", "Dominated by") => best(duels.dominators(troop)),
        Column::count("dominators", "How many dominate it").shown(Shown::Csv)
            => duels.dominators(troop).len(),
    }
}

fn lists(standings: &Standings) -> Table {
    let (round_robin, lists) = (&standings.round_robin, standings.lists());
    let points = Unit::exact(lists.iter().filter_map(|list| list.points));
    table_of! {
        "lists", "The lists that met", for at in round_robin.ladder().into_iter().filter(|_| !lists.is_empty());
        Column::text("name", round_robin.heading()) => &standings.names[at],
        Column::estimate("score", "Against the others", Unit::Percent) => standings.mean_score(at),
        Column::number("points", "Points", points) => lists[at].points,
        Column::text("force", "Force") => &lists[at].force,
    }
}

fn troop_uses(standings: &Standings, uses: &[TroopUse]) -> Table {
    table_of! {
        "troops", "The best list found with each troop and without it, against its faction's best", for each in uses;
        Column::text("faction", "Faction") => &standings.names[each.faction],
        Column::text("troop", "Troop") => &standings.troops[each.troop].name,
        Column::estimate("with", "With it", Unit::Points) => each.with,
        Column::estimate("without", "Without it", Unit::Points) => each.without,
        Column::text("in_no_good_list", "In no good list") => each.is_in_no_good_list(),
        Column::text("in_every_good_list", "In every one") => each.is_in_every_good_list(),
    }
    .shown(Shown::Page)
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
        let mut keys = json!({
            "name": names[troop],
            "rating": rating.value,
            "ci_low": rating.low,
            "ci_high": rating.high,
            "nash_share": standings.nash[troop].value,
            "dominated_by": named(&round_robin.duels.dominators(troop), names),
        });
        if let Some(list) = standings.lists().get(troop) {
            keys["force"] = json!(list.force);
            keys["points"] = json!(list.points);
            keys["score"] = json!(standings.mean_score(troop).value);
        }
        keys
    };
    let pairings = Duels::pairs(names.len()).zip(&round_robin.pairings);
    let pairings = pairings.map(|((troop, enemy), pairing)| {
        let score = pairing.share;
        json!({
            round_robin.noun: names[troop],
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
        Some(Terms::Points { points, .. }) => ("points", json!(points)),
        Some(Terms::Numbers(figures)) => ("numbers", json!(figures)),
        None => ("nothing", Value::Null),
    };
    json!({
        "battles": round_robin.total().battles(),
        "draws": round_robin.total().draws,
        "equal": equal,
        "size": size,
        format!("{}s", round_robin.noun): (0..names.len()).map(troop).collect::<Vec<_>>(),
        "pairings": pairings.collect::<Vec<_>>(),
        "cycles": standings.cycles.iter().map(|cycle| named(cycle, names)).collect::<Vec<_>>(),
    })
}
