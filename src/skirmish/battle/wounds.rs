//! Saves, luck, and going out.

use super::{Battle, Status};
use crate::skirmish::event::{Event, Id, Sink};
use crate::skirmish::rolls::{Luck, RECOVERY_TARGET, saves};

impl<S: Sink> Battle<'_, S> {
    #[inline(always)]
    pub(super) fn take_hit(&mut self, id: Id, by: Id, cover: bool) {
        let figure = &mut self.figures[id];
        let (die, save) = (figure.dice.defence.d6(), figure.profile.attributes.save);
        let saved = saves(die, save, cover, &self.rules);
        self.sink.record(Event::Save {
            figure: id,
            die,
            save,
            cover,
            saved,
        });
        if saved {
            return;
        }
        if figure.player && figure.lives == 1 {
            self.roll_luck(id, by);
        } else {
            self.lose_life(id, by);
        }
    }

    fn roll_luck(&mut self, id: Id, by: Id) {
        let figure = &mut self.figures[id];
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
        self.figures[id].lives -= 1;
        match self.figures[id].lives {
            0 => self.put_out(id, by, Status::Dead),
            lives => self.sink.record(Event::LifeLost { figure: id, lives }),
        }
    }

    #[inline(always)]
    pub(super) fn put_out(&mut self, id: Id, by: Id, status: Status) {
        let (side, dead) = (self.figures[id].side, status == Status::Dead);
        self.figures[id].status = status;
        self.crowd.remove(id, side);
        self.sink.record(Event::Out {
            figure: id,
            by,
            at: self.crowd.cell(id),
            dead,
        });
        if self.figures[id].player {
            self.stop_watching(id);
            self.state.equipment_dropped |= self.leaves_equipment(id);
            self.state.leader_killed |=
                dead && self.rules.leader_ends_battle && Some(id) == self.leader;
        }
        self.state.over |= self.state.leader_killed
            | ((self.crowd.count(side) == 0) & (self.state.to_come[side] == 0));
    }

    /// After the battle the gravely wounded roll to survive. Those that do keep that status.
    #[inline]
    pub(super) fn tend_the_wounded(&mut self) {
        for id in self.player_side.map_or(0..0, |side| self.crowd.ids(side)) {
            let figure = &mut self.figures[id];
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
