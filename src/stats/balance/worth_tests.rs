//! The fits of `price`, on made-up battles whose true costs are known.

use super::logistic::logistic;
use super::*;
use crate::dice::Seed;
use crate::side::PerSide;
use crate::stats::Score;

const STEEPNESS: f64 = 5.0;
const POINTS: f64 = 200.0;

/// Two troops with a rifle and a shield each, a cheap one, and a banner.
fn truth() -> Costs {
    Costs {
        troops: vec![20.0, 8.0, 4.0, 10.0],
        options: vec![vec![10.0, -4.0], vec![4.0, 0.8], vec![], vec![]],
    }
}

/// Options multiply.
fn worth(army: &Army) -> f64 {
    let truth = truth();
    let entry = |&(kit, count): &(Kit, usize)| {
        let troop = truth.troops[kit.troop];
        let factors = kit
            .taken()
            .map(|at| 1.0 + truth.options[kit.troop][at] / troop);
        count as f64 * troop * factors.product::<f64>()
    };
    army.0.iter().map(entry).sum()
}

fn share(army: &Army, troop: usize) -> f64 {
    let own = army.0.iter().filter(|(kit, _)| kit.troop == troop);
    worth(&Army(own.copied().collect())) / worth(army)
}

fn by_worth(army: &Army, enemy: &Army) -> f64 {
    STEEPNESS * libm::log(worth(army) / worth(enemy))
}

/// The banner makes the cheap troop a fifth better, and the first troop counters the second.
fn with_interplay(army: &Army, enemy: &Army) -> f64 {
    let edge = |own: &Army, other: &Army| {
        let led = if own.count(3) > 0 { share(own, 2) } else { 0.0 };
        0.2 * led + 0.15 * share(own, 0) * share(other, 1)
    };
    by_worth(army, enemy) + STEEPNESS * (edge(army, enemy) - edge(enemy, army))
}

fn random_army(dice: &mut Dice) -> Army {
    let entry = |_| {
        let mut kit = Kit::bare(dice.below(4));
        for option in 0..truth().options[kit.troop].len() {
            if dice.below(3) == 0 {
                kit = kit.with(option);
            }
        }
        let points = POINTS * (0.35 + 0.3 * uniform(dice));
        (kit, (points / truth().of(kit)).round() as usize)
    };
    Army((0..2).map(entry).collect()).tidied()
}

fn fight(count: usize, log_odds: fn(&Army, &Army) -> f64) -> Vec<Fought> {
    let mut dice = Seed::new(1).dice();
    let matchup = |_| {
        let armies = [(); 2].map(|()| random_army(&mut dice));
        let chance = logistic(log_odds(&armies[0], &armies[1]));
        let wins = (0..100).filter(|_| uniform(&mut dice) < chance).count() as u64;
        Fought::new(PerSide(armies), Score::new([wins, 100 - wins], 0))
    };
    (0..count).map(matchup).collect()
}

/// From a guess that knows only the first troop, which is held.
fn fitted(fought: &[Fought]) -> Worth {
    let held = vec![true, false, false, false];
    let options = vec![vec![0, 1], vec![0, 1], vec![], vec![]];
    let mut worth = Worth::new(&[20.0; 4], held, options);
    worth.rescale(1.0, POINTS);
    worth.fit(fought, 20).fit(fought, 20)
}

fn assert_near(found: &Costs, expected: &Costs, tolerance: f64) {
    let mut pairs = found.values().zip(expected.values());
    assert!(
        pairs.all(|(found, expected)| (found - expected).abs() < tolerance),
        "{found:?} is not {expected:?}"
    );
}

#[test]
fn the_worth_of_troops_options_and_drawbacks_is_recovered_whatever_the_draws() {
    let mut fought = fight(1500, by_worth);
    let worth = fitted(&fought);
    assert_near(&worth.costs(), &truth(), 0.25);
    assert!((worth.steepness(POINTS) - STEEPNESS).abs() < 0.15);

    fought.iter_mut().for_each(|one| one.score.draws = 100);
    assert_near(&fitted(&fought).costs(), &worth.costs(), 0.1);
}

#[test]
fn an_option_that_a_troop_never_took_is_worth_to_it_what_it_is_to_the_others() {
    let mut fought = fight(1500, by_worth);
    let is_unseen = |&(kit, _): &(Kit, usize)| kit.troop == 1 && kit.has(0);
    fought.retain(|one| !one.armies.0.iter().flat_map(|army| &army.0).any(is_unseen));
    let found = fitted(&fought).costs().options[1][0];
    assert!((found - 4.0).abs() < 0.5, "{found}");
}

#[test]
fn a_troop_that_always_loses_gets_a_small_finite_worth() {
    let armies = PerSide([Army::of(1, 50), Army::of(0, 1)]);
    let lost = Fought::new(armies, Score::new([0, 100], 0));
    let costs = fitted(&vec![lost; 20]).costs().troops;
    assert!(costs[1] > 0.0 && 50.0 * costs[1] < costs[0], "{costs:?}");
}

#[test]
fn the_forecast_finds_the_support_and_the_counter_that_worth_alone_misses() {
    let fought = fight(2000, with_interplay);
    let by_worth = Forecast::new(fitted(&fought));
    let forecast = by_worth.fit(&fought, 100.0).fit(&fought, 100.0);
    let error = |forecast: &Forecast| {
        let mut dice = Seed::new(2).dice();
        let unseen = |_| {
            let armies = [(); 2].map(|()| random_army(&mut dice));
            let [army, enemy] = armies.each_ref().map(|army| forecast.profile(army));
            let log_odds = forecast.log_odds(&army, &enemy);
            assert!((log_odds + forecast.log_odds(&enemy, &army)).abs() < 1e-9);
            (log_odds - with_interplay(&armies[0], &armies[1])).abs()
        };
        (0..200).map(unseen).sum::<f64>() / 200.0
    };
    assert!(error(&forecast) < 0.05, "{}", error(&forecast));
    assert!(error(&by_worth) > 0.1, "{}", error(&by_worth));
}

#[test]
fn goals_are_met_halfway_and_a_floor_only_raises() {
    let near = Costs::bare(vec![10.0, 10.0, 10.0, 10.0]);
    let goal = |troop: usize, times: f64, is_floor: bool| Goal {
        baskets: [troop, 0].map(|troop| Basket::of(&Army::of(troop, 1))),
        log_ratio: libm::log(times),
        steepness: 1.0,
        weight: 1.0,
        is_floor,
    };
    let goals = [
        goal(1, 2.0, false),
        goal(1, 4.5, false),
        goal(2, 1.5, true),
        goal(3, 0.5, true),
    ];
    let compromise = Compromise {
        goals: &goals,
        near: &near,
        firmness: [1e-4; 2],
        held: &[true, false, false, false],
    };
    let expected = Costs::bare(vec![10.0, 30.0, 15.0, 10.0]);
    assert_near(&compromise.solve(&near), &expected, 0.05);
}
