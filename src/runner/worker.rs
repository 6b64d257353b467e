//! Carries out orders.

use super::layouts::Layouts;
use super::order::{Done, Order, Task};
use crate::engine::{BattleId, Game, Stop};
use crate::luck::Ledger;
use crate::scenario::{Detail, Setup};
use crate::skirmish::campaign::{Engagement, Member, founders};
use crate::skirmish::{self, Ground};

/// It remembers nothing but layouts, which all the threads that use it share.
#[derive(Default)]
pub struct Worker {
    layouts: Layouts,
}

impl Worker {
    /// One whose layouts take at most so many bytes.
    pub fn within(budget: usize) -> Self {
        Self {
            layouts: Layouts::within(budget),
        }
    }

    pub fn carry_out(&self, order: &Order, stop: &Stop) -> Done {
        match &*order.setup {
            Setup::Skirmish(game) => {
                let ground = self.layouts.get(game, order.layout, order.keeps_layout);
                match &order.task {
                    Task::Campaign(bands) => engage(game, &ground, order, bands, stop),
                    _ => fight(game, &ground, order, stop, Detail::Skirmish),
                }
            }
            // An arena's ground depends on the fighters, and is quick to make.
            Setup::Arena(game) => fight(game, &game.ground(0), order, stop, Detail::Arena),
        }
    }
}

fn battles(order: &Order) -> impl Iterator<Item = BattleId> {
    let seed = order.seed;
    order
        .battles
        .iter()
        .map(move |&index| BattleId { seed, index })
}

fn fight<G: Game>(
    game: &G,
    ground: &G::Ground,
    order: &Order,
    stop: &Stop,
    any_detail: fn(G::Detail) -> Detail,
) -> Done {
    let is_pilot = matches!(order.task, Task::Pilot);
    let mut detail = matches!(order.task, Task::Detail).then(|| game.empty_detail());
    let new_ledger = if is_pilot {
        Ledger::recording
    } else {
        Ledger::new
    };
    let mut ledger = order.weights.map(new_ledger);
    let mut outcomes = Vec::with_capacity(order.battles.len());
    game.fight(
        ground,
        &mut battles(order),
        detail.as_mut(),
        ledger.as_mut(),
        stop,
        &mut |outcome| outcomes.push(outcome),
    );
    if is_pilot {
        return Done {
            record: ledger.and_then(Ledger::into_record),
            ..Done::default()
        };
    }
    if detail.is_some() && outcomes.len() < order.battles.len() {
        // The detail has counted a part of a battle.
        return Done::default();
    }
    Done {
        outcomes,
        detail: detail.map(any_detail),
        ..Done::default()
    }
}

fn engage(
    game: &skirmish::Setup,
    ground: &Ground,
    order: &Order,
    bands: &[Vec<Member>],
    stop: &Stop,
) -> Done {
    let founders = founders(game);
    let mut engagement = Engagement::new(game, &founders, ground, stop);
    let fought = battles(order).zip(bands).map(|(battle, band)| {
        let mut band = band.clone();
        (engagement.fight(&mut band, battle), band)
    });
    Done {
        bands: fought.take_while(|_| !stop.is_requested()).collect(),
        ..Done::default()
    }
}
