//! Effects, conditions and auras against odds worked out by hand. `tests/cases/` has the rest.

use super::trial::*;
use crate::skirmish::table::Pos;

/// A figure with the trait `a`.
fn gifted(x: i16, y: i16, keys: &str) -> String {
    at(x, y, &format!("{keys}, traits=['a']"))
}

/// Defines the trait `a` by keys with commas between them.
fn rule(keys: &str) -> String {
    format!("[traits]\na = {{ {keys} }}\n")
}

/// Hits on 5+ if it aims.
fn gunman() -> String {
    rooted(1, &["gun"])
}

/// The first side's opening in an open yard.
fn yard(tables: &str, rules: &str, first: &[String], second: &[String]) -> Vec<Log> {
    Trial::homebrew(tables, rules, &open(20, 6), first, second).opening()
}

fn hits(log: &Log) -> bool {
    log.of(0, "shot").any(|shot| shot["hit"] == true)
}

#[test]
fn movement_is_added_to_each_die_and_may_be_for_charges_only() {
    for (keys, unless_it_charges) in [("movement=2", 4), ("movement=2, when='charging'", 0)] {
        let logs = yard(
            &rule(keys),
            FAR_FUTURE,
            &[gifted(0, 0, RUNNER)],
            &[at(14, 0, POST)],
        );
        // Contact is 13" away, so the dice must come to 9.
        assert_share(&logs, 10.0 / 36.0, |log| log.has(0, "melee"));
        assert_always(&logs, |log| {
            log.has(0, "melee")
                || log.place(0)[0] == log.movement_dice(0).iter().sum::<i64>() + unless_it_charges
        });
    }
}

#[test]
fn the_roll_to_hit_takes_rerolls_and_conditions() {
    for (keys, dx, chance) in [
        ("reroll_hit='ones'", 10, 2.0 / 6.0 * 7.0 / 6.0),
        ("shooting=2, when='aimed'", 10, 4.0 / 6.0),
        ("shooting=2, beyond=10", 10, 2.0 / 6.0),
        ("shooting=2, beyond=10", 11, 4.0 / 6.0),
        ("shooting=2, within=10", 10, 4.0 / 6.0),
        ("shooting=2, within=10", 11, 2.0 / 6.0),
    ] {
        assert_share(
            &yard(
                &rule(keys),
                WESTERN,
                &[gifted(0, 0, &gunman())],
                &[at(dx, 0, POST)],
            ),
            chance,
            hits,
        );
    }
}

#[test]
fn a_weapon_that_cannot_aim_is_never_aimed() {
    let tables = rule("shooting=2, when='aimed'") + "[weapons.w]\nbased_on='gun'\naims=false";
    assert_share(
        &yard(
            &tables,
            WESTERN,
            &[gifted(0, 0, &rooted(1, &["w"]))],
            &[at(9, 0, POST)],
        ),
        1.0 / 6.0,
        hits,
    );
}

#[test]
fn a_save_takes_modifiers_rerolls_and_cover_as_a_condition() {
    let target = DUMMY.replace("save=0", "save=2");
    for (keys, map, saved) in [
        ("save=2", ".......", 4.0 / 6.0),
        ("reroll_save='failures'", ".......", 1.0 - 16.0 / 36.0),
        ("reroll_save='ones'", ".......", 2.0 / 6.0 * 7.0 / 6.0),
        ("save=1, when='in-cover'", ".......", 2.0 / 6.0),
        ("save=1, when='in-cover'", ".....o.", 5.0 / 6.0),
    ] {
        let trial = Trial::homebrew(
            &rule(keys),
            WESTERN,
            map,
            &[at(0, 0, SNIPER)],
            &[gifted(6, 0, &target)],
        );
        assert_share(&trial.opening(), 1.0 - saved, Log::won);
    }
}

#[test]
fn of_two_thresholds_the_best_holds() {
    for effect in ["invulnerable", "ward"] {
        let tables = rule(&format!("{effect}=5")) + &format!("b = {{ {effect}=3 }}");
        let target = at(6, 0, &format!("{DUMMY}, traits=['a', 'b']"));
        assert_share(
            &yard(&tables, WESTERN, &[at(0, 0, SNIPER)], &[target]),
            2.0 / 6.0,
            Log::won,
        );
    }
}

#[test]
fn shots_may_be_dice() {
    let tables = "[weapons.w]\nbased_on='gun'\nshots='D3'";
    let logs = yard(
        tables,
        WESTERN,
        &[at(0, 0, &rooted(2, &["w"]))],
        &[at(9, 0, POST)],
    );
    assert_share(&logs, 1.0 - (1.0 / 2.0 + 1.0 / 4.0 + 1.0 / 8.0) / 3.0, hits);
}

#[test]
fn friends_count_at_the_distance_or_less_and_without_the_figure_itself() {
    for (y, faces) in [(4, 4.0), (5, 2.0)] {
        let ours = [gifted(0, 0, &gunman()), at(0, 1, POST), at(0, y, POST)];
        let logs = yard(
            &rule("shooting=2, friends=2, friends_within=3"),
            WESTERN,
            &ours,
            &[at(9, 0, POST)],
        );
        assert_share(&logs, faces / 6.0, hits);
    }
}

#[test]
fn an_aura_may_be_for_enemies_and_for_one_tag_only() {
    let shooter = [at(0, 0, &format!("{}, tags=['mob']", gunman()))];
    for (keys, dx, faces) in [
        ("affects='enemies'", 11, 1.0),
        ("affects='enemies'", 12, 2.0),
        ("affects='enemies', only='mob'", 11, 1.0),
        ("affects='enemies', only='beast'", 11, 2.0),
        ("only='mob'", 11, 2.0),
    ] {
        let bearer = gifted(dx, 0, &format!("{POST}, tags=['beast']"));
        let logs = yard(
            &rule(&format!("aura=10, shooting=-1, {keys}")),
            WESTERN,
            &shooter,
            &[bearer],
        );
        assert_share(&logs, faces / 6.0, hits);
    }
}

#[test]
fn one_trait_counts_once_and_two_add_up() {
    let tables = rule("aura=3, shooting=1") + "b = { aura=3, shooting=1 }";
    for (second, faces) in [("a", 3.0), ("b", 4.0)] {
        let ours = [
            at(0, 0, &gunman()),
            gifted(0, 1, POST),
            at(0, 2, &format!("{POST}, traits=['{second}']")),
        ];
        assert_share(
            &yard(&tables, WESTERN, &ours, &[at(9, 0, POST)]),
            faces / 6.0,
            hits,
        );
    }
}

#[test]
fn an_enemys_aura_and_a_weapons_bonus_both_count() {
    let tables = rule("aura=20, affects='enemies', traits=['to-hit(-1)']")
        + "[weapons.w]\nbased_on='gun'\nto_hit=1";
    let enemies = [gifted(9, 0, POST), gifted(9, 3, POST)];
    let logs = yard(&tables, WESTERN, &[at(0, 0, &rooted(2, &["w"]))], &enemies);
    assert_share(&logs, 3.0 / 6.0, hits);
}

#[test]
fn a_shot_of_damage_0_takes_no_life_and_any_other_is_worth_more() {
    let tables = "[weapons.a]\nbased_on='gun'\ndamage=0\nto_hit=3";
    let opening = |weapons| {
        let shooter = at(0, 0, &rooted(2, weapons));
        yard(tables, WESTERN, &[shooter], &[at(9, 0, DUMMY)])
    };
    assert_always(&opening(&["a"]), |log| hits(log) && !log.won());
    assert_share(&opening(&["a", "gun"]), 3.0 / 6.0, Log::won);
}

#[test]
fn a_melee_won_with_damage_0_harms_nobody() {
    let tables = "[weapons.net]\nmelee=1\ndamage=0";
    // At +2 the charger wins 30 rolls in 36.
    for (weapons, kills) in [(&["net"][..], 0.0), (&["net", "melee-weapon"], 30.0)] {
        let charger = at(0, 0, &rooted(0, weapons));
        let logs = yard(tables, FAR_FUTURE, &[charger], &[at(1, 0, DUMMY)]);
        assert_share(&logs, kills / 36.0, Log::won);
    }
}

#[test]
fn a_melee_takes_the_traits_of_both_fighters() {
    // Between equals the charger wins 21 rolls in 36, and at -2 it wins 10.
    for (keys, chance) in [
        ("melee=2, when='charged'", 10.0 / 36.0),
        ("melee=2, when='charging'", 21.0 / 36.0),
        // The defender shows a 1 once in 36, and each other face 7 times.
        ("reroll_melee='ones'", (6.0 + 7.0 * 15.0) / 216.0),
        ("ward=5", 21.0 / 36.0 * 4.0 / 6.0),
    ] {
        let target = gifted(1, 0, &format!("{DUMMY}, lives=3"));
        assert_share(
            &yard(&rule(keys), FAR_FUTURE, &[at(0, 0, RUNNER)], &[target]),
            chance,
            Log::won,
        );
    }
}

#[test]
fn a_weapon_has_its_traits_in_melee_only_with_a_melee_bonus_and_they_pass_the_cap() {
    // At +3 the charger loses with a 1 against 5 or 6, and a 2 against 6.
    for (base, wins) in [("two-handed-weapon", 33.0), ("gun", 21.0)] {
        let tables = rule("melee=1") + &format!("[weapons.w]\nbased_on='{base}'\ntraits=['a']");
        let logs = yard(
            &tables,
            FAR_FUTURE,
            &[at(0, 0, &rooted(0, &["w"]))],
            &[at(1, 0, DUMMY)],
        );
        assert_share(&logs, wins / 36.0, Log::won);
    }
}

#[test]
fn a_tough_loser_takes_the_winners_damage() {
    let tables = rule("damage='D3'") + "b = { tough=true }";
    let target = at(1, 0, &format!("{DUMMY}, lives=3, traits=['b']"));
    let logs = yard(&tables, FAR_FUTURE, &[gifted(0, 0, RUNNER)], &[target]);
    assert_share(&logs, 21.0 / 36.0 / 3.0, Log::won);
    assert_share(&logs, 21.0 / 36.0 / 3.0, |log| {
        log.numbers("life_lost", "lives") == [1]
    });
}

#[test]
fn a_ward_works_against_a_power_and_against_overheating() {
    let psyker = at(0, 0, &format!("{}, psyker=true", rooted(-3, &["gun"])));
    let logs = yard(
        &rule("ward=5"),
        FAR_FUTURE,
        &[psyker],
        &[gifted(6, 0, DUMMY)],
    );
    assert_share(&logs, 2.0 / 6.0 * 4.0 / 6.0, Log::won);
    let logs = yard(
        &rule("ward=5, overheats_on=3"),
        WESTERN,
        &[gifted(0, 0, &gunman())],
        &[at(6, 0, POST)],
    );
    assert_share(&logs, 3.0 / 6.0 * 4.0 / 6.0, |log| log.has(0, "out"));
}

#[test]
fn scouts_deploy_evenly_further_forwards_but_not_in_the_enemys_zone() {
    for (inches, rows) in [(3, 5), (30, 10)] {
        let [ours, theirs] = [
            format!("{{ {POST}, traits=['a'] }}"),
            format!("{{ {POST} }}"),
        ];
        let trial = Trial::homebrew(
            &rule(&format!("scouts={inches}")),
            WESTERN,
            &open(2, 12),
            &[ours],
            &[theirs],
        );
        let logs = trial.set("deployment.zone_depth=2").fight(1);
        let from_edge = |log: &Log| {
            if log.place(1)[1] < 2 {
                11 - log.place(0)[1]
            } else {
                log.place(0)[1]
            }
        };
        assert_always(&logs, |log| from_edge(log) < rows);
        assert_share(&logs, 1.0 / rows as f64, |log| from_edge(log) == rows - 1);
    }
}

#[test]
fn a_figure_that_picks_its_target_passes_over_a_lesser_enemy() {
    let enemies = [at(3, 3, "troop='dreadful'"), at(15, 0, "troop='legendary'")];
    let logs = yard(
        &rule("picks_target=true"),
        WESTERN,
        &[gifted(0, 0, &gunman())],
        &enemies,
    );
    assert_always(&logs, |log| log.numbers("shot", "target") == [2]);
}

#[test]
fn indirect_fire_needs_no_line_and_an_unseen_target_has_cover() {
    // With Save +0 only cover saves, on 5+.
    for (map, chance) in [("..#....", 4.0 / 6.0), (".......", 1.0)] {
        let ours = [gifted(0, 0, SNIPER), at(1, 0, POST)];
        let trial = Trial::homebrew(
            &rule("indirect=true"),
            WESTERN,
            map,
            &ours,
            &[at(6, 0, DUMMY)],
        );
        assert_share(&trial.opening(), chance, Log::won);
    }
}

#[test]
fn an_aura_revives_only_those_who_fell_within_it() {
    for (x, chance) in [(9, 2.0 / 6.0), (10, 0.0)] {
        let ours = [at(5, 0, DUMMY), gifted(x, 0, POST)];
        let trial = Trial::homebrew(
            &rule("aura=3, revives_on=5"),
            WESTERN,
            &open(11, 1),
            &ours,
            &[at(0, 0, SNIPER)],
        );
        assert_share(&trial.turns(&[2, 1]), chance, |log| log.has(0, "activate"));
    }
}

#[test]
fn a_figure_whose_cell_is_taken_revives_beside_it_if_there_is_room() {
    let tables = rule("revives_on=4") + "b = { indirect=true, piercing=2 }";
    let ours = [
        gifted(0, 0, DUMMY),
        at(3, 0, &format!("{POST}, arrives={{ turn=2 }}")),
    ];
    let mortar = [at(6, 0, &format!("{SNIPER}, traits=['b']"))];
    for (map, chance) in [("..#....", 0.5), (".##....", 0.0)] {
        let mut setup = Trial::homebrew(&tables, WESTERN, map, &ours, &mortar).setup();
        // The reinforcement comes on where the other fell, just before the roll to revive.
        (setup.sides.0[0].entries[1].at, setup.max_turns) = (vec![Pos::new(0, 0)], 2);
        let mut logs = logs(&setup, 2000);
        logs.retain(|log| log.numbers("turn", "side") == [1, 0]);
        assert_share(&logs, 0.5, |log| {
            log.of(0, "revival").any(|roll| roll["passes"] == true)
        });
        assert_share(&logs, chance, |log| log.has(0, "activate"));
        assert_always(&logs, |log| {
            !log.has(0, "activate") || log.of(0, "revival").all(|roll| roll["at"][0] == 1)
        });
    }
}
