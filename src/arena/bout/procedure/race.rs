//! A duel as a race, which gives the procedure one measure for everything.
//!
//! Each fighter needs so many action points to put the other out. Whoever is ahead, a point that
//! one of them loses moves the odds as much as a point that the other loses. So anything but a
//! plain attack is worth doing only if it costs the enemy more points than it costs the fighter.
//! The procedure's constants, here and beside, are those that did best in self-play.

use crate::arena::bout::{Bout, Id, ItemId};
use crate::arena::event::Sink;
use crate::arena::roll::{Modifier, Test};
use crate::arena::rules::{Action, Held};
use crate::arena::worth::vigour;

/// What a point that the enemy loses later is worth, when the duel has so many points to run.
pub fn patience(horizon: f32) -> f32 {
    1.1 * horizon / (horizon + 3.0)
}

impl<S: Sink> Bout<'_, S> {
    pub(super) fn attack_cost(&self, id: Id) -> u8 {
        self.rules.costs[Action::attack_with(self.scene.main_weapon(id))]
    }

    /// The steps that `id` needs to strike at something this far off.
    pub(super) fn gap(&self, id: Id, distance: i16) -> i16 {
        (distance - i16::from(self.scene.main_weapon(id).reach)).max(0)
    }

    /// The attacks that so many points pay for, after the walk to something this far off.
    pub(super) fn attacks_within(&self, id: Id, points: u8, distance: i16) -> u8 {
        let walk = self.gap(id, distance) * i16::from(self.rules.costs[Action::Step]);
        let fighter = &self.scene[id];
        let rise = match fighter.prone {
            _ if fighter.is_lame() && walk > 0 => return 0,
            _ if fighter.is_lame() => 0,
            prone => u8::from(prone) * self.rules.costs[Action::Stand],
        };
        (i16::from(points) - walk - i16::from(rise)).max(0) as u8 / self.attack_cost(id)
    }

    /// The harm that an action point does with a weapon, on its feet and against no defence.
    pub(super) fn rate(&self, id: Id, enemy: Id, item: ItemId, extra: bool) -> f32 {
        let (fighter, weapon, worth) = (
            &self.scene[id],
            self.scene[item].weapon,
            self.worth(item, enemy),
        );
        let skill = fighter.sheet.skill_with(weapon);
        let test = Test::new(skill, fighter.sheet.stats[skill], fighter.penalties[skill])
            .with(Modifier::ExtraAction, extra);
        let called = worth.aims[0].map_or(0.0, |(_, hit)| {
            test.with(Modifier::CalledShot, true).chance() * hit.mean()
        });
        called.max(test.chance() * worth.anywhere.mean())
            / f32::from(self.rules.costs[Action::attack_with(weapon)])
    }

    /// About how many more action points each of the two will spend before one falls.
    pub(super) fn horizon(&self, id: Id, enemy: Id) -> f32 {
        let [own, theirs] = [(id, enemy), (enemy, id)].map(|(one, other)| {
            let rate = self.rate(one, other, self.scene[one].stance.main, false);
            vigour(self.scene[other].endurance.into()) / (rate + 0.1)
        });
        0.5 + own.min(theirs)
    }

    /// The points that `id` loses by fighting on at -20%: that share of its attacks, and a little for
    /// its defences.
    pub(super) fn burden(&self, id: Id, enemy: Id) -> f32 {
        let skill = self.scene[id].sheet.stats[self.scene.main_weapon(id).skill];
        self.horizon(id, enemy) * (0.1 + 20.0 / f32::from(skill.max(20)))
    }

    /// The points that `id` loses by staying in a hold.
    pub(super) fn burden_of_hold(&self, id: Id, by: Id, strangling: bool) -> f32 {
        if strangling || self.rules.house.held == Held::Helpless {
            f32::MAX
        } else {
            self.burden(id, by)
        }
    }

    /// In half points, what `id` gains by standing this far from an attacker that has `points` left:
    /// the attacker's walk, less its own.
    pub(in crate::arena::bout) fn footing(
        &self,
        id: Id,
        attacker: Id,
        distance: i16,
        points: u8,
    ) -> i16 {
        let (step, theirs) = (
            i16::from(self.rules.costs[Action::Step]),
            self.gap(attacker, distance),
        );
        let follows = self.attacks_within(attacker, points, distance) > 0;
        let own = step * self.gap(id, if follows { distance - theirs } else { distance });
        // What is left of either walk falls to whoever acts next.
        let paid = (step * theirs).min(points.into());
        if self.scene[id].budget.acted {
            paid + step * theirs - own
        } else {
            2 * (paid - own)
        }
    }
}
