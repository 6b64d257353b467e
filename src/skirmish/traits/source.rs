//! Where a figure's effects can come from: itself, its weapons, and auras.

use std::cmp::Reverse;
use std::ops::Range;

use super::situation::Facts;
use super::{Effect, Friends, Trait};
use crate::side::Side;
use crate::skirmish::amount::Amount;
use crate::skirmish::event::Id;
use crate::skirmish::setup::Setup;
use crate::skirmish::table::d2_at;
use crate::skirmish::troop::{Troop, Weapon};

/// One effect of one trait, with its condition in a form that is quick to test.
#[derive(Clone, Debug)]
pub(super) struct Source<'a> {
    pub rule: &'a Trait,
    pub effect: Effect,
    pub value: i16,
    /// The place among the figure's weapons of the one that has the trait.
    weapon: Option<u8>,
    /// It is the strongest of its [family](Self::family).
    pub leads_family: bool,
    /// One of these must hold for its giver to have a part in the roll, and all of `needs`.
    pub giver: Facts,
    pub needs: Facts,
    pub d2: Range<u32>,
    pub against: Option<&'a str>,
    pub friends: Option<Friends>,
    /// The bearers and the radius of its aura.
    pub aura: Option<(Range<Id>, u8)>,
}

impl<'a> Source<'a> {
    /// All that a troop of `side` can have, by effect, then by family, and the strongest first.
    pub fn all(setup: &'a Setup, side: Side, troop: &'a Troop, weapons: &'a [Weapon]) -> Vec<Self> {
        let mut sources = Vec::from_iter(Self::without_auras(&troop.traits));
        Self::add_weapons(weapons, &mut sources);
        Self::add_auras(setup, side, troop, &mut sources);
        sources.sort_by_key(Self::precedence);
        for at in 1..sources.len() {
            sources[at].leads_family = sources[at].family() != sources[at - 1].family();
        }
        sources
    }

    /// One for each effect of a trait, as if it were the figure's own.
    fn each(rule: &'a Trait) -> impl Iterator<Item = Self> {
        let condition = &rule.condition;
        let limit = |inches: u8| u32::from(d2_at(inches.into()));
        rule.effects.iter().map(move |&(effect, value)| Self {
            rule,
            effect,
            value,
            weapon: None,
            leads_family: true,
            giver: Facts::ALWAYS,
            needs: Facts::needed_by(condition),
            d2: condition.beyond.map_or(0, limit)..condition.within.map_or(u32::MAX, limit),
            against: condition.against.as_deref(),
            friends: condition.friends,
            aura: None,
        })
    }

    fn without_auras(traits: &'a [Trait]) -> impl Iterator<Item = Self> {
        let rules = traits.iter().filter(|rule| rule.aura.is_none());
        rules.flat_map(Self::each)
    }

    fn add_weapons(weapons: &'a [Weapon], sources: &mut Vec<Self>) {
        let has_one_gun = weapons.iter().filter_map(|weapon| weapon.fire).count() == 1;
        let can_harm_in_melee = weapons
            .iter()
            .any(|weapon| weapon.is_for_melee() && !weapon.is_harmless());
        let mut guns = 0;
        for (place, weapon) in (0..).zip(weapons) {
            let gun = weapon.fire.map(|_| guns);
            guns += usize::from(gun.is_some());
            for source in Self::without_auras(&weapon.traits) {
                let giver = match source.effect {
                    effect if !effect.is_of_attacks() => Facts::ALWAYS,
                    // A net beside a sword does not blunt the sword.
                    Effect::Damage if source.rule.is_harmless() && can_harm_in_melee => {
                        Facts::of_weapon(gun, false)
                    }
                    effect if has_one_gun && gun.is_some() && effect.is_of_shots_alone() => {
                        Facts::ALWAYS
                    }
                    _ => Facts::of_weapon(gun, weapon.is_for_melee()),
                };
                sources.push(Self {
                    weapon: Some(place),
                    giver,
                    ..source
                });
            }
        }
    }

    fn add_auras(setup: &'a Setup, side: Side, troop: &Troop, sources: &mut Vec<Self>) {
        let mut bearers = 0..0;
        for (bearers_side, entry) in setup.entries().filter(|(_, entry)| entry.count > 0) {
            bearers = bearers.end..bearers.end + entry.count;
            entry.troop.all_traits().for_each(|rule| {
                if let Some(aura) = &rule.aura
                    && aura.affects_enemies == (bearers_side != side)
                    && aura.only.as_ref().is_none_or(|tag| troop.is(tag))
                {
                    sources.extend(Self::each(rule).map(|source| Self {
                        aura: Some((bearers.clone(), aura.radius)),
                        ..source
                    }));
                }
            });
        }
    }

    /// Of one family only the strongest source that applies counts, and families add up. A modifier
    /// has one for each place, sign and name, and any other effect has just one.
    fn family(&self) -> impl Ord + use<'a> {
        let kin = (self.weapon, self.value < 0, self.rule.name.as_str());
        (self.effect, self.effect.is_modifier().then_some(kin))
    }

    /// Of two amounts of damage with one mean, that with fewer and smaller dice comes first.
    fn precedence(&self) -> impl Ord + use<'a> {
        let Amount { dice, faces, .. } = self.rule.damage;
        let strength = self.effect.strength(self.value);
        (self.family(), Reverse(strength), dice, faces)
    }

    #[inline(always)]
    pub fn needs_company(&self) -> bool {
        self.aura.is_some() || self.friends.is_some()
    }

    /// Whether `facts` let it apply, with the right company, range and enemy.
    #[inline(always)]
    pub fn may_apply(&self, facts: Facts) -> bool {
        facts.meets(self.giver) && facts.include(self.needs)
    }

    /// Whether `facts` are enough to make it apply. They must leave out that there is a range.
    pub fn must_apply(&self, facts: Facts) -> bool {
        self.may_apply(facts) && !self.needs_company() && self.against.is_none()
    }
}
