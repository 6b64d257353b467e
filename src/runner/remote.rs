//! Workers that share no memory with the study, as a browser's do. Orders go to them in parcels.

use std::sync::Arc;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::queues::Queues;
use super::{Done, Order, Orders, Receive, Worker, Workers};
use crate::engine::Stop;

/// Carries messages between a study and its workers.
pub trait Link: Send + Sync {
    /// How many there are, at least 1.
    fn workers(&self) -> usize;

    /// A worker answers its parcels in the order that they were sent.
    fn send(&self, worker: usize, parcel: &[u8]);

    /// Waits for a reply, and says whose it is. It may end with none, as it must at a stop.
    fn receive(&self) -> Option<(usize, Vec<u8>)>;

    /// Whether the study has been asked to stop.
    fn is_stopped(&self) -> bool;
}

pub struct Remote(pub Arc<dyn Link>);

impl Workers for Remote {
    fn count(&self) -> usize {
        self.0.workers()
    }

    /// A stop leaves the parcels that are out unanswered.
    fn carry_out(&self, orders: Orders<'_>, stop: &Stop, receive: Receive<'_>) {
        let mut queues = Queues::new(orders, self.count());
        while !stop.is_requested() {
            queues.hand_out(|worker, parcel| self.0.send(worker, &encode(parcel)));
            if queues.are_empty() {
                return;
            }
            if let Some((worker, reply)) = self.0.receive() {
                let results: Vec<Done> = decode(&reply);
                for (order, done) in queues.answered(worker).iter().zip(results) {
                    receive(order, done);
                }
            }
            self.listen(stop);
        }
    }

    fn listen(&self, stop: &Stop) {
        if self.0.is_stopped() {
            stop.request();
        }
    }
}

impl Worker {
    /// Gives the reply to what a [`Link`] has sent.
    pub fn carry_out_parcel(&self, parcel: &[u8]) -> Vec<u8> {
        let orders: Vec<Order> = decode(parcel);
        let carry_out = |order| self.carry_out(order, Stop::never());
        encode(&Vec::from_iter(orders.iter().map(carry_out)))
    }
}

// Unlike JSON, this format keeps every bit of a float, and a small order costs little to send.
fn encode<T: Serialize>(items: &[T]) -> Vec<u8> {
    postcard::to_extend(items, Vec::new()).expect("orders and results are plain data")
}

fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Vec<T> {
    postcard::from_bytes(bytes).expect("both ends of a link are the same program")
}
