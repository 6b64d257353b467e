//! The charts of `matrix`.

use super::report::RATING;
use super::{Standings, wording};
use crate::report::chart::{Axis, Bar, Bars, Plot};
use crate::report::{Chart, Unit};

pub fn all(standings: &Standings, names: &[&str]) -> Vec<Chart> {
    let round_robin = &standings.round_robin;
    let (noun, heading) = (round_robin.noun, round_robin.heading());
    let bar = |troop: usize| Bar::new(names[troop], standings.ratings[troop]);
    let ratings = Bars {
        axis: Axis::new(
            format!("Rating (log-odds against an average {noun})"),
            RATING,
        ),
        bars: round_robin.ladder().into_iter().map(bar).collect(),
        ..Bars::default()
    };
    let scale = Axis::new("Percentage points above the prediction", Unit::Points);
    let residuals = round_robin.heat_map(names, scale, 0.0, |a, b| round_robin.residual(a, b));
    vec![
        Chart::new(
            "matrix",
            format!("{heading} against {noun} {}", wording::terms(standings)),
            "Each cell is the row's wins and half its draws against the column; brackets mark \
             what is within noise of 50%.",
            round_robin.score_map(names),
        ),
        Chart::new(
            "ratings",
            format!("The {noun}s in order of strength"),
            "Bradley-Terry ratings with 95% intervals. A lead of 1 predicts a score of 73%.",
            Plot::Bars(ratings),
        ),
        Chart::new(
            "residuals",
            "Counters: what the ratings do not explain",
            "Each cell is the row's score against the column, less what their ratings predict; \
             brackets mark what is within noise.",
            residuals,
        ),
    ]
}
