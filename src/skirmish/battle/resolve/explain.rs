//! Why a figure did not do the obvious thing, for a sink that wants to know.

use crate::skirmish::battle::policy::{Action, NERVE, Pace};
use crate::skirmish::battle::query::Placed;
use crate::skirmish::battle::{Battle, Battlefield, Mode};
use crate::skirmish::event::{Event, Id, Reason, Sink};
use crate::skirmish::table::Pos;

impl<'a, S: Sink, M: Mode> Battle<'a, S, M> {
    /// Tells of a charge that it would have made with a lower die.
    #[inline(always)]
    pub(super) fn explain_nerve(&mut self, id: Id, action: Action, pace: Pace) {
        if S::THOROUGH && !matches!(action, Action::Charge { .. } | Action::ShootAndWalk { .. }) {
            let (path, die) = (self.field.path.clone(), pace.nerve);
            let bolder = self.field.choose_charge(
                id,
                Pace {
                    nerve: NERVE,
                    ..pace
                },
            );
            if let Some(Action::Charge { target, .. }) = bolder {
                self.sink.record(Event::Nerve {
                    figure: id,
                    target,
                    die,
                    charges: false,
                });
            }
            self.field.path = path;
        }
    }

    /// `axis` is that of the arc which the shot had to keep to.
    #[inline(always)]
    pub(super) fn explain_shot(&mut self, id: Id, target: Id, axis: Option<Pos>) {
        self.explain(id, target, |field, nearest| {
            let from = field.positions.cell(id);
            if !nearest.view.link(from).in_sight() {
                Reason::OutOfSight
            } else if field.positions.blocks(from, nearest.cell) {
                Reason::Blocked
            } else if axis.is_some_and(|axis| !(nearest.cell.pos() - from.pos()).in_arc(axis)) {
                Reason::OutsideArc
            } else {
                Reason::InCover
            }
        });
    }

    #[inline(always)]
    pub(super) fn explain_charge(&mut self, id: Id, target: Id) {
        self.explain(id, target, |field, nearest| {
            let melee = |id: Id| field.figures[id].profile.melee;
            if melee(nearest.id) > melee(id) && melee(target) <= melee(id) {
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
