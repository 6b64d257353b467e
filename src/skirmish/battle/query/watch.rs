//! Vigilar: when to fire at an enemy that moves in the arc being watched.

use std::ops::RangeInclusive;

use super::{Line, Placed};
use crate::skirmish::battle::action::Aim;
use crate::skirmish::battle::{Battlefield, Mode};
use crate::skirmish::event::{Id, Stance};
use crate::skirmish::table::Terrain;

impl<M: Mode> Battlefield<'_, M> {
    /// The watcher whose best cell comes soonest among those `steps` along the path, its shot,
    /// and the steps to that cell.
    pub fn next_watcher(
        &self,
        mover: Id,
        steps: RangeInclusive<usize>,
    ) -> Option<(Id, Aim, usize)> {
        let best_cell = |watcher: &Placed<'_>| self.best_cell(watcher, mover, steps.clone());
        let soonest = |watcher: &Placed<'_>| best_cell(watcher).map(|(_, step)| step);
        let (_, watcher) = self.positions.least(!self.figures[mover].side, soonest)?;
        best_cell(&watcher).map(|(aim, step)| (watcher.id, aim, step))
    }

    /// The shot and step with the best chance of taking a life; the earliest on a tie.
    fn best_cell(
        &self,
        watcher: &Placed<'_>,
        target: Id,
        steps: RangeInclusive<usize>,
    ) -> Option<(Aim, usize)> {
        let (id, stance) = (watcher.id, Stance::Watching);
        let axis = self.figures[id].state.watching?;
        let limit = self.figures[id].profile.walking_limit;
        let mut best = (0, None);
        for step in steps {
            let cell = self.path.after(step);
            let exposed = cell != watcher.cell
                && cell.d2(watcher.cell) < limit
                && self.fixed.layout.terrain(cell) != Terrain::Solid
                && (cell.pos() - watcher.cell.pos()).in_arc(axis)
                && watcher.view.link(cell).in_sight();
            for gun in (0..self.figures[id].profile.gun_count)
                .filter(|&gun| exposed && !self.is_spent(id, gun))
            {
                let aim = Aim {
                    gun,
                    target,
                    stance,
                };
                let line = Line {
                    shooter: id,
                    from: watcher.cell,
                    aim,
                    to: cell,
                };
                let chance = self.expected_loss(line, self.to_hit(line), true);
                if chance > best.0 && !self.positions.blocks(watcher.cell, cell) {
                    best = (chance, Some((aim, step)));
                }
            }
        }
        best.1
    }
}
