//! `odds` for the skirmish games, against fractions worked out by hand.

use serde_json::Value;

use crate::support::{Sandbox, number};

/// Some text fields of each row, in a line.
fn lines(rows: &Value, keys: &[&str]) -> Vec<String> {
    let line = |row: &Value| {
        keys.iter()
            .map(|&key| row[key].as_str().unwrap())
            .collect::<Vec<_>>()
            .join(", ")
    };
    rows.as_array().unwrap().iter().map(line).collect()
}

const SHOT: [&str; 4] = [
    "range",
    "hit_fraction",
    "life_fraction",
    "life_in_cover_fraction",
];

#[test]
fn a_shot_a_charge_and_a_power() {
    let odds = Sandbox::new().json(&[
        "odds",
        "marine with pistol",
        "cultist",
        "--set",
        "troops.cultist.psyker=true",
    ]);
    let [marine, cultist] = [&odds["sides"][0], &odds["sides"][1]];
    // Aimed on 5+ and then 6, unaimed on 6. Only in cover can a cultist save, on 5+.
    assert_eq!(
        lines(&marine["shots"], &SHOT),
        [
            "under 15\", 1/3, 1/3, 2/9",
            "15\" to under 30\", 1/6, 1/6, 1/9",
            "under 15\", 1/6, 1/6, 1/9"
        ]
    );
    assert_eq!(
        lines(&cultist["shots"], &SHOT),
        ["under 25\", 1/6, 1/12, 1/36"]
    );
    // Four ahead, the marine loses only 1 against 6; the cultist needs 5-1, 6-1 or 6-2.
    assert_eq!(marine["charge"]["wins_fraction"], "35/36");
    assert_eq!(cultist["charge"]["wins_fraction"], "1/12");
    assert_eq!(
        lines(&cultist["power"], &["range", "life_fraction"]),
        ["under 10\", 1/3", "10\" to under 25\", 1/6"]
    );
}

#[test]
fn luck_and_house_rules_count_and_six_balazos_has_no_charge() {
    let odds = Sandbox::new().json(&[
        "odds",
        "dreadful",
        "good",
        "--player",
        "2",
        "--set",
        "house_rules.cover_bonus=1",
    ]);
    // A 6 hits, 4 faces fail to save (3 in cover), and 2 faces of luck put it out.
    assert_eq!(
        lines(&odds["sides"][0]["shots"], &SHOT),
        ["under 25\", 1/6, 1/27, 1/36"]
    );
    assert_eq!(odds["sides"][0]["charge"], Value::Null);
}

#[test]
fn a_volley_gives_the_chance_of_each_number_of_kills() {
    let assert_chances = |args: &[&str], expected: &[f64]| {
        let odds = Sandbox::new().json(&[&["odds"], args].concat());
        let rows = odds["sides"][0]["volleys"].as_array().unwrap();
        let best = rows.chunk_by(|_, next| next["kills"] != 0).next().unwrap();
        assert_eq!(best.len(), expected.len());
        for (row, chance) in best.iter().zip(expected) {
            assert!((number(&row["chance"]) - chance).abs() < 1e-12, "{row}");
        }
    };
    // Each pistol takes a life one time in three, so three take 0 to 3 in 8, 12, 6 and 1 of 27.
    let three = "3 marine with pistol";
    assert_chances(
        &[three, "cultist"],
        &[8., 12., 6., 1.].map(|ways| ways / 27.),
    );
    assert_chances(&[three, "2 cultist"], &[8., 12., 7.].map(|ways| ways / 27.));
    assert_chances(
        &[three, "cultist", "--set", "troops.cultist.lives=2"],
        &[20. / 27., 7. / 27.],
    );
}

#[test]
fn a_lone_burst_and_a_figure_that_fires_all_have_a_volley() {
    let none_killed = |force: &str| {
        let odds = Sandbox::new().json(&["odds", force, "6 cultist"]);
        let shot = number(&odds["sides"][0]["shots"][0]["life"]);
        (
            1.0 - shot,
            number(&odds["sides"][0]["volleys"][0]["chance"]),
        )
    };
    for (force, shots) in [("marine-heavy with machine-gun", 3), ("2 dreadnought", 4)] {
        let (one, all) = none_killed(force);
        assert!((one.powi(shots) - all).abs() < 1e-12, "{force}");
    }
}

#[test]
fn each_troop_of_a_mixed_force_has_the_volley_that_it_has_alone() {
    let chances = |force: &str, is_its: &dyn Fn(&Value) -> bool| {
        let odds = Sandbox::new().json(&["odds", force, "6 cultist"]);
        let rows = odds["sides"][0]["volleys"].as_array().unwrap().iter();
        Vec::from_iter(
            rows.filter(|row| is_its(row))
                .map(|row| number(&row["chance"])),
        )
    };
    for (alone, troop) in [("3 marine", "marine"), ("dreadnought", "dreadnought")] {
        let mixed = chances("2 marine + dreadnought + marine", &|row| {
            row["troop"] == troop
        });
        assert!(!mixed.is_empty());
        assert_eq!(mixed, chances(alone, &|_| true));
    }
}
