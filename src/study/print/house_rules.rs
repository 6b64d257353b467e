//! The rules that an input plays otherwise than the game does.

use toml::Value;

use super::wording;
use crate::error::Result;
use crate::input::Draft;
use crate::report::Table;
use crate::scenario::Rules;
use crate::study::profiles::{self, Row, SHOWN_AS};
use crate::text::say;

/// The top-level keys that hold rules, of either engine.
const KEYS: [&str; 6] = [
    "house_rules",
    "max_turns",
    "actions",
    "locations",
    "criticals",
    "fumbles",
];

/// The draft's game with nothing changed.
pub fn built_in(draft: &Draft) -> Result<Draft> {
    Draft::from_text("game.toml", &format!("rules = '{}'", draft.rules().key()))
}

pub fn changed(draft: &Draft) -> Result<Vec<Row>> {
    let own = draft.to_table()?;
    let usual = built_in(draft)?.to_table()?;
    let mut rows = Vec::new();
    let mut add = |path: &str, value: &Value, usual: Option<&Value>| {
        if usual != Some(value) {
            let meaning = wording::house_rule(path, value, usual, draft.rules());
            let words = path.replace(['_', '.'], " ");
            let title = say!("print-rule-name", key = path, words);
            rows.push(vec![
                ("rule", words),
                (SHOWN_AS, title),
                ("meaning", meaning),
            ]);
        }
    };
    for key in KEYS {
        match own.get(key) {
            Some(Value::Table(table)) => {
                for (name, value) in table {
                    let path = format!("{key}.{name}");
                    let usual = usual.get(key).and_then(|table| table.get(name));
                    add(path.trim_start_matches("house_rules."), value, usual);
                }
            }
            Some(value) => add(key, value, usual.get(key)),
            None => {}
        }
    }
    Ok(rows)
}

pub fn table(rules: Rules, rows: &[Row]) -> Table {
    profiles::table(rules, "house_rules", say!("print-house-rules"), rows)
}
