//! One attack: the exact odds against sums worked out by hand, and the engine against both.

use super::{assert_rate, battle, face_off};
use crate::arena::bout::{Bout, Id, Manoeuvre, Scene};
use crate::arena::event::{Event, Sink};
use crate::arena::ground::Ground;
use crate::arena::odds::{Odds, Situation};
use crate::arena::{Setup, Stat};

fn odds(game: &Setup, defence: Option<Stat>) -> Odds {
    let [attacker, target] = [0, 1].map(|side| &game.sides.0[side][0].sheet);
    let (rules, weapon) = (&game.rules, &attacker.weapons[0]);
    Situation {
        rules,
        attacker,
        weapon,
        thrown: false,
        target,
        defence,
        from_behind: false,
        aim: None,
    }
    .odds()
}

const SWORDSMAN: &str = r#"blade = 65, brawl = 0, weapons = ["gladius"], style = "aggressive", agility = 100, dexterity = 100"#;
const ARMOURED: &str = r#"parry = 55, dodge = 0, weapons = ["scutum"], agility = 1, dexterity = 1, armour = ["closed-helmet", "metal-belt", "leather-breastplate", "manica"]"#;

/// The swordsman's mean damage against the armoured parrier, from the book's tables and nothing else.
fn by_hand() -> (f64, f64) {
    let armour = |location, third| match location {
        1..=9 | 65..=79 => 3,
        11..=19 => 2,
        31..=64 => 1,
        80 if third == 0 => 3,
        _ => 0,
    };
    let mean = |damages: &[i32], armoured: bool| {
        let cases = (1..=100).flat_map(|location| {
            (0..3)
                .flat_map(move |third| damages.iter().map(move |&damage| (location, third, damage)))
        });
        let loss = |(location, third, damage): (i32, i32, i32)| {
            let through = (damage - if armoured { armour(location, third) } else { 0 }).max(0);
            through
                * if location <= 10 || location == 80 {
                    2
                } else {
                    1
                }
        };
        f64::from(cases.map(loss).sum::<i32>()) / (300 * damages.len()) as f64
    };
    let [ordinary, special, critical] = [
        mean(&[1, 2, 3, 4, 5, 6, 7, 8, 9, 10], true),
        mean(&[10], true),
        mean(&[10], false),
    ];
    let (mut hits, mut damage) = (0.0, 0.0);
    for attack in 1..=65 {
        for _ in (1..=100).filter(|parry| *parry > 55 || 55 - parry < 65 - attack) {
            hits += 1e-4;
            damage += 1e-4
                * if attack <= 6 {
                    critical
                } else if attack <= 13 {
                    special
                } else {
                    ordinary
                };
        }
    }
    (hits, damage)
}

#[test]
fn the_odds_equal_an_enumeration_by_hand() {
    let (odds, (hit, damage)) = (
        odds(&face_off(SWORDSMAN, ARMOURED, ""), Some(Stat::Parry)),
        by_hand(),
    );
    assert!(
        (odds.hit - hit).abs() < 1e-9 && (odds.damage - damage).abs() < 1e-9,
        "{odds:?}"
    );
}

#[test]
fn a_net_needs_a_special_and_does_no_damage() {
    let odds = odds(
        &face_off(r#"blunt = 40, throw = 70, weapons = ["net"]"#, "", ""),
        None,
    );
    assert_eq!((odds.hit, odds.damage), (0.14, 0.0));
}

/// Notes the first attack of each bout and the endurance that it takes.
#[derive(Default)]
struct FirstBlow {
    attacks: usize,
    hits: usize,
    losses: Vec<f64>,
}

impl Sink for FirstBlow {
    fn tell(&mut self, _: &Scene, event: Event) {
        match event {
            Event::Round { .. } => self.attacks = 0,
            Event::Attack(clash) => {
                self.attacks += 1;
                if self.attacks == 1 {
                    assert_eq!(
                        (clash.attacker, clash.attack.manoeuvre),
                        (Id(0), Manoeuvre::Strike)
                    );
                    self.hits += usize::from(clash.won());
                    self.losses.push(0.0);
                }
            }
            Event::Wound(wound) if self.attacks == 1 => {
                *self.losses.last_mut().unwrap() = wound.loss.into()
            }
            _ => {}
        }
    }
}

#[test]
fn the_engine_strikes_as_the_odds_say() {
    const BOUTS: u64 = 40_000;
    let (open_helmet, beast) = (
        ARMOURED.replace("closed", "open"),
        r#"beast = true, weapons = ["bite"], style = "balanced", agility = 1, dexterity = 1"#,
    );
    let cases = [
        (ARMOURED, "", Stat::Parry),
        (&open_helmet, "house_rules.locations=simple; ", Stat::Parry),
        (
            ARMOURED,
            r#"criticals=[{ roll = [1, 3], effects = ["double-damage"] }, { roll = 4, effects = [] }]; "#,
            Stat::Parry,
        ),
        (beast, "", Stat::Dodge),
    ];
    for (target, sets, defence) in cases {
        let game = face_off(
            SWORDSMAN,
            target,
            &format!("{sets}max_turns=1; house_rules.called_shots=never"),
        );
        let (exact, ground) = (odds(&game, Some(defence)), Ground::new(&game));
        let mut bout = Bout::new(&game, &ground, FirstBlow::default());
        (0..BOUTS).for_each(|index| _ = bout.fight(battle(index)));
        let FirstBlow { hits, losses, .. } = bout.sink;
        assert_rate(hits, BOUTS, exact.hit);
        assert_rate(
            losses.iter().filter(|&&loss| loss > 0.0).count(),
            BOUTS,
            exact.wound,
        );
        let mean = losses.iter().sum::<f64>() / BOUTS as f64;
        let variance = losses.iter().map(|loss| (loss - mean).powi(2)).sum::<f64>() / BOUTS as f64;
        assert!(
            (mean - exact.damage).abs() < 4.5 * (variance / BOUTS as f64).sqrt(),
            "{mean} for {exact:?}"
        );
    }
}
