//! ODS, zipped or flat. calamine is not used, because it takes a picture's description for the
//! text of its cell, and spells out repeated rows before their number can be checked.

use std::collections::HashSet;
use std::ops::Range;

use quick_xml::Reader;
use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};

use super::sheet::{Flaw, Grid, Merged, Sheet, SheetCell};
use super::sheet::{MAX_COLUMNS, MAX_ROWS};
use super::workbook::{attribute, count, unreadable};
use crate::error::Result;
use crate::input::file::File;

/// The most spaces that one `<text:s>` stands for.
const MAX_SPACES: usize = 16;

/// Each sheet, or `None` for a hidden one.
pub fn read(file: &File, content: &[u8]) -> Result<Vec<Option<Sheet>>> {
    let mut reader = Reader::from_reader(content);
    reader.config_mut().expand_empty_elements = true;
    let mut ods = Ods {
        reader,
        grid: Grid::new(file),
    };
    let (mut sheets, mut style, mut hidden_styles) = (Vec::new(), None, HashSet::new());
    loop {
        let tag = match ods.next()? {
            Event::Start(tag) => tag,
            Event::Eof if sheets.is_empty() => return Err(unreadable(file)),
            Event::Eof => return Ok(sheets),
            _ => continue,
        };
        match tag.name().as_ref() {
            "style:style" => style = attribute(&tag, "name"),
            "style:table-properties" if attribute(&tag, "display").as_deref() == Some("false") => {
                hidden_styles.extend(style.take());
            }
            "table:table" => {
                let style = attribute(&tag, "style-name");
                sheets.push(match style.is_some_and(|it| hidden_styles.contains(&it)) {
                    true => ods.skip(&tag).map(|()| None)?,
                    false => Some(ods.sheet(&tag)?),
                });
            }
            "table:dde-links" => ods.skip(&tag)?,
            _ => {}
        }
    }
}

struct Ods<'a> {
    reader: Reader<&'a [u8]>,
    grid: Grid<'a>,
}

impl<'a> Ods<'a> {
    fn next(&mut self) -> Result<Event<'a>> {
        (self.reader.read_event()).map_err(|_| unreadable(self.grid.file))
    }

    /// The next event, or `None` at the end of `parent`.
    fn inside(&mut self, parent: &BytesStart) -> Result<Option<Event<'a>>> {
        match self.next()? {
            Event::End(end) if end.name() == parent.name() => Ok(None),
            Event::Eof => Err(unreadable(self.grid.file)),
            event => Ok(Some(event)),
        }
    }

    fn skip(&mut self, tag: &BytesStart) -> Result<()> {
        let skipped = self.reader.read_to_end(tag.name());
        skipped.map(drop).map_err(|_| unreadable(self.grid.file))
    }

    fn sheet(&mut self, table: &BytesStart) -> Result<Sheet> {
        self.grid.sheet.name = Some(attribute(table, "name").unwrap_or_default().into());
        let (mut rows, mut columns) = (0..0, 0..0);
        while let Some(event) = self.inside(table)? {
            let Event::Start(tag) = event else { continue };
            let is_hidden = attribute(&tag, "visibility").is_some_and(|how| how != "visible");
            match tag.name().as_ref() {
                "table:table-column" => {
                    columns = span(columns.end, &tag, "number-columns-repeated");
                    if is_hidden && columns.start < MAX_COLUMNS {
                        self.grid.sheet.hidden_columns.push(columns.clone());
                    }
                }
                "table:table-row" => {
                    rows = span(rows.end, &tag, "number-rows-repeated");
                    if is_hidden && rows.start < MAX_ROWS {
                        self.grid.sheet.hidden_rows.push(rows.clone());
                    }
                    self.row(&tag, &rows)?;
                }
                "table:shapes" => self.skip(&tag)?,
                _ => {}
            }
        }
        self.grid.finish()
    }

    /// One element, which stands for all of `rows`.
    fn row(&mut self, row: &BytesStart, rows: &Range<usize>) -> Result<()> {
        let mut columns = 0..0;
        while let Some(event) = self.inside(row)? {
            let Event::Start(tag) = event else { continue };
            columns = span(columns.end, &tag, "number-columns-repeated");
            let cell = cell(&tag, self.shown(&tag)?);
            if cell.is_empty() || tag.name().as_ref() != "table:table-cell" {
                continue;
            }
            for row in rows.clone() {
                (columns.clone()).try_for_each(|column| self.grid.put(row, column, &cell))?;
            }
            let area = Merged {
                rows: span(rows.start, &tag, "number-rows-spanned"),
                columns: span(columns.start, &tag, "number-columns-spanned"),
            };
            if area.rows.len() > 1 || area.columns.len() > 1 {
                self.grid.merged.push(area);
            }
        }
        Ok(())
    }

    /// A cell's own paragraphs, if it has any. Comments and drawings have theirs too.
    fn shown(&mut self, cell: &BytesStart) -> Result<Option<String>> {
        let (mut lines, mut in_paragraph) = (Vec::<String>::new(), false);
        while let Some(event) = self.inside(cell)? {
            let more = match event {
                Event::Start(tag) => match tag.name().as_ref() {
                    "text:p" | "text:h" => {
                        lines.push(String::new());
                        in_paragraph = true;
                        continue;
                    }
                    "text:s" => " ".repeat(count(&tag, "c").unwrap_or(1).min(MAX_SPACES)),
                    "text:tab" => "\t".to_owned(),
                    "text:line-break" => "\n".to_owned(),
                    name if name.starts_with("text:") => continue,
                    _ => self.skip(&tag).map(|()| String::new())?,
                },
                Event::End(tag) if matches!(tag.name().as_ref(), "text:p" | "text:h") => {
                    in_paragraph = false;
                    continue;
                }
                Event::Text(text) => text.xml10_content().into_owned(),
                Event::CData(text) => text.xml10_content().into_owned(),
                Event::GeneralRef(name) => unescape(&format!("&{};", name.xml10_content()))
                    .map_err(|_| unreadable(self.grid.file))?
                    .into_owned(),
                _ => continue,
            };
            if let Some(line) = lines.last_mut().filter(|_| in_paragraph) {
                line.push_str(&more);
            }
        }
        Ok((!lines.is_empty()).then(|| lines.join("\n")))
    }
}

fn cell(tag: &BytesStart, shown: Option<String>) -> SheetCell {
    let get = |name| attribute(tag, name);
    let number = get("value").and_then(|value| value.trim().parse::<f64>().ok());
    let stored = get("boolean-value").or(get("string-value"));
    // A script leaves a formula with nothing to show, and no result or a 0 in place of one.
    let has_result = shown.is_some() || stored.is_some() || number.is_some_and(|it| it != 0.0);
    let shown = shown.filter(|text| !text.is_empty());
    // LibreOffice follows the standard's value-type with its own, which can also say "error".
    match (get("value-type").as_deref(), number) {
        _ if get("formula").is_some() && !has_result => SheetCell::uncalculated(),
        (Some("error"), _) => SheetCell::flawed(shown.unwrap_or("#N/A".to_owned()), Flaw::Error),
        (Some("date" | "time"), _) => {
            let text = shown.or(get("date-value")).or(get("time-value"));
            SheetCell::flawed(text.unwrap_or_default(), Flaw::Date)
        }
        (Some("percentage"), Some(number)) => SheetCell::percentage(number),
        (Some("string"), _) | (_, None) => SheetCell::text(
            stored
                .filter(|it| !it.is_empty())
                .or(shown)
                .unwrap_or_default(),
        ),
        (_, Some(number)) => SheetCell::number(number),
    }
}

/// The rows or columns from `first` on that an attribute counts: one, unless it is given.
fn span(first: usize, tag: &BytesStart, key: &str) -> Range<usize> {
    first..first.saturating_add(count(tag, key).unwrap_or(1).max(1))
}
