//! The charts of `campaign`.

use super::findings::Survival;
use crate::games::campaign::{ATTRIBUTES, Chronicle, StageCounts};
use crate::input::campaign::Campaign;
use crate::report::chart::{
    Axis, Bar, Bars, Curve, Curves, Distribution, Histograms, Plot, Reference, Tone,
};
use crate::report::format::{count, percent};
use crate::report::{Chart, Unit};
use crate::runner::Histogram;
use crate::stats::Estimate;

/// The chart of endings has a bar for at most this many battles.
const MOST_BARS: usize = 20;

/// The file, title and caption of the growth of the leader, and of the others.
const GROWTH: [[&str; 3]; 2] = [
    [
        "growth",
        "How the leader grows",
        "The leader's mean attributes in the campaigns still going after each battle, with 95% bands.",
    ],
    [
        "growth-others",
        "How the rest of the band grows",
        "The mean attributes of the other characters, fresh replacements included, in the \
         campaigns still going after each battle, with 95% bands.",
    ],
];

pub fn all(campaign: &Campaign, found: &Survival) -> Vec<Chart> {
    let mut charts = vec![curve(&found.counts)];
    charts.extend((!found.endings.is_empty()).then(|| endings(campaign, found)));
    charts.push(totals(&found.counts));
    charts.extend(found.growth.iter().zip(GROWTH).map(growth));
    charts
}

fn curve(chronicle: &Chronicle) -> Chart {
    let going = |counts: &StageCounts| chronicle.share(counts.going_on());
    let shares = [Estimate::exact(1.0)]
        .into_iter()
        .chain(chronicle.stages.iter().map(going));
    Chart::new(
        "survival",
        format!(
            "{} of campaigns are won, and the leader lives through {}",
            percent(chronicle.story_won().value),
            percent(chronicle.completion().value)
        ),
        format!(
            "The share of {} campaigns whose leader is still alive after each battle, with its 95% band.",
            count(chronicle.campaigns())
        ),
        Plot::Curves(Curves {
            x: Axis::new("Battles fought", Unit::Whole),
            y: Axis::new("Campaigns still going", Unit::Percent),
            curves: vec![Curve {
                label: "Leader alive".to_owned(),
                tone: Tone::Series(0),
                points: (0..).map(f64::from).zip(shares).collect(),
            }],
            // Keeps the axis down to nothing.
            horizontal: vec![Reference::new(0.0, "")],
            ..Curves::default()
        }),
    )
}

fn endings(campaign: &Campaign, found: &Survival) -> Chart {
    let ranked = &found.endings;
    let mut shown = ranked[..ranked.len().min(MOST_BARS)].to_vec();
    shown.sort_unstable();
    let bar = |&stage: &usize| {
        let risk = found.battles[stage].map_or(0.0, |battle| battle.risk.value);
        let label = format!("{}. {}", stage + 1, campaign.battles[stage].scenario.name);
        Bar {
            tone: Tone::Series(usize::from(stage == ranked[0])),
            note: format!("(risk {})", percent(risk)),
            ..Bar::new(label, found.end_rate(stage))
        }
    };
    let mut caption = "Where the leader dies, with 95% intervals. The risk is the chance of dying there for a leader \
         who gets that far."
        .to_owned();
    if shown.len() < ranked.len() {
        caption += &format!(" These are the {MOST_BARS} battles that end most campaigns.");
    }
    Chart::new(
        "endings",
        "Which battle ends the campaign",
        caption,
        Plot::Bars(Bars {
            axis: Axis::new("Share of all campaigns", Unit::Percent),
            bars: shown.iter().map(bar).collect(),
            ..Bars::default()
        }),
    )
}

fn totals(chronicle: &Chronicle) -> Chart {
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

fn growth((means, [file, title, caption]): (&[Vec<Estimate>; 3], [&str; 3])) -> Chart {
    let curve = |attribute: usize| Curve {
        label: ATTRIBUTES[attribute].to_owned(),
        tone: Tone::Series(attribute),
        points: (0..).map(f64::from).zip(means[attribute].clone()).collect(),
    };
    let plot = Plot::Curves(Curves {
        x: Axis::new("Battles fought", Unit::Whole),
        y: Axis::new("Attribute", Unit::Signed(1)),
        curves: (0..means.len()).map(curve).collect(),
        ..Curves::default()
    });
    Chart::new(file, title, caption, plot)
}
