//! The tables and JSON of `tactics`.

use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::Value;

use super::findings::{Advice, BestPlay, Enemy, Odds, Row};
use super::{SIDE, charts, wording};
use crate::report::{Cell, Column, Example, Report, Shown, Table, Unit, table_of};
use crate::side::Side;
use crate::study::play::BattlePlan;
use crate::study::tables::{odds_title, wins_column};
use crate::text::say;

/// One way to play the match, in `--json`.
#[derive(Serialize)]
struct PlayJson {
    /// Its row of the table of odds, whose `settings` as one text give way to the list.
    #[serde(flatten)]
    odds: Value,
    settings: Option<Vec<String>>,
    sides: [Vec<PlanJson>; 2],
}

#[derive(Serialize)]
struct PlanJson {
    share: f64,
    advice: String,
    settings: Vec<String>,
}

/// The other keys of `--json`.
#[derive(Serialize)]
struct Summary {
    settled: bool,
    advice: Value,
}

pub fn write(found: BestPlay) -> Report {
    let mut report = Report::new(say!("tactics-title", name = found.name), &found.context);
    report.battles = found.spent.battles;
    report.verdict = wording::verdict(&found);
    report.notes = wording::notes(&found);
    report.warnings = wording::warnings(&found);
    report.method = wording::method(&found);
    report.charts = charts::all(&found);
    let odds = odds(&found);
    let advice = advice(&found);
    let mut rows = odds.to_json();
    for (at, (row, odds)) in found.rows().into_iter().enumerate() {
        let label = wording::label(&found, row);
        report.add_headline(row.key(), label, Unit::Percent, odds.wins);
        let play = PlayJson {
            odds: rows[at].take(),
            settings: settings(&found, odds),
            sides: Side::BOTH.map(|side| plans(&found, odds, side)),
        };
        report.add_json(BTreeMap::from([(row.key(), play)]));
    }
    report.add_json(Summary {
        settled: found.is_settled,
        advice: advice.to_json(),
    });
    report.tables = vec![odds, advice];
    report.examples.extend(found.replay.map(|playback| Example {
        file: "best_battle",
        title: say!("tactics-watch"),
        playback,
    }));
    report
}

fn odds(found: &BestPlay) -> Table {
    let title = odds_title(&found.players.names[SIDE]);
    table_of! {
        "odds", title, for (row, odds) in found.rows();
        Column::text("play", say!("tactics-play")) => wording::label(found, row),
        wins_column() => odds.wins,
        Column::number("loss_rate", say!("match-losses"), Unit::Percent) => odds.losses,
        Column::number("draw_rate", say!("heading-draws"), Unit::Percent) => odds.draws,
        Column::estimate("change", say!("heading-change"), Unit::Points).shown(Shown::Details)
            => (row != Row::Procedure).then_some(odds.change),
        Column::text("settings", say!("match-settings")).shown(Shown::Details)
            => settings(found, odds).map(|settings| settings.join("; ")),
        Column::text("id", "").shown(Shown::Csv) => row.key(),
    }
}

fn advice(found: &BestPlay) -> Table {
    let mut parts = Vec::from_iter(
        found
            .replies
            .0
            .iter()
            .map(|reply| (found.unadapted(), reply)),
    );
    parts.push((Enemy::BestTactics, &found.both));
    parts.extend(
        found
            .needs_skill()
            .then_some((Enemy::Strongest, &found.strongest)),
    );
    let rows = parts
        .into_iter()
        .flat_map(|(against, odds)| odds.advice.iter().map(move |advice| (against, advice)));
    let troop = |advice: &Advice| {
        let group = &found.players.choices[advice.side].groups[advice.piece.group];
        Cell::tagged(&group.name, &group.title)
    };
    table_of! {
        "advice", say!("tactics-advice-table"), for (against, advice) in rows;
        Column::text("against", say!("heading-against"))
            => Cell::tagged(against.tag(), wording::enemy(against)),
        Column::count("side", say!("heading-side")) => advice.side.number(),
        Column::text("troop", say!("heading-troop")) => troop(advice),
        Column::text("advice", say!("tactics-advice")) => advice.piece.tactic.advice(),
        Column::text("key", "").shown(Shown::Csv) => advice.piece.tactic.key,
        Column::text("value", "").shown(Shown::Csv) => advice.piece.tactic.value,
        Column::estimate("worth", say!("tactics-worth"), Unit::Points) => advice.worth,
    }
}

/// What `run --set` takes to fight it. `None` for a mix.
fn settings(found: &BestPlay, odds: &Odds) -> Option<Vec<String>> {
    let is_mixed = odds.play.0.iter().any(|strategy| strategy.is_mixed());
    let each = odds
        .play
        .iter()
        .flat_map(|(side, own)| settings_of(found, side, own.usual()));
    (!is_mixed).then(|| each.collect())
}

fn settings_of(found: &BestPlay, side: Side, plan: &BattlePlan) -> Vec<String> {
    let settings = found.players.choices[side].settings(plan);
    settings.iter().map(ToString::to_string).collect()
}

fn plans(found: &BestPlay, odds: &Odds, side: Side) -> Vec<PlanJson> {
    let plan = |(share, plan): &(f64, BattlePlan)| PlanJson {
        share: *share,
        advice: found.players.choices[side].describe(plan),
        settings: settings_of(found, side, plan),
    };
    odds.play[side].0.iter().map(plan).collect()
}
