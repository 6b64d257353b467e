//! One layout's lookup tables: a [`Link`] for every pair of cells.

use std::sync::OnceLock;

use pulp::Arch;
use serde::Serialize;

use super::link::Link;
use super::map::{Map, NEIGHBOURS, Pos, Terrain, step_length};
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
        usize::from(self.0 as u16)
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

/// The links of every cell to one anchor.
#[derive(Clone, Copy, Debug, Default)]
pub struct View<'a>(&'a [Link]);

impl View<'_> {
    #[inline]
    pub fn link(self, cell: Cell) -> Link {
        self.0[cell.offset()]
    }
}

#[derive(Debug)]
pub struct Layout {
    map: Map,
    vectors: Arch,
    sight: Sight,
    routes: Routes,
    tiles: Vec<OnceLock<Box<[Link]>>>,
    /// What each of [`NEIGHBOURS`] adds to a [`Cell`].
    steps: [u32; 8],
}

impl Layout {
    /// `vectors` chooses the instructions, and has no effect on results.
    pub fn new(map: Map, vectors: Arch) -> Self {
        let tiles = tiles_along(map.width()) * tiles_along(map.depth());
        Self {
            vectors,
            sight: Sight::new(&map),
            routes: Routes::new(&map),
            tiles: (0..tiles).map(|_| OnceLock::new()).collect(),
            steps: NEIGHBOURS.map(|step| pack(step, map.width())),
            map,
        }
    }

    pub fn map(&self) -> &Map {
        &self.map
    }

    pub fn vectors(&self) -> Arch {
        self.vectors
    }

    /// `at` must be on the table.
    #[inline]
    pub fn cell(&self, at: Pos) -> Cell {
        Cell(pack(at, self.map.width()))
    }

    #[inline]
    pub fn view(&self, anchor: Cell) -> View<'_> {
        let (at, side) = (anchor.pos(), TILE as usize);
        let (x, y) = (at.x as usize, at.y as usize);
        let tile = &self.tiles[y / side * tiles_along(self.map.width()) + x / side];
        let links =
            tile.get_or_init(|| self.build(Pos::new(at.x / TILE * TILE, at.y / TILE * TILE)));
        View(&links[(y % side * side + x % side) * self.map.area()..][..self.map.area()])
    }

    /// The step that a route takes out of `cell`, whose link it is: where to, and at what cost.
    #[inline]
    pub fn follow(&self, cell: Cell, link: Link) -> (Cell, u16) {
        const LENGTHS: [u8; 8] = {
            let (mut lengths, mut step) = ([0; 8], 0);
            while step < 8 {
                lengths[step] = step_length(NEIGHBOURS[step]);
                step += 1;
            }
            lengths
        };
        let next = Cell(cell.0.wrapping_add(self.steps[link.step()]));
        (
            next,
            (LENGTHS[link.step()] * self.terrain(next).slowness()).into(),
        )
    }

    #[inline]
    pub fn terrain(&self, cell: Cell) -> Terrain {
        self.map.terrain()[cell.offset()]
    }

    /// Builds every table now, as a long run comes to do.
    pub fn build_all(&self) {
        for at in self
            .map
            .cells()
            .filter(|at| at.x % TILE == 0 && at.y % TILE == 0)
        {
            self.view(self.cell(at));
        }
    }

    #[cold]
    fn build(&self, corner: Pos) -> Box<[Link]> {
        let anchors = (TILE * TILE.min(self.map.depth() - corner.y)) as usize;
        let mut links = vec![Link::default(); anchors * self.map.area()].into_boxed_slice();
        self.vectors.dispatch(
            #[inline(always)]
            || {
                self.routes.fill(corner, &mut links);
                self.sight.fill(corner, &mut links);
            },
        );
        links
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
