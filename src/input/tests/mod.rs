//! Input, from text to the scenario that it resolves to.

mod designers;
mod forces;
mod languages;
mod limits;
mod mangled;
mod missions;
mod one_pass;
mod overrides;
mod rosters;
mod scenarios;
mod sheets;
mod trait_sheets;
mod traits;

use super::{Draft, Override, Request};
use crate::error::Result;
use crate::scenario::{self, Scenario};
use crate::side::Side;
use crate::skirmish::{Entry, Setup};
use crate::text::{has_message, says};

const SIDES: &str = "[[side]]\nforce = \"5 marine\"\n[[side]]\nforce = \"20 cultist\"\n";

/// The example of the manual, which uses nearly every key.
const EXAMPLE: &str = r#"
format = 1
name = "Berserkers in the ruins"
max_turns = 500

[table]
terrain = "medium"

[weapons.melta]
based_on = "flamer"
max_range = 12

[troops.berserker]
based_on = "marine"
movement = 3
weapons = ["pistol", "melee-weapon"]

[[side]]
name = "Chaos"
force = "3 berserker + 10 cultist"

[[side]]
name = "Marines"
player = true
doctrine = "hold"
figures = [
  { troop = "marine", name = "Sergeant", leader = true, at = [[24, 33]] },
  { troop = "marine", count = 4 },
  { troop = "guardsman", count = 5, ally = true, arrives = { turn = 4, on = 5 } },
]
"#;

fn request(words: &[&str]) -> Request {
    Request {
        words: words.iter().map(|word| word.to_string()).collect(),
        ..Request::default()
    }
}

fn draft(text: &str, sets: &str) -> Result<Draft> {
    Draft::from_text("test.toml", text)?.with(&Override::parse_list(sets)?)
}

fn skirmish(scenario: Scenario) -> Setup {
    match scenario.setup {
        scenario::Setup::Skirmish(setup) => setup,
        scenario::Setup::Arena(_) => panic!("not a skirmish"),
    }
}

#[track_caller]
fn setup(text: &str, sets: &str) -> Setup {
    skirmish(draft(text, sets).unwrap().resolve().unwrap())
}

/// For tests that build a set-up by hand. The product takes its defaults from `configs/` alone.
impl Default for crate::skirmish::Deployment {
    fn default() -> Self {
        setup(SIDES, "table.layouts=1").deployment
    }
}

#[track_caller]
fn entry(text: &str, sets: &str, side: Side, index: usize) -> Entry {
    setup(text, sets).sides[side].entries[index].clone()
}

fn weapons(entry: &Entry) -> Vec<&str> {
    entry
        .troop
        .weapons
        .iter()
        .map(|weapon| &*weapon.name)
        .collect()
}

/// Whether `text` has each of the `parts`, which are ids of messages, or data, with ` & ` between.
fn holds(text: &str, parts: &str) -> bool {
    parts.split(" & ").all(|part| {
        if has_message(part) {
            says(text, part)
        } else {
            text.contains(part)
        }
    })
}

/// Checks that `result` is an error that says each of the `words`.
#[track_caller]
fn refused<T>(result: Result<T>, words: &[&str]) {
    let Err(error) = result else {
        panic!("accepted; expected {words:?}")
    };
    let message = error.to_string();
    assert!(
        words.iter().all(|word| holds(&message, word)),
        "{words:?} not in: {message}"
    );
}

fn resolved(text: &str, sets: &str) -> Result<Scenario> {
    draft(text, sets)?.resolve()
}
