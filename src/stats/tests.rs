use statrs::distribution::{Binomial, ContinuousCDF, Discrete, Normal};

use super::*;
use crate::dice::Seed;
use crate::engine::Merge;
use crate::side::Side;
use crate::stats::Score;

#[track_caller]
fn assert_interval(estimate: Estimate, low: f64, high: f64) {
    let error = (estimate.low - low).abs().max((estimate.high - high).abs());
    assert!(error < 6e-4, "{estimate:?} is not {low} to {high}");
}

fn chance(rate: f64, trials: u64, successes: u64) -> f64 {
    Binomial::new(rate, trials).unwrap().pmf(successes)
}

#[test]
fn the_normal_quantile_is_right() {
    assert!((Normal::standard().cdf(Z95) - 0.975).abs() < 1e-9);
}

/// The worked examples of Newcombe's two papers in Statistics in Medicine 17 (1998).
#[test]
fn rates_agree_with_published_examples() {
    assert_interval(wilson(81, 263), 0.2553, 0.3662);
    assert_interval(wilson(0, 20), 0.0, 0.1611);
    assert_interval(wilson(29, 29), 0.8830, 1.0);
    let difference = independent_difference(wilson(56, 70), wilson(48, 80));
    assert_interval(difference, 0.0524, 0.3339);
}

#[test]
fn no_trials_say_nothing() {
    assert_interval(wilson(0, 0), 0.0, 1.0);
    assert_interval(paired_difference(0, 0, 0), -1.0, 1.0);
    assert_eq!(mean([]), Estimate::exact(0.0));
    assert_eq!(mean([(7, 1)]), Estimate::exact(7.0));
    assert_eq!(student([0.5]), None);
}

#[test]
fn wilson_covers_95_percent_by_enumeration() {
    for rate in [0.02, 0.3, 0.5, 0.9] {
        let covered: f64 = (0..=1000)
            .filter(|&wins| wilson(wins, 1000).contains(rate))
            .map(|wins| chance(rate, 1000, wins))
            .sum();
        println!("a rate of {rate} is covered {covered:.3} of the time");
        assert!((0.94..0.96).contains(&covered));
    }
}

#[test]
fn paired_differences_cover_95_percent_by_enumeration() {
    const N: u64 = 200;
    for (gain, loss) in [(0.1, 0.1), (0.2, 0.03), (0.05, 0.001), (0.3, 0.6)] {
        let covered: f64 = (0..=N)
            .flat_map(|gained| (0..=N - gained).map(move |lost| (gained, lost)))
            .filter(|&(gained, lost)| paired_difference(gained, lost, N).contains(gain - loss))
            .map(|(gained, lost)| {
                chance(gain, N, gained) * chance(loss / (1.0 - gain), N - gained, lost)
            })
            .sum();
        println!("{gain} gained and {loss} lost are covered {covered:.3} of the time");
        assert!((0.94..0.97).contains(&covered));
    }
}

#[test]
fn no_changed_battle_still_leaves_room_for_a_rare_one() {
    let difference = paired_difference(0, 0, 1000);
    assert_eq!(difference.value.to_bits(), 0);
    assert!((difference.high - wilson(0, 1000).high).abs() < 1e-12);
    assert_eq!(difference.low, -difference.high);
}

#[test]
fn means_use_students_quantile() {
    // The standard error is sqrt(2.5 / 5), and t is 2.7764 on four degrees of freedom.
    assert_interval(student([1.0, 2.0, 3.0, 4.0, 5.0]).unwrap(), 1.0368, 4.9632);
    assert_interval(mean([(0, 500_000), (200, 500_000)]), 99.804, 100.196);
}

#[test]
fn checkpoints_are_whole_rounds_of_one_ladder() {
    let checkpoints = Checkpoints::new(7);
    for wanted in [0, 5000, 123_456, 10_000_000] {
        let checkpoint = checkpoints.at_least(wanted);
        assert!(checkpoint >= wanted && checkpoint.is_multiple_of(14));
        assert_eq!(checkpoints.at_least(checkpoint), checkpoint);
    }
    assert_eq!(checkpoints.forecast(2058, 1.0, 1e-300), u64::MAX);
}

/// Layouts whose true rates differ by far more than the battles' own error.
#[test]
fn the_interval_across_layouts_covers_the_generators_mean() {
    let mut dice = Seed::new(1).dice();
    let mut layout = |_| {
        let percent = 50 + dice.below(21);
        let wins = (0..200).filter(|_| dice.below(100) < percent).count() as u64;
        Score::new([wins, 200 - wins], 0)
    };
    let covers = |_: &u32| {
        let layouts: Vec<_> = (0..8).map(&mut layout).collect();
        let mut total = Score::default();
        layouts.iter().for_each(|score| total.merge(score));
        let rate = Contrast::win_rate(0, &total, Side::First);
        rate.across_layouts(|_| &layouts).unwrap().contains(0.6)
    };
    let covered = (0..1000).filter(covers).count();
    println!("{covered} of 1000 intervals hold the generator's mean");
    assert!((930..=970).contains(&covered));
}
