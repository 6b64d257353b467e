//! Choosing a defence, and how many points to keep back for it.

use crate::arena::bout::{Bout, Cost, Defence, Id, ItemId};
use crate::arena::event::Sink;
use crate::arena::gear::Weapon;
use crate::arena::hex::Arc;
use crate::arena::roll::{FUMBLE, chance_to_win};
use crate::arena::rules::Held;
use crate::arena::sheet::Style;

/// What a defence must cost the attacker, for each point paid before the fighter's turn. It is under
/// one because the fighter may not live to spend that point.
const PRICE: f32 = 0.68;
/// The same when one blow could put it out.
const PRICE_IN_PERIL: f32 = 0.35;
/// The same for a point kept back from its turn, which could have struck first.
const PRICE_OF_KEEPING: f32 = 1.25;

impl<S: Sink> Bout<'_, S> {
    /// The points that a fixed style gives to defence in a round, but never half of an attack's:
    /// with a two-handed weapon, keeping one point back would waste another.
    fn keep_back(&self, id: Id, wish: u8) -> u8 {
        let (points, cost) = (self.rules.house.action_points, self.attack_cost(id));
        if wish == 0 || cost == 1 {
            return wish;
        }
        let attacks = points
            .saturating_sub(wish)
            .div_ceil(cost)
            .min(points / cost);
        points - attacks * cost
    }

    /// The points that a fighter will not spend in its own turn: those that its style would give
    /// to the attacks still to come this round, beyond what its shield stops.
    pub(super) fn reserve(&self, id: Id, enemy: Id) -> u8 {
        let fighter = &self.scene[id];
        let (paid, free) = (fighter.budget.paid_defences, self.shield_defences_left(id));
        let wish = match fighter.keep_back {
            Some(0) => 0,
            Some(wish) => self
                .keep_back(id, wish)
                .saturating_sub(paid)
                .min(self.attacks_to_come(id).saturating_sub(free)),
            None => self.defences_worth_keeping(id, enemy, free),
        };
        wish.min(
            self.rules
                .house
                .action_points
                .saturating_sub(self.attack_cost(id) + paid),
        )
    }

    /// The attacks that `enemy` can still make on `id` this round, if it has nobody nearer.
    fn attacks_from(&self, id: Id, enemy: Id) -> u8 {
        let (budget, distance) = (self.scene[enemy].budget, self.scene.distance(id, enemy));
        let has_nearer = || {
            self.scene
                .enemies(enemy)
                .any(|ally| self.scene.distance(ally, enemy) < distance)
        };
        if budget.acted || (distance > 1 && has_nearer()) {
            return 0;
        }
        self.attacks_within(enemy, budget.points, distance)
    }

    fn attacks_to_come(&self, id: Id) -> u8 {
        let enemies = self.scene.enemies(id);
        enemies.fold(0, |sum, enemy| {
            sum.saturating_add(self.attacks_from(id, enemy))
        })
    }

    /// Points for defences that are worth more than attacks, and sure to be used.
    fn defences_worth_keeping(&self, id: Id, enemy: Id, free: u8) -> u8 {
        // Each dodge may cost the enemy a step, and so an attack.
        let sure = self.attacks_from(id, enemy).div_ceil(2);
        if sure <= free {
            return 0;
        }
        let best = self.best_defence(id, enemy, Cost::Points);
        best.map_or(0, |(defence, worth)| {
            let cost = self.rules.costs[defence.action()];
            if worth > PRICE_OF_KEEPING * f32::from(cost) {
                (sure - free).saturating_mul(cost)
            } else {
                0
            }
        })
    }

    fn shield_defences_left(&self, id: Id) -> u8 {
        let fighter = &self.scene[id];
        let all = fighter
            .stance
            .shield
            .map_or(0, |shield| self.scene[shield].weapon.defences);
        all.saturating_sub(fighter.budget.shield_defences)
    }

    /// A shield's free defence; or else one for points, if its style allows; or else the extra
    /// parry of two weapons.
    pub(in crate::arena::bout) fn choose_defence(&self, id: Id, attacker: Id) -> Option<Defence> {
        let (fighter, house) = (&self.scene[id], &self.rules.house);
        let sees = house.defend_all_round || fighter.arc_to(self.scene[attacker].at) == Arc::Front;
        if !sees || (fighter.held.is_some() && house.held == Held::Helpless) {
            return None;
        }
        let best = |cost| self.best_defence(id, attacker, cost);
        if self.shield_defences_left(id) > 0 {
            return best(Cost::Shield).map(|(defence, _)| defence);
        }
        let budget = fighter.budget;
        let paid = (budget.points > 0).then(|| best(Cost::Points)).flatten();
        let paid = paid.filter(|&(defence, worth)| self.would_pay(id, attacker, defence, worth));
        let has_extra = fighter.stance.second.is_some() && !budget.extra_used;
        let spares_extra = budget.acted || fighter.sheet.tactics.style == Style::Defensive;
        let extra = || {
            (has_extra && spares_extra)
                .then(|| best(Cost::Extra))
                .flatten()
        };
        paid.or_else(extra).map(|(defence, _)| defence)
    }

    fn would_pay(&self, id: Id, attacker: Id, defence: Defence, worth: f32) -> bool {
        let (fighter, cost) = (&self.scene[id], self.rules.costs[defence.action()]);
        let budget = fighter.budget;
        // Points are no use to a fighter that has acted, and may be none to one that a blow could fell.
        let in_peril = || {
            self.scene
                .main_weapon(attacker)
                .damage
                .is_some_and(|damage| fighter.endurance <= damage.maximum())
        };
        match fighter.keep_back {
            _ if budget.acted => true,
            Some(wish) => budget.paid_defences < self.keep_back(id, wish) || in_peril(),
            None => {
                let distance = self.scene.distance(id, attacker);
                let attacks = |points| self.attacks_within(id, points, distance);
                // An odd point is no use with a two-handed weapon, nor any when it cannot get in reach.
                let is_spare = (fighter.is_lame() || self.attack_cost(id) > 1)
                    && attacks(budget.points) == attacks(budget.points - cost);
                is_spare
                    || worth > f32::from(cost) * if in_peril() { PRICE_IN_PERIL } else { PRICE }
            }
        }
    }

    /// The better of a parry and a dodge, if either can be paid for and does any good, with the
    /// points that it is expected to cost the attacker.
    fn best_defence(&self, id: Id, attacker: Id, cost: Cost) -> Option<(Defence, f32)> {
        let (fighter, enemy) = (&self.scene[id], &self.scene[attacker]);
        let (threat, attack_cost) = (self.scene.main_weapon(attacker), self.attack_cost(attacker));
        let attack = enemy.test(threat.skill).skill().max(1);
        let unopposed = chance_to_win(attack, 0);
        let at_risk = if fighter.budget.acted {
            0
        } else {
            fighter.budget.points
        };
        let weigh = |parry: Option<ItemId>| {
            let defence = Defence { parry, cost };
            let test = defence.test(fighter);
            let stopped = unopposed - chance_to_win(attack, test.skill());
            let mut worth =
                stopped / unopposed * f32::from(attack_cost) - FUMBLE * f32::from(at_risk + 1);
            if parry.is_none() {
                let evades = stopped + (1.0 - unopposed) * test.chance();
                worth += evades * self.gain_from_dodging(id, attacker);
            }
            let affordable =
                cost != Cost::Points || self.rules.costs[defence.action()] <= fighter.budget.points;
            (affordable && worth > 0.0).then_some((defence, worth))
        };
        let parry = self
            .parrying_weapon(id, threat)
            .and_then(|item| weigh(Some(item)));
        let dodge = (cost != Cost::Extra && fighter.held.is_none())
            .then(|| weigh(None))
            .flatten();
        match (parry, dodge) {
            (Some(parry), Some(dodge)) if parry.1 > dodge.1 => Some(parry),
            _ => dodge.or(parry),
        }
    }

    /// In points, for the hex that a successful dodge moves.
    fn gain_from_dodging(&self, id: Id, attacker: Id) -> f32 {
        if !self.can_walk(id) {
            return 0.0;
        }
        let points = self.scene[attacker]
            .budget
            .points
            .saturating_sub(self.attack_cost(attacker));
        let distance = self.scene.distance(id, attacker);
        let at = |distance| self.footing(id, attacker, distance, points);
        let nearer = if distance > 1 {
            at(distance - 1)
        } else {
            i16::MIN
        };
        let gain = at(distance + 1)
            .max(nearer)
            .saturating_sub(at(distance))
            .max(0);
        // The attack that a step takes the place of might have met one of its free defences.
        let step = 1.0 - 0.07 * f32::from(self.shield_defences_left(id).min(4));
        step * f32::from(gain) / 2.0 - f32::from(u8::from(self.scene[id].holding.is_some()))
    }

    /// Its shield, or its sturdiest weapon, but never a last weapon that an average blow would break.
    fn parrying_weapon(&self, id: Id, threat: &Weapon) -> Option<ItemId> {
        let fighter = &self.scene[id];
        let fit = |&item: &ItemId| {
            let durability = self.scene[item].durability;
            let is_last = item == fighter.stance.main && fighter.spares == 0;
            durability > 0
                && !(is_last && Weapon::wear(threat.double_mean() / 2, durability) == durability)
        };
        let weapons = fighter.in_hand().filter(fit);
        fighter
            .stance
            .shield
            .or_else(|| weapons.max_by_key(|&item| self.scene[item].durability))
    }
}
