//! Troops, gear, traits and lists as tables, for `list`, `check`, `print` and the report of `run`.

use std::collections::HashSet;

use crate::distinct::distinct;
use crate::error::Result;
use crate::input::{Catalogue, Entry, Item, Offer, TRAITS, TROOPS, Total, offers_in_words};
use crate::report::format::list;
use crate::report::{Column, Table, Unit, table_of};

/// An item's headings and cells.
pub type Row = Vec<(&'static str, String)>;

/// A troop's cost is that of one figure, with any options that it has taken.
pub fn row(catalogue: &Catalogue, section: &str, item: &Item) -> Result<Row> {
    let mut row = vec![("name", item.name.clone())];
    row.extend(catalogue.describe(section, item)?);
    let mut cost = catalogue.listed_cost(section, item);
    if section == TROOPS {
        row.extend(catalogue.describe_limits(item));
        cost = catalogue.figure_cost(&item.fields)?.points;
    }
    row.push((
        "cost",
        cost.map(|cost| cost.to_string()).unwrap_or_default(),
    ));
    Ok(row)
}

/// Without the columns that no row fills.
pub fn table(file: &'static str, title: impl Into<String>, rows: &[Row]) -> Table {
    let filled = |column: &usize| rows.iter().any(|row| !row[*column].1.is_empty());
    let shown = Vec::from_iter((0..rows.first().map_or(0, Vec::len)).filter(filled));
    let column = |&column: &usize| match rows[0][column].0 {
        "-1 per" => Column::text("range_step", "-1 per"),
        heading => Column::text(heading.to_lowercase().replace(' ', "_"), heading),
    };
    let mut table = Table::new(file, title, shown.iter().map(column));
    for row in rows {
        table.push(shown.iter().map(|&column| (&row[column].1).into()));
    }
    table
}

pub fn rows<'a>(
    catalogue: &Catalogue,
    section: &str,
    items: impl IntoIterator<Item = &'a Item>,
) -> Result<Vec<Row>> {
    items
        .into_iter()
        .map(|item| row(catalogue, section, item))
        .collect()
}

/// The sections of weapons and armour, each with those of its items that are `wanted`.
pub fn gear(
    catalogue: &Catalogue,
    wanted: impl Fn(&Item) -> bool,
) -> Result<Vec<(&'static str, Vec<Row>)>> {
    let sections = catalogue
        .sections()
        .filter(|section| ![TROOPS, TRAITS].contains(section));
    let own = |section| {
        rows(
            catalogue,
            section,
            catalogue
                .section(section)
                .iter()
                .filter(|item| wanted(item)),
        )
    };
    sections
        .map(|section| Ok((section, own(section)?)))
        .collect()
}

/// Each different profile among some entries.
pub fn in_play<'a>(
    catalogue: &Catalogue,
    entries: impl IntoIterator<Item = &'a Entry>,
) -> Result<Vec<Item>> {
    let (mut items, mut seen) = (Vec::new(), HashSet::new());
    for item in entries.into_iter().map(Entry::as_item) {
        if seen.insert(row(catalogue, TROOPS, &item)?) {
            items.push(item);
        }
    }
    Ok(items)
}

/// The troops that fought, their gear and their traits.
pub fn fought<'a>(
    catalogue: &Catalogue,
    entries: impl IntoIterator<Item = &'a Entry>,
) -> Result<Vec<Table>> {
    let troops = in_play(
        catalogue,
        entries.into_iter().filter(|entry| entry.figures() > 0),
    )?;
    let carried = troops.iter().map(|troop| catalogue.carried(troop));
    let carried = carried.collect::<Result<Vec<_>>>()?.concat();
    let mut tables = vec![table(
        "profiles",
        "The profiles that fought",
        &rows(catalogue, TROOPS, &troops)?,
    )];
    for (section, mut rows) in gear(catalogue, |item| carried.contains(&item.name))? {
        without(&mut rows, "cost");
        let file = if section == "weapons" {
            "profiles-weapons"
        } else {
            "profiles-armour"
        };
        tables.push(table(file, format!("Their {section}"), &rows));
    }
    tables.push(Table {
        file: "profiles-traits",
        ..traits(catalogue, &troops)
    });
    tables.retain(|table| !table.rows.is_empty());
    Ok(tables)
}

/// Drops a column.
pub fn without(rows: &mut [Row], heading: &str) {
    rows.iter_mut()
        .for_each(|row| row.retain(|(other, _)| *other != heading));
}

/// The traits of these troops and their weapons.
pub fn traits<'a>(catalogue: &Catalogue, troops: impl IntoIterator<Item = &'a Item>) -> Table {
    table_of! {
        "traits", "Traits, as they are played", for [owner, label, meaning] in catalogue.traits_in_words(troops);
        Column::text("of", "troop or weapon") => owner,
        Column::text("trait", "trait") => label,
        Column::text("meaning", "meaning") => meaning,
    }
}

/// Each option that a troop lists, with its cost for that troop.
pub fn offers(catalogue: &Catalogue, troop: &Item) -> Vec<(String, Option<f64>)> {
    let offers = catalogue.offers(troop);
    let priced = offers.iter().map(|offer| {
        (
            offer.name.clone(),
            catalogue.cost_among(&offers, &offer.name),
        )
    });
    priced.collect()
}

/// A row for each troop that lists options.
pub fn options<'a>(
    catalogue: &Catalogue,
    title: &str,
    troops: impl IntoIterator<Item = &'a Item>,
) -> Table {
    let troops = troops
        .into_iter()
        .map(|troop| (troop, catalogue.offers(troop)));
    let may_take = |offers: &[Offer]| {
        offers_in_words(offers, |offer| {
            priced(&offer.name, catalogue.cost_among(offers, &offer.name))
        })
    };
    table_of! {
        "options", title, for (troop, offers) in troops.filter(|(_, offers)| !offers.is_empty());
        Column::text("troop", "troop") => &troop.name,
        Column::text("options", "may take") => may_take(&offers),
    }
}

/// The limits on those tags that some of these troops have or may come by.
pub fn tag_limits(catalogue: &Catalogue, troops: &[&Item]) -> Table {
    let rows = catalogue.tag_limits().into_iter().map(|limit| {
        let tagged = troops
            .iter()
            .filter(|troop| catalogue.may_have_tag(troop, &limit.tag));
        let names = Vec::from_iter(tagged.map(|troop| &*troop.name));
        (limit, names.join(", "))
    });
    table_of! {
        "limits", "Limits by tag", for (limit, names) in rows.filter(|(_, names)| !names.is_empty());
        Column::text("tag", "tag") => &limit.tag,
        Column::text("per_army", "figures per army") => limit.in_words(),
        Column::text("troops", "troops") => &names,
    }
}

/// `pistol +1, slow(1) -2, banner(6) (no cost)`.
pub fn in_words<'a>(options: impl Iterator<Item = (&'a str, Option<f64>)>) -> String {
    Vec::from_iter(options.map(|(name, cost)| priced(name, cost))).join(", ")
}

fn priced(option: &str, cost: Option<f64>) -> String {
    match cost {
        Some(cost) => format!("{option} {cost:+}"),
        None => format!("{option} (no cost)"),
    }
}

/// A list with what it comes to.
pub struct Totalled {
    pub name: String,
    pub entries: Vec<Entry>,
    pub total: Total,
}

/// The lists under `[armies]`. One that costs more than the `limit` is not legal.
pub fn named_lists(catalogue: &Catalogue, limit: Option<f64>) -> Result<Vec<Totalled>> {
    let totalled = |name: String| {
        let entries = catalogue.entries_of(&name)?;
        Ok(Totalled {
            total: catalogue.total(&entries)?.within(limit),
            name,
            entries,
        })
    };
    distinct(catalogue.list_names())
        .into_iter()
        .map(totalled)
        .collect()
}

pub fn lists<'a>(title: &str, lists: impl Iterator<Item = &'a Totalled> + Clone) -> Table {
    let unit = Unit::exact(lists.clone().filter_map(|list| list.total.points));
    table_of! {
        "lists", title, for list in lists;
        Column::text("name", "list") => &list.name,
        Column::number("points", "points", unit) => list.total.points,
        Column::text("legal", "legal") => list.total.faults.is_empty(),
        Column::text("force", "force") => Entry::force(&list.entries),
    }
}

impl Totalled {
    /// Why it is not legal, and which of its options leave it without a total.
    pub fn remarks(&self) -> impl Iterator<Item = String> {
        let Total {
            faults, unpriced, ..
        } = &self.total;
        let name = &self.name;
        let illegal =
            (!faults.is_empty()).then(|| format!("{name} is not legal: {}.", faults.join("; ")));
        let has_troop_costs = self
            .entries
            .iter()
            .all(|entry| entry.as_item().cost.is_some());
        let no_total = (has_troop_costs && !unpriced.is_empty()).then(|| {
            format!(
                "{name} has no total, since there is no cost for {}.",
                list(unpriced)
            )
        });
        illegal.into_iter().chain(no_total)
    }
}
