//! Workers that share no memory with a study, and take its orders in any order, give its answer.

use std::collections::VecDeque;
use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex};

use serde_json::Value;

use super::super::*;
use crate::input::Request;
use crate::input::campaign::Campaign;
use crate::runner::{Link, Remote, Worker};

/// Three workers, which answer in a random turn.
#[derive(Default)]
struct Shuffled {
    workers: [Worker; 3],
    replies: Mutex<[VecDeque<Vec<u8>>; 3]>,
    turn: AtomicU64,
}

impl Link for Shuffled {
    fn workers(&self) -> usize {
        self.workers.len()
    }

    fn send(&self, worker: usize, parcel: &[u8]) {
        let reply = self.workers[worker].carry_out_parcel(parcel);
        self.replies.lock().unwrap()[worker].push_back(reply);
    }

    fn receive(&self) -> Option<(usize, Vec<u8>)> {
        let mut dice = Seed::new(self.turn.fetch_add(1, Relaxed)).dice();
        let worker = dice.below(self.workers.len());
        let reply = self.replies.lock().unwrap()[worker].pop_front()?;
        Some((worker, reply))
    }

    fn is_stopped(&self) -> bool {
        false
    }
}

#[track_caller]
fn assert_same<S: Study>(options: &str, input: &S::Input, battles: u64) {
    let study: S = toml::from_str(options).unwrap();
    let answer = |runner: Runner| -> Value {
        let job = Job {
            seed: 1,
            effort: Some(Effort::Battles(battles)),
            estimator: S::ESTIMATOR.map_or(Estimator::Counted, |_| Estimator::Adjusted),
            runner: &runner,
            writes_pages: false,
            journal: &Journal::default(),
        };
        study.answer(input, &job).unwrap().json.into()
    };
    let local = answer(Runner::new(Some(NonZeroUsize::MIN)));
    let remote = Remote(Arc::new(Shuffled::default()));
    assert_eq!(answer(Runner::of(remote)), local);
}

const SKIRMISH: &str = r#"
table = { width = 12, depth = 16, layouts = 3 }
mission = { kind = "hold", at = [[3, 7]], turns = 6 }
troops.veteran = { based_on = "marine", traits = ["ward(5)"] }
side = [{ force = "veteran + marine" }, { force = "6 cultist" }]
"#;
const ARENA: &str = r#"
rules = "ludi-gladiatorum"
side = [{ force = "murmillo" }, { force = "retiarius" }]
"#;

#[test]
fn three_workers_in_a_shuffled_order_give_the_same_json() {
    let skirmish = &Draft::from_text("test", SKIRMISH).unwrap();
    assert_same::<run::Run>("", skirmish, 600);
    assert_same::<compare::Compare>("variants = ['table.width=14']", skirmish, 600);
    assert_same::<matrix::Matrix>(
        "by = 'troop'\narmies = []\ntroops.only = ['marine', 'cultist', 'veteran']",
        skirmish,
        240,
    );
    assert_same::<run::Run>("", &Draft::from_text("test", ARENA).unwrap(), 600);

    let small = ["table.width=12", "table.depth=16", "table.layouts=2"].map(String::from);
    let campaign = Campaign::open("road-to-sonora", &Request::default()).unwrap();
    assert_same::<campaign::Campaigns>("", &campaign.changed(&small).unwrap(), 60);
}
