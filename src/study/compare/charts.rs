//! The charts of `compare`.

use super::SIDE;
use super::findings::{Comparison, Row};
use super::wording::{label, side_name};
use crate::report::chart::{Axis, Bar, Bars, Plot, Shares, Tone};
use crate::report::{Chart, Unit};
use crate::text::say;

/// A caption spells out the variants' settings if they fit in this many bytes.
const LONGEST_KEY: usize = 400;

pub fn bars(found: &Comparison) -> Chart {
    let side = side_name(found, SIDE);
    let mut bars = Vec::from_iter(found.changes().map(|(row, change)| Bar {
        within_noise: !change.is_clear(),
        ..Bar::new(&row.contender.name, change.here)
    }));
    bars.sort_by(|a, b| b.estimate.value.total_cmp(&a.estimate.value));
    let key: String = (found.rows[1..].iter())
        .filter(|row| row.contender.name != row.settings)
        .map(|row| format!(" {}: {}.", row.contender.name, row.settings))
        .collect();
    let key = if key.len() <= LONGEST_KEY { &key } else { "" };
    Chart::new(
        "changes",
        say!("compare-chart", side),
        say!("compare-chart-caption") + key,
        Plot::Bars(Bars {
            axis: Axis::new(say!("match-wins-change-axis"), Unit::Points),
            bars,
            ..Bars::default()
        }),
    )
}

pub fn shares(found: &Comparison) -> Chart {
    let part = |side| (side_name(found, side), Tone::Side(side));
    let bar = |row: &Row| {
        let odds = &row.measured;
        let shares = vec![odds.wins.value, odds.score.draw_rate(), odds.losses.value];
        (label(row), shares)
    };
    Chart::new(
        "outcomes",
        say!("compare-chart-shares"),
        say!("compare-chart-shares-caption"),
        Plot::Shares(Shares {
            parts: vec![
                part(SIDE),
                (say!("heading-draws"), Tone::Neutral),
                part(!SIDE),
            ],
            bars: found.rows.iter().map(bar).collect(),
        }),
    )
}
