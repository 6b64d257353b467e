//! Levels of play: who has which, what is said of it, and what a saved study keeps.

use serde_json::Value;

use crate::support::{
    SMALL_FIGHT, Sandbox, assert_says, number, repository_file, says, small_fight,
};

const CAMPAIGN: &str = r#"
campaigns = 8
table = { width = 16, depth = 20, layouts = 2 }
band.force = "2 marine"
[[scenario]]
enemy = "2 cultist"
[[scenario]]
enemy = "3 cultist"
doctrine = "hold"
"#;

fn words(line: &str) -> Vec<&str> {
    line.split(' ').collect()
}

fn context(sandbox: &Sandbox, line: &str) -> String {
    let answer = sandbox.json(&words(line));
    answer["context"].as_str().unwrap().to_owned()
}

#[test]
fn the_heading_says_how_each_side_plays() {
    let sandbox = small_fight();
    let skilled = "Marines as the player side, skilled; the enemy by the procedure";
    let ordered = "player side, by the procedure; the enemy by the procedure";
    for (flags, said) in [
        ("--seed 1", "both sides NPCs, by the procedure"),
        ("--play Skilled", "no player side; both sides skilled"),
        (
            "--set side.2.play=skilled",
            "side 1 by the procedure, side 2 skilled",
        ),
        (
            "--set side.2.play=procedure --play skilled",
            "side 1 skilled, side 2 by the procedure",
        ),
        ("--player 1", skilled),
        ("--player 1 --set side.2.tactics.charge=never", skilled),
        ("--player 1 --play procedure", ordered),
        ("--player 1 --set side.1.doctrine=advance", ordered),
        ("--player 1 --set troops.marine.tactics.move=hold", ordered),
    ] {
        let context = context(&sandbox, &format!("run s.toml --battles 2 {flags}"));
        assert!(context.contains(said), "{flags}: {context}");
    }
}

#[test]
fn skilled_play_sets_orders_aside_and_says_so() {
    let sandbox = small_fight();
    let line = "run s.toml --battles 20 --no-report --player 1 --set side.1.play=skilled";
    let plain = sandbox.ok(&words(line));
    let orders = format!("{line} --set side.1.doctrine=hold --set side.1.tactics.deploy=back");
    let ordered = sandbox.ok(&words(&orders));
    assert_eq!(ordered.stdout, plain.stdout);
    assert!(
        !says(&plain.stderr, "input-orders-set-aside"),
        "{}",
        plain.stderr
    );
    assert_says(
        &ordered.stderr,
        "input-orders-set-aside",
        &["doctrine and tactics"],
    );
}

#[test]
fn a_level_that_cannot_be_played_is_refused_with_the_cause() {
    let sandbox = small_fight();
    sandbox.write("c.toml", CAMPAIGN);
    for (line, cause) in [
        ("value s.toml --play expert", "usage-no-expert"),
        ("tune s.toml --set side.2.play=expert", "usage-no-expert"),
        ("tactics s.toml --play expert", "usage-no-expert"),
        (
            "sweep s.toml --vary side.1.play=skilled,expert",
            "usage-no-expert",
        ),
        ("matrix --play expert", "usage-no-expert"),
        ("price --play expert", "usage-no-expert"),
        ("army --play expert", "usage-no-expert"),
        ("campaign c.toml --set band.play=expert", "usage-no-expert"),
        ("run murmillo-vs-thraex --play expert", "input-arena-expert"),
        ("matrix --set side.1.play=skilled", "field-one-level"),
        (
            "even s.toml --play skilled --tactics best --battles 2",
            "tactics-no-procedure",
        ),
    ] {
        let error = sandbox.refused(&words(&format!("{line} --no-report")));
        assert_says(&error, cause, &[]);
    }
    let slip = sandbox.refused(&words("run s.toml --set side.1.play=skiled --no-report"));
    assert!(slip.contains("skilled"), "{slip}");
}

#[test]
fn the_arenas_procedure_counts_as_skilled() {
    let run = |level| {
        Sandbox::new().json(&[
            "run",
            "murmillo-vs-thraex",
            "--battles",
            "20",
            "--play",
            level,
        ])
    };
    assert_eq!(run("skilled"), run("procedure"));
}

#[test]
fn slower_play_has_fewer_battles_unless_a_number_is_given_for_it() {
    let battles = |scenario: &str, settings: &[&str]| {
        let sandbox = Sandbox::new();
        sandbox.write("s.toml", scenario);
        let replay = ["replay", "s.toml", "--battle", "0", "--out", "a"];
        sandbox.ok(&[&replay[..], settings].concat());
        let saved: toml::Table = sandbox.read("a/study.toml").parse().unwrap();
        saved["battles"].as_integer().unwrap()
    };
    let unnumbered = SMALL_FIGHT.replace("battles = 600", "");
    let usual = battles(&unnumbered, &[]);
    let one = battles(&unnumbered, &["--player", "1"]);
    let both = battles(&unnumbered, &["--play", "skilled"]);
    assert!(usual > one && one > both, "{usual}, {one}, {both}");
    assert_eq!(battles(SMALL_FIGHT, &["--play", "skilled"]), 600);
    let many = format!("battles = {}\n{unnumbered}", 4 * usual);
    assert!((battles(&many, &["--play", "skilled"]) - 4 * both).abs() < 4);
    assert_eq!(
        battles(&format!("play = 'skilled'\n{many}"), &[]),
        4 * usual
    );
}

#[test]
fn a_saved_study_keeps_its_play() {
    let sandbox = small_fight();
    sandbox.write("c.toml", CAMPAIGN);
    for (line, recorded) in [
        ("run s.toml --player 1", Some("skilled")),
        ("run s.toml", Some("procedure")),
        (
            "matrix --only marine,cultist --points 40 --set table.layouts=1 --play skilled",
            Some("skilled"),
        ),
        ("campaign c.toml", Some("skilled")),
        (
            "compare s.toml --player 1 --variant side.1.doctrine=hold",
            None,
        ),
    ] {
        let first = sandbox.ok(&words(&format!("{line} --battles 12 --json --out a")));
        let again = sandbox.ok(&["rerun", "a", "--json", "--no-report"]);
        assert_eq!(first.stdout, again.stdout, "{line}");
        if let Some(level) = recorded {
            let saved = sandbox.read("a/study.toml");
            assert!(saved.contains(&format!("play = \"{level}\"")), "{saved}");
        }
        std::fs::remove_dir_all(sandbox.path("a")).unwrap();
    }
}

#[test]
fn a_study_from_before_there_were_levels_keeps_to_the_procedure() {
    for name in ["run-player", "campaign"] {
        let record = repository_file(&format!("tests/format-1/engine-2/{name}.toml"));
        let quick = ["--battles", "2", "--set", "table.layouts=1"];
        let answer = Sandbox::new().json(&[&["rerun", &record], &quick[..]].concat());
        let context = answer["context"].as_str().unwrap();
        assert!(
            context.contains("player side, by the procedure;"),
            "{context}"
        );
    }
}

#[test]
fn a_band_is_skilled_in_the_battles_that_give_it_no_orders() {
    let sandbox = Sandbox::new();
    sandbox.write("c.toml", CAMPAIGN);
    sandbox.ok(&words("campaign c.toml --out a"));
    for (line, said) in [
        (
            "campaign c.toml",
            "by the procedure or skilled; the enemy by the procedure",
        ),
        (
            "campaign c.toml --set band.play=skilled",
            "side, skilled; the enemy by the procedure",
        ),
        (
            "campaign c.toml --set scenario.2.play=skilled",
            "side, skilled; the enemy by the procedure",
        ),
        (
            "campaign c.toml --play skilled --set scenario.1.enemy=cultist",
            "side, skilled; the enemy skilled",
        ),
        (
            "rerun a --set band.play=procedure",
            "side, by the procedure; the enemy by the procedure",
        ),
    ] {
        let context = context(&sandbox, line);
        assert!(context.contains(said), "{line}: {context}");
    }
}

#[test]
fn lists_meet_by_the_procedure_and_with_both_sides_skilled() {
    let sandbox = Sandbox::new();
    let matrix = |flags: &str| -> Value {
        let lists = [
            "matrix",
            "--army",
            "Few: 1 marine",
            "--army",
            "Many: 4 cultist",
        ];
        let small = words("--battles 40 --estimate counted --set table.layouts=1");
        sandbox.json(&[&lists[..], &small, &words(flags)].concat())
    };
    let both = matrix("--play procedure");
    let skilled = matrix("--play skilled");
    assert_eq!(
        both["lists"][0]["skilled_score"],
        skilled["lists"][0]["score"]
    );
    let total =
        number(&both["lists"][0]["skilled_score"]) + number(&both["lists"][1]["skilled_score"]);
    assert!((total - 1.0).abs() < 1e-9, "{both}");
}
