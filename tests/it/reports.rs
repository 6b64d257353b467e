//! `run`, `rerun`, the report folder, and how the command behaves when things go wrong.

use std::process::Stdio;

use serde_json::Value;

use crate::support::{Sandbox, repository_file};

/// Small enough to fight in no time, with both results and several layouts.
const SCENARIO: &str = r#"
name = "Small fight"
battles = 600
[table]
width = 16
depth = 20
layouts = 3
[[side]]
name = "Marines"
force = "2 marine"
[[side]]
name = "Cultists"
force = "7 cultist"
"#;

fn sandbox() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("s.toml", SCENARIO);
    sandbox
}

fn number(value: &Value) -> f64 {
    value
        .as_f64()
        .unwrap_or_else(|| panic!("{value} is not a number"))
}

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
        let sandbox = sandbox();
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
    for link in page.split("href=\"").skip(1) {
        assert!(
            one.2.contains_key(link.split('"').next().unwrap()),
            "{link:.40}"
        );
    }
}

#[test]
fn the_counts_of_a_run_add_up() {
    let run = sandbox().json(&["run", "s.toml", "--player", "1", "--set", "max_turns=8"]);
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
    let sandbox = sandbox();
    let out_of_time = sandbox.ok(&["run", "s.toml", "--no-report", "--set", "max_turns=2"]);
    assert!(
        out_of_time.stderr.contains("still undecided after 2 turns"),
        "{}",
        out_of_time.stderr
    );
    let stalemate = repository_file("tests/cases/exact/stalemate.toml");
    let stuck = sandbox.ok(&["run", &stalemate, "--battles", "20"]);
    assert!(
        stuck.stdout.contains("every battle was a draw") && stuck.stderr.contains("stand-off"),
        "{stuck:?}"
    );
    assert_eq!(sandbox.ok(&["run", "s.toml", "--quiet"]).stderr, "");
}

#[test]
fn a_precision_is_met_and_its_limit_is_explained() {
    let run = sandbox().json(&["run", "s.toml", "--precision", "0.8%"]);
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
fn exit_statuses_tell_a_failed_expectation_from_bad_input() {
    let sandbox = sandbox();
    let expect = |range| sandbox.run(&["run", "s.toml", "--no-report", "--expect", range]);
    assert_eq!(expect("5%..95%").status, Some(0));
    let failed = expect("99%..100%");
    assert_eq!(failed.status, Some(1));
    assert!(failed.stdout.contains("Outcome") && failed.stderr.contains("outside the expected"));
    for flags in [
        ["--expect", "60%..40%"],
        ["--battles", "0"],
        ["--threads", "0"],
        ["--set", "nothing=1"],
    ] {
        sandbox.refused(&[&["run", "s.toml"], &flags[..]].concat());
    }
    sandbox.refused(&["run", "s.toml", "--battles", "5", "--precision", "1%"]);
    assert!(!sandbox.path("reports").exists());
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
    let sandbox = sandbox();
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
    let sandbox = sandbox();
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
    assert_eq!(sandbox.read("s.toml"), SCENARIO);

    sandbox.write("reports", "a file in the way");
    assert!(sandbox.refused(&["run", "s.toml"]).contains("--no-report"));
}

#[test]
fn a_rerun_is_the_same_to_the_byte_without_the_original_files() {
    let sandbox = sandbox();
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
    assert!(again.stderr.contains("the same as in the saved study"));
    assert!(sandbox.files("a") == sandbox.files("b"));
}

#[test]
fn every_kind_of_study_can_be_rerun() {
    let sandbox = sandbox();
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
        format!("matrix mine.csv {small}"),
        format!("price mine.csv {small}"),
    ] {
        let words: Vec<_> = command
            .split(' ')
            .chain(["--battles", "8", "--json", "--out", "saved"])
            .collect();
        let first: Value = serde_json::from_str(&sandbox.ok(&words).stdout).unwrap();
        assert_eq!(sandbox.json(&["rerun", "saved"]), first, "{command}");
    }
}

#[test]
fn a_rerun_with_a_change_shows_before_and_after() {
    let sandbox = sandbox();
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
    let sandbox = sandbox();
    sandbox.ok(&["run", "s.toml", "--battles", "20", "--out", "a"]);
    let record = sandbox.read("a/study.toml");
    let edit = |from: &str, to: &str| {
        assert!(record.contains(from));
        sandbox.write("b/study.toml", record.replace(from, to));
    };
    edit("[study]\nformat = 1", "[study]\nformat = 2\nnovelty = true");
    assert!(sandbox.refused(&["rerun", "b"]).contains("newer balazos"));
    edit("battles = 20\n", "battles = 0\n");
    sandbox.refused(&["rerun", "b"]);
    edit("engine_version = ", "engine_version = 99");
    assert!(
        sandbox
            .ok(&["rerun", "b", "--no-report"])
            .stderr
            .contains("may give other numbers")
    );
    assert!(
        sandbox
            .refused(&["rerun", "nowhere"])
            .contains("study.toml")
    );
}

#[test]
fn a_closed_pipe_ends_quietly_and_the_report_is_still_written() {
    let sandbox = sandbox();
    for args in [
        &["run", "s.toml", "--quiet", "--out", "r"][..],
        &["completions", "zsh"],
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = sandbox
            .command(args)
            .stdout(writer)
            .stderr(Stdio::piped())
            .output()
            .unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
    }
    assert!(sandbox.path("r/report.html").exists());
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_an_error_and_not_a_panic() {
    let full = std::fs::File::create("/dev/full").unwrap();
    let sandbox = sandbox();
    let output = sandbox
        .command(&["run", "s.toml", "--no-report"])
        .stdout(full)
        .output()
        .unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&output.stderr).starts_with("error: cannot write"));
}

#[test]
#[cfg(unix)]
fn ctrl_c_reports_what_was_finished_as_partial() {
    use std::io::{BufRead, BufReader};

    let sandbox = sandbox();
    let mut command =
        sandbox.command(&["run", "s.toml", "--battles", "1e10", "--json", "--out", "r"]);
    // On a busy machine the signal may come before the first battle, and then it is tried later.
    for wait in [100, 1000, 10_000] {
        let mut child = command
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        let mut warning = String::new();
        BufReader::new(child.stderr.as_mut().unwrap())
            .read_line(&mut warning)
            .unwrap();
        std::thread::sleep(std::time::Duration::from_millis(wait));
        let interrupt = format!("kill -INT {}", child.id());
        std::process::Command::new("sh")
            .args(["-c", &interrupt])
            .status()
            .unwrap();

        let output = child.wait_with_output().unwrap();
        assert!(warning.contains("large study"), "{warning}");
        assert_eq!(output.status.code(), Some(130));
        if let Ok(run) = serde_json::from_slice::<Value>(&output.stdout) {
            assert_eq!(run["partial"], true);
            assert!((1.0..1e10).contains(&number(&run["battles"])));
            assert!(sandbox.read("r/report.html").contains("PARTIAL"));
            return assert!(sandbox.read("r/study.toml").contains("partial = true"));
        }
    }
    panic!("no battle was finished");
}

#[test]
fn every_command_has_an_example_and_completions() {
    let sandbox = Sandbox::new();
    let (help, completions) = (
        sandbox.ok(&["--help"]).stdout,
        sandbox.ok(&["completions", "bash"]).stdout,
    );
    let listed = help
        .lines()
        .skip_while(|line| *line != "Commands:")
        .skip(1)
        .take_while(|line| !line.is_empty());
    let commands: Vec<_> = listed
        .filter_map(|line| line.strip_prefix("  ")?.split(' ').next())
        .filter(|word| !["", "help"].contains(word))
        .collect();
    assert!(commands.len() >= 16, "{commands:?}");
    for command in commands {
        let help = sandbox.ok(&[command, "--help"]).stdout;
        let (_, examples) = help.split_once("Example").unwrap();
        assert!(
            examples.contains(&format!("balazos {command}")),
            "{command}"
        );
        assert!(completions.contains(command));
    }
}

#[test]
fn the_library_gives_the_commands_numbers() {
    let sandbox = sandbox();
    let scenario = balazos::Scenario::open(sandbox.path("s.toml")).unwrap();
    let odds = scenario.run(&balazos::RunOptions::default()).unwrap();
    let run = sandbox.json(&["run", "s.toml"]);
    assert_eq!(
        run["sides"][1]["wins"],
        odds.wins(balazos::Side::Second).count
    );
    assert_eq!(
        run["sides"][0]["name"],
        scenario.side_name(balazos::Side::First)
    );
    let mistake = balazos::Scenario::from_forces("5 marnie", "cultist").unwrap_err();
    assert_eq!(mistake.kind(), balazos::ErrorKind::Input);
}
