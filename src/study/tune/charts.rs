//! The chart of `tune`.

use super::findings::{Row, Shortlist};
use super::wording::{goal, name, side_name};
use crate::report::chart::{Axis, Bar, Bars, Plot, Reference, Tone};
use crate::report::{Chart, Unit};
use crate::text::say;

pub fn bars(found: &Shortlist) -> Chart {
    let on = Tone::Series(0);
    let off = Tone::Neutral;
    let bar = |row: &Row| Bar {
        tone: if found.is_on_target(row) { on } else { off },
        ..Bar::new(name(found, row), row.measured.wins)
    };
    let question = &found.question;
    Chart::new(
        "shortlist",
        say!(
            "tune-chart",
            troop = question.subject.title(),
            goal = goal(found)
        ),
        say!("tune-chart-caption"),
        Plot::Bars(Bars {
            axis: Axis::new(
                say!("match-wins-for", side = side_name(found)),
                Unit::Percent,
            ),
            bars: found.rows.iter().map(bar).collect(),
            references: vec![Reference::new(
                question.goal.target().unwrap_or(0.5),
                say!("tune-chart-target"),
            )],
            legend: vec![(say!("tune-on-target"), on), (say!("tune-misses"), off)],
        }),
    )
}
