//! Edits the parts of an XLSX file.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::io::Cursor;

use calamine::{Reader, Xlsx};
use quick_xml::escape::escape;

use super::xml::{self, Element, rewrite};
use super::{Changes, Content, Edits, SheetEdits};
use crate::error::letters;
use crate::input::file::File;
use crate::input::roster::workbook::{Parts, attribute, count};
use crate::input::roster::xlsx::{WORKBOOK, path_of};

const TYPES: &str = "[content_types].xml";
const RELATIONS: &str = "xl/_rels/workbook.xml.rels";
/// Lists the cells that have formulas. Excel calls a wrong list damage, and makes a missing one.
const CHAIN: &str = "xl/calcchain.xml";

/// The formula of each row and column.
type Formulas = HashMap<(usize, usize), String>;

pub fn may_have_macros(parts: &Parts) -> bool {
    let types = parts.get(TYPES).and_then(|part| xml::text(part));
    types.is_some_and(|types| types.contains("macroEnabled.main"))
}

pub fn changes(file: &File, parts: &Parts, edits: &Edits) -> Option<Changes> {
    let text = |path: &str| xml::text(parts.get(path)?);
    let mut changes = Changes::from([(CHAIN.to_owned(), None)]);
    for (name, edits) in &edits.sheets {
        let path = path_of(parts, name)?;
        let sheet = patched_sheet(text(&path)?, edits, &formulas(file, name)?);
        changes.insert(path, Some(sheet));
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
    // The stored results of formulas that use the new cells are out of date.
    let workbook = rewrite(text(WORKBOOK)?, &["calcPr"], |settings| {
        let added = r#"calcId="0" fullCalcOnLoad="1""#;
        settings.rebuilt(&["calcId", "fullCalcOnLoad"], added, "")
    });
    changes.insert(WORKBOOK.to_owned(), Some(workbook));
    Some(changes)
}

fn formulas(file: &File, sheet: &str) -> Option<Formulas> {
    let mut book = Xlsx::new(Cursor::new(file.bytes())).ok()?;
    let mut cells = book.worksheet_cells_reader(sheet).ok()?;
    let mut formulas = Formulas::new();
    while let Some(cell) = cells.next_formula().ok()? {
        let (row, column) = cell.get_position();
        if !cell.get_value().is_empty() {
            formulas.insert((row as usize, column as usize), cell.get_value().clone());
        }
    }
    Some(formulas)
}

fn patched_sheet(sheet: &str, edits: &SheetEdits, formulas: &Formulas) -> String {
    let mut editor = Editor {
        formulas,
        orphaned: HashSet::new(),
    };
    let mut number = 0;
    rewrite(sheet, &["dimension", "row"], |element| {
        // The sheet may grow past its dimension, which it need not state.
        if element.tag.local_name().as_ref() == "dimension" {
            return String::new();
        }
        number = count(&element.tag, "r").unwrap_or(number + 1);
        let row = number.saturating_sub(1);
        match edits.get(&row) {
            None if editor.orphaned.is_empty() => element.text.to_owned(),
            edits => editor.row(&element, row, edits.cloned().unwrap_or_default()),
        }
    })
}

struct Editor<'a> {
    formulas: &'a Formulas,
    /// The shared formulas whose first cell, which alone held their text, has been replaced.
    orphaned: HashSet<String>,
}

impl Editor<'_> {
    fn row(
        &mut self,
        element: &Element,
        row: usize,
        mut edits: BTreeMap<usize, Content>,
    ) -> String {
        let prefix = element.prefix();
        let new = |edits: BTreeMap<usize, Content>| -> String {
            let cell = |(column, content)| new_cell(&prefix, row, column, None, &content);
            edits.into_iter().map(cell).collect()
        };
        let mut next = 0;
        let cells = rewrite(element.inner, &["c"], |cell| {
            let column = attribute(&cell.tag, "r").map_or(next, |place| column_of(&place));
            next = column.saturating_add(1);
            let rest = edits.split_off(&column);
            let before = new(std::mem::replace(&mut edits, rest));
            before + &self.cell(&cell, row, column, edits.remove(&column))
        });
        element.rebuilt(&["spans"], "", &(cells + &new(edits)))
    }

    fn cell(&mut self, cell: &Element, row: usize, column: usize, new: Option<Content>) -> String {
        let kept = rewrite(cell.text, &["f"], |formula| {
            let shared = attribute(&formula.tag, "si");
            if new.is_some() && attribute(&formula.tag, "ref").is_some() {
                self.orphaned.extend(shared.clone());
            }
            match self.formulas.get(&(row, column)) {
                Some(text) if shared.is_some_and(|id| self.orphaned.contains(&id)) => {
                    formula.rebuilt(&["t", "si", "ref"], "", &escape(text.as_str()))
                }
                _ => formula.text.to_owned(),
            }
        });
        let style = attribute(&cell.tag, "s");
        new.map_or(kept, |new| {
            new_cell(&cell.prefix(), row, column, style, &new)
        })
    }
}

/// `x` is the prefix of the sheet's elements.
fn new_cell(x: &str, row: usize, column: usize, style: Option<String>, new: &Content) -> String {
    let style = style.map_or(String::new(), |style| format!(r#" s="{}""#, escape(style)));
    let open = format!(r#"<{x}c r="{}{}"{style}"#, letters(column), row + 1);
    match new {
        Content::Number(number) => format!("{open}><{x}v>{number}</{x}v></{x}c>"),
        Content::Text(text) => format!(
            r#"{open} t="inlineStr"><{x}is><{x}t xml:space="preserve">{}</{x}t></{x}is></{x}c>"#,
            escape(text.as_str())
        ),
    }
}

/// The column of a place such as `AB12`, from 0.
fn column_of(place: &str) -> usize {
    let letters = place.bytes().take_while(u8::is_ascii_alphabetic).take(3);
    let digits = letters.map(|letter| usize::from(letter.to_ascii_uppercase() - b'A') + 1);
    let number = digits.fold(0, |number, digit| number * 26 + digit);
    number.saturating_sub(1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_shared_formula_outlives_the_cell_that_held_its_text() {
        let sheet = r#"<row r="1"><c r="B1" s="3"><f t="shared" ref="B1:B2" si="0">A1*2</f><v>2</v></c></row><row><c r="B2"><f t="shared" si="0"/><v>4</v></c></row>"#;
        let row = [(0, Content::Text("<".into())), (1, Content::Number(7.5))];
        let formulas = Formulas::from([((1, 1), "A2*2".to_owned())]);
        assert_eq!(
            patched_sheet(sheet, &SheetEdits::from([(0, row.into())]), &formulas),
            r#"<row r="1"><c r="A1" t="inlineStr"><is><t xml:space="preserve">&lt;</t></is></c><c r="B1" s="3"><v>7.5</v></c></row><row><c r="B2"><f>A2*2</f><v>4</v></c></row>"#
        );
    }
}
