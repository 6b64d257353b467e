//! Tables: tidy in CSV, and shorter for people.

use serde::{Serialize, Serializer};
use serde_json::Value;

use super::format::{self, Unit};
use crate::stats::Estimate;
use crate::text::say;

/// The page and the summary leave the rows after these to the CSV file.
const PAGE_ROWS: usize = 200;

/// A table from its file name, title and rows, and then each column beside its cell.
macro_rules! table_of {
    ($file:expr, $title:expr, for $row:pat in $rows:expr; $($column:expr => $cell:expr,)+) => {{
        let mut table = $crate::report::Table::new($file, $title, [$($column),+]);
        for $row in $rows {
            table.push([$($crate::report::Cell::from($cell)),+]);
        }
        table
    }};
}
pub(crate) use table_of;

/// How widely a table, column or chart is shown. Each level includes those after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shown {
    Terminal,
    /// In `report.html` and `summary.md`.
    Page,
    /// Under "How this was measured". A table with such a column is given there again, with it.
    Details,
    Csv,
}

impl Shown {
    /// This level if the thing is `useful`, and otherwise only the CSV file.
    pub fn only_if(self, useful: bool) -> Self {
        if useful { self } else { Self::Csv }
    }
}

/// One observation a row. It is saved as `<file>.csv`.
#[derive(Clone, Debug)]
pub struct Table {
    pub file: &'static str,
    pub title: String,
    pub shown: Shown,
    pub columns: Vec<Column>,
    pub rows: Vec<Vec<Cell>>,
    /// The terminal leaves the rows after these to the folder.
    pub terminal_rows: usize,
}

impl Table {
    pub fn new(
        file: &'static str,
        title: impl Into<String>,
        columns: impl IntoIterator<Item = Column>,
    ) -> Self {
        Self {
            file,
            title: title.into(),
            shown: Shown::Terminal,
            columns: columns.into_iter().collect(),
            rows: Vec::new(),
            terminal_rows: 40,
        }
    }

    pub fn shown(self, shown: Shown) -> Self {
        Self { shown, ..self }
    }

    pub fn terminal_rows(self, terminal_rows: usize) -> Self {
        Self {
            terminal_rows,
            ..self
        }
    }

    /// With the columns of `other`, which has the same rows, to the right of its own.
    pub fn beside(mut self, other: Self) -> Self {
        debug_assert_eq!(self.rows.len(), other.rows.len());
        self.columns.extend(other.columns);
        for (row, more) in self.rows.iter_mut().zip(other.rows) {
            row.extend(more);
        }
        self
    }

    /// Adds a row, with a cell for each column.
    pub fn push(&mut self, row: impl IntoIterator<Item = Cell>) {
        let row: Vec<_> = row.into_iter().collect();
        debug_assert_eq!(row.len(), self.columns.len(), "a row of {}", self.file);
        self.rows.push(row);
    }

    /// The names of its fields in CSV and JSON.
    pub(super) fn keys(&self) -> Vec<String> {
        let mut keys = Vec::new();
        let mut is_first_estimate = true;
        for Column { key, kind, .. } in &self.columns {
            keys.push(key.clone());
            if let ColumnKind::Estimate(_) = kind {
                let prefix = if is_first_estimate {
                    String::new()
                } else {
                    format!("{key}_")
                };
                keys.extend([format!("{prefix}ci_low"), format!("{prefix}ci_high")]);
                is_first_estimate = false;
            }
        }
        keys
    }

    /// Each row, as a value for each of [`Table::keys`]. What is missing or not finite is null.
    pub(super) fn records(&self) -> impl Iterator<Item = Vec<Value>> {
        self.rows.iter().map(|row| {
            let fields = self.columns.iter().zip(row).flat_map(|(column, cell)| {
                let width = if matches!(column.kind, ColumnKind::Estimate(_)) {
                    3
                } else {
                    1
                };
                cell.values().into_iter().take(width)
            });
            fields.collect()
        })
    }

    /// An object for each row, with the keys of the CSV file.
    pub fn to_json(&self) -> Value {
        let keys = self.keys();
        self.records()
            .map(|record| keys.iter().cloned().zip(record).collect::<Value>())
            .collect()
    }

    /// Its title, for a place where it cannot go without one.
    pub(super) fn heading(&self) -> String {
        if self.title.is_empty() {
            say!("report-results")
        } else {
            self.title.clone()
        }
    }

    /// What it adds to "How this was measured": itself, with its columns of details in view.
    pub(super) fn in_detail(&self) -> Option<Self> {
        let mut table = self.clone();
        let mut has_details = self.shown == Shown::Details;
        for column in &mut table.columns {
            if column.shown == Shown::Details {
                column.shown = Shown::Terminal;
                has_details = true;
            }
        }
        has_details.then_some(table)
    }

    /// The columns that are shown in `place`, each with its index.
    pub(super) fn columns_in(&self, place: Shown) -> impl Iterator<Item = (usize, &Column)> {
        let columns = self.columns.iter().enumerate();
        columns.filter(move |(_, column)| column.shown <= place)
    }

    /// The rows that are shown in `place`, and a line about the rest if there are more.
    pub(super) fn rows_in(&self, place: Shown) -> (&[Vec<Cell>], Option<String>) {
        let most = if place == Shown::Terminal {
            self.terminal_rows
        } else {
            PAGE_ROWS
        };
        let (rows, rest) = self.rows.split_at(self.rows.len().min(most));
        let more = || say!("report-more-rows", count = rest.len(), file = self.file);
        (rows, (!rest.is_empty()).then(more))
    }
}

impl Serialize for Table {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        self.to_json().serialize(to)
    }
}

#[derive(Clone, Debug)]
pub struct Column {
    /// Its snake_case header in CSV.
    pub key: String,
    pub heading: String,
    pub kind: ColumnKind,
    pub brief: Brief,
    pub shown: Shown,
    /// It is read with the column before it, as in `1.87 of 5`.
    pub is_tucked: bool,
}

/// What the terminal shows of a column of estimates, where width is short.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Brief {
    Both,
    Value,
    Interval,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ColumnKind {
    Text,
    Number(Unit),
    Estimate(Unit),
}

impl Column {
    fn new(key: impl Into<String>, heading: impl Into<String>, kind: ColumnKind) -> Self {
        Self {
            key: key.into(),
            heading: heading.into(),
            kind,
            brief: Brief::Both,
            is_tucked: false,
            shown: Shown::Terminal,
        }
    }

    /// Text or flags.
    pub fn text(key: impl Into<String>, heading: impl Into<String>) -> Self {
        Self::new(key, heading, ColumnKind::Text)
    }

    pub fn count(key: impl Into<String>, heading: impl Into<String>) -> Self {
        Self::number(key, heading, Unit::Whole)
    }

    /// How many the column before it is out of.
    pub fn out_of(key: impl Into<String>) -> Self {
        Self::count(key, say!("report-out-of")).tucked()
    }

    pub fn number(key: impl Into<String>, heading: impl Into<String>, unit: Unit) -> Self {
        Self::new(key, heading, ColumnKind::Number(unit))
    }

    /// Values with their intervals. In CSV a table's first such column is followed by `ci_low`
    /// and `ci_high`, and each later one by `<key>_ci_low` and `<key>_ci_high`.
    pub fn estimate(key: impl Into<String>, heading: impl Into<String>, unit: Unit) -> Self {
        Self::new(key, heading, ColumnKind::Estimate(unit))
    }

    pub fn shown(self, shown: Shown) -> Self {
        Self { shown, ..self }
    }

    /// A page puts it in small print under the column before it, which saves a phone's width.
    pub fn tucked(self) -> Self {
        Self {
            is_tucked: true,
            ..self
        }
    }

    pub fn brief(self, brief: Brief) -> Self {
        Self { brief, ..self }
    }

    /// A cell as people read it, and its interval if it has one.
    pub(super) fn show(&self, cell: &Cell) -> (String, Option<String>) {
        let unit = match self.kind {
            ColumnKind::Number(unit) | ColumnKind::Estimate(unit) => unit,
            ColumnKind::Text => Unit::Decimal(2),
        };
        let text = match *cell {
            Cell::Estimate(estimate) => return unit.show_parts(estimate),
            Cell::Measure(estimate, unit) => return unit.show_parts(estimate),
            Cell::Empty if self.kind == ColumnKind::Text => String::new(),
            Cell::Empty => format::MISSING.to_owned(),
            Cell::Text(ref text)
            | Cell::Tagged {
                words: ref text, ..
            } => format::printable(text),
            Cell::Count(count) => format::count(count),
            Cell::Whole(number) => unit.show(number.into()),
            Cell::Number(number) => unit.show(number),
            Cell::Flag(flag) => say!("report-flag", flag),
        };
        (text, None)
    }
}

/// Made with `.into()` from text, a count, a number, an estimate, a flag or an `Option` of one.
#[derive(Clone, Debug, PartialEq)]
pub enum Cell {
    Empty,
    Text(String),
    /// CSV and JSON have the tag, which is the same in any language, and people read the words.
    Tagged {
        tag: String,
        words: String,
    },
    Count(u64),
    /// A whole number that may be negative, such as a level.
    Whole(i32),
    Number(f64),
    Estimate(Estimate),
    /// An estimate in a unit of its own, for a column that mixes them.
    Measure(Estimate, Unit),
    Flag(bool),
}

impl Cell {
    pub fn tagged(tag: impl Into<String>, words: impl Into<String>) -> Self {
        Self::Tagged {
            tag: tag.into(),
            words: words.into(),
        }
    }

    /// Its value, and the ends of its interval.
    fn values(&self) -> [Value; 3] {
        let value = match *self {
            Self::Estimate(Estimate { value, low, high })
            | Self::Measure(Estimate { value, low, high }, _) => {
                return [value, low, high].map(Value::from);
            }
            Self::Empty => Value::Null,
            Self::Text(ref text) | Self::Tagged { tag: ref text, .. } => text.as_str().into(),
            Self::Count(count) => count.into(),
            Self::Whole(number) => number.into(),
            Self::Number(number) => number.into(),
            Self::Flag(flag) => flag.into(),
        };
        [value, Value::Null, Value::Null]
    }
}

macro_rules! cell_from {
    ($($type:ty => $variant:ident),*) => {$(
        impl From<$type> for Cell {
            fn from(value: $type) -> Self {
                Self::$variant(value.into())
            }
        }
    )*};
}

cell_from!(String => Text, &String => Text, &str => Text, bool => Flag);
cell_from!(u64 => Count, u32 => Count, f64 => Number, Estimate => Estimate);

impl From<usize> for Cell {
    fn from(count: usize) -> Self {
        Self::Count(count as u64)
    }
}

impl<T: Into<Cell>> From<Option<T>> for Cell {
    fn from(cell: Option<T>) -> Self {
        cell.map_or(Self::Empty, Into::into)
    }
}
