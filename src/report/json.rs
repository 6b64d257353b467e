//! `--json`.

use serde::Serialize;
use serde_json::{Map, Value};

use super::{FORMAT, Record, Report};
use crate::stats::Estimator;

#[derive(Serialize)]
struct Answer<'a> {
    format: u32,
    command: &'a str,
    engine_version: u32,
    seed: u64,
    partial: bool,
    context: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    estimate: Option<Estimator>,
    #[serde(flatten)]
    findings: &'a Map<String, Value>,
    verdict: &'a str,
    notes: &'a [String],
    warnings: &'a [String],
    method: &'a [String],
}

/// The study's own keys, with those that every study has.
pub fn object(report: &Report, record: &Record) -> Value {
    value(Answer {
        format: FORMAT,
        command: &record.command,
        engine_version: record.engine_version,
        seed: record.seed,
        partial: record.is_partial(),
        context: &report.context,
        estimate: record.estimate,
        findings: &report.json,
        verdict: &report.verdict,
        notes: &report.notes,
        warnings: &report.warnings,
        method: &report.method,
    })
}

pub fn value(findings: impl Serialize) -> Value {
    serde_json::to_value(findings).expect("findings have only text for keys")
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
