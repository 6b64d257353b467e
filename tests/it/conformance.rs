//! What every engine owes the runner, whatever its rules.

use balazos::{RunOptions, Scenario, Side};
use serde_json::Value;

use crate::support::Sandbox;

/// A game, with two unlike forces that each win some battles.
struct Game {
    keys: &'static str,
    forces: [&'static str; 2],
}

const GAMES: [Game; 3] = [
    Game {
        keys: "rules = '60000-balazos'\ntable = { width = 16, depth = 20, layouts = 3 }",
        forces: [
            "marine + marine-heavy with flamer",
            "6 cultist + 2 guardsman with pistol, jump-pack",
        ],
    },
    Game {
        keys: "rules = '6-balazos'\ntable = { width = 20, depth = 30, layouts = 2, terrain = 'dense' }",
        forces: [
            "2 good + superior with machine-gun",
            "4 mediocre + good with horse",
        ],
    },
    Game {
        keys: "rules = 'ludi-gladiatorum'",
        forces: ["murmillo + retiarius", "secutor + thraex"],
    },
];

impl Game {
    /// A folder in which `s.toml` sets these two of its forces against each other.
    fn sandbox(&self, sides: [usize; 2]) -> Sandbox {
        let [first, second] = sides.map(|side| self.forces[side]);
        let sandbox = Sandbox::new();
        sandbox.write(
            "s.toml",
            format!(
                "{}\n[[side]]\nforce = '{first}'\n[[side]]\nforce = '{second}'",
                self.keys
            ),
        );
        sandbox
    }
}

fn whole(value: &Value) -> u64 {
    value
        .as_u64()
        .unwrap_or_else(|| panic!("{value} is not a count"))
}

#[test]
fn the_output_is_the_same_on_any_number_of_threads() {
    for game in &GAMES {
        let sandbox = game.sandbox([0, 1]);
        let run = |threads, seed| {
            let flags = [
                "--battles",
                "1001",
                "--json",
                "--no-report",
                "--threads",
                threads,
                "--seed",
                seed,
            ];
            sandbox.ok(&[&["run", "s.toml"], &flags[..]].concat())
        };
        let one = run("1", "1");
        assert!(
            one == run("2", "1") && one == run("7", "1"),
            "{}",
            game.keys
        );
        let turns =
            |stdout: &str| serde_json::from_str::<Value>(stdout).unwrap()["mean_turns"].take();
        assert_ne!(turns(&one.stdout), turns(&run("1", "2").stdout));
    }
}

#[test]
fn replays_add_up_to_the_run() {
    for game in &GAMES {
        let sandbox = game.sandbox([0, 1]);
        let replay =
            |battle: u8| sandbox.json(&["replay", "s.toml", "--battle", &battle.to_string()]);
        let battles: Vec<Value> = (0..16).map(replay).collect();
        let total = |of: &dyn Fn(&Value) -> u64| battles.iter().map(of).sum::<u64>();
        let run = sandbox.json(&["run", "s.toml", "--battles", "16"]);
        for side in 0..2 {
            let survivors = total(&|battle| whole(&battle["survivors"][side]));
            assert_eq!(
                run["sides"][side]["wins"],
                total(&|battle| (battle["winner"] == side).into())
            );
            assert_eq!(
                run["sides"][side]["mean_survivors"],
                survivors as f64 / 16.0
            );
        }
        assert_eq!(
            run["mean_turns"],
            total(&|battle| whole(&battle["turns"])) as f64 / 16.0
        );
    }
}

#[test]
fn mirror_matches_are_even() {
    for (game, force) in GAMES.iter().flat_map(|game| [(game, 0), (game, 1)]) {
        let run = game
            .sandbox([force; 2])
            .json(&["run", "s.toml", "--battles", "24k"]);
        let [first, second] = [0, 1].map(|side| whole(&run["sides"][side]["wins"]) as f64);
        assert!(first + second > 12_000.0, "{}", game.forces[force]);
        assert!(
            (first - second).abs() < 4.5 * (first + second).sqrt(),
            "{}: {first} to {second}",
            game.forces[force]
        );
    }
}

#[test]
fn every_shipped_scenario_finishes_and_both_sides_can_win_it() {
    let listed: Value =
        serde_json::from_str(&Sandbox::new().ok(&["list", "scenarios", "--json"]).stdout).unwrap();
    let mut options = RunOptions::default();
    options.battles = Some(600);
    for file in listed["scenarios"].as_array().unwrap() {
        let name = file["name"].as_str().unwrap();
        let mut scenario = Scenario::open(name).unwrap();
        if file["rules"] != "ludi-gladiatorum" {
            scenario = scenario.with("table.layouts=2").unwrap();
        }
        let odds = scenario.run(&options).unwrap();
        let wins = [Side::First, Side::Second].map(|side| odds.wins(side).value);
        assert!(
            wins[0] > 0.0 && wins[1] > 0.0 && wins[0] + wins[1] > 0.85,
            "{name}: {wins:?}"
        );
    }
}
