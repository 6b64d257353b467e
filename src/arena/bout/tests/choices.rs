//! What the procedure does in positions where the better choice is plain.

use super::{A, B, Stage, always, armed};
use crate::arena::Hex;
use crate::arena::bout::Place;
use crate::arena::tests::face_off;

#[test]
fn the_first_to_act_waits_just_beyond_a_charge_and_the_last_closes_in() {
    for (weapon, safe) in [("gladius", 5), ("trident", 6)] {
        always(&armed("gladius", weapon), |bout| {
            bout.relocate(B, Hex::new(3, 0));
            bout.relocate(A, Hex::new(-1, 0));
            bout.activate(A);
            assert_eq!((bout.scene.distance(A, B), bout.joined), (safe, false));
            bout.activate(B);
            assert_eq!(bout.scene.distance(A, B), safe - 4);
        });
    }
    always(
        &face_off(r#"weapons = "gladius", approach = "rush""#, "", ""),
        |bout| {
            bout.relocate(A, Hex::new(-3, 0));
            bout.activate(A);
            assert!(bout.joined);
        },
    );
}

#[test]
fn a_dying_enemy_is_struck_however_good_a_trick_would_be() {
    always(
        &face_off(
            r#"weapons = "gladius", brawl = 95"#,
            r#"weapons = "gladius", dodge = 0, parry = 0"#,
            "",
        ),
        |bout| {
            bout.scene[B].endurance = 2;
            bout.next_action(A);
            let enemy = &bout.scene[B];
            assert!(
                enemy.endurance < 2 || (enemy.stance.armed && enemy.held.is_none() && !enemy.prone)
            );
        },
    );
}

#[test]
fn it_takes_back_a_good_weapon_rather_than_draw_a_poor_one_and_the_reverse() {
    for (polearm, name) in [(90, "trident"), (20, "dagger")] {
        let keys = format!(r#"weapons = "trident + net", spare = "dagger", polearm = {polearm}"#);
        always(&face_off(&keys, "", ""), |bout: &mut Stage| {
            let trident = bout.scene[A].stance.main;
            bout.part_with(A, trident, Place::Floor(bout.scene[A].at));
            bout.next_action(A);
            assert_eq!(bout.scene.main_weapon(A).name, name);
        });
    }
}
