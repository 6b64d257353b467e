//! What `cargo bench` times. The benchmarks are a separate crate, and reach the engines only here.

use std::hint::black_box;

use rand_pcg::Pcg64Mcg;

use super::{Bench, dice_floor};
use crate::dice::Seed;
use crate::engine::{BattleId, Game, Stop};
use crate::error::Result;
use crate::input::{Draft, Override, Request};
use crate::runner::Runner;
use crate::scenario::{Scenario, Setup};
use crate::skirmish::{self, parts::Timer};

/// Each battle's name, MATCH and settings.
const BATTLES: &[(&str, &[&str], &str)] = &[
    ("benchmark", &["benchmark"], ""),
    (
        "gunfight",
        &["legendary + 2 good", "5 mediocre"],
        "table.terrain=dense",
    ),
    (
        "melee",
        &[
            "6 marine with jump-pack, pistol, melee-weapon",
            "20 cultist with pistol, melee-weapon",
        ],
        "",
    ),
    ("31-figures", &["6 marine", "25 cultist"], ""),
    ("33-figures", &["6 marine", "27 cultist"], ""),
    ("63-figures", &["12 marine", "51 cultist"], ""),
    ("65-figures", &["12 marine", "53 cultist"], ""),
    (
        "homebrew",
        &[
            "20 guardsman with piercing, counter-attack + 4 guardsman with spotter + marine with banner",
            "20 cultist with horde, furious-charge, pistol + 4 cultist with infiltrate, ward + terminator with monster, terror",
        ],
        "",
    ),
    ("duel", &["murmillo-vs-thraex"], ""),
    (
        "player-side",
        &["benchmark"],
        "side.1.player=true; side.1.play=procedure",
    ),
    (
        "both-skilled",
        &["benchmark"],
        "side.1.play=skilled; side.2.play=skilled",
    ),
    (
        "ten-times",
        &["50 marine", "200 cultist"],
        "table.width=96; table.depth=72",
    ),
];

fn open(words: &[&str], settings: &str) -> Result<Scenario> {
    let words = words.iter().map(|&word| word.to_owned()).collect();
    let sets = if settings.is_empty() {
        Vec::new()
    } else {
        Override::parse_list(settings)?
    };
    Draft::open(&Request {
        words,
        sets,
        ..Request::default()
    })?
    .resolve()
}

/// Hands every workload to `timer`, ready to run.
pub fn each(timer: Timer<'_>) -> Result<()> {
    let mut rng = Pcg64Mcg::new(1);
    timer("dice-floor", &mut |times| {
        (0..times).for_each(|_| _ = black_box(dice_floor(&mut rng)))
    });
    for &(name, words, settings) in BATTLES {
        match &open(words, settings)?.setup {
            Setup::Skirmish(game) => battles(name, game, timer),
            Setup::Arena(game) => battles(name, game, timer),
        }
    }
    if let Setup::Skirmish(game) = &open(&["marines-vs-cultists"], "")?.setup {
        let set_up = |layout| game.finish_ground(&black_box(game.ground(layout)));
        timer("set-up/layout", &mut |times| {
            (0..game.layouts())
                .cycle()
                .take(times as usize)
                .for_each(set_up)
        });
    }
    if let Setup::Skirmish(game) = &open(&["benchmark"], "deployment.gap=8")?.setup {
        skirmish::parts::each(game, &mut |name, work| timer(&format!("part/{name}"), work));
    }
    Ok(())
}

fn battles(name: &str, game: &impl Game, timer: Timer<'_>) {
    let ground = game.ground(0);
    game.finish_ground(&ground);
    // Never the same battle twice, or the processor would learn its branches.
    let mut ids = (0..).map(|index| BattleId {
        seed: Seed::new(1),
        index,
    });
    timer(&format!("battle/{name}"), &mut |times| {
        game.fight(
            &ground,
            &mut ids.by_ref().take(times as usize),
            None,
            None,
            Stop::never(),
            &mut |outcome| _ = black_box(outcome),
        );
    });
}

/// Each battle's cost in dice floors, a line each.
pub fn in_dice_floors() -> Result<String> {
    let runner = Runner::new(None);
    let line = |&(name, words, settings): &(&str, &[&str], &str)| {
        let speed = Bench {
            scenario: &open(words, settings)?,
            seed: Seed::new(1),
            runner: &runner,
        }
        .speed()?;
        let activation = 1e9 * speed.battle / speed.activations;
        Ok(format!(
            "battle/{name:<12} {:>8.1} dice floors {activation:>8.0} ns an activation\n",
            speed.floors
        ))
    };
    BATTLES.iter().map(line).collect()
}
