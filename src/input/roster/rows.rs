//! From a roster's rows to the layer that a TOML file of the same troops would give.

use std::collections::HashMap;
use std::ops::Range;

use super::heading::{Heading, NAME};
use super::{Book, Sheet};
use crate::error::{Error, Result};
use crate::input::catalogue::Names;
use crate::input::names::{did_you_mean, fold, quoted, suggest, tidy};
use crate::input::origin::{Origin, letters};
use crate::input::ruleset::Column;
use crate::input::value::{Node, Table, Value};
use crate::scenario::Rules;

/// What people put in a cell to leave it empty.
const BLANKS: [&str; 5] = ["-", "–", "—", "n/a", "N/A"];
const TOTALS: [&str; 8] = [
    "total",
    "totals",
    "totales",
    "grand-total",
    "total-general",
    "subtotal",
    "sum",
    "suma",
];

/// A row of headings and the rows under it, down to the next headings.
pub struct RosterTable<'a> {
    book: &'a Book,
    sheet: &'a Sheet,
    pub header: usize,
    pub heading: Heading,
    body: Range<usize>,
}

impl Book {
    pub(super) fn tables<'a>(&'a self, sheet: &'a Sheet, rules: Rules) -> Vec<RosterTable<'a>> {
        let title = sheet
            .name
            .as_deref()
            .map_or_else(|| self.file.stem(), str::to_owned);
        let mut tables: Vec<RosterTable> = Vec::new();
        for (header, row) in sheet.rows.iter().enumerate().filter(|_| !sheet.hidden) {
            if let Some(heading) = Heading::find(row, rules, &title) {
                if let Some(above) = tables.last_mut() {
                    above.body.end = header;
                }
                tables.push(RosterTable {
                    book: self,
                    sheet,
                    header,
                    heading,
                    body: header + 1..sheet.rows.len(),
                });
            }
        }
        tables
    }

    /// Its troops and gear, to lay over `root`.
    pub fn layer(&self, rules: Rules, root: &Table, notes: &mut Vec<String>) -> Result<Table> {
        let mut layer = Table::default();
        let mut first_seen = HashMap::new();
        for sheet in &self.sheets {
            let tables = self.tables(sheet, rules);
            if let Some(name) = sheet
                .name
                .as_ref()
                .filter(|_| tables.is_empty() && !sheet.rows.is_empty())
            {
                let why = if sheet.hidden {
                    "is hidden"
                } else {
                    "has no row of headings"
                };
                notes.push(format!(
                    "{}: the sheet {} {why}, and is ignored.",
                    self.file.name(),
                    quoted(name)
                ));
            }
            for table in tables {
                let section = table.heading.section;
                let known = Names::new(&root.table(section.key)?.cloned().unwrap_or_default())?;
                let mut items: Vec<Node> = layer
                    .table(section.key)?
                    .iter()
                    .flat_map(|items| items.iter())
                    .cloned()
                    .collect();
                table.check_headings(notes)?;
                for row in table.body.clone() {
                    let Some(item) = table.item(row, &known, notes)? else {
                        continue;
                    };
                    if let Some(first) = first_seen.insert((section.key, fold(&item.key)), row) {
                        let message = format!(
                            "there are two {}s called {}; the other is in row {}",
                            section.noun,
                            quoted(&item.key),
                            first + 1
                        );
                        return Err(item.error(message).help("rename or remove one"));
                    }
                    items.push(item);
                }
                if let Some(origin) = items.first().map(|first| first.origin.clone()) {
                    layer.set(Node::new(section.key, Table::from_iter(items), &origin));
                }
            }
        }
        if layer.is_empty() {
            Err(self.empty(rules))
        } else {
            Ok(layer)
        }
    }

    fn empty(&self, rules: Rules) -> Error {
        let headed = self
            .sheets
            .iter()
            .any(|sheet| !self.tables(sheet, rules).is_empty());
        let problem = if headed {
            "there are no troops under the headings"
        } else {
            "no row of headings was found"
        };
        self.file.error(problem).help(
            "a roster has a column called name (or Nombre), then based_on or the attributes, and one troop a row; `balazos new roster.csv` writes one",
        )
    }
}

impl RosterTable<'_> {
    fn headings(&self) -> &[String] {
        &self.sheet.rows[self.header]
    }

    fn cell(&self, row: usize, column: usize) -> String {
        self.sheet.rows[row]
            .get(column)
            .map(|cell| content(cell))
            .unwrap_or_default()
    }

    fn origin(&self, row: usize, column: usize) -> Origin {
        self.book.origin(
            self.sheet,
            row,
            Some((column, &self.cell(self.header, column))),
        )
    }

    fn name_column(&self) -> usize {
        self.heading.column(NAME).unwrap_or(0)
    }

    /// The name in each row.
    pub fn names(&self) -> impl Iterator<Item = (usize, String)> {
        self.body
            .clone()
            .map(|row| (row, self.cell(row, self.name_column())))
    }

    fn check_headings(&self, notes: &mut Vec<String>) -> Result<()> {
        let width = self
            .body
            .clone()
            .map(|row| self.sheet.rows[row].len())
            .max()
            .unwrap_or(0);
        for column in 0..width.max(self.headings().len()) {
            let (origin, text) = (
                self.origin(self.header, column),
                self.cell(self.header, column),
            );
            match self.heading.keys.get(column).copied().flatten() {
                Some(key) => {
                    if let Some(first) = self.heading.column(key).filter(|first| *first != column) {
                        let other =
                            format!("{} ({})", letters(first), self.cell(self.header, first));
                        let error =
                            origin.error(format!("this column and column {other} both give {key}"));
                        return Err(error.help("remove or rename one"));
                    }
                }
                None if !text.is_empty() => {
                    let unused = self
                        .heading
                        .section
                        .all_columns()
                        .filter(|other| self.heading.column(other.key).is_none());
                    let likely = suggest(&text, unused.flat_map(Column::names));
                    let hint = likely.map_or(".".to_owned(), |likely| {
                        format!("; {}", did_you_mean(likely))
                    });
                    notes.push(origin.note(format!("this unknown column is ignored{hint}")));
                }
                None if self
                    .body
                    .clone()
                    .any(|row| !self.cell(row, column).is_empty()) =>
                {
                    notes.push(origin.note("this column has no heading, and is ignored."));
                }
                None => {}
            }
        }
        Ok(())
    }

    /// The troop or gear in a row, unless the row is empty, a title or a total.
    fn item(&self, row: usize, known: &Names, notes: &mut Vec<String>) -> Result<Option<Node>> {
        let (name, origin) = (
            self.cell(row, self.name_column()),
            self.origin(row, self.name_column()),
        );
        let fields = self.fields(row);
        let filled =
            (0..self.sheet.rows[row].len()).filter(|&column| !self.cell(row, column).is_empty());
        let filled: Vec<usize> = filled.collect();
        let section = self.heading.section;
        let Some(&first) = filled.first() else {
            return Ok(None);
        };
        let is_total = TOTALS.contains(&fold(&name).as_str()) && !fields.has("based_on");
        let has_number = filled
            .iter()
            .any(|&column| self.cell(row, column).contains(char::is_numeric));
        let is_units =
            name.is_empty() && row == self.body.start && !has_number && !fields.has("based_on");
        let is_title = match filled.len() {
            1 if name.is_empty() => first == 0 || fields.is_empty(),
            1 => known.exact(&name).is_none(),
            _ => name.is_empty() && fields.is_empty(),
        };
        if is_title || is_units || is_total {
            let text = quoted(&self.cell(row, first));
            let place = self.book.origin(self.sheet, row, None);
            notes.push(place.note(format!(
                "the row of {text} is not a {}, and is skipped.",
                section.noun
            )));
            return Ok(None);
        }
        if name.is_empty() {
            return Err(origin.error(format!("this {} has no name", section.noun)));
        }
        let past_headings = filled
            .iter()
            .find(|&&column| column >= self.headings().len());
        if let Some(&column) = past_headings.filter(|_| self.book.delimiter.is_some()) {
            let error = self
                .origin(row, column)
                .error("this row has more cells than there are headings");
            return Err(error
                .help("put quotes round a cell that holds the separator, or join weapons with +"));
        }
        Ok(Some(Node::new(&name, fields, &origin)))
    }

    fn fields(&self, row: usize) -> Table {
        let cells = self
            .heading
            .keys
            .iter()
            .enumerate()
            .filter_map(|(column, key)| {
                let (key, text) = (key.filter(|key| *key != NAME)?, self.cell(row, column));
                (!text.is_empty())
                    .then(|| Node::new(key, Value::bare(&text), &self.origin(row, column)))
            });
        cells.collect()
    }
}

/// A cell without what keeps a spreadsheet from taking it for a formula: `'+3` or `="+3"`.
fn content(cell: &str) -> String {
    let cell = tidy(cell);
    let guarded = cell
        .strip_prefix('\'')
        .filter(|rest| rest.starts_with(['=', '+', '-', '@', '\t']));
    let literal = cell
        .strip_prefix("=\"")
        .and_then(|rest| rest.strip_suffix('"'))
        .filter(|rest| !rest.contains('"'));
    let text = guarded.or(literal).unwrap_or(&cell).trim();
    if BLANKS.contains(&text) {
        String::new()
    } else {
        text.to_owned()
    }
}
