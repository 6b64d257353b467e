//! Locations, penalties, lost limbs and bleeding.

use super::{A, B, Stage, TRIALS, always, armed, count};
use crate::arena::bout::{Attack, Blow, Manoeuvre};
use crate::arena::roll::Grade;
use crate::arena::tests::{assert_rate, face_off};
use crate::arena::{Hex, Stat};

#[test]
fn doubling_follows_armour_and_penalties_need_damage_and_add_up() {
    always(
        &face_off("", r#"armour = ["open-helmet", "manica"]"#, ""),
        |bout| {
            bout.takes(5, true, "head");
            bout.takes(2, true, "right-forearm");
            assert_eq!((bout.loss(), bout.skill(B, Stat::Blade)), (4, 50));
            ["right-forearm", "left-hand", "abdomen"]
                .into_iter()
                .for_each(|row| bout.takes(3, true, row));
            let skills = [Stat::Blade, Stat::Polearm, Stat::Dodge, Stat::Strength]
                .map(|stat| bout.skill(B, stat));
            assert_eq!(
                (bout.loss(), skills, bout.scene[B].bleeding),
                (11, [40, 30, 40, 50], 0)
            );
        },
    );
}

#[test]
fn eight_to_a_limb_severs_or_cripples_it() {
    always(&armed("none", "gladius + scutum"), |bout| {
        bout.takes(7, true, "right-hand");
        assert!(bout.scene[B].stance.armed);
        bout.takes(8, true, "right-hand");
        assert_eq!(
            (
                bout.scene[B].stance.armed,
                bout.scene[B].stance.free_hands,
                bout.scene[B].bleeding
            ),
            (false, 0, 1)
        );
        bout.takes(8, false, "left-shin");
        assert_eq!(
            (bout.scene[B].prone, bout.stand(B), bout.scene[B].bleeding),
            (true, false, 1)
        );
    });
    always(&face_off("", "", "house_rules.lost_limb=out"), |bout| {
        bout.takes(8, false, "left-foot");
        assert!(bout.scene[B].out);
    });
}

#[test]
fn a_severed_limb_is_not_hit_again_but_a_crippled_one_is() {
    for (severed, chance) in [(true, 10.0 / 90.0), (false, 0.2)] {
        let hits_arm = count(&armed("none", "none"), |bout| {
            bout.takes(8, severed, "left-hand");
            bout.wound(A, B, Blow::SLAM, None);
            bout.skill(B, Stat::Blade) < 45
        });
        assert_rate(hits_arm, TRIALS, chance);
    }
}

#[test]
fn a_severed_limb_holds_no_weapon() {
    let impale_arm = |bout: &mut Stage| {
        let aim = bout.row("left-forearm");
        bout.land(
            A,
            B,
            Attack {
                aim,
                ..bout.main_attack(Manoeuvre::Strike)
            },
            Grade::Special,
        );
        (bout.scene[B].impaled, bout.scene[A].stance.armed)
    };
    always(&armed("gladius", "none"), |bout| {
        assert_eq!(impale_arm(bout), (0, true))
    });
    always(
        &face_off(
            r#"weapons = "gladius""#,
            r#"armour = "left-metal-bracer""#,
            "",
        ),
        |bout| {
            assert_eq!(impale_arm(bout), (1, false));
            bout.takes(8, true, "left-hand");
            assert_eq!(
                (bout.scene[B].impaled, bout.scene[A].stance.armed),
                (0, true)
            );
        },
    );
}

#[test]
fn an_edge_to_the_neck_bleeds_a_point_a_turn_for_each_wound() {
    always(&armed("none", "none"), |bout| {
        [false, true, true]
            .into_iter()
            .for_each(|edged| bout.takes(1, edged, "neck"));
        bout.bleed(B);
        assert_eq!(bout.loss(), 6 + 2);
    });
}

#[test]
fn a_prone_attacker_and_a_beast_roll_some_locations_again() {
    let hits_arm = |bout: &mut Stage| {
        bout.wound(A, B, Blow::SLAM, None);
        bout.skill(B, Stat::Blade) < 50
    };
    let beast = face_off("", "beast = true", "");
    assert_rate(count(&beast, hits_arm), TRIALS, 20.0 / 79.0);
    let from_behind = |bout: &mut Stage| {
        bout.relocate(A, Hex::new(2, 0));
        hits_arm(bout)
    };
    assert_eq!(count(&beast, from_behind), 0);
    assert_rate(count(&armed("none", "none"), from_behind), TRIALS, 0.2);
    let lying = |bout: &mut Stage| {
        bout.knock_down(A);
        hits_arm(bout)
    };
    assert_eq!(count(&armed("none", "none"), lying), 0);
}
