//! One layout's lookup tables: a [`Link`] for every pair of cells.

use std::sync::OnceLock;

use fearless_simd::{Level, dispatch};
use serde::Serialize;

use super::link::Link;
use super::map::{MAX_CELLS, Map, NEIGHBOURS, Pos, Terrain, step_length};
use super::routes::Routes;
use super::sight::Sight;

/// Tables are built for a square of this many anchors a side, when a figure first stands in it.
pub(super) const TILE: i16 = 8;
pub(super) const TILE_CELLS: usize = (TILE * TILE) as usize;

/// A cell of one layout: its place in reading order, then x, then y, packed so that a step is a
/// single addition.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(into = "Pos")]
pub struct Cell(u32);

impl Cell {
    #[inline]
    pub fn offset(self) -> usize {
        self.0 as usize % TABLE_SPACE
    }

    #[inline]
    pub fn pos(self) -> Pos {
        Pos::new(((self.0 >> 16) as u8).into(), ((self.0 >> 24) as u8).into())
    }

    #[inline]
    pub fn d2(self, other: Self) -> u16 {
        self.pos().d2(other.pos())
    }
}

impl From<Cell> for Pos {
    fn from(cell: Cell) -> Self {
        cell.pos()
    }
}

const CACHE_LINE: isize = 64;
const LINES_AHEAD: isize = 8;

/// Room for any table. An array of this length can be indexed by [`Cell::offset`] with no check.
pub const TABLE_SPACE: usize = MAX_CELLS.next_power_of_two();

/// The links of every cell to one anchor, and the costs of their routes. It runs on into other
/// anchors' tables, to give it a fixed length.
#[derive(Clone, Copy, Debug)]
pub struct View<'a>(&'a [u8; 2 * TABLE_SPACE]);

impl View<'_> {
    pub const BLANK: Self = Self(&[0; 2 * TABLE_SPACE]);

    #[inline]
    pub fn link(self, cell: Cell) -> Link {
        Link(self.0[cell.offset()])
    }

    /// Starts fetching the links along the straight line from a cell to the anchor, which a route
    /// keeps near. Each step of a route waits for the last, so it would miss the cache one by one.
    #[inline(always)]
    pub fn fetch_ahead(self, from: Cell, anchor: Cell, layout: &Layout) {
        let stride = (anchor.pos().y - from.pos().y).signum() as isize
            * (layout.map.width() as isize).max(CACHE_LINE);
        let ahead = (1..=LINES_AHEAD)
            .map(|n| self.0[from.offset().wrapping_add_signed(n * stride) % TABLE_SPACE]);
        std::hint::black_box(ahead.fold(0, |all, link| all | link));
    }

    /// In half inches, or [`super::FAR`] or [`super::NO_ROUTE`].
    #[inline]
    pub fn cost(self, cell: Cell, layout: &Layout) -> u8 {
        self.0[layout.map.area() % TABLE_SPACE + cell.offset()]
    }
}

#[derive(Debug)]
pub struct Layout {
    map: Map,
    vectors: Level,
    sight: Sight,
    routes: Routes,
    tiles: Vec<OnceLock<Box<[u8]>>>,
    tiles_across: usize,
    /// What a link's step adds to a [`Cell`], and what it costs.
    steps: [(u32, u32); 16],
}

impl Layout {
    /// `vectors` chooses the instructions, and has no effect on results.
    pub fn new(map: Map, vectors: Level) -> Self {
        let tiles = tiles_along(map.width()) * tiles_along(map.depth());
        Self {
            vectors,
            tiles_across: tiles_along(map.width()),
            sight: Sight::new(&map),
            routes: Routes::new(&map),
            tiles: (0..tiles).map(|_| OnceLock::new()).collect(),
            steps: std::array::from_fn(|bits| {
                let (step, slow) = (NEIGHBOURS[bits / 2], bits as u8 & Link::SLOW != 0);
                (
                    pack(step, map.width()),
                    u32::from(step_length(step)) << u8::from(slow),
                )
            }),
            map,
        }
    }

    pub fn map(&self) -> &Map {
        &self.map
    }

    pub fn vectors(&self) -> Level {
        self.vectors
    }

    /// `at` must be on the table.
    #[inline]
    pub fn cell(&self, at: Pos) -> Cell {
        Cell(pack(at, self.map.width()))
    }

    #[inline(always)]
    pub fn view(&self, anchor: Cell) -> View<'_> {
        let (at, side) = (anchor.pos(), TILE as usize);
        let (x, y) = (at.x as usize, at.y as usize);
        let tile = y / side * self.tiles_across + x / side;
        let links = self.tiles[tile]
            .get()
            .map_or_else(|| self.tile(tile), |links| links);
        let table = &links[(y % side * side + x % side) * 2 * self.map.area()..];
        View(table.first_chunk().expect("a tile ends in padding"))
    }

    /// The step that a route takes out of `cell`, whose link it is: where to, and at what cost.
    #[inline]
    pub fn follow(&self, cell: Cell, link: Link) -> (Cell, u32) {
        let (step, price) = self.steps[usize::from(link.0 & (Link::STEP | Link::SLOW))];
        (Cell(cell.0.wrapping_add(step)), price)
    }

    #[inline]
    pub fn terrain(&self, cell: Cell) -> Terrain {
        self.map.terrain()[cell.offset()]
    }

    /// Builds every table now, as a long run comes to do.
    pub fn build_all(&self) {
        (0..self.tiles.len()).for_each(|index| _ = self.tile(index));
    }

    #[cold]
    #[inline(never)]
    fn tile(&self, index: usize) -> &[u8] {
        let corner = Pos::new(
            (index % self.tiles_across) as i16 * TILE,
            (index / self.tiles_across) as i16 * TILE,
        );
        self.tiles[index].get_or_init(|| self.build(corner))
    }

    fn build(&self, corner: Pos) -> Box<[u8]> {
        let anchors = (TILE * TILE.min(self.map.depth() - corner.y)) as usize;
        let size = anchors * 2 * self.map.area();
        let mut tile = vec![0; size + 2 * TABLE_SPACE].into_boxed_slice();
        dispatch!(self.vectors, simd => self.routes.fill(simd, corner, &mut tile[..size]));
        dispatch!(self.vectors, simd => self.sight.fill(simd, corner, &mut tile[..size]));
        tile
    }
}

#[inline]
fn tiles_along(cells: i16) -> usize {
    (cells as usize).div_ceil(TILE as usize)
}

/// Borrows between the fields cancel out once an offset is added to a cell on the table.
#[inline]
fn pack(at: Pos, width: i16) -> u32 {
    let (x, y) = (i64::from(at.x), i64::from(at.y));
    (y * i64::from(width) + x + (x << 16) + (y << 24)) as u32
}
