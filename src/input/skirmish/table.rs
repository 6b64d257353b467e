//! `[table]`: generated terrain or a drawn map.

use crate::error::{Mistakes, Result, both};
use crate::input::layer;
use crate::input::names::quoted;
use crate::input::schema::skirmish::GENERATED_KEYS;
use crate::input::value::{Fields, Node};
use crate::scenario::Rules;
use crate::side::{PerSide, Side};
use crate::skirmish::table::{Density, MAX_CELLS, MAX_SIDE, Map, Table, Terrain};
use crate::text::say;

const MAX_LAYOUTS: usize = 1024;

pub fn read(root: &Fields, rules: Rules) -> Result<Table> {
    let node = root.need("table")?;
    let fields = node.table()?;
    let known = fields.only(&[&GENERATED_KEYS[..], &["map"]].concat());
    both(known, drawn_or_generated(node, rules)).map(|((), table)| table)
}

fn drawn_or_generated(node: &Node, rules: Rules) -> Result<Table> {
    let fields = node.table()?;
    let Some(map) = fields.get("map") else {
        return generated(node, rules);
    };
    // Studies change the layouts and their seed on any table; a drawn one has nothing to change.
    match ["width", "depth", "terrain"]
        .into_iter()
        .find_map(|key| fields.get(key))
    {
        Some(other) => Err(other
            .error(say!("input-map-and-key", key = other.key))
            .help(say!("input-map-and-key-help"))),
        None => drawn(map),
    }
}

fn generated(node: &Node, rules: Rules) -> Result<Table> {
    // A map in a lower layer may have displaced the defaults.
    let mut root = layer::defaults(rules)?;
    root.merge(node);
    let fields = root.need("table")?.table()?;
    let side = |key| fields.need(key)?.int(1..=MAX_SIDE);
    let sides = both(side("width"), side("depth"));
    let densities = Density::ALL.map(|density| (density.name(), density));
    let mut mistakes = Mistakes::default();
    let (width, depth) =
        mistakes.keep_or_default(sides.and_then(|(width, depth)| size(width, depth, node)));
    let table = Table::Generated {
        width,
        depth,
        density: mistakes
            .keep(fields.need("terrain")?.choice(&densities))
            .unwrap_or(Density::ALL[0]),
        layouts: mistakes.keep_or_default(fields.need("layouts")?.int(1..=MAX_LAYOUTS)),
        seed: mistakes.keep_or_default(fields.need("terrain_seed")?.int(0..=u64::MAX)),
        clear: Vec::new(),
    };
    mistakes.or(table)
}

fn size(width: usize, depth: usize, node: &Node) -> Result<(u8, u8)> {
    if width.max(depth) > MAX_SIDE || width * depth > MAX_CELLS {
        let error = node.error(say!("input-table-too-large", width, depth));
        return Err(error.help(say!(
            "input-table-too-large-help",
            cells = MAX_CELLS,
            side = MAX_SIDE
        )));
    }
    Ok((width as u8, depth as u8))
}

fn drawn(node: &Node) -> Result<Table> {
    // Word processors turn three dots into one character.
    let text = node.text()?;
    let lines: Vec<&str> = text
        .lines()
        .map(str::trim)
        .filter(|line| !line.is_empty())
        .collect();
    let rows: Vec<Vec<char>> = lines
        .iter()
        .map(|line| line.replace('…', "...").chars().collect())
        .collect();
    let error = |y: usize, message: String| {
        let alike_above = lines[..y].iter().filter(|line| **line == lines[y]).count();
        node.origin.later_line(lines[y], alike_above).error(message)
    };
    let Some(width) = rows.first().map(Vec::len) else {
        return Err(node.error(say!("input-map-empty")));
    };
    let (columns, depth) = size(width, rows.len(), node)?;
    if let Some(y) = rows.iter().position(|row| row.len() != width) {
        let message = say!(
            "input-map-row-length",
            row = y + 1,
            cells = rows[y].len(),
            width
        );
        return Err(error(y, message).help(say!("input-map-row-length-help")));
    }
    let (mut map, mut zones) = (Map::open(columns, depth), PerSide::<Vec<_>>::default());
    for (at, symbol) in map.cells().zip(rows.into_iter().flatten()) {
        match (symbol, Terrain::from_symbol(symbol)) {
            ('A', _) => zones[Side::First].push(at),
            ('B', _) => zones[Side::Second].push(at),
            (_, Some(terrain)) => map[at] = terrain,
            (_, None) => {
                let message = say!(
                    "input-map-symbol",
                    row = at.y + 1,
                    symbol = quoted(&symbol.to_string()),
                    cell = at.x + 1
                );
                return Err(error(at.y as usize, message).help(say!("input-map-symbol-help")));
            }
        }
    }
    let marked = zones.0.iter().any(|zone| !zone.is_empty());
    Ok(Table::Drawn {
        map,
        zones: marked.then_some(zones),
    })
}
