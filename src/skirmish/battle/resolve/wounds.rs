//! Saves, damage, luck, and going out.

use crate::skirmish::amount::Amount;
use crate::skirmish::battle::figure::Revival;
use crate::skirmish::battle::query::{Line, Occasion};
use crate::skirmish::battle::{Battle, Mode, Status};
use crate::skirmish::event::{Event, Id, Sink};
use crate::skirmish::rolls::{Luck, Natural, RECOVERY_TARGET, Test};
use crate::skirmish::traits::Effect;

impl<S: Sink, M: Mode> Battle<'_, S, M> {
    /// This and the next two say what becomes of the target if it is out.
    #[inline(always)]
    pub(super) fn take_hit(&mut self, line: Line) -> Option<Status> {
        self.cite_shot(
            line,
            &[
                Effect::Save,
                Effect::Piercing,
                Effect::Invulnerable,
                Effect::RerollSave,
            ],
        );
        let (id, save) = (line.aim.target, self.field.save(line));
        let roll = save
            .test
            .roll(&mut self.field.figures[id].state.dice.defence, false);
        let saved = save.test.passes(roll.die);
        self.note_save(line, save.test, saved);
        self.sink.record(Event::Save {
            figure: id,
            die: roll.die,
            rerolled: roll.rerolled,
            save,
            saved,
        });
        if saved { None } else { self.take_wound(line) }
    }

    #[inline(never)]
    pub(super) fn take_critical_hit(&mut self, line: Line, natural: Natural) -> Option<Status> {
        let Natural {
            no_save, extra_hit, ..
        } = natural;
        for (applies, effect) in [(no_save, Effect::NoSaveOn), (extra_hit, Effect::ExtraHitOn)] {
            self.cite_shot(line, applies.then_some(effect).as_slice());
        }
        let (figure, target) = (line.shooter, line.aim.target);
        self.sink.record(Event::Critical {
            figure,
            target,
            no_save,
            extra_hit,
        });
        (0..=u8::from(extra_hit)).find_map(|_| {
            if no_save {
                self.take_wound(line)
            } else {
                self.take_hit(line)
            }
        })
    }

    /// A player character that would lose its last life rolls for luck instead, once.
    #[inline(always)]
    fn take_wound(&mut self, line: Line) -> Option<Status> {
        let (id, mut points) = (line.aim.target, 1);
        if self.field.may_have(line.shooter, Effect::Damage) {
            points = self.roll_damage(self.field.in_shot(line, Effect::Damage), id);
        }
        if self.field.may_have(id, Effect::Ward) {
            points = self.ward_off(self.field.in_shot(line, Effect::Ward), points, 1);
        }
        let lives = self.field.figures[id].state.lives;
        if self.field.is_player(id) && points >= lives {
            self.lose_lives(id, lives - 1);
            self.roll_luck(id)
        } else {
            self.lose_lives(id, points).then_some(Status::Dead)
        }
    }

    #[inline(never)]
    pub(super) fn roll_damage(&mut self, attacker: Occasion, figure: Id) -> u8 {
        let amount = self.field.damage(attacker);
        let points = amount.roll(&mut self.field.figures[attacker.id].state.dice.attack);
        if amount != Amount::ONE {
            self.cite(attacker, &[Effect::Damage]);
            self.sink.record(Event::Damage {
                figure,
                amount,
                points,
            });
        }
        points
    }

    /// Says how many points of damage get past the figure's ward, if it has one.
    #[inline(never)]
    pub(super) fn ward_off(&mut self, occasion: Occasion, points: u8, lives_a_point: u8) -> u8 {
        let (figure, ward) = (
            occasion.id,
            Test::threshold(self.field.effect(occasion, Effect::Ward)),
        );
        if !ward.passes(6) {
            return points;
        }
        let gets_past = |_: &u8| {
            let die = self.field.figures[figure].state.dice.defence.d6();
            let cancelled = ward.passes(die);
            self.note_risk(figure, lives_a_point, !cancelled, 1.0 - ward.chance(false));
            self.cite(occasion, &[Effect::Ward]);
            self.sink.record(Event::Ward {
                figure,
                die,
                cancelled,
            });
            !cancelled
        };
        (0..points).filter(gets_past).count() as u8
    }

    fn roll_luck(&mut self, id: Id) -> Option<Status> {
        let die = self.field.figures[id].state.dice.defence.d6();
        let result = Luck::from_die(die);
        self.note_luck(id, result);
        let figure = &mut self.field.figures[id];
        self.sink.record(Event::Luck {
            figure: id,
            die,
            result,
        });
        match result {
            Luck::Dead => return Some(Status::Dead),
            Luck::GravelyWounded => return Some(Status::GravelyWounded),
            Luck::ArmWound => figure.state.troubles.arm_wound = true,
            Luck::LegWound => figure.state.troubles.leg_wound = true,
            Luck::Terrified => figure.state.troubles.terrified = true,
            Luck::Scratch => {}
        }
        None
    }

    /// To a psychic power, or to its own weapon.
    #[inline(never)]
    pub(super) fn lose_unsaved_life(&mut self, occasion: Occasion, by: Id) {
        let points = self.ward_off(occasion, 1, 1);
        if self.lose_lives(occasion.id, points) {
            self.put_out(occasion.id, by, Status::Dead);
        }
    }

    /// Says whether that was all that it had.
    #[inline(always)]
    pub(super) fn lose_lives(&mut self, id: Id, points: u8) -> bool {
        let lives = self.field.figures[id].state.lives.saturating_sub(points);
        self.set_lives(id, lives);
        if points > 0 && lives > 0 {
            self.sink.record(Event::LifeLost { figure: id, lives });
        }
        lives == 0
    }

    #[inline(always)]
    pub(super) fn put_out(&mut self, id: Id, by: Id, status: Status) {
        let (at, dead) = (self.field.positions.cell(id), status == Status::Dead);
        self.sink.record(Event::Out {
            figure: id,
            by,
            at,
            dead,
        });
        if self.field.may_have(id, Effect::RevivesOn)
            && self.field.figures[id].state.revival == Revival::Unused
        {
            self.field.figures[id].state.revival = Revival::Due;
            self.field.state.may_revive[self.field.figures[id].side] += 1;
        }
        self.take_off(id, status);
    }

    #[inline(always)]
    pub(super) fn take_off(&mut self, id: Id, status: Status) {
        self.field.figures[id].state.status = status;
        if status != Status::Escaped {
            self.set_lives(id, 0);
        }
        self.field.positions.remove(id, self.field.figures[id].side);
        if !M::PLAIN {
            self.stop_watching(id);
        }
        self.note_loss(id);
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
            if figure.state.status == Status::GravelyWounded {
                let die = figure.state.dice.defence.d6();
                let survives = die >= RECOVERY_TARGET;
                self.sink.record(Event::Survival {
                    figure: id,
                    die,
                    survives,
                });
                if !survives {
                    figure.state.status = Status::Dead;
                }
            }
        }
    }
}
