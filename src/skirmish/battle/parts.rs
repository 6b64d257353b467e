//! Single rules on freshly deployed figures, for the benchmarks.

use std::hint::black_box;

use super::policy::{Action, Nerve, Pace};
use super::query::Aim;
use super::{Battle, Ground, Plain};
use crate::dice::Seed;
use crate::side::Side;
use crate::skirmish::event::{Id, Stance};
use crate::skirmish::setup::Setup;

/// Is given a workload's name, and a function that does it so many times.
pub type Timer<'a> = &'a mut dyn FnMut(&str, &mut dyn FnMut(u64));

/// Hands `timer` each part's name, and a function that does it so many times. Every time starts
/// from a new deployment, so take the time of `deployment` from the others.
pub fn each(setup: &Setup, timer: Timer<'_>) {
    type Part = fn(&mut Battle<'_, (), Plain>, Id, Id) -> Action;
    let parts: [(&str, Part); 5] = [
        ("deployment", |_, _, _| Action::Idle),
        ("targeting", |battle, id, _| {
            black_box(battle.field.best_shot(id, Stance::Aimed));
            Action::Idle
        }),
        ("moving", |battle, id, _| {
            let pace = battle.roll_movement(id);
            battle.field.advance(id, pace, false)
        }),
        ("blast", |_, _, target| {
            Action::Shoot(Aim {
                gun: 0,
                target,
                stance: Stance::Aimed,
            })
        }),
        ("melee", |_, _, target| Action::Charge {
            target,
            steps: 0,
            nerve: Nerve::NotNeeded,
        }),
    ];
    let ground = Ground::new(setup, 0);
    let mut battle = Battle::in_mode(setup, &ground.layout, ());
    let mut seeds = (0..).map(Seed::new);
    for (name, part) in parts {
        timer(name, &mut |times| {
            for seed in seeds.by_ref().take(times as usize) {
                battle.deploy(seed, false);
                // Enough figures act for their work to show beside the deployment.
                let [own, enemies] = Side::BOTH.map(|side| battle.field.positions.ids(side));
                for (id, enemy) in own.zip(enemies) {
                    if [id, enemy].iter().all(|&id| battle.field.is_standing(id)) {
                        let action = part(&mut battle, id, enemy);
                        battle.resolve(id, action, Pace::default());
                    }
                }
            }
        });
    }
}
