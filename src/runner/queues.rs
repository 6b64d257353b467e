//! Shares orders among workers that cannot share their layouts.
//!
//! Each layout belongs to one worker, the same in every stage and study, so that it is set up once.
//! A worker with none of its own orders left takes another's, where that repays the set-up.

use std::collections::VecDeque;

use super::layouts::BUDGET;
use super::{Order, Orders};

/// The work of a full parcel, in ordinary battles: a hundredth of a second or so.
const PARCEL: u64 = 512;
/// A worker has this much in hand, so that it goes on while a reply is on its way.
const IN_HAND: u64 = 2 * PARCEL;
/// What it costs to set up a match, and a layout, in ordinary battles.
const ORDER_SET_UP: u64 = 2;
const LAYOUT_SET_UP: u64 = 600;
/// Orders come one layout at a time, so finding a worker's next means reading ahead, but no
/// further than this.
const MOST_WAITING: usize = 1 << 15;

pub struct Queues<'a> {
    unread: Orders<'a>,
    queues: Vec<Queue>,
}

/// One worker's orders.
#[derive(Default)]
struct Queue {
    waiting: VecDeque<Order>,
    waiting_work: u64,
    /// The parcels that it has not answered, oldest first.
    sent: VecDeque<Parcel>,
    /// The last layout that it took from another.
    borrowed: Option<usize>,
}

#[derive(Default)]
struct Parcel {
    orders: Vec<Order>,
    work: u64,
}

fn work(order: &Order) -> u64 {
    ORDER_SET_UP + order.battles.len() as u64 * order.setup.work()
}

/// How many workers have room for the order's layout at once.
fn room_for(order: &Order) -> usize {
    let game = order.setup.skirmish();
    game.map_or(usize::MAX, |game| BUDGET / game.table.layout_bytes())
        .max(1)
}

impl<'a> Queues<'a> {
    pub fn new(unread: Orders<'a>, workers: usize) -> Self {
        Self {
            unread,
            queues: (0..workers).map(|_| Queue::default()).collect(),
        }
    }

    /// Sends parcels, to each worker in turn, until all have enough in hand or nothing more to take.
    pub fn hand_out(&mut self, mut send: impl FnMut(usize, &[Order])) {
        let mut has_sent = true;
        while has_sent {
            has_sent = false;
            for worker in 0..self.queues.len() {
                if let Some(parcel) = self.next_parcel(worker) {
                    send(worker, &parcel.orders);
                    self.queues[worker].sent.push_back(parcel);
                    has_sent = true;
                }
            }
        }
    }

    /// After [`Self::hand_out`], whether every order has been answered.
    pub fn are_empty(&self) -> bool {
        self.queues.iter().all(|queue| queue.sent.is_empty())
    }

    /// The orders that a worker's next reply is to.
    pub fn answered(&mut self, worker: usize) -> Vec<Order> {
        let parcel = self.queues[worker].sent.pop_front();
        parcel.expect("a reply is to a parcel").orders
    }

    fn next_parcel(&mut self, worker: usize) -> Option<Parcel> {
        let in_hand = self.queues[worker].sent.iter().map(|parcel| parcel.work);
        if in_hand.sum::<u64>() >= IN_HAND {
            return None;
        }
        self.read_for(worker);
        // Parcels shrink towards the end of a stage, so that the workers finish together.
        let left: u64 = self.queues.iter().map(|queue| queue.waiting_work).sum();
        let size = (left / (2 * self.queues.len() as u64)).clamp(1, PARCEL);
        let mut parcel = Parcel::default();
        while parcel.work < size
            && let Some(order) = self.take_own(worker).or_else(|| self.borrow(worker))
        {
            parcel.work += work(&order);
            parcel.orders.push(order);
        }
        (!parcel.orders.is_empty()).then_some(parcel)
    }

    /// Reads on until the worker has enough of its own waiting.
    fn read_for(&mut self, worker: usize) {
        let mut waiting: usize = self.queues.iter().map(|queue| queue.waiting.len()).sum();
        let enough = PARCEL * 2 * self.queues.len() as u64;
        while self.queues[worker].waiting_work < enough
            && waiting < MOST_WAITING
            && let Some(mut order) = self.unread.next()
        {
            // The next question is likely to be about the same table.
            order.keeps_layout = true;
            let owner = order.layout % self.queues.len().min(room_for(&order));
            let queue = &mut self.queues[owner];
            queue.waiting_work += work(&order);
            queue.waiting.push_back(order);
            waiting += 1;
        }
    }

    fn take_own(&mut self, worker: usize) -> Option<Order> {
        let queue = &mut self.queues[worker];
        let order = queue.waiting.pop_front()?;
        queue.waiting_work -= work(&order);
        Some(order)
    }

    /// The last order of another worker: of a layout that this one has already, or else of the one
    /// that is furthest behind.
    fn borrow(&mut self, worker: usize) -> Option<Order> {
        let borrowed = self.queues[worker].borrowed;
        let offers = self.queues.iter_mut().filter_map(|queue| {
            let last = queue.waiting.back()?;
            // Every worker keeps layout 0, which has the pilots, and all the battles of a drawn map.
            let is_set_up = last.layout == 0 || borrowed == Some(last.layout);
            let repays = is_set_up || queue.waiting_work >= LAYOUT_SET_UP;
            (repays && worker < room_for(last)).then_some((is_set_up, queue))
        });
        let (_, queue) =
            offers.max_by_key(|(is_set_up, queue)| (*is_set_up, queue.waiting_work))?;
        let mut order = queue.waiting.pop_back()?;
        queue.waiting_work -= work(&order);
        order.keeps_layout = order.layout == 0;
        self.queues[worker].borrowed = Some(order.layout);
        Some(order)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;
    use std::sync::Arc;

    use super::*;
    use crate::dice::Seed;
    use crate::input::Draft;
    use crate::runner::{Series, schedule};

    /// The battles and the layouts of each of some workers, which answer in turn.
    fn shared(table: &str, workers: usize) -> Vec<(usize, BTreeSet<usize>)> {
        const BATTLES: u64 = 20_000;
        let text = format!("{table}\nside = [{{ force = 'marine' }}, {{ force = 'cultist' }}]");
        let scenario = Draft::from_text("test", &text).unwrap().resolve().unwrap();
        let setup = Arc::new(scenario.setup);
        let series = [Series::new(setup, Seed::new(1), 0..BATTLES)];
        let mut orders = schedule::orders(&series, workers);
        let mut queues = Queues::new(&mut orders, workers);
        let mut shares = vec![(0, BTreeSet::new()); workers];
        let mut fought = Vec::new();
        for worker in (0..workers).cycle() {
            queues.hand_out(|_, _| {});
            if queues.are_empty() {
                break;
            }
            if queues.queues[worker].sent.is_empty() {
                continue;
            }
            for order in queues.answered(worker) {
                shares[worker].0 += order.battles.len();
                shares[worker].1.insert(order.layout);
                fought.extend(order.battles);
            }
        }
        fought.sort_unstable();
        assert!(fought.into_iter().eq(0..BATTLES));
        shares
    }

    #[test]
    fn each_layout_stays_with_one_worker() {
        for (worker, (_, layouts)) in shared("", 2).into_iter().enumerate() {
            assert!(layouts.into_iter().eq((worker..32).step_by(2)));
        }
    }

    #[test]
    fn workers_with_no_layout_of_their_own_share_the_work() {
        for layouts in [1, 3] {
            let shares = shared(&format!("table.layouts = {layouts}"), 4);
            assert!(shares.iter().all(|&(battles, _)| battles > 3000));
        }
    }

    #[test]
    fn a_table_that_fills_the_memory_has_one_worker() {
        assert_eq!(shared("table.width = 240", 4)[0].0, 20_000);
    }
}
