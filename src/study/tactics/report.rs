//! The tables and JSON of `tactics`.

use serde_json::{Value, json};

use super::findings::{BestPlay, Odds};
use super::{SIDE, charts, wording};
use crate::report::{Column, Example, Report, Shown, Table, Unit, table_of};
use crate::side::Side;
use crate::study::play::BattlePlan;

pub fn write(found: BestPlay) -> Report {
    let mut report = Report::new(format!("{}: the best tactics", found.name), &found.context);
    report.battles = found.spent.battles;
    report.verdict = wording::verdict(&found);
    report.notes = wording::notes(&found);
    report.warnings = wording::warnings(&found);
    report.method = wording::METHOD.map(str::to_owned).into();
    report.charts = charts::all(&found);
    let (odds, advice) = (odds(&found), advice(&found));
    let mut rows = odds.to_json();
    for (row, ((key, odds), label)) in found
        .all()
        .into_iter()
        .zip(wording::labels(&found))
        .enumerate()
    {
        report.add_headline(key, label, Unit::Percent, odds.wins);
        let mut object = rows[row].take();
        object["settings"] = json!(settings(&found, odds));
        object["sides"] = json!(Side::BOTH.map(|side| plans(&found, odds, side)));
        report.add_json(json!({ key: object }));
    }
    report.add_json(json!({ "settled": found.is_settled, "advice": advice.to_json() }));
    report.tables = vec![odds, advice];
    report.examples.extend(found.replay.map(|playback| Example {
        file: "best_battle",
        title: "A typical battle with both sides at their best".to_owned(),
        playback,
    }));
    report
}

fn odds(found: &BestPlay) -> Table {
    let title = format!("The odds for {}", found.players.names[SIDE]);
    table_of! {
        "odds", title, for ((key, odds), label) in found.all().into_iter().zip(wording::labels(found));
        Column::text("play", "Play") => label,
        Column::estimate("win_rate", "Wins", Unit::Percent) => odds.wins,
        Column::number("loss_rate", "Losses", Unit::Percent) => odds.losses,
        Column::number("draw_rate", "Draws", Unit::Percent) => odds.draws,
        Column::estimate("change", "Change", Unit::Points).shown(Shown::Page)
            => (key != "procedure").then_some(odds.change),
        Column::text("settings", "Settings").shown(Shown::Page)
            => settings(found, odds).map(|settings| settings.join("; ")),
    }
}

fn advice(found: &BestPlay) -> Table {
    let [procedure, best] = wording::enemies(found);
    let [first, second] = &found.replies.0;
    let parts = [(procedure, first), (procedure, second), (best, &found.both)];
    let rows = parts
        .into_iter()
        .flat_map(|(against, odds)| odds.advice.iter().map(move |advice| (against, advice)));
    table_of! {
        "advice", "What each piece of advice is worth", for (against, advice) in rows;
        Column::text("against", "Against") => against,
        Column::count("side", "Side") => advice.side.number(),
        Column::text("troop", "Troop") => &found.players.choices[advice.side].groups[advice.piece.group].name,
        Column::text("advice", "Advice") => advice.piece.tactic.advice,
        Column::text("key", "Key").shown(Shown::Csv) => advice.piece.tactic.key,
        Column::text("value", "Value").shown(Shown::Csv) => advice.piece.tactic.value,
        Column::estimate("worth", "Worth", Unit::Points) => advice.worth,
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

fn plans(found: &BestPlay, odds: &Odds, side: Side) -> Value {
    let plan = |(share, plan): &(f64, BattlePlan)| {
        json!({
            "share": share,
            "advice": found.players.choices[side].describe(plan),
            "settings": settings_of(found, side, plan),
        })
    };
    odds.play[side].0.iter().map(plan).collect()
}
