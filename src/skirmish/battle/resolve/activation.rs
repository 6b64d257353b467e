//! One figure's activation: its decisions, one after another.

use crate::skirmish::battle::action::{Action, Decision, Nerve, Stage};
use crate::skirmish::battle::{Battle, Mode};
use crate::skirmish::event::{Event, Gait, Id, Sink, Stance};

impl<S: Sink, M: Mode> Battle<'_, S, M> {
    #[inline(always)]
    pub(super) fn activate(&mut self, id: Id) {
        self.field.state.activations += 1;
        self.sink.record(Event::Activate { figure: id });
        if !M::PLAIN {
            self.stop_watching(id);
            if std::mem::take(&mut self.field.figures[id].state.troubles.terrified) {
                self.field.state.eventful = true;
                return self.sink.record(Event::Cower { figure: id });
            }
        }
        let decision = Decision {
            figure: id,
            pace: self.roll_movement(id),
            stage: Stage::Main,
        };
        let action = self.players.act(&mut self.field, decision);
        if let Some(stage) = self.resolve(decision, action) {
            self.finish_activation(Decision { stage, ..decision }, None);
        } else if self.field.is_player(id) {
            self.recover_equipment(id);
        }
    }

    /// From a decision on, which is answered with `chosen` if that is given.
    #[inline(never)]
    pub(super) fn finish_activation(&mut self, mut decision: Decision, mut chosen: Option<Action>) {
        let id = decision.figure;
        loop {
            let action = match chosen.take() {
                Some(action) => action,
                None => {
                    if decision.stage == Stage::Extra {
                        self.sink.record(Event::Hero { figure: id });
                        decision.pace = self.roll_movement(id);
                    }
                    self.players.act(&mut self.field, decision)
                }
            };
            match self.resolve(decision, action) {
                Some(stage) => decision.stage = stage,
                None => break,
            }
        }
        if self.field.is_player(id) {
            self.recover_equipment(id);
        }
    }

    /// Carries an action out, and says what the figure has to decide next, if anything.
    #[inline(always)]
    pub(in crate::skirmish::battle) fn resolve(
        &mut self,
        decision: Decision,
        action: Action,
    ) -> Option<Stage> {
        let Decision {
            figure: id,
            pace,
            stage,
        } = decision;
        self.explain_choice(decision, action);
        let was_eventful = std::mem::replace(&mut self.field.state.eventful, true);
        let mut second_half = None;
        match action {
            Action::Charge {
                target,
                route,
                nerve,
            } => {
                let die = (nerve == Nerve::Needed).then_some(pace.nerve);
                self.charge(id, target, route, die);
            }
            Action::Power { target } => self.use_power(id, target),
            Action::Reload => {
                self.field.figures[id].state.troubles.empty = false;
                self.sink.record(Event::Reload { figure: id });
            }
            Action::Shoot(aim) if stage == Stage::Extra => {
                self.stop_watching(id);
                self.explain_shot(id, aim, None);
                self.use_up(id, aim.gun);
                self.fire_out_of_line(id, aim);
            }
            Action::Shoot(aim) => {
                self.shoot(id, aim);
                if !M::PLAIN && aim.stance == Stance::Unaimed {
                    second_half = Some(Stage::AfterShot);
                }
            }
            Action::Move { gait, route } => {
                self.travel(id, gait, route);
                if gait == Gait::Walk {
                    second_half = Some(Stage::AfterWalk);
                }
            }
            Action::Watch { target } => {
                self.field.state.eventful = was_eventful;
                self.watch(id, target);
            }
            Action::Wait | Action::Idle => {
                self.field.state.eventful = was_eventful || matches!(action, Action::Wait);
                if matches!(stage, Stage::Main | Stage::Extra) {
                    self.sink.record(Event::Idle { figure: id });
                }
            }
        }
        let next = match second_half {
            Some(half) if stage == Stage::Main => half,
            _ if self.field.figures[id].profile.hero && stage != Stage::Extra => Stage::Extra,
            _ => return None,
        };
        self.can_go_on(id).then_some(next)
    }

    pub(super) fn can_go_on(&self, id: Id) -> bool {
        self.field.is_standing(id) && !self.field.state.over()
    }

    /// Keeps track of how long it is since anybody attacked.
    #[inline(always)]
    pub(super) fn note_attack(&mut self) {
        if !M::PLAIN {
            self.field.state.last_attack = self.field.state.turn;
        }
    }
}
