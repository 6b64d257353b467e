//! Going on after a mistake, so that all those of a file are reported together.

use std::collections::HashSet;

use super::{Diagnostic, Error, ErrorKind, Place, Result};
use crate::distinct::distinct;

/// The mistakes found so far.
///
/// One that is met again is reported once. So a reader may simply fail on a bad weapon each time
/// that a troop carries it.
#[derive(Clone, Debug, Default)]
pub struct Mistakes(Vec<Diagnostic>);

impl Mistakes {
    pub fn add(&mut self, error: Error) {
        self.0.extend(error.diagnostics);
    }

    /// The value, or else `None` with the error noted.
    pub fn keep<T>(&mut self, result: Result<T>) -> Option<T> {
        result.map_err(|error| self.add(error)).ok()
    }

    /// The value, or else a stand-in with the error noted.
    pub fn keep_or_default<T: Default>(&mut self, result: Result<T>) -> T {
        self.keep(result).unwrap_or_default()
    }

    /// The values of those `results` that have one, with the errors of the others noted.
    pub fn keep_each<T>(&mut self, results: impl IntoIterator<Item = Result<T>>) -> Vec<T> {
        let results = results.into_iter();
        results.filter_map(|result| self.keep(result)).collect()
    }

    /// Adds what a later stage found, other than at places already known to be wrong.
    pub fn add_later(&mut self, mut later: Self) {
        let blamed: HashSet<&Place> = self.0.iter().flat_map(|known| &known.place).collect();
        let is_blamed = |place: &Place| blamed.contains(place);
        later
            .0
            .retain(|found| !found.place.as_ref().is_some_and(is_blamed));
        self.0.append(&mut later.0);
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// `value` if there was no mistake, or else all of them in the order of their files.
    pub fn or<T>(self, value: T) -> Result<T> {
        if self.is_empty() {
            Ok(value)
        } else {
            Err(self.into_error())
        }
    }

    /// As [`Mistakes::or`], after a last step that may itself have failed.
    pub fn and<T>(mut self, last: Result<T>) -> Result<T> {
        match last {
            Ok(value) => self.or(value),
            Err(error) => {
                self.add(error);
                Err(self.into_error())
            }
        }
    }

    fn into_error(self) -> Error {
        let mut seen = HashSet::new();
        let new = self.0.iter().filter(|found| seen.insert(*found));
        let mut diagnostics: Vec<Diagnostic> = new.cloned().collect();
        let sheets = distinct(self.0.iter().map(sheet));
        diagnostics.sort_by_key(|found| {
            let sheet = sheets.iter().position(|other| *other == sheet(found));
            (sheet, position(found))
        });
        Error::of(ErrorKind::Input, diagnostics)
    }
}

/// Every value, or every error.
pub fn all<T>(results: impl IntoIterator<Item = Result<T>>) -> Result<Vec<T>> {
    let mut mistakes = Mistakes::default();
    let values = mistakes.keep_each(results);
    mistakes.or(values)
}

/// Both values, or the errors of both.
pub fn both<A, B>(first: Result<A>, second: Result<B>) -> Result<(A, B)> {
    let mut mistakes = Mistakes::default();
    let values = mistakes.keep(first).zip(mistakes.keep(second));
    values.ok_or_else(|| mistakes.into_error())
}

/// Its file, and its sheet if it has one.
fn sheet(found: &Diagnostic) -> (Option<&str>, Option<&str>) {
    match &found.place {
        Some(Place::Cell { sheet, .. }) => (found.file(), sheet.as_deref()),
        _ => (found.file(), None),
    }
}

fn position(found: &Diagnostic) -> (usize, usize) {
    match found.place {
        Some(Place::Line { line, column, .. }) => (line, column),
        Some(Place::Cell { row, column, .. }) => (row, column.unwrap_or(0)),
        _ => (0, 0),
    }
}
