//! Every shortcut that assumes that profiles stay as they are, or that enemies stand still.
//!
//! Each only spares a search that would have found nothing, so a rule that breaks an assumption
//! must widen the bound here. The umpire of the tests takes none of them.

use super::{Battlefield, Figure, Mode, Status};
use crate::side::PerSide;
use crate::skirmish::event::{Id, Stance};
use crate::skirmish::rolls::shot_limit;
use crate::skirmish::setup::{HouseRules, Setup};
use crate::skirmish::troop::{Fire, MOST_WEAPON_MELEE};

/// For one weapon, the least `d2` at which no shot is possible. Assumes that Shooting is fixed.
#[derive(Clone, Copy, Debug)]
pub struct ShotLimits([u16; 2]);

impl ShotLimits {
    pub fn new(shooting: i8, fire: &Fire, rules: &HouseRules) -> Self {
        Self([false, true].map(|aimed| shot_limit(shooting, fire, aimed, rules)))
    }

    #[inline(always)]
    pub fn of(self, stance: Stance) -> u16 {
        self.0[usize::from(stance == Stance::Aimed)]
    }
}

/// What no battle of a scenario can go beyond.
pub struct Bounds {
    /// No figure of the side can have a lower melee bonus, even with a dead comrade's weapons.
    least_melee: PerSide<i8>,
    /// The figures that could ever take a life, unless all could.
    dangerous: Option<Vec<Id>>,
}

impl Bounds {
    pub fn new(setup: &Setup, figures: &[Figure<'_>]) -> Self {
        let mut least_melee = PerSide([i8::MAX; 2]);
        for Figure {
            side,
            profile,
            player,
            ..
        } in figures
        {
            let rearmed = player.then(|| profile.troop.melee - MOST_WEAPON_MELEE);
            least_melee[*side] = least_melee[*side].min(rearmed.unwrap_or(profile.melee));
        }
        let mut dangerous = Vec::from_iter(0..figures.len());
        dangerous.retain(|&id| setup.can_attack(figures[id].side, figures[id].entry));
        Self {
            least_melee,
            dangerous: (dangerous.len() < figures.len()).then_some(dangerous),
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
        figure.profile.melee >= self.fixed.bounds.least_melee[!figure.side]
    }

    #[inline(always)]
    pub fn nobody_can_be_hurt(&self) -> bool {
        let is_out =
            |&id: &Id| !matches!(self.figures[id].status, Status::Standing | Status::ToCome);
        (self.fixed.bounds.dangerous.as_ref()).is_some_and(|dangerous| dangerous.iter().all(is_out))
    }
}
