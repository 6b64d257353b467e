//! `replay`: the battles that it tells are the ones that the run fought.

use serde_json::Value;

use crate::support::Sandbox;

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
    assert!(
        ran.stderr
            .contains("in 3 battles, none was won by 7 cultist"),
        "{}",
        ran.stderr
    );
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
fn the_page_of_a_run_links_to_a_typical_win_and_loss() {
    let sandbox = sandbox();
    sandbox.ok(&["run", "s.toml", "--out", "run"]);
    for kind in ["win", "loss"] {
        let file = format!("typical-{kind}.html");
        assert!(
            sandbox
                .read("run/report.html")
                .contains(&format!("href=\"{file}\""))
        );
        sandbox.ok(&["replay", "s.toml", "--find", kind, "--out", kind]);
        assert!(
            sandbox.read(&format!("run/{file}")) == sandbox.read(&format!("{kind}/report.html"))
        );
    }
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
        let told = sandbox.ok(&["replay", scenario, "--battle", battle, "--no-report"]);
        insta::assert_snapshot!(name, told.stdout);
    }
}
