//! Cheapest routes to a whole tile of anchors at once.
//!
//! Each cell holds a vector of 64 costs, one for each anchor. Sweeping the table down and up until
//! nothing improves gives what 64 runs of Dijkstra's algorithm would, in vector instructions.

use fearless_simd::{i16x16, prelude::*, u8x16, u16x8, u16x16};

use super::layout::{TILE, TILE_CELLS};
use super::link::{CONTACT_COST, FAR, Link, NO_ROUTE};
use super::map::{Map, NEIGHBOURS, Pos, step_length};

const LANES: usize = 16;
const VECTORS: usize = TILE_CELLS / LANES;
const UNREACHED: u16 = u16::MAX;
/// Indices into [`NEIGHBOURS`].
const ABOVE: [usize; 3] = [0, 4, 5];
const BELOW: [usize; 3] = [3, 6, 7];
const LEFT: [usize; 1] = [1];
const RIGHT: [usize; 1] = [2];

type Costs = [[u16; LANES]; VECTORS];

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

    /// What each step out of a cell costs, if it can be made.
    #[inline]
    pub fn prices_from(&self, at: Pos) -> impl Fn(usize) -> Option<u32> + use<> {
        let prices = self.steps[self.index(at.x as usize, at.y as usize)];
        move |step| (prices[step] != UNREACHED).then(|| prices[step].into())
    }

    /// Writes the routes into `links`, which holds a table for each anchor of the tile at `corner`.
    #[inline(always)]
    pub fn fill<S: Simd>(&self, simd: S, corner: Pos, links: &mut [u8]) {
        let mut room = vec![UNREACHED; (self.steps.len() + 1) * TILE_CELLS];
        let costs = &mut aligned(&mut room)[..self.steps.len()];
        self.find_costs(simd, corner, costs);
        let area = self.width * self.depth;
        let mut cells = (0..self.depth).flat_map(|y| (0..self.width).map(move |x| (x, y)));
        // Links are worked out by cell and stored by anchor, so they are turned 8 by 8.
        let mut batch = [[[0; LANES]; VECTORS]; 8];
        for start in (0..area).step_by(8) {
            for (links, (x, y)) in batch.iter_mut().zip(&mut cells) {
                *links = self.first_steps(
                    simd,
                    costs,
                    self.index(x, y),
                    Pos::new(x as i16, y as i16) - corner,
                );
            }
            for (group, tables) in links.chunks_exact_mut(16 * area).take(8).enumerate() {
                let mut square = [u16x8::splat(simd, 0); 8];
                for (row, links) in square.iter_mut().zip(&batch) {
                    *row = u16x8::from_slice(simd, &links.as_flattened()[8 * group..][..8]);
                }
                for (anchor, row) in transpose(square).into_iter().enumerate() {
                    let bytes: u8x16<S> = (row & 0xFF).narrow(row >> 8);
                    let (links, costs) = tables[2 * anchor * area..][..2 * area].split_at_mut(area);
                    store(&bytes.as_slice()[..8], &mut links[start..]);
                    store(&bytes.as_slice()[8..], &mut costs[start..]);
                }
            }
        }
    }

    #[inline(always)]
    fn find_costs<S: Simd>(&self, simd: S, corner: Pos, costs: &mut [Costs]) {
        // When each row last improved, and when it last took from the row above and below.
        let mut improved = vec![0_u32; self.depth];
        let mut taken = vec![[0_u32; 2]; self.depth];
        let (left, top, tile) = (corner.x as usize, corner.y as usize, TILE as usize);
        for y in top..self.depth.min(top + tile) {
            for x in left..self.width.min(left + tile) {
                costs[self.index(x, y)].as_flattened_mut()[(y - top) * tile + x - left] = 0;
            }
            self.spread_along(simd, costs, y);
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
                    simd,
                    costs,
                    self.index(0, y)..self.index(self.width, y),
                    [ABOVE, BELOW][way],
                ) {
                    self.spread_along(simd, costs, y);
                    clock += 1;
                    improved[y] = clock;
                }
            }
            if clock == before {
                return;
            }
        }
    }

    #[inline(always)]
    fn spread_along<S: Simd>(&self, simd: S, costs: &mut [Costs], y: usize) {
        let row = self.index(0, y)..self.index(self.width, y);
        self.relax(simd, costs, row.clone(), LEFT);
        self.relax(simd, costs, row.rev(), RIGHT);
    }

    /// Lets each of `cells` in turn go by way of `steps`, and says whether any gained by it.
    #[inline(always)]
    fn relax<S: Simd, const N: usize>(
        &self,
        simd: S,
        costs: &mut [Costs],
        cells: impl Iterator<Item = usize>,
        steps: [usize; N],
    ) -> bool {
        let mut gained = u16x16::splat(simd, 0);
        for index in cells {
            let mut best = [gained; VECTORS];
            for (part, best) in best.iter_mut().enumerate() {
                let old = u16x16::load_array_ref(simd, &costs[index][part]);
                *best = old;
                for step in steps {
                    *best = best.min(self.by_way_of(simd, costs, index, step, part));
                }
                gained |= *best ^ old;
            }
            costs[index] = best.map(|part| *part);
        }
        gained.simd_eq(0).any_false()
    }

    /// One part of a cell's costs, if its routes began with `step`.
    #[inline(always)]
    fn by_way_of<S: Simd>(
        &self,
        simd: S,
        costs: &[Costs],
        index: usize,
        step: usize,
        part: usize,
    ) -> u16x16<S> {
        u16x16::load_array_ref(simd, &costs[self.neighbour(index, step)][part])
            .saturating_add(self.steps[index][step])
    }

    /// A cell's links, each with its cost in the high byte. Among its cheapest steps each takes the one that ends nearest to the
    /// anchor, then the first in [`NEIGHBOURS`]. `within` is its offset from the tile's corner.
    #[inline(always)]
    fn first_steps<S: Simd>(&self, simd: S, costs: &[Costs], index: usize, within: Pos) -> Costs {
        let mut links = costs[index];
        for (part, links) in links.iter_mut().enumerate() {
            let cost = u16x16::load_array_ref(simd, links);
            let anchor = i16x16::from_fn(simd, |lane| lane as i16) + (part * LANES) as i16;
            // A step changes d2 by 2·step·(cell - anchor) + |step|², which goes above a link's step bits.
            let x = (i16x16::splat(simd, within.x) - (anchor & (TILE - 1))) << 5;
            let y = (i16x16::splat(simd, within.y) - (anchor >> TILE.ilog2())) << 5;
            let mut best = i16x16::splat(simd, i16::MAX);
            for (step, offset) in NEIGHBOURS.iter().enumerate() {
                let slow = self.steps[index][step] > step_length(*offset).into();
                let key = x * offset.x
                    + y * offset.y
                    + (16 * offset.dot(*offset) as i16 + 2 * step as i16 + i16::from(slow));
                best = self
                    .by_way_of(simd, costs, index, step, part)
                    .simd_eq(cost)
                    .select(best.min(key), best);
            }
            let close = cost.simd_le(u16::from(CONTACT_COST)).to_vector() & i16::from(Link::CLOSE);
            let cost = cost.simd_eq(UNREACHED).select(
                u16x16::splat(simd, NO_ROUTE.into()),
                cost.min(u16::from(FAR)),
            );
            (cost << 8 | (close | best & i16::from(Link::STEP | Link::SLOW)).cast_unsigned())
                .store_array(links);
        }
        links
    }
}

/// The part of `room` that starts on a cache line. Asking the allocator for the alignment would
/// leave gaps that it cannot reuse, and triple a large table's memory.
fn aligned(room: &mut [u16]) -> &mut [Costs] {
    let start = room.as_ptr().addr().wrapping_neg() % size_of::<Costs>() / size_of::<u16>();
    room[start..].as_chunks_mut().0.as_chunks_mut().0
}

/// Stores as many of 8 bytes as there is room for.
#[inline(always)]
fn store(bytes: &[u8], out: &mut [u8]) {
    match out.first_chunk_mut::<8>() {
        Some(whole) => whole.copy_from_slice(bytes),
        None => out.copy_from_slice(&bytes[..out.len()]),
    }
}

/// Three rounds of a perfect shuffle turn a square of 8 by 8.
#[inline(always)]
fn transpose<S: Simd>(mut rows: [u16x8<S>; 8]) -> [u16x8<S>; 8] {
    for _ in 0..3 {
        let before = rows;
        for row in 0..4 {
            (rows[2 * row], rows[2 * row + 1]) = before[row].interleave(before[row + 4]);
        }
    }
    rows
}
