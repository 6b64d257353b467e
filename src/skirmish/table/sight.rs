//! Sight and cover for a whole tile of anchors at once.
//!
//! The 64 anchors of a tile are the 64 bits of a word. Lines with the same offset meet the same
//! relative cells, so one pass along a line settles it for all of them, and for its mirror images.

use std::sync::Arc;

use fearless_simd::{prelude::*, u8x16, u64x4};

use super::layout::{TILE, TILE_CELLS};
use super::line::{Line, Lines};
use super::link::Link;
use super::map::{Map, Pos, Terrain};

const LANES: usize = 16;
/// Windows hang this far over the top and left edges.
const MARGIN: i16 = TILE - 1;

/// The terrain under a tile-sized window, a bit for each cell in reading order.
#[derive(Clone, Copy, Debug, Default)]
struct Window {
    solid: u64,
    obstacle: u64,
}

/// The signs of x and y in each quadrant around a tile.
const QUADRANTS: [(i16, i16); 4] = [(1, 1), (-1, 1), (1, -1), (-1, -1)];

/// The windows at one offset and at its mirror images, in the order of [`QUADRANTS`].
#[derive(Clone, Copy, Default)]
struct Mirrored {
    solid: [u64; 4],
    obstacle: [u64; 4],
}

/// What the tiles of one layout share.
#[derive(Debug)]
pub struct Sight {
    width: i16,
    depth: i16,
    lines: Arc<Lines>,
    /// One for each place of a window that overlaps the table, by [`Self::place`].
    windows: Vec<Window>,
}

impl Sight {
    pub fn new(map: &Map) -> Self {
        let (width, depth) = (map.width(), map.depth());
        let stride = (width + MARGIN) as usize;
        let mut sight = Self {
            width,
            depth,
            lines: Lines::shared(width, depth),
            windows: vec![Window::default(); stride * (depth + MARGIN) as usize],
        };
        for at in map
            .cells()
            .filter(|&at| matches!(map[at], Terrain::Solid | Terrain::Obstacle))
        {
            for bit in 0..TILE_CELLS as i16 {
                let place = sight.place(at - Pos::new(bit % TILE, bit / TILE));
                let window = &mut sight.windows[place];
                *if map[at] == Terrain::Solid {
                    &mut window.solid
                } else {
                    &mut window.obstacle
                } |= 1 << bit;
            }
        }
        sight
    }

    /// The index of the window with this top left corner.
    #[inline(always)]
    fn place(&self, corner: Pos) -> usize {
        (corner.y + MARGIN) as usize * (self.width + MARGIN) as usize + (corner.x + MARGIN) as usize
    }

    /// Adds sight and cover to `links`, which holds a table for each anchor of the tile at `corner`.
    #[inline(always)]
    pub fn fill<S: Simd>(&self, simd: S, corner: Pos, links: &mut [u8]) {
        let (width, places) = (self.width as usize, self.windows.len());
        let traced = self.planes(simd, corner);
        // A byte for each row of anchors, so that they can be read in order.
        let planes = [by_row(&traced[0]), by_row(&traced[1]), by_row(&traced[2])];
        for (anchor, table) in links
            .chunks_exact_mut(2 * width * self.depth as usize)
            .enumerate()
        {
            let within = Pos::new(anchor as i16 % TILE, anchor as i16 / TILE);
            for (y, row) in table
                .chunks_exact_mut(width)
                .take(self.depth as usize)
                .enumerate()
            {
                let start = within.y as usize * places + self.place(Pos::new(0, y as i16) - within);
                let (whole, rest) = row.as_chunks_mut::<LANES>();
                for (x, chunk) in (start..).step_by(LANES).zip(whole) {
                    (u8x16::load_array_ref(simd, chunk) | flags(simd, &planes, x, within.x))
                        .store_array(chunk);
                }
                if !rest.is_empty() {
                    let flags = flags(simd, &planes, start + width - rest.len(), within.x);
                    rest.iter_mut()
                        .zip(*flags)
                        .for_each(|(link, flags)| *link |= flags);
                }
            }
        }
    }

    /// The three results of [`trace`] for every offset from the tile.
    #[inline(always)]
    fn planes<S: Simd>(&self, simd: S, corner: Pos) -> [Vec<u64>; 3] {
        let width = self.width as usize;
        let mut traced = [(); 3].map(|()| vec![0_u64; self.windows.len()]);
        let mut mirrored = vec![Mirrored::default(); width * self.depth as usize];
        let farthest = |start: i16, size: i16| (size - start).max(size.min(start + TILE));
        // A line meets only cells that come before its end in reading order, so the windows can be
        // gathered as they are traced.
        for y in 0..farthest(corner.y, self.depth) {
            for x in 0..farthest(corner.x, self.width) {
                let end = y as usize * width + x as usize;
                let mut places = [None; QUADRANTS.len()];
                for (quadrant, (sign_x, sign_y)) in QUADRANTS.into_iter().enumerate() {
                    let at = corner + Pos::new(sign_x * x, sign_y * y);
                    if self.overlaps_table(at) {
                        let place = self.place(at);
                        mirrored[end].solid[quadrant] = self.windows[place].solid;
                        mirrored[end].obstacle[quadrant] = self.windows[place].obstacle;
                        places[quadrant] = Some(place);
                    }
                }
                let results = trace(simd, &mirrored[..=end], self.lines.to(end), width);
                for (quadrant, place) in places.into_iter().enumerate() {
                    let Some(place) = place else { continue };
                    for (plane, bits) in traced.iter_mut().zip(results) {
                        plane[place] = bits[quadrant];
                    }
                }
            }
        }
        traced
    }

    /// Whether the window with this top left corner does.
    #[inline(always)]
    fn overlaps_table(&self, corner: Pos) -> bool {
        (-MARGIN..self.width).contains(&corner.x) && (-MARGIN..self.depth).contains(&corner.y)
    }
}

/// The first byte of every word, then the second of every word, and so on.
#[inline(always)]
fn by_row(words: &[u64]) -> Vec<u8> {
    let mut bytes = vec![0; TILE as usize * words.len() + LANES];
    for (row, bytes) in (0..TILE).zip(bytes.chunks_exact_mut(words.len())) {
        for (byte, word) in bytes.iter_mut().zip(words) {
            *byte = (word >> (TILE * row)) as u8;
        }
    }
    bytes
}

/// The flags of consecutive links, from bit `column` of each plane's bytes at `start`.
#[inline(always)]
fn flags<S: Simd>(simd: S, planes: &[Vec<u8>; 3], start: usize, column: i16) -> u8x16<S> {
    let mut flags = u8x16::splat(simd, 0);
    for (plane, flag) in planes
        .iter()
        .zip([Link::HIDDEN, Link::CELL_COVERED, Link::ANCHOR_COVERED])
    {
        let set = (u8x16::from_slice(simd, &plane[start..][..LANES]) & (1 << column))
            .simd_eq(1 << column);
        flags |= set.select(u8x16::splat(simd, flag), u8x16::splat(simd, 0));
    }
    flags
}

/// For the line from the first window to the last, in each quadrant: which anchors cannot see the
/// far cell, from which it is in cover, and which are in cover from it.
#[inline(always)]
fn trace<S: Simd>(simd: S, windows: &[Mirrored], line: Line<'_>, width: usize) -> [u64x4<S>; 3] {
    let end = windows.len() - 1;
    let solid = |cell: usize| u64x4::load_array_ref(simd, &windows[cell].solid);
    let obstacle = |cell: usize| u64x4::load_array_ref(simd, &windows[cell].obstacle);
    let mut hidden = u64x4::splat(simd, 0);
    let (mut near_cover, mut far_cover) = (obstacle(0), obstacle(end));
    for cell in line.crossed.iter().map(|&cell| usize::from(cell)) {
        hidden |= solid(cell) | solid(end - cell);
        near_cover |= obstacle(cell);
        far_cover |= obstacle(end - cell);
    }
    for cell in line.grazed.iter().map(|&cell| usize::from(cell)) {
        near_cover |= solid(cell);
        far_cover |= solid(end - cell);
    }
    for &cell in line.midway {
        hidden |= solid(cell.into());
    }
    for &flank in line.corners {
        hidden |= solid(flank.into()) & solid(usize::from(flank) + 1 - width);
    }
    [hidden, far_cover, near_cover]
}
