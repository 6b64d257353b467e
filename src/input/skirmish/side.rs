//! A side's entries, and what only the player side may have.

use super::tactics;
use super::troop::{self, far_future_only, rulebook};
use crate::distinct::distinct;
use crate::error::{Mistakes, Result, both};
use crate::input::catalogue::Catalogue;
use crate::input::play;
use crate::input::sides::{self, SideDraft};
use crate::input::value::Node;
use crate::side::{PerSide, Side};
use crate::skirmish::table::Pos;
use crate::skirmish::tactics::Tactics;
use crate::skirmish::{Arrival, Doctrine, Entry, Force, Play, Rulebook};
use crate::text::say;

pub const MAX_TURNS: u32 = 100_000;

const DOCTRINES: [(&str, Doctrine); 4] = [
    ("advance", Doctrine::Advance),
    ("hold", Doctrine::Hold),
    ("skirmish", Doctrine::Skirmish),
    ("assault", Doctrine::Assault),
];

pub fn read_both(
    sides: &PerSide<SideDraft>,
    catalogue: &Catalogue,
    notes: &mut Vec<String>,
) -> Result<PerSide<Force>> {
    let [first, second] = Side::BOTH.map(|side| force(&sides[side], catalogue));
    let mut forces = PerSide(both(first, second)?.into());
    if forces.0.iter().all(|force| force.player) {
        let error = sides[Side::Second]
            .fields
            .need("player")?
            .error(say!("input-two-players"));
        return Err(error.help(say!("input-two-players-help")));
    }
    for side in Side::BOTH {
        if forces[side].player {
            check_band(&forces[side], &sides[side])?;
        } else {
            make_npcs(&mut forces[side], &sides[side], notes)?;
        }
        if forces[side].play != Play::Procedure {
            notes.extend(set_orders_aside(&mut forces[side], &sides[side]));
        }
        let entries = forces[side].entries.iter();
        notes.extend(entries.filter_map(|entry| profile_note(entry, catalogue)));
    }
    *notes = distinct(notes.drain(..));
    Ok(forces)
}

pub fn force(side: &SideDraft, catalogue: &Catalogue) -> Result<Force> {
    let mut mistakes = Mistakes::default();
    let entries = side.entries.iter();
    let force = Force {
        play: mistakes.keep(play::level(side)).unwrap_or_default(),
        name: side.name.clone(),
        player: mistakes
            .keep(side.fields.flag("player"))
            .flatten()
            .unwrap_or(false),
        doctrine: mistakes.keep(doctrine(side, catalogue)).unwrap_or_default(),
        entries: mistakes.keep_each(entries.map(|written| entry(written, side, catalogue))),
    };
    mistakes.keep(tactics::read([&side.fields]));
    mistakes.or(force)
}

fn doctrine(side: &SideDraft, catalogue: &Catalogue) -> Result<Doctrine> {
    let doctrine = side.fields.choice("doctrine", &DOCTRINES)?;
    if doctrine == Some(Doctrine::Assault) {
        let node = side.fields.need("doctrine")?;
        far_future_only("assault", node, catalogue)?;
    }
    Ok(doctrine.unwrap_or_default())
}

fn entry(written: &sides::Entry, side: &SideDraft, catalogue: &Catalogue) -> Result<Entry> {
    let own = &written.own;
    let mut mistakes = Mistakes::default();
    let mut flag = |key| mistakes.keep(own.flag(key)).flatten().unwrap_or(false);
    let entry = Entry {
        name: written.name.clone(),
        count: written.figures(),
        ally: flag("ally"),
        leader: flag("leader") && written.count != Some(0),
        troop: mistakes
            .keep(troop::troop(written.kind(), &written.fields, catalogue))
            .unwrap_or_default(),
        at: own
            .some("at")
            .and_then(|at| mistakes.keep(cells(at)))
            .unwrap_or_default(),
        tactics: mistakes
            .keep(tactics::read([&side.fields, &written.fields]))
            .unwrap_or_default(),
        arrives: own
            .some("arrives")
            .and_then(|node| mistakes.keep(arrival(node))),
    };
    mistakes.keep(written.check_at(entry.at.len(), false));
    mistakes.or(entry)
}

pub fn cells(at: &Node) -> Result<Vec<Pos>> {
    let malformed = || at.expected(say!("input-wanted-cells"));
    let cell = |cell: &Node| match cell.list() {
        Ok([x, y]) => Ok(Pos::new(x.int(0..=i16::MAX)?, y.int(0..=i16::MAX)?)),
        _ => Err(malformed()),
    };
    at.list()
        .map_err(|_| malformed())?
        .iter()
        .map(cell)
        .collect()
}

fn arrival(node: &Node) -> Result<Arrival> {
    let fields = node
        .table()
        .map_err(|_| node.expected(say!("input-wanted-arrival")))?;
    fields.only(&["turn", "on"])?;
    Ok(Arrival {
        turn: fields.int("turn", 1..=MAX_TURNS)?.unwrap_or(1),
        on: fields.int("on", 1..=6)?.unwrap_or(1),
    })
}

fn check_band(force: &Force, side: &SideDraft) -> Result<()> {
    let entries = || force.entries.iter().zip(&side.entries);
    if !entries().any(|(entry, _)| entry.count > 0 && !entry.ally) {
        let error = side.origin.error(say!("input-only-allies"));
        return Err(error.help(say!("input-only-allies-help")));
    }
    for (rank, (entry, written)) in entries().filter(|(entry, _)| entry.leader).enumerate() {
        let leader = written.own.need("leader")?;
        if entry.ally {
            return Err(leader
                .error(say!("input-ally-leads"))
                .help(say!("input-ally-leads-help")));
        }
        if rank > 0 {
            return Err(leader.error(say!("input-two-leaders")));
        }
    }
    Ok(())
}

/// NPCs have no doctrine, leader or allies. Such a key is most likely a forgotten `player = true`,
/// unless the side says that it is not the player's.
fn make_npcs(force: &mut Force, side: &SideDraft, notes: &mut Vec<String>) -> Result<()> {
    let doctrine = side
        .fields
        .get("doctrine")
        .filter(|_| force.doctrine != Doctrine::default());
    let roles = side
        .entries
        .iter()
        .flat_map(|entry| ["leader", "ally"].map(|key| entry.own.get(key)));
    let mut idle = doctrine.into_iter().chain(
        roles
            .flatten()
            .filter(|role| matches!(role.flag(), Ok(true))),
    );
    let Some(node) = idle.next() else {
        return Ok(());
    };
    if !side.fields.has("player") {
        let error = node.error(say!("input-player-only", key = node.key));
        return Err(error.help(say!("input-player-only-help")));
    }
    notes.push(say!("input-not-player", side = side.name, key = node.key));
    force.doctrine = Doctrine::default();
    for entry in &mut force.entries {
        (entry.leader, entry.ally) = (false, false);
    }
    Ok(())
}

/// Doctrines and tactics are orders for the procedure, which only allies still follow. Gives a note
/// if the side had any.
fn set_orders_aside(force: &mut Force, side: &SideDraft) -> Option<String> {
    force.doctrine = Doctrine::default();
    for entry in force.entries.iter_mut().filter(|entry| !entry.ally) {
        entry.tactics = Tactics::default();
    }
    let orders = play::orders(side);
    (!orders.is_empty()).then(|| {
        say!(
            "input-orders-set-aside",
            side = side.name,
            play = force.play.key(),
            orders = crate::text::list(&orders)
        )
    })
}

/// A note on a profile that departs from the book, or of which a part has no effect.
fn profile_note(entry: &Entry, catalogue: &Catalogue) -> Option<String> {
    let troop = &entry.troop;
    let light = troop
        .heavy_version
        .is_some_and(|heavy| heavy != troop.attributes);
    match troop.weapons.iter().find(|weapon| weapon.heavy) {
        _ if entry.count == 0 => None,
        Some(weapon) if light => {
            let name = troop.title();
            Some(match catalogue.heavy_version(&troop.name) {
                Some(heavy) => say!(
                    "input-heavy-as-written",
                    name,
                    weapon = weapon.title(),
                    heavy = heavy.title()
                ),
                None => say!(
                    "input-heavy-as-written-unnamed",
                    name,
                    weapon = weapon.title()
                ),
            })
        }
        _ if troop.melee_bonus() != 0 && rulebook(catalogue) == Rulebook::Western => {
            Some(say!("input-idle-melee", troop = troop.title()))
        }
        _ => troop::capped_troop(troop),
    }
}
