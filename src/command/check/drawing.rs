//! The table in characters, with its zones, its mission and the figures that are placed on it.

use crate::arena::{self, Hex};
use crate::scenario::{Scenario, Setup};
use crate::side::{PerSide, Side};
use crate::skirmish;

const ZONES: PerSide<char> = PerSide(['A', 'B']);
const PLACED: PerSide<char> = PerSide(['1', '2']);

pub fn draw(scenario: &Scenario) -> String {
    let (mut lines, swaps) = match &scenario.setup {
        Setup::Skirmish(game) => (table(game), game.swaps_zones()),
        Setup::Arena(game) => (sand(game), game.swaps_zones()),
    };
    for (side, summary) in scenario.sides.iter() {
        let placed = match swaps {
            true => String::new(),
            false => format!(", and {} a figure placed with at", PLACED[side]),
        };
        lines.push(format!(
            "{}: {} is its zone{placed}",
            summary.name, ZONES[side]
        ));
    }
    lines.extend(swaps.then(|| "The sides change zones every other battle.".to_owned()));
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
    let title = match game.table.layouts() {
        1 => "The table".to_owned(),
        layouts => format!("The table, in the first of its {layouts} layouts"),
    };
    let ruler: String = (0..map.width())
        .step_by(10)
        .map(|x| format!("{x:<10}"))
        .collect();
    let objectives = game.objectives(&map, false);
    let rows = Vec::from_iter(cells.chunks(map.width() as usize).map(String::from_iter));
    let mut rows = objectives.drawn_on(&rows);
    let mut key = vec![format!(
        "x runs across and y down; . open, ~ rough, o obstacle, # solid{}",
        objectives.key()
    )];
    if let Some(target) = objectives.target {
        let name = &skirmish::cast(game)[target].name;
        let mut cells = game
            .entries()
            .flat_map(|(_, entry)| (0..entry.count).map(|n| entry.at.get(n)));
        key.push(match cells.nth(target).flatten() {
            Some(at) => {
                let x = at.x as usize;
                rows[at.y as usize].replace_range(x..=x, "T");
                format!("T is the target, {name}")
            }
            None => format!("The target, {name}, starts somewhere in its side's zone"),
        });
    }
    if game.swaps_zones() && !objectives.key().is_empty() && game.mirrors_mission_places(&map) {
        key.push("Exits and markers are mirrored when the sides change zones.".to_owned());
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
    let key = "r runs down and q across, from [0, 0] in the middle; . sand, # pit".to_owned();
    ["The arena".to_owned()]
        .into_iter()
        .chain(rows)
        .chain([key])
        .collect()
}
