//! A choice that a player can make for a troop, in terms common to all games.

use crate::text::message;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Tactic {
    /// The key of an entry that sets it, which may be dotted.
    pub key: &'static str,
    pub value: &'static str,
}

impl Tactic {
    /// As an order to the troop: `never charge`.
    pub fn advice(self) -> String {
        let key = self.key.trim_start_matches("tactics.");
        message(&format!("advice-{key}-{}", self.value), &[])
    }
}
