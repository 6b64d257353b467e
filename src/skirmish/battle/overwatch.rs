//! Vigilar: watching an arc, and shooting at an enemy that moves in it.

use std::ops::RangeInclusive;

use super::Battle;
use super::crowd::Stand;
use super::targeting::Aim;
use crate::skirmish::event::{Event, Gait, Id, Sink, Stance};
use crate::skirmish::table::Terrain;

impl<S: Sink> Battle<'_, S> {
    /// Watches the 90 degrees centred on the nearest enemy.
    #[inline(never)]
    pub(super) fn watch(&mut self, id: Id) {
        let (figure, from) = (&mut self.figures[id], self.crowd.cell(id));
        match self
            .crowd
            .nearest(!figure.side, from)
            .filter(|_| figure.profile.gun_count > 0)
        {
            Some(nearest) => {
                figure.watching = Some(nearest.cell.pos() - from.pos());
                self.state.watchers += 1;
                self.sink.record(Event::Watch {
                    figure: id,
                    target: nearest.id,
                });
            }
            None => self.sink.record(Event::Idle { figure: id }),
        }
    }

    pub(super) fn stop_watching(&mut self, id: Id) {
        if self.figures[id].watching.take().is_some() {
            self.state.watchers -= 1;
        }
    }

    /// [`Self::travel`], with each watcher firing as the mover comes to its best cell.
    #[inline(never)]
    pub(super) fn travel_under_watch(&mut self, id: Id, gait: Gait, steps: usize) -> bool {
        self.crowd.lift(id);
        let mut taken = 0;
        while let Some((watcher, gun, step)) = self.next_interruption(id, taken, steps) {
            self.carry_along(id, gait, taken, step);
            taken = step;
            self.stop_watching(watcher);
            self.fire(watcher, Aim { gun, target: id }, Stance::Watching);
            if !self.is_standing(id) || self.state.over {
                return false;
            }
        }
        self.carry_along(id, gait, taken, steps);
        self.crowd
            .put_down(id, self.figures[id].side, self.path.after(steps));
        true
    }

    fn carry_along(&mut self, id: Id, gait: Gait, taken: usize, steps: usize) {
        if steps > taken {
            self.crowd
                .carry(id, self.figures[id].side, self.path.after(steps));
            self.sink.record(Event::Move {
                figure: id,
                gait,
                path: self.path.between(taken, steps),
            });
        }
    }

    /// The watcher whose best cell comes soonest, its weapon, and the steps to that cell. It may be
    /// the cell where the last shot caught the mover.
    fn next_interruption(
        &self,
        mover: Id,
        taken: usize,
        steps: usize,
    ) -> Option<(Id, usize, usize)> {
        let best_cell =
            |watcher: &Stand<'_>| self.best_cell(watcher.id, mover, taken.max(1)..=steps);
        let (_, watcher) = self.crowd.least(!self.figures[mover].side, |watcher| {
            best_cell(watcher).map(|(_, step)| step)
        })?;
        best_cell(&watcher).map(|(gun, step)| (watcher.id, gun, step))
    }

    /// The weapon and step with the best chance of taking a life; the earliest on a tie.
    fn best_cell(&self, id: Id, mover: Id, steps: RangeInclusive<usize>) -> Option<(usize, usize)> {
        let (axis, profile, stand) = (
            self.figures[id].watching?,
            &self.figures[id].profile,
            self.crowd.stand(id),
        );
        let mut best = (0, None);
        for step in steps {
            let cell = self.path.after(step);
            let exposed = cell != stand.cell
                && self.layout.terrain(cell) != Terrain::Solid
                && (cell.pos() - stand.cell.pos()).in_arc(axis)
                && stand.view.link(cell).in_sight();
            for gun in (0..profile.gun_count).filter(|_| exposed) {
                let hits = profile
                    .gun(gun)
                    .odds(Stance::Watching)
                    .chances(stand.cell.d2(cell));
                let chance = hits
                    * self.failed_saves(mover, self.has_cover(id, cell, profile.gun(gun).fire));
                if chance > best.0 && !self.crowd.blocks(stand.cell, cell) {
                    best = (chance, Some((gun, step)));
                }
            }
        }
        best.1
    }
}
