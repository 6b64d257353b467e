//! The questions that are asked of every figure at once, written so that they become vector
//! instructions. All are exact integer arithmetic, and give the same answers on any processor.

use pulp::Arch;

use crate::skirmish::event::Id;
use crate::skirmish::table::Pos;

const LANES: usize = 16;

#[derive(Clone, Copy, Debug, Default)]
#[repr(align(32))]
struct Block {
    x: [i16; LANES],
    y: [i16; LANES],
    /// All ones for a figure on the table.
    present: [u16; LANES],
    /// Left by [`Lanes::measure`].
    nearest: [u16; LANES],
}

/// Every figure's position, by its number.
#[derive(Clone, Debug)]
pub struct Lanes {
    vectors: Arch,
    blocks: Vec<Block>,
}

impl Lanes {
    pub fn new(figures: usize, vectors: Arch) -> Self {
        Self {
            vectors,
            blocks: vec![Block::default(); figures.div_ceil(LANES)],
        }
    }

    #[inline]
    pub fn put(&mut self, id: Id, at: Pos) {
        let (block, lane) = (&mut self.blocks[id / LANES], id % LANES);
        (block.x[lane], block.y[lane], block.present[lane]) = (at.x, at.y, u16::MAX);
    }

    #[inline]
    pub fn take(&mut self, id: Id) {
        self.blocks[id / LANES].present[id % LANES] = 0;
    }

    #[inline]
    pub fn holds(&self, id: Id) -> bool {
        self.blocks[id / LANES].present[id % LANES] != 0
    }

    /// Whether the line between two different cells crosses a figure.
    #[inline]
    pub fn blocked(&self, from: Pos, to: Pos) -> bool {
        let (line, length) = (to - from, from.d2(to));
        let half_span = (line.x.abs() + line.y.abs() + 1) / 2;
        self.vectors.dispatch(
            #[inline(always)]
            move || {
                let mut found = [0; LANES];
                for block in &self.blocks {
                    for (lane, found) in found.iter_mut().enumerate() {
                        let (x, y) = (
                            block.x[lane].wrapping_sub(from.x),
                            block.y[lane].wrapping_sub(from.y),
                        );
                        let off = line
                            .x
                            .wrapping_mul(y)
                            .wrapping_sub(line.y.wrapping_mul(x))
                            .wrapping_abs();
                        // Behind the shooter this wraps to more than `length`, on any allowed table.
                        let along =
                            line.x.wrapping_mul(x).wrapping_add(line.y.wrapping_mul(y)) as u16;
                        let crossed =
                            (off < half_span) & (along.wrapping_sub(1) < length.wrapping_sub(1));
                        *found |= if crossed { block.present[lane] } else { 0 };
                    }
                }
                found.iter().fold(0, |any, lane| any | lane) != 0
            },
        )
    }

    /// Works out [`Self::nearest`] for the figures `ids`: their least `d2` to any of `others`.
    #[inline]
    pub fn measure(&mut self, ids: std::ops::Range<Id>, others: impl Iterator<Item = Pos> + Clone) {
        let blocks = &mut self.blocks[ids.start / LANES..ids.end.div_ceil(LANES)];
        self.vectors.dispatch(
            #[inline(always)]
            move || {
                for block in blocks {
                    let mut nearest = [u16::MAX; LANES];
                    for other in others.clone() {
                        for (lane, nearest) in nearest.iter_mut().enumerate() {
                            let (x, y) = (
                                block.x[lane].wrapping_sub(other.x),
                                block.y[lane].wrapping_sub(other.y),
                            );
                            *nearest = (*nearest)
                                .min(x.wrapping_mul(x).wrapping_add(y.wrapping_mul(y)) as u16);
                        }
                    }
                    block.nearest = nearest;
                }
            },
        );
    }

    #[inline]
    pub fn nearest(&self, id: Id) -> u16 {
        self.blocks[id / LANES].nearest[id % LANES]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dice::Seed;
    use crate::skirmish::table::plain;

    #[test]
    fn a_figure_blocks_exactly_the_lines_that_cross_its_cell() {
        let mut dice = Seed::new(3).dice();
        for (width, depth) in [(6, 6), (240, 60), (240, 2), (3, 240), (120, 120)] {
            for round in 0..300 {
                let mut cell = || Pos::new(dice.below(width) as i16, dice.below(depth) as i16);
                let (from, to) = (cell(), cell());
                let crossed: Vec<Pos> = plain::crossed(from, to).collect();
                let mut lanes = Lanes::new(
                    40,
                    if round % 2 == 0 {
                        Arch::new()
                    } else {
                        Arch::Scalar
                    },
                );
                for at in (0..200)
                    .map(|_| cell())
                    .chain([from, to])
                    .chain(crossed.clone())
                    .filter(|_| from != to)
                {
                    lanes.put(round % 40, at);
                    assert_eq!(
                        lanes.blocked(from, to),
                        crossed.contains(&at),
                        "{from:?} to {to:?} past {at:?}"
                    );
                    lanes.take(round % 40);
                    assert!(!lanes.blocked(from, to));
                }
            }
        }
    }
}
