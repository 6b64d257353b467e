//! What the attacks open to a skilled figure are worth.

use super::Skilled;
use super::appraisal::chance_to_reach;
use super::outlook::charge_gain;
use crate::side::Side;
use crate::skirmish::battle::action::{Action, Aim, Nerve, Route};
use crate::skirmish::battle::{Battlefield, Mode};
use crate::skirmish::event::Id;
use crate::skirmish::rolls::{ONE_LIFE, charger_chance};

/// Worths become whole numbers of so many parts, for [`Battlefield::worth_of_shot`].
const PARTS: f32 = 65_536.0;
/// In inches, what rolling each die twice adds to a charge.
const ALL_OUT_REACH: f32 = 2.0;

#[derive(Clone, Copy, Debug)]
pub struct Charge {
    pub target: Id,
    pub route: Route,
    /// What the melee is expected to gain, and the chance that the figure is still there afterwards.
    pub gain: f32,
    pub survives: f32,
}

impl Charge {
    pub fn action(self) -> Action {
        Action::Charge {
            target: self.target,
            route: self.route,
            nerve: Nerve::NotNeeded,
        }
    }
}

impl<'a> Skilled<'a> {
    /// A whole shooting action, blasts and all, or only one shot of it.
    pub(super) fn worth_of_shot<M: Mode>(
        &self,
        field: &mut Battlefield<'a, M>,
        aim: Aim,
        is_single: bool,
    ) -> f32 {
        let id = self.outlook.id;
        let mut worth = 0.0;
        let mut next = Some(aim);
        while let Some(aim) = next {
            let one = field.worth_of_shot(id, aim, |field, id| {
                (self.outlook.worths.of(field, id).life * PARTS) as i64
            }) as f32
                / (PARTS * ONE_LIFE as f32);
            if is_single {
                return one;
            }
            worth += one * f32::from(field.fire(id, aim.gun).shots.twice_mean()) / 2.0;
            let fires_all = field.figures[id].profile.troop.fires_all;
            next = fires_all
                .then(|| field.next_weapon(id, aim.gun + 1, aim.stance))
                .flatten();
        }
        worth
    }

    pub(super) fn worth_of_power<M: Mode>(&self, field: &Battlefield<'a, M>, target: Id) -> f32 {
        // There is no luck against a power.
        let life = self.outlook.worths.of(field, target).whole
            / f32::from(field.figures[target].state.lives);
        life * field.loss_to_power(self.outlook.id, target) as f32 / ONE_LIFE as f32
    }

    /// Lists in `charges`, best first, those that might pay, or all if it `must` charge.
    #[inline(always)]
    pub(super) fn weigh_charges<M: Mode>(&mut self, field: &Battlefield<'a, M>, must: bool) {
        let id = self.outlook.id;
        let own = self.outlook.own.whole;
        self.charges.clear();
        for attack in &self.attacks {
            let Action::Charge { target, route, .. } = *attack else {
                continue;
            };
            let [charger, charged] = field.in_melee(id, route.to, target);
            let wins = charger_chance(field.fighter(charger), field.fighter(charged));
            let matchup = self.matchups.find(field, self.style, id, target);
            let charge = &self.matchups.known[matchup].own.charge;
            let worths = [own, self.outlook.worths.of(field, target).whole];
            let gain = self.style.attack.charge
                * charge_gain(charge, wins, worths, self.style.attack.own_charge_risk);
            let survives = 1.0 - (1.0 - wins) * charge.stakes[0];
            // A figure that is likely to fall anyway has less to lose.
            if must || gain + self.offers.here().danger[0] > 0.0 {
                self.charges.push(Charge {
                    target,
                    route,
                    gain,
                    survives,
                });
            }
        }
        self.charges.sort_by(|a, b| b.gain.total_cmp(&a.gain));
    }

    /// What the side would gain if all its player characters ran and charged, over what they could do otherwise.
    pub(super) fn worth_of_all_out<M: Mode>(
        &mut self,
        field: &Battlefield<'a, M>,
        side: Side,
    ) -> f32 {
        let mut gain = 0.0;
        for id in field.positions.standing(side) {
            if !field.is_player(id)
                || field.figures[id].profile.fixed
                || !self.look_round(field, id)
            {
                continue;
            }
            let here = field.positions.cell(id);
            let mut usual: f32 = 0.0;
            let mut all_out = None;
            for foe in &self.outlook.foes {
                let attacks = &self.matchups.known[foe.matchup].own;
                let charge = &attacks.charge;
                let reach = charge.reach;
                let inches = f32::from(foe.at.view.cost(here, field.fixed.layout)) / 2.0;
                usual = usual.max(chance_to_reach(inches, reach) * foe.own_charge);
                usual = usual.max(foe.life * attacks.standing_from(here, &foe.at));
                let worths = [id, foe.at.id].map(|id| self.outlook.worths.of(field, id).whole);
                let risk = self.style.attack.own_charge_risk;
                let chance = chance_to_reach(inches, reach + ALL_OUT_REACH);
                let worth = chance * charge_gain(charge, charge.wins_all_out, worths, risk);
                // It must charge somebody if it can, even at a loss.
                if chance > 0.0 && all_out.is_none_or(|best| worth > best) {
                    all_out = Some(worth);
                }
            }
            gain += all_out.unwrap_or(0.0) - usual;
        }
        gain
    }
}
