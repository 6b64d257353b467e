//! A study of a roster plays both seats, so twins score alike whatever favours one of them.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use serde_json::Value;

use crate::support::{Sandbox, number};

const TWINS: &str = r#"
[troops.alpha]
based_on = "marine"
cost = 20
faction = "A"
[troops.beta]
based_on = "marine"
cost = 20
faction = "B"
"#;

/// Only the top zone has cover.
const DRAWN: &str = r#"map = """
AAAAAAAAAAAA
oooooooooooo
............
....##......
............
............
............
.........~~.
............
............
............
BBBBBBBBBBBB
""""#;

/// The marker is at the first side's end of a long table.
const NEAR_MARKER: &str = r#"
mission = { kind = "hold", at = [[5, 2]], turns = 3 }
table = { width = 12, depth = 36, terrain = "open" }
"#;

fn matrix(settings: &str, flags: &[&str]) -> Value {
    let sandbox = Sandbox::new();
    sandbox.write("twins.toml", format!("{settings}{TWINS}"));
    let words = [
        "matrix",
        "twins.toml",
        "--only",
        "alpha,beta",
        "--threads",
        "1",
    ];
    sandbox.json(&[&words, flags].concat())
}

/// Twice the 95% margin fails a fair fight once in ten thousand.
#[track_caller]
fn assert_even(matrix: &Value, settings: &str) {
    let pairing = &matrix["pairings"][0];
    let counts = [&pairing["wins"][0], &pairing["wins"][1], &pairing["draws"]];
    let margin = 1.0 / counts.into_iter().map(number).sum::<f64>().sqrt();
    let score = number(&pairing["score"]);
    assert!((score - 0.5).abs() < 2.0 * margin, "{score}: {settings}");
}

fn settings() -> impl Strategy<Value = String> {
    let table = prop_oneof![
        Just(DRAWN.to_owned()),
        (1..6).prop_map(|layouts| format!("width = 12\ndepth = 14\nlayouts = {layouts}")),
    ];
    let mission = prop_oneof![
        Just(String::new()),
        (1..6).prop_map(|turns| format!("[mission]\nkind = 'hold'\nturns = {turns}\n")),
        (0..4, 0..12, 1..6).prop_map(|(x, y, turns)| {
            format!("[mission]\nkind = 'hold'\nat = [[{x}, {y}]]\nturns = {turns}\n")
        }),
    ];
    let initiative = prop_oneof![Just("fair"), Just("written")];
    (table, mission, initiative, any::<bool>()).prop_map(|(table, mission, initiative, swaps)| {
        format!(
            "{mission}[table]\n{table}\n[deployment]\nzone_depth = 2\nswap_zones = {swaps}\n\
             [house_rules]\ninitiative = '{initiative}'\n"
        )
    })
}

proptest! {
    #![proptest_config(Config {
        cases: 16,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        max_shrink_iters: 0,
        ..Config::default()
    })]

    #[test]
    fn twins_score_alike(settings in settings(), estimate in "counted|adjusted") {
        let flags = ["--points", "40", "--battles", "2000", "--estimate", &estimate];
        assert_even(&matrix(&settings, &flags), &settings);
    }
}

#[test]
fn twin_factions_score_alike_where_one_seat_wins_most() {
    let sides = "[[side]]\nforce = '2 alpha'\n[[side]]\nforce = '2 beta'\n";
    let sandbox = Sandbox::new();
    sandbox.write("twins.toml", format!("{NEAR_MARKER}{TWINS}{sides}"));
    let seated = sandbox.json(&["run", "twins.toml", "--battles", "500"]);
    assert!(number(&seated["sides"][0]["win_rate"]) > 0.65, "{seated}");

    let flags = ["--by", "faction", "--points", "40", "--battles", "400"];
    assert_even(&matrix(NEAR_MARKER, &flags), NEAR_MARKER);
}
