//! The ledger of a bout's luck: it changes nothing, has a mean of zero, and explains the results.

use super::{battle, setup};
use crate::arena::Setup;
use crate::engine::{Game, Outcome, Stop};
use crate::luck::{KINDS, Ledger, ONE, Weights};
use crate::side::Side;

pub fn fight(game: &Setup, bouts: u64, weights: Option<Weights>) -> Vec<Outcome> {
    let (mut outcomes, mut ledger) = (Vec::new(), weights.map(Ledger::new));
    game.fight(
        &game.ground(0),
        &mut (0..bouts).map(battle),
        None,
        ledger.as_mut(),
        Stop::never(),
        &mut |outcome| outcomes.push(outcome),
    );
    outcomes
}

pub fn luck(outcome: &Outcome) -> f64 {
    f64::from(outcome.luck) / ONE as f64
}

pub fn score(outcome: &Outcome) -> f64 {
    outcome
        .winner
        .map_or(0.5, |side| f64::from(u8::from(side == Side::First)))
}

pub fn mean_and_variance(values: impl Iterator<Item = f64>) -> (f64, f64) {
    let values = Vec::from_iter(values);
    let mean = values.iter().sum::<f64>() / values.len() as f64;
    let squares = values.iter().map(|value| (value - mean).powi(2));
    (mean, squares.sum::<f64>() / values.len() as f64)
}

/// None is a mirror, in which the two sides' errors would cancel.
fn varied() -> [Setup; 6] {
    let odd_rules = r#"house_rules.rounding=up; house_rules.locations=simple; house_rules.lost_limb=out; troops.retiarius.polearm=130;
        criticals=[{ roll = 1, effects = ["double-damage"] }, { roll = 2, effects = ["ignore-armour", "fall"] }];
        fumbles=[{ roll = 1, effects = ["hurt-self"] }, { roll = 2, effects = ["break-weapon"] }]"#;
    [
        setup(&["retiarius-vs-secutor"], ""),
        setup(&["retiarius", "dimachaerus"], &odd_rules.replace('\n', "")),
        setup(&["lion", "hoplomachus"], ""),
        setup(&["pankration"], ""),
        setup(&["the-pits"], ""),
        setup(&["scramble"], ""),
    ]
}

#[test]
fn keeping_the_ledger_changes_no_bout() {
    for game in varied() {
        let kept = fight(&game, 200, Some(Setup::USUAL_WEIGHTS));
        let kept = Vec::from_iter(
            kept.into_iter()
                .map(|outcome| Outcome { luck: 0, ..outcome }),
        );
        assert_eq!(kept, fight(&game, 200, None));
    }
}

#[test]
fn each_kind_of_luck_has_a_mean_of_zero() {
    for (number, game) in varied().iter().enumerate() {
        let bouts = 3000 / game.size() as u64;
        for kind in 0..KINDS {
            let kinds = std::array::from_fn(|other| f32::from(u8::from(other == kind)));
            let outcomes = fight(
                game,
                bouts,
                Some(Weights {
                    kinds,
                    ..Setup::USUAL_WEIGHTS
                }),
            );
            let (mean, variance) = mean_and_variance(outcomes.iter().map(luck));
            assert!(
                mean.abs() <= 4.0 * (variance / bouts as f64).sqrt() + 1e-4,
                "game {number}, kind {kind}: {mean}"
            );
        }
    }
}

#[test]
fn luck_explains_most_of_an_even_fight() {
    for words in [
        &["armoury"][..],
        &["murmillo-vs-thraex"],
        &["3 secutor", "3 murmillo"],
    ] {
        let outcomes = fight(&setup(words, ""), 2000, Some(Setup::USUAL_WEIGHTS));
        let (_, counted) = mean_and_variance(outcomes.iter().map(score));
        let (_, adjusted) = mean_and_variance(outcomes.iter().map(|one| score(one) - luck(one)));
        assert!(
            counted > 2.5 * adjusted,
            "{words:?}: {}",
            counted / adjusted
        );
    }
}
