use super::logistic::logistic;
use super::*;
use crate::dice::Seed;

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
