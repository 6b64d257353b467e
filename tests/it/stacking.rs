//! What several traits come to, against exact odds, and that no order of writing changes it.

use rand::Rng;
use rand_pcg::Pcg64Mcg;
use serde_json::Value;

use crate::support::{Sandbox, number};

const RULES: &str = r#"
[traits]
smoke = { aura = 20, affects = "enemies", traits = ["to-hit(-1)"] }
scope = { traits = ["to-hit(1)"] }
curse = { aura = 20, affects = "enemies", overheats_on = 1 }

[weapons]
old = { based_on = "gun", to_hit = -1 }
fine = { based_on = "gun", to_hit = 1 }
finest = { based_on = "gun", to_hit = 1, traits = ["accurate"] }
marker = { based_on = "gun", damage = 0 }
net = { melee = 1, damage = 0 }
shield = { ranged = false, damage = 0, traits = ["invulnerable(4)"] }
claw = { ranged = false, traits = ["fighter"] }
"#;

fn odds(rules: &str, own: &str, theirs: &str) -> Value {
    let sandbox = Sandbox::new();
    sandbox.write("rules.toml", rules);
    sandbox.json(&["odds", own, theirs, "--include", "rules.toml"])["sides"].take()
}

#[test]
fn modifiers_add_up_but_a_trait_does_not_add_to_itself() {
    // Aimed and close, a marine hits on 5+.
    for (gear, target, hits) in [
        ("to-hit(1), to-hit(-1)", "cultist", "1/3"),
        ("to-hit(-1), to-hit(1)", "cultist", "1/3"),
        ("to-hit(2), to-hit(-1), to-hit(1)", "cultist", "1/2"),
        ("accurate, preciso", "cultist", "1/2"),
        ("accurate, scope", "cultist", "2/3"),
        ("accurate, old", "cultist", "1/3"),
        ("accurate, fine", "cultist", "2/3"),
        ("accurate, finest", "cultist", "5/6"),
        ("fine", "cultist with smoke", "1/3"),
        ("to-hit(3), old", "2 cultist with smoke", "1/2"),
    ] {
        let sides = odds(RULES, &format!("marine with {gear}"), target);
        assert_eq!(sides[0]["shots"][0]["hit_fraction"], hits, "{gear}");
    }
}

#[test]
fn an_enemys_aura_counts_as_far_as_it_reaches() {
    let sides = odds(RULES, "marine", "cultist with smoke");
    let shots = &sides[0]["shots"];
    assert_eq!(shots[0]["range"], "under 20\"");
    assert_eq!(shots[0]["hit_fraction"], "1/6");
    assert_eq!(shots[1]["range"], "20\" to under 25\"");
    assert_eq!(shots[1]["hit_fraction"], "1/3");
    // One behind, the charger wins 15 rolls in 36.
    let sides = odds(RULES, "guardsman", "cultist with terror");
    assert_eq!(sides[0]["charge"]["wins_fraction"], "5/12");
}

#[test]
fn a_second_drawback_never_eases_the_first() {
    let sides = odds(RULES, "marine with overheats(2)", "cultist with curse");
    assert_eq!(sides[0]["shots"][0]["overheats_fraction"], "1/3");
}

#[test]
fn a_damage_of_0_does_no_harm() {
    let sides = odds(RULES, "marine with marker, deadly", "cultist");
    assert_eq!(sides[0]["shots"][0]["hit_fraction"], "1/3");
    assert_eq!(sides[0]["shots"][0]["life_fraction"], "0");
    let charge = |own| odds(RULES, own, "cultist")[0]["charge"].take();
    assert_eq!(charge("guardsman with net")["enemy_out_fraction"], "0");
    assert_eq!(
        charge("guardsman with net, melee-weapon"),
        charge("guardsman with two-handed-weapon")
    );
}

#[test]
fn a_shield_protects_its_bearer_and_a_claw_needs_no_bonus_of_its_own() {
    let sides = odds(RULES, "guardsman with claw", "cultist with shield");
    let plain = odds(
        RULES,
        "guardsman with melee-weapon",
        "cultist with dodge(4)",
    );
    for (side, key) in [(0, "shots"), (0, "charge"), (1, "charge")] {
        assert_eq!(sides[side][key], plain[side][key]);
    }
}

fn shuffled<'a>(items: &[&'a str], rng: &mut Pcg64Mcg) -> Vec<&'a str> {
    let mut items = items.to_vec();
    items.sort_by_cached_key(|_| rng.next_u32());
    items
}

#[test]
fn the_order_of_traits_gear_and_definitions_changes_no_odds() {
    #[rustfmt::skip]
    const TRAITS: [&str; 20] = [
        "to-hit(1)", "to-hit(-1)", "to-hit(2)", "scope", "smoke", "piercing(1)", "piercing(3)", "armoured(1)",
        "armoured(-1)", "damage(2)", "damage(D3)", "ward(4)", "ward(6)", "fighter(1)", "fighter(-1)", "tough",
        "overheats(1)", "overheats(2)", "reliable", "twin-linked",
    ];
    let mut rng = Pcg64Mcg::new(20);
    for _ in 0..8 {
        let [mut own, theirs, on_gun] = [(); 3].map(|()| shuffled(&TRAITS, &mut rng)[..8].to_vec());
        own.extend(["relic", "pistol", "net", "melee-weapon"]);
        let [first, second] = [(); 2].map(|()| {
            let definitions = [
                "traits.smoke = { aura = 9, affects = 'enemies', traits = ['to-hit(-1)'] }",
                "traits.scope = { traits = ['to-hit(1)'] }",
                "weapons.net = { melee = 1, damage = 0 }",
                &format!(
                    "weapons.relic = {{ based_on = 'pistol', traits = {:?} }}",
                    shuffled(&on_gun, &mut rng)
                ),
            ];
            let mut sides = odds(
                &shuffled(&definitions, &mut rng).join("\n"),
                &format!("2 dreadnought with {}", shuffled(&own, &mut rng).join(", ")),
                &format!(
                    "dreadnought with {}",
                    shuffled(&theirs, &mut rng).join(", ")
                ),
            );
            for side in sides.as_array_mut().unwrap() {
                side["name"].take();
            }
            sides
        });
        assert_eq!(first, second, "{own:?} with {on_gun:?} at {theirs:?}");
    }
}

#[test]
fn the_order_of_troops_and_factions_changes_no_score() {
    const ROWS: [&str; 4] = [
        "Orks,Boy,cultist,Furious,10",
        "Orks,Nob,marine,Banner,30",
        "Tau,Warrior,guardsman,Accurate,12",
        "Tau,Suit,marine,Ward 5+,35",
    ];
    let scores = |rows: &[&str]| {
        let sandbox = Sandbox::new();
        let headings = "faction,name,based_on,special rules,cost";
        sandbox.write("r.csv", format!("{headings}\n{}\n", rows.join("\n")));
        let mut args = vec!["matrix", "r.csv", "--points", "70", "--battles", "400"];
        args.extend(["--set", "table.terrain=open"]);
        let mut troops = sandbox.json(&args)["troops"].as_array().unwrap().clone();
        troops.sort_by_key(|troop| troop["name"].to_string());
        troops
    };
    let mut reversed = ROWS;
    reversed.reverse();
    for (one, other) in scores(&ROWS).iter().zip(&scores(&reversed)) {
        assert_eq!(one["name"], other["name"]);
        let width = number(&one["ci_high"]) - number(&one["ci_low"]);
        let gap = number(&one["rating"]) - number(&other["rating"]);
        assert!(gap.abs() <= 1.5 * width, "{one} and {other}");
    }
}
