//! Where each figure may deploy.

use super::{Figure, Mode};
use crate::side::{PerSide, Side};
use crate::skirmish::setup::Setup;
use crate::skirmish::table::{Cell, Layout, Map, Pos};

#[derive(Debug)]
pub struct Zone {
    pub cells: Vec<Cell>,
    /// How many of those, which come first, are open to a figure that is no scout.
    pub usual: usize,
    /// The straight step towards the enemy.
    pub forwards: Pos,
    /// How far forwards its back row is, and its front row.
    pub rows: [i32; 2],
}

/// The top and the bottom zone, for each distance by which scouts extend them.
pub struct Zones(Vec<(i16, PerSide<Zone>)>);

impl Zones {
    pub fn new(setup: &Setup, layout: &Layout, figures: &[Figure<'_>]) -> Self {
        let (map, usual) = (layout.map(), setup.zones(layout.map()));
        let towards_second = if setup.is_plain() {
            Pos::new(0, 1)
        } else {
            setup.forwards(map)
        };
        let zone = |end: Side, scouts: i16| {
            let forwards = if end == Side::First {
                towards_second
            } else {
                Pos::default() - towards_second
            };
            let ahead = ahead(map, &usual, end, forwards, scouts);
            let mut cells = Vec::with_capacity(usual[end].len() + ahead.len());
            let mut rows = [i32::MAX, i32::MIN];
            for part in [&usual[end], &ahead] {
                cells.extend(part.iter().map(|&at| layout.cell(at)));
                for row in part.iter().map(|at| at.dot(forwards)) {
                    rows = [rows[0].min(row), rows[1].max(row)];
                }
            }
            Zone {
                cells,
                usual: usual[end].len(),
                forwards,
                rows,
            }
        };
        let mut distances = Vec::from_iter(figures.iter().map(|figure| figure.profile.scouts));
        distances.sort_unstable();
        distances.dedup();
        let both = |scouts| (scouts, PerSide::from_fn(|end| zone(end, scouts)));
        Self(distances.into_iter().map(both).collect())
    }

    #[inline(always)]
    pub fn of<M: Mode>(&self, figure: &Figure<'_>, swapped: bool) -> &Zone {
        let is_its = |(distance, _): &(i16, _)| M::PLAIN || *distance == figure.profile.scouts;
        let which = self.0.iter().position(is_its).unwrap_or(0);
        &self.0[which].1[if swapped { !figure.side } else { figure.side }]
    }
}

/// The open cells outside both `zones` that are up to so many steps `forwards` of the one at `end`.
fn ahead(map: &Map, zones: &PerSide<Vec<Pos>>, end: Side, forwards: Pos, steps: i16) -> Vec<Pos> {
    let mut cells = Vec::new();
    if steps == 0 {
        return cells;
    }
    let mut is_taken = vec![false; map.area()];
    for zone in &zones.0 {
        zone.iter().for_each(|&at| is_taken[map.offset(at)] = true);
    }
    let mut is_done = vec![false; map.area()];
    for &at in &zones[end] {
        // A neighbour in the same file has all but one of the same cells ahead of it.
        let done = |at| map.contains(at) && is_done[map.offset(at)];
        let first = if done(at + forwards) {
            steps + 1
        } else if done(at - forwards) {
            steps
        } else {
            1
        };
        is_done[map.offset(at)] = true;
        for step in first..steps + 1 {
            let to = at + Pos::new(step * forwards.x, step * forwards.y);
            if map.passable(to) && !std::mem::replace(&mut is_taken[map.offset(to)], true) {
                cells.push(to);
            }
        }
    }
    cells
}
