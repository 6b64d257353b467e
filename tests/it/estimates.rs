//! `--estimate`, as a user meets it.

use serde_json::Value;

use crate::support::{assert_says, number, small_fight};

const ADJUSTED: [&str; 6] = [
    "run",
    "s.toml",
    "--battles",
    "3000",
    "--estimate",
    "adjusted",
];
const COMPARE: [&str; 4] = ["compare", "s.toml", "--variant", "troops.marine.save=4"];

fn width(rate: &Value) -> f64 {
    number(&rate["ci_high"]) - number(&rate["ci_low"])
}

#[test]
fn an_adjusted_run_adds_to_the_counted_one() {
    let sandbox = small_fight();
    let (counted, mut adjusted) = (sandbox.json(&ADJUSTED[..4]), sandbox.json(&ADJUSTED));
    for side in adjusted["sides"].as_array_mut().unwrap() {
        let rate = side.as_object_mut().unwrap().remove("adjusted").unwrap();
        assert!(width(&rate) < 0.75 * width(side), "{rate}");
        assert!((number(&rate["win_rate"]) - number(&side["win_rate"])).abs() < width(side));
    }
    for key in ["sides", "draws", "acting_first", "troops"] {
        assert_eq!(adjusted[key], counted[key]);
    }
}

#[test]
fn a_precision_and_an_expectation_go_by_the_adjusted_rate() {
    let sandbox = small_fight();
    let run = |estimate| {
        sandbox.json(&[
            "run",
            "s.toml",
            "--precision",
            "0.8%",
            "--estimate",
            estimate,
        ])
    };
    let (counted, adjusted) = (run("counted"), run("adjusted"));
    assert!(width(&adjusted["sides"][0]["adjusted"]) <= 0.016);
    assert!(2.0 * number(&adjusted["battles"]) < number(&counted["battles"]));

    let side = &sandbox.json(&ADJUSTED)["sides"][0];
    for (rate, status) in [(&side["adjusted"], 0), (side, 1)] {
        let percent = 100.0 * number(&rate["win_rate"]);
        let range = format!("{:.5}%..{:.5}%", percent - 1e-4, percent + 1e-4);
        let ran = sandbox.run(&[&ADJUSTED[..], &["--no-report", "--expect", &range]].concat());
        assert_eq!(ran.status, Some(status), "{}", ran.stderr);
    }
}

#[test]
fn adjusted_answers_are_the_same_on_any_threads() {
    let sandbox = small_fight();
    for command in [
        "run s.toml --estimate adjusted --precision 0.8%",
        "run murmillo-vs-thraex --estimate adjusted --battles 1001",
        "compare s.toml --variant troops.marine.save=4 --variant table.width=18 --battles 1001",
        "even s.toml --battles 500",
        "matrix --only marine,terminator,cultist --points 40 --precision 1.5% --set table.layouts=2",
    ] {
        let answer = |threads| {
            sandbox.json(&Vec::from_iter(
                command.split(' ').chain(["--threads", threads]),
            ))
        };
        assert_eq!(answer("1")["estimate"], "adjusted");
        assert_eq!(answer("1"), answer("7"), "{command}");
    }
}

#[test]
fn a_record_of_the_engine_that_named_no_estimate_is_counted_as_it_was() {
    let sandbox = small_fight();
    sandbox.ok(&[&COMPARE[..], &["--out", "a"]].concat());
    let record = sandbox.read("a/study.toml");
    sandbox.write(
        "b/study.toml",
        (record.replace("estimate = \"adjusted\"\n", ""))
            .replace("engine_version = 3", "engine_version = 1"),
    );
    let counted = sandbox.json(&[&COMPARE[..], &["--estimate", "counted"]].concat());
    assert_eq!(counted["baseline"]["battles"], 600);
    assert_eq!(
        sandbox.json(&["rerun", "b"])["variants"],
        counted["variants"]
    );
    let told = sandbox.json(&["rerun", "a", "--estimate", "counted"]);
    assert_eq!(told["variants"], counted["variants"]);
    assert!(number(&sandbox.json(&["rerun", "a"])["baseline"]["battles"]) < 300.0);
}

#[test]
fn what_cannot_be_adjusted_says_so() {
    let refusal = small_fight().refused(&["campaign", "road-to-sonora", "--estimate", "adjusted"]);
    assert_says(&refusal, "usage-no-adjusted", &["campaign"]);
}
