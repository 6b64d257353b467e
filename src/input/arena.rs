//! Ludi Gladiatorum's part of a scenario.

use super::catalogue::{Catalogue, Item};
use super::ruleset::{Keys, Ruleset, Section};
use super::sides::SideDraft;
use super::value::Table;
use crate::error::{Error, Result};
use crate::scenario::Setup;
use crate::side::PerSide;

pub struct Arena;

impl Ruleset for Arena {
    fn sections(&self) -> &'static [Section] {
        &[]
    }

    fn keys(&self) -> Keys {
        Keys::default()
    }

    fn check(&self, _: &Catalogue, _: &Table) -> Result<()> {
        Err(Error::input("the arena cannot be played yet"))
    }

    fn setup(
        &self,
        _: &Catalogue,
        _: &Table,
        _: &PerSide<SideDraft>,
        _: &mut Vec<String>,
    ) -> Result<Setup> {
        Err(Error::input("the arena cannot be played yet"))
    }

    fn describe(&self, _: &Catalogue, _: &str, _: &Item) -> Result<Vec<(&'static str, String)>> {
        Ok(Vec::new())
    }
}
