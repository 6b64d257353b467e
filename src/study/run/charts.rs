//! The charts of `run`.

use super::findings::Outcome;
use crate::report::chart::{Distribution, Histograms, Plot, Reference, Shares, Tone};
use crate::report::format::{count, counted, percent};
use crate::report::{Chart, Unit};
use crate::runner::{Histogram, Score};
use crate::side::Side;

pub fn outcome(found: &Outcome) -> Chart {
    let (tally, names) = (&found.fought.tally, &found.fought.names);
    let bar = |label: String, score: &Score| {
        let share = |count| count as f64 / score.battles() as f64;
        let [first, second] = score.wins.0;
        (label, [first, score.draws, second].map(share).into())
    };
    let all = format!("All {} battles", count(tally.battles()));
    let mut bars = vec![bar(all, &tally.score)];
    if let [Some(first), Some(second)] = found.sides.0.each_ref().map(|own| own.adjusted) {
        let shares = [first, found.draws, second].map(|rate| rate.here.value);
        bars.insert(0, ("Adjusted for luck".to_owned(), shares.into()));
    }
    if found.sides[Side::First].gain.is_some() {
        for (side, score) in tally.acting_first.iter() {
            bars.push(bar(format!("With {} acting first", names[side]), score));
        }
    }
    let [first, second] = Side::BOTH.map(|side| (names[side].clone(), Tone::Side(side)));
    let draws = format!("draws ({})", percent(found.draws.here.value));
    let parts = vec![first, (draws, Tone::Neutral), second];
    let [force, enemy] = Side::BOTH.map(|side| &found.fought.scenario.sides[side].force);
    let [wins, losses] =
        Side::BOTH.map(|side| Unit::Percent.show_estimate(found.sides[side].headline().here));
    Chart::new(
        "outcome",
        "Who wins, and how much it matters who starts",
        format!(
            "{force} against {enemy}. With 95% intervals, they win {wins} and {losses} of battles."
        ),
        Plot::Shares(Shares { parts, bars }),
    )
}

pub fn survivors(found: &Outcome) -> Chart {
    let panel = |side| {
        let (fought, mean) = (&found.fought, found.sides[side].survivors.value);
        let (name, figures) = (&fought.names[side], fought.scenario.sides[side].figures);
        let label = format!("mean {}", Unit::Decimal(1).show(mean));
        Distribution {
            x_label: format!("{name}: survivors out of {figures}"),
            tone: Tone::Side(side),
            counts: fought.tally.survivors[side].iter().collect(),
            references: vec![Reference::new(mean, label)],
        }
    };
    Chart::new(
        "survivors",
        "How many are left at the end",
        "Over all battles, won or lost. The bar at 0 is the side wiped out.",
        shares_of_battles(Side::BOTH.map(panel).into()),
    )
}

pub fn length(found: &Outcome, measures: &[(String, &Histogram)]) -> Chart {
    let turn = found.fought.scenario.rules.turn();
    let median = counted(found.length.median.into(), turn);
    let title = match found.length.half_end {
        true => format!("A typical battle lasts {median}"),
        false => "Most battles were cut off, or stalled, with no winner".to_owned(),
    };
    let mut caption = "An activation is one figure's go.".to_owned();
    if found.draws.count > 0 {
        caption += &format!(" A draw counts as all the {turn}s allowed.");
    }
    let plot = shares_of_battles(measures.iter().map(panel).collect());
    Chart::new("length", title, caption, plot)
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

fn shares_of_battles(panels: Vec<Distribution>) -> Plot {
    let y_label = "Share of battles".to_owned();
    Plot::Histograms(Histograms { y_label, panels })
}
