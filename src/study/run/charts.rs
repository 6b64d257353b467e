//! The charts of `run`.

use super::findings::Outcome;
use crate::report::chart::{Distribution, Histograms, Plot, Reference, Shares, Tone};
use crate::report::format::percent;
use crate::report::{Chart, Unit};
use crate::runner::{Histogram, Score};
use crate::side::Side;
use crate::study::wording::turns;
use crate::text::say;

pub fn outcome(found: &Outcome) -> Chart {
    let (tally, names) = (&found.fought.tally, &found.fought.names);
    let bar = |label: String, score: &Score| {
        let share = |count| count as f64 / score.battles() as f64;
        let [first, second] = score.wins.0;
        (label, [first, score.draws, second].map(share).into())
    };
    let mut bars = vec![bar(say!("run-chart-all"), &tally.score)];
    if let [Some(first), Some(second)] = found.sides.0.each_ref().map(|own| own.adjusted) {
        let shares = [first, found.draws, second].map(|rate| rate.here.value);
        bars.insert(0, (say!("run-adjusted"), shares.into()));
    }
    if found.sides[Side::First].gain.is_some() {
        for (side, score) in tally.acting_first.iter() {
            bars.push(bar(say!("run-chart-first", name = names[side]), score));
        }
    }
    let [first, second] = Side::BOTH.map(|side| (names[side].clone(), Tone::Side(side)));
    let draws = say!("run-chart-draws", rate = percent(found.draws.here.value));
    let parts = vec![first, (draws, Tone::Neutral), second];
    let [force, enemy] = Side::BOTH.map(|side| &found.fought.scenario.sides[side].force_title);
    let [wins, losses] =
        Side::BOTH.map(|side| Unit::Percent.show_estimate(found.sides[side].headline().here));
    Chart::new(
        "outcome",
        say!("run-chart-outcome"),
        say!("run-chart-outcome-caption", force, enemy, wins, losses),
        Plot::Shares(Shares { parts, bars }),
    )
}

pub fn survivors(found: &Outcome) -> Chart {
    let panel = |side| {
        let name = &found.fought.names[side];
        let figures = found.fought.scenario.sides[side].figures;
        let mean = found.sides[side].survivors.value;
        let label = say!("run-chart-mean", mean = Unit::Decimal(1).show(mean));
        Distribution {
            x_label: say!("run-chart-survivors-axis", name, figures),
            tone: Tone::Side(side),
            counts: found.fought.tally.survivors[side].iter().collect(),
            references: vec![Reference::new(mean, label)],
        }
    };
    Chart::new(
        "survivors",
        say!("run-chart-survivors"),
        say!("run-chart-survivors-caption"),
        shares_of_battles(Side::BOTH.map(panel).into()),
    )
}

pub fn length(found: &Outcome, measures: &[(&str, &Histogram)]) -> Chart {
    let turns = turns(found.length.median, &found.fought.scenario);
    let title = if found.length.half_end {
        say!("run-chart-length", turns)
    } else {
        say!("run-chart-length-cut")
    };
    let mut caption = say!("run-chart-length-caption");
    if found.draws.count > 0 {
        caption = [caption, say!("run-chart-length-draws")].join(" ");
    }
    let plot = shares_of_battles(measures.iter().map(panel).collect());
    Chart::new("length", title, caption, plot)
}

fn panel((measure, histogram): &(&str, &Histogram)) -> Distribution {
    let [median, most] = [50, 90].map(|share| histogram.percentile(share));
    Distribution {
        x_label: say!("run-chart-length-axis", measure),
        tone: Tone::Series(2),
        counts: histogram.iter().collect(),
        references: vec![
            Reference::new(median.into(), say!("run-chart-median", length = median)),
            Reference::new(most.into(), say!("run-chart-most", length = most)),
        ],
    }
}

fn shares_of_battles(panels: Vec<Distribution>) -> Plot {
    let y_label = say!("run-chart-share");
    Plot::Histograms(Histograms { y_label, panels })
}
