//! Generated terrain: buildings, then walls, then rough patches.

use serde::{Deserialize, Serialize};

use super::map::{Map, NEIGHBOURS, Pos, Terrain};
use crate::dice::{Dice, Seed};

/// Gives up on a share that a tiny table has no room for.
const TRIES: usize = 4000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Density {
    Open,
    Light,
    Medium,
    Dense,
}

impl Density {
    pub const ALL: [Self; 4] = [Self::Open, Self::Light, Self::Medium, Self::Dense];

    pub fn name(self) -> &'static str {
        match self {
            Self::Open => "open",
            Self::Light => "light",
            Self::Medium => "medium",
            Self::Dense => "dense",
        }
    }

    /// Per cent of the table that is solid, obstacle and rough.
    fn shares(self) -> [usize; 3] {
        match self {
            Self::Open => [0, 0, 0],
            Self::Light => [4, 4, 4],
            Self::Medium => [8, 7, 7],
            Self::Dense => [15, 10, 10],
        }
    }
}

pub fn generate(mut map: Map, density: Density, seed: Seed, clear: &[Pos]) -> Map {
    type Feature<'a> = &'a dyn Fn(&mut Map, &mut Dice, usize) -> usize;
    let features: [Feature<'_>; 3] = [
        &|map, dice, wanted| building(map, dice, wanted, clear),
        &wall,
        &patch,
    ];
    let mut dice = seed.dice();
    for (feature, share) in features.into_iter().zip(density.shares()) {
        let mut wanted = map.area() * share / 100;
        for _ in 0..TRIES {
            if wanted == 0 {
                break;
            }
            wanted = wanted.saturating_sub(feature(&mut map, &mut dice, wanted));
        }
    }
    map
}

fn between(dice: &mut Dice, low: i16, high: i16) -> i16 {
    low + dice.below((high - low + 1) as usize) as i16
}

fn rectangle(corner: Pos, width: i16, depth: i16) -> impl Iterator<Item = Pos> + Clone {
    (0..depth).flat_map(move |y| (0..width).map(move |x| corner + Pos::new(x, y)))
}

/// Turns up to `most` of the open ones among `cells` into `terrain`, and counts them.
fn paint(map: &mut Map, cells: impl Iterator<Item = Pos>, terrain: Terrain, most: usize) -> usize {
    let open: Vec<Pos> = cells
        .filter(|&at| map.contains(at) && map[at] == Terrain::Open)
        .take(most)
        .collect();
    open.iter().for_each(|&at| map[at] = terrain);
    open.len()
}

/// Buildings never touch each other or span the table, so every open cell stays reachable.
fn building(map: &mut Map, dice: &mut Dice, wanted: usize, clear: &[Pos]) -> usize {
    let (width, depth) = (between(dice, 3, 7), between(dice, 3, 6));
    if width >= map.width() || depth >= map.depth() || (width * depth) as usize > 2 * wanted {
        return 0;
    }
    let corner = Pos::new(
        between(dice, 0, map.width() - width),
        between(dice, 0, map.depth() - depth),
    );
    let mut with_street = rectangle(corner - Pos::new(1, 1), width + 2, depth + 2);
    if with_street.any(|at| map.contains(at) && map[at] == Terrain::Solid)
        || rectangle(corner, width, depth).any(|at| clear.contains(&at))
    {
        return 0;
    }
    paint(
        map,
        rectangle(corner, width, depth),
        Terrain::Solid,
        usize::MAX,
    )
}

fn anywhere(map: &Map, dice: &mut Dice) -> Pos {
    Pos::new(
        between(dice, 0, map.width() - 1),
        between(dice, 0, map.depth() - 1),
    )
}

fn wall(map: &mut Map, dice: &mut Dice, wanted: usize) -> usize {
    let (middle, length) = (anywhere(map, dice), between(dice, 3, 8));
    let (width, depth) = if dice.below(2) == 0 {
        (length, 1)
    } else {
        (1, length)
    };
    let corner = middle - Pos::new(width / 2, depth / 2);
    paint(
        map,
        rectangle(corner, width, depth),
        Terrain::Obstacle,
        wanted,
    )
}

/// The trail of a short random walk.
fn patch(map: &mut Map, dice: &mut Dice, wanted: usize) -> usize {
    let (mut at, steps) = (anywhere(map, dice), between(dice, 12, 28));
    (0..steps).fold(0, |painted, _| {
        at = at + NEIGHBOURS[dice.below(4)];
        painted + paint(map, std::iter::once(at), Terrain::Rough, wanted - painted)
    })
}
