//! Walking, running, mounts, and where a move stops.

use super::trial::*;

const UNARMED: &str = "movement=2, shooting=0, save=0, weapons=[]";

/// A figure at the left of `map` makes for a post at its bottom right.
fn cross(rules: &str, map: &str, keys: &str) -> Vec<Log> {
    let (width, depth) = (map.lines().next().unwrap().len(), map.lines().count());
    let post = at(width as i16 - 1, depth as i16 - 1, POST);
    Trial::new(rules, map, &[at(0, 0, keys)], &[post]).opening()
}

fn total(log: &Log) -> i64 {
    log.movement_dice(0).iter().sum()
}

#[test]
fn a_run_is_two_walks_and_a_mount_replaces_movement() {
    for (keys, pace) in [
        ("", 2),
        (", mount='horse'", 6),
        (", mount='bike'", 8),
        (", mount='jump-pack'", 8),
    ] {
        let logs = cross(FAR_FUTURE, &open(40, 1), &format!("{UNARMED}{keys}"));
        assert_always(&logs, |log| log.place(0) == [total(log) + 2 * pace, 0]);
        assert_share(&logs, 1.0 / 6.0, |log| total(log) == 7);
    }
}

#[test]
fn a_walk_is_never_less_than_nothing() {
    let logs = cross(
        WESTERN,
        &open(20, 1),
        "movement=-3, shooting=0, save=0, weapons=[]",
    );
    assert_always(&logs, |log| {
        log.place(0)[0]
            == log
                .movement_dice(0)
                .map(|die| (die - 3).max(0))
                .iter()
                .sum::<i64>()
    });
}

#[test]
fn rough_ground_halves_a_move_and_a_diagonal_step_costs_one_and_a_half() {
    let rough = cross(WESTERN, &"~".repeat(20), UNARMED);
    assert_always(&rough, |log| log.place(0) == [(total(log) + 4) / 2, 0]);
    let diagonal = cross(WESTERN, &open(20, 20), UNARMED);
    assert_always(&diagonal, |log| {
        log.place(0) == [(total(log) + 4) * 2 / 3; 2]
    });
}

#[test]
fn a_jump_pack_ignores_the_ground_but_cannot_land_on_a_solid() {
    let flier = format!("{UNARMED}, mount='jump-pack'");
    let rough = cross(FAR_FUTURE, &"~".repeat(40), &flier);
    assert_always(&rough, |log| log.place(0)[0] == total(log) + 16);
    // Cells 20 to 24 are solid, and the last is too, so that everywhere is out of sight.
    let map = format!("{}#####{}#.", ".".repeat(20), ".".repeat(13));
    assert_always(&cross(FAR_FUTURE, &map, &flier), |log| {
        match total(log) + 16 {
            20..=24 => log.place(0)[0] == 19,
            run => log.place(0)[0] == run,
        }
    });
    let rider = cross(FAR_FUTURE, &map, &format!("{UNARMED}, mount='bike'"));
    assert_always(&rider, |log| log.deeds(0) == ["idle"]);
}

#[test]
fn without_a_charge_a_move_stops_an_inch_short() {
    let logs = cross(WESTERN, &open(7, 1), UNARMED);
    assert_always(&logs, |log| {
        log.deeds(0) == ["move"] && log.place(0) == [4, 0]
    });
}

#[test]
fn a_figure_passes_through_a_friend_but_cannot_stop_on_it() {
    let trial = Trial::new(
        WESTERN,
        &open(30, 1),
        &[at(0, 0, UNARMED), at(11, 0, POST)],
        &[at(29, 0, POST)],
    );
    assert_always(&trial.opening(), |log| match total(log) + 4 {
        11 => log.place(0)[0] == 10,
        run => log.place(0)[0] == run,
    });
}

#[test]
fn a_run_stops_in_shelter_if_that_is_past_half_way() {
    // The obstacle at 5 shelters cells 1 to 5, and costs an inch more to cross.
    let logs = cross(WESTERN, &format!(".....o{}", ".".repeat(34)), UNARMED);
    assert_always(&logs, |log| match total(log) + 4 - 1 {
        ..=9 => log.place(0)[0] == 5,
        steps => log.place(0)[0] == steps,
    });
}

#[test]
fn a_figure_walks_and_shoots_when_that_brings_a_shot_and_otherwise_runs() {
    // Grenades need 10 cells or fewer, so from 14 away the walk must be 4" or more.
    let logs = cross(
        FAR_FUTURE,
        &open(15, 1),
        "movement=0, shooting=2, save=0, weapons=['grenades']",
    );
    assert_always(&logs, |log| match log.movement_dice(0) {
        [first @ 4..=6, _] => log.place(0)[0] == first && log.deeds(0) == ["move", "shot"],
        _ => log.place(0)[0] == total(log) && log.deeds(0) == ["move"],
    });
    let shots = logs.iter().filter_map(|log| log.first(0, "shot"));
    assert_chance(shots.map(|shot| shot["hit"] == true), 2.0 / 6.0);
}

#[test]
fn shooting_of_nothing_never_fires_on_the_move() {
    let logs = cross(WESTERN, &open(28, 1), "movement=4, shooting=0, save=0");
    assert_always(&logs, |log| log.deeds(0) == ["move"]);
}

#[test]
fn the_quarry_is_the_enemy_with_the_cheapest_route() {
    let map = format!(".~~~~~~~~~~{}", ".".repeat(20));
    let trial = Trial::new(
        WESTERN,
        &map,
        &[at(11, 0, UNARMED)],
        &[at(0, 0, POST), at(30, 0, POST)],
    );
    assert_always(&trial.opening(), |log| {
        log.place(0)[0] == 11 + total(log) + 4
    });
}

#[test]
fn a_figure_stuck_behind_a_friend_gets_round_to_a_clear_shot() {
    let ours = [at(0, 0, "movement=2, shooting=0, save=0"), at(1, 0, POST)];
    let trial = Trial::new(WESTERN, "....\n.###\n.###", &ours, &[at(3, 0, POST)]);
    // Nowhere has a clear shot, so it steps aside.
    assert_always(&trial.opening(), |log| log.place(0) == [0, 1]);
    // Both cells below see past the friend, and the diagonal step is cheaper than the rough ground.
    let trial = Trial::new(WESTERN, "....\n~...", &ours, &[at(3, 0, POST)]);
    assert_always(&trial.opening(), |log| {
        log.first(0, "move").unwrap()["gait"] == "get_round" && log.place(0) == [1, 1]
    });
}
