//! Random scenarios that use every rule of the books.

pub mod homebrew;

use crate::dice::Dice;
use crate::side::{PerSide, Side};
use crate::skirmish::table::{Table, plain};
use crate::skirmish::*;

fn one_in(dice: &mut Dice, n: usize) -> bool {
    dice.below(n) == 0
}

fn pick<T: Copy>(dice: &mut Dice, options: &[T]) -> T {
    options[dice.below(options.len())]
}

fn weapon(dice: &mut Dice, number: usize) -> Weapon {
    let fire = Fire {
        max_range: one_in(dice, 3).then(|| 4 + dice.roll(12)),
        range_step: pick(dice, &[4, 8, 15, 25]),
        blast: dice.roll(3) - 1,
        shots: Amount::fixed(pick(dice, &[1, 1, 1, 3])),
        ignores_cover: one_in(dice, 5),
        blast_out_of_sight: one_in(dice, 5),
        fixed: one_in(dice, 15),
        aims: !one_in(dice, 6),
        reloads: !one_in(dice, 6),
    };
    let fire = (!one_in(dice, 6)).then_some(fire);
    Weapon {
        name: format!("weapon-{number}"),
        title: Default::default(),
        fire,
        melee: pick(dice, &[0, 0, 1, 2]),
        heavy: one_in(dice, 3),
        traits: Vec::new(),
    }
}

fn attributes(dice: &mut Dice) -> Attributes {
    let [movement, shooting, save] = [(); 3].map(|()| pick(dice, &[-1, 0, 0, 1, 1, 2, 2, 3, 4]));
    Attributes {
        movement,
        shooting,
        save,
    }
}

fn entry(dice: &mut Dice, far_future: bool, player: bool, first: bool) -> Entry {
    let troop = Troop {
        unplayed: Vec::new(),
        name: "troop".to_owned(),
        title: Default::default(),
        attributes: attributes(dice),
        melee: pick(dice, &[0, 0, 3, 4]),
        lives: pick(dice, &[1, 1, 1, 1, 3]),
        weapons: (0..pick(dice, &[0, 1, 1, 1, 1, 1, 2, 3]))
            .map(|number| weapon(dice, number))
            .collect(),
        mount: one_in(dice, 4).then(|| pick(dice, &Mount::ALL)),
        hero: far_future && one_in(dice, 6),
        psyker: far_future && one_in(dice, 8),
        fires_all: one_in(dice, 8),
        heavy_version: one_in(dice, 2).then(|| attributes(dice)),
        traits: Vec::new(),
        tags: Vec::new(),
    };
    Entry {
        name: None,
        troop,
        count: dice.roll(4).into(),
        at: Vec::new(),
        ally: player && !first && one_in(dice, 4),
        leader: false,
        tactics: Default::default(),
        arrives: one_in(dice, 8).then(|| Arrival {
            turn: dice.roll(4).into(),
            on: dice.d6(),
        }),
    }
}

pub fn scenario(dice: &mut Dice) -> Setup {
    loop {
        let (far_future, (width, depth)) =
            (!one_in(dice, 3), (3 + dice.roll(14), 8 + dice.roll(24)));
        let player = one_in(dice, 2).then(|| pick(dice, &Side::BOTH));
        let map = plain::random_map(dice, width, depth);
        let setup = Setup {
            rulebook: if far_future {
                Rulebook::FarFuture
            } else {
                Rulebook::Western
            },
            table: Table::Drawn {
                map: map.clone(),
                zones: None,
            },
            deployment: Deployment {
                zone_depth: 4,
                ..Deployment::default()
            },
            house_rules: HouseRules {
                initiative: pick(
                    dice,
                    &[
                        None,
                        None,
                        Some(Initiative::Fair),
                        Some(Initiative::Written),
                    ],
                ),
                blast_roll: pick(
                    dice,
                    &[BlastRoll::Shared, BlastRoll::Shared, BlastRoll::Each],
                ),
                leader_ends_battle: !one_in(dice, 3),
                cover_bonus: pick(dice, &[2, 2, 1, 0, -1, 4]),
                aim_bonus: pick(dice, &[1, 1, 2, 0, -2, -6]),
                hit_target: pick(dice, &[7, 7, 6, 3, 8]),
                save_target: pick(dice, &[7, 7, 8, 4]),
                six_always_hits: false,
                morale: None,
            },
            mission: Mission::Annihilate,
            max_turns: 40,
            sides: PerSide::from_fn(|side| Force {
                name: format!("{side:?}"),
                player: player == Some(side),
                play: Play::Procedure,
                doctrine: pick(
                    dice,
                    &[
                        Doctrine::Advance,
                        Doctrine::Hold,
                        Doctrine::Skirmish,
                        Doctrine::Assault,
                    ],
                ),
                entries: (0..dice.roll(3))
                    .map(|n| entry(dice, far_future, player == Some(side), n == 0))
                    .collect(),
            }),
        };
        if setup.zones(&map).0.iter().all(|zone| {
            setup
                .sides
                .0
                .iter()
                .all(|force| force.figures() <= zone.len())
        }) {
            return setup;
        }
    }
}
