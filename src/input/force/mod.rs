//! The short form of a side: `4 marines + marine-heavy with flamer`.

mod exported;

use super::catalogue::{Catalogue, Gear, Item};
use super::mention::phrases;
use super::names::{fold, hint, quoted};
use super::read::POINTS;
use super::schema::{TRAITS, TROOPS};
use super::value::{Fields, Node, Value};
use crate::error::{Error, Mistakes, Result};
use crate::skirmish::MAX_FIGURES;
use crate::text::{list, say};

/// The count of an entry that `even` is to find.
pub const OPEN_COUNT: &str = "?";

/// How many `+` signs may be part of one entry's names.
const MAX_JOINS: usize = 3;
/// The most of one piece of gear, as in `2 pistols`.
const MAX_COPIES: usize = 99;

/// How deep named lists may be inside each other.
const MAX_DEPTH: usize = 4;

const WITH: [&str; 2] = ["with", "con"];
const AND: [&str; 3] = ["and", "y", "&"];

/// The entries that a force stands for, as they would be written under `figures`.
pub fn parse(force: &Node, catalogue: &Catalogue) -> Result<Vec<Node>> {
    parse_within(force, catalogue, 0)
}

/// `depth` is how many named lists this force is inside.
fn parse_within(force: &Node, catalogue: &Catalogue, depth: usize) -> Result<Vec<Node>> {
    let text = force.line()?;
    let read = |text: &str, faction: Option<&str>| match short_form(
        force, text, faction, catalogue, depth,
    ) {
        Err(_) if exported::is_one(text) => {
            let text = exported::shortened(force, text, faction, catalogue)?;
            short_form(force, &text, faction, catalogue, depth)
        }
        entries => entries,
    };
    let plain = read(&text, None);
    // A list that fails has been read with each faction already.
    if plain.is_ok() || catalogue.named_list(&text).is_some() {
        return plain;
    }
    let factions = catalogue.factions();
    let factions = factions
        .iter()
        .filter_map(|faction| Some((faction.name.as_deref()?, &faction.troops)));
    let said = factions
        .clone()
        .filter_map(|(name, _)| Some((name, after_faction(&text, name)?)));
    if let Some((faction, rest)) = said.min_by_key(|(_, rest)| rest.len()) {
        return read(rest, Some(faction));
    }
    // The name of a troop that several factions have is that of the faction of the other troops.
    let has_namesakes = |&(name, troops): &(&str, &Vec<String>)| {
        troops
            .iter()
            .any(|troop| after_faction(troop, name).is_some())
    };
    let readings = factions.filter(has_namesakes).filter_map(|(name, troops)| {
        let entries = read(&text, Some(name)).ok()?;
        let troop = |entry: &Node| entry.table().ok()?.text("troop").ok()?;
        let fits = entries
            .iter()
            .filter_map(troop)
            .all(|troop| troops.contains(&troop));
        Some((name, fits, entries))
    });
    let mut readings = Vec::from_iter(readings);
    if readings.iter().any(|(_, fits, _)| *fits) {
        readings.retain(|(_, fits, _)| *fits);
    }
    match &readings[..] {
        [] => plain,
        [(_, _, entries)] => Ok(entries.clone()),
        [(first, ..), ..] => {
            let names = Vec::from_iter(readings.iter().map(|(name, ..)| name));
            let error = force.error(say!("input-namesakes", factions = list(&names)));
            Err(error.help(say!(
                "input-namesakes-help",
                force = quoted(&format!("{first}: {text}"))
            )))
        }
    }
}

/// What follows the name of a faction, and any colon, at the start of `text`.
fn after_faction<'a>(text: &'a str, faction: &str) -> Option<&'a str> {
    let wanted = fold(faction);
    let ends = text.match_indices([' ', ':', '\n']).map(|(end, _)| end);
    let end = ends
        .take(2 * faction.len())
        .find(|&end| fold(&text[..end]) == wanted)?;
    Some(text[end..].trim_start_matches(|c: char| c == ':' || c.is_whitespace()))
}

/// The entries between the `+` signs of `text`. Of troops with one name, the `faction`'s is meant.
fn short_form(
    force: &Node,
    text: &str,
    faction: Option<&str>,
    catalogue: &Catalogue,
    depth: usize,
) -> Result<Vec<Node>> {
    let pieces = match catalogue.named_list(text) {
        Some(_) => vec![text],
        None => pieces(text),
    };
    let entry = |text: &str| entry(text, force, faction, catalogue);
    let (mut rest, mut entries) = (pieces.as_slice(), Vec::new());
    let has_plus = catalogue
        .sections()
        .flat_map(|section| catalogue.section(section))
        .any(|item| item.name.contains('+'));
    let mut mistakes = Mistakes::default();
    while !rest.is_empty() {
        if let Some(list) = catalogue.named_list(rest[0]) {
            if depth == MAX_DEPTH || entries.len() > MAX_FIGURES {
                let error = list.error(say!("input-list-in-itself"));
                return Err(error.help(say!("input-list-in-itself-help", limit = MAX_DEPTH)));
            }
            entries.extend(parse_within(list, catalogue, depth + 1)?);
            rest = &rest[1..];
            continue;
        }
        // A troop may have a + in its name, so the longest reading is tried first.
        let lengths = (2..=rest.len().min(MAX_JOINS + 1)).rev();
        let joined = lengths.filter(|_| has_plus).find_map(|length| {
            let fields = entry(&rest[..length].join("+")).ok()?;
            // In `marine with pistol + sniper`, a troop is not to be taken for the trait.
            let is_entry = |piece: &&str| entry(piece).is_ok();
            let with = fields
                .get("with")
                .and_then(|with| gear(with, catalogue).ok());
            let has_trait = with.iter().flatten().any(|gear| gear.key == TRAITS);
            (!(has_trait && rest[1..length].iter().any(is_entry))).then_some((fields, length))
        });
        let (fields, length) = match joined {
            Some(found) => found,
            None => (mistakes.keep(entry(rest[0])).unwrap_or_default(), 1),
        };
        entries.push(Node::new("figures", fields, &force.origin));
        rest = &rest[length..];
    }
    mistakes.or(entries)
}

/// What stands between the `+` signs, other than those of `with dodge 5+` and `with fast(+1)`.
fn pieces(text: &str) -> Vec<&str> {
    let (mut pieces, mut start) = (Vec::new(), 0);
    for (at, _) in text.match_indices('+') {
        let (before, after) = (&text[start..at], text[at + 1..].trim_start());
        let next = after.split_whitespace().next();
        let ends_gear = next.is_none_or(|word| word.starts_with(['+', ',']) || is_any(word, &AND));
        let is_sign = before.matches('(').count() > before.matches(')').count()
            || (before.ends_with(|c: char| c.is_ascii_digit()) && ends_gear);
        if !(is_sign && before.split_whitespace().any(|word| is_any(word, &WITH))) {
            pieces.push(before);
            start = at + 1;
        }
    }
    pieces.push(&text[start..]);
    pieces
}

/// `[N] troop [with gear, gear]`
fn entry(text: &str, force: &Node, faction: Option<&str>, catalogue: &Catalogue) -> Result<Fields> {
    let words: Vec<&str> = text.split_whitespace().collect();
    let node = |key, value| Node::new(key, value, &force.origin);
    // A name may begin with a number, so the reading without a count comes first.
    let (amount, rest) = match troop(&words, faction, catalogue) {
        Some(_) => (None, &words[..]),
        None => amount(&words),
    };
    let Some((item, gear)) = troop(rest, faction, catalogue) else {
        return Err(no_troop(rest, force, catalogue));
    };
    let mut fields = Fields::from_iter([node("troop", Value::from(&*item.name))]);
    if let Some((key, value)) = amount {
        fields.set(node(key, Value::bare(value)));
    }
    if let Some(gear) = gear {
        let named = self::gear(&node("with", gear.join(" ").into()), catalogue)?;
        if named.is_empty() {
            return Err(force
                .error(say!("input-no-gear"))
                .help(say!("input-no-gear-help")));
        }
        fields.set(node(
            "with",
            named.iter().map(Gear::label).collect::<Vec<_>>().into(),
        ));
    }
    Ok(fields)
}

/// A leading `5`, `5x`, `?` or `200pts` as the key and value that it stands for, and the rest.
fn amount<'a, 'b>(words: &'a [&'b str]) -> (Option<(&'static str, &'b str)>, &'a [&'b str]) {
    let Some((first, rest)) = words.split_first() else {
        return (None, words);
    };
    let digits = first.find(|c: char| !c.is_ascii_digit() && !"?.,-".contains(c));
    let (number, attached) = first.split_at(digits.unwrap_or(first.len()));
    let key = |unit: &str| match unit.to_lowercase().as_str() {
        "x" | "×" => Some("count"),
        unit => POINTS.contains(&unit).then_some("points"),
    };
    match (key(attached), rest) {
        _ if number.is_empty() => (None, words),
        (Some(key), _) => (Some((key, number)), rest),
        _ if !attached.is_empty() => (None, words),
        (None, [unit, name @ ..])
            if !name.is_empty()
                && let Some(key) = key(unit) =>
        {
            (Some((key, number)), name)
        }
        (None, _) => (Some(("count", number)), rest),
    }
}

fn is_any(word: &str, these: &[&str]) -> bool {
    these.iter().any(|one| word.eq_ignore_ascii_case(one))
}

/// The troop that `words` begin with, and the words after its `with`. The longest name wins,
/// because the book calls a troop "Exterminador con arma pesada".
fn troop<'a, 'b>(
    words: &'a [&'a str],
    faction: Option<&str>,
    catalogue: &'b Catalogue,
) -> Option<(&'b Item, Option<&'a [&'a str]>)> {
    let mut ends = (1..=words.len())
        .rev()
        .filter(|&end| words.get(end).is_none_or(|word| is_any(word, &WITH)));
    ends.find_map(|end| {
        let name = words[..end].join(" ");
        let namesake = faction.and_then(|faction| catalogue.namesake(faction, &name));
        let troop = namesake.or_else(|| catalogue.find(TROOPS, &name))?;
        Some((troop, words.get(end + 1..)))
    })
}

fn no_troop(words: &[&str], force: &Node, catalogue: &Catalogue) -> Error {
    let name = words
        .split(|word| is_any(word, &WITH))
        .next()
        .unwrap_or_default()
        .join(" ");
    match catalogue.item(TROOPS, &name, &force.origin) {
        Err(_) if catalogue.gear(&name).is_some_and(|gear| gear.key != TRAITS) => force
            .error(say!("input-gear-as-troop", name = quoted(&name)))
            .help(say!("input-gear-as-troop-help")),
        Err(_) if catalogue.named_list(&name).is_some() => force
            .error(say!("input-list-as-troop", name = quoted(&name)))
            .help(say!("input-list-as-troop-help")),
        Err(error) if !name.is_empty() => {
            let lists = catalogue.list_names();
            (hint(&name, lists.iter().map(String::as_str)).into_iter()).fold(error, Error::help)
        }
        _ => force
            .error(say!("input-no-troop"))
            .help(say!("input-no-troop-help")),
    }
}

/// The gear that a list or a text names, with `2 pistols` as two of them.
pub fn gear<'a>(node: &Node, catalogue: &'a Catalogue) -> Result<Vec<Gear<'a>>> {
    // A name may itself hold a + or a comma.
    if let Some(whole) = node.line().ok().and_then(|text| catalogue.gear(&text)) {
        return Ok(vec![whole]);
    }
    let mut all = Vec::new();
    let mut mistakes = Mistakes::default();
    for phrase in gear_phrases(node, catalogue)? {
        if let Some(gear) = catalogue.gear(&phrase) {
            all.push(gear);
            continue;
        }
        let words: Vec<&str> = phrase.split_whitespace().collect();
        for part in words
            .split(|word| is_any(word, &AND))
            .filter(|part| !part.is_empty())
        {
            let (copies, name) = match amount(part) {
                (Some(("count", copies)), name) if !name.is_empty() => {
                    (node.holding(copies).int(1..=MAX_COPIES)?, name)
                }
                _ => (1, part),
            };
            let name = name.join(" ");
            match catalogue.gear(&name) {
                Some(gear) => all.extend(std::iter::repeat_n(gear, copies)),
                None => mistakes.add(catalogue.unknown_gear(&name, &node.origin)),
            }
        }
    }
    mistakes.or(all)
}

/// [`Node::words`], but a trait keeps its plus signs.
fn gear_phrases(node: &Node, catalogue: &Catalogue) -> Result<Vec<String>> {
    let words = node.words()?;
    let Some(text) = node.line().ok().filter(|text| text.contains('+')) else {
        return Ok(words);
    };
    let split = |phrase: String| match catalogue.gear(&phrase) {
        Some(gear) if gear.key == TRAITS => Ok(vec![phrase]),
        _ => node.holding(phrase).words(),
    };
    let split = phrases(&text).into_iter().map(split);
    Ok(split.collect::<Result<Vec<_>>>()?.concat())
}
