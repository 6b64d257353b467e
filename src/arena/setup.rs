//! A validated arena scenario: everything that a bout starts from.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::gear::{Piece, Weapon};
use super::hex::Hex;
use super::rules::Rules;
use super::sheet::Sheet;
use crate::side::{PerSide, Side};
use crate::text::say;

/// The most fighters on one side.
pub const MAX_FIGHTERS: usize = 100;
pub const MAX_RADIUS: i16 = 20;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    /// Each side has at least one fighter, and its zone has room for them all.
    pub sides: PerSide<Vec<Entry>>,
    pub table: Arena,
    /// The rows at each end on which fighters start. A crowd takes more.
    pub zone_depth: i16,
    pub swap_zones: bool,
    pub max_rounds: u32,
    pub rules: Rules,
}

/// Some fighters that are all alike.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    /// What to call them in place of the sheet's name.
    pub name: Option<String>,
    pub sheet: Sheet,
    /// May be 0.
    pub count: usize,
    /// Empty, or a hex for each fighter.
    pub at: Vec<Hex>,
}

impl Entry {
    pub fn label(&self) -> &str {
        self.name.as_deref().unwrap_or(self.sheet.title())
    }
}

/// The arena: a walled hexagon.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Arena {
    pub radius: i16,
    pub pits: Vec<Hex>,
    /// In metres.
    pub pit_depth: u8,
    /// What lies on the sand at the start.
    pub weapons: Vec<(Hex, Weapon)>,
    pub armour: Vec<(Hex, Piece)>,
}

impl Arena {
    /// Whether `hex` is inside the wall and not a pit.
    pub fn is_sand(&self, hex: Hex) -> bool {
        hex.distance(Hex::CENTRE) <= self.radius && !self.pits.contains(&hex)
    }
}

impl fmt::Display for Arena {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&say!(
            "arena-table",
            radius = self.radius,
            pits = self.pits.len()
        ))
    }
}

impl Setup {
    pub fn entries(&self) -> impl Iterator<Item = (Side, &Entry)> {
        let sides = self.sides.iter();
        sides.flat_map(|(side, entries)| entries.iter().map(move |entry| (side, entry)))
    }

    /// Every fighter, the first side's first, with its number within its entry.
    pub fn fighters(&self) -> impl Iterator<Item = (Side, &Entry, usize)> {
        self.entries()
            .flat_map(|(side, entry)| (0..entry.count).map(move |number| (side, entry, number)))
    }

    pub fn count(&self, side: Side) -> usize {
        self.sides[side].iter().map(|entry| entry.count).sum()
    }

    /// Whether the sides change ends on every other bout.
    pub fn swaps_zones(&self) -> bool {
        self.swap_zones && self.entries().all(|(_, entry)| entry.at.is_empty())
    }

    /// The free hexes at the north (first) or south end, in enough rows for `fighters`. It is
    /// short of them if they do not fit in that half of the arena.
    pub fn zone(&self, end: Side, fighters: usize) -> Vec<Hex> {
        let radius = self.table.radius;
        let taken = |hex: &Hex| {
            self.table.pits.contains(hex) || self.entries().any(|(_, entry)| entry.at.contains(hex))
        };
        let mut zone = Vec::new();
        for depth in 0..radius {
            if depth >= self.zone_depth && zone.len() >= fighters {
                break;
            }
            let row = (-depth..=radius).map(|q| Hex::new(q, depth - radius));
            let row = row.map(|hex| {
                if end == Side::First {
                    hex
                } else {
                    Hex::CENTRE - hex
                }
            });
            zone.extend(row.filter(|hex| !taken(hex)));
        }
        zone
    }

    /// How many fighters `side` can deploy, at whichever end it is given.
    pub fn room_for(&self, side: Side) -> usize {
        let room = |end| self.zone(end, MAX_FIGHTERS).len().min(MAX_FIGHTERS);
        room(side).min(room(if self.swaps_zones() { !side } else { side }))
    }

    /// The fighters of `side` that have no hex of their own to start on.
    pub fn unplaced(&self, side: Side) -> usize {
        let entries = self.sides[side].iter().filter(|entry| entry.at.is_empty());
        entries.map(|entry| entry.count).sum()
    }
}
