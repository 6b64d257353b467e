//! The tables and JSON of `run`.

use super::findings::{Outcome, Rate, SideOutcome};
use super::json::Json;
use super::{charts, wording};
use crate::games::Fought;
use crate::report::Shown::{Csv, Page, Terminal};
use crate::report::Unit::{Decimal, Percent, Points};
use crate::report::{Brief, Column, Example, Report, Table, table_of};
use crate::runner::Histogram;
use crate::side::Side;

pub fn write(found: Outcome) -> Report {
    let Fought {
        scenario,
        tally,
        names,
        ..
    } = &found.fought;
    let mut report = Report::new(&scenario.name, scenario.context());
    report.battles = tally.battles();
    report.verdict = wording::verdict(&found);
    report.notes = wording::notes(&found);
    report.warnings = wording::warnings(&found);
    report.method = wording::method(&found);
    let turns = (format!("{}s", scenario.rules.turn()), &tally.turns);
    let measures = [turns, ("activations".to_owned(), &tally.activations)];
    report.tables = vec![outcome(&found), survivors(&found.fought)];
    report
        .tables
        .extend(found.draws.across_layouts.map(|_| layouts(&found)));
    report
        .tables
        .extend([length(&found.fought, &measures), acting_first(&found)]);
    report.charts = vec![
        charts::outcome(&found),
        charts::survivors(&found),
        charts::length(&found, &measures),
    ];
    add_headlines(&found, &mut report);
    report.add_json(Json::of(&found));
    (found.game_detail)(&found.fought, &mut report);

    let name = &names[Side::First];
    let pages = [
        ("typical-win", format!("Watch a typical win for {name}")),
        ("typical-loss", format!("Watch a typical loss for {name}")),
    ];
    for ((file, title), playback) in pages.into_iter().zip(found.typical) {
        let example = playback.map(|playback| Example {
            file,
            title,
            playback,
        });
        report.examples.extend(example);
    }
    report
}

fn add_headlines(found: &Outcome, report: &mut Report) {
    for (own, side) in found.sides.0.iter().zip(1..) {
        let name = format!("Side {side} wins");
        report.add_headline(
            format!("win_rate:{side}"),
            name,
            Percent,
            own.headline().here,
        );
    }
    report.add_headline("draw_rate", "Draws", Percent, found.draws.here);
    for (own, side) in found.sides.0.iter().zip(1..) {
        let name = format!("Side {side} survivors");
        report.add_headline(format!("survivors:{side}"), name, Decimal(2), own.survivors);
    }
    let name = format!("Mean {}s", found.fought.scenario.rules.turn());
    report.add_headline("mean_turns", name, Decimal(2), found.mean_turns);
}

fn outcome(found: &Outcome) -> Table {
    let (fought, varied) = (&found.fought, found.draws.across_layouts.is_some());
    let is_adjusted = found.sides[Side::First].adjusted.is_some();
    let rows = |rate: fn(&SideOutcome) -> Rate| {
        let wins = found
            .sides
            .iter()
            .map(move |(side, own)| (Some(side), rate(own)));
        wins.chain([(None, found.draws)])
    };
    let across = |key, is_shown| {
        let column = Column::estimate(key, "Across layouts", Percent).brief(Brief::Interval);
        column.shown(Terminal.only_if(is_shown))
    };
    let counted = Column::estimate("rate", "Rate", Percent);
    let mut table = table_of! {
        "outcome", "Outcome", for (winner, rate) in rows(|own| own.wins);
        Column::count("side", "Side").shown(Csv) => winner.map(|side| side.number()),
        Column::text("winner", "Winner") => winner.map_or("draw", |side| &fought.names[side]),
        Column::count("count", "Battles") => rate.count,
        Column::count("battles", "Of").shown(Csv) => fought.tally.battles(),
        if is_adjusted { counted.brief(Brief::Value) } else { counted } => rate.here,
        across("rate_across_layouts", varied && !is_adjusted) => rate.across_layouts,
    };
    if is_adjusted {
        table = table.beside(table_of! {
            "", "", for (_, rate) in rows(SideOutcome::headline);
            Column::estimate("adjusted_rate", "Adjusted", Percent) => rate.here,
            across("adjusted_rate_across_layouts", varied) => rate.across_layouts,
        });
    }
    table.beside(table_of! {
        "", "", for (winner, _) in rows(|own| own.wins);
        Column::number("mean_survivors", "Survivors", Decimal(2))
            => winner.map(|side| found.sides[side].survivors.value),
        Column::count("figures", "of") => winner.map(|side| fought.scenario.sides[side].figures),
    })
}

fn survivors(fought: &Fought) -> Table {
    let sides = fought.tally.survivors.iter();
    let rows = sides.flat_map(|(side, counts)| counts.iter().map(move |row| (side, row)));
    table_of! {
        "survivors", "Survivors", for (side, (survivors, count)) in rows;
        Column::count("side", "Side") => side.number(),
        Column::text("name", "Name") => &fought.names[side],
        Column::count("survivors", "Survivors") => survivors,
        Column::count("count", "Battles") => count,
        Column::estimate("rate", "Rate", Percent) => fought.share(count),
    }
    .shown(Csv)
}

fn layouts(found: &Outcome) -> Table {
    table_of! {
        "layouts", "Layouts", for &(layout, score, wins) in &found.layouts;
        Column::count("layout", "Layout") => layout,
        Column::count("battles", "Battles") => score.battles(),
        Column::count("side_1_wins", "Side 1 wins") => score.wins[Side::First],
        Column::count("side_2_wins", "Side 2 wins") => score.wins[Side::Second],
        Column::count("draws", "Draws") => score.draws,
        Column::estimate("side_1_win_rate", "Side 1 win rate", Percent) => wins,
    }
    .shown(Csv)
}

fn length(fought: &Fought, measures: &[(String, &Histogram)]) -> Table {
    let measures = measures.iter();
    let rows = measures.flat_map(|(name, counts)| counts.iter().map(move |row| (name, row)));
    table_of! {
        "length", "Length", for (measure, (length, count)) in rows;
        Column::text("measure", "Measure") => measure,
        Column::count("length", "Length") => length,
        Column::count("count", "Battles") => count,
        Column::estimate("rate", "Rate", Percent) => fought.share(count),
    }
    .shown(Csv)
}

fn acting_first(found: &Outcome) -> Table {
    table_of! {
        "acting_first", "Acting first", for (side, own) in found.sides.iter();
        Column::count("side", "Side").shown(Csv) => side.number(),
        Column::text("name", "Side") => &found.fought.names[side],
        Column::count("battles_first", "Battles started").shown(Csv)
            => found.fought.tally.acting_first[side].battles(),
        Column::number("share_first", "Acts first in", Percent) => own.starts.value,
        Column::estimate("win_rate_when_first", "Wins when first", Percent) => own.when_first,
        Column::estimate("win_rate_when_second", "Wins when second", Percent) => own.when_second,
        Column::estimate("difference", "Gain, in points", Points) => own.gain,
    }
    .shown(Page)
}
