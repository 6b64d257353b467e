//! What only player characters have: the empty gun, luck, a leader, allies and recovered equipment.

use serde_json::Value;

use super::trial::*;
use crate::side::Side;

const GUNMAN: &str = "movement=-6, shooting=2, save=0";

fn shooting_range(keys: &str) -> Trial {
    Trial::new(
        FAR_FUTURE,
        &open(21, 1),
        &[at(0, 0, keys)],
        &[at(20, 0, POST)],
    )
}

#[test]
fn one_shot_in_six_empties_the_gun_and_the_next_action_reloads() {
    let logs = shooting_range(GUNMAN).player("advance").turns(&[1, 1, 1]);
    assert_share(&logs, 1.0 / 6.0, |log| {
        log.deeds(0) == ["shot", "reload", "shot"]
    });
    assert_share(&logs, 5.0 / 36.0, |log| {
        log.deeds(0) == ["shot", "shot", "reload"]
    });
    assert_share(&logs, 25.0 / 36.0, |log| log.deeds(0) == ["shot"; 3]);
}

#[test]
fn the_shot_that_empties_a_gun_stands() {
    let logs = shooting_range(GUNMAN).player("advance").opening();
    let empties = |log: &Log| log.first(0, "ammunition").unwrap()["empty"] == true;
    assert_share(&logs, 1.0 / 12.0, |log| empties(log) && log.has(1, "save"));
}

#[test]
fn npcs_and_machine_guns_never_reload() {
    assert_always(&shooting_range(GUNMAN).fight(3), |log| {
        !log.has(0, "reload")
    });
    let gunner = shooting_range(&rooted(2, &["machine-gun"])).player("advance");
    assert_always(&gunner.fight(3), |log| !log.has(0, "reload"));
}

#[test]
fn an_empty_gun_silences_every_weapon() {
    let logs = shooting_range("troop='dreadnought'")
        .player("advance")
        .opening();
    assert_share(&logs, 1.0 / 6.0, |log| log.deeds(0) == ["shot"]);
}

/// A player character that the sniper at the far end hits in each of its turns.
fn under_fire(keys: &str) -> Trial {
    Trial::new(
        FAR_FUTURE,
        &open(24, 1),
        &[at(0, 0, keys)],
        &[at(23, 0, SNIPER)],
    )
    .player("advance")
}

fn lucky(log: &Log, result: &str) -> bool {
    log.first(0, "luck")
        .is_some_and(|luck| luck["result"] == result)
}

#[test]
fn luck_kills_one_in_six_and_half_of_the_gravely_wounded_live() {
    let logs = under_fire(GUNMAN).turns(&[2]);
    for result in [
        "dead",
        "gravely_wounded",
        "arm_wound",
        "leg_wound",
        "terrified",
        "scratch",
    ] {
        assert_share(&logs, 1.0 / 6.0, |log| lucky(log, result));
    }
    assert_always(&logs, |log| {
        log.has(0, "out") == (lucky(log, "dead") || lucky(log, "gravely_wounded"))
    });
    let recoveries = logs.iter().filter_map(|log| log.first(0, "survival"));
    assert_chance(recoveries.map(|roll| roll["survives"] == true), 0.5);
}

#[test]
fn luck_is_rolled_only_for_a_last_life() {
    let logs = under_fire(&format!("{GUNMAN}, lives=2")).turns(&[2, 2]);
    assert_always(&logs, |log| {
        log.deeds(0).starts_with(&["life_lost", "luck"])
    });
}

/// The first two turns, the enemy's and then ours, of the battles with this roll of luck.
fn after(trial: &Trial, result: &str) -> Vec<Log> {
    let mut logs = trial.turns(&[2, 1]);
    logs.retain(|log| lucky(log, result));
    logs
}

#[test]
fn an_arm_wound_shoots_with_the_worse_of_two_dice() {
    let hit = |log: &Log| log.first(0, "shot").unwrap()["hit"] == true;
    assert_share(&after(&under_fire(GUNMAN), "arm_wound"), 0.25, hit);
    assert_share(&after(&under_fire(GUNMAN), "leg_wound"), 0.5, hit);
}

#[test]
fn a_leg_wound_takes_the_worse_of_two_dice_for_each_walk() {
    let runner = under_fire("movement=0, shooting=0, save=0, weapons=[]");
    for (wound, chance) in [("leg_wound", 0.25), ("arm_wound", 0.5)] {
        let logs = after(&runner, wound);
        assert_chance(
            logs.iter()
                .flat_map(|log| log.movement_dice(0))
                .map(|die| die >= 4),
            chance,
        );
        assert_always(&logs, |log| {
            log.place(0)[0] == log.movement_dice(0).iter().sum::<i64>()
        });
    }
}

#[test]
fn terror_costs_one_activation() {
    let mut logs = under_fire(GUNMAN).turns(&[2, 1, 1]);
    logs.retain(|log| lucky(log, "terrified"));
    assert_always(&logs, |log| log.deeds(0) == ["luck", "cower", "shot"]);
}

#[test]
fn the_wounded_and_the_terrified_fight_with_the_worse_of_two_dice_and_die_if_they_lose() {
    // The sniper is the nearer, so it fires before the biker charges.
    let enemies = [
        at(0, 0, SNIPER),
        at(14, 0, "troop='cultist', mount='bike', weapons=[]"),
    ];
    let trial = Trial::new(FAR_FUTURE, &open(15, 1), &[at(5, 0, GUNMAN)], &enemies);
    let logs = trial.player("advance").turns(&[2]);
    // It must beat the charger's die: 15 rolls in 36, or with two dice 25 + 16 + 9 + 4 + 1 in 216.
    for (result, chance) in [
        ("scratch", 15.0 / 36.0),
        ("arm_wound", 55.0 / 216.0),
        ("leg_wound", 55.0 / 216.0),
        ("terrified", 55.0 / 216.0),
    ] {
        let fights = logs.iter().filter(|log| lucky(log, result));
        assert_chance(fights.map(|log| log.has(2, "out")), chance);
    }
    assert_always(&logs, |log| {
        !log.has(2, "melee") || log.all("out").all(|out| out["dead"] == true)
    });
}

/// The sniper can see only the second of two player characters.
fn pair(second: &str) -> Trial {
    Trial::new(
        WESTERN,
        ".#.......",
        &[at(0, 0, GUNMAN), at(2, 0, second)],
        &[at(8, 0, SNIPER)],
    )
    .player("advance")
}

#[test]
fn only_the_leaders_death_loses_the_battle_at_once() {
    let lost = |log: &Log| log.outcome.winner == Some(Side::Second);
    let led = pair(&format!("{GUNMAN}, leader=true"));
    assert_share(&led.turns(&[2]), 1.0 / 6.0, lost);
    assert_share(
        &led.set("house_rules.leader_ends_battle=false").turns(&[2]),
        0.0,
        lost,
    );
    assert_share(&pair(GUNMAN).turns(&[2]), 0.0, lost);
}

#[test]
fn a_blast_that_kills_the_leader_loses_though_it_takes_the_last_enemy() {
    let ours = [at(8, 0, POST).replace("100", "1"), at(0, 0, SNIPER)];
    let trial = Trial::new(
        FAR_FUTURE,
        &open(9, 1),
        &ours,
        &[at(6, 0, "troop='cultist'")],
    );
    let logs = trial.player("advance").opening();
    assert_always(&logs, |log| {
        log.has(2, "out") && log.outcome.winner.is_some()
    });
    assert_share(&logs, 5.0 / 6.0, Log::won);
}

#[test]
fn a_leader_charges_only_if_it_has_nothing_to_shoot_with() {
    for (weapons, charges) in [("['gun']", false), ("['melee-weapon']", true)] {
        let leader = at(0, 0, &format!("troop='marine', weapons={weapons}"));
        let trial = Trial::new(FAR_FUTURE, &open(5, 1), &[leader], &[at(4, 0, POST)]);
        assert_always(&trial.player("advance").opening(), |log| {
            log.has(0, "melee") == charges
        });
    }
}

#[test]
fn allies_act_in_one_order_with_the_enemy_and_have_no_luck() {
    let ours = [
        at(20, 0, POST),
        at(0, 0, &format!("{GUNMAN}, ally=true")),
        at(13, 0, &format!("{POST}, ally=true")),
    ];
    let trial = Trial::new(
        WESTERN,
        &open(21, 1),
        &ours,
        &[at(5, 0, SNIPER), at(11, 0, POST)],
    )
    .player("advance");
    assert_always(&trial.opening(), |log| {
        log.numbers("activate", "figure") == [0]
    });
    let logs = trial.turns(&[2]);
    assert_always(&logs, |log| {
        let mut order = log.numbers("activate", "figure");
        order[..2].sort_unstable();
        order[..2] == [2, 4]
            && log.has(1, "out")
            && !log.has(1, "luck")
            && !log.has(1, "ammunition")
    });
    // The ally and the sniper are equally near an enemy, and the ally fires if it is the quicker.
    assert_share(&logs, 0.5, |log| log.has(1, "shot"));
}

/// The sniper's turn and then ours. The bearer, 1, shields the leader, who stands `dx` behind.
fn salvage(leader: &str, bearer: &str, dx: i16) -> Trial {
    let bearer = at(5, 0, &format!("troop='cultist-heavy', {bearer}"));
    let ours = [
        at(5 - dx, 0, &format!("troop='guardsman', {leader}")),
        bearer,
    ];
    let trial = Trial::new(FAR_FUTURE, &open(26, 1), &ours, &[at(25, 0, SNIPER)]);
    trial.set("weapons.gun.blast=0").player("hold")
}

fn bearer_died(log: &Log) -> bool {
    log.first(1, "out").is_some_and(|out| out["dead"] == true)
}

#[test]
fn a_heavy_weapon_is_recovered_from_the_dead_within_an_inch() {
    let recovers = |log: &Log| log.has(0, "recover_equipment");
    let logs = salvage("lives=1", "weapons=['flamer']", 2).turns(&[2, 1]);
    assert_always(&logs, |log| recovers(log) == bearer_died(log));
    assert_share(&logs, 1.0 / 6.0, recovers);
    for (leader, bearer, dx) in [
        ("lives=1", "weapons=['flamer']", 3),
        ("lives=1", "weapons=['pistol']", 2),
        ("lives=1", "weapons=['flamer'], ally=true", 2),
        ("lives=2", "weapons=['flamer']", 2),
        ("weapons=['grenades']", "weapons=['flamer']", 2),
    ] {
        assert_share(&salvage(leader, bearer, dx).turns(&[2, 1]), 0.0, recovers);
    }
}

#[test]
fn a_recovered_weapon_comes_loaded_and_with_the_heavy_profile_for_that_battle_only() {
    let mut logs = salvage("lives=1", "weapons=['flamer']", 2).turns(&[2, 1, 1]);
    logs.retain(bearer_died);
    let arms = |shot: &Value| {
        (
            shot["weapon"].as_str().unwrap().to_owned(),
            number(&shot["shooting"]),
        )
    };
    assert_always(&logs, |log| {
        log.of(0, "shot")
            .map(arms)
            .eq([("gun".to_owned(), 0), ("flamer".to_owned(), 2)])
    });
    assert!(
        logs.iter()
            .any(|log| log.first(0, "ammunition").unwrap()["empty"] == true)
    );
}

#[test]
fn a_hero_that_fires_its_extra_shot_is_no_longer_watching() {
    // Aiming is so bad that the hero watches, and then has an unaimed shot.
    let hero = at(0, 0, "troop='marine', hero=true");
    let enemy = at(0, 20, "troop='cultist', lives=100, weapons=[]");
    let trial = Trial::new(FAR_FUTURE, &open(1, 21), &[hero], &[enemy]);
    let trial = trial.player("hold").set("house_rules.aim_bonus=-6");
    assert_always(&trial.turns(&[1, 2]), |log| {
        log.deeds(0).starts_with(&["watch", "hero", "shot"])
            && log.of(0, "shot").all(|shot| shot["stance"] == "unaimed")
    });
}
