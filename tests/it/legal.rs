//! What a legal list is: with nothing written, under each limit, and however the list is typed.

use serde_json::{Value, json};

use crate::input::assert_holds;
use crate::support::{Sandbox, number};

struct Roster {
    sandbox: Sandbox,
    file: &'static str,
}

impl Roster {
    fn new(file: &'static str, text: &str) -> Self {
        let sandbox = Sandbox::new();
        sandbox.write(file, text);
        Self { sandbox, file }
    }

    fn list(&self, force: &str) -> Value {
        self.sandbox.json(&["check", force, "--include", self.file])["sides"][0].clone()
    }

    /// Each force is legal if it has no fault beside it, and otherwise has one that says so.
    #[track_caller]
    fn judges(&self, cases: &[(&str, &str)]) {
        let named = |(at, (force, _)): (usize, &(&str, &str))| format!("list{at} = '{force}'\n");
        let lists = String::from_iter(cases.iter().enumerate().map(named));
        self.sandbox.write(
            "lists.toml",
            format!("include = ['{}']\n[armies]\n{lists}", self.file),
        );
        let check = self.sandbox.json(&["check", "lists.toml"]);
        for (at, (force, fault)) in cases.iter().enumerate() {
            let list = &check["armies"][at];
            assert_eq!(list["legal"], fault.is_empty(), "{force}: {list}");
            assert_holds(&list["faults"].to_string(), fault);
        }
    }

    fn weapons(&self, force: &str) -> String {
        let words = [
            "run",
            force,
            "marine",
            "--include",
            self.file,
            "--battles",
            "2",
            "--out",
            "out",
        ];
        self.sandbox.ok(&words);
        let profiles = self.sandbox.read("out/profiles.csv");
        profiles.lines().nth(1).unwrap().to_owned()
    }
}

const UNLIMITED: &str = r#"
[traits.limp]
movement = -1
[weapons]
cannon.shots = 2
laser = { shots = 2, piercing = 1 }
knife.melee = 1
[troops]
raider = { based_on = "guardsman", cost = 10, options = { limp = -2, hero = 5, cannon = -3, laser = 4, pistol = 1, knife = -1, "ward(5)" = 3, "ward(4)" = 5, gun = -1, bike = 2, horse = 1 } }
scum = { based_on = "cultist", cost = 2, options = { limp = -2 } }
walker = { based_on = "terminator", cost = 60, fires_all = true, weapons = ["cannon", "cannon"], options = { laser = 10, flamer = 5, pistol = 1 } }
"#;

#[test]
fn with_no_limit_written_no_option_can_be_abused() {
    let roster = Roster::new("r.toml", UNLIMITED);
    roster.judges(&[
        ("raider with limp, hero, laser, bike", ""),
        ("raider with 2 pistols", ""),
        ("walker with laser, flamer", ""),
        ("raider with limp, limp", "input-only-once & limp"),
        ("raider with 5 cannon", "input-only-once & cannon"),
        ("raider with 3 pistols", "input-more-than-twice"),
        ("raider with 2 knives", "input-only-once & knife"),
        ("raider with ward 4+, ward 5+", "input-rival-options"),
        ("raider with cannon, laser", "input-too-many-guns"),
        ("walker with laser, 2 pistols", "input-too-many-guns"),
        ("raider with gun", "input-idle-refund"),
        ("raider with bike, horse", "input-two-mounts"),
        ("scum with limp", "input-costs-nothing"),
        ("8 marine with ward 2+", "input-may-not-take & Ward 2+"),
        ("dreadnought with bike", "input-may-not-take & bike"),
    ]);
    for (force, points) in [
        ("10 raider with limp, limp, limp, limp, limp", json!(80.0)),
        ("raider with hero, hero", json!(15.0)),
        ("10 raider with 3 cannon", json!(70.0)),
        ("8 marine with ward 2+", Value::Null),
    ] {
        assert_eq!(
            roster.list(force)["points"].as_f64(),
            points.as_f64(),
            "{force}"
        );
    }
}

#[test]
fn an_entry_cannot_change_its_troop_for_nothing() {
    let sandbox = Sandbox::new();
    let sides = "[[side]]\nfigures = [{ troop = 'marine', save = 6, cost = 1 }]\n\
        [[side]]\nfigures = [{ name = 'x', movement = 1, shooting = 1, save = 1, cost = 1 }]";
    sandbox.write("s.toml", sides);
    let check = sandbox.json(&["check", "s.toml"]);
    let faults = check["sides"][0]["faults"].as_array().unwrap();
    assert_eq!(faults.len(), 1);
    assert_holds(
        &faults[0].to_string(),
        "input-changes-profile & Save and Cost & marine",
    );
    assert_eq!(check["sides"][1]["legal"], false);
}

#[test]
fn one_gun_replaces_one_whatever_the_order() {
    let roster = Roster::new("r.toml", UNLIMITED);
    assert!(
        roster
            .weapons("walker with laser")
            .contains("laser + cannon")
    );
    assert!(
        roster
            .weapons("dreadnought with flamer")
            .contains("flamer + heavy-gun")
    );
    assert_eq!(
        roster.weapons("walker with laser, knife, flamer, limp, tough"),
        roster.weapons("walker with tough, limp, flamer, knife, laser")
    );
}

const LIMITED_TOML: &str = r#"
limits = { hq = 1, heavy = "0-1" }
[troops.boss]
based_on = "marine"
cost = 30
tags = ["hq"]
[troops.boy]
based_on = "cultist"
cost = 5
squad = 5
options.flamer = { cost = 8, max = 2, group = "special" }
options.hero = { cost = 9, group = "special" }
options.grenades = { cost = 2, per = 5, replaces = "none" }
options.tough = { cost = 1, all = true }
[troops.mek]
based_on = "cultist"
cost = 9
max = "1 per 10 Boy"
[troops.tank]
based_on = "terminator"
cost = 50
tags = ["heavy"]
weapons = ["gun", "artillery"]
options.flamer = { cost = 1, replaces = "artillery" }
options.machine-gun = { cost = 1, replaces = "artillery" }
"#;

const LIMITED_ENGLISH: &str = "Name,Base,Tags,Weapons,Squad,Max,Options,Pts
boss,marine,HQ,,,,,30
boy,cultist,,,5,,\"Flamer = 8 (0-2) or Hero = 9, Grenades (2 pts, 1 per 5, replaces none), Tough = 1 (all)\",5
mek,cultist,,,,1 per 10 boys,,9
tank,terminator,heavy,gun + artillery,,,\"Flamer = 1 (replaces artillery), Machine gun = 1 (instead of the artillery)\",50

Tag,Min,Max
HQ,1,1
Heavy,,1
";

const LIMITED_SPANISH: &str = "Nombre;Base;Etiquetas;Armas;Escuadra;Máx.;Opciones;Puntos
boss;marine;hq;;;;;30
boy;cultist;;;5+;;Lanzallamas = 8 (máx. 2) o Héroe = 9, Granadas = 2 (1 de cada 5) (adicional), Tough = 1 (todos);5
mek;cultist;;;;1 por cada 10 boy;;9
tank;terminator;heavy;gun + artillery;;;Lanzallamas = 1 (sustituye a la artillería), Ametralladora = 1 (en lugar de artillería);50

Etiqueta;Mín;Máx
hq;1;1
heavy;0;1
";

const LIMITED_LISTS: [(&str, &str); 12] = [
    ("boss + tank with flamer", ""),
    (
        "boss + mek + 6 boy + 2 boy with flamer, grenades + 2 boy with hero",
        "",
    ),
    ("boss + 5 boy with tough", ""),
    (
        "boss + 2 boy + 3 boy with flamer",
        "input-too-many-take & may have 2",
    ),
    ("boss + 7 boy + 2 boy with grenades", "1 per 5"),
    ("boss + boy + 5 boy with tough", "input-not-all-take"),
    (
        "boss + 4 boy + boy with flamer, hero",
        "input-rival-options",
    ),
    (
        "boss + tank with flamer, machine-gun",
        "input-none-left & artillery",
    ),
    ("boss + mek + 9 boy", "1 per 10 boy"),
    ("boss + 4 boy", "none or at least 5"),
    ("5 boy", "exactly 1"),
    ("boss + 2 tank", "0 to 1"),
];

#[test]
fn every_limit_holds_in_toml_and_in_sheets_of_either_language() {
    for (file, text) in [
        ("r.toml", LIMITED_TOML),
        ("en.csv", LIMITED_ENGLISH),
        ("es.csv", LIMITED_SPANISH),
    ] {
        let roster = Roster::new(file, text);
        assert_eq!(
            roster.sandbox.json(&["check", file])["warnings"],
            json!([]),
            "{file}"
        );
        roster.judges(&LIMITED_LISTS);
        assert!(
            roster.weapons("tank with flamer").contains("gun + flamer"),
            "{file}"
        );
    }
}

#[test]
fn limits_are_printed_and_outlast_a_saved_study_and_a_file_of_costs() {
    let mut roster = Roster::new("en.csv", LIMITED_ENGLISH);
    roster.sandbox.ok(&["print", "en.csv", "--out", "p"]);
    let page = roster.sandbox.read("p/report.html");
    for text in [
        "flamer +8 (max 2) or hero +9",
        "(1 per 5, additional)",
        "(all or none)",
        "(replaces artillery)",
        "1 per 10 boy",
        "none or at least 5",
        "exactly 1",
    ] {
        assert!(page.contains(text), "no {text} in {page}");
    }
    roster.file = "p/study.toml";
    roster.judges(&LIMITED_LISTS);

    roster.sandbox.write(
        "costs.toml",
        "include = ['en.csv']\ntroops.boy.options = { flamer = 20 }",
    );
    roster.file = "costs.toml";
    roster.judges(&LIMITED_LISTS);
    assert_eq!(
        number(&roster.list("boy with flamer, tough")["points"]),
        26.0
    );
}

#[test]
fn a_limit_that_cannot_be_read_is_never_taken_for_none() {
    let sheet = "name,based_on,max,options,cost\na,cultist,,tough (1 per squad),5\nb,cultist,1 per 500 pts,,5\n";
    let roster = Roster::new("r.csv", sheet);
    roster.judges(&[("a with tough", "input-may-not-take & Tough")]);
    let refusal = roster.sandbox.refused(&["army", "r.csv"]);
    assert!(refusal.contains("1 per 500 pts"), "{refusal}");
}

#[test]
fn factions_are_those_that_were_meant() {
    let sheet = "name,faction,based_on,cost\nboss,Orks,marine,30\nmek,Orks/Goblins,cultist,9\n\
        grot,Orks and Goblins,cultist,3\nrider,Nomads.,cultist,5\nscout,nomad,cultist,5\n\
        priest,Salt and Iron,cultist,5\nwarden,Wardens,cultist,5\nguard,Wardns,cultist,5\n";
    let roster = Roster::new("r.csv", sheet);
    roster.judges(&[
        ("boss + mek + grot", ""),
        ("rider + scout", ""),
        ("priest + boss", "input-not-of-faction"),
    ]);
    let warnings = &roster.sandbox.json(&["check", "r.csv"])["warnings"];
    assert_eq!(warnings.as_array().unwrap().len(), 1, "{warnings}");
    assert!(warnings.to_string().contains("Wardns"), "{warnings}");
}

#[test]
fn two_factions_may_each_have_a_troop_of_one_name() {
    let sheet = "faction,name,based_on,cost,max\nHarbour guild,Captain,marine,30,1\n\
        Harbour guild,Deckhand,guardsman,6,\nHill clans,Captain,terminator,40,1\nHill clans,Herder,cultist,5,2 per Captain\n";
    let roster = Roster::new("r.csv", sheet);
    for (force, points) in [
        ("Captain + 2 Deckhand", 42.0),
        ("2 Herder + Captain", 50.0),
        ("Hill clans: Captain", 40.0),
        ("harbour guild captain", 30.0),
        ("Hill clans\n1x Captain (40 pts)\n1x Herder", 45.0),
    ] {
        let list = roster.list(force);
        assert_eq!(
            (number(&list["points"]), &list["legal"]),
            (points, &json!(true)),
            "{force}"
        );
    }
    let refusal = roster
        .sandbox
        .refused(&["check", "1 Captain", "--include", "r.csv"]);
    assert_holds(&refusal, "input-namesakes-help");
}

#[test]
fn a_list_may_be_pasted_from_an_army_builder() {
    let sandbox = Sandbox::new();
    let pasted = "1x Marine heavy (33 pts): Flamer\r\n4x Marine (80 pts)\r\n";
    sandbox.write("list.txt", pasted);
    for (written, force) in [
        (pasted, "marine-heavy with flamer + 4 marine"),
        ("list.txt", "marine-heavy with flamer + 4 marine"),
        (
            "4x Marine [96 pts]: Gun, 1x Pistol",
            "marine with pistol + 3 marine",
        ),
        (
            "++ Troops ++\n2x Marine (52 puntos)\n  • 2x Jump pack\n\nTotal: 52 pts",
            "2 marine with jump-pack",
        ),
    ] {
        assert_eq!(
            sandbox.json(&["check", written])["sides"][0]["force"],
            force
        );
    }
    sandbox.ok(&["run", "list.txt", "marine", "--battles", "2", "--no-report"]);
}
