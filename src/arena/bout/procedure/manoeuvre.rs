//! Choosing the attack of highest expected effect.
//!
//! Effect is counted in the enemy's endurance. A manoeuvre that does no damage is worth the action
//! points that it costs the enemy, which [`race`](super::race) sets against the fighter's own.

use super::race::patience;
use crate::arena::body::Limb;
use crate::arena::bout::holds::CHOKE;
use crate::arena::bout::{Attack, Bout, Id, ItemId, Manoeuvre};
use crate::arena::event::Sink;
use crate::arena::gear::{Effect, Grip};
use crate::arena::roll::{Modifier, Test, chance_of_special, chance_to_win};
use crate::arena::rules::Action;
use crate::arena::sheet::{Aim, Stat};
use crate::arena::worth::{Hit, vigour};

/// A slam's D6 against a punch's D3.
const SLAM_TO_PUNCH: f32 = 2.0;
/// An enemy is dying if an ordinary blow has this chance of putting it out.
const DYING: f32 = 0.4;

/// The weighing of one attack.
#[derive(Clone, Copy)]
struct Weighing {
    id: Id,
    enemy: Id,
    /// The skill that the enemy will defend with, or 0.
    defence: i16,
    /// It cannot afford another attack after this one.
    last: bool,
    /// By the harm done for each action point.
    blow: Best,
    /// What does no harm, by the points that it costs the enemy for each action point.
    trick: Best,
}

#[derive(Clone, Copy, Default)]
struct Best {
    attack: Option<Attack>,
    worth: f32,
}

impl Best {
    fn offer(&mut self, attack: Attack, worth: f32) {
        if worth > self.worth {
            (self.attack, self.worth) = (Some(attack), worth);
        }
    }
}

impl<S: Sink> Bout<'_, S> {
    /// Makes the best attack on an enemy in reach, or steps back, and says whether it did either.
    pub(super) fn melee(&mut self, id: Id, enemy: Id, spendable: u8) -> bool {
        let (fighter, distance) = (&self.scene[id], self.scene.distance(id, enemy));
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
        if self.scene[enemy].budget.points >= self.rules.costs[Action::BreakHold]
            && self.would_struggle(enemy)
        {
            return self.struggle(enemy);
        }
        let defence = self.choose_defence(enemy, id);
        let blank = Weighing {
            id,
            enemy,
            defence: defence.map_or(0, |defence| defence.test(&self.scene[enemy]).skill()),
            last: spendable < 2 * self.rules.costs[Action::Attack],
            blow: Best::default(),
            trick: Best::default(),
        };
        let mut best = extra.map_or_else(Best::default, |item| {
            self.choose_attack(blank, std::iter::once(item), true)
        });
        if best.attack.is_none() {
            let affordable = |item: &ItemId| {
                self.rules.costs[Action::attack_with(self.scene[*item].weapon)] <= spendable
            };
            let items = fighter
                .in_hand()
                .chain(fighter.natural.into_iter().flatten());
            best = self.choose_attack(
                blank,
                items.filter(|item| usable(item) && affordable(item)),
                false,
            );
            let step = self.rules.costs[Action::Step];
            if blank.last
                && step <= spendable
                && self.would_withdraw(id, enemy, best.worth * f32::from(step))
                && self.step_back(id, enemy)
            {
                return true;
            }
        }
        best.attack
            .map(|attack| self.attack(id, enemy, attack, defence))
            .is_some()
    }

    /// Whether a step back would cost the enemy more than the `points` that an attack is worth.
    fn would_withdraw(&self, id: Id, enemy: Id, points: f32) -> bool {
        let gain = self.gain_from_withdrawing(id, enemy);
        gain > points
            && gain * patience(self.horizon(id, enemy)) > points
            && (points == 0.0 || !self.is_dying(id, enemy))
    }

    /// Whether an ordinary blow from `id` may well put its enemy out.
    fn is_dying(&self, id: Id, enemy: Id) -> bool {
        self.worth(self.scene[id].stance.main, enemy)
            .anywhere
            .ordinary
            .fatal
            >= DYING
    }

    /// The best that can be done with some weapons, and the points that one spent on it is worth.
    fn choose_attack(
        &self,
        mut weighing: Weighing,
        items: impl Iterator<Item = ItemId>,
        extra: bool,
    ) -> Best {
        let Weighing { id, enemy, .. } = weighing;
        for item in items {
            self.weigh(
                &mut weighing,
                Attack {
                    item,
                    manoeuvre: Manoeuvre::Strike,
                    aim: None,
                    extra,
                },
            );
        }
        let Weighing {
            blow,
            trick,
            defence,
            ..
        } = weighing;
        let Some(attack) = blow.attack else {
            return trick;
        };
        // Its usual blow is worth a point, and is about halfway between opposed and unopposed.
        if trick.attack.is_none() && !weighing.last {
            return Best { worth: 1.0, ..blow };
        }
        let test = self.attack_test(id, enemy, attack);
        let opposed = chance_to_win(test.skill(), defence);
        let worth = 2.0 * opposed / (opposed + test.chance());
        if trick.worth > worth && !self.is_dying(id, enemy) {
            let trick = Best {
                worth: trick.worth * patience(self.horizon(id, enemy)),
                ..trick
            };
            if trick.worth > worth {
                return trick;
            }
        }
        Best { worth, ..blow }
    }

    /// Offers everything that can be done with one weapon.
    fn weigh(&self, weighing: &mut Weighing, strike: Attack) {
        let (id, enemy, weapon) = (weighing.id, weighing.enemy, self.scene[strike.item].weapon);
        let stance = self.scene[id].stance;
        let is_armed = self.scene.main_weapon(id).is_loose();
        let only_trips = weapon.grip == Grip::Natural && is_armed && stance.free_hands == 0;
        if (weapon.is_shield() && is_armed)
            || (only_trips && !self.might_trip(weighing, strike.item))
        {
            return;
        }
        let test = self.attack_test(id, enemy, strike);
        if weapon.damage.is_none() {
            let effect = self.choose_effect(id, enemy, strike);
            let points = effect.map_or(0.0, |effect| {
                self.points_cost(id, enemy, strike.item, effect)
            });
            return weighing.trick.offer(
                strike,
                chance_of_special(test.skill(), weighing.defence) * points,
            );
        }
        if !only_trips {
            self.weigh_strikes(weighing, strike, test);
        }
        if weapon.grip == Grip::Natural {
            self.weigh_brawling(weighing, strike, test);
        } else if weapon.is_loose() && !self.can_walk(enemy) {
            // An enemy that is free to walk has its weapon back too soon to repay half a skill.
            let chance = chance_to_win(test.halve().skill(), weighing.defence);
            let cost = self.rules.costs[Action::attack_with(weapon)];
            weighing.trick.offer(
                Attack {
                    manoeuvre: Manoeuvre::Disarm,
                    ..strike
                },
                chance * self.points_to_rearm(id, enemy) / f32::from(cost),
            );
        }
    }

    /// A quick test that spares most attacks the weighing of a knock-down.
    fn might_trip(
        &self,
        &Weighing {
            id, enemy, blow, ..
        }: &Weighing,
        item: ItemId,
    ) -> bool {
        let chance = self.scene[id].test(self.scene[item].weapon.skill).chance();
        let horizon = vigour(self.scene[enemy].endurance.into()) / (blow.worth + 0.1);
        chance * self.points_cost(id, enemy, item, Effect::KnockDown) * patience(horizon) > 0.9
    }

    /// A blow to wherever it falls, and a called shot at the weakest place that can be reached.
    fn weigh_strikes(&self, weighing: &mut Weighing, strike: Attack, test: Test) {
        let (enemy, defence, item) = (
            &self.scene[weighing.enemy],
            weighing.defence,
            &self.scene[strike.item],
        );
        let worth = self.worth(strike.item, weighing.enemy);
        let cost = self.rules.costs[Action::attack_with(item.weapon)];
        let expect = |test: Test, hit: Hit| {
            let (ordinary, special) = (hit.ordinary.vigour, hit.special.vigour);
            (chance_to_win(test.skill(), defence) * ordinary
                + chance_of_special(test.skill(), defence) * (special - ordinary))
                / f32::from(cost)
        };
        let (aim, rerolls) = (
            self.scene[weighing.id].sheet.tactics.aim,
            self.rerolls(weighing.id, weighing.enemy),
        );
        let open = |&&(row, _): &&(u8, Hit)| {
            let location = &self.rules.locations.rows()[usize::from(row)];
            let is_spent =
                |limb| enemy.has_lost(limb) || (matches!(limb, Limb::Leg(_)) && enemy.is_lame());
            aim != Aim::Never && rerolls.allows(location) && !location.limb().is_some_and(is_spent)
        };
        let called = worth
            .aims
            .iter()
            .flatten()
            .find(open)
            .map(|&(row, hit)| (row, expect(test.with(Modifier::CalledShot, true), hit)));
        if let Some((row, worth)) = called {
            weighing.blow.offer(
                Attack {
                    aim: Some(row),
                    ..strike
                },
                worth,
            );
        }
        if aim != Aim::Always || called.is_none_or(|(_, worth)| worth <= 0.0) {
            weighing.blow.offer(strike, expect(test, worth.anywhere));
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
        for &effect in &self.scene[item].weapon.effects {
            let worth = match effect {
                // A strangler can do nothing else, so it waits for its last point.
                Effect::Strangle if weighing.last && self.can_seize(id, enemy, item, effect) => {
                    self.choking_worth(id, enemy, weighing.blow.worth)
                }
                Effect::Hold | Effect::KnockDown => 0.0,
                _ => continue,
            };
            let points = self.points_cost(id, enemy, item, effect);
            weighing
                .trick
                .offer(with(Manoeuvre::Declare(effect)), chance * (worth + points));
        }
        if self.own_hold(id).is_some_and(|hold| hold.with.is_none()) {
            let slam = SLAM_TO_PUNCH * self.worth(item, enemy).anywhere.ordinary.vigour;
            weighing.blow.offer(with(Manoeuvre::Slam), chance * slam);
            let [mine, theirs] =
                [id, enemy].map(|who| self.scene[who].test(Stat::Dexterity).skill());
            let wrest = chance_to_win(mine, theirs) * self.points_to_rearm(id, enemy);
            weighing.trick.offer(with(Manoeuvre::Wrest), wrest);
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

    /// A hold needs a net or a hand, a holder that is free and on its feet, and an enemy that nobody
    /// else holds.
    fn can_seize(&self, id: Id, enemy: Id, item: ItemId, effect: Effect) -> bool {
        let fighter = &self.scene[id];
        let has_hand = fighter.stance.free_hands > 0
            || (!self.scene.main_weapon(id).is_loose() && fighter.usable_hands().next().is_some());
        let has_means = self.scene[item].weapon.is_loose() || has_hand || fighter.sheet.beast;
        let tightens = effect == Effect::Strangle && fighter.holding == Some(enemy);
        has_means
            && !fighter.prone
            && fighter.held.is_none()
            && (self.scene[enemy].held.is_none() || tightens)
    }

    /// The action points that an effect is expected to cost the enemy.
    fn points_cost(&self, id: Id, enemy: Id, item: ItemId, effect: Effect) -> f32 {
        let (target, costs) = (&self.scene[enemy], &self.rules.costs);
        match effect {
            Effect::KnockDown if !target.prone => {
                // It may fall before it has to stand. Meanwhile its free defences are at -20%.
                let free = target
                    .stance
                    .shield
                    .map_or(0, |shield| self.scene[shield].weapon.defences);
                0.85 * f32::from(costs[Action::Stand]) + 0.12 * f32::from(free)
            }
            Effect::Hold | Effect::Strangle
                if target.held.is_none() && self.can_seize(id, enemy, item, effect) =>
            {
                let escape = self.chance_to_escape(enemy, id, self.scene[item].weapon.is_loose());
                let struggle = (f32::from(costs[Action::BreakHold]) / escape)
                    .min(self.rules.house.action_points.into());
                struggle.min(self.burden_of_hold(enemy, id, effect == Effect::Strangle))
            }
            _ => 0.0,
        }
    }

    /// One turn's share of a death by strangling, if the enemy fails to break free all turn, less
    /// the turn that the strangler then gives up. It is in points, each of which would do `rate` harm.
    fn choking_worth(&self, id: Id, enemy: Id, rate: f32) -> f32 {
        let (target, points) = (&self.scene[enemy], self.rules.house.action_points);
        let holds = 1.0 - self.chance_to_escape(enemy, id, false);
        let lasts: f32 = (0..points / self.rules.costs[Action::BreakHold])
            .map(|_| holds)
            .product();
        let share = (f32::from(CHOKE) + 5.5) / f32::from(target.sheet.stats[Stat::Constitution]);
        lasts * (share.min(1.0) * f32::from(target.endurance) / (rate + 0.1) - f32::from(points))
    }

    /// What losing its weapon costs an enemy. A lame one loses most of the fight. For another the
    /// walk to fetch it counts for one step, since the attacker has to follow.
    fn points_to_rearm(&self, id: Id, enemy: Id) -> f32 {
        let (costs, fighter) = (&self.rules.costs, &self.scene[enemy]);
        let has_another = fighter
            .stance
            .second
            .is_some_and(|item| self.scene[item].weapon.is_main());
        if !self.scene.main_weapon(enemy).is_loose() {
            0.0
        } else if fighter.spares > 0 || has_another {
            costs[Action::Draw].into()
        } else if fighter.is_lame() {
            0.7 * self.horizon(id, enemy)
        } else {
            let struggle = if fighter.held.is_some() { 2.0 } else { 0.0 };
            f32::from(costs[Action::PickUp] + costs[Action::Step]) + struggle
        }
    }
}
