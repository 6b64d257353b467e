//! Single rules on freshly deployed figures, for the benchmarks.

use std::hint::black_box;

use super::targeting::Aim;
use super::{Battle, Ground};
use crate::dice::Seed;
use crate::side::Side;
use crate::skirmish::event::{Id, Stance};
use crate::skirmish::setup::Setup;

/// Is given a workload's name, and a function that does it so many times.
pub type Timer<'a> = &'a mut dyn FnMut(&str, &mut dyn FnMut(u64));

/// Hands `timer` each part's name, and a function that does it so many times. Every time starts
/// from a new deployment, so take the time of `deployment` from the others.
pub fn each(setup: &Setup, timer: Timer<'_>) {
    type Part = fn(&mut Battle<'_, ()>, Id, Id);
    let parts: [(&str, Part); 5] = [
        ("deployment", |_, _, _| {}),
        ("targeting", |battle, id, _| {
            _ = black_box(battle.best_shot(id, Stance::Aimed))
        }),
        ("moving", |battle, id, _| {
            let pace = battle.roll_movement(id);
            battle.advance(id, pace, false);
        }),
        ("blast", |battle, id, target| {
            battle.blast(id, Aim { gun: 0, target }, Stance::Aimed, true)
        }),
        ("melee", |battle, id, target| battle.melee(id, target)),
    ];
    let ground = Ground::new(setup, 0);
    let mut battle = Battle::new(setup, &ground.layout, ());
    let mut seeds = (0..).map(Seed::new);
    for (name, part) in parts {
        timer(name, &mut |times| {
            for seed in seeds.by_ref().take(times as usize) {
                battle.reset(seed, false);
                battle.deploy();
                // Enough figures act for their work to show beside the deployment.
                for (id, enemy) in battle
                    .crowd
                    .ids(Side::First)
                    .zip(battle.crowd.ids(Side::Second))
                {
                    if [id, enemy].iter().all(|&id| battle.is_standing(id)) {
                        part(&mut battle, id, enemy);
                    }
                }
            }
        });
    }
}
