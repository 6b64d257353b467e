//! Where in its zone a figure starts.

use crate::skirmish::battle::zones::Zone;
use crate::skirmish::battle::{Battlefield, Mode};
use crate::skirmish::event::Id;
use crate::skirmish::table::{Cell, Pos, Terrain};
use crate::skirmish::tactics::Deploy;

/// After this many cells have been drawn and refused, a figure will take one an inch worse.
const PATIENCE: u32 = 48;
/// In cells, centre to centre: beyond the widest blast of the books.
const CLEAR_OF_BLASTS: u32 = 4;

impl<M: Mode> Battlefield<'_, M> {
    /// A random free cell of its zone that suits its tactics. The zone must have room.
    #[inline(always)]
    pub(super) fn choose_start(&mut self, id: Id, late: bool) -> Cell {
        let tactic = self.tactics(id).deploy;
        let zone = (self.fixed.zones).of::<M>(&self.figures[id], self.state.swapped);
        if tactic == Deploy::Line
            && let Some(cell) = self.next_in_line(id, zone)
        {
            return cell;
        }
        let mut drawn = 0;
        loop {
            let cell = zone.cells[self.figures[id].state.dice.movement.below(zone.cells.len())];
            let is_open = if late {
                self.is_open_to_arrivals(id, cell)
            } else {
                self.positions.is_free(cell)
            };
            if is_open
                && (tactic == Deploy::Random
                    || self.misfit(id, tactic, zone, cell) <= drawn / PATIENCE)
            {
                return cell;
            }
            drawn += 1;
        }
    }

    /// The first open cell of the zone that is beside a friend, with a gap between them to shoot
    /// through. Drawing cells would seldom find it.
    #[inline(never)]
    fn next_in_line(&self, id: Id, zone: &Zone) -> Option<Cell> {
        let (layout, Pos { x, y }) = (self.fixed.layout, zone.forwards);
        let steps = [2, -2].map(|cells| Pos::new(cells * y, cells * x));
        (self.positions.standing(self.figures[id].side))
            .map(|friend| self.positions.cell(friend).pos())
            .flat_map(|friend| steps.map(|step| friend + step))
            .filter(|&at| layout.map().passable(at))
            .map(|at| layout.cell(at))
            .find(|cell| self.is_open_to_arrivals(id, *cell) && zone.cells.contains(cell))
    }

    /// Roughly how many inches a cell is from being what the tactic asks for.
    #[inline(never)]
    fn misfit(&self, id: Id, tactic: Deploy, zone: &Zone, cell: Cell) -> u32 {
        let (at, map, side) = (cell.pos(), self.fixed.layout.map(), self.figures[id].side);
        let mut friends = self
            .positions
            .standing(side)
            .map(|friend| self.positions.cell(friend).pos());
        let cells = |d2: u16| u32::from(d2.isqrt());
        match tactic {
            Deploy::Random => 0,
            Deploy::Front => zone.rows[1].abs_diff(at.dot(zone.forwards)),
            Deploy::Line => {
                let middle = Pos::new(map.width() / 2, map.depth() / 2);
                let aside = (at - middle).cross(zone.forwards).unsigned_abs();
                self.misfit(id, Deploy::Front, zone, cell) + aside / 6
            }
            Deploy::Back => zone.rows[0].abs_diff(at.dot(zone.forwards)),
            Deploy::Together => friends
                .next()
                .map_or(0, |first| cells(first.d2(at)).saturating_sub(3)),
            Deploy::Spread => (friends.map(|friend| friend.d2(at)).min())
                .map_or(0, |nearest| CLEAR_OF_BLASTS.saturating_sub(cells(nearest))),
            Deploy::Behind => friends
                .map(|friend| friend - at)
                .map(|to| {
                    to.cross(zone.forwards).unsigned_abs()
                        + 4 * u32::from(to.dot(zone.forwards) <= 0)
                })
                .min()
                .unwrap_or(0),
            Deploy::Cover => {
                let is = |at, terrain| map.contains(at) && map[at] == terrain;
                let ahead = at + zone.forwards;
                let sheltered = is(at, Terrain::Obstacle)
                    || is(ahead, Terrain::Obstacle)
                    || is(ahead, Terrain::Solid);
                u32::from(!sheltered)
            }
        }
    }
}
