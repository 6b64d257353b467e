//! Edits the content of an ODS file, zipped or flat.

use std::collections::BTreeMap;

use quick_xml::escape::escape;

use super::xml::{Element, rewrite};
use super::{Content, Edits};
use crate::input::roster::workbook::{attribute, count};

pub const CONTENT: &str = "content.xml";

const REPEATED: &str = "number-columns-repeated";
/// The attributes that hold a cell's value.
const VALUE: [&str; 7] = [
    "value-type",
    "value",
    "date-value",
    "time-value",
    "boolean-value",
    "string-value",
    "currency",
];
const BLANK: &str = "<table:table-cell/>";
const CELLS: [&str; 2] = ["table-cell", "covered-table-cell"];

pub fn patched(content: &str, edits: &Edits) -> String {
    rewrite(content, &["table"], |table| {
        let name = attribute(&table.tag, "name").unwrap_or_default();
        let mut next = 0_usize;
        rewrite(table.text, &["table-row"], |element| {
            let row = next;
            next = row.saturating_add(count(&element.tag, "number-rows-repeated").unwrap_or(1));
            let own = edits.sheets.get(&name).and_then(|rows| rows.get(&row));
            let is_read = |column| (edits.is_read)(&name, row, column);
            let cells = patched_cells(element.inner, own.cloned().unwrap_or_default(), &is_read);
            if cells == element.inner {
                element.text.to_owned()
            } else {
                element.rebuilt(&[], "", &cells)
            }
        })
    })
}

fn patched_cells(
    cells: &str,
    mut edits: BTreeMap<usize, Content>,
    is_read: &dyn Fn(usize) -> bool,
) -> String {
    let mut next = 0_usize;
    let cells = rewrite(cells, &CELLS, |cell| {
        let first = next;
        next = first.saturating_add(count(&cell.tag, REPEATED).unwrap_or(1));
        let rest = edits.split_off(&next);
        let own = std::mem::replace(&mut edits, rest);
        if !own.is_empty() {
            split(&cell, first, next, &own)
        } else if attribute(&cell.tag, "formula").is_some() && !is_read(first) {
            cell.rebuilt(&VALUE, "", &without_text(&cell))
        } else {
            cell.text.to_owned()
        }
    });
    let end = edits.last_key_value().map_or(next, |(last, _)| last + 1);
    cells + &rewrite(BLANK, &CELLS, |blank| split(&blank, next, end, &edits))
}

/// One element that stands for the columns from `first` up to `end`, with some of them edited.
fn split(cell: &Element, mut first: usize, end: usize, edits: &BTreeMap<usize, Content>) -> String {
    let unedited = |cells: usize| match cells {
        0 => String::new(),
        _ => cell.rebuilt(
            &[REPEATED],
            &format!(r#"table:{REPEATED}="{cells}""#),
            cell.inner,
        ),
    };
    let mut text = String::new();
    for (&column, content) in edits {
        text += &(unedited(column - first) + &holding(cell, content));
        first = column + 1;
    }
    text + &unedited(end - first)
}

fn holding(cell: &Element, content: &Content) -> String {
    let (value, shown) = match content {
        Content::Number(number) => (
            format!(r#"office:value-type="float" office:value="{number}""#),
            number.to_string(),
        ),
        Content::Text(text) => (r#"office:value-type="string""#.to_owned(), text.clone()),
    };
    let mut inner = without_text(cell);
    for line in shown.lines() {
        inner += &format!("<text:p>{}</text:p>", escape(line));
    }
    let replaced = [&VALUE[..], &[REPEATED, "formula"]].concat();
    cell.rebuilt(&replaced, &value, &inner)
}

/// Its comment and its drawings, whose paragraphs are their own.
fn without_text(cell: &Element) -> String {
    let names = ["p", "h", "annotation", "frame", "custom-shape"];
    rewrite(cell.inner, &names, |child| {
        match child.tag.local_name().as_ref() {
            "p" | "h" => String::new(),
            _ => child.text.to_owned(),
        }
    })
}
