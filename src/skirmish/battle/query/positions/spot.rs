//! Saving and restoring where everybody stands.

use super::{Mode, Positions, Rank};
use crate::side::Side;
use crate::skirmish::event::Id;
use crate::skirmish::table::Cell;

/// All that [`Positions`] knows of one figure and cannot work out again.
#[derive(Clone, Copy, Debug)]
pub struct Spot {
    cell: Cell,
    lot: u16,
    /// Among its side's standing figures.
    place: u16,
}

impl<M: Mode> Positions<'_, M> {
    #[inline(always)]
    pub fn spot(&self, id: Id) -> Spot {
        Spot {
            cell: self.cells[id],
            lot: self.lots[id],
            place: self.places[id],
        }
    }

    #[inline(always)]
    pub fn set_spot(&mut self, id: Id, spot: Spot) {
        self.cells[id] = spot.cell;
        self.lots[id] = spot.lot;
        self.by_lot[spot.lot.into()] = id as u16;
        self.places[id] = spot.place;
    }

    /// Stands a figure on its spot. The table is fit for use once all who stood on it are back.
    #[inline(always)]
    pub fn stand(&mut self, id: Id, side: Side, melee: i8) {
        self.standing[side].add_at(self.places[id].into(), id, self.lots[id], melee);
        self.carry(id, side, self.cells[id]);
        self.put_back(id, side);
    }

    /// The first so many of the turn's figures.
    pub fn line(&self, length: usize) -> &[Rank] {
        &self.order.all()[..length]
    }

    pub fn set_line(&mut self, line: &[Rank]) {
        self.order.all_mut()[..line.len()].copy_from_slice(line);
    }
}
