//! Sight, cover and routes exactly as the manual defines them, slowly, for tests to check against.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::{Map, NEIGHBOURS, Pos, Terrain};
use crate::dice::Dice;

/// Every cell of the bounding box but the ends, with `off` and `span`.
fn between(a: Pos, b: Pos) -> impl Iterator<Item = (Pos, i32, i32)> {
    let span = i32::from((b.x - a.x).abs() + (b.y - a.y).abs());
    (a.y.min(b.y)..=a.y.max(b.y))
        .flat_map(move |y| (a.x.min(b.x)..=a.x.max(b.x)).map(move |x| Pos::new(x, y)))
        .filter(move |&c| c != a && c != b)
        .map(move |c| (c, (b - a).cross(c - a).abs(), span))
}

pub fn crossed(a: Pos, b: Pos) -> impl Iterator<Item = Pos> {
    between(a, b)
        .filter(|&(_, off, span)| 2 * off < span)
        .map(|(c, ..)| c)
}

pub fn sight(map: &Map, a: Pos, b: Pos) -> bool {
    let solid = |c: Pos| map[c] == Terrain::Solid;
    let flanks: Vec<Pos> = between(a, b)
        .filter(|&(c, off, span)| 2 * off == span && solid(c))
        .map(|(c, ..)| c)
        .collect();
    // The two flanks of one corner touch diagonally, across the line.
    let shut = flanks.iter().any(|&p| {
        flanks
            .iter()
            .any(|&q| p.d2(q) == 2 && (b - a).cross(q - p) != 0)
    });
    !shut && !crossed(a, b).any(solid)
}

pub fn cover(map: &Map, shooter: Pos, target: Pos) -> bool {
    map[target] == Terrain::Obstacle
        || between(shooter, target).any(|(c, off, span)| {
            let shields = if 2 * off < span {
                map[c] == Terrain::Obstacle
            } else {
                off < span && map[c] == Terrain::Solid
            };
            shields && c.d2(target) < c.d2(shooter)
        })
}

/// The cost of the route from every cell to `goal`, by Dijkstra's algorithm.
pub fn costs(map: &Map, goal: Pos) -> Vec<Option<u32>> {
    let mut costs = vec![None; map.area()];
    let mut open = BinaryHeap::from([Reverse((0, goal.x, goal.y))]);
    while let Some(Reverse((cost, x, y))) = open.pop() {
        let to = Pos::new(x, y);
        if costs[map.offset(to)].is_none() {
            costs[map.offset(to)] = Some(cost);
            for from in NEIGHBOURS
                .map(|step| to + step)
                .into_iter()
                .filter(|&from| map.passable(from))
            {
                open.extend(
                    map.step_cost(from, to)
                        .map(|step| Reverse((cost + u32::from(step), from.x, from.y))),
                );
            }
        }
    }
    costs
}

pub fn next_step(map: &Map, costs: &[Option<u32>], from: Pos, goal: Pos) -> Option<Pos> {
    let onward = |to: Pos| {
        Some((
            u32::from(map.step_cost(from, to)?) + costs[map.offset(to)]?,
            to,
        ))
    };
    let steps = NEIGHBOURS
        .into_iter()
        .filter_map(|step| onward(from + step));
    steps
        .min_by_key(|&(cost, to)| (cost, to.d2(goal)))
        .map(|(_, to)| to)
}

/// Scattered terrain, which has more awkward corners and pockets than a generated layout.
pub fn random_map(dice: &mut Dice, width: u8, depth: u8) -> Map {
    let mut map = Map::open(width, depth);
    let one_in = 4 + dice.below(12);
    for at in map.cells() {
        map[at] = *[Terrain::Solid, Terrain::Obstacle, Terrain::Rough]
            .get(dice.below(one_in))
            .unwrap_or(&Terrain::Open);
    }
    map
}
