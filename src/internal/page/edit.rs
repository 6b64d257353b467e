//! Changes a scenario's own text for the page's pickers, and keeps its comments and layout.

use serde::{Deserialize, Serialize};
use toml_edit::{Array, DocumentMut, InlineTable, Item, Key, RawString, Table, TableLike, Value};

use super::data::{Bytes, Command};
use crate::error::{Error, Result};
use crate::input::{Draft, Entry, File, parse_rules};
use crate::side::Side;
use crate::text::say;

/// The first of the command's words names the scenario.
#[derive(Deserialize)]
pub struct Edits {
    #[serde(flatten)]
    command: Command,
    edits: Vec<Edit>,
}

/// With no value, what is at the path is removed. An index just past a list's end adds to it.
#[derive(Deserialize)]
struct Edit {
    path: Vec<Step>,
    value: Option<toml::Value>,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Step {
    Index(usize),
    Key(String),
}

/// A text that is not TOML has no name or rules.
#[derive(Serialize)]
pub struct Edited {
    text: String,
    name: Option<String>,
    rules: Option<&'static str>,
}

pub fn edit(Edits { command, edits }: Edits) -> Result<Edited> {
    let mut document = match Document::open(command.clone()) {
        Ok(document) => document,
        Err(_) if edits.is_empty() => {
            return Ok(Edited {
                text: text_of(&command)?,
                name: None,
                rules: None,
            });
        }
        Err(error) => return Err(error),
    };
    for edit in &edits {
        document.apply(edit)?;
    }
    Ok(Edited {
        text: document.text(),
        name: document.word("name").map(str::to_owned),
        rules: document.rules(),
    })
}

/// The scenario's own keys, with each side's entries spelt out where they can be read.
pub fn written(command: Command) -> Result<toml::Table> {
    let mut document = Document::open(command)?;
    for side in Side::BOTH {
        // A force that cannot be read stays as it was typed, to be mended.
        document.spell_out(side as usize).ok();
    }
    document.text().parse().map_err(|_| not_toml())
}

fn text_of(command: &Command) -> Result<String> {
    let name = command.words.first().map_or("", String::as_str);
    let bytes = command.files.get(name).map(|data| data.0.clone());
    File::from_bytes(name, bytes.unwrap_or_default()).text()
}

fn not_toml() -> Error {
    Error::input(say!("page-mend-the-text"))
}

struct Document {
    toml: DocumentMut,
    command: Command,
    /// Lines of comment that stood above what has been removed. They go to the end.
    comments: String,
}

impl Document {
    fn open(command: Command) -> Result<Self> {
        Ok(Self {
            toml: text_of(&command)?.parse().map_err(|_| not_toml())?,
            command,
            comments: String::new(),
        })
    }

    fn text(&self) -> String {
        let mut text = self.toml.to_string();
        if !self.comments.is_empty() && !text.ends_with('\n') {
            text.push('\n');
        }
        text + &self.comments
    }

    fn word(&self, key: &str) -> Option<&str> {
        self.toml.get(key)?.as_str()
    }

    fn rules(&self) -> Option<&'static str> {
        let rules = match self.word("rules") {
            Some(word) => parse_rules(word),
            // A file that it includes may name them, but the page's rosters are chosen by them.
            None => self.draft(1).map(|draft| draft.rules()),
        };
        Some(rules.ok()?.key())
    }

    /// As it now stands, with only the first so many of the command's words.
    fn draft(&self, words: usize) -> Result<Draft> {
        let mut command = self.command.clone();
        command.words.truncate(words);
        let name = command.words.first().cloned().unwrap_or_default();
        command.files.insert(name, Bytes(self.text().into()));
        command.draft()
    }

    fn apply(&mut self, edit: &Edit) -> Result<()> {
        if let [Step::Key(sides), Step::Index(side), Step::Key(key), _, ..] = &edit.path[..]
            && (sides.as_str(), key.as_str()) == ("side", "figures")
        {
            self.spell_out(*side)?;
        }
        let value = edit.value.as_ref().map(editable).transpose()?;
        let top = self.toml.as_item_mut();
        set(top, &edit.path, value, true, &mut self.comments).ok_or_else(not_toml)
    }

    /// Writes a side's force as `figures`, and each key of an entry by the name that a path has.
    fn spell_out(&mut self, index: usize) -> Result<()> {
        let draft = self.draft(usize::MAX);
        let side = self.toml.get_mut("side").and_then(|all| all.get_mut(index));
        let side = side.and_then(Item::as_table_like_mut);
        let side = side.ok_or_else(not_toml)?;
        if let Some((key, force)) = side.get_key_value("force") {
            let above = key.leaf_decor().clone();
            let force = force.as_value().ok_or_else(not_toml)?;
            let words = force.as_str().ok_or_else(not_toml)?;
            let entries = draft?.catalogue()?.entries_of(words)?;
            let entries = entries.iter().map(own_keys).collect::<Result<_>>()?;
            let mut figures = one_to_a_line(entries);
            *figures.decor_mut() = force.decor().clone();
            side.remove("force");
            let key = Key::new("figures").with_leaf_decor(above);
            side.entry_format(&key).or_insert(figures.into());
        } else if let Ok(entries) = draft.and_then(|draft| draft.entries()) {
            for entry in &entries.0[index] {
                let figures = side.get_mut("figures").ok_or_else(not_toml)?;
                let written = figures.get(entry.index).and_then(Item::as_table_like);
                if written.is_some_and(|keys| keys.iter().any(|(key, _)| !entry.own.has(key))) {
                    let own = Some(own_keys(entry)?);
                    set_member(figures, entry.index, own, &mut self.comments);
                }
            }
        }
        Ok(())
    }
}

fn own_keys(entry: &Entry) -> Result<Value> {
    editable(&entry.own.to_toml().into())
}

fn editable(value: &toml::Value) -> Result<Value> {
    match value {
        toml::Value::Array(members) if members.iter().any(toml::Value::is_table) => {
            let members = members.iter().map(editable).collect::<Result<_>>()?;
            Ok(one_to_a_line(members))
        }
        value => value.to_string().parse().map_err(|_| not_toml()),
    }
}

fn one_to_a_line(members: Vec<Value>) -> Value {
    let mut list = Array::new();
    for member in members {
        list.push_formatted(member.decorated("\n  ", ""));
    }
    list.set_trailing_comma(true);
    list.set_trailing("\n");
    list.into()
}

/// `None` if the text has something else where the path needs a table or a list.
fn set(
    within: &mut Item,
    path: &[Step],
    value: Option<Value>,
    is_top: bool,
    comments: &mut String,
) -> Option<()> {
    let is_inline = within.is_inline_table();
    match path {
        [] => None,
        [Step::Index(index)] => set_member(within, *index, value, comments),
        [Step::Index(index), rest @ ..] => {
            set(within.get_mut(*index)?, rest, value, false, comments)
        }
        [Step::Key(key), rest @ ..] => {
            let table = within.as_table_like_mut()?;
            if rest.is_empty() {
                set_key(table, key, value, comments);
            } else {
                let is_there = table.get(key).is_some_and(|inner| {
                    inner.is_table_like() || inner.is_array() || inner.is_array_of_tables()
                });
                if !is_there && value.is_none() {
                    return Some(());
                }
                if !is_there {
                    table.insert(key, empty_table(is_top));
                }
                let inner = table.get_mut(key)?;
                set(inner, rest, value, false, comments)?;
                // An empty `tactics` would still count as orders.
                if !is_top && inner.as_table_like().is_some_and(TableLike::is_empty) {
                    set_key(table, key, None, comments);
                }
            }
            if is_inline {
                table.fmt();
            }
            Some(())
        }
    }
}

fn empty_table(is_top: bool) -> Item {
    if is_top {
        Item::Table(Table::new())
    } else {
        Item::Value(InlineTable::new().into())
    }
}

fn set_key(table: &mut dyn TableLike, key: &str, value: Option<Value>, comments: &mut String) {
    match (table.get_mut(key), value) {
        (Some(Item::Value(old)), Some(new)) => replace(old, new),
        (_, Some(new)) => {
            table.insert(key, new.into());
        }
        (_, None) => {
            let above = table.key(key).and_then(|key| key.leaf_decor().prefix());
            keep_comments(above, comments);
            table.remove(key);
        }
    }
}

fn set_member(
    list: &mut Item,
    index: usize,
    value: Option<Value>,
    comments: &mut String,
) -> Option<()> {
    if let Some(tables) = list.as_array_of_tables_mut() {
        let table = match value {
            Some(value) => Some(Item::Value(value).into_table().ok()?),
            None => None,
        };
        match (tables.get_mut(index), table) {
            (Some(old), Some(new)) => {
                old.clear();
                old.extend(new);
            }
            (Some(old), None) => {
                keep_comments(old.decor().prefix(), comments);
                tables.remove(index);
            }
            (None, new) => tables.push(new?),
        }
        return Some(());
    }
    let list = list.as_array_mut()?;
    let is_in_lines = list.trailing_comma();
    match (list.get_mut(index), value) {
        (Some(old), Some(new)) => replace(old, new),
        (Some(_), None) => keep_comments(list.remove(index).decor().prefix(), comments),
        (None, new) if is_in_lines => list.push_formatted(new?.decorated("\n  ", "")),
        (None, new) => list.push(new?),
    }
    Some(())
}

/// The spaces and the comment beside the old value stay.
fn replace(old: &mut Value, mut new: Value) {
    *new.decor_mut() = old.decor().clone();
    *old = new;
}

fn keep_comments(before: Option<&RawString>, comments: &mut String) {
    let before = before.and_then(RawString::as_str).unwrap_or_default();
    for line in before.lines().map(str::trim) {
        if line.starts_with('#') {
            comments.push_str(line);
            comments.push('\n');
        }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    const SCENARIO: &str = r#"# Mine.
[table]
width = 40 # inches

[[side]]
# The good ones.
force = "2 marines with pistol" # few
tactics = { charge = "never" }

[[side]]
# Soon.
player = false
[[side.figures]]
troop = "cultist"
"#;

    fn edited(edits: serde_json::Value) -> String {
        let files = [("a.toml".to_owned(), Bytes(SCENARIO.into()))].into();
        let words = vec!["a.toml".to_owned()];
        let command = Command { words, files };
        let edits = serde_json::from_value(edits).unwrap();
        edit(Edits { command, edits }).unwrap().text
    }

    #[test]
    fn an_edit_changes_its_value_and_nothing_else() {
        assert_eq!(edited(json!([])), SCENARIO);
        let wider = edited(json!([{ "path": ["table", "width"], "value": 50 }]));
        assert_eq!(wider, SCENARIO.replace("40", "50"));
    }

    #[test]
    fn entries_are_edited_however_they_were_written_and_every_comment_stays() {
        let text = edited(json!([
            { "path": ["side", 0, "figures", 0, "count"], "value": 3 },
            { "path": ["side", 0, "figures", 1], "value": { "troop": "terminator" } },
            { "path": ["side", 0, "tactics", "charge"] },
            { "path": ["side", 1, "figures", 1], "value": { "troop": "guardsman" } },
            { "path": ["side", 1, "figures", 0] },
            { "path": ["side", 1, "player"] },
            { "path": ["mission", "kind"], "value": "survive" },
        ]));
        let draft = Draft::from_text("a.toml", &text).unwrap();
        let forces = draft.entries().unwrap().0.map(|side| Entry::force(&side));
        assert_eq!(forces, ["3 marine with pistol + terminator", "guardsman"]);
        assert!(draft.resolve().unwrap().mission_side().is_some());
        assert!(!text.contains("tactics"), "{text}");
        for comment in [
            "# Mine.",
            "# inches",
            "# The good ones.",
            "# few",
            "# Soon.",
        ] {
            assert!(text.contains(comment), "{text}");
        }
    }
}
