//! A cell of one layout, in the form that battles work with.

use serde::Serialize;

use super::map::Pos;

/// A cell's place in reading order and its position, packed so that a step is one addition.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(into = "Pos")]
pub struct Cell(u64);

/// What a step to a neighbour adds to a [`Cell`].
#[derive(Clone, Copy, Debug)]
pub(super) struct Step(u64);

impl Cell {
    /// `at` must be on a table of that width.
    #[inline]
    pub(super) fn new(at: Pos, width: i16) -> Self {
        Self(pack(at, width))
    }

    #[inline]
    pub fn offset(self) -> usize {
        usize::from(self.0 as u16)
    }

    #[inline]
    pub fn pos(self) -> Pos {
        Pos::new((self.0 >> 32) as i16, (self.0 >> 48) as i16)
    }

    #[inline]
    pub fn d2(self, other: Self) -> u16 {
        self.pos().d2(other.pos())
    }

    #[inline]
    pub(super) fn after(self, step: Step) -> Self {
        Self(self.0.wrapping_add(step.0))
    }

    /// x in the low half and y in the high.
    #[inline]
    pub fn pair(self) -> u32 {
        (self.0 >> 32) as u32
    }
}

impl Step {
    pub fn new(step: Pos, width: i16) -> Self {
        Self(pack(step, width))
    }

    /// For a [`Waypoint`], which pays so many half inches for it.
    pub fn costing(self, price: u32) -> Self {
        Self(self.0.wrapping_sub(u64::from(price) << 16))
    }
}

/// A cell on a route, with the half inches that are left to spend in the 16 bits that a cell leaves
/// free. One addition then both takes a step and pays for it.
#[derive(Clone, Copy, Debug, Default, Serialize)]
#[serde(into = "Pos")]
pub struct Waypoint(u64);

impl Waypoint {
    const LEFT: u64 = 0xFFFF << 16;

    #[inline(always)]
    pub fn new(cell: Cell, left: u32) -> Self {
        Self(cell.0 | u64::from(left) << 16)
    }

    #[inline(always)]
    pub fn cell(self) -> Cell {
        Cell(self.0 & !Self::LEFT)
    }

    /// After a step that it could not pay for, it is no cell at all.
    #[inline(always)]
    pub fn is_overspent(self) -> bool {
        (self.0 as i32) < 0
    }

    #[inline(always)]
    pub(super) fn after(self, step: Step) -> Self {
        Self(self.0.wrapping_add(step.0))
    }
}

impl From<Waypoint> for Pos {
    fn from(waypoint: Waypoint) -> Self {
        waypoint.cell().pos()
    }
}

impl From<Cell> for Pos {
    fn from(cell: Cell) -> Self {
        cell.pos()
    }
}

/// The borrows between the fields of a negative step cancel once it is added to a cell.
#[inline]
fn pack(at: Pos, width: i16) -> u64 {
    let (x, y) = (i64::from(at.x), i64::from(at.y));
    (y * i64::from(width) + x + (x << 32) + (y << 48)) as u64
}
