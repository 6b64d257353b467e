use super::rosters::{open, troops};
use super::{Draft, Override, holds, refused};
use crate::error::Warning;
use crate::input::{Request, Store};
use crate::skirmish::Troop;
use crate::skirmish::tactics::{Charge, Deploy, Move};
use crate::skirmish::traits::{Effect, labels};

const SUPPLEMENT: &str = include_str!("../../../tests/data/supplement.csv");
const OWN_TRAITS: &str = include_str!("../../../tests/data/supplement-traits.toml");
const OWN_BLOCK: &str = "
Regla;Cuerpo a cuerpo;Amigos;Amigos a;Aura;Reanimación;Repite impactar
Valor de peña;+1;5;6\";;;
Médico;;;;3\";5+;
Aura +1 melee 6\";1;;;6;;
Repite 1s a 6\";;;;6;;unos
";

fn own_troops(draft: &Draft) -> Vec<Troop> {
    let catalogue = draft.catalogue().unwrap();
    let own = catalogue.troops().iter().filter(|troop| !troop.printed);
    own.map(|troop| catalogue.skirmish_troop(&troop.name).unwrap())
        .collect()
}

fn unplayed(troops: &[Troop]) -> Vec<String> {
    let each = troops.iter().flat_map(|troop| troop.unplayed.clone());
    each.flat_map(|warning| Warning::for_check([warning]))
        .collect()
}

#[test]
fn the_supplement_is_read_as_it_stands() {
    let draft = open(SUPPLEMENT).unwrap();
    let mut troops = own_troops(&draft);
    let played = |troop: &Troop| labels(troop.all_traits()).join(" ");
    assert_eq!(
        Vec::from_iter(troops.iter().map(played)),
        [
            "",
            "piercing(2)",
            "",
            "vehicle piercing(2) damage(2) to-hit(-1)",
            "revives(5) piercing(1)",
            "revives(5) piercing(3) overheats(1)",
            "revives(4) piercing(2)",
            "poison(6)",
            "poison(6)",
            "monster piercing(2)",
            "dodge(5)",
            "infiltrate(12) dodge(5) piercing(1) to-hit(1) sniper",
            "",
        ]
    );
    assert!(troops[1].hero && troops[3].fires_all && troops[3].is("vehicle") && troops[12].psyker);
    let left_out = [
        "Valor de peña",
        "Valor de peña",
        "Médico",
        "Transporte 10",
        "Aura +1",
        "Repite 1s",
    ];
    assert_eq!(unplayed(&troops).len(), left_out.len());
    for (warning, name) in unplayed(&troops).into_iter().zip(left_out) {
        assert!(
            warning.contains(name)
                && warning.contains("column I")
                && [
                    "input-rule-unknown",
                    "input-rule-misspelt",
                    "input-rule-unplayable"
                ]
                .iter()
                .any(|id| holds(&warning, id))
        );
    }
    troops.iter_mut().for_each(|troop| troop.unplayed.clear());
    assert_eq!(
        own_troops(&Draft::from_text("study.toml", &draft.to_toml().unwrap()).unwrap()),
        troops
    );
}

#[test]
fn with_its_own_traits_only_the_transport_is_left_out() {
    let in_sheet = own_troops(&open(format!("{SUPPLEMENT}{OWN_BLOCK}")).unwrap());
    let [transport] = &unplayed(&in_sheet)[..] else {
        panic!("{:?}", unplayed(&in_sheet))
    };
    assert!(transport.contains("Transporte 10"));
    for includes in [["roster.csv", "own.toml"], ["own.toml", "roster.csv"]] {
        let files = [("roster.csv", SUPPLEMENT), ("own.toml", OWN_TRAITS)];
        let request = Request {
            includes: includes.map(Into::into).into(),
            store: Store::in_memory(files.map(|(name, text)| (name.into(), text.into()))),
            ..Request::default()
        };
        assert_eq!(
            own_troops(&Draft::without_sides(&request).unwrap()),
            in_sheet
        );
    }
}

#[test]
fn another_games_columns_do_not_stop_a_sheet_from_being_read() {
    let sheet = "\
name,based_on,melee,Abilities,Special rules,Tactics,Damage,Role,weapons
Ogre,marine,2,Tough(3),\"Ward 9+, Fast + Lucky\",Hit them hard,2,,axe
,,,and more prose,,,,,
Troll,marine,2,Tough,#N/A,,2,Special,axe

weapon,melee,Damage,AP,FP
axe,1,2d10+4,see p. 4,3
";
    let draft = open(sheet).unwrap();
    let troops = own_troops(&draft);
    assert_eq!(
        Vec::from_iter(troops.iter().map(|troop| labels(troop.all_traits()))),
        [vec!["fast(1)", "lucky"], vec!["tough"]]
    );
    assert_eq!(troops[0].unplayed.len(), 4, "{:?}", troops[0].unplayed);
    assert!(holds(
        &draft.notes().concat(),
        "input-tactics-unplayed & \"Hit them hard\""
    ));
    Draft::from_text("study.toml", &draft.to_toml().unwrap())
        .unwrap()
        .catalogue()
        .unwrap();

    let western = open("name,based_on,abilities\nKid,good,Hero\n").unwrap();
    assert!(holds(
        &unplayed(&own_troops(&western))[0],
        "input-rule-unknown & \"Hero\""
    ));
    // These are keys of a trait too.
    let stats = self::troops("name,movement,shooting,save,courage,aura\nOrc,1,1,1,7,3\n");
    assert_eq!(stats.unwrap().len(), 1);
}

#[test]
fn a_block_of_traits_is_checked_cell_by_cell() {
    let sheet = |ward| {
        format!("name,based_on,traits\nMonk,marine,Faith\n\nname,ward,when\nFaith,{ward},wounded\n")
    };
    assert_eq!(
        troops(sheet("4+")).unwrap()[0].0.traits[0].effects,
        [(Effect::Ward, 4)]
    );
    refused(troops(sheet("9+")), &["row 5, column B", "2 to 6"]);
}

#[test]
fn tactics_are_columns() {
    let draft =
        open("name,based_on,tactics,deploy\nMonk,marine,\"never charge, cover\",cover\n").unwrap();
    let sides = Override::parse_list("side.1.force=monk; side.2.force=marine").unwrap();
    let setup = super::skirmish(draft.with(&sides).unwrap().resolve().unwrap());
    let tactics = setup.sides.0[0].entries[0].tactics;
    assert_eq!(
        (tactics.charge, tactics.movement, tactics.deploy),
        (Charge::Never, Move::Cover, Deploy::Cover)
    );
}
