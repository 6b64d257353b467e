//! The battles of `tests/cases`, whose answers were found without this program.

use std::fs;

use balazos::{Odds, RunOptions, Scenario, Side};
use serde::Deserialize;

use crate::support::{Sandbox, number, repository_file};

#[derive(Deserialize)]
struct Expected {
    case: String,
    first_wins: f64,
    second_wins: f64,
    draws: f64,
    mean_turns: f64,
}

impl Expected {
    fn rates(&self) -> [f64; 3] {
        [self.first_wins, self.second_wins, self.draws]
    }
}

fn rates(odds: &Odds) -> [f64; 3] {
    [
        odds.wins(Side::First),
        odds.wins(Side::Second),
        odds.draws(),
    ]
    .map(|rate| rate.value)
}

/// Every scenario of a folder, with its answer.
fn cases(folder: &str) -> Vec<(Expected, Scenario)> {
    let folder = repository_file(&format!("tests/cases/{folder}"));
    let answers = csv::Reader::from_path(format!("{folder}/expected.csv")).unwrap();
    let open = |expected: csv::Result<Expected>| {
        let expected = expected.unwrap();
        let scenario = Scenario::open(format!("{folder}/{}.toml", expected.case)).unwrap();
        (expected, scenario.with("play=procedure").unwrap())
    };
    let cases: Vec<_> = answers.into_deserialize().map(open).collect();
    assert_eq!(
        cases.len() + 1,
        fs::read_dir(folder).unwrap().count(),
        "a case has no answer"
    );
    cases
}

fn run(scenario: &Scenario, battles: u64, seed: u64) -> Odds {
    let mut options = RunOptions::default();
    (options.battles, options.seed) = (Some(battles), seed);
    scenario.run(&options).unwrap()
}

fn standard_error(rate: f64, battles: u64) -> f64 {
    (rate * (1.0 - rate) / battles as f64).sqrt()
}

fn mean(values: impl ExactSizeIterator<Item = f64>) -> f64 {
    let count = values.len() as f64;
    values.sum::<f64>() / count
}

#[test]
fn the_exact_cases_agree_within_four_and_a_half_standard_errors() {
    // The spread of the batches gives the error of the mean length.
    const BATCHES: u64 = 40;
    const BATTLES: u64 = 10_000;
    for (expected, scenario) in ["exact", "homebrew"].into_iter().flat_map(cases) {
        let batches: Vec<Odds> = (1..=BATCHES)
            .map(|seed| run(&scenario, BATTLES, seed))
            .collect();
        for (result, truth) in expected.rates().into_iter().enumerate() {
            let rate = mean(batches.iter().map(|odds| rates(odds)[result]));
            let allowed = 4.5 * standard_error(truth, BATCHES * BATTLES);
            assert!(
                (rate - truth).abs() <= allowed,
                "{}: {rate}, not {truth}",
                expected.case
            );
        }
        let turns = mean(batches.iter().map(Odds::mean_turns));
        let variance = mean(
            batches
                .iter()
                .map(|odds| (odds.mean_turns() - turns).powi(2)),
        );
        let allowed = 4.5 * (variance / (BATCHES - 1) as f64).sqrt();
        assert!(
            (turns - expected.mean_turns).abs() <= allowed,
            "{}: {turns} turns, not {}",
            expected.case,
            expected.mean_turns
        );
    }
}

/// Adjusted intervals are so narrow that one roll noted at a wrong chance shows here.
#[test]
fn adjusted_rates_agree_with_the_exact_cases_within_four_and_a_half_standard_errors() {
    let sandbox = Sandbox::new();
    for folder in ["exact", "homebrew"] {
        for (expected, _) in cases(folder) {
            let file = repository_file(&format!("tests/cases/{folder}/{}.toml", expected.case));
            let words = ["run", &file, "--play", "procedure", "--battles", "100k"];
            let run = sandbox.json(&[&words[..], &["--estimate", "adjusted"]].concat());
            for (side, truth) in [expected.first_wins, expected.second_wins]
                .into_iter()
                .enumerate()
            {
                let [rate, low, high] = ["win_rate", "ci_low", "ci_high"]
                    .map(|key| number(&run["sides"][side]["adjusted"][key]));
                let allowed = 4.5 / 1.96 * (high - low) / 2.0;
                assert!(
                    (rate - truth).abs() <= allowed,
                    "{}: {rate}, not {truth}",
                    expected.case
                );
            }
        }
    }
}

#[test]
fn the_field_cases_agree_with_a_separate_simulator() {
    const BATTLES: u64 = 60_000;
    for (expected, scenario) in ["field", "tactics"].into_iter().flat_map(cases) {
        let odds = run(&scenario, BATTLES, 1);
        for (rate, theirs) in rates(&odds).into_iter().zip(expected.rates()) {
            let allowed = 0.012 + standard_error(theirs, BATTLES);
            assert!(
                (rate - theirs).abs() <= allowed,
                "{}: {rate}, not {theirs}",
                expected.case
            );
        }
        let length = odds.mean_turns() / expected.mean_turns;
        assert!(
            (0.98..1.02).contains(&length),
            "{}: {length} times as long",
            expected.case
        );
    }
}
