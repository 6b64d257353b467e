//! The charts of `tactics`.

use super::findings::{BestPlay, Enemy, Odds};
use super::{SIDE, wording};
use crate::report::chart::{Axis, Bar, Bars, Plot, Shares, Tone};
use crate::report::{Chart, Unit};
use crate::text::say;

pub fn all(found: &BestPlay) -> Vec<Chart> {
    let charts = [
        Some(shares(found)),
        worth(found, "replies", found.unadapted(), &found.replies.0),
        worth(
            found,
            "best_play",
            Enemy::BestTactics,
            std::slice::from_ref(&found.both),
        ),
    ];
    charts.into_iter().flatten().collect()
}

fn shares(found: &BestPlay) -> Chart {
    let part = |side| (found.players.names[side].clone(), Tone::Side(side));
    let bars = found.rows().into_iter().map(|(row, odds)| {
        let shares = vec![odds.wins.value, odds.draws, odds.losses];
        (wording::label(found, row), shares)
    });
    Chart::new(
        "outcomes",
        say!("tactics-chart"),
        say!("tactics-chart-caption"),
        Plot::Shares(Shares {
            parts: vec![
                part(SIDE),
                (say!("heading-draws"), Tone::Neutral),
                part(!SIDE),
            ],
            bars: bars.collect(),
        }),
    )
}

fn worth(found: &BestPlay, file: &str, against: Enemy, odds: &[Odds]) -> Option<Chart> {
    let bars = Vec::from_iter(odds.iter().flat_map(|odds| &odds.advice).map(|advice| {
        let troop = &found.players.choices[advice.side].groups[advice.piece.group].title;
        Bar {
            tone: Tone::Side(advice.side),
            within_noise: advice.worth.contains(0.0),
            ..Bar::new(
                format!("{troop}: {}", advice.piece.tactic.advice()),
                advice.worth,
            )
        }
    }));
    let legend = found
        .players
        .names
        .iter()
        .map(|(side, name)| (name.clone(), Tone::Side(side)));
    (!bars.is_empty()).then(|| {
        Chart::new(
            file,
            say!("tactics-chart-worth", enemy = wording::enemy(against)),
            say!("tactics-chart-worth-caption"),
            Plot::Bars(Bars {
                axis: Axis::new(say!("tactics-chart-worth-axis"), Unit::Points),
                bars,
                legend: legend.collect(),
                ..Bars::default()
            }),
        )
    })
}
