//! The part of a scenario that belongs to Ludi Gladiatorum.

mod describe;
mod fighter;
mod gear;
mod rules;
mod table;
mod words;

pub use describe::row;
pub use fighter::{pieces, sheet};

use super::catalogue::Catalogue;
use super::names::quoted;
use super::play::{self, PLAY};
use super::schema::arena::ARMOUR;
use super::sides::{self, SideDraft};
use crate::arena::{Entry, MAX_FIGHTERS, MAX_RADIUS, Setup};
use crate::error::{Mistakes, Result, both};
use crate::scenario::Play;
use crate::side::{PerSide, Side};
use crate::text::say;

const MAX_ROUNDS: u32 = 10_000;

pub fn check(catalogue: &Catalogue, mistakes: &mut Mistakes) {
    mistakes.keep_each(catalogue.weapons().iter().map(gear::weapon));
    mistakes.keep_each(catalogue.section(ARMOUR).iter().map(gear::armour));
    for item in catalogue.troops() {
        mistakes.keep(fighter::sheet(&item.name, &item.fields, catalogue));
    }
    mistakes.keep(empty_arena(catalogue));
}

pub fn check_side(side: &SideDraft, catalogue: &Catalogue, mistakes: &mut Mistakes) {
    for entry in &side.entries {
        mistakes.keep(fighter::sheet(entry.kind(), &entry.fields, catalogue));
    }
}

pub fn setup(catalogue: &Catalogue, sides: &PerSide<SideDraft>) -> Result<Setup> {
    let mut setup = empty_arena(catalogue)?;
    let mut mistakes = Mistakes::default();
    for (side, draft) in sides.iter() {
        if let Some(player) = draft.fields.get("player")
            && player.flag()?
        {
            let error = player.error(say!("input-arena-player"));
            return Err(error.help(say!("input-arena-player-help")));
        }
        if play::named(&draft.fields)? == Some(Play::Expert) {
            let error = draft.fields.need(PLAY)?.error(say!("input-arena-expert"));
            return Err(error.help(say!("input-arena-expert-help")));
        }
        for written in &draft.entries {
            let entry = mistakes.keep(entry(written, &setup, catalogue));
            setup.sides[side].extend(entry);
        }
    }
    for (side, draft) in sides.iter() {
        mistakes.keep(check_room(&setup, side, draft));
    }
    mistakes.or(setup)
}

/// Everything but the fighters.
fn empty_arena(catalogue: &Catalogue) -> Result<Setup> {
    let root = catalogue.root();
    let mut mistakes = Mistakes::default();
    let deployment = catalogue.settings("deployment", &mut mistakes)?;
    let zone_depth = mistakes.keep_or_default(deployment.need("zone_depth")?.int(1..=MAX_RADIUS));
    let swap_zones = mistakes.keep_or_default(deployment.need("swap_zones")?.flag());
    let max_rounds = mistakes.keep_or_default(root.need("max_turns")?.int(1..=MAX_ROUNDS));
    let table = table::read(catalogue, &mut mistakes);
    let rules = rules::read(root, catalogue, &mut mistakes);
    let (table, rules) = mistakes.and(both(table, rules))?;
    Ok(Setup {
        sides: PerSide::default(),
        table,
        zone_depth,
        swap_zones,
        max_rounds,
        rules,
    })
}

fn entry(written: &sides::Entry, setup: &Setup, catalogue: &Catalogue) -> Result<Entry> {
    let count = written.figures();
    let at = table::hexes(&written.own, "at", setup.table.radius)?;
    written.check_at(at.len(), true)?;
    let taken = |hex| {
        !setup.table.is_sand(hex) || setup.entries().any(|(_, other)| other.at.contains(&hex))
    };
    if let Some(hex) = at.iter().find(|&&hex| taken(hex)) {
        return Err(written
            .own
            .need("at")?
            .error(say!("input-hex-taken", hex = hex.to_string())));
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
        return Err(draft.origin.error(say!(
            "input-too-many-fighters",
            name,
            count,
            limit = MAX_FIGHTERS
        )));
    }
    let room = setup.room_for(side);
    if unplaced > room {
        let error = draft
            .origin
            .error(say!("input-arena-full", name, unplaced, room));
        return Err(error.help(say!("input-arena-full-help")));
    }
    Ok(())
}
