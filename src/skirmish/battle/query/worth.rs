//! What an attack is expected to take, for any player that weighs one against another.

use super::Occasion;
use crate::skirmish::battle::action::Aim;
use crate::skirmish::battle::{Battlefield, Mode};
use crate::skirmish::event::Id;
use crate::skirmish::rolls::{ONE_LIFE, Rolling, Test, power};
use crate::skirmish::traits::Effect;

impl<M: Mode> Battlefield<'_, M> {
    /// The enemy lives, less friendly ones, that one shot is expected to take, in [`ONE_LIFE`]s.
    /// Each figure's count `weight` times.
    #[inline(always)]
    pub fn worth_of_shot(&mut self, id: Id, aim: Aim, weight: impl Fn(&Self, Id) -> i64) -> i64 {
        let count = self.gather_blast(id, aim);
        let line = self.line(id, aim);
        let to_hit = self.to_hit(line);
        let lives = self.victims.all()[..count].iter().map(|&victim| {
            let target = victim.into();
            let its_line = self.line(id, Aim { target, ..aim });
            let loss =
                weight(self, target) * self.expected_loss(its_line, to_hit, target == aim.target);
            let is_friend = self.figures[target].side == self.figures[id].side;
            if is_friend { -loss } else { loss }
        });
        let safe_from = self.shot_effects(line)(Effect::OverheatsOn) as u8 + 1;
        let own_life = i64::from(36 - to_hit.test.ways_from(safe_from)) * ONE_LIFE / 36;
        lives.sum::<i64>() - weight(self, id) * own_life
    }

    /// What a psychic power takes on average, in [`ONE_LIFE`]s.
    pub fn loss_to_power(&self, id: Id, target: Id) -> i64 {
        let ward = Test::threshold(self.effect(self.against(target, id), Effect::Ward));
        let ways = i64::from(power(self.d2(id, target)).ways()) * i64::from(36 - ward.ways());
        ONE_LIFE * ways / (36 * 36)
    }

    /// How a figure rolls its die in a melee, and what it adds.
    #[inline(always)]
    pub fn fighter(&self, occasion: Occasion) -> (Rolling, i8) {
        let id = occasion.id;
        let troubles = self.figures[id].state.troubles;
        let is_hurt = troubles.arm_wound | troubles.leg_wound | troubles.terrified;
        let reroll = self.effect(occasion, Effect::RerollMelee);
        let rolling = Rolling::in_melee(reroll, self.is_player(id) && is_hurt, self.all_out(id));
        (rolling, self.melee_bonus(occasion))
    }
}
