//! Deployment and reinforcements.

use std::ops::Range;

use crate::dice::{Dice, Seed};
use crate::side::{PerSide, Side};
use crate::skirmish::battle::figure::{Revival, Streams, Troubles};
use crate::skirmish::battle::{Battle, Mode, State, Status};
use crate::skirmish::event::{Event, Id, Sink};

/// Among a battle's streams of dice, after those of its sides, initiative and arrivals.
const LOTS_STREAM: u64 = 4;

impl<S: Sink, M: Mode> Battle<'_, S, M> {
    /// Clears away the last battle, and gives everybody their dice.
    fn reset(&mut self, seed: Seed, swap: bool) {
        let field = &mut self.field;
        let figures = &mut field.figures.all_mut()[field.positions.everybody()];
        if field.state.equipment_dropped {
            (figures.iter_mut().zip(&field.fixed.issued))
                .for_each(|(figure, issued)| figure.profile = issued.clone());
        }
        field.state = State {
            swapped: swap && field.fixed.swaps_zones,
            to_come: PerSide::from_fn(|side| field.positions.ids(side).len() as u32),
            gap: u16::MAX,
            ..State::default()
        };
        field.positions.reset(&mut seed.child(LOTS_STREAM).dice());
        let seeds = PerSide::from_fn(|side| seed.child(side as u64));
        for figure in figures {
            figure.status = Status::ToCome;
            figure.lives = figure.profile.lives;
            if !M::PLAIN {
                (figure.troubles, figure.watching) = (Troubles::default(), None);
                (figure.revival, figure.fired) = (Revival::Unused, Default::default());
            }
            figure.dice = Streams::new(seeds[figure.side].child(figure.slot.into()));
        }
    }

    pub fn deploy(&mut self, seed: Seed, swap: bool) {
        self.reset(seed, swap);
        self.open_ledger();
        for place in 0..self.field.fixed.starters.len() {
            // Each may have the tables of a new part of the layout built, which takes a while.
            if self.is_stopped_midway() {
                return;
            }
            self.enter(self.field.fixed.starters[place], false);
        }
    }

    /// Rolls for each entry that is due and would act in this side's turn.
    #[cold]
    pub(super) fn reinforce(&mut self, acting: Side, dice: &mut Dice) {
        let mut first = 0;
        while self.field.positions.everybody().contains(&first) {
            let figure = &self.field.figures[first];
            let ids = first..first + figure.entry.count;
            first = ids.end;
            let due = figure.status == Status::ToCome && self.field.acts_with(ids.start) == acting;
            let Some(arrival) = figure
                .entry
                .arrives
                .filter(|arrival| due && arrival.turn <= self.field.state.turn)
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

    /// An entry arrives whole or not at all.
    fn has_room(&self, ids: Range<Id>) -> bool {
        let (field, at) = (&self.field, &self.field.figures[ids.start].entry.at);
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
        let (side, cell) = (
            self.field.figures[id].side,
            self.field.choose_start(id, late),
        );
        self.field
            .positions
            .enter(id, side, cell, self.field.figures[id].profile.melee);
        self.field.figures[id].status = Status::Standing;
        self.field.state.to_come[side] -= 1;
        self.field.state.eventful = true;
        self.sink.record(Event::Deploy {
            figure: id,
            at: cell,
        });
    }
}
