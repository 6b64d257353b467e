//! A choice that a player can make for a troop, in terms common to all games.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Tactic {
    /// The key of an entry that sets it, which may be dotted.
    pub key: &'static str,
    pub value: &'static str,
    /// As an order to the troop: `never charge`.
    pub advice: &'static str,
}
