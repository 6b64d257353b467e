//! Why a nearer enemy was passed over, for a sink that wants to know.

use super::Battle;
use super::crowd::Stand;
use crate::skirmish::event::{Event, Id, Reason, Sink};
use crate::skirmish::table::Pos;

impl<S: Sink> Battle<'_, S> {
    /// `axis` is that of the arc which the shot had to keep to.
    #[inline(always)]
    pub(super) fn explain_shot(&mut self, id: Id, target: Id, axis: Option<Pos>) {
        self.explain(id, target, |battle, nearest| {
            let from = battle.crowd.cell(id);
            if !nearest.view.link(from).in_sight() {
                Reason::OutOfSight
            } else if battle.crowd.blocks(from, nearest.cell) {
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
        self.explain(id, target, |battle, nearest| {
            let melee = |id: Id| battle.figures[id].profile.melee;
            if melee(nearest.id) > melee(id) && melee(target) <= melee(id) {
                Reason::BetterInMelee
            } else {
                Reason::OutOfReach
            }
        });
    }

    #[inline(always)]
    fn explain(&mut self, id: Id, chosen: Id, why: impl Fn(&Self, &Stand<'_>) -> Reason) {
        let from = self.crowd.cell(id);
        if S::THOROUGH
            && let Some(nearest) = self.crowd.nearest(!self.figures[id].side, from)
            && nearest.cell.d2(from) < self.crowd.cell(chosen).d2(from)
        {
            self.sink.record(Event::PassOver {
                figure: id,
                target: nearest.id,
                reason: why(self, &nearest),
            });
        }
    }
}
