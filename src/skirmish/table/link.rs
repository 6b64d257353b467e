//! One entry of a layout's tables.

/// Everything about a cell as seen from another, the *anchor*: sight, cover both ways, and the
/// route from the cell to the anchor.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Link(u16);

impl Link {
    const STEP: u16 = 0b111;
    const HIDDEN: u16 = 1 << 3;
    const CELL_COVERED: u16 = 1 << 4;
    const ANCHOR_COVERED: u16 = 1 << 5;
    const COST_SHIFT: u32 = 6;

    /// Stands for this cost or any greater one; only a maze has such routes.
    pub const FAR: u16 = Self::NO_ROUTE - 1;
    pub const NO_ROUTE: u16 = u16::MAX >> Self::COST_SHIFT;

    /// A cost of `u16::MAX` is no route. `step` indexes the neighbours.
    #[inline(always)]
    pub(super) fn route(cost: u16, step: u16) -> Self {
        let cost = if cost == u16::MAX {
            Self::NO_ROUTE
        } else {
            cost.min(Self::FAR)
        };
        Self(cost << Self::COST_SHIFT | step & Self::STEP)
    }

    #[inline(always)]
    pub(super) fn with_line(self, hidden: bool, cell_covered: bool, anchor_covered: bool) -> Self {
        let flag = |set: bool, bit: u16| if set { bit } else { 0 };
        Self(
            self.0
                | flag(hidden, Self::HIDDEN)
                | flag(cell_covered, Self::CELL_COVERED)
                | flag(anchor_covered, Self::ANCHOR_COVERED),
        )
    }

    #[inline]
    pub fn in_sight(self) -> bool {
        self.0 & Self::HIDDEN == 0
    }

    /// A figure in the cell has cover from a shot fired at the anchor.
    #[inline]
    pub fn cell_covered(self) -> bool {
        self.0 & Self::CELL_COVERED != 0
    }

    /// A figure at the anchor has cover from a shot fired in the cell.
    #[inline]
    pub fn anchor_covered(self) -> bool {
        self.0 & Self::ANCHOR_COVERED != 0
    }

    /// The cell is out of the anchor's sight or in cover from it.
    #[inline]
    pub fn sheltered(self) -> bool {
        self.0 & (Self::HIDDEN | Self::CELL_COVERED) != 0
    }

    /// The route's cost in half inches, or [`Self::FAR`] or [`Self::NO_ROUTE`].
    #[inline]
    pub fn cost(self) -> u16 {
        self.0 >> Self::COST_SHIFT
    }

    /// Which neighbour the route goes to first.
    #[inline]
    pub(super) fn step(self) -> usize {
        usize::from(self.0 & Self::STEP)
    }
}
