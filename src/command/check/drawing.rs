//! The table in characters, with its zones, its mission and the figures that are placed on it.

use crate::arena::{self, Hex};
use crate::scenario::{Scenario, Setup};
use crate::side::{PerSide, Side};
use crate::skirmish;
use crate::text::say;

const ZONES: PerSide<char> = PerSide(['A', 'B']);
const PLACED: PerSide<char> = PerSide(['1', '2']);

pub fn draw(scenario: &Scenario) -> String {
    let (mut lines, swaps) = match &scenario.setup {
        Setup::Skirmish(game) => (table(game), game.swaps_zones()),
        Setup::Arena(game) => (sand(game), game.swaps_zones()),
    };
    for (side, summary) in scenario.sides.iter() {
        let name = &summary.name;
        let zone = ZONES[side].to_string();
        lines.push(if swaps {
            say!("check-zone", side = name, zone)
        } else {
            say!(
                "check-zone-and-placed",
                side = name,
                zone,
                placed = PLACED[side].to_string()
            )
        });
    }
    lines.extend(swaps.then(|| say!("check-swaps")));
    lines.join("\n  ")
}

fn table(game: &skirmish::Setup) -> Vec<String> {
    let map = game.table.map(0);
    let mut cells: Vec<char> = map.terrain().iter().map(|cell| cell.symbol()).collect();
    for (side, zone) in game.zones(&map).iter() {
        for &at in zone {
            if cells[map.offset(at)] == '.' {
                cells[map.offset(at)] = ZONES[side];
            }
        }
    }
    for (side, entry) in game.entries() {
        (entry.at.iter()).for_each(|&at| cells[map.offset(at)] = PLACED[side]);
    }
    let title = say!("check-table", layouts = game.table.layouts());
    let ruler: String = (0..map.width())
        .step_by(10)
        .map(|x| format!("{x:<10}"))
        .collect();
    let objectives = game.objectives(&map, false);
    let rows = Vec::from_iter(cells.chunks(map.width() as usize).map(String::from_iter));
    let mut rows = objectives.drawn_on(&rows);
    let mut key = vec![say!("check-table-key") + &objectives.key()];
    if let Some(target) = objectives.target {
        let name = &skirmish::cast(game)[target].name;
        let mut cells = game
            .entries()
            .flat_map(|(_, entry)| (0..entry.count).map(|n| entry.at.get(n)));
        key.push(match cells.nth(target).flatten() {
            Some(at) => {
                let x = at.x as usize;
                rows[at.y as usize].replace_range(x..=x, "T");
                say!("check-target-placed", name)
            }
            None => say!("check-target-unplaced", name),
        });
    }
    if game.swaps_zones() && !objectives.key().is_empty() && game.mirrors_mission_places(&map) {
        key.push(say!("check-mirrored"));
    }
    let rows = rows
        .iter()
        .enumerate()
        .map(|(y, row)| format!("{y:>3} {row}"));
    let head = [title, format!("    {}", ruler.trim_end())];
    head.into_iter().chain(rows).chain(key).collect()
}

fn sand(game: &arena::Setup) -> Vec<String> {
    let zones = PerSide::from_fn(|side| game.zone(side, game.unplaced(side)));
    let symbol = |hex: Hex| {
        let placed = game.entries().find(|(_, entry)| entry.at.contains(&hex));
        let zone = Side::BOTH
            .into_iter()
            .find(|&side| zones[side].contains(&hex));
        match (placed, zone) {
            (Some((side, _)), _) => PLACED[side],
            (_, Some(side)) => ZONES[side],
            _ if game.table.is_sand(hex) => '.',
            _ => '#',
        }
    };
    let hexes: Vec<Hex> = Hex::within(game.table.radius).collect();
    let rows = hexes.chunk_by(|a, b| a.r == b.r).map(|row| {
        let indent = " ".repeat(row[0].r.unsigned_abs().into());
        let cells: String = row.iter().flat_map(|&hex| [' ', symbol(hex)]).collect();
        format!("{:>3}{indent}{cells}", row[0].r)
    });
    let key = say!("check-arena-key");
    [say!("check-arena")]
        .into_iter()
        .chain(rows)
        .chain([key])
        .collect()
}
