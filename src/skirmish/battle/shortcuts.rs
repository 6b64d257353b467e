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
use crate::skirmish::table::{Cell, d2_at};
use crate::skirmish::traits::{Effect, Held, bounded};
use crate::skirmish::troop::{Fire, MOST_WEAPON_MELEE};

/// For one weapon, unaimed and aimed, the `d2` from which on no shot is possible. Without traits
/// that make the roll to hit vary, the three are the same.
#[derive(Clone, Copy, Debug, Default)]
pub struct ShotLimits {
    /// With every trait in its favour.
    at_best: [u16; 2],
    /// At best and at worst while no aura or friend has a say.
    alone: [[u16; 2]; 2],
}

impl ShotLimits {
    pub fn new(setup: &Setup, shooting: i8, traits: &Held<'_>, fire: &Fire) -> Self {
        let [easier, harder] = totals(setup, Effect::Evasion);
        let limit = |bonus: i16, evasion, aimed| {
            shot_limit(
                shooting,
                bonus.saturating_sub(evasion),
                fire,
                aimed,
                &setup.house_rules,
            )
        };
        let best = traits.bounds(Effect::Shooting)[1];
        let at_best = [false, true].map(|aimed| limit(best, easier, aimed));
        let alone = |bonus, evasion, aimed| {
            if (bonus, evasion) == (best, easier) {
                at_best[usize::from(aimed)]
            } else {
                limit(bonus, evasion, aimed)
            }
        };
        let [least, most] = traits.bounds_alone(Effect::Shooting);
        Self {
            at_best,
            alone: [false, true]
                .map(|aimed| [alone(most, easier, aimed), alone(least, harder, aimed)]),
        }
    }

    #[inline(always)]
    pub fn of(&self, stance: Stance) -> u16 {
        self.at_best[usize::from(stance == Stance::Aimed)]
    }
}

/// A weapon's roll to hit, aimed or not, while that is the same for every target: within its first
/// step of range, if its bearer's traits do not vary and the target cannot evade.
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
            .is_some();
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

/// The sums of the negative and of the positive values that the scenario's traits give a modifier.
fn totals(setup: &Setup, effect: Effect) -> [i16; 2] {
    let traits = setup
        .entries()
        .flat_map(|(_, entry)| entry.troop.all_traits());
    let values = traits
        .flat_map(|rule| &rule.effects)
        .filter(|(its, _)| *its == effect);
    values.fold([0; 2], |[less, more]: [i16; 2], &(_, value)| {
        [
            less.saturating_add(value.min(0)),
            more.saturating_add(value.max(0)),
        ]
    })
}

/// What no battle of a scenario can go beyond.
pub struct Bounds {
    /// The least and the greatest melee bonus that a side's figures can have.
    melee: PerSide<[i8; 2]>,
    /// The figures that could ever take a life, unless all could or the battle has more to it.
    dangerous: Option<Vec<Id>>,
}

impl Bounds {
    pub fn new(setup: &Setup, figures: &[Figure<'_>]) -> Self {
        let mut melee = PerSide([[i8::MAX, i8::MIN]; 2]);
        for Figure {
            side,
            profile,
            player,
            ..
        } in figures
        {
            let [low, high] = if *player {
                // It may take up any dead comrade's weapons, with their traits.
                let [less, more] = totals(setup, Effect::Melee).map(bounded);
                [less - MOST_WEAPON_MELEE, more + MOST_WEAPON_MELEE]
                    .map(|change| profile.troop.melee + change)
            } else {
                profile.melee_bounds
            };
            melee[*side] = [melee[*side][0].min(low), melee[*side][1].max(high)];
        }
        let mut dangerous = Vec::from_iter(0..figures.len());
        dangerous.retain(|&id| {
            let profile = &figures[id].profile;
            // The profile at hand settles most figures, and `can_hurt` would make new ones.
            profile.can_hit() || setup.can_hurt(profile.troop)
        });
        let only_fighting = setup.house_rules.morale.is_none()
            && !matches!(setup.mission, Mission::Escape { .. } | Mission::Hold { .. });
        Self {
            melee,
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
        figure.profile.melee_bounds[1] >= self.fixed.bounds.melee[!figure.side][0]
    }

    /// Whether traits could decide who has the advantage, so that the bonuses which vectors compare
    /// are not enough.
    #[inline(always)]
    pub fn advantage_varies(&self, id: Id) -> bool {
        let figure = &self.figures[id];
        !M::PLAIN
            && self.fixed.has_traits
            && self.may_have_advantage(id)
            && figure.profile.melee_bounds[0] < self.fixed.bounds.melee[!figure.side][1]
    }

    /// From a cell, or any within `slack` inches of it: the `d2` from which on a weapon has no
    /// shot, and that under which it surely has one.
    #[inline(always)]
    pub fn shot_limits(
        &self,
        id: Id,
        gun: usize,
        stance: Stance,
        from: Cell,
        slack: u8,
    ) -> [u16; 2] {
        let limits = &self.figures[id].profile.gun(gun).limits;
        if M::PLAIN {
            [limits.of(stance); 2]
        } else if self.has_company(id, Effect::Shooting, from, slack) {
            [limits.of(stance), 0]
        } else {
            limits.alone[usize::from(stance == Stance::Aimed)]
        }
    }

    /// Whether some walk of so many inches could give it an unaimed shot.
    #[inline(always)]
    pub fn may_shoot_after_walking(&self, id: Id, walk: u8) -> bool {
        let limit =
            |gun| self.shot_limits(id, gun, Stance::Unaimed, self.positions.cell(id), walk)[0];
        let farthest = (0..self.figures[id].profile.gun_count)
            .map(limit)
            .max()
            .unwrap_or(0);
        farthest > 0
            && self.enemy_may_be_under(d2_at(u32::from(farthest.isqrt()) + u32::from(walk)))
    }

    #[inline(always)]
    pub fn nobody_can_be_hurt(&self) -> bool {
        let is_out = |&id: &Id| {
            let figure = &self.figures[id];
            !matches!(figure.state.status, Status::Standing | Status::ToCome)
                && figure.state.revival != Revival::Due
        };
        (self.fixed.bounds.dangerous.as_ref()).is_some_and(|dangerous| dangerous.iter().all(is_out))
    }
}
