//! Choosing the attack of highest expected effect.
//!
//! Effect is counted in the enemy's endurance. A manoeuvre that does no damage is worth the action
//! points that it costs the enemy, each valued at what the enemy's own attack would have done.

use crate::arena::bout::holds::CHOKE;
use crate::arena::bout::{Attack, Bout, Id, ItemId, Manoeuvre};
use crate::arena::event::{Gait, Sink};
use crate::arena::gear::{Effect, Grip};
use crate::arena::roll::{Modifier, Test, chance_of_special, chance_to_win};
use crate::arena::rules::Action;
use crate::arena::sheet::Stat;
use crate::arena::worth::Hit;

/// A slam's D6 against a punch's D3.
const SLAM_TO_PUNCH: f32 = 2.0;

/// The weighing of one attack.
struct Weighing {
    id: Id,
    enemy: Id,
    /// The skill that the enemy will defend with, or 0.
    defence: i16,
    /// What one of the enemy's action points is worth.
    tempo: f32,
    /// It cannot afford another attack after this one.
    last: bool,
    best: Option<Attack>,
    worth: f32,
}

impl Weighing {
    fn offer(&mut self, attack: Attack, worth: f32) {
        if worth > self.worth {
            (self.best, self.worth) = (Some(attack), worth);
        }
    }
}

impl<S: Sink> Bout<'_, S> {
    /// Makes the best attack on an enemy in reach, and says whether there was one.
    pub(super) fn melee(&mut self, id: Id, enemy: Id, spendable: u8) -> bool {
        let fighter = &self.scene[id];
        let distance = self.scene.distance(id, enemy);
        let usable = |item: &ItemId| {
            distance <= self.scene[*item].weapon.reach.into() && self.tangling(id) != Some(*item)
        };
        let extra = fighter
            .stance
            .second
            .filter(|item| !fighter.budget.extra_used && usable(item));
        if extra.is_none() && spendable == 0 {
            return false;
        }
        // Breaking free is a defence, so a held enemy tries it before it is struck.
        if self.scene[enemy].held.is_some()
            && self.scene[enemy].budget.points >= self.rules.costs[Action::BreakHold]
        {
            return self.struggle(enemy);
        }
        let defence = self.choose_defence(enemy, id);
        let mut weighing = Weighing {
            id,
            enemy,
            defence: defence.map_or(0, |defence| defence.test(&self.scene[enemy]).skill()),
            tempo: self.tempo(id, enemy),
            last: spendable < 2 * self.rules.costs[Action::Attack],
            best: None,
            worth: 0.0,
        };
        if let Some(item) = extra {
            self.weigh(&mut weighing, item, true);
        }
        if weighing.best.is_none() {
            let brawls = fighter.stance.free_hands > 0 || !fighter.stance.armed;
            let natural = fighter.natural.into_iter().flatten().filter(|_| brawls);
            for item in fighter.in_hand().chain(natural).filter(usable) {
                if self.rules.costs[Action::attack_with(self.scene[item].weapon)] <= spendable {
                    self.weigh(&mut weighing, item, false);
                }
            }
            if weighing.last
                && spendable > 0
                && weighing.tempo > weighing.worth
                && self.withdraw(id, enemy)
            {
                return true;
            }
        }
        weighing
            .best
            .map(|attack| self.attack(id, enemy, attack, defence))
            .is_some()
    }

    /// With the longer reach, a step back makes the enemy spend a point to follow.
    fn withdraw(&mut self, id: Id, enemy: Id) -> bool {
        let [mine, theirs] = [id, enemy].map(|who| i16::from(self.scene.main_weapon(who).reach));
        let distance = self.scene.distance(id, enemy);
        if distance > theirs
            || mine <= theirs
            || !self.can_walk(id)
            || self.scene[id].holding.is_some()
        {
            return false;
        }
        let from = self.scene[enemy].at;
        let to = self
            .hex_away_from(id, enemy)
            .filter(|to| to.distance(from) > theirs);
        let to = to.filter(|_| self.spend(id, Action::Step));
        to.map(|to| self.step(id, to, Gait::Withdraw)).is_some()
    }

    /// What an action point is worth to `enemy`: less as it nears its end, when damage is better.
    fn tempo(&self, id: Id, enemy: Id) -> f32 {
        let (mine, theirs) = (&self.scene[id], &self.scene[enemy]);
        let item = &self.scene[theirs.stance.main];
        let guard = if mine.stance.shield.is_some() {
            mine.test(Stat::Parry).skill()
        } else {
            0
        };
        let chance = chance_to_win(
            theirs.sheet.stats[item.weapon.skill] + theirs.penalties[item.weapon.skill],
            guard,
        );
        let hit = self.suits[id.index()].worths[item.kind].anywhere.ordinary;
        let cost = self.rules.costs[Action::attack_with(item.weapon)];
        chance * hit * f32::from(theirs.endurance.min(mine.endurance))
            / (f32::from(mine.endurance) * f32::from(cost))
    }

    /// Offers everything that can be done with one weapon.
    fn weigh(&self, weighing: &mut Weighing, item: ItemId, extra: bool) {
        let (id, enemy, weapon) = (weighing.id, weighing.enemy, self.scene[item].weapon);
        let strike = Attack {
            item,
            manoeuvre: Manoeuvre::Strike,
            aim: None,
            extra,
        };
        let test = self.attack_test(id, enemy, strike);
        if weapon.damage.is_some() {
            self.weigh_strikes(weighing, strike, test);
        } else {
            let effect = self.choose_effect(id, enemy, strike);
            let points = effect.map_or(0.0, |effect| self.points_cost(id, enemy, item, effect));
            weighing.offer(
                strike,
                chance_of_special(test.skill(), weighing.defence) * points * weighing.tempo,
            );
        }
        if weapon.grip == Grip::Natural {
            self.weigh_brawling(weighing, strike, test);
        } else if weapon.damage.is_some() && weapon.is_loose() {
            let chance = chance_to_win(test.halve().skill(), weighing.defence);
            let disarm = Attack {
                manoeuvre: Manoeuvre::Disarm,
                ..strike
            };
            weighing.offer(
                disarm,
                chance * self.points_to_rearm(enemy) * weighing.tempo,
            );
        }
    }

    /// A blow to wherever it falls, and a called shot at the weakest place that can be reached.
    fn weigh_strikes(&self, weighing: &mut Weighing, strike: Attack, test: Test) {
        let (enemy, defence) = (&self.scene[weighing.enemy], weighing.defence);
        let worth = &self.suits[weighing.enemy.index()].worths[self.scene[strike.item].kind];
        let left = f32::from(enemy.endurance);
        let expect = |test: Test, hit: Hit| {
            let (ordinary, special) = (hit.ordinary.min(left), hit.special.min(left));
            chance_to_win(test.skill(), defence) * ordinary
                + chance_of_special(test.skill(), defence) * (special - ordinary)
        };
        weighing.offer(strike, expect(test, worth.anywhere));
        let rerolls = self.rerolls(weighing.id, weighing.enemy);
        let open = |&&(row, _): &&(u8, Hit)| {
            let location = &self.rules.locations.rows()[usize::from(row)];
            rerolls.allows(location.part())
                && !location.limb().is_some_and(|limb| enemy.has_lost(limb))
        };
        if let Some(&(row, hit)) = worth.aims.iter().flatten().find(open) {
            let called = Attack {
                aim: Some(row),
                ..strike
            };
            weighing.offer(called, expect(test.with(Modifier::CalledShot, true), hit));
        }
    }

    /// The effects that a brawler may declare, and what it may do from a hold.
    fn weigh_brawling(&self, weighing: &mut Weighing, strike: Attack, test: Test) {
        let (id, enemy, item) = (weighing.id, weighing.enemy, strike.item);
        let chance = chance_to_win(test.skill(), weighing.defence);
        let with = |manoeuvre| Attack {
            manoeuvre,
            ..strike
        };
        for &effect in self.scene[item]
            .weapon
            .effects
            .iter()
            .filter(|effect| !effect.does_damage())
        {
            let mut worth = self.points_cost(id, enemy, item, effect) * weighing.tempo;
            if effect == Effect::Strangle {
                // A strangler can do nothing else, so it waits for its last point.
                let free = weighing.last && self.can_seize(id, enemy, item, effect);
                worth = if free {
                    worth + self.choking_worth(id, enemy)
                } else {
                    0.0
                };
            }
            weighing.offer(with(Manoeuvre::Declare(effect)), chance * worth);
        }
        if self.own_hold(id).is_some_and(|hold| hold.with.is_none()) {
            let punch = self.suits[enemy.index()].worths[self.scene[item].kind].anywhere;
            let slam = (SLAM_TO_PUNCH * punch.ordinary).min(self.scene[enemy].endurance.into());
            weighing.offer(with(Manoeuvre::Slam), chance * slam);
            let [mine, theirs] =
                [id, enemy].map(|who| self.scene[who].test(Stat::Dexterity).skill());
            let wrest = chance_to_win(mine, theirs) * self.points_to_rearm(enemy) * weighing.tempo;
            weighing.offer(with(Manoeuvre::Wrest), wrest);
        }
    }

    /// The effect of a special: one that does damage, or else the one that costs the enemy most.
    pub(in crate::arena::bout) fn choose_effect(
        &self,
        id: Id,
        enemy: Id,
        attack: Attack,
    ) -> Option<Effect> {
        let weapon = self.scene[attack.item].weapon;
        weapon.damaging_effect().or_else(|| {
            let thrown = attack.manoeuvre == Manoeuvre::Throw;
            let effects = weapon
                .effects
                .iter()
                .filter(|&&effect| !thrown || effect == Effect::KnockDown);
            let costs =
                effects.map(|&effect| (effect, self.points_cost(id, enemy, attack.item, effect)));
            let best = costs.reduce(|a, b| if b.1 > a.1 { b } else { a });
            best.filter(|&(_, points)| points > 0.0)
                .map(|(effect, _)| effect)
        })
    }

    /// A hold needs a free hand or a net, a holder on its feet, and an enemy nobody else holds.
    fn can_seize(&self, id: Id, enemy: Id, item: ItemId, effect: Effect) -> bool {
        let fighter = &self.scene[id];
        let has_means = self.scene[item].weapon.is_loose()
            || fighter.stance.free_hands > 0
            || fighter.sheet.beast;
        let tightens = effect == Effect::Strangle && fighter.holding == Some(enemy);
        has_means && !fighter.prone && (self.scene[enemy].held.is_none() || tightens)
    }

    /// The action points that an effect is expected to cost the enemy.
    fn points_cost(&self, id: Id, enemy: Id, item: ItemId, effect: Effect) -> f32 {
        let (target, costs) = (&self.scene[enemy], &self.rules.costs);
        match effect {
            Effect::KnockDown if !target.prone => costs[Action::Stand].into(),
            Effect::Hold | Effect::Strangle
                if target.held.is_none() && self.can_seize(id, enemy, item, effect) =>
            {
                let escape = self.chance_to_escape(enemy, id, self.scene[item].weapon.is_loose());
                (f32::from(costs[Action::BreakHold]) / escape)
                    .min(self.rules.house.action_points.into())
            }
            _ => 0.0,
        }
    }

    /// One turn's share of a death by strangling, if the enemy fails to break free all turn.
    fn choking_worth(&self, id: Id, enemy: Id) -> f32 {
        let (target, holds) = (
            &self.scene[enemy],
            1.0 - self.chance_to_escape(enemy, id, false),
        );
        let attempts = self.rules.house.action_points / self.rules.costs[Action::BreakHold];
        let lasts: f32 = (0..attempts).map(|_| holds).product();
        let share = (f32::from(CHOKE) + 5.5) / f32::from(target.sheet.stats[Stat::Constitution]);
        lasts * share.min(1.0) * f32::from(target.endurance)
    }

    /// What losing its weapon costs an enemy. Its walk to fetch it counts for one step, since the
    /// attacker has to follow.
    fn points_to_rearm(&self, enemy: Id) -> f32 {
        let costs = &self.rules.costs;
        if !self.scene.main_weapon(enemy).is_loose() {
            0.0
        } else if self.scene[enemy].spares > 0 {
            costs[Action::Draw].into()
        } else {
            (costs[Action::PickUp] + costs[Action::Step]).into()
        }
    }
}
