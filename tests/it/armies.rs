//! What a list costs, whether it is legal, and the printed pages.

use serde_json::{Value, json};

use crate::support::{Sandbox, number};

const ORKS: &str = r#"
[weapons.chain-axe]
melee = 2
cost = 4
[traits.clumsy]
melee = -1
cost = -1.5
[traits.odd]
melee = 1
[options]
Retropropulsor = 3
"ward(4)" = 12
[troops.warboss]
based_on = "marine"
cost = 30
faction = "Orks"
min = 1
max = 1
options = { chain-axe = 6, jump-pack = true, hero = 10 }
[troops.boy]
based_on = "cultist"
cost = 6
faction = "Orks"
options = ["chain-axe", "clumsy", "ward 4+"]
[troops.grot]
based_on = "boy"
cost = 3
[armies]
"Green tide" = "warboss with hero + 20 boy"
Waaagh = "Green tide + 2 grot"
"#;

fn orks() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("orks.toml", ORKS);
    sandbox
}

fn list(sandbox: &Sandbox, file: &str, force: &str) -> Value {
    sandbox.json(&["check", force, "--include", file])["sides"][0].clone()
}

#[test]
fn a_list_costs_its_troops_and_their_options() {
    let sandbox = orks();
    for (force, points) in [
        ("warboss", 30.0),
        (
            "warboss with chain-axe, jump-pack, Héroe",
            30.0 + 6.0 + 3.0 + 10.0,
        ),
        ("3 boy with chain-axe, clumsy", 3.0 * (6.0 + 4.0 - 1.5)),
        ("boy with 2 chain-axes", 14.0),
        ("boy with ward 4+", 18.0),
        ("green TIDE", 160.0),
        ("Waaagh + grot", 169.0),
        ("45pts boy with chain-axe", 40.0),
    ] {
        assert_eq!(
            number(&list(&sandbox, "orks.toml", force)["points"]),
            points,
            "{force}"
        );
    }
}

#[test]
fn a_list_is_legal_only_within_its_faction_its_limits_and_its_options() {
    let sandbox = orks();
    for (force, faults) in [
        ("Waaagh", json!([])),
        ("5 marine with pistol", json!([])),
        ("9 boy", json!(["it has 0 warboss, and needs 1"])),
        (
            "warboss + warboss with hero",
            json!(["it has 2 warboss, and may have 1"]),
        ),
        ("warboss + boy + marine", json!(["Orks cannot take marine"])),
        (
            "warboss + boy with hero + grot with chain-axe",
            json!(["boy may not take hero", "grot may not take chain-axe"]),
        ),
    ] {
        let list = list(&sandbox, "orks.toml", force);
        assert_eq!(
            (&list["faults"], &list["legal"]),
            (&faults, &json!(faults == json!([]))),
            "{force}"
        );
    }
    let named = sandbox.json(&["check", "orks.toml", "--points", "160"]);
    assert_eq!(named["armies"][0]["legal"], true);
    assert_eq!(
        named["armies"][1]["faults"],
        json!(["it is 6 over 160 points"])
    );
}

#[test]
fn points_cannot_buy_an_option_that_has_no_cost() {
    let sandbox = orks();
    let refusal = sandbox.refused(&[
        "check",
        "60pts boy with odd, ward 3+",
        "--include",
        "orks.toml",
    ]);
    assert!(refusal.contains("no cost for odd and ward(3)"), "{refusal}");
    let list = list(&sandbox, "orks.toml", "10 boy with odd");
    assert_eq!(
        (&list["points"], &list["unpriced"]),
        (&Value::Null, &json!(["odd"]))
    );
}

#[test]
fn each_built_in_troop_and_its_options_have_a_cost_and_the_users_cost_counts_for_more() {
    let sandbox = Sandbox::new();
    let all: Value = serde_json::from_str(&sandbox.ok(&["list", "--json"]).stdout).unwrap();
    for game in all["games"].as_array().unwrap() {
        for troop in game["troops"].as_array().unwrap() {
            let options = troop["options"].as_array().into_iter().flatten();
            for item in options.chain([troop]) {
                assert!(item["cost"].is_number(), "{}: {item}", game["rules"]);
            }
        }
    }
    let points = |flags: &[&str]| {
        number(
            &sandbox.json(&[&["check", "marine with pistol"], flags].concat())["sides"][0]["points"],
        )
    };
    assert_eq!(points(&["--set", "weapons.pistol.cost=70"]), 90.0);
    assert_eq!(points(&["--set", "options.pistol=60"]), 80.0);
    assert_eq!(
        points(&[
            "--set",
            "weapons.pistol.cost=70",
            "--set",
            "troops.marine.options.pistol=50"
        ]),
        70.0
    );
}

#[test]
fn a_sheet_gives_options_and_limits_as_people_write_them_and_survives_what_it_cannot_read() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "s.csv",
        "Nombre;Base;Facción;Máx.;Opciones;Puntos\n\
         a;cultist;Orkos;0-3;Pistola 2,5, moto (+4 pts), ward 5+, ward(4) = 9, tough 2, slow = -1, Héroe: 7;5\n\
         b;cultist;orkos, Robots;some;pistol + bike, a transport;5\n",
    );
    let check = sandbox.json(&["check", "s.csv"]);
    let costs = |troop: usize| {
        let options = check["troops"][troop]["options"].as_array().unwrap().iter();
        Vec::from_iter(
            options.map(|each| (each["option"].as_str().unwrap(), each["cost"].as_f64())),
        )
    };
    let mut first = costs(0);
    assert_eq!(first.remove(2), ("ward(5)", None));
    assert_eq!(
        first,
        [
            ("pistol", Some(2.5)),
            ("bike", Some(4.0)),
            ("ward(4)", Some(9.0)),
            ("tough", Some(2.0)),
            ("slow(1)", Some(-1.0)),
            ("hero", Some(7.0))
        ]
    );
    assert_eq!(
        Vec::from_iter(costs(1).iter().map(|(name, _)| *name)),
        ["pistol", "bike"]
    );
    let warnings = check["warnings"].to_string();
    assert!(
        warnings.contains("row 3, column D") && warnings.contains("a transport"),
        "{warnings}"
    );
    assert_eq!(list(&sandbox, "s.csv", "3 a + 9 b")["legal"], true);
    assert_eq!(list(&sandbox, "s.csv", "4 a")["legal"], false);

    let first = sandbox.ok(&[
        "run",
        "30pts a with pistol",
        "b",
        "--include",
        "s.csv",
        "--battles",
        "9",
        "--out",
        "r",
    ]);
    assert!(sandbox.read("r/profiles.csv").contains(",7.5"));
    assert_eq!(
        sandbox.ok(&["rerun", "r", "--no-report"]).stdout,
        first.stdout
    );
}

#[test]
fn a_mistake_in_toml_is_refused_at_its_line() {
    let sandbox = Sandbox::new();
    for (text, problem) in [
        ("[troops.marine]\noptions = ['jump-pak']", "jump-pack"),
        (
            "[troops.marine]\noptions = { bike = 'cheap' }",
            "must be a number",
        ),
        ("[options]\nrocket = 3", "unknown gear"),
        ("[troops.marine]\nmax = 1\nmin = 2", "from 2 to"),
        ("[armies]\nloop = 'marine + loop'", "holds itself"),
        ("[armies]\nmarines = '3 cultist'", "names a troop"),
        ("[armies]\nmine = '3 marin'", "unknown troop"),
    ] {
        sandbox.write("bad.toml", text);
        let refusal = sandbox.refused(&["check", "bad.toml"]);
        assert!(
            refusal.contains(problem) && refusal.contains("line 2"),
            "{refusal}"
        );
    }
}

#[test]
fn the_printed_pages_have_a_chapter_for_each_faction_and_keep_text_as_text() {
    let sandbox = orks();
    sandbox.write("s.csv", "name,based_on,faction,special rules,cost\n<b>tank,marine,Robots,\"Tough, Carries 10\",50\n");
    sandbox.ok(&["print", "s.csv", "--include", "orks.toml", "--out", "p"]);
    let page = sandbox.read("p/report.html");
    let chapters = Vec::from_iter(page.split("<section>").skip(1));
    let wanted: [&[&str]; 2] = [
        &[
            "<h1>Robots",
            "&lt;b&gt;tank",
            "Tough, Carries 10†",
            "lost melee",
            ">50<",
        ],
        &[
            "<h1>Orks",
            "exactly 1",
            "chain-axe +6, jump-pack +3, hero +10",
            "clumsy -1.5",
            "Green tide",
            ">160<",
        ],
    ];
    assert_eq!(chapters.len(), 2);
    for (chapter, texts) in chapters.iter().zip(wanted) {
        texts
            .iter()
            .for_each(|text| assert!(chapter.contains(text), "no {text} in {chapter}"));
    }
    sandbox.ok(&["rerun", "p", "--out", "again"]);
    assert_eq!(sandbox.read("again/report.html"), page);
}
