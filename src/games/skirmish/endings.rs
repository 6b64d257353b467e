//! What `run` reports of how battles were won, lost and drawn.

use serde::Serialize;

use crate::games::fought::{Fought, side_columns};
use crate::report::format::{counted, list, percent};
use crate::report::{Column, Report, Shown, Table, Unit, json};
use crate::side::Side;
use crate::skirmish::{Detail, Ending, Mission, Setup};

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
    if matches!(setup.mission, Mission::Hold { .. }) {
        "the sides controlled as many markers as each other when the last turn ended. An odd number \
         of markers, more turns or a wider radius may settle more; \"balazos replay --find draw\" shows one"
            .to_owned()
    } else if 2 * detail.ended(None, Ending::Stalemate) >= fought.tally.score.draws {
        "most ended in a stand-off, with nobody left able to reach or hit an enemy. Look for troops that \
         cannot move or hit, a hold doctrine, or a wall between the sides; \"balazos replay --find draw\" shows one"
            .to_owned()
    } else {
        format!(
            "most were still undecided after {}. Raise max_turns, or see why with \
             \"balazos replay --find draw\"",
            counted(setup.max_turns.into(), "turn")
        )
    }
}

/// One way to win, as the winner and as the loser would put it.
struct Way {
    ending: Ending,
    won_by: &'static str,
    lost_by: &'static str,
}

/// Every way in which a side can win.
fn ways_to_win(setup: &Setup, winner: Side) -> Vec<Way> {
    let way = |ending, won_by, lost_by| Way {
        ending,
        won_by,
        lost_by,
    };
    let mut ways = vec![way(Ending::WipedOut, "wiping out the enemy", "wiped out")];
    if setup.sides[!winner].player {
        ways.push(way(
            Ending::LeaderKilled,
            "killing the leader",
            "leader killed",
        ));
    }
    let out_of_time = way(Ending::OutOfTime, "running out the clock", "out of time");
    ways.extend(
        match (&setup.mission, setup.mission.side() == Some(winner)) {
            (Mission::Annihilate, _) | (Mission::Survive { .. }, false) => vec![],
            (Mission::Survive { .. }, true) => {
                vec![way(Ending::Survived, "surviving", "enemy survived")]
            }
            (Mission::Escape { .. }, true) => {
                vec![way(Ending::Escaped, "escaping", "enemy escaped")]
            }
            (Mission::Escape { .. }, false) => vec![
                way(
                    Ending::TooFewLeft,
                    "leaving too few to escape",
                    "too few left to escape",
                ),
                out_of_time,
            ],
            (Mission::Assassinate { .. }, true) => vec![way(
                Ending::TargetOut,
                "putting out the target",
                "target out",
            )],
            (Mission::Assassinate { .. }, false) => vec![out_of_time],
            (Mission::Hold { .. }, _) => vec![way(
                Ending::Markers,
                "controlling more markers",
                "fewer markers",
            )],
        },
    );
    ways
}

fn count_columns() -> [Column; 2] {
    [
        Column::count("count", "Battles"),
        Column::estimate("rate", "Share of all battles", Unit::Percent),
    ]
}

fn describe_losses(setup: &Setup, detail: &Detail, fought: &Fought, report: &mut Report) {
    let columns = side_columns(
        [Column::text("cause", "Lost by")]
            .into_iter()
            .chain(count_columns()),
    );
    // A mission's table of wins says the same.
    let is_told = setup.player_side().is_some() && setup.mission == Mission::Annihilate;
    let shown = if is_told { Shown::Page } else { Shown::Csv };
    let mut table = Table::new("losses", "How battles were lost", columns).shown(shown);
    for side in Side::BOTH {
        let lost = |ending| detail.ended(Some(!side), ending);
        if is_told && setup.sides[side].player {
            report.notes.push(format!(
                "Defeat for {} comes with the leader's death in {} of battles, and with the side wiped out in {}.",
                fought.names[side],
                percent(fought.share(lost(Ending::LeaderKilled)).value),
                percent(fought.share(lost(Ending::WipedOut)).value)
            ));
        }
        for way in ways_to_win(setup, !side) {
            let count = lost(way.ending);
            table.push(fought.side_row(
                side,
                [way.lost_by.into(), count.into(), fought.share(count).into()],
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
        Column::text("ending", "Ending").shown(Shown::Csv),
        Column::text("how", "Won by"),
    ];
    let columns = side_columns(how.into_iter().chain(count_columns()));
    let mut table = Table::new("wins", "How the mission was won", columns);
    for side in Side::BOTH {
        let mut shares = Vec::new();
        for way in ways_to_win(setup, side).into_iter().rev() {
            let count = detail.ended(Some(side), way.ending);
            let share = fought.share(count);
            let key = json::value(way.ending);
            let cells = [
                key.as_str().into(),
                way.won_by.into(),
                count.into(),
                share.into(),
            ];
            table.push(fought.side_row(side, cells));
            shares
                .extend((count > 0).then(|| format!("{} in {}", way.won_by, percent(share.value))));
        }
        if !shares.is_empty() {
            report.verdict += &format!(
                " Victory for {} comes by {}.",
                fought.names[side],
                list(&shares)
            );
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
        report
            .method
            .push("A figure that escapes is a survivor.".to_owned());
    }
}
