//! Deployment and reinforcements.

use std::ops::Range;

use super::{Battle, Figure, Status};
use crate::dice::Dice;
use crate::side::Side;
use crate::skirmish::event::{Event, Id, Sink};
use crate::skirmish::table::Cell;

/// Those on the table from the start. Figures with a cell of their own go first, so that nobody
/// takes it.
pub(super) fn starters(figures: &[Figure<'_>]) -> Vec<Id> {
    let mut starters: Vec<Id> = (0..figures.len())
        .filter(|&id| figures[id].entry.arrives.is_none())
        .collect();
    starters.sort_by_key(|&id| figures[id].at.is_none());
    starters
}

impl<S: Sink> Battle<'_, S> {
    pub(super) fn deploy(&mut self) {
        for place in 0..self.starters.len() {
            // Each may have the tables of a new part of the layout built, which takes a while.
            if self.stop.is_requested() {
                return;
            }
            self.enter(self.starters[place], false);
        }
    }

    /// Rolls for each entry that is due and would act in this side's turn.
    #[cold]
    pub(super) fn reinforce(&mut self, acting: Side, dice: &mut Dice) {
        let mut first = 0;
        while let Some(figure) = self.figures.get(first) {
            let ids = first..first + figure.entry.count;
            first = ids.end;
            let due = figure.status == Status::ToCome && self.acts_with(ids.start) == acting;
            let Some(arrival) = figure
                .entry
                .arrives
                .filter(|arrival| due && arrival.turn <= self.state.turn)
            else {
                continue;
            };
            let die = dice.d6();
            let arrive = die >= arrival.on && self.has_room(ids.clone());
            self.sink.record(Event::Reinforcements {
                figure: ids.start,
                die,
                target: arrival.on,
                arrive,
            });
            if arrive {
                ids.for_each(|id| self.enter(id, true));
            }
        }
    }

    #[inline]
    fn zone(&self, side: Side) -> Side {
        if self.state.swapped { !side } else { side }
    }

    fn open_to_arrivals(&self, cell: Cell, side: Side) -> bool {
        self.crowd.is_free(cell) && !self.crowd.in_contact(cell, !side)
    }

    /// An entry arrives whole or not at all.
    fn has_room(&self, ids: Range<Id>) -> bool {
        let (side, entry) = (self.figures[ids.start].side, self.figures[ids.start].entry);
        if entry.at.is_empty() {
            let mut open = self.zones[self.zone(side)]
                .iter()
                .filter(|&&cell| self.open_to_arrivals(cell, side));
            open.nth(ids.len() - 1).is_some()
        } else {
            entry
                .at
                .iter()
                .all(|&at| self.open_to_arrivals(self.layout.cell(at), side))
        }
    }

    /// Puts a figure on its cell, or on a random free one of its zone, which must have room.
    #[inline(always)]
    fn enter(&mut self, id: Id, late: bool) {
        let side = self.figures[id].side;
        let cell = match self.figures[id].at {
            Some(at) => self.layout.cell(at),
            None => loop {
                let zone = &self.zones[self.zone(side)];
                let cell = zone[self.figures[id].dice.movement.below(zone.len())];
                let is_open = if late {
                    self.open_to_arrivals(cell, side)
                } else {
                    self.crowd.is_free(cell)
                };
                if is_open {
                    break cell;
                }
            },
        };
        self.crowd
            .enter(id, side, cell, self.figures[id].profile.melee);
        self.figures[id].status = Status::Standing;
        self.state.to_come[side] -= 1;
        self.state.eventful = true;
        self.sink.record(Event::Deploy {
            figure: id,
            at: cell,
        });
    }
}
