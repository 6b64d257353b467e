//! One entry of a layout's tables.

use super::map::{NEIGHBOURS, Pos};

/// Everything about a cell as seen from another, the *anchor*: sight, cover both ways, and the
/// first step of the route from the cell to the anchor.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Link(pub u8);

impl Link {
    /// Indexes the neighbours.
    pub(super) const STEP: u8 = 0b1110;
    /// The step is into a cell that costs double.
    pub(super) const SLOW: u8 = 1;

    /// A figure in the cell has cover from a shot fired at the anchor.
    pub const CELL_COVERED: u8 = 1 << 4;
    /// A figure at the anchor has cover from a shot fired in the cell.
    pub const ANCHOR_COVERED: u8 = 1 << 5;
    pub const HIDDEN: u8 = 1 << 6;
    /// The route costs [`CONTACT_COST`] or less.
    pub(super) const CLOSE: u8 = 1 << 7;

    pub(super) fn step(self) -> Pos {
        NEIGHBOURS[usize::from(self.0 & Self::STEP) / 2]
    }

    pub(super) fn slow(self) -> bool {
        self.0 & Self::SLOW != 0
    }

    #[inline]
    pub fn in_sight(self) -> bool {
        self.0 & Self::HIDDEN == 0
    }

    #[inline]
    pub fn cell_covered(self) -> bool {
        self.0 & Self::CELL_COVERED != 0
    }

    /// The cell is out of the anchor's sight or in cover from it.
    #[inline]
    pub fn sheltered(self) -> bool {
        self.0 & (Self::HIDDEN | Self::CELL_COVERED) != 0
    }

    /// True of every cell in contact with the anchor, and of few others.
    #[inline]
    pub fn close(self) -> bool {
        self.0 & Self::CLOSE != 0
    }
}

/// From a cell in contact with a figure, the route to it costs at most this many half inches:
/// two straight steps through rough ground, round a corner.
pub const CONTACT_COST: u8 = 8;
/// As a route's cost, stands for this many half inches or more.
pub const FAR: u8 = NO_ROUTE - 1;
pub const NO_ROUTE: u8 = u8::MAX;
