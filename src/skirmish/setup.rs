//! A validated skirmish scenario: everything that a battle starts from.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::mission::Mission;
use super::table::{Map, Pos, Table, Terrain};
use super::tactics::{Doctrine, Tactics};
use super::troop::Troop;
use crate::side::{PerSide, Side};

/// The most figures on one side.
pub const MAX_FIGURES: usize = 1000;
/// The most weapons that one figure carries.
pub const MAX_WEAPONS: usize = 8;
/// The bound, either way, on attributes, melee bonuses and the numbers among the house rules.
pub const MAX_BONUS: i8 = 20;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub rulebook: Rulebook,
    pub table: Table,
    pub deployment: Deployment,
    pub house_rules: HouseRules,
    pub mission: Mission,
    pub max_turns: u32,
    pub sides: PerSide<Force>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Rulebook {
    /// 6 Balazos.
    Western,
    /// 60.000 Balazos, which adds charges, psykers, heroes and recovering equipment.
    FarFuture,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Force {
    pub name: String,
    pub player: bool,
    /// Allies follow the procedure whatever this is.
    pub play: Play,
    /// Followed by the player characters only.
    pub doctrine: Doctrine,
    pub entries: Vec<Entry>,
}

impl Force {
    pub fn figures(&self) -> usize {
        self.entries.iter().map(|entry| entry.count).sum()
    }
}

/// Some figures that are all alike.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    /// What to call them in place of the troop's name.
    pub name: Option<String>,
    pub troop: Troop,
    /// May be 0.
    pub count: usize,
    /// Empty, or a cell for each figure.
    pub at: Vec<Pos>,
    pub ally: bool,
    /// Its first figure leads the player side.
    pub leader: bool,
    pub arrives: Option<Arrival>,
    pub tactics: Tactics,
}

/// From `turn` on, a die of `on` or more brings an entry onto the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Arrival {
    pub turn: u32,
    pub on: u8,
}

/// How well a side's figures choose. It changes no rule.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub enum Play {
    /// The book's NPC procedure, with any doctrine or tactics.
    #[default]
    Procedure,
    /// Each figure scores the actions and places open to it, and takes the best.
    Skilled,
    /// Each figure tries its most promising actions in battles played on from there.
    Expert,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deployment {
    pub zone_depth: u8,
    /// Rows between the zones; `None` puts them along the edges.
    pub gap: Option<u8>,
    pub swap_zones: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HouseRules {
    /// `None` is `Written` with a player side and `Fair` without.
    pub initiative: Option<Initiative>,
    pub blast_roll: BlastRoll,
    pub leader_ends_battle: bool,
    pub cover_bonus: i8,
    pub aim_bonus: i8,
    pub hit_target: i8,
    pub save_target: i8,
    pub six_always_hits: bool,
    /// What an NPC of a side at half strength must roll not to flee.
    pub morale: Option<i8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Initiative {
    Fair,
    Written,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum BlastRoll {
    Shared,
    Each,
}

impl Setup {
    pub fn player_side(&self) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.sides[side].player)
    }

    /// Two sides of NPCs under the procedure, all on the table from the start, with no homebrew.
    pub fn is_plain(&self) -> bool {
        self.player_side().is_none()
            && self
                .sides
                .0
                .iter()
                .all(|force| force.play == Play::Procedure)
            && self.entries().all(|(_, entry)| entry.arrives.is_none())
            && self.mission == Mission::Annihilate
            && !(self.has_traits() || self.has_tactics())
            && (self.house_rules.morale, self.house_rules.six_always_hits) == (None, false)
    }

    pub fn has_traits(&self) -> bool {
        (self.entries())
            .any(|(_, entry)| entry.count > 0 && entry.troop.all_traits().next().is_some())
    }

    pub fn has_tactics(&self) -> bool {
        (self.entries()).any(|(_, entry)| entry.count > 0 && entry.tactics != Tactics::default())
    }

    /// How an entry's figures choose.
    pub fn play(&self, side: Side, entry: &Entry) -> Play {
        let force = &self.sides[side];
        if force.player && entry.ally {
            Play::Procedure
        } else {
            force.play
        }
    }

    /// The orders that an entry's figures have for the procedure. Better play sets them aside.
    pub fn orders(&self, side: Side, entry: &Entry) -> Tactics {
        if self.play(side, entry) != Play::Procedure {
            Tactics::default()
        } else if self.is_player_character(side, entry) {
            self.sides[side].doctrine.over(entry.tactics)
        } else {
            entry.tactics
        }
    }

    /// The numbers of a side's figures.
    pub fn ids(&self, side: Side) -> Range<usize> {
        let first = self.sides[Side::First].figures();
        match side {
            Side::First => 0..first,
            Side::Second => first..first + self.sides[side].figures(),
        }
    }

    /// The cells on which each side's figures may start, before any change of ends.
    pub fn starts(&self, map: &Map) -> PerSide<Vec<Pos>> {
        let zones = self.zones(map);
        PerSide::from_fn(|side| {
            let entries = self.sides[side]
                .entries
                .iter()
                .filter(|entry| entry.count > 0);
            let cells = entries.flat_map(|entry| {
                if entry.at.is_empty() {
                    &zones[side]
                } else {
                    &entry.at
                }
            });
            cells.copied().collect()
        })
    }

    pub fn entries(&self) -> impl Iterator<Item = (Side, &Entry)> {
        self.sides
            .iter()
            .flat_map(|(side, force)| force.entries.iter().map(move |entry| (side, entry)))
    }

    /// Every figure's side and entry, in the order in which figures are numbered.
    pub fn figures(&self) -> impl Iterator<Item = (Side, &Entry)> {
        self.entries()
            .flat_map(|(side, entry)| std::iter::repeat_n((side, entry), entry.count))
    }

    pub fn is_player_character(&self, side: Side, entry: &Entry) -> bool {
        self.sides[side].player && !entry.ally
    }

    /// The number of the player side's leader: the one so marked, or its first player character.
    pub fn leader(&self) -> Option<usize> {
        let first = |marked: bool| {
            self.figures().position(|(side, entry)| {
                self.is_player_character(side, entry) && (entry.leader || !marked)
            })
        };
        first(true).or_else(|| first(false))
    }

    /// Whether the sides change zones on every other battle.
    pub fn swaps_zones(&self) -> bool {
        self.deployment.swap_zones && self.entries().all(|(_, entry)| entry.at.is_empty())
    }

    /// The cells of the top (`A`) and bottom (`B`) zones that can hold a figure. The zones
    /// overlap on a table too shallow for them.
    pub fn zones(&self, map: &Map) -> PerSide<Vec<Pos>> {
        if let Table::Drawn {
            zones: Some(zones), ..
        } = &self.table
        {
            return zones.clone();
        }
        let (depth, rows) = (map.depth(), i16::from(self.deployment.zone_depth));
        let (top, bottom) = match self.deployment.gap.map(i16::from) {
            None => (0, depth - rows),
            Some(gap) => {
                let top = (depth - gap).div_euclid(2) - rows;
                (top, top + rows + gap)
            }
        };
        PerSide([top, bottom].map(|first| {
            let rows = first.max(0)..depth.min(first + rows);
            let mut cells = Vec::with_capacity(rows.len() * map.width() as usize);
            for y in rows {
                let row = (0..map.width()).map(|x| Pos::new(x, y));
                cells.extend(row.filter(|&at| map[at] != Terrain::Solid));
            }
            cells
        }))
    }
}
