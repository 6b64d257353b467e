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
use crate::skirmish::traits::{Effect, Held, Part, bounded};
use crate::skirmish::troop::{Fire, MOST_WEAPON_MELEE};

/// For one weapon, unaimed and aimed, the `d2` from which on no shot is possible: with every trait
/// in its favour, and with every one against it. Without traits that make the roll to hit vary,
/// all four are the same.
#[derive(Clone, Copy, Debug, Default)]
pub struct ShotLimits {
    in_company: [[u16; 2]; 2],
    /// While no aura or friend has a say.
    alone: [[u16; 2]; 2],
}

impl ShotLimits {
    /// `gun` is the place of `fire` among the figure's ranged weapons.
    pub fn new(setup: &Setup, shooting: i8, traits: &Held<'_>, gun: usize, fire: &Fire) -> Self {
        let [easier, harder] = totals(setup, Effect::Evasion);
        let mut limits = Self::default();
        for aimed in [false, true] {
            let limit = |bonus| shot_limit(shooting, bonus, fire, aimed, &setup.house_rules);
            let both = |[least, most]: [i16; 2]| {
                let bonuses = [most.saturating_sub(easier), least.saturating_sub(harder)];
                if bonuses[0] == bonuses[1] {
                    [limit(bonuses[0]); 2]
                } else {
                    bonuses.map(limit)
                }
            };
            let part = Part::Shooter {
                gun,
                aimed: aimed && fire.aims,
            };
            let bounds = traits.bounds_as(part, Effect::Shooting);
            let bounds_alone = traits.bounds_alone_as(part, Effect::Shooting);
            let in_company = both(bounds);
            limits.in_company[usize::from(aimed)] = in_company;
            limits.alone[usize::from(aimed)] = if bounds_alone == bounds {
                in_company
            } else {
                both(bounds_alone)
            };
        }
        limits
    }

    /// At best.
    #[inline(always)]
    pub fn of(&self, stance: Stance) -> u16 {
        self.in_company[usize::from(stance == Stance::Aimed)][0]
    }
}

/// The least and the most that traits could make of a figure's melee bonus.
#[derive(Clone, Copy, Debug)]
pub struct MeleeBounds {
    pub charging: [i8; 2],
    pub charged: [i8; 2],
}

impl MeleeBounds {
    pub fn new(melee: i8, traits: &Held<'_>) -> Self {
        let bounds = |part| {
            let totals = traits.bounds_as(part, Effect::Melee);
            totals.map(|total| melee + bounded(total))
        };
        Self {
            charging: bounds(Part::Charger),
            charged: bounds(Part::Charged),
        }
    }

    /// A charger needs at least this bonus to have the advantage over it.
    #[inline(always)]
    pub fn least_defence(&self) -> i8 {
        self.charged[0]
    }

    #[inline(always)]
    pub fn best_attack(&self) -> i8 {
        self.charging[1]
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
    let [_, most] = traits.bounds_as(Part::Charger, Effect::Movement);
    let fastest = bounded(most.saturating_add(pace.into()));
    d2_at(2 * u32::from(walk(6, fastest)) + 1)
}

/// The sums of the negative and of the positive values that the scenario's traits give a modifier.
fn totals(setup: &Setup, effect: Effect) -> [i16; 2] {
    let mut totals = [0_i16; 2];
    for (_, entry) in setup.entries() {
        entry.troop.all_traits().for_each(|rule| {
            for &(_, value) in rule.effects.iter().filter(|(its, _)| *its == effect) {
                let total = &mut totals[usize::from(value > 0)];
                *total = total.saturating_add(value);
            }
        });
    }
    totals
}

/// What no battle of a scenario can go beyond.
pub struct Bounds {
    /// The least melee bonus that a side's figures can have when they are charged.
    least_defence: PerSide<i8>,
    /// The figures that could ever take a life, unless all could or the battle has more to it.
    dangerous: Option<Vec<Id>>,
}

impl Bounds {
    pub fn new(setup: &Setup, figures: &[Figure<'_>]) -> Self {
        let mut least_defence = PerSide([i8::MAX; 2]);
        for figure in figures {
            let least = if figure.player {
                // It may take up any dead comrade's weapons, with their traits.
                let [penalties, _] = totals(setup, Effect::Melee).map(bounded);
                figure.profile.troop.melee + penalties - MOST_WEAPON_MELEE
            } else {
                figure.profile.melee_bounds.least_defence()
            };
            least_defence[figure.side] = least.min(least_defence[figure.side]);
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
            least_defence,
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
        figure.profile.melee_bounds.best_attack() >= self.fixed.bounds.least_defence[!figure.side]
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
        let in_company = limits.in_company[usize::from(stance == Stance::Aimed)];
        let alone = limits.alone[usize::from(stance == Stance::Aimed)];
        if M::PLAIN {
            [limits.of(stance); 2]
        } else if in_company != alone && self.has_company(id, Effect::Shooting, from, slack) {
            in_company
        } else {
            alone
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
