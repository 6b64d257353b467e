//! The arena against its rulebook, against exact odds, and over many bouts.

mod audit;
mod exact;
mod luck;
mod play;
mod tables;

use super::Setup;
use crate::dice::Seed;
use crate::engine::BattleId;
use crate::input::{Draft, Override, Request};
use crate::scenario::Rules;

/// Two forces or a built-in scenario, with overrides.
pub fn draft(words: &[&str], sets: &str) -> Draft {
    let request = Request {
        words: words.iter().map(|word| word.to_string()).collect(),
        rules: Some(Rules::LudiGladiatorum),
        ..Request::default()
    };
    let draft = Draft::open(&request).unwrap_or_else(|error| panic!("{error}"));
    let sets = Override::parse_list(sets).unwrap();
    draft.with(&sets).unwrap_or_else(|error| panic!("{error}"))
}

pub fn setup(words: &[&str], sets: &str) -> Setup {
    let scenario = draft(words, sets)
        .resolve()
        .unwrap_or_else(|error| panic!("{sets}: {error}"));
    scenario.setup.arena().unwrap().clone()
}

/// Two fighters with 50 in everything and 100 endurance, face to face at `[0, 0]` and `[1, 0]`.
/// `first` and `second` are their own keys, as in an inline table.
pub fn face_off(first: &str, second: &str, sets: &str) -> Setup {
    let side = |number, at, keys: &str| {
        let comma = if keys.is_empty() { "" } else { "," };
        format!("side.{number}.figures=[{{ troop = \"dummy\", at = [[{at}, 0]]{comma} {keys} }}]")
    };
    let dummy = "troops.dummy={ weapons = [], endurance = 100 }";
    let all = [dummy, &side(1, 0, first), &side(2, 1, second), sets];
    setup(&["lion", "lion"], all.join("; ").trim_end_matches("; "))
}

pub fn battle(index: u64) -> BattleId {
    BattleId {
        seed: Seed::new(7),
        index,
    }
}

/// Checks a count of `trials` against its exact chance, to 4.5 standard errors.
#[track_caller]
pub fn assert_rate(count: usize, trials: u64, chance: f64) {
    let (rate, error) = (
        count as f64 / trials as f64,
        (chance * (1.0 - chance) / trials as f64).sqrt(),
    );
    assert!(
        (rate - chance).abs() <= 4.5 * error + 1e-9,
        "{rate} is not {chance}"
    );
}
