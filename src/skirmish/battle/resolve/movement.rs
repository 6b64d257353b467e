//! Movement dice, moving, and being shot at on the way.

use crate::skirmish::battle::action::{Pace, Route};
use crate::skirmish::battle::{Battle, Mode};
use crate::skirmish::event::{Event, Gait, Id, Sink};
use crate::skirmish::rolls::{Roll, walk};
use crate::skirmish::traits::{Effect, Part};

impl<S: Sink, M: Mode> Battle<'_, S, M> {
    #[inline(always)]
    pub(in crate::skirmish::battle) fn roll_movement(&mut self, id: Id) -> Pace {
        let figure = &mut self.field.figures[id];
        let ([first, second, nerve], pace) =
            (figure.state.dice.movement.d6s(), figure.profile.pace);
        self.note_movement(id, [first, second]);
        let hampered = self.field.is_player(id) && self.field.figures[id].state.troubles.leg_wound;
        if hampered || self.field.all_out(id) || self.field.may_have(id, Effect::Movement) {
            self.modify_movement(id, [first, second], nerve, hampered)
        } else {
            self.pace(
                id,
                [Roll::plain(first), Roll::plain(second)],
                [pace; 2],
                nerve,
            )
        }
    }

    /// What a leg wound, the all-out charge and traits make of the dice.
    #[inline(never)]
    fn modify_movement(&mut self, id: Id, dice: [u8; 2], nerve: u8, hampered: bool) -> Pace {
        let (twice, more) = (
            self.field.all_out(id),
            &mut self.field.figures[id].state.dice.movement,
        );
        let rolls = [
            Roll::modified(dice[0], more, hampered, twice),
            Roll::modified(dice[1], more, hampered, twice),
        ];
        let paces = [
            self.field.pace(id, Part::Other),
            self.field.pace(id, Part::Charger),
        ];
        let part = if paces[0] == paces[1] {
            Part::Other
        } else {
            Part::Charger
        };
        self.cite(self.field.alone(id, part), &[Effect::Movement]);
        self.pace(id, rolls, paces, nerve)
    }

    #[inline(always)]
    fn pace(
        &mut self,
        figure: Id,
        rolls: [Roll; 2],
        [bonus, charging]: [i8; 2],
        nerve: u8,
    ) -> Pace {
        let run_at = |pace| walk(rolls[0].die, pace) + walk(rolls[1].die, pace);
        let (walk, run, charge) = (walk(rolls[0].die, bonus), run_at(bonus), run_at(charging));
        self.sink.record(Event::MoveDice {
            figure,
            rolls,
            bonus,
            walk,
            run,
            charge: (charge != run).then_some(charge),
        });
        Pace {
            walk,
            run,
            charge,
            nerve,
        }
    }

    /// Says whether the figure may go on with its activation, which a watcher's shot or an exit can
    /// prevent.
    #[inline(always)]
    pub(super) fn travel(&mut self, id: Id, gait: Gait, route: Route) -> bool {
        let side = self.field.figures[id].side;
        let is_watched = !M::PLAIN && self.field.state.watchers[!side] > 0;
        if S::WANTS_PATHS || is_watched || self.field.is_escaping(id) {
            return self.travel_step_by_step(id, gait, route);
        }
        if route.to != self.field.positions.cell(id) {
            self.field.forget_clearance();
            self.field.positions.lift(id, side);
            self.field.positions.put_down(id, side, route.to);
            self.sink.record(Event::Move {
                figure: id,
                gait,
                path: &[],
            });
        }
        true
    }

    #[inline(never)]
    fn travel_step_by_step(&mut self, id: Id, gait: Gait, route: Route) -> bool {
        let steps = self.field.lay_path(id, route);
        let exit = self.steps_to_exit(id, steps);
        let steps = exit.unwrap_or(steps);
        if steps > 0 {
            let side = self.field.figures[id].side;
            self.field.forget_clearance();
            self.field.positions.lift(id, side);
            let Some(taken) = self.pass_watchers(id, gait, steps) else {
                return false;
            };
            if exit.is_none() {
                self.field.positions.put_down(id, side, route.to);
            }
            self.record_move(id, gait, taken, steps);
        }
        if exit.is_some() {
            self.escape(id);
        }
        exit.is_none()
    }

    /// After how many of these steps, if any, it is in an exit.
    #[inline(always)]
    fn steps_to_exit(&self, id: Id, steps: usize) -> Option<usize> {
        let field = Some(&self.field).filter(|field| field.is_escaping(id))?;
        let cell = |step| {
            if step == 0 {
                field.positions.cell(id)
            } else {
                field.path.after(step)
            }
        };
        (0..=steps).find(|&step| field.is_exit_for(id, cell(step)))
    }

    /// Lets each watcher fire as the mover comes to its best cell. Says how many steps that took,
    /// unless the move ends there.
    fn pass_watchers(&mut self, id: Id, gait: Gait, steps: usize) -> Option<usize> {
        let side = self.field.figures[id].side;
        let mut taken = 0;
        while self.field.state.watchers[!side] > 0
            && let Some((watcher, aim, step)) = self.field.next_watcher(id, taken.max(1)..=steps)
        {
            let cell = self.field.path.after(step);
            self.field.positions.carry(id, side, cell);
            self.record_move(id, gait, taken, step);
            taken = step;
            self.stop_watching(watcher);
            self.use_up(watcher, aim.gun);
            self.fire_out_of_line(watcher, aim);
            if !self.can_go_on(id) {
                return None;
            }
        }
        Some(taken)
    }

    #[inline(always)]
    fn record_move(&mut self, figure: Id, gait: Gait, taken: usize, steps: usize) {
        if steps > taken {
            let path = self.field.path.between(taken, steps);
            self.sink.record(Event::Move { figure, gait, path });
        }
    }

    pub(super) fn watch(&mut self, id: Id, target: Id) {
        let [from, to] = [id, target].map(|id| self.field.positions.cell(id).pos());
        self.field.figures[id].state.watching = Some(to - from);
        self.field.state.watchers[self.field.figures[id].side] += 1;
        self.sink.record(Event::Watch { figure: id, target });
    }

    #[inline(always)]
    pub(super) fn stop_watching(&mut self, id: Id) {
        if self.field.figures[id].state.watching.take().is_some() {
            self.field.state.watchers[self.field.figures[id].side] -= 1;
        }
    }
}
