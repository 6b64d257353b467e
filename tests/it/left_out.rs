//! `matrix` passes no verdict that rests on a rule which is not played.

use serde_json::Value;

use crate::support::Sandbox;

/// At equal costs, the Giant is far the best and the Wagon far the worst.
const ROSTER: &str = "\
Name,Faction,Movement,Shooting,Save,Lives,Weapons,Cost,Traits
Giant,Tall,2,3,3,3,gun,10,
Man,Plain,1,2,2,1,gun,10,
Wagon,Wheeled,1,0,0,1,pistol,10,Transport
";

fn matrix(roster: &str, flags: &[&str]) -> Value {
    let sandbox = Sandbox::new();
    sandbox.write("r.csv", roster);
    let words = [
        "matrix",
        "r.csv",
        "--no-printed",
        "--points",
        "30",
        "--battles",
        "100",
    ];
    sandbox.json(&[&words[..], &["--set", "table.layouts=1"], flags].concat())
}

fn row<'a>(rows: &'a Value, name: &str) -> &'a Value {
    let mut rows = rows.as_array().unwrap().iter();
    rows.find(|row| row["name"] == name).unwrap()
}

#[test]
fn a_troop_says_what_it_was_measured_without_and_is_not_judged() {
    let whole = matrix(&ROSTER.replace("Transport", ""), &[]);
    assert!(
        whole["verdict"].to_string().contains("Wagon loses"),
        "{whole}"
    );
    let found = matrix(ROSTER, &[]);
    let wagon = row(&found["troops"], "Wagon");
    assert_eq!(wagon["measured_without"][0], "Transport");
    assert!(wagon["dominated_by"][0].is_null());
    let verdict = found["verdict"].to_string();
    assert!(
        verdict.contains("Giant beats") && !verdict.contains("Wagon"),
        "{verdict}"
    );
}

#[test]
fn a_faction_is_judged_only_on_rules_that_are_played() {
    let found = matrix(ROSTER, &["--by", "faction"]);
    assert_eq!(row(&found["factions"], "Wheeled")["call"], "rules_left_out");
    assert_eq!(row(&found["factions"], "Tall")["call"], "strong");
    assert_eq!(found["balanced"], false);
    let pair = matrix(ROSTER, &["--by", "faction", "--without", "Man"]);
    assert_eq!(row(&pair["factions"], "Tall")["call"], "rules_left_out");
    assert!(pair["balanced"].is_null());
}

#[test]
fn a_rerun_knows_what_was_left_out_and_nothing_of_absent_troops() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "r.csv",
        format!("{ROSTER}Spy,Plain,1,1,1,1,gun,10,Secret\n"),
    );
    let line = "matrix r.csv --only Giant,Wagon --battles 8 --set table.layouts=1 --out first";
    sandbox.ok(&Vec::from_iter(line.split(' ')));
    assert!(!sandbox.read("first/study.toml").contains("Secret"));
    let again = sandbox.json(&["rerun", "first"]);
    assert_eq!(
        row(&again["troops"], "Wagon")["measured_without"][0],
        "Transport"
    );
}
