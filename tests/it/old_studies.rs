//! Each `study.toml` under `tests/format-1/` was written by the release of that engine, and must
//! open for ever.

use serde_json::Value;

use crate::support::{Sandbox, repository_file};

/// The answer to a brief `rerun` of one of them.
fn rerun(name: &str, flags: &[&str]) -> Value {
    let record = repository_file(&format!("tests/format-1/{name}.toml"));
    let quick = ["--battles", "16", "--set", "table.layouts=2"];
    Sandbox::new().json(&[&["rerun", &record], &quick[..], flags].concat())
}

#[test]
fn an_old_study_is_compared_with_its_rerun() {
    for (name, figure) in [
        ("engine-1/run", "Side 1 wins"),
        ("engine-1/even", "wins at 21"),
        ("engine-1/value", "win rate"),
        ("engine-2/run-player", "Side 1 wins"),
        ("engine-2/run-points", "Side 1 wins"),
        ("engine-2/campaign", "Deaths"),
        ("engine-2/price-gear", "Cost of Boss"),
    ] {
        let answer = rerun(name, &[]);
        let rows = answer["before_and_after"].as_array().unwrap();
        let row = rows.iter().find(|row| row["figure"] == figure);
        assert!(
            row.is_some_and(|row| row["change"].is_number()),
            "{name}: {rows:?}"
        );
    }
}

#[test]
fn an_old_search_is_made_again() {
    for command in ["tactics", "army", "matrix"] {
        let answer = rerun(&format!("engine-2/{command}"), &[]);
        assert_eq!(answer["command"], command);
        assert!(answer["before_and_after"][0]["after"].is_number());
    }
}

#[test]
fn an_old_supplement_keeps_the_rules_that_no_battle_plays() {
    let troops = rerun("engine-2/print", &[])["troops"].to_string();
    assert!(troops.contains("Waaagh!"), "{troops}");
}

#[test]
fn a_study_of_engine_1_is_counted_unless_it_is_told_otherwise() {
    assert_eq!(rerun("engine-1/run", &[])["estimate"], "counted");
    let told = rerun("engine-1/run", &["--estimate", "adjusted"]);
    assert_eq!(told["estimate"], "adjusted");
}
