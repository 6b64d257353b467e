//! The house defaults, and the tables of actions, locations, criticals and fumbles.

use super::gear;
use super::words::{self, each, named};
use crate::arena::{
    Action, Costs, Grip, HouseRules, Location, Locations, Mishap, Named, Part, RollTable, Rules,
    Stats, Style,
};
use crate::error::{Mistakes, Result, both};
use crate::input::catalogue::Catalogue;
use crate::input::value::{Fields, Node};
use crate::text::say;

const MAX_ACTION_POINTS: u8 = 20;
const FISTS: &str = "fists";

pub fn read(root: &Fields, catalogue: &Catalogue, mistakes: &mut Mistakes) -> Result<Rules> {
    let house = house_rules(catalogue.settings("house_rules", mistakes)?);
    let costs = points(root.need("actions")?, Action::all(), 1);
    let locations = both(
        locations(root.need("locations")?, Locations::Detailed),
        locations(root.need("simple_locations")?, Locations::Simple),
    );
    let mishaps = both(
        mishaps(root.need("criticals")?, false),
        mishaps(root.need("fumbles")?, true),
    );
    let (settings, tables) = both(both(house, costs), both(locations, mishaps))?;
    let (house, costs) = settings;
    let ((detailed, simple), (criticals, fumbles)) = tables;
    let item = catalogue.weapon(FISTS)?;
    let fists = gear::weapon(item)?;
    if fists.grip != Grip::Natural {
        return Err(item
            .origin
            .error(say!("input-fists"))
            .help(say!("input-fists-help")));
    }
    Ok(Rules {
        costs: Costs(costs),
        locations: if house.locations == Locations::Simple {
            simple
        } else {
            detailed
        },
        criticals,
        fumbles,
        fists,
        house,
    })
}

/// The percentage where a sheet gives none, and what constitution plus size is divided by.
pub fn sheet_defaults(root: &Fields) -> Result<(i16, i16)> {
    let rules = root.need("house_rules")?.table()?;
    Ok((
        rules.need("default_skill")?.int(1..=100)?,
        rules.need("endurance_divisor")?.int(1..=100)?,
    ))
}

fn house_rules(rules: &Fields) -> Result<HouseRules> {
    let keep_back = points(rules.need("keep_back")?, Style::FIXED, 0)?;
    let order = each(rules, "order", words::stat)?;
    if (1..order.len()).any(|index| order[..index].contains(&order[index])) {
        return Err(rules.need("order")?.error(say!("input-order-twice")));
    }
    Ok(HouseRules {
        action_points: rules.need("action_points")?.int(1..=MAX_ACTION_POINTS)?,
        order,
        defend_all_round: rules.need("defend_all_round")?.flag()?,
        rounding: named(rules.need("rounding")?, &[])?,
        lost_limb: named(rules.need("lost_limb")?, &[])?,
        held: named(rules.need("held")?, &[])?,
        keep_back,
        locations: named(rules.need("locations")?, &[])?,
        called_shots: named(rules.need("called_shots")?, &[])?,
    })
}

/// Action points, from `least` up, for each of `N` values.
fn points<T: Named, const N: usize>(
    node: &Node,
    values: impl IntoIterator<Item = T>,
    least: u8,
) -> Result<[u8; N]> {
    let (table, names) = (
        node.table()?,
        Vec::from_iter(values.into_iter().map(T::name)),
    );
    table.only(&names)?;
    let mut all = [0; N];
    for (points, name) in all.iter_mut().zip(names) {
        *points = table.need(name)?.int(least..=MAX_ACTION_POINTS)?;
    }
    Ok(all)
}

fn locations(node: &Node, which: Locations) -> Result<RollTable<Location>> {
    let (table, known) = (node.table()?, which.rows());
    table.only(
        &known
            .iter()
            .map(|(name, _)| name.as_str())
            .collect::<Vec<_>>(),
    )?;
    let mut rows = Vec::new();
    for (name, areas) in known {
        let row = table.need(&name)?.table()?;
        row.only(&["roll", "multiplier", "penalty", "affects"])?;
        let penalty: i16 = row.int("penalty", 0..=100)?.unwrap_or(0);
        let mut penalties = Stats::default();
        for stat in each(row, "affects", words::stat)? {
            penalties[stat] = -penalty;
        }
        let multiplier = row.int("multiplier", 1..=10)?.unwrap_or(1);
        if let Some(roll) = row.some("roll") {
            rows.push((
                roll,
                Location {
                    name,
                    areas,
                    multiplier,
                    penalties,
                },
            ));
        }
    }
    // Every other location can be out of reach, and would be rolled again for ever.
    if !rows
        .iter()
        .any(|(_, row)| matches!(row.part(), Part::Chest | Part::Abdomen))
    {
        return Err(node.error(say!("input-no-torso", key = node.key)));
    }
    roll_table(node, rows)
}

fn mishaps(node: &Node, fumble: bool) -> Result<RollTable<Vec<Mishap>>> {
    let mut rows = Vec::new();
    for row in node.list()? {
        let fields = row.table()?;
        fields.only(&["roll", "effects"])?;
        let effects = each(fields, "effects", |node| {
            let mishap: Mishap = named(node, &[])?;
            if fumble && mishap.needs_a_blow() {
                return Err(node.error(say!("input-fumble-blow", effect = mishap.name())));
            }
            Ok(mishap)
        })?;
        let roll = fields.get("roll").ok_or_else(|| {
            row.error(say!("input-no-roll"))
                .help(say!("input-no-roll-help"))
        })?;
        rows.push((roll, effects));
    }
    roll_table(node, rows)
}

/// `[11, 14]`, `"11-14"` or `10`.
fn roll_range(node: &Node) -> Result<(u8, u8)> {
    let ends: Vec<Node> = match node.list() {
        Ok(ends) => ends.to_vec(),
        Err(_) => node
            .text()?
            .split(['-', '–'])
            .map(|end| node.holding(end))
            .collect(),
    };
    let ends = ends
        .iter()
        .map(|end| end.int(1..=100))
        .collect::<Result<Vec<u8>>>()?;
    match ends[..] {
        [only] => Ok((only, only)),
        [low, high] if low <= high => Ok((low, high)),
        _ => Err(node.expected(say!("input-wanted-roll"))),
    }
}

/// The rows must share out every roll from 1 to the highest, which is then the die.
fn roll_table<T>(table: &Node, rows: Vec<(&Node, T)>) -> Result<RollTable<T>> {
    let rows = rows
        .into_iter()
        .map(|(node, row)| Ok((roll_range(node)?, node, row)));
    let mut rows = rows.collect::<Result<Vec<_>>>()?;
    rows.sort_by_key(|(range, ..)| *range);
    let help = say!("input-rolls-help");
    // Point at a row that the user wrote, and not at its built-in neighbour.
    let (mut next, mut culprit) = (1, table);
    for ((low, high), node, _) in &rows {
        if !node.origin.is_default() || culprit.origin.is_default() {
            culprit = node;
        }
        if *low != next {
            let problem = if *low > next {
                say!("input-roll-missing", key = table.key, roll = next)
            } else {
                say!("input-roll-twice", key = table.key, roll = low)
            };
            return Err(culprit.error(problem).help(help));
        }
        next = high + 1;
    }
    if rows.is_empty() {
        return Err(table
            .error(say!("input-no-rows", key = table.key))
            .help(help));
    }
    Ok(RollTable::new(
        rows.into_iter().map(|((_, high), _, row)| (high, row)),
    ))
}
