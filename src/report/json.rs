//! `--json`.

use serde_json::{Value, json};

use super::{FORMAT, Record, Report};

/// The study's own keys, with those that every study has.
pub fn object(report: &Report, record: &Record) -> Value {
    let mut object = json!({
        "format": FORMAT,
        "command": record.command,
        "engine_version": record.engine_version,
        "seed": record.seed,
        "partial": record.is_partial(),
        "context": report.context,
    });
    if let Some(estimate) = record.estimate {
        object["estimate"] = json!(estimate);
    }
    for (key, value) in &report.json {
        object[key] = value.clone();
    }
    object["verdict"] = json!(report.verdict);
    object["notes"] = json!(report.notes);
    object["warnings"] = json!(report.warnings);
    object
}

/// Indented, and safe to show: JSON itself lets through characters that a terminal would obey.
pub fn text(object: &Value) -> String {
    let mut text = String::new();
    for c in format!("{object:#}\n").chars() {
        if c != '\n' && super::format::is_hazard(c) {
            text += &format!("\\u{:04x}", u32::from(c));
        } else {
            text.push(c);
        }
    }
    text
}
