//! The charts of `tactics`.

use super::findings::{BestPlay, Odds};
use super::{SIDE, wording};
use crate::report::chart::{Axis, Bar, Bars, Plot, Shares, Tone};
use crate::report::{Chart, Unit};

pub fn all(found: &BestPlay) -> Vec<Chart> {
    let [procedure, best, _] = wording::enemies(found);
    let charts = [
        Some(shares(found)),
        worth(found, "replies", procedure, &found.replies.0),
        worth(found, "best_play", best, std::slice::from_ref(&found.both)),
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
        "Who wins, by how well each side plays",
        "Shares of all battles. None of this is perfect play.",
        Plot::Shares(Shares {
            parts: vec![part(SIDE), ("Draws".to_owned(), Tone::Neutral), part(!SIDE)],
            bars: bars.collect(),
        }),
    )
}

fn worth(found: &BestPlay, file: &str, against: &str, odds: &[Odds]) -> Option<Chart> {
    let bars = Vec::from_iter(odds.iter().flat_map(|odds| &odds.advice).map(|advice| {
        let troop = &found.players.choices[advice.side].groups[advice.piece.group].name;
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
            format!("What each piece of advice is worth against {against}"),
            "What its side would lose without it, with 95% intervals.",
            Plot::Bars(Bars {
                axis: Axis::new("Worth (percentage points)", Unit::Points),
                bars,
                legend: legend.collect(),
                ..Bars::default()
            }),
        )
    })
}
