//! What `matrix` found, as tables, words, plots and JSON.

use serde_json::{Value, json};

use super::{Standings, Terms};
use crate::report::chart::{Axis, Bar, Bars, Plot};
use crate::report::format::{counted, list, percent};
use crate::report::{Chart, Column, Report, Shown, Table, Unit};
use crate::stats::Estimate;
use crate::stats::balance::Duels;
use crate::study::field::share_won;

const RATING: Unit = Unit::Signed(2);
/// A smaller share of the Nash mix is not worth a mention.
const LEAST_SHARE: f64 = 0.005;
/// A share with a wider margin is not worth quoting.
const KNOWN_SHARE: f64 = 0.1;

pub fn add(report: &mut Report, standings: &Standings, names: &[&str]) {
    let round_robin = &standings.round_robin;
    let cycles = round_robin.duels.cycles();
    report.title = format!("Who beats whom at {}", standings.terms.describe());
    report.battles = round_robin.total().battles();
    report.verdict = verdict(standings, names);
    report.tables.push(ladder(standings, names));
    if !cycles.is_empty() {
        report
            .tables
            .push(cycle_table(&round_robin.duels, &cycles, names));
    }
    report.tables.push(round_robin.table("pairings", names));
    report.notes.extend(notes(standings, &cycles, names));
    report.warnings.extend(round_robin.draw_warning(names));
    report.charts = charts(standings, names);
    report.method = METHOD.map(str::to_owned).into();
    for (name, &rating) in names.iter().zip(&standings.ratings) {
        report.add_headline(format!("Rating of {name}"), RATING, rating);
    }
    report.add_json(to_json(standings, &cycles, names));
}

const METHOD: [&str; 3] = [
    "A score is a troop's wins and half its draws, over all battles. Every finding rests on the \
     wider of its two 95% intervals: on these layouts, and across layouts.",
    "Ratings are Bradley-Terry log-odds that average 0: a lead of 1 predicts a score of 73%. A \
     residual is how far a pairing is from that prediction.",
    "The Nash mix is how often to pick each troop if both players pick one in secret. A troop is \
     dominated if another beats it, and does no worse beyond noise against every enemy. Armies \
     have one troop each, so a troop that fails here may still earn its place in a mixed army.",
];

fn named<'a>(troops: &[usize], names: &[&'a str]) -> Vec<&'a str> {
    troops.iter().map(|&troop| names[troop]).collect()
}

fn verdict(standings: &Standings, names: &[&str]) -> String {
    let (duels, ladder) = (&standings.round_robin.duels, standings.round_robin.ladder());
    let others = |troop| (0..names.len()).filter(move |&other| other != troop);
    if Duels::pairs(names.len()).all(|(a, b)| !duels.beats(a, b) && !duels.beats(b, a)) {
        return "Every pairing is too close to call.".to_owned();
    }
    let dominant = ladder
        .iter()
        .find(|&&troop| others(troop).all(|enemy| duels.beats(troop, enemy)));
    let mut verdict = match dominant {
        Some(&troop) => format!("{} beats every other troop.", names[troop]),
        None => format!(
            "No troop clearly beats all the others. {}",
            safest_mix(&standings.nash, names)
        ),
    };
    if let Some(&troop) = ladder
        .iter()
        .find(|&&troop| others(troop).all(|enemy| duels.beats(enemy, troop)))
    {
        verdict += &format!(" {} loses to every other troop.", names[troop]);
    }
    verdict
}

/// Gives shares only if all are known closely, and names only troops that are sure of a place.
fn safest_mix(nash: &[Estimate], names: &[&str]) -> String {
    let mut mix: Vec<_> = nash.iter().zip(names).collect();
    mix.sort_by(|a, b| b.0.value.total_cmp(&a.0.value));
    if nash.iter().all(|share| share.margin() <= KNOWN_SHARE) {
        mix.retain(|(share, _)| share.value >= LEAST_SHARE);
        let part = |(share, name): &(&Estimate, _)| {
            format!("{} {name}", Unit::Percent.show_to(share.value, 0))
        };
        return format!(
            "The safest mix is about {}.",
            list(&Vec::from_iter(mix.iter().map(part)))
        );
    }
    let sure = mix.iter().filter(|(share, _)| share.low >= LEAST_SHARE);
    match &Vec::from_iter(sure.map(|(_, name)| name))[..] {
        [] => "These battles do not settle which mix of troops is safest.".to_owned(),
        sure => format!(
            "The safest mix includes {}, but these battles do not settle the shares.",
            list(sure)
        ),
    }
}

fn notes(standings: &Standings, cycles: &[Vec<usize>], names: &[&str]) -> Vec<String> {
    let round_robin = &standings.round_robin;
    let mut notes = Vec::new();
    if cycles.is_empty() {
        notes.push("No cycle was found of troops in which each clearly beats the next.".to_owned());
    }
    let residual = |&(a, b): &(usize, usize)| round_robin.residual(a, b);
    let upset = (Duels::pairs(names.len()).flat_map(|(a, b)| [(a, b), (b, a)]))
        .filter(|pair| residual(pair).low > 0.02)
        .max_by(|x, y| residual(x).value.total_cmp(&residual(y).value));
    notes.extend(upset.map(|(troop, enemy)| {
        format!(
            "The ratings miss most on {} against {}: it scores {}, where they predict {}.",
            names[troop],
            names[enemy],
            percent(round_robin.duels.score(troop, enemy).value),
            percent(round_robin.ratings.expected(troop, enemy)),
        )
    }));

    notes.push(format!(
        "Each pairing fought {}, and {} of all battles were drawn.",
        counted(round_robin.pairings[0].score.battles(), "battle"),
        percent(round_robin.total().draw_rate()),
    ));
    notes
}

fn ladder(standings: &Standings, names: &[&str]) -> Table {
    let duels = &standings.round_robin.duels;
    let columns = [
        Column::text("troop", "Troop"),
        Column::estimate("rating", "Rating", RATING),
        Column::count("beats", "Beats"),
        Column::count("loses_to", "Loses to"),
        Column::estimate("nash_share", "Nash mix", Unit::Percent),
        Column::text("best_dominator", "Dominated by"),
        Column::count("dominators", "Troops that dominate it").shown(Shown::Csv),
    ];
    let (mut table, order) = (
        Table::new("ratings", "", columns),
        standings.round_robin.ladder(),
    );
    for &troop in &order {
        let dominators = duels.dominators(troop);
        let best = order.iter().find(|rival| dominators.contains(rival));
        table.push([
            names[troop].into(),
            standings.ratings[troop].into(),
            order
                .iter()
                .filter(|&&enemy| duels.beats(troop, enemy))
                .count()
                .into(),
            order
                .iter()
                .filter(|&&enemy| duels.beats(enemy, troop))
                .count()
                .into(),
            standings.nash[troop].into(),
            best.map(|&rival| names[rival]).into(),
            dominators.len().into(),
        ]);
    }
    table
}

fn cycle_table(duels: &Duels, cycles: &[Vec<usize>], names: &[&str]) -> Table {
    let columns = [
        Column::text("cycle", "Each beats the next"),
        Column::estimate("narrowest_win", "Narrowest win", Unit::Percent),
    ];
    let mut table = Table::new("cycles", "Cycles", columns);
    table.terminal_rows = 3;
    for cycle in cycles {
        let circle = format!("{} > {}", named(cycle, names).join(" > "), names[cycle[0]]);
        table.push([circle.into(), duels.narrowest_win(cycle).into()]);
    }
    table
}

fn charts(standings: &Standings, names: &[&str]) -> Vec<Chart> {
    let round_robin = &standings.round_robin;
    let bar = |troop: usize| Bar::new(names[troop], standings.ratings[troop]);
    let ratings = Bars {
        axis: Axis::new("Rating (log-odds against an average troop)", RATING),
        bars: round_robin.ladder().into_iter().map(bar).collect(),
        ..Bars::default()
    };
    let scale = Axis::new("Percentage points above the prediction", Unit::Points);
    let residuals = round_robin.heat_map(names, scale, 0.0, |a, b| round_robin.residual(a, b));
    vec![
        Chart::new(
            "matrix",
            format!("Troop against troop at {}", standings.terms.describe()),
            "Each cell is the row's wins and half its draws against the column; brackets mark \
             what is within noise of 50%.",
            round_robin.score_map(names),
        ),
        Chart::new(
            "ratings",
            "The troops in order of strength",
            "Bradley-Terry ratings with 95% intervals. A lead of 1 predicts a score of 73%.",
            Plot::Bars(ratings),
        ),
        Chart::new(
            "residuals",
            "Counters: what the ratings do not explain",
            "Each cell is the row's score against the column, less what their ratings predict; \
             brackets mark what is within noise.",
            residuals,
        ),
    ]
}

fn to_json(standings: &Standings, cycles: &[Vec<usize>], names: &[&str]) -> Value {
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
        let score = share_won(pairing.score);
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
        "cycles": cycles.iter().map(|cycle| named(cycle, names)).collect::<Vec<_>>(),
    })
}
