//! What an editor does to a roster's cells. Rows are moved only in text files: in a workbook,
//! formulas, comments and formats would be left pointing at other rows.

use serde::Deserialize;

use super::entries::{NewEntry, switch_in};
use super::fields::{BASED_ON, Control, Kind};
use super::played::played;
use super::rows::Row;
use super::{OpenRoster, Spot};
use crate::error::{Error, Result};
use crate::input::catalogue::Item;
use crate::input::names::{fold, quoted, tidy};
use crate::input::roster::cells::{CellSheet, Cells};
use crate::input::roster::delimited;
use crate::input::roster::heading::{Heading, NAME};
use crate::input::roster::sheet::{MAX_COLUMNS, MAX_ROWS, too_large};
use crate::input::roster::table::RosterTable;
use crate::input::schema::{TRAITS, WEAPONS, schema};
use crate::text::say;

#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Change {
    /// Into one cell. Text that a formula had stored leaves the formula, unless it `overwrites`.
    Type {
        at: Spot,
        column: usize,
        text: String,
        overwrites: bool,
    },
    /// Rows of cells with tabs between them, as spreadsheets copy them.
    Paste {
        at: Spot,
        column: usize,
        text: String,
    },
    /// An empty row, before this one.
    Insert {
        at: Spot,
    },
    Remove {
        at: Spot,
    },
    /// A new troop, weapon or trait. With no values, only the room for one.
    Add {
        section: String,
        values: Settings,
    },
    Set {
        at: Spot,
        values: Settings,
    },
}

type Settings = Vec<(String, Setting)>;

#[derive(Deserialize)]
#[serde(untagged)]
pub enum Setting {
    Flag(bool),
    Text(String),
    List(Vec<NewEntry>),
}

impl OpenRoster {
    /// Makes the change to `cells`, which this roster was written from. Gives the row that it is in.
    pub fn change(&self, cells: &mut Cells, change: &Change) -> Result<Spot> {
        let can_move_rows = cells.delimiter.is_some();
        match change {
            Change::Type {
                at,
                column,
                text,
                overwrites,
            } => {
                self.check_size(at.row + 1, column + 1)?;
                let sheet = cells.sheet(at.sheet)?;
                sheet.set(at.row, *column, text.clone());
                sheet
                    .overwritten
                    .extend(overwrites.then_some((at.row, *column)));
                Ok(*at)
            }
            Change::Paste { at, column, text } => {
                self.paste(cells, *at, *column, text).map(|()| *at)
            }
            Change::Insert { at } if can_move_rows => {
                cells.sheet(at.sheet)?.insert_rows(at.row, 1);
                Ok(*at)
            }
            Change::Insert { .. } => Err(Error::input(say!("form-no-room"))),
            Change::Remove { at } => {
                let formulas = self.formula_columns(*at)?;
                let sheet = cells.sheet(at.sheet)?;
                if can_move_rows && at.row < sheet.rows.len() {
                    sheet.rows.remove(at.row);
                } else {
                    for column in (0..sheet.width(at.row)).chain(formulas) {
                        sheet.overwrite(at.row, column, String::new());
                    }
                }
                Ok(*at)
            }
            Change::Add { section, values } => {
                let rules = self.catalogue.rules();
                let section = schema(rules).section(section).ok_or_else(misplaced)?;
                let row = self.room(cells, Kind { rules, section })?;
                self.set(cells, row, None, values)
            }
            Change::Set { at, values } => {
                let table = self.table_at(*at).ok_or_else(misplaced)?;
                self.set(cells, self.row(&table, *at), Some(&table), values)
            }
        }
    }

    /// Refuses a change by a form after which this roster does not have the item that was meant.
    pub fn confirm(&self, before: &Self, change: &Change, at: Spot) -> Result<()> {
        let wanted = match change {
            Change::Add { section, values } if !values.is_empty() => Some(section.as_str()),
            Change::Set { .. } => before.table_at(at).map(|table| table.heading.section.key),
            _ => return Ok(()),
        };
        let found = self.table_at(at).map(|table| table.heading.section.key);
        (found == wanted).then_some(()).ok_or_else(misplaced)
    }

    fn check_size(&self, rows: usize, columns: usize) -> Result<()> {
        if rows > MAX_ROWS || columns > MAX_COLUMNS {
            return Err(too_large(&self.book.file, None));
        }
        Ok(())
    }

    fn formula_columns(&self, at: Spot) -> Result<Vec<usize>> {
        let formulas = self.book.formulas()?.into_iter();
        let own = formulas.filter(|it| it.sheet == at.sheet && it.row == at.row);
        Ok(own.map(|formula| formula.column).collect())
    }

    fn paste(&self, cells: &mut Cells, at: Spot, column: usize, text: &str) -> Result<()> {
        let text = format!("sep=\t\n{}", text.replace("\r\n", "\n"));
        let rows = delimited::read(&self.book.file, &text)?.rows;
        let width = rows.iter().map(Vec::len).max().unwrap_or(0);
        let end = at.row + rows.len();
        self.check_size(end, column + width)?;
        let rules = self.catalogue.rules();
        let has_headings = rows
            .iter()
            .any(|row| Heading::find(row, rules, "").is_some());
        let tables = self.tables();
        let mut headers = tables.iter().filter(|(sheet, _)| *sheet == at.sheet);
        let in_the_way = headers.find(|(_, table)| (at.row + 1..end).contains(&table.header));
        if let Some((_, table)) = in_the_way.filter(|_| !has_headings) {
            if cells.delimiter.is_none() {
                return Err(Error::input(say!("form-no-room")));
            }
            cells
                .sheet(at.sheet)?
                .insert_rows(table.header, end + 1 - table.header);
        }
        let sheet = cells.sheet(at.sheet)?;
        for (down, row) in rows.iter().enumerate() {
            for across in 0..width {
                let text = row.get(across).cloned().unwrap_or_default();
                sheet.overwrite(at.row + down, column + across, text);
            }
        }
        Ok(())
    }

    /// The `table` is given for a row that is not new.
    fn set(
        &self,
        cells: &mut Cells,
        mut row: Row,
        table: Option<&RosterTable>,
        values: &Settings,
    ) -> Result<Spot> {
        let sheet = cells.sheet(row.at.sheet)?;
        let item = table.and_then(|table| table.listed(row.at.row, &self.catalogue));
        let fields = row.kind.fields();
        for (key, setting) in values {
            if let (NAME, Setting::Text(name)) = (key.as_str(), setting) {
                self.check_name(row.kind, name, item)?;
                self.put(sheet, &mut row, NAME, tidy(name))?;
                continue;
            }
            let field = fields
                .iter()
                .find(|field| field.key == key)
                .ok_or_else(misplaced)?;
            match setting {
                Setting::Text(text) => self.put(sheet, &mut row, field.key, tidy(text))?,
                Setting::List(entries) => {
                    let texts = entries.iter().map(NewEntry::text).collect();
                    self.put_list(sheet, &mut row, table, field.key, field.control, texts)?;
                }
                Setting::Flag(flag) => {
                    let text = self.flag(row.kind, field.key, *flag, item);
                    self.put(sheet, &mut row, field.key, text)?;
                    // A word among the traits would have the last say.
                    let control = Control::Items(TRAITS);
                    let old = self.entries_by_column(table, row.at.row, TRAITS, control);
                    let mut texts = Vec::from_iter(old.into_iter().flat_map(|(_, texts)| texts));
                    let is_it = |text: &String| switch_in(row.kind, text) == Some(field.key);
                    if texts.iter().any(is_it) {
                        texts.retain(|text| !is_it(text));
                        self.put_list(sheet, &mut row, table, TRAITS, control, texts)?;
                    }
                }
            }
        }
        Ok(row.at)
    }

    fn check_name(&self, kind: Kind, name: &str, item: Option<&Item>) -> Result<()> {
        if fold(name).is_empty() || name.contains([',', ';', '+']) {
            return Err(Error::input(say!("form-bad-name")));
        }
        match self.catalogue.find(kind.section.key, name) {
            Some(other) if item.is_none_or(|item| item.name != other.name) => Err(Error::input(
                say!("form-name-taken", name = quoted(other.title())),
            )),
            _ => Ok(()),
        }
    }

    /// Nothing, where the item would have that value anyway.
    fn flag(&self, kind: Kind, key: &str, flag: bool, item: Option<&Item>) -> String {
        let section = kind.section.key;
        let is_inherited = |item: &Item| {
            let base = item.fields.some(BASED_ON).and_then(|base| base.text().ok());
            let base = base.and_then(|base| self.catalogue.find(section, &base));
            let mut bare = base.unwrap_or(item).clone();
            if base.is_none() {
                bare.fields.remove(key);
            }
            let usual = played(&self.catalogue, section, &bare).flag(key);
            usual.is_ok_and(|usual| usual.unwrap_or(false) == flag)
        };
        // Whether a weapon shoots also depends on its other keys.
        if item.is_some_and(|item| !item.printed && key != "ranged" && is_inherited(item)) {
            String::new()
        } else {
            say!("form-cell-flag", flag)
        }
    }

    fn entries_by_column(
        &self,
        table: Option<&RosterTable>,
        row: usize,
        key: &str,
        control: Control,
    ) -> Vec<(usize, Vec<String>)> {
        let Some(table) = table else {
            return Vec::new();
        };
        let entries = |column| {
            let cell = table.node(row, column);
            let texts = cell.map(|cell| self.catalogue.entry_texts(control, &cell));
            (column, texts.unwrap_or_default())
        };
        table.columns(key).into_iter().map(entries).collect()
    }

    /// Of several columns, each keeps the entries that it had, and a new one goes in the first that is empty.
    fn put_list(
        &self,
        sheet: &mut CellSheet,
        row: &mut Row,
        table: Option<&RosterTable>,
        key: &'static str,
        control: Control,
        texts: Vec<String>,
    ) -> Result<()> {
        let old = self.entries_by_column(table, row.at.row, key, control);
        let item = table.and_then(|table| table.listed(row.at.row, &self.catalogue));
        let inherits = item.is_some_and(|item| item.printed || item.fields.has(BASED_ON));
        // An empty cell would bring back what is inherited, or the usual gun.
        let says_none =
            texts.is_empty() && control != Control::Options && (inherits || key == WEAPONS);
        let separator = control.separator();
        if old.len() < 2 {
            let text = if says_none {
                say!("form-cell-none")
            } else {
                texts.join(separator)
            };
            return self.put(sheet, row, key, text);
        }
        let mut left = texts;
        let mut lists = Vec::new();
        for (_, had) in &old {
            let take = |text: &String| Some(left.remove(left.iter().position(|it| it == text)?));
            lists.push(Vec::from_iter(had.iter().filter_map(take)));
        }
        left.extend(says_none.then(|| say!("form-cell-none")));
        for text in left {
            let place = lists
                .iter()
                .position(Vec::is_empty)
                .unwrap_or(old.len() - 1);
            lists[place].push(text);
        }
        for ((column, had), list) in old.iter().zip(lists) {
            if list != *had {
                sheet.overwrite(row.at.row, *column, list.join(separator));
            }
        }
        Ok(())
    }

    /// A key that has no column gets one.
    fn put(
        &self,
        sheet: &mut CellSheet,
        row: &mut Row,
        key: &'static str,
        text: String,
    ) -> Result<()> {
        let column = match row.keys.iter().position(|other| *other == Some(key)) {
            Some(column) => column,
            None if text.is_empty() => return Ok(()),
            None => {
                let column = self.book.free_column(row.at.sheet, sheet, &row.rows)?;
                sheet.set(row.header, column, row.kind.heading(key));
                row.keys.resize(row.keys.len().max(column + 1), None);
                row.keys[column] = Some(key);
                column
            }
        };
        self.check_size(row.at.row + 1, column + 1)?;
        sheet.overwrite(row.at.row, column, text);
        Ok(())
    }
}

fn misplaced() -> Error {
    Error::input(say!("form-misplaced"))
}
