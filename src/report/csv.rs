//! Tidy CSV, for spreadsheets and scripts alike.

use serde_json::Value;

use super::Table;
use super::format::printable;
use crate::error::{Error, Result};
use crate::text::say;

/// Excel reads a file without this mark in the local code page, and garbles its accents.
const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

pub fn bytes(table: &Table) -> Result<Vec<u8>> {
    let failed = |error: &dyn std::fmt::Display| {
        Error::fault(say!(
            "report-cannot-write",
            file = table.file,
            error = error.to_string()
        ))
    };
    let mut writer = csv::Writer::from_writer(Vec::new());
    let rows = table
        .records()
        .map(|record| record.iter().map(field).collect());
    let headers: Vec<_> = table.keys().iter().map(|key| inert(key)).collect();
    for record in std::iter::once(headers).chain(rows) {
        writer
            .write_record(record)
            .map_err(|error| failed(&error))?;
    }
    writer
        .into_inner()
        .map(for_spreadsheets)
        .map_err(|error| failed(&error))
}

/// Marks UTF-8 as such, unless it is plain ASCII, which scripts then get with nothing in front.
fn for_spreadsheets(text: Vec<u8>) -> Vec<u8> {
    if text.is_ascii() {
        text
    } else {
        [BYTE_ORDER_MARK, &text].concat()
    }
}

/// Text that a spreadsheet will not take for a formula.
fn inert(text: &str) -> String {
    crate::text::inert(&printable(text))
}

fn field(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => inert(text),
        Value::Number(value) if value.is_f64() => value.as_f64().map(number).unwrap_or_default(),
        other => other.to_string(),
    }
}

/// Ten decimals hold the rarest rate, and leave out the last bits, in which machines may differ.
fn number(value: f64) -> String {
    match format!("{value:.10}")
        .trim_end_matches('0')
        .trim_end_matches('.')
    {
        "-0" => "0".to_owned(),
        digits => digits.to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::report::{Cell, Column, Unit};
    use crate::stats::Estimate;

    #[test]
    fn formulas_are_defused_and_numbers_are_not() {
        assert_eq!(inert("=1+1"), "'=1+1");
        assert_eq!(inert("\t@SUM(A1)"), "' @SUM(A1)");
        assert_eq!(inert("a;=1+1"), "a;'=1+1");
        assert_eq!(inert("-1"), "-1");
        assert_eq!(inert("marine-heavy"), "marine-heavy");
    }

    #[test]
    fn estimates_take_three_columns_and_accents_get_a_mark() {
        let estimate = |key| Column::estimate(key, "", Unit::Percent);
        let mut table = Table::new(
            "t",
            "",
            [Column::text("name", ""), estimate("a"), estimate("b")],
        );
        table.push([
            "x, y".into(),
            Estimate::within(0.5, 0.1).into(),
            Cell::Empty,
        ]);
        let expected = "name,a,ci_low,ci_high,b,b_ci_low,b_ci_high\n\"x, y\",0.5,0.4,0.6,,,\n";
        assert_eq!(bytes(&table).unwrap(), expected.as_bytes());
        table.rows[0][0] = "Señor".into();
        assert!(bytes(&table).unwrap().starts_with(BYTE_ORDER_MARK));
    }
}
