//! The charts of `campaign`.

use super::findings::Survival;
use crate::games::campaign::{Chronicle, StageCounts, attribute_name};
use crate::input::campaign::Campaign;
use crate::report::chart::{
    Axis, Bar, Bars, Curve, Curves, Distribution, Histograms, Plot, Reference, Tone,
};
use crate::report::format::percent;
use crate::report::{Chart, Unit};
use crate::runner::Histogram;
use crate::stats::Estimate;
use crate::text::say;

/// The chart of endings has a bar for at most this many battles.
const MOST_BARS: usize = 20;

pub fn all(campaign: &Campaign, found: &Survival) -> Vec<Chart> {
    let mut charts = vec![curve(&found.counts)];
    charts.extend((!found.endings.is_empty()).then(|| endings(campaign, found)));
    charts.push(totals(&found.counts));
    charts.extend(found.growth.iter().zip([true, false]).map(growth));
    charts
}

fn curve(chronicle: &Chronicle) -> Chart {
    let going = |counts: &StageCounts| chronicle.share(counts.going_on());
    let shares = [Estimate::exact(1.0)]
        .into_iter()
        .chain(chronicle.stages.iter().map(going));
    Chart::new(
        "survival",
        say!(
            "campaign-survival-title",
            won = percent(chronicle.story_won().value),
            completed = percent(chronicle.completion().value)
        ),
        say!("campaign-survival-caption", count = chronicle.campaigns()),
        Plot::Curves(Curves {
            x: Axis::new(say!("campaign-battles-fought"), Unit::Whole),
            y: Axis::new(say!("campaign-campaigns-going"), Unit::Percent),
            curves: vec![Curve {
                label: say!("campaign-leader-alive"),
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
            note: say!("campaign-bar-risk", risk = percent(risk)),
            ..Bar::new(label, found.end_rate(stage))
        }
    };
    let mut caption = say!("campaign-endings-caption");
    if shown.len() < ranked.len() {
        caption = format!(
            "{caption} {}",
            say!("campaign-endings-shown", count = MOST_BARS)
        );
    }
    Chart::new(
        "endings",
        say!("campaign-endings-title"),
        caption,
        Plot::Bars(Bars {
            axis: Axis::new(say!("campaign-share-of-all"), Unit::Percent),
            bars: shown.iter().map(bar).collect(),
            ..Bars::default()
        }),
    )
}

fn totals(chronicle: &Chronicle) -> Chart {
    let panel = |x_label: String, series, counts: &Histogram| Distribution {
        x_label,
        tone: Tone::Series(series),
        counts: counts.iter().collect(),
        references: vec![Reference::new(
            counts.mean(),
            say!(
                "campaign-mean-of",
                mean = Unit::Decimal(1).show(counts.mean())
            ),
        )],
    };
    Chart::new(
        "totals",
        say!("campaign-totals-title"),
        say!("campaign-totals-caption"),
        Plot::Histograms(Histograms {
            y_label: say!("campaign-share-of-all"),
            panels: vec![
                panel(say!("campaign-battles-won"), 0, &chronicle.victories),
                panel(say!("campaign-deaths-in-band"), 1, &chronicle.deaths),
            ],
        }),
    )
}

fn growth((means, is_leader): (&[Vec<Estimate>; 3], bool)) -> Chart {
    let curve = |attribute: usize| Curve {
        label: attribute_name(attribute),
        tone: Tone::Series(attribute),
        points: (0..).map(f64::from).zip(means[attribute].clone()).collect(),
    };
    let plot = Plot::Curves(Curves {
        x: Axis::new(say!("campaign-battles-fought"), Unit::Whole),
        y: Axis::new(say!("campaign-attribute"), Unit::Signed(1)),
        curves: (0..means.len()).map(curve).collect(),
        ..Curves::default()
    });
    let file = if is_leader { "growth" } else { "growth-others" };
    Chart::new(
        file,
        say!("campaign-growth-title", is_leader),
        say!("campaign-growth-caption", is_leader),
        plot,
    )
}
