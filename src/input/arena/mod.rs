//! The part of a scenario that belongs to Ludi Gladiatorum.

mod columns;
mod describe;
mod fighter;
mod gear;
mod rules;
mod table;
mod words;

use super::catalogue::{Catalogue, Item};
use super::names::quoted;
use super::ruleset::{Keys, Ruleset, Section};
use super::sides::{self, SideDraft};
use super::value::Table;
use crate::arena::{Entry, MAX_FIGHTERS, MAX_RADIUS, Setup};
use crate::error::Result;
use crate::scenario;
use crate::side::{PerSide, Side};

const MAX_ROUNDS: u32 = 10_000;

pub struct Arena;

impl Ruleset for Arena {
    fn sections(&self) -> &'static [Section] {
        &columns::SECTIONS
    }

    fn keys(&self) -> Keys {
        Keys {
            top: &[
                "max_turns",
                "table",
                "deployment",
                "house_rules",
                "actions",
                "locations",
                "simple_locations",
                "criticals",
                "fumbles",
            ],
            side: &["player"],
            entry: &["at"],
        }
    }

    fn check(&self, catalogue: &Catalogue, root: &Table) -> Result<()> {
        catalogue.arena_weapons()?;
        catalogue.arena_armour()?;
        for item in catalogue.troops() {
            fighter::sheet(&item.name, &item.fields, catalogue)?;
        }
        empty_arena(catalogue, root).map(drop)
    }

    fn setup(
        &self,
        catalogue: &Catalogue,
        root: &Table,
        sides: &PerSide<SideDraft>,
        _: &mut Vec<String>,
    ) -> Result<scenario::Setup> {
        let mut setup = empty_arena(catalogue, root)?;
        for (side, draft) in sides.iter() {
            if draft.fields.flag("player")? == Some(true) {
                let error = draft
                    .fields
                    .need("player")?
                    .error("the arena has no player side");
                return Err(error.help(
                    "one procedure drives every fighter; change how one fights with its style",
                ));
            }
            for written in &draft.entries {
                let entry = entry(written, &setup, catalogue)?;
                setup.sides[side].push(entry);
            }
        }
        Side::BOTH
            .into_iter()
            .try_for_each(|side| check_room(&setup, side, &sides[side]))?;
        Ok(scenario::Setup::Arena(setup))
    }

    fn describe(
        &self,
        catalogue: &Catalogue,
        section: &str,
        item: &Item,
    ) -> Result<Vec<(&'static str, String)>> {
        describe::row(catalogue, section, item)
    }
}

/// Everything but the fighters.
fn empty_arena(catalogue: &Catalogue, root: &Table) -> Result<Setup> {
    let deployment = root.need("deployment")?.table()?;
    deployment.only(&["zone_depth", "swap_zones"])?;
    Ok(Setup {
        sides: PerSide::default(),
        table: table::read(root, catalogue)?,
        zone_depth: deployment.need("zone_depth")?.int(1..=MAX_RADIUS)?,
        swap_zones: deployment.need("swap_zones")?.flag()?,
        max_rounds: root.need("max_turns")?.int(1..=MAX_ROUNDS)?,
        rules: rules::read(root, catalogue)?,
    })
}

fn entry(written: &sides::Entry, setup: &Setup, catalogue: &Catalogue) -> Result<Entry> {
    let count = written.figures();
    let at = table::hexes(&written.own, "at", setup.table.radius)?;
    if !at.is_empty() && at.len() != count {
        let error = written
            .own
            .need("at")?
            .error(format!("at has {} hexes for {count} fighters", at.len()));
        return Err(error.help("give one hex for each fighter, or at = [] to deploy in the zone"));
    }
    let taken = |hex| {
        !setup.table.is_sand(hex) || setup.entries().any(|(_, other)| other.at.contains(&hex))
    };
    if let Some(hex) = at.iter().find(|&&hex| taken(hex)) {
        return Err(written
            .own
            .need("at")?
            .error(format!("{hex} already holds a pit or another fighter")));
    }
    let sheet = fighter::sheet(written.kind(), &written.fields, catalogue)?;
    Ok(Entry {
        name: written.name.clone(),
        sheet,
        count,
        at,
    })
}

fn check_room(setup: &Setup, side: Side, draft: &SideDraft) -> Result<()> {
    let (count, unplaced, name) = (setup.count(side), setup.unplaced(side), quoted(&draft.name));
    if count > MAX_FIGHTERS {
        return Err(draft.origin.error(format!(
            "{name} has {count} fighters; the limit is {MAX_FIGHTERS}"
        )));
    }
    let room = setup.room_for(side);
    if unplaced > room {
        let error = draft.origin.error(format!(
            "{name} has {unplaced} fighters to deploy, and its half of the arena holds {room}"
        ));
        return Err(error.help("raise table.radius"));
    }
    Ok(())
}
