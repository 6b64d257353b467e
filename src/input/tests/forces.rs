use super::{
    Draft, Request, SIDES, Side, draft, entry, refused, request, resolved, skirmish, weapons,
};
use crate::scenario::Rules;
use crate::skirmish::{Entry, Mount};

fn first(force: &str) -> Entry {
    entry(
        SIDES,
        &format!("troops.cultist.cost=4.5; side.1.force={force}"),
        Side::First,
        0,
    )
}

#[test]
fn troops_are_known_by_plural_and_in_spanish() {
    for (force, troop, count) in [
        ("marine", "marine", 1),
        ("4 Marines", "marine", 4),
        ("3x guardsmen", "guardsman", 3),
        ("2 x marine heavies", "marine-heavy", 2),
        ("2 marines-heavy", "marine-heavy", 2),
        ("6 guardias imperiales", "guardsman", 6),
        ("2 EXTERMINADORES con arma pesada", "terminator-heavy", 2),
        ("200pts cultist", "cultist", 44),
        ("9 points cultistas", "cultist", 2),
    ] {
        let entry = first(force);
        assert_eq!((&*entry.troop.name, entry.count), (troop, count), "{force}");
    }
}

#[test]
fn a_ranged_weapon_replaces_and_other_gear_is_added() {
    for (force, carried) in [
        ("marine-heavy with flamer", &["flamer"][..]),
        ("marine with melee-weapon", &["gun", "melee-weapon"]),
        (
            "marine with pistol and melee-weapon",
            &["pistol", "melee-weapon"],
        ),
        ("marine-heavy with gun, grenades", &["grenades", "gun"]),
        ("marine-heavy with grenades, gun", &["grenades", "gun"]),
        ("dreadnought with flamer", &["flamer", "heavy-gun"]),
        ("marine with 2 pistols", &["pistol", "pistol"]),
        ("Exterminador con arma pesada con lanzallamas", &["flamer"]),
    ] {
        assert_eq!(weapons(&first(force)), carried, "{force}");
    }
    let flyer = first("marine with retropropulsores");
    assert_eq!(
        (flyer.troop.mount, weapons(&flyer)),
        (Some(Mount::JumpPack), vec!["gun"])
    );
}

#[test]
fn a_name_may_look_like_syntax() {
    for name in [
        "=1+1",
        "101 Airborne",
        "man with no name",
        "<b>x</b>",
        "../x",
    ] {
        let text = format!("[troops.'{name}']\nbased_on = 'marine'\n{SIDES}");
        let setup = super::setup(
            &text,
            &format!("side.1.force=2 {name} with pistol + {name} + cultist"),
        );
        let read: Vec<_> = setup.sides[Side::First]
            .entries
            .iter()
            .map(|entry| (&*entry.troop.name, entry.count))
            .collect();
        assert_eq!(read, [(name, 2), (name, 1), ("cultist", 1)]);
    }
}

#[test]
fn a_bad_force_is_told_its_remedy() {
    for (force, words) in [
        (
            "5 marin",
            &[
                "input-unknown-item & troop \"marin\"",
                "input-did-you-mean & \"marine\"",
            ][..],
        ),
        ("marine with flamr", &["input-did-you-mean & \"flamer\""]),
        (
            "marine with pistol + melee-weapon",
            &["input-gear-as-troop", "input-gear-as-troop-help"],
        ),
        ("marine with", &["input-no-gear"]),
        ("marine with horse, bike", &["input-two-mounts"]),
        ("5 marine +", &["input-no-troop"]),
        ("-1 marine", &["from 0 to 1000"]),
        ("2.5 marine", &["input-wanted-whole"]),
        ("99999999999999999999999 marine", &["from 0 to 1000"]),
        (
            "600 marine + 600 marine",
            &["input-too-many-figures & 1,200", "1,000"],
        ),
        ("0 marine", &["input-no-figures"]),
        ("? marine", &["input-open-count"]),
        ("3 good", &["6 Balazos", "--rules 6-balazos"]),
        ("100pts orc", &["input-unpriced-troop"]),
        ("1pts cultist", &["input-buys-nothing"]),
    ] {
        let sets =
            format!("troops.orc.based_on=marine; troops.cultist.cost=5; side.1.force={force}");
        refused(resolved(SIDES, &sets), words);
    }
}

#[test]
fn an_open_count_can_be_filled_in() {
    let open = draft(SIDES, "side.2.force=2 marine + ? guardsman").unwrap();
    let entries = open.entries().unwrap();
    assert_eq!(entries[Side::Second][1].count, None);
    let filled = open
        .with(&[entries[Side::Second][1].set("count", 7)])
        .unwrap()
        .resolve()
        .unwrap();
    assert_eq!(filled.sides[Side::Second].name, "2 marine + 7 guardsman");
}

#[test]
fn two_forces_choose_their_game_unless_it_is_named() {
    let western = Draft::open(&request(&["3 good", "5 mediocre"])).unwrap();
    assert_eq!(western.rules(), Rules::SixBalazos);
    assert!(western.notes()[0].contains("6 Balazos"));
    let resolve = |request| Draft::open(&request)?.resolve();
    refused(
        resolve(request(&["3 good", "5 mediocer"])),
        &["input-did-you-mean & \"mediocre\""],
    );
    let named = Request {
        rules: Some(Rules::SixtyThousandBalazos),
        ..request(&["good", "good"])
    };
    refused(resolve(named), &["input-unknown-item & troop"]);
    refused(resolve(request(&["5 marine"])), &["input-one-force"]);
    refused(
        resolve(request(&["5", "marine", "20", "cultist"])),
        &["input-too-many-words"],
    );
}

#[test]
fn mirrored_sides_can_be_told_apart() {
    let mirror = Draft::open(&request(&["marine", "marine"]))
        .unwrap()
        .resolve()
        .unwrap();
    let names = skirmish(mirror).sides.0.map(|side| side.name);
    assert_eq!(names, ["marine (side 1)", "marine (side 2)"]);
}
