//! One table of a roster: its headings, and what each row under them is.

use std::ops::Range;

use super::book::Book;
use super::heading::{Heading, NAME, is_prose, plain, says_troops};
use super::patch::unguarded;
use super::rules;
use super::sheet::Sheet;
use crate::error::{Error, Mistakes, Result, Warning, WarningKind, letters};
use crate::input::index::NameIndex;
use crate::input::names::{fold, hint, misspelling_of, quoted, tidy};
use crate::input::origin::Origin;
use crate::input::read::POINTS;
use crate::input::schema::{Column, TRAITS, TROOPS, UNREAD, traits};
use crate::input::value::{Fields, Node, Value};
use crate::scenario::Rules;
use crate::text::say;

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
    pub book: &'a Book,
    pub sheet: &'a Sheet,
    pub header: usize,
    pub heading: Heading,
    pub body: Range<usize>,
}

impl RosterTable<'_> {
    pub(super) fn headings(&self) -> &[String] {
        &self.sheet.rows[self.header]
    }

    pub(super) fn cell(&self, row: usize, column: usize) -> String {
        self.sheet.rows[row]
            .get(column)
            .map(|cell| content(cell))
            .unwrap_or_default()
    }

    /// Whether a cell is empty on purpose, with a dash or the like.
    pub(super) fn has_dash(&self, row: usize, column: usize) -> bool {
        let cell = self.sheet.rows[row].get(column);
        cell.is_some_and(|cell| BLANKS.contains(&cell.trim()))
    }

    /// The rows under the headings that the sheet shows.
    pub fn shown_rows(&self) -> impl Iterator<Item = usize> {
        self.body.clone().filter(|&row| !self.sheet.hides_row(row))
    }

    pub fn origin(&self, row: usize, column: usize) -> Origin {
        self.book.origin(
            self.sheet,
            row,
            Some((column, &self.cell(self.header, column))),
        )
    }

    pub(super) fn name_column(&self) -> usize {
        self.heading.column(NAME).unwrap_or(0)
    }

    pub fn name(&self, row: usize) -> String {
        self.cell(row, self.name_column())
    }

    pub fn key(&self, column: usize) -> Option<&'static str> {
        self.heading.keys.get(column).copied().flatten()
    }

    /// The key of a column whose cells must be right.
    fn strict_key(&self, column: usize) -> Option<&'static str> {
        self.key(column)
            .filter(|key| !rules::is_loose(key, self.heading.section))
    }

    /// The headings that the game does not know, and that look as if they were meant for it.
    pub fn unknown_headings(&self) -> Vec<String> {
        let columns = (0..self.headings().len())
            .filter(|&column| self.key(column).is_none() && !self.sheet.hides_column(column));
        let headings = columns.map(|column| self.cell(self.header, column));
        headings.filter(|text| !is_prose(text)).collect()
    }

    /// Whether it was read as gear though no title says so and half its headings are unknown.
    pub fn is_doubtful(&self) -> bool {
        let labels = [self.book.title(self.sheet), self.name(self.header)];
        let says_gear = |label: &String| self.heading.is_named_in(label) && !says_troops(label);
        self.heading.section.key != TROOPS
            && !labels.iter().any(says_gear)
            && self.unknown_headings().len() >= self.heading.known()
    }

    pub fn check_headings(&self, notes: &mut Vec<Warning>, mistakes: &mut Mistakes) {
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
            let is_hidden = self.sheet.hides_column(column);
            match self.key(column) {
                Some(key) => {
                    let first = self.heading.column(key).filter(|first| *first != column);
                    if let Some(first) = first.filter(|_| !rules::is_list(key)) {
                        let heading = self.cell(self.header, first);
                        let problem =
                            say!("input-column-twice", column = letters(first), heading, key);
                        if self.strict_key(column).is_some() {
                            mistakes
                                .add(origin.error(problem).help(say!("input-column-twice-help")));
                        } else {
                            notes.push(origin.remark(say!("input-column-twice-read", problem)));
                        }
                    }
                    if is_hidden {
                        notes.push(origin.remark(say!("input-column-hidden")));
                    }
                }
                None if is_hidden || self.type_column() == Some(column) => {}
                None if !text.is_empty() => {
                    notes.extend(mistakes.keep(self.unknown_column(column)))
                }
                None if self
                    .shown_rows()
                    .any(|row| !self.cell(row, column).is_empty()) =>
                {
                    notes.push(origin.remark(say!("input-column-no-heading")));
                }
                None => {}
            }
        }
    }

    /// The note on a column whose heading is unknown. A misspelt one is refused, since to ignore it
    /// would play other numbers than those written.
    fn unknown_column(&self, column: usize) -> Result<Warning> {
        let origin = self.origin(self.header, column);
        let text = self.cell(self.header, column);
        let all = self.heading.section.all_columns();
        let unused = all.filter(|other| self.heading.column(other.key).is_none());
        let names = Vec::from_iter(unused.flat_map(Column::names));
        if let Some(meant) = misspelling_of(&plain(&text), names.iter().copied()) {
            return Err(origin
                .error(say!("input-heading-misspelt", heading = quoted(&text)))
                .help(say!("input-heading-misspelt-help", meant = quoted(meant))));
        }
        let heading = quoted(&text);
        let (sentence, item) = match hint(&text, names) {
            Some(hint) => (
                say!("input-column-ignored-hint", hint),
                format!("{heading} ({hint})"),
            ),
            None => (say!("input-column-ignored"), heading),
        };
        Ok(origin.warn(Warning::of(WarningKind::IgnoredColumn, sentence, item)))
    }

    /// An error for each cell of the row that is read and holds no proper value.
    fn flaws(&self, row: usize) -> Vec<Error> {
        let flaw = |column| {
            self.strict_key(column)?;
            let flaw = self.sheet.flaw(row, column)?;
            let (problem, remedy) = flaw.explain(&self.cell(row, column));
            Some(self.origin(row, column).error(problem).help(remedy))
        };
        (0..self.headings().len()).filter_map(flaw).collect()
    }

    /// Whether a cell could belong to an unused row of a template: an unticked box, or a formula
    /// that gives 0 or fails.
    fn is_unused(&self, row: usize, column: usize) -> bool {
        let cell = Node::new("", self.cell(row, column), &Origin::Code);
        let number = cell.without(&[&POINTS[..], &["%"]].concat());
        matches!(cell.flag(), Ok(false))
            || number.number(0.0..=0.0).is_ok()
            || self.sheet.flaw(row, column).is_some()
    }

    /// The troop or gear in a row, unless the row is spare, a title or a total.
    pub fn item(
        &self,
        row: usize,
        known: &NameIndex,
        game: Rules,
        notes: &mut Vec<Warning>,
        mistakes: &mut Mistakes,
    ) -> Option<Node> {
        let (mut name, origin) = (self.name(row), self.origin(row, self.name_column()));
        let mut fields = self.fields(row);
        let filled =
            (0..self.sheet.rows[row].len()).filter(|&column| !self.cell(row, column).is_empty());
        let mut filled: Vec<usize> = filled.collect();
        let mut read = filled
            .iter()
            .filter(|&&column| self.strict_key(column).is_some());
        if matches!(&*name, "" | "0") && read.all(|&column| self.is_unused(row, column)) {
            filled.retain(|&column| !self.is_unused(row, column));
            (name, fields) = Default::default();
        }
        filled.retain(|&column| {
            self.strict_key(column).is_some() || !self.sheet.hides_column(column)
        });
        let section = self.heading.section;
        let first = *filled.first()?;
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
        let is_only_words = section.key == TRAITS
            && !traits::defines(&fields)
            && !fields.has("tags")
            && known.exact(&name).is_none()
            && !traits::LIMITS
                .iter()
                .any(|limit| fields.some(limit.key).is_some());
        if is_title || is_units || is_total || is_only_words {
            let text = quoted(&self.cell(row, first));
            let sentence = say!("input-row-skipped", text, noun = section.noun);
            let place = self.book.origin(self.sheet, row, None);
            notes.push(place.warn(Warning::of(WarningKind::SkippedRow, sentence, text)));
            return None;
        }
        if name.is_empty() {
            let error = origin.error(say!("input-no-name", noun = section.noun));
            mistakes.add(error.help(say!("input-no-name-help")));
            return None;
        }
        for error in self.flaws(row) {
            mistakes.add(error);
        }
        if self.sheet.flaw(row, self.name_column()).is_some() {
            return None;
        }
        let past_headings = filled
            .iter()
            .find(|&&column| column >= self.headings().len());
        if let Some(&column) = past_headings.filter(|_| self.sheet.delimiter.is_some()) {
            let error = self.origin(row, column).error(say!("input-row-too-long"));
            mistakes.add(error.help(say!("input-row-too-long-help")));
            // Its cells are under the wrong headings. Only its name is kept, for those that use it.
            let unread = Node::new(UNREAD, true, &origin);
            return Some(Node::new(&name, Fields::from_iter([unread]), &origin));
        }
        for column in
            (0..self.heading.keys.len()).filter(|&column| self.strict_key(column).is_none())
        {
            if let Some(cell) = self.node(row, column) {
                rules::add(
                    &mut fields,
                    &cell,
                    &plain(&self.cell(self.header, column)),
                    notes,
                );
            }
        }
        rules::move_switches(&mut fields, section, game);
        let is_new = known.exact(&name).is_none() && fields.some("based_on").is_none();
        if self.lists_skirmish_weapons() {
            let settled = self.settle_shooting(row, &mut fields, is_new, notes);
            if mistakes.keep(settled).is_none() {
                // Lest those that carry it be blamed for having no Shooting.
                fields.set(Node::new("ranged", false, &origin));
            }
        } else if is_new && section.key == TROOPS && game != Rules::LudiGladiatorum {
            self.fill_blanks(row, &mut fields, notes);
        }
        Some(Node::new(&name, fields, &origin))
    }

    /// The cells that must be right.
    fn fields(&self, row: usize) -> Fields {
        let mut fields = Fields::default();
        let columns =
            (0..self.heading.keys.len()).filter(|&column| self.strict_key(column).is_some());
        for cell in columns.filter_map(|column| self.node(row, column)) {
            rules::add(&mut fields, &cell, "", &mut Vec::new());
        }
        fields
    }

    pub fn node(&self, row: usize, column: usize) -> Option<Node> {
        let (key, text) = (
            self.key(column).filter(|key| *key != NAME)?,
            self.cell(row, column),
        );
        (!text.is_empty()).then(|| Node::new(key, Value::bare(&text), &self.origin(row, column)))
    }
}

/// A cell without what keeps a spreadsheet from taking it for a formula: `'+3` or `="+3"`.
fn content(cell: &str) -> String {
    let cell = unguarded(&tidy(cell));
    let literal = cell
        .strip_prefix("=\"")
        .and_then(|rest| rest.strip_suffix('"'))
        .filter(|rest| !rest.contains('"'));
    let text = literal.unwrap_or(&cell).trim();
    if BLANKS.contains(&text) {
        String::new()
    } else {
        text.to_owned()
    }
}
