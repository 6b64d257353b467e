//! What becomes of the band: deaths, victories and growth.

use serde_json::json;

use crate::games::campaign::{ATTRIBUTES, Chronicle, Founder, Gains, founders, has_advancement};
use crate::input::campaign::Campaign;
use crate::report::chart::{Axis, Curve, Curves, Distribution, Histograms, Plot, Reference, Tone};
use crate::report::{Brief, Cell, Chart, Column, Report, Shown, Table, Unit};
use crate::runner::Histogram;
use crate::stats::{Estimate, mean, wilson};

pub fn describe(campaign: &Campaign, chronicle: &Chronicle, report: &mut Report) {
    let setup = &campaign.battles[0].setup;
    let (founders, grows) = (founders(setup), has_advancement(campaign));
    let (victories, deaths) = (average(&chronicle.victories), average(&chronicle.deaths));
    report.add_headline("Battles won", Unit::Decimal(2), victories);
    report.add_headline("Deaths", Unit::Decimal(2), deaths);
    let fought = chronicle.battles() as f64 / chronicle.campaigns() as f64;
    let [fights, wins, buries] =
        [fought, victories.value, deaths.value].map(|mean| Unit::Decimal(1).show(mean));
    report.notes.push(format!("In an average campaign the band fights {fights} battles, wins {wins} and buries {buries} of its own."));
    let band = band_table(&founders, chronicle, grows);
    report.add_json(json!({
        "mean_victories": victories.value,
        "mean_deaths": deaths.value,
        "band": band.to_json(),
    }));
    report.tables.extend([band, totals_table(chronicle)]);
    report.charts.push(totals_chart(chronicle));
    report.method.push(
        "A dead character's place goes to a fresh one of the same starting profile. Deaths counts all who \
         die in that place, over all campaigns. The other columns of the band are of completed campaigns only: \
         how often its first holder is still alive, and the mean attributes of whoever holds it then."
            .to_owned(),
    );
    if grows {
        describe_growth(&founders, chronicle, report);
    } else {
        (report.method).push("In 60.000 Balazos attributes never grow.".to_owned());
    }
}

/// The mean of some counts, which cannot be below 0.
fn average(counts: &Histogram) -> Estimate {
    mean(counts.iter()).clamp(0.0, f64::MAX)
}

fn band_table(founders: &[Founder], chronicle: &Chronicle, grows: bool) -> Table {
    let decimal =
        |key: String, heading| Column::estimate(key, heading, Unit::Decimal(2)).brief(Brief::Value);
    let shown = if grows { Shown::Terminal } else { Shown::Csv };
    let mut columns = vec![
        Column::text("name", "Name"),
        Column::text("leader", "Leader"),
        decimal("mean_deaths".to_owned(), "Deaths"),
        Column::count("completed", "Completed campaigns").shown(Shown::Csv),
        Column::estimate("founder_survival_rate", "Sees the end", Unit::Percent)
            .brief(Brief::Value),
        Column::text("start", "Starts as").shown(shown),
    ];
    columns.extend(ATTRIBUTES.map(|name| decimal(name.to_lowercase(), name).shown(shown)));
    let mut table = Table::new(
        "band",
        "The band, and what it is at the end of a completed campaign",
        columns,
    );
    let completed = chronicle.completed();
    for (founder, place) in founders.iter().zip(&chronicle.places) {
        let start = founder.grown(Gains::default());
        let mut row: Vec<Cell> = vec![
            (&founder.name).into(),
            founder.leader.into(),
            average(&place.deaths).into(),
            completed.into(),
            (completed > 0)
                .then(|| wilson(place.founder_lived, completed))
                .into(),
            format!("M{} Sh{} Sv{}", start[0], start[1], start[2]).into(),
        ];
        row.extend(place.gains.iter().zip(start).map(|(gains, start)| {
            let end = (completed > 0).then(|| average(gains).map(|gain| gain + f64::from(start)));
            Cell::from(end)
        }));
        table.push(row);
    }
    table
}

fn totals_table(chronicle: &Chronicle) -> Table {
    let columns = [
        Column::text("measure", "Measure"),
        Column::count("value", "Value"),
        Column::count("count", "Campaigns"),
        Column::estimate("rate", "Rate", Unit::Percent),
    ];
    let mut table = Table::new("totals", "Totals of a campaign", columns).shown(Shown::Csv);
    for (measure, counts) in [
        ("battles_survived", &chronicle.survived),
        ("victories", &chronicle.victories),
        ("deaths", &chronicle.deaths),
    ] {
        for (value, count) in counts.iter() {
            table.push([
                measure.into(),
                value.into(),
                count.into(),
                chronicle.share(count).into(),
            ]);
        }
    }
    table
}

fn totals_chart(chronicle: &Chronicle) -> Chart {
    let panel = |label: &str, series, counts: &Histogram| Distribution {
        x_label: label.to_owned(),
        tone: Tone::Series(series),
        counts: counts.iter().collect(),
        references: vec![Reference::new(
            counts.mean(),
            format!("mean {}", Unit::Decimal(1).show(counts.mean())),
        )],
    };
    Chart::new(
        "totals",
        "Victories, and what they cost",
        "Over all campaigns, completed or not. Deaths are of player characters, the leader and replacements included.",
        Plot::Histograms(Histograms {
            y_label: "Share of campaigns".to_owned(),
            panels: vec![
                panel("Battles won", 0, &chronicle.victories),
                panel("Deaths in the band", 1, &chronicle.deaths),
            ],
        }),
    )
}

/// The mean of one attribute after each battle that some leader outlived, from the start on.
fn growth(
    founders: &[Founder],
    chronicle: &Chronicle,
    leader: bool,
    attribute: usize,
) -> Vec<Estimate> {
    let group = || founders.iter().filter(|founder| founder.leader == leader);
    let start: f64 = group()
        .map(|founder| f64::from(founder.grown(Gains::default())[attribute]))
        .sum();
    let reached = chronicle.stages.iter().filter(|stage| stage.going_on() > 0);
    let gains = reached.map(|stage| {
        let gains = if leader {
            &stage.leader_gains
        } else {
            &stage.other_gains
        };
        average(&gains[attribute])
    });
    ([Estimate::exact(0.0)].into_iter().chain(gains))
        .map(|gains| gains.map(|gains| (start + gains) / group().count() as f64))
        .collect()
}

fn describe_growth(founders: &[Founder], chronicle: &Chronicle, report: &mut Report) {
    let columns = [
        Column::count("battles_fought", "Battles fought"),
        Column::text("who", "Who"),
        Column::text("attribute", "Attribute"),
        Column::estimate("mean", "Mean", Unit::Decimal(2)),
    ];
    let mut table = Table::new("growth", "Growth", columns).shown(Shown::Csv);
    let groups = [
        (
            true,
            "leader",
            "growth",
            "How the leader grows",
            "The leader's mean attributes",
        ),
        (
            false,
            "others",
            "growth-others",
            "How the rest of the band grows",
            "The mean attributes of the other characters, fresh replacements included,",
        ),
    ];
    for (leader, who, file, title, subject) in groups.into_iter().take(founders.len()) {
        let mut curves = Vec::new();
        for (attribute, name) in ATTRIBUTES.into_iter().enumerate() {
            let means = growth(founders, chronicle, leader, attribute);
            for (fought, &mean) in means.iter().enumerate() {
                table.push([
                    fought.into(),
                    who.into(),
                    name.to_lowercase().into(),
                    mean.into(),
                ]);
            }
            curves.push(Curve {
                label: name.to_owned(),
                tone: Tone::Series(attribute),
                points: (0..).map(f64::from).zip(means).collect(),
            });
        }
        report.charts.push(Chart::new(
            file,
            title,
            format!("{subject} in the campaigns still going after each battle, with 95% bands."),
            Plot::Curves(Curves {
                x: Axis::new("Battles fought", Unit::Whole),
                y: Axis::new("Attribute", Unit::Signed(1)),
                curves,
                ..Curves::default()
            }),
        ));
    }
    report.add_json(json!({ "growth": table.to_json() }));
    report.tables.push(table);
}
