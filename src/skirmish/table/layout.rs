//! One layout's lookup tables: a [`Link`] and a route's cost for every pair of cells.

use std::sync::{Mutex, OnceLock, PoisonError};

use fearless_simd::{Level, dispatch};

use super::cell::{Cell, Step, Waypoint};
use super::link::Link;
use super::map::{Map, NEIGHBOURS, Pos, Terrain, step_length};
use super::routes::Routes;
use super::sight::Sight;
use super::view::{VIEW_SPACE, View};

/// Tables are built for a square of this many anchors a side, when a figure first stands in it.
pub(super) const TILE: i16 = 8;
pub(super) const TILE_CELLS: usize = (TILE * TILE) as usize;

#[derive(Debug)]
pub struct Layout {
    map: Map,
    vectors: Level,
    sight: Sight,
    routes: Routes,
    tiles: Vec<OnceLock<Box<[u8]>>>,
    /// For each tile, memory that another layout has done with.
    spare: Mutex<Vec<Option<Box<[u8]>>>>,
    /// For every link, its step and what that costs.
    steps: [Step; 256],
    prices: [u32; 256],
    /// The two in one. Then the same again, but too dear to take out of a [close](Link::close) cell.
    paid_steps: [[Step; 256]; 2],
}

impl Layout {
    /// `vectors` chooses the instructions, and has no effect on results.
    pub fn new(map: Map, vectors: Level) -> Self {
        let tiles = tiles_along(map.width()) * tiles_along(map.depth());
        let step = |link: usize| Link(link as u8).step();
        let steps = std::array::from_fn(|link| Step::new(step(link), map.width()));
        let prices = std::array::from_fn(|link| {
            u32::from(step_length(step(link))) << u8::from(Link(link as u8).slow())
        });
        let paid = |link: usize, halts: bool| {
            let barred = halts && Link(link as u8).close();
            Step::costing(steps[link], if barred { 0x4000 } else { prices[link] })
        };
        Self {
            vectors,
            sight: Sight::new(&map),
            routes: Routes::new(&map),
            tiles: (0..tiles).map(|_| OnceLock::new()).collect(),
            spare: Mutex::default(),
            steps,
            prices,
            paid_steps: [false, true].map(|halts| std::array::from_fn(|link| paid(link, halts))),
            map,
        }
    }

    /// The memory that all the tiles of such a table take.
    pub(super) fn bytes(width: i16, depth: i16) -> usize {
        let area = width as usize * depth as usize;
        let anchors = tiles_along(width) * TILE as usize * depth as usize;
        anchors * 2 * area + tiles_along(width) * tiles_along(depth) * VIEW_SPACE
    }

    /// Takes over the memory of a layout that is done with. Fresh memory costs a third as much
    /// again as filling it.
    pub fn reuse(&mut self, old: Self) {
        if (old.map.width(), old.map.depth()) == (self.map.width(), self.map.depth()) {
            let mut unused = old
                .spare
                .into_inner()
                .unwrap_or_else(PoisonError::into_inner)
                .into_iter();
            let spare = old
                .tiles
                .into_iter()
                .map(|tile| tile.into_inner().or(unused.next().flatten()));
            self.spare = Mutex::new(spare.collect());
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
        Cell::new(at, self.map.width())
    }

    pub fn view(&self, anchor: Cell) -> View<'_> {
        let (at, side) = (anchor.pos(), TILE as usize);
        let (x, y) = (at.x as usize, at.y as usize);
        let tile = self.tile(y / side * tiles_along(self.map.width()) + x / side);
        let table = &tile[(y % side * side + x % side) * 2 * self.map.area()..];
        View(table.first_chunk().expect("a tile ends in padding"))
    }

    /// The step that a route takes out of `cell`, whose link it is: where to, and at what cost.
    #[inline]
    pub fn follow(&self, cell: Cell, link: Link) -> (Cell, u32) {
        let link = usize::from(link.0);
        (cell.after(self.steps[link]), self.prices[link])
    }

    /// The same for a waypoint. If it `halts_when_close`, a step out of a cell that is close to the
    /// route's end overspends, so that a loop has only one thing to test.
    #[inline(always)]
    pub fn pay_and_follow(&self, at: Waypoint, link: Link, halts_when_close: bool) -> Waypoint {
        at.after(self.paid_steps[usize::from(halts_when_close)][usize::from(link.0)])
    }

    /// The neighbours that can be stepped to, with their prices.
    #[inline]
    pub fn steps_from(&self, cell: Cell) -> [Option<(Cell, u32)>; NEIGHBOURS.len()] {
        let prices = self.routes.prices_from(cell.pos());
        std::array::from_fn(|step| Some((cell.after(self.steps[2 * step]), prices(step)?)))
    }

    #[inline]
    pub fn terrain(&self, cell: Cell) -> Terrain {
        self.map.terrain()[cell.offset()]
    }

    /// Builds every table now, as a long run comes to do.
    pub fn build_all(&self) {
        (0..self.tiles.len()).for_each(|index| _ = self.tile(index));
    }

    fn tile(&self, index: usize) -> &[u8] {
        self.tiles[index].get_or_init(|| self.build(index))
    }

    fn take_spare(&self, index: usize) -> Option<Box<[u8]>> {
        let mut spare = self.spare.lock().unwrap_or_else(PoisonError::into_inner);
        spare.get_mut(index)?.take()
    }

    fn build(&self, index: usize) -> Box<[u8]> {
        let across = tiles_along(self.map.width());
        let corner = Pos::new(
            (index % across) as i16 * TILE,
            (index / across) as i16 * TILE,
        );
        let anchors = (TILE * TILE.min(self.map.depth() - corner.y)) as usize;
        let size = anchors * 2 * self.map.area();
        let fresh = || vec![0; size + VIEW_SPACE].into_boxed_slice();
        let mut tile = self.take_spare(index).unwrap_or_else(fresh);
        // The routes overwrite every byte, and sight adds to them.
        dispatch!(self.vectors, simd => self.routes.fill(simd, corner, &mut tile[..size]));
        dispatch!(self.vectors, simd => self.sight.fill(simd, corner, &mut tile[..size]));
        tile
    }
}

fn tiles_along(cells: i16) -> usize {
    (cells as usize).div_ceil(TILE as usize)
}
