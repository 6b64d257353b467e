//! The sentences of `print`.

use toml::Value;

use crate::scenario::Rules;
use crate::study::field::in_full;
use crate::text::say;

/// A rule that no battle plays.
pub fn marked(rule: &str) -> String {
    format!("{rule}†")
}

pub fn footer(text: String, has_unplayed: bool) -> String {
    if has_unplayed {
        format!("{} {text}", say!("print-footer-not-played"))
    } else {
        text
    }
}

/// Empty for a legal list.
pub fn not_legal(faults: &[String]) -> String {
    match faults {
        [] => String::new(),
        _ => say!("print-not-legal", faults = faults.join("; ")),
    }
}

pub fn force(side: &str, points: Option<f64>) -> String {
    match points {
        Some(points) => say!("print-force", side, points = in_full(points)),
        None => side.to_owned(),
    }
}

pub fn repeated(times: usize) -> Option<String> {
    (times > 1).then(|| say!("print-repeated", times))
}

/// What the rule at `path` does with this `value`.
pub fn house_rule(path: &str, value: &Value, usual: Option<&Value>, rules: Rules) -> String {
    let value = plain(value);
    let Some(usual) = usual.map(plain) else {
        return say!("print-rule-new", value);
    };
    match (path, value.as_str()) {
        ("morale", _) => say!("print-rule-morale", value),
        ("six_always_hits", "true") => say!("print-rule-six-hits"),
        ("hit_target", _) => say!("print-rule-hit", value, usual),
        ("save_target", _) => say!("print-rule-save", value, usual),
        ("cover_bonus", _) => say!("print-rule-cover", value, usual),
        ("aim_bonus", _) => say!("print-rule-aim", value, usual),
        ("leader_ends_battle", "false") => say!("print-rule-leader"),
        ("blast_roll", "each") => say!("print-rule-blast"),
        ("initiative", "fair") => say!("print-rule-fair-initiative"),
        ("initiative", "written") => say!("print-rule-written-initiative"),
        ("max_turns", _) => say!(
            "print-rule-length",
            value,
            arena = rules == Rules::LudiGladiatorum
        ),
        _ => say!("print-rule-other", value, usual),
    }
}

/// A value without the quotes and brackets of TOML.
fn plain(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Array(items) => Vec::from_iter(items.iter().map(plain)).join(", "),
        Value::Table(table) => {
            let keys = (table.iter()).map(|(key, value)| format!("{key} {}", plain(value)));
            format!("({})", Vec::from_iter(keys).join("; "))
        }
        other => other.to_string(),
    }
}
