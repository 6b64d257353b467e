//! The table: its terrain, and the sight, cover and routes that follow from it.

mod cell;
mod generate;
mod layout;
mod line;
mod link;
mod map;
#[cfg(test)]
pub mod plain;
mod routes;
mod sight;
#[cfg(test)]
mod tests;
mod view;

use serde::{Deserialize, Serialize};

use crate::dice::Seed;
use crate::side::PerSide;
use crate::text::{message, say};
pub use cell::{Cell, Waypoint};
pub use generate::Density;
pub use layout::Layout;
pub use link::{CONTACT_COST, FAR, Link, NO_ROUTE};
pub use map::{MAX_CELLS, MAX_SIDE, Map, NEIGHBOURS, Pos, Terrain, d2_at, inches, step_length};
pub use view::{ROW, View};

/// Where a scenario's layouts come from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Table {
    Generated {
        width: u8,
        depth: u8,
        density: Density,
        layouts: usize,
        seed: u64,
        /// Cells that the scenario puts figures on, which no building may cover.
        clear: Vec<Pos>,
    },
    /// `zones` are the cells marked `A` and `B`, if any are.
    Drawn {
        map: Map,
        zones: Option<PerSide<Vec<Pos>>>,
    },
}

impl Table {
    /// Bare ground is one layout, however many were asked for.
    pub fn layouts(&self) -> usize {
        match self {
            Self::Generated {
                density: Density::Open,
                ..
            }
            | Self::Drawn { .. } => 1,
            Self::Generated { layouts, .. } => *layouts,
        }
    }

    /// The memory that one of its layouts takes once all its tables are built.
    pub fn layout_bytes(&self) -> usize {
        match self {
            Self::Generated { width, depth, .. } => Layout::bytes((*width).into(), (*depth).into()),
            Self::Drawn { map, .. } => Layout::bytes(map.width(), map.depth()),
        }
    }

    pub fn map(&self, layout: usize) -> Map {
        match *self {
            Self::Generated {
                width,
                depth,
                density,
                seed,
                ref clear,
                ..
            } => {
                // Its own branch of the tree, so that terrain shares no dice with a battle.
                let seed = Seed::new(seed).child(u64::MAX).child(layout as u64);
                generate::generate(Map::open(width, depth), density, seed, clear)
            }
            Self::Drawn { ref map, .. } => map.clone(),
        }
    }
}

impl std::fmt::Display for Table {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&match self {
            Self::Generated {
                width,
                depth,
                density,
                ..
            } => {
                let terrain = message(&format!("terrain-{}", density.name()), &[]);
                say!(
                    "skirmish-table",
                    width,
                    depth,
                    terrain,
                    layouts = self.layouts()
                )
            }
            Self::Drawn { map, .. } => {
                say!("skirmish-map", width = map.width(), depth = map.depth())
            }
        })
    }
}
