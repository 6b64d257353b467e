//! Where each figure may deploy.

use super::{Figure, Mode};
use crate::side::{PerSide, Side};
use crate::skirmish::setup::Setup;
use crate::skirmish::table::{Cell, Layout, Pos};
use crate::skirmish::traits::Effect;

#[derive(Debug)]
pub struct Zone {
    pub cells: Vec<Cell>,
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
            let mut cells = usual[end].clone();
            if scouts > 0 {
                let mut closed = vec![false; map.area()];
                usual
                    .0
                    .iter()
                    .flatten()
                    .for_each(|&at| closed[map.offset(at)] = true);
                let ahead = |&at: &Pos| {
                    (1..=scouts).map(move |n| at + Pos::new(n * forwards.x, n * forwards.y))
                };
                cells.extend(usual[end].iter().flat_map(ahead).filter(|&at| {
                    map.passable(at) && !std::mem::replace(&mut closed[map.offset(at)], true)
                }));
            }
            let rows = || cells.iter().map(|at| at.dot(forwards));
            Zone {
                rows: [rows().min(), rows().max()].map(Option::unwrap_or_default),
                cells: cells.iter().map(|&at| layout.cell(at)).collect(),
                forwards,
            }
        };
        let mut distances = Vec::from_iter(figures.iter().map(scouts));
        distances.sort_unstable();
        distances.dedup();
        let both = |scouts| (scouts, PerSide::from_fn(|end| zone(end, scouts)));
        Self(distances.into_iter().map(both).collect())
    }

    #[inline(always)]
    pub fn of<M: Mode>(&self, figure: &Figure<'_>, swapped: bool) -> &Zone {
        let which = match self.0.len() {
            len if M::PLAIN || len == 1 => 0,
            _ => self
                .0
                .partition_point(|(distance, _)| *distance < scouts(figure)),
        };
        &self.0[which].1[if swapped { !figure.side } else { figure.side }]
    }
}

/// Deployment comes before any condition could hold, and no weapon has a part in it.
fn scouts(figure: &Figure<'_>) -> i16 {
    let effects = figure
        .entry
        .troop
        .traits
        .iter()
        .flat_map(|rule| &rule.effects);
    let distances = effects.filter(|(effect, _)| *effect == Effect::Scouts);
    distances.map(|&(_, inches)| inches).max().unwrap_or(0)
}
