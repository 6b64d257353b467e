//! `rerun` and `study.toml`.

use serde_json::Value;

use crate::support::{assert_says, number, says, small_fight};

#[test]
fn a_rerun_is_the_same_to_the_byte_without_the_original_files() {
    let sandbox = small_fight();
    sandbox.write("mine.csv", "name,based_on,save\nzealot,cultist,2\n");
    let flags = [
        "--include",
        "mine.csv",
        "--set",
        "side.2.force=5 zealot",
        "--seed",
        "9",
        "--battles",
        "300",
    ];
    let first = sandbox.ok(&[&["run", "s.toml", "--out", "a"], &flags[..]].concat());
    for file in ["s.toml", "mine.csv"] {
        std::fs::remove_file(sandbox.path(file)).unwrap();
        assert!(!sandbox.read("a/study.toml").contains(file));
    }
    let again = sandbox.ok(&["rerun", "a", "--out", "b"]);
    assert_eq!(again.stdout, first.stdout);
    assert_says(&again.stderr, "saved-same", &[]);
    assert!(sandbox.files("a") == sandbox.files("b"));
}

#[test]
fn every_kind_of_study_can_be_rerun() {
    let sandbox = small_fight();
    sandbox.write(
        "mine.csv",
        "name,based_on,save\nzealot,cultist,2\nbrute,marine,1\n",
    );
    let small = "--set table.width=16 --set table.depth=20 --set table.layouts=2";
    for command in [
        "replay s.toml --battle 3".to_owned(),
        "compare s.toml --variant tough:troops.marine.save=4".to_owned(),
        "sweep s.toml --vary side.2.cultist.count=5..7".to_owned(),
        "value s.toml --troop marine".to_owned(),
        "tune s.toml --troop marine --target 80%".to_owned(),
        format!("even marine ?\tcultist {small}"),
        "tactics s.toml".to_owned(),
        "even s.toml --tactics best".to_owned(),
        format!("matrix mine.csv {small}"),
        format!("price mine.csv --only marine,zealot,brute --points 60 {small}"),
        format!("price ash-wastes --gear --only marine,warden,marshal --points 60 {small}"),
        format!("army ash-wastes --points 60 {small}"),
        format!("army --only marine,cultist --points 60 --against 2\tterminator {small}"),
        format!("matrix ash-wastes --by faction --points 60 {small}"),
        format!("matrix --army a:marine\twith\thero --army b:4\tcultist {small}"),
    ] {
        let words: Vec<_> = command
            .split(' ')
            .chain(["--battles", "8", "--json", "--out", "saved"])
            .collect();
        let first: Value = serde_json::from_str(&sandbox.ok(&words).stdout).unwrap();
        assert_eq!(sandbox.json(&["rerun", "saved"]), first, "{command}");
        std::fs::remove_dir_all(sandbox.path("saved")).unwrap();
    }
}

#[test]
fn a_rerun_with_a_change_shows_before_and_after() {
    let sandbox = small_fight();
    let change = ["--set", "side.2.cultist.count=14"];
    sandbox.ok(&["run", "s.toml", "--out", "a"]);
    let rate = |flags: &[&str]| {
        sandbox.json(&[&["run", "s.toml"], flags].concat())["sides"][0]["win_rate"].clone()
    };
    let row = &sandbox.json(&[&["rerun", "a"], &change[..]].concat())["before_and_after"][0];
    assert_eq!(
        (&row["before"], &row["after"]),
        (&rate(&[]), &rate(&change))
    );
    assert!(number(&row["change"]) < 0.0 && row["beyond_noise"] == true);
}

#[test]
fn a_record_from_another_release_is_refused_or_warned_of() {
    let sandbox = small_fight();
    sandbox.ok(&["run", "s.toml", "--battles", "20", "--out", "a"]);
    let record = sandbox.read("a/study.toml");
    let edit = |from: &str, to: &str| {
        assert!(record.contains(from));
        sandbox.write("b/study.toml", record.replace(from, to));
    };
    edit("[study]\nformat = 1", "[study]\nformat = 2\nnovelty = true");
    assert_says(
        &sandbox.refused(&["rerun", "b"]),
        "report-newer-format-help",
        &[],
    );
    edit("battles = 20\n", "battles = 0\n");
    sandbox.refused(&["rerun", "b"]);
    edit("engine_version = ", "engine_version = 99");
    let again = sandbox.ok(&["rerun", "b", "--no-report"]);
    assert_says(&again.stderr, "saved-other-engine", &["99"]);
    assert!(
        sandbox
            .refused(&["rerun", "nowhere"])
            .contains("study.toml")
    );
}

#[test]
fn options_typed_into_a_record_are_checked_as_flags_are() {
    let sandbox = small_fight();
    sandbox.ok(&["run", "s.toml", "--battles", "2", "--out", "a"]);
    let record = sandbox.read("a/study.toml");
    let tune = "only = []\nmax_changes = 1\ntolerance";
    for (command, options) in [
        ("even", "side = 3"),
        ("even", "target = nan"),
        ("value", "side = 0"),
        ("tune", &format!("{tune} = 0.1\nside = 255")),
        ("tune", &format!("{tune} = -1.0")),
        ("sweep", "vary = []"),
        ("compare", "variants = []"),
        (
            "matrix",
            "by = 'troop'\narmies = []\npoints = 0.0\ntroops = {}",
        ),
        (
            "matrix",
            "by = 'troop'\narmies = []\npoints = 100.0\nfigures = 2\ntroops = {}",
        ),
        (
            "price",
            "gear = false\nkeep_costs = false\npoints = inf\ntroops = {}",
        ),
        (
            "price",
            "gear = false\nkeep_costs = false\nanchor = { troop = 'marine', cost = -1.0 }\ntroops = {}",
        ),
    ] {
        let edited = record.replace("command = \"run\"", &format!("command = \"{command}\""));
        sandbox.write(
            "b/study.toml",
            format!("{edited}\n[study.options]\n{options}\n"),
        );
        let refusal = sandbox.refused(&["rerun", "b"]);
        assert_says(&refusal, "saved-bad-option", &["study.toml"]);
    }
    let refusal = sandbox.refused(&["even", "s.toml", "--side", "3"]);
    assert_says(&refusal, "usage-choose", &["1 or 2"]);
}

#[test]
fn headlines_are_matched_by_id_whatever_they_are_called() {
    let sandbox = small_fight();
    sandbox.ok(&["run", "s.toml", "--out", "a", "--lang", "es"]);
    assert!(!says(&sandbox.read("a/study.toml"), "run-side-wins"));
    let again = sandbox.ok(&["rerun", "a", "--no-report"]);
    assert_says(&again.stderr, "saved-same", &[]);
}
