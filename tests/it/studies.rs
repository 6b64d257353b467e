//! `compare`, `sweep`, `even`, `value` and `tune`, as a user runs them.

use serde_json::Value;

use crate::support::{Sandbox, assert_says, repository_file};

/// A small bare table, on which battles are quick and need no layouts.
const YARD: &str =
    "[table]\nwidth = 12\ndepth = 16\nterrain = \"open\"\n[deployment]\nzone_depth = 2\n";

fn yard() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("yard.toml", YARD);
    sandbox
}

/// A command on the yard, with its words separated by `|`.
fn words(line: &str) -> Vec<&str> {
    let mut words: Vec<_> = line.split('|').collect();
    words.extend(["--include", "yard.toml"]);
    if !line.contains("--battles") && !line.contains("--precision") {
        words.extend(["--battles", "600"]);
    }
    words
}

fn named<'a>(list: &'a Value, name: &str) -> &'a Value {
    let found = list
        .as_array()
        .unwrap()
        .iter()
        .find(|item| item["name"] == name);
    found.unwrap_or_else(|| panic!("no {name} in {list}"))
}

fn verdict(answer: &Value) -> &str {
    answer["verdict"].as_str().unwrap()
}

#[test]
fn a_variant_that_changes_nothing_differs_by_exactly_zero() {
    let answer = yard().json(&words(
        "compare|2 marine|6 cultist|--variant|same: troops.marine.save=3\
         |--variant|idle: max_turns=499|--variant|tough: troops.marine.lives=3",
    ));
    let [same, idle, tough] =
        ["same", "idle", "tough"].map(|name| named(&answer["variants"], name));
    for key in ["difference", "ci_low", "ci_high"] {
        assert_eq!(same[key], 0.0);
    }
    assert_eq!(idle["difference"], 0.0);
    assert_eq!(idle["call"], "no effect");
    assert_eq!(tough["call"], "better");
    assert_eq!(answer["pairs"].as_array().unwrap().len(), 3);
}

#[test]
fn published_rates_are_those_of_a_plain_run() {
    let yard = yard();
    let run = yard.json(&words("run|2 marine|7 cultist|--estimate|adjusted"));
    let compare = yard.json(&words(
        "compare|2 marine|6 cultist|--variant|side.2.cultist.count=7",
    ));
    let sweep = yard.json(&words(
        "sweep|2 marine|6 cultist|--vary|side.2.cultist.count=5..7",
    ));
    let rate = &run["sides"][0]["adjusted"]["win_rate"];
    assert_eq!(&compare["variants"][0]["win_rate"], rate);
    assert_eq!(&sweep["points"][2]["win_rate"], rate);
    let counted = yard.json(&words(
        "compare|2 marine|6 cultist|--variant|side.2.cultist.count=7|--estimate|counted",
    ));
    assert_eq!(
        counted["variants"][0]["win_rate"],
        run["sides"][0]["win_rate"]
    );
}

#[test]
fn a_small_difference_is_too_close_to_call() {
    // A mirror is even on any table, though one seed in twenty will say otherwise.
    let line = "compare|3 good|3 good|--rules|6-balazos|--variant|wider: table.width=13";
    let yard = yard();
    let answers = (1..=20).map(|seed| yard.json(&words(&format!("{line}|--seed|{seed}"))));
    let undecided = answers
        .filter(|answer| answer["variants"][0]["call"] == "too close to call")
        .inspect(|answer| assert_says(verdict(answer), "compare-unclear", &[]));
    assert!(undecided.count() >= 16);
}

#[test]
fn doctrines_house_rules_and_terrain_can_be_compared() {
    let answer = yard().json(&words(
        "compare|2 marine|6 cultist|--player|1|--variant|hold: side.1.doctrine=hold\
         |--variant|each: house_rules.blast_roll=each|--variant|ruins: table.terrain=medium; table.layouts=4",
    ));
    for variant in answer["variants"].as_array().unwrap() {
        assert_ne!(variant["call"], "no effect", "{variant}");
        assert_eq!(
            variant["across_layouts"].is_number(),
            variant["name"] == "ruins"
        );
    }
}

#[test]
fn even_finds_a_mirror_and_shows_both_neighbours() {
    let yard = yard();
    for forces in ["4 good|? good", "? good|4 good"] {
        let answer = yard.json(&words(&format!("even|{forces}|--rules|6-balazos")));
        assert_eq!(answer["count"], 4);
        let counts = answer["counts"].as_array().unwrap().iter();
        assert_eq!(
            counts.map(|row| &row["count"]).collect::<Vec<_>>(),
            [3, 4, 5]
        );
    }
}

#[test]
fn even_names_the_entry_that_it_counts() {
    let yard = yard();
    let forces = "4 good|2 good with horse + 3 good|--rules|6-balazos";
    let answer = yard.json(&words(&format!("even|{forces}")));
    assert_eq!([&answer["side"], &answer["entry"]], [2, 2]);
    assert_says(verdict(&answer), "even-entry", &[]);
    let setting = answer["setting"].as_str().unwrap();
    let run = yard.json(&words(&format!(
        "run|{forces}|--set|{setting}|--estimate|adjusted"
    )));
    assert_eq!(run["sides"][0]["adjusted"]["win_rate"], answer["win_rate"]);
}

#[test]
fn names_and_calls_in_json_are_the_same_in_spanish() {
    let yard = yard();
    for (line, list, keys) in [
        ("value|marine|2 cultist", "changes", ["name", "capped"]),
        (
            "tune|marine|cultist|--max-changes|1",
            "shortlist",
            ["name", "call"],
        ),
        (
            "compare|marine|cultist|--variant|troops.marine.save=0",
            "variants",
            ["name", "call"],
        ),
    ] {
        let [english, spanish] = ["en", "es"]
            .map(|language| yard.json(&words(&format!("{line}|--battles|40|--lang|{language}"))));
        assert_ne!(english["verdict"], spanish["verdict"]);
        let tags = |answer: &Value| {
            let rows = answer[list].as_array().unwrap().iter();
            Vec::from_iter(rows.map(|row| keys.map(|key| row[key].clone())))
        };
        assert!(!tags(&english).is_empty(), "{line}");
        assert_eq!(tags(&english), tags(&spanish), "{line}");
    }
}

#[test]
fn a_player_side_takes_on_more_and_a_higher_target_fewer() {
    let yard = yard();
    let count = |flags: &str| {
        let answer = yard.json(&words(&format!(
            "even|4 good|? mediocre|--rules|6-balazos{flags}"
        )));
        assert!(answer["median_turns"].as_u64().unwrap() > 0);
        answer["break_even"].as_f64().unwrap()
    };
    assert!(count("|--player|1") > count(""));
    assert!(count("|--target|80%") < count(""));
}

#[test]
fn an_unreachable_target_says_what_to_do() {
    let answer = yard().json(&words("even|cultist|? terminator"));
    assert_eq!(answer["count"], Value::Null);
    assert_eq!(answer["nearest_count"], 1);
    assert_says(verdict(&answer), "even-unreachable", &["terminator"]);
    assert_says(verdict(&answer), "even-next-strengthen", &[]);
}

#[test]
fn nothing_but_draws_is_not_a_fair_fight() {
    let answer = yard().json(&words("even|dreadful|? dreadful|--rules|6-balazos|--set|house_rules.hit_target=12|--set|max_turns=2"));
    assert_eq!(answer["reachable"], false);
    assert_says(verdict(&answer), "even-all-draws", &[]);
}

#[test]
fn value_gives_heavy_weapons_the_heavy_profile_and_marks_caps() {
    let yard = yard();
    let value = yard.json(&words("value|marine|3 cultist|--troop|marines"));
    let heavy = yard.json(&words(
        "run|marine-heavy with flamer|3 cultist|--estimate|adjusted",
    ));
    let flamer = named(&value["changes"], "flamer");
    assert_eq!(
        flamer["win_rate"],
        heavy["sides"][0]["adjusted"]["win_rate"]
    );
    assert_says(
        flamer["remarks"].as_str().unwrap(),
        "game-heavy-gained",
        &[],
    );
    for capped in ["Lives -1", "Save +1"] {
        assert_eq!(named(&value["changes"], capped)["capped"], true);
    }
    let is_save = |point: &&Value| point["attribute"] == "save";
    let curve = value["curves"].as_array().unwrap().iter().filter(is_save);
    assert_eq!(
        curve.map(|point| &point["level"]).collect::<Vec<_>>(),
        [0, 1, 2, 3, 4]
    );
    assert_eq!(value["interactions"].as_array().unwrap().len(), 10);
}

#[test]
fn a_duel_is_valued_by_win_rate() {
    let duel = repository_file("tests/cases/exact/duel.toml");
    let placed = Sandbox::new().json(&["value", &duel, "--troop", "mediocre", "--battles", "600"]);
    let free = yard().json(&words("value|good|good|--rules|6-balazos|--side|2"));
    for answer in [placed, free] {
        assert_eq!(answer["ranked_by"], "difference");
        assert_eq!(answer["side"], 2);
        assert!(
            named(&answer["changes"], "Shooting +1")["difference_ci_low"]
                .as_f64()
                .unwrap()
                > 0.0
        );
    }
}

#[test]
fn what_tune_offers_to_paste_gives_the_odds_it_promises() {
    let yard = yard();
    let top = "rules = \"6-balazos\"\n";
    let side = |force: &str| format!("[[side]]\nname = \"{force}\"\nforce = \"{force}\"\n");
    // Against its own kind, the troop's table would change both sides.
    for (enemy, starts) in [("3 mediocre", "[troops.good]"), ("3 good", "[[side]]")] {
        yard.write("before.toml", [top, &side("2 good"), &side(enemy)].concat());
        let answer = yard.json(&words("tune|before.toml|--target|70%|--tolerance|5%"));
        let best = &answer["shortlist"][0];
        assert_eq!(best["on_target"], true);
        let paste = best["toml"].as_str().unwrap();
        assert!(paste.starts_with(starts), "{paste}");
        let own = if starts == "[[side]]" {
            String::new()
        } else {
            side("2 good")
        };
        yard.write("after.toml", [top, paste, &own, &side(enemy)].concat());
        let run = yard.json(&words("run|after.toml|--estimate|adjusted"));
        assert_eq!(run["sides"][0]["adjusted"]["win_rate"], best["win_rate"]);
    }
}

#[test]
fn tune_says_when_nothing_will_do_or_nothing_is_needed() {
    let yard = yard();
    let hopeless = yard.json(&words("tune|cultist|4 terminator|--max-changes|1"));
    assert_eq!(hopeless["reachable"], false);
    assert_says(verdict(&hopeless), "tune-next-more", &[]);
    let mirror = yard.json(&words("tune|good|good|--rules|6-balazos|--battles|10k"));
    assert_says(verdict(&mirror), "tune-no-need", &[]);
}

#[test]
fn lopsided_baselines_and_too_fine_a_precision_are_warned_of() {
    let yard = yard();
    for line in [
        "compare|5 marine|cultist|--variant|troops.marine.save=4",
        "sweep|5 marine|cultist|--vary|troops.marine.save=3..4",
        "value|legendary|dreadful|--rules|6-balazos|--set|troops.legendary.lives=2",
    ] {
        let id = if line.starts_with("value") {
            "value-lopsided"
        } else {
            "match-lopsided"
        };
        assert_says(&yard.json(&words(line))["warnings"].to_string(), id, &[]);
    }
    let fine = "sweep|marine|3 cultist|--set|table.terrain=dense|--set|table.layouts=3\
                |--vary|troops.marine.save=3|--precision|1%";
    assert_says(
        &yard.json(&words(fine))["warnings"].to_string(),
        "match-few-layouts",
        &["table.layouts"],
    );
}

#[test]
fn mistakes_are_refused_with_a_remedy() {
    let yard = yard();
    for (line, remedy) in [
        (
            "sweep|marine|cultist|--vary|side.2.cultist.count=9..3",
            "3..9",
        ),
        (
            "sweep|marine|cultist|--vary|side.2.cultst.count=3..9",
            "cultist",
        ),
        (
            "sweep|marine|cultist|--vary|max_turns=1..100|--vary|table.width=20..90",
            "10..100:5",
        ),
        (
            "sweep|marine|cultist|--vary|max_turns=1..100|--battles|2e9",
            "--battles",
        ),
        (
            "compare|marine|cultist|--variant|a: troops.marine.sav=4",
            "save",
        ),
        (
            "compare|marine|cultist|--variant|a: max_turns=9|--variant|a: max_turns=8",
            "`baseline`",
        ),
        ("even|? marine|? cultist", "? cultist"),
        ("even|marine|? cultist|--target|100%", "65%"),
        (
            "value|marine|cultist|--troop|terminator",
            "marine and cultist",
        ),
        ("tune|marine|cultist|--only|saves,luck", "attributes"),
    ] {
        let message = yard.refused(&words(line));
        let (_, help) = message.split_once("help:").unwrap();
        assert!(help.contains(remedy), "no `{remedy}` in {message}");
    }
}

#[test]
fn every_study_writes_the_same_folder_on_any_threads() {
    let yard = yard();
    for (line, chart) in [
        (
            "compare|2 good|3 mediocre|--variant|troops.good.save=4",
            "changes.svg",
        ),
        (
            "sweep|good|mediocre|--vary|troops.good.save=0..2|--vary|side.2.mediocre.count=1,2",
            "sweep.png",
        ),
        ("even|2 good|? mediocre", "even.svg"),
        ("value|2 good|3 mediocre", "interactions.svg"),
        ("tune|2 good|2 mediocre", "shortlist.svg"),
    ] {
        let [one, three] = ["1", "3"].map(|threads| {
            let out = format!("{chart}-{threads}");
            yard.ok(&words(&format!(
                "{line}|--rules|6-balazos|--threads|{threads}|--out|{out}"
            )));
            yard.files(out)
        });
        assert!(one.contains_key(chart), "{:?}", one.keys());
        assert!(one == three, "{line}");
    }
}

#[test]
fn a_changed_rerun_keeps_the_studys_own_answer() {
    let yard = yard();
    yard.ok(&words("value|good|good|--rules|6-balazos|--out|saved"));
    let answer = yard.json(&["rerun", "saved", "--set", "side.1.good.lives=3"]);
    assert!(named(&answer["changes"], "Lives -1")["difference"].is_number());
    let row = &answer["before_and_after"][0];
    assert_eq!(row["figure"], "win rate");
    assert_eq!(row["beyond_noise"], true);
    assert_says(answer["notes"][0].as_str().unwrap(), "saved-moved", &[]);
}

#[test]
fn an_interval_across_layouts_is_never_the_narrower() {
    let answer = yard().json(&words(
        "sweep|2 marine|6 cultist|--set|table.terrain=light|--set|table.layouts=30\
         |--vary|side.2.cultist.count=5..12",
    ));
    for point in answer["points"].as_array().unwrap() {
        let figure = |key: &str| point[key].as_f64().unwrap();
        let here = figure("ci_high") - figure("ci_low");
        let across = figure("across_layouts_ci_high") - figure("across_layouts_ci_low");
        assert!(across > 0.99 * here, "{point}");
    }
}
