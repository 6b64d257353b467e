//! `run` and its report folder.

use std::collections::BTreeMap;
use std::process::Stdio;

use base64::prelude::{BASE64_STANDARD, Engine};

use crate::support::{SMALL_FIGHT, Sandbox, assert_says, number, repository_file, small_fight};

fn folders(sandbox: &Sandbox) -> Vec<String> {
    let entries = std::fs::read_dir(sandbox.path("reports")).unwrap();
    let mut names: Vec<_> = entries
        .map(|entry| entry.unwrap().file_name().into_string().unwrap())
        .collect();
    names.sort();
    names
}

#[test]
fn output_and_folder_are_the_same_on_any_number_of_threads() {
    let [one, two, seven] = ["1", "2", "7"].map(|threads| {
        let sandbox = small_fight();
        let run = [
            "run",
            "s.toml",
            "--player",
            "1",
            "--precision",
            "1.5%",
            "--threads",
            threads,
        ];
        let text = sandbox.ok(&run);
        (
            text,
            sandbox.json(&run),
            sandbox.files(format!("reports/{}", folders(&sandbox)[0])),
        )
    });
    assert!(one == two && one == seven);
    for chart in ["outcome", "survivors", "length", "falls"] {
        assert!(one.2[&format!("{chart}.png")].starts_with(b"\x89PNG"));
        assert!(one.2[&format!("{chart}.svg")].starts_with(b"<svg"));
        assert!(one.2.contains_key(&format!("{chart}.csv")));
    }
    let page = String::from_utf8(one.2["report.html"].clone()).unwrap();
    assert!(!page.contains("src="));
}

#[test]
fn the_counts_of_a_run_add_up() {
    let run = small_fight().json(&["run", "s.toml", "--player", "1", "--set", "max_turns=8"]);
    let rows = |key: &str| run[key].as_array().unwrap().iter();
    let wins: f64 = rows("sides").map(|side| number(&side["wins"])).sum();
    assert_eq!(wins + number(&run["draws"]), 600.0);
    assert_eq!(
        rows("losses")
            .map(|loss| number(&loss["count"]))
            .sum::<f64>(),
        wins
    );
    assert!(
        rows("losses").any(|loss| loss["cause"] == "leader killed" && number(&loss["count"]) > 0.0)
    );
    for character in rows("player_characters") {
        let fates = ["unhurt", "wounded", "recovered", "died_of_wounds", "killed"];
        assert!(
            (fates
                .map(|fate| number(&character[fate]))
                .iter()
                .sum::<f64>()
                - 1.0)
                .abs()
                < 1e-9
        );
    }
    // Every figure that does not survive was put out by an enemy or by a friend.
    let total = |side: usize, key: &str| {
        number(&run["troops"][side][key]) * number(&run["troops"][side]["figures"])
    };
    for (side, figures) in [(0, 2.0), (1, 7.0)] {
        let survivors = number(&run["sides"][side]["mean_survivors"]);
        assert!((total(side, "survival_rate") - survivors).abs() < 1e-9);
        let fallen = total(1 - side, "mean_kills") + total(side, "mean_friendly_kills");
        assert!((survivors + fallen - figures).abs() < 1e-9, "side {side}");
    }
}

#[test]
fn acting_first_is_worth_what_a_duel_says() {
    // Each hits on 5+ and then kills on all but a 6, so a turn is fatal with a chance of 5/18.
    // With fair initiative the other side has the next turn 2 times in 3, which leaves the
    // side whose turn it is with x = k + (1 - k) * (x / 3 + 2 * (1 - x) / 3).
    let kill = 5.0 / 18.0;
    let on_turn = (kill + 2.0 * (1.0 - kill) / 3.0) / (1.0 + (1.0 - kill) / 3.0);
    let forces = [
        "run",
        "mediocre",
        "mediocre",
        "--rules",
        "6-balazos",
        "--battles",
        "20k",
    ];
    let table =
        ["table.terrain=open", "table.width=8", "table.depth=14"].map(|setting| ["--set", setting]);
    let run = Sandbox::new().json(&[&forces[..], table.as_flattened()].concat());
    for effect in run["acting_first"].as_array().unwrap() {
        let interval = number(&effect["ci_low"])..number(&effect["ci_high"]);
        assert!(interval.contains(&(2.0 * on_turn - 1.0)), "{effect}");
    }
    assert!(
        run["verdict"]
            .as_str()
            .unwrap()
            .starts_with("An even fight")
    );
}

#[test]
fn many_draws_get_a_warning_with_the_cause() {
    let sandbox = small_fight();
    let out_of_time = sandbox.ok(&["run", "s.toml", "--no-report", "--set", "max_turns=2"]);
    assert_says(&out_of_time.stderr, "skirmish-draws-time", &["2 turns"]);
    let stalemate = repository_file("tests/cases/exact/stalemate.toml");
    let stuck = sandbox.ok(&["run", &stalemate, "--battles", "20"]);
    assert_says(&stuck.stdout, "match-all-draws", &[]);
    assert_says(&stuck.stderr, "skirmish-draws-stalemate", &[]);
    assert_eq!(sandbox.ok(&["run", "s.toml", "--quiet"]).stderr, "");
}

#[test]
fn a_precision_is_met_and_its_limit_is_explained() {
    let run = small_fight().json(&["run", "s.toml", "--precision", "0.8%"]);
    let side = &run["sides"][0];
    assert!(number(&side["ci_high"]) - number(&side["ci_low"]) <= 0.016);
    assert!(number(&side["across_layouts_ci_low"]) < number(&side["ci_low"]));
    assert!(
        run["warnings"].to_string().contains("table.layouts"),
        "{}",
        run["warnings"]
    );
}

#[test]
fn hostile_names_stay_text() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "deep/s.toml",
        r#"
        name = "../x </title><b>x</b>"
        table = { width = 12, depth = 14, terrain = "open" }
        [[side]]
        name = "=1+1"
        player = true
        figures = [{ troop = "marine", name = "</script><b>x</b>" }]
        [[side]]
        name = "<b>x</b> | [a](b) \u202e"
        figures = [{ troop = "cultist", name = "@Señor", count = 3 }]
        "#,
    );
    let ran = sandbox.ok(&["run", "deep/s.toml", "--battles", "200"]);
    assert!(ran.stdout.contains("=1+1") && !ran.stdout.contains('\u{202e}'));
    let folder = &folders(&sandbox)[0];
    assert!(folder.starts_with("x-title-b-x-b-run-"), "{folder}");
    for (name, contents) in sandbox.files(format!("reports/{folder}")) {
        let text = String::from_utf8_lossy(&contents);
        match name.rsplit('.').next().unwrap() {
            "html" | "svg" | "md" => assert!(
                !text.contains("<b>") && !text.contains('\u{202e}'),
                "{name}"
            ),
            "csv" => {
                let mut reader = csv::Reader::from_reader(&contents[..]);
                for record in reader.records().map(Result::unwrap) {
                    assert!(
                        record.iter().all(|field| !field.starts_with(['=', '@'])),
                        "{name}"
                    );
                }
                assert_eq!(text.starts_with('\u{feff}'), !text.is_ascii(), "{name}");
            }
            _ => {}
        }
    }
    assert!(
        sandbox
            .read(&format!("reports/{folder}/summary.md"))
            .contains(r"\| \[a\](b)")
    );
}

#[test]
fn each_study_has_its_own_folder_and_an_edited_one_is_left_alone() {
    let sandbox = small_fight();
    let run = |seed| sandbox.ok(&["run", "s.toml", "--battles", "20", "--seed", seed]);
    run("1");
    run("1");
    let [first] = folders(&sandbox).try_into().unwrap();
    assert!(first.starts_with("small-fight-run-"));

    let edited = format!("reports/{first}/outcome.csv");
    sandbox.write(&edited, "mine");
    run("1");
    assert_eq!(folders(&sandbox), [first.clone(), format!("{first}-2")]);
    assert_eq!(sandbox.read(&edited), "mine");
    run("2");
    assert_eq!(folders(&sandbox).len(), 3);
}

#[test]
fn an_unfit_folder_is_refused_before_the_battles() {
    let sandbox = small_fight();
    sandbox.write("notes/summary.md", "mine");
    // These would take hours, if they were fought.
    let refusal = |out| sandbox.refused(&["run", "s.toml", "--battles", "1e10", "--out", out]);
    assert!(refusal("notes").contains("summary.md"));
    assert!(refusal("s.toml").contains("s.toml"));
    assert!(refusal("s.toml/below").contains("not a folder"));
    assert_eq!(
        sandbox.files("notes").into_values().collect::<Vec<_>>(),
        [b"mine"]
    );
    assert_eq!(sandbox.read("s.toml"), SMALL_FIGHT);

    sandbox.write("reports", "a file in the way");
    assert!(sandbox.refused(&["run", "s.toml"]).contains("--no-report"));
}

/// The files that a page carries. Every other link must lead to a place in the page.
fn downloads(page: &str) -> BTreeMap<String, Vec<u8>> {
    let mut files = BTreeMap::new();
    for link in page.split("<a ").skip(1) {
        let parts: Vec<_> = link.split_once('>').unwrap().0.split('"').collect();
        let href = parts[parts.len() - 2];
        if let Some(id) = href.strip_prefix('#') {
            assert!(
                id == "top" || page.contains(&format!("id=\"{id}\"")),
                "{id}"
            );
        } else {
            let (_, data) = href.split_once(";base64,").expect(href);
            files.insert(parts[1].to_owned(), BASE64_STANDARD.decode(data).unwrap());
        }
    }
    files
}

const FEW: &str = "--only=scavenger,marine";
const FLAT: &str = "--set=table.terrain=open";
const PRICE: [&str; 6] = ["price", "ash-nomads", FEW, FLAT, "--battles=20", "--out=pp"];

#[test]
fn a_page_carries_the_files_of_its_folder() {
    let sandbox = small_fight();
    for command in [&["run", "s.toml", "--out", "pp"][..], &PRICE] {
        let _ = std::fs::remove_dir_all(sandbox.path("pp"));
        sandbox.ok(command);
        let mut carried = downloads(&sandbox.read("pp/report.html"));
        sandbox.write("alone/study.toml", carried.remove("study.toml").unwrap());
        let mut files = sandbox.files("pp");
        files.retain(|name, _| !name.ends_with(".html") && name != "study.toml");
        files.remove("priced.csv");
        assert!(carried == files, "{:?}", carried.keys());
        let again = sandbox.ok(&["rerun", "alone/study.toml", "--no-report"]);
        assert!(again.stderr.contains("the same as in the saved study"));
    }
}

#[test]
fn no_input_is_removed_or_changed() {
    let sandbox = small_fight();
    sandbox.ok(&PRICE);
    let report = sandbox.files("pp");
    for (input, command) in [
        (
            "costs.toml",
            &[
                "price",
                "ash-nomads",
                FEW,
                FLAT,
                "--seed=2",
                "--include=pp/../pp/costs.toml",
            ][..],
        ),
        (
            "priced.csv",
            &["price", "pp/priced.csv", FEW, FLAT, "--seed=2"],
        ),
        ("study.toml", &["rerun", "pp", "--seed", "2"]),
    ] {
        std::fs::remove_dir_all(sandbox.path("pp")).unwrap();
        for (name, contents) in &report {
            sandbox.write(&format!("pp/{name}"), contents);
        }
        let ran = sandbox.ok(&[command, &["--battles", "20", "--out", "pp"]].concat());
        assert!(
            sandbox.files("pp").get(input) == report.get(input),
            "{command:?}"
        );
        let (_, page) = ran.stderr.rsplit_once("Report: ").unwrap();
        assert!(sandbox.read(page.trim()).as_bytes() != report["report.html"]);
    }
}

#[test]
fn a_report_never_clears_away_another_studys() {
    let sandbox = small_fight();
    sandbox.write("other.csv", "name,based_on\nzealot,cultist\n");
    sandbox.ok(&PRICE);
    sandbox.ok(&["run", "s.toml", "--battles=2", "--out=run"]);
    let before = ["pp", "run"].map(|folder| sandbox.files(folder));
    for command in [
        &["print", "pp/priced.csv", "--out=pp"][..],
        &["price", "other.csv", "--out=pp"],
        &["run", "s.toml", "--out=pp"],
        &["even", "marine", "? terminator", "--out=run"],
    ] {
        assert!(sandbox.refused(command).contains("another study"));
    }
    assert!(["pp", "run"].map(|folder| sandbox.files(folder)) == before);
    let change = "--set=troops.marine.save=4";
    sandbox.ok(&["run", "s.toml", "--battles=2", change, "--out=run"]);
    assert!(sandbox.files("run") != before[1]);
}

#[test]
fn writers_at_once_leave_one_whole_report() {
    let sandbox = small_fight();
    let run = |seed, out| {
        [
            "run",
            "s.toml",
            "--battles",
            "20",
            "--quiet",
            "--seed",
            seed,
            "--out",
            out,
        ]
    };
    let seeds = ["1", "2", "3"];
    let writers = seeds.map(|seed| {
        sandbox
            .command(&run(seed, "r"))
            .stdout(Stdio::null())
            .spawn()
            .unwrap()
    });
    for mut writer in writers {
        assert!(writer.wait().unwrap().success());
    }
    let left = sandbox.files("r");
    assert_eq!(
        std::fs::read_dir(sandbox.path("r")).unwrap().count(),
        left.len()
    );
    assert!(seeds.into_iter().any(|seed| {
        sandbox.ok(&run(seed, "alone"));
        sandbox.files("alone") == left
    }));
}

#[test]
fn a_phone_gets_every_number_of_a_heat_map_and_every_column_of_a_table() {
    let sandbox = Sandbox::new();
    sandbox.ok(&["matrix", "ash-nomads", "--battles", "20", "--out", "m"]);
    let page = sandbox.read("m/report.html");
    let (_, heat) = page.split_once(r#"<table class="heat">"#).unwrap();
    let (head, body) = heat
        .split_once("</table>")
        .unwrap()
        .0
        .split_once("<tbody>")
        .unwrap();
    let troops = head.matches("<span>").count();
    assert!(troops > 8 && body.matches("<td style").count() >= troops * (troops - 1));
    assert!(page.contains(r#"<table class="cards">"#) && page.contains("data-heading="));
}
