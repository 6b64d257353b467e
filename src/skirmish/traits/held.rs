//! The traits that could apply to one kind of figure, and which of them do.

use std::cmp::Reverse;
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

/// Of the sources of one family only the strongest that applies counts, and families add up. An
/// effect that is no modifier has just one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Family<'a> {
    /// The place among the figure's weapons of the one that has the trait.
    weapon: Option<usize>,
    name: &'a str,
    is_penalty: bool,
}

/// One effect of one trait, with its condition in a form that is quick to test.
#[derive(Clone, Debug)]
struct Source<'a> {
    rule: &'a Trait,
    effect: Effect,
    value: i16,
    family: Family<'a>,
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
        let mut held = Self {
            possible: 0,
            varying: 0,
            constant: [0; Effect::COUNT],
            sources: Default::default(),
            friends: setup.ids(side),
        };
        for source in sources(setup, side, troop, weapons) {
            held.sources[source.effect as usize].push(source);
        }
        for sources in &mut held.sources {
            let Some(&Source { effect, .. }) = sources.first() else {
                continue;
            };
            sources.sort_by_key(Source::precedence);
            held.possible |= effect.bit();
            if sources.iter().all(Source::always_applies) {
                held.constant[effect as usize] = total(once_each(sources, |_| true));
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
        let mut bounds = [0_i16; 2];
        for family in self.sources[effect as usize].chunk_by(|a, b| a.family == b.family) {
            let value = |source: Option<&Source<'_>>| source.map_or(0, |source| source.value);
            let strongest = value(family.iter().find(|source| counts(source)));
            let sure = value(family.iter().find(|source| source.always_applies()));
            bounds[0] = bounds[0].saturating_add(strongest.min(sure));
            bounds[1] = bounds[1].saturating_add(strongest.max(sure));
        }
        bounds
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
            _ => total(self.applying(effect, situation, near)),
        }
    }

    /// The damage that holds.
    pub fn damage(&self, situation: Situation<'_>, near: impl Near) -> Amount {
        let strongest = self.applying(Effect::Damage, situation, near).next();
        strongest.map_or(Amount::ONE, |(rule, _)| rule.damage)
    }
}

impl<'a> Source<'a> {
    /// One for each effect of a trait that is on the figure itself.
    fn each(rule: &'a Trait) -> impl Iterator<Item = Self> {
        let condition = &rule.condition;
        let limit = |inches: u8| u32::from(d2_at(inches.into()));
        rule.effects.iter().map(move |&(effect, value)| Self {
            rule,
            effect,
            value,
            family: if effect.is_modifier() {
                Family {
                    weapon: None,
                    name: &rule.name,
                    is_penalty: value < 0,
                }
            } else {
                Family::default()
            },
            giver: Facts::ALWAYS,
            needs: Facts::needed_by(condition),
            d2: condition.beyond.map_or(0, limit)..condition.within.map_or(u32::MAX, limit),
            aura: None,
        })
    }

    /// By family, and then the strongest first. Of two amounts of damage with one mean, that with
    /// fewer and smaller dice comes first.
    fn precedence(&self) -> impl Ord + use<'a> {
        let Amount { dice, faces, .. } = self.rule.damage;
        let strength = self.effect.strength(self.value);
        (self.family, Reverse(strength), dice, faces)
    }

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

/// All that a troop of `side` can have from itself, from `weapons` and from auras.
fn sources<'a>(
    setup: &'a Setup,
    side: Side,
    troop: &'a Troop,
    weapons: &'a [Weapon],
) -> Vec<Source<'a>> {
    let own = |traits: &'a [Trait]| {
        let rules = traits.iter().filter(|rule| rule.aura.is_none());
        rules.flat_map(Source::each)
    };
    let mut sources = Vec::from_iter(own(&troop.traits));

    let has_one_gun = weapons.iter().filter_map(|weapon| weapon.fire).count() == 1;
    let can_harm_in_melee =
        (weapons.iter()).any(|weapon| weapon.melee != 0 && !weapon.is_harmless());
    let mut guns = 0;
    for (place, weapon) in weapons.iter().enumerate() {
        let gun = weapon.fire.map(|_| guns);
        guns += usize::from(gun.is_some());
        // A weapon has no part in the move that takes it into a melee.
        for mut source in own(&weapon.traits).filter(|source| source.effect != Effect::Movement) {
            source.family.weapon = source.effect.is_modifier().then_some(place);
            source.giver = if has_one_gun && gun.is_some() && source.effect.is_of_shots_alone() {
                Facts::ALWAYS
            } else if source.effect == Effect::Damage && source.rule.is_harmless() {
                // A net beside a sword does not blunt the sword.
                Facts::of_weapon(gun, weapon.melee != 0 && !can_harm_in_melee)
            } else {
                Facts::of_weapon(gun, weapon.melee != 0)
            };
            sources.push(source);
        }
    }

    for (rule, aura) in auras(setup, side, troop) {
        sources.extend(Source::each(rule).map(|source| Source {
            aura: Some(aura.clone()),
            ..source
        }));
    }
    sources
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

fn total<'a>(applying: impl Iterator<Item = (&'a Trait, i16)>) -> i16 {
    applying.fold(0, |so_far, (_, value)| so_far.saturating_add(value))
}
