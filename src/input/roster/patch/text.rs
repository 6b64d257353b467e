//! Edits CSV and TSV. A row or a cell that has not changed is copied to the byte.

use std::collections::{HashMap, VecDeque};

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};

use super::{Loss, RosterCopy, is_same, legible};
use crate::input::file::File;
use crate::input::roster::cells::{Cells, filled};
use crate::text::{inert, starts_like_formula};

/// Excel reads UTF-8 without this mark in the local code page, and garbles its accents.
const BYTE_ORDER_MARK: char = '\u{feff}';
const LINE_ENDS: [&str; 4] = ["\r\r\n", "\r\n", "\n", "\r"];

/// A cell that no spreadsheet will take for a formula.
pub fn guarded(cell: &str) -> String {
    let line = |line: &str| {
        // A dash for a blank, `-1,5` and `+6"` can do nothing, and stay as they were typed.
        let rest = line.strip_prefix(['+', '-']).unwrap_or(line);
        let is_harmless = |c: char| c.is_ascii_digit() || ".,%\" ".contains(c);
        if rest.chars().all(is_harmless) {
            line.to_owned()
        } else {
            inert(line)
        }
    };
    Vec::from_iter(cell.split('\n').map(line)).join("\n")
}

/// The opposite of [`guarded`].
pub fn unguarded(cell: &str) -> String {
    let parts = cell.split_inclusive([';', '\n']).map(|part| {
        let bare = part.strip_prefix('\'');
        bare.filter(|bare| starts_like_formula(bare))
            .unwrap_or(part)
    });
    parts.collect()
}

pub fn afresh(rows: &[Vec<String>], delimiter: u8) -> RosterCopy {
    let text = Text::parse("", delimiter).with_rows(&[], rows);
    copy(as_utf8(&text), delimiter, None)
}

/// The `original`, which reads as the `old` rows, with the `new` ones in their place.
pub fn patched(
    original: &File,
    old: &[Vec<String>],
    new: &[Vec<String>],
    delimiter: u8,
) -> RosterCopy {
    if are_alike(old, new, |old, new| old == new) {
        return copy(original.bytes().to_vec(), delimiter, None);
    }
    let (text, encoding, is_damaged) = original.encoding().decode(original.bytes());
    let text = Text::parse(&text, delimiter).with_rows(old, new);
    let is_marked = Encoding::for_bom(original.bytes()).is_some();
    let as_it_was = if is_damaged {
        None
    } else if is_marked {
        encoded(&format!("{BYTE_ORDER_MARK}{text}"), encoding)
    } else if original.bytes().is_ascii() {
        Some(as_utf8(&text))
    } else {
        encoded(&text, encoding)
    };
    let rewritten = |bytes| copy(bytes, delimiter, Some(Loss::Encoding));
    let mut copies = Vec::from_iter(as_it_was.map(|bytes| copy(bytes, delimiter, None)));
    copies.push(rewritten(as_utf8(&text)));
    copies.push(rewritten(afresh(new, delimiter).bytes));
    let reads_back = |copy: &RosterCopy| {
        let cells = Cells::read(&File::from_bytes(&original.name(), copy.bytes.clone()));
        cells.is_ok_and(|cells| are_alike(new, &cells.sheets[0].rows, is_same))
    };
    // While its headings are half typed, none may.
    let best = copies.iter().position(reads_back).unwrap_or(0);
    copies.swap_remove(best)
}

fn copy(bytes: Vec<u8>, delimiter: u8, loss: Option<Loss>) -> RosterCopy {
    RosterCopy {
        bytes,
        extension: if delimiter == b'\t' { "tsv" } else { "csv" },
        loss,
    }
}

fn are_alike(a: &[Vec<String>], b: &[Vec<String>], alike: fn(&str, &str) -> bool) -> bool {
    (0..a.len().max(b.len())).all(|row| {
        let [a, b] = [a, b].map(|rows| rows.get(row).map_or(&[][..], |cells| filled(cells)));
        a.len() == b.len() && a.iter().zip(b).all(|(a, b)| alike(a, b))
    })
}

fn as_utf8(text: &str) -> Vec<u8> {
    let mark = (!text.is_ascii()).then_some(BYTE_ORDER_MARK);
    (String::from_iter(mark) + text).into_bytes()
}

/// `None` if the encoding lacks one of its letters.
fn encoded(text: &str, encoding: &'static Encoding) -> Option<Vec<u8>> {
    let units = text.encode_utf16();
    if encoding == UTF_16LE {
        Some(units.flat_map(u16::to_le_bytes).collect())
    } else if encoding == UTF_16BE {
        Some(units.flat_map(u16::to_be_bytes).collect())
    } else {
        let (bytes, _, lacks_letters) = encoding.encode(text);
        (!lacks_letters).then(|| bytes.into_owned())
    }
}

/// A file as it is spelt.
struct Text<'a> {
    /// Excel's `sep=` line, if it has one.
    head: &'a str,
    records: Vec<Record<'a>>,
    /// What some programs put after the last line.
    tail: &'a str,
    delimiter: char,
}

struct Record<'a> {
    /// With their quotes and spaces.
    fields: Vec<&'a str>,
    /// The last may have none.
    line_end: &'a str,
}

impl<'a> Text<'a> {
    fn parse(text: &'a str, delimiter: u8) -> Self {
        let delimiter = char::from(delimiter);
        let (body, tail) = text.split_at(text.trim_end_matches(['\0', '\u{1a}']).len());
        let start = body
            .trim_start_matches(['"', ' ', BYTE_ORDER_MARK])
            .get(..4);
        let is_declared = start.is_some_and(|start| start.eq_ignore_ascii_case("sep="));
        let head_end = body.find(['\r', '\n']).filter(|_| is_declared);
        let (head, mut rest) =
            body.split_at(head_end.map_or(0, |at| at + line_end(&body[at..]).len()));
        let mut records = Vec::new();
        while !rest.is_empty() {
            let mut fields = Vec::new();
            loop {
                let (field, after) = rest.split_at(field_length(rest, delimiter));
                fields.push(field);
                rest = after.strip_prefix(delimiter).unwrap_or(after);
                if !after.starts_with(delimiter) {
                    break;
                }
            }
            let line_end = line_end(rest);
            rest = &rest[line_end.len()..];
            records.push(Record { fields, line_end });
        }
        Self {
            head,
            records,
            tail,
            delimiter,
        }
    }

    /// Its records read as the `old` rows, and any after those are blank.
    fn with_rows(&self, old: &[Vec<String>], new: &[Vec<String>]) -> String {
        let last = new.iter().rposition(|cells| !filled(cells).is_empty());
        let new = &new[..last.map_or(0, |last| last + 1)];
        let mut unused = HashMap::<&[String], VecDeque<usize>>::new();
        for (row, cells) in old.iter().enumerate().take(self.records.len()) {
            unused.entry(filled(cells)).or_default().push_back(row);
        }
        let take = |cells: &Vec<String>| unused.get_mut(filled(cells))?.pop_front();
        let unchanged = Vec::from_iter(new.iter().map(take));
        let mut changed = Vec::from_iter(unused.into_values().flatten());
        changed.sort_unstable();
        let spellings = self.spellings(old, &changed);
        let width = self.even_width(old).map(|width| {
            let widths = new.iter().map(|cells| filled(cells).len());
            widths.fold(width, usize::max)
        });

        let first_end = self.records.first().map(|record| record.line_end);
        let usual_end = first_end.filter(|end| !end.is_empty()).unwrap_or("\n");
        let mut lines = Vec::new();
        for (cells, row) in new.iter().zip(unchanged) {
            let spelt = |(column, cell): (usize, &String)| match spellings.get(&(column, &**cell)) {
                Some(&spelling) => spelling.to_owned(),
                None => self.field(cell),
            };
            let record = row.map(|row| &self.records[row]);
            let mut fields: Vec<String> = match record {
                Some(record) => record.fields.iter().map(|&it| it.to_owned()).collect(),
                None => cells.iter().enumerate().map(spelt).collect(),
            };
            if let Some(width) = width.filter(|_| !filled(cells).is_empty()) {
                fields.resize(width, String::new());
            }
            let end = record.map_or("", |record| record.line_end);
            lines.push((fields.join(&self.delimiter.to_string()), end));
        }
        for record in self.records.iter().skip(old.len()) {
            let line = record.fields.join(&self.delimiter.to_string());
            lines.push((line, record.line_end));
        }

        let ends_open = self.records.last().is_some_and(|it| it.line_end.is_empty());
        let mut text = self.head.to_owned();
        for (index, (line, end)) in lines.iter().enumerate() {
            text += line;
            if !(ends_open && index + 1 == lines.len()) {
                text += if end.is_empty() { usual_end } else { end };
            }
        }
        text + self.tail
    }

    /// How each cell of these rows is spelt, by its column and its text.
    fn spellings<'b>(
        &self,
        old: &'b [Vec<String>],
        rows: &[usize],
    ) -> HashMap<(usize, &'b str), &'a str> {
        let mut spellings = HashMap::new();
        for &row in rows {
            let fields = &self.records[row].fields;
            // A line that a spreadsheet had put into one cell has fewer fields than cells.
            if fields.len() >= old[row].len() {
                for (column, (cell, field)) in old[row].iter().zip(fields).enumerate() {
                    spellings.entry((column, cell.as_str())).or_insert(*field);
                }
            }
        }
        spellings
    }

    /// How many fields its rows have, if all that are not blank have as many.
    fn even_width(&self, old: &[Vec<String>]) -> Option<usize> {
        let rows = self.records.iter().zip(old);
        let rows = rows.filter(|(_, cells)| !cells.is_empty());
        let mut widths = rows.map(|(record, _)| record.fields.len());
        let first = widths.next().unwrap_or(0);
        widths.all(|width| width == first).then_some(first)
    }

    fn field(&self, cell: &str) -> String {
        let cell = guarded(&legible(cell));
        if cell.contains([self.delimiter, '"', '\n']) {
            format!("\"{}\"", cell.replace('"', "\"\""))
        } else {
            cell
        }
    }
}

fn line_end(text: &str) -> &'static str {
    let found = LINE_ENDS.into_iter().find(|end| text.starts_with(end));
    found.unwrap_or_default()
}

/// A field is in quotes only if one starts it, after any spaces.
fn field_length(text: &str, delimiter: char) -> usize {
    let mut at = text.len() - text.trim_start_matches([' ', '\u{a0}']).len();
    while text[at..].starts_with('"') {
        let closing = text[at + 1..].find('"');
        at = closing.map_or(text.len(), |inside| at + inside + 2);
    }
    let end = text[at..].find([delimiter, '\r', '\n']);
    end.map_or(text.len(), |end| at + end)
}
