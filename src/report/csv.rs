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

/// A user's own cells, with every row as long as the longest.
pub fn of_rows(rows: &[Vec<String>], delimiter: u8) -> std::io::Result<Vec<u8>> {
    let mut writer = csv::WriterBuilder::new()
        .delimiter(delimiter)
        .from_writer(Vec::new());
    // Line by line, so that a note of several lines keeps them.
    let line = |line: &str| {
        // A dash for a blank, `-1,5` and `+6"` can do nothing, and stay as they were typed.
        let rest = line.strip_prefix(['+', '-']).unwrap_or(line);
        if rest
            .chars()
            .all(|c| c.is_ascii_digit() || ".,%\" ".contains(c))
        {
            line.to_owned()
        } else {
            inert(line)
        }
    };
    let cell = |text: &String| text.lines().map(line).collect::<Vec<_>>().join("\n");
    let (width, blank) = (rows.iter().map(Vec::len).max().unwrap_or(0), String::new());
    for row in rows {
        let padded = row.iter().chain(std::iter::repeat(&blank)).take(width);
        writer.write_record(padded.map(cell))?;
    }
    let bytes = writer.into_inner().map_err(|error| error.into_error())?;
    Ok(for_spreadsheets(bytes))
}

/// Marks UTF-8 as such, unless it is plain ASCII, which scripts then get with nothing in front.
pub fn for_spreadsheets(text: Vec<u8>) -> Vec<u8> {
    if text.is_ascii() {
        text
    } else {
        [BYTE_ORDER_MARK, &text].concat()
    }
}

/// Text that a spreadsheet will not take for a formula.
pub fn inert(text: &str) -> String {
    let defuse = |part: &str| {
        let is_formula = part
            .trim_start_matches([' ', '"'])
            .starts_with(['=', '+', '-', '@']);
        let is_number = part.parse().is_ok_and(f64::is_finite);
        if is_formula && !is_number {
            format!("'{part}")
        } else {
            part.to_owned()
        }
    };
    // Where the decimal mark is a comma, a spreadsheet also starts a cell at each semicolon.
    printable(text)
        .split(';')
        .map(defuse)
        .collect::<Vec<_>>()
        .join(";")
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
