//! Choosing a defence, and how many points to keep back for it.

use crate::arena::bout::{Bout, Cost, Defence, Id, ItemId};
use crate::arena::event::Sink;
use crate::arena::gear::Weapon;
use crate::arena::hex::Arc;
use crate::arena::rules::Action;
use crate::arena::sheet::Style;

impl<S: Sink> Bout<'_, S> {
    /// The points that its style gives to defence in a round, but never half of an attack's: with
    /// a two-handed weapon, keeping one point back would waste another.
    pub(super) fn keep_back(&self, id: Id) -> u8 {
        let (wish, points) = (self.scene[id].keep_back, self.rules.house.action_points);
        let cost = self.rules.costs[Action::attack_with(self.scene.main_weapon(id))];
        if wish == 0 || cost == 1 {
            return wish;
        }
        let attacks = points
            .saturating_sub(wish)
            .div_ceil(cost)
            .min(points / cost);
        points - attacks * cost
    }

    /// The points that a fighter will not spend in its own turn: as many as its style says, if
    /// enemies that are still to act this round could make more attacks than its shield will stop.
    pub(super) fn reserve(&self, id: Id) -> u8 {
        let fighter = &self.scene[id];
        let unspent = self
            .keep_back(id)
            .saturating_sub(fighter.budget.paid_defences);
        if unspent == 0 {
            return 0;
        }
        let attacks = self
            .scene
            .enemies(id)
            .filter(|&enemy| !self.scene[enemy].budget.acted)
            .map(|enemy| {
                let walk =
                    self.scene.distance(id, enemy) - i16::from(self.scene.main_weapon(enemy).reach);
                // Its own advance may bring it that much nearer.
                let walk = (walk - i16::from(fighter.budget.points)).max(0);
                (i16::from(self.scene[enemy].budget.points) - walk).max(0)
            });
        let unstopped = (attacks.sum::<i16>() - i16::from(self.shield_parries_left(id))).max(0);
        let one_attack = self.rules.costs[Action::attack_with(self.scene.main_weapon(id))];
        let most = self
            .rules
            .house
            .action_points
            .saturating_sub(one_attack + fighter.budget.paid_defences);
        unstopped.min(unspent.min(most).into()) as u8
    }

    fn shield_parries_left(&self, id: Id) -> u8 {
        let fighter = &self.scene[id];
        let all = fighter
            .stance
            .shield
            .map_or(0, |shield| self.scene[shield].weapon.defences);
        all.saturating_sub(fighter.budget.shield_parries)
    }

    /// A shield's free parry; or else the better of parry and dodge, if its style allows the
    /// points; or else the extra parry of two weapons.
    pub(in crate::arena::bout) fn choose_defence(&self, id: Id, attacker: Id) -> Option<Defence> {
        let fighter = &self.scene[id];
        let sees = self.rules.house.defend_all_round
            || fighter.arc_to(self.scene[attacker].at) == Arc::Front;
        if fighter.held.is_some() || !sees {
            return None;
        }
        if self.shield_parries_left(id) > 0 {
            return Some(Defence {
                parry: fighter.stance.shield,
                cost: Cost::Shield,
            });
        }
        let (budget, threat) = (fighter.budget, self.scene.main_weapon(attacker));
        // Points are no use to a fighter that has acted, or that may not live to act.
        let freely = budget.acted
            || threat
                .damage
                .is_some_and(|damage| fighter.endurance <= damage.maximum());
        let may_pay = budget.points > 0 && (freely || budget.paid_defences < self.keep_back(id));
        let has_extra = fighter.stance.second.is_some() && !budget.extra_used;
        let may_use_extra = has_extra && (freely || fighter.sheet.style == Style::Defensive);
        if !may_pay && !may_use_extra {
            return None;
        }
        let parry = self.parrying_weapon(id, threat);
        let skill = |defence: Defence| defence.test(fighter).skill();
        let paid = |parry| {
            let defence = Defence {
                parry,
                cost: Cost::Points,
            };
            (may_pay && self.rules.costs[defence.action()] <= budget.points).then_some(defence)
        };
        let best = match (paid(None), parry.and_then(|item| paid(Some(item)))) {
            (Some(dodge), Some(parry)) if skill(parry) > skill(dodge) => Some(parry),
            (dodge, parry) => dodge.or(parry),
        };
        let extra = (may_use_extra && parry.is_some()).then_some(Defence {
            parry,
            cost: Cost::Extra,
        });
        best.or(extra).filter(|&defence| skill(defence) > 0)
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
