//! Firing: bursts, blasts and the empty gun. Also psychic powers.

use crate::skirmish::battle::query::Aim;
use crate::skirmish::battle::{Battle, Mode};
use crate::skirmish::event::{Event, Id, Shot, Sink};
use crate::skirmish::rolls::{Roll, ToHit, power};
use crate::skirmish::setup::BlastRoll;

impl<S: Sink, M: Mode> Battle<'_, S, M> {
    /// A whole shooting action.
    #[inline(always)]
    pub(super) fn shoot(&mut self, id: Id, first: Aim) {
        self.explain_shot(id, first.target, None);
        self.fire(id, first);
        if self.field.fire(id, first.gun).shots > 1
            || self.field.figures[id].profile.troop.fires_all
        {
            self.keep_firing(id, first);
        }
    }

    /// The weapon's further shots, each at a fresh target within the arc of the first; then the
    /// other weapons of a figure that fires all.
    #[inline(never)]
    fn keep_firing(
        &mut self,
        id: Id,
        Aim {
            gun,
            target,
            stance,
        }: Aim,
    ) {
        let [from, to] = [id, target].map(|id| self.field.positions.cell(id).pos());
        for _ in 1..self.field.fire(id, gun).shots {
            match self.field.aim(id, gun, stance, Some(to - from)) {
                Some(aim) if !self.field.state.over => {
                    self.explain_shot(id, aim.target, Some(to - from));
                    self.fire_out_of_line(id, aim);
                }
                _ => break,
            }
        }
        if self.field.figures[id].profile.troop.fires_all
            && !self.field.state.over
            && let Some(aim) = self.field.next_weapon(id, gun + 1, stance)
        {
            self.shoot(id, aim);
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
        let (to_hit, roll, hit) = self.roll_to_hit(id, aim);
        let gun = self.field.figures[id].profile.guns[aim.gun];
        self.sink.record(Event::Shot(Shot {
            figure: id,
            target: aim.target,
            weapon: gun.name,
            fire: gun.fire,
            stance: aim.stance,
            to_hit,
            roll,
            hit,
        }));
        if self.field.is_player(id) && gun.fire.reloads {
            let figure = &mut self.field.figures[id];
            let die = figure.dice.attack.d6();
            let empty = die == roll.die;
            figure.troubles.empty = empty;
            self.sink.record(Event::Ammunition {
                figure: id,
                die,
                empty,
            });
        }
        if hit || self.field.fixed.rules.blast_roll == BlastRoll::Each {
            self.blast(id, aim, hit);
        }
    }

    #[inline(always)]
    fn roll_to_hit(&mut self, id: Id, aim: Aim) -> (ToHit, Roll, bool) {
        let to_hit = (self.field).to_hit(id, aim, self.field.positions.cell(aim.target));
        let hampered = self.field.is_player(id) && self.field.figures[id].troubles.arm_wound;
        let dice = &mut self.field.figures[id].dice.attack;
        let roll = Roll::modified(dice.d6(), dice, hampered, false);
        (to_hit, roll, to_hit.test.passes(roll.die))
    }

    /// Everybody caught is hit at the same moment, so the blast is finished even if it has
    /// already decided the battle.
    #[inline(never)]
    fn blast(&mut self, id: Id, shot: Aim, target_hit: bool) {
        for index in 0..self.field.gather_blast(id, shot) {
            let target = self.field.victims[index].into();
            let (aim, mut hit) = (Aim { target, ..shot }, target_hit);
            if self.field.fixed.rules.blast_roll == BlastRoll::Each && target != shot.target {
                let (to_hit, roll);
                (to_hit, roll, hit) = self.roll_to_hit(id, aim);
                self.sink.record(Event::BlastRoll {
                    figure: id,
                    target,
                    to_hit,
                    roll,
                    hit,
                });
            }
            if hit {
                self.take_hit(id, aim);
            }
        }
    }

    #[inline(never)]
    pub(super) fn use_power(&mut self, id: Id, target: Id) {
        let die = self.field.figures[id].dice.attack.d6();
        let hit = power(self.field.d2(id, target)).passes(die);
        self.sink.record(Event::Power {
            figure: id,
            target,
            die,
            hit,
        });
        if hit {
            self.lose_life(target, id);
        }
    }
}
