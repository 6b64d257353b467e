//! Initiative, the order within a turn, draws, deployment and reinforcements.

use std::collections::BTreeSet;

use super::trial::*;
use crate::side::Side;

/// Goes on for ever.
fn endless() -> Trial {
    Trial::new(
        WESTERN,
        &open(9, 1),
        &[at(0, 0, SNIPER)],
        &[at(8, 0, SNIPER)],
    )
}

/// The chances that the first side has the first turn, the turn after its own, and the turn after
/// the enemy's.
fn assert_initiative(trial: &Trial, chances: [f64; 3]) {
    let turns: Vec<Vec<i64>> = trial
        .fight(2)
        .iter()
        .map(|log| log.numbers("turn", "side"))
        .collect();
    let after = |side| {
        turns
            .iter()
            .filter(move |turns| turns[0] == side)
            .map(|turns| turns[1] == 0)
    };
    assert_chance(turns.iter().map(|turns| turns[0] == 0), chances[0]);
    assert_chance(after(0), chances[1]);
    assert_chance(after(1), chances[2]);
}

#[test]
fn initiative_is_fair_between_npcs_and_as_written_with_a_player_side() {
    let (fair, written) = ([0.5, 1.0 / 3.0, 2.0 / 3.0], [0.5, 0.5, 2.0 / 3.0]);
    assert_initiative(&endless(), fair);
    assert_initiative(&endless().player("advance"), written);
    assert_initiative(&endless().set("house_rules.initiative=written"), written);
    assert_initiative(
        &endless()
            .player("advance")
            .set("house_rules.initiative=fair"),
        fair,
    );
    assert_initiative(
        &endless().set("side.2.player=true").set("play=procedure"),
        [0.5, 1.0 / 3.0, 0.5],
    );
}

#[test]
fn the_nearest_to_an_enemy_acts_first_and_ties_go_by_lot() {
    let ours = [0, 7, 13, 15].map(|x| at(x, 0, POST));
    let logs = Trial::new(WESTERN, &open(16, 1), &ours, &[at(10, 0, POST)]).opening();
    assert_share(&logs, 0.5, |log| {
        log.numbers("activate", "figure") == [1, 2, 3, 0]
    });
    assert_always(&logs, |log| {
        log.numbers("activate", "figure")[2..] == [3, 0]
    });
}

#[test]
fn a_draw_lasts_max_turns_even_if_it_is_called_early() {
    let drawn = |log: &Log, ending: &str| {
        (log.outcome.winner, log.outcome.turns) == (None, 6)
            && log.all("end").all(|end| end["ending"] == ending)
    };
    assert_always(&endless().fight(6), |log| drawn(log, "turn_limit"));
    let walled = Trial::new(
        WESTERN,
        "....#....",
        &[at(0, 0, SNIPER)],
        &[at(8, 0, SNIPER)],
    );
    assert_always(&walled.fight(6), |log| {
        let sides: BTreeSet<i64> = log.numbers("turn", "side").into_iter().collect();
        drawn(
            log,
            if sides.len() == 2 {
                "stalemate"
            } else {
                "turn_limit"
            },
        )
    });
}

fn zoned(map: &str) -> Trial {
    let post = [format!("{{ {POST} }}")];
    Trial::new(WESTERN, map, &post, &post).set("deployment.zone_depth=2")
}

#[test]
fn sides_deploy_evenly_in_their_zones_and_change_ends_every_other_battle() {
    let rows = |logs: &[Log], figure| -> Vec<i64> {
        let rows: BTreeSet<i64> = logs.iter().map(|log| log.place(figure)[1]).collect();
        rows.into_iter().collect()
    };
    let trial = zoned(&format!("#.\n{}", open(2, 9)));
    let logs = trial.fight(1);
    assert!(
        (logs.iter().enumerate()).all(|(index, log)| (log.place(0)[1] < 2) == (index % 2 == 0))
    );
    assert_share(&logs, 1.0 / 6.0, |log| log.place(0) == [1, 0]);

    let fixed = trial.set("deployment.swap_zones=false");
    assert_eq!(
        [0, 1].map(|figure| rows(&fixed.fight(1), figure)),
        [[0, 1], [8, 9]]
    );
    let close = fixed.set("deployment.gap=2").fight(1);
    assert_eq!([0, 1].map(|figure| rows(&close, figure)), [[2, 3], [6, 7]]);
}

#[test]
fn a_drawn_map_marks_its_zones_and_a_placed_figure_stops_the_change_of_ends() {
    assert_share(&zoned("A..B").fight(1), 0.5, |log| log.place(0) == [0, 0]);
    let placed = zoned("A..B").set("side.2.figures.1.at=[[2, 0]]");
    assert_always(&placed.fight(1), |log| log.place(0) == [0, 0]);
}

/// The second side has a post, and `count` more to come in its zone.
fn relief(map: &str, count: usize, arrives: &str) -> Trial {
    let late = format!("{{ {POST}, count = {count}, arrives = {arrives} }}");
    Trial::new(WESTERN, map, &[at(1, 0, SNIPER)], &[at(4, 0, POST), late])
}

#[test]
fn reinforcements_roll_once_in_each_of_their_own_turns_and_act_at_once() {
    let trial = relief("A......BB", 2, "{ turn = 2, on = 5 }");
    let arrived = |log: &Log| log.has(2, "deploy");
    assert_share(&trial.turns(&[2, 1]), 0.0, arrived);
    assert_share(&trial.turns(&[1, 2]), 1.0 / 3.0, arrived);
    assert_share(&trial.turns(&[1, 2, 2]), 5.0 / 9.0, arrived);
    assert_always(&trial.fight(3), |log| {
        [log.has(3, "deploy"), log.has(2, "activate")] == [arrived(log); 2]
            && (!arrived(log) || log.place(2)[0] >= 7)
    });
}

#[test]
fn reinforcements_come_on_out_of_contact_or_wait() {
    // The enemy at 1 is in contact with the zone's cell 2.
    let alone = relief("A.B....B", 1, "{ turn = 1 }");
    assert_always(&alone.turns(&[2]), |log| log.place(2) == [7, 0]);
    assert_always(&relief("A.B....B", 2, "{ turn = 1 }").turns(&[2]), |log| {
        !log.has(2, "deploy")
    });
    assert_always(
        &alone.set("side.2.figures.2.at=[[6, 0]]").turns(&[2]),
        |log| log.place(2) == [6, 0],
    );
}

#[test]
fn a_side_with_figures_still_to_come_has_not_lost() {
    let late =
        format!("{{ {POST}, lives = 1, arrives = {{ turn = 9 }} }}").replace("lives=100, ", "");
    let enemies = [at(4, 0, "troop='dreadful'"), late];
    let logs = Trial::new(WESTERN, "A......B", &[at(1, 0, SNIPER)], &enemies).opening();
    assert_always(&logs, |log| {
        log.has(1, "out")
            && log.outcome.winner.is_none()
            && log.outcome.survivors[Side::Second] == 1
    });
}

#[test]
fn a_battle_ends_as_soon_as_nobody_left_can_hurt_anyone() {
    let blind = |x| at(x, 0, "movement=0, shooting=-2, save=0");
    let logs = Trial::new(WESTERN, &open(30, 3), &[blind(0)], &[blind(29)]).fight(100_000);
    assert_always(&logs, |log| {
        log.all("turn").count() == 1 && log.outcome.winner.is_none() && log.outcome.turns == 100_000
    });
}

#[test]
fn a_request_to_stop_ends_a_battle_and_it_is_not_reported() {
    use crate::engine::{BattleId, Game, Stop};
    let setup = super::random::scenario(&mut crate::dice::Seed::new(1).dice());
    let (stop, seed) = (Stop::default(), crate::dice::Seed::new(1));
    let mut battles = (0..5).map(|index| {
        if index == 2 {
            stop.request();
        }
        BattleId { seed, index }
    });
    let mut reported = 0;
    setup.fight(
        &setup.ground(0),
        &mut battles,
        None,
        None,
        &stop,
        &mut |_| reported += 1,
    );
    assert_eq!(reported, 2);
}
