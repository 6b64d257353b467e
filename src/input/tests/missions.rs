//! Missions and tactics.

use super::{EXAMPLE, SIDES, draft, holds, refused, resolved, setup};
use crate::input::campaign::Campaign;
use crate::input::{File, Request};
use crate::side::Side;
use crate::skirmish::Mission;
use crate::skirmish::table::{Pos, Table};
use crate::skirmish::tactics::{Charge, Deploy, Move};

#[test]
fn a_mission_sets_the_turns_and_keeps_its_cells_clear() {
    let sets = "mission.kind=hold; mission.at=[[10, 4]]; max_turns=40";
    let setup = setup(SIDES, sets);
    let markers = vec![Pos::new(10, 4)];
    assert_eq!(
        (&setup.mission, setup.max_turns),
        (&Mission::Hold { markers, radius: 3 }, 12)
    );
    assert!(
        matches!(&setup.table, Table::Generated { clear, .. } if *clear == [Pos::new(10, 4), Pos::new(10, 31)])
    );
    assert!(setup.swaps_zones());
    assert!(holds(
        &resolved(SIDES, sets).unwrap().notes[0],
        "input-mission-turns"
    ));
    assert_eq!(
        super::setup(&draft(SIDES, sets).unwrap().to_toml().unwrap(), ""),
        setup
    );

    let changed = super::setup(
        SIDES,
        &format!("{sets}; mission.turns=8; mission.kind=survive"),
    );
    assert_eq!(
        (changed.mission, changed.max_turns),
        (Mission::Survive { side: Side::First }, 8)
    );
}

#[test]
fn the_target_is_counted_among_the_enemy() {
    for (side, word, target) in [
        ("Chaos", "sergeant", 0),
        ("1", "Guardsmen", 5),
        ("1", "3", 2),
        ("2", "cultists", 3),
    ] {
        let sets = format!("mission.kind=assassinate; mission.side={side}; mission.target={word}");
        let side = if side == "2" {
            Side::Second
        } else {
            Side::First
        };
        assert_eq!(
            setup(EXAMPLE, &sets).mission,
            Mission::Assassinate { side, target }
        );
    }
}

#[test]
fn a_mission_that_makes_no_sense_is_refused() {
    for (keys, words) in [
        ("kind = 'hold'\nside = 1", "input-mission-key & hold & side"),
        ("turns = 5\nfigures = 2", "input-mission-key-help & escape"),
        ("kind = 'escape'\nfigures = 6", "1 to 5"),
        (
            "kind = 'escape'\nat = [[48, 0]]",
            "input-cell-off-table & 48x36",
        ),
        ("kind = 'hold'\nat = [[1, 1], [1, 1]]", "input-cell-twice"),
        (
            "kind = 'assassinate'\ntarget = 'marine'",
            "input-no-target & \"marine\"",
        ),
        ("kind = 'assassinate'\ntarget = 21", "1 to 20"),
        (
            "kind = 'survive'\nside = 3",
            "input-unknown-value & side \"3\"",
        ),
        ("kind = 'survive'\nturns = 0", "input-expected & turns"),
    ] {
        refused(
            resolved(&format!("[mission]\n{keys}\n{SIDES}"), ""),
            &["line 3,", words],
        );
    }
}

#[test]
fn the_narrowest_tactics_win_key_by_key() {
    let sets = "side.1.force=marine + cultist; side.1.tactics.charge=never; side.1.tactics.move=kite; \
        troops.marine.tactics.move=hold; troops.marine.tactics.deploy=front; side.1.marine.tactics.deploy=behind";
    let setup = setup(SIDES, sets);
    let tactics = setup.entries().map(|(_, entry)| entry.tactics);
    assert_eq!(
        Vec::from_iter(tactics.map(|tactics| (tactics.charge, tactics.movement, tactics.deploy))),
        [
            (Charge::Never, Move::Hold, Deploy::Behind),
            (Charge::Never, Move::Kite, Deploy::Random),
            Default::default()
        ]
    );
    assert_eq!(
        super::setup(&draft(SIDES, sets).unwrap().to_toml().unwrap(), ""),
        setup
    );
    refused(
        resolved(SIDES, "side.1.tactics.charge=nevr"),
        &["input-did-you-mean & \"never\""],
    );
}

#[test]
fn the_arena_has_no_traits_or_missions() {
    let arena =
        "rules = 'ludi-gladiatorum'\n[[side]]\nforce = 'murmillo'\n[[side]]\nforce = 'thraex'";
    for sets in [
        "mission.kind=hold",
        "traits.a.ward=5",
        "troops.thraex.traits=[tough]",
    ] {
        refused(resolved(arena, sets), &["input-key-of-skirmish"]);
    }
    refused(
        resolved(arena, "side.1.tactics.charge=never"),
        &["input-unknown-key"],
    );
}

#[test]
fn a_campaign_has_traits_and_a_mission_for_each_scenario() {
    let text = "band = '2 marine with grit'\n[traits.grit]\nward = 6
        [[scenario]]\nenemy = '3 cultist'\nmission = { kind = 'survive', side = 'enemy', turns = 7 }
        [[scenario]]\nenemy = '4 cultist'";
    let setups = |text: &str| {
        let campaign = Campaign::from_file(
            &File::from_bytes("c.toml", text.into()),
            &Request::default(),
        )
        .unwrap();
        (
            Vec::from_iter(campaign.battles.iter().map(|stage| stage.setup.clone())),
            campaign.to_toml().unwrap(),
        )
    };
    let (battles, written) = setups(text);
    assert_eq!(battles[0].mission, Mission::Survive { side: Side::Second });
    assert!(battles[1].mission == Mission::Annihilate && battles[1].has_traits());
    assert_eq!(setups(&written).0, battles);
}
