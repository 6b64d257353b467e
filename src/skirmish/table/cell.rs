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
