//! `campaign`: against chains that can be solved exactly, and as files come and go.

use serde_json::Value;

use crate::input::assert_holds;
use crate::support::{Sandbox, number};

const CAMPAIGNS: f64 = 20_000.0;

/// Battles of one turn, which is the enemy's half the time. Its sniper then hits the nearest figure
/// in sight, who dies of a failed save 1 time in 4: 1 in 6 outright, and 1 in 12 of its wounds.
fn ambushes(rules: &str, band: &str, cells: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write(
        "c.toml",
        format!(
            r#"
rules = "{rules}"
campaigns = {CAMPAIGNS}
band.play = "procedure"
max_turns = 1
table.map = ".#........................"
troops.sniper = {{ movement = -6, shooting = 12, save = 0, lives = 9 }}
troops.target = {{ movement = -6, shooting = 0, save = 0, weapons = [] }}
band.figures = [{band}]

[[scenario]]
enemy = [{{ troop = "sniper", at = [[25, 0]] }}]
at = {cells}
repeat = 8
"#
        ),
    );
    sandbox
}

/// That the first estimate of a row is within 4.5 standard errors of the truth.
#[track_caller]
fn assert_near(row: &Value, key: &str, truth: f64) {
    let error = (number(&row["ci_high"]) - number(&row["ci_low"])) / (2.0 * 1.96);
    assert!(error < 0.02, "{row}");
    assert!(
        (number(&row[key]) - truth).abs() <= 4.5 * error + 1e-9,
        "{key} is not {truth} in {row}"
    );
}

fn growth<'a>(result: &'a Value, who: &str, attribute: &str, battles: usize) -> &'a Value {
    let mut rows = result["growth"].as_array().unwrap().iter();
    let wanted = |row: &&Value| {
        row["who"] == who && row["attribute"] == attribute && row["battles_fought"] == battles
    };
    rows.find(wanted).unwrap()
}

/// The chance of being alive with each Save, one ambush later.
fn ambushed(alive: [f64; 5]) -> [f64; 5] {
    let mut next = alive.map(|chance| chance / 2.0);
    for (save, chance) in alive.into_iter().enumerate() {
        for die in 1..=6 {
            let lives = if die + save >= 7 { 1.0 } else { 0.75 };
            next[(save + usize::from(die == 6)).min(4)] += chance / 12.0 * lives;
        }
    }
    next
}

fn mean_save(alive: [f64; 5]) -> f64 {
    let total: f64 = (0..)
        .zip(alive)
        .map(|(save, chance)| f64::from(save) * chance)
        .sum();
    total / alive.iter().sum::<f64>()
}

#[test]
fn a_story_is_won_only_with_its_last_battle_and_each_fate_is_of_all_campaigns() {
    let sandbox = Sandbox::new();
    let story = "campaigns = 200\ntable = { width = 16, depth = 20, layouts = 2 }\n\
        band = { force = '3 marine', play = 'procedure' }\n\
        [[scenario]]\nenemy = '8 cultist'\n[[scenario]]\nenemy = '6 cultist'";
    sandbox.write("c.toml", story);
    let found = sandbox.json(&["campaign", "c.toml"]);
    let completed = number(&found["completion_rate"]);
    assert!(
        completed < 1.0 && number(&found["win_rate"]) > completed - 0.05,
        "{found}"
    );
    assert_eq!(
        found["band"][0]["sees_the_end_rate"],
        found["completion_rate"]
    );
    assert_eq!(
        found["band"][0]["death_rate"],
        found["band"][0]["mean_deaths"]
    );
    for place in found["band"].as_array().unwrap() {
        let fates = ["death_rate", "outlives_leader_rate", "sees_the_end_rate"];
        let total: f64 = fates.iter().map(|fate| number(&place[fate])).sum();
        assert!((total - 1.0).abs() < 1e-9, "{place}");
    }
    let cut_short = sandbox.json(&["campaign", "c.toml", "--set", "scenario.2.max_turns=1"]);
    assert!(number(&cut_short["completion_rate"]) >= completed);
    assert_eq!(cut_short["won"], 0);
}

#[test]
fn with_no_growth_each_battle_takes_the_same_share() {
    let sandbox = ambushes("60000-balazos", "{ troop = 'target' }", "[[2, 0]]");
    let result = sandbox.json(&["campaign", "c.toml"]);
    for (battles, row) in (1..).zip(result["survival"].as_array().unwrap()) {
        assert_near(row, "survival_rate", (7.0_f64 / 8.0).powi(battles));
    }
    assert_near(&result, "completion_rate", (7.0_f64 / 8.0).powi(8));
    assert_eq!(result["most_often_ends_in"], 1);
    assert_eq!(result["band"][0]["save"], 0.0);
    assert_eq!(
        number(&result["mean_deaths"]),
        (CAMPAIGNS - number(&result["completed"])) / CAMPAIGNS
    );
}

#[test]
fn a_leader_whose_save_grows_follows_the_exact_chain() {
    let result =
        ambushes("6-balazos", "{ troop = 'target' }", "[[2, 0]]").json(&["campaign", "c.toml"]);
    let mut alive = [1.0, 0.0, 0.0, 0.0, 0.0];
    for (battles, row) in (1..).zip(result["survival"].as_array().unwrap()) {
        alive = ambushed(alive);
        assert_near(row, "survival_rate", alive.iter().sum());
        assert_near(
            growth(&result, "leader", "save", battles),
            "mean",
            mean_save(alive),
        );
    }
}

#[test]
fn the_dead_are_replaced_by_fresh_figures_and_nothing_passes_four() {
    // The leader is behind the wall.
    let sandbox = ambushes(
        "6-balazos",
        "{ troop = 'target', count = 2 }",
        "[[0, 0], [2, 0]]",
    );
    let result = sandbox.json(&["campaign", "c.toml"]);
    let (mut holder, mut deaths) = ([1.0, 0.0, 0.0, 0.0, 0.0], 0.0);
    for battles in 1..=8 {
        holder = ambushed(holder);
        let died = 1.0 - holder.iter().sum::<f64>();
        (holder[0], deaths) = (holder[0] + died, deaths + died);
        assert_near(
            growth(&result, "others", "save", battles),
            "mean",
            mean_save(holder),
        );
    }
    assert_eq!(result["completion_rate"], 1.0);
    assert_near(&result["band"][1], "mean_deaths", deaths);
    let legend = sandbox.json(&["campaign", "c.toml", "--set", "troops.target.save=4"]);
    assert_eq!(legend["band"][1]["save"], 4.0);
}

#[test]
fn only_dice_that_an_attribute_was_used_with_can_raise_it() {
    // In its own turn a runner uses two dice, and a gunman one; the gunman's movement dice go unused.
    for (profile, movement, shooting) in [
        ("movement = 0", 11.0 / 72.0, 0.0),
        ("movement = 0, mount = 'horse'", 0.0, 0.0),
        ("movement = 0, weapons = ['gun']", 0.0, 1.0 / 12.0),
    ] {
        let sandbox = ambushes(
            "6-balazos",
            &format!("{{ troop = 'target', {profile} }}"),
            "[[2, 0]]",
        );
        let harmless = ["--set", "troops.sniper.weapons=[]", "--set", "repeat=1"];
        let result = sandbox.json(&[&["campaign", "c.toml"], &harmless[..]].concat());
        for (attribute, gain) in [
            ("movement", movement),
            ("shooting", shooting),
            ("save", 0.0),
        ] {
            assert_near(growth(&result, "leader", attribute, 1), "mean", gain);
        }
    }
}

const RAID: &str = r#"
rules = "6-balazos"
include = ["folk.csv"]
[table]
width = 14
depth = 18
layouts = 3
[[side]]
name = "Town"
force = "3 deputy"
[[side]]
name = "Gang"
player = true
doctrine = "skirmish"
figures = [{ troop = "good", count = 2 }, { troop = "dreadful", ally = true }]
"#;

const TRAIL: &str = r#"
rules = "6-balazos"
campaigns = 500
table = { width = 12, depth = 16, layouts = 2 }
[band]
name = "Gang"
force = "2 good"
[[scenario]]
file = "towns/raid.toml"
[[scenario]]
name = "Ford"
enemy = "2 mediocre"
allies = "good"
repeat = 2
"#;

fn trail() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("west/trail.toml", TRAIL);
    sandbox.write("west/towns/raid.toml", RAID);
    sandbox.write(
        "west/towns/folk.csv",
        "name,based_on,save\ndeputy,mediocre,2\n",
    );
    sandbox
}

#[test]
fn the_first_battle_is_the_one_that_run_fights() {
    let sandbox = trail();
    let run = sandbox.json(&["run", "west/towns/raid.toml", "--battles", "500"]);
    let first = &sandbox.json(&["campaign", "west/trail.toml"])["survival"][0];
    assert_eq!(first["win_rate"], run["sides"][1]["win_rate"]);
    assert_eq!(
        first["survival_rate"],
        run["player_characters"][0]["survival_rate"]
    );
}

#[test]
fn a_campaign_is_the_same_on_any_threads_and_in_any_batches() {
    let sandbox = trail();
    let play = |threads, effort: [&str; 2]| {
        let mut result = sandbox.json(&[
            "campaign",
            "west/trail.toml",
            "--threads",
            threads,
            effort[0],
            effort[1],
        ]);
        result["warnings"].take();
        result
    };
    let precise = play("1", ["--precision", "1%"]);
    assert!(number(&precise["ci_high"]) - number(&precise["completion_rate"]) <= 0.01);
    let campaigns = precise["campaigns"].to_string();
    for threads in ["2", "7"] {
        assert_eq!(play(threads, ["--campaigns", &campaigns]), precise);
    }
}

#[test]
fn a_saved_campaign_needs_none_of_its_files_and_can_be_changed() {
    let sandbox = trail();
    sandbox.write("tough.toml", "troops.mediocre.shooting = 2");
    let flags = [
        "--include",
        "tough.toml",
        "--set",
        "scenario.Ford.enemy.mediocre.count=3",
        "--out",
        "a",
    ];
    sandbox.ok(&[&["campaign", "west/trail.toml"], &flags[..]].concat());
    let saved = sandbox.read("a/study.toml");
    assert!(
        !saved.contains("towns") && !saved.contains("tough.toml"),
        "{saved}"
    );
    std::fs::remove_dir_all(sandbox.path("west")).unwrap();
    sandbox.ok(&["rerun", "a", "--out", "b"]);
    let files = sandbox.files("a");
    assert!(files == sandbox.files("b"));
    for name in ["survival", "endings", "totals", "growth"] {
        assert!(files[&format!("{name}.png")].starts_with(b"\x89PNG"));
    }
    assert!(
        sandbox
            .read("a/scenarios.csv")
            .contains("Ford,3 mediocre,1")
    );

    let stronger = sandbox.json(&["rerun", "a", "--set", "band.force=4 legendary"]);
    assert_eq!(stronger["band"].as_array().unwrap().len(), 4);
    assert!(
        number(&stronger["before_and_after"][0]["change_ci_low"]) > 0.0,
        "{stronger}"
    );
}

#[test]
fn the_shipped_campaigns_play_and_can_be_copied() {
    let sandbox = Sandbox::new();
    for (name, rules) in [
        ("road-to-sonora", "6-balazos"),
        ("hive-purge", "60000-balazos"),
    ] {
        let file = format!("{name}-copy.toml");
        sandbox.ok(&["new", &file, "--from", name]);
        assert_eq!(sandbox.ok(&["check", &file]).stderr, "");
        let result = sandbox.json(&[
            "campaign",
            name,
            "--campaigns",
            "200",
            "--play",
            "procedure",
            "--set",
            "table.layouts=1",
        ]);
        assert_eq!(result["rules"], rules);
        assert!(
            (0.05..0.95).contains(&number(&result["completion_rate"])),
            "{result}"
        );
    }
}

#[test]
fn a_mistake_is_refused_with_its_place_and_remedy() {
    let sandbox = trail();
    for (from, to, complaint) in [
        (
            "enemy =",
            "enemi =",
            "input-unknown-key & line 12, column 1 & \"enemi\"",
        ),
        ("enemy = \"2 mediocre\"", "", "input-no-enemy"),
        (
            "2 mediocre",
            "2 medicore",
            "input-did-you-mean & \"mediocre\"",
        ),
        ("[band]", "[bnad]", "input-did-you-mean & \"band\""),
        (
            "towns/raid.toml",
            "towns/riad.toml",
            "input-did-you-mean & \"raid.toml\"",
        ),
        (
            "towns/raid.toml",
            "towns/folk.csv",
            "input-chapter-not-scenario",
        ),
        (
            "towns/raid.toml",
            "last-stand",
            "input-chapter-other-game & 60.000 Balazos",
        ),
        (
            "towns/raid.toml",
            "high-noon",
            "input-band-cells & has 1 & of 2",
        ),
        ("repeat = 2", "repeat = 100", "input-too-many-battles & 100"),
        ("repeat = 2", "troops.good.save = 3", "input-band-differs"),
        ("2 good", "51 good", "input-zone-full"),
        (
            "2 good\"",
            "2 good\"\nplayer = false",
            "input-band-is-player",
        ),
    ] {
        sandbox.write("west/bad.toml", TRAIL.replacen(from, to, 1));
        let message = sandbox.refused(&["campaign", "west/bad.toml"]);
        assert_holds(&message, complaint);
    }
    for (flags, complaint) in [
        (["--set", "side.1.doctrine=hold"], "band.doctrine"),
        (["--set", "scenario.3.enemy=good"], "from 1 to 2"),
        (
            ["--set", "scenario.Fjord.enemy=good"],
            "input-did-you-mean & \"Ford\"",
        ),
        (
            ["--set", "scenario.1.band.force=good"],
            "input-same-everywhere",
        ),
        (["--player", "2"], "input-campaign-player"),
    ] {
        let message = sandbox.refused(&["campaign", "west/trail.toml", flags[0], flags[1]]);
        assert_holds(&message, complaint);
    }
    sandbox.write(
        "arena.toml",
        "band.force = 'secutor'\nscenario = ['lion-hunt']",
    );
    assert_holds(
        &sandbox.refused(&["campaign", "arena.toml"]),
        "input-arena-campaign",
    );
    assert_holds(
        &sandbox.refused(&["campaign", "last-stand"]),
        "input-not-campaign",
    );
    assert!(
        sandbox
            .refused(&["run", "west/trail.toml"])
            .contains("balazos campaign")
    );
}
