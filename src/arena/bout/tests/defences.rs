//! Parries, dodges, fumbles and facing.

use super::{A, B, Stage, TRIALS, always, armed, count};
use crate::arena::bout::{Attack, Cost, Defence, Id, Manoeuvre};
use crate::arena::tests::{assert_rate, face_off};
use crate::arena::{Hex, Weapon};

#[test]
fn a_parry_wears_whichever_weapon_came_off_worse() {
    let wear = [4, 5, 8, 9, 99].map(|damage| Weapon::wear(damage, 4));
    assert_eq!(wear, [0, 1, 1, 2, 4]);
    let worn = |who: Id| {
        move |bout: &mut Stage| {
            let (item, parry) = (bout.scene[who].stance.main, Some(bout.scene[B].stance.main));
            bout.attack(
                A,
                B,
                bout.main_attack(Manoeuvre::Strike),
                Some(Defence {
                    parry,
                    cost: Cost::Points,
                }),
            );
            bout.scene[item].durability < bout.scene[item].weapon.durability
        }
    };
    // The gladius's D10 beats the mace's Res 4 six times in ten; the mace's D6+2 beats Res 5 half the time.
    assert_rate(
        count(&armed("gladius", "mace"), worn(B)),
        TRIALS,
        0.1275 * 0.6,
    );
    assert_rate(
        count(&armed("gladius", "mace"), worn(A)),
        TRIALS,
        0.25 * 0.5,
    );
}

#[test]
fn a_dodge_moves_a_hex_and_a_fumble_drops_the_weapon_and_the_points() {
    let moved = count(&armed("gladius", "none"), |bout| {
        bout.attack(
            A,
            B,
            bout.main_attack(Manoeuvre::Strike),
            Some(Defence {
                parry: None,
                cost: Cost::Points,
            }),
        );
        bout.scene.distance(A, B) == 2
    });
    assert_rate(moved, TRIALS, 0.25 + 0.1275);
    let fumbled = count(&armed("mace", "none"), |bout| {
        bout.attack(A, B, bout.main_attack(Manoeuvre::Strike), None);
        assert_eq!(
            bout.scene[A].budget.points,
            if bout.scene[A].stance.armed { 3 } else { 0 }
        );
        !bout.scene[A].stance.armed
    });
    assert_rate(fumbled, TRIALS, 0.02);
}

/// What B pays for each defence that it makes against a run of attacks.
fn defences(bout: &mut Stage) -> Vec<Cost> {
    let mut costs = Vec::new();
    while let Some(defence) = bout.choose_defence(B, A) {
        costs.push(defence.cost);
        bout.defend(B, defence);
    }
    costs
}

#[test]
fn defences_come_from_the_shield_then_the_style_then_a_second_weapon() {
    use Cost::{Extra, Points, Shield};
    let cases = [
        (
            r#"weapons = "gladius + buckler", style = "aggressive""#,
            vec![Shield],
        ),
        (
            r#"weapons = "gladius + shield", style = "balanced""#,
            vec![Shield, Shield, Points],
        ),
        (
            r#"weapons = "scutum", style = "defensive""#,
            vec![Shield, Shield, Shield, Points, Points],
        ),
        (
            r#"weapons = "2 gladius", style = "defensive""#,
            vec![Points, Points, Extra],
        ),
        (r#"weapons = "two-handed-axe", style = "balanced""#, vec![]),
        (
            r#"weapons = "two-handed-axe", style = "defensive""#,
            vec![Points, Points],
        ),
    ];
    for (keys, costs) in cases {
        always(&face_off("", keys, ""), |bout| {
            assert_eq!(defences(bout), costs)
        });
    }
}

#[test]
fn only_the_front_is_defended_and_only_the_rear_gives_a_bonus() {
    always(&armed("gladius", "scutum"), |bout| {
        for (at, defended, skill) in [
            ((1, -1), true, 50),
            ((2, -1), false, 50),
            ((2, 0), false, 70),
        ] {
            bout.relocate(A, Hex::new(at.0, at.1));
            let strike = bout.main_attack(Manoeuvre::Strike);
            assert_eq!(bout.choose_defence(B, A).is_some(), defended);
            assert_eq!(bout.attack_test(A, B, strike).skill(), skill);
            assert_eq!(
                bout.attack_test(
                    A,
                    B,
                    Attack {
                        aim: Some(0),
                        extra: true,
                        ..strike
                    }
                )
                .skill(),
                skill - 40
            );
        }
    });
}

#[test]
fn a_free_defence_is_the_better_of_parry_and_dodge() {
    for (skills, parries) in [
        ("dodge = 80, parry = 40", false),
        ("dodge = 20, parry = 80", true),
    ] {
        let keys = format!(r#"weapons = "gladius + shield", {skills}"#);
        always(&face_off(r#"weapons = "gladius""#, &keys, ""), |bout| {
            let defence = bout.choose_defence(B, A).unwrap();
            assert_eq!(
                (defence.cost, defence.parry.is_some()),
                (Cost::Shield, parries)
            );
        });
    }
}

#[test]
fn the_adaptive_style_pays_only_for_a_good_defence_or_with_idle_points() {
    for (dodge, acted, pays) in [(40, false, false), (40, true, true), (100, false, true)] {
        always(
            &face_off(r#"weapons = "gladius""#, &format!("dodge = {dodge}"), ""),
            |bout| {
                bout.scene[B].budget.acted = acted;
                assert_eq!(bout.choose_defence(B, A).is_some(), pays);
            },
        );
    }
}
