//! Tells a study that is repeated, perhaps with changes, from another study.

use crate::input::Draft;

/// What a study was asked, and about what.
#[derive(Debug)]
pub struct Subject {
    pub command: String,
    /// For a study of a roster, the troops of the user's own that took part.
    troops: Vec<String>,
}

impl Subject {
    /// `input` is as `study.toml` has it.
    pub fn new(command: &str, input: &str) -> Self {
        let keys: toml::Table = input.parse().unwrap_or_default();
        let is_roster = !keys.contains_key("side");
        let draft = is_roster
            .then(|| Draft::from_text("study.toml", input).ok())
            .flatten();
        let catalogue = draft.as_ref().and_then(|draft| draft.catalogue().ok());
        let troops = catalogue.iter().flat_map(|catalogue| catalogue.troops());
        Self {
            command: command.to_owned(),
            troops: (troops.filter(|troop| !troop.printed))
                .map(|troop| troop.name.clone())
                .collect(),
        }
    }

    /// A question asked again of other forces is a new try at the same study. A roster that shares
    /// no troop with another is not a version of it.
    pub fn is_same_as(&self, other: &Self) -> bool {
        let shares_troops = self.troops.iter().any(|name| other.troops.contains(name));
        self.command == other.command
            && (shares_troops || self.troops.is_empty() || other.troops.is_empty())
    }
}
