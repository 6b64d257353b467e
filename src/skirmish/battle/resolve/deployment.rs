//! Deployment and reinforcements.

use std::ops::Range;

use crate::dice::Seed;
use crate::side::PerSide;
use crate::skirmish::battle::figure::{Revival, Troubles};
use crate::skirmish::battle::state::{LOTS_STREAM, State};
use crate::skirmish::battle::{Battle, Mode, Status};
use crate::skirmish::event::{Event, Id, Sink};
use crate::skirmish::table::Cell;

impl<S: Sink, M: Mode> Battle<'_, S, M> {
    /// Clears away the last battle, and gives everybody their dice.
    pub(in crate::skirmish::battle) fn reset(&mut self, seed: Seed, swap: bool) {
        let field = &mut self.field;
        if field.state.equipment_dropped {
            for id in field.positions.everybody() {
                field.figures[id].state.weapons_of = Some(id as u16);
                field.equip(id);
            }
        }
        let figures = PerSide::from_fn(|side| field.positions.ids(side).len() as u32);
        field.state = State::new(seed, swap && field.fixed.swaps_zones, figures);
        field.positions.clear();
        field
            .positions
            .draw_lots(&mut seed.child(LOTS_STREAM).dice());
        let seeds = PerSide::from_fn(|side| seed.child(side as u64));
        for figure in &mut field.figures.all_mut()[field.positions.everybody()] {
            figure.state.dice = figure.streams(seeds[figure.side]);
            let state = &mut figure.state;
            state.status = Status::ToCome;
            state.lives = figure.profile.lives;
            if !M::PLAIN {
                state.troubles = Troubles::default();
                state.watching = None;
                state.revival = Revival::Unused;
                state.fired = Default::default();
            }
        }
    }

    /// Places those who start on the table and are not there yet.
    pub(in crate::skirmish::battle) fn deploy(&mut self) {
        let placed = self.field.positions.count_all();
        for place in placed..self.field.fixed.starters.len() {
            // Each may have the tables of a new part of the layout built, which takes a while.
            if self.is_stopped_midway() {
                return;
            }
            self.enter(self.field.fixed.starters[place], false);
        }
    }

    /// Rolls for each entry, from that of figure `first` on, that is due and would act in this turn.
    #[cold]
    pub(super) fn reinforce(&mut self, mut first: Id) {
        while self.field.positions.everybody().contains(&first) {
            let figure = &self.field.figures[first];
            let ids = first..first + figure.entry.count;
            first = ids.end;
            let due = figure.state.status == Status::ToCome
                && self.field.acts_with(ids.start) == self.field.state.acting;
            let Some(arrival) = figure
                .entry
                .arrives
                .filter(|arrival| due && arrival.turn <= self.field.state.turn)
            else {
                continue;
            };
            let die = self.field.state.arrival_dice.d6();
            let arrive = die >= arrival.on && self.has_room(ids.clone());
            self.sink.record(Event::Reinforcements {
                figure: ids.start,
                die,
                target: arrival.on,
                arrive,
            });
            if arrive {
                self.bring_on(ids.start);
            }
        }
    }

    /// Places a late figure and the rest of its entry. Gives the figure after them.
    #[cold]
    pub(super) fn bring_on(&mut self, first: Id) -> Id {
        let entry = self.field.figures[first].entry;
        let mut id = first;
        while self.field.positions.everybody().contains(&id)
            && std::ptr::eq(self.field.figures[id].entry, entry)
        {
            self.enter(id, true);
            id += 1;
        }
        id
    }

    /// An entry arrives whole or not at all.
    fn has_room(&self, ids: Range<Id>) -> bool {
        let field = &self.field;
        let at = &field.figures[ids.start].entry.at;
        let is_open = |cell| field.is_open_to_arrivals(ids.start, cell);
        if at.is_empty() {
            let mut open = field
                .zone(ids.start)
                .cells
                .iter()
                .filter(|&&cell| is_open(cell));
            open.nth(ids.len() - 1).is_some()
        } else {
            at.iter().all(|&at| is_open(field.fixed.layout.cell(at)))
        }
    }

    #[inline(always)]
    fn enter(&mut self, id: Id, late: bool) {
        let cell = match self.field.figures[id].at {
            Some(at) => self.field.fixed.layout.cell(at),
            None => self.players.start(&mut self.field, id, late),
        };
        self.stand(id, cell);
        self.field.state.to_come[self.field.figures[id].side] -= 1;
        self.field.state.eventful = true;
        self.sink.record(Event::Deploy {
            figure: id,
            at: cell,
        });
    }

    /// Puts a figure that was off the table on it.
    #[inline(always)]
    pub(super) fn stand(&mut self, id: Id, cell: Cell) {
        let figure = &mut self.field.figures[id];
        figure.state.status = Status::Standing;
        let defence = figure.profile.melee_bounds.least_defence();
        self.field.positions.enter(id, figure.side, cell, defence);
    }
}
