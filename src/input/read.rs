//! Typed readers of the value tree. A spreadsheet and a command line have only text, so each
//! reader also takes its type as people write it: `+3`, `2,0`, `sí`, `pistol + grenades`.

use std::fmt::Display;
use std::ops::RangeInclusive;

use unicode_normalization::UnicodeNormalization;

use super::count::{parse_count, ungrouped};
use super::names::{fold, quoted, remedy, shortened, tidy};
use super::origin::Origin;
use super::value::{Fields, Node, Value};
use crate::error::{Error, Result, all};
use crate::scenario::{MOST_BATTLES, Rules};
use crate::text::say;

/// The most characters in a name.
pub const MAX_NAME: usize = 200;
/// The most characters in a force, or in a list of names.
const MAX_LINE: usize = 4000;
/// Keys that end up in the wrong table when they are added at the foot of a file.
const TOP_ONLY: [&str; 4] = ["rules", "include", "battles", "max_turns"];

/// Keys that the arena lacks.
const SKIRMISH_ONLY: [&str; 4] = ["traits", "tags", "mission", "tactics"];

/// What the books and `list` print around a distance.
pub const INCHES: [&str; 9] = [
    "under", "menos de", "<", "\"", "”", "″", "inches", "in", "pulgadas",
];

pub const UNLIMITED: [&str; 5] = ["any", "unlimited", "cualquiera", "ilimitado", "∞"];

pub const POINTS: [&str; 5] = ["points", "puntos", "pts", "pt", "p"];

const YES: [&str; 12] = [
    "true",
    "yes",
    "y",
    "si",
    "s",
    "x",
    "1",
    "on",
    "verdadero",
    "✓",
    "✔",
    "☑",
];
const NO: [&str; 7] = ["false", "no", "n", "0", "off", "falso", "☐"];
const NONE: [&str; 6] = ["", "none", "no", "ninguno", "ninguna", "nada"];

impl Node {
    /// The error for a value that is not `wanted`.
    pub fn expected(&self, wanted: String) -> Error {
        let found = match &self.value {
            Value::Text(text) => quoted(text),
            other => shortened(&other.to_string()),
        };
        let in_cell = matches!(self.origin, Origin::Cell { .. });
        self.error(say!(
            "input-expected",
            key = self.key,
            in_cell,
            wanted,
            found
        ))
    }

    pub fn text(&self) -> Result<String> {
        match &self.value {
            Value::Text(text) => Ok(tidy(text)),
            Value::List(_) | Value::Table(_) => Err(self.expected(say!("input-wanted-text"))),
            plain => Ok(plain.to_string()),
        }
    }

    /// Text that is short enough to be parsed further.
    pub fn line(&self) -> Result<String> {
        let text = self.text()?;
        if text.chars().count() > MAX_LINE {
            return Err(self.expected(say!("input-wanted-line", limit = MAX_LINE)));
        }
        Ok(text)
    }

    /// Text that is fit to call something by.
    pub fn name(&self) -> Result<String> {
        let name = self.text()?;
        if fold(&name).is_empty() || name.chars().count() > MAX_NAME {
            return Err(self.expected(say!("input-wanted-name", limit = MAX_NAME)));
        }
        Ok(name)
    }

    pub fn int<T>(&self, range: RangeInclusive<T>) -> Result<T>
    where
        T: TryFrom<i128> + PartialOrd + Display,
    {
        let whole = |number: f64| (number.fract() == 0.0).then_some(number as i128);
        let int = match &self.value {
            Value::Int(int) => Some(i128::from(*int)),
            Value::Float(number) => whole(*number),
            Value::Text(text) => text
                .trim()
                .parse()
                .ok()
                .or_else(|| decimal(text).and_then(whole)),
            _ => None,
        };
        let int = int.and_then(|int| T::try_from(int).ok());
        int.filter(|int| range.contains(int)).ok_or_else(|| {
            self.expected(say!(
                "input-wanted-whole",
                least = range.start().to_string(),
                most = range.end().to_string()
            ))
        })
    }

    pub fn number(&self, range: RangeInclusive<f64>) -> Result<f64> {
        let number = match &self.value {
            Value::Int(int) => Some(*int as f64),
            Value::Float(number) => Some(*number),
            Value::Text(text) if may_be_thousands(text) => {
                let error = self.error(say!("input-decimal-or-thousands", text = quoted(text)));
                return Err(error.help(say!("input-decimal-or-thousands-help")));
            }
            Value::Text(text) => decimal(text),
            _ => None,
        };
        number
            .filter(|number| range.contains(number))
            .ok_or_else(|| {
                self.expected(say!(
                    "input-wanted-number",
                    least = range.start().to_string(),
                    most = range.end().to_string()
                ))
            })
    }

    pub fn flag(&self) -> Result<bool> {
        match self.text().map(|text| fold(&text)).as_deref() {
            Ok(word) if YES.contains(&word) => Ok(true),
            Ok(word) if NO.contains(&word) => Ok(false),
            _ => Err(self.expected(say!("input-wanted-flag"))),
        }
    }

    pub fn choice<T: Clone>(&self, options: &[(&str, T)]) -> Result<T> {
        let word = self.text()?;
        let folded = fold(&word);
        match options.iter().find(|(name, _)| fold(name) == folded) {
            Some((_, option)) => Ok(option.clone()),
            None => {
                let names: Vec<&str> = options.iter().map(|(name, _)| *name).collect();
                Err(self.unknown(&self.key, &word, &names))
            }
        }
    }

    /// The error for a `word` that is none of the `known` values of `key`.
    pub fn unknown(&self, key: &str, word: &str, known: &[&str]) -> Error {
        self.error(say!("input-unknown-value", key, word = quoted(word)))
            .help(remedy(word, known))
    }

    pub fn unknown_key(&self, known: &[&str]) -> Error {
        let key = &*self.key;
        let help = if TOP_ONLY.contains(&key) {
            say!("input-key-of-top")
        } else if SKIRMISH_ONLY.contains(&key) {
            say!("input-key-of-skirmish", key)
        } else {
            remedy(key, known)
        };
        self.error(say!("input-unknown-key", key = quoted(key)))
            .help(help)
    }

    /// A number without the words or marks that people put around it, as in `20 pts`.
    pub fn without(&self, units: &[&str]) -> Self {
        let Value::Text(text) = &self.value else {
            return self.clone();
        };
        let bare = units.iter().fold(text.to_lowercase(), |text, unit| {
            let inner = text.strip_suffix(unit).or(text.strip_prefix(unit));
            inner.unwrap_or(&text).trim().to_owned()
        });
        if decimal(&bare).is_some() {
            self.holding(bare)
        } else {
            self.clone()
        }
    }

    /// Itself, unless it says `none`.
    pub fn unless_none(&self) -> Option<&Self> {
        match &self.value {
            Value::Text(text) if NONE.contains(&fold(text).as_str()) => None,
            Value::Bool(false) => None,
            _ => Some(self),
        }
    }

    pub fn list(&self) -> Result<&[Self]> {
        match &self.value {
            Value::List(items) => Ok(items),
            _ => Err(self.expected(say!("input-wanted-list"))),
        }
    }

    /// A list of names, or one text with `+`, commas or line ends between them.
    pub fn words(&self) -> Result<Vec<String>> {
        if let Value::List(items) = &self.value {
            return items.iter().map(Self::name).collect();
        }
        let text = self
            .unless_none()
            .map(Self::line)
            .transpose()?
            .unwrap_or_default();
        let words = text.split(['+', ',', ';', '\n']).map(tidy);
        Ok(words.filter(|word| !word.is_empty()).collect())
    }

    pub fn table(&self) -> Result<&Fields> {
        match &self.value {
            Value::Table(table) => Ok(table),
            _ => Err(self.expected(say!("input-wanted-table"))),
        }
    }

    pub fn rules(&self) -> Result<Rules> {
        let word = self.text()?;
        let letters = |name: &str| fold(name).replace(['-', '.', ','], "");
        let named = Rules::ALL
            .into_iter()
            .find(|rules| letters(rules.key()) == letters(&word));
        named.ok_or_else(|| self.unknown("rules", &word, &Rules::ALL.map(Rules::key)))
    }

    pub fn battles(&self) -> Result<u64> {
        let count = parse_count(&self.text()?).filter(|count| (1..=MOST_BATTLES).contains(count));
        count.ok_or_else(|| self.expected(say!("input-wanted-battles", limit = MOST_BATTLES)))
    }
}

impl Fields {
    /// Refuses any other key, so that a misspelt one is never passed over.
    pub fn only(&self, keys: &[&str]) -> Result<()> {
        let unknown = self.iter().filter(|node| !keys.contains(&&*node.key));
        all::<()>(unknown.map(|node| Err(node.unknown_key(keys)))).map(drop)
    }

    /// For a key that the game's defaults supply.
    pub fn need(&self, key: &str) -> Result<&Node> {
        self.get(key)
            .ok_or_else(|| Error::input(say!("input-key-missing", key)))
    }

    /// The node, unless it is absent or says `none`.
    pub fn some(&self, key: &str) -> Option<&Node> {
        self.get(key).and_then(Node::unless_none)
    }

    pub fn int<T>(&self, key: &str, range: RangeInclusive<T>) -> Result<Option<T>>
    where
        T: TryFrom<i128> + PartialOrd + Display,
    {
        self.get(key).map(|node| node.int(range)).transpose()
    }

    pub fn flag(&self, key: &str) -> Result<Option<bool>> {
        self.get(key).map(Node::flag).transpose()
    }

    pub fn text(&self, key: &str) -> Result<Option<String>> {
        self.get(key).map(Node::text).transpose()
    }

    pub fn choice<T: Clone>(&self, key: &str, options: &[(&str, T)]) -> Result<Option<T>> {
        self.get(key).map(|node| node.choice(options)).transpose()
    }

    /// Empty if the key is absent or says `none`.
    pub fn list(&self, key: &str) -> Result<&[Node]> {
        self.some(key).map_or(Ok(&[]), Node::list)
    }

    pub fn table(&self, key: &str) -> Result<Option<&Self>> {
        self.get(key).map(Node::table).transpose()
    }
}

/// A number with a decimal point or comma, unless that could as well mark thousands.
fn decimal(text: &str) -> Option<f64> {
    let plain = text
        .trim()
        .nfkc()
        .collect::<String>()
        .replace(['\u{2212}', '\u{2013}'], "-")
        .replace(',', ".");
    let plain = plain.replacen("+ ", "+", 1).replacen("- ", "-", 1);
    plain.parse().ok().filter(|_| !may_be_thousands(text))
}

/// `1.200` is 1.2 in London and 1200 in Madrid.
fn may_be_thousands(text: &str) -> bool {
    ['.', ',']
        .into_iter()
        .any(|separator| ungrouped(text.trim(), separator).is_some())
}

pub fn parse_rules(word: &str) -> Result<Rules> {
    Node::new("rules", word, &Origin::Code).rules()
}
