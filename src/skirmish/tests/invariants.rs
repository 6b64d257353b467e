//! What must hold of any scenario at all, tried on random ones.

use std::collections::BTreeSet;

use fearless_simd::Level;

use super::audit::Audit;
use super::random::{self, homebrew};
use super::trial::{Log, assert_chance, battles, logs, winners};
use super::umpire::Umpire;
use crate::dice::{Dice, Seed};
use crate::engine::{Game, Stop};
use crate::side::Side;
use crate::skirmish::battle::{Battle, Small};
use crate::skirmish::table::Layout;
use crate::skirmish::{Mission, Play, Setup, narrator};

fn scenarios(make: fn(&mut Dice) -> Setup, seed: u64, count: usize) -> impl Iterator<Item = Setup> {
    let mut dice = Seed::new(seed).dice();
    (0..count).map(move |_| make(&mut dice))
}

fn between_skilled_sides(mut setup: Setup) -> Setup {
    for force in &mut setup.sides.0 {
        force.play = Play::Skilled;
    }
    setup
}

/// Audits two battles of each scenario, which between them must show all that is `rare`.
fn audit(scenarios: impl Iterator<Item = Setup>, rare: &str) {
    let mut unseen = BTreeSet::from_iter(rare.split(' '));
    for setup in scenarios {
        let mut umpire = Umpire::new(&setup);
        for (id, log) in battles(2).zip(logs(&setup, 2)) {
            umpire.reset(id.swaps_ends());
            Audit::check(&mut umpire, &log);
            for kind in kinds(&log) {
                unseen.remove(kind);
            }
        }
    }
    assert_eq!(unseen, BTreeSet::new());
}

fn kinds(log: &Log) -> impl Iterator<Item = &str> {
    let keys = ["type", "gait", "stance", "ending"];
    (log.events.iter())
        .flat_map(move |event| keys.into_iter().filter_map(|key| event[key].as_str()))
}

#[test]
fn random_battles_finish_and_keep_every_rule() {
    audit(
        scenarios(random::scenario, 11, 500),
        "all_out_charge blast_roll cower get_round hero leader_killed life_lost nerve power recover_equipment \
         reinforcements reload stalemate survival turn_limit watching",
    );
}

#[test]
fn random_battles_with_homebrew_finish_and_keep_every_rule() {
    audit(
        scenarios(homebrew::scenario, 13, 700),
        "critical damage escape escaped leader_killed markers morale out_of_time overheat recover_equipment \
         revival shots stalemate standoff survived target_out too_few_left ward watching",
    );
}

#[test]
fn a_battle_is_the_same_however_it_is_fought() {
    let skilled = scenarios(homebrew::scenario, 16, 30).map(between_skilled_sides);
    let by_procedure =
        scenarios(random::scenario, 12, 150).chain(scenarios(homebrew::scenario, 14, 250));
    for setup in by_procedure.chain(skilled) {
        let (ground, portable) = (
            setup.ground(0),
            Layout::new(setup.table.map(0), Level::baseline()),
        );
        let [batch, counted] = [None, Some(&mut setup.empty_detail())].map(|detail| {
            let mut outcomes = Vec::new();
            setup.fight(
                &ground,
                &mut battles(4),
                detail,
                None,
                Stop::never(),
                &mut |outcome| outcomes.push(outcome),
            );
            outcomes
        });
        assert_eq!(batch, counted);
        // Each starts afresh, so this also shows that a batch carries nothing over.
        for (id, outcome) in battles(4).zip(batch) {
            assert_eq!(Battle::new(&setup, &portable, ()).fight(id), outcome);
            assert_eq!(
                Battle::<_, Small>::in_mode(&setup, &ground.layout, ()).fight(id),
                outcome
            );
            assert_eq!(
                narrator::replay_on(&setup, &ground, id, Stop::never()).outcome,
                outcome
            );
        }
    }
}

#[test]
fn the_order_of_traits_changes_no_battle() {
    for setup in scenarios(homebrew::scenario, 16, 150) {
        let mut reversed = setup.clone();
        for force in &mut reversed.sides.0 {
            for entry in &mut force.entries {
                entry.troop.traits.reverse();
                for weapon in &mut entry.troop.weapons {
                    weapon.traits.reverse();
                }
            }
        }
        let ground = setup.ground(0);
        for id in battles(3) {
            let fight = |setup| Battle::new(setup, &ground.layout, ()).fight(id);
            assert_eq!(fight(&setup), fight(&reversed));
        }
    }
}

#[test]
fn the_order_of_a_sides_troops_changes_no_odds() {
    let mut all = Vec::new();
    for (number, mut setup) in (0..).zip(scenarios(homebrew::scenario, 17, 30)) {
        setup.sides[Side::First].player = false;
        setup.sides[Side::Second] = setup.sides[Side::First].clone();
        setup.sides[Side::Second].entries.reverse();
        setup.house_rules.initiative = None;
        setup.mission = Mission::Annihilate;
        setup.max_turns = 30;
        let winners = winners(&setup, 400 * number..400 * (number + 1));
        let won = Vec::from_iter(winners.iter().flatten().map(|&side| side == Side::First));
        if won.len() >= 100 {
            assert_chance(won.iter().copied(), 0.5);
        }
        all.extend(won);
    }
    assert_chance(all, 0.5);
}

#[test]
fn mirror_matches_are_even() {
    let mut all = Vec::new();
    for (number, mut setup) in (0..).zip(scenarios(homebrew::scenario, 15, 60)) {
        setup.sides[Side::First].player = false;
        setup.sides[Side::Second] = setup.sides[Side::First].clone();
        setup.house_rules.initiative = None;
        let centre = Mission::Hold {
            markers: Vec::new(),
            radius: 2,
        };
        (setup.mission, setup.max_turns) = if number % 2 == 0 {
            (centre, 5)
        } else {
            (Mission::Annihilate, 30)
        };
        // Each has dice of its own, or their luck would add up.
        let won = Vec::from_iter(
            winners(&setup, 500 * number..500 * (number + 1))
                .into_iter()
                .flatten()
                .map(|side| side == Side::First),
        );
        if won.len() >= 100 {
            assert_chance(won.iter().copied(), 0.5);
        }
        all.extend(won);
    }
    assert_chance(all, 0.5);
}
