//! Sheets as designers type them.

use super::refused;
use super::rosters::{open, troops};
use crate::input::Draft;
use crate::skirmish::Weapon;
use crate::skirmish::traits::Effect;

fn weapon(draft: &Draft, name: &str) -> Weapon {
    draft.catalogue().unwrap().skirmish_weapon(name).unwrap()
}

/// The draft, and what a study saves of it.
fn with_saved(roster: &str) -> [Draft; 2] {
    let draft = open(roster).unwrap();
    let saved = Draft::from_text("study.toml", &draft.to_toml().unwrap()).unwrap();
    [draft, saved]
}

#[test]
fn swords_and_shields_do_not_shoot() {
    for roster in [
        "weapon;type;range\nCutlass;Melee;\nShield;Armour;\nSling;Ranged;18",
        "weapon;type;range\nCutlass;Melee (two-handed);2\nShield;Shield;-\nSling;Pistol/Melee;18",
        "weapon,range\nCutlass,Melee\nShield,0\nSling,18",
        "Arma;Tipo;Alcance\nCutlass;;C/C\nShield;Escudo;\nSling;A distancia;18",
        "Melee weapons,AP,Damage\nCutlass,1,1\nShield,0,1\nRanged weapons,Range\nSling,18",
    ] {
        for draft in with_saved(roster) {
            let range = |name| weapon(&draft, name).fire.map(|fire| fire.max_range);
            let ranges = ["Cutlass", "Shield", "Sling"].map(range);
            assert_eq!(ranges, [None, None, Some(Some(18))], "{roster}");
        }
    }
    refused(
        troops("weapon,range,blast,ap\nCutlass,,0,1\nSling,18\nKnife,-,,0"),
        &[
            "input-may-shoot & \"Cutlass\"",
            "\"Knife\"",
            "input-may-shoot-help",
        ],
    );
}

#[test]
fn an_ap_column_with_both_signs_keeps_them_apart() {
    let piercing = |draft: &Draft, name| weapon(draft, name).traits[0].effects.clone();
    for draft in with_saved("weapon,range,ap\nLas,24,-2\nBlasta,12,+1") {
        assert_eq!(piercing(&draft, "Las"), [(Effect::Piercing, 2)]);
        assert_eq!(piercing(&draft, "Blasta"), [(Effect::Piercing, -1)]);
    }
    let positive = open("weapon,range,ap\nLas,24,2\nBlasta,12,1").unwrap();
    assert_eq!(piercing(&positive, "Blasta"), [(Effect::Piercing, 1)]);
}

#[test]
fn short_headings_and_several_columns_of_weapons_are_read() {
    let clean = "name,movement,shooting,save,lives,weapons\nOgre,2,1,3,2,pistol + melee-weapon";
    for headings in [
        "Unit,M,Sh,Sv,W,Weapon 1,Weapon 2",
        "Model,Move,Shoot,Saves,Wounds,Ranged weapon,Melee weapon",
        "Miniatura,Mov.,Disp.,Salv.,Heridas,Arma principal,Arma secundaria",
    ] {
        let roster = format!("{headings}\nOgre,2,1,3,2,pistol,melee-weapon");
        assert_eq!(
            troops(roster).unwrap(),
            troops(clean).unwrap(),
            "{headings}"
        );
    }
    // Beside Lives, W is something else.
    let weighed = clean.replace("name", "W,name").replace("Ogre", "90,Ogre");
    assert_eq!(troops(weighed).unwrap(), troops(clean).unwrap());
}

#[test]
fn a_troop_with_no_gun_needs_no_shooting() {
    let headings = "Unit,M,Sh,Sv,Weapons\n";
    for row in ["Hound,4,,-,melee-weapon", "Hound,4,-,0,none", "Hound,4,,0,"] {
        for draft in with_saved(&format!("{headings}{row}")) {
            let hound = draft.catalogue().unwrap().skirmish_troop("Hound").unwrap();
            assert!(
                hound.weapons.iter().all(|weapon| weapon.fire.is_none()),
                "{row}"
            );
            assert_eq!(hound.attributes.save, 0);
        }
    }
    refused(
        troops(format!("{headings}Gunner,2,,1,pistol")),
        &["row 2, column C", "input-gun-without-shooting", "pistol"],
    );
}

#[test]
fn a_misspelt_heading_is_refused_and_a_foreign_one_is_not() {
    refused(
        troops("name,based_on,Shoting\nOrc,marine,0"),
        &["column C", "input-did-you-mean & \"shooting\""],
    );
    assert!(troops("name,based_on,Count,Base size,Action\nOrc,marine,5,32,run").is_ok());
}
