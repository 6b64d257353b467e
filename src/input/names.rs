//! Names as people type them: in any case, with or without accents, plural or misspelt.

use crate::text::say;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// The most characters of a user's text that a message repeats.
const QUOTED: usize = 80;
/// The most alternatives that a message lists.
const LISTED: usize = 30;

/// Shorter words differ by one letter too often: Mount and Count, Lives and Lines.
const SHORTEST_MISSPELT: usize = 6;

/// A singular ending and its plural, in English, Spanish and the arena's Latin.
const PLURALS: [(&str, &str); 9] = [
    ("", "s"),
    ("y", "ies"),
    ("man", "men"),
    ("f", "ves"),
    ("fe", "ves"),
    ("z", "ces"),
    ("us", "i"),
    ("o", "ones"),
    ("x", "ces"),
];

/// The form in which names are compared: lower case, no accents, one hyphen between words.
pub fn fold(name: &str) -> String {
    let plain: String = if name.is_ascii() {
        name.to_ascii_lowercase()
    } else {
        // Only the accents of Latin, Greek and Cyrillic: in other scripts a mark is part of the word.
        let accent = |c: &char| is_combining_mark(*c) && *c < '\u{370}';
        let letters = name.nfkd().filter(|c| !accent(c));
        letters.flat_map(char::to_lowercase).collect()
    };
    let gap = |c: char| c.is_whitespace() || matches!(c, '-' | '_' | '\u{2010}'..='\u{2015}');
    let words: Vec<&str> = plain.split(gap).filter(|word| !word.is_empty()).collect();
    words.join("-")
}

/// Whether two folded names differ only in that some words are plural.
pub fn same_but_for_plurals(a: &str, b: &str) -> bool {
    let alike = |(a, b)| a == b || is_plural(a, b) || b.strip_suffix('s') == Some(a);
    a.split('-').zip(b.split('-')).all(alike) && a.split('-').count() == b.split('-').count()
}

fn is_plural(plural: &str, singular: &str) -> bool {
    let takes_es = singular.ends_with(['d', 'h', 'l', 'n', 'o', 'r', 's', 'x', 'z']);
    (takes_es && plural.strip_suffix("es") == Some(singular))
        || PLURALS.iter().any(|(one, many)| {
            let stem = singular.strip_suffix(one);
            stem.is_some() && stem == plural.strip_suffix(many)
        })
}

/// The candidate that `word` is most likely a slip for.
pub fn suggest<'a>(word: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let word: String = fold(word).chars().take(QUOTED).collect();
    let length = word.chars().count();
    let scored = candidates.into_iter().filter_map(|candidate| {
        let folded = fold(candidate);
        let edits = strsim::osa_distance(&word, &folded);
        let is_held = word
            .match_indices(&folded)
            .any(|(at, _)| at == 0 || word[..at].ends_with('-'));
        let part = length.min(folded.len()) >= 4 && (folded.contains(&word) || is_held);
        (part || edits <= (length + 1) / 3).then_some((edits, candidate))
    });
    scored.min_by_key(|(edits, _)| *edits).map(|(_, best)| best)
}

/// The name that `word` differs from by one slip of the hand, where both are too long for that to
/// be chance.
pub fn misspelling_of<'a>(word: &str, names: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let word = fold(word);
    names.into_iter().find(|name| {
        let name = fold(name);
        name.len() >= SHORTEST_MISSPELT
            && name.chars().next() == word.chars().next()
            && strsim::osa_distance(&word, &name) == 1
    })
}

/// The remedy for an unknown word: the likely one, or else all that there are.
pub fn remedy(word: &str, candidates: &[&str]) -> String {
    hint(word, candidates.iter().copied()).unwrap_or_else(|| choices(candidates))
}

/// Asks whether the likeliest candidate was meant, if any is likely.
pub fn hint<'a>(word: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<String> {
    suggest(word, candidates).map(|likely| say!("input-did-you-mean", name = quoted(likely)))
}

pub fn choices(candidates: &[&str]) -> String {
    match candidates.len() {
        0 => say!("input-no-choices"),
        1..=LISTED => say!("input-choose-from", names = candidates.join(", ")),
        _ => say!(
            "input-choose-from",
            names = candidates[..LISTED].join(", ") + ", ..."
        ),
    }
}

/// A user's text, short enough for a message.
pub fn shortened(text: &str) -> String {
    match text.char_indices().nth(QUOTED) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text.to_owned(),
    }
}

pub fn quoted(text: &str) -> String {
    format!("\"{}\"", shortened(text).replace('\n', " "))
}

/// Text as it is kept: trimmed, with accents composed.
pub fn tidy(text: &str) -> String {
    let blank = |c: char| c.is_whitespace() || matches!(c, '\u{200b}' | '\u{feff}');
    text.trim_matches(blank).nfc().collect()
}
