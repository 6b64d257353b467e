//! Cuts a range of battles into passes, layouts and chunks.

use std::ops::Range;

/// The battles of a range that fall on one layout, numbered from 0.
#[derive(Clone, Debug)]
pub struct Share {
    layout: u64,
    layouts: u64,
    /// Counted among all the layout's battles since battle 0.
    ordinals: Range<u64>,
}

impl Share {
    pub fn new(battles: &Range<u64>, layout: usize, layouts: usize) -> Self {
        let (layout, layouts) = (layout as u64, layouts as u64);
        let before = |index: u64| {
            let (rounds, rest) = (index / (2 * layouts), index % (2 * layouts));
            2 * rounds + rest.saturating_sub(2 * layout).min(2)
        };
        Self {
            layout,
            layouts,
            ordinals: before(battles.start)..before(battles.end),
        }
    }

    pub fn len(&self) -> usize {
        (self.ordinals.end - self.ordinals.start) as usize
    }

    /// The `n`th piece of `size` battles.
    pub fn chunk(&self, n: usize, size: usize) -> Self {
        let start = self.ordinals.start + (n * size) as u64;
        Self {
            ordinals: start..self.ordinals.end.min(start + size as u64),
            ..*self
        }
    }

    pub fn indices(&self) -> impl Iterator<Item = u64> + use<> {
        let (layout, layouts) = (self.layout, self.layouts);
        self.ordinals
            .clone()
            .map(move |n| 2 * (n / 2 * layouts + layout) + n % 2)
    }
}

/// Some battles on one layout of one of several tables.
#[derive(Clone, Debug)]
pub struct Step {
    pub table: usize,
    pub share: Share,
}

impl Step {
    pub fn layout(&self) -> usize {
        self.share.layout as usize
    }
}

/// All of `battles` on each table, which has so many `layouts`: every table's first layout, then
/// every table's second. With several tables, a round of only `first_look` battles comes first.
pub fn rounds<'a>(
    battles: &Range<u64>,
    layouts: &'a [usize],
    first_look: usize,
) -> impl Iterator<Item = Step> + use<'a> {
    let first_look = if layouts.len() > 1 { first_look } else { 0 } as u64;
    let (battles, most) = (battles.clone(), layouts.iter().max().map_or(0, |&n| n));
    let later = (1..most).map(|layout| (layout, 0..u64::MAX));
    let rounds = [(0, 0..first_look), (0, first_look..u64::MAX)];
    let steps = rounds
        .into_iter()
        .chain(later)
        .flat_map(move |(layout, part)| {
            let battles = battles.clone();
            let tables = (0..layouts.len()).filter(move |&table| layout < layouts[table]);
            tables.map(move |table| {
                let mut share = Share::new(&battles, layout, layouts[table]);
                let Range { start, end } = share.ordinals;
                let nth = |n: u64| end.min(start.saturating_add(n));
                share.ordinals = nth(part.start)..nth(part.end);
                Step { table, share }
            })
        });
    steps.filter(|step| step.share.len() > 0)
}

/// Consecutive pieces of `battles`, none longer than `size`.
pub fn passes(battles: Range<u64>, size: u64) -> impl Iterator<Item = Range<u64>> {
    let end = battles.end;
    battles
        .step_by(size as usize)
        .map(move |start| start..end.min(start + size))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dice::Seed;
    use crate::engine::BattleId;

    #[test]
    fn rounds_give_every_table_an_early_turn_and_each_battle_once() {
        let steps: Vec<Step> = rounds(&(3..500), &[1, 7, 1], 10).collect();
        let opening = steps[..3].iter().map(|step| (step.table, step.share.len()));
        assert!(opening.eq([(0, 10), (1, 10), (2, 10)]));
        for table in 0..3 {
            let own = steps.iter().filter(|step| step.table == table);
            let mut battles: Vec<u64> = own.flat_map(|step| step.share.indices()).collect();
            battles.sort_unstable();
            assert!(battles.into_iter().eq(3..500));
        }
    }

    #[test]
    fn shares_hold_exactly_the_battles_of_their_layout() {
        for (battles, layouts) in [(0..101, 1), (3..200, 7), (63..66, 32), (5..5, 3)] {
            for layout in 0..layouts {
                let belongs = |&index: &u64| {
                    BattleId {
                        seed: Seed::new(1),
                        index,
                    }
                    .layout(layouts)
                        == layout
                };
                let share = Share::new(&battles, layout, layouts);
                let chunks = (0..share.len().div_ceil(5)).map(|n| share.chunk(n, 5));
                let found: Vec<u64> = chunks.flat_map(|chunk| chunk.indices()).collect();
                assert_eq!(found, battles.clone().filter(belongs).collect::<Vec<_>>());
            }
        }
    }
}
