//! Tells a study that is repeated, perhaps with changes, from another study.

use crate::input::Draft;

/// What a study was asked, and about what.
#[derive(Debug)]
pub struct Subject {
    pub command: String,
    /// Of the scenario or campaign, or else of the game.
    name: Option<String>,
    /// The troops of the user's own that took part.
    troops: Vec<String>,
}

impl Subject {
    /// `input` is as `study.toml` has it.
    pub fn new(command: &str, input: &str) -> Self {
        let draft = Draft::from_text("study.toml", input).ok();
        let catalogue = draft.as_ref().and_then(|draft| draft.catalogue().ok());
        let troops = catalogue.iter().flat_map(|catalogue| catalogue.troops());
        let campaign = || {
            let keys: toml::Table = input.parse().ok()?;
            Some(keys.get("name")?.as_str()?.to_owned())
        };
        Self {
            command: command.to_owned(),
            name: draft.as_ref().map(Draft::name).or_else(campaign),
            troops: (troops.filter(|troop| !troop.printed))
                .map(|troop| troop.name.clone())
                .collect(),
        }
    }

    /// A roster has no name, but one that shares no troop with another is not a version of it.
    pub fn is_same_as(&self, other: &Self) -> bool {
        let shares_troops = self.troops.iter().any(|name| other.troops.contains(name));
        self.command == other.command
            && self.name == other.name
            && (shares_troops || self.troops.is_empty() || other.troops.is_empty())
    }
}
