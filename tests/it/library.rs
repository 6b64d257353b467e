//! Questions asked of the library, on files in memory, held against the command.

use balazos::{Cancel, ErrorKind, Question};

use crate::support::{SMALL_FIGHT, Sandbox, assert_says, repository_file};

const FILES: [(&str, &str); 4] = [
    ("s.toml", SMALL_FIGHT),
    (
        "lists/orcs.csv",
        "name,movement,shooting,save,weapons,hat\norc,2,1,2,pistol,red\ngrot,3,0,0,pistol,",
    ),
    (
        "tables/small.toml",
        "include = '../lists/orcs.csv'\ntable = { width = 16, depth = 20, layouts = 1 }",
    ),
    ("loop.toml", "include = './loop.toml'"),
];

fn question(line: &str) -> Question {
    let question = Question::new(line.split(' '));
    FILES.iter().fold(question, |question, &(path, text)| {
        question.file(path, text)
    })
}

#[test]
fn every_command_gives_what_the_program_gives() {
    let lines = [
        "run orc marine --include tables/small.toml --battles 100",
        "replay s.toml --battle 3",
        "odds orc marine --include lists/orcs.csv",
        "compare s.toml --variant troops.marine.save=1 --battles 50",
        "sweep s.toml --vary troops.marine.save=1..2 --battles 50",
        "even s.toml --battles 50",
        "value s.toml --battles 20",
        "tune s.toml --only save --battles 50",
        "tactics s.toml --battles 20",
        "matrix tables/small.toml --no-printed --battles 20",
        "price lists/orcs.csv --include tables/small.toml --no-printed --anchor orc=10 --points 30 --battles 20",
        "army ash-wastes --set table.layouts=1 --points 60 --battles 20",
        "print ash-wastes",
        "campaign road-to-sonora --battles 5 --play procedure --set table.layouts=1",
        "check lists/orcs.csv",
        "list troops --include lists/orcs.csv",
    ];
    for line in lines {
        let sandbox = Sandbox::new();
        FILES
            .iter()
            .for_each(|(path, text)| sandbox.write(path, text));
        let is_study = !line.starts_with("check") && !line.starts_with("list");
        let line = format!("{line}{}", if is_study { " --out r" } else { "" });
        let answer = question(&line).ask().unwrap();
        let ran = sandbox.ok(&line.split(' ').collect::<Vec<_>>());
        assert_eq!(answer.text, ran.stdout, "{line}");
        let notes = answer.notes.iter().map(|note| format!("note: {note}\n"));
        let warnings = answer
            .warnings
            .iter()
            .map(|warning| format!("warning: {warning}\n"));
        let told = ran.stderr.split("\nReport: ").next().unwrap();
        assert_eq!(String::from_iter(notes.chain(warnings)), told, "{line}");
        assert!(!is_study || answer.files == sandbox.files("r"), "{line}");
    }
}

#[test]
fn a_report_in_memory_can_be_run_again() {
    let first = question("run s.toml --battles 50").ask().unwrap();
    let again = question("rerun old --json --no-report")
        .file("old/study.toml", &*first.files["study.toml"]);
    let again = again.ask().unwrap();
    assert_eq!(again.text, first.json);
    assert!(again.files.is_empty());
}

#[test]
fn progress_is_told_and_can_cancel() {
    let cancel = Cancel::default();
    let question = question("run s.toml --battles 1M").until(&cancel);
    let question = question.on_progress(move |fought, expected| {
        assert_eq!(expected, 1_000_000);
        if fought >= 100 {
            cancel.cancel();
        }
    });
    let json: serde_json::Value = serde_json::from_str(&question.ask().unwrap().json).unwrap();
    assert_eq!(json["partial"], true);
    assert!((100..10_000).contains(&json["battles"].as_u64().unwrap()));
}

#[test]
fn a_cancelled_sweep_does_not_first_check_every_point() {
    let cancel = Cancel::default();
    cancel.cancel();
    // Its last point would be refused.
    let sweep = question("sweep s.toml --vary table.width=20,0").until(&cancel);
    assert_eq!(sweep.ask().unwrap_err().kind(), ErrorKind::Interrupted);
}

#[test]
fn only_the_files_given_can_be_read() {
    let on_disk = repository_file("configs/rosters/ash-nomads.csv");
    let include = format!("include = '{on_disk}'\n");
    let record = question("run s.toml --battles 2").ask().unwrap().files["study.toml"].clone();
    for question in [
        Question::new(["check", &on_disk]),
        question("check mine.toml").file("mine.toml", &*include),
        question("rerun study.toml").file("study.toml", [include.as_bytes(), &record].concat()),
    ] {
        let error = question.ask().unwrap_err().to_string();
        assert_says(&error, "input-file-missing", &["ash-nomads.csv"]);
    }
}

#[test]
fn mistakes_get_the_commands_errors() {
    for (line, id, datum) in [
        ("run s.tml", "input-file-missing", "s.toml"),
        ("check loop.toml", "input-circular-include", "loop.toml"),
        ("run --battles none", "usage-count", "none"),
        ("run --seed -", "usage-whole-number", "--seed"),
        ("run --seed", "usage-no-value", "--seed"),
        ("run --play well", "usage-choose", "skilled"),
        ("run --batles 5", "usage-did-you-mean", "--battles"),
        ("run --seed 1 --seed 2", "usage-repeated", "--seed"),
        (
            "run --battles 1 --precision 1%",
            "usage-conflict",
            "--precision",
        ),
        ("sweep", "usage-missing", "--vary"),
        ("new x.toml", "usage-unknown-command", "new"),
    ] {
        let error = question(line).ask().unwrap_err();
        assert_eq!(error.kind(), ErrorKind::Input);
        assert_says(&error.to_string(), id, &[datum]);
    }
    assert!(
        question("even --help")
            .ask()
            .unwrap()
            .text
            .contains("--target")
    );
}
