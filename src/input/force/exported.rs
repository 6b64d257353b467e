//! A force as army builders export it, with an entry on each line: `4x Marine (80 pts): Flamer`.

use super::{amount, troop};
use crate::error::Result;
use crate::input::catalogue::Catalogue;
use crate::input::mention::phrases;
use crate::input::names::{fold, quoted};
use crate::input::read::POINTS;
use crate::input::value::Node;
use crate::text::say;

const BULLETS: [char; 9] = ['•', '◦', '·', '*', '-', '–', '.', ' ', '\t'];

/// Whether the text has a mark of such a list.
pub fn is_one(text: &str) -> bool {
    text.contains(['\n', ':']) || without_points(text) != text
}

/// The same force in the short form. The points that it states are left out, since the roster has them.
pub fn shortened(
    force: &Node,
    text: &str,
    faction: Option<&str>,
    catalogue: &Catalogue,
) -> Result<String> {
    let mut lines: Vec<(String, Vec<String>)> = Vec::new();
    for line in text.lines().map(str::trim).filter(|line| !is_title(line)) {
        let line = without_points(line.trim_start_matches(BULLETS));
        let (figures, gear) = line.split_once(':').unwrap_or((&line, ""));
        let (_, name) = counted(figures);
        let is_troop =
            troop(&Vec::from_iter(name.split_whitespace()), faction, catalogue).is_some();
        match lines.last_mut() {
            // Some builders put each piece of gear on a line of its own.
            Some((_, above)) if !is_troop && catalogue.gear(&name).is_some() => above.push(line),
            _ => lines.push((figures.trim().to_owned(), phrases(gear))),
        }
    }
    let mut entries = Vec::new();
    for (figures, gear) in lines {
        entries.extend(entries_of(&figures, &gear, force, faction, catalogue)?);
    }
    Ok(entries.join(" + "))
}

/// Gear with no number is for each of the figures. With one, it is shared out among them in turn.
fn entries_of(
    figures: &str,
    gear: &[String],
    force: &Node,
    faction: Option<&str>,
    catalogue: &Catalogue,
) -> Result<Vec<String>> {
    let (count, name) = counted(figures);
    let words = Vec::from_iter(name.split_whitespace());
    let Some((item, None)) = troop(&words, faction, catalogue).filter(|_| !gear.is_empty()) else {
        // The short form has its gear already, or will say what is wrong with the name.
        return Ok(vec![[&[figures.to_owned()], gear].concat().join(", ")]);
    };
    let count = count.unwrap_or(1);
    let carried = catalogue.carried(item)?;
    let offers = catalogue.offers(item);
    let mut kits = vec![Vec::new(); count];
    let mut next = 0;
    for phrase in gear {
        let (copies, piece) = counted(phrase);
        let known = catalogue.gear(&piece).map(|gear| gear.label());
        // Builders list a troop's own weapons too.
        let is_own = |name: &String| {
            carried.contains(name) && offers.iter().all(|offer| offer.name != *name)
        };
        if known.as_ref().is_some_and(is_own) || count == 0 {
            continue;
        }
        let copies = copies.unwrap_or(count);
        if copies > count && copies % count > 0 {
            let error = force.error(say!(
                "input-cannot-share",
                gear = quoted(phrase),
                count,
                name
            ));
            return Err(error.help(say!("input-cannot-share-help")));
        }
        for _ in 0..copies {
            kits[next % count].push(piece.clone());
            next += 1;
        }
    }
    let entry = |alike: &[Vec<String>]| match &alike[0][..] {
        [] => format!("{} {}", alike.len(), item.name),
        gear => format!("{} {} with {}", alike.len(), item.name, gear.join(", ")),
    };
    Ok(kits.chunk_by(|a, b| a == b).map(entry).collect())
}

/// The number that begins `4x Marine`, and the rest.
fn counted(text: &str) -> (Option<usize>, String) {
    let words = Vec::from_iter(text.split_whitespace());
    if let (Some(("count", count)), rest @ [_, ..]) = amount(&words)
        && let Ok(count @ ..=crate::skirmish::MAX_FIGURES) = count.parse()
    {
        return (Some(count), rest.join(" "));
    }
    (None, words.join(" "))
}

/// A blank line, a heading such as `++ Troops ++`, or a total.
fn is_title(line: &str) -> bool {
    let is_framed = ["++", "#", "==", "--"]
        .iter()
        .any(|mark| line.starts_with(mark))
        || (line.starts_with('+') && line.ends_with('+'));
    let label = line.split([':', '(', '[']).next().unwrap_or_default();
    let label = fold(&label.replace(char::is_numeric, ""));
    let is_total = |word: &str| word == "total" || POINTS.contains(&word);
    line.is_empty() || is_framed || label.split('-').all(is_total)
}

/// Without any `(80 pts)` or `[80 puntos]`.
fn without_points(line: &str) -> String {
    let mut kept = String::new();
    let mut rest = line;
    while let Some(open) = rest.find(['(', '['])
        && let Some(length) = rest[open..].find([')', ']'])
    {
        let inner = rest[open + 1..open + length].to_lowercase();
        let unit = inner.trim_start_matches(|c: char| c.is_ascii_digit() || " +-.,".contains(c));
        let is_points = POINTS.contains(&unit.trim_end_matches(['.', ' ']));
        kept += &rest[..if is_points { open } else { open + length + 1 }];
        rest = &rest[open + length + 1..];
    }
    kept + rest
}
