//! Carrying out what the policy chose, with dice. Each file is one topic of the rules.

mod deployment;
mod equipment;
mod explain;
mod luck;
mod melee;
mod morale;
mod movement;
mod revival;
mod shooting;
mod turns;
mod victory;
mod wounds;

use super::mode::MANY;
use super::policy::{Action, Nerve, Pace};
use super::{Battle, Mode};
use crate::skirmish::event::{Event, Gait, Id, Sink, Stance};

pub use luck::{USUAL_WEIGHTS, weigh_lives};

impl<S: Sink, M: Mode> Battle<'_, S, M> {
    #[inline(always)]
    fn activate(&mut self, id: Id) {
        self.field.state.activations += 1;
        self.sink.record(Event::Activate { figure: id });
        let player = self.field.is_player(id);
        if player {
            self.stop_watching(id);
            if std::mem::take(&mut self.field.figures[id].troubles.terrified) {
                self.field.state.eventful = true;
                return self.sink.record(Event::Cower { figure: id });
            }
        }
        let pace = self.roll_movement(id);
        let action = self.field.choose(id, pace);
        self.resolve(id, action, pace);
        if self.field.figures[id].profile.hero {
            self.act_as_hero(id);
        }
        if player {
            self.recover_equipment(id);
        }
    }

    /// Only in a large battle is a turn too long to wait for.
    #[inline(always)]
    fn is_stopped_midway(&self) -> bool {
        M::ROOM == MANY && self.stop.is_requested()
    }

    fn can_go_on(&self, id: Id) -> bool {
        self.field.is_standing(id) && !self.field.state.over()
    }

    /// Keeps track of how long it is since anybody attacked.
    #[inline(always)]
    fn note_attack(&mut self) {
        if !M::PLAIN {
            self.field.state.last_attack = self.field.state.turn;
        }
    }

    #[inline(never)]
    fn act_as_hero(&mut self, id: Id) {
        if self.can_go_on(id) {
            self.sink.record(Event::Hero { figure: id });
            let pace = self.roll_movement(id);
            let action = self.field.choose_extra(id, pace);
            self.resolve(id, action, pace);
        }
    }

    #[inline(always)]
    pub(super) fn resolve(&mut self, id: Id, action: Action, pace: Pace) {
        self.explain_nerve(id, action, pace);
        let quiet = !std::mem::replace(&mut self.field.state.eventful, true);
        match action {
            Action::Charge {
                target,
                steps,
                nerve,
            } => {
                self.charge(
                    id,
                    target,
                    steps,
                    (nerve == Nerve::Needed).then_some(pace.nerve),
                );
            }
            Action::Power { target } => self.use_power(id, target),
            Action::Reload => {
                self.field.figures[id].troubles.empty = false;
                self.sink.record(Event::Reload { figure: id });
            }
            Action::Shoot(aim) => self.shoot(id, aim),
            Action::ShootOnce(aim) => {
                self.stop_watching(id);
                self.explain_shot(id, aim, None);
                self.use_up(id, aim.gun);
                self.fire_out_of_line(id, aim);
            }
            Action::WalkAndShoot { steps } => {
                if self.travel(id, Gait::Walk, steps)
                    && let Some(aim) = self.field.choose_among_weapons(id, Stance::Unaimed)
                {
                    self.fire_several(id, aim);
                }
            }
            Action::ShootAndWalk { aim, steps } => self.shoot_and_walk(id, aim, Some(steps), pace),
            Action::ShootAndFallBack(aim) => self.shoot_and_walk(id, aim, None, pace),
            Action::Move { gait, steps } => _ = self.travel(id, gait, steps),
            Action::Wait => self.sink.record(Event::Idle { figure: id }),
            Action::Watch { target } => {
                self.field.state.eventful = !quiet;
                self.watch(id, target);
            }
            Action::Idle => {
                self.field.state.eventful = !quiet;
                self.sink.record(Event::Idle { figure: id });
            }
        }
    }
}
