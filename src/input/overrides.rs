//! `PATH=VALUE`: one change to a scenario, from `--set`, a variant or a study.

use std::fmt;
use std::str::FromStr;

use super::document;
use super::names::tidy;
use super::origin::Origin;
use super::value::{Fields, Node, Value};
use crate::error::{Error, Result};
use crate::text::say;

/// No key of any scenario lies deeper.
const MAX_DEPTH: usize = 8;

#[derive(Clone, Debug)]
pub struct Override {
    /// Never empty.
    path: Vec<String>,
    value: Value,
    origin: Origin,
}

impl Override {
    pub fn new<K: AsRef<str>>(path: impl IntoIterator<Item = K>, value: impl Into<Value>) -> Self {
        let path: Vec<String> = path
            .into_iter()
            .map(|key| key.as_ref().to_owned())
            .collect();
        assert!(!path.is_empty(), "an override needs a PATH");
        let mut made = Self {
            path,
            value: value.into(),
            origin: Origin::Code,
        };
        made.origin = Origin::Typed(made.to_string().into());
        made
    }

    pub fn parse_each(texts: &[String]) -> Result<Vec<Self>> {
        texts.iter().map(|text| text.parse()).collect()
    }

    /// `PATH=VALUE; PATH=VALUE`
    pub fn parse_list(text: &str) -> Result<Vec<Self>> {
        let parts = split_outside(text, ';')
            .into_iter()
            .filter(|part| !part.trim().is_empty());
        parts.map(str::parse).collect()
    }

    pub(super) fn path(&self) -> impl Iterator<Item = &str> {
        self.path.iter().map(String::as_str)
    }

    pub(super) fn origin(&self) -> &Origin {
        &self.origin
    }

    /// The same change, with `keys` in place of the first `depth` keys. Some key must be left.
    pub(super) fn rebased(&self, depth: usize, keys: &[&str]) -> Self {
        let mut rebased = self.clone();
        (rebased.path).splice(..depth, keys.iter().map(|&key| key.to_owned()));
        rebased
    }

    /// The value inside a table for each key of the PATH from `depth` on.
    pub(super) fn nested(&self, depth: usize) -> Node {
        match &self.path[depth..] {
            [key] => Node::adopt(key, &self.value, &self.origin),
            _ => Node::new(
                &self.path[depth],
                Fields::from_iter([self.nested(depth + 1)]),
                &self.origin,
            ),
        }
    }
}

impl FromStr for Override {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let origin = Origin::Typed(text.trim().into());
        let malformed = |problem: String| origin.error(problem).help(say!("input-setting-help"));
        let path = split_outside(text, '=')[0];
        let value = text
            .get(path.len() + 1..)
            .ok_or_else(|| malformed(say!("input-setting-no-equals")))?
            .trim();
        let path: Vec<String> = split_outside(path, '.')
            .into_iter()
            .map(|key| tidy(unquoted(key)))
            .collect();
        if path.iter().any(String::is_empty) || path.len() > MAX_DEPTH {
            return Err(malformed(say!("input-setting-no-path")));
        }
        if value.is_empty() {
            return Err(malformed(say!("input-setting-no-value")));
        }
        let value =
            parse_value(value, 0).ok_or_else(|| malformed(say!("input-setting-unpaired")))?;
        Ok(Self {
            path,
            value,
            origin,
        })
    }
}

/// TOML, but for the quotes around words, which shells remove.
fn parse_value(text: &str, depth: usize) -> Option<Value> {
    let text = text.trim();
    if !text.starts_with(['[', '{', '"', '\'']) {
        return Some(Value::bare(text));
    }
    let parts = |open, close| {
        let inside = text
            .strip_prefix(open)?
            .strip_suffix(close)
            .filter(|_| depth < MAX_DEPTH)?;
        Some(
            split_outside(inside, ',')
                .into_iter()
                .filter(|part| !part.trim().is_empty()),
        )
    };
    let list = || {
        let items = parts('[', ']')?.map(|item| parse_value(item, depth + 1));
        items.collect::<Option<Vec<_>>>().map(Value::from)
    };
    let table = || {
        let pairs = parts('{', '}')?.map(|pair| {
            let (key, value) = pair.split_once('=')?;
            Some((unquoted(key), parse_value(value, depth + 1)?))
        });
        pairs.collect::<Option<Vec<_>>>().map(Value::table)
    };
    document::parse_value(text).or_else(list).or_else(table)
}

fn unquoted(key: &str) -> &str {
    let key = key.trim();
    ['"', '\'']
        .iter()
        .find_map(|&quote| key.strip_prefix(quote)?.strip_suffix(quote))
        .unwrap_or(key)
}

/// Splits at each `separator` that is outside quotes and brackets.
pub fn split_outside(text: &str, separator: char) -> Vec<&str> {
    let (mut parts, mut start) = (Vec::new(), 0);
    let (mut quote, mut depth, mut previous) = (None, 0_usize, ' ');
    for (at, c) in text.char_indices() {
        match c {
            _ if quote == Some(c) => quote = None,
            _ if quote.is_some() => {}
            // After a letter it is an apostrophe, or inches.
            '"' | '\'' if !previous.is_alphanumeric() => quote = Some(c),
            '[' | '{' => depth += 1,
            ']' | '}' => depth = depth.saturating_sub(1),
            _ if c == separator && depth == 0 => {
                parts.push(&text[start..at]);
                start = at + c.len_utf8();
            }
            _ => {}
        }
        previous = c;
    }
    parts.push(&text[start..]);
    parts
}

/// As it is typed after `--set`.
impl fmt::Display for Override {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let plain = |text: &str, also: &[char]| {
            !text.is_empty()
                && !text.contains(['"', '\'', '[', ']', '{', '}', ';', '\n'])
                && !text.contains(also)
        };
        let keys = self.path().map(|key| match key {
            _ if plain(key, &['.', '=']) => key.to_owned(),
            _ if key.contains('"') => format!("'{key}'"),
            _ => format!("\"{key}\""),
        });
        write!(f, "{}=", keys.collect::<Vec<_>>().join("."))?;
        match &self.value {
            Value::Text(text) if plain(text, &[]) => f.write_str(text),
            value => value.fmt(f),
        }
    }
}
