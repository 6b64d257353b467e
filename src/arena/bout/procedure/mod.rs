//! The fighters' procedure: one priority list that makes every choice. It is ours, not the book's.

mod defence;
mod manoeuvre;
mod rearm;

use super::{Attack, Bout, Id, ItemId, Manoeuvre};
use crate::arena::event::{Gait, Sink};
use crate::arena::hex::{Arc, Hex};
use crate::arena::rules::Action;

/// A fighter that cannot strike this turn stops this many steps short, and leaves the last of
/// the walk to its enemy.
const STAND_OFF: u8 = 2;

impl<S: Sink> Bout<'_, S> {
    /// Takes the first action on the list that applies, and says whether there was one.
    pub(super) fn next_action(&mut self, id: Id) -> bool {
        let fighter = &self.scene[id];
        if fighter.budget.points == 0
            && (fighter.budget.extra_used || fighter.stance.second.is_none())
        {
            return false;
        }
        if fighter.held.is_some() {
            return self.struggle(id);
        }
        if self.own_hold(id).is_some_and(|hold| hold.choked.is_some()) {
            return false;
        }
        let own = fighter
            .lodged
            .filter(|&item| self.grip_on(item) == Some(id));
        if let Some(item) = self.stuck_in(id).or(own)
            && self.pull_out(id, item)
        {
            return true;
        }
        if self.scene[id].prone && self.stand(id) {
            return true;
        }
        let Some(enemy) = self.scene[id].holding.or_else(|| self.nearest_enemy(id)) else {
            return false;
        };
        if self.is_in_pit(id) && !self.scene[id].prone && self.climb_out(id, enemy) {
            return true;
        }
        if let Some(acted) = self.rearm(id, enemy) {
            return acted;
        }
        if self.scene[id].arc_to(self.scene[enemy].at) != Arc::Front {
            return self.turn_toward(id, self.scene[enemy].at);
        }
        self.engage(id, enemy)
    }

    /// Of the nearest enemies: one in front, then the weakest, then any.
    pub(super) fn nearest_enemy(&mut self, id: Id) -> Option<Id> {
        let scene = &self.scene;
        if scene.fighters.len() == 2 {
            return Some(Id(1 - id.0));
        }
        let rank = |enemy: Id| {
            let behind = scene[id].arc_to(scene[enemy].at) != Arc::Front;
            (scene.distance(id, enemy), behind, scene[enemy].endurance)
        };
        let (mut best, mut ties) = (None, 0);
        for enemy in scene.enemies(id) {
            let rank = rank(enemy);
            match best {
                Some((least, _)) if rank > least => continue,
                Some((least, _)) if rank == least => ties += 1,
                _ => ties = 1,
            }
            if ties == 1 || self.dice[id.index()].tie_breaks.below(ties) == 0 {
                best = Some((rank, enemy));
            }
        }
        best.map(|(_, enemy)| enemy)
    }

    /// Strikes, throws or closes in.
    fn engage(&mut self, id: Id, enemy: Id) -> bool {
        let (from, to) = (self.scene[id].at, self.scene[enemy].at);
        let weapon = self.scene.main_weapon(id);
        let spendable = self.scene[id]
            .budget
            .points
            .saturating_sub(self.reserve(id));
        let within =
            |hexes: u8| from.distance(to) <= hexes.into() && self.scene.is_clear(id, from, to);
        if within(weapon.reach) {
            return self.melee(id, enemy, spendable);
        }
        let throws = self.would_throw(id, enemy);
        if throws && within(weapon.range) {
            return spendable >= self.rules.costs[Action::attack_with(weapon)]
                && self.throw(id, enemy);
        }
        let hexes = if throws {
            weapon.range.max(weapon.reach)
        } else {
            weapon.reach
        };
        self.can_walk(id) && self.close_in(id, enemy, hexes.into(), spendable)
    }

    fn can_walk(&self, id: Id) -> bool {
        !self.scene[id].prone && !self.is_in_pit(id)
    }

    /// A throwing weapon can be spared if one as good hangs at the belt. Any other is thrown only
    /// when there is no other way to hit back.
    fn would_throw(&self, id: Id, enemy: Id) -> bool {
        let weapon = self.scene.main_weapon(id);
        let out_of_reach = || {
            let outreached =
                self.scene.distance(id, enemy) <= self.scene.main_weapon(enemy).reach.into();
            self.scene[id].is_lame() && (outreached || self.scene[enemy].is_lame())
        };
        let as_good = |item: ItemId| self.scene[item].weapon.double_mean() >= weapon.double_mean();
        let can_spare = || weapon.made_for_throwing && self.belt(id).any(as_good);
        weapon.range > 0 && weapon.is_loose() && (can_spare() || out_of_reach())
    }

    fn throw(&mut self, id: Id, enemy: Id) -> bool {
        let item = self.scene[id].stance.main;
        let attack = Attack {
            item,
            manoeuvre: Manoeuvre::Throw,
            aim: None,
            extra: false,
        };
        let defence = self.choose_defence(enemy, id);
        self.attack(id, enemy, attack, defence);
        true
    }

    /// Whoever closes the last gap strikes few blows and then takes a whole turn of them. So before
    /// the first blow, a fighter leaves a `walk` of half its points to an enemy that has yet to act.
    /// The last to act never waits, and so the bout begins.
    fn would_wait(&self, id: Id, enemy: Id, walk: usize) -> bool {
        !self.joined
            && !self.scene[enemy].budget.acted
            && 2 * walk >= self.rules.house.action_points.into()
            && self.can_walk(enemy)
            && !self.would_throw(id, enemy)
    }

    /// Walks to within `hexes` of an enemy if it can then attack, and otherwise most of the way.
    fn close_in(&mut self, id: Id, enemy: Id, hexes: i16, spendable: u8) -> bool {
        let costs = &self.rules.costs;
        let (step, attack) = (
            costs[Action::Step],
            costs[Action::attack_with(self.scene.main_weapon(id))],
        );
        if spendable < step {
            return false;
        }
        let (scene, dice) = (&self.scene, &mut self.dice[id.index()].tie_breaks);
        let reaches = |hex: Hex, enemy: Id| {
            hex.distance(scene[enemy].at) <= hexes && scene.is_clear(id, hex, scene[enemy].at)
        };
        let from = scene[id].at;
        let found = self
            .route
            .straight(&self.floor, from, scene[enemy].at, dice, |hex| {
                reaches(hex, enemy)
            })
            || self.route.search(&self.floor, from, dice, |hex| {
                scene.enemies(id).any(|other| reaches(hex, other))
            });
        if !found {
            return false;
        }
        let length = self.route.steps.len();
        let walk = length * usize::from(step);
        let can_strike = walk + usize::from(attack) <= spendable.into();
        let steps = if can_strike && !self.would_wait(id, enemy, walk) {
            length
        } else {
            // It never stops further off than it could walk and attack from next turn.
            let next_turn = self
                .rules
                .house
                .action_points
                .saturating_sub(self.keep_back(id) + attack);
            let short = STAND_OFF.min(next_turn / step);
            length
                .saturating_sub(short.into())
                .min((spendable / step).into())
        };
        self.walk(id, steps, Gait::Advance)
    }
}
