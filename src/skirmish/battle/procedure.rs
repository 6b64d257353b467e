//! The NPC procedure, which player characters follow too.

use super::movement::Pace;
use super::{AllOut, Battle, Status};
use crate::skirmish::event::{Event, Gait, Id, Sink, Stance};

impl<S: Sink> Battle<'_, S> {
    #[inline(always)]
    pub(super) fn activate(&mut self, id: Id) {
        self.state.activations += 1;
        self.sink.record(Event::Activate { figure: id });
        if self.figures[id].player {
            return self.activate_player(id);
        }
        self.act(id, false);
        self.heroics(id);
    }

    #[inline(never)]
    fn activate_player(&mut self, id: Id) {
        self.stop_watching(id);
        if std::mem::take(&mut self.figures[id].troubles.terrified) {
            self.state.eventful = true;
            return self.sink.record(Event::Cower { figure: id });
        }
        self.act(id, true);
        self.heroics(id);
        self.recover_equipment(id);
    }

    /// Does the first thing that applies.
    #[inline(always)]
    fn act(&mut self, id: Id, player: bool) {
        let pace = self.roll_movement(id);

        if player && self.act_on_doctrine(id, pace) {
            return;
        }
        let done = self.charge(id, pace)
            || self.use_power(id)
            || (player && self.reload(id))
            || self.shoot(id, Stance::Aimed);
        if done {
            return;
        }
        if player && self.holds_ground(id) {
            self.watch(id);
        } else {
            self.advance(id, pace, true);
        }
    }

    /// Walks and shoots if it `may_shoot` and can; otherwise runs, or gets round.
    #[inline(always)]
    pub(super) fn advance(&mut self, id: Id, pace: Pace, may_shoot: bool) {
        let Some(quarry) = self.quarry(id) else {
            return self.sink.record(Event::Idle { figure: id });
        };
        self.state.eventful = true;

        if may_shoot && let Some(steps) = self.firing_step(id, &quarry, pace) {
            if self.travel(id, Gait::Walk, steps) {
                self.shoot(id, Stance::Unaimed);
            }
        } else if let Some(steps) = self.running_stop(id, &quarry, pace) {
            self.travel(id, Gait::Run, steps);
        } else {
            self.get_round(id, &quarry, pace);
        }
    }

    /// A hero's extra charge or shot.
    #[inline(always)]
    fn heroics(&mut self, id: Id) {
        let figure = &self.figures[id];
        if figure.profile.hero
            && self.far_future()
            && figure.status == Status::Standing
            && !self.state.over
        {
            self.heroic_action(id);
        }
    }

    #[inline(never)]
    fn heroic_action(&mut self, id: Id) {
        self.sink.record(Event::Hero { figure: id });
        let pace = self.roll_movement(id);
        if self.charge(id, pace) {
            return;
        }
        match self.best_shot(id, Stance::Unaimed) {
            Some(aim) => {
                self.stop_watching(id);
                self.explain_shot(id, aim.target, None);
                self.fire(id, aim, Stance::Unaimed);
            }
            None => self.sink.record(Event::Idle { figure: id }),
        }
    }

    /// Whether the figure is part of an all-out charge just now.
    #[inline]
    pub(super) fn all_out(&self, id: Id) -> bool {
        self.state.all_out == AllOut::Now && self.figures[id].player
    }
}
