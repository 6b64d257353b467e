//! Saves, luck, and going out.

use crate::skirmish::battle::query::Aim;
use crate::skirmish::battle::{Battle, Mode, Status};
use crate::skirmish::event::{Event, Id, Sink};
use crate::skirmish::rolls::{Luck, RECOVERY_TARGET};

impl<S: Sink, M: Mode> Battle<'_, S, M> {
    #[inline(always)]
    pub(super) fn take_hit(&mut self, by: Id, aim: Aim) {
        let id = aim.target;
        let save = self.field.save(by, aim, self.field.positions.cell(id));
        let die = self.field.figures[id].dice.defence.d6();
        let saved = save.test.passes(die);
        self.sink.record(Event::Save {
            figure: id,
            die,
            save,
            saved,
        });
        if saved {
            return;
        }
        if self.field.is_player(id) && self.field.figures[id].lives == 1 {
            self.roll_luck(id, by);
        } else {
            self.lose_life(id, by);
        }
    }

    fn roll_luck(&mut self, id: Id, by: Id) {
        let figure = &mut self.field.figures[id];
        let die = figure.dice.defence.d6();
        let result = Luck::from_die(die);
        self.sink.record(Event::Luck {
            figure: id,
            die,
            result,
        });
        match result {
            Luck::Dead => self.put_out(id, by, Status::Dead),
            Luck::GravelyWounded => self.put_out(id, by, Status::GravelyWounded),
            Luck::ArmWound => figure.troubles.arm_wound = true,
            Luck::LegWound => figure.troubles.leg_wound = true,
            Luck::Terrified => figure.troubles.terrified = true,
            Luck::Scratch => {}
        }
    }

    #[inline(always)]
    pub(super) fn lose_life(&mut self, id: Id, by: Id) {
        self.field.figures[id].lives -= 1;
        match self.field.figures[id].lives {
            0 => self.put_out(id, by, Status::Dead),
            lives => self.sink.record(Event::LifeLost { figure: id, lives }),
        }
    }

    #[inline(always)]
    pub(super) fn put_out(&mut self, id: Id, by: Id, status: Status) {
        let (side, dead) = (self.field.figures[id].side, status == Status::Dead);
        self.field.figures[id].status = status;
        self.field.positions.remove(id, side);
        self.sink.record(Event::Out {
            figure: id,
            by,
            at: self.field.positions.cell(id),
            dead,
        });
        if self.field.is_player(id) {
            self.stop_watching(id);
            self.field.state.equipment_dropped |= self.leaves_equipment(id);
            self.field.state.leader_killed |= dead
                && self.field.fixed.rules.leader_ends_battle
                && Some(id) == self.field.fixed.leader;
        }
        self.field.state.over |= self.field.state.leader_killed
            | ((self.field.positions.count(side) == 0) & (self.field.state.to_come[side] == 0));
    }

    /// After the battle the gravely wounded roll to survive. Those that do keep that status.
    #[inline]
    pub(super) fn tend_the_wounded(&mut self) {
        for id in self
            .field
            .player_side()
            .map_or(0..0, |side| self.field.positions.ids(side))
        {
            let figure = &mut self.field.figures[id];
            if figure.status == Status::GravelyWounded {
                let die = figure.dice.defence.d6();
                let survives = die >= RECOVERY_TARGET;
                self.sink.record(Event::Survival {
                    figure: id,
                    die,
                    survives,
                });
                if !survives {
                    figure.status = Status::Dead;
                }
            }
        }
    }
}
