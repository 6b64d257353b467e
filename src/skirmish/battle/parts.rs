//! Single rules on freshly deployed figures, for the benchmarks.

use std::hint::black_box;

use super::action::{Action, Aim, Decision, Nerve, Pace, Stage};
use super::players::{Player, Procedure};
use super::state::Moment;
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
            black_box(battle.field.aim(id, 0, Stance::Aimed, None));
            Action::Idle
        }),
        ("activation", |battle, figure, _| {
            let pace = battle.roll_movement(figure);
            let stage = Stage::Main;
            Procedure.act(
                &mut battle.field,
                Decision {
                    figure,
                    pace,
                    stage,
                },
            )
        }),
        ("blast", |_, _, target| {
            Action::Shoot(Aim {
                gun: 0,
                target,
                stance: Stance::Aimed,
            })
        }),
        ("melee", |battle, id, target| Action::Charge {
            target,
            route: battle.field.no_route(id),
            nerve: Nerve::NotNeeded,
        }),
    ];
    let ground = Ground::new(setup, 0);
    let mut battle = Battle::in_mode(setup, &ground.layout, ());
    let mut seeds = (0..).map(Seed::new);
    for (name, part) in parts {
        timer(name, &mut |times| {
            for seed in seeds.by_ref().take(times as usize) {
                battle.reset(seed, false);
                battle.deploy();
                // Enough figures act for their work to show beside the deployment.
                let [own, enemies] = Side::BOTH.map(|side| battle.field.positions.ids(side));
                for (id, enemy) in own.zip(enemies) {
                    if [id, enemy].iter().all(|&id| battle.field.is_standing(id)) {
                        let action = part(&mut battle, id, enemy);
                        battle.resolve(decision(id), action);
                    }
                }
            }
        });
    }
    battle.reset(Seed::new(0), false);
    battle.deploy();
    timer("save-and-restore", &mut |times| {
        for _ in 0..times {
            let snapshot = black_box(battle.field.snapshot(Moment::Act(decision(0))));
            battle.field.restore(&snapshot);
        }
    });
}

fn decision(figure: Id) -> Decision {
    Decision {
        figure,
        pace: Pace::default(),
        stage: Stage::Main,
    }
}
