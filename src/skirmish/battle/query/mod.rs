//! Questions about the battle as it stands: who is where, and what a roll would need.

mod chances;
mod goals;
mod positions;
mod routes;
mod search;

use super::{AllOut, Battlefield, Mode, Status};
use crate::side::Side;
use crate::skirmish::event::{Id, Stance};
use crate::skirmish::table::d2_at;
use crate::skirmish::traits::Effect;
use crate::skirmish::troop::Fire;
pub use chances::{Line, Occasion};
pub use goals::Goal;
pub use positions::{Placed, Positions, Rank};
pub use routes::{Path, half_inches};
pub use search::Search;

/// A weapon, what it is pointed at, and how.
#[derive(Clone, Copy, Debug)]
pub struct Aim {
    pub gun: usize,
    pub target: Id,
    pub stance: Stance,
}

impl<'a, M: Mode> Battlefield<'a, M> {
    #[inline(always)]
    pub fn is_standing(&self, id: Id) -> bool {
        self.figures[id].status == Status::Standing
    }

    #[inline(always)]
    pub fn is_player(&self, id: Id) -> bool {
        !M::PLAIN && self.figures[id].player
    }

    #[inline(always)]
    pub fn player_side(&self) -> Option<Side> {
        self.fixed.player_side.filter(|_| !M::PLAIN)
    }

    #[inline(always)]
    pub fn has_allies(&self) -> bool {
        !M::PLAIN && self.fixed.has_allies
    }

    /// Whether the figure is part of an all-out charge just now.
    #[inline(always)]
    pub fn all_out(&self, id: Id) -> bool {
        self.is_player(id) && self.state.all_out == AllOut::Now
    }

    /// In whose turn a figure acts: allies act with the enemy, as all NPCs do.
    pub fn acts_with(&self, id: Id) -> Side {
        let figure = &self.figures[id];
        let is_ally = Some(figure.side) == self.player_side() && !figure.player;
        if is_ally { !figure.side } else { figure.side }
    }

    pub fn standing(&self, side: Side) -> impl Iterator<Item = Id> {
        self.positions.ids(side).filter(|&id| self.is_standing(id))
    }

    #[inline(always)]
    pub fn fire(&self, id: Id, gun: usize) -> &'a Fire {
        self.figures[id].profile.guns[gun].fire
    }

    #[inline(always)]
    pub fn d2(&self, a: Id, b: Id) -> u16 {
        self.positions.cell(a).d2(self.positions.cell(b))
    }

    pub fn nearest_enemy(&self, id: Id) -> Option<Placed<'a>> {
        (self.positions).nearest(!self.figures[id].side, self.positions.cell(id))
    }

    /// Lists in `victims` the target, then everybody else that a hit on it would reach, and says
    /// how many that makes.
    #[inline(always)]
    pub fn gather_blast(&mut self, id: Id, aim: Aim) -> usize {
        let fire = self.fire(id, aim.gun);
        self.victims[0] = aim.target as u16;
        let mut count = 1;
        if fire.blast > 0 {
            let (shooter, centre) = (self.positions.placed(id), self.positions.cell(aim.target));
            let beyond = u32::from(d2_at(fire.blast.into())) + 1;
            let unseen_too = fire.blast_out_of_sight
                || self.shot_effects(self.line(id, aim))(Effect::Indirect) > 0;
            let everybody = self.positions.everybody();
            self.positions
                .each_within(everybody, centre, beyond, |other| {
                    if other.id != aim.target
                        && other.id != id
                        && other.cell.d2(shooter.cell) < fire.range_limit()
                        && (unseen_too || shooter.view.link(other.cell).in_sight())
                    {
                        self.victims[count] = other.id as u16;
                        count += 1;
                    }
                });
        }
        count
    }
}
