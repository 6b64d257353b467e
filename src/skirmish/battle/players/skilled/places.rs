//! Which cells a skilled figure thinks of. There is no time to appraise all that it could reach, so
//! it draws some rows of the table, and takes a cell of each that has shelter if it can.

use fearless_simd::{prelude::*, u8x32};

use super::lanes::Lanes;
use crate::dice::Dice;
use crate::skirmish::battle::mode::LANES;
use crate::skirmish::battle::query::{Placed, half_inches};
use crate::skirmish::battle::vectors::vectorised;
use crate::skirmish::battle::{Battlefield, Mode};
use crate::skirmish::event::Id;
use crate::skirmish::table::{Cell, FAR, Layout, Link, Pos, ROW, Terrain, View};

/// In half inches, about what a step costs more for going into rough ground or an obstacle.
const SLOW_STEP: u32 = 2;

/// The cells that a figure could move to.
pub struct Reach<'a> {
    layout: &'a Layout,
    own: Placed<'a>,
    flies: bool,
    /// The tables have the cost of the way back, whose last step is dearer by this.
    own_slowness: u32,
    /// Of the enemy that it wants shelter from.
    threat: View<'a>,
    dice: Dice,
}

impl<'a> Reach<'a> {
    #[inline(always)]
    pub fn new<M: Mode>(field: &Battlefield<'a, M>, id: Id, threat: View<'a>) -> Self {
        let layout = field.fixed.layout;
        let own = field.positions.placed(id);
        Self {
            layout,
            own,
            flies: field.figures[id].profile.flies,
            own_slowness: u32::from(layout.terrain(own.cell) != Terrain::Open) * SLOW_STEP,
            threat,
            dice: (field
                .state
                .players_seed
                .child(field.state.activations.into()))
            .dice(),
        }
    }

    /// Fills the lanes, as far as it can, with cells that seem to be within `inches` of the figure and no
    /// more than `spread` cells either way from `centre`.
    #[inline(never)]
    pub fn draw(&mut self, centre: Cell, spread: u8, inches: u8, lanes: &mut Lanes) {
        vectorised!(self.layout.vectors(), simd => self.draw_with(simd, centre.pos(), spread.into(), inches, lanes));
    }

    #[inline(always)]
    fn draw_with<S: Simd>(
        &mut self,
        simd: S,
        centre: Pos,
        spread: i16,
        inches: u8,
        lanes: &mut Lanes,
    ) {
        let map = self.layout.map();
        let top = (centre.y - spread).max(0);
        let depth = (centre.y + spread + 1).min(map.depth()) - top;
        let mut left = (centre.x - spread).max(0);
        let mut width = (centre.x + spread + 1).min(map.width()) - left;
        if width > ROW as i16 {
            left += self.dice.below(width as usize - ROW + 1) as i16;
            width = ROW as i16;
        }
        let columns = u32::MAX >> (ROW as i16 - width);
        let dearest = if self.flies {
            FAR
        } else {
            (half_inches(inches.into()) + self.own_slowness).saturating_sub(1) as u8
        };
        let rows = self.dice.bits().to_le_bytes();
        let turns = self.dice.bits().to_le_bytes();
        for number in lanes.count()..LANES {
            let y = top + ((i32::from(rows[number]) * i32::from(depth)) >> u8::BITS) as i16;
            let first = self.layout.cell(Pos::new(left, y));
            let costs = u8x32::load_array_ref(simd, self.own.view.costs_from(first, self.layout));
            let mut open =
                (costs.simd_le(dearest) & costs.simd_gt(0)).to_bitmask() as u32 & columns;
            if self.flies {
                open &= self.in_flight(first.pos(), inches);
            }
            let links = u8x32::load_array_ref(simd, self.threat.links_from(first));
            let shelter = links & (Link::HIDDEN | Link::CELL_COVERED);
            let covered = shelter.simd_eq(Link::CELL_COVERED).to_bitmask() as u32;
            let sheltered = shelter.simd_gt(0).to_bitmask() as u32;
            // Half of the rows look for cover, a quarter for any shelter, and a quarter for anything.
            let favoured = open & [covered, sheltered, covered, u32::MAX][number % 4];
            let cells = std::hint::select_unpredictable(favoured == 0, open, favoured);
            if cells != 0 {
                // The next from a random column, going round.
                let start = (u32::from(turns[number]) * width as u32) >> u8::BITS;
                let column = (start + cells.rotate_right(start).trailing_zeros()) % u32::BITS;
                lanes.push(self.layout.cell(Pos::new(left + column as i16, y)));
            }
        }
    }

    /// A bit for each cell of a row, from `first` on, that a flight of so many inches gets to.
    fn in_flight(&self, first: Pos, inches: u8) -> u32 {
        let offset = self.own.cell.pos() - first;
        let budget = half_inches(inches.into()) as i32;
        let down = i32::from(offset.y.abs());
        // The longer side of a flight costs two half inches a cell, and the shorter one.
        let across = ((budget - down) / 2).min(budget - 2 * down);
        let before = |column: i32| ((1_u64 << column.clamp(0, ROW as i32)) - 1) as u32;
        before(i32::from(offset.x) + across + 1) & !before(i32::from(offset.x) - across)
    }
}
