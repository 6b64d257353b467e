//! Troops, gear, traits and lists as tables, for `list`, `check`, `print` and the report of `run`.

use std::collections::HashSet;

use crate::distinct::distinct;
use crate::error::Result;
use crate::input::{Catalogue, Entry, Item, Offer, TRAITS, TROOPS, Total, offers_in_words};
use crate::report::{Cell, Column, Table, Unit, table_of};
use crate::scenario::Rules;
use crate::text::{has_message, list, localised, message, say};

/// An item's cells, each under the tag that names its column in CSV and JSON.
pub type Row = Vec<(&'static str, String)>;

/// Not a column: it holds what people are shown for the cell before it.
pub const SHOWN_AS: &str = "shown as";

/// A troop's cost is that of one figure, with any options that it has taken.
pub fn row(catalogue: &Catalogue, section: &str, item: &Item) -> Result<Row> {
    let mut row = vec![
        ("name", item.name.clone()),
        (SHOWN_AS, item.title().to_owned()),
    ];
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

/// Without the columns that no row fills. The `rules` choose the names of the attributes.
pub fn table(rules: Rules, file: &'static str, title: impl Into<String>, rows: &[Row]) -> Table {
    let is_shown =
        |&at: &usize| rows[0][at].0 != SHOWN_AS && rows.iter().any(|row| !row[at].1.is_empty());
    let shown = Vec::from_iter((0..rows.first().map_or(0, Vec::len)).filter(is_shown));
    let columns = shown.iter().map(|&at| column(rules, rows[0][at].0));
    let mut table = Table::new(file, title, columns);
    for row in rows {
        table.push(shown.iter().map(|&at| cell(row, at)));
    }
    table
}

fn column(rules: Rules, tag: &str) -> Column {
    let key = match tag {
        "-1 per" => "range_step".to_owned(),
        tag => tag.to_lowercase().replace(' ', "_"),
    };
    let western = rules == Rules::SixBalazos;
    let heading = if has_message(&format!("rules-key-{key}")) {
        message(&format!("rules-key-{key}"), &[("western", &western)])
    } else {
        message(&format!("profile-column-{key}"), &[])
    };
    Column::text(key, heading)
}

fn cell(row: &Row, at: usize) -> Cell {
    match &row[at..] {
        [(_, tag), (SHOWN_AS, words), ..] => Cell::tagged(tag, words),
        [("cost", cost), ..] => Cell::tagged(cost, localised(cost)),
        _ => Cell::from(&row[at].1),
    }
}

/// The title of a section of troops, gear or traits.
pub fn section_title(section: &str) -> String {
    say!("profile-section", section)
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
    let mut items = Vec::new();
    let mut seen = HashSet::new();
    for entry in entries {
        let title = match &entry.name {
            Some(name) => catalogue.names().title(name),
            None => catalogue.troop_title(entry.kind()),
        };
        let item = Item {
            title: Some(title).into(),
            ..entry.as_item()
        };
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
        catalogue.rules(),
        "profiles",
        say!("profile-fought"),
        &rows(catalogue, TROOPS, &troops)?,
    )];
    for (section, mut rows) in gear(catalogue, |item| carried.contains(&item.name))? {
        without(&mut rows, "cost");
        let file = if section == "weapons" {
            "profiles-weapons"
        } else {
            "profiles-armour"
        };
        tables.push(table(
            catalogue.rules(),
            file,
            say!("profile-their-gear", section),
            &rows,
        ));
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
        "traits", say!("profile-traits"), for each in catalogue.traits_in_words(troops);
        Column::text("of", say!("profile-column-of")) => Cell::tagged(each.owner, each.owner_title),
        Column::text("trait", say!("profile-column-rule")) => Cell::tagged(each.label, each.title),
        Column::text("meaning", say!("profile-column-meaning")) => each.meaning,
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
            let cost = catalogue.cost_among(offers, &offer.name);
            priced(&offer.name, &catalogue.gear_title(&offer.name), cost)
        })
    };
    table_of! {
        "options", title, for (troop, offers) in troops.filter(|(_, offers)| !offers.is_empty());
        Column::text("troop", say!("heading-troop")) => Cell::tagged(&troop.name, troop.title()),
        Column::text("options", say!("profile-column-may-take")) => may_take(&offers),
    }
}

/// The limits on those tags that some of these troops have or may come by.
pub fn tag_limits(catalogue: &Catalogue, troops: &[&Item]) -> Table {
    let rows = catalogue.tag_limits().into_iter().map(|limit| {
        let tagged = troops
            .iter()
            .filter(|troop| catalogue.may_have_tag(troop, &limit.tag));
        let names = Vec::from_iter(tagged.map(|troop| troop.title()));
        (limit, names.join(", "))
    });
    table_of! {
        "limits", say!("profile-limits"), for (limit, names) in rows.filter(|(_, names)| !names.is_empty());
        Column::text("tag", say!("profile-column-tag")) => &limit.tag,
        Column::text("per_army", say!("profile-column-per_army")) => limit.in_words(),
        Column::text("troops", section_title(TROOPS)) => &names,
    }
}

/// `pistol +1`, or `Furious charge +1 (+2 pts)` for one whose title has a number of its own.
pub fn priced(name: &str, title: &str, cost: Option<f64>) -> String {
    let Some(cost) = cost else {
        return say!("profile-no-cost", option = title);
    };
    let cost = localised(&format!("{cost:+}"));
    if name.ends_with(')') && name != title {
        say!("profile-numbered-cost", option = title, cost)
    } else {
        format!("{title} {cost}")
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
        Column::text("name", say!("profile-column-name")) => &list.name,
        Column::number("points", say!("heading-points"), unit) => list.total.points,
        Column::text("legal", say!("profile-column-legal")) => list.total.faults.is_empty(),
        Column::text("force", say!("field-force")) => Entry::force(&list.entries),
    }
}

impl Totalled {
    /// Why it is not legal, and which of its options leave it without a total.
    pub fn remarks(&self) -> impl Iterator<Item = String> {
        let Total {
            faults, unpriced, ..
        } = &self.total;
        let name = &self.name;
        let illegal = (!faults.is_empty())
            .then(|| say!("profile-not-legal", name, faults = faults.join("; ")));
        let has_troop_costs = self
            .entries
            .iter()
            .all(|entry| entry.as_item().cost.is_some());
        let no_total = (has_troop_costs && !unpriced.is_empty())
            .then(|| say!("profile-no-total", name, options = list(unpriced)));
        illegal.into_iter().chain(no_total)
    }
}
