//! Firing: bursts, blasts and the empty gun. Also psychic powers.

use crate::skirmish::battle::action::Aim;
use crate::skirmish::battle::query::Line;
use crate::skirmish::battle::{Battle, Mode};
use crate::skirmish::event::{Event, Id, Shot, Sink};
use crate::skirmish::rolls::{Natural, Roll, ToHit, power};
use crate::skirmish::setup::BlastRoll;
use crate::skirmish::traits::{Effect, Part};

impl<S: Sink, M: Mode> Battle<'_, S, M> {
    /// A whole shooting action.
    #[inline(always)]
    pub(super) fn shoot(&mut self, id: Id, aim: Aim) {
        if self.field.figures[id].profile.gun(aim.gun).several {
            return self.fire_several(id, aim);
        }
        self.explain_shot(id, aim, None);
        self.fire(id, aim);
        self.use_up(id, aim.gun);
    }

    /// All of a weapon's shots, each at a fresh target within the arc of the first; then the other
    /// weapons of a figure that fires all.
    #[inline(never)]
    fn fire_several(&mut self, id: Id, first: Aim) {
        let (Aim { gun, stance, .. }, Line { from, to, .. }) = (first, self.field.line(id, first));
        let amount = self.field.fire(id, gun).shots;
        let count = amount.roll(&mut self.field.figures[id].state.dice.attack);
        if amount.dice > 0 {
            self.sink.record(Event::Shots {
                figure: id,
                amount,
                count,
            });
        }
        self.explain_shot(id, first, None);
        self.fire_out_of_line(id, first);
        let axis = Some(to.pos() - from.pos());
        for _ in 1..count {
            let Some(aim) = self
                .can_go_on(id)
                .then(|| self.field.aim(id, gun, stance, axis))
                .flatten()
            else {
                break;
            };
            self.explain_shot(id, aim, axis);
            self.fire_out_of_line(id, aim);
        }
        self.use_up(id, gun);
        if self.field.figures[id].profile.troop.fires_all
            && self.can_go_on(id)
            && let Some(aim) = self.field.next_weapon(id, gun + 1, stance)
        {
            self.fire_several(id, aim);
        }
    }

    /// Counts one use of a weapon, however many shots that had.
    #[inline(always)]
    pub(super) fn use_up(&mut self, id: Id, gun: usize) {
        if self.field.may_have(id, Effect::Uses) {
            let fired = &mut self.field.figures[id].state.fired[gun];
            *fired = fired.saturating_add(1);
        }
    }

    /// [`Self::fire`] for the rarer shots, which would only make the hot loop longer.
    #[inline(never)]
    pub(super) fn fire_out_of_line(&mut self, id: Id, aim: Aim) {
        self.fire(id, aim);
    }

    /// One shot.
    #[inline(always)]
    fn fire(&mut self, id: Id, aim: Aim) {
        self.note_attack();
        let line = self.field.line(id, aim);
        self.cite_shot(line, &[Effect::PicksTarget, Effect::Indirect, Effect::Uses]);
        let (to_hit, roll, hit) = self.roll_to_hit(line);
        let each = self.field.fixed.rules.blast_roll == BlastRoll::Each;
        let caught = if hit || each || self.ledger.is_some() {
            self.field.gather_blast(id, aim)
        } else {
            0
        };
        if self.ledger.is_some() {
            self.note_shot(
                id,
                aim,
                0..if each { 1 } else { caught },
                hit,
                to_hit.test.chance(roll.hampered),
            );
        }
        let mut natural = Natural::default();
        if self.field.may_have_any(
            id,
            &[Effect::NoSaveOn, Effect::ExtraHitOn, Effect::OverheatsOn],
        ) {
            natural = Natural::new(roll.die, self.field.shot_effects(line));
        }
        let gun = self.field.figures[id].profile.gun(aim.gun);
        self.sink.record(Event::Shot(Shot {
            figure: id,
            target: aim.target,
            weapon: gun.name,
            fire: &gun.fire,
            stance: aim.stance,
            to_hit,
            roll,
            hit,
        }));
        if self.field.is_player(id) && self.field.fire(id, aim.gun).reloads {
            let figure = &mut self.field.figures[id];
            let die = figure.state.dice.attack.d6();
            let empty = die == roll.die;
            figure.state.troubles.empty = empty;
            self.sink.record(Event::Ammunition {
                figure: id,
                die,
                empty,
            });
        }
        if hit || each {
            self.blast(id, aim, caught, hit.then_some(natural));
        }
        if natural.overheats && !self.field.state.over() {
            self.cite_shot(line, &[Effect::OverheatsOn]);
            self.sink.record(Event::Overheat { figure: id });
            self.lose_unsaved_life(self.field.alone(id, Part::Other), id);
        }
    }

    #[inline(always)]
    fn roll_to_hit(&mut self, line: Line) -> (ToHit, Roll, bool) {
        self.cite_shot(
            line,
            &[Effect::Shooting, Effect::Evasion, Effect::RerollHit],
        );
        let (id, to_hit) = (line.shooter, self.field.to_hit(line));
        let hampered = self.field.is_player(id) && self.field.figures[id].state.troubles.arm_wound;
        let roll = to_hit
            .test
            .roll(&mut self.field.figures[id].state.dice.attack, hampered);
        (to_hit, roll, to_hit.test.passes(roll.die))
    }

    /// Everybody caught is hit at the same moment. So the blast is finished even if it has already
    /// decided the battle, and nobody loses a trait to the fall of another. `target_hit` has the
    /// shot's natural die, if it hit.
    #[inline(never)]
    fn blast(&mut self, id: Id, shot: Aim, caught: usize, target_hit: Option<Natural>) {
        for index in 0..caught {
            let target = self.field.victims[index].into();
            let line = self.field.line(id, Aim { target, ..shot });
            let mut hit = target_hit.is_some();
            if self.field.fixed.rules.blast_roll == BlastRoll::Each && index > 0 {
                let (to_hit, roll);
                (to_hit, roll, hit) = self.roll_to_hit(line);
                if self.ledger.is_some() {
                    self.note_shot(
                        id,
                        shot,
                        index..index + 1,
                        hit,
                        to_hit.test.chance(roll.hampered),
                    );
                }
                self.sink.record(Event::BlastRoll {
                    figure: id,
                    target,
                    to_hit,
                    roll,
                    hit,
                });
            }
            let critical = target_hit
                .filter(|natural| !M::PLAIN && index == 0 && natural.no_save | natural.extra_hit);
            let out = match critical {
                Some(natural) => self.take_critical_hit(line, natural),
                None if hit => self.take_hit(line),
                None => None,
            };
            match out {
                Some(status) if !M::PLAIN && self.field.fixed.has_traits => {
                    self.field.falling.push((target, status))
                }
                Some(status) => self.put_out(target, id, status),
                None => {}
            }
        }
        while !M::PLAIN
            && let Some((victim, status)) = self.field.falling.pop()
        {
            self.put_out(victim, id, status);
        }
    }

    #[inline(never)]
    pub(super) fn use_power(&mut self, id: Id, target: Id) {
        self.note_attack();
        let die = self.field.figures[id].state.dice.attack.d6();
        let test = power(self.field.d2(id, target));
        let hit = test.passes(die);
        self.note_risk(target, 1, hit, test.chance(false));
        self.sink.record(Event::Power {
            figure: id,
            target,
            die,
            hit,
        });
        if hit {
            self.lose_unsaved_life(self.field.against(target, id), id);
        }
    }
}
