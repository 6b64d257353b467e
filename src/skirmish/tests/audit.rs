//! Random battles, with every event checked against the umpire.

use std::collections::BTreeSet;

use fearless_simd::Level;

use super::random;
use super::umpire::Umpire;
use crate::dice::Seed;
use crate::engine::{BattleId, Game, Stop};
use crate::side::Side;
use crate::skirmish::battle::Battle;
use crate::skirmish::event::{Ending, Event, Gait, Id, Shot, Sink, Stance};
use crate::skirmish::table::{Cell, Layout, Pos, step_length};
use crate::skirmish::{BlastRoll, Doctrine, Fire, Mount, Rulebook, narrator};

/// The activation in progress.
#[derive(Default)]
struct Action {
    figure: Id,
    walk: u8,
    run: u8,
    spent: u32,
    /// It has begun to carry out its choice.
    chosen: bool,
    /// It is a hero's extra action.
    extra: bool,
    /// Where it may end its advance, and in which gait.
    stops: Vec<Option<(Pos, bool)>>,
    /// Its last shot's weapon, and the line to that weapon's first target.
    burst: Option<(String, Pos)>,
}

struct Auditor<'a> {
    umpire: Umpire<'a>,
    acting: Side,
    all_out: bool,
    /// Each figure's `d2` to the nearest enemy when the turn's order was fixed, and the last to act's.
    order: Option<(Vec<u16>, u16)>,
    action: Action,
    /// The last shot's shooter and weapon, and those who still owe it a save.
    blast: Option<(Id, Fire, Vec<Id>)>,
    seen: BTreeSet<String>,
}

impl Sink for Auditor<'_> {
    fn record(&mut self, event: Event<'_>) {
        let facts = serde_json::json!(event);
        self.seen.extend(
            ["type", "gait", "stance", "ending"]
                .iter()
                .filter_map(|key| Some(facts[key].as_str()?.to_owned())),
        );
        match event {
            Event::Deploy { figure, at } => {
                assert!(
                    self.umpire.free_for(figure, at.pos())
                        && self.umpire.pieces[figure].at.is_none()
                );
                self.umpire.pieces[figure].at = Some(at.pos());
            }
            Event::Turn { side, .. } => {
                self.settle();
                (self.acting, self.all_out, self.order) = (side, false, None);
            }
            Event::AllOutCharge => self.all_out = true,
            Event::Activate { figure } => self.activate(figure),
            Event::Hero { figure } => {
                self.settle();
                assert!(
                    self.umpire.pieces[figure].troop.hero
                        && self.umpire.pieces[figure].at.is_some()
                );
                self.action = Action {
                    figure,
                    extra: true,
                    ..Action::default()
                };
            }
            Event::MoveDice {
                rolls,
                walk,
                run,
                figure,
                ..
            } => {
                let troop = &self.umpire.pieces[figure].troop;
                let pace = troop.mount.map_or(troop.attributes.movement, Mount::pace);
                let walks = rolls.map(|roll| (roll.die as i8 + pace).max(0) as u8);
                assert_eq!((walk, run), (walks[0], walks[0] + walks[1]));
                (self.action.walk, self.action.run) = (walk, run);
            }
            Event::Move { figure, gait, path } => self.travel(figure, gait, path),
            Event::Shot(shot) => self.shot(&shot),
            Event::BlastRoll {
                figure,
                target,
                hit,
                ..
            } => {
                let (_, fire, owing) = self.blast.as_mut().unwrap();
                assert!(
                    owing.contains(&target)
                        && Umpire::in_range(
                            fire,
                            self.umpire.at(figure).d2(self.umpire.at(target))
                        )
                );
                owing.retain(|&victim| hit || victim != target);
            }
            Event::Save {
                figure,
                die,
                save,
                saved,
                ..
            } => self.save(figure, die, save.cover, saved),
            Event::Ammunition { figure, empty, .. } => self.umpire.pieces[figure].empty = empty,
            Event::Reload { figure } => {
                assert!(std::mem::take(&mut self.umpire.pieces[figure].empty))
            }
            Event::Melee { figure, target, .. } => assert!(
                self.umpire
                    .contact(self.umpire.at(figure), self.umpire.at(target))
            ),
            Event::Power { figure, target, .. } => {
                let d2 = |at: Pos| self.umpire.at(figure).d2(at);
                assert_eq!(
                    Some(d2(self.umpire.at(target))),
                    self.umpire.enemies(figure).map(|(_, at)| d2(at)).min()
                );
            }
            Event::Out { figure, at, .. } => {
                assert_eq!(self.umpire.pieces[figure].at.take(), Some(at.pos()))
            }
            Event::RecoverEquipment {
                figure,
                from,
                attributes,
            } => {
                let weapons = std::mem::take(&mut self.umpire.pieces[from].troop.weapons);
                let piece = &mut self.umpire.pieces[figure];
                assert!(
                    weapons.iter().any(|weapon| weapon.heavy) && !piece.troop.has_heavy_weapon()
                );
                (piece.troop.weapons, piece.troop.attributes, piece.empty) =
                    (weapons, attributes, false);
            }
            Event::End {
                winner: Some(winner),
                ending: Ending::WipedOut,
            } => {
                assert!(
                    self.umpire
                        .standing()
                        .all(|(id, _)| self.umpire.pieces[id].side == winner)
                );
            }
            _ => {}
        }
    }
}

impl Auditor<'_> {
    /// Between actions every save has been rolled, and nobody is in a solid or on another figure.
    fn settle(&mut self) {
        assert!(self.blast.take().is_none_or(|(.., owing)| owing.is_empty()));
        assert!(
            self.umpire
                .standing()
                .all(|(id, at)| self.umpire.free_for(id, at))
        );
        let Action { figure, stops, .. } = std::mem::take(&mut self.action);
        if let Some(at) = self.umpire.pieces[figure].at {
            assert!(
                stops.is_empty() || stops.iter().flatten().any(|&(stop, _)| stop == at),
                "{at:?} is none of {stops:?}"
            );
        }
    }

    fn activate(&mut self, figure: Id) {
        self.settle();
        let (umpire, piece) = (&self.umpire, &self.umpire.pieces[figure]);
        let ally = !piece.player && umpire.setup.sides[piece.side].player;
        assert!(piece.at.is_some() && self.acting == if ally { !piece.side } else { piece.side });
        let nearest = |id: Id| {
            umpire
                .enemies(id)
                .filter_map(|(_, at)| Some(at.d2(umpire.pieces[id].at?)))
                .min()
                .unwrap_or(0)
        };
        let (distances, last) = self
            .order
            .get_or_insert_with(|| ((0..umpire.pieces.len()).map(nearest).collect(), 0));
        assert!(
            std::mem::replace(last, distances[figure]) <= distances[figure],
            "out of order"
        );
        self.action.figure = figure;
    }

    fn doctrine(&self, id: Id) -> Doctrine {
        let piece = &self.umpire.pieces[id];
        if piece.player {
            self.umpire.setup.sides[piece.side].doctrine
        } else {
            Doctrine::Advance
        }
    }

    /// Checks that a figure which shoots or moves had nothing earlier in the procedure to do.
    fn choose(&mut self, gait: Option<Gait>) {
        let (id, umpire) = (self.action.figure, &self.umpire);
        if std::mem::replace(&mut self.action.chosen, true)
            || self.doctrine(id) == Doctrine::Skirmish
        {
            return;
        }
        let (armed, fixed) = (
            umpire.guns(id).next().is_some(),
            umpire.guns(id).any(|fire| fire.fixed),
        );
        let all_out = self.all_out && umpire.pieces[id].player;
        let stays = fixed || self.doctrine(id) == Doctrine::Hold;
        assert!(!stays || gait.is_none(), "it may not move");
        let leads = umpire.setup.leader() == Some(id) && armed && !all_out;
        if umpire.setup.rulebook == Rulebook::FarFuture
            && !stays
            && !leads
            && !umpire.flies(id)
            && gait != Some(Gait::Charge)
        {
            let melee = |id: Id| umpire.pieces[id].troop.melee_bonus();
            let mut due = umpire
                .enemies(id)
                .filter(|&(enemy, _)| !armed || all_out || melee(id) >= melee(enemy));
            assert!(
                !due.any(|(_, at)| umpire.reaches(id, at, self.action.run)),
                "it should have charged"
            );
        }
        if let Some(gait @ (Gait::Walk | Gait::Run | Gait::GetRound)) = gait {
            assert!(
                !self.action.extra
                    && (all_out || !umpire.can_fire(id, Stance::Aimed, umpire.at(id))),
                "it should have aimed"
            );
            if !umpire.flies(id) {
                let mut stops = umpire.advances(id, self.action.walk, self.action.run, !all_out);
                stops.retain(|stop| {
                    gait == stop.map_or(
                        Gait::GetRound,
                        |(_, fires)| if fires { Gait::Walk } else { Gait::Run },
                    )
                });
                assert!(!stops.is_empty(), "{gait:?} is the wrong move");
                self.action.stops = stops.into_iter().filter(Option::is_some).collect();
            }
        }
    }

    fn travel(&mut self, id: Id, gait: Gait, path: &[Cell]) {
        assert_eq!(id, self.action.figure);
        self.choose(Some(gait));
        let (umpire, mut at) = (&self.umpire, self.umpire.at(id));
        for next in path.iter().map(|cell| cell.pos()) {
            assert!((1..=2).contains(&at.d2(next)), "steps go to a neighbour");
            self.action.spent += u32::from(if umpire.flies(id) {
                step_length(next - at)
            } else {
                umpire.map.step_cost(at, next).unwrap()
            });
            assert!(umpire.flies(id) || umpire.enemies(id).all(|(_, enemy)| enemy != next));
            assert!(umpire.flies(id) || gait == Gait::Charge || !umpire.in_contact(id, next));
            at = next;
        }
        let inches = if gait == Gait::Walk {
            self.action.walk
        } else {
            self.action.run
        };
        assert!(
            self.action.spent <= 2 * u32::from(inches),
            "beyond its dice"
        );
        self.umpire.pieces[id].at = Some(at);
    }

    fn shot(&mut self, shot: &Shot<'_>) {
        let (id, fire) = (shot.figure, shot.fire);
        if shot.stance != Stance::Watching {
            assert_eq!(id, self.action.figure);
            assert!(
                shot.stance == Stance::Unaimed || self.action.spent == 0,
                "it cannot aim after moving"
            );
            self.choose(None);
        }
        let (umpire, from, to) = (
            &self.umpire,
            self.umpire.at(id),
            self.umpire.at(shot.target),
        );
        assert!(
            !umpire.pieces[id].empty && umpire.pieces[id].side != umpire.pieces[shot.target].side
        );
        assert!(
            umpire.possible(id, fire, shot.stance, from, to),
            "no such shot"
        );
        assert_eq!(
            shot.hit,
            umpire.hits(id, fire, shot.stance, shot.roll.die, from.d2(to))
        );
        if shot.stance != Stance::Watching {
            let axis = self
                .action
                .burst
                .take()
                .filter(|(weapon, _)| weapon == shot.weapon)
                .map(|(_, axis)| axis);
            let in_arc = |at: Pos| {
                let angle = |line: Pos| f64::from(line.y).atan2(line.x.into());
                axis.is_none_or(|axis| {
                    (angle(at - from) - angle(axis)).cos() > 0.5_f64.sqrt() - 1e-9
                })
            };
            let priority = |at: Pos| (umpire.covered(id, fire, at), from.d2(at));
            let targets = umpire
                .enemies(id)
                .filter(|&(_, at)| in_arc(at) && umpire.possible(id, fire, shot.stance, from, at));
            assert_eq!(
                targets.map(|(_, at)| priority(at)).min(),
                Some(priority(to)),
                "the wrong target"
            );
            self.action.burst = Some((shot.weapon.to_owned(), axis.unwrap_or(to - from)));
        }
        let each = umpire.setup.house_rules.blast_roll == BlastRoll::Each;
        let mut owing = umpire.caught(id, fire, shot.target);
        owing.retain(|&victim| shot.hit || (each && victim != shot.target));
        assert!(
            self.blast
                .replace((id, *fire, owing))
                .is_none_or(|(.., owing)| owing.is_empty())
        );
    }

    fn save(&mut self, id: Id, die: u8, cover: bool, saved: bool) {
        let (shooter, fire, owing) = self.blast.as_mut().unwrap();
        owing.remove(
            owing
                .iter()
                .position(|&victim| victim == id)
                .expect("it was not hit"),
        );
        assert_eq!(
            cover,
            self.umpire.covered(*shooter, fire, self.umpire.at(id))
        );
        let rules = &self.umpire.setup.house_rules;
        let total = die as i8
            + self.umpire.pieces[id].troop.attributes.save
            + if cover { rules.cover_bonus } else { 0 };
        assert_eq!(saved, die > 1 && total >= rules.save_target);
    }
}

fn battles(count: u64) -> impl Iterator<Item = BattleId> {
    (0..count).map(|index| BattleId {
        seed: Seed::new(1),
        index,
    })
}

#[test]
fn random_battles_finish_and_keep_every_rule() {
    let mut dice = Seed::new(11).dice();
    let mut seen = BTreeSet::new();
    for _ in 0..500 {
        let setup = random::scenario(&mut dice);
        let ground = setup.ground(0);
        let umpire = Umpire::new(&setup);
        let auditor = Auditor {
            umpire,
            acting: Side::First,
            all_out: false,
            order: None,
            action: Action::default(),
            blast: None,
            seen,
        };
        let mut battle = Battle::new(&setup, &ground.layout, auditor);
        for id in battles(4) {
            battle.sink.umpire.reset();
            (battle.sink.action, battle.sink.blast) = (Action::default(), None);
            assert!(battle.fight(id).turns <= setup.max_turns);
        }
        seen = battle.sink.seen;
    }
    let rare = "all_out_charge blast_roll cower get_round hero leader_killed life_lost nerve power recover_equipment \
                reinforcements reload stalemate survival turn_limit watching";
    assert_eq!(
        rare.split(' ')
            .filter(|&kind| !seen.contains(kind))
            .collect::<Vec<_>>(),
        [""; 0]
    );
}

#[test]
fn a_battle_is_the_same_however_it_is_fought() {
    let mut dice = Seed::new(12).dice();
    for _ in 0..200 {
        let setup = random::scenario(&mut dice);
        let (ground, portable) = (
            setup.ground(0),
            Layout::new(setup.table.map(0), Level::baseline()),
        );
        let (mut batch, mut counted) = (Vec::new(), Vec::new());
        setup.fight(
            &ground,
            &mut battles(6),
            None,
            None,
            Stop::never(),
            &mut |outcome| batch.push(outcome),
        );
        setup.fight(
            &ground,
            &mut battles(6),
            Some(&mut setup.empty_detail()),
            None,
            Stop::never(),
            &mut |outcome| counted.push(outcome),
        );
        assert_eq!(batch, counted);
        for (id, outcome) in battles(6).zip(batch) {
            assert_eq!(Battle::new(&setup, &portable, ()).fight(id), outcome);
            assert_eq!(
                narrator::replay_on(&setup, &ground, id, Stop::never()).outcome,
                outcome
            );
        }
    }
}
