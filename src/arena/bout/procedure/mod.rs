//! The fighters' procedure: one priority list that makes every choice. It is ours, not the book's.

mod approach;
mod defence;
mod manoeuvre;
mod race;
mod rearm;

use super::{Attack, Bout, Id, ItemId, Manoeuvre};
use crate::arena::event::Sink;
use crate::arena::hex::Arc;
use crate::arena::rules::{Action, Held};
use crate::arena::sheet::Stat;

impl<S: Sink> Bout<'_, S> {
    /// Takes the first action on the list that applies, and says whether there was one.
    pub(super) fn next_action(&mut self, id: Id) -> bool {
        let fighter = &self.scene[id];
        if fighter.budget.points == 0
            && (fighter.budget.extra_used || fighter.stance.second.is_none())
        {
            return false;
        }
        if self.own_hold(id).is_some_and(|hold| hold.choked.is_some()) {
            return false;
        }
        let bound = fighter.held.map(|hold| hold.by).or(fighter.holding);
        let Some(enemy) = bound.or_else(|| self.nearest_enemy(id)) else {
            return false;
        };
        if self.would_struggle(id) && self.struggle(id) {
            return true;
        }
        if self.scene[id].held.is_some() && self.rules.house.held == Held::Helpless {
            return false;
        }
        if let Some(item) = self
            .stuck_in(id)
            .filter(|&item| self.would_pull_out(id, enemy, item))
            && self.pull_out(id, item)
        {
            return true;
        }
        if self.scene[id].prone && self.stand(id) {
            return true;
        }
        if self.is_in_pit(id)
            && !self.scene[id].prone
            && self.scene[id].held.is_none()
            && self.climb_out(id, enemy)
        {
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

    /// Whether it is held, and had better break free than fight on.
    fn would_struggle(&self, id: Id) -> bool {
        self.scene[id].held.is_some_and(|hold| {
            let escape = self.chance_to_escape(id, hold.by, hold.with.is_some());
            let burden = self.burden_of_hold(id, hold.by, hold.choked.is_some());
            let is_idle =
                self.scene[id].budget.acted || self.gap(id, self.scene.distance(id, hold.by)) > 0;
            is_idle || escape * burden > self.rules.costs[Action::BreakHold].into()
        })
    }

    /// Pulling a weapon out of itself opens a bleeding wound, and may hand its enemy the weapon.
    fn would_pull_out(&self, id: Id, enemy: Id, item: ItemId) -> bool {
        let rearms = self
            .grip_on(item)
            .is_some_and(|owner| !self.scene[owner].stance.armed);
        let gain = self.burden(id, enemy) * 0.8 - if rearms { 3.0 } else { 0.0 };
        self.scene[id].test(Stat::Strength).chance() * gain
            > self.rules.costs[Action::PullOut].into()
    }

    /// Of the nearest enemies: one in front, then the weakest, then any.
    pub(super) fn nearest_enemy(&mut self, id: Id) -> Option<Id> {
        let scene = &self.scene;
        if scene.fighters.len() == 2 {
            return Some(Id(1 - id.0));
        }
        let nearest = scene
            .enemies(id)
            .map(|enemy| scene.distance(id, enemy))
            .min()?;
        let rank = |enemy: Id| {
            let behind = scene[id].arc_to(scene[enemy].at) != Arc::Front;
            (behind, scene[enemy].endurance)
        };
        let (mut best, mut ties) = (None, 0);
        for enemy in scene
            .enemies(id)
            .filter(|&enemy| scene.distance(id, enemy) == nearest)
        {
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
        let within =
            |hexes: u8| from.distance(to) <= hexes.into() && self.scene.is_clear(id, from, to);
        let points = self.scene[id].budget.points;
        if within(weapon.reach) {
            return self.melee(id, enemy, points.saturating_sub(self.reserve(id, enemy)));
        }
        let throws = self.would_throw(id, enemy);
        if throws && within(weapon.range) {
            return points >= self.attack_cost(id) && self.throw(id, enemy);
        }
        let hexes = if throws {
            weapon.range.max(weapon.reach)
        } else {
            weapon.reach
        };
        self.can_walk(id) && self.close_in(id, enemy, hexes.into())
    }

    /// A throwing weapon can be spared if one about as good hangs at the belt, and throwing and drawing
    /// cost no more than the walk. Any other is thrown only when there is no other way to hit back.
    fn would_throw(&self, id: Id, enemy: Id) -> bool {
        let weapon = self.scene.main_weapon(id);
        let out_of_reach = || {
            let outreached =
                self.scene.distance(id, enemy) <= self.scene.main_weapon(enemy).reach.into();
            self.scene[id].is_lame() && (outreached || self.scene[enemy].is_lame())
        };
        let rate = |item| self.rate(id, enemy, item, false);
        let as_good = |item| {
            rate(item) >= 0.9 * rate(self.scene[id].stance.main)
                && self.scene[item].weapon.hands() == 1
        };
        let is_far = || self.gap(id, self.scene.distance(id, enemy)) >= 2;
        let can_spare = || {
            weapon.made_for_throwing
                && self.scene[id].spares > 0
                && is_far()
                && self.belt(id).any(as_good)
        };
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
}
