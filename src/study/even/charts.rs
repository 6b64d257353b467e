//! The chart of `even`.

use super::SIDE;
use super::findings::FairCount;
use crate::report::chart::{Axis, Curve, Curves, Plot, Reference, Tone};
use crate::report::{Chart, Unit};
use crate::study::wording::goal_in_words;
use crate::text::say;

pub fn curve(found: &FairCount) -> Chart {
    let farthest = found.counts.keys().last().filter(|_| found.is_reached());
    let shown = farthest.map_or(found.most, |count| 3 * count);
    let rough = found.search.iter().filter(|(count, ..)| *count <= shown);
    let rough = Curve {
        label: say!("even-chart-rough"),
        tone: Tone::Neutral,
        points: Vec::from_iter(rough.map(|&(count, wins, _)| (count as f64, wins))),
    };
    let point = |count: &usize| (*count as f64, found.counts[count].wins);
    let confirmed = Curve {
        label: say!("even-chart-confirmed"),
        tone: Tone::Side(SIDE),
        points: found.neighbours.iter().map(point).collect(),
    };
    let troop = &found.place.title;
    let goal = goal_in_words(found.goal, &found.side);
    let answer = found.is_reached().then(|| found.place.counted(found.count));
    let title = match &answer {
        Some(force) => say!("even-chart-found", goal, force),
        None => say!("even-chart-none", troop, goal),
    };
    let plot = Plot::Curves(Curves {
        x: Axis::new(say!("even-count", troop), Unit::Whole),
        y: Axis::new(say!("match-wins-for", side = found.side), Unit::Percent),
        curves: vec![rough, confirmed],
        vertical: Vec::from_iter(answer.map(|label| Reference::new(found.count as f64, label))),
        horizontal: vec![Reference::new(found.goal.target().unwrap_or(0.5), "")],
        ..Curves::default()
    });
    Chart::new("even", title, say!("even-chart-caption"), plot)
}
