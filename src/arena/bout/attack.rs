//! An attack against a parry or a dodge, and what follows from it.

use super::{Blow, Bout, Fighter, Id, ItemId, Place};
use crate::arena::body::Limb;
use crate::arena::event::{Clash, Event, Sink};
use crate::arena::gear::{Effect, Weapon};
use crate::arena::hex::Arc;
use crate::arena::roll::{Grade, Modifier, Roll, Test};
use crate::arena::rules::Action;
use crate::arena::sheet::Stat;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attack {
    pub item: ItemId,
    pub manoeuvre: Manoeuvre,
    /// The row of the location table that a called shot is aimed at.
    pub aim: Option<u8>,
    /// It is the extra action of two weapons, and costs no points.
    pub extra: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Manoeuvre {
    Strike,
    Throw,
    /// A brawler's hold, stranglehold or knock-down, which needs no special.
    Declare(Effect),
    /// With a weapon, at half skill.
    Disarm,
    /// Disarming from a hold.
    Wrest,
    /// Against the floor or a wall, from a hold.
    Slam,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Defence {
    /// The weapon or shield that parries; `None` is a dodge.
    pub parry: Option<ItemId>,
    pub cost: Cost,
}

/// What a defence is paid with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cost {
    Points,
    /// One of a shield's free defences.
    Shield,
    /// The extra action of two weapons.
    Extra,
}

impl Defence {
    pub fn test(self, fighter: &Fighter) -> Test {
        let skill = if self.parry.is_some() {
            Stat::Parry
        } else {
            Stat::Dodge
        };
        fighter
            .test(skill)
            .with(Modifier::ExtraAction, self.cost == Cost::Extra)
    }

    pub fn action(self) -> Action {
        if self.parry.is_some() {
            Action::Parry
        } else {
            Action::Dodge
        }
    }
}

impl<S: Sink> Bout<'_, S> {
    #[inline]
    pub(super) fn attack_test(&self, id: Id, target: Id, attack: Attack) -> Test {
        let (fighter, weapon) = (&self.scene[id], self.scene[attack.item].weapon);
        let test = match attack.manoeuvre {
            Manoeuvre::Throw => fighter.test(Stat::Throw),
            Manoeuvre::Disarm => fighter.test(weapon.skill).halve(),
            _ => fighter.test(fighter.sheet.skill_with(weapon)),
        };
        test.with(
            Modifier::FromBehind,
            self.scene[target].arc_to(fighter.at) == Arc::Rear,
        )
        .with(Modifier::CalledShot, attack.aim.is_some())
        .with(Modifier::ExtraAction, attack.extra)
    }

    /// Pays for an attack and its defence, both of which can be afforded, and rolls them.
    pub(super) fn attack(&mut self, id: Id, target: Id, attack: Attack, defence: Option<Defence>) {
        self.joined = true;
        if attack.extra {
            self.scene[id].budget.extra_used = true;
        } else {
            self.spend(id, Action::attack_with(self.scene[attack.item].weapon));
        }
        if attack.manoeuvre == Manoeuvre::Wrest {
            return self.wrest(id, target);
        }
        let test = self.attack_test(id, target, attack);
        let roll = test.rolled(self.dice[id.index()].attack.roll(100));
        let defence = defence.map(|defence| (defence, self.defend(target, defence)));
        if attack.manoeuvre == Manoeuvre::Throw {
            self.part_with(id, attack.item, Place::Floor(self.scene[target].at));
        }
        let clash = Clash {
            attacker: id,
            target,
            attack,
            roll,
            defence,
        };
        self.note_clash(clash);
        self.tell(Event::Attack(clash));
        if clash.won() {
            self.land(id, target, attack, roll.grade(self.rules.house.rounding));
        } else if let Some((defence, _)) = defence.filter(|(_, roll)| roll.succeeds()) {
            match defence.parry {
                Some(parry) if roll.succeeds() => self.wear(target, parry, attack.item),
                Some(parry) => self.wear(id, attack.item, parry),
                None => self.dodge_aside(target, id),
            }
        }
        if roll.fumbles() {
            self.fumble(id, attack.item);
        }
        if let Some((defence, _)) = defence.filter(|(_, roll)| roll.fumbles()) {
            self.fumble(
                target,
                defence.parry.unwrap_or(self.scene[target].stance.main),
            );
        }
    }

    pub(super) fn defend(&mut self, id: Id, defence: Defence) -> Roll {
        let budget = &mut self.scene[id].budget;
        match defence.cost {
            Cost::Shield => budget.shield_defences += 1,
            Cost::Extra => budget.extra_used = true,
            Cost::Points => {
                budget.paid_defences += 1;
                self.spend(id, defence.action());
            }
        }
        defence
            .test(&self.scene[id])
            .rolled(self.dice[id.index()].defence.roll(100))
    }

    #[cold]
    fn fumble(&mut self, id: Id, item: ItemId) {
        if !self.scene[id].out {
            let mishaps = self.roll_mishaps(id, true);
            self.suffer(id, item, mishaps);
        }
    }

    /// An attack has won the opposed test.
    pub(super) fn land(&mut self, id: Id, target: Id, attack: Attack, grade: Grade) {
        let weapon = self.scene[attack.item].weapon;
        let (blow, effect) = match attack.manoeuvre {
            Manoeuvre::Disarm | Manoeuvre::Wrest => return self.disarm(id, target),
            Manoeuvre::Declare(effect) => (None, Some(effect)),
            Manoeuvre::Slam => (Some(Blow::SLAM), None),
            Manoeuvre::Strike | Manoeuvre::Throw => {
                let special = grade >= Grade::Special;
                let effect = special
                    .then(|| self.choose_effect(id, target, attack))
                    .flatten();
                let kind = Some(self.scene[attack.item].kind);
                (
                    Blow::of(weapon, effect).map(|blow| Blow { kind, ..blow }),
                    effect,
                )
            }
        };
        let critical = if grade == Grade::Critical && blow.is_some() {
            self.roll_mishaps(id, false)
        } else {
            &[]
        };
        let limb = blow.and_then(|blow| self.wound(id, target, blow.with(critical), attack.aim));
        if let Some(effect) = effect.filter(|_| !self.scene[target].out) {
            self.apply(id, target, attack.item, effect, limb);
        }
        if !critical.is_empty() {
            self.scene[target].hurt_by = Some(id);
            self.suffer(target, self.scene[target].stance.main, critical);
        }
    }

    fn apply(&mut self, id: Id, target: Id, item: ItemId, effect: Effect, limb: Option<Limb>) {
        let weapon: &Weapon = self.scene[item].weapon;
        let with = Some(item).filter(|_| weapon.is_loose());
        match effect {
            // The blow has gone clean through.
            Effect::Impale if limb.is_some_and(|limb| self.scene[target].is_severed(limb)) => {}
            Effect::Impale if weapon.is_loose() => self.impale(id, target, item, limb),
            // A horn or a spiked glove comes straight out again.
            Effect::Impale => self.start_bleeding(target),
            Effect::Push => self.push(id, target),
            Effect::Hold => self.hold(id, target, with, false),
            Effect::Strangle => self.hold(id, target, with, true),
            Effect::KnockDown => self.knock_down(target),
        }
    }
}
