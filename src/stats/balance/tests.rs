use super::logistic::logistic;
use super::*;
use crate::dice::Seed;
use crate::side::PerSide;
use crate::stats::Score;

const TRUE_COSTS: [f64; 5] = [20.0, 4.0, 9.0, 31.0, 75.0];
const TRUE_STEEPNESS: f64 = 5.0;

/// Match-ups that follow the model, each off it by up to `misfit` in log-odds.
fn synthetic(seed: u64, matchups: usize, battles: u64, misfit: f64) -> Vec<Fought> {
    let mut dice = Seed::new(seed).dice();
    let matchup = |_| {
        let armies = PerSide::from_fn(|_| {
            let entry = |_| {
                let troop = dice.below(TRUE_COSTS.len());
                let points = 60.0 + 50.0 * uniform(&mut dice);
                (
                    Kit::bare(troop),
                    (points / TRUE_COSTS[troop]).round() as usize,
                )
            };
            Army((0..2).map(entry).collect())
        });
        let [first, second] = armies
            .0
            .each_ref()
            .map(|army| army.points(&Costs::bare(TRUE_COSTS.into())));
        let off = misfit * (2.0 * uniform(&mut dice) - 1.0);
        let chance = logistic(TRUE_STEEPNESS * libm::log(first / second) + off);
        let wins = (0..battles).filter(|_| uniform(&mut dice) < chance).count() as u64;
        let score = Score::new([wins, battles - wins], 0);
        Fought::new(armies, score)
    };
    (0..matchups).map(matchup).collect()
}

fn flat() -> CostModel {
    CostModel {
        costs: Costs::bare(vec![1.0; TRUE_COSTS.len()]),
        steepness: 1.0,
    }
}

fn anchored(model: &CostModel) -> Vec<f64> {
    let scale = TRUE_COSTS[0] / model.costs.troops[0];
    model.costs.scaled(scale).values().collect()
}

#[test]
fn the_fit_recovers_known_costs() {
    let model = flat().fit(&synthetic(1, 1000, 1000, 0.0));
    for (found, truth) in anchored(&model).iter().zip(TRUE_COSTS) {
        assert!((found / truth - 1.0).abs() < 0.005, "{found} for {truth}");
    }
    assert!((model.steepness - TRUE_STEEPNESS).abs() < 0.05);
}

#[test]
fn the_fit_recovers_known_costs_of_options_and_drawbacks_and_its_intervals_cover_them() {
    let truth = Costs {
        troops: vec![20.0, 6.0],
        options: vec![vec![5.0, -4.0], vec![0.0, 9.0]],
    };
    let start = CostModel {
        costs: truth.refilled([10.0, 10.0, 0.0, 0.0, 0.0, 0.0]),
        steepness: 1.0,
    };
    let mut covered = 0;
    for seed in 0..20 {
        let mut dice = Seed::new(seed).dice();
        let matchup = |_| {
            let armies = PerSide::from_fn(|_| {
                let mut kit = Kit::bare(dice.below(2));
                kit.options = dice.below(4) as u64;
                Army(vec![(
                    kit,
                    ((150.0 + 50.0 * uniform(&mut dice)) / truth.of(kit)) as usize,
                )])
            });
            let [first, second] = armies.0.each_ref().map(|army| army.points(&truth));
            let chance =
                logistic(TRUE_STEEPNESS * libm::log(first / second) + uniform(&mut dice) - 0.5);
            let wins = (0..50).filter(|_| uniform(&mut dice) < chance).count() as u64;
            Fought::new(armies, Score::new([wins, 50 - wins], 0))
        };
        let fought = Vec::from_iter((0..400).map(matchup));
        let model = start.fit(&fought).fit(&fought);
        assert_close(&anchored(&model), &Vec::from_iter(truth.values()), 1.2);
        let replicate = |n| anchored(&model.refit_resampled(&fought, Seed::new(seed).child(n)));
        let intervals = percentile_intervals(
            &anchored(&model),
            &Vec::from_iter((0..REPLICATES).map(replicate)),
        );
        let options = intervals.iter().zip(truth.values()).skip(2);
        covered += options
            .filter(|(interval, truth)| interval.contains(*truth))
            .count();
    }
    assert!(covered >= 70, "{covered} of 80 intervals hold the cost");
}

#[test]
fn draws_do_not_move_the_costs() {
    let fought = synthetic(2, 200, 200, 0.0);
    let mut drawn = fought.clone();
    drawn.iter_mut().for_each(|one| one.score.draws = 200);
    let (plain, drawn) = (flat().fit(&fought), flat().fit(&drawn));
    for (plain, drawn) in anchored(&plain).iter().zip(anchored(&drawn)) {
        assert!((plain / drawn - 1.0).abs() < 0.002, "{plain} and {drawn}");
    }
}

#[test]
fn cost_intervals_cover_the_truth_even_when_armies_stray_from_the_model() {
    let (mut covered, mut all) = (0, 0);
    for seed in 0..60 {
        let fought = synthetic(seed, 120, 100, 0.7);
        let model = flat().fit(&fought);
        let replicate = |n| anchored(&model.refit_resampled(&fought, Seed::new(seed).child(n)));
        let replicates: Vec<_> = (0..REPLICATES).map(replicate).collect();
        let intervals = percentile_intervals(&anchored(&model), &replicates);
        for (interval, truth) in intervals.iter().zip(TRUE_COSTS).skip(1) {
            covered += usize::from(interval.contains(truth));
            all += 1;
        }
    }
    let coverage = covered as f64 / f64::from(all);
    println!("{covered} of {all} intervals hold the cost");
    assert!((0.89..0.99).contains(&coverage));
}

#[test]
fn a_troop_that_always_loses_gets_a_small_finite_cost() {
    let lost = Fought::new(
        PerSide([Army::of(0, 50), Army::of(1, 1)]),
        Score::new([0, 100], 0),
    );
    let costs = flat().fit(&vec![lost; 20]).costs.troops;
    assert!(costs[0] > 0.0 && 50.0 * costs[0] < costs[1] && costs[1].is_finite());
}

/// Scores in the order of [`Duels::pairs`], each known to within `margin`.
fn duels(troops: usize, scores: &[f64], margin: f64) -> Duels {
    let estimate = |&value: &f64| Estimate::within(value, margin).clamp(0.0, 1.0);
    Duels::new(troops, scores.iter().map(estimate))
}

fn assert_close(found: &[f64], expected: &[f64], tolerance: f64) {
    let close = |(a, b): (&f64, &f64)| (a - b).abs() < tolerance;
    assert!(
        found.len() == expected.len() && found.iter().zip(expected).all(close),
        "{found:?} is not {expected:?}"
    );
}

#[test]
fn rock_paper_scissors_is_a_cycle_with_an_even_mix() {
    let duels = duels(3, &[1.0, 0.0, 1.0], 0.01);
    let ratings = Ratings::fit(&duels);
    assert_eq!(duels.cycles(), [[0, 1, 2]]);
    assert_close(&nash_mix(&duels).unwrap(), &[1.0 / 3.0; 3], 1e-6);
    assert_close(&ratings.0, &[0.0; 3], 1e-6);
    assert_eq!(duels.counters(&ratings).len(), 3);
    assert!((0..3).all(|troop| duels.dominators(troop).is_empty()));
}

#[test]
fn an_uneven_cycle_plays_each_troop_by_the_margin_between_the_other_two() {
    // 0 beats 1 by 0.1, 1 beats 2 by 0.3 and 2 beats 0 by 0.4; 3 loses to them all.
    let duels = duels(4, &[0.6, 0.1, 0.9, 0.8, 0.9, 0.9], 0.01);
    assert_close(&nash_mix(&duels).unwrap(), &[0.375, 0.5, 0.125, 0.0], 1e-6);
}

#[test]
fn a_cycle_counts_only_if_every_win_clears_its_interval() {
    assert!(duels(3, &[0.9, 0.1, 0.52], 0.03).cycles().is_empty());
    assert_eq!(duels(3, &[0.9, 0.1, 0.52], 0.01).cycles(), [[0, 1, 2]]);
}

#[test]
fn a_cycle_of_four_is_found_when_it_holds_no_cycle_of_three() {
    let duels = duels(4, &[0.8, 0.5, 0.2, 0.8, 0.5, 0.8], 0.01);
    assert_eq!(duels.cycles(), [[0, 1, 2, 3]]);
}

#[test]
fn ratings_recover_a_ladder_and_leave_no_counters() {
    let truth = [1.0, 0.25, -0.5, -0.75];
    let score = |(a, b): (usize, usize)| logistic(truth[a] - truth[b]);
    let duels = duels(4, &Duels::pairs(4).map(score).collect::<Vec<_>>(), 0.01);
    let ratings = Ratings::fit(&duels);
    assert_close(&ratings.0, &truth, 0.02);
    assert!(duels.counters(&ratings).is_empty() && duels.cycles().is_empty());
    assert_eq!(duels.dominators(2), [0, 1]);
    assert_close(&nash_mix(&duels).unwrap(), &[1.0, 0.0, 0.0, 0.0], 1e-6);
}

#[test]
fn wide_intervals_do_not_make_a_troop_dominated() {
    // 0 beats 1, and trails it against 2: by 15 points, and then by 1.
    assert!(duels(3, &[0.8, 0.45, 0.6], 0.15).dominators(1).is_empty());
    assert_eq!(duels(3, &[0.8, 0.59, 0.6], 0.15).dominators(1), [0]);
    assert!(duels(3, &[0.8, 0.59, 0.6], 0.001).dominators(1).is_empty());
}

#[test]
fn shut_outs_give_finite_ratings_in_the_right_order() {
    let ratings = Ratings::fit(&duels(4, &[1.0; 6], 0.001)).0;
    assert!(ratings.iter().all(|rating| rating.abs() < 10.0));
    assert!(ratings.is_sorted_by(|a, b| a > b), "{ratings:?}");
}

#[test]
fn rating_intervals_cover_the_truth() {
    let (truth, battles) = ([0.6, 0.0, -0.2, -0.4], 400);
    let mut covered = 0;
    for seed in 0..50 {
        let mut dice = Seed::new(seed).dice();
        let score = |(a, b): (usize, usize)| {
            let chance = logistic(truth[a] - truth[b]);
            let wins = (0..battles).filter(|_| uniform(&mut dice) < chance).count();
            crate::stats::wilson(wins as u64, battles)
        };
        let duels = Duels::new(4, Duels::pairs(4).map(score));
        let replicate = |n| Ratings::fit(&duels.resampled(Seed::new(seed).child(n))).0;
        let replicates: Vec<_> = (0..REPLICATES).map(replicate).collect();
        let intervals = percentile_intervals(&Ratings::fit(&duels).0, &replicates);
        let holds = |(found, truth): &(&Estimate, f64)| found.contains(*truth);
        covered += intervals.iter().zip(truth).filter(holds).count();
    }
    println!("{covered} of 200 intervals hold the rating");
    assert!((180..199).contains(&covered));
}
