//! The choices that the book leaves to a person.

use super::crowd::Stand;
use super::movement::Pace;
use super::{AllOut, Battle};
use crate::side::Side;
use crate::skirmish::event::{Event, Gait, Id, Sink, Stance};
use crate::skirmish::setup::Doctrine;
use crate::skirmish::table::Cell;

impl<'a, S: Sink> Battle<'a, S> {
    #[inline]
    fn follows(&self, id: Id, doctrine: Doctrine) -> bool {
        self.figures[id].player && self.setup.sides[self.figures[id].side].doctrine == doctrine
    }

    #[inline]
    pub(super) fn holds_ground(&self, id: Id) -> bool {
        self.follows(id, Doctrine::Hold)
    }

    /// Takes an action that the doctrine puts before the whole procedure, if one applies.
    #[inline(never)]
    pub(super) fn act_on_doctrine(&mut self, id: Id, pace: Pace) -> bool {
        if self.figures[id].profile.fixed {
            false
        } else if self.all_out(id) {
            if !self.charge(id, pace) {
                self.advance(id, pace, false);
            }
            true
        } else if !self.follows(id, Doctrine::Skirmish) {
            false
        } else if self.far_future() {
            self.shoot_and_fall_back(id, pace)
        } else {
            self.shoot_and_take_shelter(id, pace)
        }
    }

    /// Declared once at least half the player characters could reach contact with an average run.
    #[inline(never)]
    pub(super) fn consider_all_out_charge(&mut self, side: Side) {
        if self.setup.sides[side].doctrine != Doctrine::Assault
            || self.state.all_out != AllOut::Unused
            || !self.far_future()
        {
            return;
        }
        let players = self
            .crowd
            .standing(side)
            .iter()
            .map(Stand::id)
            .filter(|&id| self.figures[id].player);
        let in_reach = |&id: &Id| {
            self.crowd
                .standing(!side)
                .iter()
                .any(|enemy| self.threatens(id, enemy))
        };
        let ready = players.clone().filter(in_reach).count();
        if ready > 0 && 2 * ready >= players.count() {
            self.state.all_out = AllOut::Now;
            self.state.eventful = true;
            self.sink.record(Event::AllOutCharge);
        }
    }

    /// Whether an average run would bring a figure into contact with `enemy`.
    fn threatens(&self, id: Id, enemy: &Stand<'_>) -> bool {
        let profile = &self.figures[id].profile;
        !profile.fixed && self.reach(id, enemy, profile.average_run()).is_some()
    }

    /// The nearest enemy that could charge the figure with the advantage.
    fn threat(&self, id: Id) -> Option<Id> {
        let (figure, stand) = (&self.figures[id], self.crowd.stand(id));
        let stronger = |enemy: Id| self.figures[enemy].profile.melee >= figure.profile.melee;
        let threats = self
            .crowd
            .standing(!figure.side)
            .iter()
            .filter(|enemy| stronger(enemy.id()) && self.threatens(enemy.id(), &stand));
        threats
            .map(|enemy| enemy.rank_from(stand.cell))
            .min()
            .map(|rank| rank.id())
    }

    fn nearest_enemy(&self, id: Id) -> Option<Id> {
        self.crowd
            .nearest(!self.figures[id].side, self.crowd.cell(id))
            .map(|rank| rank.id())
    }

    /// Under threat, shoots and then walks as far from it as it can, to shelter if there is any.
    fn shoot_and_fall_back(&mut self, id: Id, pace: Pace) -> bool {
        if self.threat(id).is_none() || !self.shoot(id, Stance::Unaimed) {
            return false;
        }
        let Some(threat) = self
            .threat(id)
            .or_else(|| self.nearest_enemy(id))
            .filter(|_| !self.state.over)
        else {
            return true;
        };
        let threat = self.crowd.stand(threat);
        let present = threat.cell.d2(self.crowd.cell(id));
        self.start_search(id, pace.walk);
        let farther =
            std::iter::from_fn(|| self.next_stop()).filter(|&cell| threat.cell.d2(cell) > present);
        if let Some(cell) =
            farther.max_by_key(|&cell| (threat.view.link(cell).sheltered(), threat.cell.d2(cell)))
        {
            self.walk_to(id, cell);
        }
        true
    }

    /// In the open, shoots and then walks to the cheapest sheltered cell, if one is within a walk.
    fn shoot_and_take_shelter(&mut self, id: Id, pace: Pace) -> bool {
        let Some(quarry) = self
            .quarry(id)
            .or_else(|| Some(self.crowd.stand(self.nearest_enemy(id)?)))
        else {
            return false;
        };
        if quarry.view.link(self.crowd.cell(id)).sheltered()
            || self.best_shot(id, Stance::Unaimed).is_none()
        {
            return false;
        }
        self.start_search(id, pace.walk);
        let Some(shelter) = std::iter::from_fn(|| self.next_stop())
            .find(|&cell| quarry.view.link(cell).sheltered())
        else {
            return false;
        };
        self.shoot(id, Stance::Unaimed);
        if !self.state.over {
            self.walk_to(id, shelter);
        }
        true
    }

    /// `cell` comes from the last search.
    fn walk_to(&mut self, id: Id, cell: Cell) {
        self.crowd.lift(id);
        self.travel(id, Gait::Walk, self.search.path_to(cell).cells());
    }
}
