//! The table of effects.

use super::{A, B, Stage, TRIALS, always, armed, count};
use crate::arena::bout::{Attack, Manoeuvre, Place};
use crate::arena::roll::Grade;
use crate::arena::tests::{assert_rate, face_off};
use crate::arena::{Effect, Hex, Stat};

#[test]
fn an_impaling_weapon_stays_in_until_a_strength_test_frees_it() {
    let freed = count(&armed("gladius", "none"), |bout| {
        let sword = bout.scene[A].stance.main;
        bout.lands(Manoeuvre::Strike, Grade::Special);
        assert_eq!(
            (
                bout.loss(),
                bout.skill(B, Stat::Dodge),
                bout.scene[A].stance.armed
            ),
            (10, 30, false)
        );
        assert!(bout.pull_out(A, sword));
        let freed = bout.scene[A].stance.armed;
        assert_eq!(
            (
                bout.scene[B].bleeding == 1,
                bout.skill(B, Stat::Dodge) == 50
            ),
            (freed, freed)
        );
        freed
    });
    assert_rate(freed, TRIALS, 0.5);
}

#[test]
fn a_critical_ignores_armour() {
    always(
        &face_off(r#"weapons = "mace""#, r#"armour = "metal-cuirass""#, ""),
        |bout| {
            bout.lands(Manoeuvre::Strike, Grade::Special);
            assert_eq!(bout.loss(), 5);
            bout.lands(Manoeuvre::Strike, Grade::Critical);
            assert_eq!(bout.loss(), 5 + 8);
        },
    );
}

#[test]
fn a_push_throws_d3_hexes_and_a_pit_does_a_d6_for_two_metres() {
    let far = count(&armed("mace", "none"), |bout| {
        bout.lands(Manoeuvre::Strike, Grade::Special);
        assert_eq!(
            (bout.loss(), bout.scene[B].prone, bout.skill(B, Stat::Parry)),
            (8, true, 30)
        );
        bout.scene[B].at == Hex::new(4, 0)
    });
    assert_rate(far, TRIALS, 1.0 / 3.0);
    let low = count(
        &face_off(
            r#"weapons = "mace""#,
            "",
            "table.pits=[[1, 1]]; table.pit_depth=7",
        ),
        |bout| {
            bout.lands(Manoeuvre::Strike, Grade::Special);
            assert!(bout.is_in_pit(B) && (8 + 3..=8 + 18).contains(&bout.loss()));
            bout.loss() <= 8 + 10
        },
    );
    assert_rate(low, TRIALS, 0.5);
}

#[test]
fn a_hold_is_broken_by_opposed_strength_and_a_net_by_dexterity() {
    let escapes = |bout: &mut Stage| {
        assert!(bout.loss() == 0 && bout.scene[B].held.is_some());
        bout.struggle(B) && bout.scene[B].held.is_none()
    };
    let gripped = count(&armed("none", "scutum"), |bout| {
        bout.lands(Manoeuvre::Declare(Effect::Hold), Grade::Success);
        escapes(bout)
    });
    // Both succeed a quarter of the time, and the holder takes the 50 ties.
    assert_rate(gripped, TRIALS, 0.25 + (2500.0 - 50.0) / 2e4);
    let netted = count(
        &face_off(r#"weapons = "net""#, "dexterity = 30", ""),
        |bout| {
            let cast = Attack {
                item: bout.scene[A].hands[1].unwrap(),
                ..bout.main_attack(Manoeuvre::Strike)
            };
            bout.land(A, B, cast, Grade::Success);
            assert!(bout.scene[B].held.is_none());
            bout.land(A, B, cast, Grade::Special);
            escapes(bout)
        },
    );
    assert_rate(netted, TRIALS, 0.3);
}

#[test]
fn a_held_fighter_is_hampered_or_by_a_house_rule_helpless() {
    for (rule, fights) in [("hampered", true), ("helpless", false)] {
        let weak = r#"weapons = "gladius + scutum", strength = 1, parry = 70, dodge = 90"#;
        always(
            &face_off("strength = 100", weak, &format!("house_rules.held={rule}")),
            |bout| {
                bout.lands(Manoeuvre::Declare(Effect::Hold), Grade::Success);
                assert_eq!(
                    [Stat::Blade, Stat::Strength].map(|stat| bout.skill(B, stat)),
                    [30, 1]
                );
                let parries = bout
                    .choose_defence(B, A)
                    .map(|defence| defence.parry.is_some());
                assert_eq!(parries, fights.then_some(true));
                bout.next_action(B);
                assert_eq!(bout.joined, fights);
            },
        );
    }
}

#[test]
fn strangling_drains_constitution_which_comes_back_on_release() {
    let dead = count(&face_off("", "constitution = 40", ""), |bout| {
        for _ in 0..3 {
            bout.let_go(A);
            bout.lands(Manoeuvre::Declare(Effect::Strangle), Grade::Success);
            bout.choke(B);
            assert!(!bout.scene[B].out && bout.loss() == 0);
        }
        bout.choke(B);
        bout.choke(B);
        bout.scene[B].out
    });
    // 3D10 falls short of 10 in 84 ways.
    assert_rate(dead, TRIALS, 1.0 - 0.084);
}

#[test]
fn a_knock_down_does_no_damage_and_a_slam_a_d6() {
    let six = count(&armed("none", "none"), |bout| {
        bout.lands(Manoeuvre::Declare(Effect::KnockDown), Grade::Success);
        assert!(bout.scene[B].prone && bout.loss() == 0);
        assert!(bout.stand(B) && bout.scene[B].budget.points == 2);
        bout.lands(Manoeuvre::Slam, Grade::Special);
        bout.loss() == 6
    });
    assert_rate(six, TRIALS, 1.0 / 6.0);
}

#[test]
fn disarming_takes_half_the_skill_or_opposed_dexterity() {
    let disarms = |manoeuvre| {
        move |bout: &mut Stage| {
            let sword = bout.scene[B].stance.main;
            bout.attack(A, B, bout.main_attack(manoeuvre), None);
            matches!(bout.scene[sword].place, Place::Floor(at) if (1..=6).contains(&at.distance(bout.scene[B].at)))
        }
    };
    assert_rate(
        count(&armed("club", "gladius"), disarms(Manoeuvre::Disarm)),
        TRIALS,
        0.25,
    );
    assert_rate(
        count(&armed("none", "gladius"), disarms(Manoeuvre::Wrest)),
        TRIALS,
        0.3725,
    );
}
