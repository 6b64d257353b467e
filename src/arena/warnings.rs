//! What would waste a run.

use super::hex::{Direction, Hex};
use super::setup::{Entry, Setup};
use super::sheet::Sheet;
use crate::distinct::distinct;
use crate::error::Warning;
use crate::side::Side;
use crate::text::say;

impl Setup {
    pub fn warnings(&self) -> Vec<Warning> {
        let entries = self.entries().map(|(_, entry)| entry);
        let unskilled = entries.filter(|entry| entry.count > 0 && !self.can_attack(&entry.sheet));
        let warn = |entry: &Entry| say!("arena-unskilled", name = entry.label());
        let mut warnings = distinct(unskilled.map(warn));
        for (side, entry) in self.entries().filter(|(side, _)| self.unplaced(!*side) > 0) {
            let zone = self.zone(!side, self.unplaced(!side));
            let in_zone = |hex: &&Hex| zone.iter().any(|other| other.r == hex.r);
            warnings.extend(entry.at.iter().find(in_zone).map(|hex| {
                say!(
                    "arena-in-enemy-zone",
                    name = entry.label(),
                    at = hex.to_string()
                )
            }));
        }
        if !self.sides_can_meet() {
            warnings.push(say!("arena-cut-off"));
        }
        warnings.into_iter().map(Warning::from).collect()
    }

    /// Whether it has a weapon that does damage, and some skill with it.
    pub fn can_attack(&self, sheet: &Sheet) -> bool {
        let natural = sheet.natural(&self.rules.fists);
        let mut weapons = sheet.weapons.iter().chain(&sheet.spare).chain(natural);
        weapons.any(|weapon| weapon.damage.is_some() && sheet.stats[weapon.skill] > 0)
    }

    fn starting_hexes(&self, side: Side) -> Vec<Hex> {
        let mut hexes: Vec<Hex> = self.sides[side]
            .iter()
            .flat_map(|entry| entry.at.clone())
            .collect();
        if self.unplaced(side) > 0 {
            hexes.extend(self.zone(side, self.unplaced(side)));
        }
        hexes
    }

    fn sides_can_meet(&self) -> bool {
        let mut reached = self.starting_hexes(Side::First);
        let mut next = 0;
        while let Some(&from) = reached.get(next) {
            next += 1;
            for hex in Direction::ALL.map(|side| from.step(side)) {
                if self.table.is_sand(hex) && !reached.contains(&hex) {
                    reached.push(hex);
                }
            }
        }
        self.starting_hexes(Side::Second)
            .iter()
            .any(|hex| reached.contains(hex))
    }
}
