//! The plots of `price`.

use super::Pricing;
use super::priced::Priced;
use super::trial::{CLOSE, Terms, Test, Trial};
use crate::report::Chart;
use crate::report::chart::{Axis, Bar, Bars, Plot, Shares, Tone};
use crate::report::format::amount;

const PRINTED: Tone = Tone::Neutral;
const HOMEBREW: Tone = Tone::Series(0);
/// Each with its greatest distance from 50%.
const BANDS: [(f64, &str, Tone); 3] = [
    (CLOSE, "Close: up to 60%", Tone::Series(0)),
    (0.25, "60% to 75%", Tone::Neutral),
    (0.5, "Lopsided: over 75%", Tone::Series(1)),
];

pub fn all(pricing: &Pricing) -> Vec<Chart> {
    let mut charts = vec![costs(pricing)];
    let Some(trial) = &pricing.trial else {
        return charts;
    };
    if !trial.tests.is_empty() {
        charts.push(fairness(trial));
    }
    charts.push(Chart::new(
        "duels",
        "Troop against troop at these prices",
        format!(
            "Single-troop armies of about {} points. Each cell is the row's wins and half its draws; \
             brackets mark what is within noise of 50%.",
            amount(trial.points)
        ),
        trial.round_robin.score_map(&pricing.names_on_trial()),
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
            .map(|(listed, verdict)| format!("({listed} is {})", verdict.name()))
            .unwrap_or_default(),
        ..Bar::new(&troop.name, troop.fitted)
    };
    let legend = [
        ("Homebrew".to_owned(), HOMEBREW),
        ("Built in".to_owned(), PRINTED),
    ];
    let bars = Bars {
        axis: Axis::new("Points a figure", pricing.fitted_unit()),
        bars: troops.into_iter().map(bar).collect(),
        references: Vec::new(),
        legend: if mixed { legend.into() } else { Vec::new() },
    };
    let caption =
        "Costs fitted to battles between random armies and the best lists, with 95% intervals.";
    Chart::new(
        "costs",
        "What each troop is worth",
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
        let label = format!(
            "{}, {points} points: {} prices",
            armies.name(),
            prices.name()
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
    let shares = Shares {
        parts: BANDS.map(|(_, name, tone)| (name.to_owned(), tone)).into(),
        bars: trial.tests.iter().map(bar).collect(),
    };
    Chart::new(
        "fairness",
        "How often equal points make a close fight",
        "Match-ups that the fit never saw, by the stronger army's wins and half its draws.",
        Plot::Shares(shares),
    )
}
