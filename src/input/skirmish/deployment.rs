//! `[deployment]`, and whether every figure has somewhere to stand on every layout.

use std::borrow::Cow;
use std::cell::RefCell;
use std::collections::HashSet;

use crate::error::{Mistakes, Result};
use crate::input::catalogue::Catalogue;
use crate::input::layer;
use crate::input::names::quoted;
use crate::input::sides::SideDraft;
use crate::input::value::{Fields, Node};
use crate::side::{PerSide, Side};
use crate::skirmish::table::{MAX_SIDE, Map, Pos, Table};
use crate::skirmish::{Deployment, Entry, Setup};
use crate::text::say;

pub fn read(catalogue: &Catalogue) -> Result<Deployment> {
    let mut mistakes = Mistakes::default();
    let fields = catalogue.settings("deployment", &mut mistakes)?;
    let most = MAX_SIDE as u8;
    let gap = fields.some("gap").map(|gap| gap.int(0..=most));
    let deployment = Deployment {
        zone_depth: mistakes.keep_or_default(fields.need("zone_depth")?.int(1..=most)),
        gap: mistakes.keep_or_default(gap.transpose()),
        swap_zones: mistakes.keep_or_default(fields.need("swap_zones")?.flag()),
    };
    mistakes.or(deployment)
}

/// Keeps generated buildings off the cells given by `at`, and refuses what does not fit.
pub fn fit(
    setup: &mut Setup,
    catalogue: &Catalogue,
    sides: &PerSide<SideDraft>,
    notes: &mut Vec<String>,
) -> Result<()> {
    let taken = placed_cells(setup, sides)?;
    if let Table::Generated { clear, .. } = &mut setup.table {
        clear.extend_from_slice(&taken);
    }
    let needs_zone = |side: Side| {
        setup.sides[side]
            .entries
            .iter()
            .any(|entry| entry.count > 0 && entry.at.is_empty())
    };
    let deploying: Vec<Side> = Side::BOTH
        .into_iter()
        .filter(|&side| needs_zone(side))
        .collect();
    if deploying.is_empty() {
        return Ok(());
    }
    let marked = matches!(setup.table, Table::Drawn { zones: Some(_), .. });
    let defaults = layer::defaults(catalogue.rules())?;
    let usual_depth = defaults
        .need("deployment")?
        .table()?
        .int("zone_depth", 0..=u8::MAX)?;
    if !marked {
        check_rows(setup, catalogue.root(), deploying.len())?;
    } else if setup.deployment.gap.is_some() || Some(setup.deployment.zone_depth) != usual_depth {
        notes.push(say!("input-map-has-zones"));
    }
    let room = least_room(setup, &taken);
    for side in deploying {
        let starts_in_zone = |entry: &&Entry| entry.at.is_empty() && entry.arrives.is_none();
        let figures: usize = setup.sides[side]
            .entries
            .iter()
            .filter(starts_in_zone)
            .map(|entry| entry.count)
            .sum();
        let zone = if setup.swaps_zones() && room[!side] < room[side] {
            !side
        } else {
            side
        };
        if room[zone] < figures.max(1) {
            let (names, help) = if marked {
                (["A", "B"], say!("input-zone-marked-help"))
            } else {
                (["top", "bottom"], say!("input-zone-rows-help"))
            };
            let message = say!(
                "input-zone-full",
                zone = names[zone as usize],
                room = room[zone],
                side = quoted(&sides[side].name),
                figures = figures.max(1)
            );
            return Err(sides[side].origin.error(message).help(help));
        }
    }
    Ok(())
}

/// The cells given by `at`, each of which must be free to stand on.
fn placed_cells(setup: &Setup, sides: &PerSide<SideDraft>) -> Result<Vec<Pos>> {
    let map = bare_map(&setup.table);
    let (mut cells, mut taken) = (Vec::new(), HashSet::new());
    for ((_, entry), written) in setup
        .entries()
        .zip(sides.0.iter().flat_map(|side| &side.entries))
    {
        for &at in &entry.at {
            let node = written.own.need("at")?;
            check_cell(&map, at, node, !taken.insert(at))?;
            cells.push(at);
        }
    }
    Ok(cells)
}

/// The table without any generated terrain.
pub fn bare_map(table: &Table) -> Cow<'_, Map> {
    match table {
        Table::Generated { width, depth, .. } => Cow::Owned(Map::open(*width, *depth)),
        Table::Drawn { map, .. } => Cow::Borrowed(map),
    }
}

/// Refuses a cell that nobody can stand on, or that has been given before.
pub fn check_cell(map: &Map, at: Pos, node: &Node, is_repeated: bool) -> Result<()> {
    let cell = format!("[{}, {}]", at.x, at.y);
    let problem = if !map.contains(at) {
        say!(
            "input-cell-off-table",
            cell,
            size = format!("{}x{}", map.width(), map.depth())
        )
    } else if !map.passable(at) {
        say!("input-cell-solid", cell)
    } else if is_repeated {
        say!("input-cell-twice", cell)
    } else {
        return Ok(());
    };
    Err(node.error(problem).help(say!("input-cell-help")))
}

/// Refuses zones that would overlap or hang off the table.
fn check_rows(setup: &Setup, root: &Fields, zones_used: usize) -> Result<()> {
    let depth = match &setup.table {
        Table::Generated { depth, .. } => usize::from(*depth),
        Table::Drawn { map, .. } => map.depth() as usize,
    };
    let Deployment {
        zone_depth, gap, ..
    } = setup.deployment;
    let (rows, between) = (2 * usize::from(zone_depth), usize::from(gap.unwrap_or(0)));
    if rows + between <= depth || (zones_used == 1 && gap.is_none()) {
        return Ok(());
    }
    let deployment = root.need("deployment")?;
    let blamed = if deployment.origin.is_default() {
        root.need("table")?
    } else {
        deployment
    };
    Err(blamed
        .error(say!(
            "input-zones-overlap",
            zone_depth,
            gap = between,
            depth
        ))
        .help(say!("input-zones-overlap-help")))
}

/// The fewest free cells that each zone has on any layout.
fn least_room(setup: &Setup, taken: &[Pos]) -> PerSide<usize> {
    type Ground = (Table, Deployment, Vec<Pos>);
    thread_local! {
        /// A study resolves thousands of variants on one table, whose layouts are slow to generate.
        static LAST: RefCell<Option<(Ground, PerSide<usize>)>> = const { RefCell::new(None) };
    }
    let ground = (setup.table.clone(), setup.deployment, taken.to_vec());
    LAST.with_borrow_mut(|last| {
        last.take_if(|(other, _)| *other != ground);
        last.get_or_insert_with(|| (ground, count_room(setup, taken)))
            .1
    })
}

fn count_room(setup: &Setup, taken: &[Pos]) -> PerSide<usize> {
    let taken: HashSet<&Pos> = taken.iter().collect();
    (0..setup.table.layouts()).fold(PerSide([usize::MAX; 2]), |least, layout| {
        let zones = setup.zones(&setup.table.map(layout));
        PerSide::from_fn(|zone| {
            least[zone].min(zones[zone].iter().filter(|at| !taken.contains(at)).count())
        })
    })
}
