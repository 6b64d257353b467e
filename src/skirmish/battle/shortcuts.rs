//! Every shortcut that assumes that profiles stay as they are, or that enemies stand still.
//!
//! Each only spares a search that would have found nothing, so a rule that breaks an assumption
//! must widen the bound here. The umpire of the tests takes none of them.

use super::figure::Revival;
use super::{Battlefield, Figure, Mode, Status};
use crate::side::PerSide;
use crate::skirmish::event::{Id, Stance};
use crate::skirmish::mission::Mission;
use crate::skirmish::rolls::{ToHit, shot_limit, walk};
use crate::skirmish::setup::Setup;
use crate::skirmish::table::d2_at;
use crate::skirmish::traits::{Effect, Held, bounded};
use crate::skirmish::troop::{Fire, MOST_WEAPON_MELEE};

/// For one weapon, a `d2` from which on no shot is possible. It is the least such only if no trait
/// makes the roll to hit vary.
#[derive(Clone, Copy, Debug, Default)]
pub struct ShotLimits([u16; 2]);

impl ShotLimits {
    pub fn new(setup: &Setup, shooting: i8, traits: &Held<'_>, fire: &Fire) -> Self {
        let easier = values(setup, Effect::Evasion)
            .fold(0_i16, |sum, value| sum.saturating_sub(value.min(0)));
        let bonus = traits.bounds(Effect::Shooting)[1].saturating_add(easier);
        Self(
            [false, true].map(|aimed| shot_limit(shooting, bonus, fire, aimed, &setup.house_rules)),
        )
    }

    #[inline(always)]
    pub fn of(self, stance: Stance) -> u16 {
        self.0[usize::from(stance == Stance::Aimed)]
    }
}

/// A weapon's roll to hit, aimed or not, while that is the same for every target: within its first
/// step of range, if no trait can change it.
#[derive(Clone, Copy, Debug, Default)]
pub struct NearShots {
    limit: u16,
    rolls: [ToHit; 2],
}

impl NearShots {
    pub fn new(setup: &Setup, shooting: i8, traits: &Held<'_>, fire: &Fire) -> Self {
        let constant = |effect| {
            if effect == Effect::Evasion {
                Some(0)
            } else {
                traits.constant(effect)
            }
        };
        let is_fixed = constant(Effect::Shooting)
            .and(constant(Effect::RerollHit))
            .is_some()
            && values(setup, Effect::Evasion).next().is_none();
        let effects = |effect| constant(effect).unwrap_or(0);
        Self {
            limit: if is_fixed {
                d2_at(fire.range_step.into()).min(fire.range_limit())
            } else {
                0
            },
            rolls: [false, true]
                .map(|aimed| ToHit::new(shooting, fire, aimed, 0, &setup.house_rules, effects)),
        }
    }

    #[inline(always)]
    pub fn at(&self, d2: u16, stance: Stance) -> Option<ToHit> {
        (d2 < self.limit).then(|| self.rolls[usize::from(stance == Stance::Aimed)])
    }
}

/// The least `d2` that two sixes would not carry a charge across.
pub fn charge_limit(pace: i8, traits: &Held<'_>) -> u16 {
    let fastest = bounded(traits.bounds(Effect::Movement)[1].saturating_add(pace.into()));
    d2_at(2 * u32::from(walk(6, fastest)) + 1)
}

/// Every value of an effect that any trait of the scenario has.
fn values(setup: &Setup, effect: Effect) -> impl Iterator<Item = i16> {
    let traits = setup
        .entries()
        .flat_map(|(_, entry)| entry.troop.all_traits());
    let effects = traits.flat_map(|rule| &rule.effects);
    effects.filter_map(move |&(its, value)| (its == effect).then_some(value))
}

/// What no battle of a scenario can go beyond.
pub struct Bounds {
    /// No figure of the side can have a lower melee bonus, even with a dead comrade's weapons.
    least_melee: PerSide<i16>,
    /// No figure's traits add more to its melee bonus.
    most_melee_from_traits: i16,
    /// Some trait bears on melee, so the bonuses that vectors compare are not the whole of it.
    pub melee_varies: bool,
    /// The same for [`ShotLimits`].
    pub to_hit_varies: bool,
    /// The figures that could ever take a life, unless all could or the battle has more to it.
    dangerous: Option<Vec<Id>>,
}

impl Bounds {
    pub fn new(setup: &Setup, figures: &[Figure<'_>]) -> Self {
        let melee = || values(setup, Effect::Melee);
        let worst = melee().fold(0_i16, |sum, value| sum.saturating_add(value.min(0)));
        let mut least_melee = PerSide([i16::MAX; 2]);
        for Figure {
            side,
            profile,
            player,
            ..
        } in figures
        {
            let rearmed = player.then(|| profile.troop.melee - MOST_WEAPON_MELEE);
            let least = i16::from(rearmed.unwrap_or(profile.melee) + bounded(worst));
            least_melee[*side] = least_melee[*side].min(least);
        }
        let mut dangerous = Vec::from_iter(0..figures.len());
        dangerous.retain(|&id| setup.can_attack(figures[id].side, figures[id].entry));
        let only_fighting = setup.house_rules.morale.is_none()
            && !matches!(setup.mission, Mission::Escape { .. } | Mission::Hold { .. });
        let best = melee().fold(0_i16, |sum, value| sum.saturating_add(value.max(0)));
        Self {
            least_melee,
            most_melee_from_traits: best,
            melee_varies: melee().next().is_some(),
            to_hit_varies: [Effect::Shooting, Effect::Evasion]
                .into_iter()
                .any(|effect| values(setup, effect).next().is_some()),
            dangerous: (only_fighting && dangerous.len() < figures.len()).then_some(dangerous),
        }
    }
}

impl<M: Mode> Battlefield<'_, M> {
    /// `nearest` is the `d2` to the acting figure's nearest enemy as the turn began. In a side's
    /// own turn its enemies can fall but not move, unless allies act among them.
    #[inline(always)]
    pub fn note_clearance(&mut self, nearest: u16) {
        self.state.clearance = if self.has_allies() { 0 } else { nearest };
    }

    /// The acting figure has moved.
    #[inline(always)]
    pub fn forget_clearance(&mut self) {
        self.state.clearance = 0;
    }

    #[inline(always)]
    pub fn enemy_may_be_under(&self, d2: u16) -> bool {
        self.state.clearance < d2
    }

    #[inline(always)]
    pub fn may_have_advantage(&self, id: Id) -> bool {
        let figure = &self.figures[id];
        let traits = if M::PLAIN {
            0
        } else {
            self.fixed.bounds.most_melee_from_traits
        };
        traits.saturating_add(figure.profile.melee.into())
            >= self.fixed.bounds.least_melee[!figure.side]
    }

    #[inline(always)]
    pub fn nobody_can_be_hurt(&self) -> bool {
        let is_out = |&id: &Id| {
            let figure = &self.figures[id];
            !matches!(figure.status, Status::Standing | Status::ToCome)
                && figure.revival != Revival::Due
        };
        (self.fixed.bounds.dangerous.as_ref()).is_some_and(|dangerous| dangerous.iter().all(is_out))
    }
}
