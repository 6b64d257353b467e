//! Charges, melee, psykers and heroes.

use super::trial::*;

fn duel(first: &str, dx: i16, second: &str) -> Trial {
    Trial::new(
        FAR_FUTURE,
        &open(40, 1),
        &[at(0, 0, first)],
        &[at(dx, 0, second)],
    )
}

#[test]
fn the_charger_wins_ties_and_a_six_beats_a_one() {
    // Of 36 rolls, a lead of 0 wins 21, of 1 wins 26, of 2 wins 30 and of 3 wins 33.
    for (charger, charged, rolls) in [
        ("troop='cultist', weapons=[]", "cultist", 21.0),
        ("troop='cultist', weapons=['pistol']", "cultist", 26.0),
        (
            "troop='cultist', weapons=['two-handed-weapon']",
            "cultist",
            30.0,
        ),
        (
            "troop='cultist', weapons=['pistol', 'two-handed-weapon']",
            "cultist",
            30.0,
        ),
        ("troop='marine'", "cultist", 33.0),
        ("troop='cultist', weapons=[]", "marine", 6.0),
        ("troop='dreadnought'", "cultist", 35.0),
        ("troop='cultist', weapons=[]", "dreadnought", 1.0),
    ] {
        let logs = duel(charger, 1, &format!("troop='{charged}'")).opening();
        assert_always(&logs, |log| {
            log.outcome.winner.is_some() && log.all("save").count() == 0
        });
        assert_share(&logs, rolls / 36.0, Log::won);
    }
}

#[test]
fn a_charge_needs_a_run_as_far_as_the_cell_beside_the_enemy() {
    // Twelve cells, on two dice and 4: 8 or more.
    let logs = duel("troop='marine'", 13, "troop='cultist'").opening();
    assert_always(&logs, |log| {
        log.has(0, "melee") == (log.movement_dice(0).iter().sum::<i64>() >= 8)
    });
    assert_always(&logs, |log| log.has(0, "melee") != log.has(0, "shot"));
}

#[test]
fn at_a_disadvantage_a_gunman_charges_on_one_or_two() {
    let charges = |log: &Log| log.has(0, "melee");
    assert_share(
        &duel("troop='cultist'", 4, "troop='marine'").opening(),
        1.0 / 3.0,
        charges,
    );
    assert_always(
        &duel("troop='cultist'", 4, "troop='guardsman'").opening(),
        charges,
    );
    assert_always(
        &duel(
            "troop='cultist', weapons=['melee-weapon']",
            4,
            "troop='marine'",
        )
        .opening(),
        charges,
    );
}

#[test]
fn a_weaker_enemy_is_charged_before_a_nearer_one_but_never_through_it() {
    let charged = |weaker: i16| {
        let enemies = [
            at(7, 0, "troop='terminator'"),
            at(weaker, 0, "troop='cultist'"),
        ];
        Trial::new(
            FAR_FUTURE,
            &open(12, 1),
            &[at(5, 0, "troop='marine'")],
            &enemies,
        )
        .opening()
    };
    assert_always(&charged(0), |log| log.numbers("melee", "target") == [2]);
    let barred = charged(10);
    assert_share(&barred, 1.0 / 3.0, |log| {
        log.numbers("melee", "target") == [1]
    });
    assert_always(&barred, |log| log.numbers("melee", "target") != [2]);
}

#[test]
fn a_jump_pack_charges_over_a_wall() {
    let trial = Trial::new(
        FAR_FUTURE,
        "..#.....",
        &[at(0, 0, "troop='marine', mount='jump-pack'")],
        &[at(6, 0, POST)],
    );
    assert_always(&trial.opening(), |log| {
        log.has(0, "melee") && log.place(0) == [5, 0]
    });
}

#[test]
fn a_power_needs_no_sight_and_allows_no_save() {
    for (dx, faces) in [(10, 2.0), (11, 1.0), (25, 1.0), (26, 0.0)] {
        let psyker = at(0, 0, "troop='cultist', psyker=true");
        let map = format!(".#{}", ".".repeat(28));
        let trial = Trial::new(
            FAR_FUTURE,
            &map,
            &[psyker],
            &[at(dx, 0, "troop='terminator'")],
        );
        assert_share(&trial.opening(), faces / 6.0, Log::won);
    }
}

#[test]
fn a_power_takes_one_life() {
    let logs = duel(
        &format!("{}, psyker=true", rooted(0, &["gun"])),
        8,
        "troop='dreadnought'",
    )
    .opening();
    assert_share(&logs, 2.0 / 6.0, |log| {
        log.numbers("life_lost", "lives") == [4]
    });
}

#[test]
fn a_psyker_shoots_only_when_that_is_worth_more() {
    // The power takes a life 12 times in 36. With no save, the gun does so 6 times for each face.
    for (shooting, deed) in [(1, "power"), (2, "shot")] {
        let psyker = format!("{}, psyker=true", rooted(shooting, &["gun"]));
        assert_always(&duel(&psyker, 8, POST).opening(), |log| {
            log.deeds(0) == [deed]
        });
    }
}

#[test]
fn an_unarmed_psyker_closes_in_if_it_has_the_advantage_and_may_move() {
    let psyker = "movement=0, shooting=0, save=0, weapons=[], psyker=true";
    let deeds = |trial: Trial, deed| assert_always(&trial.opening(), |log| log.deeds(0) == [deed]);
    deeds(duel(psyker, 20, "troop='cultist'"), "move");
    deeds(duel(psyker, 20, "troop='marine'"), "power");
    deeds(duel(psyker, 20, "troop='cultist'").player("hold"), "power");
}

#[test]
fn a_hero_adds_one_unaimed_shot() {
    let logs = duel("troop='marine', hero=true", 22, POST).opening();
    let hit = |log: &Log, shot| log.all("shot").nth(shot).unwrap()["hit"] == true;
    assert_always(&logs, |log| log.deeds(0) == ["shot", "hero", "shot"]);
    assert_share(&logs, 2.0 / 6.0, |log| hit(log, 0));
    assert_share(&logs, 1.0 / 6.0, |log| hit(log, 1));
}

#[test]
fn a_hero_that_wins_a_charge_may_charge_again() {
    let enemies = [at(2, 0, "troop='cultist'"), at(5, 0, "troop='cultist'")];
    let trial = Trial::new(
        FAR_FUTURE,
        &open(6, 1),
        &[at(0, 0, "troop='marine', hero=true")],
        &enemies,
    );
    assert_share(&trial.opening(), (33.0_f64 / 36.0).powi(2), Log::won);
}
