//! The traits that could apply to one kind of figure, and which of them do.

use std::ops::Range;

use super::situation::{Facts, Situation};
use super::{Effect, Trait};
use crate::side::Side;
use crate::skirmish::amount::Amount;
use crate::skirmish::event::Id;
use crate::skirmish::setup::Setup;
use crate::skirmish::table::d2_at;
use crate::skirmish::troop::{Troop, Weapon};

/// Says whether so many other standing figures among some are so many inches away or less.
pub trait Near: Fn(&Range<Id>, u8, u16) -> bool {}

impl<F: Fn(&Range<Id>, u8, u16) -> bool> Near for F {}

/// One effect of one trait, with its condition in a form that is quick to test.
#[derive(Clone, Debug)]
struct Source<'a> {
    rule: &'a Trait,
    effect: Effect,
    value: i16,
    /// The same for all traits of one name.
    family: usize,
    /// One of these must hold for its giver to have a part in the roll, and all of `needs`.
    giver: Facts,
    needs: Facts,
    d2: Range<u32>,
    /// The bearers and the radius of its aura.
    aura: Option<(Range<Id>, u8)>,
}

/// A troop's traits, its weapons', and the auras that could reach it.
#[derive(Clone, Debug)]
pub struct Held<'a> {
    /// A bit for each effect that it may have, and for each that depends on the situation.
    possible: u32,
    varying: u32,
    /// The values of the others.
    constant: [i16; Effect::COUNT],
    /// By effect, then by family, and within a family the strongest first.
    sources: [Vec<Source<'a>>; Effect::COUNT],
    friends: Range<Id>,
}

impl<'a> Held<'a> {
    pub fn new(setup: &'a Setup, side: Side, troop: &'a Troop, weapons: &'a [Weapon]) -> Self {
        let mut given = Vec::from_iter(troop.traits.iter().map(|rule| (rule, Facts::ALWAYS, None)));
        let mut guns = 0;
        for weapon in weapons {
            let giver = Facts::of_weapon(weapon.fire.map(|_| guns), weapon.melee != 0);
            guns += usize::from(weapon.fire.is_some());
            given.extend(weapon.traits.iter().map(|rule| (rule, giver, None)));
        }
        given.retain(|(rule, ..)| rule.aura.is_none());
        given.extend(
            auras(setup, side, troop).map(|(rule, aura)| (rule, Facts::ALWAYS, Some(aura))),
        );

        let mut held = Self {
            possible: 0,
            varying: 0,
            constant: [0; Effect::COUNT],
            sources: Default::default(),
            friends: setup.ids(side),
        };
        for &(rule, giver, ref aura) in &given {
            let family = given
                .iter()
                .take_while(|(other, ..)| other.name != rule.name)
                .count();
            let limit = |inches: u8| u32::from(d2_at(inches.into()));
            // A weapon has no part in the move that takes it into a melee.
            let usable = |(effect, _): &&(Effect, i16)| {
                giver == Facts::ALWAYS || *effect != Effect::Movement
            };
            for &(effect, value) in rule.effects.iter().filter(usable) {
                let of_every_shot = guns == 1
                    && effect.is_of_shots_alone()
                    && giver.meets(Facts::of_weapon(Some(0), false));
                held.sources[effect as usize].push(Source {
                    rule,
                    effect,
                    value,
                    family,
                    giver: if of_every_shot { Facts::ALWAYS } else { giver },
                    needs: Facts::needed_by(&rule.condition),
                    d2: rule.condition.beyond.map_or(0, limit)
                        ..rule.condition.within.map_or(u32::MAX, limit),
                    aura: aura.clone(),
                });
            }
        }
        for sources in held
            .sources
            .iter_mut()
            .filter(|sources| !sources.is_empty())
        {
            let effect = sources[0].effect;
            let sign = if effect.combine(1, 2) == 1 { 1 } else { -1 };
            sources.sort_by_key(|source| (source.family, sign * source.value.abs()));
            held.possible |= effect.bit();
            if sources.iter().all(Source::always_applies) {
                held.constant[effect as usize] = total(effect, once_each(sources, |_| true));
            } else {
                held.varying |= effect.bit();
            }
        }
        held
    }

    /// Its value, unless that depends on the situation.
    #[inline(always)]
    pub fn constant(&self, effect: Effect) -> Option<i16> {
        (self.varying & effect.bit() == 0).then_some(self.constant[effect as usize])
    }

    /// Whether it has one of these effects in any situation.
    #[inline(always)]
    pub fn may_have_any(&self, effects: &[Effect]) -> bool {
        self.possible & effects.iter().fold(0, |bits, effect| bits | effect.bit()) != 0
    }

    /// No situation gives a modifier less than the first of these, or more than the second.
    pub fn bounds(&self, effect: Effect) -> [i16; 2] {
        self.bounds_among(effect, |_| true)
    }

    /// The same while no aura or friend is near enough to count.
    pub fn bounds_alone(&self, effect: Effect) -> [i16; 2] {
        self.bounds_among(effect, |source| !source.needs_company())
    }

    fn bounds_among(&self, effect: Effect, counts: impl Fn(&Source<'_>) -> bool) -> [i16; 2] {
        let sources = &self.sources[effect as usize];
        let has_rival = |source: &Source<'_>| {
            sources
                .iter()
                .filter(|other| other.family == source.family)
                .count()
                > 1
        };
        let bounds = sources
            .iter()
            .filter(|source| counts(source))
            .map(|source| {
                let without = if source.always_applies() && !has_rival(source) {
                    source.value
                } else {
                    0
                };
                [source.value.min(without), source.value.max(without)]
            });
        let sum = |[least, most]: [i16; 2], [low, high]: [i16; 2]| {
            [least.saturating_add(low), most.saturating_add(high)]
        };
        self.constant(effect)
            .map_or_else(|| bounds.fold([0; 2], sum), |value| [value; 2])
    }

    /// Whether an aura or its friends are near enough to have a say in an effect.
    #[inline(always)]
    pub fn has_company(&self, effect: Effect, near: impl Near) -> bool {
        for source in &self.sources[effect as usize] {
            if source.needs_company() && self.is_near_enough(source, &near) {
                return true;
            }
        }
        false
    }

    #[inline(always)]
    fn is_near_enough(&self, source: &Source<'_>, near: &impl Near) -> bool {
        if let Some((bearers, radius)) = &source.aura
            && !near(bearers, *radius, 1)
        {
            return false;
        }
        match source.rule.condition.friends {
            Some(friends) => near(&self.friends, friends.within, friends.count),
            None => true,
        }
    }

    #[inline(always)]
    fn applies(&self, source: &Source<'_>, situation: &Situation<'_>, near: &impl Near) -> bool {
        let facts = Facts::of(situation);
        facts.meets(source.giver)
            && facts.include(source.needs)
            && source.d2.contains(&situation.d2.unwrap_or(0).into())
            && (source.rule.condition.against.as_ref())
                .is_none_or(|tag| situation.other.is_some_and(|other| other.is(tag)))
            && self.is_near_enough(source, near)
    }

    /// The traits that give `effect` here, each with its value.
    pub fn applying(
        &self,
        effect: Effect,
        situation: Situation<'_>,
        near: impl Near,
    ) -> impl Iterator<Item = (&'a Trait, i16)> {
        once_each(&self.sources[effect as usize], move |source| {
            self.applies(source, &situation, &near)
        })
    }

    /// What the traits that apply come to.
    #[inline(always)]
    pub fn value(&self, effect: Effect, situation: Situation<'_>, near: impl Near) -> i16 {
        match &self.sources[effect as usize][..] {
            [only] => only.value * i16::from(self.applies(only, &situation, &near)),
            _ => total(effect, self.applying(effect, situation, near)),
        }
    }

    /// The greatest damage among the traits that apply.
    pub fn damage(&self, situation: Situation<'_>, near: impl Near) -> Amount {
        let greatest = self
            .applying(Effect::Damage, situation, near)
            .max_by_key(|&(_, mean)| mean);
        greatest.map_or(Amount::ONE, |(rule, _)| rule.damage)
    }
}

impl Source<'_> {
    fn always_applies(&self) -> bool {
        self.giver == Facts::ALWAYS
            && self.aura.is_none()
            && self.rule.condition == Default::default()
    }

    #[inline(always)]
    fn needs_company(&self) -> bool {
        self.aura.is_some() || self.rule.condition.friends.is_some()
    }
}

/// The auras in the scenario that could affect a troop of `side`, with their bearers and radii.
fn auras<'a>(
    setup: &'a Setup,
    side: Side,
    troop: &'a Troop,
) -> impl Iterator<Item = (&'a Trait, (Range<Id>, u8))> {
    let mut next = 0;
    let present = setup.entries().filter(|(_, entry)| entry.count > 0);
    present.flat_map(move |(bearer_side, entry)| {
        let bearers = next..next + entry.count;
        next = bearers.end;
        entry.troop.all_traits().filter_map(move |rule| {
            let aura = rule.aura.as_ref()?;
            let affects = aura.affects_enemies == (bearer_side != side)
                && aura.only.as_ref().is_none_or(|tag| troop.is(tag));
            affects.then(|| (rule, (bearers.clone(), aura.radius)))
        })
    })
}

/// The first of each family that `applies`.
fn once_each<'a>(
    sources: &[Source<'a>],
    applies: impl Fn(&Source<'a>) -> bool,
) -> impl Iterator<Item = (&'a Trait, i16)> {
    let families = sources.chunk_by(|a, b| a.family == b.family);
    let first = families.filter_map(move |family| family.iter().find(|source| applies(source)));
    first.map(|source| (source.rule, source.value))
}

fn total<'a>(effect: Effect, applying: impl Iterator<Item = (&'a Trait, i16)>) -> i16 {
    applying.fold(0, |so_far, (_, value)| effect.combine(so_far, value))
}
