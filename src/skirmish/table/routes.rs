//! Cheapest routes to a whole tile of anchors at once.
//!
//! Each cell holds a vector of 64 costs, one for each anchor. Sweeping the table down and up until
//! nothing improves gives what 64 runs of Dijkstra's algorithm would, in vector instructions.

use fearless_simd::{i16x32, prelude::*, u8x16, u8x64, u16x32};

use super::layout::{TILE, TILE_CELLS};
use super::link::{CONTACT_COST, FAR, Link, NO_ROUTE};
use super::map::{Map, NEIGHBOURS, Pos, step_length};

const LANES: usize = 32;
const VECTORS: usize = TILE_CELLS / LANES;
/// The side of the squares of bytes that are transposed.
const SQUARE: usize = 16;
const UNREACHED: u16 = u16::MAX;
/// Indices into [`NEIGHBOURS`], from left to right.
const ABOVE: [usize; 3] = [4, 0, 5];
const BELOW: [usize; 3] = [6, 3, 7];
const LEFT: usize = 1;
const RIGHT: usize = 2;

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
        // Links and costs are worked out by cell and stored by anchor, so they are turned in squares.
        let mut batch = [[[0; TILE_CELLS]; SQUARE]; 2];
        for start in (0..area).step_by(SQUARE) {
            for (place, (x, y)) in (0..SQUARE).zip(&mut cells) {
                let within = Pos::new(x as i16, y as i16) - corner;
                let [links, costs] = self.first_steps(simd, costs, self.index(x, y), within);
                links.store_array(&mut batch[0][place]);
                costs.store_array(&mut batch[1][place]);
            }
            for (half, batch) in batch.iter().enumerate() {
                let mut tables = links.chunks_exact_mut(area).skip(half).step_by(2);
                for first in (0..TILE_CELLS).step_by(SQUARE) {
                    let mut square = [u8x16::splat(simd, 0); SQUARE];
                    for (row, cell) in square.iter_mut().zip(batch) {
                        *row = u8x16::from_slice(simd, &cell[first..][..SQUARE]);
                    }
                    for (row, table) in transpose(square).iter().zip(&mut tables) {
                        store(*row, &mut table[start..]);
                    }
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
                if self.relax(simd, costs, [y, from], [ABOVE, BELOW][way]) {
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
        self.carry(simd, costs, row.clone(), LEFT);
        self.carry(simd, costs, row.rev(), RIGHT);
    }

    /// Lets each of a row's `cells` go by way of the one before it, which is its neighbour `step`.
    #[inline(always)]
    fn carry<S: Simd>(
        &self,
        simd: S,
        costs: &mut [Costs],
        cells: impl Iterator<Item = usize>,
        step: usize,
    ) {
        let mut last = [u16x32::splat(simd, UNREACHED); VECTORS];
        for index in cells {
            let price = self.steps[index][step];
            for (last, own) in last.iter_mut().zip(&mut costs[index]) {
                *last = u16x32::load_array_ref(simd, own).min(last.saturating_add(price));
                last.store_array(own);
            }
        }
    }

    /// Lets each cell of row `y` go by way of the row `from`, which its `steps` lead to. It says
    /// whether any gained by it.
    #[inline(always)]
    fn relax<S: Simd>(
        &self,
        simd: S,
        costs: &mut [Costs],
        [y, from]: [usize; 2],
        steps: [usize; 3],
    ) -> bool {
        let row = self.index(0, y)..self.index(self.width, y);
        let bordered = self.index(0, from) - 1..self.index(self.width, from) + 1;
        let prices = &self.steps[row.clone()];
        let [row, others] = (costs.get_disjoint_mut([row, bordered])).expect("two rows");
        let mut gained = u16x32::splat(simd, 0);
        for ((own, prices), next) in row.iter_mut().zip(prices).zip(others.array_windows::<3>()) {
            for part in 0..VECTORS {
                let old = u16x32::load_array_ref(simd, &own[part]);
                let mut best = old;
                for (next, step) in next.iter().zip(steps) {
                    let next = u16x32::load_array_ref(simd, &next[part]);
                    best = best.min(next.saturating_add(prices[step]));
                }
                gained |= best ^ old;
                best.store_array(&mut own[part]);
            }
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
    ) -> u16x32<S> {
        u16x32::load_array_ref(simd, &costs[self.neighbour(index, step)][part])
            .saturating_add(self.steps[index][step])
    }

    /// A cell's link to each anchor, and the cost of each route. Among its cheapest steps each takes
    /// the one that ends nearest to the anchor, then the first in [`NEIGHBOURS`]. `within` is the
    /// cell's offset from the tile's corner.
    #[inline(always)]
    fn first_steps<S: Simd>(
        &self,
        simd: S,
        costs: &[Costs],
        index: usize,
        within: Pos,
    ) -> [u8x64<S>; 2] {
        let mut links = [u16x32::splat(simd, 0); VECTORS];
        let mut capped = links;
        for part in 0..VECTORS {
            let cost = u16x32::load_array_ref(simd, &costs[index][part]);
            let anchor = i16x32::from_fn(simd, |lane| lane as i16) + (part * LANES) as i16;
            // A step changes d2 by 2·step·(cell - anchor) + |step|², which goes above a link's step bits.
            let x = (i16x32::splat(simd, within.x) - (anchor & (TILE - 1))) << 5;
            let y = (i16x32::splat(simd, within.y) - (anchor >> TILE.ilog2())) << 5;
            let mut best = i16x32::splat(simd, i16::MAX);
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
            capped[part] = cost.simd_eq(UNREACHED).select(
                u16x32::splat(simd, NO_ROUTE.into()),
                cost.min(u16::from(FAR)),
            );
            links[part] = (close | best & i16::from(Link::STEP | Link::SLOW)).cast_unsigned();
        }
        [links[0].narrow(links[1]), capped[0].narrow(capped[1])]
    }
}

/// The part of `room` that starts on a cache line. Asking the allocator for the alignment would
/// leave gaps that it cannot reuse, and triple a large table's memory.
fn aligned(room: &mut [u16]) -> &mut [Costs] {
    let start = room.as_ptr().addr().wrapping_neg() % size_of::<Costs>() / size_of::<u16>();
    room[start..].as_chunks_mut().0.as_chunks_mut().0
}

/// Stores as many of the `bytes` as there is room for.
#[inline(always)]
fn store<S: Simd>(bytes: u8x16<S>, out: &mut [u8]) {
    match out.first_chunk_mut() {
        Some(whole) => bytes.store_array(whole),
        None => store_some(*bytes, out),
    }
}

#[cold]
#[inline(never)]
fn store_some(bytes: [u8; SQUARE], out: &mut [u8]) {
    out.copy_from_slice(&bytes[..out.len()]);
}

/// Four rounds of a perfect shuffle turn a square of 16 by 16.
#[inline(always)]
fn transpose<S: Simd>(rows: [u8x16<S>; SQUARE]) -> [u8x16<S>; SQUARE] {
    shuffle(shuffle(shuffle(shuffle(rows))))
}

#[inline(always)]
fn shuffle<S: Simd>(before: [u8x16<S>; SQUARE]) -> [u8x16<S>; SQUARE] {
    let mut rows = before;
    for row in 0..SQUARE / 2 {
        (rows[2 * row], rows[2 * row + 1]) = before[row].interleave(before[row + SQUARE / 2]);
    }
    rows
}
