//! Closing in, standing off and stepping back.

use crate::arena::bout::{Bout, Id};
use crate::arena::event::{Gait, Sink};
use crate::arena::hex::Hex;
use crate::arena::rules::Action;
use crate::arena::sheet::Approach;

/// In a crowd, a fighter that cannot strike this turn stops this many steps short.
const STAND_OFF: u8 = 2;
/// How many points' worth of blows fewer than its enemy a fighter accepts, to strike first.
const FIRST_BLOWS: u8 = 1;

impl<S: Sink> Bout<'_, S> {
    /// Walks to within `hexes` of an enemy, or as far toward that as is wise, and says whether
    /// it has arrived.
    ///
    /// Whoever closes the last gap strikes few blows, and then takes a whole turn of them. So a wary
    /// fighter keeps beyond the charge of enemies that have yet to act, unless it can strike well.
    /// The last to act has none to fear, and so the fight goes on.
    pub(super) fn close_in(&mut self, id: Id, enemy: Id, hexes: i16) -> bool {
        let (points, step) = (self.scene[id].budget.points, self.rules.costs[Action::Step]);
        if points < step || !self.plan_approach(id, enemy, hexes) {
            return false;
        }
        let (length, attack) = (self.route.steps.len(), self.attack_cost(id));
        let mut steps = length.min((points / step).into());
        if self.scene[id].sheet.tactics.approach == Approach::Rush {
            return self.walk(id, steps, Gait::Advance);
        }
        let strikes = length * usize::from(step) + usize::from(attack) <= points.into();
        if !strikes && !self.is_duel() {
            // It never stops further off than it could walk and attack from next turn.
            let next_turn = self.rules.house.action_points.saturating_sub(attack) / step;
            steps = steps.min(length.saturating_sub(STAND_OFF.min(next_turn).into()));
        }
        // Once a crowd has come to blows, the fight would go on without it.
        let can_wait = !self.joined || self.is_duel();
        if can_wait && (!strikes || self.would_fall_behind(id, enemy)) {
            if !self.is_exposed(id, self.scene[id].at) {
                let safe = |&&hex: &&Hex| !self.is_exposed(id, hex);
                steps = self.route.steps[..steps].iter().take_while(safe).count();
            } else if self.back_off(id, enemy) || !strikes || !self.plan_approach(id, enemy, hexes)
            {
                return false;
            }
        }
        self.walk(id, steps, Gait::Advance) && steps == length
    }

    /// Backs straight away to where nobody can attack it this round, if it can get that far.
    fn back_off(&mut self, id: Id, enemy: Id) -> bool {
        let (from, away) = (self.scene[id].at, self.scene[id].at - self.scene[enemy].at);
        let (mut route, mut dice) = (std::mem::take(&mut self.route), self.tie_breaks(id).clone());
        let found = route.straight(
            &self.floor,
            from,
            from + away + away + away,
            &mut dice,
            |hex| !self.is_exposed(id, hex),
        );
        (self.route, *self.tie_breaks(id)) = (route, dice);
        let walk = self.route.steps.len() * usize::from(self.rules.costs[Action::Step]);
        found
            && walk <= self.scene[id].budget.points.into()
            && self.walk(id, usize::MAX, Gait::Withdraw)
    }

    fn plan_approach(&mut self, id: Id, enemy: Id, hexes: i16) -> bool {
        let (scene, dice) = (&self.scene, &mut self.dice[id.index()].tie_breaks);
        let reaches = |hex: Hex, enemy: Id| {
            hex.distance(scene[enemy].at) <= hexes && scene.is_clear(id, hex, scene[enemy].at)
        };
        let from = scene[id].at;
        self.route
            .straight(&self.floor, from, scene[enemy].at, dice, |hex| {
                reaches(hex, enemy)
            })
            || self.route.search(&self.floor, from, dice, |hex| {
                scene.enemies(id).any(|other| reaches(hex, other))
            })
    }

    /// Whether the planned route would leave it too few points for the blows that it then takes.
    fn would_fall_behind(&self, id: Id, enemy: Id) -> bool {
        let (fighter, theirs) = (&self.scene[id], &self.scene[enemy]);
        let end = self.route.steps.last().copied().unwrap_or(fighter.at);
        let walk = self.route.steps.len() * usize::from(self.rules.costs[Action::Step]);
        let blows = usize::from(fighter.budget.points).saturating_sub(walk) as u8
            / self.attack_cost(id)
            * self.attack_cost(id);
        let reply = if theirs.budget.acted {
            0
        } else {
            self.attacks_within(enemy, theirs.budget.points, end.distance(theirs.at))
                * self.attack_cost(enemy)
        };
        reply
            > blows
                + if self.is_duel() {
                    FIRST_BLOWS
                } else {
                    STAND_OFF
                }
    }

    /// Whether an enemy that has yet to act could attack `id` on this hex.
    fn is_exposed(&self, id: Id, hex: Hex) -> bool {
        self.scene.enemies(id).any(|enemy| {
            let theirs = &self.scene[enemy];
            !theirs.budget.acted
                && self.attacks_within(enemy, theirs.budget.points, hex.distance(theirs.at)) > 0
        })
    }

    /// The points that a step back out of its reach would cost an enemy, less the walk back in.
    pub(super) fn gain_from_withdrawing(&self, id: Id, enemy: Id) -> f32 {
        let (theirs, distance) = (&self.scene[enemy], self.scene.distance(id, enemy));
        if self.gap(enemy, distance + 1) == 0
            || self.scene[id].holding.is_some()
            || !self.can_walk(id)
        {
            return 0.0;
        }
        let points = if theirs.budget.acted {
            self.rules.house.action_points
        } else {
            theirs.budget.points
        };
        let attacks = |distance| self.attacks_within(enemy, points, distance);
        let denied =
            f32::from((attacks(distance) - attacks(distance + 1)) * self.attack_cost(enemy));
        let back_in =
            f32::from(self.gap(id, distance + 1) * i16::from(self.rules.costs[Action::Step]));
        if theirs.is_lame() {
            denied - back_in
        } else if theirs.budget.acted && back_in > 0.0 {
            // Either may be the first to act next round.
            (denied - back_in) / 2.0
        } else {
            denied
        }
    }

    /// Steps to a hex that is further from an enemy.
    pub(super) fn step_back(&mut self, id: Id, enemy: Id) -> bool {
        let (from, distance) = (self.scene[enemy].at, self.scene.distance(id, enemy));
        let to = self
            .hex_away_from(id, enemy)
            .filter(|to| to.distance(from) > distance);
        let to = to.filter(|_| self.spend(id, Action::Step));
        to.map(|to| self.step(id, to, Gait::Withdraw)).is_some()
    }
}
