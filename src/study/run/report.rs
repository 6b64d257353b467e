//! The tables and JSON of `run`.

use super::findings::{Outcome, Rate, SideOutcome};
use super::json::Json;
use super::{charts, wording};
use crate::games::Fought;
use crate::report::Shown::{Csv, Details};
use crate::report::Unit::{Decimal, Percent, Points};
use crate::report::{Brief, Cell, Column, Example, Report, Table, table_of};
use crate::runner::Histogram;
use crate::side::Side;
use crate::text::say;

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
    let turns = scenario.setup.arena().map_or("turns", |_| "rounds");
    let measures = [(turns, &tally.turns), ("activations", &tally.activations)];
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
        ("typical-win", say!("run-watch-win", name)),
        ("typical-loss", say!("run-watch-loss", name)),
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
    for (own, side) in found.sides.0.iter().zip(1_u8..) {
        let name = say!("run-side-wins", side);
        report.add_headline(
            format!("win_rate:{side}"),
            name,
            Percent,
            own.headline().here,
        );
    }
    report.add_headline(
        "draw_rate",
        say!("heading-draws"),
        Percent,
        found.draws.here,
    );
    for (own, side) in found.sides.0.iter().zip(1_u8..) {
        let name = say!("run-side-survivors", side);
        report.add_headline(format!("survivors:{side}"), name, Decimal(2), own.survivors);
    }
    let name = say!("run-mean-length");
    report.add_headline("mean_turns", name, Decimal(2), found.mean_turns);
}

fn outcome(found: &Outcome) -> Table {
    let fought = &found.fought;
    let varied = found.draws.across_layouts.is_some();
    let is_adjusted = found.sides[Side::First].adjusted.is_some();
    let rows = |rate: fn(&SideOutcome) -> Rate| {
        let wins = found
            .sides
            .iter()
            .map(move |(side, own)| (Some(side), rate(own)));
        wins.chain([(None, found.draws)])
    };
    let across = |key, is_shown| {
        let column =
            Column::estimate(key, say!("match-across-layouts"), Percent).brief(Brief::Interval);
        column.shown(Details.only_if(is_shown))
    };
    let name = |winner: Option<Side>| match winner {
        Some(side) => Cell::from(&fought.names[side]),
        None => Cell::tagged("draw", say!("run-draw")),
    };
    let counted = Column::estimate("rate", say!("heading-rate"), Percent);
    let mut table = table_of! {
        "outcome", say!("run-outcome"), for (winner, rate) in rows(|own| own.wins);
        Column::count("side", "").shown(Csv) => winner.map(|side| side.number()),
        Column::text("winner", say!("run-winner")) => name(winner),
        Column::count("count", say!("heading-battles")).shown(Details) => rate.count,
        Column::count("battles", "").shown(Csv) => fought.tally.battles(),
        if is_adjusted { counted.brief(Brief::Value) } else { counted } => rate.here,
        across("rate_across_layouts", varied && !is_adjusted) => rate.across_layouts,
    };
    if is_adjusted {
        table = table.beside(table_of! {
            "", "", for (_, rate) in rows(SideOutcome::headline);
            Column::estimate("adjusted_rate", say!("run-adjusted"), Percent) => rate.here,
            across("adjusted_rate_across_layouts", varied) => rate.across_layouts,
        });
    }
    table.beside(table_of! {
        "", "", for (winner, _) in rows(|own| own.wins);
        Column::number("mean_survivors", say!("run-survivors"), Decimal(2))
            => winner.map(|side| found.sides[side].survivors.value),
        Column::out_of("figures") => winner.map(|side| fought.scenario.sides[side].figures),
    })
}

fn survivors(fought: &Fought) -> Table {
    let sides = fought.tally.survivors.iter();
    let rows = sides.flat_map(|(side, counts)| counts.iter().map(move |row| (side, row)));
    table_of! {
        "survivors", "", for (side, (survivors, count)) in rows;
        Column::count("side", "") => side.number(),
        Column::text("name", "") => &fought.names[side],
        Column::count("survivors", "") => survivors,
        Column::count("count", "") => count,
        Column::estimate("rate", "", Percent) => fought.share(count),
    }
    .shown(Csv)
}

fn layouts(found: &Outcome) -> Table {
    table_of! {
        "layouts", "", for &(layout, score, wins) in &found.layouts;
        Column::count("layout", "") => layout,
        Column::count("battles", "") => score.battles(),
        Column::count("side_1_wins", "") => score.wins[Side::First],
        Column::count("side_2_wins", "") => score.wins[Side::Second],
        Column::count("draws", "") => score.draws,
        Column::estimate("side_1_win_rate", "", Percent) => wins,
    }
    .shown(Csv)
}

fn length(fought: &Fought, measures: &[(&str, &Histogram)]) -> Table {
    let measures = measures.iter();
    let rows = measures.flat_map(|(name, counts)| counts.iter().map(move |row| (name, row)));
    table_of! {
        "length", "", for (measure, (length, count)) in rows;
        Column::text("measure", "") => *measure,
        Column::count("length", "") => length,
        Column::count("count", "") => count,
        Column::estimate("rate", "", Percent) => fought.share(count),
    }
    .shown(Csv)
}

fn acting_first(found: &Outcome) -> Table {
    table_of! {
        "acting_first", say!("run-acting-first"), for (side, own) in found.sides.iter();
        Column::count("side", "").shown(Csv) => side.number(),
        Column::text("name", say!("heading-side")) => &found.fought.names[side],
        Column::count("battles_first", "").shown(Csv)
            => found.fought.tally.acting_first[side].battles(),
        Column::number("share_first", say!("run-acts-first"), Percent) => own.starts.value,
        Column::estimate("win_rate_when_first", say!("run-when-first"), Percent) => own.when_first,
        Column::estimate("win_rate_when_second", say!("run-when-second"), Percent) => own.when_second,
        Column::estimate("difference", say!("match-wins-change"), Points) => own.gain,
    }
    .shown(Details)
}
