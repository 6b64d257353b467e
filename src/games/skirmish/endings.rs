//! What `run` reports of how battles were won, lost and drawn.

use serde::Serialize;

use crate::games::fought::{Fought, side_columns};
use crate::report::format::percent;
use crate::report::{Cell, Column, Report, Shown, Table, Unit, json};
use crate::side::Side;
use crate::skirmish::{Detail, Ending, Mission, Setup};
use crate::text::say;

#[derive(Serialize)]
struct Losses<'a> {
    losses: &'a Table,
    stalemates: u64,
}

#[derive(Serialize)]
struct MissionWins<'a> {
    terms: Option<String>,
    wins: &'a Table,
}

pub fn describe(setup: &Setup, detail: &Detail, fought: &Fought, report: &mut Report) {
    describe_losses(setup, detail, fought, report);
    if setup.mission != Mission::Annihilate {
        describe_wins(setup, detail, fought, report);
    }
}

pub fn cause_of_draws(setup: &Setup, detail: &Detail, fought: &Fought) -> String {
    let cause = if matches!(setup.mission, Mission::Hold { .. }) {
        say!("skirmish-draws-markers")
    } else if 2 * detail.ended(None, Ending::Stalemate) >= fought.tally.score.draws {
        say!("skirmish-draws-stalemate")
    } else {
        say!("skirmish-draws-time", turns = setup.max_turns)
    };
    format!("{cause} {}", say!("game-find-draw"))
}

/// Every way in which a side can win.
fn ways_to_win(setup: &Setup, winner: Side) -> Vec<Ending> {
    let mut ways = vec![Ending::WipedOut];
    ways.extend(setup.sides[!winner].player.then_some(Ending::LeaderKilled));
    let is_own = setup.mission.side() == Some(winner);
    ways.extend(match setup.mission {
        Mission::Survive { .. } if is_own => vec![Ending::Survived],
        Mission::Annihilate | Mission::Survive { .. } => vec![],
        Mission::Escape { .. } if is_own => vec![Ending::Escaped],
        Mission::Escape { .. } => vec![Ending::TooFewLeft, Ending::OutOfTime],
        Mission::Assassinate { .. } if is_own => vec![Ending::TargetOut],
        Mission::Assassinate { .. } => vec![Ending::OutOfTime],
        Mission::Hold { .. } => vec![Ending::Markers],
    });
    ways
}

fn won_by(ending: Ending) -> Cell {
    match ending {
        Ending::WipedOut => Cell::tagged("wiping out the enemy", say!("skirmish-won-wiped-out")),
        Ending::LeaderKilled => Cell::tagged("killing the leader", say!("skirmish-won-leader")),
        Ending::Survived => Cell::tagged("surviving", say!("skirmish-won-survived")),
        Ending::Escaped => Cell::tagged("escaping", say!("skirmish-won-escaped")),
        Ending::TooFewLeft => {
            Cell::tagged("leaving too few to escape", say!("skirmish-won-too-few"))
        }
        Ending::TargetOut => Cell::tagged("putting out the target", say!("skirmish-won-target")),
        Ending::OutOfTime => Cell::tagged("running out the clock", say!("skirmish-won-time")),
        Ending::Markers => Cell::tagged("controlling more markers", say!("skirmish-won-markers")),
        Ending::Stalemate | Ending::TurnLimit => Cell::Empty,
    }
}

/// People are shown only the first two: a mission has its table of wins.
fn lost_by(ending: Ending) -> Cell {
    match ending {
        Ending::WipedOut => Cell::tagged("wiped out", say!("skirmish-lost-wiped-out")),
        Ending::LeaderKilled => Cell::tagged("leader killed", say!("skirmish-lost-leader")),
        Ending::Survived => "enemy survived".into(),
        Ending::Escaped => "enemy escaped".into(),
        Ending::TooFewLeft => "too few left to escape".into(),
        Ending::TargetOut => "target out".into(),
        Ending::OutOfTime => "out of time".into(),
        Ending::Markers => "fewer markers".into(),
        Ending::Stalemate | Ending::TurnLimit => Cell::Empty,
    }
}

fn count_columns() -> [Column; 2] {
    [
        Column::count("count", say!("heading-battles")),
        Column::estimate("rate", say!("skirmish-share"), Unit::Percent),
    ]
}

fn describe_losses(setup: &Setup, detail: &Detail, fought: &Fought, report: &mut Report) {
    let columns = side_columns(
        [Column::text("cause", say!("skirmish-lost-by"))]
            .into_iter()
            .chain(count_columns()),
    );
    // A mission's table of wins says the same.
    let is_told = setup.player_side().is_some() && setup.mission == Mission::Annihilate;
    let shown = if is_told { Shown::Page } else { Shown::Csv };
    let mut table = Table::new("losses", say!("skirmish-losses"), columns).shown(shown);
    for side in Side::BOTH {
        let lost = |ending| detail.ended(Some(!side), ending);
        if is_told && setup.sides[side].player {
            report.notes.push(say!(
                "skirmish-defeat",
                side = fought.names[side],
                leader = percent(fought.share(lost(Ending::LeaderKilled)).value),
                wiped_out = percent(fought.share(lost(Ending::WipedOut)).value),
            ));
        }
        for way in ways_to_win(setup, !side) {
            let count = lost(way);
            table.push(fought.side_row(
                side,
                [lost_by(way), count.into(), fought.share(count).into()],
            ));
        }
    }
    report.add_json(Losses {
        losses: &table,
        stalemates: detail.ended(None, Ending::Stalemate),
    });
    report.tables.push(table);
}

fn describe_wins(setup: &Setup, detail: &Detail, fought: &Fought, report: &mut Report) {
    let how = [
        Column::text("ending", "").shown(Shown::Csv),
        Column::text("how", say!("skirmish-won-by")),
    ];
    let columns = side_columns(how.into_iter().chain(count_columns()));
    let mut table = Table::new("wins", say!("skirmish-wins"), columns);
    for side in Side::BOTH {
        for way in ways_to_win(setup, side).into_iter().rev() {
            let count = detail.ended(Some(side), way);
            let share = fought.share(count);
            let key = json::value(way);
            let cells = [key.as_str().into(), won_by(way), count.into(), share.into()];
            table.push(fought.side_row(side, cells));
        }
    }
    let mission = MissionWins {
        terms: setup.mission_terms(),
        wins: &table,
    };
    report
        .json
        .insert("mission".to_owned(), json::value(mission));
    report.tables.insert(1.min(report.tables.len()), table);
    if matches!(setup.mission, Mission::Escape { .. }) {
        report.method.push(say!("skirmish-method-escapes"));
    }
}
