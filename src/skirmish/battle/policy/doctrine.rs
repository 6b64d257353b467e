//! The choices that the book leaves to a person.

use super::{Action, Pace};
use crate::side::Side;
use crate::skirmish::battle::query::{Placed, Rank};
use crate::skirmish::battle::{AllOut, Battlefield, Mode};
use crate::skirmish::event::{Id, Stance};
use crate::skirmish::setup::Doctrine;
use crate::skirmish::table::d2_at;
use crate::skirmish::tactics::Move;
use crate::skirmish::traits::Part;

impl<'a, M: Mode> Battlefield<'a, M> {
    #[inline(always)]
    fn follows(&self, id: Id, doctrine: Doctrine) -> bool {
        self.is_player(id) && self.fixed.setup.sides[self.figures[id].side].doctrine == doctrine
    }

    #[inline(always)]
    pub fn holds_ground(&self, id: Id) -> bool {
        self.follows(id, Doctrine::Hold)
    }

    pub(super) fn choose_by_doctrine(&mut self, id: Id, pace: Pace) -> Option<Action> {
        if self.all_out(id) {
            (self.charge_if_any(id, pace)).or_else(|| Some(self.close_in(id, pace, false)))
        } else if self.follows(id, Doctrine::Skirmish) {
            self.shoot_and_walk(id, pace)
        } else {
            None
        }
    }

    /// Away from a threat, or in 6 Balazos into shelter.
    pub(super) fn shoot_and_walk(&mut self, id: Id, pace: Pace) -> Option<Action> {
        if !self.fixed.far_future {
            return self.shoot_and_take_shelter(id, pace);
        }
        self.threat(id)?;
        let aim = self.choose_among_weapons(id, Stance::Unaimed)?;
        Some(Action::ShootAndFallBack(aim))
    }

    /// Once at least half the player characters could reach contact with an average run.
    #[inline(never)]
    pub fn chooses_all_out_charge(&mut self, side: Side) -> bool {
        if self.fixed.setup.sides[side].doctrine != Doctrine::Assault
            || self.state.all_out != AllOut::Unused
            || !self.fixed.far_future
        {
            return false;
        }
        let (mut players, mut ready) = (0, 0);
        for id in self.positions.ids(side) {
            if self.is_player(id) && self.is_standing(id) {
                players += 1;
                ready += usize::from(
                    self.positions
                        .ids(!side)
                        .any(|enemy| self.threatens(id, enemy)),
                );
            }
        }
        ready > 0 && 2 * ready >= players
    }

    /// Whether a run on dice that total 7 would bring a figure into contact with `enemy`.
    fn threatens(&mut self, id: Id, enemy: Id) -> bool {
        let run = self.average_run(id, Part::Charger);
        !self.figures[id].profile.fixed
            && self.is_standing(enemy)
            && self.d2(id, enemy) < d2_at(run + 1)
            && (self.reach(id, self.positions.placed(enemy), run)).is_some()
    }

    /// The nearest enemy that could charge the figure with the advantage, or at all if it kites.
    fn threat(&mut self, id: Id) -> Option<Placed<'a>> {
        let (side, cell) = (self.figures[id].side, self.positions.cell(id));
        let mut rank = Rank::START;
        loop {
            // Nobody is stronger than the greatest bonus, so this goes through them all by distance.
            rank = (self.positions).next_opponent(!side, cell, u16::MAX.into(), i8::MAX, rank)?;
            let enemy = self.positions.ranked(rank);
            if (self.tactics(id).movement == Move::Kite
                || self.has_advantage(enemy.id, enemy.cell, id))
                && self.threatens(enemy.id, id)
            {
                return Some(enemy);
            }
        }
    }

    /// The steps of a walk as far from the threat as it can get, to shelter if there is any.
    pub fn fall_back(&mut self, id: Id, pace: Pace) -> Option<usize> {
        let threat = self.threat(id).or_else(|| self.nearest_enemy(id))?;
        let present = threat.cell.d2(self.positions.cell(id));
        self.start_search(id, u32::from(pace.walk));
        let farthest = std::iter::from_fn(|| self.next_stop())
            .filter(|&cell| threat.cell.d2(cell) > present)
            .max_by_key(|&cell| (threat.view.link(cell).sheltered(), threat.cell.d2(cell)))?;
        Some(self.lay_path(farthest))
    }

    /// In the open, shoots and then walks to the cheapest sheltered cell, if one is within a walk.
    fn shoot_and_take_shelter(&mut self, id: Id, pace: Pace) -> Option<Action> {
        let quarry = self.quarry(id).or_else(|| self.nearest_enemy(id))?;
        let sheltered = |&cell: &_| quarry.view.link(cell).sheltered();
        if sheltered(&self.positions.cell(id)) {
            return None;
        }
        let aim = self.choose_among_weapons(id, Stance::Unaimed)?;
        self.start_search(id, u32::from(pace.walk));
        let shelter = std::iter::from_fn(|| self.next_stop()).find(sheltered)?;
        let steps = self.lay_path(shelter);
        Some(Action::ShootAndWalk { aim, steps })
    }
}
