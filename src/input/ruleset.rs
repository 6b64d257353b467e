//! Hands a draft's tree to the reader of its game.

use super::catalogue::{Catalogue, Item};
use super::sides::SideDraft;
use super::value::Fields;
use super::{arena, skirmish};
use crate::error::Result;
use crate::scenario::{Rules, Setup};
use crate::side::PerSide;

impl Catalogue {
    /// Validates all but the sides.
    pub(super) fn check(&self) -> Result<()> {
        match self.rules() {
            Rules::LudiGladiatorum => arena::check(self),
            _ => skirmish::check(self),
        }
    }

    /// It has passed its check, every entry has a count, and each side has a figure.
    pub(super) fn setup(
        &self,
        sides: &PerSide<SideDraft>,
        notes: &mut Vec<String>,
    ) -> Result<Setup> {
        match self.rules() {
            Rules::LudiGladiatorum => arena::setup(self, sides).map(Setup::Arena),
            _ => skirmish::setup(self, sides, notes).map(Setup::Skirmish),
        }
    }

    /// Its input, less what a sheet may hold and a TOML file may not.
    pub(super) fn as_played(&self) -> Result<Fields> {
        match self.rules() {
            Rules::LudiGladiatorum => Ok(self.root().clone()),
            _ => skirmish::as_played(self),
        }
    }

    /// An item's row in a list, as headings and cells. All of a section have the same headings.
    pub fn describe(&self, section: &str, item: &Item) -> Result<Vec<(&'static str, String)>> {
        match self.rules() {
            Rules::LudiGladiatorum => arena::row(self, section, item),
            _ => skirmish::row(self, section, item),
        }
    }
}
