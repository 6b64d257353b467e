//! The choices that the book leaves to a person.

use super::crowd::{Rank, Stand};
use super::movement::Pace;
use super::{AllOut, Battle};
use crate::side::Side;
use crate::skirmish::event::{Event, Gait, Id, Sink, Stance};
use crate::skirmish::setup::Doctrine;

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
        let (mut players, mut ready) = (0, 0);
        for id in self.crowd.ids(side) {
            if self.figures[id].player && self.is_standing(id) {
                players += 1;
                ready += usize::from(self.crowd.ids(!side).any(|enemy| self.threatens(id, enemy)));
            }
        }
        if ready > 0 && 2 * ready >= players {
            self.state.all_out = AllOut::Now;
            self.state.eventful = true;
            self.sink.record(Event::AllOutCharge);
        }
    }

    /// Whether an average run would bring a figure into contact with `enemy`.
    fn threatens(&mut self, id: Id, enemy: Id) -> bool {
        let profile = &self.figures[id].profile;
        !profile.fixed
            && self.is_standing(id)
            && self.is_standing(enemy)
            && self
                .reach(id, &self.crowd.stand(enemy), profile.average_run().into())
                .is_some()
    }

    /// The nearest enemy that could charge the figure with the advantage.
    fn threat(&mut self, id: Id) -> Option<Stand<'a>> {
        let (side, melee, cell) = (
            self.figures[id].side,
            self.figures[id].profile.melee,
            self.crowd.cell(id),
        );
        let mut tried = Rank::START;
        // Nobody is stronger than the greatest bonus, so this goes through them all by distance.
        while let Some(rank) = self
            .crowd
            .next_opponent(!side, cell, u16::MAX, i8::MAX, tried)
        {
            let enemy = self.crowd.ranked(rank);
            if self.figures[enemy.id].profile.melee >= melee && self.threatens(enemy.id, id) {
                return Some(enemy);
            }
            tried = rank;
        }
        None
    }

    fn nearest_enemy(&self, id: Id) -> Option<Stand<'a>> {
        self.crowd
            .nearest(!self.figures[id].side, self.crowd.cell(id))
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

        let present = threat.cell.d2(self.crowd.cell(id));
        self.start_search(id, pace.walk);
        let farther =
            std::iter::from_fn(|| self.next_stop()).filter(|&cell| threat.cell.d2(cell) > present);
        if let Some(cell) =
            farther.max_by_key(|&cell| (threat.view.link(cell).sheltered(), threat.cell.d2(cell)))
        {
            self.travel_to(id, Gait::Walk, cell);
        }
        true
    }

    /// In the open, shoots and then walks to the cheapest sheltered cell, if one is within a walk.
    fn shoot_and_take_shelter(&mut self, id: Id, pace: Pace) -> bool {
        let Some(quarry) = self.quarry(id).or_else(|| self.nearest_enemy(id)) else {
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
            self.travel_to(id, Gait::Walk, shelter);
        }
        true
    }
}
