//! How missions are won and lost, against odds worked out by hand.

use super::trial::*;
use crate::side::Side;

/// `keys` are the mission's, with commas between them.
fn mission(keys: &str, map: &str, first: &[String], second: &[String]) -> Trial {
    let table = format!("[mission]\n{}", keys.replace(", ", "\n"));
    Trial::homebrew(&table, WESTERN, map, first, second).set("deployment.zone_depth=1")
}

fn play(trial: &Trial) -> Vec<Log> {
    logs(&trial.setup(), 2000)
}

fn ended(log: &Log, winner: Option<Side>, ending: &str) -> bool {
    log.outcome.winner == winner && log.all("end").all(|end| end["ending"] == ending)
}

fn in_zone(keys: &str) -> [String; 1] {
    [format!("{{ {keys} }}")]
}

#[test]
fn only_assassins_who_pick_their_target_shoot_past_a_nearer_enemy_and_lose_when_time_is_up() {
    // The chance that the target still stands, by whose turn it was. Half of all shots hit, and the
    // turn changes hands twice in three.
    let after_turn = |[ours, theirs]: [f64; 2]| {
        [
            (ours + 2.0 * theirs) / 3.0 / 2.0,
            (2.0 * ours + theirs) / 3.0,
        ]
    };
    let survives: f64 = after_turn(after_turn([0.25, 0.5])).iter().sum();
    for (traits, objective, chance) in [
        ("'sniper'", "play", 1.0 - survives),
        ("'sniper'", "ignore", 0.0),
        ("", "play", 0.0),
    ] {
        let assassin = at(
            0,
            0,
            &format!(
                "{}, traits=[{traits}], tactics={{ objective='{objective}' }}",
                rooted(2, &["gun"])
            ),
        );
        let enemies = [at(10, 0, DUMMY), at(3, 2, POST)];
        let logs = play(&mission(
            "kind='assassinate', side=1, turns=3",
            &open(11, 3),
            &[assassin],
            &enemies,
        ));
        assert_share(&logs, chance, |log| {
            ended(log, Some(Side::First), "target_out")
        });
        assert_always(&logs, |log| {
            log.won() || ended(log, Some(Side::Second), "out_of_time")
        });
    }
}

#[test]
fn wiping_out_the_enemy_wins_even_if_the_same_blast_loses_the_mission() {
    let tables = "[mission]\nkind='assassinate'\nside=2\nturns=1\n[traits.a]\ncourage=1";
    let ours = [
        at(9, 1, DUMMY),
        at(0, 0, &format!("{SNIPER}, traits=['a']")),
    ];
    let logs = play(&Trial::homebrew(
        tables,
        FAR_FUTURE,
        &open(10, 2),
        &ours,
        &[at(9, 0, DUMMY)],
    ));
    assert_share(&logs, 0.5, |log| {
        log.has(0, "out") && ended(log, Some(Side::First), "wiped_out")
    });
}

#[test]
fn a_marker_is_held_from_within_its_radius() {
    // From cell 8 on the runner is 1" from the marker, which takes 8 on two dice.
    let map = format!(
        "{0}\n{1}\n.{2}",
        ".".repeat(16),
        "#".repeat(16),
        "#".repeat(15)
    );
    let logs = play(&mission(
        "kind='hold', turns=1, at=[[10,0]], radius=1",
        &map,
        &[at(0, 0, RUNNER)],
        &[at(0, 2, POST)],
    ));
    assert_share(&logs, 15.0 / 36.0 / 2.0, Log::won);
    assert_always(&logs, |log| {
        ended(log, log.won().then_some(Side::First), "markers")
    });
}

#[test]
fn more_figures_control_a_marker_and_more_markers_win() {
    for (ours, theirs, winner) in [
        (&[0, 1][..], &[2][..], Some(Side::First)),
        (&[0], &[2], None),
        (&[0, 1, 2], &[10], None),
        (&[0, 1, 2], &[10, 20], Some(Side::Second)),
    ] {
        let [ours, theirs] =
            [ours, theirs].map(|cells| Vec::from_iter(cells.iter().map(|&x| at(x, 0, POST))));
        let trial = mission(
            "kind='hold', turns=4, at=[[0,0],[10,0],[20,0]]",
            &open(21, 1),
            &ours,
            &theirs,
        );
        assert_always(&logs(&trial.setup(), 10), |log| {
            ended(log, winner, "markers")
        });
    }
}

#[test]
fn an_escape_is_lost_as_soon_as_too_few_are_left() {
    let (ours, theirs) = (
        [5, 7, 9].map(|x| at(x, 0, DUMMY)),
        [at(0, 0, &rooted(2, &["gun"]))],
    );
    // Two are needed by default, so the enemy must have both turns and hit in each.
    for (keys, chance) in [("turns=1, figures=3", 0.25), ("turns=2", 0.25 / 6.0)] {
        let logs = play(&mission(
            &format!("kind='escape', side=1, at=[[11,0]], {keys}"),
            &open(12, 1),
            &ours,
            &theirs,
        ));
        assert_share(&logs, chance, |log| {
            ended(log, Some(Side::Second), "too_few_left")
        });
    }
}

#[test]
fn exits_and_markers_follow_a_change_of_ends() {
    for exits in ["", ", at=[[0,11],[8,11]]"] {
        let trial = mission(
            &format!("kind='escape', side=1, turns=40{exits}"),
            &open(9, 12),
            &in_zone(RUNNER),
            &in_zone(POST),
        );
        for (log, far_row) in logs(&trial.setup(), 40)
            .iter()
            .zip([11, 0].into_iter().cycle())
        {
            assert!(ended(log, Some(Side::First), "escaped") && log.place(0)[1] == far_row);
        }
    }
    let trial = mission(
        "kind='hold', turns=1, at=[[0,0]]",
        &open(1, 12),
        &in_zone(POST),
        &in_zone(POST),
    );
    assert_always(&logs(&trial.setup(), 10), Log::won);
}

#[test]
fn markers_that_are_half_a_cell_nearer_one_end_favour_neither_side() {
    for markers in [
        "radius=1",
        "radius=1, at=[[0,3]]",
        "radius=0, at=[[0,2],[0,4]]",
    ] {
        let trial = mission(
            &format!("kind='hold', turns=1, {markers}"),
            &open(1, 6),
            &in_zone(POST),
            &in_zone(POST),
        );
        let wins = |side| {
            winners(&trial.setup(), 0..10)
                .into_iter()
                .filter(|&winner| winner == Some(side))
                .count()
        };
        assert_eq!(Side::BOTH.map(wins), [5, 5], "{markers}");
    }
}

#[test]
fn an_assassin_walks_to_where_the_target_is_the_nearest_enemy() {
    // Two cells to the right, the target is the nearer.
    let assassin = at(5, 0, "movement=2, shooting=12, save=0");
    let enemies = [at(10, 4, DUMMY), at(2, 4, POST)];
    let keys = "kind='assassinate', side=1, turns=1";
    let logs = mission(keys, &open(11, 5), &[assassin], &enemies).opening();
    assert_always(&logs, |log| {
        log.deeds(0) == ["move", "shot"] && log.numbers("shot", "target") == [1]
    });
}

#[test]
fn the_mission_comes_before_any_doctrine() {
    for doctrine in ["advance", "hold", "skirmish", "assault"] {
        let runner = in_zone("movement=0, shooting=2, save=0");
        let mission = "[mission]\nkind='escape'\nturns=40";
        let trial = Trial::homebrew(mission, FAR_FUTURE, &open(9, 12), &runner, &in_zone(POST))
            .set("deployment.zone_depth=1");
        assert_always(&logs(&trial.player(doctrine).setup(), 40), |log| {
            ended(log, Some(Side::First), "escaped")
        });
    }
}
