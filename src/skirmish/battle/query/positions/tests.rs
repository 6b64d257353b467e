use fearless_simd::Level;

use super::*;
use crate::dice::Seed;
use crate::skirmish::battle::Large;
use crate::skirmish::table::{Map, Pos, plain};

#[test]
fn a_figure_blocks_exactly_the_lines_that_cross_its_cell() {
    let mut dice = Seed::new(3).dice();
    for (width, depth, vectors) in [
        (6, 6, Level::new()),
        (240, 3, Level::new()),
        (3, 240, Level::baseline()),
        (40, 30, Level::baseline()),
    ] {
        let layout = Layout::new(Map::open(width, depth), vectors);
        let mut positions = Positions::<Large>::new(&layout, PerSide([1, 1]));
        for round in 0..200 {
            let mut cell = || {
                Pos::new(
                    dice.below(width.into()) as i16,
                    dice.below(depth.into()) as i16,
                )
            };
            let (from, to) = (cell(), cell());
            let crossed: Vec<Pos> = plain::crossed(from, to).collect();
            for at in (0..100)
                .map(|_| cell())
                .chain([from, to])
                .chain(crossed.clone())
            {
                positions.enter(round % 2, Side::BOTH[round % 2], layout.cell(at), 0);
                assert_eq!(
                    positions.blocks(layout.cell(from), layout.cell(to)),
                    crossed.contains(&at),
                    "{from:?} to {to:?} past {at:?}"
                );
                positions.remove(round % 2, Side::BOTH[round % 2]);
                assert!(!positions.blocks(layout.cell(from), layout.cell(to)));
            }
        }
    }
}
