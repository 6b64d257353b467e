//! Firing: bursts, blasts and the empty gun.

use super::Battle;
use super::targeting::Aim;
use crate::skirmish::event::{Event, Id, Shot, Sink, Stance};
use crate::skirmish::rolls::Roll;
use crate::skirmish::setup::BlastRoll;

impl<S: Sink> Battle<'_, S> {
    /// Takes a shooting action, if a shot is possible.
    #[inline(always)]
    pub(super) fn shoot(&mut self, id: Id, stance: Stance) -> bool {
        if self.figures[id].profile.fires_all {
            return self.fire_everything(id, stance);
        }
        let Some(aim) = self.best_shot(id, stance) else {
            return false;
        };
        self.burst(id, aim, stance);
        true
    }

    #[inline(never)]
    fn fire_everything(&mut self, id: Id, stance: Stance) -> bool {
        let mut fired = false;
        for gun in 0..self.figures[id].profile.gun_count {
            if !self.state.over
                && let Some(aim) = self.aim(id, gun, stance)
            {
                self.burst(id, aim, stance);
                fired = true;
            }
        }
        fired
    }

    /// All of a weapon's shots.
    #[inline(always)]
    fn burst(&mut self, id: Id, first: Aim, stance: Stance) {
        self.explain_shot(id, first.target, None);
        self.fire(id, first, stance);
        if self.figures[id].profile.gun(first.gun).fire.shots > 1 {
            self.keep_firing(id, first, stance);
        }
    }

    /// Each further shot picks its target afresh, within the arc of the first.
    #[inline(never)]
    fn keep_firing(&mut self, id: Id, first: Aim, stance: Stance) {
        let axis = self.crowd.cell(first.target).pos() - self.crowd.cell(id).pos();
        for _ in 1..self.figures[id].profile.gun(first.gun).fire.shots {
            match self.aim_in_arc(id, first.gun, stance, axis) {
                Some(aim) if !self.state.over => {
                    self.explain_shot(id, aim.target, Some(axis));
                    self.fire(id, aim, stance);
                }
                _ => return,
            }
        }
    }

    /// One shot.
    #[inline(always)]
    pub(super) fn fire(&mut self, id: Id, aim: Aim, stance: Stance) {
        self.state.eventful = true;
        let (roll, hit) = self.roll_to_hit(id, aim, stance);
        let profile = &self.figures[id].profile;
        let (weapon, fire) = (profile.gun(aim.gun).name, profile.gun(aim.gun).fire);
        let shooting = profile.attributes.shooting;
        self.sink.record(Event::Shot(Shot {
            figure: id,
            target: aim.target,
            weapon,
            fire,
            stance,
            shooting,
            roll,
            hit,
        }));
        if self.figures[id].player && fire.reloads {
            let die = self.figures[id].dice.attack.d6();
            self.figures[id].troubles.empty = die == roll.die;
            self.sink.record(Event::Ammunition {
                figure: id,
                die,
                empty: die == roll.die,
            });
        }
        if hit || self.rules.blast_roll == BlastRoll::Each {
            self.blast(id, aim, stance, hit);
        }
    }

    #[inline(always)]
    fn roll_to_hit(&mut self, id: Id, aim: Aim, stance: Stance) -> (Roll, bool) {
        let d2 = self.crowd.cell(id).d2(self.crowd.cell(aim.target));
        let figure = &mut self.figures[id];
        let roll = Roll::modified(
            figure.dice.attack.d6(),
            &mut figure.dice.attack,
            figure.troubles.arm_wound,
            false,
        );
        (
            roll,
            figure.profile.gun(aim.gun).odds(stance).hits(roll.die, d2),
        )
    }

    /// Everybody caught is hit at the same moment, so the blast is finished even if it has
    /// already decided the battle.
    #[inline(never)]
    pub(super) fn blast(&mut self, id: Id, aim: Aim, stance: Stance, target_hit: bool) {
        let fire = self.figures[id].profile.gun(aim.gun).fire;
        for index in 0..self.gather_blast(id, aim.target, fire) {
            let victim = self.victims[index];
            let mut hit = target_hit;
            if self.rules.blast_roll == BlastRoll::Each && victim != aim.target {
                let roll;
                (roll, hit) = self.roll_to_hit(
                    id,
                    Aim {
                        target: victim,
                        ..aim
                    },
                    stance,
                );
                self.sink.record(Event::BlastRoll {
                    figure: id,
                    target: victim,
                    roll,
                    hit,
                });
            }
            if hit {
                self.take_hit(
                    victim,
                    id,
                    self.has_cover(id, self.crowd.cell(victim), fire),
                );
            }
        }
    }

    /// Spends the action on an empty gun, if it has one.
    pub(super) fn reload(&mut self, id: Id) -> bool {
        let empty = std::mem::take(&mut self.figures[id].troubles.empty);
        if empty {
            self.state.eventful = true;
            self.sink.record(Event::Reload { figure: id });
        }
        empty
    }
}
