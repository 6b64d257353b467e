//! Overwatch, shooting and then walking, and the all-out charge.

use super::trial::*;

fn holding(rules: &str, map: &str, watcher: String, enemies: &[String]) -> Trial {
    Trial::new(rules, map, &[watcher], enemies).player("hold")
}

#[test]
fn holding_never_moves_or_charges() {
    let marine = |x| at(x, 0, "troop='marine'");
    let trial = Trial::new(
        FAR_FUTURE,
        ".#.......",
        &[marine(0), marine(5)],
        &[at(8, 0, POST)],
    );
    assert_always(&trial.player("hold").opening(), |log| {
        log.deeds(0) == ["watch"] && log.deeds(1) == ["shot"]
    });
}

#[test]
fn a_watcher_fires_unaimed_at_the_first_cell_with_its_best_chance() {
    // Grenades reach cell 10, so from 17 the runner needs 7 or more: 21 rolls in 36.
    let watcher = at(0, 0, &rooted(3, &["grenades"]));
    let logs = holding(FAR_FUTURE, &open(18, 1), watcher, &[at(17, 0, RUNNER)]).turns(&[1, 2]);
    assert_share(&logs, 21.0 / 36.0, |log| log.deeds(0) == ["watch", "shot"]);
    assert_share(&logs, 21.0 / 36.0 * 3.0 / 6.0, Log::won);
    assert_always(&logs, |log| {
        let run: i64 = log.movement_dice(1).iter().sum();
        log.place(1)[0] == if log.won() { 10 } else { 17 - run }
    });
}

#[test]
fn a_watcher_waits_for_a_shorter_range_and_for_the_open() {
    // The enemy comes out of hiding at 31, and runs too far to stop at the crates. With the house's
    // easier shots it is hit on a 6 as far as cell 26, and on 5+ from 25 on.
    let ambush = |row: &str| {
        let map = format!("{row}\n{}.", "#".repeat(row.len() - 1));
        let runner = at(31, 1, "movement=7, shooting=0, save=0, weapons=[]");
        let trial = holding(WESTERN, &map, at(0, 0, &rooted(0, &["gun"])), &[runner]);
        let mut logs = trial.set("house_rules.hit_target=5").turns(&[1, 2]);
        assert_share(&logs, 2.0 / 6.0, Log::won);
        logs.retain(Log::won);
        logs
    };
    assert_always(&ambush(&".".repeat(32)), |log| log.place(1) == [25, 0]);
    let crates = format!("{}o......", ".".repeat(25));
    assert_always(&ambush(&crates), |log| log.place(1) == [24, 0]);
}

#[test]
fn a_watcher_fires_once_and_only_within_its_arc() {
    let watcher = || at(20, 0, &rooted(3, &["grenades"]));
    let runner = |x| at(x, 0, "movement=2, shooting=0, save=0, lives=9, weapons=[]");
    let shots = |enemies: &[String]| {
        let mut logs = holding(FAR_FUTURE, &open(41, 1), watcher(), enemies).turns(&[1, 2]);
        logs.retain(|log| log.all("melee").count() == 0);
        logs
    };
    assert_always(&shots(&[runner(33), runner(34)]), |log| {
        log.numbers("shot", "target") == [1]
    });
    // It faces the post, and the runner comes from behind.
    assert_always(&shots(&[at(8, 0, POST), runner(34)]), |log| {
        log.deeds(0) == ["watch"]
    });
}

#[test]
fn a_charger_that_survives_the_watch_finishes_its_charge() {
    let biker = at(12, 0, "troop='cultist', mount='bike', weapons=[]");
    let trial = holding(
        FAR_FUTURE,
        &open(13, 1),
        at(0, 0, &rooted(2, &["grenades"])),
        &[biker],
    );
    let logs = trial.turns(&[1, 2]);
    assert_share(&logs, 4.0 / 6.0, |log| log.has(1, "melee"));
    assert_share(&logs, 2.0 / 6.0 + 4.0 / 6.0 * 15.0 / 36.0, Log::won);
    // Before its own first turn it is not watching.
    assert_always(&trial.turns(&[2]), |log| !log.has(0, "shot"));
}

/// An enemy with an average run of 7 stands `dx` to the right of a skirmisher at 10.
fn threatened(map: &str, shooting: i8, dx: i16, melee: i8) -> Vec<Log> {
    let skirmisher = at(10, 0, &format!("movement=0, shooting={shooting}, save=0"));
    let enemy = at(10 + dx, 0, &format!("{RUNNER}, lives=9, melee={melee}"));
    Trial::new(FAR_FUTURE, map, &[skirmisher], &[enemy])
        .player("skirmish")
        .opening()
}

#[test]
fn a_skirmisher_shoots_and_walks_away_from_a_stronger_enemy_in_reach() {
    let logs = threatened(&open(20, 1), 2, 8, 0);
    assert_always(&logs, |log| {
        log.deeds(0) == ["shot", "move"] && log.place(0)[0] == 10 - log.movement_dice(0)[0]
    });
    assert_share(&logs, 2.0 / 6.0, |log| log.has(1, "save"));
}

#[test]
fn a_skirmisher_stands_and_aims_otherwise() {
    for (shooting, dx, melee) in [(2, 9, 0), (2, 8, -1), (0, 8, 0)] {
        let logs = threatened(&open(20, 1), shooting, dx, melee);
        assert_always(&logs, |log| log.deeds(0) == ["shot"]);
        assert_share(&logs, f64::from(shooting + 1) / 6.0, |log| {
            log.has(1, "save")
        });
    }
}

#[test]
fn a_skirmisher_would_rather_fall_back_to_shelter_than_far() {
    // Behind a wall everywhere is sheltered, so the refuge is a niche beside the way.
    let map = format!("{}\n#########.##########", ".".repeat(20));
    assert_always(&threatened(&map, 2, 8, 0), |log| {
        match log.movement_dice(0)[0] {
            1 => log.place(0) == [9, 0],
            _ => log.place(0) == [9, 1],
        }
    });
}

#[test]
fn without_charges_a_skirmisher_shoots_and_ducks_if_shelter_is_within_a_walk() {
    let skirmish = |x| {
        let gunman = at(x, 0, "movement=0, shooting=2, save=0");
        Trial::new(
            WESTERN,
            "...o................",
            &[gunman],
            &[at(19, 0, POST)],
        )
        .player("skirmish")
        .opening()
    };
    // The crates are 4" from cell 6.
    let logs = skirmish(6);
    assert_always(&logs, |log| match log.movement_dice(0)[0] {
        4.. => log.deeds(0) == ["shot", "move"] && log.place(0) == [3, 0],
        _ => log.deeds(0) == ["shot"],
    });
    assert_share(&logs, (2.0 / 6.0 + 3.0 / 6.0) / 2.0, |log| {
        log.has(1, "save")
    });
    assert_always(&skirmish(2), |log| log.deeds(0) == ["shot"]);
}

/// Marines, whose average run is 11, each in a row of its own so far from a post.
fn assault(distances: &[i16]) -> Trial {
    let rows = || distances.iter().zip((0..).step_by(2));
    let ours: Vec<String> = rows()
        .map(|(dx, y)| at(39 - dx, y, "troop='marine'"))
        .collect();
    let posts: Vec<String> = rows()
        .map(|(_, y)| at(39, y, &format!("{POST}, melee=4")))
        .collect();
    let map = vec![".".repeat(40); distances.len()].join(&format!("\n{}\n", "#".repeat(40)));
    Trial::new(FAR_FUTURE, &map, &ours, &posts).player("assault")
}

#[test]
fn the_all_out_charge_waits_until_half_the_squad_is_within_an_average_run() {
    let declared = |log: &Log| log.all("all_out_charge").count() == 1;
    for (distances, chance) in [
        (&[12][..], 1.0),
        (&[13], 0.0),
        (&[12, 20], 1.0),
        (&[12, 20, 20], 0.0),
    ] {
        assert_share(&assault(distances).opening(), chance, declared);
    }
}

#[test]
fn the_all_out_charge_keeps_the_better_of_two_rolls_for_movement_and_melee() {
    // The better of two dice shows n in 2n - 1 rolls of 36.
    let better = |die: i32| f64::from(2 * die - 1) / 36.0;
    let chance = |other: &dyn Fn(i32) -> f64, holds: fn(i32, i32) -> bool| -> f64 {
        let pairs = (1..=6).flat_map(|ours| (1..=6).map(move |theirs| (ours, theirs)));
        pairs
            .filter(|&(a, b)| holds(a, b))
            .map(|(a, b)| better(a) * other(b))
            .sum()
    };
    // The leader charges too, and at a disadvantage, with no roll for nerve.
    let logs = assault(&[12]).opening();
    assert_share(
        &logs,
        chance(&better, |first, second| first + second >= 7),
        |log| log.has(0, "melee"),
    );
    let fights = logs.iter().filter(|log| log.has(0, "melee"));
    assert_chance(
        fights.map(Log::won),
        chance(&|_| 1.0 / 6.0, |ours, theirs| ours + 3 >= theirs + 4),
    );
}

#[test]
fn in_the_all_out_charge_everyone_runs_and_it_comes_only_once() {
    let logs = assault(&[30, 12]).turns(&[1, 1]);
    assert_always(&logs, |log| {
        let dice = |roll: &serde_json::Value| roll["rolls"][0]["rolled"].as_array().unwrap().len();
        log.all("all_out_charge").count() == 1
            && log.deeds(0) == ["move", "shot"]
            && log.of(0, "move_dice").map(dice).eq([2, 1])
    });
}
