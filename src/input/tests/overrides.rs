use super::{
    Draft, EXAMPLE, Override, Request, SIDES, Side, draft, entry, holds, refused, request,
    resolved, setup, skirmish, weapons,
};
use crate::input::Value;
use crate::scenario::Rules;
use crate::skirmish::table::Table;
use crate::skirmish::{Doctrine, Mount};

#[test]
fn a_change_to_a_troop_reaches_those_based_on_it_but_not_its_heavy_version() {
    let sets =
        "side.2.force=marine + marine-heavy; side.2.doctrine=advance; troops.marines.Salvación=+1";
    let changed = setup(EXAMPLE, sets);
    let saves: Vec<i8> = changed
        .entries()
        .map(|(_, entry)| entry.troop.attributes.save)
        .collect();
    assert_eq!(saves, [1, 0, 1, 3]);
}

#[test]
fn a_change_on_one_side_leaves_the_other_alone() {
    let changed = setup(
        EXAMPLE,
        "side.1.force=2 marine; side.marines.marine.shooting=4; side.2.Sergeant.save=0",
    );
    let read = changed
        .entries()
        .map(|(_, entry)| (entry.troop.attributes.shooting, entry.troop.attributes.save));
    assert_eq!(read.collect::<Vec<_>>(), [(1, 3), (4, 0), (4, 3), (0, 1)]);
}

#[test]
fn counts_are_set_in_either_form_of_a_side() {
    let counts = |sets| {
        setup(EXAMPLE, sets)
            .entries()
            .map(|(_, entry)| entry.count)
            .collect::<Vec<_>>()
    };
    assert_eq!(
        counts("side.1.cultist.count=0; side.2.guardsmen.count=9"),
        [3, 0, 1, 4, 9]
    );
    assert_eq!(counts("side.2.marine.count=6"), [3, 10, 1, 6, 5]);
    assert_eq!(counts("side.2.figures.1.count=0"), [3, 10, 0, 4, 5]);
    refused(
        resolved(
            SIDES,
            "side.1.force=marine + marine with pistol; side.1.marine.count=3",
        ),
        &["input-several-entries-help & figures.1 & figures.2"],
    );
}

#[test]
fn later_wins() {
    assert_eq!(
        entry(
            SIDES,
            "side.1.marine.count=9; side.1.force=2 marine",
            Side::First,
            0
        )
        .count,
        2
    );
    assert_eq!(
        entry(
            SIDES,
            "side.1.force=20pts marine; troops.marine.cost=5",
            Side::First,
            0
        )
        .count,
        4
    );
    let flyer = "side.1.force=marine with pistol, jump-pack";
    let rearmed = entry(
        SIDES,
        &format!("{flyer}; side.1.marine.weapons=[gun, melee-weapon]"),
        Side::First,
        0,
    );
    assert_eq!(
        (weapons(&rearmed), rearmed.troop.mount),
        (vec!["gun", "melee-weapon"], Some(Mount::JumpPack))
    );
    let landed = entry(
        SIDES,
        &format!("{flyer}; side.1.marine.mount=none"),
        Side::First,
        0,
    );
    assert_eq!(
        (weapons(&landed), landed.troop.mount),
        (vec!["pistol"], None)
    );
}

#[test]
fn a_map_and_generated_terrain_displace_each_other() {
    let drawn =
        format!("[table]\nmap = '''\nAAAAAAAAAAAAAAAAAAAA\nBBBBBBBBBBBBBBBBBBBB'''\n{SIDES}");
    assert_eq!(
        setup(&drawn, "table.terrain=medium").table,
        setup(SIDES, "").table
    );
    assert!(matches!(
        setup(&drawn, "table.terrain_seed=2").table,
        Table::Drawn { .. }
    ));
    refused(
        resolved(&drawn, "table.width=30"),
        &["input-map-and-key", "width"],
    );
}

#[test]
fn new_troops_and_weapons_can_be_defined_in_any_order() {
    let sets = "side.1.force=orc; troops.orc.weapons=axe; weapons.axe.melee=2; troops.orc.based_on=cultist";
    let orc = entry(SIDES, sets, Side::First, 0).troop;
    assert_eq!((orc.melee_bonus(), orc.weapons[0].fire), (2, None));
    let table = Value::table([
        ("based_on", "marine".into()),
        ("weapons", vec!["pistol"].into()),
    ]);
    let changes = [
        Override::new(["troops", "a.b"], table),
        Override::new(["side", "1", "force"], "a.b"),
    ];
    let typed: Vec<String> = changes.iter().map(Override::to_string).collect();
    assert_eq!(
        weapons(&entry(SIDES, &typed.join("; "), Side::First, 0)),
        ["pistol"]
    );
}

#[test]
fn a_path_that_matches_nothing_is_an_error() {
    for (set, remedy) in [
        ("troops.marin.save=4", "\"marine\""),
        ("troops.marine.sav=4", "\"save\""),
        ("weapons.flamr.blast=1", "\"flamer\""),
        ("troop.marine.save=4", "\"troops\""),
        ("table.terain=open", "\"terrain\""),
        ("table.terrain=dens", "\"dense\""),
        ("house_rules.cover=1", "\"cover_bonus\""),
        ("side.3.force=marine", "1, 2, Chaos, Marines"),
        ("side.Chaoss.force=marine", "\"Chaos\""),
        ("side.1.cultits.count=3", "\"cultist\""),
        (
            "side.1.terminator.count=3",
            "input-side-has & berserker, cultist",
        ),
        ("side.1.cultist.cuont=3", "\"count\""),
        ("side.1.cultist=3", "cultist.count"),
        ("side.1.figures.3.count=3", "from 1 to 2"),
        ("side.1=3", "side.1.force"),
        ("include=x.csv", "--include"),
        ("max_turns", "PATH=VALUE"),
        ("table..terrain=open", "PATH=VALUE"),
        ("troops.marine.weapons=[gun", "input-setting-unpaired"),
    ] {
        refused(resolved(EXAMPLE, set), &[set, remedy]);
    }
}

#[test]
fn changing_a_troop_that_is_not_there_gets_a_note() {
    assert!(holds(
        &resolved(EXAMPLE, "troops.terminator.save=1").unwrap().notes[0],
        "input-idle-change"
    ));
    assert!(
        resolved(EXAMPLE, "side.2.force=cultist; troops.marine.save=1")
            .unwrap()
            .notes
            .is_empty()
    );
}

#[test]
fn the_rules_can_be_changed_beneath_a_scenario() {
    let text = format!("[troops.a]\nmovement = 1\nshooting = 1\nsave = 1\n{SIDES}");
    let western = resolved(&text, "side.1.force=a; side.2.force=good; rules=6 Balazos").unwrap();
    assert_eq!(western.rules, Rules::SixBalazos);
    assert_eq!(
        skirmish(western).sides[Side::First].entries[0]
            .troop
            .weapons[0]
            .fire
            .unwrap()
            .blast,
        0
    );
}

#[test]
fn the_player_flag_moves_the_seat() {
    let moved = Draft::open(&Request {
        player: Some(Side::Second),
        ..request(&["last-stand"])
    })
    .unwrap();
    let scenario = moved.resolve().unwrap();
    assert_eq!(scenario.player_side(), Some(Side::Second));
    assert!(holds(&scenario.notes[0], "input-not-player & doctrine"));
    let former = &skirmish(scenario).sides[Side::First];
    assert_eq!(former.doctrine, Doctrine::Advance);
    assert!(
        former
            .entries
            .iter()
            .all(|entry| !entry.ally && !entry.leader)
    );
}

#[test]
fn a_draft_written_out_takes_overrides_as_the_original_does() {
    let before = "troops.cultist.cost=4; side.1.force=2 berserker + 40pts cultist with pistol; side.1.berserker.hero=yes";
    let original = draft(EXAMPLE, before).unwrap();
    let written = original.to_toml().unwrap();
    for spelt_out in [
        "[troops.dreadnought]",
        "[weapons.gun]",
        "cover_bonus = 2",
        "terrain_seed = 1",
        "battles = 250000",
    ] {
        assert!(written.contains(spelt_out), "{spelt_out}");
    }
    for sets in [
        "",
        "troops.marine.save=0",
        "troops.cultist.cost=8",
        "side.1.cultist.weapons=gun",
        "side.2.player=false",
        "weapons.pistol.blast=0",
    ] {
        let changed = original.with(&Override::parse_list(sets).unwrap()).unwrap();
        assert_eq!(
            setup(&format!("{written}\n[study]\nseed = 1"), sets),
            skirmish(changed.resolve().unwrap()),
            "{sets}"
        );
    }
}
