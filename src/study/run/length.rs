//! How long battles last.

use serde_json::json;

use super::Fought;
use crate::report::chart::{Distribution, Histograms, Plot, Reference, Tone};
use crate::report::format::counted;
use crate::report::{Chart, Column, Report, Shown, Table, Unit};
use crate::runner::Histogram;
use crate::stats::mean;
use crate::study::variants::MANY_DRAWS;
use crate::study::variants::wording::{length_note, over_within};

/// `turn` is the game's word for one.
pub fn describe(fought: &Fought, turn: &str, report: &mut Report) {
    let (turns, activations) = (&fought.tally.turns, &fought.tally.activations);
    let length = |share| {
        let turns = counted(turns.percentile(share).into(), turn);
        // A battle that is cut off has had only some of its activations.
        match fought.tally.score.draw_rate() > MANY_DRAWS {
            true => turns,
            false => format!(
                "{turns} ({})",
                counted(activations.percentile(share).into(), "activation")
            ),
        }
    };
    report.notes.push(length_note(&fought.tally, turn, length));
    report.add_headline(
        format!("Mean {turn}s"),
        Unit::Decimal(2),
        mean(turns.iter()),
    );
    for (key, histogram) in [("turns", turns), ("activations", activations)] {
        report.add_json(json!({
            format!("mean_{key}"): histogram.mean(),
            format!("median_{key}"): histogram.percentile(50),
            format!("p90_{key}"): histogram.percentile(90),
        }));
    }

    let measures = [
        (format!("{turn}s"), turns),
        ("activations".to_owned(), activations),
    ];
    report.tables.push(table(fought, &measures));
    let mut caption = "An activation is one figure's go.".to_owned();
    if fought.tally.score.draws > 0 {
        caption += &format!(" A draw counts as all the {turn}s allowed.");
    }
    report.charts.push(Chart::new(
        "length",
        match over_within(&fought.tally, 50) {
            Some(turns) => format!("A typical battle lasts {}", counted(turns.into(), turn)),
            None => "Most battles were cut off, or stalled, with no winner".to_owned(),
        },
        caption,
        Plot::Histograms(Histograms {
            y_label: "Share of battles".to_owned(),
            panels: measures.iter().map(panel).collect(),
        }),
    ));
}

fn table(fought: &Fought, measures: &[(String, &Histogram)]) -> Table {
    let columns = [
        Column::text("measure", "Measure"),
        Column::count("length", "Length"),
        Column::count("count", "Battles"),
        Column::estimate("rate", "Rate", Unit::Percent),
    ];
    let mut table = Table::new("length", "Length", columns).shown(Shown::Csv);
    for (measure, histogram) in measures {
        for (length, count) in histogram.iter() {
            table.push([
                measure.into(),
                length.into(),
                count.into(),
                fought.share(count).into(),
            ]);
        }
    }
    table
}

fn panel((measure, histogram): &(String, &Histogram)) -> Distribution {
    let mark = |(percent, name)| {
        let length = histogram.percentile(percent);
        Reference::new(length.into(), format!("{name} {length}"))
    };
    Distribution {
        x_label: format!("Length in {measure}"),
        tone: Tone::Series(2),
        counts: histogram.iter().collect(),
        references: [(50, "median"), (90, "90% by")].map(mark).into(),
    }
}
