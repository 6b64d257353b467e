//! Hitting, saving, targets, blasts and the choice of weapon.

use super::trial::*;

/// One shot along a row, between centres `dx` apart.
fn range(shooting: i8, weapon: &str, dx: i16) -> Trial {
    let shooter = at(0, 0, &rooted(shooting, &[weapon]));
    Trial::new(FAR_FUTURE, &open(80, 1), &[shooter], &[at(dx, 0, POST)])
}

fn hits(log: &Log) -> bool {
    log.first(0, "shot").is_some_and(|shot| shot["hit"] == true)
}

/// Who had to save, in order of number.
fn hit(log: &Log) -> Vec<i64> {
    let mut figures = log.numbers("save", "figure");
    figures.sort_unstable();
    figures
}

#[test]
fn range_is_between_bases_and_costs_one_for_each_whole_step() {
    for (weapon, dx, faces) in [
        ("gun", 25, 4.0),
        ("gun", 26, 3.0),
        ("gun", 50, 3.0),
        ("gun", 51, 2.0),
        ("pistol", 15, 4.0),
        ("pistol", 16, 3.0),
        ("pistol", 31, 2.0),
        ("machine-gun", 25, 3.0),
        ("flamer", 25, 4.0),
        ("flamer", 26, 0.0),
        ("grenades", 10, 4.0),
        ("grenades", 11, 0.0),
    ] {
        assert_share(&range(3, weapon, dx).opening(), faces / 6.0, hits);
    }
}

#[test]
fn no_die_hits_or_misses_by_itself() {
    assert_always(&range(5, "gun", 10).opening(), hits);
    assert_share(&range(0, "gun", 25).opening(), 1.0 / 6.0, hits);
    assert_always(&range(0, "gun", 26).opening(), |log| !log.has(0, "shot"));
}

#[test]
fn the_aim_bonus_and_the_number_to_hit_are_house_rules() {
    let shot = range(1, "gun", 10);
    assert_share(
        &shot.set("house_rules.aim_bonus=3").opening(),
        4.0 / 6.0,
        hits,
    );
    assert_share(
        &shot.set("house_rules.hit_target=6").opening(),
        3.0 / 6.0,
        hits,
    );
}

#[test]
fn cover_adds_two_to_a_save_and_a_one_always_fails() {
    for (map, weapon, save, setting, faces) in [
        (".......", "gun", 2, "cover_bonus=2", 2.0),
        ("......o", "gun", 2, "cover_bonus=2", 4.0),
        ("....o..", "gun", 2, "cover_bonus=2", 4.0),
        ("...o...", "gun", 2, "cover_bonus=2", 2.0),
        ("....~.~", "gun", 2, "cover_bonus=2", 2.0),
        ("......o", "gun", 4, "cover_bonus=2", 5.0),
        ("......o", "flamer", 2, "cover_bonus=2", 2.0),
        ("......o", "gun", 2, "cover_bonus=1", 3.0),
        (".......", "gun", 2, "save_target=8", 1.0),
    ] {
        let trial = Trial::new(
            FAR_FUTURE,
            map,
            &[at(0, 0, &rooted(5, &[weapon]))],
            &[at(6, 0, POST)],
        )
        .set(&format!("side.2.figures.1.save={save}"))
        .set(&format!("house_rules.{setting}"));
        assert_share(&trial.opening(), faces / 6.0, |log| {
            !log.has(1, "life_lost")
        });
    }
}

#[test]
fn the_target_is_the_nearest_in_the_open_unless_the_weapon_ignores_cover() {
    for (map, weapon, target) in [
        ("o............", "gun", 2),
        ("o...........o", "gun", 1),
        (".............", "gun", 1),
        ("o............", "flamer", 1),
        ("..#.........o", "gun", 2),
    ] {
        let shooter = at(4, 0, &rooted(3, &[weapon]));
        let trial = Trial::new(
            FAR_FUTURE,
            map,
            &[shooter],
            &[at(0, 0, POST), at(12, 0, POST)],
        );
        assert_always(&trial.opening(), |log| {
            log.numbers("shot", "target") == [target]
        });
    }
}

#[test]
fn a_figure_in_the_line_blocks_the_shot_and_one_beside_it_does_not() {
    for (row, fires) in [(0, false), (1, true)] {
        let ours = [at(0, 0, &rooted(3, &["gun"])), at(4, row, POST)];
        let trial = Trial::new(WESTERN, &open(9, 2), &ours, &[at(8, 0, POST)]);
        assert_always(&trial.opening(), |log| log.has(0, "shot") == fires);
    }
}

#[test]
fn equally_near_targets_are_chosen_by_lot() {
    let shooter = at(4, 0, &rooted(3, &["gun"]));
    let trial = Trial::new(
        WESTERN,
        &open(9, 1),
        &[shooter],
        &[at(0, 0, POST), at(8, 0, POST)],
    );
    assert_share(&trial.opening(), 0.5, |log| {
        log.numbers("shot", "target") == [1]
    });
}

/// Figure 2 is the target. Behind it 3, 4 and 5 stand 1", 2" and 3" off; the friend, 1, is 1" aside.
fn huddle(rules: &str, shooting: i8, weapon: &str) -> Trial {
    let ours = [at(0, 0, &rooted(shooting, &[weapon])), at(5, 2, POST)];
    Trial::new(
        rules,
        &open(12, 3),
        &ours,
        &[5, 7, 8, 9].map(|x| at(x, 0, POST)),
    )
}

#[test]
fn a_blast_takes_friend_and_foe_within_its_radius() {
    assert_always(&huddle(WESTERN, 5, "gun").opening(), |log| hit(log) == [2]);
    assert_always(&huddle(FAR_FUTURE, 5, "gun").opening(), |log| {
        hit(log) == [1, 2, 3]
    });
    assert_always(&huddle(FAR_FUTURE, 5, "flamer").opening(), |log| {
        hit(log) == [1, 2, 3, 4]
    });
}

#[test]
fn a_blast_has_one_roll_unless_the_house_rolls_for_each() {
    let shared = huddle(FAR_FUTURE, 2, "gun");
    let each = shared.set("house_rules.blast_roll=each");
    assert_share(&shared.opening(), 0.5, |log| hit(log).len() == 3);
    assert_share(&shared.opening(), 0.5, |log| hit(log).is_empty());
    assert_share(&each.opening(), 1.0 / 8.0, |log| hit(log).len() == 3);
    assert_share(&each.opening(), 1.0 / 8.0, |log| hit(log) == [3]);
}

#[test]
fn a_blast_rolled_for_each_takes_each_at_its_own_range() {
    let shooter = at(0, 0, &rooted(2, &["gun"]));
    let trial = Trial::new(
        FAR_FUTURE,
        &open(30, 1),
        &[shooter],
        &[at(25, 0, POST), at(26, 0, POST)],
    );
    let logs = trial.set("house_rules.blast_roll=each").opening();
    assert_share(&logs, 3.0 / 6.0, |log| log.has(1, "save"));
    assert_share(&logs, 2.0 / 6.0, |log| log.has(2, "save"));
}

#[test]
fn only_fire_and_grenades_reach_round_a_wall_and_nothing_past_its_range() {
    let blast = |map, weapon, x: i16| {
        let shooter = at(0, 0, &rooted(5, &[weapon]));
        Trial::new(
            FAR_FUTURE,
            map,
            &[shooter],
            &[at(x, 0, POST), at(x + 2, 0, POST)],
        )
        .opening()
    };
    assert_always(&blast(".....#......", "gun", 4), |log| hit(log) == [1]);
    assert_always(&blast(".....#......", "flamer", 4), |log| {
        hit(log) == [1, 2]
    });
    assert_always(&blast("............", "grenades", 8), |log| {
        hit(log) == [1, 2]
    });
    assert_always(&blast("............", "grenades", 9), |log| hit(log) == [1]);
}

#[test]
fn the_weapon_expected_to_take_most_lives_is_fired() {
    let fired = |map: &str, friend: i16, weapons: &[&str], wanted: &str| {
        let ours = [at(0, 0, &rooted(2, weapons)), at(friend, 0, POST)];
        let trial = Trial::new(FAR_FUTURE, map, &ours, &[at(5, 0, POST)]);
        assert_always(&trial.opening(), |log| {
            log.all("shot").map(|shot| &shot["weapon"]).eq([wanted])
        });
    };
    let (bare, wall) = ("..........", ".....o....");
    // Equal worth goes to the first listed; cover tips it to the flamer; a friend in its blast, back.
    fired(bare, 9, &["gun", "flamer"], "gun");
    fired(bare, 9, &["flamer", "gun"], "flamer");
    fired(wall, 9, &["gun", "flamer"], "flamer");
    fired(wall, 8, &["flamer", "gun"], "gun");
}

#[test]
fn a_machine_gun_fires_thrice_within_45_degrees_of_its_first_target() {
    let victim = |x, y| {
        at(
            x,
            y,
            "movement=0, shooting=0, save=0, weapons=['machine-gun']",
        )
    };
    // At 45 degrees to the first, at just over, and straight on.
    let enemies = [victim(4, 0), victim(6, 6), victim(9, 10), victim(20, 0)];
    let trial = Trial::new(
        WESTERN,
        &open(21, 11),
        &[at(0, 0, &rooted(6, &["machine-gun"]))],
        &enemies,
    );
    assert_always(&trial.opening(), |log| {
        log.numbers("shot", "target") == [1, 2, 4]
    });
}

#[test]
fn a_machine_gun_neither_moves_nor_charges() {
    let gunner = at(
        0,
        0,
        "movement=4, shooting=0, save=0, melee=9, weapons=['artillery']",
    );
    for x in [1, 5] {
        let trial = Trial::new(
            FAR_FUTURE,
            &open(9, 1),
            std::slice::from_ref(&gunner),
            &[at(x, 0, POST)],
        );
        assert_always(&trial.opening(), |log| log.deeds(0) == ["idle"]);
    }
}

#[test]
fn a_dreadnought_fires_each_weapon_at_a_fresh_target() {
    let enemies = [at(0, 0, "troop='cultist'"), at(42, 0, "troop='cultist'")];
    let trial = Trial::new(
        FAR_FUTURE,
        &open(43, 1),
        &[at(20, 0, "troop='dreadnought'")],
        &enemies,
    );
    // Each aimed shot hits on 2+, and a cultist has no save.
    assert_share(&trial.opening(), 25.0 / 36.0, Log::won);
}

#[test]
fn a_dreadnought_falls_to_its_fifth_failed_save() {
    let dreadnought = at(20, 0, "troop='dreadnought', movement=-6, weapons=[]");
    let trial = Trial::new(
        FAR_FUTURE,
        &open(21, 1),
        &[at(0, 0, SNIPER)],
        &[dreadnought],
    );
    let failed = |log: &Log| {
        log.all("save")
            .filter(|save| save["saved"] == false)
            .count()
    };
    assert_always(&trial.fight(9), |log| log.won() == (failed(log) == 5));
    let logs = trial.set("side.2.figures.1.save=0").fight(12);
    assert_always(&logs, |log| log.won() == (failed(log) == 5));
    assert!(logs.iter().any(Log::won));
}
