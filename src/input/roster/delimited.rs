//! CSV and TSV, with whatever separator the spreadsheet chose.

use std::sync::Arc;

use super::heading::Heading;
use super::sheet::Sheet;
use super::sheet::{MAX_COLUMNS, MAX_ROWS, too_large};
use crate::error::Result;
use crate::input::file::File;
use crate::input::origin::Origin;
use crate::scenario::Rules;
use crate::text::say;

const DELIMITERS: [u8; 4] = *b"|\t;,";
/// How far down the headings are looked for when choosing the separator.
const TITLE_LINES: usize = 200;

/// The rows are numbered as a spreadsheet shows them.
pub fn read(file: &Arc<File>, text: &str) -> Result<Sheet> {
    let (delimiter, body) = declared(text).unwrap_or_else(|| (likeliest(text), text));
    let body = straightened(body, delimiter).map_err(|row| {
        let origin = Origin::Cell {
            file: file.clone(),
            sheet: None,
            row,
            column: None,
        };
        let error = origin.error(say!("input-open-quote"));
        error.help(say!("input-open-quote-help"))
    })?;
    let mut rows = Vec::new();
    for (index, mut row) in split(&body, delimiter).enumerate() {
        // Spreadsheets pad out to the last cell that was ever formatted.
        let width = row
            .iter()
            .rposition(|cell| !cell.trim().is_empty())
            .map_or(0, |last| last + 1);
        if width > MAX_COLUMNS || (width > 0 && index >= MAX_ROWS) {
            return Err(too_large(file, None));
        }
        if width > 0 {
            row.truncate(MAX_COLUMNS);
            rows.resize(index, Vec::new());
            rows.push(row);
        }
    }
    Ok(Sheet {
        delimiter: Some(delimiter),
        rows,
        ..Sheet::default()
    })
}

/// Undoes the work of a spreadsheet that opened CSV with the wrong separator, and so put each
/// line into one cell, or broke it only where it held that other separator.
pub fn unpacked(mut sheet: Sheet, file: &File) -> Result<Sheet> {
    let top = || sheet.rows.iter().take(TITLE_LINES);
    let packed = |row: &Vec<String>| {
        let line = row.first()?;
        (DELIMITERS.into_iter()).find(|&delimiter| known(&cells(line, delimiter)).is_some())
    };
    if let Some(headings) = top().find(|row| known(row).is_some()) {
        // Saved again, only the lines that hold a quote are put in quotes.
        let width = headings.len();
        for row in &mut sheet.rows {
            if let (Some(delimiter), [line]) = (sheet.delimiter, &row[..]) {
                let cells = cells(line, delimiter);
                if cells.len() >= width.min(3) {
                    *row = cells;
                }
            }
        }
    } else if let Some(delimiter) = top().find_map(packed) {
        let other = if delimiter == b',' { ";" } else { "," };
        for row in &mut sheet.rows {
            *row = cells(row.join(other).trim_end_matches(other), delimiter);
        }
        sheet.delimiter = Some(delimiter);
        sheet.flaws.clear();
        sheet.hidden_columns.clear();
    }
    if sheet.rows.iter().any(|row| row.len() > MAX_COLUMNS) {
        return Err(too_large(file, sheet.name.as_deref()));
    }
    Ok(sheet)
}

fn cells(line: &str, delimiter: u8) -> Vec<String> {
    let line = straightened(line, delimiter).unwrap_or_else(|_| line.to_owned());
    split(&line, delimiter).flatten().collect()
}

/// How many headings the row has, in the game that knows most of them.
fn known(row: &[String]) -> Option<usize> {
    let row = &row[..row.len().min(MAX_COLUMNS)];
    let known = |rules| Some(Heading::find(row, rules, "")?.known());
    Rules::ALL.into_iter().filter_map(known).max()
}

/// Excel's `sep=;` line, and the text after it.
fn declared(text: &str) -> Option<(u8, &str)> {
    let (first, rest) = text.split_once('\n')?;
    let (word, delimiter) = first.trim_start_matches(['"', ' ']).split_once('=')?;
    let delimiter = delimiter
        .bytes()
        .next()
        .filter(|byte| byte.is_ascii_punctuation() || *byte == b'\t')?;
    (word.eq_ignore_ascii_case("sep") && delimiter != b'"').then_some((delimiter, rest))
}

/// The separator that gives the best row of headings.
fn likeliest(text: &str) -> u8 {
    let top: String = text.split_inclusive('\n').take(TITLE_LINES).collect();
    let headings = |delimiter: u8| {
        let top = straightened(&top, delimiter).unwrap_or_else(|_| top.clone());
        let rows = split(&top, delimiter).filter_map(|row| Some((known(&row)?, row)));
        let (known, row) = rows.max_by_key(|(known, _)| *known)?;
        // A spreadsheet may have padded the line with its own separator: see `unpacked`.
        let padding = row.last()?.bytes().last().filter(|end| b",;".contains(end));
        Some((known, padding.unwrap_or(delimiter)))
    };
    let best = DELIMITERS.into_iter().filter_map(headings);
    (best.max_by_key(|(known, _)| *known)).map_or(b',', |(_, delimiter)| delimiter)
}

fn split(text: &str, delimiter: u8) -> impl Iterator<Item = Vec<String>> {
    let mut builder = csv::ReaderBuilder::new();
    let reader = builder
        .delimiter(delimiter)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    // Neither reading from memory nor splitting UTF-8 at an ASCII byte can fail.
    reader
        .into_records()
        .flatten()
        .map(|record| record.iter().map(str::to_owned).collect())
}

/// Makes up for what the csv crate passes over: it drops empty lines, takes a quote after a space
/// as text, and lets an unclosed quote swallow the file. The error is the row of such a quote.
fn straightened(text: &str, delimiter: u8) -> std::result::Result<String, usize> {
    #[derive(Clone, Copy, PartialEq)]
    enum Quoting {
        Blank,
        Bare,
        Quoted,
        Closed,
    }
    let (mut out, mut cell, mut row) = (String::with_capacity(text.len()), Quoting::Blank, 0);
    for c in text.chars() {
        cell = match (cell, c) {
            (Quoting::Quoted, '"') => Quoting::Closed,
            (Quoting::Quoted, _) | (Quoting::Closed, '"') => Quoting::Quoted,
            (Quoting::Blank, '"') => {
                out.truncate(out.trim_end_matches(' ').len());
                Quoting::Quoted
            }
            (_, '\n') => {
                if out.is_empty() || out.ends_with('\n') {
                    out.push(' ');
                }
                row += 1;
                Quoting::Blank
            }
            _ if c == char::from(delimiter) => Quoting::Blank,
            (Quoting::Blank, ' ') => Quoting::Blank,
            _ => Quoting::Bare,
        };
        out.push(c);
    }
    if cell == Quoting::Quoted {
        Err(row)
    } else {
        Ok(out)
    }
}
