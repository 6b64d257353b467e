use fearless_simd::Level;

use super::*;

fn assert_tables_are_plain(map: &Map, vectors: Level, anchors: impl Iterator<Item = Pos>) {
    let layout = Layout::new(map.clone(), vectors);
    for anchor in anchors.filter(|&at| map.passable(at)) {
        let (view, costs) = (layout.view(layout.cell(anchor)), plain::costs(map, anchor));
        for at in map.cells().filter(|&at| map.passable(at) && at != anchor) {
            let link = view.link(layout.cell(at));
            let found = (
                link.in_sight(),
                link.cell_covered(),
                link.0 & Link::ANCHOR_COVERED != 0,
            );
            let expected = (
                plain::sight(map, anchor, at),
                plain::cover(map, anchor, at),
                plain::cover(map, at, anchor),
            );
            assert_eq!(found, expected, "{anchor:?} to {at:?} on {:#?}", map.rows());
            let cost = costs[map.offset(at)].map_or(NO_ROUTE, |cost| cost.min(FAR.into()) as u8);
            assert_eq!(
                (view.cost(layout.cell(at), &layout), link.close()),
                (cost, cost <= CONTACT_COST),
                "{at:?} to {anchor:?} on {:#?}",
                map.rows()
            );
            if let Some(next) = plain::next_step(map, &costs, at, anchor) {
                let price = map.step_cost(at, next).unwrap().into();
                assert_eq!(
                    layout.follow(layout.cell(at), link),
                    (layout.cell(next), price)
                );
            }
        }
    }
}

#[test]
fn tables_equal_the_plain_definitions_on_random_maps() {
    let mut dice = Seed::new(7).dice();
    for round in 0..30 {
        let (width, depth) = (dice.roll(22), dice.roll(18));
        let map = plain::random_map(&mut dice, width, depth);
        let vectors = if round % 2 == 0 {
            Level::new()
        } else {
            Level::baseline()
        };
        assert_tables_are_plain(&map, vectors, map.cells());
    }
}

#[test]
fn tables_hold_at_the_corners_of_the_largest_tables() {
    let mut dice = Seed::new(8).dice();
    for (width, depth) in [(240, 20), (20, 240)] {
        let mut map = plain::random_map(&mut dice, width, depth);
        let corners = [Pos::new(0, 0), Pos::new(map.width() - 1, map.depth() - 1)];
        corners.iter().for_each(|&at| map[at] = Terrain::Open);
        assert_tables_are_plain(&map, Level::new(), corners.into_iter());
    }
}

#[test]
fn a_route_through_a_maze_is_followed_beyond_the_largest_stored_cost() {
    let mut map = Map::open(40, 41);
    for at in map
        .cells()
        .filter(|at| at.y % 2 == 1 && at.x != if at.y % 4 == 1 { 39 } else { 0 })
    {
        map[at] = Terrain::Solid;
    }
    assert!(plain::costs(&map, Pos::new(0, 0))[map.area() - 1] > Some(FAR.into()));
    assert_tables_are_plain(
        &map,
        Level::new(),
        [Pos::new(0, 0), Pos::new(39, 40)].into_iter(),
    );
}

#[test]
fn generated_terrain_has_its_shares_and_is_all_reachable() {
    for (density, shares) in [
        (Density::Light, [4, 4, 4]),
        (Density::Medium, [8, 7, 7]),
        (Density::Dense, [15, 10, 10]),
    ] {
        for (width, depth) in [(48, 36), (96, 72), (7, 30), (9, 4), (1, 1)] {
            let table = Table::Generated {
                width,
                depth,
                density,
                layouts: 8,
                seed: 1,
                clear: vec![Pos::new(3, 3)],
            };
            for map in (0..8).map(|layout| table.map(layout)) {
                assert!(width < 4 || map.passable(Pos::new(3, 3)));
                let start = map.cells().find(|&at| map.passable(at)).unwrap();
                let costs = plain::costs(&map, start);
                assert!(
                    map.cells()
                        .all(|at| costs[map.offset(at)].is_some() == map.passable(at))
                );
                for (terrain, share) in [Terrain::Solid, Terrain::Obstacle, Terrain::Rough]
                    .into_iter()
                    .zip(shares)
                {
                    let found = 100.0 * map.cells().filter(|&at| map[at] == terrain).count() as f64
                        / map.area() as f64;
                    assert!(
                        width < 48 || (found - f64::from(share)).abs() < 1.3,
                        "{found}% {terrain:?}"
                    );
                }
            }
        }
    }
}

#[test]
fn distances_are_between_base_edges() {
    assert_eq!(
        [1, 10, 15, 25, 30, 50].map(d2_at),
        [4, 121, 256, 676, 961, 2601]
    );
}
