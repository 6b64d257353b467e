use super::{SIDES, draft, entry, holds, refused, resolved, setup};
use crate::error::Warning;
use crate::input::TRAITS;
use crate::side::Side;
use crate::skirmish::traits::{Effect, Trait, in_words, labels};
use crate::skirmish::{Amount, Troop};

/// A marine with the traits of this list, after these definitions.
fn text(definitions: &str, list: &str) -> String {
    format!("{definitions}\n[troops.marine]\ntraits = [{list}]\n{SIDES}")
}

#[track_caller]
fn marine(definitions: &str, list: &str) -> Troop {
    entry(&text(definitions, list), "", Side::First, 0).troop
}

fn effects(traits: &[Trait]) -> Vec<(Effect, i16)> {
    traits
        .iter()
        .flat_map(|rule| rule.effects.clone())
        .collect()
}

#[test]
fn traits_are_named_as_people_type_them() {
    let catalogue = draft(SIDES, "").unwrap().catalogue().unwrap();
    for (phrases, effect, value) in [
        (
            "AP 2|AP-2|AP -2|AP(2)|FP2|ap: 2|piercing (2) (a remark)",
            Effect::Piercing,
            2,
        ),
        (
            "Esquiva 5+|dodge|ESQUIVA (5+)|5+ invulnerable|invuln 5++",
            Effect::Invulnerable,
            5,
        ),
        (
            "Tough|duro|Monstruo (pierde 1 vida)|Vehículos",
            Effect::Tough,
            1,
        ),
        ("Daño D3|damage(d3)|Daño 1D3|Damage 2", Effect::Damage, 4),
        (
            "Sobrecalienta con 1|overheats|Gets hot!|overheats on 1",
            Effect::OverheatsOn,
            1,
        ),
        ("Reanimación 4+|reanimacion4", Effect::RevivesOn, 4),
        ("-1 to hit|to-hit(-1)", Effect::Shooting, -1),
        ("slow 2|Lento-2", Effect::Movement, -2),
    ] {
        for phrase in phrases.split('|') {
            let traits = catalogue.skirmish_traits(phrase).unwrap();
            assert_eq!(effects(&traits), [(effect, value)], "{phrase}");
            assert_eq!(catalogue.skirmish_traits(&traits[0].label).unwrap(), traits);
        }
    }
    refused(
        catalogue.skirmish_traits("ward (4+ to save)"),
        &["input-needs-number"],
    );
}

#[test]
fn the_library_is_valid_and_has_every_effect() {
    let catalogue = draft(SIDES, "").unwrap().catalogue().unwrap();
    let names = catalogue.section(TRAITS).iter();
    let all = Vec::from_iter(names.flat_map(|item| catalogue.skirmish_traits(&item.name).unwrap()));
    let mut kinds = Vec::from_iter(effects(&all).into_iter().map(|(effect, _)| effect));
    kinds.sort();
    kinds.dedup();
    assert_eq!(kinds.len(), Effect::COUNT);
}

#[test]
fn a_trait_extends_and_lists_others() {
    let definitions = "
        [traits.relic]\nbased_on = 'ward'\nx = 3\nwhen = 'wounded'
        [traits.shrine]\naura = 4\ntraits = ['ward(X)', 'fighter']";
    let troop = marine(definitions, "'relic', 'shrine 6'");
    assert_eq!(labels(&troop.traits), ["relic(3)", "shrine(6)"]);
    assert_eq!(
        effects(&troop.traits),
        [(Effect::Ward, 3), (Effect::Ward, 6), (Effect::Melee, 1)]
    );
    assert_eq!(
        in_words([&troop.traits[0], &troop.traits[2]]),
        "When wounded: cancels each point of damage on a 3+. For other friends within 4\": +1 in melee."
    );
}

#[test]
fn a_definition_owes_nothing_to_a_namesake_in_the_library() {
    let definitions = "[traits.poison]\nshooting = 1\n[traits.Esquiva]\nevasion = 2";
    let troop = marine(definitions, "'Veneno', 'esquiva', 'dodge'");
    let expected = [
        (Effect::Shooting, 1),
        (Effect::Evasion, 2),
        (Effect::Invulnerable, 5),
    ];
    assert_eq!(effects(&troop.traits), expected);
    let written = draft(&text(definitions, "'Veneno', 'esquiva', 'dodge'"), "")
        .unwrap()
        .to_toml()
        .unwrap();
    assert_eq!(entry(&written, "", Side::First, 0).troop, troop);
}

#[test]
fn settings_and_forces_take_traits() {
    let sets = "traits.x.ward=4; troops.marine.traits=[x, AP 2]; traits.esquiva.x=3; weapons.gun.damage=D3+1; \
        weapons.gun.shots=2D6; side.2.force=3 cultist with dodge, pistol + marine with fast(+2), ward 5+ + cultist with ward 6+";
    let setup = setup(SIDES, sets);
    let troops = Vec::from_iter(setup.entries().map(|(_, entry)| &entry.troop));
    assert_eq!(
        Vec::from_iter(troops.iter().map(|troop| labels(&troop.traits).join(" "))),
        [
            "x piercing(2)",
            "dodge(3)",
            "x piercing(2) fast(2) ward(5)",
            "ward(6)"
        ]
    );
    let gun = &troops[0].weapons[0];
    assert_eq!(
        gun.traits[0].damage,
        Amount {
            dice: 1,
            faces: 3,
            plus: 1
        }
    );
    assert_eq!(
        gun.fire.unwrap().shots,
        Amount {
            dice: 2,
            faces: 6,
            plus: 0
        }
    );
    assert_eq!(
        super::setup(&draft(SIDES, sets).unwrap().to_toml().unwrap(), ""),
        setup
    );
}

#[test]
fn a_troop_or_weapon_keeps_a_name_that_a_trait_has() {
    let text = format!(
        "[traits.'a+b']\nsave = 1\n[troops.sniper]\nbased_on = 'marine'\n[weapons.poison]\nmelee = 1\n{SIDES}"
    );
    let setup = setup(&text, "side.1.force=marine with 2 poison + 3 sniper");
    let [marine, snipers] = &setup.sides[Side::First].entries[..] else {
        panic!("two entries")
    };
    assert_eq!(
        (
            marine.troop.weapons.len(),
            marine.troop.traits.len(),
            snipers.count
        ),
        (3, 0, 3)
    );
}

#[test]
fn tags_and_troops_are_matched_in_any_spelling() {
    for (against, owner) in [
        ("Cultistas", ""),
        ("Tanks", "tags = ['TANK']"),
        ("Vehículos", "traits = ['vehicle']"),
    ] {
        let definitions =
            format!("[traits.a]\nsave = 1\nagainst = '{against}'\n[troops.cultist]\n{owner}");
        let setup = setup(&text(&definitions, "'a'"), "");
        let [marine, cultist] = Side::BOTH.map(|side| &setup.sides[side].entries[0].troop);
        let tag = marine.traits[0].condition.against.as_ref().unwrap();
        assert!(cultist.is(tag) && !marine.is(tag), "{against}");
        assert_eq!(setup.warnings(), []);
    }
}

#[test]
fn nonsense_is_an_error_at_its_line() {
    for (keys, line, words) in [
        ("ward = 9", 2, "2 to 6"),
        ("invulnerable = 1", 2, "2 to 6"),
        ("overheats_on = 7", 2, "1 to 6"),
        ("melee = 21", 2, "-20 to 20"),
        ("damage = '4D6'", 2, "1 to 20"),
        ("damage = 'D0'", 2, "1 to 20"),
        ("aura = 3", 1, "input-no-effect"),
        ("when = 'charging'", 1, "input-no-effect"),
        ("critical_on = 5", 2, "input-key-needs & critical ="),
        (
            "friends = 5\nmelee = 1",
            2,
            "input-key-needs & friends_within =",
        ),
        ("only = 'marine'\nmelee = 1", 2, "input-key-needs & aura ="),
        ("within = 6\nbeyond = 6\nsave = 1", 2, "input-empty-range"),
        ("scouts = 6\naura = 3", 2, "input-takes-no-condition"),
        ("x = 3\nsave = 1", 2, "input-unused-default"),
        (
            "traits = ['b']\n[traits.b]\ntraits = ['a']",
            4,
            "input-circular-trait & a -> b -> a",
        ),
        (
            "based_on = 'b'\n[traits.b]\nbased_on = 'a'",
            4,
            "input-circular-base",
        ),
        (
            "when = 'aimed'\ntraits = ['rage']",
            2,
            "input-trait-has-own & when",
        ),
        ("save = 'X'", 4, "input-needs-number"),
        ("reroll_melee = 'failures'", 2, "best"),
    ] {
        let result = resolved(&text(&format!("[traits.a]\n{keys}"), "'a'"), "");
        refused(result, &[&format!("line {line},"), words]);
    }
    for (list, words) in [
        ("'ward(9)'", "2 to 6"),
        ("'tough 3'", "input-takes-no-number"),
        ("'tuogh'", "\"tough\""),
    ] {
        refused(resolved(&text("", list), ""), &["line 3,", words]);
    }
    let many = Vec::from_iter((1..=33).map(|inches| format!("'banner {inches}'")));
    refused(
        resolved(&text("", &many.join(",")), ""),
        &["input-too-many-traits & 32"],
    );
}

#[test]
fn a_trait_that_can_never_apply_is_a_warning() {
    let western = "rules=6-balazos; side.1.force=good; side.2.force=good";
    for (sets, words) in [
        (
            &*format!("{western}; troops.good.traits=[tough]"),
            Some("rules-idle-western"),
        ),
        (&format!("{western}; troops.good.traits=[poison]"), None),
        ("weapons.gun.traits=[dodge]", None),
        (
            "weapons.gun.traits=[fighter]",
            Some("rules-idle-not-for-melee"),
        ),
        (
            "weapons.melee-weapon.ap=2; side.1.force=marine with melee-weapon",
            Some("rules-idle-does-not-shoot"),
        ),
        (
            "weapons.melee-weapon.traits=[poison]; side.1.force=marine with melee-weapon",
            None,
        ),
        ("troops.marine.traits=[brave]", Some("rules-idle-no-morale")),
        ("troops.marine.traits=[brave]; house_rules.morale=4", None),
        (
            "troops.marine.traits=[anti-tank]",
            Some("input-tag-missing"),
        ),
        (
            "troops.marine.traits=[anti-tank]; troops.dreadnought.tags=[vehicle]",
            None,
        ),
    ] {
        let warnings = Warning::for_check(setup(SIDES, sets).warnings()).concat();
        assert!(
            words.map_or(warnings.is_empty(), |words| holds(&warnings, words)),
            "{sets}: {warnings}"
        );
    }
}
