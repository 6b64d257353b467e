//! Whole bouts: the shipped scenarios, mirrors, and random kit under an umpire's eye.

use super::{assert_rate, battle, draft, setup};
use crate::arena::bout::{Bout, Fighter, Id, Manoeuvre, Place, Scene};
use crate::arena::event::{Event, Gait, Sink};
use crate::arena::ground::Ground;
use crate::arena::hex::{Arc, Hex};
use crate::arena::rules::Held;
use crate::arena::{Detail, Happening, Named, Setup, replay};
use crate::dice::Seed;
use crate::engine::{Game, Outcome, Stop};
use crate::side::Side;

const SHIPPED: [&str; 9] = [
    "armoury",
    "hoplomachus-vs-dimachaerus",
    "lion-hunt",
    "murmillo-vs-thraex",
    "pankration",
    "retiarius-vs-secutor",
    "rival-schools",
    "scramble",
    "the-pits",
];

fn fight(game: &Setup, bouts: u64) -> (Vec<Outcome>, Detail) {
    let (mut outcomes, mut detail) = (Vec::new(), game.empty_detail());
    game.fight(
        &game.ground(0),
        &mut (0..bouts).map(battle),
        Some(&mut detail),
        None,
        Stop::never(),
        &mut |outcome| outcomes.push(outcome),
    );
    (outcomes, detail)
}

#[test]
fn the_shipped_scenarios_use_every_rule_and_are_seldom_drawn() {
    let mut unseen: Vec<_> = Happening::all().collect();
    for name in SHIPPED {
        let (outcomes, detail) = fight(&setup(&[name], ""), 2000);
        let draws = outcomes
            .iter()
            .filter(|outcome| outcome.winner.is_none())
            .count();
        assert!(draws < 100, "{name} has {draws} draws");
        assert_eq!(
            detail
                .losses
                .iter()
                .flat_map(|losses| losses.0)
                .sum::<u64>(),
            2000 - draws as u64
        );
        unseen.retain(|&happening| detail.happenings[happening as usize].0 == [0, 0]);
    }
    assert_eq!(unseen, []);
}

#[test]
fn mirrors_are_even_without_changing_ends() {
    for force in ["retiarius with dagger", "lion", "2 thraex + hoplomachus"] {
        let (outcomes, _) = fight(
            &setup(&[force, force], "deployment.swap_zones=false"),
            10_000,
        );
        let wins = |side| {
            outcomes
                .iter()
                .filter(|outcome| outcome.winner == Some(side))
                .count()
        };
        assert_rate(
            wins(Side::First),
            (wins(Side::First) + wins(Side::Second)) as u64,
            0.5,
        );
    }
}

#[test]
fn a_bout_does_not_depend_on_those_fought_before_it() {
    let game = setup(&["scramble"], "");
    let replays: Vec<_> = (0..40)
        .map(|index| replay(&game, battle(index), Stop::never()).outcome)
        .collect();
    assert_eq!(replays, fight(&game, 40).0);
}

/// Checks each event against the rules, and the scene against itself.
struct Umpire<'a> {
    setup: &'a Setup,
    places: Vec<Hex>,
    active: Option<Id>,
}

impl Umpire<'_> {
    fn check_scene(&self, scene: &Scene) {
        let standing = || scene.ids().filter(|&id| !scene[id].out);
        for id in standing() {
            let fighter = &scene[id];
            assert!(
                fighter.endurance > 0
                    && fighter.at.distance(Hex::CENTRE) <= self.setup.table.radius
            );
            assert!(standing().all(|other| other == id || scene[other].at != fighter.at));
            assert!(fighter.prone || !fighter.is_lame());
            assert!(
                fighter
                    .in_hand()
                    .all(|item| scene[item].place == Place::Wielded)
            );
            assert!(fighter.hands.iter().flatten().count() <= fighter.usable_hands().count());
            let stuck = scene
                .items
                .iter()
                .filter(|item| matches!(item.place, Place::Stuck { victim, .. } if victim == id));
            assert_eq!(stuck.count(), usize::from(fighter.impaled));
            if let Some(hold) = fighter.held {
                assert!(
                    scene[hold.by].holding == Some(id)
                        && !scene[hold.by].out
                        && !scene[hold.by].prone
                );
            }
        }
        assert_eq!(
            scene
                .items
                .iter()
                .filter(|item| matches!(item.place, Place::Floor(_)))
                .count(),
            scene.lying
        );
    }
}

impl Sink for Umpire<'_> {
    fn tell(&mut self, scene: &Scene, event: Event) {
        match event {
            Event::Activate { fighter } => {
                assert!(!scene[fighter].out);
                self.active = Some(fighter);
                self.check_scene(scene);
            }
            Event::Step { fighter, gait } => {
                let mover = &scene[fighter];
                assert_eq!(mover.at.distance(self.places[fighter.index()]), 1);
                assert!(
                    self.setup.table.is_sand(mover.at)
                        && !mover.prone
                        && !mover.out
                        && mover.held.is_none()
                );
                assert_eq!(gait == Gait::Dodge, self.active != Some(fighter));
            }
            Event::Attack(clash) => {
                let (attacker, target, weapon) = (
                    &scene[clash.attacker],
                    &scene[clash.target],
                    scene[clash.attack.item].weapon,
                );
                let reach = if clash.attack.manoeuvre == Manoeuvre::Throw {
                    weapon.range
                } else {
                    weapon.reach
                };
                assert!(
                    attacker.at.distance(target.at) <= reach.into()
                        && attacker.arc_to(target.at) == Arc::Front
                );
                assert!(self.active == Some(clash.attacker) && attacker.side != target.side);
                let may_fight = |fighter: &Fighter| {
                    fighter.held.is_none() || self.setup.rules.house.held == Held::Hampered
                };
                assert!(!attacker.out && !target.out && may_fight(attacker));
                assert!(
                    clash.defence.is_none()
                        || (target.arc_to(attacker.at) == Arc::Front && may_fight(target))
                );
                let parry = clash.defence.and_then(|(defence, _)| defence.parry);
                assert!(clash.defence.is_none() || parry.is_some() || target.held.is_none());
                assert!(parry.is_none_or(
                    |item| scene[item].durability > 0 && target.hands.contains(&Some(item))
                ));
            }
            Event::Wound(wound) => {
                let limb = self.setup.rules.locations.rows()[wound.row].limb();
                assert!(limb.is_none_or(|limb| !scene[wound.fighter].is_severed(limb)));
            }
            _ => {}
        }
        self.places = scene.fighters.iter().map(|fighter| fighter.at).collect();
    }
}

#[test]
fn random_teams_keep_the_rules() {
    let catalogue = draft(&["lion", "lion"], "").catalogue().unwrap();
    let mut weapons = catalogue.arena_weapons().unwrap();
    weapons.retain(|weapon| weapon.hands() > 0);
    let mut dice = Seed::new(3).dice();
    for trial in 0..150 {
        let radius = 2 + dice.below(4);
        let mut sets = format!(
            "table.radius={radius}; table.pits=[[0, 0], [1, 0]]; house_rules.action_points={}",
            2 + dice.below(5)
        );
        if trial % 2 == 0 {
            let rows = [
                "hurt-self",
                "break-weapon",
                "fall",
                "bleed",
                "drop-weapon",
                "out",
            ]
            .iter()
            .zip(1..);
            let rows: Vec<_> = rows
                .map(|(effect, roll)| format!("{{ roll = {roll}, effects = [\"{effect}\"] }}"))
                .collect();
            sets += &format!(
                "; fumbles=[{0}]; criticals=[{0}]; house_rules.locations=simple; house_rules.held=helpless",
                rows.join(", ")
            );
        }
        let mut game = setup(
            &["murmillo + thraex + lion", "retiarius + 2 dimachaerus"],
            &sets,
        );
        for entry in game
            .sides
            .0
            .iter_mut()
            .flatten()
            .filter(|entry| !entry.sheet.beast)
        {
            let [right, left, spare] = [(); 3].map(|()| weapons[dice.below(weapons.len())].clone());
            let count = if right.hands() + left.hands() > 2 {
                1
            } else {
                dice.below(3)
            };
            entry.sheet.weapons = [right, left][..count].to_vec();
            entry.sheet.spare =
                Vec::from_iter(Some(spare).filter(|spare| spare.is_loose() && dice.below(2) == 0));
        }
        let ground = Ground::new(&game);
        let mut bout = Bout::new(
            &game,
            &ground,
            Umpire {
                setup: &game,
                places: Vec::new(),
                active: None,
            },
        );
        (0..20).for_each(|index| _ = bout.fight(battle(index)));
        assert!(!replay(&game, battle(0), Stop::never()).events.is_empty());
    }
}
