//! What the page needs to draw the table, with its zones and objectives.

use serde::Serialize;

use crate::arena::{self, Hex};
use crate::scenario::Setup;
use crate::side::{PerSide, Side};
use crate::skirmish::{self, Mission, table::Pos};

/// `[x, y]` on a table, and `[q, r]` in the arena.
type Place = [i16; 2];

#[derive(Default, Serialize)]
pub struct Picture {
    /// The first layout, as a map is written. The arena has none.
    rows: Vec<String>,
    layouts: usize,
    sand: Vec<Place>,
    pits: Vec<Place>,
    zones: [Vec<Place>; 2],
    /// The figures that have a place of their own to start on.
    placed: [Vec<Place>; 2],
    swaps_zones: bool,
    exits: Vec<Place>,
    markers: Vec<Place>,
    radius: u8,
}

impl Picture {
    pub fn of(setup: &Setup) -> Self {
        let picture = match setup {
            Setup::Skirmish(game) => Self::of_table(game),
            Setup::Arena(game) => Self::of_arena(game),
        };
        Self {
            layouts: setup.layouts(),
            ..picture
        }
    }

    fn of_table(game: &skirmish::Setup) -> Self {
        let places = |cells: &[Pos]| Vec::from_iter(cells.iter().map(|at| [at.x, at.y]));
        let map = game.table.map(0);
        let rows = map.terrain().chunks(map.width() as usize);
        let rows = rows.map(|row| row.iter().map(|cell| cell.symbol()).collect());
        let placed = |side: Side| {
            let entries = game.sides[side].entries.iter();
            entries.flat_map(|entry| places(&entry.at)).collect()
        };
        let mut picture = Self {
            rows: rows.collect(),
            zones: game.zones(&map).0.map(|zone| places(&zone)),
            placed: PerSide::from_fn(placed).0,
            swaps_zones: game.swaps_zones(),
            ..Self::default()
        };
        let objectives = places(&game.mission_places(&map, false));
        if let Mission::Hold { radius, .. } = game.mission {
            picture.markers = objectives;
            picture.radius = radius;
        } else {
            picture.exits = objectives;
        }
        picture
    }

    fn of_arena(game: &arena::Setup) -> Self {
        let places = |hexes: &[Hex]| Vec::from_iter(hexes.iter().map(|at| [at.q, at.r]));
        let zone = |side: Side| places(&game.zone(side, game.unplaced(side)));
        let placed = |side: Side| {
            let entries = game.sides[side].iter();
            entries.flat_map(|entry| places(&entry.at)).collect()
        };
        Self {
            sand: places(&Vec::from_iter(Hex::within(game.table.radius))),
            pits: places(&game.table.pits),
            zones: PerSide::from_fn(zone).0,
            placed: PerSide::from_fn(placed).0,
            swaps_zones: game.swaps_zones(),
            ..Self::default()
        }
    }
}
