//! Why a figure did not do the obvious thing, and which traits bear on a roll, for a sink that wants to know.

use crate::skirmish::battle::action::{Action, Aim, Decision, Nerve, Pace, Stage};
use crate::skirmish::battle::players::NERVE;
use crate::skirmish::battle::query::{Line, Occasion, Placed};
use crate::skirmish::battle::{Battle, Battlefield, Mode};
use crate::skirmish::event::{Event, Id, Reason, Sink, Stance};
use crate::skirmish::table::Pos;
use crate::skirmish::traits::Effect;

impl<'a, S: Sink, M: Mode> Battle<'a, S, M> {
    /// Names the traits that give a figure any of these effects in the roll that comes next.
    #[inline(always)]
    pub(super) fn cite(&mut self, occasion: Occasion, effects: &[Effect]) {
        for &effect in effects.iter().filter(|_| S::THOROUGH) {
            for (rule, value) in self.field.traits_giving(occasion, effect) {
                self.sink.record(Event::Applies {
                    figure: occasion.id,
                    rule,
                    effect,
                    value,
                });
            }
        }
    }

    #[inline(always)]
    pub(super) fn cite_shot(&mut self, line: Line, effects: &[Effect]) {
        for &effect in effects.iter().filter(|_| S::THOROUGH) {
            self.cite(self.field.in_shot(line, effect), &[effect]);
        }
    }

    #[inline(always)]
    pub(super) fn explain_choice(&mut self, decision: Decision, action: Action) {
        if S::THOROUGH && self.field.follows_procedure(decision.figure) {
            self.explain_nerve(decision, action);
        } else if S::THOROUGH
            && let Some(motive) = self.players.motive(&self.field, decision.figure)
        {
            let figure = decision.figure;
            self.sink.record(Event::Choice { figure, motive });
        }
    }

    /// Tells of a charge that the procedure would have made with a lower die.
    fn explain_nerve(&mut self, decision: Decision, action: Action) {
        let Decision {
            figure,
            pace,
            stage,
        } = decision;
        let thought_of_charging = match (stage, action) {
            (Stage::AfterWalk | Stage::AfterShot, _) | (_, Action::Charge { .. }) => false,
            (Stage::Main, Action::Shoot(aim)) => aim.stance == Stance::Aimed,
            _ => true,
        };
        if thought_of_charging
            && pace.nerve > NERVE
            && !self.field.is_escaping(figure)
            && let Some(Action::Charge {
                target,
                nerve: Nerve::Needed,
                ..
            }) = self.field.charge_if_any(
                figure,
                Pace {
                    nerve: NERVE,
                    ..pace
                },
            )
        {
            self.sink.record(Event::Nerve {
                figure,
                target,
                die: pace.nerve,
                charges: false,
            });
        }
    }

    /// `axis` is that of the arc which the shot had to keep to.
    #[inline(always)]
    pub(super) fn explain_shot(&mut self, id: Id, aim: Aim, axis: Option<Pos>) {
        self.explain(id, aim.target, |field, nearest| {
            let line = field.line(
                id,
                Aim {
                    target: nearest.id,
                    ..aim
                },
            );
            let direct = field.shot_effects(line)(Effect::Indirect) == 0;
            if direct && !nearest.view.link(line.from).in_sight() {
                Reason::OutOfSight
            } else if direct && field.positions.blocks(line.from, line.to) {
                Reason::Blocked
            } else if axis.is_some_and(|axis| !(line.to.pos() - line.from.pos()).in_arc(axis)) {
                Reason::OutsideArc
            } else if !field.could_hit(line) {
                Reason::CannotBeHit
            } else if field.has_cover(line) && !field.has_cover(field.line(id, aim)) {
                Reason::InCover
            } else {
                Reason::WorthLess
            }
        });
    }

    #[inline(always)]
    pub(super) fn explain_charge(&mut self, id: Id, target: Id) {
        self.explain(id, target, |field, nearest| {
            let has_advantage = |enemy| field.has_advantage(id, field.positions.cell(id), enemy);
            if field.wanted_target(id) == Some(target) || !field.follows_procedure(id) {
                Reason::WorthLess
            } else if !has_advantage(nearest.id) && has_advantage(target) {
                Reason::BetterInMelee
            } else {
                Reason::OutOfReach
            }
        });
    }

    /// Tells why the nearest enemy was passed over, if it was.
    #[inline(always)]
    fn explain(
        &mut self,
        id: Id,
        chosen: Id,
        why: impl Fn(&Battlefield<'a, M>, &Placed<'_>) -> Reason,
    ) {
        if S::THOROUGH
            && let Some(nearest) = self.field.nearest_enemy(id)
            && self.field.d2(id, nearest.id) < self.field.d2(id, chosen)
        {
            self.sink.record(Event::PassOver {
                figure: id,
                target: nearest.id,
                reason: why(&self.field, &nearest),
            });
        }
    }
}
