//! Cheapest routes to a whole tile of anchors at once.
//!
//! Each cell holds a vector of 64 costs, one for each anchor. Sweeping the table down and up until
//! nothing improves gives what 64 runs of Dijkstra's algorithm would, in vector instructions.

use super::layout::{TILE, TILE_CELLS};
use super::link::Link;
use super::map::{Map, NEIGHBOURS, Pos};

const UNREACHED: u16 = u16::MAX;
/// Indices into [`NEIGHBOURS`].
const ABOVE: [usize; 3] = [0, 4, 5];
const BELOW: [usize; 3] = [3, 6, 7];
const LEFT: [usize; 1] = [1];
const RIGHT: [usize; 1] = [2];

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Costs([u16; TILE_CELLS]);

/// What the tiles of one layout share. Its grid has a border of one cell, so that every cell of
/// the table has eight neighbours.
#[derive(Debug)]
pub struct Routes {
    width: usize,
    depth: usize,
    /// The cost of each step out of each cell, or [`UNREACHED`].
    steps: Vec<[u16; 8]>,
}

impl Routes {
    pub fn new(map: &Map) -> Self {
        let (width, depth) = (map.width() as usize, map.depth() as usize);
        let mut routes = Self {
            width,
            depth,
            steps: vec![[UNREACHED; 8]; (width + 2) * (depth + 2)],
        };
        for at in map.cells().filter(|&at| map.passable(at)) {
            let index = routes.index(at.x as usize, at.y as usize);
            routes.steps[index] =
                NEIGHBOURS.map(|step| map.step_cost(at, at + step).map_or(UNREACHED, u16::from));
        }
        routes
    }

    #[inline(always)]
    fn index(&self, x: usize, y: usize) -> usize {
        (y + 1) * (self.width + 2) + x + 1
    }

    #[inline(always)]
    fn neighbour(&self, index: usize, step: usize) -> usize {
        let step = NEIGHBOURS[step];
        index.wrapping_add_signed(step.y as isize * (self.width + 2) as isize + step.x as isize)
    }

    /// Writes the routes into `links`, which holds a table for each anchor of the tile at `corner`.
    #[inline(always)]
    pub fn fill(&self, corner: Pos, links: &mut [Link]) {
        let costs = self.costs(corner);
        let mut row = vec![[Link::default(); TILE_CELLS]; self.width];
        for y in 0..self.depth {
            for (x, cell) in row.iter_mut().enumerate() {
                *cell = self.first_steps(
                    &costs,
                    self.index(x, y),
                    Pos::new(x as i16, y as i16) - corner,
                );
            }
            for (anchor, table) in links
                .chunks_exact_mut(self.width * self.depth)
                .take(TILE_CELLS)
                .enumerate()
            {
                for (link, cell) in table[y * self.width..][..self.width].iter_mut().zip(&row) {
                    *link = cell[anchor];
                }
            }
        }
    }

    #[inline(always)]
    fn costs(&self, corner: Pos) -> Vec<Costs> {
        let mut costs = vec![Costs([UNREACHED; TILE_CELLS]); self.steps.len()];
        // When each row last improved, and when it last took from the row above and below.
        let mut improved = vec![0_u32; self.depth];
        let mut taken = vec![[0_u32; 2]; self.depth];
        let (left, top, tile) = (corner.x as usize, corner.y as usize, TILE as usize);
        for y in top..self.depth.min(top + tile) {
            for x in left..self.width.min(left + tile) {
                costs[self.index(x, y)].0[(y - top) * tile + x - left] = 0;
            }
            self.spread_along(&mut costs, y);
            improved[y] = 1;
        }
        let mut clock = 1;
        loop {
            let before = clock;
            let (down, up) = (
                (1..self.depth).map(|y| (y, y - 1)),
                (1..self.depth).rev().map(|y| (y - 1, y)),
            );
            for (y, from) in down.chain(up) {
                let way = usize::from(from > y);
                if improved[from] <= taken[y][way] {
                    continue;
                }
                taken[y][way] = clock;
                if self.relax(
                    &mut costs,
                    self.index(0, y)..self.index(self.width, y),
                    [ABOVE, BELOW][way],
                ) {
                    self.spread_along(&mut costs, y);
                    clock += 1;
                    improved[y] = clock;
                }
            }
            if clock == before {
                return costs;
            }
        }
    }

    #[inline(always)]
    fn spread_along(&self, costs: &mut [Costs], y: usize) {
        let row = self.index(0, y)..self.index(self.width, y);
        self.relax(costs, row.clone(), LEFT);
        self.relax(costs, row.rev(), RIGHT);
    }

    /// Lets each of `cells` in turn go by way of `steps`, and says whether any gained by it.
    #[inline(always)]
    fn relax<const N: usize>(
        &self,
        costs: &mut [Costs],
        cells: impl Iterator<Item = usize>,
        steps: [usize; N],
    ) -> bool {
        let mut gained = [0; TILE_CELLS];
        for index in cells {
            let mut best = costs[index].0;
            for step in steps {
                let (price, beyond) = (
                    self.steps[index][step],
                    &costs[self.neighbour(index, step)].0,
                );
                for lane in 0..TILE_CELLS {
                    best[lane] = best[lane].min(beyond[lane].saturating_add(price));
                }
            }
            for (gained, (best, old)) in gained.iter_mut().zip(best.iter().zip(&costs[index].0)) {
                *gained |= best ^ old;
            }
            costs[index].0 = best;
        }
        gained != [0; TILE_CELLS]
    }

    /// Among a cell's cheapest steps, the one that ends nearest to the anchor, then the first in
    /// [`NEIGHBOURS`]. `within` is the cell's offset from the tile's corner.
    #[inline(always)]
    fn first_steps(&self, costs: &[Costs], index: usize, within: Pos) -> [Link; TILE_CELLS] {
        const ANCHORS: [[i16; TILE_CELLS]; 2] = {
            let (mut anchors, mut lane) = ([[0; TILE_CELLS]; 2], 0);
            while lane < TILE_CELLS {
                (anchors[0][lane], anchors[1][lane]) = (lane as i16 % TILE, lane as i16 / TILE);
                lane += 1;
            }
            anchors
        };
        let own = &costs[index].0;
        let mut best = [i16::MAX; TILE_CELLS];
        for (step, offset) in NEIGHBOURS.into_iter().enumerate() {
            let (price, beyond) = (
                self.steps[index][step],
                &costs[self.neighbour(index, step)].0,
            );
            // A step changes d2 by 2·offset·(cell - anchor) + |offset|². The low bits hold the step.
            let base = 8 * (2 * offset.dot(within) + offset.dot(offset)) as i16 + step as i16;
            for lane in 0..TILE_CELLS {
                let toward = offset
                    .x
                    .wrapping_mul(ANCHORS[0][lane])
                    .wrapping_add(offset.y.wrapping_mul(ANCHORS[1][lane]));
                let cheapest = beyond[lane].saturating_add(price) == own[lane];
                best[lane] = best[lane].min(if cheapest {
                    base.wrapping_sub(toward << 4)
                } else {
                    i16::MAX
                });
            }
        }
        let mut links = [Link::default(); TILE_CELLS];
        for lane in 0..TILE_CELLS {
            links[lane] = Link::route(own[lane], best[lane] as u16);
        }
        links
    }
}
