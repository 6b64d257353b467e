//! The chart of `even`.

use super::SIDE;
use super::findings::FairCount;
use crate::report::chart::{Axis, Curve, Curves, Plot, Reference, Tone};
use crate::report::{Chart, Unit};
use crate::study::wording::goal_in_words;

pub fn curve(found: &FairCount) -> Chart {
    let farthest = found.counts.keys().last().filter(|_| found.is_reached());
    let shown = farthest.map_or(found.most, |count| 3 * count);
    let rough = found.search.iter().filter(|(count, ..)| *count <= shown);
    let rough = Curve {
        label: "Rough search".to_owned(),
        tone: Tone::Neutral,
        points: Vec::from_iter(rough.map(|&(count, wins, _)| (count as f64, wins))),
    };
    let point = |count: &usize| (*count as f64, found.counts[count].wins);
    let confirmed = Curve {
        label: "Confirmed on fresh dice".to_owned(),
        tone: Tone::Side(SIDE),
        points: found.neighbours.iter().map(point).collect(),
    };
    let (troops, goal) = (found.place.plural(), goal_in_words(found.goal, &found.side));
    let answer = found.is_reached().then(|| found.place.counted(found.count));
    let title = match &answer {
        Some(force) => format!("The nearest found to {goal} is {force}"),
        None => format!("No number of {troops} was found to give {goal}"),
    };
    let plot = Plot::Curves(Curves {
        x: Axis::new(format!("Number of {troops}"), Unit::Whole),
        y: Axis::new(format!("Wins for {}", found.side), Unit::Percent),
        curves: vec![rough, confirmed],
        vertical: Vec::from_iter(answer.map(|label| Reference::new(found.count as f64, label))),
        horizontal: vec![Reference::new(found.goal.target().unwrap_or(0.5), "")],
        ..Curves::default()
    });
    Chart::new(
        "even",
        title,
        "Wins over all battles, with 95% bands.",
        plot,
    )
}
