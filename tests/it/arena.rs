//! Ludi Gladiatorum through the command line.

use serde_json::Value;

use crate::support::Sandbox;

const HOUSE: &str = "ours, not the book's";

fn scenario(body: &str) -> String {
    format!(
        "rules = \"ludi-gladiatorum\"\n{body}\n[[side]]\nforce = \"murmillo\"\n[[side]]\nforce = \"thraex\"\n"
    )
}

/// The first fighter's profile, as a replay gives it.
fn profile(sandbox: &Sandbox, args: &[&str]) -> String {
    let replay = sandbox.json(&[&["replay", "--battle", "0"], args].concat());
    replay["figures"][0]["profile"].as_str().unwrap().to_owned()
}

#[test]
fn a_run_reports_wounds_and_endings_and_owns_up_to_the_house_rules() {
    let sandbox = Sandbox::new();
    let ran = sandbox.ok(&[
        "run",
        "murmillo-vs-thraex",
        "--battles",
        "500",
        "--out",
        "out",
    ]);
    let unwrapped = ran.stdout.replace('\n', " ");
    assert!(unwrapped.contains(HOUSE) && unwrapped.contains("struck down"));
    for file in ["out/summary.md", "out/wounds.svg"] {
        assert!(sandbox.read(file).contains("house defaults"), "{file}");
    }
    assert_eq!(sandbox.read("out/wounds.csv").lines().count(), 1 + 2 * 18);
    let again = sandbox.json(&["rerun", "out"]);
    assert_eq!(
        again["sides"],
        sandbox.json(&["run", "murmillo-vs-thraex", "--battles", "500"])["sides"]
    );
}

#[test]
fn every_study_takes_the_arena() {
    let sandbox = Sandbox::new();
    let duel = "murmillo-vs-thraex";
    let studies: [&[&str]; 7] = [
        &["compare", duel, "--variant", "pit: table.pits=[[0, 0]]"],
        &["sweep", duel, "--vary", "troops.murmillo.blade=50,80"],
        &["even", "2 lion", "? retiarius"],
        &[
            "value",
            "retiarius with dagger",
            "secutor",
            "--troop",
            "retiarius",
        ],
        &["tune", duel, "--troop", "murmillo", "--target", "75%"],
        &["matrix", "--rules", "ludi-gladiatorum"],
        &[
            "price",
            "--rules",
            "ludi-gladiatorum",
            "--only",
            "murmillo,retiarius,lion",
            "--points",
            "50",
        ],
    ];
    for study in studies {
        let answer = sandbox.json(&[study, &["--battles", "200"]].concat());
        assert!(
            answer["context"].as_str().unwrap().contains(HOUSE),
            "{study:?}"
        );
    }
}

#[test]
fn a_variant_that_changes_nothing_differs_by_nothing() {
    let args = [
        "compare",
        "rival-schools",
        "--variant",
        "same: troops.thraex.intelligence=80",
        "--battles",
        "300",
    ];
    assert_eq!(Sandbox::new().json(&args)["variants"][0]["difference"], 0.0);
}

#[test]
fn odds_are_exact() {
    let odds = Sandbox::new().json(&["odds", "murmillo", "thraex"]);
    let parried = |row: &&Value| row["attack"] == "plain" && row["defence"] == "parry";
    let row = odds["attacks"]
        .as_array()
        .unwrap()
        .iter()
        .find(parried)
        .unwrap();
    // 65 against 65: a roll of n is stopped by n of the defender's.
    assert!((row["hit"].as_f64().unwrap() - (0.65 - 65.0 * 66.0 / 2e4)).abs() < 1e-6);
    assert!(odds["context"].as_str().unwrap().contains(HOUSE));
}

#[test]
fn gear_after_with_finds_its_place() {
    let sandbox = Sandbox::new();
    let cases = [
        ("retiarius with dagger", "trident, net, spare dagger"),
        ("murmillo with mace", "scutum, mace, gorget-helmet"),
        (
            "murmillo with trident, net",
            "; trident, net, gorget-helmet",
        ),
        (
            "Mirmillón con rodela, casco abierto",
            "gladius, buckler, right-manica",
        ),
        ("murmillo with manica", "left-metal-shin-guard, left-manica"),
    ];
    for (force, kit) in cases {
        let profile = profile(&sandbox, &[force, "thraex"]);
        assert!(profile.contains(kit), "{force}: {profile}");
    }
}

#[test]
fn a_spanish_roster_reads_as_the_book_writes() {
    let sandbox = Sandbox::new();
    let roster = "Nombre;FUE;CON;TAM;AF;DET;Estilo;Armas;Armadura\n\
                  Espartaco;70;65;60;75%;60;agresivo;Sica + Rodela;Casco cerrado + Ocrea de metal izquierda\n";
    sandbox.write("ludus.csv", roster);
    assert_eq!(
        profile(
            &sandbox,
            &[
                "espartaco",
                "thraex",
                "--include",
                "ludus.csv",
                "--rules",
                "ludi-gladiatorum"
            ]
        ),
        "endurance 25, aggressive; brawl 50, blade 75, blunt 50, parry 60, dodge 50; gladius, buckler, closed-helmet, left-metal-shin-guard"
    );
}

#[test]
fn check_adds_up_the_kit() {
    let sandbox = Sandbox::new();
    sandbox.write("bout.toml", scenario(""));
    let checked = sandbox.ok(&["check", "bout.toml"]).stdout;
    // 4 + 7 for sword and scutum, and 4 + 4 + 1 + 2 of armour.
    assert!(
        checked.contains("Kit points") && checked.contains(" 22"),
        "{checked}"
    );
}

#[test]
fn what_cannot_be_played_is_refused_at_its_line() {
    let sandbox = Sandbox::new();
    let cases = [
        (
            "[troops.x]\nweapons = [\"two-handed-sword\", \"scutum\"]",
            "would need 3 hands",
        ),
        (
            "[troops.murmillo]\narmour = [\"open-helmet\", \"closed-helmet\"]",
            "cannot wear",
        ),
        ("[troops.murmillo]\narmour = \"3 manica\"", "cannot wear"),
        (
            "[troops.murmillo]\narmour = [\"left-open-helmet\"]",
            "no left or right",
        ),
        ("[troops.lion]\nweapons = [\"club\"]", "has no hands"),
        (
            "[troops.murmillo]\nweapons = [\"gladuis\"]",
            "did you mean \"gladius\"",
        ),
        ("[weapons.gladius]\ndamage = \"9D6\"", "like D10"),
        ("[table]\npits = [[4, 4]]", "outside an arena of radius 6"),
        ("[actions]\nstep = 0", "from 1 to"),
        ("[locations]\nhead = { roll = [1, 7] }", "two rows for 6"),
        ("[[criticals]]\nroll = [2, 100]", "no row for 1"),
        (
            "[[fumbles]]\neffects = [\"max-damage\"]\nroll = 1",
            "a fumble lands none",
        ),
    ];
    for (body, complaint) in cases {
        sandbox.write("bout.toml", scenario(body));
        let error = sandbox.refused(&["check", "bout.toml"]);
        assert!(
            error.contains(complaint) && error.contains("bout.toml, line 3"),
            "{error}"
        );
    }
    assert!(
        sandbox
            .refused(&["run", "murmillo with two-handed-axe", "thraex"])
            .contains("3 hands")
    );
    assert!(
        sandbox
            .refused(&["run", "58 lion", "thraex"])
            .contains("table.radius")
    );
    assert!(
        sandbox
            .refused(&["run", "lion", "thraex", "--player", "1"])
            .contains("no player side")
    );
}

#[test]
fn pits_that_part_the_sides_are_warned_of() {
    let ditch = "table={ radius = 2, pits = [[-2, 0], [-1, 0], [0, 0], [1, 0], [2, 0]] }";
    let ran = Sandbox::new().ok(&[
        "run",
        "murmillo",
        "thraex",
        "--set",
        ditch,
        "--battles",
        "20",
        "--no-report",
    ]);
    assert!(ran.stderr.contains("cut the sides off"), "{}", ran.stderr);
}

#[test]
fn value_weighs_gear_against_its_printed_points() {
    let value = Sandbox::new().json(&["value", "armoury", "--battles", "300"]);
    let offer = |name: &str| {
        let mut offers = value["bargains"].as_array().unwrap().iter();
        offers.find(|offer| offer["name"] == name).unwrap()
    };
    // The spetum hits as hard as the gladius, from further off, for 2 points against 4.
    assert_eq!(offer("spetum for gladius")["printed_points"], -2.0);
    assert_eq!(offer("spetum for gladius")["deal"], "bargain");
    assert_eq!(offer("spare gladius")["deal"], "overpriced");
}
