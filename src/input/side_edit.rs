//! The PATHs under `side`. They wait until a draft is resolved, because a force can be read only
//! when all the troops and costs are known.

use super::catalogue::Catalogue;
use super::force;
use super::names::{fold, hint, quoted, remedy};
use super::overrides::Override;
use super::schema::TROOPS;
use super::schema::skirmish::TACTICS;
use super::sides;
use super::value::{Fields, Node, Value};
use crate::error::{Error, Result};
use crate::side::{PerSide, Side};
use crate::text::say;

pub fn apply(sides: &mut PerSide<Node>, edit: &Override, catalogue: &Catalogue) -> Result<()> {
    let path: Vec<&str> = edit.path().collect();
    let ["side", which, rest @ ..] = path.as_slice() else {
        return Err(incomplete(edit));
    };
    let which = find_side(sides, which, edit)?;
    let side = &mut sides[which];
    let mut fields = side.table()?.clone();
    let (selector, depth) = match rest {
        [] => return Err(incomplete(edit)),
        [key] => {
            set_side_key(&mut fields, edit.nested(2), catalogue)?;
            let origin = if is_force(key) {
                edit.origin()
            } else {
                &side.origin
            };
            *side = Node::new("side", fields, origin);
            return Ok(());
        }
        [TACTICS, _] if catalogue.find(TROOPS, TACTICS).is_none() => {
            let mut merged = fields.clone();
            merged.merge(&edit.nested(2));
            set_side_key(&mut fields, merged.need(TACTICS)?.clone(), catalogue)?;
            side.value = fields.into();
            return Ok(());
        }
        ["figures", number, _, ..] => (Selector::Number(number), 4),
        [troop, ..] => (Selector::Name(troop), 3),
    };
    let mut entries = sides::figures(side, catalogue)?;
    let change = sides::entry_keys(&Fields::from_iter([edit.nested(depth)]), catalogue)?;
    for index in selector.select(&entries, &change, edit, catalogue)? {
        let changed = change_entry(entries[index].table()?, &change, catalogue)?;
        entries[index].value = changed.into();
    }
    fields.remove("force");
    fields.set(Node::new("figures", Value::List(entries), &side.origin));
    side.value = fields.into();
    Ok(())
}

fn incomplete(edit: &Override) -> Error {
    let error = edit.origin().error(say!("input-path-short"));
    error.help(say!("input-path-short-help"))
}

fn is_force(key: &str) -> bool {
    matches!(key, "force" | "figures")
}

fn find_side(sides: &PerSide<Node>, word: &str, edit: &Override) -> Result<Side> {
    let name = |side: Side| {
        let fields = sides[side].table().ok()?;
        fields.get("name").or(fields.get("force"))?.text().ok()
    };
    let names = Side::BOTH.map(name);
    let having = |is_it: &dyn Fn(&str) -> bool| {
        names
            .each_ref()
            .map(|name| name.as_deref().is_some_and(is_it))
    };
    let mut named = having(&|name| fold(name) == fold(word));
    if named == [false; 2] && !matches!(word, "1" | "2") {
        named = having(&|name| super::titles::is_spanish_for(word, name));
    }
    match (word, named) {
        ("1", _) => Ok(Side::First),
        ("2", _) | (_, [false, true]) => Ok(Side::Second),
        (_, [true, false]) => Ok(Side::First),
        (_, [true, true]) => Err(edit
            .origin()
            .error(say!("input-side-name-shared"))
            .help(say!("input-side-name-shared-help"))),
        _ => {
            let known: Vec<&str> = ["1", "2"]
                .into_iter()
                .chain(names.iter().flatten().map(String::as_str))
                .collect();
            Err(edit
                .origin()
                .error(say!("input-no-such-side", name = quoted(word)))
                .help(remedy(word, &known)))
        }
    }
}

fn set_side_key(fields: &mut Fields, node: Node, catalogue: &Catalogue) -> Result<()> {
    let keys = sides::side_keys(catalogue);
    if !keys.contains(&&*node.key) {
        let error = node.unknown_key(&keys);
        return Err(match catalogue.find(TROOPS, &node.key) {
            Some(troop) => error.help(say!("input-add-key-help", troop = troop.name)),
            None => error,
        });
    }
    if is_force(&node.key) {
        fields.retain(|old| !is_force(&old.key));
    }
    fields.set(node);
    Ok(())
}

enum Selector<'a> {
    /// `figures.2`
    Number(&'a str),
    /// A troop, or an entry's own name.
    Name(&'a str),
}

impl Selector<'_> {
    fn select(
        &self,
        entries: &[Node],
        change: &Fields,
        edit: &Override,
        catalogue: &Catalogue,
    ) -> Result<Vec<usize>> {
        let word = match *self {
            Self::Name(word) => word,
            Self::Number(number) => {
                let number = Node::new(&say!("input-entry-number"), number, edit.origin());
                return Ok(vec![number.int(1..=entries.len())? - 1]);
            }
        };
        let text = |index: usize, key| entries[index].table().ok()?.text(key).ok()?;
        let troop = |index| Some(catalogue.find(TROOPS, &text(index, "troop")?)?.name.clone());
        let wanted = catalogue.find(TROOPS, word).map(|troop| troop.name.clone());
        let named = |index| text(index, "name").is_some_and(|name| fold(&name) == fold(word));
        let chosen = (0..entries.len())
            .filter(|&index| named(index) || (wanted.is_some() && troop(index) == wanted));
        let mut chosen: Vec<usize> = chosen.collect();
        if chosen.is_empty() {
            let mut known: Vec<String> = (0..entries.len())
                .flat_map(|index| [troop(index), text(index, "name")])
                .flatten()
                .collect();
            known.sort();
            known.dedup();
            let likely = hint(word, known.iter().map(String::as_str));
            let help = likely.unwrap_or_else(|| say!("input-side-has", names = known.join(", ")));
            return Err(edit
                .origin()
                .error(say!("input-side-lacks", name = quoted(word)))
                .help(help));
        }
        if chosen.len() > 1 && (change.has("count") || change.has("points")) {
            // A named figure, such as the sergeant, is not one of the rank and file being counted.
            let all: Vec<String> = chosen
                .iter()
                .map(|index| format!("figures.{}", index + 1))
                .collect();
            chosen.retain(|&index| text(index, "name").is_none());
            if chosen.len() != 1 {
                let error = edit.origin().error(say!(
                    "input-several-entries",
                    count = all.len(),
                    name = quoted(word)
                ));
                return Err(error.help(say!(
                    "input-several-entries-help",
                    paths = crate::text::alternatives(&all)
                )));
            }
        }
        Ok(chosen)
    }
}

/// An entry with `change` laid over it, less whatever would contradict the change.
fn change_entry(entry: &Fields, change: &Fields, catalogue: &Catalogue) -> Result<Fields> {
    let mut fields = entry.clone();
    for node in change.iter() {
        match &*node.key {
            "points" => fields.remove("count"),
            "count" => {
                fields.remove("points");
                if let (Some(at), Ok(count)) = (entry.get("at"), node.int(0..=usize::MAX)) {
                    fields.set(at.holding(Value::List(
                        at.list()?.iter().take(count).cloned().collect(),
                    )));
                }
            }
            key => {
                if let Some(with) = entry.get("with") {
                    let gear = force::gear(with, catalogue)?;
                    let kept = gear
                        .iter()
                        .filter(|gear| gear.key != key)
                        .map(|gear| gear.label());
                    fields.set(with.holding(kept.collect::<Vec<_>>()));
                }
            }
        }
        fields.merge(node);
    }
    Ok(fields)
}
