//! Traits as people name them: `Tough`, `AP 2`, `FP2`, `ward(5)`, `Esquiva 5+`, `Daño D3 (remark)`.

use std::fmt;

use super::catalogue::{Catalogue, Item};
use super::names::{fold, tidy};
use super::read::MAX_NAME;
use super::schema::TRAITS;
use super::value::{Node, Value};
use crate::error::Result;
use crate::skirmish::Amount;
use crate::text::say;

/// The most lives that one wound takes, and the most shots in a burst.
pub const MAX_AMOUNT: u8 = 20;
/// The most characters in a number with its signs and brackets.
const LONGEST_NUMBER: usize = 12;
/// What may stand between a name and its number.
const LINKS: [&str; 7] = ["on", "of", "at", "con", "a", "de", "en"];
const JOINS: [&str; 6] = [" + ", " and ", " y ", " & ", "/", ". "];

/// What a trait's definition calls `"X"`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Number {
    Whole(i32),
    Dice(Amount),
}

impl Number {
    /// `2`, `(-1)`, `5+`, `6"` or `D3+1`.
    fn parse(text: &str) -> Option<Self> {
        let bare = (text.trim_start_matches([' ', '(', '[', ':', '=']))
            .trim_end_matches([' ', ')', ']', '+', '"', '”', '″'])
            .replace(['\u{2212}', '\u{2013}'], "-");
        (bare.parse().ok().map(Self::Whole)).or_else(|| dice(&bare).map(Self::Dice))
    }
}

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Whole(number) => number.fmt(f),
            Self::Dice(amount) => amount.fmt(f),
        }
    }
}

/// Such as `ward(5)`, which reads back as the same.
pub fn label(name: &str, number: Option<impl fmt::Display>) -> String {
    number.map_or_else(|| name.to_owned(), |number| format!("{name}({number})"))
}

fn dice(text: &str) -> Option<Amount> {
    let text = text.to_lowercase();
    let (dice, rest) = text.split_once('d')?;
    let (faces, plus) = rest.split_once('+').unwrap_or((rest, "0"));
    let digits = |text: &str| {
        text.starts_with(|c: char| c.is_ascii_digit())
            .then(|| text.trim().parse().ok())?
    };
    Some(Amount {
        dice: if dice.is_empty() { 1 } else { digits(dice)? },
        faces: digits(faces)?,
        plus: digits(plus.trim())?,
    })
}

impl Node {
    /// A number, or dice, that can come to no more than [`MAX_AMOUNT`].
    pub fn amount(&self) -> Result<Amount> {
        let fits = |amount: &Amount| {
            let most = u32::from(amount.dice) * u32::from(amount.faces) + u32::from(amount.plus);
            amount.dice > 0 && amount.faces > 1 && most <= MAX_AMOUNT.into()
        };
        let fixed = self.int(1..=MAX_AMOUNT).ok().map(Amount::fixed);
        (fixed.or_else(|| dice(&self.text().ok()?).filter(fits)))
            .ok_or_else(|| self.expected(say!("input-wanted-amount", limit = MAX_AMOUNT)))
    }
}

/// A trait, with the number that was given to it.
#[derive(Clone, Copy, Debug)]
pub struct Mention<'a> {
    pub item: &'a Item,
    pub number: Option<Number>,
    /// A remark beside it has a digit, which may have been meant as its number.
    pub number_in_remark: bool,
}

impl Catalogue {
    pub(super) fn mention(&self, phrase: &str) -> Option<Mention<'_>> {
        let (bare, remarks) = without_remarks(phrase);
        let (item, number) = self.named(phrase).or_else(|| self.named(&bare))?;
        Some(Mention {
            item,
            number,
            number_in_remark: remarks.contains(|c: char| c.is_ascii_digit()),
        })
    }

    fn named(&self, text: &str) -> Option<(&Item, Option<Number>)> {
        let find = |name: &str| self.find(TRAITS, name.trim());
        if text.chars().count() > MAX_NAME + LONGEST_NUMBER {
            return None;
        }
        let before_number = |(at, _): (usize, char)| {
            let (name, number) = text.split_at(at);
            // In `AP-2` the dash is a hyphen.
            let hyphen = number
                .strip_prefix('-')
                .filter(|_| name.ends_with(char::is_alphabetic));
            let number = Number::parse(hyphen.unwrap_or(number))?;
            let unlinked = || {
                let (name, link) = name.trim().rsplit_once(' ')?;
                find(name).filter(|_| LINKS.contains(&&*fold(link)))
            };
            Some((find(name).or_else(unlinked)?, Some(number)))
        };
        // Without a sign, a leading number is a count, as in `2 pistols`.
        let after_number = || {
            let (number, name) = text.split_once(' ')?;
            let number = Number::parse(number).filter(|_| number.contains(['+', '-']))?;
            Some((find(name)?, Some(number)))
        };
        let near_end = |&(at, _): &(usize, char)| text.len() - at <= LONGEST_NUMBER;
        (find(text).map(|item| (item, None)))
            .or_else(|| text.char_indices().filter(near_end).find_map(before_number))
            .or_else(after_number)
    }

    /// Each of the traits that a list or a text names, as it was written.
    pub(super) fn trait_phrases(&self, node: &Node) -> Result<Vec<Node>> {
        let Some(node) = node.unless_none() else {
            return Ok(Vec::new());
        };
        if let Value::List(items) = &node.value {
            return Ok(items.iter().map(|item| item.renamed(&node.key)).collect());
        }
        // A name may itself hold a comma, or one of the joins.
        let text = node.text()?;
        if self.find(TRAITS, &text).is_some() {
            return Ok(vec![node.clone()]);
        }
        let is_known = |phrase: &String| self.mention(phrase).is_some();
        let split = |phrase: String| match joined_parts(&phrase) {
            parts if parts.len() > 1 && !is_known(&phrase) && parts.iter().any(is_known) => parts,
            _ => vec![phrase],
        };
        let phrases = phrases(&text).into_iter().flat_map(split);
        Ok(phrases.map(|phrase| node.holding(phrase)).collect())
    }
}

/// What stands between commas, semicolons and line ends.
pub fn phrases(text: &str) -> Vec<String> {
    split_outside_brackets(text, &[",", ";", "\n"])
}

/// The parts of `tough + fast` or `Héroe y Psíquico`.
pub fn joined_parts(phrase: &str) -> Vec<String> {
    split_outside_brackets(phrase, &JOINS)
}

pub fn split_outside_brackets(text: &str, separators: &[&str]) -> Vec<String> {
    let (mut parts, mut start, mut depth) = (Vec::new(), 0, 0_usize);
    for (at, c) in text.char_indices() {
        match c {
            '(' | '[' => depth += 1,
            ')' | ']' => depth = depth.saturating_sub(1),
            _ if depth > 0 || at < start => {}
            _ => {
                if let Some(found) = separators.iter().find(|one| text[at..].starts_with(**one)) {
                    parts.push(&text[start..at]);
                    start = at + found.len();
                }
            }
        }
    }
    parts.push(&text[start..]);
    let parts = parts.into_iter().map(tidy);
    parts.filter(|part| !part.is_empty()).collect()
}

/// A phrase without what is in brackets or follows a colon, unless that is a number; and what
/// was taken out.
pub fn without_remarks(phrase: &str) -> (String, String) {
    let (mut bare, mut remarks, mut open, mut depth) = (String::new(), String::new(), 0, 0_usize);
    for (at, c) in phrase.char_indices() {
        match c {
            '(' | '[' => {
                open = if depth == 0 { at } else { open };
                depth += 1;
            }
            ')' | ']' if depth > 0 => {
                depth -= 1;
                let group = &phrase[open..=at];
                match Number::parse(group) {
                    _ if depth > 0 => {}
                    Some(_) => bare += group,
                    None => remarks += group,
                }
            }
            ':' if depth == 0 && Number::parse(&phrase[at..]).is_none() => {
                remarks += &phrase[at..];
                break;
            }
            _ if depth == 0 => bare.push(c),
            _ => {}
        }
    }
    remarks += if depth > 0 { &phrase[open..] } else { "" };
    (bare.trim_matches([' ', '.', '*', '!']).to_owned(), remarks)
}
