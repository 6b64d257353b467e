//! What any player may rely on, and what none may do.

use std::cell::RefCell;
use std::mem::discriminant;
use std::rc::Rc;

use super::action::{Action, Decision, Stage};
use super::players::{Expert, Player, Players, Procedure, STYLES, Skilled};
use super::state::{Moment, Snapshot};
use super::{Battle, Battlefield, Large, Mode, Small};
use crate::dice::{Dice, Seed};
use crate::engine::Game;
use crate::side::{PerSide, Side};
use crate::skirmish::event::Id;
use crate::skirmish::table::Cell;
use crate::skirmish::tests::audit::Audit;
use crate::skirmish::tests::random::{self, homebrew};
use crate::skirmish::tests::trial::{Log, Recorder, battles};
use crate::skirmish::tests::umpire::Umpire;
use crate::skirmish::{Play, Setup};

/// Follows the procedure, and takes a snapshot whenever it is asked anything.
#[derive(Clone, Default)]
struct Keeper(Rc<RefCell<Vec<Snapshot>>>);

impl<'a, M: Mode> Player<'a, M> for Keeper {
    fn start(&mut self, field: &mut Battlefield<'a, M>, id: Id, late: bool) -> Cell {
        self.0.borrow_mut().push(field.snapshot(Moment::Start(id)));
        Procedure.start(field, id, late)
    }

    fn declares_all_out(&mut self, field: &mut Battlefield<'a, M>, side: Side) -> bool {
        self.0.borrow_mut().push(field.snapshot(Moment::AllOut));
        Procedure.declares_all_out(field, side)
    }

    fn act(&mut self, field: &mut Battlefield<'a, M>, decision: Decision) -> Action {
        self.0
            .borrow_mut()
            .push(field.snapshot(Moment::Act(decision)));
        Procedure.act(field, decision)
    }
}

fn seat<'a, M: Mode>(
    battle: &mut Battle<'a, Recorder, M>,
    player: impl Player<'a, M> + Clone + 'a,
) {
    battle.players = Players(PerSide::from_fn(|_| Some(Box::new(player.clone()) as _)));
    for id in battle.field.positions.everybody() {
        battle.field.figures[id].has_player = true;
    }
}

#[test]
fn a_battle_goes_on_from_any_decision_to_the_same_end() {
    let mut dice = Seed::new(21).dice();
    let mut moments = Vec::new();
    for _ in 0..150 {
        let setup = homebrew::scenario(&mut dice);
        let ground = setup.ground(0);
        let keeper = Keeper::default();
        let mut first = Battle::<_, Small>::in_mode(&setup, &ground.layout, Recorder::default());
        let mut second = Battle::<_, Large>::in_mode(&setup, &ground.layout, Recorder::default());
        seat(&mut first, keeper.clone());
        seat(&mut second, Keeper::default());
        for id in battles(2) {
            let outcome = first.fight(id);
            let events = std::mem::take(&mut first.sink.0);
            let snapshots = keeper.0.take();
            // Few figures walk after a shot, so a draw would miss them.
            let rare = snapshots.iter().find(|snapshot| {
                matches!(snapshot.moment, Moment::Act(decision) if decision.stage == Stage::AfterShot)
            });
            let drawn = (0..3).filter_map(|_| snapshots.get(dice.below(snapshots.len())));
            for snapshot in drawn.chain(rare).cloned() {
                second.field.restore(&snapshot);
                assert_eq!(second.play_on(snapshot.moment, None), outcome);
                assert!(events.ends_with(&std::mem::take(&mut second.sink.0)));
                moments.push(format!("{:?}", snapshot.moment));
            }
        }
    }
    for kind in ["Start", "AllOut", "Main", "AfterWalk", "AfterShot", "Extra"] {
        assert!(moments.iter().any(|moment| moment.contains(kind)), "{kind}");
    }
}

/// Takes a random kind of legal action, and then a random one of that kind.
#[derive(Clone)]
struct Chance(Dice);

impl<'a, M: Mode> Player<'a, M> for Chance {
    fn start(&mut self, field: &mut Battlefield<'a, M>, id: Id, late: bool) -> Cell {
        Procedure.start(field, id, late)
    }

    fn declares_all_out(&mut self, _: &mut Battlefield<'a, M>, _: Side) -> bool {
        self.0.below(4) == 0
    }

    fn act(&mut self, field: &mut Battlefield<'a, M>, decision: Decision) -> Action {
        let state = |field: &Battlefield<'a, M>| format!("{:?}", field.snapshot(Moment::AllOut));
        let before = (self.0.below(20) == 0).then(|| state(field));
        let mut actions = field.legal_actions(decision);
        assert!(before.is_none_or(|before| before == state(field)));
        let mut kinds = Vec::from_iter(actions.iter().map(discriminant));
        kinds.dedup();
        let kind = kinds[self.0.below(kinds.len())];
        actions.retain(|action| discriminant(action) == kind);
        actions[self.0.below(actions.len())]
    }
}

/// Both sides are played, so that no pilot is fought.
fn played_scenarios(seed: u64, count: usize, most_turns: u32) -> impl Iterator<Item = Setup> {
    let mut dice = Seed::new(seed).dice();
    (0..count).map(move |number| {
        let mut setup = [random::scenario, homebrew::scenario][number % 2](&mut dice);
        setup.max_turns = setup.max_turns.min(most_turns);
        for force in &mut setup.sides.0 {
            force.play = Play::Skilled;
        }
        setup
    })
}

/// An expert that imagines as few battles as it can.
fn hasty_expert<'a>(side: Side) -> Expert<'a> {
    Expert::new(side, PerSide([Some(&STYLES.even); 2])).with_first_tries(1)
}

fn audit<'a>(battle: &mut Battle<'a, Recorder, Small>, setup: &Setup) {
    let mut umpire = Umpire::new(setup);
    for id in battles(2) {
        let outcome = battle.fight(id);
        let events = std::mem::take(&mut battle.sink.0);
        umpire.reset(id.swaps_ends());
        Audit::check(&mut umpire, &Log { outcome, events });
    }
}

#[test]
fn the_umpire_passes_any_legal_actions() {
    for (number, setup) in (0..).zip(played_scenarios(22, 120, 16)) {
        let ground = setup.ground(0);
        let mut battle = Battle::in_mode(&setup, &ground.layout, Recorder::default());
        let chance = |side: Side| Chance(Seed::new(number).child(side as u64).dice());
        battle.players = Players(PerSide::from_fn(|side| Some(Box::new(chance(side)) as _)));
        audit(&mut battle, &setup);
    }
}

#[test]
fn the_umpire_passes_skilled_play() {
    for setup in played_scenarios(23, 200, 40) {
        let ground = setup.ground(0);
        audit(
            &mut Battle::in_mode(&setup, &ground.layout, Recorder::default()),
            &setup,
        );
    }
}

#[test]
fn the_umpire_passes_expert_play() {
    for setup in played_scenarios(24, 12, 4) {
        let ground = setup.ground(0);
        let mut battle = Battle::in_mode(&setup, &ground.layout, Recorder::default());
        battle.players = Players(PerSide::from_fn(|side| {
            Some(Box::new(hasty_expert(side)) as _)
        }));
        audit(&mut battle, &setup);
    }
}

#[test]
fn no_player_sees_a_die_that_is_still_to_be_rolled() {
    let mut asked = 0;
    for setup in played_scenarios(25, 24, 6) {
        let ground = setup.ground(0);
        let keeper = Keeper::default();
        let mut battle = Battle::<_, Small>::in_mode(&setup, &ground.layout, Recorder::default());
        seat(&mut battle, keeper.clone());
        battles(1).for_each(|id| _ = battle.fight(id));
        let field = &mut battle.field;
        for snapshot in keeper.0.take().iter().step_by(5) {
            let mut answers = |other_dice: u8| {
                field.restore(snapshot);
                field.give_dice(Seed::new(other_dice.into()));
                let mut skilled = Skilled::new(&STYLES.even, 1);
                match snapshot.moment {
                    Moment::Act(mut decision) => {
                        let side = field.figures[decision.figure].side;
                        // The procedure's die for nerve is drawn with the movement dice.
                        decision.pace.nerve = other_dice;
                        // With nobody to face, both leave it to the procedure, which may settle a doubt by a roll.
                        (field.positions.count(!side) > 0).then(|| {
                            let expert = hasty_expert(side).act(field, decision);
                            format!("{:?} {expert:?}", skilled.act(field, decision))
                        })
                    }
                    Moment::Start(_)
                        if field.state.turn > 0 || field.fixed.starters.len() < setup.size() =>
                    {
                        None
                    }
                    Moment::Start(id) => Some(format!("{:?}", skilled.start(field, id, false))),
                    Moment::AllOut => Some(
                        skilled
                            .declares_all_out(field, field.state.acting)
                            .to_string(),
                    ),
                }
            };
            let first = answers(1);
            assert_eq!(answers(6), first);
            asked += usize::from(first.is_some());
        }
    }
    assert!(asked > 100, "{asked}");
}
