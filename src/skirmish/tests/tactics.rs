//! That each tactic does what it says, and that no two of them stall a battle.

use super::random::homebrew::{CHARGES, MOVES};
use super::trial::*;
use crate::engine::{Game, Stop};
use crate::skirmish::tactics::Tactics;

/// Has a shot from afar, aimed or not.
const SOLDIER: &str = "movement=0, shooting=2, save=0";

fn opening(rules: &str, map: &str, x: i16, tactics: &str, enemy: String) -> Vec<Log> {
    let figure = at(x, 0, &format!("{SOLDIER}, tactics={{ {tactics} }}"));
    Trial::new(rules, map, &[figure], &[enemy]).opening()
}

#[test]
fn charge_says_whom_a_figure_in_reach_charges() {
    for (charge, at_equals, at_stronger) in [
        ("procedure", 1.0, 2.0 / 6.0),
        ("never", 0.0, 0.0),
        ("advantage", 1.0, 0.0),
        ("always", 1.0, 1.0),
    ] {
        for (melee, chance) in [(0, at_equals), (1, at_stronger)] {
            let enemy = at(2, 0, &format!("{POST}, melee={melee}"));
            assert_share(
                &opening(FAR_FUTURE, "...", 0, &format!("charge='{charge}'"), enemy),
                chance,
                |log| log.has(0, "melee"),
            );
        }
    }
}

#[test]
fn a_figure_with_nothing_left_to_shoot_with_charges_regardless() {
    let figure = at(
        0,
        0,
        &format!("{SOLDIER}, traits=['a'], tactics={{ charge='never' }}"),
    );
    let trial = Trial::homebrew(
        "[traits.a]\nuses=1",
        FAR_FUTURE,
        "...",
        &[figure],
        &[at(2, 0, &format!("{POST}, melee=1"))],
    );
    assert_always(&trial.turns(&[1, 1]), |log| {
        log.deeds(0).starts_with(&["shot", "move", "melee"])
    });
}

#[test]
fn hold_stays_where_the_procedure_would_advance() {
    for (tactic, moves) in [("advance", true), ("hold", false)] {
        let logs = opening(
            WESTERN,
            "...#...\n.......",
            0,
            &format!("move='{tactic}'"),
            at(6, 0, POST),
        );
        assert_always(&logs, |log| log.has(0, "move") == moves);
    }
}

#[test]
fn cover_walks_into_cover_with_a_shot_and_stays() {
    let crates = |x| {
        opening(
            WESTERN,
            "...o................",
            x,
            "move='cover'",
            at(19, 0, POST),
        )
    };
    // The crates are 4" from cell 6.
    assert_always(&crates(6), |log| match log.movement_dice(0)[0] {
        4.. => log.deeds(0) == ["move", "shot"] && log.place(0) == [3, 0],
        _ => log.deeds(0) == ["shot"],
    });
    assert_always(&crates(2), |log| log.deeds(0) == ["shot"]);
}

#[test]
fn kite_shoots_and_walks_away_from_an_enemy_within_an_average_run() {
    for (x, walks) in [(18, 1), (19, 0)] {
        let enemy = at(x, 0, &format!("{RUNNER}, lives=9, melee=-1"));
        let logs = opening(
            FAR_FUTURE,
            &open(20, 1),
            10,
            "move='kite', charge='never'",
            enemy,
        );
        assert_always(&logs, |log| {
            log.deeds(0)[0] == "shot" && log.place(0)[0] == 10 - walks * log.movement_dice(0)[0]
        });
    }
}

#[test]
fn rush_runs_in_place_of_shooting_until_it_can_charge() {
    let logs = opening(FAR_FUTURE, &open(10, 1), 0, "move='rush'", at(9, 0, POST));
    assert_share(&logs, 15.0 / 36.0, |log| log.has(0, "melee"));
    assert_always(&logs, |log| {
        !log.has(0, "shot") && log.place(0)[0] == log.movement_dice(0).iter().sum::<i64>().min(8)
    });
}

/// Where four figures start in each battle, counting rows from their own edge. Their zone is four
/// rows deep, and its third row is crates.
fn deployments(deploy: &str) -> Vec<[[i64; 2]; 4]> {
    let end = [open(24, 2), "o".repeat(24)];
    let map = format!("{0}\n{1}\n{2}\n{1}\n{0}", end[0], end[1], open(24, 10));
    let ours = format!("{{ {POST}, count=4, tactics={{ deploy='{deploy}' }} }}");
    let trial = Trial::new(WESTERN, &map, &[ours], &[format!("{{ {POST} }}")]);
    let logs = logs(
        &trial
            .set("deployment.zone_depth=4")
            .set("max_turns=1")
            .setup(),
        200,
    );
    let places = |log: &Log| {
        [0, 1, 2, 3]
            .map(|figure| log.place(figure))
            .map(|[x, y]| [x, y.min(15 - y)])
    };
    logs.iter().map(places).collect()
}

#[test]
fn deploy_says_where_in_its_zone_a_figure_starts() {
    fn d2([x, y]: [i64; 2], [other_x, other_y]: [i64; 2]) -> i64 {
        (x - other_x).pow(2) + (y - other_y).pow(2)
    }
    type Suits = fn(&[[i64; 2]; 4]) -> bool;
    let tactics: [(&str, Suits); 7] = [
        ("front", |all| all.iter().all(|at| at[1] == 3)),
        ("back", |all| all.iter().all(|at| at[1] == 0)),
        ("cover", |all| all.iter().all(|at| at[1] == 1 || at[1] == 2)),
        ("together", |all| all.iter().all(|&at| d2(at, all[0]) < 16)),
        // A blast of 2" reaches 3 cells.
        ("spread", |all| {
            (0..4).all(|n| all[..n].iter().all(|&at| d2(at, all[n]) > 9))
        }),
        ("line", |all| {
            all.iter()
                .all(|&at| at[1] == 3 && [0, 4, 16].contains(&d2(at, all[0])))
        }),
        ("behind", |all| {
            all[0][1] == 0 || all[1][1] < all[0][1] && (all[1][0] - all[0][0]).abs() <= 1
        }),
    ];
    let random = deployments("random");
    for (deploy, suits) in tactics {
        // A figure that has drawn many cells in vain settles for less.
        let count = |battles: &[[[i64; 2]; 4]]| battles.iter().filter(|all| suits(all)).count();
        assert!(
            count(&deployments(deploy)) >= 190 && count(&random) < 100,
            "{deploy}"
        );
    }
}

#[test]
fn no_pair_of_tactics_stalls_a_battle_that_the_procedure_finishes() {
    let all = CHARGES.map(|charge| {
        MOVES.map(|movement| Tactics {
            charge,
            movement,
            ..Tactics::default()
        })
    });
    let map = format!(
        "{0}\n..####..o.\n{1}\n.o..####..\n{0}",
        open(10, 14),
        open(10, 4)
    );
    let blind = "movement=2, shooting=-3, save=0";
    for (rules, ours, theirs) in [
        (FAR_FUTURE, "troop='marine'", "troop='cultist'"),
        (FAR_FUTURE, "troop='marine', mount='bike'", RUNNER),
        (FAR_FUTURE, blind, blind),
        (WESTERN, "troop='dreadful'", "troop='good'"),
    ] {
        let [ours, theirs] = [ours, theirs].map(|keys| [format!("{{ {keys}, count=3 }}")]);
        let mut setup = Trial::new(rules, &map, &ours, &theirs).setup();
        let ground = setup.ground(0);
        for pair in all.as_flattened().iter().flat_map(|&first| {
            all.as_flattened()
                .iter()
                .map(move |&second| [first, second])
        }) {
            for (force, tactics) in setup.sides.0.iter_mut().zip(pair) {
                force.entries[0].tactics = tactics;
            }
            setup.fight(
                &ground,
                &mut battles(6),
                None,
                None,
                Stop::never(),
                &mut |outcome| {
                    assert!(
                        outcome.winner.is_some(),
                        "{ours:?} against {theirs:?} with {pair:?}"
                    )
                },
            );
        }
    }
}
