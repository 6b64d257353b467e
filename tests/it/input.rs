//! `list`, `check` and `new`, and files as the commands meet them.

use rust_xlsxwriter::Workbook;
use serde_json::{Value, json};

use crate::support::{Sandbox, assert_says, repository_file, says};

/// Fails unless `text` has each of the `parts`, which are ids of messages about the input, or data,
/// with ` & ` between.
#[track_caller]
pub fn assert_holds(text: &str, parts: &str) {
    let (ids, data): (Vec<&str>, Vec<&str>) = parts
        .split(" & ")
        .partition(|part| part.starts_with("input-"));
    for id in ids {
        assert_says(text, id, &[]);
    }
    for datum in data {
        assert!(text.contains(datum), "{datum} is not in:\n{text}");
    }
}

const GAMES: [&str; 3] = ["60000-balazos", "6-balazos", "ludi-gladiatorum"];

#[test]
fn what_new_writes_passes_check() {
    let sandbox = Sandbox::new();
    for (rules, kind) in GAMES
        .iter()
        .flat_map(|rules| [(rules, "toml"), (rules, "csv"), (rules, "xlsx")])
    {
        let file = format!("{rules}.{kind}");
        sandbox.ok(&["new", &file, "--rules", rules]);
        let checked = sandbox.ok(&["check", &file, "--json"]);
        let checked: Value = serde_json::from_str(&checked.stdout).unwrap();
        assert_eq!(checked["rules"], *rules, "{file}");
        assert_eq!(checked["warnings"], Value::Array(Vec::new()), "{file}");
    }
    assert_eq!(
        sandbox.ok(&["new"]).stdout,
        sandbox.read("60000-balazos.toml")
    );
}

#[test]
fn new_never_overwrites() {
    let sandbox = Sandbox::new();
    sandbox.write("mine.toml", "precious");
    assert!(sandbox.refused(&["new", "mine"]).contains("already exists"));
    assert_eq!(sandbox.read("mine.toml"), "precious");
    assert!(
        sandbox
            .refused(&["new", "x", "--from", "last-stnad"])
            .contains("last-stand")
    );
    assert!(sandbox.refused(&["new", "x.ods"]).contains(".csv"));
    assert_eq!(sandbox.files(".").len(), 1);
}

#[test]
fn everything_listed_can_be_named_and_copied() {
    let sandbox = Sandbox::new();
    let text = sandbox.ok(&["list"]).stdout;
    let listed: Value = serde_json::from_str(&sandbox.ok(&["list", "--json"]).stdout).unwrap();
    assert_eq!(listed["games"][0]["troops"][0]["name"], "cultist");
    for shelf in ["scenarios", "campaigns", "rosters"] {
        for file in listed[shelf].as_array().unwrap() {
            let name = file["name"].as_str().unwrap();
            assert!(text.contains(name), "{name}");
            sandbox.ok(&["new", name, "--from", name]);
        }
    }
    let copies = sandbox.files(".");
    assert!(copies.contains_key("marines-vs-cultists.toml"));
    let names: Vec<&str> = copies.keys().map(String::as_str).collect();
    let checked = sandbox.ok(&[&["check"], &names[..]].concat());
    assert_eq!(checked.stdout.matches("\nOK: ").count(), copies.len());
}

#[test]
fn list_shows_included_troops_and_where_they_are_from() {
    let roster = repository_file("tests/data/roster.ods");
    let text = Sandbox::new()
        .ok(&["list", "troops", "--include", &roster])
        .stdout;
    let captain = text.lines().find(|line| line.contains("Capitán")).unwrap();
    assert!(
        captain.contains("42.5") && captain.ends_with("roster.ods"),
        "{captain}"
    );
}

#[test]
fn check_warns_of_what_would_waste_a_run() {
    let sandbox = Sandbox::new();
    sandbox.write("roster.csv", "name,movement,shooting,save\nBlind,1,-3,1\n");
    sandbox.write(
        "walled.toml",
        "table.map = 'A#B'\nside = [{ force = 'marine' }, { force = 'marine' }]",
    );
    for (args, warning) in [
        (
            &["check", "roster.csv", "--rules", "6-balazos"][..],
            "Blind",
        ),
        (&["check", "walled.toml"], "cannot reach each other"),
    ] {
        let ran = sandbox.ok(args);
        assert!(ran.stderr.contains(warning), "{}", ran.stderr);
        assert!(ran.stdout.contains("OK, with"), "{}", ran.stdout);
    }
}

#[test]
fn a_file_in_the_wrong_place_is_told_where_it_goes() {
    let sandbox = Sandbox::new();
    sandbox.write("troops.csv", "name,based_on\norc,cultist\n");
    sandbox.write("battle.toml.txt", "");
    assert!(
        sandbox
            .refused(&["run", "troops.csv"])
            .contains("--include")
    );
    assert!(
        sandbox
            .refused(&["run", "troops.csv", "5 marine"])
            .contains("--include")
    );
    assert!(
        sandbox
            .refused(&["run", "battle.toml"])
            .contains("battle.toml.txt")
    );
    assert!(
        sandbox
            .refused(&["run", "marines-vs-cultist"])
            .contains("marines-vs-cultists")
    );
    assert_says(
        &sandbox.refused(&["check", "."]),
        "input-file-is-folder",
        &[],
    );
}

#[test]
fn control_characters_in_names_do_not_reach_the_terminal() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "good.csv",
        "name,based_on,\u{1b}[2J\n\u{1b}[31morc,cultist,1\n",
    );
    sandbox.write("bad.csv", "name,based_on\norc,\u{1b}[31m\n");
    let ran = sandbox.ok(&["check", "good.csv"]);
    let all = ran.stdout + &ran.stderr + &sandbox.refused(&["check", "bad.csv"]);
    assert!(all.contains("[31morc") && !all.contains('\u{1b}'), "{all}");
}

#[test]
fn check_counts_the_gear_of_a_sheet_without_troops() {
    let sandbox = Sandbox::new();
    sandbox.write("arms.csv", "weapon,melee\naxe,2\nmaul,1\n");
    let checked = sandbox.ok(&["check", "arms.csv"]).stdout;
    assert!(checked.contains("OK: 2 pieces of gear for"), "{checked}");
}

#[test]
fn a_new_workbook_holds_what_the_same_csv_does() {
    let sandbox = Sandbox::new();
    let [workbook, csv] = ["a.xlsx", "a.csv"].map(|file| {
        sandbox.ok(&["new", file, "--from", "ash-nomads"]);
        sandbox.json(&["check", file])["troops"].clone()
    });
    assert_eq!(workbook.as_array().unwrap().len(), 6);
    assert_eq!(workbook, csv);
}

#[test]
fn check_gives_typed_values_as_json() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "roster.csv",
        "Nombre;Base;Salvación;Héroe;Armas;Montura\nJefe;Cultista;2,0;sí;2 Pistolas;Moto\n\
         Arma;Alcance;Cuerpo a cuerpo\nLanza;12\";3",
    );
    let checked = sandbox.json(&["check", "roster.csv"]);
    let values =
        ["based_on", "save", "hero", "weapons", "mount"].map(|key| &checked["troops"][0][key]);
    assert_eq!(
        json!(values),
        json!(["cultist", 2, true, ["pistol", "pistol"], "bike"])
    );
    assert_eq!(checked["weapons"][0]["max_range"], 12);
    let note = checked["notes"][0].as_str().unwrap();
    assert_says(note, "input-melee-capped", &["+3 of Lanza", "+2"]);
}

#[test]
fn target_numbers_typed_as_bonuses_get_a_warning_and_a_fast_troop_only_from_check() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "roster.csv",
        "name,move,shooting,save\nKnight,4,4,4\nPeasant,2,5,6\n",
    );
    let matrix = [
        "matrix",
        "roster.csv",
        "--no-printed",
        "--battles",
        "64",
        "--no-report",
    ];
    for args in [&["check", "roster.csv"][..], &matrix] {
        let said = sandbox.ok(args).stderr;
        assert_says(&said, "rules-beyond-the-book", &["Peasant"]);
        assert!(!said.contains("Knight"), "{said}");
    }
    sandbox.write(
        "roster.csv",
        "name,move,shooting,save\nKnight,4,4,4\nRunner,6,1,1\n",
    );
    assert_says(
        &sandbox.ok(&["check", "roster.csv"]).stderr,
        "rules-beyond-the-book",
        &["Runner"],
    );
    assert!(!says(&sandbox.ok(&matrix).stderr, "rules-beyond-the-book"));
}

#[test]
fn check_draws_the_zones_and_warns_of_a_figure_in_the_enemys() {
    let sandbox = Sandbox::new();
    let check = |settings: &str, troop: &str, at: &str| {
        let sides = format!(
            "[{{ figures = [{{ troop = '{troop}', at = [{at}] }}] }}, {{ force = '{troop}' }}]"
        );
        sandbox.write("fight.toml", format!("{settings}\nside = {sides}"));
        sandbox.ok(&["check", "fight.toml"])
    };
    let table = "table.map = \"...\\n.#.\\n..o\"\ndeployment.zone_depth = 1";
    let wrong = check(table, "marine", "[1, 2]");
    assert!(
        wrong.stdout.contains("0 AAA\n    1 .#.\n    2 B1o\n"),
        "{}",
        wrong.stdout
    );
    assert!(
        wrong.stderr.contains("[1, 2], inside the zone"),
        "{}",
        wrong.stderr
    );
    assert_eq!(check(table, "marine", "[1, 0]").stderr, "");

    let arena = "rules = 'ludi-gladiatorum'\ntable.radius = 2\ndeployment.zone_depth = 1";
    let wrong = check(arena, "thraex", "[0, 2]");
    assert!(
        wrong.stdout.contains("-2   A A A\n") && wrong.stdout.contains("2   B B 1\n"),
        "{}",
        wrong.stdout
    );
    assert!(wrong.stderr.contains("inside the zone"), "{}", wrong.stderr);
    assert_eq!(check(arena, "thraex", "[0, -2]").stderr, "");
}

#[test]
fn a_windows_path_gets_the_hint_about_backslashes() {
    let sandbox = Sandbox::new();
    for name in [
        r"rosters\troops.csv",
        r"rosters\new.csv",
        r"rosters\mine.csv",
    ] {
        sandbox.write("fight.toml", format!("include = [\"{name}\"]"));
        let said = sandbox.refused(&["check", "fight.toml"]);
        assert_says(&said, "input-backslash-help", &[]);
    }
}

#[test]
fn a_setting_is_called_idle_only_if_no_troop_of_the_matrix_feels_it() {
    let warns = |only| {
        let args = [
            "matrix",
            "--only",
            only,
            "--set",
            "troops.marine.save=0",
            "--battles",
            "64",
            "--no-report",
        ];
        says(&Sandbox::new().ok(&args).stderr, "input-idle-change")
    };
    assert!(!warns("marine,cultist"));
    assert!(warns("guardsman,cultist"));
}

#[test]
fn a_priced_workbook_keeps_its_secrets_and_reads_back() {
    let mut workbook = Workbook::new();
    for (name, rows) in [
        (
            "Army",
            "name,based_on,weapons,SECRET\nBerserker,marine,pistol + axe,SECRET\nSECRET\nGrunt,cultist",
        ),
        (
            "Weapons",
            "Our armoury\nname,based_on,melee\naxe,melee-weapon,2",
        ),
        ("SECRET", "name,based_on\nSECRET,marine"),
    ] {
        let sheet = workbook.add_worksheet().set_name(name).unwrap();
        for (row, line) in (0..).zip(rows.lines()) {
            sheet.write_row(row, 0, line.split(',')).unwrap();
        }
        sheet
            .set_hidden(name == "SECRET")
            .set_column_hidden(3)
            .unwrap();
        if name == "Army" {
            sheet.set_row_hidden(2).unwrap();
        }
    }
    let sandbox = Sandbox::new();
    sandbox.write("army.xlsx", workbook.save_to_buffer().unwrap());
    sandbox.ok(&[
        "price",
        "army.xlsx",
        "--no-printed",
        "--anchor",
        "Berserker=20",
        "--points",
        "40",
        "--set",
        "table.layouts=1",
        "--battles",
        "64",
        "--out",
        "out",
    ]);
    for (name, contents) in sandbox.files("out") {
        assert!(
            !String::from_utf8_lossy(&contents).contains("SECRET"),
            "{name}"
        );
    }
    let [original, copy] =
        ["army.xlsx", "out/priced.xlsx"].map(|file| sandbox.json(&["check", file]));
    assert_eq!(copy["weapons"], original["weapons"]);
    assert_eq!(copy["troops"][0]["weapons"], json!(["pistol", "axe"]));
    assert_eq!(copy["troops"][0]["cost"], 20.0);
    assert_eq!(copy["troops"].as_array().unwrap().len(), 2);
}
