//! Workers that share no memory with a study, and take its orders in any order, give its answer.

use std::num::NonZeroUsize;

use serde_json::Value;

use super::super::*;
use crate::engine::Stop;
use crate::input::Request;
use crate::input::campaign::Campaign;
use crate::runner::{Order, Orders, Receive, Worker, Workers};

/// They get each order as text, and give its result as text.
#[derive(Default)]
struct Remote([Worker; 3]);

impl Workers for Remote {
    fn count(&self) -> usize {
        self.0.len()
    }

    fn carry_out(&self, orders: Orders<'_>, stop: &Stop, receive: Receive<'_>) {
        let mut dice = Seed::new(1).dice();
        let mut orders = Vec::from_iter(orders);
        while !orders.is_empty() {
            let order = orders.swap_remove(dice.below(orders.len()));
            let worker = &self.0[dice.below(self.0.len())];
            let sent: Order = through_text(&order);
            receive(&order, through_text(&worker.carry_out(&sent, stop)));
        }
    }
}

fn through_text<T: Serialize + DeserializeOwned>(value: &T) -> T {
    serde_json::from_str(&serde_json::to_string(value).unwrap()).unwrap()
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
    assert_eq!(answer(Runner::of(Remote::default())), local);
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
