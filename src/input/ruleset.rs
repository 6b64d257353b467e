//! Hands a draft's tree to the reader of its game.

use super::catalogue::{Catalogue, Item};
use super::sides::SideDraft;
use super::value::Fields;
use super::{arena, skirmish};
use crate::arena::Sheet;
use crate::error::{Mistakes, Result};
use crate::scenario::{Rules, Setup};
use crate::side::{PerSide, Side};

impl Catalogue {
    /// Validates all but the sides.
    pub(super) fn check(&self, mistakes: &mut Mistakes) {
        match self.rules() {
            Rules::LudiGladiatorum => arena::check(self, mistakes),
            _ => skirmish::check(self, mistakes),
        }
        mistakes.keep(self.check_armies());
    }

    /// Validates the keys of sides that may have lost entries to other `mistakes`.
    pub(super) fn check_sides(&self, sides: &PerSide<SideDraft>, mistakes: &mut Mistakes) {
        for side in &sides.0 {
            match self.rules() {
                Rules::LudiGladiatorum => arena::check_side(side, self, mistakes),
                _ => drop(mistakes.keep(skirmish::force(side, self))),
            }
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
        let mut root = match self.rules() {
            Rules::LudiGladiatorum => self.root().clone(),
            _ => skirmish::as_played(self)?,
        };
        self.armies_as_played(&mut root).map(|()| root)
    }

    /// A match of one `troop` a side, with the first side's figure taking these `options`. Its
    /// tactics stay as they are.
    pub fn equip(&self, mirror: &Setup, troop: &str, options: &[&str]) -> Result<Setup> {
        let (troop, mut setup) = (self.troop(troop)?, mirror.clone());
        let fields = troop.taking(options);
        match &mut setup {
            Setup::Skirmish(game) => {
                game.sides[Side::First].entries[0].troop =
                    skirmish::troop(&troop.name, &fields, self)?;
            }
            Setup::Arena(game) => {
                let own = &mut game.sides[Side::First][0].sheet;
                *own = Sheet {
                    tactics: own.tactics,
                    ..arena::sheet(&troop.name, &fields, self)?
                };
            }
        }
        Ok(setup)
    }

    /// The names of the weapons and armour that a troop or an entry has.
    pub fn carried(&self, troop: &Item) -> Result<Vec<String>> {
        Ok(match self.rules() {
            Rules::LudiGladiatorum => {
                let sheet = arena::sheet(&troop.name, &troop.fields, self)?;
                let weapons = sheet
                    .weapons
                    .into_iter()
                    .chain(sheet.spare)
                    .map(|weapon| weapon.name);
                weapons
                    .chain(sheet.armour.into_iter().map(|piece| piece.armour.name))
                    .collect()
            }
            _ => {
                let weapons = skirmish::troop(&troop.name, &troop.fields, self)?.weapons;
                weapons.into_iter().map(|weapon| weapon.name).collect()
            }
        })
    }

    /// An item's row in a list, as headings and cells. All of a section have the same headings.
    pub fn describe(&self, section: &str, item: &Item) -> Result<Vec<(&'static str, String)>> {
        match self.rules() {
            Rules::LudiGladiatorum => arena::row(self, section, item),
            _ => skirmish::row(self, section, item),
        }
    }
}
