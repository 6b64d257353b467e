//! The chart of `tune`.

use super::findings::{Row, Shortlist};
use super::wording::{name, side_name};
use crate::report::chart::{Axis, Bar, Bars, Plot, Reference, Tone};
use crate::report::{Chart, Unit};
use crate::study::wording::goal_in_words;

pub fn bars(found: &Shortlist) -> Chart {
    let (on, off) = (Tone::Series(0), Tone::Neutral);
    let bar = |row: &Row| Bar {
        tone: if found.is_on_target(row) { on } else { off },
        ..Bar::new(name(found, row), row.measured.wins)
    };
    let (question, side) = (&found.question, side_name(found));
    let (troop, goal) = (
        question.subject.label(),
        goal_in_words(question.goal, &side),
    );
    Chart::new(
        "shortlist",
        format!("Changes to the {troop} that aim at {goal}"),
        "The shortlist on fresh dice, with 95% intervals.",
        Plot::Bars(Bars {
            axis: Axis::new(format!("Wins for {side}"), Unit::Percent),
            bars: found.rows.iter().map(bar).collect(),
            references: vec![Reference::new(
                question.goal.target().unwrap_or(0.5),
                "target",
            )],
            legend: vec![("on target".to_owned(), on), ("off target".to_owned(), off)],
        }),
    )
}
