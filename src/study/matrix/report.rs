//! The tables and JSON of `matrix`.

use super::findings::{Kind, TroopUse};
use super::json::{Balance, Summary};
use super::{Standings, charts, verdict, wording};
use crate::report::{Brief, Column, Report, Shown, Table, Unit, table_of};
use crate::study::wording::layout_warning;

pub const RATING: Unit = Unit::Signed(2);

pub fn write(standings: &Standings) -> Report {
    let round_robin = &standings.round_robin;
    let names = &Vec::from_iter(standings.names.iter().map(String::as_str));
    let title = format!("Who beats whom {}", wording::terms(standings));
    let mut report = Report::new(title, &standings.context);
    report.battles = round_robin.total().battles();
    report.verdict = verdict::write(standings);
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
        skilled_lists(standings),
        cycles(standings, names),
        pairings,
    ];
    if let Some(skilled) = &standings.skilled {
        let skilled = &skilled.round_robin;
        report.battles += skilled.total().battles();
        report
            .warnings
            .extend(skilled.draw_warning(&standings.troops));
        report.tables.push(skilled.table("skilled_pairings", names));
    }
    report.tables.retain(|table| !table.rows.is_empty());
    report.charts = charts::all(standings, names);
    for (name, &rating) in names.iter().zip(&standings.ratings) {
        let id = format!("rating:{name}");
        report.add_headline(id, format!("Rating of {name}"), RATING, rating);
    }
    for (at, name) in names
        .iter()
        .enumerate()
        .filter(|_| standings.skilled.is_some())
    {
        let [_, score] = standings.scores(at);
        let id = format!("skilled_score:{name}");
        report.add_headline(id, format!("Skilled score of {name}"), Unit::Percent, score);
    }
    report.add_json(Summary::of(standings));
    if let Kind::Factions { uses, battles, .. } = &standings.kind {
        let uses = troop_uses(standings, uses);
        report.battles += battles;
        report.add_json(Balance {
            balanced: standings.is_balanced(),
            troops: uses.to_json(),
            search_battles: *battles,
        });
        report.tables.push(uses);
    }
    report
}

fn ladder(standings: &Standings, names: &[&str]) -> Table {
    let duels = &standings.round_robin.duels;
    let noun = standings.round_robin.noun;
    let order = standings.round_robin.ladder();
    let count = |holds: &dyn Fn(usize) -> bool| order.iter().filter(|&&at| holds(at)).count();
    let best = |among: Vec<usize>| Some(names[*order.iter().find(|at| among.contains(at))?]);
    let title = standings
        .skilled
        .as_ref()
        .map_or("", |_| "By the procedure");
    let lacks_rules = standings.left_out.iter().any(|rules| !rules.is_empty());
    let left_out = Shown::Terminal.only_if(lacks_rules && standings.lists().is_empty());
    table_of! {
        "ratings", title, for &troop in &order;
        Column::text(noun, standings.round_robin.heading()) => names[troop],
        Column::estimate("rating", "Rating", RATING) => standings.ratings[troop],
        Column::count("beats", "Beats") => count(&|enemy| duels.beats(troop, enemy)),
        Column::count("loses_to", "Loses to") => count(&|enemy| duels.beats(enemy, troop)),
        Column::estimate("nash_share", "Nash mix", Unit::Percent) => standings.nash[troop],
        Column::text("best_dominator", "Dominated by") => best(standings.dominators(troop)),
        Column::count("dominators", "How many dominate it").shown(Shown::Csv)
            => standings.dominators(troop).len(),
        Column::text("measured_without", "Measured without").shown(left_out)
            => standings.left_out[troop].join(", "),
    }
}

fn lists(standings: &Standings) -> Table {
    let (round_robin, lists) = (&standings.round_robin, standings.lists());
    let points = Unit::exact(lists.iter().filter_map(|list| list.points));
    let skilled = Shown::Terminal.only_if(standings.skilled.is_some());
    let left_out = Shown::Page.only_if(standings.left_out.iter().any(|rules| !rules.is_empty()));
    table_of! {
        "lists", "The lists that met", for at in round_robin.ladder().into_iter().filter(|_| !lists.is_empty());
        Column::text("name", round_robin.heading()) => &standings.names[at],
        Column::estimate("score", "Against the others", Unit::Percent) => standings.scores(at)[0],
        Column::number("points", "Points", points) => lists[at].points,
        Column::text("force", "Force") => &lists[at].force,
        Column::estimate("skilled_score", "Both skilled", Unit::Percent).brief(Brief::Value).shown(skilled)
            => standings.scores(at)[1],
        Column::text("call", "Call") => wording::call(standings.call(at)),
        Column::text("measured_without", "Measured without").shown(left_out)
            => standings.left_out[at].join(", "),
    }
}

/// Empty unless some faction is better off with another list.
fn skilled_lists(standings: &Standings) -> Table {
    let lists = standings.skilled_lists();
    let points = Unit::exact(lists.iter().filter_map(|list| list.points));
    let differ = (lists.iter().zip(standings.lists())).any(|(own, other)| own.force != other.force);
    let round_robin = &standings.round_robin;
    table_of! {
        "skilled_lists", "The lists that met with both sides skilled", for at in round_robin.ladder().into_iter().filter(|_| differ);
        Column::text("name", round_robin.heading()) => &standings.names[at],
        Column::estimate("score", "Against the others", Unit::Percent) => standings.scores(at)[1],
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
            => format!("{} > {}", standings.named(cycle).join(" > "), names[cycle[0]]),
        Column::estimate("narrowest_win", "Narrowest win", Unit::Percent)
            => standings.round_robin.duels.narrowest_win(cycle),
    }
    .terminal_rows(3)
}
