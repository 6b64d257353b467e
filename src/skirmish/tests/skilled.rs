//! Skilled play where the right choice is plain, and what must hold of it anywhere.

use super::trial::*;
use crate::engine::{Game, Stop};
use crate::input::Draft;
use crate::side::{PerSide, Side};
use crate::skirmish::Setup;
use crate::skirmish::battle::STYLES;

fn between_skilled(trial: Trial) -> Trial {
    trial.set("side.1.play=skilled").set("side.2.play=skilled")
}

fn scenario(text: &str) -> Setup {
    let scenario = Draft::from_text("skilled.toml", text).unwrap().resolve();
    scenario.unwrap().setup.skirmish().unwrap().clone()
}

#[test]
fn it_holds_fire_that_would_do_its_own_side_more_harm() {
    // The blast would catch a friend that cannot save, and the target has a hundred lives.
    let shooter = at(0, 0, &rooted(12, &["gun"]));
    let friend = at(9, 1, DUMMY);
    let trial = Trial::new(
        FAR_FUTURE,
        &open(12, 3),
        &[shooter, friend],
        &[at(10, 0, POST)],
    );
    let shoots = |log: &Log| log.has(0, "shot");
    assert_always(&trial.opening(), shoots);
    assert_always(&between_skilled(trial).opening(), |log| !shoots(log));
}

#[test]
fn a_psyker_picks_the_enemy_whose_loss_wins_the_battle() {
    let psyker = at(
        0,
        0,
        "movement=-6, shooting=0, save=0, weapons=[], psyker=true",
    );
    let enemies = [at(8, 0, DUMMY), at(4, 0, DUMMY)];
    let mission = "[mission]\nkind='assassinate'\nturns=1";
    let trial = Trial::homebrew(mission, FAR_FUTURE, &open(10, 1), &[psyker], &enemies);
    assert_always(&between_skilled(trial).opening(), |log| {
        log.numbers("power", "target") == [1]
    });
}

#[test]
fn a_mirror_match_is_even_and_finishes() {
    let side = "[[side]]\nforce = '2 marine + 3 cultist'\nplay = 'skilled'\n";
    let winners = winners(
        &scenario(&format!("table.layouts = 1\n{side}{side}")),
        0..600,
    );
    assert!(winners.iter().filter(|winner| winner.is_none()).count() < 12);
    assert_chance(
        winners.iter().flatten().map(|&side| side == Side::First),
        0.5,
    );
}

#[test]
fn every_style_beats_the_procedure_with_the_same_gunmen() {
    let side = "[[side]]\nforce = '3 good'\nplay = 'skilled'\n";
    let setup = scenario(&format!(
        "rules = '6-balazos'\ntable.layouts = 1\n{side}{side}"
    ));
    let ground = setup.ground(0);
    let battles = Vec::from_iter(battles(300));
    for style in [&STYLES.even, &STYLES.bold, &STYLES.wary] {
        let styles = PerSide([None, Some(style)]);
        let scores = setup.scores(&ground, Side::Second, styles, &battles, Stop::never());
        // The procedure would score a half, and the standard error is about 0.015.
        assert!(scores.iter().sum::<f32>() / 300.0 > 0.55);
    }
}
