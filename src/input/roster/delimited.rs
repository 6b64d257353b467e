//! CSV and TSV, with whatever separator the spreadsheet chose.

use std::sync::Arc;

use super::heading::Heading;
use super::{MAX_COLUMNS, MAX_ROWS, too_large};
use crate::error::Result;
use crate::input::file::File;
use crate::input::origin::Origin;
use crate::scenario::Rules;

const DELIMITERS: [u8; 4] = *b"|\t;,";
/// How far down the headings are looked for when choosing the separator.
const TITLE_LINES: usize = 200;

type Rows = Vec<Vec<String>>;

/// The separator and the rows, numbered as a spreadsheet shows them.
pub fn read(file: &Arc<File>) -> Result<(u8, Rows)> {
    let text = file.text()?;
    let (delimiter, body) = declared(&text).unwrap_or_else(|| (likeliest(&text), &text));
    let body = straightened(body, delimiter).map_err(|row| {
        let origin = Origin::Cell {
            file: file.clone(),
            sheet: None,
            row,
            column: None,
        };
        origin.error("a quote opens here and is never closed")
    })?;
    let mut rows = Vec::new();
    for (index, mut row) in split(&body, delimiter).enumerate() {
        // Spreadsheets pad out to the last cell that was ever formatted.
        let width = row
            .iter()
            .rposition(|cell| !cell.trim().is_empty())
            .map_or(0, |last| last + 1);
        if width > MAX_COLUMNS || (width > 0 && index >= MAX_ROWS) {
            return Err(too_large(file));
        }
        if width > 0 {
            row.truncate(MAX_COLUMNS);
            rows.resize(index, Vec::new());
            rows.push(row);
        }
    }
    Ok((delimiter, rows))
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
    let headings = |delimiter: &u8| {
        let top = straightened(&top, *delimiter).unwrap_or_else(|_| top.clone());
        let known = |row: Vec<String>| {
            let row = &row[..row.len().min(MAX_COLUMNS)];
            Rules::ALL
                .iter()
                .filter_map(|&rules| Some(Heading::find(row, rules, "")?.known()))
                .max()
        };
        split(&top, *delimiter).filter_map(known).max()
    };
    DELIMITERS.into_iter().max_by_key(headings).unwrap_or(b',')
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
    enum Cell {
        Blank,
        Bare,
        Quoted,
        Closed,
    }
    let (mut out, mut cell, mut row) = (String::with_capacity(text.len()), Cell::Blank, 0);
    for c in text.chars() {
        cell = match (cell, c) {
            (Cell::Quoted, '"') => Cell::Closed,
            (Cell::Quoted, _) | (Cell::Closed, '"') => Cell::Quoted,
            (Cell::Blank, '"') => {
                out.truncate(out.trim_end_matches(' ').len());
                Cell::Quoted
            }
            (_, '\n') => {
                if out.is_empty() || out.ends_with('\n') {
                    out.push(' ');
                }
                row += 1;
                Cell::Blank
            }
            _ if c == char::from(delimiter) => Cell::Blank,
            (Cell::Blank, ' ') => Cell::Blank,
            _ => Cell::Bare,
        };
        out.push(c);
    }
    if cell == Cell::Quoted {
        Err(row)
    } else {
        Ok(out)
    }
}
