//! The plots of `price`.

use super::Pricing;
use super::priced::Priced;
use super::trial::{CLOSE, Terms, Test, Trial};
use crate::report::chart::{Axis, Bar, Bars, Plot, Shares, Tone};
use crate::report::format::amount;
use crate::report::{Chart, Shown};
use crate::study::field::in_full;
use crate::text::say;

const PRINTED: Tone = Tone::Neutral;
const HOMEBREW: Tone = Tone::Series(0);
/// Each with its greatest distance from 50%.
const BANDS: [(f64, Tone); 3] = [
    (CLOSE, Tone::Series(0)),
    (0.25, Tone::Neutral),
    (0.5, Tone::Series(1)),
];

pub fn all(pricing: &Pricing) -> Vec<Chart> {
    let mut charts = vec![costs(pricing)];
    let Some(trial) = &pricing.trial else {
        return charts;
    };
    if !trial.tests.is_empty() {
        charts.push(fairness(trial).shown(Shown::Details));
    }
    charts.push(Chart::new(
        "duels",
        say!("price-duels-title"),
        say!("price-duels-caption", points = amount(trial.points)),
        trial.round_robin.score_map(&pricing.titles_on_trial()),
    ));
    charts
}

fn costs(pricing: &Pricing) -> Chart {
    let troops = pricing.dearest_first();
    let mixed = troops
        .iter()
        .any(|troop| troop.printed != troops[0].printed);
    let bar = |troop: &Priced| Bar {
        tone: if mixed && troop.printed {
            PRINTED
        } else {
            HOMEBREW
        },
        note: (troop.listed.zip(troop.verdict()))
            .filter(|_| troop.is_mispriced())
            .map(|(listed, verdict)| {
                say!(
                    "price-bar-note",
                    listed = in_full(listed),
                    verdict = verdict.selector()
                )
            })
            .unwrap_or_default(),
        ..Bar::new(&troop.title, troop.fitted)
    };
    let legend = [
        (say!("price-homebrew"), HOMEBREW),
        (say!("price-printed"), PRINTED),
    ];
    let bars = Bars {
        axis: Axis::new(say!("price-axis"), pricing.fitted_unit()),
        bars: troops.into_iter().map(bar).collect(),
        references: Vec::new(),
        legend: if mixed { legend.into() } else { Vec::new() },
    };
    let caption = say!("price-chart-caption");
    Chart::new(
        "costs",
        say!("price-chart-title"),
        caption,
        Plot::Bars(bars),
    )
}

fn fairness(trial: &Trial) -> Chart {
    let bar = |test: &Test| {
        let Terms {
            prices,
            armies,
            points,
        } = test.terms;
        let points = amount(points);
        let label = say!(
            "price-test-label",
            armies = armies.name(),
            points,
            prices = prices.name()
        );
        let up_to = BANDS.map(|(distance, ..)| test.within(distance).value);
        let before = [0.0].into_iter().chain(up_to);
        (
            label,
            up_to
                .iter()
                .zip(before)
                .map(|(up_to, before)| up_to - before)
                .collect(),
        )
    };
    let names = [
        say!("price-band-close"),
        say!("price-band-middle"),
        say!("price-band-lopsided"),
    ];
    let shares = Shares {
        parts: names.into_iter().zip(BANDS.map(|(_, tone)| tone)).collect(),
        bars: trial.tests.iter().map(bar).collect(),
    };
    Chart::new(
        "fairness",
        say!("price-fairness-title"),
        say!("price-fairness-caption"),
        Plot::Shares(shares),
    )
}
