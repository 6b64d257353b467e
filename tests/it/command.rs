//! How the command behaves among other programs, and when things go wrong.

use std::process::Stdio;

use serde_json::Value;

use crate::support::{Sandbox, assert_says, number, says, small_fight};

#[test]
fn exit_statuses_tell_a_failed_expectation_from_bad_input() {
    let sandbox = small_fight();
    let expect = |range| sandbox.run(&["run", "s.toml", "--no-report", "--expect", range]);
    assert_eq!(expect("5%..95%").status, Some(0));
    let failed = expect("99%..100%");
    assert_eq!(failed.status, Some(1));
    assert_says(&failed.stdout, "run-outcome", &[]);
    assert_says(&failed.stderr, "cli-unexpected-rate", &["99.00%"]);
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
fn a_closed_pipe_ends_quietly_and_the_report_is_still_written() {
    let sandbox = small_fight();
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
    let sandbox = small_fight();
    let output = sandbox
        .command(&["run", "s.toml", "--no-report"])
        .stdout(full)
        .output()
        .unwrap();
    assert_eq!(output.status.code(), Some(1));
    let stderr = String::from_utf8_lossy(&output.stderr);
    assert_says(&stderr, "cli-error", &[]);
    assert_says(&stderr, "cli-cannot-print", &[]);
}

#[test]
#[cfg(unix)]
fn ctrl_c_reports_what_was_finished_as_partial() {
    use std::io::{BufRead, BufReader};

    let sandbox = small_fight();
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
        assert_says(&warning, "cli-many-battles", &["10,000,000,000"]);
        assert_eq!(output.status.code(), Some(130));
        if let Ok(run) = serde_json::from_slice::<Value>(&output.stdout) {
            assert_eq!(run["partial"], true);
            assert!((1.0..1e10).contains(&number(&run["battles"])));
            assert_says(&sandbox.read("r/report.html"), "report-partial", &[]);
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
        .take_while(|line| !says(line, "help-heading-options"));
    let commands: Vec<_> = listed
        .filter_map(|line| line.strip_prefix("  ")?.split(' ').next())
        .filter(|word| !word.is_empty())
        .collect();
    assert!(commands.len() >= 20, "{commands:?}");
    for command in commands {
        let help = sandbox.ok(&[command, "--help"]).stdout;
        assert_says(&help, &format!("help-after-{command}"), &[]);
        let example = format!("  balazos {command}");
        assert!(
            help.lines().any(|line| line.starts_with(&example)),
            "{command}"
        );
        assert!(completions.contains(command));
    }
}

#[test]
fn the_library_gives_the_commands_numbers() {
    let sandbox = small_fight();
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

#[test]
fn each_game_has_a_match_to_fight_when_none_is_given() {
    let sandbox = Sandbox::new();
    for rules in ["60000-balazos", "6-balazos", "ludi-gladiatorum"] {
        let answer = sandbox.json(&["run", "--rules", rules, "--battles", "2"]);
        assert_eq!(answer["rules"], rules);
    }
}

#[test]
#[cfg(unix)]
fn the_manuals_setting_for_a_name_with_a_dot_survives_the_shell() {
    let setting = "--set \"troops.'Mk. II'.save=3\"";
    assert!(include_str!("../../docs/scenarios.md").contains(setting));
    let sandbox = small_fight();
    sandbox.write("mine.csv", "name,based_on\nMk. II,cultist\n");
    let line = format!("\"$0\" run s.toml --include mine.csv --battles 2 --no-report {setting}");
    let mut shell = std::process::Command::new("sh");
    shell
        .args(["-c", &line])
        .arg(sandbox.command(&[]).get_program())
        .current_dir(sandbox.path(""));
    assert!(shell.output().unwrap().status.success());
}
