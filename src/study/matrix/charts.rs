//! The charts of `matrix`.

use super::Standings;
use super::report::RATING;
use crate::report::chart::{Axis, Bar, Bars, Plot};
use crate::report::{Chart, Shown, Unit};
use crate::text::say;

pub fn all(standings: &Standings) -> Vec<Chart> {
    let round_robin = &standings.round_robin;
    let titles = &standings.titles;
    let bar = |troop: usize| Bar::new(&titles[troop], standings.ratings[troop]);
    let ratings = Bars {
        axis: Axis::new(say!("matrix-ratings-axis"), RATING),
        bars: round_robin.ladder().into_iter().map(bar).collect(),
        ..Bars::default()
    };
    let scale = Axis::new(say!("matrix-residuals-axis"), Unit::Points);
    let residuals = round_robin.heat_map(titles, scale, 0.0, |a, b| round_robin.residual(a, b));
    vec![
        Chart::new(
            "matrix",
            say!("matrix-chart-title"),
            say!("field-cells-caption"),
            round_robin.score_map(titles),
        ),
        Chart::new(
            "ratings",
            say!("matrix-ratings-title"),
            say!("matrix-ratings-caption"),
            Plot::Bars(ratings),
        )
        .shown(Shown::Details),
        Chart::new(
            "residuals",
            say!("matrix-residuals-title"),
            say!("matrix-residuals-caption"),
            residuals,
        )
        .shown(Shown::Details),
    ]
}
