//! One anchor's share of a layout's tables.

use super::cell::Cell;
use super::layout::Layout;
use super::link::Link;

/// Any 16-bit index is within a view, which spares every bounds check.
pub(super) const VIEW_SPACE: usize = 1 << 16;
/// How many cells of a view one vector reads.
pub const ROW: usize = 32;
const CACHE_LINE: usize = 64;
/// About as many rows as a run crosses.
const LINES_AHEAD: u16 = 8;

/// The [`Link`] of every cell to one anchor, and then the cost of every cell's route. It runs on
/// into other anchors' tables, to give it a fixed length.
#[derive(Clone, Copy, Debug)]
pub struct View<'a>(pub(super) &'a [u8; VIEW_SPACE]);

impl View<'_> {
    pub const BLANK: Self = Self(&[0; VIEW_SPACE]);

    #[inline]
    pub fn link(self, cell: Cell) -> Link {
        Link(self.0[cell.offset()])
    }

    /// The same, for the cell at this place in reading order.
    #[inline]
    pub fn link_at(self, offset: u16) -> Link {
        Link(self.0[usize::from(offset)])
    }

    /// In half inches, or [`super::FAR`] or [`super::NO_ROUTE`].
    #[inline]
    pub fn cost(self, cell: Cell, layout: &Layout) -> u8 {
        self.0[usize::from((layout.map().area() + cell.offset()) as u16)]
    }

    /// The links of [`ROW`] cells in reading order. Those past the end of the table mean nothing.
    #[inline(always)]
    pub fn links_from(&self, first: Cell) -> &[u8; ROW] {
        self.row(first.offset())
    }

    /// The same for the costs of their routes.
    #[inline(always)]
    pub fn costs_from(&self, first: Cell, layout: &Layout) -> &[u8; ROW] {
        self.row(layout.map().area() + first.offset())
    }

    #[inline(always)]
    fn row(&self, start: usize) -> &[u8; ROW] {
        self.0[start..]
            .first_chunk()
            .expect("a view runs on past its own tables")
    }

    /// How many cache lines the links of one view fill.
    pub fn lines(layout: &Layout) -> usize {
        layout.map().area().div_ceil(CACHE_LINE)
    }

    /// Starts bringing all its links into the cache. The costs are read too seldom to repay that.
    #[inline(always)]
    pub fn fetch_links(self, layout: &Layout) {
        let (blocks, _) = self.0.as_chunks::<{ 4 * CACHE_LINE }>();
        for block in blocks.iter().take(Self::lines(layout).div_ceil(4)) {
            (0..4).for_each(|line| prefetch(&block[line * CACHE_LINE]));
        }
    }

    /// Starts fetching the links from a cell towards the anchor's row. Each step of a route waits
    /// for the last, so it would otherwise miss the cache one row at a time.
    #[inline(always)]
    pub fn fetch_ahead(self, from: Cell, anchor: Cell, layout: &Layout) {
        let row = layout.map().width().max(CACHE_LINE as i16);
        let stride = if anchor < from { -row } else { row } as u16;
        let mut offset = from.offset() as u16;
        prefetch(&self.0[usize::from(offset.wrapping_add(layout.map().area() as u16))]);
        for _ in 0..LINES_AHEAD {
            offset = offset.wrapping_add(stride);
            prefetch(&self.0[usize::from(offset)]);
        }
    }
}

/// Only a hint, so other processors can do without it.
#[inline(always)]
fn prefetch(byte: &u8) {
    #[cfg(target_arch = "x86_64")]
    {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        fearless_simd::kernel!(
            #[inline(always)]
            fn hint(sse2: Sse2, byte: &u8) {
                _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(byte).cast())
            }
        );
        if let Some(sse2) = fearless_simd::Level::baseline().as_sse2() {
            hint(sse2, byte);
        }
    }
    let _ = byte;
}
