//! TOML to the value tree and back.

use std::collections::HashSet;
use std::sync::Arc;

use toml::de::{DeTable, DeValue};

use super::file::File;
use super::names::tidy;
use super::origin::{Origin, line_start};
use super::value::{Fields, Node, Value};
use crate::error::{Error, Mistakes, Result};
use crate::text::say;

/// The version of the file format.
pub const FORMAT: i64 = 1;

/// The most keys in a table or items in a list.
const MAX_MEMBERS: usize = 2000;
/// The most bytes in a text, which the largest map needs less than half of.
const MAX_TEXT: usize = 50_000;

/// The most errors of syntax that are looked at. A file with more is hardly TOML.
const MAX_SYNTAX_ERRORS: usize = 100;

/// A whole TOML file, as a table that stands at its first line.
pub fn parse(file: &Arc<File>) -> Result<Node> {
    let text: Arc<str> = file.text()?.into();
    let origin = |offset| Origin::Text {
        file: file.clone(),
        text: text.clone(),
        offset: text.floor_char_boundary(offset),
    };
    let (table, errors) = DeTable::parse_recoverable(&text);
    let mut mistakes = Mistakes::default();
    let mut blamed = HashSet::new();
    for error in errors.iter().take(MAX_SYNTAX_ERRORS) {
        let offset = text.floor_char_boundary(error.span().map_or(0, |span| span.start));
        let start = line_start(&text, offset);
        if blamed.contains(&start) {
            continue;
        }
        let line = text[start..].lines().next().unwrap_or_default();
        // A line that is valid by itself may only be suffering from an earlier mistake.
        let is_own = blamed.is_empty() || (line.contains('=') && DeTable::parse(line).is_err());
        if is_own {
            blamed.insert(start);
            mistakes.add(syntax_error(&origin(offset), error.message(), line));
        }
    }
    let table = mistakes.or(table)?;
    let whole = convert(
        &say!("input-whole-file"),
        &DeValue::Table(table.into_inner()),
        origin(0),
        &origin,
    )?;
    check_format(whole.table()?)?;
    Ok(whole)
}

/// One value in TOML's syntax, or `None` if it is not that.
pub fn parse_value(text: &str) -> Option<Value> {
    let value = DeValue::parse(text).ok()?;
    convert("", value.get_ref(), Origin::Code, &|_| Origin::Code)
        .ok()
        .map(|node| node.value)
}

pub fn check_format(table: &Fields) -> Result<()> {
    match table.get("format") {
        Some(node) if node.int(1..=i64::MAX)? > FORMAT => Err(node
            .error(say!(
                "input-newer-format",
                format = node.value.to_string(),
                limit = FORMAT
            ))
            .help(say!("input-newer-format-help"))),
        _ => Ok(()),
    }
}

/// The parser's own `message` is English, so it is given only where the line does not show the cause.
fn syntax_error(origin: &Origin, message: &str, line: &str) -> Error {
    match syntax_remedy(line.trim()) {
        Some(remedy) => origin.error(say!("input-not-toml")).help(remedy),
        None => origin
            .error(say!("input-not-toml-because", detail = message))
            .help(say!("input-toml-help")),
    }
}

fn syntax_remedy(line: &str) -> Option<String> {
    let count = |mark| line.matches(mark).count();
    let is_plain = !line.is_empty() && !line.contains(['"', '[', ']', '{', '}']);
    if line.contains(['“', '”', '‘', '’', '«', '»']) {
        Some(say!("input-toml-curly-quotes"))
    } else if line == "[side]" {
        Some(say!("input-side-brackets"))
    } else if DeTable::parse(line).is_ok_and(|alone| !alone.get_ref().is_empty()) {
        Some(say!("input-toml-twice"))
    } else if line.contains('\\') {
        Some(say!("input-backslash-help"))
    } else if count('"') % 2 == 1 || count('[') != count(']') || count('{') != count('}') {
        Some(say!("input-toml-unpaired"))
    } else if is_plain && line.contains('=') {
        Some(say!("input-toml-unquoted"))
    } else {
        is_plain.then(|| say!("input-toml-no-key"))
    }
}

fn convert_table(table: &DeTable, origin: &dyn Fn(usize) -> Origin) -> Result<Fields> {
    let nodes = table.iter().map(|(key, value)| {
        convert(
            &tidy(key.get_ref()),
            value.get_ref(),
            origin(key.span().start),
            origin,
        )
    });
    nodes.collect()
}

fn convert(
    key: &str,
    value: &DeValue,
    here: Origin,
    origin: &dyn Fn(usize) -> Origin,
) -> Result<Node> {
    let too_large = || here.error(say!("input-number-too-large", key));
    let too_long =
        |limit: usize, unit: &str| Err(here.error(say!("input-too-long", key, limit, unit)));
    let value = match value {
        DeValue::String(text) if text.len() > MAX_TEXT => return too_long(MAX_TEXT, "bytes"),
        DeValue::Array(items) if items.len() > MAX_MEMBERS => {
            return too_long(MAX_MEMBERS, "items");
        }
        DeValue::Table(table) if table.len() > MAX_MEMBERS => return too_long(MAX_MEMBERS, "keys"),
        DeValue::String(text) => Value::from(&**text),
        DeValue::Boolean(flag) => Value::Bool(*flag),
        DeValue::Datetime(date) => date.to_string().into(),
        DeValue::Integer(int) => {
            Value::Int(i64::from_str_radix(int.as_str(), int.radix()).map_err(|_| too_large())?)
        }
        // Text keeps the zeros of 250.000, which its author may not have meant as 250.
        DeValue::Float(number) if number.as_str().ends_with("00") => number.as_str().into(),
        DeValue::Float(number) => Value::Float(number.as_str().parse().map_err(|_| too_large())?),
        DeValue::Array(items) => {
            let items = items
                .iter()
                .map(|item| convert(key, item.get_ref(), origin(item.span().start), origin));
            Value::List(items.collect::<Result<_>>()?)
        }
        DeValue::Table(table) => Value::Table(convert_table(table, origin)?),
    };
    Ok(Node::new(key, value, &here))
}

/// Whether a file with these keys is meant as a campaign.
pub fn is_campaign(keys: &Fields) -> bool {
    !keys.has("side") && (keys.has("band") || keys.has("scenario"))
}

/// A scenario or campaign file, which is called after the file unless it has a `name`. `None` if
/// it is not TOML.
pub fn parse_named(file: &Arc<File>) -> Result<Option<Node>> {
    if !file.is_toml() {
        return Ok(None);
    }
    let whole = parse(file)?;
    let mut keys = whole.table()?.clone();
    if !keys.has("name") {
        keys.set(Node::new("name", file.stem(), &whole.origin));
    }
    Ok(Some(whole.holding(keys)))
}
