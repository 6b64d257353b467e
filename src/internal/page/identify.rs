//! What a file that the user has opened is, and for which game.

use std::path::Path;

use serde::{Deserialize, Serialize};

use super::data::Command;
use crate::error::Result;
use crate::input::{Draft, File, Kind, Request, Store, parse_rules};
use crate::scenario::Rules;

/// The command's one word names the file.
#[derive(Deserialize)]
pub struct Opened {
    #[serde(flatten)]
    command: Command,
    /// The game in view.
    rules: String,
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Identity {
    Scenario { text: String },
    Roster { rules: &'static str },
    Troops { rules: &'static str },
    Campaign { rules: &'static str },
}

/// Mistakes are left for `check` to find. TOML that cannot be parsed counts as a scenario.
pub fn identify(Opened { command, rules }: Opened) -> Result<Identity> {
    let in_view = parse_rules(&rules)?;
    let name = command.words.concat();
    let store = Store::in_memory(command.files.into_iter().map(|(name, data)| (name, data.0)));
    let file = File::open(&store, Path::new(&name), &[])?;
    // Troops are for the game in view, unless they are right only in another.
    let reading_as = |rules: Option<Rules>| {
        let request = Request {
            rules,
            includes: vec![name.clone().into()],
            store: store.clone(),
            ..Request::default()
        };
        let catalogue = Draft::without_sides(&request).and_then(|draft| draft.catalogue());
        catalogue.ok().map(|catalogue| catalogue.rules())
    };
    let guessed = || {
        let rules = reading_as(Some(in_view)).or_else(|| reading_as(None));
        rules.unwrap_or(in_view)
    };
    if !file.is_toml() {
        let rules = guessed().key();
        return Ok(Identity::Roster { rules });
    }
    let text = file.text()?;
    let keys = text.parse::<toml::Table>().unwrap_or_default();
    let named = keys.get("rules").and_then(toml::Value::as_str);
    let named = named.and_then(|word| parse_rules(word).ok());
    Ok(match file.kind() {
        Ok(Kind::Scenario) | Err(_) => Identity::Scenario { text },
        Ok(Kind::Campaign) => Identity::Campaign {
            rules: named.unwrap_or_default().key(),
        },
        Ok(Kind::Troops) => Identity::Troops {
            rules: named.unwrap_or_else(guessed).key(),
        },
    })
}
