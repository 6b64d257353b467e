//! `list`, `check` and `new`, and files as the commands meet them.

use serde_json::Value;

use crate::support::{Sandbox, repository_file};

const GAMES: [&str; 3] = ["60000-balazos", "6-balazos", "ludi-gladiatorum"];

#[test]
fn what_new_writes_passes_check() {
    let sandbox = Sandbox::new();
    for (rules, kind) in GAMES
        .iter()
        .flat_map(|rules| [(rules, "toml"), (rules, "csv")])
    {
        let file = format!("{rules}.{kind}");
        sandbox.ok(&["new", &file, "--rules", rules]);
        let checked = sandbox.ok(&["check", &file, "--json"]);
        let checked: Value = serde_json::from_str(&checked.stdout).unwrap();
        assert_eq!(checked["rules"], *rules, "{file}");
        assert_eq!(checked["warnings"], Value::Array(Vec::new()), "{file}");
    }
    assert_eq!(
        sandbox.ok(&["new"]).stdout,
        sandbox.read("60000-balazos.toml")
    );
}

#[test]
fn new_never_overwrites() {
    let sandbox = Sandbox::new();
    sandbox.write("mine.toml", "precious");
    assert!(sandbox.refused(&["new", "mine"]).contains("already exists"));
    assert_eq!(sandbox.read("mine.toml"), "precious");
    assert!(
        sandbox
            .refused(&["new", "x", "--from", "last-stnad"])
            .contains("last-stand")
    );
    assert!(sandbox.refused(&["new", "x.xlsx"]).contains(".csv"));
    assert_eq!(sandbox.files(".").len(), 1);
}

#[test]
fn everything_listed_can_be_named_and_copied() {
    let sandbox = Sandbox::new();
    let text = sandbox.ok(&["list"]).stdout;
    let listed: Value = serde_json::from_str(&sandbox.ok(&["list", "--json"]).stdout).unwrap();
    assert_eq!(listed["games"][0]["troops"][0]["name"], "cultist");
    for shelf in ["scenarios", "campaigns", "rosters"] {
        for file in listed[shelf].as_array().unwrap() {
            let name = file["name"].as_str().unwrap();
            assert!(text.contains(name), "{name}");
            sandbox.ok(&["new", name, "--from", name]);
        }
    }
    let copies = sandbox.files(".");
    assert!(copies.contains_key("marines-vs-cultists.toml"));
    let names: Vec<&str> = copies.keys().map(String::as_str).collect();
    let checked = sandbox.ok(&[&["check"], &names[..]].concat());
    assert_eq!(checked.stdout.matches("\nOK: ").count(), copies.len());
}

#[test]
fn list_shows_included_troops_and_where_they_are_from() {
    let roster = repository_file("tests/data/roster.ods");
    let text = Sandbox::new()
        .ok(&["list", "troops", "--include", &roster])
        .stdout;
    let captain = text.lines().find(|line| line.contains("Capitán")).unwrap();
    assert!(
        captain.contains("42.5") && captain.ends_with("roster.ods"),
        "{captain}"
    );
}

#[test]
fn check_warns_of_what_would_waste_a_run() {
    let sandbox = Sandbox::new();
    sandbox.write("roster.csv", "name,movement,shooting,save\nBlind,1,-3,1\n");
    sandbox.write(
        "walled.toml",
        "table.map = 'A#B'\nside = [{ force = 'marine' }, { force = 'marine' }]",
    );
    for (args, warning) in [
        (
            &["check", "roster.csv", "--rules", "6-balazos"][..],
            "Blind",
        ),
        (&["check", "walled.toml"], "cannot reach each other"),
    ] {
        let ran = sandbox.ok(args);
        assert!(ran.stderr.contains(warning), "{}", ran.stderr);
        assert!(ran.stdout.contains("OK, with"), "{}", ran.stdout);
    }
}

#[test]
fn a_file_in_the_wrong_place_is_told_where_it_goes() {
    let sandbox = Sandbox::new();
    sandbox.write("troops.csv", "name,based_on\norc,cultist\n");
    sandbox.write("battle.toml.txt", "");
    assert!(
        sandbox
            .refused(&["run", "troops.csv"])
            .contains("--include")
    );
    assert!(
        sandbox
            .refused(&["run", "troops.csv", "5 marine"])
            .contains("--include")
    );
    assert!(
        sandbox
            .refused(&["run", "battle.toml"])
            .contains("battle.toml.txt")
    );
    assert!(
        sandbox
            .refused(&["run", "marines-vs-cultist"])
            .contains("marines-vs-cultists")
    );
    assert!(sandbox.refused(&["check", "."]).contains("folder"));
}

#[test]
fn control_characters_in_names_do_not_reach_the_terminal() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "good.csv",
        "name,based_on,\u{1b}[2J\n\u{1b}[31morc,cultist,1\n",
    );
    sandbox.write("bad.csv", "name,based_on\norc,\u{1b}[31m\n");
    let ran = sandbox.ok(&["check", "good.csv"]);
    let all = ran.stdout + &ran.stderr + &sandbox.refused(&["check", "bad.csv"]);
    assert!(all.contains("[31morc") && !all.contains('\u{1b}'), "{all}");
}

#[test]
fn check_counts_the_gear_of_a_sheet_without_troops() {
    let sandbox = Sandbox::new();
    sandbox.write("arms.csv", "weapon,melee\naxe,2\nmaul,1\n");
    let checked = sandbox.ok(&["check", "arms.csv"]).stdout;
    assert!(checked.contains("OK: 2 pieces of gear for"), "{checked}");
}
