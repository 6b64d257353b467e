//! The traits that could apply to one kind of figure, and which of them do.

use std::ops::Range;

use super::{Condition, Effect, Trait, When};
use crate::side::Side;
use crate::skirmish::amount::Amount;
use crate::skirmish::event::Id;
use crate::skirmish::setup::Setup;
use crate::skirmish::table::d2_at;
use crate::skirmish::troop::{Troop, Weapon};

/// The part that a figure plays in a roll.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    /// `gun` counts among its ranged weapons.
    Shooter {
        gun: usize,
        aimed: bool,
    },
    Target {
        aimed: bool,
    },
    /// In a melee, or moving into one.
    Charger,
    Charged,
    Other,
}

/// What a trait's condition can ask about, apart from who is near.
#[derive(Clone, Copy, Debug)]
pub struct Situation<'a> {
    pub part: Part,
    pub wounded: bool,
    pub in_cover: bool,
    /// To the other figure of a shot.
    pub d2: Option<u16>,
    pub other: Option<&'a Troop>,
}

#[derive(Clone, Debug)]
enum Giver {
    Troop,
    Weapon { gun: Option<usize>, melee: bool },
    Aura { bearers: Range<Id>, radius: u8 },
}

/// One effect of one trait.
#[derive(Clone, Debug)]
struct Source<'a> {
    rule: &'a Trait,
    giver: Giver,
    effect: Effect,
    value: i16,
    /// The same for all traits of one name.
    family: usize,
}

/// A troop's traits, its weapons', and the auras that could reach it.
#[derive(Clone, Debug)]
pub struct Held<'a> {
    /// Each effect's value, unless that depends on the situation.
    constant: [Option<i16>; Effect::COUNT],
    /// By effect and family, and within a family the strongest first.
    sources: Vec<Source<'a>>,
    /// Where each effect's sources start.
    starts: [usize; Effect::COUNT + 1],
    friends: Range<Id>,
}

impl<'a> Held<'a> {
    pub fn new(setup: &'a Setup, side: Side, troop: &'a Troop, weapons: &'a [Weapon]) -> Self {
        let mut given = Vec::from_iter(troop.traits.iter().map(|rule| (rule, Giver::Troop)));
        let mut guns = 0..;
        for weapon in weapons {
            let (gun, melee) = (weapon.fire.and_then(|_| guns.next()), weapon.melee != 0);
            given.extend(
                weapon
                    .traits
                    .iter()
                    .map(|rule| (rule, Giver::Weapon { gun, melee })),
            );
        }
        given.retain(|(rule, _)| rule.aura.is_none());
        given.extend(auras(setup, side, troop));

        let mut sources = Vec::new();
        for (rule, giver) in &given {
            let family = given
                .iter()
                .take_while(|(other, _)| other.name != rule.name)
                .count();
            sources.extend(rule.effects.iter().map(|&(effect, value)| Source {
                rule,
                giver: giver.clone(),
                effect,
                value,
                family,
            }));
        }
        sources.sort_by_key(|source| {
            let lower_is_better = source.effect.combine(1, 2) == 1;
            let weakness = source.value.abs() * if lower_is_better { 1 } else { -1 };
            (source.effect, source.family, weakness)
        });
        let mut held = Self {
            constant: [Some(0); Effect::COUNT],
            starts: std::array::from_fn(|n| {
                sources.partition_point(|one| (one.effect as usize) < n)
            }),
            sources,
            friends: setup.ids(side),
        };
        for sources in held.sources.chunk_by(|a, b| a.effect == b.effect) {
            let effect = sources[0].effect;
            held.constant[effect as usize] = (sources.iter().all(Source::always_applies))
                .then(|| total(effect, once_each(sources, |_| true)));
        }
        held
    }

    fn sources(&self, effect: Effect) -> &[Source<'a>] {
        &self.sources[self.starts[effect as usize]..self.starts[effect as usize + 1]]
    }

    #[inline(always)]
    pub fn constant(&self, effect: Effect) -> Option<i16> {
        self.constant[effect as usize]
    }

    /// Whether it has the effect in any situation.
    #[inline(always)]
    pub fn may_have(&self, effect: Effect) -> bool {
        self.constant(effect) != Some(0)
    }

    /// No situation gives a modifier less than the first of these, or more than the second.
    pub fn bounds(&self, effect: Effect) -> [i16; 2] {
        let values = || self.sources(effect).iter().map(|source| source.value);
        let sum = |bound: fn(i16, i16) -> i16| {
            values().fold(0, |sum, value| bound(value, 0).saturating_add(sum))
        };
        self.constant(effect)
            .map_or_else(|| [sum(i16::min), sum(i16::max)], |value| [value; 2])
    }

    /// The traits that give `effect` here, each with its value. `near(ids, inches, count)` says
    /// whether so many other standing figures among `ids` are that far away or less.
    #[inline(always)]
    pub fn applying(
        &self,
        effect: Effect,
        situation: Situation<'_>,
        near: impl Fn(&Range<Id>, u8, u16) -> bool,
    ) -> impl Iterator<Item = (&'a Trait, i16)> {
        once_each(
            self.sources(effect),
            move |Source { rule, giver, .. }| {
                let friends = rule.condition.friends;
                holds(&rule.condition, &situation)
                    && match (giver, situation.part) {
                        (Giver::Troop, _) => true,
                        (Giver::Weapon { gun, .. }, Part::Shooter { gun: fired, .. }) => {
                            *gun == Some(fired)
                        }
                        (Giver::Weapon { melee, .. }, Part::Charger | Part::Charged) => {
                            *melee && effect != Effect::Movement
                        }
                        (Giver::Weapon { .. }, _) => false,
                        (Giver::Aura { bearers, radius }, _) => near(bearers, *radius, 1),
                    }
                    && friends
                        .is_none_or(|friends| near(&self.friends, friends.within, friends.count))
            },
        )
    }

    /// What the traits that apply come to.
    #[inline(always)]
    pub fn value(
        &self,
        effect: Effect,
        situation: Situation<'_>,
        near: impl Fn(&Range<Id>, u8, u16) -> bool,
    ) -> i16 {
        total(effect, self.applying(effect, situation, near))
    }

    /// The greatest damage among the traits that apply.
    pub fn damage(
        &self,
        situation: Situation<'_>,
        near: impl Fn(&Range<Id>, u8, u16) -> bool,
    ) -> Amount {
        let greatest = self
            .applying(Effect::Damage, situation, near)
            .max_by_key(|&(_, mean)| mean);
        greatest.map_or(Amount::ONE, |(rule, _)| rule.damage)
    }
}

impl Source<'_> {
    fn always_applies(&self) -> bool {
        matches!(self.giver, Giver::Troop) && self.rule.condition == Condition::default()
    }
}

/// The auras of anybody in the scenario that could affect a troop of `side`.
fn auras<'a>(setup: &'a Setup, side: Side, troop: &Troop) -> Vec<(&'a Trait, Giver)> {
    let (mut auras, mut first) = (Vec::new(), 0);
    for (bearer_side, entry) in setup.entries().filter(|(_, entry)| entry.count > 0) {
        for rule in entry.troop.all_traits() {
            if let Some(aura) = &rule.aura
                && aura.affects_enemies == (bearer_side != side)
                && aura.only.as_ref().is_none_or(|tag| troop.is(tag))
            {
                let (bearers, radius) = (first..first + entry.count, aura.radius);
                auras.push((rule, Giver::Aura { bearers, radius }));
            }
        }
        first += entry.count;
    }
    auras
}

/// The first of each family that `applies`.
#[inline(always)]
fn once_each<'a>(
    sources: &[Source<'a>],
    applies: impl Fn(&Source<'a>) -> bool,
) -> impl Iterator<Item = (&'a Trait, i16)> {
    let mut last = usize::MAX;
    let counts = move |source: &&Source<'a>| {
        let counts = source.family != last && applies(source);
        last = if counts { source.family } else { last };
        counts
    };
    sources
        .iter()
        .filter(counts)
        .map(|source| (source.rule, source.value))
}

#[inline(always)]
fn total<'a>(effect: Effect, applying: impl Iterator<Item = (&'a Trait, i16)>) -> i16 {
    applying.fold(0, |so_far, (_, value)| effect.combine(so_far, value))
}

#[inline(always)]
fn holds(condition: &Condition, situation: &Situation<'_>) -> bool {
    let is_under = |inches: u8| situation.d2.map(|d2| d2 < d2_at(inches.into()));
    let now = |when| match (when, situation.part) {
        (When::Charging, part) => part == Part::Charger,
        (When::Charged, part) => part == Part::Charged,
        (When::Aimed, Part::Shooter { aimed, .. } | Part::Target { aimed }) => aimed,
        (When::Aimed, _) => false,
        (When::InCover, _) => situation.in_cover,
        (When::Wounded, _) => situation.wounded,
    };
    condition.when.is_none_or(now)
        && condition
            .within
            .is_none_or(|inches| is_under(inches) == Some(true))
        && condition
            .beyond
            .is_none_or(|inches| is_under(inches) == Some(false))
        && (condition.against.as_ref())
            .is_none_or(|tag| situation.other.is_some_and(|other| other.is(tag)))
}
