//! `replay`: the battles that it tells are the ones that the run fought.

use serde_json::Value;

use crate::support::{Sandbox, assert_says, says};

/// Small enough to fight in no time, with both results and several layouts.
const SCENARIO: &str = r#"
battles = 400
[table]
width = 16
depth = 20
layouts = 3
[[side]]
force = "2 marine"
[[side]]
force = "7 cultist"
"#;

fn sandbox() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("s.toml", SCENARIO);
    sandbox
}

fn battle(sandbox: &Sandbox, number: impl ToString) -> Value {
    sandbox.json(&["replay", "s.toml", "--battle", &number.to_string()])
}

#[test]
fn a_found_battle_has_the_result_asked_for_and_can_be_called_up_again() {
    let sandbox = sandbox();
    for (kind, winner) in [("win", 0), ("loss", 1)] {
        let found = sandbox.json(&["replay", "s.toml", "--find", kind]);
        assert_eq!(found["winner"], winner);
        assert_eq!(found, battle(&sandbox, &found["battle"]));
    }
    let draw = sandbox.json(&["replay", "s.toml", "--find", "draw", "--set", "max_turns=5"]);
    assert_eq!((&draw["winner"], &draw["turns"]), (&Value::Null, &5.into()));
    let typical = sandbox.json(&["replay", "s.toml", "--set", "side.2.cultist.count=30"]);
    assert_eq!(typical["winner"], 1);
}

#[test]
fn a_search_that_finds_nothing_says_how_far_it_went() {
    let ran = sandbox().run(&[
        "replay",
        "s.toml",
        "--find",
        "loss",
        "--set",
        "max_turns=1",
        "--battles",
        "3",
    ]);
    assert_eq!((ran.status, ran.stdout.as_str()), (Some(1), ""));
    assert_says(&ran.stderr, "replay-no-win", &["3", "7 cultist"]);
}

#[test]
fn the_text_and_the_page_have_every_event() {
    let sandbox = sandbox();
    let text = sandbox
        .ok(&["replay", "s.toml", "--battle", "5", "--out", "r"])
        .stdout;
    let page = sandbox.read("r/report.html");
    let replay = battle(&sandbox, 5);
    let events = replay["events"].as_array().unwrap();
    assert!(events.len() > 20);
    for line in events.iter().map(|event| event["text"].as_str().unwrap()) {
        assert!(text.contains(line), "{line}");
        assert!(page.contains(&line.replace('"', "&quot;")), "{line}");
    }
    let (_, data) = page.split_once(r#"type="application/json">"#).unwrap();
    let data: Value = serde_json::from_str(data.split_once("</script>").unwrap().0).unwrap();
    assert_eq!(data["marks"].as_array().unwrap().len(), events.len());
    assert_eq!(data["board"], replay["board"]);
}

#[test]
fn the_page_of_a_run_holds_a_typical_win_and_loss() {
    let sandbox = sandbox();
    sandbox.ok(&["run", "s.toml", "--out", "run"]);
    for kind in ["win", "loss"] {
        let file = format!("typical-{kind}.html");
        sandbox.ok(&["replay", "s.toml", "--find", kind, "--out", kind]);
        let replay = sandbox.read(&format!("{kind}/report.html"));
        let held = maud::html! { (replay) }.into_string();
        assert!(sandbox.read("run/report.html").contains(&held));
        let page = sandbox.read(&format!("run/{file}"));
        let (before, link) = page
            .split_once(r#"<a id="report" href="report.html">"#)
            .unwrap();
        let (_, after) = link.split_once("</a>").unwrap();
        assert!([before, after].concat() == replay);
    }
}

/// The marks of each line of a page.
fn marks(page: &str) -> Vec<Vec<Value>> {
    let (_, data) = page.split_once(r#"type="application/json">"#).unwrap();
    let mut data: Value = serde_json::from_str(data.split_once("</script>").unwrap().0).unwrap();
    serde_json::from_value(data["marks"].take()).unwrap()
}

#[test]
fn a_long_log_is_shortened_and_still_ends_as_the_battle_did() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "skirmish.toml",
        "rules = '6-balazos'\nmax_turns = 100000\ntable = { terrain = 'open', width = 24, depth = 24 }\n\
         troops.good = { lives = 100, save = 5 }\n[[side]]\nforce = '50 good'\n[[side]]\nforce = '40 good'",
    );
    sandbox.write(
        "arena.toml",
        "rules = 'ludi-gladiatorum'\nmax_turns = 10000\ntable.radius = 14\ntroops.secutor.endurance = 1000\n\
         [[side]]\nforce = '45 secutor'\n[[side]]\nforce = '45 secutor'",
    );
    for scenario in ["skirmish.toml", "arena.toml"] {
        let _ = std::fs::remove_dir_all(sandbox.path("r"));
        let told = sandbox.ok(&["replay", scenario, "--battle", "0", "--json", "--out", "r"]);
        let replay: Value = serde_json::from_str(&told.stdout).unwrap();
        let events = replay["events"].as_array().unwrap();
        let [.., gap, end] = &events[..] else {
            panic!()
        };
        assert!(events.len() <= 50_002, "{scenario}");
        assert_eq!(
            (&gap["type"], &end["type"]),
            (&"shortened".into(), &"end".into())
        );
        let run = sandbox.json(&["run", scenario, "--battles", "1"]);
        let mut standing = 0;
        for side in 0..2 {
            let survivors = replay["survivors"][side].as_u64().unwrap();
            assert_eq!(run["sides"][side]["mean_survivors"], survivors as f64);
            standing += survivors as usize;
        }
        let page = sandbox.read("r/report.html");
        assert!(page.len() < 10_000_000 && page.contains(gap["text"].as_str().unwrap()));
        let marks = marks(&page).concat();
        let count = |kind: &str| marks.iter().filter(|mark| mark["mark"] == kind).count();
        assert_eq!(count("enter") - count("out"), standing, "{scenario}");
    }
}

#[test]
fn those_who_never_arrive_are_not_called_survivors() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "s.toml",
        "[[side]]\nfigures = [{ troop = 'dreadnought' }, { troop = 'marine', count = 5, arrives = { turn = 90, on = 6 } }]\n\
         [[side]]\nforce = 'cultist'",
    );
    let verdict = sandbox.json(&["replay", "s.toml", "--find", "win"])["verdict"].to_string();
    assert_says(&verdict, "replay-and-absent", &["1 survivor ", " 5 "]);
}

#[test]
fn the_arena_map_shows_each_wound_and_what_is_left() {
    let sandbox = Sandbox::new();
    let told = sandbox.ok(&[
        "replay",
        "secutor",
        "retiarius",
        "--json",
        "--battle",
        "1",
        "--out",
        "r",
    ]);
    let replay: Value = serde_json::from_str(&told.stdout).unwrap();
    let marks = marks(&sandbox.read("r/report.html"));
    let mut wounds = 0;
    for (event, marks) in replay["events"].as_array().unwrap().iter().zip(marks) {
        let mark = |kind: &str| marks.iter().find(|mark| mark["mark"] == kind);
        if event["type"] == "wound" && event["loss"] != 0 {
            wounds += 1;
            let text = mark("wound").unwrap()["text"].as_str().unwrap();
            assert!(text.ends_with(&format!(" -{}", event["loss"])), "{text}");
            assert_eq!(mark("health").unwrap()["left"], event["endurance"]);
        }
        if let Some(blow) = mark("strike").or(mark("shot")) {
            let failures = ["bout-miss", "bout-defended", "bout-needs-special"];
            let text = event["text"].as_str().unwrap();
            assert_eq!(
                blow["hit"],
                !failures.iter().any(|id| says(text, id)),
                "{text}"
            );
        }
    }
    assert!(wounds > 0);
}

/// Battles short enough to check against the rulebooks by eye.
#[test]
fn playthroughs_read_as_they_did() {
    let sandbox = Sandbox::new();
    let small = "table = { width = 12, depth = 20, terrain = 'dense' }\ndeployment.zone_depth = 2";
    sandbox.write(
        "charge.toml",
        format!(
            "{small}\n[[side]]\nforce = 'marine + marine-heavy with flamer'\n[[side]]\n\
             figures = [{{ troop = 'cultist', name = 'Magus', psyker = true }}, {{ troop = 'cultist', count = 3 }}]"
        ),
    );
    sandbox.write(
        "watch.toml",
        format!(
            "{small}\nrules = '6-balazos'\n[[side]]\nplayer = true\ndoctrine = 'hold'\nforce = '2 good'\n[[side]]\n\
             figures = [{{ troop = 'mediocre' }}, {{ troop = 'good', mount = 'horse', arrives = {{ turn = 2, on = 3 }} }}]"
        ),
    );
    for (name, scenario, battle) in [
        ("high_noon", "high-noon", "3"),
        ("charge", "charge.toml", "0"),
        ("watch", "watch.toml", "0"),
    ] {
        let flags = ["--battle", battle, "--play", "procedure", "--no-report"];
        let told = sandbox.ok(&[&["replay", scenario], &flags[..]].concat());
        insta::assert_snapshot!(name, told.stdout);
    }
}
