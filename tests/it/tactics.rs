//! `tactics`, and `--tactics best`.

use serde_json::Value;

use crate::support::{Sandbox, assert_says, number, small_fight};

/// Poor shots and fine brawlers, who have been told not to charge.
const BRAWL: &str = r#"
[table]
width = 12
depth = 14
terrain = "open"
[troops."o'dd.name"]
movement = 2
shooting = 0
save = 0
melee = 4
weapons = ["gun"]
tactics = { charge = "never" }
"#;

fn counted(sandbox: &Sandbox, command: &str, words: &[&str]) -> Value {
    sandbox.json(
        &[
            &[command],
            words,
            &["--battles", "400", "--estimate", "counted"],
        ]
        .concat(),
    )
}

/// The answer, once `run --set` has given each of its figures to the last battle.
fn reproduced(sandbox: &Sandbox, words: &[&str]) -> Value {
    let found = counted(sandbox, "tactics", words);
    for key in [
        "procedure",
        "first_best",
        "second_best",
        "both_best",
        "first_skilled",
        "strongest",
    ] {
        if key == "first_skilled" && words.contains(&"ludi-gladiatorum") {
            continue;
        }
        let Some(settings) = found[key]["settings"].as_array() else {
            assert!(["both_best", "strongest"].contains(&key));
            continue;
        };
        let sets = settings
            .iter()
            .flat_map(|one| ["--set", one.as_str().unwrap()]);
        let run = counted(
            sandbox,
            "run",
            &Vec::from_iter(words.iter().copied().chain(sets)),
        );
        for figure in ["win_rate", "ci_low", "ci_high"] {
            assert_eq!(
                found[key][figure], run["sides"][0][figure],
                "{key}: {settings:?}"
            );
        }
    }
    found
}

#[track_caller]
fn assert_all_advice_gains(found: &Value) {
    for advice in found["advice"].as_array().unwrap() {
        assert!(number(&advice["worth"]) > 0.0, "{advice}");
    }
}

fn rate(found: &Value, key: &str) -> f64 {
    number(&found[key]["win_rate"])
}

#[test]
fn the_cultists_do_at_least_as_well_as_by_never_charging() {
    let found = Sandbox::new().json(&["tactics", "benchmark", "--battles", "800"]);
    assert_all_advice_gains(&found);
    assert!(number(&found["second_best"]["ci_high"]) < 0.497, "{found}");
    assert!(number(&found["first_best"]["ci_low"]) > rate(&found, "procedure"));
    assert_says(&found["notes"].to_string(), "tactics-not-perfect", &[]);
}

/// With so few battles the search is often misled.
#[test]
fn no_advice_loses_however_small_the_effort() {
    let sandbox = small_fight();
    for seed in ["1", "2"] {
        let found = sandbox.json(&["tactics", "s.toml", "--battles", "60", "--seed", seed]);
        assert_all_advice_gains(&found);
    }
}

#[test]
fn settings_reproduce_a_mirror_match_of_odd_names_that_has_tactics() {
    let sandbox = Sandbox::new();
    let entry = |count| format!("{{ troop = \"o'dd.name\", count = {count} }}");
    let side = format!("[[side]]\nfigures = [{}, {}]\n", entry(1), entry(2));
    sandbox.write("m.toml", format!("{BRAWL}{side}{side}"));
    let found = reproduced(&sandbox, &["m.toml"]);
    assert_says(
        found["procedure"]["play"].as_str().unwrap(),
        "tactics-row-written",
        &[],
    );
    assert_eq!(found["advice"][0]["against"], "the scenario");
    for key in ["first_best", "second_best"] {
        assert!(
            found[key]["settings"]
                .as_array()
                .unwrap()
                .len()
                .is_multiple_of(2)
        );
    }
}

#[test]
fn a_troop_that_was_told_not_to_charge_is_told_to() {
    let sandbox = Sandbox::new();
    let sides =
        "[[side]]\nforce = '6 cultist'\n[[side]]\nfigures = [{ troop = \"o'dd.name\", count = 5 }]";
    sandbox.write("m.toml", format!("{BRAWL}{sides}"));
    let found = reproduced(&sandbox, &["m.toml"]);
    assert!(
        found["second_best"]["settings"]
            .to_string()
            .contains("tactics.charge"),
        "{found}"
    );
    assert!(number(&found["second_best"]["ci_high"]) < number(&found["procedure"]["ci_low"]));
}

#[test]
fn a_leader_is_given_tactics_of_its_own_on_the_same_dice() {
    let sandbox = small_fight();
    let words = [
        "s.toml",
        "--player",
        "1",
        "--set",
        "side.1.force=60 pts marine",
        "--set",
        "side.2.cultist.count=14",
    ];
    let found = reproduced(&sandbox, &words);
    assert_eq!(found["first_best"]["settings"][0], "side.1.play=procedure");
    let parting = found["first_best"]["settings"][1].as_str().unwrap();
    assert!(parting.starts_with("side.1.figures=["), "{parting}");
    let parted = counted(
        &sandbox,
        "run",
        &[&words[..], &["--play", "procedure", "--set", parting]].concat(),
    );
    assert_eq!(
        parted["sides"][0]["win_rate"],
        found["procedure"]["win_rate"]
    );
}

#[test]
fn the_arena_is_searched_and_the_folder_has_plots_and_a_replay() {
    let sandbox = Sandbox::new();
    let timid = [
        "murmillo",
        "murmillo",
        "--rules",
        "ludi-gladiatorum",
        "--set",
        "side.1.murmillo.style=defensive",
    ];
    let found = reproduced(&sandbox, &timid);
    assert!(
        found["first_best"]["settings"]
            .to_string()
            .contains("style="),
        "{found}"
    );
    sandbox.ok(&[
        &["tactics"],
        &timid[..],
        &["--battles", "400", "--out", "a"],
    ]
    .concat());
    let files = sandbox.files("a");
    for file in [
        "odds.csv",
        "advice.csv",
        "outcomes.svg",
        "replies.svg",
        "best_battle.html",
    ] {
        assert!(files.contains_key(file), "{file}");
    }
}

#[test]
fn best_tactics_raise_a_troop_that_was_sold_short() {
    let sandbox = Sandbox::new();
    sandbox.write("r.toml", BRAWL);
    let field = [
        "r.toml",
        "--only",
        "o'dd.name,cultist,marine",
        "--points",
        "60",
        "--battles",
        "600",
    ];
    let field = [&field[..], &["--set", "troops.\"o'dd.name\".cost=13"]].concat();
    let brawler = |list: &Value, key: &str| {
        let mut rows = list.as_array().unwrap().iter();
        rows.find(|row| row[key] == "o'dd.name").unwrap().clone()
    };
    for command in ["matrix", "price"] {
        let [before, after] = ["procedure", "best"]
            .map(|play| sandbox.json(&[&[command, "--tactics", play], &field[..]].concat()));
        assert!(before["tactics"].is_null());
        assert_eq!(brawler(&after["tactics"], "troop")["sold_short"], true);
        let [before, after] = [before, after].map(|answer| brawler(&answer["troops"], "name"));
        assert!(
            number(&after["ci_low"]) > number(&before["ci_high"]),
            "{before} to {after}"
        );
    }
}

#[test]
fn even_fights_with_the_tactics_that_it_names() {
    let sandbox = Sandbox::new();
    sandbox.write("r.toml", BRAWL);
    let even = [
        "even",
        "4 o'dd.name",
        "? cultist",
        "--include",
        "r.toml",
        "--battles",
        "600",
    ];
    let found = sandbox.json(&[&even[..], &["--tactics", "best"]].concat());
    let mut sets = Vec::new();
    for troop in found["tactics"].as_array().unwrap() {
        assert_eq!(troop["sold_short"], true);
        let side = troop["troop"].as_str().unwrap().chars().last().unwrap();
        let keys = troop["keys"].as_str().unwrap().split("; ");
        sets.extend(keys.map(|key| format!("--set=side.{side}.figures.1.{key}")));
    }
    let words = Vec::from_iter(even.into_iter().chain(sets.iter().map(String::as_str)));
    assert_eq!(sandbox.json(&words)["counts"], found["counts"]);
    assert_ne!(sandbox.json(&even)["counts"], found["counts"]);
}
