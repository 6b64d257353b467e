//! The traits that could apply to one kind of figure, and which of them do.

use std::ops::Range;

use super::situation::{Facts, Part, Situation};
use super::source::Source;
use super::{Effect, Trait, When};
use crate::side::Side;
use crate::skirmish::amount::Amount;
use crate::skirmish::event::Id;
use crate::skirmish::setup::Setup;
use crate::skirmish::troop::{Troop, Weapon};

/// Says whether so many other standing figures among some are so many inches away or less.
pub trait Near: Fn(&Range<Id>, u8, u16) -> bool {}

impl<F: Fn(&Range<Id>, u8, u16) -> bool> Near for F {}

/// A troop's traits, its weapons', and the auras that could reach it.
#[derive(Clone, Debug)]
pub struct Held<'a> {
    /// A bit for each effect that it may have, and for each that depends on the situation.
    possible: u32,
    varying: u32,
    /// The values of the others.
    constant: [i16; Effect::COUNT],
    sources: Vec<Source<'a>>,
    /// Where each effect's sources begin, and where the last one's end.
    starts: [u32; Effect::COUNT + 1],
    minds_cover: bool,
    friends: Range<Id>,
}

impl<'a> Held<'a> {
    pub fn new(setup: &'a Setup, side: Side, troop: &'a Troop, weapons: &'a [Weapon]) -> Self {
        let sources = Source::all(setup, side, troop, weapons);
        let mut possible = 0;
        let mut varying = 0;
        let mut constant = [0_i16; Effect::COUNT];
        let mut starts = [0; Effect::COUNT + 1];
        for source in &sources {
            let effect = source.effect as usize;
            possible |= source.effect.bit();
            starts[effect + 1] += 1;
            if source.leads_family && source.must_apply(Facts::ALWAYS) {
                constant[effect] = constant[effect].saturating_add(source.value);
            } else if source.leads_family {
                varying |= source.effect.bit();
            }
        }
        for effect in 0..Effect::COUNT {
            starts[effect + 1] += starts[effect];
        }
        let minds_cover = |source: &Source<'_>| source.rule.condition.when == Some(When::InCover);
        Self {
            possible,
            varying,
            constant,
            minds_cover: sources.iter().any(minds_cover),
            sources,
            starts,
            friends: setup.ids(side),
        }
    }

    #[inline(always)]
    fn sources(&self, effect: Effect) -> &[Source<'a>] {
        let start = self.starts[effect as usize] as usize;
        let end = self.starts[effect as usize + 1] as usize;
        &self.sources[start..end]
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

    /// Whether [`Situation::in_cover`] could make a difference.
    #[inline(always)]
    pub fn minds_cover(&self) -> bool {
        self.minds_cover
    }

    /// No situation gives a modifier less than the first of these, or more than the second.
    pub fn bounds(&self, effect: Effect) -> [i16; 2] {
        self.bounds_among(effect, Facts::ALWAYS, |_| true)
    }

    /// The same for one part.
    pub fn bounds_as(&self, part: Part, effect: Effect) -> [i16; 2] {
        let sure = Facts::of_part(part);
        self.bounds_among(effect, sure, |source| {
            source.may_apply(sure.and_any_circumstance())
        })
    }

    /// The same while no aura or friend is near enough to count.
    pub fn bounds_alone_as(&self, part: Part, effect: Effect) -> [i16; 2] {
        let sure = Facts::of_part(part);
        self.bounds_among(effect, sure, |source| {
            source.may_apply(sure.and_any_circumstance()) && !source.needs_company()
        })
    }

    fn bounds_among(
        &self,
        effect: Effect,
        sure: Facts,
        may_apply: impl Fn(&Source<'_>) -> bool,
    ) -> [i16; 2] {
        let mut bounds = [0_i16; 2];
        for family in self.sources(effect).chunk_by(|_, next| !next.leads_family) {
            let value = |found: Option<&Source<'_>>| found.map_or(0, |source| source.value);
            let strongest = value(family.iter().find(|source| may_apply(source)));
            let weakest = value(family.iter().find(|source| source.must_apply(sure)));
            bounds[0] = bounds[0].saturating_add(strongest.min(weakest));
            bounds[1] = bounds[1].saturating_add(strongest.max(weakest));
        }
        bounds
    }

    /// Whether an aura or its friends are near enough to have a say in an effect.
    #[inline(always)]
    pub fn has_company(&self, effect: Effect, near: impl Near) -> bool {
        for source in self.sources(effect) {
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
        match source.friends {
            Some(friends) => near(&self.friends, friends.within, friends.count),
            None => true,
        }
    }

    /// Visits each trait that counts towards `effect` here, with its value.
    #[inline(always)]
    pub fn each_applying(
        &self,
        effect: Effect,
        situation: Situation<'_>,
        near: impl Near,
        mut visit: impl FnMut(&'a Trait, i16),
    ) {
        let facts = Facts::of(&situation);
        let d2 = situation.d2.unwrap_or(0).into();
        let is_against = |tag| situation.other.is_some_and(|other| other.is(tag));
        let mut family_has_counted = false;
        for source in self.sources(effect) {
            family_has_counted &= !source.leads_family;
            if !family_has_counted
                && source.may_apply(facts)
                && source.d2.contains(&d2)
                && source.against.is_none_or(is_against)
                && self.is_near_enough(source, &near)
            {
                visit(source.rule, source.value);
                family_has_counted = true;
            }
        }
    }

    /// What the traits that apply come to.
    #[inline(always)]
    pub fn value(&self, effect: Effect, situation: Situation<'_>, near: impl Near) -> i16 {
        let mut total: i16 = 0;
        self.each_applying(effect, situation, near, |_, value| {
            total = total.saturating_add(value);
        });
        total
    }

    /// The damage that holds.
    pub fn damage(&self, situation: Situation<'_>, near: impl Near) -> Amount {
        let mut damage = Amount::ONE;
        self.each_applying(Effect::Damage, situation, near, |rule, _| {
            damage = rule.damage;
        });
        damage
    }
}
