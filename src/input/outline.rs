//! What a file is, from a glance at it.

use std::sync::Arc;

use super::catalogue::Catalogue;
use super::document;
use super::document::is_campaign;
use super::draft::Draft;
use super::file::File;
use super::titles;
use super::value::Node;
use crate::error::Result;
use crate::scenario::Rules;
use crate::text::say;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Scenario,
    Campaign,
    /// A roster, or TOML without sides: something to include.
    Troops,
}

impl File {
    pub fn kind(self: &Arc<Self>) -> Result<Kind> {
        if !self.is_toml() {
            return Ok(Kind::Troops);
        }
        let whole = document::parse(self)?;
        match whole.table()? {
            keys if keys.has("side") => Ok(Kind::Scenario),
            keys if is_campaign(keys) => Ok(Kind::Campaign),
            keys if keys.is_empty() => Err(self
                .error(say!("input-file-empty"))
                .help(say!("input-file-empty-help"))),
            _ => Ok(Kind::Troops),
        }
    }

    /// A built-in's game, and a line about it.
    pub fn blurb(self: &Arc<Self>) -> Result<(Rules, String)> {
        if self.is_toml() {
            let whole = document::parse(self)?;
            let rules = whole.table()?.get("rules").map(Node::rules).transpose()?;
            return Ok((
                rules.unwrap_or_default(),
                titles::description(whole.table()?),
            ));
        }
        let draft = Draft::including(self)?;
        let catalogue = draft.catalogue()?;
        let own = catalogue
            .troops()
            .iter()
            .filter(|troop| troop.file.is_some());
        Ok((
            draft.rules(),
            own.map(|troop| &*troop.name).collect::<Vec<_>>().join(", "),
        ))
    }
}

impl Catalogue {
    /// The scenario's `description`, which may be empty.
    pub fn description(&self) -> String {
        titles::description(self.root())
    }
}
