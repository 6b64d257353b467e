//! `price` and `matrix`, on real battles.

use serde_json::Value;

use crate::support::{Sandbox, assert_says, number};

/// A small open table and small armies, which are quick to fight on.
const QUICK: [&str; 10] = [
    "--set",
    "table.terrain=open",
    "--set",
    "table.width=20",
    "--set",
    "table.depth=24",
    "--points",
    "60",
    "--battles",
    "6144",
];

fn command<'a>(args: &[&'a str]) -> Vec<&'a str> {
    [args, &QUICK].concat()
}

fn troop<'a>(answer: &'a Value, name: &str) -> &'a Value {
    let troops = answer["troops"].as_array().unwrap();
    let found = troops.iter().find(|troop| troop["name"] == name);
    found.unwrap_or_else(|| panic!("no {name} in {answer}"))
}

fn cost(answer: &Value, name: &str) -> f64 {
    number(&troop(answer, name)["cost"])
}

fn with_roster(roster: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("roster.csv", roster);
    sandbox
}

#[test]
fn twins_cost_the_same_and_a_better_troop_no_less() {
    let sandbox = with_roster(
        "name,based_on,movement,shooting,save\n\
         one,guardsman,3,1,1\ntwo,guardsman,3,1,1\nfaster,guardsman,4,1,1\nbetter,guardsman,4,2,2\n",
    );
    let only = "marine,one,two,faster,better";
    let answer = sandbox.json(&command(&["price", "roster.csv", "--only", only]));
    assert_eq!(troop(&answer, "marine")["cost"], 20);
    assert_eq!(cost(&answer, "one"), cost(&answer, "two"));
    assert!(cost(&answer, "faster") >= cost(&answer, "one"));
    assert!(cost(&answer, "better") > 1.2 * cost(&answer, "one"));
}

#[test]
fn another_seed_moves_prices_only_within_their_intervals() {
    let names = ["cultist", "guardsman-heavy", "terminator"];
    let only = format!("marine,{}", names.join(","));
    let price = |seed| Sandbox::new().json(&command(&["price", "--only", &only, "--seed", seed]));
    let (first, second) = (price("1"), price("2"));
    for name in names {
        let [a, b] = [&first, &second].map(|answer| &troop(answer, name)["fitted"]);
        let margin = |cost: &Value| (number(&cost["ci_high"]) - number(&cost["ci_low"])) / 2.0;
        let moved = (number(&a["value"]) - number(&b["value"])).abs();
        assert!(
            0.0 < moved && moved < libm::hypot(margin(a), margin(b)),
            "{name}: {a} and {b}"
        );
        assert!(margin(a) < 0.1 * number(&a["value"]), "{name}: {a}");
    }
}

#[test]
fn the_shipped_costs_hold_for_the_printed_infantry() {
    let args = [
        "price",
        "--keep-costs",
        "--without",
        "dreadnought",
        "--battles",
        "6144",
    ];
    let answer = Sandbox::new().json(&args);
    let distance = |prices: &str| {
        let wanted = |test: &&Value| {
            test["armies"] == "mixed" && test["points"] == 160 && test["prices"] == prices
        };
        number(
            &answer["tests"]
                .as_array()
                .unwrap()
                .iter()
                .find(wanted)
                .unwrap()["distance"]["value"],
        )
    };
    assert!(distance("fitted") < 0.06, "{}", distance("fitted"));
    assert!(distance("naive") > 0.15, "{}", distance("naive"));
}

#[test]
fn kept_costs_stay_and_wrong_ones_are_named() {
    let sandbox =
        with_roster("name,based_on,cost\nbargain,marine,10\nswindle,marine,40\nnew,marine,\n");
    let only = "marine,bargain,swindle,new";
    let answer = sandbox.json(&command(&[
        "price",
        "roster.csv",
        "--keep-costs",
        "--only",
        only,
    ]));
    let expected = [("bargain", 10.0, "too low"), ("swindle", 40.0, "too high")];
    for (name, kept, verdict) in expected {
        assert_eq!(cost(&answer, name), kept);
        assert_eq!(troop(&answer, name)["verdict"], verdict);
    }
    assert_eq!(cost(&answer, "new"), 20.0);
    // A built-in troop is only the standard, so it keeps its cost and is not judged.
    assert_eq!(cost(&answer, "marine"), 20.0);
    assert!(troop(&answer, "marine")["verdict"].is_null());
}

#[test]
fn the_priced_copy_keeps_every_cell_and_can_be_played() {
    let roster =
        "Mi banda\nNombre;Movimiento;Disparo;Salvación;Notas\nMatón;+3;1;1;\"feo; y malo\"\n";
    let sandbox = with_roster(roster);
    let args = [
        "--only",
        "marine,Matón",
        "--anchor",
        "Matón=7,5",
        "--out",
        "out",
    ];
    sandbox.ok(&command(&[&["price", "roster.csv"], &args[..]].concat()));
    assert_eq!(sandbox.read("roster.csv"), roster);
    assert_eq!(
        sandbox.read("out/priced.csv"),
        "Mi banda\nNombre;Movimiento;Disparo;Salvación;Notas;cost\nMatón;+3;1;1;\"feo; y malo\";7,5\n"
    );

    let includes = ["--include", "out/priced.csv", "--include", "out/costs.toml"];
    let run = sandbox.json(
        &[
            &["run", "30pts Matón", "4 Matón", "--battles", "4000"],
            &includes[..],
        ]
        .concat(),
    );
    assert!(
        (number(&run["sides"][0]["win_rate"]) - 0.5).abs() < 0.04,
        "{run}"
    );

    let before = sandbox.read("out/priced.csv");
    sandbox.ok(&command(
        &[&["price", "out/priced.csv"], &args[..]].concat(),
    ));
    assert_eq!(sandbox.read("out/priced.csv"), before);
    sandbox.ok(&["rerun", "out", "--out", "again"]);
    assert_eq!(sandbox.read("again/priced.csv"), before);
}

#[test]
fn a_harmless_troop_is_named_and_not_priced() {
    let sandbox = with_roster("name,movement,shooting,save\nblind,2,-1,4\n");
    let args = [
        "price",
        "roster.csv",
        "--rules",
        "6-balazos",
        "--only",
        "good,mediocre,blind",
    ];
    let answer = sandbox.json(&command(&args));
    assert_eq!(troop(&answer, "blind")["harmless"], true);
    assert!(troop(&answer, "blind")["cost"].is_null());
    assert_says(&answer["notes"].to_string(), "price-harmless", &["blind"]);
    assert!((5.0..20.0).contains(&cost(&answer, "mediocre")));

    let refusal = sandbox.refused(&command(&[&args[..], &["--anchor", "blind=5"]].concat()));
    assert!(refusal.contains("cannot set the scale"), "{refusal}");
}

#[test]
fn a_troop_that_never_gets_its_chance_is_harmless_too() {
    // Its gun could hurt, but it can neither move nor shoot as far as the enemy stands.
    let sandbox = Sandbox::new();
    sandbox.write(
        "stump.toml",
        "[weapons.popgun]\nbased_on = \"machine-gun\"\nmax_range = 1\n\
         [troops.stump]\nbased_on = \"good\"\nweapons = [\"popgun\"]\n",
    );
    let args = [
        "price",
        "stump.toml",
        "--rules",
        "6-balazos",
        "--only",
        "good,superior,stump",
    ];
    assert_eq!(
        troop(&sandbox.json(&command(&args)), "stump")["harmless"],
        true
    );
}

#[test]
fn factions_that_mirror_each_other_cost_alike_and_are_even_whatever_was_guessed() {
    let sandbox = with_roster(
        "name,based_on,faction,special rules,cost\n\
         red,guardsman,Reds,,3\nred boss,marine,Reds,Transport 12,90\n\
         blue,guardsman,Blues,,30\nblue boss,marine,Blues,,90\n",
    );
    let ran = sandbox.ok(&command(&["price", "roster.csv", "--json", "--out", "out"]));
    let answer: Value = serde_json::from_str(&ran.stdout).unwrap();
    assert_eq!(cost(&answer, "red"), cost(&answer, "blue"));
    assert_eq!(cost(&answer, "marine"), 20.0);
    assert_ne!(answer["balanced"], false, "{}", answer["factions"]);
    assert_eq!(answer["factions"].as_array().unwrap().len(), 2);
    assert!(!sandbox.read("out/prices.csv").contains("cultist"));

    assert_eq!(troop(&answer, "blue boss")["verdict"], "too high");
    let boss = troop(&answer, "red boss");
    assert_eq!(boss["priced_without"][0], "Transport 12");
    assert!(boss["verdict"].is_null());
}

#[test]
fn gladiators_are_priced_and_ranked_too() {
    let sandbox = with_roster("name,based_on,endurance\ngiant,murmillo,60\n");
    let troops = [
        "roster.csv",
        "--rules",
        "ludi-gladiatorum",
        "--only",
        "murmillo,thraex,giant",
    ];
    let prices = sandbox.json(
        &[
            &["price", "--points", "50", "--battles", "6144"],
            &troops[..],
        ]
        .concat(),
    );
    assert_eq!(cost(&prices, "murmillo"), 20.0);
    assert!(cost(&prices, "giant") > 22.0, "{prices}");

    let matrix = sandbox.json(&[&["matrix", "--battles", "1000"], &troops[..]].concat());
    assert_eq!(matrix["size"], 1);
    let dominators = troop(&matrix, "murmillo")["dominated_by"].as_array();
    assert!(dominators.unwrap().contains(&"giant".into()), "{matrix}");
}

#[test]
fn prices_do_not_depend_on_the_threads() {
    let args = ["price", "--only", "marine,terminator", "--threads"];
    let price = |threads| Sandbox::new().json(&command(&[&args[..], &[threads]].concat()));
    assert_eq!(price("1"), price("7"));
}

#[test]
fn what_cannot_be_priced_is_refused_with_a_remedy() {
    let cases: [(&[&str], &str); 6] = [
        (&["price", "--anchor", "marin=20"], "marine"),
        (&["price", "--anchor", "marine=0"], "number of points"),
        (&["price", "--only", "cultist,guardsman"], "--anchor"),
        (&["price", "--only", "marine"], "from 2 to"),
        (
            &["price", "--keep-costs", "--anchor", "marine=50"],
            "keeps it at 20",
        ),
        (&["matrix", "--player", "1"], "no player side"),
    ];
    for (args, remedy) in cases {
        let refusal = Sandbox::new().refused(args);
        assert!(refusal.contains(remedy), "{args:?}: {refusal}");
    }
}

#[test]
fn at_equal_numbers_the_western_troops_form_a_ladder() {
    let answer = Sandbox::new().json(&[
        "matrix",
        "--rules",
        "6-balazos",
        "--figures",
        "3",
        "--battles",
        "640",
    ]);
    assert_eq!(answer["equal"], "numbers");
    let ladder = ["dreadful", "mediocre", "good", "superior", "legendary"];
    let ratings = ladder.map(|name| number(&troop(&answer, name)["rating"]));
    assert!(ratings.is_sorted(), "{ratings:?}");
    assert_eq!(troop(&answer, "legendary")["nash_share"], 1.0);
    assert_eq!(
        troop(&answer, "dreadful")["dominated_by"]
            .as_array()
            .unwrap()
            .len(),
        4
    );
    assert_eq!(answer["cycles"], serde_json::json!([]));
}

#[test]
fn the_matrix_is_at_equal_points_only_if_every_troop_has_a_cost() {
    let sandbox = with_roster("name,based_on,cost\nbargain,marine,10\nnew,marine,\n");
    let matrix = |only| ["matrix", "roster.csv", "--battles", "640", "--only", only];
    let priced = sandbox.json(&matrix("marine,bargain"));
    assert_eq!(priced["equal"], "points");
    assert_eq!(priced["pairings"][0]["troop"], "bargain");
    assert_eq!(priced["pairings"][0]["figures"], serde_json::json!([16, 8]));
    assert_eq!(troop(&priced, "marine")["dominated_by"][0], "bargain");

    let unpriced = sandbox.json(&matrix("marine,new"));
    assert_eq!(unpriced["equal"], "numbers");
    assert!((number(&unpriced["pairings"][0]["score"]) - 0.5).abs() < 0.06);
    let refusal = sandbox.refused(&[&matrix("marine,new")[..], &["--points", "100"]].concat());
    assert!(refusal.contains("no cost for new"), "{refusal}");
}
