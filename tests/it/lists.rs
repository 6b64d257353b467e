//! `army`, `matrix` by list and by faction, and `price --gear`, on real battles.

use serde_json::{Value, json};

use crate::support::{Sandbox, assert_says, number};

const TABLE: &str = "table = { width = 20, depth = 24, terrain = 'open' }\n";

/// The answer to a command about a sheet, on a small open table.
fn ask(sheet: &str, words: &[&str]) -> (Sandbox, Value) {
    let sandbox = Sandbox::new();
    sandbox.write("t.toml", TABLE);
    sandbox.write("r.csv", sheet);
    let flags = ["r.csv", "--include", "t.toml", "--json", "--out", "out"];
    let answer = serde_json::from_str(&sandbox.ok(&[words, &flags].concat()).stdout).unwrap();
    (sandbox, answer)
}

fn each(array: &Value) -> impl Iterator<Item = &Value> {
    array.as_array().unwrap().iter()
}

#[test]
fn army_finds_the_best_of_all_the_lists_of_a_small_roster() {
    let sheet = "name,based_on,max,options,cost\nrank,cultist,,pistol = 2,7\nelite,marine,2,,19\n";
    let enemy = "3 marine";
    let (sandbox, found) = ask(sheet, &["army", "--against", enemy, "--battles", "2048"]);
    let mut words = Vec::from_iter(
        [
            "compare",
            "rank",
            enemy,
            "--include",
            "r.csv",
            "--include",
            "t.toml",
            "--battles",
            "4000",
        ]
        .map(String::from),
    );
    for (elite, armed) in (0..=2_u32).flat_map(|elite| (0..=6).map(move |armed| (elite, armed))) {
        if let Some(left) = 60_u32.checked_sub(19 * elite + 9 * armed) {
            let force = format!(
                "{} rank + {armed} rank with pistol + {elite} elite",
                left / 7
            );
            words.extend([
                "--variant".to_owned(),
                format!("{elite}-{armed}: side.1.force={force}"),
            ]);
        }
    }
    let all = sandbox.json(&Vec::from_iter(words.iter().map(String::as_str)));
    let best = each(&all["variants"])
        .map(|list| number(&list["win_rate"]))
        .fold(0.0, f64::max);
    let first = &found["lists"][0];
    assert!(
        (number(&first["win_rate"]) - best).abs() < 0.02,
        "{first}, and the best wins {best}"
    );
    assert!(
        each(&found["lists"])
            .map(|list| -number(&list["win_rate"]))
            .is_sorted()
    );
}

const FACTIONS: &str = "name,based_on,faction,min,max,options,cost\n\
    chief,marine,Red,1,1,hero = 5,20\nrank,cultist,Red,,,,5.5\nswindle,cultist,Red,,,,20\ntitan,dreadnought,Red,,,,200\n\
    bargain,marine,Blue,,,bike = 4,12\nfiller,cultist,Blue,,,,9\n";

#[test]
fn every_list_found_is_legal_and_the_same_on_any_threads() {
    let words = [
        "army",
        "--points",
        "60",
        "--faction",
        "red",
        "--battles",
        "256",
        "--threads",
    ];
    let (sandbox, found) = ask(FACTIONS, &[&words[..], &["1"]].concat());
    assert_eq!(found, ask(FACTIONS, &[&words[..], &["5"]].concat()).1);
    assert!(found["warnings"].to_string().contains("has room for titan"));
    assert!(each(&found["lists"]).count() > 1);
    for list in each(&found["lists"]) {
        let check = sandbox.json(&[
            "check",
            list["force"].as_str().unwrap(),
            "--include",
            "r.csv",
            "--points",
            "60",
        ]);
        assert_eq!(
            (
                &check["sides"][0]["legal"],
                &check["sides"][0]["points"],
                &list["faction"]
            ),
            (&json!(true), &list["points"], &json!("Red"))
        );
    }
    for (words, remedy) in [
        (&["army", "r.csv", "--faction", "Rde"][..], "Red"),
        (&["army", "r.csv", "--points", "4"], "more --points"),
        (
            &["army", "r.csv", "--set", "troops.rank.cost=none"],
            "no cost for rank",
        ),
        (&["matrix", "--by", "faction"], "column called faction"),
        (&["matrix", "--by", "army"], "[armies]"),
    ] {
        assert!(sandbox.refused(words).contains(remedy), "{words:?}");
    }
}

#[test]
fn the_order_of_a_file_changes_nothing_that_is_found() {
    let head = "name,based_on,faction,options,cost\n";
    let forwards =
        "a,marine,Red,\"bike = 4, hero = 5\",20\nb,cultist,Red,,6\nc,guardsman,Blue,,7\n";
    let backwards =
        "c,guardsman,Blue,,7\nb,cultist,Red,,6\na,marine,Red,\"hero = 5, bike = 4\",20\n";
    for (words, key) in [
        (&["army", "--points", "50", "--battles", "64"][..], "lists"),
        (
            &[
                "matrix",
                "--no-printed",
                "--points",
                "50",
                "--battles",
                "64",
            ],
            "pairings",
        ),
    ] {
        let [first, second] =
            [forwards, backwards].map(|rows| ask(&format!("{head}{rows}"), words).1);
        assert!(
            first[key].is_array() && first[key] == second[key],
            "{first}\n{second}"
        );
    }
}

#[test]
fn a_horde_fields_its_points_or_is_refused() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "r.csv",
        "name,faction,based_on,cost\ngrunt,Horde,cultist,4\nknight,Elite,marine,20\n",
    );
    let words = [
        "matrix",
        "r.csv",
        "--set",
        "table.terrain=open",
        "--battles",
        "2",
        "--by",
    ];
    let found = sandbox.json(&[&words[..], &["faction", "--points", "440"]].concat());
    assert!(
        each(&found["factions"]).all(|faction| number(&faction["points"]) > 400.0),
        "{found}"
    );
    for by in ["faction", "troop"] {
        let refusal = sandbox.refused(&[&words[..], &[by, "--points", "4000"]].concat());
        assert!(refusal.contains("has room for"), "{refusal}");
    }
}

#[test]
fn factions_are_balanced_only_if_their_best_lists_are() {
    let words = [
        "matrix",
        "--by",
        "faction",
        "--points",
        "60",
        "--battles",
        "600",
    ];
    let (_, found) = ask(FACTIONS, &words);
    assert_eq!(found["balanced"], false);
    assert_eq!(found["factions"][0]["force"], "5 bargain");
    let named = |key| {
        Vec::from_iter(
            each(&found["troops"])
                .filter(|troop| troop[key] == true)
                .map(|troop| troop["troop"].as_str().unwrap()),
        )
    };
    assert!(
        named("in_no_good_list").contains(&"swindle")
            && !named("in_no_good_list").contains(&"rank")
    );
    assert!(named("in_every_good_list").contains(&"bargain"));

    let twins = "name,based_on,faction,cost\na,marine,Red,20\nb,marine,Blue,20\n";
    assert_eq!(ask(twins, &words).1["balanced"], true);
}

#[test]
fn a_faction_fields_what_beats_the_others_and_not_what_beats_itself() {
    // Against Blue, a traitor is just a soldier who shoots a little worse.
    let sheet = "name,based_on,faction,shooting,tags,traits,cost\n\
                 soldier,guardsman,Red,1,red,,10\n\
                 traitor,guardsman,Red,0,red,Treachery,10\n\
                 stranger,guardsman,Blue,1,,,10\n\n\
                 trait,shooting,piercing,evasion,melee,against\n\
                 Treachery,5,5,5,5,red\n";
    let words = [
        "matrix",
        "--by",
        "faction",
        "--points",
        "40",
        "--battles",
        "200",
    ];
    let (_, found) = ask(sheet, &words);
    let mut forces = Vec::from_iter(each(&found["factions"]).map(|it| it["force"].as_str()));
    forces.sort();
    assert_eq!(forces, [Some("4 soldier"), Some("4 stranger")]);
}

#[test]
fn lists_meet_as_they_would_in_a_run() {
    let [first, second] = ["chief with hero, pistol + 6 rank", "3 bargain with bike"];
    let words = [
        "matrix",
        "--army",
        &format!("Reds: {first}"),
        "--army",
        second,
        "--army",
        "Few: 2 rank",
    ];
    let (sandbox, found) = ask(FACTIONS, &words);
    let run = sandbox.json(&[
        "run",
        first,
        second,
        "--include",
        "r.csv",
        "--include",
        "t.toml",
        "--battles",
        "20000",
    ]);
    let pairing = &found["pairings"][0];
    assert_eq!(
        (&pairing["list"], &pairing["enemy"]),
        (&json!("Reds"), &json!(second))
    );
    assert!(
        (number(&pairing["score"]) - number(&run["sides"][0]["win_rate"])).abs() < 0.02,
        "{pairing}"
    );
    let said = |key: &str, text| assert!(found[key].to_string().contains(text), "{}", found[key]);
    assert_says(
        &found["verdict"].to_string(),
        "matrix-best-and-worst",
        &["Reds beats", "Few loses"],
    );
    said("warnings", "chief may not take pistol");
    said("warnings", "not equal in points");
}

#[test]
fn options_are_priced_as_the_troops_that_they_make() {
    let sheet = "name,based_on,traits,options\n\
        plain,guardsman,,\"armoured 2, to-hit -1, jump-pack, brave\"\nmailed,guardsman,armoured 2,\n";
    let words = [
        "price",
        "--gear",
        "--only",
        "marine,plain,mailed",
        // Deep enough for shooting, and so armour, to matter.
        "--set",
        "table.depth=44",
        "--points",
        "60",
        "--battles",
        "20000",
    ];
    let (sandbox, found) = ask(sheet, &words);
    let troop = |name: &str| {
        number(
            &each(&found["troops"])
                .find(|troop| troop["name"] == name)
                .unwrap()["fitted"]["value"],
        )
    };
    let [armour, drawback, pack, idle] =
        [0, 1, 2, 3].map(|at| number(&found["options"][at]["cost"]));
    assert_eq!(each(&found["options"]).count(), 4);
    assert!(
        ((troop("plain") + armour) / troop("mailed") - 1.0).abs() < 0.1,
        "{found}"
    );
    assert!(
        drawback < 0.0 && pack >= 0.0 && (0.0..=0.5).contains(&idle),
        "{}",
        found["options"]
    );

    let force = "plain with armoured 2, jump-pack";
    for file in ["out/priced.csv", "out/costs.toml"] {
        let check = sandbox.json(&["check", force, "--include", "r.csv", "--include", file]);
        let plain = number(&found["troops"][1]["cost"]);
        assert!(
            (number(&check["sides"][0]["points"]) - (plain + armour + pack)).abs() < 1e-6,
            "{file}"
        );
    }
    let strongest = &found["strongest_list"];
    assert!(number(&strongest["points"]) <= 60.0);
    assert!(number(&strongest["score"]["value"]) < 0.62, "{strongest}");
    assert_eq!(found["options"][0]["near_nothing"], false);
}

#[test]
fn a_troop_with_more_gear_costs_no_less_than_one_whose_cost_is_kept() {
    let sheet = "name,based_on,mount,weapons\njumper,cultist,jump-pack,\narmed,cultist,,gun + melee-weapon\n";
    let words = [
        "price",
        "--keep-costs",
        "--only",
        "marine,cultist,jumper,armed",
        "--points",
        "60",
        "--battles",
        "6144",
    ];
    let (_, found) = ask(sheet, &words);
    assert!(
        each(&found["troops"]).all(|troop| number(&troop["cost"]) >= 5.1),
        "{}",
        found["troops"]
    );
}
