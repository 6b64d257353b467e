//! Joins the library's `internal::page` to `web/src/engine/worker.ts`.

use std::sync::Arc;

use balazos::internal::page::{self, Host, Link, Standing};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = host)]
extern "C" {
    fn request() -> String;
    fn reply(json: &str);
    fn show(fought: f64, expected: f64, first_wins: f64, second_wins: f64, draws: f64);
    fn workers() -> usize;
    fn send(worker: usize, parcel: &[u8]);
    /// Suspends the study until a message comes. No JavaScript may be on the stack above the
    /// study's start, so neither this nor [`serve`] takes or gives anything that needs converting.
    fn wait();
    /// Who sent the oldest reply that has not been taken.
    fn sender() -> Option<usize>;
    fn take() -> Vec<u8>;
    #[wasm_bindgen(js_name = isStopped)]
    fn is_stopped() -> bool;
}

struct Browser;

impl Link for Browser {
    fn workers(&self) -> usize {
        workers()
    }

    fn send(&self, worker: usize, parcel: &[u8]) {
        send(worker, parcel);
    }

    fn receive(&self) -> Option<(usize, Vec<u8>)> {
        if sender().is_none() {
            wait();
        }
        Some((sender()?, take()))
    }

    fn is_stopped(&self) -> bool {
        is_stopped()
    }
}

impl Host for Browser {
    fn show(&self, standing: Standing) {
        let [first_wins, second_wins] = standing.wins;
        show(
            standing.fought as f64,
            standing.expected as f64,
            first_wins as f64,
            second_wins as f64,
            standing.draws as f64,
        );
    }
}

#[wasm_bindgen(start)]
fn start() {
    // Otherwise a panic would say only "unreachable".
    std::panic::set_hook(Box::new(|panic| {
        wasm_bindgen::throw_str(&panic.to_string())
    }));
}

/// Answers the host's request. If this or [`fight`] throws, the instance is of no more use.
#[wasm_bindgen]
pub fn serve() {
    reply(&page::serve(&request(), Arc::new(Browser)));
}

/// Carries out a parcel of orders, and keeps its layouts within a `budget` of bytes.
#[wasm_bindgen]
pub fn fight(parcel: &[u8], budget: usize) -> Vec<u8> {
    page::fight(parcel, budget)
}
