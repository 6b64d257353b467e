//! Vigilar: watching an arc, and shooting at an enemy that moves in it.

use super::ranking::Rank;
use super::targeting::Aim;
use super::{Battle, Status};
use crate::skirmish::event::{Event, Gait, Id, Sink, Stance};
use crate::skirmish::table::{Cell, Terrain};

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
                figure.watching = Some(self.crowd.cell(nearest.id()).pos() - from.pos());
                self.state.watchers += 1;
                self.sink.record(Event::Watch {
                    figure: id,
                    target: nearest.id(),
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
    pub(super) fn travel_under_watch(&mut self, id: Id, gait: Gait, path: &[Cell]) -> bool {
        // Steps taken so far. Others may still fire at the cell where the last shot caught it.
        let mut taken = 0_usize;
        while let Some((watcher, gun, steps)) =
            self.next_interruption(id, path, taken.saturating_sub(1))
        {
            self.carry_along(id, gait, &path[taken..steps]);
            taken = steps;
            self.stop_watching(watcher);
            self.fire(watcher, Aim { gun, target: id }, Stance::Watching);
            if self.figures[id].status != Status::Standing || self.state.over {
                return false;
            }
        }
        self.carry_along(id, gait, &path[taken..]);
        self.crowd.put_down(id);
        true
    }

    /// The watcher whose best cell comes soonest after `skip` steps, its weapon, and the steps to
    /// that cell.
    fn next_interruption(
        &self,
        mover: Id,
        path: &[Cell],
        skip: usize,
    ) -> Option<(Id, usize, usize)> {
        let shots = self
            .crowd
            .standing(!self.figures[mover].side)
            .iter()
            .filter_map(|watcher| {
                let (gun, steps) = self.best_cell(watcher.id(), mover, path, skip)?;
                Some((Rank::new(steps as u16, watcher.tag), gun))
            });
        shots
            .min()
            .map(|(rank, gun)| (rank.id(), gun, rank.score().into()))
    }

    /// The weapon and step with the best chance of taking a life; the earliest on a tie.
    fn best_cell(&self, id: Id, mover: Id, path: &[Cell], skip: usize) -> Option<(usize, usize)> {
        let (axis, profile, stand) = (
            self.figures[id].watching?,
            &self.figures[id].profile,
            self.crowd.stand(id),
        );
        let mut best = (0, None);
        for (step, &cell) in path.iter().enumerate().skip(skip) {
            let exposed = cell != stand.cell
                && self.layout.terrain(cell) != Terrain::Solid
                && (cell.pos() - stand.cell.pos()).in_arc(axis)
                && stand.view.link(cell).in_sight();
            for gun in (0..profile.gun_count).filter(|_| exposed) {
                let hits = profile
                    .gun(gun)
                    .to_hit(Stance::Watching)
                    .chances(stand.cell.d2(cell));
                let chance = hits
                    * self.failed_saves(mover, self.has_cover(id, cell, profile.gun(gun).fire));
                if chance > best.0 && !self.crowd.blocks(stand.cell, cell) {
                    best = (chance, Some((gun, step + 1)));
                }
            }
        }
        best.1
    }
}
