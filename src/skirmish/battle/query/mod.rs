//! Questions about the battle as it stands: who is where, and what a roll would need.

mod chances;
mod goals;
mod legal;
mod positions;
mod routes;
mod search;
mod targets;
mod watch;
mod worth;

use super::action::Aim;
use super::state::AllOut;
use super::zones::Zone;
use super::{Battlefield, Mode, Status};
use crate::side::Side;
use crate::skirmish::event::Id;
use crate::skirmish::table::Cell;
use crate::skirmish::traits::Effect;
use crate::skirmish::troop::Fire;
pub use chances::{Line, Occasion};
pub use goals::Goal;
pub use positions::{Placed, Positions, Rank, Spot};
pub use routes::{Path, half_inches};
pub use search::CellSearch;

impl<'a, M: Mode> Battlefield<'a, M> {
    #[inline(always)]
    pub fn is_standing(&self, id: Id) -> bool {
        self.figures[id].state.status == Status::Standing
    }

    #[inline(always)]
    pub fn is_player(&self, id: Id) -> bool {
        !M::PLAIN && self.figures[id].player
    }

    /// Whether the procedure chooses for it just now, and not its side's player.
    #[inline(always)]
    pub fn follows_procedure(&self, id: Id) -> bool {
        M::PLAIN || self.state.standoff || !self.figures[id].has_player
    }

    #[inline(always)]
    pub fn zone(&self, id: Id) -> &Zone {
        self.fixed
            .zones
            .of::<M>(&self.figures[id], self.state.swapped)
    }

    pub fn is_open_to_arrivals(&self, id: Id, cell: Cell) -> bool {
        self.positions.is_free(cell) && !self.positions.in_contact(cell, !self.figures[id].side)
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

    #[inline(always)]
    pub fn fire(&self, id: Id, gun: usize) -> &Fire {
        &self.figures[id].profile.gun(gun).fire
    }

    #[inline(always)]
    pub fn d2(&self, a: Id, b: Id) -> u16 {
        self.positions.cell(a).d2(self.positions.cell(b))
    }

    pub fn nearest_enemy(&self, id: Id) -> Option<Placed<'a>> {
        (self.positions).nearest(!self.figures[id].side, self.positions.cell(id))
    }

    /// Lists in `victims` the target, then by number everybody else that a hit on it would reach, and says
    /// how many that makes.
    #[inline(always)]
    pub fn gather_blast(&mut self, id: Id, aim: Aim) -> usize {
        let gun = self.figures[id].profile.gun(aim.gun);
        self.victims[0] = aim.target as u16;
        let mut count = 1;
        if gun.blast_limit > 0 {
            let near = self
                .positions
                .list_near(aim.target, gun.blast_limit, &mut self.victims);
            let shooter = self.positions.placed(id);
            for index in 1..near {
                let (other, line) = (self.victims[index], self.line(id, aim));
                let cell = self.positions.cell(other.into());
                self.victims[count] = other;
                count += usize::from(
                    usize::from(other) != id
                        && cell.d2(shooter.cell) < gun.fire.range_limit()
                        && (gun.fire.blast_out_of_sight
                            || shooter.view.link(cell).in_sight()
                            || self.shot_effects(line)(Effect::Indirect) > 0),
                );
            }
            if count > 2 {
                self.victims.all_mut()[1..count].sort_unstable();
            }
        }
        count
    }
}
