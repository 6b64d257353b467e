//! The tables and JSON of `matrix`.

use super::findings::{Kind, List, TroopUse};
use super::json::{Balance, Summary};
use super::{Standings, charts, verdict, wording};
use crate::report::{Brief, Cell, Column, Report, Shown, Table, Unit, table_of};
use crate::study::wording::layout_warning;
use crate::text::say;

pub const RATING: Unit = Unit::Signed(2);

pub fn write(standings: &Standings) -> Report {
    let round_robin = &standings.round_robin;
    let names = &Vec::from_iter(standings.names.iter().map(String::as_str));
    let mut report = Report::new(wording::title(standings), &standings.context);
    report.battles = round_robin.total().battles();
    report.verdict = verdict::write(standings);
    report.notes = wording::notes(standings);
    let spreads = round_robin.pairings.iter().map(|each| each.across_layouts);
    report.warnings = Vec::from_iter(layout_warning(standings.asked, spreads));
    report
        .warnings
        .extend(round_robin.draw_warning(&standings.troops));
    report.method = wording::method(standings);
    let pairings = round_robin.table("pairings", names);
    report.tables = vec![
        lists(standings),
        skilled_lists(standings),
        ladder(standings),
        cycles(standings),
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
    report.charts = charts::all(standings);
    for (at, id) in names.iter().enumerate() {
        let name = say!("matrix-headline-rating", name = standings.titles[at]);
        report.add_headline(format!("rating:{id}"), name, RATING, standings.ratings[at]);
    }
    for (at, id) in names
        .iter()
        .enumerate()
        .filter(|_| standings.skilled.is_some())
    {
        let [_, score] = standings.scores(at);
        let name = say!("matrix-headline-skilled", name = standings.titles[at]);
        report.add_headline(format!("skilled_score:{id}"), name, Unit::Percent, score);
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

fn name(standings: &Standings, at: usize) -> Cell {
    Cell::tagged(&standings.names[at], &standings.titles[at])
}

fn force(list: &List) -> Cell {
    Cell::tagged(&list.force, &list.in_words)
}

/// The main table of troops. Lists and factions have their own.
fn ladder(standings: &Standings) -> Table {
    let duels = &standings.round_robin.duels;
    let noun = standings.round_robin.noun;
    let order = standings.round_robin.ladder();
    let count = |holds: &dyn Fn(usize) -> bool| order.iter().filter(|&&at| holds(at)).count();
    let best = |among: Vec<usize>| {
        Some(name(
            standings,
            *order.iter().find(|at| among.contains(at))?,
        ))
    };
    let title = standings
        .skilled
        .as_ref()
        .map_or_else(String::new, |_| say!("matrix-by-procedure"));
    let shown = if standings.lists().is_empty() {
        Shown::Terminal
    } else {
        Shown::Details
    };
    let lacks_rules = standings.left_out.iter().any(|rules| !rules.is_empty());
    let left_out = Shown::Terminal.only_if(lacks_rules && standings.lists().is_empty());
    table_of! {
        "ratings", title, for &troop in &order;
        Column::text(noun, standings.round_robin.heading()) => name(standings, troop),
        Column::estimate("rating", say!("matrix-rating"), RATING).shown(Shown::Details) => standings.ratings[troop],
        Column::count("beats", say!("matrix-beats")) => count(&|enemy| duels.beats(troop, enemy)),
        Column::count("loses_to", say!("matrix-loses-to")) => count(&|enemy| duels.beats(enemy, troop)),
        Column::estimate("nash_share", say!("matrix-nash"), Unit::Percent).shown(Shown::Details) => standings.nash[troop],
        Column::text("best_dominator", say!("matrix-dominated-by")) => best(standings.dominators(troop)),
        Column::count("dominators", say!("matrix-dominators")).shown(Shown::Csv)
            => standings.dominators(troop).len(),
        Column::text("measured_without", say!("matrix-without-rules")).shown(left_out)
            => standings.left_out[troop].join(", "),
        Column::estimate("score", say!("matrix-against-others"), Unit::Percent).brief(Brief::Value)
            => standings.scores(troop)[0],
    }
    .shown(shown)
}

fn lists(standings: &Standings) -> Table {
    let (round_robin, lists) = (&standings.round_robin, standings.lists());
    let points = Unit::exact(lists.iter().filter_map(|list| list.points));
    let skilled = Shown::Terminal.only_if(standings.skilled.is_some());
    let left_out = Shown::Page.only_if(standings.left_out.iter().any(|rules| !rules.is_empty()));
    table_of! {
        "lists", say!("matrix-lists-title"), for at in round_robin.ladder().into_iter().filter(|_| !lists.is_empty());
        Column::text("name", round_robin.heading()) => name(standings, at),
        Column::estimate("score", say!("matrix-against-others"), Unit::Percent) => standings.scores(at)[0],
        Column::number("points", say!("heading-points"), points) => lists[at].points,
        Column::text("force", say!("field-force")) => force(&lists[at]),
        Column::estimate("skilled_score", say!("matrix-both-skilled"), Unit::Percent).brief(Brief::Value).shown(skilled)
            => standings.scores(at)[1],
        Column::text("call", say!("heading-verdict")) => wording::call(standings.call(at)),
        Column::text("measured_without", say!("matrix-without-rules")).shown(left_out)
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
        "skilled_lists", say!("matrix-skilled-lists-title"), for at in round_robin.ladder().into_iter().filter(|_| differ);
        Column::text("name", round_robin.heading()) => name(standings, at),
        Column::estimate("score", say!("matrix-against-others"), Unit::Percent) => standings.scores(at)[1],
        Column::number("points", say!("heading-points"), points) => lists[at].points,
        Column::text("force", say!("field-force")) => force(&lists[at]),
    }
}

fn troop_uses(standings: &Standings, uses: &[TroopUse]) -> Table {
    table_of! {
        "troops", say!("matrix-uses-title"), for each in uses;
        Column::text("faction", say!("field-faction")) => name(standings, each.faction),
        Column::text("troop", say!("heading-troop")) => standings.troops[each.troop].cell(),
        Column::estimate("with", say!("matrix-with-it"), Unit::Points) => each.with,
        Column::estimate("without", say!("matrix-without-it"), Unit::Points) => each.without,
        Column::text("in_no_good_list", say!("matrix-in-none")) => each.is_in_no_good_list(),
        Column::text("in_every_good_list", say!("matrix-in-all")) => each.is_in_every_good_list(),
    }
    .shown(Shown::Page)
}

fn cycles(standings: &Standings) -> Table {
    let round = |cycle: &[usize], names: &[String]| {
        let places = cycle.iter().chain(cycle.first());
        Vec::from_iter(places.map(|&at| &*names[at])).join(" > ")
    };
    table_of! {
        "cycles", say!("matrix-cycles-title"), for cycle in &standings.cycles;
        Column::text("cycle", say!("matrix-cycle"))
            => Cell::tagged(round(cycle, &standings.names), round(cycle, &standings.titles)),
        Column::estimate("narrowest_win", say!("matrix-narrowest-win"), Unit::Percent)
            => standings.round_robin.duels.narrowest_win(cycle),
    }
    .terminal_rows(3)
}
