//! Each rule and effect, on two fighters set face to face.

use super::{Attack, Blow, Bout, Cost, Defence, Id, Manoeuvre, Place};
use crate::arena::gear::{Damage, Effect, Weapon};
use crate::arena::ground::Ground;
use crate::arena::hex::Hex;
use crate::arena::roll::Grade;
use crate::arena::tests::{assert_rate, battle, face_off};
use crate::arena::{Setup, Stat};

const A: Id = Id(0);
const B: Id = Id(1);
const TRIALS: u64 = 4000;

type Stage<'a> = Bout<'a, ()>;

/// Plays `scene` on many seeds, from the start of the first round, and counts how often it says yes.
fn count(game: &Setup, scene: impl Fn(&mut Stage) -> bool) -> usize {
    let ground = Ground::new(game);
    let mut bout = Bout::new(game, &ground, ());
    let yes = (0..TRIALS).filter(|&index| {
        bout.deploy(battle(index));
        bout.begin_round(1);
        scene(&mut bout)
    });
    yes.count()
}

/// For a scene that only asserts.
fn always(game: &Setup, scene: impl Fn(&mut Stage)) {
    count(game, |bout| {
        scene(bout);
        true
    });
}

fn armed(first: &str, second: &str) -> Setup {
    face_off(
        &format!("weapons = \"{first}\""),
        &format!("weapons = \"{second}\""),
        "",
    )
}

impl Stage<'_> {
    fn row(&self, name: &str) -> Option<u8> {
        self.rules
            .locations
            .rows()
            .iter()
            .position(|row| row.name == name)
            .map(|row| row as u8)
    }

    fn main_attack(&self, manoeuvre: Manoeuvre) -> Attack {
        Attack {
            item: self.scene[A].stance.main,
            manoeuvre,
            aim: None,
            extra: false,
        }
    }

    /// A wins an attack on the chest of B.
    fn lands(&mut self, manoeuvre: Manoeuvre, grade: Grade) {
        self.land(
            A,
            B,
            Attack {
                aim: self.row("chest"),
                ..self.main_attack(manoeuvre)
            },
            grade,
        );
    }

    /// B takes a blow of exactly this damage.
    fn takes(&mut self, damage: u8, edged: bool, location: &str) {
        let damage = Damage {
            dice: 1,
            faces: damage,
            bonus: 0,
        };
        self.wound(
            A,
            B,
            Blow {
                damage,
                edged,
                maximum: true,
                ..Blow::SLAM
            },
            self.row(location),
        );
    }

    fn skill(&self, id: Id, stat: Stat) -> i16 {
        self.scene[id].test(stat).skill()
    }

    fn loss(&self) -> i16 {
        100 - self.scene[B].endurance
    }
}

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
        assert!(
            bout.loss() == 0 && bout.scene[B].held.is_some() && bout.choose_defence(B, A).is_none()
        );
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
