//! Laying one source over another. Later wins, key by key.

use std::collections::HashSet;
use std::sync::OnceLock;

use super::armies::LIMITS;
use super::document;
use super::file;
use super::file::COSTS_EDITION;
use super::index::NameIndex;
use super::names::{fold, quoted, suggest};
use super::schema::skirmish::GENERATED_KEYS;
use super::schema::{OPTIONS, Section, TRAITS, schema, traits};
use super::skirmish::mission;
use super::value::{Fields, Node, Value};
use crate::error::{Mistakes, Result};
use crate::scenario::Rules;
use crate::text::say;

/// The most troops, and the most of each kind of gear.
const MAX_ITEMS: usize = 1000;

/// The key that asks for an edition of the built-in costs.
pub const BUILT_IN_COSTS: &str = "built_in_costs";

/// The top-level keys of every game.
const TOP_KEYS: [&str; 13] = [
    "format",
    BUILT_IN_COSTS,
    "name",
    "description",
    "rules",
    "include",
    "battles",
    "play",
    "side",
    "study",
    "armies",
    LIMITS,
    OPTIONS,
];

/// A game's bottom layer.
pub fn defaults(rules: Rules) -> Result<Fields> {
    defaults_with_costs(rules, COSTS_EDITION)
}

/// The same, with any `edition` of the built-in costs.
pub fn defaults_with_costs(rules: Rules, edition: usize) -> Result<Fields> {
    static PARSED: [[OnceLock<Result<Fields>>; COSTS_EDITION]; Rules::ALL.len()] =
        [const { [const { OnceLock::new() }; _] }; _];
    let parse = || {
        let mut root = Fields::default();
        let mut mistakes = Mistakes::default();
        for file in file::defaults(rules, edition) {
            lay(
                &mut root,
                document::parse(&file)?.table()?,
                rules,
                &mut mistakes,
            )?;
        }
        mistakes.or(root)
    };
    PARSED[rules as usize][edition - 1]
        .get_or_init(parse)
        .clone()
}

/// Lays what it can, and notes the `mistakes`. It fails if what is left would only mislead.
pub fn lay(root: &mut Fields, layer: &Fields, rules: Rules, mistakes: &mut Mistakes) -> Result<()> {
    let game = schema(rules);
    let sections = game.sections.iter().map(|section| section.key);
    let keys: Vec<&str> = TOP_KEYS
        .into_iter()
        .chain(sections)
        .chain(game.top.iter().copied())
        .collect();
    document::check_format(layer)?;
    // With one of these misspelt, every troop that it brings would be reported as unknown.
    let brings_names =
        |key: &str| matches!(key, "rules" | "include" | "armies") || game.section(key).is_some();
    let is_vital = |node: &Node| {
        !keys.contains(&&*node.key)
            && suggest(&node.key, keys.iter().copied()).is_some_and(brings_names)
    };
    if layer.iter().any(is_vital) {
        return layer.only(&keys);
    }
    mistakes.keep(layer.only(&keys));
    for node in layer.iter().filter(|node| keys.contains(&&*node.key)) {
        match game.section(&node.key) {
            Some(section) => lay_section(root, node, section, mistakes)?,
            None if matches!(
                &*node.key,
                "format" | "rules" | "include" | "study" | BUILT_IN_COSTS
            ) => {}
            None => {
                displace(root, node);
                root.merge(node);
            }
        }
    }
    Ok(())
}

/// A drawn map and generated terrain each take the place of the other, as do two kinds of mission.
fn displace(root: &mut Fields, node: &Node) {
    if let ("mission", Ok(Some(old)), Ok(new)) = (&*node.key, root.table("mission"), node.table()) {
        root.set(node.holding(mission::kept(old, new)));
    }
    if let ("table", Ok(Some(old)), Ok(new)) = (&*node.key, root.table("table"), node.table()) {
        let mut kept = old.clone();
        if new.has("map") {
            kept.retain(|old| !GENERATED_KEYS.contains(&&*old.key));
        }
        if new.has("terrain") {
            kept.remove("map");
        }
        root.set(node.holding(kept));
    }
}

fn lay_section(
    root: &mut Fields,
    layer: &Node,
    section: &Section,
    mistakes: &mut Mistakes,
) -> Result<()> {
    let written = layer.table()?.iter().map(|node| {
        let name = say!("input-item-name", noun = section.noun);
        Node::new(&name, &*node.key, &node.origin).name()?;
        node.table().map(|fields| (node, fields))
    });
    let written: Vec<Node> = mistakes
        .keep_each(written)
        .into_iter()
        .map(|(node, fields)| node.holding(section.canonical(fields, &[], mistakes)))
        .collect();
    let mut items = root.table(section.key)?.cloned().unwrap_or_default();
    if section.key == TRAITS {
        make_way(&mut items, &written)?;
    }
    let names = NameIndex::new(&items, mistakes);
    let mut seen = HashSet::new();
    for node in written {
        let name = &*node.key;
        let old = names.exact(name).and_then(|index| items.iter().nth(index));
        if !seen.insert(fold(old.map_or(name, |old| &old.key))) {
            let message = say!("input-two-items", noun = section.noun, name = quoted(name));
            let remedy = say!("input-two-items-help");
            mistakes.add(node.error(message).help(remedy));
            continue;
        }
        let is_itself = |base: &str| names.exact(base) == names.exact(name);
        items.set(match old {
            Some(old) => changed(old, node.table()?.clone(), is_itself)?,
            None => node.clone(),
        });
        if items.iter().len() > MAX_ITEMS {
            let error = node.error(say!(
                "input-too-many-items",
                limit = MAX_ITEMS,
                noun = section.noun
            ));
            return Err(error.help(say!("input-too-many-items-help")));
        }
    }
    root.set(layer.holding(items));
    Ok(())
}

/// Nobody can be expected to know the whole library of traits. So a trait that a file defines takes
/// its names from the built-in ones, and inherits no effect from a namesake.
fn make_way(items: &mut Fields, written: &[Node]) -> Result<()> {
    let mut claimed = HashSet::new();
    for node in written.iter().filter(|node| node.origin.file().is_some()) {
        let fields = node.table()?;
        if traits::defines(fields) {
            claimed.insert(fold(&node.key));
            let aliases = fields.get("aliases").map(Node::words).transpose()?;
            claimed.extend(aliases.iter().flatten().map(|alias| fold(alias)));
        }
    }
    if claimed.is_empty() {
        return Ok(());
    }
    for item in items.clone().iter() {
        let mut fields = item.table()?.clone();
        if claimed.contains(&fold(&item.key)) {
            fields.retain(|node| {
                !node.origin.is_default() || matches!(&*node.key, "aliases" | "tags")
            });
        }
        if let Some(aliases) = fields
            .get("aliases")
            .filter(|node| node.origin.is_default())
        {
            let mut kept = aliases.words()?;
            kept.retain(|alias| !claimed.contains(&fold(alias)));
            fields.set(aliases.holding(kept));
        }
        items.set(item.holding(fields));
    }
    Ok(())
}

/// An item with later `fields` laid over it. It keeps the origin of its first definition.
fn changed(old: &Node, mut fields: Fields, is_itself: impl Fn(&str) -> bool) -> Result<Node> {
    let mut merged = old.table()?.clone();
    if let Some(base) = fields.some("based_on") {
        if is_itself(&base.text()?) {
            fields.remove("based_on");
        } else {
            // A printed item that gets a new base drops its printed keys, which would override it.
            merged.retain(|node| {
                !node.origin.is_default() || matches!(&*node.key, "aliases" | "cost")
            });
        }
    }
    // A file that says what a troop may take is not adding to the built-in list.
    if fields
        .get(OPTIONS)
        .is_some_and(|new| new.origin.file().is_some())
    {
        merged.retain(|old| &*old.key != OPTIONS || !old.origin.is_default());
    }
    // A table of options amends what the user wrote before, which only the catalogue can read.
    if let (Some(old), Some(new)) = (merged.get(OPTIONS), fields.get(OPTIONS))
        && !old.origin.is_default()
        && new.table().is_ok()
    {
        fields.set(new.holding(Value::List(vec![old.clone(), new.clone()])));
    }
    fields.iter().for_each(|node| merged.merge(node));
    Ok(old.holding(merged))
}
