//! Edits the content of an ODS file, zipped or flat.

use std::collections::BTreeMap;
use std::ops::Range;

use quick_xml::escape::{escape, unescape};

use super::xml::{Element, rewrite, visit};
use super::{Content, RowEdits, SheetEdits, shown};
use crate::input::roster::formula::{Address, Area, Stored, Value};
use crate::input::roster::workbook::{attribute, count};

pub const CONTENT: &str = "content.xml";

const COLUMNS_REPEATED: &str = "number-columns-repeated";
const ROWS_REPEATED: &str = "number-rows-repeated";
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
const BLANK_CELL: &str = "<table:table-cell/>";
const BLANK_ROW: &str = "<table:table-row><table:table-cell/></table:table-row>";
const CELLS: [&str; 2] = ["table-cell", "covered-table-cell"];
const ROW: [&str; 1] = ["table-row"];
/// What a cell may hold. Its comment and its drawings have paragraphs of their own.
const CHILDREN: [&str; 5] = ["p", "h", "annotation", "frame", "custom-shape"];

/// The rows or columns from `first` on that an element stands for.
fn span(first: usize, element: &Element, key: &str) -> Range<usize> {
    first..first.saturating_add(count(&element.tag, key).unwrap_or(1).max(1))
}

pub fn stored(content: &str) -> Stored {
    let mut stored = Stored::default();
    let mut arrays = Vec::new();
    visit(content, &["table"], |table| {
        let sheet = stored.sheets.len();
        stored
            .sheets
            .push(attribute(&table.tag, "name").unwrap_or_default());
        let mut rows = 0..0;
        visit(table.inner, &ROW, |row| {
            rows = span(rows.end, &row, ROWS_REPEATED);
            let mut columns = 0..0;
            visit(row.inner, &CELLS, |cell| {
                columns = span(columns.end, &cell, COLUMNS_REPEATED);
                let area = Area {
                    sheet,
                    rows: rows.start..=rows.end - 1,
                    columns: columns.start..=columns.end - 1,
                };
                store(&mut stored, &cell, &area);
                if count(&cell.tag, "number-matrix-rows-spanned").is_some() {
                    let last = |first, key| span(first, &cell, key).end - 1;
                    arrays.push(Area {
                        sheet,
                        rows: rows.start..=last(rows.start, "number-matrix-rows-spanned"),
                        columns: columns.start
                            ..=last(columns.start, "number-matrix-columns-spanned"),
                    });
                }
            });
        });
    });
    for area in arrays {
        stored.spread_array(area);
    }
    visit(content, &["named-range"], |range| {
        let get = |key| attribute(&range.tag, key).unwrap_or_default();
        let known = stored.names.entry(get("name").to_lowercase());
        known
            .and_modify(String::clear)
            .or_insert(reference(&get("cell-range-address")));
    });
    stored
}

fn store(stored: &mut Stored, cell: &Element, area: &Area) {
    let value = value(cell);
    let formula = attribute(&cell.tag, "formula").map(|text| as_in_excel(&text));
    if value == Value::Blank && formula.is_none() {
        return;
    }
    for row in area.rows.clone() {
        for column in area.columns.clone() {
            let sheet = area.sheet;
            if !stored.put(
                Address { sheet, row, column },
                value.clone(),
                formula.clone(),
            ) {
                return;
            }
        }
    }
}

fn value(cell: &Element) -> Value {
    let get = |key| attribute(&cell.tag, key);
    let number = get("value").and_then(|value| value.trim().parse().ok());
    match (get("value-type").as_deref(), number) {
        (Some("error" | "date" | "time"), _) => Value::Unknown,
        (Some("boolean"), _) => Value::Bool(get("boolean-value").as_deref() == Some("true")),
        (Some("string"), _) | (_, None) => match get("string-value").unwrap_or(text_of(cell)) {
            text if text.is_empty() => Value::Blank,
            text => Value::Text(text),
        },
        (_, Some(number)) => Value::Number(number),
    }
}

fn text_of(cell: &Element) -> String {
    let mut lines = Vec::new();
    visit(cell.inner, &CHILDREN, |child| {
        if child.is("p") {
            let pieces = child.inner.split('<');
            let untagged: String = pieces
                .map(|it| it.split_once('>').map_or(it, |it| it.1))
                .collect();
            lines.push(unescape(&untagged).unwrap_or_default().into_owned());
        }
    });
    lines.join("\n")
}

/// `of:=SUM([.D2:.D3])` as `SUM(D2:D3)`.
fn as_in_excel(formula: &str) -> String {
    let formula = formula.split_once('=').map_or(formula, |(_, rest)| rest);
    let outside_quotes = |text: &str| {
        let pieces = text.split('[').map(|piece| match piece.split_once(']') {
            Some((cells, rest)) => reference(cells) + rest,
            None => piece.to_owned(),
        });
        pieces.collect::<String>()
    };
    let pieces = formula
        .split('"')
        .enumerate()
        .map(|(index, piece)| match index % 2 {
            0 => outside_quotes(piece),
            _ => piece.to_owned(),
        });
    Vec::from_iter(pieces).join("\"")
}

/// `$Rates.$A$1:.$B$2` as `Rates!$A$1:$B$2`.
fn reference(text: &str) -> String {
    let mut sheets = Vec::new();
    let mut cells = Vec::new();
    for corner in text.split(':') {
        let (sheet, cell) = corner.rsplit_once('.').unwrap_or(("", corner));
        let sheet = sheet.trim_start_matches('$');
        if !sheet.is_empty() && !sheets.contains(&sheet) {
            sheets.push(sheet);
        }
        cells.push(cell);
    }
    let mark = if sheets.is_empty() { "" } else { "!" };
    format!("{}{mark}{}", sheets.join(":"), cells.join(":"))
}

pub fn patched(content: &str, sheets: &BTreeMap<usize, SheetEdits>) -> String {
    let mut index = 0;
    rewrite(content, &["table"], |table| {
        index += 1;
        match sheets.get(&(index - 1)) {
            Some(edits) => patched_table(&table, edits.clone()),
            None => table.text.to_owned(),
        }
    })
}

fn patched_table(table: &Element, mut edits: SheetEdits) -> String {
    let edited = |row: &Element, cells: &RowEdits| {
        row.rebuilt(
            &[ROWS_REPEATED],
            "",
            &patched_cells(row.inner, cells.clone()),
        )
    };
    let mut left = 0_usize;
    visit(table.inner, &ROW, |_| left += 1);
    let mut rows = 0..0;
    rewrite(table.text, &ROW, |row| {
        rows = span(rows.end, &row, ROWS_REPEATED);
        let mut text = split(&row, rows.clone(), ROWS_REPEATED, &mut edits, edited);
        left -= 1;
        if left == 0 {
            text += &appended(BLANK_ROW, rows.end, ROWS_REPEATED, &mut edits, edited);
        }
        text
    })
}

fn patched_cells(cells: &str, mut edits: RowEdits) -> String {
    let mut columns = 0..0;
    let cells = rewrite(cells, &CELLS, |cell| {
        columns = span(columns.end, &cell, COLUMNS_REPEATED);
        split(
            &cell,
            columns.clone(),
            COLUMNS_REPEATED,
            &mut edits,
            holding,
        )
    });
    cells
        + &appended(
            BLANK_CELL,
            columns.end,
            COLUMNS_REPEATED,
            &mut edits,
            holding,
        )
}

/// One element that stands for several rows or columns, with those of the `edits` that are among
/// them taken out and made.
fn split<T>(
    element: &Element,
    places: Range<usize>,
    repeated: &str,
    edits: &mut BTreeMap<usize, T>,
    edited: impl Fn(&Element, &T) -> String,
) -> String {
    let later = edits.split_off(&places.end);
    let own = std::mem::replace(edits, later);
    if own.is_empty() {
        return element.text.to_owned();
    }
    let unedited = |times: usize| match times {
        0 => String::new(),
        _ => {
            let added = format!(r#"table:{repeated}="{times}""#);
            element.rebuilt(&[repeated], &added, element.inner)
        }
    };
    let mut text = String::new();
    let mut first = places.start;
    for (&place, edit) in &own {
        text += &(unedited(place - first) + &edited(element, edit));
        first = place + 1;
    }
    text + &unedited(places.end - first)
}

/// The `edits` that lie beyond the last row or cell, made to as many `blank` ones as it takes.
fn appended<T>(
    blank: &str,
    first: usize,
    repeated: &str,
    edits: &mut BTreeMap<usize, T>,
    edited: impl Fn(&Element, &T) -> String,
) -> String {
    let Some((&last, _)) = edits.last_key_value() else {
        return String::new();
    };
    rewrite(blank, &[ROW[0], CELLS[0]], |blank| {
        split(&blank, first..last + 1, repeated, edits, &edited)
    })
}

fn holding(cell: &Element, content: &Content) -> String {
    let value = content.value();
    let (kind, text) = match (content, &value) {
        (Content::Percentage(number), _) => ("percentage", format!("{number}%")),
        (_, Value::Blank | Value::Unknown) => ("", String::new()),
        (_, Value::Number(_)) => ("float", shown(&value)),
        (_, Value::Bool(_)) => ("boolean", shown(&value)),
        (_, Value::Text(text)) => ("string", text.clone()),
    };
    // A result that was shown as a percentage still is.
    let old_kind = attribute(&cell.tag, "value-type").filter(|old| old == "percentage");
    let is_result = matches!(content, Content::Result(_));
    let kind = old_kind
        .as_deref()
        .filter(|_| is_result && kind == "float")
        .unwrap_or(kind);
    let added = match value {
        Value::Blank | Value::Unknown => String::new(),
        Value::Number(number) => format!(r#"office:value-type="{kind}" office:value="{number}""#),
        Value::Bool(_) => format!(r#"office:value-type="{kind}" office:boolean-value="{text}""#),
        Value::Text(_) => format!(r#"office:value-type="{kind}""#),
    };
    let mut inner = rewrite(cell.inner, &CHILDREN, |child| {
        let is_text = child.is("p") || child.is("h");
        if is_text { "" } else { child.text }.to_owned()
    });
    for line in text.split('\n').filter(|_| !kind.is_empty()) {
        inner += &format!("<text:p>{}</text:p>", escape(line));
    }
    let mut replaced = [&VALUE[..], &[COLUMNS_REPEATED]].concat();
    replaced.extend((!is_result).then_some("formula"));
    cell.rebuilt(&replaced, &added, &inner)
}
