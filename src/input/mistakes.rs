//! Lists all the bad cells of a roster in one error, so that they can be mended together.

use super::origin::Origin;
use super::schema::schema;
use super::value::{Fields, Node};
use crate::distinct::distinct;
use crate::error::{Error, Result};
use crate::scenario::Rules;

/// The most mistakes that are listed.
const LISTED: usize = 20;

/// `first`, and what else `check` finds in `root` as each bad cell is put right in turn.
pub fn all(
    first: Error,
    root: &Fields,
    rules: Rules,
    check: impl Fn(&Fields) -> Result<()>,
) -> Error {
    let (mut root, mut found, mut next) = (root.clone(), Vec::new(), Some(first.clone()));
    while let Some(error) = next.filter(|_| found.len() <= LISTED) {
        let Some(place) = mend(&mut root, rules, &error) else {
            break;
        };
        found.push((place, error));
        next = check(&root).err();
    }
    found.sort_by_key(|(place, _)| *place);
    together(found.into_iter().map(|(_, error)| error).collect()).unwrap_or(first)
}

/// Gives the cell that `error` points at the value of the game's first item, or none.
/// Returns its section, row and column.
fn mend(root: &mut Fields, rules: Rules, error: &Error) -> Option<[usize; 3]> {
    let message = error.to_string();
    for (index, section) in schema(rules).sections.iter().enumerate() {
        let items = root.get(section.key)?.clone();
        let mut mended = items.table().ok()?.clone();
        let model = mended.iter().next()?.clone();
        let blamed = |item: &Node| {
            let place = |field: &Node| match &field.origin {
                Origin::Cell { row, column, .. } => {
                    let at_fault = message.starts_with(&field.error("").to_string());
                    let place = [index, *row, column.as_ref()?.0];
                    at_fault.then(|| (item.clone(), field.key.clone(), place))
                }
                _ => None,
            };
            item.table().ok()?.iter().find_map(place)
        };
        let Some((item, key, place)) = mended.iter().find_map(blamed) else {
            continue;
        };
        let mut fields = item.table().ok()?.clone();
        match model.table().ok()?.get(&key) {
            _ if &*key == "based_on" => fields.set(Node::new(&key, &*model.key, &Origin::Code)),
            Some(usual) if usual.origin.is_default() && &*key != "aliases" => {
                fields.set(usual.clone());
            }
            _ => fields.remove(&key),
        }
        mended.set(item.holding(fields));
        root.set(items.holding(mended));
        return Some(place);
    }
    None
}

/// One error of several, with each remedy once. `None` if there are none.
pub fn together(errors: Vec<Error>) -> Option<Error> {
    let told: Vec<String> = errors.iter().take(LISTED).map(Error::to_string).collect();
    let mut lines = distinct(told.iter().flat_map(|text| text.lines()).map(str::to_owned));
    if errors.len() > LISTED {
        lines.push(format!("There are more mistakes than these {LISTED}."));
    }
    (!lines.is_empty()).then(|| Error::input(lines.join("\n")))
}
