//! The arena itself: its size, its pits and what lies on its floor.

use super::{fighter, gear, words};
use crate::arena::{Arena, Damage, Hex, MAX_RADIUS};
use crate::error::{Mistakes, Result};
use crate::input::catalogue::Catalogue;
use crate::input::schema::WEAPONS;
use crate::input::value::{Fields, Node};
use crate::text::say;

/// The most things on the floor at the start.
const MAX_FLOOR: usize = 200;

pub fn read(catalogue: &Catalogue, mistakes: &mut Mistakes) -> Result<Arena> {
    let fields = catalogue.settings("table", mistakes)?;
    let radius = fields.need("radius")?.int(1..=MAX_RADIUS)?;
    let mut table = Arena {
        radius,
        pits: mistakes.keep_or_default(hexes(fields, "pits", radius)),
        pit_depth: mistakes
            .keep_or_default(fields.need("pit_depth")?.int(2..=2 * Damage::MAX_DICE)),
        weapons: Vec::new(),
        armour: Vec::new(),
    };
    for heap in fields.list("floor")? {
        mistakes.keep(add_heap(&mut table, heap, catalogue));
        if table.weapons.len() + table.armour.len() > MAX_FLOOR {
            return Err(heap.error(say!("input-floor-full", limit = MAX_FLOOR)));
        }
    }
    Ok(table)
}

/// A list of distinct hexes, if the key is there.
pub fn hexes(fields: &Fields, key: &str, radius: i16) -> Result<Vec<Hex>> {
    let mut hexes = Vec::new();
    for node in fields.list(key)? {
        let hex = words::hex(node, radius)?;
        if hexes.contains(&hex) {
            return Err(node.error(say!("input-hex-twice", key, hex = hex.to_string())));
        }
        hexes.push(hex);
    }
    Ok(hexes)
}

fn add_heap(table: &mut Arena, heap: &Node, catalogue: &Catalogue) -> Result<()> {
    let malformed = || heap.expected(say!("input-wanted-heap"));
    let fields = heap.table().map_err(|_| malformed())?;
    fields.only(&["at", "gear"])?;
    let (at, node) = fields
        .get("at")
        .zip(fields.get("gear"))
        .ok_or_else(malformed)?;
    let hex = words::hex(at, table.radius)?;
    if !table.is_sand(hex) {
        return Err(at.error(say!("input-heap-in-pit", hex = hex.to_string())));
    }
    let mut pieces = Vec::new();
    for (flank, gear) in fighter::pieces(node, catalogue)? {
        if gear.key != WEAPONS {
            pieces.push(fighter::piece(gear, flank, &pieces, node, catalogue)?);
            continue;
        }
        let weapon = gear::weapon(catalogue.weapon(gear.name)?)?;
        if !weapon.is_loose() {
            return Err(node.error(say!("input-not-loose", weapon = weapon.title())));
        }
        table.weapons.push((hex, weapon));
    }
    table
        .armour
        .extend(pieces.into_iter().map(|piece| (hex, piece)));
    Ok(())
}
