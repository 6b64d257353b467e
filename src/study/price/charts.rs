//! The plots of `price`.

use super::Pricing;
use super::list::Priced;
use super::trial::{Armies, Prices, Test, Trial};
use crate::report::chart::{Axis, Bar, Bars, Distribution, Histograms, Plot, Reference, Tone};
use crate::report::{Chart, Report, Unit};
use crate::runner::Histogram;
use crate::study::field::share_won;

const PRINTED: Tone = Tone::Neutral;
const HOMEBREW: Tone = Tone::Series(0);

pub fn add(report: &mut Report, pricing: &Pricing) {
    report.charts.push(costs(pricing));
    let Some(trial) = &pricing.trial else {
        return;
    };
    report.charts.extend(fairness(trial));
    report.charts.push(Chart::new(
        "duels",
        "What is left when the prices are right: troop against troop",
        format!(
            "Single-troop armies of about {} points. Each cell is the row's wins and half its draws.",
            Unit::Whole.show(trial.points)
        ),
        trial.round_robin.score_map(&pricing.names()),
    ));
}

fn costs(pricing: &Pricing) -> Chart {
    let mixed = pricing
        .troops
        .iter()
        .any(|troop| troop.printed != pricing.troops[0].printed);
    let bar = |troop: &Priced| Bar {
        tone: if mixed && troop.printed {
            PRINTED
        } else {
            HOMEBREW
        },
        note: (troop.listed.zip(troop.verdict()))
            .filter(|&(listed, _)| listed != troop.cost || troop.is_mispriced())
            .map(|(listed, verdict)| format!("listed {listed}: {}", verdict.name()))
            .unwrap_or_default(),
        ..Bar::new(&troop.name, troop.fitted)
    };
    let legend = [
        ("Homebrew".to_owned(), HOMEBREW),
        ("Built in".to_owned(), PRINTED),
    ];
    let bars = Bars {
        axis: Axis::new("Points a figure", pricing.fitted_unit()),
        bars: pricing.dearest_first().into_iter().map(bar).collect(),
        references: Vec::new(),
        legend: if mixed { legend.into() } else { Vec::new() },
    };
    let caption = "Costs fitted to battles between random mixed armies, with 95% intervals.";
    Chart::new(
        "costs",
        "What each troop is worth",
        caption,
        Plot::Bars(bars),
    )
}

fn fairness(trial: &Trial) -> Option<Chart> {
    let panel = |test: &Test, tone| {
        let mut scores = Histogram::default();
        // Which army is listed first is chance, so each match-up counts from both sides.
        for one in &test.fought {
            let score = (100.0 * share_won(one.score).value).round() as u32;
            scores.record(score);
            scores.record(100 - score);
        }
        // Empty ends put both panels on one scale.
        let count = |score| {
            scores
                .iter()
                .find(|seen| seen.0 == score)
                .map_or(0, |seen| seen.1)
        };
        Distribution {
            x_label: format!(
                "An army's score (%) at the {} prices",
                test.setting.prices.name()
            ),
            tone,
            counts: (0..=100).map(|score| (score, count(score))).collect(),
            references: vec![Reference::new(40.0, "40%"), Reference::new(60.0, "60%")],
        }
    };
    let fitted = trial.usual(Prices::Fitted, Armies::Mixed)?;
    let naive = trial.usual(Prices::Naive, Armies::Mixed);
    let panels = [panel(fitted, Tone::Series(0))].into_iter();
    let plot = Plot::Histograms(Histograms {
        y_label: "Share of armies".to_owned(),
        panels: panels
            .chain(naive.map(|test| panel(test, Tone::Series(1))))
            .collect(),
    });
    let close = Unit::Percent.show_to(fitted.close().value, 0);
    let caption = format!(
        "Mixed armies of about {} points a side that the fit never saw. 50% is an even fight.",
        Unit::Whole.show(trial.points)
    );
    let title = format!("At the fitted prices, {close} of equal-point fights are within 40-60%");
    Some(Chart::new("fairness", title, caption, plot))
}
