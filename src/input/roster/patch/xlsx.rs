//! Edits the parts of an XLSX file.

use std::collections::{BTreeMap, HashSet};
use std::io::Cursor;

use calamine::{Data, Reader, Xlsx};
use quick_xml::escape::escape;

use super::archive::Changes;
use super::xml::{self, Element, rewrite, visit};
use super::{Content, RowEdits, SheetEdits};
use crate::error::letters;
use crate::input::file::File;
use crate::input::roster::formula::{Address, Area, Stored, Value, area_of};
use crate::input::roster::workbook::{Parts, attribute, count};
use crate::input::roster::xlsx::{WORKBOOK, path_of};

const TYPES: &str = "[content_types].xml";
const RELATIONS: &str = "xl/_rels/workbook.xml.rels";
/// Lists the cells that have formulas. Excel calls a wrong list damage, and makes a missing one.
const CHAIN: &str = "xl/calcchain.xml";

pub fn may_have_macros(parts: &Parts) -> bool {
    let types = parts.get(TYPES).and_then(|part| xml::text(part));
    types.is_some_and(|types| types.contains("macroEnabled.main"))
}

pub fn stored(file: &File, parts: &Parts) -> Stored {
    let mut stored = Stored::default();
    let Ok(mut book) = Xlsx::new(Cursor::new(file.bytes())) else {
        return stored;
    };
    stored.sheets = book.sheet_names();
    for (name, meaning) in book.defined_names() {
        // Sheets may each have a name of their own, and then there is no telling which is meant.
        let known = stored.names.entry(name.to_lowercase());
        known.and_modify(String::clear).or_insert(meaning.clone());
    }
    for (sheet, name) in book.sheet_names().iter().enumerate() {
        let Ok(mut cells) = book.worksheet_cells_reader(name) else {
            continue;
        };
        while let Ok(Some(found)) = cells.next_cell_with_formula() {
            let cell = Address {
                sheet,
                row: found.pos.0 as usize,
                column: found.pos.1 as usize,
            };
            if !stored.put(cell, value(found.value.into()), found.formula) {
                break;
            }
        }
        let path = path_of(parts, name).unwrap_or_default();
        let text = parts.get(&path).and_then(|part| xml::text(part));
        visit(text.unwrap_or_default(), &["f"], |formula| {
            let is_array = attribute(&formula.tag, "t").as_deref() == Some("array");
            if let Some(area) = area(&formula, sheet).filter(|_| is_array) {
                stored.spread_array(area);
            }
        });
        stored.locked.extend(table_headings(parts, &path, sheet));
    }
    stored
}

fn value(data: Data) -> Value {
    match data {
        Data::Empty => Value::Blank,
        Data::Float(number) => Value::Number(number),
        Data::Int(number) => Value::Number(number as f64),
        Data::String(text) => Value::Text(text),
        Data::Bool(switch) => Value::Bool(switch),
        _ => Value::Unknown,
    }
}

fn area(element: &Element, sheet: usize) -> Option<Area> {
    area_of(sheet, &attribute(&element.tag, "ref")?)
}

/// Excel keeps a table's headings a second time, and calls it damage if the two differ.
fn table_headings(parts: &Parts, sheet_path: &str, sheet: usize) -> Vec<Area> {
    let text = |path: &str| parts.get(path).and_then(|part| xml::text(part));
    let (folder, name) = sheet_path.rsplit_once('/').unwrap_or_default();
    let relations = text(&format!("{folder}/_rels/{name}.rels")).unwrap_or_default();
    let mut headings = Vec::new();
    visit(relations, &["Relationship"], |relation| {
        let target = attribute(&relation.tag, "Target").unwrap_or_default();
        let name = target
            .split_once("/tables/")
            .map(|(_, name)| name.to_lowercase());
        let part = name.and_then(|name| text(&format!("xl/tables/{name}")));
        visit(part.unwrap_or_default(), &["table"], |table| {
            let has_headings = count(&table.tag, "headerRowCount") != Some(0);
            headings.extend(
                area(&table, sheet)
                    .filter(|_| has_headings)
                    .map(|area| Area {
                        rows: *area.rows.start()..=*area.rows.start(),
                        ..area
                    }),
            );
        });
    });
    headings
}

pub fn changes(
    parts: &Parts,
    sheets: &BTreeMap<usize, SheetEdits>,
    stored: &Stored,
) -> Option<Changes> {
    let text = |path: &str| xml::text(parts.get(path)?);
    let mut changes = Changes::from([(CHAIN.to_owned(), None)]);
    for (&sheet, edits) in sheets {
        let path = path_of(parts, &stored.sheets[sheet])?;
        let mut editor = Editor {
            sheet,
            stored,
            orphaned: HashSet::new(),
        };
        let patched = editor.sheet(text(&path)?, edits);
        changes.insert(path, Some(patched));
    }
    for (path, element, key) in [
        (TYPES, "Override", "PartName"),
        (RELATIONS, "Relationship", "Target"),
    ] {
        let without_chain = rewrite(text(path)?, &[element], |element| {
            match attribute(&element.tag, key) {
                Some(part) if part.to_lowercase().ends_with("calcchain.xml") => String::new(),
                _ => element.text.to_owned(),
            }
        });
        changes.insert(path.to_owned(), Some(without_chain));
    }
    // Charts, and the formulas that could not be calculated here, are out of date.
    let workbook = rewrite(text(WORKBOOK)?, &["calcPr"], |settings| {
        let added = r#"calcId="0" fullCalcOnLoad="1""#;
        settings.rebuilt(&["calcId", "fullCalcOnLoad"], added, "")
    });
    changes.insert(WORKBOOK.to_owned(), Some(workbook));
    Some(changes)
}

struct Editor<'a> {
    sheet: usize,
    stored: &'a Stored,
    /// The shared formulas whose first cell, which alone held their text, has been replaced.
    orphaned: HashSet<String>,
}

impl Editor<'_> {
    fn sheet(&mut self, sheet: &str, edits: &SheetEdits) -> String {
        rewrite(sheet, &["dimension", "sheetData"], |element| {
            // The sheet may grow past its dimension, which it need not state.
            if element.is("dimension") {
                return String::new();
            }
            element.rebuilt(&[], "", &self.rows(&element, edits.clone()))
        })
    }

    fn rows(&mut self, data: &Element, mut edits: SheetEdits) -> String {
        let x = data.prefix();
        let new = |edits: SheetEdits| -> String {
            let row = |(row, cells): (usize, RowEdits)| {
                let cells = new_cells(&x, row, cells);
                format!(r#"<{x}row r="{}">{cells}</{x}row>"#, row + 1)
            };
            edits.into_iter().map(row).collect()
        };
        let mut number = 0_usize;
        let rows = rewrite(data.inner, &["row"], |element| {
            number = count(&element.tag, "r").unwrap_or(number.saturating_add(1));
            let row = number.saturating_sub(1);
            let rest = edits.split_off(&row);
            let before = new(std::mem::replace(&mut edits, rest));
            match edits.remove(&row) {
                None if self.orphaned.is_empty() => before + element.text,
                own => before + &self.row(&element, row, own.unwrap_or_default()),
            }
        });
        rows + &new(edits)
    }

    fn row(&mut self, element: &Element, row: usize, mut edits: RowEdits) -> String {
        let x = element.prefix();
        let mut next = 0;
        let cells = rewrite(element.inner, &["c"], |cell| {
            let place = attribute(&cell.tag, "r").and_then(|place| area_of(0, &place));
            let column = place.map_or(next, |place| *place.columns.start());
            next = column.saturating_add(1);
            let rest = edits.split_off(&column);
            let before = new_cells(&x, row, std::mem::replace(&mut edits, rest));
            before + &self.cell(&cell, row, column, edits.remove(&column))
        });
        element.rebuilt(&["spans"], "", &(cells + &new_cells(&x, row, edits)))
    }

    fn cell(&mut self, cell: &Element, row: usize, column: usize, new: Option<Content>) -> String {
        let is_replaced = !matches!(new, None | Some(Content::Result(_)));
        let address = Address {
            sheet: self.sheet,
            row,
            column,
        };
        let mut own_formula = String::new();
        let kept = rewrite(cell.text, &["f"], |formula| {
            let shared = attribute(&formula.tag, "si");
            if is_replaced && attribute(&formula.tag, "ref").is_some() {
                self.orphaned.extend(shared.clone());
            }
            own_formula = match self.stored.formulas.get(&address) {
                Some(text) if shared.is_some_and(|id| self.orphaned.contains(&id)) => {
                    formula.rebuilt(&["t", "si", "ref"], "", &escape(text.as_str()))
                }
                _ => formula.text.to_owned(),
            };
            own_formula.clone()
        });
        let x = cell.prefix();
        match new {
            None => kept,
            Some(Content::Result(result)) => {
                let (kind, value) = stored_value(&x, &result);
                cell.rebuilt(&["t"], kind, &(own_formula + &value))
            }
            Some(new) => new_cell(&x, row, column, attribute(&cell.tag, "s"), &new),
        }
    }
}

/// A cell's attribute of type, and its element of value. `x` is the prefix of the sheet's elements.
fn stored_value(x: &str, value: &Value) -> (&'static str, String) {
    let (kind, text) = match value {
        Value::Blank | Value::Unknown => return ("", String::new()),
        Value::Number(number) => ("", number.to_string()),
        Value::Bool(switch) => (r#"t="b""#, u8::from(*switch).to_string()),
        Value::Text(text) => (r#"t="str""#, escape(text.as_str()).into_owned()),
    };
    (kind, format!("<{x}v>{text}</{x}v>"))
}

fn new_cells(x: &str, row: usize, edits: RowEdits) -> String {
    let cell = |(column, content)| new_cell(x, row, column, None, &content);
    edits.into_iter().map(cell).collect()
}

fn new_cell(x: &str, row: usize, column: usize, style: Option<String>, new: &Content) -> String {
    let style = style.map_or(String::new(), |style| format!(r#" s="{}""#, escape(style)));
    let open = format!(r#"<{x}c r="{}{}"{style}"#, letters(column), row + 1);
    match new.value() {
        Value::Text(text) => format!(
            r#"{open} t="inlineStr"><{x}is><{x}t xml:space="preserve">{}</{x}t></{x}is></{x}c>"#,
            escape(text.as_str())
        ),
        value => format!("{open}>{}</{x}c>", stored_value(x, &value).1),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_shared_formula_outlives_the_cell_that_held_its_text() {
        let sheet = r#"<sheetData><row r="1"><c r="B1" s="3"><f t="shared" ref="B1:B2" si="0">A1*2</f><v>2</v></c></row><row><c r="B2"><f t="shared" si="0"/><v>4</v></c></row></sheetData>"#;
        let row = [(0, Content::Text("<".into())), (1, Content::Number(7.5))];
        let mut stored = Stored::default();
        let second = Address {
            sheet: 0,
            row: 1,
            column: 1,
        };
        stored.put(second, Value::Number(4.0), Some("A2*2".to_owned()));
        let mut editor = Editor {
            sheet: 0,
            stored: &stored,
            orphaned: HashSet::new(),
        };
        assert_eq!(
            editor.sheet(sheet, &SheetEdits::from([(0, row.into())])),
            r#"<sheetData><row r="1"><c r="A1" t="inlineStr"><is><t xml:space="preserve">&lt;</t></is></c><c r="B1" s="3"><v>7.5</v></c></row><row><c r="B2"><f>A2*2</f><v>4</v></c></row></sheetData>"#
        );
    }
}
