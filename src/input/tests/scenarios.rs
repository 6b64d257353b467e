use std::fs;

use super::{
    Draft, EXAMPLE, Request, SIDES, Side, draft, entry, holds, refused, request, resolved, setup,
    skirmish,
};
use crate::input::{File, Kind, Shelf};
use crate::scenario::Rules;
use crate::skirmish::table::Pos;
use crate::skirmish::{Arrival, BlastRoll, Deployment, Doctrine, HouseRules, keys};

#[test]
fn every_built_in_loads_without_a_remark() {
    for file in [Shelf::Scenarios, Shelf::Rosters, Shelf::Templates]
        .into_iter()
        .flat_map(Shelf::files)
    {
        let remarks = match file.kind().unwrap() {
            Kind::Scenario => {
                let scenario = Draft::from_file(&file, &Request::default())
                    .unwrap()
                    .resolve()
                    .unwrap();
                [scenario.warnings(), scenario.notes].concat()
            }
            _ => {
                let draft = Draft::including(&file).unwrap();
                draft.catalogue().unwrap();
                draft
                    .notes()
                    .iter()
                    .filter(|note| {
                        holds(note, "input-row-skipped") || holds(note, "warning-skipped-rows")
                    })
                    .cloned()
                    .collect()
            }
        };
        assert_eq!(remarks, [""; 0], "{file:?}");
    }
    for file in Shelf::LISTED.into_iter().flat_map(Shelf::files) {
        assert_ne!(file.blurb().unwrap().1, "", "{file:?} needs a description");
    }
}

#[test]
fn the_printed_troops_are_the_books() {
    let catalogue = draft("", "").unwrap().catalogue().unwrap();
    for (name, numbers) in [
        ("Cultista", [4, 0, 0, 0]),
        ("Cultista con arma pesada", [2, 2, 0, 0]),
        ("Guardia Imperial", [3, 0, 1, 0]),
        ("Guardia Imperial con arma pesada", [1, 2, 1, 0]),
        ("Marine espacial", [2, 1, 3, 3]),
        ("Marine espacial con arma pesada", [0, 3, 3, 3]),
        ("Exterminador", [2, 2, 4, 4]),
        ("Exterminador con arma pesada", [0, 4, 4, 4]),
        ("Dreadnought", [0, 4, 4, 7]),
    ] {
        let troop = catalogue.skirmish_troop(name).unwrap();
        let read = troop.attributes;
        assert_eq!(
            [read.movement, read.shooting, read.save, troop.melee],
            numbers,
            "{name}"
        );
    }
}

#[test]
fn only_the_sides_are_required() {
    let scenario = resolved(SIDES, "").unwrap();
    assert_eq!(
        (scenario.rules, scenario.battles),
        (Rules::SixtyThousandBalazos, 250_000)
    );
    let plain = skirmish(scenario);
    assert_eq!(
        (plain.deployment, plain.house_rules, plain.max_turns),
        (
            Deployment {
                zone_depth: 6,
                gap: None,
                swap_zones: true
            },
            HouseRules {
                initiative: None,
                blast_roll: BlastRoll::Shared,
                leader_ends_battle: true,
                cover_bonus: 2,
                aim_bonus: 1,
                hit_target: 7,
                save_target: 7,
                six_always_hits: false,
                morale: None,
            },
            500
        )
    );
    assert_eq!(
        plain.table.to_string(),
        "48x36 table, medium terrain, 32 layouts"
    );
}

#[test]
fn the_long_form_is_read_whole() {
    let setup = setup(EXAMPLE, "");
    let band = &setup.sides[Side::Second];
    assert_eq!(
        (band.player, band.doctrine, band.entries[0].leader),
        (true, Doctrine::Hold, true)
    );
    assert_eq!(
        (band.entries[2].ally, band.entries[2].arrives),
        (true, Some(Arrival { turn: 4, on: 5 }))
    );
    assert!((0..32).all(|layout| setup.table.map(layout).passable(Pos::new(24, 33))));
}

#[test]
fn a_base_is_inherited_but_for_its_cost() {
    let catalogue = draft(EXAMPLE, "troops.marine.cost=20")
        .unwrap()
        .catalogue()
        .unwrap();
    let berserker = catalogue.troop("berserkers").unwrap();
    assert_eq!(
        (berserker.cost, berserker.printed, berserker.file.as_deref()),
        (None, false, Some("test.toml"))
    );
    let melta = catalogue.skirmish_weapon("melta").unwrap().fire.unwrap();
    assert_eq!(
        (melta.max_range, melta.blast, melta.ignores_cover),
        (Some(12), 2, true)
    );
    let rebased = entry(
        &format!("troops.marine.based_on = 'cultist'\n{SIDES}"),
        "",
        Side::First,
        0,
    );
    assert_eq!(rebased.troop.attributes.movement, 4);
}

#[test]
fn a_mistake_is_shown_with_its_line() {
    for (right, wrong, words) in [
        ("max_turns", "max_turn", &["line 4", "\"max_turns\""][..]),
        ("terrain =", "battles =", &["line 7", "input-key-of-top"]),
        (
            "movement",
            "movment",
            &["line 15", "movment = 3", "\"movement\""],
        ),
        ("\"pistol\"", "\"pistl\"", &["line 16", "\"pistol\""]),
        ("10 cultist", "10 cultsit", &["line 20", "\"cultist\""]),
        (
            "\"guardsman\"",
            "\"gaurdsman\"",
            &["line 29", "\"guardsman\""],
        ),
        ("turn = 4", "trun = 4", &["line 29", "\"turn\""]),
        ("\"medium\"", "medium", &["line 7", "input-toml-unquoted"]),
        (
            "\"medium\"",
            "“medium”",
            &["line 7", "input-toml-curly-quotes"],
        ),
        (
            "movement = 3",
            "movement = 99999999999999999999",
            &["line 15", "input-number-too-large"],
        ),
        (
            "movement = 3",
            "movement = 2.5",
            &["line 15", "input-wanted-whole"],
        ),
        (
            "format = 1",
            "format = 2\nnovelty = 1",
            &["line 2", "input-newer-format"],
        ),
        (
            "based_on = \"marine\"",
            "based_on = \"berserker\"",
            &["line 14", "input-circular-base"],
        ),
        (
            "based_on = \"marine\"",
            "",
            &["line 13", "input-new-item-lacks & shooting or save"],
        ),
        (
            "[weapons.melta]",
            "[troops.BERSERKER]\n[weapons.melta]",
            &["input-two-items & troops"],
        ),
    ] {
        refused(
            resolved(&EXAMPLE.replace(right, wrong), ""),
            &[&["test.toml"], words].concat(),
        );
    }
}

#[test]
fn what_the_engine_cannot_play_is_refused() {
    for (sets, words) in [
        ("side.1.player=true", "input-two-players"),
        ("side.1.doctrine=hold", "input-player-only"),
        ("side.1.cultist.ally=true", "input-player-only"),
        ("side.2.figures.2.leader=true", "input-two-leaders"),
        ("side.2.Sergeant.ally=true", "input-ally-leads"),
        ("side.2.marine.ally=true", "input-only-allies"),
        (
            "side.2.Sergeant.at=[[48, 0]]",
            "input-cell-off-table & 48x36",
        ),
        ("side.2.Sergeant.at=[24, 33]", "[[24, 33]]"),
        ("side.2.Sergeant.count=2", "input-at-count & has 1 & for 2"),
        ("side.2.guardsman.arrives.on=7", "from 1 to 6"),
        (
            "side.1.figures=[{troop=marine, at=[[24,33]]}]",
            "input-cell-twice",
        ),
        (
            "side.1.figures=[{movement=1}]",
            "input-entry-lacks & shooting or save",
        ),
        ("side.1.cultist.count=280", "input-zone-full"),
        (
            "side.2.Sergeant.at=[]; table.depth=11",
            "input-zones-overlap",
        ),
        ("deployment.gap=25", "input-zones-overlap"),
        ("table.width=241", "from 1 to 240"),
        ("table.width=200; table.depth=200", "input-table-too-large"),
        ("table.layouts=0", "from 1 to"),
        ("troops.marine.lives=0", "from 1 to"),
        (
            "troops.marine.weapons=9 guns",
            "input-too-many-weapons & 9 & 8",
        ),
        ("troops.marine.weapons=horse", "input-not-weapon"),
        ("house_rules.hit_target=21", "from -20 to 20"),
        ("weapons.gun.range_step=0", "from 1 to"),
        ("battles=0", "from 1 to"),
        ("max_turns=0", "from 1 to"),
    ] {
        refused(resolved(EXAMPLE, sets), &[words]);
    }
}

#[test]
fn a_zone_can_be_filled_to_its_last_cell() {
    let sets = "table.terrain=open; table.width=10; deployment.zone_depth=2";
    assert_eq!(setup(SIDES, sets).sides[Side::Second].figures(), 20);
    refused(
        resolved(SIDES, &format!("{sets}; side.2.cultist.count=21")),
        &["input-zone-full & 20", "21"],
    );
}

#[test]
fn six_balazos_has_nothing_from_the_far_future() {
    let western = "rules = '6-balazos'\nside = [{ force = 'good', player = true }, { force = 'good with horse' }]";
    for set in [
        "good.hero=true",
        "good.psyker=true",
        "good.mount=bike",
        "doctrine=assault",
    ] {
        refused(
            resolved(western, &format!("side.1.{set}")),
            &["input-not-western"],
        );
    }
    refused(
        resolved(western, "side.1.good.with=flamer"),
        &["input-other-game & --rules 60000-balazos"],
    );
}

#[test]
fn a_heavy_weapon_on_a_light_troop_gets_a_note() {
    assert!(
        resolved(SIDES, "side.1.force=marine with flamer")
            .unwrap()
            .notes[0]
            .contains("marine-heavy")
    );
    assert!(
        resolved(SIDES, "side.1.force=marine-heavy with flamer + dreadnought")
            .unwrap()
            .notes
            .is_empty()
    );
}

fn with_map(map: &str) -> String {
    format!(
        "name = 'Peñón'\nside = [{{ force = '2 marine' }}, {{ force = 'cultist' }}]\n[table]\nmap = '''\n{map}\n'''\n"
    )
}

#[test]
fn a_bad_map_is_shown_with_its_row() {
    refused(
        resolved(&with_map("AA.\n...\n..\nBB."), ""),
        &["line 7", "row 3", "input-map-row-length & has 2"],
    );
    refused(
        resolved(&with_map("AA.\n.x.\nBB."), ""),
        &["line 6", "\"x\""],
    );
    refused(
        resolved(&with_map("AA.\n.#.\nB.."), ""),
        &["input-zone-full & B zone & for 1"],
    );
    refused(
        resolved(&with_map("AA.\n.#.\nBB."), "side.2.cultist.at=[[1,1]]"),
        &["input-cell-solid"],
    );
    refused(resolved(&with_map(""), ""), &["input-map-empty"]);
    assert!(resolved(&with_map("AA.\n.#.\nB.."), "deployment.swap_zones=false").is_ok());
}

#[test]
fn notepad_may_save_a_scenario_in_any_way() {
    let clean = with_map("AA.~\n.#o.\n..BB");
    let windows = with_map("  AA.~ \n\t.#o.\n  ..BB\n").replace('\n', "\r\n");
    let utf16 = |bytes: fn(u16) -> [u8; 2]| {
        format!("\u{feff}{windows}")
            .encode_utf16()
            .flat_map(bytes)
            .collect::<Vec<u8>>()
    };
    for bytes in [
        format!("\u{feff}{windows}").into_bytes(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
        encoding_rs::WINDOWS_1252.encode(&windows).0.into_owned(),
        clean
            .replace('\n', "\r")
            .replace('ñ', "n\u{303}")
            .replace(" = ", "\u{a0}= ")
            .into_bytes(),
    ] {
        let file = File::from_bytes("battle.toml.txt", bytes);
        let scenario = Draft::from_file(&file, &Request::default())
            .unwrap()
            .resolve()
            .unwrap();
        assert_eq!(scenario.name, "Peñón");
        assert_eq!(skirmish(scenario), setup(&clean, ""));
    }
}

#[test]
fn includes_are_relative_layered_and_never_circular() {
    let folder = tempfile::tempdir().unwrap();
    let write = |name: &str, text: &str| {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, text).unwrap();
        path
    };
    write(
        "lib/troops.csv",
        "name,movement,shooting,save,melee\nmarine,1,1,1,1",
    );
    write(
        "lib/house.toml",
        "include = 'troops.csv'\ntroops.marine = { shooting = 2, save = 2, melee = 2 }",
    );
    let flag = write("flag.toml", "troops.marine = { save = 3, melee = 3 }");
    let main = write(
        "main.toml",
        &format!("include = ['lib\\house.toml']\ntroops.marine.melee = 4\n{SIDES}"),
    );
    let request = Request {
        includes: vec![flag],
        ..request(&[main.to_str().unwrap()])
    };
    let draft = Draft::open(&request).unwrap();
    let marine = draft.catalogue().unwrap().skirmish_troop("marine").unwrap();
    let read = marine.attributes;
    assert_eq!(
        [read.movement, read.shooting, read.save, marine.melee],
        [1, 2, 3, 4]
    );
    assert!(!draft.to_toml().unwrap().contains("house.toml"));

    write("lib/house.toml", "include = ['../main.toml']");
    refused(
        Draft::open(&request),
        &[
            "input-circular-include",
            "house.toml -> main.toml -> house.toml",
        ],
    );
    write("lib/house.toml", "include = ['trops.csv']");
    refused(
        Draft::open(&request),
        &["house.toml, line 1", "input-did-you-mean & \"troops.csv\""],
    );
    for link in 0..20 {
        write(
            &format!("lib/{link}.toml"),
            &format!("include = ['{}.toml']", link + 1),
        );
    }
    write("lib/house.toml", "include = ['0.toml']");
    refused(Draft::open(&request), &["input-too-many-includes & 16"]);
    write("lib/house.toml", &"#".repeat(9 << 20));
    refused(Draft::open(&request), &["input-file-too-large & 8 MB"]);
}

#[test]
fn each_name_of_a_troop_key_sets_that_key_alone() {
    let levels = |sets: &str| {
        let catalogue = draft(SIDES, sets).unwrap().catalogue().unwrap();
        let troop = catalogue.skirmish_troop("marine").unwrap();
        Vec::from_iter(keys::TROOP.iter().map(|key| key.level(&troop)))
    };
    let printed = levels("");
    for (place, key) in keys::TROOP.iter().enumerate() {
        let mut expected = printed.clone();
        let Some(level) = &mut expected[place] else {
            continue;
        };
        *level += 1;
        let level = *level;
        for name in [&[key.name], key.aliases].concat() {
            assert_eq!(
                levels(&format!("troops.marine.{name}={level}")),
                expected,
                "{name}"
            );
        }
    }
}
