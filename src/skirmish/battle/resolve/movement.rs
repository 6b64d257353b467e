//! Movement dice, moving, and being shot at on the way.

use crate::skirmish::battle::policy::Pace;
use crate::skirmish::battle::query::Aim;
use crate::skirmish::battle::{Battle, Mode};
use crate::skirmish::event::{Event, Gait, Id, Sink};
use crate::skirmish::rolls::{Roll, walk};
use crate::skirmish::traits::{Effect, Part};

impl<S: Sink, M: Mode> Battle<'_, S, M> {
    #[inline(always)]
    pub(in crate::skirmish::battle) fn roll_movement(&mut self, id: Id) -> Pace {
        let figure = &mut self.field.figures[id];
        let ([first, second, nerve], pace) = (figure.dice.movement.d6s(), figure.profile.pace);
        self.note_movement(id, [first, second]);
        let hampered = self.field.is_player(id) && self.field.figures[id].troubles.leg_wound;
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
            &mut self.field.figures[id].dice.movement,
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

    /// Takes so many steps of the path. Says whether the figure may go on with its activation,
    /// which a watcher's shot or an exit can prevent.
    #[inline(always)]
    pub(super) fn travel(&mut self, id: Id, gait: Gait, steps: usize) -> bool {
        let exit = self.steps_to_exit(id, steps);
        let steps = exit.unwrap_or(steps);
        if steps > 0 {
            let (side, end) = (self.field.figures[id].side, self.field.path.after(steps));
            self.field.forget_clearance();
            self.field.positions.lift(id, side);
            let mut taken = 0;
            if self.field.player_side() == Some(!side) && self.field.state.watchers > 0 {
                match self.pass_watchers(id, gait, steps) {
                    Some(so_far) => taken = so_far,
                    None => return false,
                }
            }
            if exit.is_none() {
                self.field.positions.put_down(id, side, end);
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
    #[inline(never)]
    fn pass_watchers(&mut self, id: Id, gait: Gait, steps: usize) -> Option<usize> {
        let mut taken = 0;
        while let Some((watcher, aim, step)) = self.field.next_watcher(id, taken.max(1)..=steps) {
            let (side, cell) = (self.field.figures[id].side, self.field.path.after(step));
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

    #[inline(never)]
    pub(super) fn shoot_and_walk(&mut self, id: Id, aim: Aim, steps: Option<usize>, pace: Pace) {
        self.fire_several(id, aim);
        if self.can_go_on(id)
            && let Some(steps) = steps.or_else(|| self.field.fall_back(id, pace))
        {
            self.travel(id, Gait::Walk, steps);
        }
    }

    pub(super) fn watch(&mut self, id: Id, target: Id) {
        let [from, to] = [id, target].map(|id| self.field.positions.cell(id).pos());
        self.field.figures[id].watching = Some(to - from);
        self.field.state.watchers += 1;
        self.sink.record(Event::Watch { figure: id, target });
    }

    pub(super) fn stop_watching(&mut self, id: Id) {
        if self.field.figures[id].watching.take().is_some() {
            self.field.state.watchers -= 1;
        }
    }
}
