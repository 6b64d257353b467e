//! What a battle is fought for, and where on the table that is.

use serde::{Deserialize, Serialize};

use super::setup::Setup;
use super::table::{Map, Pos};
use crate::side::Side;

/// Its time is up at the scenario's `max_turns`. Wiping out the enemy always wins.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mission {
    #[default]
    Annihilate,
    Survive {
        side: Side,
    },
    Escape {
        side: Side,
        /// `None` is half the side, rounded up.
        figures: Option<usize>,
        /// Empty is the far edge.
        exits: Vec<Pos>,
    },
    Assassinate {
        side: Side,
        /// Counts among the enemy's figures.
        target: usize,
    },
    Hold {
        /// Empty is the centre.
        markers: Vec<Pos>,
        radius: u8,
    },
}

impl Mission {
    /// Where a change of ends puts an exit or a marker.
    pub fn mirrored(at: Pos, forwards: Pos, map: &Map) -> Pos {
        match forwards.x {
            0 => Pos::new(at.x, map.depth() - 1 - at.y),
            _ => Pos::new(map.width() - 1 - at.x, at.y),
        }
    }
}

impl Setup {
    /// How many must leave to win an escape.
    pub fn must_escape(&self) -> usize {
        match self.mission {
            Mission::Escape { side, figures, .. } => {
                let all = self.sides[side].figures();
                figures.unwrap_or(all.div_ceil(2)).min(all)
            }
            _ => 0,
        }
    }

    /// The number of the figure to be assassinated.
    pub fn mission_target(&self) -> Option<usize> {
        match self.mission {
            Mission::Assassinate { side, target } => self.ids(!side).take(target + 1).next_back(),
            _ => None,
        }
    }

    /// The straight step that leads from the first side's end towards the second's.
    pub fn forwards(&self, map: &Map) -> Pos {
        let zones = self.zones(map);
        let [first, second] = Side::BOTH.map(|side| self.mean_start(side, &zones[side]));
        let (x, y) = (second.0 - first.0, second.1 - first.1);
        if x.abs() > y.abs() {
            Pos::new(x.signum() as i16, 0)
        } else {
            Pos::new(0, if y < 0 { -1 } else { 1 })
        }
    }

    /// The mean x and y, in sixteenths of a cell, of the cells on which each entry may start.
    fn mean_start(&self, side: Side, zone: &[Pos]) -> (i64, i64) {
        let add = |[x, y, cells]: [i64; 3], at: &Pos| {
            [x + i64::from(at.x), y + i64::from(at.y), cells + 1]
        };
        let entries = self.sides[side].entries.iter();
        let present = entries.filter(|entry| entry.count > 0);
        let in_zone = present.clone().filter(|entry| entry.at.is_empty()).count() as i64;
        let zones = zone.iter().fold([0; 3], add).map(|sum| sum * in_zone);
        let [x, y, cells] = present.flat_map(|entry| &entry.at).fold(zones, add);
        (16 * x / cells.max(1), 16 * y / cells.max(1))
    }

    /// Whether the exits or markers that are given go with the sides when those change ends. Markers
    /// that lie alike for both, to within a cell, do not: a table of even depth has no middle row,
    /// and the half cell would always go to the same side.
    pub fn mirrors_mission_places(&self, map: &Map) -> bool {
        let Mission::Hold { markers, .. } = &self.mission else {
            return true;
        };
        let forwards = self.forwards(map);
        let rows = |place: &dyn Fn(Pos) -> Pos| {
            let mut rows = Vec::from_iter(markers.iter().map(|&at| place(at).dot(forwards)));
            rows.sort_unstable();
            rows
        };
        let mirrored = rows(&|at| Mission::mirrored(at, forwards, map));
        std::iter::zip(rows(&|at| at), mirrored).any(|(row, other)| row.abs_diff(other) > 1)
    }

    /// The exits or the markers. Those given may be mirrored once the sides have `swapped` ends, and
    /// one that falls in a solid goes to the nearest cell that is not.
    pub fn mission_places(&self, map: &Map, swapped: bool) -> Vec<Pos> {
        let given = match &self.mission {
            Mission::Escape { exits: given, .. } | Mission::Hold { markers: given, .. } => given,
            _ => return Vec::new(),
        };
        let (forwards, open) = (self.forwards(map), || {
            map.cells().filter(|&at| map.passable(at))
        });
        let mirrors = swapped && self.mirrors_mission_places(map);
        let mirrored = |at: Pos| {
            if mirrors {
                Mission::mirrored(at, forwards, map)
            } else {
                at
            }
        };
        let place = |at: Pos| match at {
            at if map.passable(at) => Some(at),
            at => open().min_by_key(|&cell| cell.d2(at)),
        };
        match self.mission {
            Mission::Escape { side, .. } if given.is_empty() => {
                let sign = if (side == Side::First) != swapped {
                    1
                } else {
                    -1
                };
                let far = open().map(|at| sign * at.dot(forwards)).max();
                open()
                    .filter(|at| Some(sign * at.dot(forwards)) == far)
                    .collect()
            }
            _ if given.is_empty() => {
                // It may be half a cell nearer one end, so it must not follow the sides.
                Vec::from_iter(place(Pos::new(map.width() / 2, map.depth() / 2)))
            }
            _ => given.iter().filter_map(|&at| place(mirrored(at))).collect(),
        }
    }
}
