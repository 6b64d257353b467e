//! One bout: deployment, rounds and the end. Each topic of the rules has a file beside this one,
//! and what the fighters choose to do is in `procedure`.

mod attack;
mod floor;
mod holds;
mod kit;
mod luck;
mod movement;
mod procedure;
mod scene;
#[cfg(test)]
mod tests;
mod wounds;

pub use attack::{Attack, Cost, Defence, Manoeuvre};
pub use holds::CHOKE;
pub use luck::USUAL_WEIGHTS;
pub use scene::{Fighter, Hold, Id, ItemId, MAX_NATURAL, Place, Scene};
pub use wounds::Blow;

use super::event::{Event, Sink};
use super::ground::Ground;
use super::hex::{Directions, Hex};
use super::rules::{Action, Rules};
use super::setup::Setup;
use super::worth::{Suit, Worth};
use crate::dice::{Dice, Seed};
use crate::engine::{BattleId, Outcome, Stop};
use crate::side::{PerSide, Side};
use floor::{Floor, Route};
use luck::Luck;
use scene::Budget;

/// A fighter's dice. A stream for each purpose keeps two variants of a scenario on the same
/// attack rolls even when one of them walks further or defends more.
#[derive(Clone, Debug)]
struct Streams {
    order: Dice,
    attack: Dice,
    defence: Dice,
    harm: Dice,
    /// Breakage, and tests of strength and dexterity.
    wear: Dice,
    /// Deployment, and ties between equally good choices.
    tie_breaks: Dice,
}

impl Streams {
    fn new(seed: Seed) -> Self {
        let [order, attack, defence, harm, wear, tie_breaks] =
            [0, 1, 2, 3, 4, 5].map(|n| seed.child(n).dice());
        Self {
            order,
            attack,
            defence,
            harm,
            wear,
            tie_breaks,
        }
    }
}

/// Fights bouts of one scenario, one after another, in the same memory.
pub struct Bout<'a, S> {
    setup: &'a Setup,
    rules: &'a Rules,
    ground: &'a Ground,
    start: Scene<'a>,
    scene: Scene<'a>,
    suits: Vec<Suit>,
    /// Suits that fighters have made up from the floor, in this bout or an earlier one.
    donned: Vec<(Id, Suit)>,
    floor: Floor,
    route: Route,
    dice: Vec<Streams>,
    /// This round's fighters with their initiative and a tie-break, the last to act first.
    order: Vec<(i16, u32, Id)>,
    standing: PerSide<u32>,
    /// Whether anyone has attacked yet.
    joined: bool,
    luck: Option<Luck<'a>>,
    stop: &'a Stop,
    pub sink: S,
}

impl<'a, S: Sink> Bout<'a, S> {
    pub fn new(setup: &'a Setup, ground: &'a Ground, sink: S) -> Self {
        let (start, floor) = (Scene::new(setup, ground), Floor::new(&setup.table));
        Self {
            setup,
            rules: &setup.rules,
            ground,
            scene: start.clone(),
            suits: ground.suits.clone(),
            donned: Vec::new(),
            route: Route::new(&floor),
            floor,
            dice: Vec::with_capacity(start.fighters.len()),
            order: Vec::with_capacity(start.fighters.len()),
            standing: PerSide::default(),
            joined: false,
            luck: None,
            stop: Stop::never(),
            start,
            sink,
        }
    }

    /// Lets `stop` cut its bouts short, after which their outcomes mean nothing.
    pub fn until(self, stop: &'a Stop) -> Self {
        Self { stop, ..self }
    }

    pub fn fight(&mut self, battle: BattleId) -> Outcome {
        self.deploy(battle);
        self.open_ledger();
        let (mut rounds, mut activations, mut acted_first) = (0, 0, None);
        while !self.is_over() && rounds < self.setup.max_rounds && !self.stop.is_requested() {
            rounds += 1;
            self.begin_round(rounds);
            while let Some((_, _, id)) = self.order.pop().filter(|_| !self.is_over()) {
                if !self.scene[id].out {
                    acted_first.get_or_insert(self.scene[id].side);
                    activations += 1;
                    self.activate(id);
                }
            }
        }
        self.tell(Event::End);
        let has_won = |&side: &Side| self.standing[side] > 0 && self.standing[!side] == 0;
        let winner = Side::BOTH.into_iter().find(has_won);
        Outcome {
            luck: self.close_ledger(winner),
            winner,
            acted_first: acted_first.unwrap_or(Side::First),
            turns: rounds,
            activations,
            survivors: self.standing,
        }
    }

    fn deploy(&mut self, battle: BattleId) {
        if self.scene.armour.len() != self.start.armour.len() {
            self.suits.clone_from(&self.ground.suits);
        }
        self.scene.reset(&self.start);
        self.floor.clear();
        self.dice.clear();
        self.standing = PerSide::default();
        self.joined = false;
        let swapped = self.setup.swaps_zones() && battle.swaps_ends();
        for (id, (side, entry, number)) in self.scene.ids().zip(self.setup.fighters()) {
            let seed = battle
                .dice_seed()
                .child(side as u64)
                .child(self.standing[side].into());
            let mut dice = Streams::new(seed);
            let zone = &self.ground.zones[side][if swapped { !side } else { side }];
            let at = entry.at.get(number).copied();
            let at = at.unwrap_or_else(|| self.free_hex(zone, &mut dice.tie_breaks));
            self.floor.set_occupied(at, true);
            self.scene[id].at = at;
            self.dice.push(dice);
            self.standing[side] += 1;
        }
        for id in self.scene.ids() {
            if let Some(enemy) = self.nearest_enemy(id) {
                let offset = self.scene[enemy].at - self.scene[id].at;
                let facing = Directions::toward(offset).best(|side| side.alignment(offset));
                self.scene[id].facing = facing.pick(self.tie_breaks(id)).unwrap_or_default();
            }
        }
        for fighter in self.scene.ids() {
            self.tell(Event::Enter { fighter });
        }
    }

    fn free_hex(&self, zone: &[Hex], dice: &mut Dice) -> Hex {
        loop {
            let hex = zone[dice.below(zone.len())];
            if self.floor.is_free(hex) {
                return hex;
            }
        }
    }

    /// Refills the action points and rolls for the order, highest first.
    fn begin_round(&mut self, number: u32) {
        self.tell(Event::Round { number });
        self.order.clear();
        for id in self.scene.ids() {
            let fighter = &mut self.scene[id];
            if fighter.out {
                continue;
            }
            fighter.budget = Budget {
                points: self.rules.house.action_points,
                ..Budget::default()
            };
            let dice = &mut self.dice[id.index()].order;
            let die = dice.roll(100);
            let total = fighter.initiative(&self.rules.house) + i16::from(die);
            self.order.push((total, dice.bits() as u32, id));
            self.tell(Event::Initiative {
                fighter: id,
                die,
                total,
            });
        }
        self.note_order();
        self.order.sort_unstable();
    }

    fn activate(&mut self, id: Id) {
        self.tell(Event::Activate { fighter: id });
        self.bleed(id);
        while !self.scene[id].out && !self.is_over() && self.next_action(id) {}
        self.scene[id].budget.acted = true;
        self.choke(id);
        if self.scene[id].budget.points > 0 && !self.scene[id].out && !self.is_over() {
            self.tell(Event::KeepBack { fighter: id });
        }
    }

    /// What a weapon is expected to do to a fighter as it is now.
    #[inline(always)]
    fn worth(&self, item: ItemId, target: Id) -> &Worth {
        self.suits[target.index()].worth(self.scene[item].kind, self.scene[target].endurance)
    }

    fn is_duel(&self) -> bool {
        self.standing.0 == [1, 1]
    }

    fn is_over(&self) -> bool {
        self.standing.0.contains(&0)
    }

    /// Pays for an action, if the fighter can.
    fn spend(&mut self, id: Id, action: Action) -> bool {
        let points = &mut self.scene[id].budget.points;
        let left = points.checked_sub(self.rules.costs[action]);
        *points = left.unwrap_or(*points);
        left.is_some()
    }

    fn tie_breaks(&mut self, id: Id) -> &mut Dice {
        &mut self.dice[id.index()].tie_breaks
    }

    fn harm(&mut self, id: Id) -> &mut Dice {
        &mut self.dice[id.index()].harm
    }

    #[inline(always)]
    fn tell(&mut self, event: Event) {
        self.sink.tell(&self.scene, event);
    }
}
