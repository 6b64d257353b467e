//! Traits and missions in the studies, reports and drawings.

use serde_json::Value;

use crate::support::{Sandbox, number, small_fight};

const MISSIONS: [&str; 4] = [
    "hold-the-line",
    "jailbreak",
    "kill-the-magus",
    "water-rights",
];

/// The first side's odds, with these traits on each.
fn odds([own, theirs]: [&str; 2], traits: [&str; 2], settings: &[&str]) -> Value {
    let traits = [(own, traits[0]), (theirs, traits[1])].map(|(force, traits)| {
        let troop = force.rsplit(' ').next().unwrap();
        format!("troops.{troop}.traits={traits}")
    });
    let mut args = vec!["odds", own, theirs];
    for setting in traits
        .iter()
        .map(String::as_str)
        .chain(settings.iter().copied())
    {
        args.extend(["--set", setting]);
    }
    Sandbox::new().json(&args)["sides"][0].take()
}

#[test]
fn a_shot_with_traits_has_the_odds_worked_out_by_hand() {
    // Aimed and close, a marine hits on 5+. A terminator saves on 3+, and on 2+ in cover.
    for (traits, hit, life, in_cover) in [
        (["none", "none"], "1/3", "1/9", "1/18"),
        // 1/3 + 2/3 x 1/3, and 1/3 + 1/6 x 1/3.
        (["twin-linked", "none"], "5/9", "5/27", "5/54"),
        (["reliable", "none"], "7/18", "7/54", "7/108"),
        (["none", "blessed"], "1/3", "1/27", "1/108"),
        // The 6 always wounds: 1/6 + 1/6 x 1/3.
        (["rending", "none"], "1/3", "2/9", "7/36"),
        // The 6 is two saves: 1/6 x 5/9 + 1/6 x 1/3.
        (["exploding-hits", "none"], "1/3", "4/27", "17/216"),
        (["piercing(4)", "none"], "1/3", "1/3", "2/9"),
        (["piercing(4)", "invulnerable(4)"], "1/3", "1/6", "1/6"),
        (["none", "ward(5)"], "1/3", "2/27", "1/27"),
        // All of 1, 2 or 3 points are warded in (1/2 + 1/4 + 1/8) / 3 = 7/24.
        (["damage(D3)", "ward(4)"], "1/3", "17/216", "17/432"),
        (["marksman", "none"], "1/2", "1/6", "1/12"),
        (["anti-tank", "none"], "1/3", "1/9", "1/18"),
        (["anti-tank", "vehicle"], "1/3", "2/9", "1/9"),
        (["piercing(2)", "camouflage"], "1/3", "2/9", "1/18"),
        (["spotter", "none"], "1/3", "1/9", "1/18"),
    ] {
        let odds = odds(["marine", "terminator"], traits, &[]);
        let found = ["hit_fraction", "life_fraction", "life_in_cover_fraction"]
            .map(|key| &odds["shots"][0][key]);
        assert_eq!(found, [hit, life, in_cover], "{traits:?}");
    }
}

#[test]
fn ranges_overheating_and_a_six_that_always_hits() {
    let settings = ["house_rules.six_always_hits=true"];
    let odds = odds(
        ["marine", "cultist"],
        [
            "[\"point-blank(12)\", \"overheats\", \"twin-linked\"]",
            "none",
        ],
        &settings,
    );
    let aimed = odds["shots"].as_array().unwrap()[..3].iter();
    let found = aimed.map(|row| {
        ["range", "hit_fraction", "overheats_fraction"].map(|key| row[key].as_str().unwrap())
    });
    // A miss is rerolled, and then a 1 stands one time in six.
    let expected = [
        ["under 12\"", "3/4", "1/12"],
        ["12\" to under 25\"", "5/9", "1/9"],
        ["25\" or more", "11/36", "5/36"],
    ];
    assert_eq!(Vec::from_iter(found), expected);
}

#[test]
fn a_charge_with_traits_has_the_odds_worked_out_by_hand() {
    let charge = |traits| {
        odds(
            ["guardsman", "cultist"],
            traits,
            &["troops.cultist.lives=3"],
        )["charge"]
            .take()
    };
    // Level, the charger wins 21 of 36, and one ahead 26.
    assert_eq!(
        charge(["furious-charge", "furious-charge"])["wins_fraction"],
        "13/18"
    );
    // The better of two is d in 2d - 1 of 36, and beats d faces.
    assert_eq!(charge(["duellist", "none"])["wins_fraction"], "161/216");
    assert_eq!(charge(["none", "tough"])["enemy_out_fraction"], "0");
    assert_eq!(
        charge(["damage(D3)", "tough"])["enemy_out_fraction"],
        "7/36"
    );
    assert_eq!(charge(["none", "ward(4)"])["enemy_out_fraction"], "7/24");
}

#[test]
fn a_volley_counts_dice_for_shots_and_spills_no_damage() {
    let none_killed = |traits, settings| {
        let odds = odds(["2 marine", "cultist"], [traits, "none"], settings);
        number(&odds["volleys"][0]["chance"])
    };
    // Each shot fails 2 times in 3, so D3 of them fail in (2/3 + 4/9 + 8/27) / 3.
    let expected = (38.0_f64 / 81.0).powi(2);
    assert!((none_killed("none", &["weapons.gun.shots=D3"]) - expected).abs() < 1e-12);
    // Three lives take both shots, at 2 each.
    assert!((none_killed("damage(2)", &["troops.cultist.lives=3"]) - 8.0 / 9.0).abs() < 1e-12);
}

#[test]
fn a_fraction_too_long_to_read_is_a_decimal_and_what_is_left_out_is_named() {
    let (sandbox, pair) = (
        Sandbox::new(),
        [
            "odds",
            "marine with damage(20), banner",
            "dreadnought with ward(2)",
        ],
    );
    let shot = &sandbox.json(&pair)["sides"][0]["shots"][0];
    let expected = (1.0 - (5.0_f64 / 6.0).powi(20)) / 9.0;
    assert_eq!(shot["life_fraction"], format!("{expected:.6}"));
    let text = sandbox.ok(&pair).stdout;
    let unwrapped = Vec::from_iter(text.split_whitespace()).join(" ");
    assert!(unwrapped.contains("Banner 6\" (an aura for its friends)"));
}

#[test]
fn every_win_of_a_mission_is_accounted_for_and_the_shipped_ones_are_near_even() {
    for name in MISSIONS {
        let run = Sandbox::new().json(&["run", name, "--battles", "1000"]);
        let rows = |table: &Value, side: usize| -> f64 {
            let own = table
                .as_array()
                .unwrap()
                .iter()
                .filter(|row| row["side"] == side);
            own.map(|row| number(&row["count"])).sum()
        };
        let wins = [0, 1].map(|side| number(&run["sides"][side]["wins"]));
        assert_eq!(
            [1, 2].map(|side| rows(&run["mission"]["wins"], side)),
            wins,
            "{name}"
        );
        assert_eq!(
            [2, 1].map(|side| rows(&run["losses"], side)),
            wins,
            "{name}"
        );
        assert!((wins[0] - wins[1]).abs() < 200.0, "{name}: {wins:?}");
    }
}

#[test]
fn a_side_that_plays_the_mission_does_better_than_one_that_only_fights() {
    // Wiping out a side that must survive takes nothing but fighting. The Law gains too little to
    // show in so few battles, so the cultists prevent an escape in its place.
    let roles = MISSIONS.iter().flat_map(|&name| [(name, 1), (name, 2)]);
    let roles = roles.filter(|role| !matches!(role, ("hold-the-line" | "jailbreak", 2)));
    for (name, side) in roles.chain([("benchmark", 2)]) {
        let (battles, more): (_, &[&str]) = match name {
            // Cutting runners off is worth only about two points.
            "benchmark" => (
                "8000",
                &["--set", "mission.kind=escape", "--set", "mission.side=1"],
            ),
            _ => ("2000", &["--set", "table.layouts=4"]),
        };
        let variant = format!("side.{side}.tactics.objective=ignore");
        let found = Sandbox::new().json(
            &[
                &["compare", name, "--variant", &variant, "--battles", battles],
                more,
            ]
            .concat(),
        );
        let change = &found["variants"].as_array().unwrap().last().unwrap();
        let is_worse = match side {
            1 => number(&change["ci_high"]) < 0.0,
            _ => number(&change["ci_low"]) > 0.0,
        };
        assert!(is_worse, "{name}, side {side}: {change}");
    }
}

#[test]
fn missions_are_stated_and_drawn() {
    let sandbox = Sandbox::new();
    let check = sandbox.ok(&["check", "jailbreak"]).stdout;
    assert!(check.contains("EEEEEEEE") && check.contains("Outlaws must get 4 figures to an exit"));
    assert!(
        sandbox
            .ok(&["check", "water-rights"])
            .stdout
            .contains("++M")
    );
    let exit_row = |battle| {
        let replay = sandbox.json(&["replay", "jailbreak", "--battle", battle]);
        let start = &replay["events"][0]["at"][1];
        (number(start) - number(&replay["board"]["objectives"]["exits"][0][1])).abs()
    };
    // From either end, the outlaws start far from their exits.
    assert!(exit_row("0") > 24.0 && exit_row("1") > 24.0);
}

#[test]
fn value_tries_traits_only_in_homebrew_or_when_asked() {
    let sandbox = small_fight();
    let tried = |more: &[&str]| {
        let found = sandbox.json(&[&["value", "s.toml", "--battles", "12"], more].concat());
        let names = found["changes"]
            .as_array()
            .unwrap()
            .iter()
            .map(|change| change["name"].as_str().unwrap().to_owned());
        let mut names =
            Vec::from_iter(names.filter(|name| name.contains("ward") || name.contains("tough")));
        names.sort();
        names
    };
    assert_eq!(tried(&["--traits", "ward(3)"]), ["ward(3)"]);
    // Tough is nothing to a figure with one life.
    assert_eq!(
        tried(&["--set", "troops.marine.traits=ward(5)"]),
        ["ward(4)", "ward(6)", "without ward(5)"]
    );
}

#[test]
fn a_roster_is_not_priced_for_one_sides_mission() {
    let refused = Sandbox::new().refused(&[
        "matrix",
        "--set",
        "mission.kind=survive",
        "--set",
        "mission.side=1",
    ]);
    assert!(refused.contains("this mission is one side's"), "{refused}");
}
